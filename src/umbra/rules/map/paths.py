"""Distances, routes and lines of sight."""

from collections.abc import Callable, Iterable, Sequence

from umbra.engine.table import Table, derived
from umbra.model.spaces import Space
from umbra.model.spots import DIRECTIONS, Spot
from umbra.rules import hooks
from umbra.rules.colony.power import is_sealed
from umbra.rules.map.connection import connection, occupied
from umbra.rules.map.terrain import (
    ON_FOOT,
    Gait,
    can_stand,
    is_hidden,
    is_secret,
    is_solid,
    no_footing,
    solids,
)
from umbra.rules.map.walk import steps_from

FAR = 1_000_000


def neighbours(table: Table, spot: Spot) -> Sequence[Spot]:
    """Where a step can lead, left first, then up."""
    links = table.state.spaces[spot].links
    if not table.state.portals:
        return links
    return sorted({*links, *connection(table).portals.get(spot, ())})


def spread(table: Table, start: Spot, crosses: Callable[[Spot, Spot], bool]) -> dict[Spot, int]:
    """Steps from `start` to every space that can be got to, nearest first."""
    return steps_from(
        start, lambda here: [there for there in neighbours(table, here) if crosses(here, there)]
    )


@derived
def closed_to_troops(table: Table) -> frozenset[Spot]:
    return occupied(table) | frozenset(hooks.NO_GO.collect(table))


def can_step(table: Table, here: Spot, there: Spot, gait: Gait) -> bool:
    if gait.friendly and there in closed_to_troops(table):
        return False
    return can_stand(table, table.state.spaces[there], gait) and not is_hidden(table, here, there, gait)


@derived
def out_of_bounds(table: Table, gait: Gait) -> frozenset[Spot]:
    """The spaces that such a walker cannot step into."""
    return no_footing(table, gait) | closed_to_troops(table) if gait.friendly else no_footing(table, gait)


@derived
def _ways(table: Table, gait: Gait) -> dict[Spot, Sequence[Spot]]:
    """Each space's `neighbours`, as far as the walker knows of them."""
    ways = {spot: space.links for spot, space in table.state.spaces.items()}
    for spot in connection(table).portals if table.state.portals else ():
        ways[spot] = neighbours(table, spot)
    for passage in table.state.passages:
        if is_hidden(table, passage.a, passage.b, gait):
            for here, there in ((passage.a, passage.b), (passage.b, passage.a)):
                ways[here] = [way for way in ways[here] if way != there]
    return ways


@derived
def steps_to(table: Table, goal: Spot, gait: Gait) -> dict[Spot, int]:
    """How far each space is from `goal`, for a walker who may be leaving somewhere it could not enter."""
    return steps_from(goal, _ways(table, gait).__getitem__, out_of_bounds(table, gait))


def next_steps(table: Table, here: Spot, goal: Spot, gait: Gait) -> list[Spot]:
    """The first steps of every shortest route."""
    steps, barred = steps_to(table, goal, gait), out_of_bounds(table, gait)
    nearer = steps.get(here, 0) - 1
    ways = _ways(table, gait)[here]
    return [there for there in ways if steps.get(there) == nearer and there not in barred]


def route(table: Table, start: Spot, goal: Spot, gait: Gait) -> list[Spot]:
    """The shortest route, without its start. It stops short if the goal cannot be entered."""
    path = [start]
    while onward := next_steps(table, path[-1], goal, gait):
        path.append(onward[0])
    return path[1:]


def can_reach(table: Table, start: Spot, goal: Spot, gait: Gait) -> bool:
    return start == goal or (goal not in out_of_bounds(table, gait) and start in steps_to(table, goal, gait))


@derived
def walking_distances(table: Table, origin: Spot) -> dict[Spot, int]:
    if origin not in table.state.spaces:
        return {}  # Rock, or ground beyond the colony: nobody walks from there.
    return steps_from(origin, _ways(table, ON_FOOT).__getitem__, solids(table))


def distance(table: Table, origin: Spot, spot: Spot) -> int:
    """Walking distance. Where there is no way to walk, it is FAR plus the distance as the crow flies."""
    steps = walking_distances(table, origin).get(spot)
    return FAR + abs(origin.x - spot.x) + abs(origin.row - spot.row) if steps is None else steps


def nearest(table: Table, origin: Spot, spaces: Iterable[Space]) -> Space | None:
    return min(spaces, key=lambda space: (distance(table, origin, space.at), space.at), default=None)


def straight_lines(
    table: Table, origin: Spot, reach: int, blocks: Callable[[Space], bool]
) -> dict[Spot, int]:
    """Spaces within `reach` along unbroken links, by distance. Nothing passes into or out of a block."""
    spaces = table.state.spaces
    seen: dict[Spot, int] = {}
    if blocks(spaces[origin]):
        return seen
    for dx, dy in DIRECTIONS.values():
        here = origin
        for steps in range(1, reach + 1):
            there = here.shifted(dx, dy)
            if there not in spaces[here].links or is_secret(table, here, there) or blocks(spaces[there]):
                break
            seen[there], here = steps, there
    return seen


@derived
def sight(table: Table, origin: Spot, reach: int) -> dict[Spot, int]:
    """The spaces that a shot from `origin` can hit, by their distance."""

    def blocks(space: Space) -> bool:
        return is_sealed(table, space) or is_solid(table, space)

    spaces = table.state.spaces
    seen = straight_lines(table, origin, reach, blocks)
    for near, steps in {origin: 0, **seen}.items():
        if steps < reach and not blocks(spaces[near]):
            for far in hooks.EXTRA_SIGHT.collect(table, near):
                if not blocks(spaces[far]):
                    beyond = {far: 0, **straight_lines(table, far, reach - steps - 1, blocks)}
                    seen = {spot: steps + 1 + more for spot, more in beyond.items()} | seen
    seen.pop(origin, None)
    return seen


def through_walls(table: Table, origin: Spot, reach: int) -> dict[Spot, int]:
    return {
        spot: steps
        for dx, dy in DIRECTIONS.values()
        for steps in range(1, reach + 1)
        if (spot := origin.shifted(dx * steps, dy * steps)) in table.state.spaces
    }
