"""Ink: the strokes that the player draws on a map. A space is 100 units square."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

STROKE_POINTS = 5_000

Ink = Literal["ink", "clay", "lamp", "leaf", "glass", "plum", "blood"]
Kind = Literal["pen", "line", "wash", "fill"]
Layer = Literal["under", "over"]  # The game's pictures.
Coordinate = Annotated[float, Meta(ge=-1e7, le=1e7)]
Point = tuple[Coordinate, Coordinate, Annotated[float, Meta(ge=0, le=1)]]  # The last is the pressure.

_COLOUR = re.compile("|".join((*get_args(Ink), "#[0-9a-f]{6}")))


class Stroke(Struct, frozen=True, omit_defaults=True, gc=False):
    """It never changes. To alter one, erase it and draw another with a new id.

    A `pen` is smoothed, and swells with the pressure. A `line` goes straight from point to point at an even
    width. A `wash` is smoothed, even and translucent. A `fill` is the inside of its runs by the even-odd
    rule, with a rim of its width.
    """

    id: int
    site: str
    colour: str  # An `Ink`, or #rrggbb.
    width: Annotated[float, Meta(ge=0, le=400)]
    points: Annotated[list[Point], Meta(min_length=1, max_length=STROKE_POINTS)]
    kind: Kind = "pen"
    layer: Layer = "over"
    # The higher lies on top, within a layer. With none, it is the stroke's place in the journal.
    order: Annotated[float, Meta(ge=-(2**53), le=2**53)] | None = None
    group: Annotated[int, Meta(ge=0, lt=2**53)] = 0  # Strokes that share one, other than 0, select as one.
    breaks: tuple[int, ...] = ()  # The points at which another run starts.

    def __post_init__(self) -> None:
        check_colour(self.colour)
        if not self.width and self.kind != "fill":
            raise ValueError("Only a fill can have no width")
        if self.breaks and any(a >= b for a, b in pairwise((0, *self.breaks, len(self.points)))):
            raise ValueError("A stroke's breaks must rise, and lie between its points")

    @property
    def runs(self) -> list[list[Point]]:
        """Its unbroken lines, or a fill's edge and holes."""
        if not self.breaks:
            return [self.points]
        return [self.points[start:end] for start, end in pairwise((0, *self.breaks, len(self.points)))]


def check_colour(colour: str) -> None:
    """A colour goes into markup as it is, so nothing is ever made with a doubtful one."""
    if not _COLOUR.fullmatch(colour):
        raise ValueError(f"{colour[:40]!r} is neither one of the inks nor a colour such as #12ab9f")


def extent(stroke: Stroke) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of all that it paints on."""
    xs, ys, _ = zip(*stroke.points, strict=True)
    rim = stroke.width if stroke.kind == "pen" else stroke.width / 2
    return min(xs) - rim, min(ys) - rim, max(xs) + rim, max(ys) + rim


def ordered(strokes: Iterable[Stroke]) -> list[Stroke]:
    """The same strokes, each with an `order`, so that it can pass that on to its replacement."""
    return [
        replace(stroke, order=float(place)) if stroke.order is None else stroke
        for place, stroke in enumerate(strokes)
    ]


def stacked(strokes: Sequence[Stroke]) -> list[Stroke]:
    """From back to front."""
    orders = [place if stroke.order is None else stroke.order for place, stroke in enumerate(strokes)]
    return [strokes[place] for place in sorted(range(len(strokes)), key=orders.__getitem__)]
