"""The Black Joker's Terrors. One of a single trait is three of a kind: 200 STR, plus the depth bonus."""

import pytest

from tests.support import colony, spot
from umbra.rules.map.terrain import unlink


def deep(depth=6, **settings):
    """A shaft under the Bridge, to just above that depth."""
    return colony(**settings).shaft(depth - 1)


def wake(game, x, row, rank, other=None, dice=()):
    return game.explore(x, row, "BJ", f"{rank}S", f"{rank}C", f"{other or rank}H", dice=dice)


def shoot(game, dice=()):
    return game.play(next(option for option in game.legal if option.startswith("shoot:")), dice=dice)


def sniper(game, row, strength=10):
    """A Robot in a Charging Bay beside the shaft, with a line of fire into it."""
    return game.room("charging-bay", 1, row, linked_to=(0, row)).house("robot", 1, 1, row, strength)


def rows(game, field):
    return sorted(space["row"] for space in game["spaces"] if space[field] and space["x"] == 0)


@pytest.mark.parametrize(
    ("cards", "name", "strength"),
    [
        (("3S", "9S", "6S"), "Siall the Spreading Corrosion", 130),
        (("7S", "10S", "AS"), "The Holo-Void", 130),
        (("QS", "QH", "4S"), "X-19 the Digital Terror", 180),
        (("JS", "JH", "JD"), "Zocha the Desperate Captive", 230),
    ],
)
def test_three_cards_name_a_terror_and_each_duplicate_adds_50_str(cards, name, strength):
    (terror,) = deep().explore(0, 6, "BJ", *cards)["enemies"]
    assert (terror["name"], terror["strength"]) == (name, strength)


def test_a_terror_damages_each_room_as_it_leaves():
    game = wake(deep().room("medbay", 0, 5).room("medbay", 0, 4), 0, 6, "A")
    assert rows(game.stand_fast(2), "damaged") == [5]


@pytest.mark.entry("terror.vacuum")
@pytest.mark.parametrize(("between", "marines"), [("corridor", 0), ("airlock", 5)])
def test_a_vacuum_terror_decompresses_any_planet_as_it_dies(between, marines):
    game = shoot(wake(sniper(deep().room(between, 0, 2), 5, 500), 0, 6, "A").stand_fast(1))
    assert (game["enemies"], game.count("marine"), game.count("robot")) == ([], marines, 0)


@pytest.mark.entry("terror.noxious")
def test_a_noxious_terror_spreads_gas_as_each_round_ends_and_walks_through_it():
    game = deep().room("airlock", 0, 2).room("barracks", 1, 5, linked_to=(0, 5)).house("marine", 1, 1, 5)
    assert rows(wake(game, 0, 6, 2), "gas") == []
    assert (rows(game.stand_fast(1), "gas"), game.count("marine")) == ([3, 4, 5], 5)
    assert game.stand_fast(1).foes == [(230, 0, 4)]


@pytest.mark.entry("terror.charging")
def test_a_charging_terror_drinks_the_nearest_generator_dry_and_then_makes_for_the_bridge():
    game = wake(deep().room("generator", 1, 5, linked_to=(0, 5)), 0, 6, 3)
    assert (game.stand_fast(2).foes, game["power"]) == ([(280, 1, 5)], 45)
    assert (game.stand_fast(9).foes, game["power"]) == ([(730, 1, 5)], 0)
    assert game.stand_fast(2).foes == [(730, 0, 4)]


def test_the_power_that_it_drank_comes_back_after_the_combat():
    game = wake(sniper(deep().room("generator", 0, 5), 5, 500), 0, 6, 3).stand_fast(2)
    assert game["power"] == 50 - 6 - 10
    assert shoot(game)["power"] == 50 - 6


@pytest.mark.entry("terror.horrifying")
@pytest.mark.parametrize(("unit", "row"), [("marine", 4), ("hacker", 4), ("mutant", 5)])
def test_marines_and_hackers_run_from_a_horrifying_terror(unit, row):
    game = wake(deep().room("barracks", 0, 5).house(unit, 1, 0, 5), 0, 6, 4)
    assert game.troop(unit, 0, row)["acted"] == (row == 4)


def test_you_choose_which_way_they_run():
    game = wake(deep().tunnel((0, 5), (1, 5)).room("barracks", 0, 5).house("marine", 1, 0, 5), 0, 6, 4)
    assert game.legal == ["at:0,4", "at:1,5"]


def test_cornered_marines_fight():
    game = deep().room("barracks", 1, 5, linked_to=(0, 5)).house("marine", 1, 1, 5)
    wake(game, 0, 6, 4).stand_fast(1)
    assert game.play(f"move:{game.troop('marine', 1, 5)['id']}:0,5").foes == [(225, 0, 5)]


@pytest.mark.entry("terror.teleporting")
def test_a_teleporting_terror_jumps_towards_the_bridge_when_hurt():
    assert shoot(wake(sniper(deep(), 5), 0, 6, 5).stand_fast(1), dice=[3]).foes == [(220, 0, 2)]


def test_it_jumps_at_every_wound():
    game = shoot(wake(sniper(sniper(deep(), 5), 4), 0, 6, 5).stand_fast(1), dice=[1])
    assert shoot(game, dice=[2]).foes == [(210, 0, 2)]


def test_a_troop_that_it_jumps_onto_has_had_its_round_and_does_not_march():
    game = deep(upkeep=False).room("specialised-quarters", 0, 5).house("mutant", 1, 0, 5)
    game.room("specialised-quarters", 0, 4).house("mutant", 1, 0, 4, strength=1000)
    game.room("corridor", 2, 0).room("corridor", 2, -1, linked_to=(2, 0))  # Its Grunts keep the fight going.
    wake(game, 0, 6, 5, "K").play("send-all", "at:0,6", dice=[2, 2])
    assert (game["round"], game.troop("mutant")["row"]) == (2, 4)


def test_it_cannot_jump_a_barrier():
    game = sniper(deep().room("corridor", 0, 3, barrier="defensive"), 5)
    assert shoot(wake(game, 0, 6, 5).stand_fast(1), dice=[4]).foes == [(220, 0, 4)]


@pytest.mark.entry("terror.acidic")
def test_acid_eats_down_a_space_a_round_until_it_meets_rock():
    game = sniper(deep().tunnel((0, 4), (-2, 4), (-2, 9), (0, 9)).tunnel((-2, 7), (0, 7)), 5)
    game.room("barracks", 0, 7).house("marine", 1, 0, 7).room("medbay", 0, 9)
    shoot(wake(game, 0, 6, 6).stand_fast(1))
    assert (rows(game.stand_fast(1), "damaged"), game.count("marine")) == ([], 6)
    assert (rows(game.stand_fast(1), "damaged"), game.count("marine")) == ([7], 5)
    assert rows(game.stand_fast(2), "damaged") == [7]


def test_acid_runs_its_course_when_the_terror_dies():
    game = sniper(deep().room("medbay", 0, 5), 3, 500)
    assert rows(wake(game, -1, 3, 6).stand_fast(1), "damaged") == []
    assert rows(shoot(game), "damaged") == [5]


@pytest.mark.entry("terror.hive-mind")
@pytest.mark.parametrize(("room", "brood"), [("barracks", 25), ("crew-quarters", 10), ("charging-bay", 50)])
def test_a_hive_mind_stops_a_round_in_a_unit_room_and_breeds_five(room, brood):
    game = wake(deep().room(room, 0, 5), 0, 6, 7)
    assert game.stand_fast(2).foes == [(230, 0, 5), (brood, 0, 5)]
    assert game.stand_fast(1).foes[0] == (230, 0, 4)


def test_a_hive_mind_breeds_each_time_that_it_enters():
    game = wake(deep().room("barracks", 0, 5), 0, 6, 7).stand_fast(2)
    with game.arranging() as table:
        table.state.enemies[0].route = [spot(0, 6)]
    assert [foe[0] for foe in game.stand_fast(3).foes] == [230, 25, 25]


def test_an_attack_in_that_round_stops_the_breeding():
    game = wake(sniper(deep().room("barracks", 0, 5), 5), 0, 6, 7).stand_fast(1)
    assert shoot(game).stand_fast(2).foes == [(220, 0, 4)]


def test_a_nest_from_an_earlier_combat_does_not_hatch_in_the_next():
    game = wake(deep().room("barracks", 0, 5), 0, 6, 7).stand_fast(1)
    game.override()
    game.play("override:stop-fight", f"attack:{game['enemies'][0]['id']}")
    with game.arranging() as table:
        table.state.enemies[0].held = 2
    assert game.stand_fast(2).foes == [(230, 0, 5)]


def test_a_hive_mind_that_jumps_into_a_unit_room_breeds_there():
    game = wake(sniper(deep().room("barracks", 0, 4), 5), 0, 6, 7, 5).stand_fast(1)
    assert shoot(game, dice=[1]).stand_fast(2).foes == [(170, 0, 4), (25, 0, 4)]


def test_an_expanding_hive_mind_breeds_in_the_rooms_off_its_path():
    game = wake(deep().room("barracks", 1, 5, linked_to=(0, 5)), 0, 6, 7, 9)
    assert game.stand_fast(5).foes == [(180, 0, 4), (25, 1, 5)]


@pytest.mark.entry("terror.distress-call")
def test_a_distress_call_goes_from_the_surface_to_the_space_and_then_for_the_bridge():
    game = wake(colony().tunnel((1, 0), (1, 3), (2, 3)), 3, 3, 8)
    assert game.foes == [(215, 3, 0)]
    assert game.stand_fast(7).foes == [(215, 3, 3)]
    assert game.stand_fast(3).foes == [(215, 1, 2)]


def test_in_the_bridges_column_it_starts_on_open_ground_and_passes_through_the_bridge():
    game = wake(deep(), 0, 6, 8)
    assert game.foes == [(230, -2, 0)]
    assert (game.stand_fast()["outcome"], game.foes) == ("fallen", [(205, 0, 0)])
    assert any(event.kind == "move" and event.to == spot(0, 6) for event in game.events)


@pytest.mark.entry("terror.expanding")
def test_an_expanding_terror_takes_every_path_every_second_round_and_keeps_its_ground():
    game = wake(deep().tunnel((0, 5), (2, 5)), 0, 6, 9)
    sizes = [len(game.stand_fast(1).table.state.enemies[0].spots) for _ in range(6)]
    assert sizes == [1, 2, 2, 4, 4, 6]


def test_it_damages_the_rooms_that_it_grows_through_but_not_one_at_a_dead_end():
    game = deep().tunnel((0, 5), (2, 5)).room("corridor", 1, 5).room("corridor", 2, 5)
    wake(game, 0, 6, 9).stand_fast(8)
    assert spot(2, 5) in game.table.state.enemies[0].spots
    assert (game.space(1, 5)["damaged"], game.space(2, 5)["damaged"]) == (True, False)


def test_any_part_of_it_can_be_attacked():
    game = deep().tunnel((0, 5), (2, 5)).room("charging-bay", 3, 5, linked_to=(2, 5)).house("robot", 1, 3, 5)
    assert shoot(wake(game, 0, 6, 9).stand_fast(4)).foes == [(220, 0, 4)]


@pytest.mark.entry("terror.hologram")
@pytest.mark.parametrize(("roll", "strength"), [(1, 230), (2, 220)])
def test_a_shot_at_a_hologram_misses_on_a_1(roll, strength):
    assert shoot(wake(sniper(deep(), 5), 0, 6, 10).stand_fast(1), dice=[roll]).foes == [(strength, 0, 5)]


@pytest.mark.parametrize(("roll", "strength", "robots"), [(1, 230, 1), (2, 220, 0)])
def test_a_hologram_neither_deals_nor_takes_damage_in_melee(roll, strength, robots):
    game = wake(deep().room("charging-bay", 0, 5).house("robot", 1, 0, 5), 0, 6, 10)
    game.play("end-round", dice=[roll, 1])
    assert (game.foes, game.count("robot")) == ([(strength, 0, 5)], robots)


@pytest.mark.entry("terror.prisoner")
def test_a_laser_kills_a_prisoner_after_ten_rounds_and_damages_the_rooms_above():
    game = colony().tunnel((1, 0), (1, 14)).room("medbay", 1, 2).room("corridor", 2, 2, linked_to=(1, 2))
    assert wake(game, 1, 15, "J").stand_fast(9).foes == [(275, 1, 6)]
    damaged = [(space["x"], space["row"]) for space in game.stand_fast(1)["spaces"] if space["damaged"]]
    assert (game.foes, sorted(damaged)) == ([], [(1, 0), (1, 2)])


@pytest.mark.entry("terror.virus")
def test_a_virus_terror_turns_your_security_on_your_troops():
    game = deep().room("corridor", 0, 5, security=["damage"]).room("barracks", 0, 2, security=["damage"])
    wake(game.house("marine", 3, 0, 2), 0, 6, "Q").stand_fast(1)
    assert (game.troop("marine", 0, 2)["strength"], game.foes) == (5, [(230, 0, 5)])


def test_it_keeps_them_while_it_lives_even_cut_off():
    game = wake(deep(upkeep=False), 0, 6, "Q")
    with game.arranging() as table:
        unlink(table, spot(0, 4), spot(0, 5))
    game.stand_fast().room("barracks", 0, 2, security=["damage"]).house("marine", 3, 0, 2).play("end-turn")
    assert game.explore(1, 4, "3C", dice=[1]).troop("marine", 0, 2)["strength"] == 5


@pytest.mark.entry("terror.leader")
@pytest.mark.parametrize(("roll", "strafed"), [(1, True), (2, False)])
def test_a_leader_calls_grunts_to_the_highest_room_and_gunships_on_a_1(roll, strafed):
    game = deep().room("corridor", 2, 0).room("corridor", 2, -1, linked_to=(2, 0))
    assert wake(game, 0, 6, "K").foes == [(230, 0, 6), (100, 2, -1)]
    assert game.play("end-round", dice=[roll]).space(1, 0)["damaged"] == strafed
