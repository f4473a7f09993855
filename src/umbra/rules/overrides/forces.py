"""Overrides of units, enemies and the fight between them."""

from collections.abc import Iterator
from functools import partial

from umbra.engine.choices import Order, entry_option
from umbra.engine.entries import CORE_BOOK
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import Enemy, Unit
from umbra.model.spots import BRIDGE
from umbra.rules.colony.units import counted, gain_unit, likeness, remove, vacancies
from umbra.rules.combat.board import fight, fighting_enemies, has_enemies_left
from umbra.rules.combat.damage import take_off_board
from umbra.rules.combat.hostiles import TURNED
from umbra.rules.combat.rounds import reward
from umbra.rules.combat.start import make_enemy, start_combat
from umbra.rules.combat.takeover import free_rooms, leave_alone
from umbra.rules.combat.troops import form_troop
from umbra.rules.kinds import EnemyKind, UnitKind, unit_kind
from umbra.rules.map.terrain import describe, is_solid
from umbra.rules.overrides.asking import (
    elsewhere,
    explored,
    offer,
    pick,
    pick_amount,
    pick_spot,
    record_override,
)

MOST_STRENGTH = 1000


def overrides(table: Table) -> Iterator[Order]:
    state = table.state
    yield offer("place-unit", "Place a unit", partial(_place_unit, table), elsewhere(table))
    reason = "" if state.units else "You have no units"
    yield offer("remove-unit", "Remove a unit", partial(_remove_unit, table), reason)
    yield offer("place-enemy", "Place an enemy", partial(_place_enemy, table), elsewhere(table))
    reason = "" if _removable(table) else elsewhere(table) or "There is no enemy on the map"
    yield offer("remove-enemy", "Remove an enemy", partial(_remove_enemy, table), reason)
    reason = "" if has_enemies_left(table) else "There is no fight"
    yield offer("win-fight", "End the fight: every enemy is defeated", partial(_win, table), reason)
    reason = reason or elsewhere(table)
    yield offer("stop-fight", "End the fight: enemies stay where they are", partial(_stop, table), reason)


def _place_unit(table: Table) -> None:
    kinds = [
        kind
        for kind in table.catalogue.entries_of(UnitKind)
        if table.uses(kind) and kind.quarters != "nowhere"
    ]
    kind = pick(table, "entry", "Place which unit?", kinds, entry_option)
    has_its_own = kind.recruitable or table.strength(kind)
    strength = None if has_its_own else pick_amount(table, "How strong is it?", MOST_STRENGTH, "STR {}")
    home = pick_spot(table, f"House the {kind.name}: where?", [*vacancies(table, kind), BRIDGE], kind.id)
    record_override(table, "place a unit", home)
    unit = gain_unit(table, kind, strength=strength, home=home)
    if has_enemies_left(table):
        form_troop(table, [unit], home)


def _remove_unit(table: Table) -> None:
    def option(unit: Unit) -> Option:
        label, note = f"{unit_kind(table, unit).name}, STR {unit.strength}", describe(table, unit.home)
        return Option(f"unit:{unit.id}", label, unit.kind, unit.home, who=unit.id, note=note)

    one_of_each = {likeness(unit): unit for unit in table.state.units.values()}
    unit = pick(table, "unit", "Remove which unit?", one_of_each.values(), option)
    record_override(table, f"remove {counted(table, [unit])}", unit.home, [unit])
    remove(table, unit)


def _place_enemy(table: Table) -> None:
    kinds = [
        kind
        for kind in table.catalogue.entries_of(EnemyKind)
        if (kind.book == CORE_BOOK or kind.from_pack) and kind is not TURNED
    ]
    kind = pick(table, "entry", "Place which enemy?", kinds, entry_option)
    strength = pick_amount(table, "How strong is it?", MOST_STRENGTH, "STR {}")
    spots = [space.at for space in explored(table) if space.at != BRIDGE and not is_solid(table, space)]
    spot = pick_spot(table, f"{kind.name}: where?", spots, kind.id)
    record_override(table, "place an enemy", spot)
    enemy = make_enemy(table, kind, kind, spot)
    enemy.strength = enemy.full = strength
    start_combat(table, enemy)


def _removable(table: Table) -> list[Enemy]:
    """The spoils of an enemy at home could start a fight there, which must wait for one elsewhere."""
    return fighting_enemies(table) if elsewhere(table) else [*table.state.enemies]


def _remove_enemy(table: Table) -> None:
    """It counts as beaten, so that whatever it held is freed; but it has no dying blow."""

    def option(enemy: Enemy) -> Option:
        label, note = f"{enemy.name}, STR {enemy.strength}", describe(table, enemy.at)
        return Option(f"enemy:{enemy.id}", label, enemy.kind, enemy.at, who=enemy.id, note=note)

    enemy = pick(table, "unit", "Remove which enemy?", _removable(table), option)
    record_override(table, f"remove {enemy.name}", enemy.at)
    _dismiss(table, enemy)


def _dismiss(table: Table, enemy: Enemy) -> None:
    in_the_fight = enemy.fighting
    take_off_board(table, enemy)
    text = f"{enemy.name} counts as defeated."
    table.tell("enemy-defeated", text, entry=enemy.kind, at=enemy.at, who=enemy.id, name=enemy.name)
    if in_the_fight:
        fight(table).beaten.append(enemy)
    else:
        free_rooms(table)
        reward(table, [enemy])


def _recall_the_absent(table: Table) -> None:
    combat = fight(table)
    for enemy in combat.absent:
        table.change(enemy, fighting=True)
    table.add(table.state.enemies, *combat.absent)
    combat.absent = []


def _win(table: Table) -> None:
    record_override(table, "the fight is won")
    _recall_the_absent(table)
    for enemy in fighting_enemies(table):
        _dismiss(table, enemy)


def _stop(table: Table) -> None:
    record_override(table, "the fight breaks off")
    _recall_the_absent(table)
    for enemy in fighting_enemies(table):
        leave_alone(table, enemy)
