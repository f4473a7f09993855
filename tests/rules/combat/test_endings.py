"""How a combat ends: victory, the colony's fall, withdrawal, takeover and stalemate."""

import pytest

from tests.rules.combat.scenes import ambush, guardroom, hide, move, rounds_fought, shoot, told, unguarded
from tests.support import colony, spot
from umbra.content.core.anomalies import HIVE, hive
from umbra.model.forces import CREATURE, EYE, IMMOBILE
from umbra.model.spots import BRIDGE
from umbra.rules.combat.start import make_enemy


def test_the_depth_bonus_is_five_a_level():
    assert colony().shaft(3).explore(0, 4, "9S", dice=[3]).foes == [(80, 0, 4)]


@pytest.mark.parametrize(("origin", "start"), [((0, 1), (0, 1)), ((0, 0), (-2, 0))])
def test_an_enemy_meant_for_the_bridge_starts_where_it_was_found_or_else_on_open_ground(origin, start):
    with colony().shaft(1).arranging() as table:
        enemy = make_enemy(table, HIVE, hive, spot(*origin), at=BRIDGE)
    assert enemy.at == spot(*start)


def test_the_colony_falls_when_an_enemy_clears_the_bridge():
    game = ambush(colony().shaft(1), 26, 0, 1).stand_fast()
    assert (game["outcome"], game.prompt) == ("fallen", None)


def test_the_colony_stands_when_the_last_marine_takes_the_enemy_with_them():
    game = ambush(colony().shaft(1), 25, 0, 1).stand_fast()
    assert (game["outcome"], game.count("marine"), game.prompt.kind) == (None, 0, "explore")


def test_an_empty_bridge_falls_though_troops_stand_elsewhere():
    game = ambush(colony().shaft(1), 1, 0, 1)
    assert move(game, "marine", 1, 0)["outcome"] == "fallen"


def test_with_no_troops_the_combat_plays_itself_out():
    assert ambush(unguarded().shaft(5), 1, 0, 5)["outcome"] == "fallen"


def test_withdrawing_heals_the_enemy_which_blocks_its_space_until_attacked_again():
    game = shoot(ambush(colony().shaft(3), 40, 0, 2, IMMOBILE)).play("withdraw")
    assert game.foes == [(40, 0, 2)]
    assert not game.space(0, 3)["connected"]
    game.explore(1, 1, "2H").play(f"attack:{game['enemies'][0]['id']}")
    shoot(shoot(game))
    assert (game.foes, game.prompt.kind, game.space(0, 3)["connected"]) == ([], "orders", True)


def test_there_is_no_withdrawing_from_an_enemy_that_can_advance():
    assert "withdraw" not in ambush(colony().shaft(3), 40, 0, 3).legal


def test_twenty_quiet_rounds_end_in_a_withdrawal():
    game = ambush(colony().shaft(6), 40, 0, 6, IMMOBILE).stand_fast()
    assert rounds_fought(game) == 20
    assert (game.foes, told(game, "takeover")) == ([(40, 0, 6)], [])


def test_damage_starts_the_count_of_quiet_rounds_again():
    game = shoot(ambush(colony().shaft(2), 40, 0, 2, IMMOBILE).stand_fast(9)).stand_fast()
    assert rounds_fought(game) == 30


def test_a_stalemate_with_an_enemy_that_can_advance_is_a_takeover():
    game = ambush(colony().shaft(6).room("hydroponics", 0, 5), 40, 0, 6)
    with game.arranging() as table:
        table.state.enemies[0].held = 100
    game.stand_fast()
    assert game.space(0, 5)["taken_over"]
    assert not game.space(0, 0)["taken_over"]
    assert game.prompt.kind == "explore"


def test_a_long_walk_back_from_a_confusing_system_is_no_stalemate():
    game = ambush(guardroom(16, security=["confusing"]), 10, 0, 3, dice=[1]).stand_fast()
    # One step in, 14 down to the dead end, and 16 up to the Bridge.
    assert (game.foes, rounds_fought(game)) == ([], 31)


def test_a_long_way_round_a_secret_passage_is_no_stalemate():
    game = hide(colony().shaft(2).tunnel((0, 2), (12, 2), (12, 0)), (0, 0), (0, 1))
    ambush(game, 10, 0, 2).stand_fast()
    assert (game.foes, rounds_fought(game)) == ([], 12 + 2 + 12)


def test_security_beyond_a_claimed_room_still_fires_in_a_takeover():
    game = _behind_a_passage().room("corridor", 1, 2, linked_to=(0, 2), barrier="defensive")
    game.room("corridor", 2, 2, linked_to=(1, 2), security=["damage"])
    assert ambush(game, 60, 0, 4).foes[0] == (50, 0, 4)


def _behind_a_passage(**fittings):
    """Below a Secret Passage: two Marines in damaged Barracks, a Corridor, and a cavern."""
    game = colony(resources=100).shaft(4).room("hydroponics", 2, 0).room("barracks", 0, 2, damaged=True)
    game.house("marine", 2, 0, 2).room("corridor", 0, 3, **fittings)
    return hide(game, (0, 1), (0, 2))


def test_an_enemy_with_no_route_claims_the_rooms_and_fills_them_with_its_own():
    game = ambush(_behind_a_passage(), 10, 0, 4)
    assert game.prompt.kind == "explore"
    assert [game.space(0, row)["taken_over"] for row in (1, 2, 3, 4)] == [False, True, True, True]
    assert not game.space(0, 2)["working"]
    assert game.count("marine") == 5
    assert game.foes == [(10, 0, 4), (25, 0, 2)]


def test_nothing_is_repaired_while_enemies_hold_it():
    game = ambush(_behind_a_passage(damaged=True), 10, 0, 4).explore(1, 1, "2H")
    assert game.why_not("repair") == "Enemies hold it"


def test_an_enemy_with_the_eye_uses_the_passage():
    game = ambush(_behind_a_passage(), 12, 0, 4, EYE).stand_fast()
    assert (game.foes, told(game, "takeover")) == ([], [])


def test_a_flood_that_leaves_no_route_starts_a_takeover():
    game = colony().shaft(3).room("hydroponics", 0, 2)
    with game.arranging() as table:
        table.state.spaces[spot(0, 1)].liquid = "liquid"
    assert ambush(game, 10, 0, 3).space(0, 2)["taken_over"]


def test_security_can_stop_a_takeover():
    game = ambush(_behind_a_passage(security=["damage"]), 10, 0, 4)
    assert (game.foes, game.count("marine"), game.space(0, 2)["taken_over"]) == ([], 7, False)


def test_an_enemy_that_security_ignores_takes_over_unharmed():
    game = ambush(_behind_a_passage(security=["damage"]), 10, 0, 4, "terror.whitelist")
    assert (game.foes[0], game.space(0, 2)["taken_over"]) == ((10, 0, 4), True)


def test_gas_too_can_stop_a_takeover():
    game = ambush(_behind_a_passage(security=["gas"]), 50, 0, 4)
    assert (game.foes, game.count("marine")) == ([], 7)


def test_a_takeover_breaks_the_barriers_in_its_way():
    game = ambush(_behind_a_passage(barrier="offensive"), 30, 0, 4)
    assert (game.foes[0], game.space(0, 3)["barrier"]) == ((10, 0, 4), None)


def test_opening_a_route_to_a_takeover_starts_the_combat_again():
    game = ambush(_behind_a_passage().tunnel((0, 1), (1, 1), (1, 2)), 10, 0, 4).explore(2, 1, "2H")
    assert game.prompt.kind == "orders"
    game.answer(next(answer for answer in game.legal if "door" in answer or "link" in answer))
    while game.prompt.kind != "combat":
        wanted = {spot(1, 2), spot(0, 2)}
        game.answer(next(option.id for option in game.prompt.options if option.at in wanted))
    assert [enemy["fighting"] for enemy in game["enemies"]] == [True, True]


def test_attacking_through_the_passage_and_winning_frees_the_rooms():
    game = ambush(_behind_a_passage().house("marine", 1, 0, 0, strength=100), 10, 0, 4).explore(1, 1, "2H")
    game.answer(f"attack:{game['enemies'][0]['id']}")
    shoot(move(move(game, "marine", 0, 1), "marine", 0, 2))
    assert game.foes == []
    assert game.space(0, 2)["connected"]
    assert not game.space(0, 3)["taken_over"]


def test_after_combat_zombies_rise_then_the_medbay_heals_then_come_the_rewards():
    game = colony().shaft(3).room("medbay", 2, 0).room("zoological-division", 3, 0)
    game.room("charging-bay", 0, 2).house("cyber-zombie", 1, 0, 2)
    ambush(game, 20, 0, 3, CREATURE).stand_fast().play("yes")
    joined = [event.entry for event in game.events if event.kind in ("revived", "unit")]
    assert joined[-4:] == ["unit.cyber-zombie", "unit.marine", "unit.marine", "unit.creature"]


def test_without_combat_an_enemy_is_recorded_and_counts_as_defeated():
    game = colony(combat=False).shaft(3).explore(0, 4, "9S", dice=[4])
    assert [event.amount for event in told(game, "enemy")] == [100]
    assert len(told(game, "enemy-defeated")) == 1
    assert (game.prompt.kind, game.foes, game.count("marine")) == ("orders", [], 5)
    assert game.space(0, 4)["finds"] == []


def test_a_combat_that_has_lost_its_steps_is_over_by_the_next_turn():
    game = ambush(colony().shaft(3), 40, 0, 3, IMMOBILE)
    with game.arranging() as table:
        table.state.agenda.clear()
    assert (game.prompt.kind, game["troops"], game["enemies"][0]["fighting"]) == ("explore", [], False)
