"""The kinds of entry, and what the rules need to know of each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.model.forces import Unit
from umbra.model.spaces import Room

# "marine", "hacker", "mechanical", "special", "creature", "anywhere", "nowhere", or the id of a pack's room.
Quarters = str


@dataclass(frozen=True, kw_only=True, eq=False)
class Planet(Entry):
    airless: bool = False
    needs_habitats: bool = True


@dataclass(frozen=True, kw_only=True, eq=False)
class RoomKind(Entry):
    buildable: bool = True
    advanced: bool = False
    food: int = 0
    beds: int = 0
    houses: Quarters | None = None  # "anywhere" takes any unit.
    garrison: str = ""  # The unit that it usually holds.
    surface_only: bool = False
    open_to_sky: bool = False
    on_a_find: bool = False  # It stands only on a find that calls for it.
    shell: bool = False  # Another room can be built inside it.
    way: Literal["sideways", "vertical"] | None = None  # How a Corridor or Stairs must join the colony.
    radiates: bool = False
    seals: bool = False  # Stops fluids, vacuum and shots, and holds up whoever passes.
    impassable: bool = False
    lands_recruits: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class UnitKind(Entry):
    quarters: Quarters
    traits: tuple[str, ...] = ()
    recruitable: bool = True
    hacks: bool = False
    shield: int = 0
    bears_radiation: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class EnemyKind(Entry):
    printed: bool = False
    traits: tuple[str, ...] = ()
    speed: int = 1


@dataclass(frozen=True, kw_only=True, eq=False)
class Component(Entry):
    special: bool = False
    ranged: bool = False
    extra_attacks: int = 0
    attacks: bool = False  # It does something to the target, even with no STR.


@dataclass(frozen=True, kw_only=True, eq=False)
class BarrierKind(Entry):
    seals: bool = False
    strikes_back: bool = False


@dataclass(frozen=True, kw_only=True)
class Footing:
    """What a find does to its space until it is spent."""

    spent: bool = False  # It is only scenery, and spent from the start.
    lasting: bool = False  # Beating its enemies does not spend it.
    solid: bool = False  # Nobody passes, unless a room that it takes is built there.
    takes: tuple[str, ...] | None = ()  # The rooms that may be built there; None for any.
    source: bool = False  # Its liquid cannot be drained.
    shaft: bool = False  # It has no floor.


@dataclass(frozen=True, kw_only=True, eq=False)
class Row(Entry):
    """A row of a printed table, or anything else that a space can be found to hold."""

    effect: Callable[..., Any] | None = None
    footing: Footing | None = None  # None leaves nothing on the map.
    doubles: bool = False  # An artefact trait with a number, which a repeat doubles.
    repeats: bool = False  # Research that can be learned again, and adds up.
    leads_on: bool = False  # It only sends the player to another table.


_PLAIN_FOOTING = Footing()

# These are the hottest lookups, so they trust the check that loading makes.


def room_kind(table: Table, room: Room) -> RoomKind:
    return table.catalogue[room.kind]  # type: ignore[return-value]


def unit_kind(table: Table, unit: Unit) -> UnitKind:
    return table.catalogue[unit.kind]  # type: ignore[return-value]


def footing(table: Table, find_kind: str) -> Footing:
    return table.catalogue[find_kind].footing or _PLAIN_FOOTING  # type: ignore[attr-defined]
