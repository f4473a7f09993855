"""Checking a stranger's picture, written in the language of `umbra.art.notation`.

A picture is measured without being drawn, so the time taken depends only on the length of its text.
"""

import re
from cmath import rect
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import pairwise
from math import radians
from typing import NamedTuple

from umbra.art.notation import PENS, STRIDE, outline_points, statements
from umbra.art.palette import WASHES
from umbra.art.pictures import ALL_PARTS

MOST_CHARACTERS = 4000
MOST_SHAPES = 500  # Counting every repeat, and every shape within a part.
MOST_POINTS = 10_000  # Likewise. A long line has one for each stride.
MOST_PREFIXES = 4  # Repeats and variants, in front of one shape.
LARGEST_NUMBER = 500
LARGEST_SCALE = 10
MOST_LETTERS = 40

_NUMBER = re.compile(r"-?(?:[0-9]+\.[0-9]+|[0-9]+|\.[0-9]+)")
_OUTLINE_NUMBER = re.compile(r"[0-9]*\.[0-9]+|[0-9]+")
_OUTLINE = re.compile(r"[A-Za-z][-A-Za-z0-9.,\\ \t]*")
_PENS = (*PENS, "paint", "paint~", "trim", "trim~")


class BadPicture(ValueError):
    pass


class Extent(NamedTuple):
    """The most that any variant of a picture can take to draw, and the box that it keeps within."""

    shapes: int = 0
    points: int = 0
    length: float = 0
    corners: tuple[complex, ...] = ()


@lru_cache(maxsize=1024)
def check_picture(text: str) -> Extent:
    """Raises `BadPicture`, with a sentence for its author, unless every variant is safe to draw."""
    if len(text) > MOST_CHARACTERS:
        raise BadPicture(f"A picture can have {MOST_CHARACTERS:,} characters, and this has {len(text):,}.")
    extent = _measure(text)
    if not extent.shapes:
        raise BadPicture("The picture draws nothing.")
    if extent.shapes > MOST_SHAPES:
        raise BadPicture(
            f"A picture can have {MOST_SHAPES} shapes, counting those in its parts and repeats, "
            f"and this has {extent.shapes:,}."
        )
    if extent.points + extent.length / STRIDE > MOST_POINTS:
        raise BadPicture(f"A picture's lines can have {MOST_POINTS:,} points, and these have more.")
    return extent


def _measure(text: str) -> Extent:
    extents = []
    for statement in filter(None, statements(text)):
        try:
            extents.append(_statement(statement, MOST_PREFIXES))
        except BadPicture as error:
            raise BadPicture(f"In {_quoted(statement)}: {error}") from None
    return Extent(
        sum(extent.shapes for extent in extents),
        sum(extent.points for extent in extents),
        sum(extent.length for extent in extents),
        _box(corner for extent in extents for corner in extent.corners),
    )


def _statement(statement: str, prefixes_left: int) -> Extent:
    word, *words = statement.split(maxsplit=1)
    rest = "".join(words)
    if word[0] in "*?" and not prefixes_left:
        raise BadPicture(f"a shape can have {MOST_PREFIXES} repeats and variants in front of it, at most.")
    if word[0] == "*":
        return _repeat(word[1:], rest, prefixes_left - 1)
    if word[0] == "?":
        if not (re.fullmatch(r"\?[0-3]{1,4}", word) and rest):
            raise BadPicture("write the variants, from 0 to 3, and then a shape: ?13 @crate 40 82.")
        return _statement(rest, prefixes_left - 1)
    if word[0] == "@":
        return _part(word[1:], rest.split())
    return _lettering(rest) if word == "say" else _outline(word, rest)


def _repeat(times: str, rest: str, prefixes_left: int) -> Extent:
    words = rest.split(maxsplit=2)
    if not re.fullmatch("[1-9][0-9]{0,2}", times) or int(times) > MOST_SHAPES or len(words) < 3:
        raise BadPicture(
            f"a repeat is a count from 1 to {MOST_SHAPES}, a step across, a step down, and a shape: "
            "*3 20 0 @crate 40 82."
        )
    count, step, one = int(times), complex(*_numbers(words[:2])), _statement(words[2], prefixes_left)
    last = (corner + step * (count - 1) for corner in one.corners)
    return Extent(count * one.shapes, count * one.points, count * one.length, _box((*one.corners, *last)))


def _part(reference: str, words: list[str]) -> Extent:
    name, _, paint = reference.partition(":")
    _check_name("part", name, ALL_PARTS)
    if paint:
        _check_name("paint", paint, (*WASHES, "trim"))
    if len(words) not in (0, 2, 3, 4):
        raise BadPicture("a part takes x and y, and perhaps a scale and an angle: @crate 40 82 .5 30.")
    x, y, scale, degrees = _numbers(words) + [0, 0, 1, 0][len(words) :]
    if abs(scale) > LARGEST_SCALE:
        raise BadPicture(f"a part's scale is from -{LARGEST_SCALE} to {LARGEST_SCALE}.")
    part, turn = _measured_part(name), rect(abs(scale), radians(degrees))
    placed = (complex(x, y) + turn * (-at.conjugate() if scale < 0 else at) for at in part.corners)
    return part._replace(length=part.length * abs(scale), corners=_box(placed))


@cache
def _measured_part(name: str) -> Extent:
    return _measure(ALL_PARTS[name])


def _lettering(rest: str) -> Extent:
    *figures, words = rest.split(maxsplit=3) or [""]
    if len(figures) < 3:
        raise BadPicture("lettering takes x, y, a height and the words: say 50 40 8 KEEP CLEAR.")
    x, y, size = _numbers(figures)
    if size < 1 or len(words) > MOST_LETTERS:
        raise BadPicture(f"lettering is at least 1 high, and has {MOST_LETTERS} letters at most.")
    half = 0.35 * size * len(words)
    return Extent(1, len(words), 0, _box((complex(x - half, y - size), complex(x + half, y + size / 4))))


def _outline(pen: str, outline: str) -> Extent:
    _check_name("pen", pen, _PENS)
    if not _OUTLINE.fullmatch(outline):
        raise BadPicture("a pen is followed by an outline, of letters and numbers: clay R10 20 30 5.")
    _numbers(_OUTLINE_NUMBER.findall(outline))
    try:
        runs = outline_points(outline)
    except ValueError:
        raise BadPicture(
            "the outline cannot be drawn. It starts with M, R, O, P, B or W, may go on with L, H, V, Q or Z, "
            "and has all the numbers that each needs."
        ) from None
    length = sum(abs(after - before) for run in runs for before, after in pairwise(run))
    return Extent(1, sum(map(len, runs)), length, _box(point for run in runs for point in run))


def _numbers(words: list[str]) -> list[float]:
    for word in words:
        if not _NUMBER.fullmatch(word) or abs(float(word)) > LARGEST_NUMBER:
            raise BadPicture(f"{_quoted(word)} is no number from -{LARGEST_NUMBER} to {LARGEST_NUMBER}.")
    return [float(word) for word in words]


def _check_name(what: str, name: str, known: Iterable[str]) -> None:
    if name not in known:
        (nearest,) = get_close_matches(name[:40].lower(), known, n=1, cutoff=0)
        raise BadPicture(f"there is no {what} called {_quoted(name)}. The nearest is {nearest!r}.")


def _box(points: Iterable[complex]) -> tuple[complex, ...]:
    """The corners of the box round some points, clockwise from the top left."""
    if not (listed := list(points)):
        return ()
    xs, ys = [point.real for point in listed], [point.imag for point in listed]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    return complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)


def _quoted(words: str) -> str:
    return repr(words if len(words) <= 40 else words[:39] + "…")
