"""Reading a game's events into its annals."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from msgspec import structs

from umbra.annals import names
from umbra.annals.facts import BLOWS, Fact, Subject
from umbra.annals.old_saves import OldLog
from umbra.annals.places import Places
from umbra.annals.ranks import earned_rank
from umbra.annals.subjects import Annals, Artefact, Enemy, Fight, Person, Place
from umbra.content.core.landing import STARTING_MARINES
from umbra.content.core.units import MARINE
from umbra.content.cyberspace.fights import TEST_VIRUS
from umbra.engine.chance import cosmetic
from umbra.game import Game
from umbra.model.events import Event
from umbra.model.forces import TEMPORARY, TERROR
from umbra.model.spots import BRIDGE, Spot
from umbra.rules.colony.artefacts import FORMS
from umbra.rules.exploration.terrors import VAULT
from umbra.rules.kinds import EnemyKind, Row

STAFF = ("engineer", "doctor", "surveyor", "quartermaster")
# Bookkeeping, which only the mechanical log shows.
_UNRECORDED = frozenset(
    {"turn", "card", "roll", "kept", "redraw", "resources", "funding", "restart", "skip", "round"}
    | {"move", "rehouse", "refill", "shot", "shield", "gambit", "expedition-haul"}
)
_NO_ROOM = "There is no room for the "  # A large find.
_DIGITISED = "A Hacker is digitised."


def read_annals(game: Game) -> Annals:
    reader = Reader(game)
    reader.read(game.events, 0)
    reader.add_the_untold(len(game.events))
    return reader.annals


class Reader:
    """It only ever adds facts, and all else follows from them. So `forget` can take it back to any turn."""

    def __init__(self, game: Game) -> None:
        self.table, self._given = game.table, dict(game.record.journal.names)
        self._seed = game.table.settings.seed
        self.annals = Annals(staff={post: names.pick(self._seed, "staff", n) for n, post in enumerate(STAFF)})
        self._places = Places(self.annals, game.table, self._given)
        self._roll: dict[int, Person] = {}
        self._old = OldLog([], game.table.state)
        self._start = 0

    def follow(self, game: Game) -> None:
        """Read on in a later copy of the same game, whose names are unchanged."""
        self.table = self._places.table = game.table

    def read(self, events: Sequence[Event], start: int) -> None:
        """`start` is the index in the game's log of the first of them. They must run to its end."""
        self._old, self._start = OldLog(events, self.table.state), start
        for index, event in enumerate(events, start):
            if (
                event.kind == "nothing"
                and event.text.startswith(_NO_ROOM)
                and (find := self.annals.last("entry"))
            ):
                event = structs.replace(event, kind="cancelled", entry=find.entry)
            if event.kind in _UNRECORDED or (event.kind == "nothing" and not event.entry):
                continue
            what = self.table.catalogue.called(event.entry) if event.entry else ""
            fact = Fact(event.kind, index, event, what, event.at, fight=self._fight(event))
            _READERS.get(event.kind, Reader._anything)(self, fact)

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

    def add_the_untold(self, index: int) -> None:
        """Bring the annals into line with the colony as it stands, where no event says how it came so."""
        state = self.table.state
        now = Event("present", "", state.turn)
        is_drilling = (fight := self._fight(now)) and fight.is_drill
        for unit in state.units.values():
            if TEMPORARY not in unit.traits and unit.id not in self._roll:
                person = self._person(unit.id, unit.kind)
                kind = "restored" if person.timeline else "present"
                self._file(Fact(kind, index, now, at=unit.home, people=(person,), inferred=True))
        for person in [] if is_drilling else [it for it in self._roll.values() if it.id not in state.units]:
            self._file(Fact("missing", index, now, people=(person,), cause="causes unknown", inferred=True))
        for token in state.enemies:
            if f"enemy:{token.id}" not in self.annals.enemies:  # A takeover's garrison, until it is fought.
                event = Event("enemy", "", state.turn, 0, token.kind, who=token.id, amount=token.full)
                enemy = self._new_enemy(event, token.name)
                self._file(Fact("enemy", index, event, at=token.at, enemies=(enemy,), inferred=True))
        for space in state.spaces.values():
            if space.room or space.finds or (space.explored and not self._places.is_digital(space.at)):
                self._places.catch_up(space, index)

    # Filing

    def _file(self, fact: Fact) -> None:
        if fact.at and not fact.place:
            fact.place = self._places.at(fact.at)
        self.annals.file(fact)
        for subject in filter(None, [fact.fight] if fact.kind in BLOWS else fact.subjects):
            subject.file(fact)
        if fact.kind not in BLOWS:
            self._call_the_roll(fact.people)

    def _call_the_roll(self, people: Iterable[Person]) -> None:
        for person in people:
            if person.timeline and not person.end:
                self._roll[person.id] = person
            else:
                self._roll.pop(person.id, None)

    def _drop(self, subject: Subject) -> None:
        annals = self.annals
        if isinstance(subject, Place) and subject.key in annals.places:
            self._places.drop(subject)
        for shelf in annals.people, annals.enemies, annals.artefacts, annals.fights:
            shelf.pop(subject.key, None)

    def _fight(self, event: Event) -> Fight | None:
        fight = next(reversed(self.annals.fights.values()), None)
        return fight if fight and fight.turn == event.turn and not fight.is_over else None

    def _recent(self, fact: Fact) -> Iterable[Fact]:
        """The facts of this turn so far, newest first."""
        for earlier in reversed(self.annals.timeline):
            if earlier.turn != fact.turn:
                return
            yield earlier

    def _anything(self, fact: Fact) -> None:
        event = fact.event
        if enemy := self.annals.enemies.get(f"enemy:{event.who}"):  # No two things share an id.
            fact.enemies = (enemy,)
        fact.people = fact.people or self._known([event.who])
        if fact.at:
            fact.place = self._places.at(fact.at, alone=fact.kind == "room")
            builds = fact.kind == "room" or (fact.kind == "installed" and fact.entry.startswith("system."))
            self._places.change(fact, (event.who or self._old.serial(self._old_index(fact))) if builds else 0)
        self._file(fact)

    def _old_index(self, fact: Fact) -> int:
        return fact.index - self._start

    # Places

    def _landing(self, fact: Fact) -> None:
        bridge, *others = self._places.land(fact)
        first = 2 + len(others)  # The Marines take the next ids after the ship's rooms.
        people = tuple(self._person(first + number, MARINE.id) for number in range(STARTING_MARINES))
        self._file(replace(fact, at=BRIDGE, place=bridge, people=people))
        self._berths(fact, others)

    def _ship(self, fact: Fact) -> None:
        self._berths(fact, self._places.berth(fact))

    def _berths(self, fact: Fact, places: list[Place]) -> None:
        for place in places:
            self._file(replace(fact, kind="ship", what=place.now.what, at=place.at, place=place))

    def _damage(self, fact: Fact) -> None:
        self._blame(fact, fact.event.name)
        self._file(fact)

    # People

    def _person(self, unit_id: int, entry: str) -> Person:
        key, catalogue = f"unit:{unit_id}", self.table.catalogue
        if key not in self.annals.people:
            nature = names.nature_of(catalogue.get(entry))
            self.annals.people[key] = Person(
                key=key,
                id=unit_id,
                entry=entry,
                what=catalogue.called(entry),
                nature=nature,
                own_name=names.unit_name(self._seed, unit_id, nature),
                given=self._given.get(key, ""),
            )
        return self.annals.people[key]

    def _known(self, ids: Iterable[int]) -> tuple[Person, ...]:
        people = self.annals.people
        return tuple(people[key] for unit_id in dict.fromkeys(ids) if (key := f"unit:{unit_id}") in people)

    def _arrival(self, fact: Fact) -> None:
        fact.people = (self._person(fact.event.who, fact.entry),)
        if fact.entry == "unit.sentient-artefact" and (found := self.annals.last("artefact")):
            fact.artefact = found.artefact
            if found.artefact and found.turn == fact.turn:
                fact.people[0].own_name = found.artefact.name
        self._file(fact)

    def _departed(self, fact: Fact) -> tuple[Person, ...]:
        if fact.event.units:
            return self._known(fact.event.units)
        gone = self._old.departed(self._old_index(fact), self._roll.values())
        fact.inferred = [person.id for person in gone] != [fact.event.who]
        return tuple(gone)

    def _loss(self, fact: Fact) -> None:
        event = fact.event
        if fact.fight and fact.fight.is_drill:
            return
        for unit_id in event.units or filter(None, [event.who]):  # One whom no event brought.
            if f"unit:{unit_id}" not in self.annals.people:
                person = self._person(unit_id, event.entry)
                self._file(Fact("present", fact.index, event, people=(person,), inferred=True))
        people = self._departed(fact)
        self._blame(fact, event.name)
        spots: dict[int, Spot | None] = dict(zip(event.units, event.spots, strict=False))
        scene = next(iter(self._recent(fact)), None)
        if scene and scene.kind == "hack":  # The Hacker is at the device, whatever their address.
            spots = dict.fromkeys(spots, scene.at)
        elif event.text == _DIGITISED and (hack := self.annals.last("hack")):
            spots, scene = dict.fromkeys(spots, hack.at), hack
        is_witness = scene and scene.kind in ("troop-hurt", "hack", "fluid", "fall", "decompression")
        groups: dict[Spot | None, list[Person]] = {}
        for person in people:
            groups.setdefault(spots.get(person.id, scene.at if scene and is_witness else None), []).append(
                person
            )
        for spot, group in groups.items():
            self._file(replace(fact, at=spot, people=tuple(group)))

    def _turned(self, fact: Fact) -> None:
        fact.people, fact.cause = self._departed(fact), names.mid_sentence(fact.what)
        self._file(fact)

    def _revived(self, fact: Fact) -> None:
        fact.people = tuple(person for person in self._known([fact.event.who]) if person.end)
        if fact.people:
            self._file(fact)

    def _restored(self, fact: Fact) -> None:
        fact.people = self._known(fact.event.units)
        if not fact.event.units:
            turned = (earlier for earlier in self._recent(fact) if earlier.kind == "turned")
            hostile = [person for earlier in turned for person in earlier.people if person.end]
            fact.people, fact.inferred = tuple(self._old.restored(self._old_index(fact), hostile)), True
        self._anything(fact)

    def _override(self, fact: Fact) -> None:
        if fact.event.units or re.match(r"remove 1 ", fact.event.name):
            fact.people, fact.cause = self._departed(fact), "Rule #1"
        self._file(fact)

    def _scrapped(self, fact: Fact) -> None:
        if "is lost" in fact.event.text:
            fact.people = tuple(person for person in self._roll.values() if person.nature == "program")
        fact.cause, fact.place = "the breach of the Mainframe", fact.at and self._places.at(fact.at)
        self._places.wipe(fact)
        self._file(fact)

    def _hack(self, fact: Fact) -> None:
        fact.people = self._known([fact.event.who])
        if not fact.event.who:
            fact.people = tuple(self._old.hacker(self._old_index(fact), self._roll.values()))
        self._file(fact)
        self._promote(fact)

    def _promote(self, fact: Fact) -> None:
        for person in fact.people:
            if not person.end and (rank := earned_rank(person)) != person.rank:
                self._file(Fact("promoted", fact.index, fact.event, rank, people=(person,), fight=fact.fight))

    # Enemies and fights

    def _new_enemy(self, event: Event, name: str, found: Fact | None = None) -> Enemy:
        catalogue, key = self.table.catalogue, f"enemy:{event.who}"
        kind = catalogue.get(event.entry)
        is_terror = isinstance(kind, EnemyKind) and TERROR in kind.traits
        listed = found.event.text.rpartition(": ")[2][:-1].split(", ") if found and is_terror else []
        rows = (
            {row.name: row.id for row in catalogue.entries_of(Row) if row.kind == "terror"} if listed else {}
        )
        self.annals.enemies[key] = Enemy(
            key=key,
            id=event.who,
            entry=event.entry,
            own_name=re.sub(r" \d+$", "", name) or catalogue.called(event.entry),
            given=self._given.get(key, ""),
            strength=event.amount,
            is_terror=is_terror,
            traits=tuple(rows[trait] for trait in listed if trait in rows),
            found=found,
        )
        return self.annals.enemies[key]

    def _enemy(self, fact: Fact) -> None:
        event = fact.event
        if f"enemy:{event.who}" not in self.annals.enemies:
            entries = [earlier for earlier in self._recent(fact) if earlier.kind == "entry"]
            vaults = [
                entry for entry in entries if entry.entry == VAULT.id and entry.event.name == event.name
            ]
            self._new_enemy(event, event.name, next(iter(vaults or entries), None))
        if fact.fight and event.entry == TEST_VIRUS.id:
            fact.fight.is_drill = True
        self._anything(fact)

    def _blame(self, fact: Fact, cause: str) -> None:
        """The rules give an enemy by the name on its token, which another may have had before."""
        fact.cause = cause
        for met in reversed(fact.fight.facts("enemy") if fact.fight else []):
            if met.event.text.startswith(f"{cause}, STR "):
                fact.enemies, fact.cause = met.enemies, met.enemies[0].called
                return

    def _combat(self, fact: Fact) -> None:
        key = f"fight:{len(self.annals.fights) + 1}"
        fact.fight = self.annals.fights[key] = Fight(key=key, is_digital=self._places.is_digital(fact.at))
        self._file(fact)

    def _blow(self, fact: Fact) -> None:
        event = fact.event
        fact.people = self._known(event.units)
        if fact.kind == "troop-hurt":
            self._blame(fact, event.name)
        elif enemy := self.annals.enemies.get(f"enemy:{event.who}"):
            fact.enemies, fact.cause = (enemy,), event.name
        if not event.units and fact.kind != "melee":
            words = event.name if fact.kind == "enemy-hurt" else event.text.partition(":")[0]
            present = dict.fromkeys([*self._roll.values(), *self._just_fallen(fact)])
            fact.people = tuple(self._old.troop(words, present))
            fact.inferred = bool(fact.people)
        self._file(fact)

    def _just_fallen(self, fact: Fact) -> Iterable[Person]:
        """Both sides of a melee strike at once, so these may have dealt the blow that is told after."""
        for earlier in self._recent(fact) if fact.kind == "enemy-hurt" else ():
            if earlier.kind not in ("loss", "troop-hurt"):
                return
            yield from earlier.people

    def _defeated(self, fact: Fact) -> None:
        """A Troop strikes as one. The seed chooses which of its survivors the kill is credited to."""
        if f"enemy:{fact.event.who}" not in self.annals.enemies:
            self._new_enemy(fact.event, fact.event.name)
        blow = fact.fight and fact.fight.last("enemy-hurt")
        if blow and blow.event.who == fact.event.who and blow.event.text.endswith(" STR 0."):
            fact.cause, fact.inferred = blow.cause, blow.inferred
            able = [person for person in blow.people if not person.end] or blow.people
            if able and not (fact.fight and fact.fight.is_drill):
                fact.people = (able[cosmetic(self._seed, f"kill {fact.event.who}", len(able))],)
        self._anything(fact)

    def _takeover(self, fact: Fact) -> None:
        self._blame(fact, fact.event.name)
        self._anything(fact)

    def _fight_over(self, fact: Fact) -> None:
        if fact.kind == "ending":
            self._blame(fact, fact.event.text.removesuffix(" took the Bridge."))
            fact.at, fact.cause = BRIDGE if fact.enemy else None, fact.cause if fact.enemy else ""
        elif fact.fight:
            fact.enemies, fact.place = tuple(fact.fight.enemies), fact.fight.place
            fact.at = fact.place.at if fact.place else None
        if fact.fight and not fact.fight.is_drill:
            fact.people = tuple(fact.fight.people)
        self._file(fact)
        if fact.kind != "ending":
            self._promote(fact)

    # Artefacts

    def _artefact(self, fact: Fact) -> None:
        event, key = fact.event, f"artefact:{fact.event.who}"
        form = next((form for row in FORMS for form in row if event.name.endswith(f" {form}")), "Relic")
        traits = []
        for earlier in self._recent(fact):
            if earlier.kind == "artefact":
                break
            if earlier.kind == "entry" and earlier.entry.startswith("artefact."):
                traits.append(earlier.entry)
        fact.artefact = self.annals.artefacts[key] = Artefact(
            key=key,
            id=event.who,
            form=form,
            traits=tuple(reversed(traits)),
            description=event.name,
            own_name=names.legendary_name(self._seed, event.who, form),
            given=self._given.get(key, ""),
            finder=self.annals.staff["surveyor"],
        )
        self._anything(fact)

    def _stolen(self, fact: Fact) -> None:
        intact = (found for found in self.annals.artefacts.values() if not found.end)
        alike = [found for found in intact if fact.event.text.endswith(f" the {found.description}.")]
        fact.artefact = min(alike, key=lambda found: found.found.at != fact.at, default=None)
        unit = fact.artefact and fact.artefact.unit
        fact.people = (unit,) if unit and not unit.end else ()
        thief = self.annals.enemies.get(f"enemy:{fact.event.who}")
        fact.cause = thief.called if thief else ""
        self._anything(fact)


_READERS: dict[str, Callable[[Reader, Fact], None]] = {
    "landing": Reader._landing,
    "ship": Reader._ship,
    "damage": Reader._damage,
    **dict.fromkeys(("recruit", "unit", "program"), Reader._arrival),
    "loss": Reader._loss,
    "turned": Reader._turned,
    "revived": Reader._revived,
    "restored": Reader._restored,
    "rule-one": Reader._override,
    "scrapped": Reader._scrapped,
    "hack": Reader._hack,
    "enemy": Reader._enemy,
    "combat": Reader._combat,
    **dict.fromkeys(BLOWS, Reader._blow),
    "enemy-defeated": Reader._defeated,
    "takeover": Reader._takeover,
    **dict.fromkeys(("combat-over", "ending"), Reader._fight_over),
    "artefact": Reader._artefact,
    "stolen": Reader._stolen,
}
