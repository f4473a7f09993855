"""Words and figures on the map: floor labels, name tags and stars."""

from functools import lru_cache
from math import cos, pi, sin
from textwrap import wrap
from unicodedata import category, east_asian_width

from umbra.art.notation import path, text, trace, wobble
from umbra.art.palette import ENEMY, INK, WHITE

_SLANTED = 'font-weight="700" font-style="italic"'
_SMALLEST, SMALL_TAG = 7.5, 8.5


def width_of(words: str, size: float) -> float:
    """About how wide bold lettering runs. No font is at hand to measure, and it may fall back to any."""
    return size * sum(map(_advance, words))


def _advance(letter: str) -> float:
    if letter in " .,'‘’:;!|iljtfrI1":
        return 0.33
    if letter in "mwMW@" or east_asian_width(letter) in "WF":
        return 0.92
    if category(letter) in ("Mn", "Cf"):  # Accents and joiners.
        return 0
    if letter >= "\u0370":  # Past Latin, a wider font stands in.
        return 0.9 if category(letter) == "So" else 0.8 if letter.isupper() else 0.68
    return 0.67 if letter.isupper() else 0.56


def floor_label(words: str, x: float, y: float, room: float, fill: str = INK) -> str:
    """Words centred in a floor `room` wide. They shrink to fit, and past that go on a tag."""
    size = min(11, round(0.97 * room / max(width_of(words, 1), 1), 1))
    if size < _SMALLEST:
        return tag(words, x, y - 4, room, fill)
    return text(words, x, y - (11 - size) / 3, size, fill)


@lru_cache(maxsize=512)
def tag(words: str, x: float, y: float, room: float = 96, colour: str = INK, least: float = SMALL_TAG) -> str:
    """Words on a slip of paper centred on x, y. They shrink as far as `least`, and then take lines above."""
    natural = max(width_of(words, 1), 1)
    size = max(least, min(11, round((room - 8) / natural, 1)))
    lines, letters = [words], len(words)
    while letters > 4 and any(width_of(line, size) > room - 7 for line in lines):
        letters -= 1
        lines = wrap(words, letters)
    width = max((width_of(line, size) for line in lines), default=0) + 9
    top = y - 7.5 - (len(lines) - 1) * size * 1.1
    note_marker = wobble(f"R{x - width / 2:.1f} {top:.1f} {width:.1f} {y + 7.5 - top:.1f}", 0.35)
    return path(note_marker, colour, 1.1, WHITE) + "".join(
        text(line, x, top + 7.5 + size * (0.35 + 1.1 * i), size, colour, more=_SLANTED)
        for i, line in enumerate(lines)
    )


@lru_cache(maxsize=512)
def star(figure: str | int, x: float, y: float, radius: float, *, solid: bool = True) -> str:
    """The enemy's sign, with a figure in it."""
    fill, ink = (ENEMY, WHITE) if solid else (WHITE, ENEMY)
    reaches = [radius, radius * 0.76] * 9
    points = trace((x + r * sin(i * pi / 9), y - r * cos(i * pi / 9)) for i, r in enumerate(reaches)) + "Z"
    size = round(radius * min(0.88, 2.3 / max(len(str(figure)), 1)), 1)
    return (
        path(points, WHITE, 4.5)
        + path(points, ENEMY, 1.6, fill)
        + text(figure, x, y + size * 0.35, size, ink)
    )


@lru_cache(maxsize=256)
def disc(x: float, y: float, radius: float, stroke: str, width: float, fill: str) -> str:
    return path(wobble(f"O0 0 {radius:g}", 0.2, x, y), stroke, width, fill)
