"""What the commander buys, most pressing first. It saves for each thing before it spends on the next."""

from umbra.bots.commander import cyberspace, defences, expeditions, packs, survey, upkeep
from umbra.bots.commander.purchases import (
    Purchase,
    Purchases,
    beds_for,
    is_within_means,
    room,
    rooms_up_to,
    units_up_to,
)
from umbra.content.core import rooms, units
from umbra.content.core.room_effects import RESEARCH_FUNDING
from umbra.content.core.security import DEFENSIVE_BARRIER, OFFENSIVE_BARRIER
from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL
from umbra.model.spots import BRIDGE
from umbra.rules import hooks
from umbra.rules.colony.power import locked, working
from umbra.rules.kinds import RoomKind, UnitKind
from umbra.rules.orders import recruit, research
from umbra.rules.orders.security import TOP_LEVEL

_RESERVE = Cost(resources=30)  # Enough to get the Power back after a Strafing Run.
_MOST_ZOOS = 4
_MOST_EARNERS = 3


def shopping_list(table: Table) -> Purchases:
    yield from essentials(table)
    yield Purchase("", "", _RESERVE)
    yield from _reinforce(table)
    yield from _flourish(table)


def necessities(table: Table) -> Purchases:
    """What any colony needs before all else."""
    yield from upkeep.repairs(table)
    yield from upkeep.drains(table)
    yield from upkeep.end_the_blackout(table)
    yield from upkeep.food_for(table, 0)
    yield from rooms_up_to(table, 1, rooms.SCANNER, "Two cards dodge most trouble, and earn far more.")
    yield from units_up_to(table, 5, units.MARINE, "The Bridge needs its guard.")


def essentials(table: Table) -> Purchases:
    """What it wants before it digs where Terrors lie."""
    yield from necessities(table)
    for kind in packs.earners(table)[:_MOST_EARNERS]:
        yield from rooms_up_to(table, 1, kind, "It will soon pay for itself.")
    if table.settings.combat:
        yield from _fortify(table)


def for_nothing(table: Table) -> Purchases:
    """What to do with the turn's build while saving up."""
    yield from upkeep.repairs(table)
    yield from defences.sink_the_shaft(table)
    yield from defences.raise_the_tower(table)
    yield from defences.screen_the_wings(table)
    counts = survey.room_counts(table)
    if counts[rooms.CORRIDOR.id] < (counts.total() - 12) // 6:
        yield from room(table, rooms.CORRIDOR, "A Corridor is free, and opens up more places to build.")


def _fortify(table: Table) -> Purchases:
    yield from rooms_up_to(table, 1, rooms.FABRICATION_BAY, "It unlocks guns, barriers and Secret Passages.")
    yield from defences.sink_the_shaft(table)
    yield from defences.guns(table, survey.shaft(table), "All that comes from below climbs the shaft.")
    yield from rooms_up_to(table, 1, rooms.GENERATOR, "Power on the surface can be shot up.")
    yield from _shut_the_bridge(table, 1)
    yield from _zoo(table)
    yield from defences.raise_the_tower(table)
    yield from defences.guns(table, defences.way_from_the_sky(table), "Invaders must come this way.")
    yield from rooms_up_to(table, 1, rooms.LANDING_PAD, "Nobody can be recruited without one.")
    yield from troops(table, 10, units.MARINE, rooms.BARRACKS, "One Troop is not enough.")
    yield from rooms_up_to(table, 1, rooms.RESEARCH_AND_DEVELOPMENT, "It doubles all who live on its floor.")
    yield from _shut_the_bridge(table, TOP_LEVEL)
    yield from defences.screen_the_wings(table)


def _shut_the_bridge(table: Table, level: int) -> Purchases:
    reason = "It keeps out shots, gas and vacuum, and holds an enemy under your Troops' fire."
    return defences.barrier(table, BRIDGE, DEFENSIVE_BARRIER, level, reason)


def _zoo(table: Table) -> Purchases:
    if not beds_for(table, units.TAME_CREATURE, 1):
        yield from rooms_up_to(
            table, _MOST_ZOOS, rooms.ZOO, "A beaten creature is the cheapest STR there is."
        )


def _bargains(table: Table, count: int) -> Purchases:
    """The best of the units that packs offer."""
    if on_offer := [(kind, home) for kind, home in packs.fighters(table) if not locked(table, kind)]:
        yield from troops(table, count, *on_offer[0], "They give more STR for the price than Marines.")


def _reinforce(table: Table) -> Purchases:
    yield from _bargains(table, 4)
    yield from troops(table, 15, units.MARINE, rooms.BARRACKS, "Guns alone will not stop every Terror.")
    yield from defences.gate(table)
    yield from rooms_up_to(table, 2, rooms.GENERATOR, "The Ship's Generator may yet be lost.")
    yield from rooms_up_to(table, 1, rooms.MEDBAY, "It brings a fallen Troop back after every fight.")
    if cyberspace.hackers_welcome(table):
        yield from troops(table, 2, units.HACKER, rooms.CREW_QUARTERS, "Hackers open what the aliens left.")
    yield from cyberspace.guard(table, 4)
    yield from troops(table, 3, units.ALIEN_MERCENARY, rooms.SPECIALISED_QUARTERS, "They shoot best.")
    yield from troops(table, 2, units.ROBOT, rooms.CHARGING_BAY, "Robots need no air, and fear nothing.")
    yield from defences.guns(table, BRIDGE.sides, "Raiders may land on either side.")


def _flourish(table: Table) -> Purchases:
    yield from discoveries_up_to(table, 2)
    yield from expeditions.beacon(table)
    yield from cyberspace.guard(table, 10)
    yield from cyberspace.furnish(table)
    yield from _bargains(table, 12)
    yield from troops(table, 20, units.MARINE, rooms.BARRACKS, "More Marines win bigger fights.")
    for spot in survey.shaft(table)[1:2]:
        if table.state.spaces[spot].room:
            yield from defences.barrier(
                table, spot, OFFENSIVE_BARRIER, TOP_LEVEL, "No Terror can turn it on you."
            )
    yield from expeditions.launch(table)
    yield from rooms_up_to(table, 1, rooms.REPAIR_BAY, "It rebuilds fallen Robots at half price.")
    yield from rooms_up_to(table, 1, rooms.ORBITAL_DEFENCE, "It guards its column from the sky.")
    yield from rooms_up_to(table, 1, rooms.GENETICS_LAB, "It unlocks Mutants.")
    yield from troops(table, 5, units.MUTANT, rooms.SPECIALISED_QUARTERS, "Mutants win melees.")
    yield from discoveries_up_to(table, 6)
    yield from expeditions.motor_pool(table)
    yield from troops(table, 6, units.ROBOT, rooms.CHARGING_BAY, "Robots can fight in a Terror's gas.")
    yield from troops(table, 25, units.MARINE, rooms.BARRACKS, "More Marines win bigger fights.")
    yield from rooms_up_to(table, 2, rooms.MEDBAY, "Each Medbay saves one Troop.")
    yield from discoveries_up_to(table, 12)


def troops(table: Table, count: int, kind: UnitKind, quarters: RoomKind, reason: str) -> Purchases:
    """That many units, with their beds and their Food."""
    missing = count - sum(unit.kind == kind.id for unit in table.state.units.values())
    if missing <= 0 or locked(table, kind) or hooks.RECRUITING_BARRED.ask(table, kind):
        return
    if not is_within_means(table, Purchase("", reason, recruit.price(table, kind))):
        return
    if not beds_for(table, kind, 1) and upkeep.are_all_working(table, quarters):
        yield from room(table, quarters, f"{kind.noun_for(2)} need beds. {reason}")
    if MECHANICAL not in kind.traits:
        yield from upkeep.food_for(table, 1)
    yield from units_up_to(table, count, kind, reason)


def discoveries_up_to(table: Table, discoveries: int) -> Purchases:
    known = sum(effect.startswith("research.") for effect in table.state.effects)
    if known < discoveries and research.unknown(table):
        yield from rooms_up_to(table, 1, rooms.LABORATORY, "There is Funding to spare for research.")
        if working(table, rooms.LABORATORY):
            yield Purchase("research", "There is Funding to spare for it.", Cost(funding=RESEARCH_FUNDING))
