"""How the commander reads the map.

The *keep* is all that an enemy could walk to the Bridge from. The *mine* is the rock behind a Secret Passage,
its *gate*. The *shaft* leads from the Bridge down through the keep. The *wings* are the surface to each side.
"""

from collections import Counter

from umbra.engine.chance import cosmetic
from umbra.engine.table import Table, derived
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, HOME, Spot
from umbra.rules.colony.units import unit_strength
from umbra.rules.exploration.explore import JOKER_DEPTH, frontier
from umbra.rules.map.connection import connection, footholds
from umbra.rules.map.paths import route, steps_to
from umbra.rules.map.terrain import ON_FOOT, Gait
from umbra.rules.orders.security import barrier_strength
from umbra.rules.orders.trade import RATE

LOWEST_FLOOR = JOKER_DEPTH - 1
_SECURE = 100  # More than commonly bursts out inside the colony.
_TERROR_GAIT = Gait(wades=True, swims_lava=True, sees_passages=False, friendly=False)


def exposed(table: Table) -> dict[Spot, int]:
    """Every space from which a Terror could get to the Bridge."""
    return steps_to(table, BRIDGE, _TERROR_GAIT)


@derived
def keep(table: Table) -> dict[Spot, int]:
    """Steps from the Bridge, nearest first."""
    open_to_attack = exposed(table)
    return {at: steps for at, steps in footholds(table).items() if at in open_to_attack and at.site == HOME}


def in_mine(table: Table, spot: Spot) -> bool:
    return spot.row > 0 and spot in table.state.spaces and spot not in exposed(table)


@derived
def has_mine(table: Table) -> bool:
    """True if there is rock left to explore behind a gate."""
    return bool(table.state.passages) and any(
        in_mine(table, origin) for origins in frontier(table).values() for origin in origins
    )


@derived
def shaft(table: Table) -> list[Spot]:
    foot = max((at for at in keep(table) if at.row <= LOWEST_FLOOR), key=lambda at: at.row)
    return [at for at in route(table, BRIDGE, foot, ON_FOOT) if at.row > 0]


@derived
def rooms_held(table: Table) -> list[Space]:
    """The rooms of the keep, working or not, nearest the Bridge first."""
    spaces = table.state.spaces
    return [spaces[at] for at in connection(table).connected if spaces[at].room and not in_mine(table, at)]


@derived
def room_counts(table: Table) -> Counter[str]:
    return Counter(space.room.kind for space in rooms_held(table) if space.room)


@derived
def roofs(table: Table) -> dict[int, int]:
    """The row of the highest room in each column."""
    return {space.at.x: space.at.row for space in sorted(rooms_held(table), key=lambda space: -space.at.row)}


def is_under_a_room(table: Table, spot: Spot) -> bool:
    return roofs(table).get(spot.x, spot.row) < spot.row


def defence(table: Table) -> int:
    """The STR of all the units, and of the Bridge's barrier."""
    barrier = table.state.spaces[BRIDGE].barrier
    army = sum(unit_strength(table, unit) for unit in table.state.units.values() if unit.home.site == HOME)
    return army + (barrier_strength(table, barrier) if barrier else 0)


def is_secure(table: Table) -> bool:
    """True if the colony can afford to look for trouble."""
    return not table.settings.combat or defence(table) >= _SECURE


def wealth(table: Table) -> int:
    """In Resources. Trade loses nothing, so the two supplies are one."""
    return table.state.resources + RATE * table.state.funding


def whim(table: Table, spot: Spot) -> float:
    """From 0 to 1. It breaks ties, so that no two colonies have the same shape."""
    return cosmetic(table.state.turn + wealth(table), spot.code, 100) / 100
