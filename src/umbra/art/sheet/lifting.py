"""Making the ink in a space into a picture, which can then stand in any space."""

from collections.abc import Sequence
from math import floor

from msgspec.structs import replace

from umbra.art.backgrounds import trimmed
from umbra.art.sheet.cell import Cell
from umbra.art.sheet.contents import placement
from umbra.art.sheet.extent import Area
from umbra.art.sheet.from_state import cells
from umbra.art.sheet.walls import FLOOR
from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.model.ink import Stroke
from umbra.model.sketches import OVERHANG, back_to_front, edges, flattened
from umbra.model.spots import Spot
from umbra.rules.kinds import EnemyKind, RoomKind, UnitKind

_MIDDLE, _WIDTH, _HEIGHT = 52, 76, 70  # Of what is stood on the floor.
_MOST_GROWTH = 3


def space_of(strokes: Sequence[Stroke]) -> Spot:
    """Where they are, going by the lines if there are any, since a fill may run the length of a hall."""
    left, top, right, bottom = edges([stroke for stroke in strokes if stroke.kind != "fill"] or strokes)
    return Spot(strokes[0].site, floor((left + right) / 200), floor((top + bottom) / 200))


def lifted(table: Table, entry: Entry, strokes: Sequence[Stroke]) -> list[Stroke]:
    """A room or a find keeps its place in its space. A figure, or what overflows, is sized to fit."""
    at, ordered = space_of(strokes), back_to_front(strokes)
    own = flattened(ordered, 1, -100 * at.x, -100 * at.row)
    if isinstance(entry, UnitKind | EnemyKind):
        return _stood(own, _MOST_GROWTH)
    placed = own
    if cell := _cell(table, at):
        x, y, scale = placement(cell, isinstance(entry, RoomKind))
        placed = flattened(_upright(own, cell), 1 / scale, -x / scale, -y / scale)
    if isinstance(entry, RoomKind):
        # A stamp's fills, and a shape's, are in groups.
        is_background = (stroke.kind == "fill" and not stroke.group for stroke in ordered)
        placed = [
            trimmed(line) if is_one else line for line, is_one in zip(placed, is_background, strict=True)
        ]
    return placed if all(abs(edge - 50) < 50 + OVERHANG for edge in edges(placed)) else _stood(own, 1)


def laid(table: Table, entry: Entry, strokes: Sequence[Stroke], at: Spot) -> list[Stroke]:
    """A picture as ink again, in a space, for the player to change."""
    own = list(strokes)
    if cell := _cell(table, at):
        x, y, scale = placement(cell, isinstance(entry, RoomKind))
        own = _upright(flattened(own, scale, x, y), cell)
    return flattened(own, 1, 100 * at.x, 100 * at.row)


def _cell(table: Table, at: Spot) -> Cell | None:
    return cells(table, at.site, area=Area(at.x, at.row, at.x, at.row)).get(at)


def _upright(strokes: list[Stroke], cell: Cell) -> list[Stroke]:
    if not cell.inverted:
        return strokes
    return [replace(line, points=[(x, 100 - y, press) for x, y, press in line.points]) for line in strokes]


def _stood(strokes: list[Stroke], most_growth: float) -> list[Stroke]:
    left, top, right, bottom = edges(strokes)
    scale = min(most_growth, _WIDTH / max(right - left, 1), _HEIGHT / max(bottom - top, 1))
    return flattened(strokes, scale, _MIDDLE - scale * (left + right) / 2, FLOOR - scale * bottom)
