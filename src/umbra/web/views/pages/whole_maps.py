"""Whole maps, away from the play page. The exporter is slow to load, so it waits until one is wanted."""

from markupsafe import Markup

from umbra import Game, Settings, story
from umbra.art.palette import Theme
from umbra.art.sheet import Box
from umbra.model.journal import Journal
from umbra.model.spots import HOME

THUMBNAIL_SIZE = 360, 240
_WIDEST_THUMBNAIL = 2700  # Any further off, and rooms are specks.


def thumbnail(game: Game) -> bytes:
    """A PNG of the colony; or, of a vast one, the part below the Bridge."""
    from umbra.export import Options, raster
    from umbra.export.plates import Plate

    # With a real deck, a colony can wait in orbit for its first roll.
    table = game.table if game.table.state.sites else Game.new(Settings(seed=0, planet="barren-rock")).table
    plate, (across, down) = Plate(table, HOME, game.record.journal, Options()), THUMBNAIL_SIZE
    whole = plate.bounds
    width = min(max(whole.width, whole.height * across / down), _WIDEST_THUMBNAIL)
    middle = whole.x + whole.width / 2 if whole.width <= width else 50
    box = Box(middle - width / 2, max(whole.y, -width / 6), width, width * down / across)
    return raster.png(plate, box, "", across / width, lambda share, doing: None)


def sites(game: Game) -> dict[str, str]:
    """Each site's name."""
    from umbra.export import Options
    from umbra.export.plates import plates

    return {plate.site: plate.name for plate in plates(game.table, Journal(), Options())}


def replayed(game: Game, site: str, turn: int, theme: Theme) -> Markup:
    """A site as that turn ended, on the sheet that it fills today, so that it is seen to grow.

    Ink has no date, so only the present has it.
    """
    from umbra.export import Options
    from umbra.export.plates import Plate

    table, journal = story.table_at(game, turn), game.record.journal
    if site not in table.state.sites:
        return Markup()
    options = Options(theme=theme)
    today = Plate(game.table, site, journal, options)
    then = today if table is game.table else Plate(table, site, Journal(names=journal.names), options)
    return Markup(then.draw(today.bounds).replace("<svg ", '<svg class="sheet" ', 1))
