"""What a player can work out from the board: where each enemy is going, and when it will get there."""

from umbra.engine.entries import lookup
from umbra.engine.table import Table
from umbra.model.forces import BURROWER, IMMOBILE, SLOW, Enemy
from umbra.model.spots import Spot
from umbra.rules.combat.board import enemy_gait, fight, has_route, target
from umbra.rules.kinds import EnemyKind
from umbra.rules.paths import route
from umbra.rules.power import has_barrier, is_airlock
from umbra.rules.security import barrier_strength


def enemy_path(table: Table, enemy: Enemy) -> list[Spot]:
    if IMMOBILE in enemy.traits or not enemy.fighting:
        return []
    if BURROWER in enemy.traits:
        down = enemy.memory.get("descending")
        rows = range(enemy.at.row + 1, enemy.memory["floor"] + 1) if down else range(enemy.at.row - 1, -1, -1)
        return [enemy.at._replace(row=row) for row in rows]
    making_for = target(table, enemy)
    if not has_route(table, enemy, making_for):
        return enemy.route[:]
    return enemy.route + route(
        table, enemy.route[-1] if enemy.route else enemy.at, making_for, enemy_gait(enemy)
    )


def enemy_route(table: Table, enemy: Enemy) -> list[tuple[Spot, int]]:
    """Each space on its way, with the round in which it gets there if no Troop stops it."""
    speed = lookup(enemy.kind, EnemyKind).speed
    pause = int(SLOW in enemy.traits)
    first = max(fight(table).round, 1)
    this_round, steps_left = first + enemy.held + (pause and first % 2), speed
    arrivals = []
    for spot in enemy_path(table, enemy):
        space = table.state.spaces.get(spot)
        if space and space.barrier and has_barrier(table, space):
            this_round += -(-barrier_strength(table, space.barrier) // enemy.strength) * (1 + pause)
            steps_left = speed
        arrivals.append((spot, this_round))
        steps_left -= 1
        delay = bool(space and is_airlock(table, space))
        if delay or not steps_left:
            this_round, steps_left = this_round + 1 + max(delay, pause), speed
    return arrivals
