"""A fact, and the timelines that it is filed in."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING

from umbra.model.events import Event
from umbra.model.spots import Spot

if TYPE_CHECKING:
    from umbra.annals.subjects import Artefact, Enemy, Fight, Person, Place

# The blow-by-blow of a fight, which only the fight's own timeline keeps.
BLOWS = frozenset({"melee", "enemy-hurt", "troop-hurt"})
BY_INDEX = attrgetter("index")


@dataclass(eq=False, slots=True)
class Fact:
    """Something that happened, with the people, place and enemies that it concerns.

    `kind` is the event's own, such as "explore", "entry" (a row of a table came up), "haul", "room",
    "damage", "repair", "recruit", "unit" (joined by an event), "program", "hack" (`event.amount` is 1 for a
    success), "artefact", "stolen", "enemy" (met), "enemy-left" or "takeover". These need a word more:

    | Kind | `people` |
    |---|---|
    | "landing" | The first Marines |
    | "loss" | Those who fell. `enemy` is their killer, if one was. See `Person.end` for who stayed down |
    | "turned" | Those who went over to the enemy |
    | "revived", "restored" | Those who came back from either |
    | "enemy-defeated" | The one who is credited with the kill. `cause` is all that dealt the blow |
    | "combat-over", "ending" | All who took part in the fight |
    | "promoted" | One who has risen to the rank that `what` names. No event tells of it |
    | "missing" | One who is gone, though no event says how |
    """

    kind: str
    index: int  # Of its event in the game's log. Facts are in this order, and several may share one.
    event: Event
    what: str = ""  # The name of `entry`.
    at: Spot | None = None
    place: Place | None = None
    people: tuple[Person, ...] = ()
    enemies: tuple[Enemy, ...] = ()
    artefact: Artefact | None = None
    fight: Fight | None = None  # The one during which it happened.
    cause: str = ""  # Of a loss, damage or a blow, as it reads mid-sentence: "gas", or the enemy's name.
    inferred: bool = False  # An old save does not say who, so `people` is the best that its log allows.
    previous: Fact | None = None  # The last one before it of the same kind and entry.
    ordinal: int = 1  # Among those.

    @property
    def turn(self) -> int:
        return self.event.turn

    @property
    def entry(self) -> str:
        """The id of the catalogue entry concerned."""
        return self.event.entry

    @property
    def enemy(self) -> Enemy | None:
        return self.enemies[0] if self.enemies else None

    @property
    def subjects(self) -> list[Subject]:
        """All that it concerns."""
        district = self.place and self.place.district
        others = (self.place, district, self.artefact, self.fight)
        return [*self.people, *self.enemies, *filter(None, others)]


@dataclass(eq=False, kw_only=True, repr=False)
class Timeline:
    timeline: list[Fact] = field(default_factory=list)  # Oldest first.
    _by_kind: dict[str, list[Fact]] = field(default_factory=dict)

    def facts(self, kind: str, before: int | None = None) -> list[Fact]:
        """Those of one kind, oldest first; with `before`, only those of a lower index. Read-only."""
        found = self._by_kind.get(kind, [])
        return found if before is None else found[: bisect_left(found, before, key=BY_INDEX)]

    def last(self, *kinds: str, before: int | None = None) -> Fact | None:
        latest = None
        for kind in kinds:
            found = self._by_kind.get(kind, [])
            count = len(found) if before is None else bisect_left(found, before, key=BY_INDEX)
            if count and (latest is None or found[count - 1].index > latest.index):
                latest = found[count - 1]
        return latest

    def file(self, fact: Fact) -> None:
        self.timeline.append(fact)
        self._by_kind.setdefault(fact.kind, []).append(fact)

    def unfile(self, fact: Fact) -> None:
        """Take the fact out again, if it is the latest here."""
        if self.timeline and self.timeline[-1] is fact:
            self._by_kind[self.timeline.pop().kind].pop()


@dataclass(eq=False, kw_only=True, repr=False)
class Subject(Timeline):
    """Whatever has a history of its own.

    Its key is stable, and is such as "unit:7", "enemy:12", "artefact:30", "place:0,4", "find:0,4",
    "district:0,2" or "fight:3". A place or district away from home ends in "@" and its site.
    """

    key: str

    @property
    def name(self) -> str:
        """As a heading gives it."""
        raise NotImplementedError

    @property
    def called(self) -> str:
        """As it reads in the middle of a sentence."""
        return self.name

    def __repr__(self) -> str:
        return f"<{self.key} {self.name}>"
