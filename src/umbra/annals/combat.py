"""Reading the events of enemies and fights."""

from collections.abc import Iterable

from umbra.annals.facts import Fact
from umbra.annals.filing import Filing
from umbra.annals.names import mid_sentence
from umbra.annals.subjects import Enemy, Fight, Person
from umbra.content.cyberspace.fights import TEST_VIRUS
from umbra.engine.chance import cosmetic
from umbra.model.events import Event
from umbra.model.forces import TEMPORARY, TERROR
from umbra.model.spots import BRIDGE
from umbra.rules.combat.board import unnumbered
from umbra.rules.exploration.terrors import VAULT
from umbra.rules.kinds import EnemyKind, Row


def new_enemy(filing: Filing, event: Event, name: str, found: Fact | None = None) -> Enemy:
    catalogue, key = filing.table.catalogue, f"enemy:{event.who}"
    kind = catalogue.get(event.entry)
    is_terror = isinstance(kind, EnemyKind) and TERROR in kind.traits
    listed = found.event.text.rpartition(": ")[2][:-1].split(", ") if found and is_terror else []
    rows = {row.name: row.id for row in catalogue.entries_of(Row) if row.kind == "terror"} if listed else {}
    filing.annals.enemies[key] = Enemy(
        key=key,
        id=event.who,
        entry=event.entry,
        own_name=unnumbered(filing.table, event.entry, name) or catalogue.called(event.entry),
        given=filing.given.get(key, ""),
        strength=event.amount,
        is_terror=is_terror,
        traits=tuple(rows[trait] for trait in listed if trait in rows),
        found=found,
    )
    return filing.annals.enemies[key]


def sighting(filing: Filing, fact: Fact) -> None:
    event = fact.event
    if f"enemy:{event.who}" not in filing.annals.enemies:
        entries = [earlier for earlier in filing.recent(fact) if earlier.kind == "entry"]
        vaults = [entry for entry in entries if entry.entry == VAULT.id and entry.event.name == event.name]
        new_enemy(filing, event, event.name, next(iter(vaults or entries), None))
    if fact.fight and event.entry == TEST_VIRUS.id:
        fact.fight.is_drill = True
    filing.add(fact)


def alarm(filing: Filing, fact: Fact) -> None:
    key = f"fight:{len(filing.annals.fights) + 1}"
    fact.fight = filing.annals.fights[key] = Fight(key=key, is_digital=filing.places.is_digital(fact.at))
    filing.file(fact)


def blow(filing: Filing, fact: Fact) -> None:
    event = fact.event
    fact.people = filing.known(event.units)
    if fact.kind == "troop-hurt":
        filing.blame(fact, event.name)
    elif enemy := filing.annals.enemies.get(f"enemy:{event.who}"):
        fact.enemies, fact.cause = (enemy,), event.name
    if not event.units and fact.kind != "melee":
        words = event.name if fact.kind == "enemy-hurt" else event.text.partition(":")[0]
        present = dict.fromkeys([*filing.roll.values(), *_just_fallen(filing, fact)])
        fact.people = tuple(filing.old.troop(words, present))
        fact.inferred = bool(fact.people)
    filing.file(fact)


def _just_fallen(filing: Filing, fact: Fact) -> Iterable[Person]:
    """Both sides of a melee strike at once, so these may have dealt the blow that is told after."""
    for earlier in filing.recent(fact) if fact.kind == "enemy-hurt" else ():
        if earlier.kind not in ("loss", "troop-hurt"):
            return
        yield from earlier.people


def defeated(filing: Filing, fact: Fact) -> None:
    """A Troop strikes as one. The seed chooses which of its survivors the kill is credited to."""
    if f"enemy:{fact.event.who}" not in filing.annals.enemies:
        new_enemy(filing, fact.event, fact.event.name)
    blow = fact.fight and fact.fight.last("enemy-hurt")
    if blow and blow.event.who == fact.event.who and blow.event.text.endswith(" STR 0."):
        fact.cause, fact.inferred = blow.cause, blow.inferred
        able = [person for person in blow.people if not person.end] or blow.people
        if able and not (fact.fight and fact.fight.is_drill):
            fact.people = (able[cosmetic(filing.seed, f"kill {fact.event.who}", len(able))],)
    filing.add(fact)


def takeover(filing: Filing, fact: Fact) -> None:
    filing.blame(fact, fact.event.name)
    filing.add(fact)


def damage(filing: Filing, fact: Fact) -> None:
    filing.blame(fact, fact.event.name)
    if not fact.enemy and fact.cause[:1].isupper():  # A card's name, such as "Asteroid".
        fact.cause = mid_sentence(fact.cause.rstrip("!"))
    filing.file(fact)


def fight_over(filing: Filing, fact: Fact) -> None:
    if fact.kind == "ending":
        for unit in filing.table.state.units.values():
            if TEMPORARY not in unit.traits:
                filing.introduce(fact, unit.id, unit.kind)
        filing.blame(fact, fact.event.text.removesuffix(" took the Bridge."))
        fact.at, fact.cause = BRIDGE if fact.enemy else None, fact.cause if fact.enemy else ""
    elif fact.fight:
        fact.enemies, fact.place = tuple(fact.fight.enemies), fact.fight.place
        fact.at = fact.place.at if fact.place else None
    if fact.fight and not fact.fight.is_drill:
        fact.people = tuple(fact.fight.people)
    filing.file(fact)
    if fact.kind != "ending":
        filing.promote(fact)
