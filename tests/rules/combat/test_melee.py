"""Troops, melee, dividing damage and shields."""

import pytest

from tests.rules.combat.scenes import ambush, move, told, unguarded
from tests.support import colony
from umbra.model.forces import IMMOBILE


def test_each_kind_of_unit_in_each_working_room_forms_one_troop():
    game = colony().shaft(6).room("barracks", 2, 0).room("charging-bay", 3, 0)
    game.room("barracks", 4, 0, damaged=True)
    game.house("marine", 3, 2, 0).house("robot", 1, 3, 0).house("cyber-zombie", 1, 3, 0)
    ambush(game.house("marine", 5, 4, 0), 10, 0, 6)
    assert sorted((troop["x"], troop["strength"]) for troop in game["troops"]) == [
        (0, 25),
        (2, 15),
        (3, 8),
        (3, 10),
    ]


def test_troops_may_share_a_space_and_do_not_merge():
    game = ambush(colony().shaft(6).room("barracks", 0, 1).house("marine", 2, 0, 1), 10, 0, 6)
    game.answer(f"move:{game.troop('marine', 0, 1)['id']}:0,0")
    game.stand_fast(1)
    assert [(troop["row"], troop["strength"]) for troop in game["troops"]] == [(0, 25), (0, 10)]


def test_thirty_against_ten_kills_the_marines_and_leaves_twenty():
    game = colony().shaft(5).room("barracks", 0, 4).house("marine", 2, 0, 4)
    ambush(game, 30, 0, 5).stand_fast(1)
    assert game.foes == [(20, 0, 4)]
    assert game.count("marine") == 5


def test_a_troop_that_walks_into_an_enemy_attacks_and_they_meet_only_once_that_round():
    game = unguarded().shaft(3).room("barracks", 0, 2).house("marine", 1, 0, 2, strength=20)
    game.house("marine", 1, 0, 0)
    ambush(game, 100, 0, 3)
    with game.arranging() as table:
        table.state.combat.troops[0].shield = 100
    move(game, "marine", 0, 3)
    assert game.foes == [(80, 0, 3)]
    game.stand_fast(1)
    assert [event.round for event in told(game, "melee")] == [1, 2]
    assert game.foes == [(60, 0, 3)]


def test_damage_fills_one_unit_at_a_time_and_survivors_heal():
    game = ambush(colony().shaft(1), 6, 0, 1).stand_fast()
    assert [unit["strength"] for unit in game["units"]] == [5, 5, 5, 5]


def test_a_wounded_troop_hits_for_less():
    game = ambush(colony().shaft(6), 6, 0, 1, also=[(50, 0, 6)]).stand_fast(1)
    assert game.troop("marine")["strength"] == 19


def _two_troops_attacked(strength):
    game = colony().shaft(3).room("charging-bay", 0, 2).house("robot", 1, 0, 2)
    return ambush(game.house("cyber-zombie", 1, 0, 2), strength, 0, 3).stand_fast(1)


def test_troops_in_one_space_add_their_strength_and_the_player_divides_one_blow():
    game = _two_troops_attacked(16)
    assert game.prompt.kind == "damage"
    game.answer(f"damage:{game.troop('robot')['id']}:9")
    game.answer(f"damage:{game.troop('cyber-zombie')['id']}:7")
    assert game.foes == []
    assert not told(game, "loss")


def test_a_share_that_covers_a_unit_defeats_it():
    game = _two_troops_attacked(16)
    game.answer(f"damage:{game.troop('robot')['id']}:10")
    assert (game.count("robot"), game.count("cyber-zombie")) == (0, 1)


def test_a_blow_that_kills_everyone_needs_no_dividing():
    game = _two_troops_attacked(40)
    assert game.prompt.kind == "combat"
    assert game.foes == [(22, 0, 2)]


def test_nobody_walks_through_an_undefeated_opponent():
    game = colony().shaft(3).room("barracks", 0, 2).house("marine", 1, 0, 2, strength=10)
    ambush(game, 30, 0, 3)
    with game.arranging() as table:
        table.state.combat.troops[1].shield = 1000
    game.stand_fast(1)
    assert game.foes == [(10, 0, 2)]
    assert game.troop("marine", 0, 2)["acted"]


def _with_droids(x):
    game = colony().shaft(2).room("charging-bay", x, 0).house("support-droid", 2, x, 0)
    return ambush(game, 14, 0, 2)


@pytest.mark.entry("unit.support-droid")
def test_droids_shield_a_linked_troop_once_and_add_nothing_to_its_blow():
    game = _with_droids(1)
    game.answer(f"shield:{game.troop('support-droid')['id']}:{game.troop('marine')['id']}")
    game.stand_fast(1)
    assert (game.troop("marine")["strength"], game.troop("marine")["shield"]) == (25, 10)
    assert not [answer for answer in game.legal if answer.startswith("shield:")]
    game.stand_fast()
    assert game.count("marine") == 5


def test_droids_cannot_shield_from_two_spaces_away():
    offered = [any(answer.startswith("shield:") for answer in _with_droids(x).legal) for x in (1, 2)]
    assert offered == [True, False]


def test_any_damage_that_reaches_droids_defeats_them():
    game = colony().shaft(3).room("charging-bay", 0, 2).house("support-droid", 2, 0, 2)
    ambush(game, 1, 0, 3).stand_fast(1)
    assert game.count("support-droid") == 0
    assert game.foes == [(1, 0, 2)]


def test_a_troop_moves_one_space_a_round():
    game = ambush(colony().shaft(6), 10, 0, 6, IMMOBILE)
    move(game, "marine", 0, 1)
    assert game["round"] == 2
    assert f"move:{game.troop('marine')['id']}:0,3" not in game.legal


def test_enemies_of_one_name_are_numbered():
    game = ambush(colony().shaft(5), 10, 0, 3, also=[(10, 0, 4), (10, 0, 5)])
    assert [enemy["name"] for enemy in game["enemies"]] == ["Foe", "Foe 2", "Foe 3"]
