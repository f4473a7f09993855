"""The map as a picture, with its title, legend and notes."""

from html import escape
from math import sqrt

from umbra.art.sheet import Box
from umbra.export import audience, raster
from umbra.export.fonts import font_faces
from umbra.export.options import Progress
from umbra.export.site_map import SiteMap
from umbra.game import Game
from umbra.model.spots import HOME
from umbra.text import printable

# A small map is drawn at up to twice its size, and only a vast one at less than 100 pixels to a space.
_FINE_PIXELS, _MOST_PIXELS = 4_000_000, 64_000_000


def framed(game: Game, site_map: SiteMap, *, with_notes: bool = True) -> tuple[Box, str]:
    title, subtitle = audience.heading(game, site_map.options)
    return site_map.framed(title, subtitle if site_map.site == HOME else site_map.name, with_notes=with_notes)


def titled(game: Game, site_map: SiteMap) -> str:
    return site_map.draw(*framed(game, site_map))


def as_svg(game: Game, site_map: SiteMap, progress: Progress) -> bytes:
    progress(0, "Drawing the map")
    opening, _, rest = titled(game, site_map).partition(">")
    title = escape(printable(audience.heading(game, site_map.options)[0]))
    return f"{opening}><title>{title}</title><style>{font_faces()}</style>{rest}".encode()


def as_png(game: Game, site_map: SiteMap, progress: Progress) -> bytes:
    box, overlay = framed(game, site_map)
    area = box.width * box.height
    zoom = min(
        max(1, min(2, sqrt(_FINE_PIXELS / area))),
        sqrt(_MOST_PIXELS / area),
        raster.LONGEST_SIDE / max(box.width, box.height),
    )
    return raster.png(site_map, box, overlay, zoom, progress)
