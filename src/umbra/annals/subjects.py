"""People, places, enemies, artefacts and fights. What became of each is read from its timeline."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from umbra.annals.facts import BLOWS, Fact, Subject
from umbra.annals.names import Nature, mid_sentence, the
from umbra.model.spots import Spot

DEPARTURES = ("loss", "turned", "scrapped", "stolen", "rule-one", "missing")
RETURNS = ("revived", "restored")
_PREPOSITIONS = {
    "room.bridge": "on",
    "room.landing-pad": "on",
    "room.stairs": "on",
    "room.solar-panels": "at",
}

Outcome = Literal["won", "lost", "withdrew", "stalemate", "takeover", "escaped", "unfinished"]


@dataclass(eq=False, kw_only=True, repr=False)
class Person(Subject):
    """A unit: a Marine, a Hacker, a machine, a creature or a Program. One lent for a fight is none."""

    id: int
    entry: str
    what: str  # Such as "Marine".
    nature: Nature
    own_name: str
    given: str = ""  # The player's name for it.

    @property
    def name(self) -> str:
        return self.given or self.own_name

    @property
    def arrival(self) -> Fact:
        """Its `place` is their first home. Its kind is "present" if no event tells of it."""
        return self.timeline[0]

    @property
    def end(self) -> Fact | None:
        """How they were lost for good, with `cause`, `enemy` and `place`. None for those on the roll."""
        last = self.last(*DEPARTURES, *RETURNS)
        return last if last and last.kind in DEPARTURES else None

    @property
    def fights(self) -> list["Fight"]:
        """Those, now over, in which they struck, were struck or fell."""
        return [fact.fight for kind in ("combat-over", "ending") for fact in self.facts(kind) if fact.fight]

    @property
    def kills(self) -> list["Enemy"]:
        return [fact.enemies[0] for fact in self.facts("enemy-defeated")]

    @property
    def rank(self) -> str:
        """Such as "Sergeant". Empty until they have earned one."""
        return self.rank_before(None)

    def rank_before(self, index: int | None) -> str:
        promotion = self.last("promoted", before=index)
        return promotion.what if promotion else ""

    @property
    def title(self) -> str:
        """Such as "Sergeant Ada Osei"."""
        return f"{self.rank} {self.name}" if self.rank and self.nature == "human" else self.name


class Phase(NamedTuple):
    """What a place was for a time."""

    since: int  # The index of the event that began it.
    turn: int | None  # None if no event says when.
    entry: str  # The room, ship or find. Empty for bare ground.
    what: str  # Such as "Barracks", "Egg chamber" or "Cavern".
    is_room: bool = False
    given: str = ""  # The player's name for that room.

    @property
    def name(self) -> str:
        return self.given or self.what

    @property
    def called(self) -> str:
        return self.given or (the(self.what) if self.is_room else mid_sentence(self.what))

    @property
    def preposition(self) -> str:
        """The one that goes before `called`."""
        if self.given:
            return "in"
        if self.entry.startswith("ship."):
            return "aboard"
        return _PREPOSITIONS.get(self.entry, "in" if self.is_room else "at")


@dataclass(eq=False, kw_only=True, repr=False)
class District(Subject):
    """Five columns by three rows of a world, or five columns of its surface; or the whole Cyberscape."""

    site: str
    own_name: str
    is_digital: bool
    places: list["Place"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"The {self.own_name}"

    @property
    def called(self) -> str:
        return f"the {self.own_name}"


@dataclass(eq=False, kw_only=True, repr=False)
class Place(Subject):
    """One space, or a find that fills several. A room built in such a find is a place of its own."""

    spots: tuple[Spot, ...]
    district: District
    phases: list[Phase]  # Oldest first, and never empty. The first is bare ground or the large find.

    @property
    def at(self) -> Spot:
        return self.spots[0]

    @property
    def now(self) -> Phase:
        return self.phases[-1]

    @property
    def name(self) -> str:
        return self.now.name

    @property
    def called(self) -> str:
        return self.now.called

    def during(self, fact: Fact) -> Phase:
        """What it was, and was called, once that had happened."""
        return self.phases[max(bisect_right(self.phases, fact.index, key=lambda phase: phase.since) - 1, 0)]

    def on_turn(self, turn: int) -> Phase:
        """What it was, and was called, as that turn ended."""
        dated = (phase for phase in reversed(self.phases) if phase.turn is not None and phase.turn <= turn)
        return next(dated, self.phases[0])

    @property
    def dead(self) -> list[Person]:
        """Those who ended here."""
        return [person for fact in self.facts("loss") for person in fact.people if person.end is fact]


@dataclass(eq=False, kw_only=True, repr=False)
class Enemy(Subject):
    """One token. A band that comes in several groups is several of these, alike in `own_name`."""

    id: int
    entry: str
    own_name: str
    given: str = ""  # The player's name for it.
    strength: int  # As it was first met.
    is_terror: bool
    traits: tuple[str, ...] = ()  # A Terror's, by id.
    found: Fact | None = None  # The "entry" that brought it, such as the Clone vats.

    @property
    def name(self) -> str:
        return self.given or self.own_name

    @property
    def called(self) -> str:
        is_proper = self.is_terror and not self.own_name.startswith("The ")
        return self.given or (self.own_name if is_proper else mid_sentence(self.own_name))

    @property
    def met(self) -> Fact:
        return self.timeline[0]

    @property
    def fights(self) -> list["Fight"]:
        return list(dict.fromkeys(fact.fight for fact in self.facts("enemy") if fact.fight))

    @property
    def victims(self) -> list[Person]:
        """Those whom it killed, and who stayed dead."""
        return [person for fact in self.facts("loss") for person in fact.people if person.end is fact]

    @property
    def end(self) -> Fact | None:
        """It was defeated, left, or came back to our side. None while it is at large."""
        last = self.last("enemy", "emerged", "enemy-defeated", "enemy-left", "restored")
        return last if last and last.kind not in ("enemy", "emerged") else None


@dataclass(eq=False, kw_only=True, repr=False)
class Artefact(Subject):
    id: int
    form: str  # Such as "Firearm".
    traits: tuple[str, ...]  # By id.
    description: str  # As the rules call it: "Aim Assist Wormhole Biotech".
    own_name: str  # Such as "The Widow's Answer".
    given: str = ""  # The player's name for it.
    finder: str  # The name of the officer who led the dig. No unit takes part in exploring.

    @property
    def name(self) -> str:
        return self.given or self.own_name

    @property
    def called(self) -> str:
        return self.given or the(self.own_name)

    @property
    def found(self) -> Fact:
        return self.timeline[0]

    @property
    def unit(self) -> Person | None:
        """The unit that a Sentient artefact is."""
        awakening = self.last("unit")
        return awakening.people[0] if awakening else None

    @property
    def end(self) -> Fact | None:
        """Its destruction, by that fact's `enemy`. None while it lies where it was found."""
        return self.last("stolen")


@dataclass(eq=False, kw_only=True, repr=False)
class Fight(Subject):
    """From a "combat" to its "combat-over", with every blow."""

    is_digital: bool
    is_drill: bool = False  # A Test: all its harm is undone, so it counts in nobody's career.

    @property
    def name(self) -> str:
        return f"The fight with {self.enemies[0].called}" if self.enemies else "An alarm"

    @property
    def called(self) -> str:
        return self.name[0].lower() + self.name[1:]

    @property
    def turn(self) -> int:
        return self.timeline[0].turn

    @property
    def rounds(self) -> int:
        return max(fact.event.round for fact in self.timeline)

    @property
    def enemies(self) -> list[Enemy]:
        return list(dict.fromkeys(fact.enemies[0] for fact in self.facts("enemy")))

    @property
    def people(self) -> list[Person]:
        """All who struck, were struck or fell."""
        engaged = (fact for fact in self.timeline if fact.kind in BLOWS or fact.kind == "loss")
        return list(dict.fromkeys(person for fact in engaged for person in fact.people))

    @property
    def dead(self) -> list[Person]:
        """Those who were lost in it for good."""
        losses = (fact for fact in self.timeline if fact.kind in DEPARTURES)
        return [person for fact in losses for person in fact.people if person.end is fact]

    @property
    def place(self) -> Place | None:
        """Where its last blow fell, or else where it began."""
        return (self.last(*BLOWS) or self.timeline[0]).place

    @property
    def is_over(self) -> bool:
        return self.last("combat-over", "ending") is not None

    @property
    def outcome(self) -> Outcome:
        if (ending := self.last("ending")) and ending.event.name == "fallen":
            return "lost"
        if not self.is_over:
            return "unfinished"
        if self.facts("breach"):
            return "lost"
        standing = set(self.enemies) - {
            fact.enemy for kind in ("enemy-defeated", "restored") for fact in self.facts(kind)
        }
        if not standing and not self.facts("takeover"):
            return "won"
        if self.facts("takeover"):
            return "takeover"
        if standing <= {fact.enemy for fact in self.facts("enemy-left")}:
            return "escaped"
        return "stalemate" if self.facts("stalemate") else "withdrew"
