"""Taking a step, and what waits at the other end of it."""

from umbra.engine.table import Table
from umbra.model.forces import Enemy, Troop
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import has_barrier, is_airlock
from umbra.rules.combat.board import enemies_at, troop_gait, troops_at
from umbra.rules.combat.damage import batter, melee
from umbra.rules.combat.passages import batter_passage, must_break, reveal_passage
from umbra.rules.combat.troops import troop_name, troop_speed
from umbra.rules.combat.turrets import fire_turrets
from umbra.rules.map.paths import can_step, neighbours, next_steps
from umbra.rules.map.terrain import describe


def open_steps(table: Table, troop: Troop) -> list[Spot]:
    """The spaces that the ground lets a Troop step into, whatever else may stop it."""
    return [
        there for there in neighbours(table, troop.at) if can_step(table, troop.at, there, troop_gait(troop))
    ]


def move_barred(table: Table, troop: Troop, there: Spot) -> str:
    if enemies_at(table, troop.at):
        return "It is locked in melee"
    if troop.held or troop.moved >= troop_speed(table, troop):
        return "It cannot move this round"
    return hooks.MOVE_BARRED.ask(table, troop, there) or ""


def move_troop(table: Table, troop: Troop, there: Spot) -> None:
    space = table.state.spaces[there]
    table.tell(
        "move",
        f"{troop_name(table, troop)}: to {describe(table, there)}.",
        at=troop.at,
        to=there,
        who=troop.id,
    )
    reveal_passage(table, troop.at, there)
    troop.at = there
    troop.moved += 1
    if is_airlock(table, space):
        troop.held = max(troop.held, 1)
    troop.acted = troop.held > 0 or troop.moved >= troop_speed(table, troop)
    hooks.TROOP_ENTERED.fire(table, space, troop)
    fire_turrets(table)
    for enemy in enemies_at(table, troop.at):
        melee(table, enemy, troop.at, charge=True)


def next_on_march(table: Table, troop: Troop) -> Spot | None:
    """A marching Troop attacks only what stands in the very space that it was sent to."""
    if troop.goal is None:
        return None
    for there in next_steps(table, troop.at, troop.goal, troop_gait(troop)):
        if not move_barred(table, troop, there) and (there == troop.goal or not enemies_at(table, there)):
            return there
    return None


def march(table: Table, troop: Troop) -> None:
    """Follow the Troop's standing order as far as this round allows."""
    while troop.members and not troop.acted and (there := next_on_march(table, troop)):
        move_troop(table, troop, there)
    if troop.goal and not next_steps(table, troop.at, troop.goal, troop_gait(troop)):
        troop.goal = None
    troop.acted = troop.acted or troop.moved > 0


def attack_obstacle(table: Table, enemy: Enemy, here: Spot, there: Spot) -> bool:
    """Strike the known Secret Passage or the barrier that bars that step. False if there is none."""
    space = table.state.spaces.get(there)
    if must_break(table, enemy, here, there):
        batter_passage(table, enemy, here, there)
    elif space and has_barrier(table, space):
        batter(table, enemy, space)
    else:
        return False
    return True


def advance(table: Table, enemy: Enemy, there: Spot) -> bool:
    """Step there, or attack the barrier in the way. Returns True if the enemy is free to go on."""
    space = table.state.spaces[there]
    if there not in enemy.body and attack_obstacle(table, enemy, enemy.at, there):
        return False
    return not hooks.ENEMY_STOPPED.ask(table, space, enemy) and move_enemy(table, enemy, there)


def move_enemy(table: Table, enemy: Enemy, there: Spot) -> bool:
    """Returns True if the enemy is free to go on."""
    left = enemy.at
    table.tell("move", f"{enemy.name} moved to {describe(table, there)}.", at=left, to=there, who=enemy.id)
    enemy.trail.append(left)
    enemy.at = there
    enemy.route = enemy.route[1:] if enemy.route[:1] == [there] else []
    hooks.ENEMY_LEFT.fire(table, enemy, left)
    if is_airlock(table, table.state.spaces[there]):
        enemy.held = max(enemy.held, 1)
    if enemy.fighting:
        hooks.ENEMY_ARRIVED.fire(table, enemy)
    met_nobody = enter(table, enemy, there)
    return met_nobody and enemy.fighting and enemy.at == there and not enemy.held


def enter(table: Table, enemy: Enemy, spot: Spot) -> bool:
    """The enemy now fills that space, and meets whatever is there. Returns True if that is no Troop."""
    if enemy.fighting:
        hooks.ENEMY_ENTERED.fire(table, table.state.spaces[spot], enemy)
    fire_turrets(table)
    opposed = bool(troops_at(table, spot))
    melee(table, enemy, spot)
    return not opposed
