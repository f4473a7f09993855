"""The chronicle as one HTML file that needs nothing else."""

import re
from bisect import bisect_left

from umbra import story
from umbra.export import audience, illustrated, images
from umbra.export.fonts import font_faces
from umbra.export.options import Options, Progress, subprogress
from umbra.export.site_map import SiteMap
from umbra.export.typesetting import TEMPLATES
from umbra.game import Game
from umbra.text import printable

# A player's words cannot match, because their quotation marks are escaped.
_ID = re.compile(r'( id="|href="#|="url\(#)')


def as_html(game: Game, site_maps: list[SiteMap], options: Options, progress: Progress) -> bytes:
    progress(0, "Writing the chronicle")
    title, subtitle = audience.heading(game, options)
    (chapters, closing), events = audience.chronicle(game, options), game.events
    excerpts = illustrated.excerpts(game, chapters, options, subprogress(progress, 0.1, 0.5))
    progress(0.5, "Drawing the map")
    maps = [
        (site_map.name, with_own_ids(images.titled(game, site_map), f"map{i}"))
        for i, site_map in enumerate(site_maps)
    ]

    def mechanics(chapter: story.Chapter) -> list[str]:
        turns = chapter.first, chapter.last + 1
        start, stop = (bisect_left(events, turn, key=lambda event: event.turn) for turn in turns)
        return [event.text for event in events[start:stop]]

    return render_page(
        "chronicle.html",
        options,
        title=title,
        subtitle=subtitle,
        chapters=chapters,
        closing=closing,
        maps=maps,
        excerpts={index: with_own_ids(drawing, f"excerpt{index}") for index, drawing in excerpts.items()},
        vignettes=illustrated.vignettes(game, chapters, options),
        paragraphs=lambda chapter: illustrated.paragraphs(game, chapter),
        mechanics=mechanics,
    )


def render_page(template: str, options: Options, **values: object) -> bytes:
    from jinja2 import Environment, StrictUndefined

    pages = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    page = pages.from_string((TEMPLATES / template).read_text(encoding="utf-8"))
    return printable(page.render(values, theme=options.theme, fonts=font_faces())).encode()


def with_own_ids(image: str, prefix: str) -> str:
    """Images in one page share its ids, so each gets its own."""
    return _ID.sub(rf"\1{prefix}-", image)
