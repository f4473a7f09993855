"""The commander's wishes, most pressing first. It saves for each before it spends on the next."""

from umbra.bots.commander import cyberspace, defences, survey, upkeep
from umbra.bots.commander.wishes import Wish, Wishes, room, rooms_up_to, units_up_to
from umbra.content.core import rooms, units
from umbra.content.core.room_effects import RESEARCH_FUNDING
from umbra.content.core.security import DEFENSIVE_BARRIER, OFFENSIVE_BARRIER
from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.english import plural
from umbra.model.spots import BRIDGE
from umbra.rules import hooks
from umbra.rules.colony.power import locked, working
from umbra.rules.colony.units import vacancies
from umbra.rules.kinds import RoomKind, UnitKind
from umbra.rules.orders import research

_RAINY_DAY = Cost(resources=30)  # Enough to get the Power back after a Strafing Run.


def wishes(table: Table) -> Wishes:
    yield from _survive(table)
    if table.settings.combat:
        yield from _fortify(table)
    yield Wish("", "", _RAINY_DAY)
    yield from _settle(table)
    yield from _flourish(table)


def for_nothing(table: Table) -> Wishes:
    """What to do with the turn's build while saving up."""
    yield from upkeep.repairs(table)
    yield from defences.sink_the_shaft(table)
    counts = survey.room_counts(table)
    if counts[rooms.CORRIDOR.id] < (counts.total() - 8) // 5:
        yield from room(table, rooms.CORRIDOR, "A Corridor is free, and opens up more places to build.")


def _survive(table: Table) -> Wishes:
    yield from upkeep.repairs(table)
    yield from upkeep.drains(table)
    yield from upkeep.end_the_blackout(table)
    yield from upkeep.food_for(table, 0)
    yield from rooms_up_to(table, 1, rooms.SCANNER, "Two cards dodge most trouble, and halve the hunt.")
    yield from units_up_to(table, 5, units.MARINE, "The Bridge needs its guard.")


def _fortify(table: Table) -> Wishes:
    left, right = BRIDGE.sides
    yield from rooms_up_to(table, 1, rooms.FABRICATION_BAY, "It unlocks guns, barriers and Secret Passages.")
    yield from defences.sink_the_shaft(table)
    yield from defences.guns(table, defences.shaft_posts(table)[:1], "It tips the guard's closest fights.", 1)
    yield from defences.gate(table)
    yield from defences.hide_the_bridge(table, left)
    yield from rooms_up_to(table, 1, rooms.GENERATOR, "Power on the surface can be shot up, or taken over.")
    yield from _last_line(table, 1)
    yield from defences.hide_the_bridge(table, right)
    yield from rooms_up_to(table, 1, rooms.LANDING_PAD, "Nobody can be recruited without one.")


def _last_line(table: Table, level: int) -> Wishes:
    reason = "It hurts whoever breaks it, and the guard can shoot through it."
    return defences.barrier(table, table.state.spaces[BRIDGE], OFFENSIVE_BARRIER, level, reason)


def _settle(table: Table) -> Wishes:
    yield from _troops(table, 10, units.MARINE, rooms.BARRACKS, "One Troop is not enough.")
    yield from rooms_up_to(table, 1, rooms.ZOO, "A beaten creature is the cheapest STR there is.")
    yield from rooms_up_to(table, 1, rooms.MEDBAY, "It brings a fallen Troop back after every fight.")
    yield from _last_line(table, 2)
    yield from rooms_up_to(table, 2, rooms.GENERATOR, "The Ship's Generator may yet be lost.")
    yield from rooms_up_to(table, 1, rooms.RESEARCH_AND_DEVELOPMENT, "It doubles all who live on its floor.")
    if cyberspace.hackers_welcome(table):
        yield from _troops(table, 2, units.HACKER, rooms.CREW_QUARTERS, "Hackers open what the aliens left.")
    yield from cyberspace.guard(table, 4)
    yield from upkeep.panels(table, 3, "They make Power, and can carry a gun.")
    yield from defences.guns(table, defences.wing_posts(table, 4), "Guns can stop a takeover as it spreads.")
    yield from _troops(table, 2, units.ROBOT, rooms.CHARGING_BAY, "Robots need no air, and fear nothing.")
    yield from _last_line(table, 3)
    for space in defences.shaft_posts(table)[2:3]:
        yield from defences.barrier(table, space, DEFENSIVE_BARRIER, 3, "It buys your Troops time to gather.")
        yield from defences.guns(table, [space], "All that comes from below climbs the shaft.")


def _flourish(table: Table) -> Wishes:
    yield from _research(table, 2)
    yield from cyberspace.guard(table, 10)
    yield from cyberspace.furnish(table)
    yield from _troops(table, 15, units.MARINE, rooms.BARRACKS, "More Marines win bigger fights.")
    if not vacancies(table, units.TAME_CREATURE):
        yield from rooms_up_to(table, 3, rooms.ZOO, "There is room for another tame creature.")
    yield from rooms_up_to(table, 1, rooms.REPAIR_BAY, "It rebuilds fallen Robots at half price.")
    yield from rooms_up_to(table, 1, rooms.ORBITAL_DEFENCE, "It guards its column from the sky.")
    yield from _troops(table, 3, units.ALIEN_MERCENARY, rooms.SPECIALISED_QUARTERS, "They shoot best.")
    yield from rooms_up_to(table, 1, rooms.GENETICS_LAB, "It unlocks Mutants.")
    yield from _troops(table, 5, units.MUTANT, rooms.SPECIALISED_QUARTERS, "Mutants win melees.")
    yield from _research(table, 6)
    yield from _troops(table, 6, units.ROBOT, rooms.CHARGING_BAY, "Robots can fight in a Terror's gas.")
    yield from _troops(table, 25, units.MARINE, rooms.BARRACKS, "More Marines win bigger fights.")
    yield from rooms_up_to(table, 2, rooms.MEDBAY, "Each Medbay saves one Troop.")
    yield from _research(table, 12)


def _troops(table: Table, count: int, kind: UnitKind, quarters: RoomKind, reason: str) -> Wishes:
    """That many units, with their beds and their Food."""
    missing = count - sum(unit.kind == kind.id for unit in table.state.units.values())
    if missing <= 0 or locked(table, kind) or hooks.RECRUITING_BARRED.ask(table, kind):
        return
    if not vacancies(table, kind):
        yield from rooms_up_to(
            table, count // quarters.beds + 2, quarters, f"{plural(kind.name)} need beds. {reason}"
        )
    if kind.quarters != "mechanical":
        yield from upkeep.food_for(table, 1)
    yield from units_up_to(table, count, kind, reason)


def _research(table: Table, discoveries: int) -> Wishes:
    known = sum(effect.startswith("research.") for effect in table.state.effects)
    if known < discoveries and research.unknown(table):
        yield from rooms_up_to(table, 1, rooms.LABORATORY, "There is Funding to spare for research.")
        if working(table, rooms.LABORATORY):
            yield Wish("research", "There is Funding to spare for it.", Cost(funding=RESEARCH_FUNDING))
