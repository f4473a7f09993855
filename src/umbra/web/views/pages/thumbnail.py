"""A colony's picture in the library. It is made in slices, so that a move can go between them."""

from collections.abc import Generator, Iterator
from heapq import nlargest
from itertools import count

from msgspec.structs import replace

from umbra import Game, Settings
from umbra.art.sheet import Box
from umbra.library import Library
from umbra.library.rows import decoded_strokes
from umbra.model.ink import Stroke, extent
from umbra.model.spots import HOME
from umbra.web.play.open_games import OpenGames

_ACROSS, _DOWN = 360, 240
_WIDEST = 2700  # Any further off, and rooms are specks.
_QUICK_STROKES = 500  # With more, opening the colony whole would hold up a move.
_MOST_STROKES = 3000  # The largest. At this size the rest are specks.


def thumbnail_in_slices(open_games: OpenGames, colony_id: str) -> Iterator[bytes | None]:
    """None after each slice, and at last a PNG. Of a vast colony, it shows the part below the Bridge."""
    from umbra.export import Options, raster  # Slow to load.
    from umbra.export.site_map import SiteMap

    if open_games.library.count_strokes(colony_id) <= _QUICK_STROKES:
        with open_games.using(colony_id) as colony:
            game = colony.game.copy()
    else:
        game = yield from _with_its_largest_strokes(open_games.library, colony_id)
    yield None
    # With a real deck, a colony can wait in orbit for its first roll.
    table = game.table if game.table.state.sites else Game.new(Settings(seed=0, planet="barren-rock")).table
    site_map = SiteMap(table, HOME, game.record.journal, Options())
    box = _framed(site_map.bounds)
    grain = 2 * box.width / _ACROSS
    yield None
    yield from site_map.prepare(box, grain)
    drawing = site_map.draw(box, grain=grain)
    yield None
    yield raster.rasteriser.png(drawing, _ACROSS, _DOWN)


def _framed(whole: Box) -> Box:
    width = min(max(whole.width, whole.height * _ACROSS / _DOWN), _WIDEST)
    middle = whole.x + whole.width / 2 if whole.width <= width else 50
    return Box(middle - width / 2, max(whole.y, -width / 6), width, width * _DOWN / _ACROSS)


def _with_its_largest_strokes(library: Library, colony_id: str) -> Generator[None, None, Game]:
    record, places = library.open_without_ink(colony_id), count()
    largest: list[tuple[float, int, Stroke]] = []
    for block in library.encoded_ink(colony_id):
        yield
        largest += [
            (_span(stroke), place, stroke)
            for stroke, place in zip(decoded_strokes(block), places, strict=False)
            if stroke.site == HOME and stroke.layer not in record.journal.hidden_layers
        ]
        largest = nlargest(_MOST_STROKES, largest)
    yield
    # A stroke with no order is stacked by its place among them all.
    record.journal.strokes = [
        replace(stroke, order=place) if stroke.order is None else stroke
        for _, place, stroke in sorted(largest, key=lambda each: each[1])
    ]
    return Game.from_record(record)


def _span(stroke: Stroke) -> float:
    left, top, right, bottom = extent(stroke)
    return right - left + bottom - top
