"""What a sketchbook holds: drawings, which stand in for an entry's picture, and stamps."""

from collections.abc import Sequence
from functools import cached_property
from hashlib import blake2b

from msgspec import Struct, msgpack

from umbra.model.ink import Stroke, extent, stacked

OVERHANG = 15  # How far a drawing's ink may pass the edges of its space.


class Sketch(Struct, frozen=True, omit_defaults=True, dict=True):
    """A drawing is in a space's coordinates, and a stamp lies about the origin."""

    name: str
    strokes: list[Stroke]  # From back to front, as `flattened` leaves them.
    entry: str = ""  # What it is a drawing of. A stamp has none.

    @cached_property
    def id(self) -> str:
        """A digest of all but its name, so that it is the same sketch in every library and file."""
        return blake2b(msgpack.encode((self.entry, self.strokes)), digest_size=10).hexdigest()

    def __hash__(self) -> int:
        return hash(self.id)


def back_to_front(strokes: Sequence[Stroke]) -> list[Stroke]:
    return sorted(stacked(strokes), key=lambda stroke: stroke.layer == "over")


def flattened(strokes: Sequence[Stroke], scale: float = 1, dx: float = 0, dy: float = 0) -> list[Stroke]:
    """From back to front, scaled and then moved, and with nothing left of their place on a map."""

    def placed(value: float, shift: float = 0) -> float:
        return round(value * scale + shift, 2) + 0.0  # The sum turns -0 to 0.

    return [
        Stroke(
            0,
            "",
            stroke.colour,
            max(placed(stroke.width), 0.01) if stroke.width else 0.0,
            [(placed(x, dx), placed(y, dy), round(pressure, 2) + 0.0) for x, y, pressure in stroke.points],
            stroke.kind,
            breaks=stroke.breaks,
        )
        for stroke in back_to_front(strokes)
    ]


def edges(strokes: Sequence[Stroke]) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of some strokes' ink."""
    lefts, tops, rights, bottoms = zip(*map(extent, strokes), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def stamp_of(name: str, strokes: Sequence[Stroke]) -> Sketch:
    left, top, right, bottom = edges(strokes)
    return Sketch(name, flattened(strokes, 1, -(left + right) / 2, -(top + bottom) / 2))
