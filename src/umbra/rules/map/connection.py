"""Connection: where the colony's people can walk from the Bridge."""

from collections.abc import Mapping, Sequence
from itertools import chain

from msgspec import Struct

from umbra.engine.table import Table, derived
from umbra.model.spaces import Portal, Space
from umbra.model.spots import BRIDGE, Spot, adjacent
from umbra.rules import hooks
from umbra.rules.kinds import room_kind
from umbra.rules.map.terrain import ON_FOOT, no_footing
from umbra.rules.map.walk import steps_from


class Connection(Struct, frozen=True):
    reachable: dict[Spot, int]  # Steps from the Bridge, nearest first.
    connected: dict[Spot, int]  # The same, and the rooms that can be reached but not entered.
    portals: dict[Spot, list[Spot]]  # The portals that are working.


@derived
def occupied(table: Table) -> frozenset[Spot]:
    """The spaces where enemies sit between combats."""
    return frozenset([spot for enemy in table.state.enemies if not enemy.fighting for spot in enemy.spots])


def _blocked(table: Table) -> frozenset[Spot]:
    return occupied(table).union(hooks.BLOCKED.collect(table))


@derived
def connection(table: Table) -> Connection:
    blocked, every = _blocked(table), table.state.portals
    hoped = _walk(table, blocked, every)
    if all(_is_anchored_in_time(portal, hoped.connected) for portal in every):
        return hoped
    # A portal can lead to another's anchor, so start with none, and go round until no more open.
    opened: list[Portal] = []
    while True:
        found = _walk(table, blocked, opened)
        if not (more := [each for each in every if each not in opened and each.anchor in found.connected]):
            return found
        opened += more


def _is_anchored_in_time(portal: Portal, steps: dict[Spot, int]) -> bool:
    """True if the walk came to the anchor no later than to either end, and so was right to go through."""
    ends = [steps[end] for end in (portal.a, portal.b) if end in steps]
    return portal.anchor in steps and all(steps[portal.anchor] <= end for end in ends)


def _walk(table: Table, blocked: frozenset[Spot], opened: Sequence[Portal]) -> Connection:
    portals: dict[Spot, list[Spot]] = {}
    for portal in opened:
        portals.setdefault(portal.a, []).append(portal.b)
        portals.setdefault(portal.b, []).append(portal.a)
    spaces, unsound = table.state.spaces, no_footing(table, ON_FOOT)
    closed = blocked.union([spot for spot, space in spaces.items() if space.takeover])
    ways = {spot: space.links for spot, space in spaces.items()}
    for end in portals:
        ways[end] = _ways_out(spaces, portals, end)
    steps = steps_from(BRIDGE, ways.__getitem__, barred := closed | unsound)
    if barred.isdisjoint(steps):
        return Connection(steps, steps, portals)
    reachable = {spot: far for spot, far in steps.items() if spot not in barred or spot == BRIDGE}
    impassable = {
        spot: far
        for spot, far in steps.items()
        if spot in unsound
        and spot not in closed
        and (room := spaces[spot].room)
        and room_kind(table, room).impassable
    }
    return Connection(reachable, reachable | impassable, portals)


def _ways_out(spaces: Mapping[Spot, Space], portals: dict[Spot, list[Spot]], spot: Spot) -> Sequence[Spot]:
    return [*spaces[spot].links, *portals[spot]] if spot in portals else spaces[spot].links


def is_reachable(table: Table, spot: Spot) -> bool:
    return spot in connection(table).reachable


@derived
def reachable_without(table: Table, spot: Spot) -> dict[Spot, int]:
    """What could still be reached if nobody could pass through that space."""
    connected = connection(table).connected
    opened = [portal for portal in table.state.portals if portal.anchor in connected]
    return _walk(table, _blocked(table) | {spot}, opened).reachable


@derived
def chokepoints(table: Table) -> set[Spot]:
    """The spaces that are the only way to some other foothold: the map's cut vertices, by Tarjan's method."""
    spaces, reachable, portals = table.state.spaces, connection(table).reachable, connection(table).portals
    rank: dict[Spot, int] = {}  # The order in which a depth-first walk first comes to each space.
    came_from: dict[Spot, Spot] = {}
    waiting = [(BRIDGE, BRIDGE)]
    while waiting:
        here, origin = waiting.pop()
        if here in reachable and here not in rank:
            rank[here], came_from[here] = len(rank), origin
            waiting += [(there, here) for there in _ways_out(spaces, portals, here)]
    earliest, worth_reaching, found = dict(rank), set(footholds(table)), set()
    for here in reversed(rank):
        origin, ways = came_from[here], _ways_out(spaces, portals, here)
        earliest[here] = min([earliest[here], *(rank[there] for there in ways if there in rank)])
        earliest[origin] = min(earliest[origin], earliest[here])
        if here in worth_reaching:
            worth_reaching.add(origin)
            if earliest[here] >= rank[origin]:
                found.add(origin)
    return found - {BRIDGE}


def is_within_reach(table: Table, spot: Spot) -> bool:
    """Reachable, or next to a space that is: close enough to repair or drain."""
    return not connection(table).reachable.keys().isdisjoint((spot, *adjacent(spot)))


@derived
def footholds(table: Table) -> dict[Spot, int]:
    """The spaces that digging and building can start from: reachable and explored."""
    spaces = table.state.spaces
    return {spot: steps for spot, steps in connection(table).reachable.items() if spaces[spot].explored}


@derived
def within_touch(table: Table) -> dict[Spot, None]:
    """Every spot beside a foothold, nearest the Bridge first."""
    return dict.fromkeys(chain.from_iterable(map(adjacent, footholds(table))))
