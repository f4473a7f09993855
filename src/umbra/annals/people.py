"""Reading the events that bring people and ships, and take people away."""

import re
from dataclasses import replace

from umbra.annals import names
from umbra.annals.facts import Fact
from umbra.annals.filing import Filing
from umbra.annals.subjects import Person, Place
from umbra.content.core.landing import STARTING_MARINES
from umbra.content.core.units import HACKER, MARINE
from umbra.model.spots import BRIDGE, Spot

_DIGITISED = "A Hacker is digitised."


def landing(filing: Filing, fact: Fact) -> None:
    bridge, *others = filing.places.land(fact)
    first = 2 + len(others)  # The Marines take the next ids after the ship's rooms.
    people = tuple(filing.person(first + number, MARINE.id) for number in range(STARTING_MARINES))
    filing.file(replace(fact, at=BRIDGE, place=bridge, people=people))
    _berths(filing, fact, others)


def arrival(filing: Filing, fact: Fact) -> None:
    fact.people = (filing.person(fact.event.who, fact.entry),)
    if fact.entry == "unit.sentient-artefact" and (found := filing.annals.last("artefact")):
        fact.artefact = found.artefact
        if found.artefact and found.turn == fact.turn:
            fact.people[0].own_name = found.artefact.name
    filing.file(fact)


def _departed(filing: Filing, fact: Fact) -> tuple[Person, ...]:
    if fact.event.units:
        return filing.known(fact.event.units)
    gone = filing.old.departed(filing.old_index(fact), filing.roll.values())
    fact.inferred = [person.id for person in gone] != [fact.event.who]
    return tuple(gone)


def loss(filing: Filing, fact: Fact) -> None:
    event = fact.event
    if fact.fight and fact.fight.is_drill:
        return
    scene = next(iter(filing.recent(fact)), None)
    for unit_id in event.units or filter(None, [event.who]):
        filing.introduce(fact, unit_id, event.entry)
    people = _departed(filing, fact)
    filing.blame(fact, event.name)
    spots: dict[int, Spot | None] = dict(zip(event.units, event.spots, strict=False))
    if scene and scene.kind == "hack":  # The Hacker is at the device, whatever their address.
        spots = dict.fromkeys(spots, scene.at)
    elif event.text == _DIGITISED and (hack := filing.annals.last("hack")):
        spots, scene = dict.fromkeys(spots, hack.at), hack
    is_witness = scene and scene.kind in ("troop-hurt", "hack", "fluid", "fall", "decompression")
    groups: dict[Spot | None, list[Person]] = {}
    for person in people:
        groups.setdefault(spots.get(person.id, scene.at if scene and is_witness else None), []).append(person)
    for spot, group in groups.items():
        filing.file(replace(fact, at=spot, people=tuple(group)))


def turned(filing: Filing, fact: Fact) -> None:
    fact.people, fact.cause = (
        _departed(filing, fact),
        "a virus" if fact.entry == "info.virus-detected" else names.mid_sentence(fact.what),
    )
    filing.file(fact)


def revived(filing: Filing, fact: Fact) -> None:
    fact.people = tuple(person for person in filing.known([fact.event.who]) if person.end)
    if fact.people:
        filing.file(fact)


def restored(filing: Filing, fact: Fact) -> None:
    fact.people = filing.known(fact.event.units)
    if not fact.event.units:
        turned = (earlier for earlier in filing.recent(fact) if earlier.kind == "turned")
        hostile = [person for earlier in turned for person in earlier.people if person.end]
        fact.people, fact.inferred = tuple(filing.old.restored(filing.old_index(fact), hostile)), True
    filing.add(fact)


def override(filing: Filing, fact: Fact) -> None:
    if fact.event.units or re.match(r"remove 1 ", fact.event.name):
        fact.people, fact.cause = _departed(filing, fact), "Rule #1"
    filing.file(fact)


def scrapped(filing: Filing, fact: Fact) -> None:
    if "is lost" in fact.event.text:
        fact.people = tuple(person for person in filing.roll.values() if person.nature == "program")
    fact.cause, fact.place = "the breach of the Mainframe", fact.at and filing.places.at(fact.at)
    filing.places.wipe(fact)
    filing.file(fact)


def hack(filing: Filing, fact: Fact) -> None:
    if fact.event.who:
        filing.introduce(fact, fact.event.who, HACKER.id)
        fact.people = filing.known([fact.event.who])
    else:
        fact.people = tuple(filing.old.hacker(filing.old_index(fact), filing.roll.values()))
    filing.file(fact)
    filing.promote(fact)


def ship(filing: Filing, fact: Fact) -> None:
    _berths(filing, fact, filing.places.berth(fact))


def _berths(filing: Filing, fact: Fact, places: list[Place]) -> None:
    for place in places:
        filing.file(replace(fact, kind="ship", what=place.now.what, at=place.at, place=place))
