"""Cyberspace on the page: the Hackers' tab, the digital phase, and what the Cyberscape holds."""

from collections.abc import Iterator
from typing import NamedTuple

from umbra.content.cyberspace import scape, status
from umbra.content.cyberspace.actions import actions_left
from umbra.content.cyberspace.kinds import System
from umbra.content.cyberspace.programs import CAPACITY, keepers, programs, spare_capacity
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.forces import Unit
from umbra.rules.colony.units import counted, unit_strength
from umbra.rules.map.terrain import describe
from umbra.web.http.templating import rule_link

TAB = "cyberspace"


class HackerStatus(NamedTuple):
    actions: int
    capacity: int  # In STR of Programs.
    used: int
    real_time: bool
    current: bool  # It is Real Time's digital phase now.


def hacker_status(table: Table, prompt: Prompt | None) -> HackerStatus | None:
    """None while Cyberspace is off."""
    if not scape.is_on(table):
        return None
    capacity = CAPACITY * len(keepers(table))
    real_time = table.settings.cyberspace == "real-time"
    current = prompt is not None and is_digital_phase(table)
    return HackerStatus(actions_left(table), capacity, capacity - spare_capacity(table), real_time, current)


def is_digital_phase(table: Table) -> bool:
    """It lasts from its card, through any fight that follows, until its orders are done with."""
    waiting = (step.id for step in table.state.agenda)
    return "cyber.orders" in (table.playing, *waiting)


def tab_of(option: Option) -> str:
    return TAB if option.id.startswith("cyber:") else option.phase


def records(table: Table) -> dict[str, list[tuple[str, str]]]:
    return {
        "Programs": list(_programs(table)),
        "Systems": [(rule_link(system), _state_of(table, system)) for system in status.owned(table)],
        "Defences": list(_defences(table)),
    }


def _programs(table: Table) -> Iterator[tuple[str, str]]:
    by_kind: dict[str, list[Unit]] = {}
    for program in programs(table):
        by_kind.setdefault(program.kind, []).append(program)
    for kind, running in by_kind.items():
        strength = sum(unit_strength(table, program) for program in running)
        yield (
            rule_link(table.catalogue[kind], counted(table, running)),
            f"STR {strength}. {table.catalogue[kind].text}",
        )


def _state_of(table: Table, system: System) -> str:
    return f"{'Online' if status.is_online(table, system) else 'Not working'}. {system.text}"


def _defences(table: Table) -> Iterator[tuple[str, str]]:
    for space in scape.spaces(table):
        if defence := scape.defence_in(table, space):
            facts = [describe(table, space.at), *map(table.catalogue.name_of, space.security)]
            facts += [] if status.is_guarded(table, space, defence) else ["no Power"]
            yield rule_link(defence), ", ".join(facts)
