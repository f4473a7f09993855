"""The shapes that a builder digs. Each is an endless run of spaces, in the order that it wants them."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import count
from random import Random

from umbra.model.spots import BRIDGE, Spot, adjacent
from umbra.rules.exploration.terrors import COLLECTOR_DEPTH

_DEEPEST = COLLECTOR_DEPTH - 4
_WARREN_ROWS = range(2, 12)


class Use(Enum):
    WAY = auto()  # For Corridors and Stairs.
    ROOM = auto()
    MINE = auto()  # Left as it is found.


Blueprint = Iterator[tuple[Spot, Use]]


def _run(start: Spot, dx: int, dy: int, length: int, use: Use) -> Blueprint:
    """A straight line, from the space after `start`."""
    return ((start.shifted(dx * step, dy * step), use) for step in range(1, length + 1))


def _way_down(rng: Random, side: int, length: int, depth: int) -> list[tuple[Spot, Use]]:
    """From under one of the landed rooms: one floor down, along to that side, and down to that depth."""
    top = BRIDGE.shifted(rng.choice((0, side)), 1)
    corner = top.shifted(side * length, 0)
    return [(top, Use.WAY), *_run(top, side, 0, length, Use.WAY), *_run(corner, 0, 1, depth - 1, Use.WAY)]


def shaft(rng: Random) -> Blueprint:
    """Straight down, with a short gallery every few floors. At the bottom it starts another alongside."""
    side = rng.choice((-1, 1))
    yield from (way := _way_down(rng, side, rng.randint(0, 3), 2))
    here = head = way[-1][0]
    while True:
        while here.row < _DEEPEST:
            towards = rng.choice((-1, 1))
            yield from _run(here, towards, 0, rng.randint(1, 3), Use.ROOM)
            if rng.random() < 0.3:
                yield (here := here.shifted(-towards, 0)), Use.WAY
            drop = rng.randint(2, 3)
            yield from _run(here, 0, 1, drop, Use.WAY)
            here = here.shifted(0, drop)
        yield from _run(head, side, 0, 8, Use.WAY)
        here = head = head.shifted(8 * side, 0)


def warren(rng: Random) -> Blueprint:
    """Winding tunnels that branch and never meet, each with a chamber at its end."""
    side = rng.choice((-1, 1))
    yield from (way := _way_down(rng, side, rng.randint(0, 2), rng.randint(2, 4)))
    dug = [spot for spot, _ in way]
    taken = set(dug)
    for attempt in count():
        # Mostly it branches from a recent tunnel, so that it wanders away from the Bridge.
        here = rng.choice(dug[-8:] if attempt % 3 else dug)
        tunnel = []
        for _ in range(rng.randint(2, 4)):
            steps = [
                step
                for step in (*adjacent(here), here.shifted(side, 0))
                if step.row in _WARREN_ROWS and step not in taken and len(taken & {*adjacent(step)}) == 1
            ]
            if steps:
                taken.add(here := rng.choice(steps))
                tunnel.append(here)
        dug += tunnel
        yield from ((spot, Use.ROOM if spot == here else Use.WAY) for spot in tunnel)


def town(rng: Random) -> Blueprint:
    """A street of towers, each on its own cellar, and here and there a well."""
    side, ends = rng.choice((-1, 1)), {-1: BRIDGE.shifted(-1, 0), 1: BRIDGE.shifted(1, 0)}
    for house in count():
        towards = side if rng.random() < 0.8 else -side
        door = ends[towards] = ends[towards].shifted(towards, 0)
        yield door, Use.ROOM
        yield from _run(door, 0, -1, rng.choice((0, 1, 1, 2, 3)), Use.ROOM)
        yield from _run(door, 0, 1, rng.randint(0, 2), Use.MINE if house % 2 else Use.ROOM)
        if house % 4 == 1:
            depth = rng.randint(3, 6)
            yield from _run(door, 0, 1, depth, Use.WAY)
            yield from _run(door.shifted(0, depth), rng.choice((-1, 1)), 0, rng.randint(2, 4), Use.MINE)


def research_post(rng: Random) -> Blueprint:
    """Small stations, kept far apart by long straight tunnels, each with a test bore."""
    side = rng.choice((-1, 1))
    yield from (way := _way_down(rng, side, 0, rng.randint(2, 5)))
    hub = way[-1][0]
    while True:
        for room in (hub.shifted(-side, 0), hub.shifted(0, 1), *hub.shifted(0, 1).sides):
            yield room, Use.ROOM
        length = rng.randint(4, 6)
        yield from _run(hub, side, 0, length, Use.WAY)
        yield from _run(hub.shifted(0, 1), 0, 1, rng.randint(0, 3), Use.MINE)
        hub = hub.shifted(side * length, 0)
        yield from _run(hub, 0, -1, 1, Use.ROOM)
        if hub.row < _DEEPEST - 6 and rng.random() < 0.5:
            drop = rng.randint(2, 4)
            yield from _run(hub, 0, 1, drop, Use.WAY)
            hub = hub.shifted(0, drop)


def fortress(rng: Random) -> Blueprint:
    """One narrow approach to a square keep, with a patrol tunnel round it. Then a further keep beside it."""
    side, half, floors = rng.choice((-1, 1)), rng.randint(2, 3), rng.randint(3, 4)
    yield from (way := _way_down(rng, side, rng.randint(1, 5), rng.randint(2, 5)))
    gate = way[-1][0]
    while True:
        for floor in range(2, floors + 2):
            yield from _run(gate, 0, 1, floor, Use.WAY)
            for wing in (side, -side):
                yield from _run(gate.shifted(0, floor), wing, 0, half, Use.ROOM)
        for wing in (side, -side):
            yield from _run(gate, wing, 0, half + 2, Use.WAY)
            corner = gate.shifted(wing * (half + 2), 0)
            yield from _run(corner, 0, 1, floors + 3, Use.WAY)
            yield from _run(corner.shifted(0, floors + 3), -wing, 0, half + 2, Use.WAY)
        yield from _run(gate, side, 0, 2 * half + 4, Use.WAY)
        gate = gate.shifted(side * (2 * half + 4), 0)
