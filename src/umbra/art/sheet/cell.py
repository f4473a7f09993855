"""What the drawing of one space depends on, as plain hashable values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from typing import Literal, NamedTuple

from umbra.art.palette import Theme
from umbra.art.picture_set import PictureSet
from umbra.engine.chance import cosmetic
from umbra.engine.table import Table
from umbra.model.sketches import Sketch
from umbra.model.spots import Spot

Form = Literal[
    "room",  # Built underground.
    "cavern",
    "shaft",
    "building",  # A room with walls of its own, on or above the ground.
    "dome",
    "outdoors",  # A room that stands in the open, as the Bridge does.
    "hull",  # One space of a larger ship.
    "ship",
    "ground",
    "rock",  # Not dug, but with a card lying on it.
    "circuit",
]
# How a space meets its neighbour. A gap is a way through with nothing built in it.
Side = Literal["wall", "open", "door", "gap", "bore", "secret"]
Condition = Literal["", "damaged", "dark", "disconnected"]
LEFT, RIGHT, ABOVE, BELOW = range(4)


@dataclass(frozen=True)
class MapStyle:
    """The player's choices of how the map is drawn."""

    theme: Theme = "paper"
    bare: frozenset[Spot] = frozenset()  # Spaces left as outlines, for the player to draw in.
    all_bare: bool = False
    # By "room:<serial>", "unit:<id>", "enemy:<id>" or "artefact:<id>".
    names: Mapping[str, str] = field(default_factory=dict, hash=False)
    # No sign of Power, connection or a fight: those would show where an enemy or a Secret Passage is.
    for_players: bool = False
    drawings: Mapping[str, Sketch] = field(default_factory=dict, hash=False, repr=False)  # By entry.

    def pictures(self, table: Table) -> PictureSet:
        return PictureSet(table.catalogue, self.drawings)


PLAIN = MapStyle()


class Item(NamedTuple):
    """A find or an artefact."""

    picture: str
    spent: bool = False
    name: str = ""
    is_scenery: bool = False  # Spent from the start, so it has nothing to fade from.


class PortalEnd(NamedTuple):
    """One end of a portal."""

    kind: str
    number: int  # The same at both ends.
    drop: tuple[int, int] | None = None  # For the top of a lift, how far across and down its foot is.


class Hull(NamedTuple):
    """Which way a ship goes on from one of its spaces."""

    kind: str
    joined: tuple[bool, ...]
    hovering: bool
    taken: bool


class Extras(NamedTuple):
    """The contents that most spaces lack, kept apart so that plain cells share one value."""

    items: tuple[Item, ...] = ()
    marks: tuple[str, ...] = ()
    liquid: str = ""
    liquid_above: bool = False
    banks: tuple[bool, ...] = ()  # Left and right: the cavern goes on, but the liquid does not.
    gas: bool = False
    security: tuple[str, ...] = ()
    barrier: tuple[str, int, int] | None = None  # Its kind, level and damage.
    takeover: bool = False
    portal_ends: tuple[PortalEnd, ...] = ()
    hull: Hull | None = None
    card: str = ""
    offline: bool = False  # It holds a System, and all of them have been knocked out.


NO_EXTRAS = Extras()


class Cell(NamedTuple):
    """Two equal cells are drawn alike, so a page need only be sent those that have changed."""

    at: Spot
    seed: int
    theme: Theme
    form: Form
    sides: tuple[Side, ...] = ("wall",) * 4
    corners: tuple[bool, ...] = (False,) * 4  # Clockwise from top left: no rock is left standing there.
    around: int = 0  # Which of the nine spaces centred here exist, a bit each, in reading order.
    ladder: int = 0  # How far a ladder goes down from here, if one does.
    room: str = ""  # Its picture.
    label: str = ""
    span: int = 1  # How many spaces share the label, from this one rightwards.
    condition: Condition = ""
    explored: bool = True
    inverted: bool = False
    bare: bool = False
    layer: str = ""
    extras: Extras = NO_EXTRAS
    drawn: tuple[str, ...] = ()  # Those of its pictures that the player has drawn.

    @property
    def key(self) -> str:
        """A digest that is the same in every process."""
        return _digest(self)

    @property
    def origin(self) -> tuple[int, int]:
        return 100 * self.at.x, 100 * self.at.row

    @property
    def upright(self) -> "Cell":
        """An inverted space with its top and bottom swapped. `flipped_if_inverted` turns its drawing back."""
        if not self.inverted:
            return self
        left, right, above, below = self.sides
        ladder = int(above != "wall")
        return self._replace(sides=(left, right, below, above), corners=self.corners[::-1], ladder=ladder)

    def has_neighbour(self, dx: int, dy: int) -> bool:
        return bool(self.around >> (3 * dy + dx + 4) & 1)

    def vary(self, what: str, limit: int) -> int:
        """A choice that is fixed for this space of this colony."""
        return cosmetic(self.seed, f"{what}@{self.at.code}", limit)


@lru_cache(maxsize=8192)
def _digest(cell: Cell) -> str:
    return blake2b(repr(cell).encode(), digest_size=6).hexdigest()
