"""One subject's page: its particulars, its part of the map and its timeline."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from math import inf
from typing import NamedTuple

from markupsafe import Markup

from umbra import Game
from umbra.annals import Annals, Artefact, District, Enemy, Fact, Fight, Person, Place, Subject, caption
from umbra.art import ink
from umbra.art.districts import district_box, districts
from umbra.art.notation import path
from umbra.art.palette import ENEMY
from umbra.art.sheet import Box
from umbra.engine.entries import Entry
from umbra.model.journal import Writing
from umbra.model.spots import Spot

Runs = list[tuple[str, str]]  # Text in pieces, each with the key of what it names, or else an empty one.

_MAP_COLUMNS, _MAP_ROWS = 7, 3


class Article(NamedTuple):
    subject: Subject
    entries: list[Entry]  # What the rules say of it and its traits.
    related: dict[str, list[Subject]]
    map: Markup
    notes: list[Writing]
    timeline: list[tuple[int, list[Runs]]]  # By turn.


def article(game: Game, annals: Annals, subject: Subject) -> Article:
    spots = subject.spots if isinstance(subject, Place) else ()
    turns = groupby(_facts(subject), key=lambda fact: fact.turn)
    return Article(
        subject,
        list(filter(None, map(game.table.catalogue.get, dict.fromkeys(_entries(subject))))),
        _related(game, annals, subject),
        _map(game, subject, _where(game, annals, subject)),
        [note for note in ink.notes(game.record.journal).values() if note.at in spots],
        [(turn, list(_lines(facts, subject))) for turn, facts in turns],
    )


def _facts(subject: Subject) -> list[Fact]:
    """An artefact never moves, so it also sees all that happens where it lies."""
    if not (isinstance(subject, Artefact) and (place := subject.found.place)):
        return subject.timeline
    found, end = subject.found, subject.end
    seen = (fact for fact in place.timeline if found.index < fact.index < (end.index if end else inf))
    return sorted(dict.fromkeys((*subject.timeline, *seen)), key=lambda fact: fact.index)


def _lines(facts: Iterable[Fact], page: Subject) -> Iterator[Runs]:
    """Of a run of blows on one barrier, the last tells all. What an enemy does every round is told once.

    Any other line that repeats is counted.
    """
    told: list[Fact] = []
    details: set[str] = set()
    for fact in facts:
        if fact.kind == "detail":
            if fact.event.text in details:
                continue
            details.add(fact.event.text)
        if told and told[-1].kind == fact.kind == "barrier" and told[-1].at == fact.at:
            told.pop()
        told.append(fact)
    for runs, repeats in groupby(_linked(fact, page) for fact in told):
        count = len(list(repeats))
        yield [*runs, (f" (×{count})", "")] if count > 1 else runs


def _entries(subject: Subject) -> Iterator[str]:
    if isinstance(subject, Person | Enemy):
        yield subject.entry
    if isinstance(subject, Enemy):
        yield from (fact.entry for fact in subject.facts("look"))
    if isinstance(subject, Enemy | Artefact):
        yield from subject.traits
    if isinstance(subject, Place):
        yield subject.now.entry


def _related(game: Game, annals: Annals, subject: Subject) -> dict[str, list[Subject]]:
    where, related = [_where(game, annals, subject)], dict[str, Iterable[Subject | None]]()
    match subject:
        case Person():
            end = subject.end
            related = {
                "Last seen" if end else "Quarters": where,
                "Lost to": [end.enemy] if end else [],
                "Kills": subject.kills,
                "Fights": subject.fights,
            }
        case Enemy():
            related = {
                "Last seen" if subject.end else "Where it is": where,
                "Brought down by": subject.end.people if subject.end else [],
                "Victims": subject.victims,
                "Fights": subject.fights,
            }
        case Artefact():
            related = {"Found in": where, "Walks as": [subject.unit]}
        case Place():
            units = (unit for unit in game.table.state.units.values() if unit.home in subject.spots)
            related = {
                "District": [subject.district],
                "Found here": (fact.artefact for fact in subject.facts("artefact")),
                "Housed here": (annals.get(f"unit:{unit.id}") for unit in units),
                "Fell here": subject.dead,
                "Fights": (fact.fight for fact in subject.timeline),
            }
        case District():
            related = {"Places": sorted(subject.places, key=lambda place: (place.at.row, place.at.x))}
        case Fight():
            dead = subject.dead
            related = {
                "Where": where,
                "Enemies": subject.enemies,
                "Lost": dead,
                "Also fought": (person for person in subject.people if person not in dead),
            }
    return {title: list(dict.fromkeys(filter(None, subjects))) for title, subjects in related.items()}


def _where(game: Game, annals: Annals, subject: Subject) -> Place | None:
    """Where it is, or was last heard of."""
    state = game.table.state
    match subject:
        case Place():
            return subject
        case District():
            return min(subject.places, key=lambda place: place.at.row, default=None)
        case Fight():
            return subject.place
        case Person() if subject.id in state.units:
            return annals.place_at(state.units[subject.id].home)
        case Enemy() if token := next((token for token in state.enemies if token.id == subject.id), None):
            return annals.place_at(token.at)
        case Person() | Enemy() if subject.end and subject.end.place:  # Its last fight may have moved on.
            return subject.end.place
    return next((fact.place for fact in reversed(subject.timeline) if fact.place), None)


def _map(game: Game, subject: Subject, place: Place | None) -> Markup:
    """That part of the map as it is today, with a district's borders or else the place ringed."""
    from umbra.export import Options  # Slow to load.
    from umbra.export.site_map import SiteMap

    if place is None or place.at.site not in game.table.state.sites:
        return Markup()
    site_map = SiteMap(game.table, place.at.site, game.record.journal, Options())
    if not isinstance(subject, District):
        rings = "".join(Box(100 * x, 100 * row, 100, 100).outline for _, x, row in place.spots)
        return Markup(site_map.draw(_around(place.at), path(rings, ENEMY, 4)))
    x, y, width, height = district_box(place.at)
    box = site_map.bounds if subject.is_digital else Box(x - 100, y - 50, width + 200, height + 100)
    return Markup(site_map.draw(box, districts(game.table, subject.site)))


def _around(spot: Spot) -> Box:
    left, top = spot.x - _MAP_COLUMNS // 2, spot.row - _MAP_ROWS // 2
    return Box(100 * left, 100 * top, 100 * _MAP_COLUMNS, 100 * _MAP_ROWS)


def _linked(fact: Fact, page: Subject) -> Runs:
    """Its caption, in which whatever else it names leads to that thing's page."""
    names: dict[str, Subject] = {subject.called: subject for subject in fact.subjects}
    if fact.place:
        names[fact.place.during(fact).called] = fact.place
    if fact.fight:  # Its own name holds its enemy's, which has a link of its own.
        del names[fact.fight.called]
        names["the fight"] = names["the alarm"] = fact.fight
    text, longest_first = caption(fact, page), sorted(filter(None, names), key=len, reverse=True)
    if not longest_first:
        return [(text, "")]
    choices = "|".join(f"({re.escape(name)})" for name in longest_first)
    runs, done = [], 0
    for found in re.finditer(rf"(?<!\w)(?:{choices})(?!\w)", text, re.IGNORECASE):
        named = names[longest_first[(found.lastindex or 1) - 1]]
        runs += [(text[done : found.start()], ""), (found[0], "" if named is page else named.key)]
        done = found.end()
    return [*runs, (text[done:], "")]
