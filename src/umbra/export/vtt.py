"""Universal VTT: the map as a bare picture, with its walls, doors and lights in grid squares."""

from base64 import b64encode
from math import ceil, pi

import msgspec

from umbra.art.sheet import Box, Cell
from umbra.export import raster, walls
from umbra.export.files import File
from umbra.export.options import Progress, subprogress
from umbra.export.site_map import SiteMap, sheet_name, suffix
from umbra.export.tokens import token_files
from umbra.model.spaces import LAVA

MEDIA_TYPE = "application/json"
_PIXELS = 100  # To a square. Foundry's importer leaves the grid at this, whatever the file says.
_LAMP, _FIRE = "ffffe9b8", "ffff7a2e"


def as_scenes(site_maps: list[SiteMap], stem: str, progress: Progress) -> list[File]:
    """The scenes, then each one's picture alone, then the tokens."""
    parts = [
        (f"{stem}{suffix(site_map)}{part}", site_map, box)
        for site_map in map(SiteMap.without_tokens, site_maps)
        for part, box in _parts(site_map).items()
    ]
    scenes, pictures, share = [], [], 0.9 / len(parts)
    for done, (name, site_map, box) in enumerate(parts):
        painting = subprogress(progress, done * share, (done + 1) * share)
        picture = raster.png(site_map, box, "", _PIXELS / 100, painting)
        scenes.append(File(f"{name}.dd2vtt", _scene(site_map, box, picture), MEDIA_TYPE))
        size = f"{box.width / 100:.0f}x{box.height / 100:.0f}"
        pictures.append(File(f"{name}-picture-{size}.png", picture, "image/png"))
    progress(0.9, "Cutting out the tokens")
    return [*scenes, *pictures, *token_files(site_maps[0], stem)]


def _parts(site_map: SiteMap) -> dict[str, Box]:
    """The fewest boxes that fit a scene, less any of bare rock or sky, by what each adds to a file's name.

    The part with the middle of the ground, where the Bridge stands, comes first and adds nothing.
    """
    whole, first, others = site_map.squares, {}, {}
    for row, (y, height) in enumerate(_cut(whole.y, whole.height)):
        for column, (x, width) in enumerate(_cut(whole.x, whole.width)):
            box = Box(x, y, width, height)
            if box.x <= 0 < box.right and box.y <= 0 < box.bottom:
                first[""] = box
            elif not site_map.is_blank(box):
                others[f"-{sheet_name(column, row)}"] = box
    return first | others


def _cut(start: float, length: float) -> list[tuple[float, float]]:
    """The start and length of each of some nearly equal runs of whole squares."""
    count = ceil(length / 100 / (raster.LONGEST_SIDE // _PIXELS))
    step = 100 * ceil(length / 100 / count)
    return [(start + i * step, min(step, length - i * step)) for i in range(count)]


def _scene(site_map: SiteMap, box: Box, picture: bytes) -> bytes:
    left, top, across, down = (round(side / 100) for side in box)

    def point(x: float, y: float) -> dict[str, float]:
        return {"x": x - left, "y": y - top}

    def holds(x: float, y: float) -> bool:
        return left <= x <= left + across and top <= y <= top + down

    sides = {
        (a, b): side for (a, b), side in sorted(walls.edges(site_map).items()) if holds(*a) and holds(*b)
    }
    lines = walls.joined(edge for edge, side in sides.items() if side == "wall")
    scene = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": across, "y": down},
            "pixels_per_grid": _PIXELS,
        },
        "line_of_sight": [[point(*corner) for corner in line] for line in lines],
        "objects_line_of_sight": [],
        "portals": [
            {
                "position": point((x + to_x) / 2, (y + to_y) / 2),
                "bounds": [point(x, y), point(to_x, to_y)],
                "rotation": pi / 2 if x == to_x else 0.0,
                "closed": True,
                "freestanding": False,
            }
            for ((x, y), (to_x, to_y)), side in sides.items()
            if side in ("door", "secret")
        ],
        "lights": [
            {
                "position": point(x + 0.5, row + 0.5),
                "range": 1.5,
                "intensity": 1.0,
                "color": colour,
                "shadows": True,
            }
            for (_, x, row), cell in sorted(site_map.cells.items())
            if holds(x + 0.5, row + 0.5) and (colour := _light(cell))
        ],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": b64encode(picture).decode(),
    }
    return msgspec.json.encode(scene)


def _light(cell: Cell) -> str:
    if cell.extras.liquid == LAVA:
        return _FIRE
    is_working = cell.room and not (cell.condition or cell.extras.takeover or cell.extras.liquid)
    return _LAMP if is_working else ""
