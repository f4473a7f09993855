"""Pinned notes on an exported map: where their pins go, and the card that gives their words."""

from msgspec.structs import replace

from umbra.art import ink
from umbra.art.notation import path, text
from umbra.art.palette import INK, WHITE, Theme
from umbra.art.sheet import Box
from umbra.art.sheet.fragments import placed, standalone
from umbra.art.sheet.lettering import width_of
from umbra.model.journal import Journal, Writing
from umbra.model.spots import Spot

_REACH = 40  # Spaces beyond the colony that a sheet will stretch to take in a pin.
_SIZE, _LEADING = 14, 19


def within_reach(journal: Journal, site: str, colony: Box) -> Journal:
    """A pin that is too far off for the sheet moves to the colony's edge, and its note says where it was."""
    left, top, right, bottom = (
        int(side // 100) for side in (colony.x, colony.y, colony.right, colony.bottom)
    )

    def moved(note: Writing) -> Writing:
        if note.at is None or note.at.site != site:
            return note
        _, x, row = note.at
        edge = Spot(site, min(max(x, left), right), min(max(row, top), bottom))
        if max(abs(x - edge.x), abs(row - edge.row)) <= _REACH:
            return note
        return replace(note, at=edge, text=f"(Pinned off the sheet, at column {x}, row {row}.) {note.text}")

    return replace(journal, writings=list(map(moved, journal.writings)))


def card(notes: dict[int, Writing], width: float, theme: Theme) -> tuple[str, int]:
    """The notes in full, on a card of that width; and the height that it takes up."""
    if not notes:
        return "", 0
    body, y = "", 14
    for number, note in notes.items():
        body += placed(ink.note_marker(number), 24, y + 11)
        for line in _wrapped(note.text, width - 64):
            body += text(line, 46, y + 16, _SIZE, INK, "start", "")
            y += _LEADING
        y += 10
    return standalone(path(Box(0, 0, width, y + 4).outline, INK, 1.1, WHITE) + body, theme), y + 30


def _wrapped(words: str, room: float) -> list[str]:
    """By width, which `textwrap` cannot do. A word that is wider than the room is broken."""
    lines = []
    for paragraph in words.splitlines() or [""]:
        line, width = "", 0.0
        for letter in paragraph:
            line, width = line + letter, width + width_of(letter, _SIZE)
            if width > room:
                cut = line.rfind(" ") + 1 or len(line) - 1
                lines.append(line[:cut].rstrip())
                line, width = line[cut:], width_of(line[cut:], _SIZE)
        lines.append(line)
    return lines
