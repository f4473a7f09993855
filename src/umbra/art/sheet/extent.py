"""How much of the sheet a site takes up."""

from sys import maxsize
from typing import NamedTuple

from umbra.engine.table import Table
from umbra.model.spots import Spot

CYBERSCAPE_SIZE = 6
SKY, _MARGIN = 150, 60


class Area(NamedTuple):
    """A rectangle of spaces, its edges included."""

    left: int
    top: int
    right: int
    bottom: int

    def holds(self, spot: Spot) -> bool:
        return self.top <= spot.row <= self.bottom and self.left <= spot.x <= self.right


EVERYWHERE = Area(-maxsize, -maxsize, maxsize, maxsize)


class Box(NamedTuple):
    """A rectangle of the sheet, in the order of an SVG `viewBox`."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def outline(self) -> str:
        return f"M{self.x:.0f} {self.y:.0f}H{self.right:.0f}V{self.bottom:.0f}H{self.x:.0f}Z"


def bounds(table: Table, site: str) -> Box:
    """All that is drawn on a site, with some sky and a margin. A new colony gets room to grow into."""
    state = table.state
    if not state.sites[site].planet:
        side = 100 * CYBERSCAPE_SIZE + 2 * _MARGIN
        return Box(-_MARGIN, -_MARGIN, side, side)
    spots = [spot for spot in (*state.spaces, *state.scanned) if spot.site == site]
    columns, rows = [-4, 4, *(spot.x for spot in spots)], [0, 3, *(spot.row for spot in spots)]
    left, top = 100 * min(columns) - _MARGIN, 100 * min(rows) - SKY
    return Box(left, top, 100 * (max(columns) + 1) + _MARGIN - left, 100 * (max(rows) + 1) + _MARGIN - top)
