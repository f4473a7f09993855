"""Finding subjects: by kind, by words, or by where they are."""

import unicodedata
from collections.abc import Iterator, Mapping

from umbra import Game
from umbra.annals import Annals, Artefact, Enemy, Person, Place, Subject
from umbra.annals.names import district_of
from umbra.engine.entries import Catalogue
from umbra.model.spots import Spot
from umbra.web.views.legends.summaries import heading, summary

KINDS = "people", "enemies", "artefacts", "places", "districts", "fights"


def matching(game: Game, annals: Annals, query: str) -> dict[str, list[Subject]]:
    """Of each kind, those that have every word. First come those named by them, then the best known."""
    words = _folded(query).split()

    def has_words(text: str) -> bool:
        folded = _folded(text)
        return all(word in folded for word in words)

    def obscurity(subject: Subject) -> tuple[bool, bool, int]:
        given = subject.now.given if isinstance(subject, Place) else getattr(subject, "given", "")
        return not has_words(heading(subject)), not given, -_renown(subject)

    found = {}
    for kind in KINDS:
        subjects: Mapping[str, Subject] = getattr(annals, kind)
        wanted = (
            it
            for it in subjects.values()
            if not words or has_words(" ".join(_terms(game.table.catalogue, it)))
        )
        found[kind] = sorted(wanted, key=obscurity)
    return found


def at_spot(game: Game, annals: Annals, spot: Spot) -> dict[str, list[Subject]]:
    """What is in a space, under headings."""
    state, place = game.table.state, annals.place_at(spot)
    troops = state.combat.troops if state.combat else []
    fielded = {member.unit for troop in troops if troop.at == spot for member in troop.members}
    keys = [
        *(f"enemy:{enemy.id}" for enemy in state.enemies if spot in enemy.spots),
        *(f"artefact:{artefact.id}" for artefact in state.artefacts if artefact.at == spot),
        *(f"unit:{unit.id}" for unit in state.units.values() if unit.home == spot or unit.id in fielded),
    ]
    around = (
        district
        for district in annals.districts.values()
        if district.site == spot.site
        and (district.is_digital or district_of(district.places[0].at) == district_of(spot))
    )
    return {
        "The place": [*filter(None, [place]), *around],
        "Here now": list(filter(None, map(annals.get, keys))),
        "Fell here": list(place.dead) if place else [],
    }


def _renown(subject: Subject) -> int:
    if isinstance(subject, Enemy):
        return subject.strength + 20 * len(subject.victims)
    return len(subject.timeline)


def _terms(catalogue: Catalogue, subject: Subject) -> Iterator[str]:
    yield from (heading(subject), summary(subject))
    if isinstance(subject, Person | Enemy | Artefact):
        yield subject.own_name
    if isinstance(subject, Artefact):
        yield subject.description
    if isinstance(subject, Enemy):
        yield from map(catalogue.called, (subject.entry, *subject.traits))
    if isinstance(subject, Place):
        yield from (f"{phase.given} {phase.what}" for phase in subject.phases if phase.entry)


def _folded(text: str) -> str:
    """Without case, accents or curly apostrophes."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
