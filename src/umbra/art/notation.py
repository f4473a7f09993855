"""A small language for line drawings, rendered as SVG with a hand-drawn wobble.

A drawing is a list of shapes, back to front, one to a line or parted by semicolons. `#` starts a comment.

    clay R10 20 30 5           a pen (see PENS), then an outline
    *3 0 19 clay R10 20 30 5   three of them, each 0 across and 19 down from the last
    @crate 40 82 -.5 30        a part at 40,82: half size, mirrored, turned 30 degrees
    ?13 @crate 40 82           only in variants 1 and 3
    paint O50 50 9             `paint` and `trim` are washes that change with the variant
    @crate:blood 40 82         a part with its `paint` chosen
    say 50 40 8 KEEP CLEAR     words centred on 50,40, 8 high; they never mirror or turn

An outline is SVG's absolute M, L, H, V, Q and Z, and five more:

    R x y width height [corner]   a box
    O x y radius [y-radius]       a circle or an ellipse
    P x y x y ...                 a polygon
    B x y x y ...                 a blob: a polygon with every corner rounded away
    W x y x y ...                 a wave: an open line rounded likewise
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from html import escape
from itertools import pairwise
from math import cos, pi, radians, sin

from umbra.art.palette import CHALK, ENEMY, GLOW, INK, WASHES
from umbra.text import printable

Point = tuple[float, float]

PENS = {
    "fine": 'stroke-width=".7"',
    "pen": 'stroke-width="1.2"',
    "bold": 'stroke-width="2.4"',
    "red": f'stroke="{ENEMY}" stroke-width="1.6"',
    "scarlet": f'stroke="{ENEMY}" stroke-width="3.2"',
    "thick": 'stroke-width="4.5"',
    "chalk": f'stroke="{CHALK}" stroke-width="1"',
    "dashed": 'stroke-width=".9" stroke-dasharray="2 3"',
    "glow": f'fill="{GLOW}" stroke="none"',
    "ink": f'fill="{INK}" stroke="none"',
    **{name: f'fill="{colour}" stroke-width="1.1"' for name, colour in WASHES.items()},
    # A wash with a tilde has no outline.
    **{f"{name}~": f'fill="{colour}" stroke="none"' for name, colour in WASHES.items()},
}
_PAINTS = ("clay", "sky", "leaf", "plum")
_TRIMS = ("plum", "lamp", "rose", "glass")
STRIDE = 9  # the longest straight segment of a wobbling line

# Points are complex numbers inside this module, so that turning and scaling are one product.
# A step is the start of a run or a line (one point), or a curve (its control point and its end).
_Step = tuple[complex, ...]
_Run = list[_Step]


@dataclass(frozen=True)
class _Context:
    """Where a drawing is being put, and which variant of it."""

    origin: complex = 0
    turn: complex = 1
    mirrored: bool = False
    variant: int = 0
    paint: str = ""
    parts: Mapping[str, str] = field(default_factory=dict)

    def place(self, point: complex) -> complex:
        return self.origin + self.turn * (-point.conjugate() if self.mirrored else point)

    def moved(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> "_Context":
        angle = radians(-degrees if self.mirrored else degrees)
        return replace(
            self,
            origin=self.place(complex(x, y)),
            turn=self.turn * abs(scale) * complex(cos(angle), sin(angle)),
            mirrored=self.mirrored != (scale < 0),
        )

    def pen(self, name: str) -> str:
        name = name.replace("paint", self.paint or _PAINTS[self.variant % len(_PAINTS)])
        name = name.replace("trim", _TRIMS[self.variant % len(_TRIMS)])
        if name not in PENS:
            raise ValueError(f"There is no pen called {name!r}")
        return PENS[name]


def draw(
    drawing: str, dx: float = 0, dy: float = 0, *, variant: int = 0, parts: Mapping[str, str] | None = None
) -> str:
    """Ink a drawing as SVG paths. They inherit their stroke colour and `fill="none"`: see `svg`."""
    return "".join(_elements(drawing, _Context(complex(dx, dy), variant=variant, parts=parts or {})))


def wobble(outline: str, shake: float = 0.45, dx: float = 0, dy: float = 0) -> str:
    """Turn an outline into SVG path data. The waver depends on position, so lines that met still meet."""
    return _ink(outline, _Context(complex(dx, dy)), shake)


def trace(points: Iterable[Point]) -> str:
    """An outline, also valid as SVG path data, that joins the points with straight lines."""
    return "M" + "L".join(f"{_number(x)} {_number(y)}" for x, y in points)


def path(d: str, stroke: str = INK, width: float = 1.2, fill: str = "none", more: str = "") -> str:
    """One SVG path; `more` is further attributes, written by us and never by a player."""
    return f'<path d="{d}" stroke="{stroke}" stroke-width="{width:g}" fill="{fill}" {more}/>'


def text(
    words: str | int,
    x: float,
    y: float,
    size: float = 11,
    fill: str = INK,
    anchor: str = "middle",
    more: str = 'font-weight="700"',
) -> str:
    """Lettering. The words may be a player's: they are escaped, and what XML forbids is dropped."""
    safe = escape(printable(str(words)))
    return (
        f'<text x="{_number(x)}" y="{_number(y)}" font-size="{size:g}" fill="{fill}" stroke="none" '
        f'text-anchor="{anchor}" {more}>{safe}</text>'
    )


def svg(body: str, width: float, height: float, view: str = "0 0 100 100") -> str:
    """A whole SVG image, with the ink settings that drawings inherit."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" viewBox="{view}" '
        f'fill="none" stroke="{INK}" stroke-linecap="round" stroke-linejoin="round" '
        f'font-family="Atkinson Hyperlegible, sans-serif">{body}</svg>'
    )


def statements(drawing: str) -> list[str]:
    """A drawing's shapes, without comments and with single spaces. Some may be empty."""
    return [" ".join(shape.split()) for shape in re.split(r"[;\n]", re.sub(r"#.*", "", drawing))]


def outline_points(outline: str) -> list[list[complex]]:
    """The corners and control points of each unbroken line of an outline."""
    return [[point for step in run for point in step] for run in _runs(outline)]


def _elements(drawing: str, context: _Context) -> Iterator[str]:
    for shape in statements(drawing):
        word, _, rest = shape.partition(" ")
        if word.startswith("*"):
            across, down, rest = rest.split(maxsplit=2)
            for i in range(int(word[1:])):
                yield from _elements(rest, context.moved(i * float(across), i * float(down)))
        elif word.startswith("?"):
            if str(context.variant) in word:
                yield from _elements(rest, context)
        elif word.startswith("@"):
            name, _, paint = word[1:].partition(":")
            if name not in context.parts:
                raise ValueError(f"There is no part called {name!r}")
            moved = context.moved(*map(float, rest.split() or (0, 0)))
            yield from _elements(context.parts[name], replace(moved, paint=paint or context.paint))
        elif word == "say":
            x, y, size, words = rest.split(maxsplit=3)
            at = context.place(complex(float(x), float(y)))
            yield text(words, at.real, at.imag, round(float(size) * abs(context.turn), 1))
        elif word:
            yield f'<path d="{_ink(rest, context, 0.4)}" {context.pen(word)}/>'


def _ink(outline: str, context: _Context, shake: float) -> str:
    """Path data in relative steps, which are short to write."""
    data = ""
    for run in _runs(outline):
        placed = [tuple(context.place(point) for point in step) for step in run]
        (at,), *steps = [tuple(_waver(point, shake) for point in step) for step in _strides(placed)]
        data += f"M{_pair(at)}"
        last = ""
        for step in steps:
            command = "l" if len(step) == 1 else "q"
            data += (" " if command == last else command) + " ".join(_pair(point - at) for point in step)
            at, last = step[-1], command
    return data.replace(" -", "-")


def _strides(run: _Run) -> Iterator[_Step]:
    """Break long lines up, so that they have somewhere to waver."""
    yield run[0]
    for before, step in pairwise(run):
        if len(step) == 1:
            start, span = before[-1], step[0] - before[-1]
            count = int(abs(span) / STRIDE) + 1
            yield from ((start + span * i / count,) for i in range(1, count + 1))
        else:
            yield step


def _waver(point: complex, shake: float) -> complex:
    x, y = point.real, point.imag
    across = sin(y * 0.17 + x * 0.05) + 0.5 * sin(y * 0.41 + x * 0.13)
    down = sin(x * 0.13 + y * 0.07) + 0.5 * sin(x * 0.37 + y * 0.11)
    return complex(round(x + shake * across, 1), round(y + shake * down, 1))


def _runs(outline: str) -> list[_Run]:
    """Each unbroken line of an outline."""
    runs: list[_Run] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
        try:
            numbers = [float(number) for number in re.findall(r"-?(?:\d*\.\d+|\d+)", arguments)]
            if command in _FIGURES:
                runs.append(_FIGURES[command](numbers))
            else:
                runs[-1] += _continuation(command, numbers, runs[-1])
        except (IndexError, ValueError) as error:
            raise ValueError(f"Cannot draw {(command + arguments).strip()!r} in {outline!r}") from error
    return runs


def _continuation(command: str, numbers: list[float], run: _Run) -> _Run:
    here = run[-1][-1]
    match command, numbers:
        case "H", [x]:
            return [(complex(x, here.imag),)]
        case "V", [y]:
            return [(complex(here.real, y),)]
        case "Z", []:
            return [run[0]]
        case "L", _:
            return _line(numbers)
        case "Q", _:
            points = _points(numbers)
            return list(zip(points[::2], points[1::2], strict=True))
    raise ValueError(command)


def _points(numbers: list[float]) -> list[complex]:
    if not numbers:
        raise ValueError("no points")
    return [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _line(numbers: list[float]) -> _Run:
    return [(point,) for point in _points(numbers)]


def _polygon(numbers: list[float]) -> _Run:
    return _line(numbers + numbers[:2])


def _box(numbers: list[float]) -> _Run:
    x, y, width, height, *corner = numbers
    right, bottom = x + width, y + height
    if not corner:
        return _polygon([x, y, right, y, right, bottom, x, bottom])
    (r,) = corner
    run: _Run = [(complex(x, y + r),)]
    for tip, heading in ((x, y), -1j), ((right, y), 1), ((right, bottom), 1j), ((x, bottom), -1):
        if len(run) > 1:
            run.append((complex(*tip) - r * heading,))
        run.append((complex(*tip), complex(*tip) + r * heading * 1j))
    return [*run, run[0]]


def _ellipse(numbers: list[float]) -> _Run:
    x, y, across, down = numbers + numbers[2:] if len(numbers) == 3 else numbers
    sides = 4 if max(across, down) < 2 else 8 if max(across, down) < 20 else 16
    reach = 1 / cos(pi / sides)
    angles = [(2 * i + 1) * pi / sides for i in range(sides)]
    return _rounded([complex(x + reach * across * cos(a), y + reach * down * sin(a)) for a in angles])


def _rounded(corners: list[complex]) -> _Run:
    start = (corners[-1] + corners[0]) / 2
    return [(start,), *((corner, (corner + after) / 2) for corner, after in pairwise(corners + corners[:1]))]


def _blob(numbers: list[float]) -> _Run:
    return _rounded(_points(numbers))


def _wave(numbers: list[float]) -> _Run:
    start, *corners, end = _points(numbers)
    bends = [(corner, (corner + after) / 2) for corner, after in pairwise(corners)]
    return [(start,), *bends, (corners[-1], end)]


_FIGURES = {"M": _line, "P": _polygon, "R": _box, "O": _ellipse, "B": _blob, "W": _wave}


def _pair(point: complex) -> str:
    return f"{_number(point.real)} {_number(point.imag)}"


def _number(value: float) -> str:
    """To one decimal place, in as few characters as SVG allows."""
    written = f"{round(value, 1) + 0.0:.1f}".removesuffix(".0")
    return written.replace("0.", ".") if -1 < value < 1 else written
