"""Whole maps, away from the play page. The exporter is slow to load, so it waits until one is wanted."""

from markupsafe import Markup

from umbra import Game, Settings, story
from umbra.art.ink_layers import forget_ink_layers
from umbra.art.palette import Theme
from umbra.art.sheet import Box
from umbra.library.rows import decoded_strokes
from umbra.model.journal import Journal
from umbra.model.spots import HOME
from umbra.savefile.record import Record
from umbra.web.http.host import Progress

THUMBNAIL_SIZE = 360, 240
_WIDEST_THUMBNAIL = 2700  # Any further off, and rooms are specks.
_REPLAY_GRAINS = 500  # Of about two pixels, across the page.


def thumbnail(game: Game) -> bytes:
    """A PNG of the colony; or, of a vast one, the part below the Bridge."""
    from umbra.export import Options, raster
    from umbra.export.site_map import SiteMap

    # With a real deck, a colony can wait in orbit for its first roll.
    table = game.table if game.table.state.sites else Game.new(Settings(seed=0, planet="barren-rock")).table
    site_map, (across, down) = SiteMap(table, HOME, game.record.journal, Options()), THUMBNAIL_SIZE
    whole = site_map.bounds
    width = min(max(whole.width, whole.height * across / down), _WIDEST_THUMBNAIL)
    middle = whole.x + whole.width / 2 if whole.width <= width else 50
    box = Box(middle - width / 2, max(whole.y, -width / 6), width, width * down / across)
    return raster.rasteriser.png(site_map.draw(box, grain=2 * width / across), across, down)


def inked_thumbnail(record: Record, ink: list[bytes], progress: Progress) -> bytes:
    """As `thumbnail`, for the background. The ink is apart from its record, and still encoded."""
    record.journal.strokes = [stroke for block in ink for stroke in decoded_strokes(block)]
    try:
        return thumbnail(Game.from_record(record))
    finally:
        forget_ink_layers()


def sites(game: Game) -> dict[str, str]:
    """Each site's name."""
    from umbra.export import Options
    from umbra.export.site_map import site_maps

    return {site_map.site: site_map.name for site_map in site_maps(game.table, Journal(), Options())}


def replayed(game: Game, site: str, turn: int, theme: Theme) -> Markup:
    """A site as that turn ended, on the sheet that it fills today, so that it is seen to grow.

    Ink has no date, so only the present has it.
    """
    from umbra.export import Options
    from umbra.export.site_map import SiteMap

    table, journal = story.table_at(game, turn), game.record.journal
    if site not in table.state.sites:
        return Markup()
    options = Options(theme=theme)
    today = SiteMap(game.table, site, journal, options)
    then = today if table is game.table else SiteMap(table, site, journal.for_the_past(), options)
    box = today.bounds
    return Markup(then.draw(box, grain=box.width / _REPLAY_GRAINS).replace("<svg ", '<svg class="sheet" ', 1))
