"""The whole of a game at one instant.

A field that cached figures depend on is Final, and its list or dict is read-only. So mypy lets a rule
alter it only through the Table, which then drops the cache.
"""

from collections.abc import Mapping, Sequence
from typing import Final, Literal

from msgspec import Struct, field

from umbra.model.forces import Combat, Enemy, Unit
from umbra.model.settings import Settings
from umbra.model.spaces import Artefact, Passage, Portal, Ship, Space
from umbra.model.spots import Spot

Phase = Literal["explore", "trade", "build", "recruit", "end"]
Outcome = Literal["gambit", "collector", "fallen"]


class Step(Struct, frozen=True, array_like=True):
    """Something still to be played: a registered function's id and its encoded arguments."""

    id: str
    args: bytes


class Chance(Struct, omit_defaults=True):
    seed: int
    counters: dict[str, int] = {}
    cards: list[str] = []  # Stacked: these come before any that the seed would give.
    dice: list[int] = []


class Site(Struct, omit_defaults=True):
    planet: Final[str] = ""  # Empty for a site that is no world, and so has no surface or rock.


class Expedition(Struct, omit_defaults=True):
    id: int
    pool: Spot
    launched: int
    damage: int = 0
    resources: int = 0
    funding: int = 0
    discoveries: list[str] = []
    returning: bool = False


class ThisTurn(Struct, omit_defaults=True):
    """What the player has used up in the current turn."""

    builds: int = 0
    new_room: Spot | None = None
    new_links: list[Spot] = []
    tally: dict[str, int] = {}  # For entries that allow so much a turn.


class State(Struct, omit_defaults=True):
    settings: Final[Settings]
    chance: Chance
    books: Final[Sequence[str]] = []  # The expansions in play.
    discards: list[str] = []
    agenda: list[Step] = []
    turn: int = 0
    phase: Phase = "explore"
    this_turn: ThisTurn = field(default_factory=ThisTurn)
    resources: int = 0
    funding: int = 0
    serial: int = 0  # The last id handed out.
    reserved_ids: list[int] = []  # Handed out first, while an interrupted step is played again.
    sites: Final[Mapping[str, Site]] = {}
    spaces: Final[Mapping[Spot, Space]] = {}
    passages: Final[Sequence[Passage]] = []
    portals: Final[Sequence[Portal]] = []
    scanned: dict[Spot, str] = {}  # Cards lying face up on unexplored spaces.
    ships: Final[Sequence[Ship]] = []
    artefacts: Final[Sequence[Artefact]] = []
    units: dict[int, Unit] = {}
    enemies: Final[Sequence[Enemy]] = []
    expeditions: list[Expedition] = []
    combat: Final[Combat | None] = None
    effects: Final[Mapping[str, int]] = {}  # Entries in force, each with a number of its own.
    lists: dict[str, list[str]] = {}  # What an entry remembers, such as the suits of its Clues.
    gambit_chances: int = 0  # Red Jokers that could have been the Gambit.
    gambit_turn: int = 0
    deep_digs: int = 0  # Deep explorations since the last Red Joker.
    layers: Final[Sequence[int]] = []  # The depth at which each World Layer after the first was opened.
    deeds: dict[str, int] = {}  # What the Challenges keep count of.
    challenges: dict[str, int] = {}  # Those that have been met, each with its turn.
    overrides: int = 0  # How often the player has called on Rule #1.
    outcome: Outcome | None = None
    ending: str = ""  # Why the game is over. Empty while it goes on, even after the Gambit.

    def next_id(self) -> int:
        if self.reserved_ids:
            return self.reserved_ids.pop(0)
        self.serial += 1
        return self.serial
