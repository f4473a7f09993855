"""The three PDFs. Their pages are laid out by the Typst files in templates/."""

from math import ceil

import msgspec

from umbra.art import sheet
from umbra.art.notation import svg
from umbra.art.sheet import Box
from umbra.export import audience, illustrated, images
from umbra.export.options import Options, Progress, subprogress
from umbra.export.site_map import SiteMap, sheet_name
from umbra.export.typesetting import split_by_font, typeset
from umbra.game import Game
from umbra.text import printable

PAPERS = {"a4": "a4", "letter": "us-letter"}
TILE_SPACES = {"a4": (7, 10), "letter": (7, 9)}  # These leave at least 16 mm all round.
_MOST_FOR_NOTES = 0.12  # Of a sheet's height. Notes that need more go on pages of their own.
_DOTS = 1000  # The details that can be told apart across a page, at a fifth of a millimetre each.
_COVER = Box(-400, -200, 900, 900)


def as_pdf(game: Game, site_maps: list[SiteMap], options: Options, progress: Progress) -> bytes:
    title, subtitle = audience.heading(game, options)
    gather = {"poster": _poster, "tiles": _tiles, "booklet": _booklet}[options.layout]
    data = gather(game, site_maps, options, subprogress(progress, 0, 0.6))
    progress(0.6, "Setting the pages")
    common = {"title": printable(title), "subtitle": subtitle, "paper": PAPERS[options.paper]}
    return typeset(options.layout, common | data)


def _poster(game: Game, site_maps: list[SiteMap], options: Options, progress: Progress) -> dict[str, object]:
    maps, overleaf = [], []
    for done, site_map in enumerate(site_maps):
        progress(done / len(site_maps), "Drawing the map")
        box, overlay = images.framed(game, site_map)
        plain = images.framed(game, site_map, with_notes=False)
        if plain[0].height < box.height * (1 - _MOST_FOR_NOTES):
            box, overlay = plain
            overleaf.append({"name": site_map.name, "notes": _notes(site_map)})
        maps.append(
            {
                "svg": split_by_font(site_map.draw(box, overlay, grain=box.width / _DOTS)),
                "width": box.width,
                "height": box.height,
            }
        )
    return {"maps": maps, "overleaf": overleaf}


def _notes(site_map: SiteMap) -> list[tuple[int, str]]:
    return [(number, printable(note.text)) for number, note in site_map.notes.items()]


def _booklet(game: Game, site_maps: list[SiteMap], options: Options, progress: Progress) -> dict[str, object]:
    progress(0, "Writing the chronicle")
    chapters, closing = audience.chronicle(game, options)
    excerpts = illustrated.excerpts(game, chapters, options, subprogress(progress, 0.1, 0.5))
    return _poster(game, site_maps, options, subprogress(progress, 0.5, 1)) | {
        "cover": split_by_font(site_maps[0].draw(_COVER, grain=_COVER.width / _DOTS)),
        "vignettes": illustrated.vignettes(game, chapters, Options()),  # The text pages are never dark.
        "chapters": [
            {
                "when": chapter.when,
                "title": printable(chapter.title),
                "picture": chapter.picture,
                "excerpt": split_by_font(excerpts[index]) if index in excerpts else None,
                "paragraphs": [paragraph._asdict() for paragraph in illustrated.paragraphs(game, chapter)],
            }
            for index, chapter in enumerate(chapters)
        ],
        "closing": msgspec.to_builtins(closing),
    }


def _tiles(game: Game, site_maps: list[SiteMap], options: Options, progress: Progress) -> dict[str, object]:
    share = 1 / len(site_maps)
    sites = [
        _tiled(site_map, *TILE_SPACES[options.paper], subprogress(progress, done * share, (done + 1) * share))
        for done, site_map in enumerate(site_maps)
    ]
    width, height = sheet.LEGEND_SIZE
    legend = sheet.legend(style=sheet.MapStyle(for_players=options.audience == "players"))
    return {"sites": sites, "legend": svg(legend, width, height, f"-2 -2 {width + 4} {height + 4}")}


def _tiled(site_map: SiteMap, across: int, down: int, progress: Progress) -> dict[str, object]:
    """A site cut into sheets of so many spaces, leaving out those with nothing on them."""
    whole = site_map.squares
    width, height = 100 * across, 100 * down
    columns, rows = ceil(whole.width / width), ceil(whole.height / height)
    left = whole.x - 100 * ((columns * width - whole.width) // 200)  # Spare columns go on both sides.
    boxes = {
        (column, row): Box(left + column * width, whole.y + row * height, width, height)
        for row in range(rows)
        for column in range(columns)
    }
    names = {place: sheet_name(*place) for place, box in boxes.items() if not site_map.is_blank(box)}
    tiles = []
    for done, ((column, row), name) in enumerate(names.items()):
        progress(done / len(names), "Cutting the map into sheets")
        beside = (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)
        joins = [names.get(place) for place in beside]
        drawing = split_by_font(site_map.draw(boxes[column, row]))
        tiles.append({"name": name, "column": column, "row": row, "joins": joins, "svg": drawing})
    return {
        "name": site_map.name,
        "across": across,
        "down": down,
        "columns": columns,
        "rows": rows,
        "tiles": tiles,
        "notes": _notes(site_map),
    }
