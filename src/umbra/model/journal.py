"""What the player has written and drawn. It lives beside the state, so undo leaves it alone."""

from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from umbra.model.ink import Coordinate, Layer, check_colour
from umbra.model.ink import Ink as Ink
from umbra.model.ink import Stroke as Stroke
from umbra.model.sketches import Sketch
from umbra.model.spots import Spot

NAME_LIMIT = 80


class Label(Struct, frozen=True):
    id: int
    site: str
    colour: str
    x: Coordinate
    y: Coordinate
    text: str

    def __post_init__(self) -> None:
        check_colour(self.colour)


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
    hidden_layers: list[Layer] = []
    locked_layers: list[Layer] = []
    redrawn: list[int] = []  # The ids of the latest edits to the ink, so that none is made twice.
    drawings: dict[str, Sketch] = {}  # By the entry whose picture each replaces.

    def for_the_past(self) -> "Journal":
        """What a map of an earlier turn shows. Ink, labels and pins have no date, so it has none."""
        return replace(self, strokes=[], labels=[], writings=[])

    def __deepcopy__(self, _: object) -> "Journal":
        """What the fields hold is frozen, so copying a game need not walk every point of its ink."""
        return Journal(*(copy(getattr(self, name)) for name in self.__struct_fields__))
