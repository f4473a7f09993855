"""Lines that help the player to draw in a space, and are no part of the map. In sheet coordinates."""

from umbra.art.notation import path, trace
from umbra.art.sheet.cell import ABOVE, BELOW, LEFT, RIGHT, Cell
from umbra.art.sheet.walls import FLOOR, LINTEL, WALL_SHAPES, Outline, box, line

_DOOR_DEPTH = 14
_LADDER, _BORE = (10, 24), (42, 58)  # The left and right of each.


def guides(cell: Cell) -> dict[str, str]:
    """Path data for the `doors`, `ladder` and `floor` of a space, where it has them."""
    if cell.form == "circuit":
        return {}
    upright, (left, right) = cell.upright, _LADDER
    doors = [
        box(start, LINTEL, start + _DOOR_DEPTH, FLOOR)
        for way, start in ((LEFT, 0), (RIGHT, 100 - _DOOR_DEPTH))
        if cell.sides[way] in ("door", "gap", "secret")
    ]
    ladder = [
        box(left, top, right, bottom)
        for way, top, bottom in ((ABOVE, 0, FLOOR), (BELOW, 76, 100))
        if upright.sides[way] in ("door", "gap", "secret") or (way == BELOW and upright.ladder)
    ]
    if upright.sides[ABOVE] == "open" and cell.room:
        ladder.append(box(left, 0, right, FLOOR))
    lines = {"doors": _closed(doors), "ladder": _closed(ladder), "floor": _floor(cell)}
    return {name: "".join(map(trace, _placed(cell, shapes))) for name, shapes in lines.items() if shapes}


def thresholds(cell: Cell) -> str:
    """What stops a fill, besides the walls: the floor, and a line across each way out. It is never shown."""
    if cell.form == "circuit":
        return _hairlines(cell, _closed([box(4, 4, 96, 96)]))
    lines = _floor(cell)
    for way, side in enumerate(cell.upright.sides):
        if side in ("wall", "open"):
            continue
        edge = 0 if way in (LEFT, ABOVE) else 100
        if way in (ABOVE, BELOW):
            left, right = _BORE if side == "bore" else _LADDER
            lines.append([(left - 2, edge), (right + 2, edge)])
        elif cell.at.row > 0:
            lines.append([(edge, LINTEL - 2), (edge, FLOOR + 2)])
    return _hairlines(cell, lines)


def _floor(cell: Cell) -> list[Outline]:
    if not (cell.room or cell.extras.hull or cell.form == "dome"):
        return []
    inset = WALL_SHAPES[cell.form].left - 2 if cell.form in WALL_SHAPES else 2
    left, right = (inset * (cell.sides[way] == "wall") for way in (LEFT, RIGHT))
    return [[(left, FLOOR), (100 - right, FLOOR)]]


def _closed(outlines: list[Outline]) -> list[Outline]:
    return [outline + outline[:1] for outline in outlines]


def _hairlines(cell: Cell, lines: list[Outline]) -> str:
    """They waver as the floor does, or a fill would stop short of it."""
    return path("".join(map(line, _placed(cell, lines))), "#000", 0.6) if lines else ""


def _placed(cell: Cell, lines: list[Outline]) -> list[Outline]:
    left, top = cell.origin
    return [[(left + x, top + (100 - y if cell.inverted else y)) for x, y in points] for points in lines]
