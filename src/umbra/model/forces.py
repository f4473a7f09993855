"""Units, Troops, enemies and the combat between them."""

from typing import Final

from msgspec import Struct

from umbra.model.spaces import Passage
from umbra.model.spots import BRIDGE, Spot

RANGED = "ranged"
MECHANICAL = "mechanical"
CREATURE = "creature"
TERROR = "terror"
EYE = "eye"
IMMOBILE = "immobile"
BURROWER = "burrower"
SWIMMER = "swimmer"  # Born in liquid, so it can cross liquid and gas.
SLOW = "slow"  # Moves only in even rounds.
PATIENT = "patient"  # With no route it waits, and starts no takeover.
TEMPORARY = "temporary"  # Gone when the combat ends.


class Unit(Struct, omit_defaults=True):
    id: int
    kind: str
    home: Spot
    strength: int  # Its own, before any bonus that depends on the colony.
    traits: list[str] = []
    look: str = ""  # The enemy or artefact form that it once was.

    def has(self, entry_id: str) -> bool:
        return entry_id == self.kind or entry_id in self.traits


class Member(Struct, omit_defaults=True):
    unit: int
    strength: int  # As it spawned.
    wounds: int = 0


class Troop(Struct, omit_defaults=True):
    id: int
    kind: str
    home: Spot
    at: Spot
    members: list[Member]
    traits: list[str] = []
    shield: int = 0
    moved: int = 0
    acted: bool = False
    held: int = 0  # Rounds that it must still sit out.
    goal: Spot | None = None  # A standing order: it walks there round after round.

    def has(self, entry_id: str) -> bool:
        return entry_id == self.kind or entry_id in self.traits


class Enemy(Struct, omit_defaults=True):
    id: int
    kind: str
    name: str
    at: Spot
    strength: int
    full: int  # The STR it was met with.
    origin: Spot  # The space whose find or event brought it.
    cause: str = ""  # The entry that brought it.
    traits: list[str] = []
    fighting: Final[bool] = True  # False while it sits on the map between combats.
    cut_off: bool = False  # It attacks again as soon as it has a route.
    takeover: int = 0
    shield: int = 0
    held: int = 0
    body: list[Spot] = []  # Further spaces that it fills.
    trail: list[Spot] = []
    route: list[Spot] = []  # Steps that it is bound to take before it chooses its own.
    units: list[Unit] = []  # The player's own, turned hostile.
    memory: dict[str, int] = {}
    look: int = 0  # Which of the book's four looks it has, for the kinds that have them.
    passages: tuple[Passage, ...] = ()  # The Secret Passages that it knows of.

    @property
    def spots(self) -> list[Spot]:
        return [self.at, *self.body]

    def has(self, entry_id: str) -> bool:
        return entry_id == self.kind or entry_id == self.cause or entry_id in self.traits


class Loss(Struct):
    troop: int
    unit: Unit
    at: Spot | None = None  # Where it fell, if it was in a Troop.


class Hazard(Struct):
    """Something dangerous that lies in a space until the combat ends."""

    kind: str
    at: Spot


class Combat(Struct, omit_defaults=True):
    goal: Spot = BRIDGE
    further_goals: list[Spot] = []  # The rest of a goal that fills several spaces.
    skirmish: str = ""  # For a fight away from the colony, the entry whose own rules begin and end it.
    round: int = 0
    voluntary: bool = False  # The player went looking for this fight, and may leave it.
    resumed: bool = False  # Its enemies were at large before it began.
    hurrying: bool = False  # Rounds play themselves until the sides meet.
    troops: list[Troop] = []
    absent: list[Enemy] = []  # Off the board for now, but not defeated.
    beaten: list[Enemy] = []
    fled: list[Enemy] = []
    losses: list[Loss] = []
    hazards: list[Hazard] = []
    tally: dict[str, int] = {}  # What has happened in this combat, for rules that count.
    this_round: list[str] = []
    lows: dict[str, int] = {}
    quiet_rounds: int = 0

    def once(self, key: str) -> bool:
        """Note that something happens. True if that is the first time in this combat."""
        self.tally[key] = self.tally.get(key, 0) + 1
        return self.tally[key] == 1

    def once_a_round(self, key: str) -> bool:
        if key in self.this_round:
            return False
        self.this_round.append(key)
        return True
