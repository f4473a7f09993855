"""The expansion's kinds of entry."""

from dataclasses import dataclass

from umbra.engine.entries import Entry
from umbra.rules.kinds import EnemyKind, Quarters, RoomKind, Row, UnitKind

BOOK = "cyberspace"
STATIONS = "stations"  # A third book, which this game does not have.
NEEDS_STATIONS = "It needs the Stations book, so it is never offered."

FAST = "fast"  # Two spaces a round.
HACK = "hack"  # Passes Firewalls.


@dataclass(frozen=True, kw_only=True, eq=False)
class Rule(Entry):
    """A procedure, or a state of affairs, that the book describes outside its tables."""

    book: str = BOOK
    discoverable: bool = False
    printed: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class System(RoomKind):
    book: str = BOOK
    buildable: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Defence(Entry):
    """It is kept among its space's marks."""

    book: str = BOOK


@dataclass(frozen=True, kw_only=True, eq=False)
class Program(UnitKind):
    book: str = BOOK
    quarters: Quarters = "nowhere"
    recruitable: bool = False
    creatable: bool = True
    load: int | None = None  # What it counts against the Hackers' capacity, if not its STR.


@dataclass(frozen=True, kw_only=True, eq=False)
class Threat(Row, EnemyKind):
    """A row of the Digital Threats table. One with STR is also the kind of the enemy that it brings."""

    printed: bool = True
