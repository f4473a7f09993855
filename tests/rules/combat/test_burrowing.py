"""Burrowers."""

import pytest

from tests.rules.combat.scenes import ambush, told
from tests.support import colony
from umbra.model.forces import BURROWER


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


def test_it_fights_whoever_is_on_the_bridge_and_passes_on():
    game = ambush(colony().shaft(2), 50, 0, 2, BURROWER, dice=[2]).stand_fast()
    assert (game["outcome"], game.count("marine"), game.space(0, 0)["damaged"]) == (None, 0, False)


def test_a_long_dig_is_no_stalemate():
    game = _burrower(2, depth=25).stand_fast()
    assert (told(game, "stalemate"), game.foes) == ([], [])
