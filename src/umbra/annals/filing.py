"""Adding facts to the annals, and taking them back."""

from collections.abc import Iterable

from umbra.annals import names
from umbra.annals.facts import BLOWS, Fact, Subject
from umbra.annals.history import Annals
from umbra.annals.old_saves import OldLog
from umbra.annals.places import Places
from umbra.annals.ranks import earned_rank
from umbra.annals.subjects import Fight, Person, Place
from umbra.game import Game
from umbra.model.events import Event

STAFF = ("engineer", "doctor", "surveyor", "quartermaster")


class Filing:
    """Facts are only ever added, and all else follows from them. So `forget` can go back to any turn."""

    def __init__(self, game: Game) -> None:
        self.table, self.given = game.table, dict(game.record.journal.names)
        self.seed = game.table.settings.seed
        self.annals = Annals(staff={post: names.pick(self.seed, "staff", n) for n, post in enumerate(STAFF)})
        self.places = Places(self.annals, game.table, self.given)
        self.roll: dict[int, Person] = {}
        self.old = OldLog([], game.table.state)
        self._start = 0

    def follow(self, game: Game) -> None:
        """Read on in a later copy of the same game, whose names are unchanged."""
        self.table = self.places.table = game.table

    def forget(self, index: int) -> None:
        """Take back the facts of that event and all after it."""
        annals = self.annals
        while annals.timeline and (fact := annals.timeline[-1]).index >= index:
            annals.unfile(fact)
            for subject in fact.subjects:
                subject.unfile(fact)
            for place in fact.place.district.places[:] if fact.place else ():
                place.phases[1:] = [phase for phase in place.phases[1:] if phase.since < index]
            for subject in fact.subjects:
                if not subject.timeline:
                    self._drop(subject)
            self._call_the_roll(fact.people)

    def file(self, fact: Fact) -> None:
        if fact.at and not fact.place:
            fact.place = self.places.at(fact.at)
        self.annals.file(fact)
        for subject in filter(None, [fact.fight] if fact.kind in BLOWS else fact.subjects):
            subject.file(fact)
        if fact.kind not in BLOWS:
            self._call_the_roll(fact.people)

    def add(self, fact: Fact) -> None:
        """File it under whoever its event names, and note what it makes of its place."""
        event = fact.event
        if enemy := self.annals.enemies.get(f"enemy:{event.who}"):  # No two things share an id.
            fact.enemies = (enemy,)
        fact.people = fact.people or self.known([event.who])
        if fact.at:
            fact.place = self.places.at(fact.at, alone=fact.kind == "room")
            builds = fact.kind == "room" or (fact.kind == "installed" and fact.entry.startswith("system."))
            self.places.change(fact, (event.who or self.old.serial(self.old_index(fact))) if builds else 0)
        self.file(fact)

    def current_fight(self, event: Event) -> Fight | None:
        fight = next(reversed(self.annals.fights.values()), None)
        return fight if fight and fight.turn == event.turn and not fight.is_over else None

    def recent(self, fact: Fact) -> Iterable[Fact]:
        """The facts of this turn so far, newest first."""
        for earlier in reversed(self.annals.timeline):
            if earlier.turn != fact.turn:
                return
            yield earlier

    def old_index(self, fact: Fact) -> int:
        """Among the events that `old` has."""
        return fact.index - self._start

    def person(self, unit_id: int, entry: str) -> Person:
        key, catalogue = f"unit:{unit_id}", self.table.catalogue
        if key not in self.annals.people:
            nature = names.nature_of(catalogue.get(entry))
            self.annals.people[key] = Person(
                key=key,
                id=unit_id,
                entry=entry,
                what=catalogue.called(entry),
                nature=nature,
                own_name=names.unit_name(self.seed, unit_id, nature),
                given=self.given.get(key, ""),
            )
        return self.annals.people[key]

    def known(self, ids: Iterable[int]) -> tuple[Person, ...]:
        people = self.annals.people
        return tuple(people[key] for unit_id in dict.fromkeys(ids) if (key := f"unit:{unit_id}") in people)

    def blame(self, fact: Fact, cause: str) -> None:
        """The rules give an enemy by the name on its token, which another may have had before."""
        fact.cause = cause
        for met in reversed(fact.fight.facts("enemy") if fact.fight else []):
            if met.event.text.startswith(f"{cause}, STR "):
                fact.enemies, fact.cause = met.enemies, met.enemies[0].called
                return

    def promote(self, fact: Fact) -> None:
        for person in fact.people:
            if not person.end and (rank := earned_rank(person)) != person.rank:
                self.file(Fact("promoted", fact.index, fact.event, rank, people=(person,), fight=fact.fight))

    def introduce(self, fact: Fact, unit_id: int, entry: str) -> None:
        """For a unit that the fact concerns, though no event brought it."""
        if f"unit:{unit_id}" not in self.annals.people:
            people = (self.person(unit_id, entry),)
            self.file(Fact("present", fact.index, fact.event, people=people, fight=fact.fight, inferred=True))

    def _call_the_roll(self, people: Iterable[Person]) -> None:
        for person in people:
            if person.timeline and not person.end:
                self.roll[person.id] = person
            else:
                self.roll.pop(person.id, None)

    def _drop(self, subject: Subject) -> None:
        annals = self.annals
        if isinstance(subject, Place) and subject.key in annals.places:
            self.places.drop(subject)
        for shelf in annals.people, annals.enemies, annals.artefacts, annals.fights:
            shelf.pop(subject.key, None)
