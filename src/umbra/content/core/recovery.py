"""The rooms that work once a combat is over: Medbay, Repair Bay and Zoo."""

from functools import partial

from umbra.content.core.rooms import MEDBAY, REPAIR_BAY, ZOO
from umbra.content.core.units import TAME_CREATURE
from umbra.engine.choices import choose, confirm
from umbra.engine.entries import Cost
from umbra.engine.hooks import HALF, Change
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import CREATURE, RANGED, Enemy, Unit
from umbra.rules import hooks
from umbra.rules.colony.power import working
from umbra.rules.colony.supplies import pay, shortfall
from umbra.rules.colony.units import counted, gain_unit, is_living, revive, vacancies
from umbra.rules.combat.board import fight
from umbra.rules.kinds import unit_kind
from umbra.rules.map.terrain import describe

SCRAP = Option("none", "Leave them as scrap")


def _fallen_troops(table: Table, living: bool) -> list[list[Unit]]:
    """This combat's losses, Troop by Troop. Those who never turned out are grouped by room."""
    troops: dict[object, list[Unit]] = {}
    for loss in fight(table).losses:
        if is_living(loss.unit) == living:
            troops.setdefault((loss.troop, loss.unit.home, loss.unit.kind), []).append(loss.unit)
    return list(troops.values())


def _troop_option(table: Table, units: list[Unit], cost: Cost | None = None) -> Option:
    note = f"STR {sum(unit.strength for unit in units)}, from {describe(table, units[0].home)}"
    reason = shortfall(table, cost) if cost else ""
    return Option(
        f"revive:{units[0].id}",
        counted(table, units),
        units[0].kind,
        who=units[0].id,
        cost=cost,
        note=note,
        reason=reason,
    )


@hooks.COMBAT_ENDED.on(MEDBAY, order=hooks.RECOVERY)
def heal(table: Table) -> None:
    option = partial(_troop_option, table)
    for medbays in range(len(working(table, MEDBAY)), 0, -1):
        if not (troops := _fallen_troops(table, living=True)):
            return
        choices = troops if len(troops) > medbays else troops[:1]  # With room for all, there is no choice.
        for unit in choose(table, "revive", "Whom does the Medbay save?", choices, option, entry=MEDBAY.id):
            revive(table, unit, "pulls through in the Medbay")


@hooks.REPAIR_PRICE.on(REPAIR_BAY)
def half_price(table: Table) -> Change:
    return HALF


def repair_price(table: Table, units: list[Unit]) -> Cost:
    prices = [table.cost(unit_kind(table, unit)) for unit in units]
    return Cost(*(hooks.REPAIR_PRICE.total(table, sum(amounts)) for amounts in zip(*prices, strict=True)))


@hooks.COMBAT_ENDED.on(REPAIR_BAY, order=hooks.RECOVERY)
def rebuild(table: Table) -> None:
    def option(units: list[Unit]) -> Option:
        return _troop_option(table, units, repair_price(table, units)) if units else SCRAP

    text = "Whom does the Repair Bay rebuild?"
    for _ in working(table, REPAIR_BAY):
        choices = [*_fallen_troops(table, living=False), []]
        if not (units := choose(table, "revive", text, choices, option, entry=REPAIR_BAY.id)):
            return
        pay(table, repair_price(table, units), REPAIR_BAY.name)
        for unit in units:
            unit.strength = max(unit.strength, table.strength(unit_kind(table, unit)))  # Zombies wear down.
            revive(table, unit, "is rebuilt in the Repair Bay")


@hooks.ENEMY_BEATEN.on(ZOO)
def tame(table: Table, enemy: Enemy) -> None:
    if CREATURE not in enemy.traits or not vacancies(table, TAME_CREATURE):
        return
    text = f"{enemy.name}, STR {enemy.full}: revive it as a unit of yours?"
    if confirm(table, text, "Keep it", "Let it lie", entry=enemy.kind):
        creature = gain_unit(table, TAME_CREATURE, strength=enemy.full, look=enemy.kind)
        creature.traits += [trait for trait in enemy.traits if trait == RANGED]
