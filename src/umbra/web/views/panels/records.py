"""The colony's records: all that a player of the book would keep on paper."""

from collections.abc import Iterable, Iterator

from markupsafe import Markup

from umbra.content.core.expeditions import fatal_damage
from umbra.content.cyberspace.programs import is_program
from umbra.engine.entries import Cost, Entry
from umbra.engine.table import Table
from umbra.model.cards import SUIT_SIGNS
from umbra.rules.colony.units import unit_strength
from umbra.rules.combat.troops import households
from umbra.rules.exploration.explore import JOKER_DEPTH
from umbra.rules.map.connection import connection
from umbra.rules.map.terrain import deepest
from umbra.web.http.templating import rule_link
from umbra.web.views.names import Names
from umbra.web.views.panels import cyberspace
from umbra.web.views.panels.breakdowns import food_sum, power_sum, unit_sum

Line = tuple[str, str]


def records(table: Table, names: Names) -> dict[str, list[Line]]:
    state = table.state
    if not state.spaces:
        return {}
    planets = [table.catalogue[site.planet] for site in state.sites.values() if site.planet]
    effects = [table.catalogue[entry] for entry in state.effects if entry in table.catalogue]
    return {
        "Units": list(_units(table, names)),
        **cyberspace.records(table),
        "Supplies": [
            ("Power", names.within("\n".join(power_sum(table)))),
            ("Food", "\n".join(food_sum(table))),
        ],
        "Planet": [(rule_link(planet), planet.text) for planet in planets],
        "Research": [(rule_link(entry), entry.text) for entry in effects if entry.kind == "research"],
        "Artefacts": list(_artefacts(table, names)),
        "Expeditions": list(_expeditions(table)),
        "Lasting effects": [
            (rule_link(entry), entry.text) for entry in effects if entry.kind not in ("research", "planet")
        ],
        "Remembered": [
            (rule_link(table.catalogue[entry]), _remembered(table, things))
            for entry, things in state.lists.items()
            if things and entry in table.catalogue
        ],
        "Enemies at large": [
            (names.enemy(enemy), f"STR {enemy.strength}, in {names.place(enemy.at)}")
            for enemy in state.enemies
        ],
    }


def at_a_glance(table: Table, names: Names) -> list[Line]:
    state, depth = table.state, deepest(table)
    effects = [table.catalogue[entry] for entry in state.effects if entry in table.catalogue]
    bodies = [unit for unit in state.units.values() if not is_program(unit)]
    strength = sum(unit_strength(table, unit) for unit in bodies)
    damaged = sum(space.room.damaged for space in state.spaces.values() if space.room)
    lines = {
        "Depth": f"{depth}. Jokers {'are in the deck' if depth >= JOKER_DEPTH else f'join at {JOKER_DEPTH}'}",
        "Units": f"{names.units(bodies) or 'None'}: STR {strength}",
        "Programs": names.units(filter(is_program, state.units.values())),
        "Research": _linked(entry for entry in effects if entry.kind == "research"),
        "In force": _linked(entry for entry in effects if entry.kind not in ("research", "planet")),
        "Artefacts": ", ".join(map(names.artefact, state.artefacts)),
        "Expeditions": "; ".join(meaning for _, meaning in _expeditions(table)),
        "Damaged": f"{damaged} of your rooms" if damaged else "",
        "At large": ", ".join(dict.fromkeys(names.enemy(enemy) for enemy in state.enemies)),
    }
    return [line for line in lines.items() if line[1]]


def _linked(entries: Iterable[Entry]) -> str:
    return Markup(", ").join(map(rule_link, entries))


def _units(table: Table, names: Names) -> Iterator[Line]:
    for units in households(unit for unit in table.state.units.values() if not is_program(unit)):
        strengths = "; ".join(dict.fromkeys(unit_sum(table, unit) for unit in units))
        link = rule_link(table.catalogue[units[0].kind], names.units(units))
        yield link, f"{names.place(units[0].home)}. Each: {strengths}"


def _artefacts(table: Table, names: Names) -> Iterator[Line]:
    for artefact in table.state.artefacts:
        idle = "" if artefact.at in connection(table).connected else ", cut off"
        yield names.artefact(artefact), f"{names.place(artefact.at)}{idle}."
        traits = (table.catalogue[trait] for trait in dict.fromkeys(artefact.traits))
        yield from ((rule_link(trait), trait.text) for trait in traits)


def _expeditions(table: Table) -> Iterator[Line]:
    for trip in table.state.expeditions:
        cargo = ", ".join(
            [str(Cost(trip.resources, trip.funding)), *map(table.catalogue.name_of, trip.discoveries)]
        )
        yield (
            f"Left on turn {trip.launched}",
            f"Damage {trip.damage} of {fatal_damage(table)}. Carrying {cargo}.",
        )


def _remembered(table: Table, things: list[str]) -> str:
    known = table.catalogue
    return ", ".join(known.name_of(it) if it in known else SUIT_SIGNS.get(it, it) for it in things)
