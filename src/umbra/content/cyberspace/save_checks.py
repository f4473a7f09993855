"""What the expansion's part of a stored state must be."""

import re

from umbra.content.cyberspace import research, rooms, scape, scrapping, ship_ais, terrors, threats
from umbra.content.cyberspace.defences import SCAN
from umbra.content.cyberspace.kinds import BOOK, Defence, System
from umbra.engine.entries import complete_catalogue
from umbra.model.forces import Enemy
from umbra.model.state import State
from umbra.rules.kinds import Component
from umbra.rules.save_checks import (
    ENEMY_CHECKS,
    MOST_OWED,
    Faults,
    check,
    known,
    on_map,
    rows_of,
    terror_traits,
)


@check
def _cyberscape(state: State) -> Faults:
    is_on = scape.SITE in state.sites
    if is_on != (BOOK in state.books) or (state.turn and is_on != (state.settings.cyberspace != "off")):
        yield "Cyberspace is only half switched on"
    if is_on:
        yield from on_map(state, "part of the Cyberscape", scape.GRID)
    for name, site in state.sites.items():
        if bool(site.planet) == (name == scape.SITE):
            yield f"the site {name!r} has the wrong planet"
    if (mites := state.effects.get(threats.malware_mite.id, 0)) > MOST_OWED:
        yield f"the effect {threats.malware_mite.id} has the impossible number {mites}"


@check
def _lists(state: State) -> Faults:
    kept = state.lists
    yield from terror_traits(kept.get(ship_ais.ancient.id, []))
    yield from rows_of("a Digital Threat", kept.get(research.bloodhound.id, []), threats.THREATS.rows)
    for code in (*kept.get(threats.spyware.id, []), *kept.get(rooms.DEFEATED_HIVE.id, [])):
        if not re.fullmatch(r"-?\d+,-?\d+(@.+)?", code):
            yield f"{code!r} is not a place"
    for line in kept.get(scrapping.SCRAPPED.id, []):
        yield from _transfer(state, line)


def _transfer(state: State, line: str) -> Faults:
    entry_id, *details = line.split(" ")
    entry = complete_catalogue().get(entry_id)
    if entry is SCAN:
        yield from known(state, "a security component", details, Component)
    elif not (
        (isinstance(entry, System) and details in ([], [scrapping.DAMAGED]))
        or (isinstance(entry, Defence) and not details)
    ):
        yield f"{line!r} is not a System or a Defence that can be transferred"


def _sleeper(enemy: Enemy) -> Faults:
    return terror_traits(terrors.sleeping_traits(enemy))


ENEMY_CHECKS.append(_sleeper)
