"""The numbered maps."""

from collections.abc import Container, Iterable, Iterator
from math import ceil

from umbra.art import sheet
from umbra.art.notation import path, svg, text
from umbra.art.palette import INK, WHITE
from umbra.art.sheet import Box
from umbra.art.sheet.fragments import standalone
from umbra.export.adventure.areas import Area
from umbra.export.adventure.document import Picture, Section
from umbra.export.adventure.setting import Setting
from umbra.export.site_map import SiteMap, suffix

# In millimetres: the room that the first page has for a wide map or a tall one, and a page to itself.
_FIRST_PAGE, _WHOLE_PAGE = ((186, 135), (112, 235)), ((186, 245),)
_LEGIBLE_SPACE, _FIGURE_HEIGHT = 7.0, 2.3
_SHEET_SPACES = 22, 29
_SMALLEST_FIGURE, _LARGEST_FIGURE = 20, 56  # In the sheet's units.


def whole_map(site_map: SiteMap, areas: list[Area], landmarks: Container[int] = ()) -> Picture:
    """A vast map would be buried under its numbers, so it has only those of the `landmarks`."""
    box = site_map.bounds
    size = _figure_size(box, _FIRST_PAGE)
    if size > _LARGEST_FIGURE:
        areas = [area for area in areas if area.number in landmarks]
    return _numbered(site_map, areas, box, size, "", site_map.name)


def atlas(setting: Setting, areas: list[Area], first: Iterable[Picture] = ()) -> Iterator[Section]:
    """A section of maps that take a page each, if there are any."""
    sheets = [page for site_map in setting.maps.values() for page in _sheets(setting, site_map, areas)]
    if pictures := [*first, *sheets]:
        yield Section(kind="maps", title=setting.say("maps.title"), pictures=pictures)


def _sheets(setting: Setting, site_map: SiteMap, areas: list[Area]) -> Iterator[Picture]:
    """The map again, a page at a time, if the whole is too small to read."""
    if _space_size(site_map.bounds, _FIRST_PAGE) >= _LEGIBLE_SPACE:
        return
    whole = site_map.squares
    columns, rows = ceil(whole.width / 100 / _SHEET_SPACES[0]), ceil(whole.height / 100 / _SHEET_SPACES[1])
    width, height = 100 * ceil(whole.width / 100 / columns), 100 * ceil(whole.height / 100 / rows)
    for row in range(rows):
        for column in range(columns):
            box = Box(whole.x + column * width, whole.y + row * height, width, height)
            if not site_map.is_blank(box):
                key = "maps.sheet" if rows * columns > 1 else "maps.larger"
                words = setting.say(key, site=site_map.name, row=row + 1, column=column + 1)
                yield _numbered(
                    site_map, areas, box, _figure_size(box, _WHOLE_PAGE), f"-{row + 1}-{column + 1}", words
                )


def legend(site_map: SiteMap, caption: str) -> Picture:
    width, height = (side + 4 for side in sheet.LEGEND_SIZE)
    body = sheet.defs(site_map.style) + sheet.legend(2, 2, site_map.style)
    return Picture("legend", caption, svg(body, width, height, f"0 0 {width} {height}"), width, height)


def _numbered(site_map: SiteMap, areas: list[Area], box: Box, size: int, part: str, caption: str) -> Picture:
    badges = [badge for area in areas if area.at.site == site_map.site for badge in _badges(area, box, size)]
    overlay = standalone("".join(badges), site_map.options.theme if site_map.is_world else "dark")
    return Picture(
        f"map{suffix(site_map)}{part}", caption, site_map.draw(box, overlay), box.width, box.height
    )


def _figure_size(box: Box, room: tuple[tuple[int, int], ...]) -> int:
    return max(round(100 * _FIGURE_HEIGHT / _space_size(box, room)), _SMALLEST_FIGURE)


def _space_size(box: Box, room: tuple[tuple[int, int], ...]) -> float:
    return 100 * max(min(width / box.width, height / box.height) for width, height in room)


def _badges(area: Area, box: Box, size: int) -> Iterator[str]:
    """Workings have their number on each run of cavern, since the map shows no border between them."""
    shown = [
        space.at
        for space in area.spaces
        if box.x <= 100 * space.at.x < box.right and box.y <= 100 * space.at.row < box.bottom
    ]
    starts = [spot for spot in shown if spot.sides[0] not in shown]
    for spot in starts if area.kind == "cave.warren" else shown[:1]:
        radius = 0.68 * size
        straight = 0.5 * size * max(len(str(area.number)) - 1.3, 0)
        x, y = 100 * spot.x + 98 - radius - straight, 100 * spot.row + 4 + radius
        line = f"M{x:.0f} {y:.0f}h{straight + 0.1:.1f}"
        yield (
            path(line, WHITE, 2 * radius + 4)
            + path(line, INK, 2 * radius)
            + text(area.number, x + straight / 2, y + 0.34 * size, size, WHITE)
        )
