"""How the commander reads the map.

The *shaft* leads down from the Bridge. The *interior* is where the colony lives: all that is reached without
going down the shaft past the first floor. The *mine* is the rest, and a Secret Passage into it is a *gate*.
"""

from collections import Counter

from umbra.content.core.events import invasion
from umbra.engine.chance import cosmetic
from umbra.engine.table import Table, derived
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, HOME, Spot
from umbra.rules import hooks
from umbra.rules.colony.units import unit_strength
from umbra.rules.combat.start import DEPTH_BONUS
from umbra.rules.combat.turrets import are_turned, powered_turrets, turret_strength
from umbra.rules.exploration.explore import JOKER_DEPTH, frontier
from umbra.rules.map.connection import connection, footholds
from umbra.rules.map.paths import FAR, neighbours, route, spread, steps_to
from umbra.rules.map.surface import highest_central_room, surface_rooms
from umbra.rules.map.terrain import ON_FOOT, Gait
from umbra.rules.orders.trade import RATE

LIVING_FLOOR = 1
SHAFT_DEPTH = JOKER_DEPTH - 1
TERROR_GAIT = Gait(wades=True, swims_lava=True, sees_passages=False, friendly=False)
_SHOTS_AT_A_PASSER_BY = 2  # As it enters, and as the next round begins.


def exposed(table: Table) -> dict[Spot, int]:
    """Every space from which a Terror could get to the Bridge, nearest first."""
    return steps_to(table, BRIDGE, TERROR_GAIT)


@derived
def shaft(table: Table) -> list[Spot]:
    """From the top down. It is as straight as the colony allows."""
    below = (at for at in footholds(table) if at.site == HOME and 0 < at.row <= SHAFT_DEPTH)
    foot = max(below, key=lambda at: at.row - 2 * abs(at.x), default=BRIDGE)
    return [at for at in route(table, BRIDGE, foot, ON_FOOT) if at.row > 0]


@derived
def interior(table: Table) -> dict[Spot, int]:
    """Steps from the Bridge, nearest first."""
    lower_shaft = {at for at in shaft(table) if at.row > LIVING_FLOOR}
    reachable = connection(table).reachable
    return spread(table, BRIDGE, lambda _, at: at in reachable and at.site == HOME and at not in lower_shaft)


def in_mine(table: Table, spot: Spot) -> bool:
    return spot.row > LIVING_FLOOR and spot in table.state.spaces and spot not in interior(table)


def is_behind_a_gate(table: Table, spot: Spot) -> bool:
    return bool(table.state.passages) and spot.row > 0 and spot not in exposed(table)


@derived
def has_mine(table: Table) -> bool:
    """True if there is rock left to explore, deep enough for Jokers."""
    return any(spot.row >= JOKER_DEPTH for spot in frontier(table))


@derived
def has_gated_mine(table: Table) -> bool:
    faces = frontier(table).items()
    return any(is_behind_a_gate(table, way) for at, ways in faces if at.row >= JOKER_DEPTH for way in ways)


@derived
def _gunfire(table: Table) -> dict[Spot, int]:
    own = {
        turret.at: turret_strength(table, turret)
        * min(hooks.TURRET_ATTACKS.total(table, 1, turret), _SHOTS_AT_A_PASSER_BY)
        for turret in powered_turrets(table)
    }
    steps, damage = exposed(table), dict[Spot, int]()
    for at, count in steps.items():
        onward = (damage[way] for way in neighbours(table, at) if steps.get(way) == count - 1)
        damage[at] = own.get(at, 0) + min(onward, default=0)
    return damage


def gunfire(table: Table, spot: Spot) -> int:
    """The damage that security systems would deal an enemy on its way from there to the Bridge."""
    if spot not in exposed(table):
        return FAR
    return 0 if are_turned(table) else _gunfire(table)[spot]


@derived
def rooms_held(table: Table) -> list[Space]:
    """The connected rooms, working or not, nearest the Bridge first."""
    spaces = table.state.spaces
    return [spaces[at] for at in connection(table).connected if spaces[at].room]


@derived
def room_counts(table: Table) -> Counter[str]:
    return Counter(space.room.kind for space in rooms_held(table) if space.room)


@derived
def roofs(table: Table) -> dict[int, int]:
    """The row of the highest room in each column."""
    return {space.at.x: space.at.row for space in sorted(rooms_held(table), key=lambda space: -space.at.row)}


def is_under_a_room(table: Table, spot: Spot) -> bool:
    return roofs(table).get(spot.x, spot.row) < spot.row


def army(table: Table) -> int:
    """The STR of all the units."""
    return sum(unit_strength(table, unit) for unit in table.state.units.values() if unit.home.site == HOME)


def can_withstand(table: Table, strength: int) -> bool:
    return not table.settings.combat or army(table) >= strength


def is_safe_from_the_sky(table: Table) -> bool:
    guns = gunfire(table, highest_central_room(table)) if surface_rooms(table) else 0
    return can_withstand(table, table.strength(invasion) + DEPTH_BONUS - guns)


def wealth(table: Table) -> int:
    """In Resources. Trade loses nothing, so the two supplies are one."""
    return table.state.resources + RATE * table.state.funding


def jitter(table: Table, spot: Spot) -> float:
    """From 0 to 1. It breaks ties, so that no two colonies have the same shape."""
    return cosmetic(table.state.turn + wealth(table), spot.code, 100) / 100
