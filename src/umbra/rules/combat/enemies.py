"""What an enemy does when its turn comes."""

from umbra.engine.agenda import step
from umbra.engine.table import Table
from umbra.model.forces import IMMOBILE, RANGED, SLOW, Enemy
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.combat.board import (
    RANGE,
    enemy_gait,
    fight,
    fighting_enemies,
    goals,
    has_route,
    is_engaged,
    is_hunting,
    objective,
    target,
    troops_at,
)
from umbra.rules.combat.damage import enemy_shoots, melee
from umbra.rules.combat.movement import advance
from umbra.rules.kinds import EnemyKind
from umbra.rules.map.paths import can_step, neighbours, next_steps, sight


def enemy_speed(table: Table, enemy: Enemy, in_round: int = 0) -> int:
    """The steps that it can take in this round, or in a later one."""
    if IMMOBILE in enemy.traits or (SLOW in enemy.traits and (in_round or fight(table).round) % 2):
        return 0
    return table.catalogue.lookup(enemy.kind, EnemyKind).speed


@step("combat.enemy")
def activate(table: Table, enemy_id: int) -> None:
    enemy = next((enemy for enemy in fighting_enemies(table) if enemy.id == enemy_id), None)
    if enemy is None:
        return
    held = enemy.held > 0
    enemy.held -= held
    if is_engaged(table, enemy):
        for spot in enemy.spots:
            melee(table, enemy, spot)
    elif spot_in_sights := _aim(table, enemy):
        enemy_shoots(table, enemy, spot_in_sights)
    elif not held and not hooks.ENEMY_ACTS.ask(table, enemy):
        walk(table, enemy)
    if enemy.fighting:
        hooks.ENEMY_ACTED.fire(table, enemy)
    if enemy.fighting and _holds_the_goal(table, enemy):
        if not fight(table).skirmish:
            table.end("fallen", f"{enemy.name} took the Bridge.")
        hooks.GOAL_TAKEN.fire(table, enemy)


def _aim(table: Table, enemy: Enemy) -> Spot | None:
    """Where the nearest Troop that it can shoot stands."""
    if RANGED not in enemy.traits or hooks.FIRE_BARRED.ask(table, enemy.at):
        return None
    seen = sight(table, enemy.at, RANGE)
    return min(
        (troop.at for troop in fight(table).troops if troop.at in seen),
        key=lambda at: (seen[at], at),
        default=None,
    )


def walk(table: Table, enemy: Enemy) -> None:
    for _ in range(enemy_speed(table, enemy)):
        there = next_step(table, enemy)
        if there is None or not advance(table, enemy, there):
            return


def next_step(table: Table, enemy: Enemy) -> Spot | None:
    gait = enemy_gait(enemy)
    if (
        enemy.route
        and enemy.route[0] in neighbours(table, enemy.at)
        and can_step(table, enemy.at, enemy.route[0], gait)
    ):
        return enemy.route[0]
    enemy.route = []
    making_for = target(table, enemy)
    onward = next_steps(table, enemy.at, making_for, gait) if has_route(table, enemy, making_for) else []
    return onward[0] if onward else None


def _holds_the_goal(table: Table, enemy: Enemy) -> bool:
    """One that is on its way to an objective of its own only passes through."""
    return any(
        prize in enemy.spots
        and not troops_at(table, prize)
        and (objective(table, enemy) == prize or is_hunting(table, enemy))
        for prize in goals(table)
    )
