"""A colony's whole history: every fact, and every subject by its key."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import takewhile

from umbra.annals.facts import Fact, Subject, Timeline
from umbra.annals.subjects import Artefact, District, Enemy, Fight, Person, Place
from umbra.model.spots import Spot

_FRESH_STARTS = frozenset({"entry", "explore", "hack", "room", "recruit", "repair", "rule-one"})


@dataclass(eq=False, kw_only=True, repr=False)
class Annals(Timeline):
    """Each collection is by key, in order of first appearance."""

    staff: dict[str, str]  # The four officers' surnames, by post. They are no units, and never fight.
    people: dict[str, Person] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    districts: dict[str, District] = field(default_factory=dict)
    enemies: dict[str, Enemy] = field(default_factory=dict)
    artefacts: dict[str, Artefact] = field(default_factory=dict)
    fights: dict[str, Fight] = field(default_factory=dict)
    large_finds: dict[Spot, Place] = field(default_factory=dict)  # By each space that they fill.
    _latest: dict[tuple[str, str], Fact | None] = field(default_factory=dict)

    def file(self, fact: Fact) -> None:
        fact.previous, self._latest[fact.kind, fact.entry] = self._latest.get((fact.kind, fact.entry)), fact
        fact.ordinal = fact.previous.ordinal + 1 if fact.previous else 1
        super().file(fact)

    def unfile(self, fact: Fact) -> None:
        self._latest[fact.kind, fact.entry] = fact.previous
        super().unfile(fact)

    def on_turn(self, turn: int) -> list[Fact]:
        start, stop = (bisect_left(self.timeline, each, key=lambda it: it.turn) for each in (turn, turn + 1))
        return self.timeline[start:stop]

    def sequel(self, card: Fact) -> list[Fact]:
        """What came of a card: the facts that follow it, until the next card, hack or order."""
        later = (fact for fact in self.on_turn(card.turn) if fact.index > card.index)
        return list(takewhile(lambda fact: fact.fight or fact.kind not in _FRESH_STARTS, later))

    def get(self, key: str) -> Subject | None:
        collections = self.people, self.places, self.districts, self.enemies, self.artefacts, self.fights
        return next((each[key] for each in collections if key in each), None)

    def place_at(self, spot: Spot) -> Place | None:
        return self.places.get(f"place:{spot.code}") or self.large_finds.get(spot)

    @property
    def living(self) -> list[Person]:
        """Those on the roll, Programs included."""
        return [person for person in self.people.values() if not person.end]

    @property
    def dead(self) -> list[Person]:
        """Every unit lost for good, in the order of their loss. Programs are not counted."""
        ends = {person: end for person in self.people.values() if (end := person.end)}
        return sorted((who for who in ends if who.nature != "program"), key=lambda who: ends[who].index)

    def dead_on(self, turn: int) -> list[Person]:
        """Those of `dead` who were lost on that turn."""
        facts = self.on_turn(turn)
        return [who for fact in facts for who in fact.people if who.end is fact and who.nature != "program"]

    @property
    def ending(self) -> Fact | None:
        """Its `enemy` is the one that took the Bridge, if one did."""
        return self.last("ending")
