"""The districts, as borders and names to lay over a map."""

from functools import lru_cache

from umbra.annals.names import district_extent, district_name, district_of
from umbra.art.notation import path
from umbra.art.palette import FRIEND, WHITE, Theme
from umbra.art.sheet import Box
from umbra.art.sheet.fragments import placed, standalone
from umbra.art.sheet.lettering import tag, width_of
from umbra.engine.table import Table
from umbra.model.spots import Spot

_INSET = 3  # So that two neighbours' borders are two lines.
_NAME_SCALE = 1.6


def districts(table: Table, site: str, theme: Theme = "paper") -> str:
    """Each district that has an explored space. The Cyberscape is all one, so it shows none."""
    if not table.state.sites[site].planet:
        return ""
    highest: dict[tuple[int, int], Spot] = {}
    for spot, space in table.state.spaces.items():
        if spot.site == site and space.explored:
            district = district_of(spot)
            highest[district] = min(highest.get(district, spot), spot, key=lambda at: at.row)
    seed = table.settings.seed
    drawn = [_district(district_box(spot), district_name(seed, spot)) for spot in highest.values()]
    return standalone("".join(border for border, _ in drawn) + "".join(name for _, name in drawn), theme)


def district_box(spot: Spot) -> Box:
    """On the surface, it reaches up to that spot."""
    left, top, right, bottom = district_extent(spot)
    return Box(100 * left, 100 * top, 100 * (right - left + 1), 100 * (bottom - top + 1))


@lru_cache(maxsize=1024)
def _district(box: Box, name: str) -> tuple[str, str]:
    inside = Box(box.x + _INSET, box.y + _INSET, box.width - 2 * _INSET, box.height - 2 * _INSET).outline
    border = path(inside, WHITE, 5, more='opacity=".7"') + path(
        inside, FRIEND, 2.5, more='stroke-dasharray="10 7"'
    )
    middle = box.x + 18 + _NAME_SCALE * width_of(name, 11) / 2
    # Underground, the name sits below the floor of the row above, which carries that row's labels.
    y = box.y + (18 if box.y > 0 else -8)
    return border, placed(tag(name, 0, 0, 300, FRIEND), middle, y, _NAME_SCALE)
