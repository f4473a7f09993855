"""Whole maps, away from the play page. The exporter is slow to load, so it waits until one is wanted."""

from markupsafe import Markup

from umbra import Game, story
from umbra.art.palette import Theme
from umbra.model.journal import Journal

_REPLAY_GRAINS = 500  # Of about two pixels, across the page.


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
