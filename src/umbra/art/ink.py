"""What the player has written on the map: labels and pinned notes, in sheet coordinates."""

from collections import Counter
from textwrap import wrap

from umbra.art.notation import path, text
from umbra.art.palette import DARK, INK, PAPER, WASHES, WHITE, Theme, recolour
from umbra.art.sheet import Box, MapStyle
from umbra.art.sheet.fragments import placed
from umbra.art.sheet.lettering import width_of
from umbra.art.strokes import colour_of
from umbra.model.journal import Journal, Label, Writing

LABEL_SIZE, _LEADING, _LABEL_LETTERS = 16, 19, 36


def style_of(journal: Journal, theme: Theme = "paper") -> MapStyle:
    return MapStyle(
        theme, frozenset(journal.bare), journal.all_bare, dict(journal.names), drawings=dict(journal.drawings)
    )


def notes(journal: Journal) -> dict[int, Writing]:
    """The pinned notes, by the number on their pins."""
    return dict(enumerate((writing for writing in journal.writings if writing.at), 1))


def pins(journal: Journal, site: str, theme: Theme = "paper") -> dict[int, str]:
    """A site's pins, by the id of their note."""
    crowd: Counter[object] = Counter()
    pictures = {}
    for number, note in notes(journal).items():
        if note.at and note.at.site == site:
            pictures[note.id] = pin(note, number, theme, crowd[note.at])
            crowd[note.at] += 1
    return pictures


def pin(note: Writing, number: int, theme: Theme = "paper", place: int = 0) -> str:
    """A numbered slip low on the left of its space, clear of names. `place` counts the earlier notes."""
    if note.at is None:
        return ""
    x, y = 100 * note.at.x + 12 + 21 * (place // 2 % 4), 100 * note.at.row + 68 + 22 * (place % 2)
    return placed(note_marker(number, theme), x, y)


def note_marker(number: int, theme: Theme = "paper") -> str:
    """A note's sign, centred on the origin."""
    paper = path("M-9 -9H9V4L4 10H-9Z", INK, 1, WASHES["lamp"]) + path("M9 4H4V10", INK, 0.8, WHITE)
    head = path("M0 -10h.1", WASHES["blood"], 5.5, more='stroke-linecap="round"')
    figure = text(number, 0, 4.5, 11 if number < 100 else 8, WASHES["dark"])
    return recolour(f'<g transform="rotate(5)">{paper}{figure}{head}</g>', theme)


def label(words: Label, theme: Theme = "paper") -> str:
    """Lettering centred on the label's point, with a rim of paper so that it reads over hatching."""
    style = 'font-weight="700" font-style="italic"'
    paper = DARK[PAPER] if theme == "dark" else PAPER
    rim = f'stroke="{paper}" stroke-width="4" stroke-linejoin="round" paint-order="stroke"'
    colour = colour_of(words.colour, theme)
    return "".join(
        text(line, words.x, words.y + 5 + _LEADING * i, LABEL_SIZE, colour, more=style)
        for i, line in enumerate(_lines(words))
    ).replace('stroke="none"', rim)


def reach(words: Label) -> Box:
    """How much of the sheet a label covers."""
    lines = _lines(words)
    width = max((width_of(line, LABEL_SIZE) for line in lines), default=0)
    return Box(words.x - width / 2, words.y - 12, width, _LEADING * len(lines) + 5)


def _lines(words: Label) -> list[str]:
    return [line for part in words.text.splitlines() for line in wrap(part, _LABEL_LETTERS)]
