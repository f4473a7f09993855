"""A scene's walls and doors, on the lines of the grid.

A door fills its whole edge, because a token moves from the middle of one square to the middle of the next,
and would catch on a doorway as low as the one drawn.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from umbra.art.sheet.cell import ABOVE, BELOW, LEFT, RIGHT, Side
from umbra.art.sheet.extent import CYBERSCAPE_SIZE
from umbra.export.site_map import SiteMap

Corner = tuple[int, int]  # The top left of the space at that column and row.
Edge = tuple[Corner, Corner]  # One side of a square, left to right or downwards.

_ENCLOSED = ("room", "cavern", "shaft", "building", "hull", "dome")


def edges(site_map: SiteMap) -> dict[Edge, Side]:
    """What stands on the ground, and on each side of every enclosed space."""
    if not site_map.is_world:
        borders = [(line, at) for line in (0, CYBERSCAPE_SIZE) for at in range(CYBERSCAPE_SIZE)]
        return {edge: "wall" for line, at in borders for edge in (_upright(line, at), _level(at, line))}
    box = site_map.squares
    found: dict[Edge, Side] = {_level(x, 1): "wall" for x in range(int(box.x / 100), int(box.right / 100))}
    for (_, x, row), cell in site_map.cells.items():
        if cell.form in _ENCLOSED:
            found[_upright(x, row)] = cell.sides[LEFT]
            found[_upright(x + 1, row)] = cell.sides[RIGHT]
            found[_level(x, row)] = cell.sides[ABOVE]
            found[_level(x, row + 1)] = cell.sides[BELOW]
    return found


def joined(walls: Iterable[Edge]) -> list[list[Corner]]:
    """The fewest lines that cover each wall once. No two of them begin or end at the same corner.

    A line need end only where an odd number of walls meet. Join all such corners to one point off the
    map, and every part has an Euler circuit, which that point cuts into lines.
    """
    ways: defaultdict[Corner | None, list[Corner | None]] = defaultdict(list)
    for a, b in sorted(walls):
        ways[a].append(b)
        ways[b].append(a)
    corners = list(ways)
    for corner in corners:
        if len(ways[corner]) % 2:
            ways[corner].append(None)
            ways[None].append(corner)
    lines = []
    for start in None, *corners:
        for _, run in groupby(_circuit(ways, start), key=lambda corner: corner is None):
            if len(line := list(filter(None, run))) > 1:
                lines.append(_turning_points(line))
    return lines


def _circuit(ways: dict[Corner | None, list[Corner | None]], start: Corner | None) -> Iterator[Corner | None]:
    """Hierholzer's walk, which uses up the ways that it takes."""
    walked, taken = [start], set()
    while walked:
        here = walked[-1]
        if not ways[here]:
            yield walked.pop()
        elif (there := ways[here].pop(), here) not in taken:
            taken.add((here, there))
            walked.append(there)


def _turning_points(line: list[Corner]) -> list[Corner]:
    bends = zip(line, line[1:], line[2:], strict=False)
    return [line[0], *(at for (x, y), at, (to_x, to_y) in bends if x != to_x and y != to_y), line[-1]]


def _upright(x: int, row: int) -> Edge:
    return (x, row), (x, row + 1)


def _level(x: int, row: int) -> Edge:
    return (x, row), (x + 1, row)
