"""A portal works only while its anchor is connected, and cannot be its own way to that anchor."""

import pytest

from tests.support import colony, spot
from umbra.model.spaces import Portal
from umbra.rules.map import terrain
from umbra.rules.map.connection import connection

SHAFT = [spot(0, row) for row in range(5)]
ISLAND, FAR_ISLAND = spot(5, 3), spot(9, 3)


def steps_with(*portals):
    """Each portal is (one end, the other end, its anchor). The islands touch nothing."""
    game = colony().shaft(4)
    with game.arranging() as table:
        for island in (ISLAND, FAR_ISLAND):
            terrain.dig(table, island)
        table.state.portals += [Portal("artefact.quantum-linked", *spots) for spots in portals]
    return connection(game.table).reachable


@pytest.mark.parametrize("anchor", SHAFT)
def test_a_portal_is_one_step_whether_its_anchor_is_nearer_or_further(anchor):
    assert steps_with((SHAFT[2], ISLAND, anchor))[ISLAND] == 3


@pytest.mark.parametrize("anchor", [ISLAND, FAR_ISLAND])
def test_a_portal_whose_anchor_is_cut_off_stays_shut(anchor):
    assert ISLAND not in steps_with((SHAFT[2], ISLAND, anchor))


def test_a_portal_can_lead_to_the_anchor_of_another():
    steps = steps_with((SHAFT[1], FAR_ISLAND, ISLAND), (SHAFT[4], ISLAND, SHAFT[4]))
    assert (steps[ISLAND], steps[FAR_ISLAND]) == (5, 2)


def test_two_portals_cannot_open_each_other():
    steps = steps_with((SHAFT[1], ISLAND, FAR_ISLAND), (SHAFT[2], FAR_ISLAND, ISLAND))
    assert steps.keys().isdisjoint([ISLAND, FAR_ISLAND])
