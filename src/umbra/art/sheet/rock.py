"""Rock: tufts of hatching beside what is dug, fading through stipple to bare paper.

The tufts lie on one lattice that covers the whole sheet and repeats every few spaces. Each is drawn by the
nearest dug space, so the spaces' hatching meets with no seam and no overlap.
"""

from functools import cache, lru_cache
from itertools import product
from math import cos, hypot, pi, sin
from random import Random
from typing import NamedTuple

from umbra.art.notation import draw, path
from umbra.art.palette import INK, ROCK, SOFT, WASHES
from umbra.art.sheet.cell import Cell
from umbra.art.sheet.fragments import placed

REPEAT = 3  # spaces
_ACROSS, _DOWN = 7, 8  # tufts to a space
_HATCHED, _STIPPLED = 11, 30  # how far each reaches beyond a dug space's square


class Rock(NamedTuple):
    wash: str = ROCK
    angles: tuple[float, ...] = ()  # The directions of its grain, in half turns. Any, if there are none.
    spacing: float = 3.3
    bend: float = 0
    motif: str = ""  # Something small that is scattered through it.


ROCKS = {
    "layer.caverns": Rock(WASHES["metal"], bend=2.5, motif="white B-5 2 -3 -4 4 -3 5 3"),
    "layer.ruins": Rock(WASHES["clay"], (0, 0.5), 4.2, motif="metal R-5 -3 10 6; fine M0 -3 V3"),
    "layer.frozen": Rock(
        WASHES["glass"], (0.17, 0.5, 0.83), 4.6, motif="fine M0 -5 V5 M-4 -2 L4 2 M4 -2 L-4 2"
    ),
    "layer.living": Rock(WASHES["rose"], spacing=4, bend=5, motif="rose O0 0 4.5 3.5; ink O1 0 1.2"),
    "layer.mantle": Rock(WASHES["lava"], (0.05, 0.95), bend=3.5, motif="red M-6 2 L-2 -2 1 2 6 -2"),
    "layer.core": Rock(WASHES["plum"], (0.25, 0.75), 2.6, motif="lamp P0 -5 3.5 0 0 5 -3.5 0"),
}


def rock_of(layer: str) -> Rock:
    return ROCKS.get(layer, Rock())


def hatching(cell: Cell) -> str:
    # The surface is not dug, whatever stands on it.
    around = cell.around & ~0b111 if cell.at.row == 1 else cell.around
    body = _hatching(
        cell.at.x % REPEAT, cell.at.row % REPEAT, around, cell.at.row == 1, cell.form, cell.layer
    )
    return placed(body, *cell.origin)


@cache
def topsoil() -> str:
    """The hatching under the ground line, for REPEAT spaces from x=0."""
    strokes, dots = "", ""
    for i, j in product(range(REPEAT * _ACROSS), range(_DOWN, _DOWN + 3)):
        x, y, slack = _centre(i, j)
        if y - 100 + slack < _HATCHED:
            strokes += _strokes(i, j, "", x, y, 98)
        else:
            dots += _dots(i, j, x, y, y - 100)
    return _inked(strokes, dots)


@lru_cache(maxsize=4096)
def _hatching(column: int, row: int, around: int, is_top: bool, form: str, layer: str) -> str:
    mine = [tuft for tuft in _tufts(column, row, is_top, form, layer) if not tuft.nearer & around]
    strokes, dots = "".join(tuft.strokes for tuft in mine), "".join(tuft.dots for tuft in mine)
    return _inked(strokes, dots) + "".join(tuft.motif for tuft in mine)


class _Tuft(NamedTuple):
    nearer: int  # The neighbours that would draw it instead, as the bits of `Cell.around`.
    strokes: str = ""
    dots: str = ""
    motif: str = ""


@lru_cache(maxsize=512)
def _tufts(column: int, row: int, is_top: bool, form: str, layer: str) -> list[_Tuft]:
    """All that a space would draw if it had no neighbour."""
    inset, motif, tufts = 34 if form == "shaft" else 0, rock_of(layer).motif, []
    for i, j in product(range(-3, _ACROSS + 3), range(0 if is_top else -3, _DOWN + 3)):
        tuft = (i + column * _ACROSS) % (REPEAT * _ACROSS), (j + row * _DOWN) % (REPEAT * _DOWN)
        x, y, slack = _centre(*tuft)
        x, y = x + (i - tuft[0]) * 100 / _ACROSS, y + (j - tuft[1]) * 100 / _DOWN
        gap = _gap(x, y, inset)
        if gap >= _STIPPLED or (form == "room" and 14 < x < 86 and 18 < y < 88):
            continue
        if gap + slack < _HATCHED:
            tufts.append(_Tuft(_nearer(x, y), strokes=_strokes(*tuft, layer, x, y, -2 if is_top else -100)))
        elif slack > 2.2 and motif:
            tufts.append(_Tuft(_nearer(x, y), motif=draw(motif, x, y)))
        else:
            tufts.append(_Tuft(_nearer(x, y), dots=_dots(*tuft, x, y, gap)))
    return tufts


@cache
def _nearer(x: float, y: float) -> int:
    """Of two spaces that are as near to a point, the first in reading order has it."""
    claims = [(_gap(x - 100 * (bit % 3 - 1), y - 100 * (bit // 3 - 1), 0), bit) for bit in range(9)]
    return sum(1 << claim[1] for claim in claims if claim < claims[4])


def _gap(x: float, y: float, inset: float) -> float:
    """How far a point is outside a space's square, with the corners rounded off."""
    return hypot(max(abs(x - 50) - 35 + inset, 0), max(abs(y - 50) - 35, 0)) - 15


def _inked(strokes: str, dots: str) -> str:
    return path(strokes, INK, 0.75, more='stroke-opacity=".82"') + (path(dots, SOFT, 1.2) if dots else "")


def _chance(i: int, j: int, what: str) -> Random:
    # Only `random()` is promised to give the same numbers on every Python, so nothing else is called.
    return Random(f"{what}{i % (REPEAT * _ACROSS)},{j % (REPEAT * _DOWN)}")


@cache
def _centre(i: int, j: int) -> tuple[float, float, float]:
    """Where a tuft is, and how much further from a wall it seems, which makes the edge ragged."""
    chance = _chance(i, j, "centre").random
    x, y = i + j % 2 / 2 + 0.6 * chance() - 0.05, j + 0.6 * chance() + 0.1
    return x * 100 / _ACROSS, y * 100 / _DOWN, 6 * chance() - 3


@cache
def _tuft(i: int, j: int, layer: str) -> list[tuple[complex, complex]]:
    """Parallel strokes about a tuft's centre, each cut short where another tuft is nearer."""
    rock, centre = rock_of(layer), complex(*_centre(i, j)[:2])
    turns = rock.angles[(i + 2 * j) % len(rock.angles)] if rock.angles else (i + 2 * j) / 3
    angle = pi * turns + (_chance(i, j, "grain").random() - 0.5) * (0.15 if rock.angles else 0.8)
    along = complex(cos(angle), sin(angle))
    rivals = [complex(*_centre(i + a, j + b)[:2]) - centre for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
    strokes = []
    for k in range(-3, 4):
        line = (along * complex(t, k * rock.spacing) for t in range(-10, 11))
        kept = [point for point in line if all(abs(point) < abs(point - rival) for rival in rivals)]
        if len(kept) > 2:
            strokes.append((kept[0], kept[-1] - kept[0]))
    return strokes


def _strokes(i: int, j: int, layer: str, x: float, y: float, ceiling: float) -> str:
    bend, data = rock_of(layer).bend, ""
    for offset, span in _tuft(i, j, layer):
        start = complex(x, y) + offset
        if min(start.imag, (start + span).imag) >= ceiling:
            bow = span / 2 + 1j * bend * span / 14
            curve = f"q{bow.real:.1f} {bow.imag:.1f} " if bend else "l"
            data += f"M{start.real:.1f} {start.imag:.1f}{curve}{span.real:.1f} {span.imag:.1f}"
    return data.replace(" -", "-")


def _dots(i: int, j: int, x: float, y: float, gap: float) -> str:
    count = int((_STIPPLED + 4 - gap) / 5)
    return "".join(f"M{x + dx:.0f} {y + dy:.0f}h.1" for dx, dy in _scatter(i, j)[: max(count, 0)])


@cache
def _scatter(i: int, j: int) -> list[tuple[float, float]]:
    chance = _chance(i, j, "dots").random
    return [(14 * chance() - 7, 14 * chance() - 7) for _ in range(8)]
