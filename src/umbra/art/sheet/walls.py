"""The outline of a space.

Every outline is stroked thick and then all are filled, so where two overlap the wall between them goes.
An outline therefore runs a little past any edge that it opens across.
"""

from itertools import pairwise
from math import dist, sin
from typing import NamedTuple

from umbra.art.notation import Point
from umbra.art.sheet.cell import ABOVE, BELOW, LEFT, RIGHT, Cell

GROUND, FLOOR, LINTEL = 97, 82, 52
_NEAR, _FAR = -1.5, 101.5
_STRIDE = 14
Outline = list[Point]


class WallShape(NamedTuple):
    """Where a kind of space has its walls, and how far its upper and lower corners are cut."""

    left: float
    right: float
    top: float
    bottom: float
    cuts: tuple[float, float]
    curved: bool = False


ROOM = WallShape(6, 94, 10, 96, (7, 0))
BUILDING = WallShape(7, 93, 12, 96, (7, 0))
CAVERN = WallShape(5, 95, 9, 84, (36, 15), curved=True)
HALL = CAVERN._replace(cuts=(62, 24))
HULL = WallShape(-1, 101, 3, 97, (16, 4), curved=True)
WALL_SHAPES = {"room": ROOM, "building": BUILDING, "hull": BUILDING, "cavern": CAVERN}


def chamber(build: WallShape, opens: tuple[bool, ...], corners: tuple[bool, ...] = (False,) * 4) -> Outline:
    """A space's outline, clockwise from top left, reaching to its edge on each side that opens."""
    points: Outline = []
    for i, (across, down) in enumerate(((LEFT, ABOVE), (RIGHT, ABOVE), (RIGHT, BELOW), (LEFT, BELOW))):
        x, edge_x, inward_x = (build.left, _NEAR, 1) if across == LEFT else (build.right, _FAR, -1)
        y, edge_y, inward_y = (build.top, _NEAR, 1) if down == ABOVE else (build.bottom, _FAR, -1)
        # Each corner is listed from its upright side to its level one.
        if corners[i]:
            corner = [(edge_x, edge_y)]
        elif opens[across] and opens[down]:
            corner = [(edge_x, y), (x, edge_y)] if build.curved else [(edge_x, y), (x, y), (x, edge_y)]
        elif opens[across] or opens[down]:
            corner = [(edge_x, y) if opens[across] else (x, edge_y)]
        else:
            cut = build.cuts[down == BELOW]
            shares = ((0, 1), (0.1, 0.5), (0.45, 0.12), (1, 0)) if build.curved else ((0, 1), (1, 0))
            corner = [(x + inward_x * cut * a, y + inward_y * cut * b) for a, b in shares]
        points += corner[::-1] if i % 2 else corner
    return points


def outlines(cell: Cell) -> list[Outline]:
    """A space's own outline and then its half of each way out, in sheet coordinates."""
    if cell.form == "shaft":
        shapes = [_shaft(cell)]
    elif cell.form in WALL_SHAPES:
        opens = tuple(side == "open" for side in cell.sides)
        is_hall = cell.form == "cavern" and (opens[ABOVE] or opens[BELOW]) and (opens[LEFT] or opens[RIGHT])
        shapes = [chamber(HALL if is_hall else WALL_SHAPES[cell.form], opens, cell.corners)]
    else:
        return []
    x, y = cell.origin
    shapes = [[(x + px, y + py) for px, py in shape] for shape in shapes + _ways_out(cell)]
    if cell.form == "cavern":
        shapes[0] = _roughened(shapes[0], cell)
    return shapes


def inked(outline: Outline) -> str:
    return line(outline + outline[:1]) + "Z" if outline else ""


def line(points: Outline) -> str:
    """Path data that wavers by position, as `wobble` does. A large map has too many walls for that."""
    steps = [points[0]]
    for (x, y), (end_x, end_y) in pairwise(points):
        count = int((abs(end_x - x) + abs(end_y - y)) / _STRIDE) + 1
        steps += [(x + (end_x - x) * i / count, y + (end_y - y) * i / count) for i in range(1, count + 1)]
    return "M" + " ".join(
        f"{x + 0.7 * sin(y * 0.15 + x * 0.05):.1f} {y + 0.7 * sin(x * 0.12 + y * 0.07):.1f}" for x, y in steps
    )


def below(outline: Outline, level: float) -> Outline:
    """The part of an outline that a liquid standing at that level fills."""
    wet: Outline = []
    for (x, y), (next_x, next_y) in pairwise(outline + outline[:1]):
        if y >= level:
            wet.append((x, y))
        if (y >= level) != (next_y >= level):
            wet.append((x + (next_x - x) * (level - y) / (next_y - y), level))
    return wet


def box(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def _shaft(cell: Cell) -> Outline:
    top = _NEAR if cell.sides[ABOVE] == "bore" else 8
    if cell.sides[BELOW] == "bore":
        return box(42, top, 58, _FAR)
    return [(42, top), (58, top), (58, 76), (55, 85), (45, 85), (42, 76)]


def _ways_out(cell: Cell) -> list[Outline]:
    reach = 50 if cell.form == "shaft" else 24
    ways = []
    for way, side in enumerate(cell.sides):
        if side in ("wall", "open") or (side == "secret" and way in (LEFT, RIGHT)):
            continue
        left, right = (42, 58) if side == "bore" else (10, 24)
        if way == ABOVE:
            ways.append(box(left, _NEAR, right, 44))
        elif way == BELOW:
            ways.append(box(left, 70, right, _FAR))
        elif cell.at.row > 0:
            start, end = (_NEAR, reach) if way == LEFT else (100 - reach, _FAR)
            ways.append(box(start, LINTEL, end, FLOOR))
    return ways


def _roughened(outline: Outline, cell: Cell) -> Outline:
    """Natural rock. The swell depends only on position, so it carries on into the next cavern."""
    left, top = cell.origin
    rough: Outline = []
    for start, end in pairwise(outline + outline[:1]):
        count = int(dist(start, end) / 7.5) + 1
        for i in range(count):
            x, y = (a + (b - a) * i / count for a, b in zip(start, end, strict=True))
            inside_x, inside_y = 0 < x - left < 100, 0 < y - top < 100
            is_floor = y - top > 82 and inside_y
            across = 3.8 * sin(y * 0.071 + x * 0.031 + cell.seed % 7) + 1.5 * sin(y * 0.31 + x * 0.02)
            down = 3.6 * sin(x * 0.057 + y * 0.043 + cell.seed % 5) + 1.5 * sin(x * 0.21 + y * 0.02)
            if 6 < x - left < 94 and 0 < y - top < 14 and len(rough) % 2:
                down += max(0, cell.vary(f"drip{len(rough)}", 24) - 8)
            elif inside_x and 6 < y - top < 80:
                across += cell.vary(f"crag{len(rough)}", 5) - 2
            rough.append((x + across * inside_x, y + down * inside_y * (0.2 if is_floor else 1)))
    return rough
