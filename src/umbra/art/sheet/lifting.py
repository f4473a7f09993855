"""Making the ink in a space into a picture, which can then stand in any space."""

from collections.abc import Sequence
from math import floor

from msgspec.structs import replace

from umbra.art.sheet.cell import Cell
from umbra.art.sheet.contents import placement
from umbra.art.sheet.extent import Area
from umbra.art.sheet.from_state import cells
from umbra.art.sheet.walls import FLOOR
from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.model.ink import Stroke
from umbra.model.sketches import OVERHANG, edges, flattened
from umbra.model.spots import Spot
from umbra.rules.kinds import EnemyKind, RoomKind, UnitKind

_MIDDLE, _WIDTH, _HEIGHT = 52, 76, 70  # Of what is stood on the floor.
_MOST_GROWTH = 3


def space_of(strokes: Sequence[Stroke]) -> Spot:
    left, top, right, bottom = edges(strokes)
    return Spot(strokes[0].site, floor((left + right) / 200), floor((top + bottom) / 200))


def lifted(table: Table, entry: Entry, strokes: Sequence[Stroke]) -> list[Stroke]:
    """A room or a find keeps its place in its space. A figure, or what overflows, is sized to fit."""
    at = space_of(strokes)
    own = flattened(strokes, 1, -100 * at.x, -100 * at.row)
    if isinstance(entry, UnitKind | EnemyKind):
        return _stood(own, _MOST_GROWTH)
    if cell := cells(table, at.site, area=Area(at.x, at.row, at.x, at.row)).get(at):
        own = _upright(own, cell)
        x, y, scale = placement(cell, isinstance(entry, RoomKind))
        own = flattened(own, 1 / scale, -x / scale, -y / scale)
    return own if all(abs(edge - 50) < 50 + OVERHANG for edge in edges(own)) else _stood(own, 1)


def laid(table: Table, entry: Entry, strokes: Sequence[Stroke], at: Spot) -> list[Stroke]:
    """A picture as ink again, in a space, for the player to change."""
    own = list(strokes)
    if cell := cells(table, at.site, area=Area(at.x, at.row, at.x, at.row)).get(at):
        x, y, scale = placement(cell, isinstance(entry, RoomKind))
        own = _upright(flattened(own, scale, x, y), cell)
    return flattened(own, 1, 100 * at.x, 100 * at.row)


def _upright(strokes: list[Stroke], cell: Cell) -> list[Stroke]:
    if not cell.inverted:
        return strokes
    return [replace(line, points=[(x, 100 - y, press) for x, y, press in line.points]) for line in strokes]


def _stood(strokes: list[Stroke], most_growth: float) -> list[Stroke]:
    left, top, right, bottom = edges(strokes)
    scale = min(most_growth, _WIDTH / max(right - left, 1), _HEIGHT / max(bottom - top, 1))
    return flattened(strokes, scale, _MIDDLE - scale * (left + right) / 2, FLOOR - scale * bottom)
