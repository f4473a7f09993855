"""The chronicle with its illustrations, ready for any page."""

import unicodedata
from typing import NamedTuple

from umbra import story
from umbra.art import ink
from umbra.art.notation import svg
from umbra.art.palette import recolour
from umbra.art.picture_set import pictures_of
from umbra.art.sheet import Box
from umbra.export.options import Options, Progress
from umbra.export.site_map import SiteMap
from umbra.game import Game
from umbra.model.spots import BRIDGE, Spot
from umbra.savefile.errors import BadSave
from umbra.text import printable

_MOST_EXCERPTS = 12
_EXCERPT_GAP = 4  # Chapters between two excerpts, at the least.
_COLUMNS, _ROWS = 7, 3


class PrintedParagraph(NamedTuple):
    kind: str
    text: str
    caption: str  # For the player's own writing.
    right_to_left: bool


def paragraphs(game: Game, chapter: story.Chapter) -> list[PrintedParagraph]:
    has_notes = any(paragraph.at for paragraph in chapter.paragraphs)
    numbers = {note.id: n for n, note in ink.notes(game.record.journal).items()} if has_notes else {}

    def caption(paragraph: story.Paragraph) -> str:
        if paragraph.at:
            return f"Note {numbers[paragraph.writing]}, pinned at {story.place_name(game, paragraph.at)}"
        return "From the journal" if paragraph.kind == "entry" else ""

    return [printed(paragraph.kind, paragraph.text, caption(paragraph)) for paragraph in chapter.paragraphs]


def printed(kind: str, text: str, caption: str) -> PrintedParagraph:
    right_to_left = kind in ("entry", "note") and _is_right_to_left(text)
    return PrintedParagraph(kind, printable("\n".join(text.splitlines())), printable(caption), right_to_left)


def vignettes(game: Game, chapters: list[story.Chapter], options: Options) -> dict[str, str]:
    """The small picture beside each chapter, by catalogue id."""
    pictures = pictures_of(game)
    wanted = sorted({chapter.picture for chapter in chapters if pictures.has(chapter.picture)})
    return {each: recolour(svg(pictures.draw(each), 100, 90, "4 0 100 90"), options.theme) for each in wanted}


def excerpts(
    game: Game, chapters: list[story.Chapter], options: Options, progress: Progress
) -> dict[int, str]:
    """The map as it then was, round the place of each of the most important chapters, by their index."""
    chosen: list[int] = []
    gap = max(_EXCERPT_GAP, len(chapters) // (2 * _MOST_EXCERPTS))
    for index in sorted(range(len(chapters)), key=lambda index: -chapters[index].weight):
        if len(chosen) < _MOST_EXCERPTS and all(abs(index - other) >= gap for other in chosen):
            chosen += [index] if chapters[index].weight >= 2 else []
    journal, drawn = game.record.journal.for_the_past(), {}
    for done, index in enumerate(chosen):
        progress(done / len(chosen), "Illustrating the chronicle")
        chapter = chapters[index]
        at = chapter.at or BRIDGE
        try:
            table = story.table_at(game, chapter.last)
        except BadSave:
            continue  # One damaged snapshot should cost a picture, and not the whole book.
        if at.site in table.state.sites and (at in table.state.spaces or not chapter.first):
            drawn[index] = SiteMap(table, at.site, journal, options).draw(around(at))
    return drawn


def around(spot: Spot) -> Box:
    return Box(100 * (spot.x - _COLUMNS // 2), 100 * (spot.row - _ROWS // 2), 100 * _COLUMNS, 100 * _ROWS)


def _is_right_to_left(words: str) -> bool:
    strong = (way for way in map(unicodedata.bidirectional, words) if way in ("L", "R", "AL"))
    return next(strong, "L") != "L"
