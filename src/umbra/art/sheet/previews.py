"""Previews: an enemy's route, a room not yet built, and small pictures for lists."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from umbra.art.icons import ICONS, icon
from umbra.art.notation import Point, path, svg, trace, wobble
from umbra.art.palette import ENEMY, FRIEND, WHITE, Theme
from umbra.art.picture_set import OURS, PictureSet
from umbra.art.sheet.cell import PLAIN, MapStyle
from umbra.art.sheet.fragments import placed, standalone, themed
from umbra.art.sheet.lettering import floor_label, star
from umbra.art.sheet.walls import FLOOR, ROOM, chamber, inked, line
from umbra.art.strokes import drawn, grouped
from umbra.model.sketches import Sketch, edges
from umbra.model.spots import Spot, adjacent


def route_marks(route: list[tuple[Spot, int]], style: MapStyle = PLAIN) -> str:
    """A dashed line through the spaces, each with its round of arrival. Round 0 gets no star.

    The line breaks where the route goes through a portal.
    """
    rounds: defaultdict[Spot, list[int]] = defaultdict(list)
    for spot, arrival in route:
        if arrival and arrival not in rounds[spot]:
            rounds[spot].append(arrival)
    steps = [(a, b) for (a, _), (b, _) in pairwise(route) if b in adjacent(a)]
    way = "".join(wobble(trace([_waypoint(a), _waypoint(b)]), 0.9) for a, b in steps)
    body = path(way, WHITE, 6.5) + path(way, ENEMY, 3.6, more='stroke-dasharray="7 7.3"') if way else ""
    for spot, arrivals in rounds.items():
        x, y = _waypoint(spot)
        # For a long wait, show only the first and last rounds.
        for i, arrival in enumerate(sorted({arrivals[0], arrivals[-1]})):
            body += star(arrival, x, y - 30 * i, 16, solid=False)
    return standalone(body, style.theme)


def _waypoint(spot: Spot) -> Point:
    """Where the ladders and the doors line up."""
    return 100 * spot.x + 17, 100 * spot.row + 65


@lru_cache(maxsize=64)
def ghost(spot: Spot, name: str, picture: str, style: MapStyle = PLAIN) -> str:
    """A room as it would stand there, tinted and outlined in blue pencil."""
    shell = inked(chamber(ROOM, (False,) * 4))
    body = (
        path(shell, WHITE, 7, WHITE)
        + placed(picture, -6, 0)
        + path(shell, "none", 0, FRIEND, 'opacity=".14"')
        + path(line([(ROOM.left, FLOOR), (ROOM.right, FLOOR)]), FRIEND, 1.2)
        + path(shell, FRIEND, 2.8, more='stroke-dasharray="7 5"')
        + floor_label(name, 50, 93, 82, FRIEND)
    )
    return standalone(placed(body, 100 * spot.x, 100 * spot.row), style.theme)


def thumbnail(entry_id: str, style: MapStyle = PLAIN, pictures: PictureSet = OURS) -> str:
    """An entry's picture as an image of its own."""
    if entry_id in ICONS and not pictures.has(entry_id):
        body = icon(entry_id, 26, 21, 52, FRIEND)
    else:
        body = pictures.draw(entry_id)
    return themed(svg(body, 52, 52, "4 -2 96 96"), style.theme)


def sketch_thumbnail(sketch: Sketch, theme: Theme) -> str:
    """A drawing in its space, or a stamp close up, as an image of its own."""
    reach = 1.1 * max(map(abs, edges(sketch.strokes))) + 1
    view = "-2 -6 104 104" if sketch.entry else f"{-reach:.1f} {-reach:.1f} {2 * reach:.1f} {2 * reach:.1f}"
    return themed(svg(grouped(map(drawn, sketch.strokes)), 104, 104, view), theme)
