"""The map: spaces, and what stands in them. `state.py` says why some fields are Final."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from umbra.model.spots import Spot

LIQUID, LAVA = "liquid", "lava"


class Room(Struct, omit_defaults=True, gc=False):
    kind: Final[str]
    serial: Final[int]  # Rises with time, so the newest room has the highest.
    damaged: Final[bool] = False
    used: bool = False  # Fired or emptied, and waiting for a refill.
    look: str = ""  # A picture to draw in place of the kind's own.


class Find(Struct, omit_defaults=True, gc=False):
    kind: Final[str]
    spent: Final[bool] = False
    number: int = 0  # Whatever was rolled for it on discovery.
    origin: Spot | None = None  # Shared by all the spaces of a large find.


class Barrier(Struct, omit_defaults=True, gc=False):
    kind: Final[str]
    level: int = 1
    damage: int = 0
    temporary: Final[bool] = False


class Space(Struct, omit_defaults=True, gc=False):
    at: Final[Spot]
    links: Final[Sequence[Spot]] = []  # Sorted, adjacent, and mirrored by the space at the other end.
    explored: Final[bool] = True  # False only for open ground; unexplored rock has no Space.
    room: Final[Room | None] = None
    finds: Final[Sequence[Find]] = []
    habitat: Final[bool] = False
    ship: Final[int] = 0
    liquid: Final[str] = ""
    gas: Final[bool] = False
    security: Final[Sequence[str]] = []
    barrier: Final[Barrier | None] = None
    takeover: Final[int] = 0
    marks: Final[Sequence[str]] = []
    excavated: Final[bool] = False  # Cut from the rock by builders or a machine, and not by exploring.

    @property
    def is_open_ground(self) -> bool:
        return self.room is None and self.at.row == 0

    def holds(self, room_kind: str) -> bool:
        return self.room is not None and self.room.kind == room_kind

    def find(self, kind: str) -> Find | None:
        """The find of that kind here, unless it is spent."""
        for find in self.finds:
            if find.kind == kind and not find.spent:
                return find
        return None

    def has(self, entry_id: str) -> bool:
        return self.holds(entry_id) or entry_id in self.marks or self.find(entry_id) is not None


class Passage(Struct, frozen=True):
    """A Secret Passage, on the link between two spaces."""

    a: Spot
    b: Spot


class Portal(Struct, frozen=True):
    """A way to walk between two spaces that need not touch. It works while its anchor is connected."""

    kind: str
    a: Spot
    b: Spot
    anchor: Spot


class Ship(Struct, omit_defaults=True):
    id: int
    kind: str
    spots: list[Spot]
    taken: Final[bool] = False
    hovering: Final[bool] = False
    traits: Final[Sequence[str]] = []

    def has(self, entry_id: str) -> bool:
        return entry_id == self.kind or entry_id in self.traits


class Artefact(Struct, omit_defaults=True):
    id: int
    at: Spot
    form: str
    column: int
    traits: Final[Sequence[str]]  # A doubled trait is listed twice.
    used: int = 0
    unit: int = 0  # The unit that it is, when it can walk.

    def has(self, entry_id: str) -> bool:
        return entry_id in self.traits
