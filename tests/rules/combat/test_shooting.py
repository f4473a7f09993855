"""Shots and lines of sight."""

import pytest

from tests.rules.combat.scenes import ambush, guardroom, hide, move, shoot, shots
from tests.support import colony
from umbra.model.forces import EYE, IMMOBILE, RANGED


@pytest.mark.parametrize(("row", "in_range"), [(1, True), (2, True), (3, False)])
def test_a_shot_reaches_two_spaces(row, in_range):
    assert bool(shots(ambush(colony().shaft(3), 40, 0, row))) == in_range


def test_a_shot_draws_no_return_damage_and_ends_the_troops_round():
    game = shoot(ambush(colony().shaft(2), 40, 0, 2))
    assert game.foes == [(15, 0, 1)]
    assert (game["round"], game.troop("marine")["strength"]) == (2, 25)


def test_a_shot_runs_along_a_row():
    game = shoot(ambush(colony().tunnel((0, 0), (2, 0)), 40, 2, 0))
    # Five Marines deal 25 and take nothing back. What is left of the enemy then comes one space nearer.
    assert (game.foes, game.troop("marine")["strength"]) == ([(15, 1, 0)], 25)


def test_a_shot_does_not_turn_a_corner():
    assert not shots(ambush(colony().tunnel((0, 0), (0, 1), (1, 1)), 40, 1, 1))


def test_a_shot_does_not_pass_a_wall():
    assert not shots(ambush(colony().tunnel((1, 0), (1, 1), (0, 1)), 40, 0, 1))


def test_a_shot_does_not_pass_a_secret_passage():
    assert not shots(ambush(hide(colony().shaft(2), (0, 0), (0, 1)), 40, 0, 2, EYE))


def test_an_airlock_blocks_shots_unless_it_is_damaged():
    assert not shots(ambush(colony().shaft(2).room("airlock", 0, 1), 40, 0, 2))
    assert shots(ambush(colony().shaft(2).room("airlock", 0, 1, damaged=True), 40, 0, 2))


def test_a_melee_unit_cannot_shoot():
    game = colony().shaft(6).room("specialised-quarters", 0, 4).house("mutant", 1, 0, 4)
    assert not shots(ambush(game, 40, 0, 6))


def test_a_troop_cannot_move_and_fire_in_one_round():
    game = ambush(colony().shaft(3).knowing("research.splicing"), 40, 0, 3, IMMOBILE)
    move(game, "marine", 0, 1)
    assert game["round"] == 1
    assert not shots(game)
    assert shots(game.stand_fast(1))


def test_a_ranged_enemy_shoots_the_nearest_troop_and_stays_put():
    game = colony().shaft(2).room("barracks", 0, 1).house("marine", 3, 0, 1)
    ambush(game, 10, 0, 2, RANGED).stand_fast(1)
    assert game.foes == [(10, 0, 2)]
    assert [troop["strength"] for troop in game["troops"]] == [25, 5]


def test_a_ranged_enemy_with_nobody_in_sight_moves_and_holds_its_fire():
    game = ambush(guardroom(), 10, 0, 3, RANGED).stand_fast(1)
    assert game.foes == [(10, 0, 2)]
    assert game.troop("marine")["strength"] == 25
