"""What the player has written and drawn. It lives beside the state, so undo leaves it alone."""

from copy import copy
from typing import Annotated, Literal

from msgspec import Meta, Struct

from umbra.model.spots import Spot

NAME_LIMIT = 80
STROKE_POINTS = 5_000

Ink = Literal["ink", "clay", "lamp", "leaf", "glass", "plum", "blood"]
Coordinate = Annotated[float, Meta(ge=-1e7, le=1e7)]  # A space is 100 units square.
Pressure = Annotated[float, Meta(ge=0, le=1)]


class Stroke(Struct, frozen=True):
    id: int
    site: str
    colour: Ink
    width: Annotated[float, Meta(gt=0, le=40)]
    points: Annotated[
        list[tuple[Coordinate, Coordinate, Pressure]], Meta(min_length=1, max_length=STROKE_POINTS)
    ]


class Label(Struct, frozen=True):
    id: int
    site: str
    colour: Ink
    x: Coordinate
    y: Coordinate
    text: str


class Writing(Struct, frozen=True):
    """A journal entry on a turn; or, with a spot, a note pinned to that space."""

    id: int
    turn: int
    text: str
    at: Spot | None = None


class Journal(Struct, omit_defaults=True):
    name: str = ""
    strokes: list[Stroke] = []
    labels: list[Label] = []
    writings: list[Writing] = []
    names: dict[str, str] = {}  # By "room:<serial>", "unit:<id>", "enemy:<id>" or "artefact:<id>".
    bare: list[Spot] = []  # Spaces that the player draws, so that only their outline is shown.
    all_bare: bool = False
    guided: bool = False  # The guide is showing.

    def __deepcopy__(self, _: object) -> "Journal":
        """What the fields hold is frozen, so copying a game need not walk every point of its ink."""
        return Journal(*(copy(getattr(self, name)) for name in self.__struct_fields__))
