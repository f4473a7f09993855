"""The rounds of a combat, and what follows the last."""

from umbra.engine.agenda import step
from umbra.engine.table import Table
from umbra.english import counted
from umbra.model.forces import TEMPORARY, Enemy
from umbra.rules import hooks
from umbra.rules.colony.units import remove
from umbra.rules.combat.board import fight, fighting_enemies, has_enemies_left
from umbra.rules.combat.damage import melee
from umbra.rules.combat.enemies import activate
from umbra.rules.combat.takeover import break_deadlock, free_rooms
from umbra.rules.combat.troop_orders import command_troops
from umbra.rules.combat.turrets import fire_turrets
from umbra.rules.exploration.charts import spend
from umbra.rules.kinds import Row


@step("combat.round")
def play_round(table: Table) -> None:
    if has_enemies_left(table):
        break_deadlock(table)
    if not has_enemies_left(table):
        return
    combat = fight(table)
    combat.round += 1
    combat.this_round = []
    table.tell("round", f"Round {combat.round}.", amount=combat.round)
    for troop in combat.troops:
        troop.moved, troop.acted = 0, False
    fire_turrets(table)  # First, so that a Troop pinned now loses this round, and not the next as well.
    for troop in combat.troops:
        if troop.held:
            troop.acted, troop.held = True, troop.held - 1
    for enemy in fighting_enemies(table):
        for spot in enemy.spots:
            melee(table, enemy, spot)
    for enemy in fighting_enemies(table):
        if enemy.fighting:
            hooks.ENEMY_ROUND_BEGAN.fire(table, enemy)
    table.later(command_troops)
    table.later(enemies_act)
    table.later(end_round)
    table.later(play_round)


@step("combat.enemies")
def enemies_act(table: Table) -> None:
    for enemy in fighting_enemies(table):
        table.later(activate, enemy.id)


@step("combat.round-end")
def end_round(table: Table) -> None:
    for enemy in fighting_enemies(table):
        if enemy.fighting:
            hooks.ENEMY_ROUND_ENDED.fire(table, enemy)
    if has_enemies_left(table):
        hooks.ROUND_ENDED.fire(table)


@step("combat.finish")
def finish(table: Table) -> None:
    if table.state.combat is None:
        return
    combat = fight(table)
    free_rooms(table)
    (hooks.SKIRMISH_ENDED if combat.skirmish else hooks.COMBAT_ENDED).fire(table)
    table.change(table.state, combat=None)
    text = f"Combat ends after {counted(combat.round, 'round')}."
    table.tell(
        "combat-over", text if combat.round else "Combat ends before a round is fought.", amount=combat.round
    )
    if not combat.skirmish:
        reward(table, combat.beaten)


@hooks.SKIRMISH_ENDED.on(order=hooks.CLONES)
@hooks.COMBAT_ENDED.on(order=hooks.CLONES)
def remove_temporaries(table: Table) -> None:
    for unit in list(table.state.units.values()):
        if TEMPORARY in unit.traits:
            remove(table, unit)
    for space in table.state.spaces.values():
        if space.barrier and space.barrier.temporary:
            table.change(space, barrier=None)


@hooks.TURN_BEGAN.on(order=-1)
def end_stray_combat(table: Table) -> None:
    """A combat outlives its turn only when one of its steps was skipped."""
    for enemy in fighting_enemies(table):
        table.change(enemy, fighting=False)
    if table.state.combat:
        remove_temporaries(table)
        table.change(table.state, combat=None)


def reward(table: Table, beaten: list[Enemy]) -> None:
    still_standing = {(enemy.cause, enemy.origin) for enemy in table.state.enemies}
    last_of_each = {(enemy.cause, enemy.origin): enemy.id for enemy in beaten}
    for enemy in beaten:
        group = (enemy.cause, enemy.origin)
        table.later(take_spoils, enemy, group not in still_standing and last_of_each[group] == enemy.id)


@step("combat.spoils")
def take_spoils(table: Table, enemy: Enemy, last_of_its_kind: bool) -> None:
    hooks.ENEMY_BEATEN.fire(table, enemy)
    if last_of_its_kind:
        cause = table.catalogue.get(enemy.cause)
        if isinstance(cause, Row) and cause.footing and not cause.footing.lasting:
            spend(table, enemy.origin, cause.id)
        hooks.FIGHT_WON.fire(table, enemy)
