"""What the commander has its Hackers do in the Cyberscape."""

from umbra.bots.commander import survey
from umbra.bots.commander.purchases import Purchase, Purchases, at
from umbra.content.core.security import DAMAGE
from umbra.content.cyberspace import programs, scape, systems
from umbra.content.cyberspace.actions import actions_left
from umbra.content.cyberspace.defences import FIREWALL, SCAN
from umbra.content.cyberspace.kinds import Defence, System
from umbra.content.cyberspace.scrapping import is_archived, is_rebuilding, plots
from umbra.engine.entries import Cost, Entry
from umbra.engine.table import Table
from umbra.model.spots import Spot
from umbra.rules.orders.security import MOST_COMPONENTS

_READY_FOR_REAL_TIME = 200  # A Threat may switch off the guns, and leave the fight to the Troops.
_SYSTEMS = {
    systems.AIM_ASSIST: "Every Marine gains STR.",
    systems.TRAP_MASTER: "Every gun hits harder.",
    systems.DIAMOND_HANDS: "It pays for itself in a long hunt.",
}


def hackers_welcome(table: Table) -> bool:
    """In Real Time, the first Hacker brings a Threat about every fourth turn from then on."""
    return table.settings.cyberspace != "real-time" or survey.can_withstand(table, _READY_FOR_REAL_TIME)


def guard(table: Table, defenders: int) -> Purchases:
    """Repairs, and that many Defenders."""
    if not _can_act(table):
        return
    for space in scape.spaces(table):
        if (system := scape.system_in(table, space)) and space.room and space.room.damaged:
            cost = Cost(*(amount // 2 for amount in table.cost(system)))
            yield Purchase("cyber:repair", f"{system.name} is down.", cost, table.power(system), at(space.at))
    kind = programs.DEFENDER
    running = sum(program.kind == kind.id for program in programs.programs(table))
    if running < defenders and programs.kind_load(table, kind) <= programs.spare_capacity(table):
        yield Purchase(f"cyber:{kind.id}", "Defenders shoot from inside the Mainframe.", table.cost(kind))


def furnish(table: Table) -> Purchases:
    """Systems, then a Scan and a Firewall."""
    if not _can_act(table):
        return
    for system, reason in _SYSTEMS.items():
        yield from _install(table, system, reason, [])
    yield from _install(table, SCAN, "It fires on whatever enters the Mainframe.", [DAMAGE] * MOST_COMPONENTS)
    yield from _install(table, FIREWALL, "It holds an intruder under your Defenders' fire.", [])


def best_spot(entry: Entry | None, spots: list[Spot]) -> Spot:
    """Systems and Defences go where Defenders can cover them; anything else, out of the way."""
    return (min if isinstance(entry, System | Defence) else max)(spots, key=scape.ring)


def _can_act(table: Table) -> bool:
    return scape.is_on(table) and not is_rebuilding(table) and actions_left(table) > 0


def _install(table: Table, entry: Entry, reason: str, parts: list[Entry]) -> Purchases:
    archived = isinstance(entry, System) and is_archived(table, entry)
    if archived or any(space.has(entry.id) for space in scape.spaces(table)):
        return
    if spots := plots(table, entry):
        cost = Cost(*map(sum, zip(*map(table.cost, [entry, *parts]), strict=True)))
        draw = sum(map(table.power, [entry, *parts]))
        yield Purchase(f"cyber:{entry.id}", reason, cost, draw, at(best_spot(entry, spots)))
