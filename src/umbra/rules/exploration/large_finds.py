"""Finds that fill more than one space."""

from umbra.engine.table import Table
from umbra.model.spaces import Space
from umbra.model.spots import Spot, adjacent
from umbra.rules.exploration.charts import place_find
from umbra.rules.kinds import Row
from umbra.rules.map.connection import is_reachable
from umbra.rules.map.terrain import dig, is_unexplored, link
from umbra.rules.orders.quotes import choose_spot

NEARBY = 2


def spread_find(table: Table, space: Space, row: Row, size: int) -> list[Spot]:
    """Grow the find in `space` to `size` spaces, in a shape of the player's choice.

    Returns them, the first nearest the way in; or nothing, and an empty cavern, if it fits nowhere near.
    """
    table.change(space, finds=[find for find in space.finds if find.kind != row.id])
    start = space.at if _fits(table, space.at, size) else _move_nearby(table, space.at, size)
    if start is None:
        text = f"There is no room for the {row.name}, so the space is an empty cavern."
        table.tell("nothing", text, at=space.at)
        return []
    shape = [start]
    place_find(table, table.state.spaces[start], row, origin=start)
    while len(shape) < size:
        text = f"{row.name} fills {size} spaces. Choose space {len(shape) + 1}."
        shape.append(choose_spot(table, text, _growth(table, shape), entry=row.id))
        place_find(table, dig(table, shape[-1]), row, origin=start)
        table.state.scanned.pop(shape[-1], None)
        for neighbour in adjacent(shape[-1]):
            if neighbour in shape:
                link(table, shape[-1], neighbour)
    return shape


def _is_free(table: Table, spot: Spot, like: Spot) -> bool:
    """A find lies either along the surface or under it, never across."""
    return is_unexplored(table, spot) and spot.on_surface == like.on_surface


def _growth(table: Table, shape: list[Spot]) -> list[Spot]:
    around = dict.fromkeys(spot for part in shape for spot in adjacent(part))
    return [spot for spot in around if spot not in shape and _is_free(table, spot, shape[0])]


def _fits(table: Table, start: Spot, size: int) -> bool:
    shape = [start]
    while len(shape) < size and (more := _growth(table, shape)):
        shape.append(more[0])
    return len(shape) == size


def _move_nearby(table: Table, origin: Spot, size: int) -> Spot | None:
    """Open the nearest space that has both room for the find and a reachable space to be entered from."""
    offsets = [(dx, dy) for dx in range(-NEARBY, NEARBY + 1) for dy in range(-NEARBY, NEARBY + 1)]
    for dx, dy in sorted(offsets, key=lambda offset: abs(offset[0]) + abs(offset[1])):
        spot = origin.shifted(dx, dy)
        if abs(dx) + abs(dy) > NEARBY or not _is_free(table, spot, origin) or not _fits(table, spot, size):
            continue
        for way in adjacent(spot):
            if is_reachable(table, way) and way.on_surface == spot.on_surface:
                table.state.scanned.pop(spot, None)
                link(table, dig(table, spot).at, way)
                return spot
    return None
