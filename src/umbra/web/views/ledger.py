"""The colony's records: all that a player of the book would keep on paper."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from umbra.engine.entries import CATALOGUE, Cost, name_of
from umbra.engine.table import Table
from umbra.model.cards import SUIT_SIGNS
from umbra.rules.artefacts import artefact_name
from umbra.rules.combat.troops import households
from umbra.rules.connection import connection
from umbra.rules.explore import JOKER_DEPTH
from umbra.rules.terrain import deepest, describe
from umbra.rules.units import counted, unit_strength
from umbra.web.templating import rule_link
from umbra.web.views.figures import food_sum, power_sum, unit_sum

Line = tuple[str, str]


def ledger(table: Table) -> dict[str, list[Line]]:
    state = table.state
    if not state.spaces:
        return {}
    planets = [CATALOGUE[site.planet] for site in state.sites.values() if site.planet]
    effects = [CATALOGUE[entry] for entry in state.effects if entry in CATALOGUE]
    return {
        "Units": list(_units(table)),
        "Supplies": [("Power", "\n".join(power_sum(table))), ("Food", "\n".join(food_sum(table)))],
        "Planet": [(rule_link(planet.id), planet.text) for planet in planets],
        "Research": [(rule_link(entry.id), entry.text) for entry in effects if entry.kind == "research"],
        "Artefacts": list(_artefacts(table)),
        "Expeditions": list(_expeditions(table)),
        "Lasting effects": [
            (rule_link(entry.id), entry.text) for entry in effects if entry.kind not in ("research", "planet")
        ],
        "Remembered": [
            (rule_link(entry), ", ".join(map(_remembered, things)))
            for entry, things in state.lists.items()
            if things and entry in CATALOGUE
        ],
        "Enemies at large": [
            (enemy.name, f"STR {enemy.strength}, in {describe(table, enemy.at)}") for enemy in state.enemies
        ],
    }


def at_a_glance(table: Table) -> list[Line]:
    state, depth = table.state, deepest(table)
    effects = [CATALOGUE[entry] for entry in state.effects if entry in CATALOGUE]
    strength = sum(unit_strength(table, unit) for unit in state.units.values())
    damaged = sum(space.room.damaged for space in state.spaces.values() if space.room)
    lines = {
        "Depth": f"{depth}. Jokers {'are in the deck' if depth >= JOKER_DEPTH else f'join at {JOKER_DEPTH}'}",
        "Units": f"{counted(state.units.values()) or 'None'}: STR {strength}",
        "Research": _linked(entry.id for entry in effects if entry.kind == "research"),
        "In force": _linked(entry.id for entry in effects if entry.kind not in ("research", "planet")),
        "Artefacts": ", ".join(map(artefact_name, state.artefacts)),
        "Expeditions": "; ".join(meaning for _, meaning in _expeditions(table)),
        "Damaged": f"{damaged} of your rooms" if damaged else "",
        "At large": ", ".join(dict.fromkeys(enemy.name for enemy in state.enemies)),
    }
    return [line for line in lines.items() if line[1]]


def _linked(entries: Iterable[str]) -> str:
    return Markup(", ").join(map(rule_link, entries))


def _units(table: Table) -> Iterator[Line]:
    for units in households(table.state.units.values()):
        strengths = "; ".join(dict.fromkeys(unit_sum(table, unit) for unit in units))
        yield rule_link(units[0].kind, counted(units)), f"{describe(table, units[0].home)}. Each: {strengths}"


def _artefacts(table: Table) -> Iterator[Line]:
    for artefact in table.state.artefacts:
        idle = "" if artefact.at in connection(table).connected else ", cut off"
        yield artefact_name(artefact), f"{describe(table, artefact.at)}{idle}."
        yield from ((rule_link(trait), CATALOGUE[trait].text) for trait in dict.fromkeys(artefact.traits))


def _expeditions(table: Table) -> Iterator[Line]:
    for trip in table.state.expeditions:
        cargo = ", ".join([str(Cost(trip.resources, trip.funding)), *map(_remembered, trip.discoveries)])
        yield f"Left on turn {trip.launched}", f"Damage {trip.damage}. Carrying {cargo}."


def _remembered(thing: str) -> str:
    return name_of(thing) if thing in CATALOGUE else SUIT_SIGNS.get(thing, thing)
