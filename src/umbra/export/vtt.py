"""Universal VTT: the map as an image, with its walls, doors and lights in grid squares.

Walls follow the grid and a door fills its whole edge, because a token moves from the middle of one square
to the middle of the next, and would catch on a doorway as low as the one drawn.
"""

from base64 import b64encode
from collections.abc import Iterator
from math import pi
from typing import NamedTuple

import msgspec

from umbra.art.sheet import Cell
from umbra.art.sheet.cell import ABOVE, BELOW, LEFT, RIGHT, Side
from umbra.art.sheet.extent import CYBERSCAPE_SIZE
from umbra.export import raster
from umbra.export.options import Progress
from umbra.export.site_map import SiteMap
from umbra.game import Game
from umbra.model.spaces import LAVA

_ENCLOSED = ("room", "cavern", "shaft", "building", "hull", "dome")
_LAMP, _FIRE = "ffffe9b8", "ffff7a2e"
_Point = dict[str, float]


class Edge(NamedTuple):
    """One side of a square. Edges that continue each other sort together."""

    upright: bool
    line: int
    start: int


def as_vtt(game: Game, site_map: SiteMap, progress: Progress) -> bytes:
    box = site_map.squares
    left, top, across, down = (round(side / 100) for side in box)
    pixels = max(1, min(100, raster.LONGEST_SIDE // max(across, down)))

    def point(x: float, y: float) -> _Point:
        return {"x": x - left, "y": y - top}

    def along(edge: Edge, distance: float) -> _Point:
        at = edge.start + distance
        return point(edge.line, at) if edge.upright else point(at, edge.line)

    edges = sorted(_edges(site_map, range(left, left + across)).items())
    scene = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": across, "y": down},
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [
            [along(edge, 0), along(edge, length)]
            for edge, length in _joined([edge for edge, side in edges if side == "wall"])
        ],
        "objects_line_of_sight": [],
        "portals": [
            {
                "position": along(edge, 0.5),
                "bounds": [along(edge, 0), along(edge, 1)],
                "rotation": pi / 2 if edge.upright else 0.0,
                "closed": True,
                "freestanding": False,
            }
            for edge, side in edges
            if side in ("door", "secret")
        ],
        "lights": [
            {
                "position": point(spot.x + 0.5, spot.row + 0.5),
                "range": 1.5,
                "intensity": 1.0,
                "color": colour,
                "shadows": True,
            }
            for spot, cell in sorted(site_map.cells.items())
            if (colour := _light(cell))
        ],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": b64encode(raster.png(site_map, box, "", pixels / 100, progress)).decode(),
    }
    return msgspec.json.encode(scene)


def _edges(site_map: SiteMap, columns: range) -> dict[Edge, Side]:
    if not site_map.is_world:
        size = CYBERSCAPE_SIZE
        return {
            Edge(up, line, at): "wall" for up in (True, False) for line in (0, size) for at in range(size)
        }
    edges: dict[Edge, Side] = {Edge(False, 1, x): "wall" for x in columns}  # The ground.
    for (_, x, row), cell in site_map.cells.items():
        if cell.form in _ENCLOSED:
            edges[Edge(True, x, row)] = cell.sides[LEFT]
            edges[Edge(True, x + 1, row)] = cell.sides[RIGHT]
            edges[Edge(False, row, x)] = cell.sides[ABOVE]
            edges[Edge(False, row + 1, x)] = cell.sides[BELOW]
    return edges


def _joined(edges: list[Edge]) -> Iterator[tuple[Edge, int]]:
    """Each straight run of sorted edges: its first, and its length."""
    first = 0
    for after, edge in enumerate(edges, 1):
        if after == len(edges) or edges[after] != edge._replace(start=edge.start + 1):
            yield edges[first], after - first
            first = after


def _light(cell: Cell) -> str:
    if cell.extras.liquid == LAVA:
        return _FIRE
    is_working = cell.room and not (cell.condition or cell.extras.takeover or cell.extras.liquid)
    return _LAMP if is_working else ""
