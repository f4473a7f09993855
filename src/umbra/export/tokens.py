"""Round tokens for a virtual tabletop: each enemy on the map, and each kind of unit in the colony."""

import re
from collections import Counter

from umbra.art import sheet
from umbra.art.notation import svg
from umbra.art.palette import ENEMY, FRIEND, WHITE, recolour
from umbra.art.sheet.fragments import placed
from umbra.export import raster
from umbra.export.files import File
from umbra.export.site_map import SiteMap

_PIXELS = 200  # Twice a square's, so that a token stays sharp when it is enlarged.
_SLUG_LETTERS = 24


def token_files(site_map: SiteMap, stem: str) -> list[File]:
    """For every site of the map's colony. Those that have the same name and picture share a file."""
    table, names = site_map.table, site_map.journal.names
    pictures = site_map.style.pictures(table)
    enemies = [
        (
            _slug(names.get(f"enemy:{enemy.id}", "")) or _slug(enemy.name),
            sheet.portrait(table, enemy, site_map.style),
            ENEMY,
        )
        for enemy in table.state.enemies
    ]
    units = [
        (_slug(table.catalogue.called(unit.kind)), pictures.draw(unit.look or unit.kind), FRIEND)
        for unit in table.state.units.values()
    ]
    files, taken = [], Counter[str]()
    for slug, picture, colour in dict.fromkeys(enemies + units):
        name = "-".join(filter(None, (stem, "token", "enemy" if colour == ENEMY else "unit", slug)))
        taken[name] += 1
        drawing = recolour(_ringed(picture, colour), site_map.options.theme)
        data = raster.rasteriser.png(drawing, _PIXELS, _PIXELS, transparent=True)
        files.append(
            File(f"{name}_{taken[name]}.png" if taken[name] > 1 else f"{name}.png", data, "image/png")
        )
    return files


def _ringed(picture: str, colour: str) -> str:
    circle = '<circle cx="50" cy="50" r="46"'
    return svg(
        f'<clipPath id="face">{circle}/></clipPath>{circle} fill="{WHITE}" stroke="none"/>'
        f'<g clip-path="url(#face)">{placed(picture, 6, 7, 0.85)}</g>'
        f'{circle} stroke="{colour}" stroke-width="5"/>',
        100,
        100,
    )


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:_SLUG_LETTERS].rstrip("-")
