"""Burrowers."""

import pytest

from tests.rules.combat.scenes import ambush, hide, told
from tests.support import colony
from umbra.model.forces import BURROWER
from umbra.rules.combat.forecast import enemy_path


def _burrower(side, game=None, depth=3):
    game = (game or colony()).tunnel((0, 0), (0, depth), (3, depth))
    return ambush(game, 50, 3, depth, BURROWER, dice=[side])


@pytest.mark.parametrize(("roll", "x"), [(1, 2), (2, 4)])
def test_a_burrower_digs_up_turns_as_rolled_and_leaves_below_the_deepest_row(roll, x):
    game = _burrower(roll).stand_fast()
    assert [event.to[1:] for event in told(game, "move")] == [
        *[(3, 2), (3, 1), (3, 0)],
        *[(x, 0), (x, 1), (x, 2), (x, 3)],
    ]
    assert (game.foes, game.space(x, 4), game["outcome"]) == ([], None, None)


def test_it_leaves_a_shaft_that_can_be_climbed():
    game = _burrower(2).stand_fast()
    assert [3, 0] in game.space(3, 1)["links"]
    assert game.space(4, 2)["connected"]


def test_it_damages_the_rooms_that_it_crosses():
    game = _burrower(2, colony().room("hydroponics", 3, 0).room("barracks", 2, 0)).stand_fast()
    assert (game.space(3, 0)["damaged"], game.space(2, 0)["damaged"]) == (True, False)


def test_it_must_break_a_barrier_in_its_way():
    game = colony().tunnel((0, 0), (0, 2), (3, 2)).room("corridor", 3, 2, barrier="defensive", level=2)
    game = _burrower(2, game)
    assert [game.stand_fast(1).foes for _ in range(3)] == [[(50, 3, 3)], [(50, 3, 3)], [(50, 3, 2)]]
    assert game.space(3, 2)["barrier"] is None


def test_it_destroys_a_secret_passage_that_it_digs_through():
    game = _burrower(2, hide(colony().tunnel((0, 0), (0, 3), (3, 3), (3, 2)), (3, 2), (3, 3))).stand_fast(1)
    assert (game.foes, game.table.state.passages) == ([(50, 3, 2)], [])


@pytest.mark.parametrize(("rounds", "path"), [(0, [(3, 2), (3, 1), (3, 0)]), (4, [(4, 1), (4, 2), (4, 3)])])
def test_its_forecast_runs_straight_up_and_then_straight_down(rounds, path):
    game = _burrower(2).stand_fast(rounds)
    assert [at[1:] for at in enemy_path(game.table, game.table.state.enemies[0])] == path


def test_it_fights_whoever_is_on_the_bridge_and_passes_on():
    game = ambush(colony().shaft(2), 50, 0, 2, BURROWER, dice=[2]).stand_fast()
    assert (game["outcome"], game.count("marine"), game.space(0, 0)["damaged"]) == (None, 0, False)


def test_a_long_dig_is_no_stalemate():
    game = _burrower(2, depth=25).stand_fast()
    assert (told(game, "stalemate"), game.foes) == ([], [])
