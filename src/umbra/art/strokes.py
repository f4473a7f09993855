"""Strokes as SVG. static/js/ink/shapes.js paints the same shapes, and a test compares the pictures.

There may be a million points, so paths are written in whole numbers of a small unit, each from the last.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from umbra.art.palette import DARK, INKS, Theme
from umbra.model.ink import Point, Stroke

COLOURS: dict[Theme, dict[str, str]] = {
    "paper": INKS,
    "dark": {ink: DARK[colour] for ink, colour in INKS.items()},
}
WASH_OPACITY = 0.35
_FINEST, _TREMOR = 0.05, 1.2  # A pen drops samples that are closer than its width, kept between these.
_CORNER = 0.26  # The cosine of the sharpest turn that one outline can take without pinching.

_Nib = tuple[complex, float]  # A place, and half the line's width there.


def colour_of(colour: str, theme: Theme) -> str:
    """The inks follow the theme, and so do the colours of the game's pictures. Any other stays as it is."""
    return COLOURS[theme].get(colour) or (DARK.get(colour, colour) if theme == "dark" else colour)


def grouped(paths: Iterable[str], grain: float = 0) -> str:
    """What `drawn` makes at that grain, in sheet coordinates."""
    body = "".join(paths)
    return body and f'<g transform="scale({_unit(grain):.9g})" fill="none" stroke="none">{body}</g>'


def drawn(stroke: Stroke, theme: Theme = "paper", grain: float = 0) -> str:
    """With a grain, it is much quicker and smaller: straight lines, and no detail that is finer than that."""
    kind, width, unit = stroke.kind, stroke.width, _unit(grain)
    if kind == "pen":
        pressures = [point[2] for point in stroke.points[:: 4 if grain else 1]]
        thinnest, thickest = _radius(width, min(pressures)), _radius(width, max(pressures))
        if 2 * (thickest - thinnest) > grain:
            outlines = "".join(_outline(piece, grain) for piece in _pieces(stroke, grain))
            return f'<path d="{outlines}" fill="{colour_of(stroke.colour, theme)}"/>'
        width = thinnest + thickest
    if grain:
        runs = [_coarse(run, grain) for run in stroke.runs]
    elif kind == "pen":
        runs = [_curve([at for at, _ in piece]) for piece in _pieces(stroke, grain)]
    else:
        trace = _curve if kind == "wash" else _straight
        runs = [trace([complex(x, y) for x, y, _ in run]) for run in stroke.runs]
    colour = colour_of(stroke.colour, theme)
    line = f' stroke="{colour}" stroke-width="{width / unit:.1f}"' if width else ""
    if kind == "fill":
        return f'<path d="{"z".join(runs)}z" fill="{colour}" fill-rule="evenodd"{line}/>'
    veil = f' stroke-opacity="{WASH_OPACITY}"' if kind == "wash" else ""
    return f'<path d="{"".join(runs)}"{line}{veil}/>'


def _unit(grain: float) -> float:
    return grain / 8 or 0.01


def _radius(width: float, pressure: float) -> float:
    """Half pressure gives a pen's width."""
    return width * (0.2 + 0.6 * pressure)


def _pieces(stroke: Stroke, grain: float) -> Iterator[list[_Nib]]:
    least = max(grain, min(max(stroke.width, _FINEST), _TREMOR))
    for run in stroke.runs:
        yield from _split_at_corners(_steadied(run, stroke.width, least))


def _steadied(run: list[Point], width: float, least: float) -> list[_Nib]:
    last, radius = complex(*run[0][:2]), _radius(width, run[0][2])
    kept = [(last, radius)]
    for x, y, pressure in run:
        if abs((at := complex(x, y)) - last) >= least:
            last, radius = at, (radius + _radius(width, pressure)) / 2
            kept.append((last, radius))
    return kept


def _split_at_corners(nibs: list[_Nib]) -> Iterator[list[_Nib]]:
    start = 0
    for index, straightness in enumerate(_straightnesses([at for at, _ in nibs]), 1):
        if straightness < _CORNER:
            yield nibs[start : index + 1]
            start = index
    yield nibs[start:]


def _straightnesses(places: list[complex]) -> list[float]:
    """The cosine of the turn at each but the first and the last."""
    steps = [to - at for at, to in pairwise(places)]
    return [(turn := after / before).real / abs(turn) for before, after in pairwise(steps)]


def _outline(nibs: list[_Nib], grain: float) -> str:
    """Down one side, round the end, and back up the other."""
    if len(nibs) == 1:
        nibs = [nibs[0], (nibs[0][0] + 0.02, nibs[0][1])]
    places = [at for at, _ in nibs]
    ways = [b - a for a, b in zip(places[:1] + places[:-1], places[1:] + places[-1:], strict=True)]
    # A curve cuts its corners, which would make the line thin there.
    offsets = [
        way * (4j * radius / (3 + straightness) / abs(way))
        for (_, radius), way, straightness in zip(nibs, ways, [1, *_straightnesses(places), 1], strict=True)
    ]
    trace = partial(_straight, unit=_unit(grain)) if grain else _curve
    there = trace([at - offset for at, offset in zip(places, offsets, strict=True)])
    back = trace([at + offset for at, offset in zip(places, offsets, strict=True)][::-1])
    # An arc too small to span its ends is enlarged until it does, which makes a half circle.
    cap = "A.1 .1 0 0 1 "
    return f"{there}{cap}{back[1:]}{cap}{there[1 : there.index('l')]}z"


def _curve(places: Sequence[complex]) -> str:
    """From the first place to the last, through the middle of each step.

    Places are rounded to fiftieths, so that each middle is exact, and `t` finds each place from the last.
    """
    xs, ys = [round(50 * at.real) for at in places], [round(50 * at.imag) for at in places]
    if len(places) < 3 or len(set(places)) == 1:
        return _straight(places)
    across, down = xs[1] - xs[0], ys[1] - ys[0]
    first, *rest = [f"{c - a} {d - b}" for a, b, c, d in zip(xs, ys, xs[2:], ys[2:], strict=False)]
    bends = f"q{across} {down} {first}{'t' if rest else ''}{' '.join(rest)}"
    return f"M{2 * xs[0]} {2 * ys[0]}l{across} {down}{bends}l{xs[-1] - xs[-2]} {ys[-1] - ys[-2]}"


def _straight(places: Sequence[complex], unit: float = 0.01) -> str:
    whole = [(round(at.real / unit), round(at.imag / unit)) for at in places]
    steps = " ".join([f"{c - a} {d - b}" for (a, b), (c, d) in pairwise(whole) if a != c or b != d])
    return f"M{whole[0][0]} {whole[0][1]}l{steps or '1 0'}"  # A line of no length would leave no dot.


def _coarse(run: list[Point], grain: float) -> str:
    u, v, _ = run[0]
    kept = [complex(u, v)]
    for x, y, _ in run:
        if not (-grain < x - u < grain and -grain < y - v < grain):
            u, v = x, y
            kept.append(complex(x, y))
    return _straight([*kept, complex(x, y)], _unit(grain))
