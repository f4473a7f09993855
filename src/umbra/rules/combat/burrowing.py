"""Burrowers dig straight up to the surface, turn, and dig down again until they are gone."""

from umbra.engine.table import Table
from umbra.model.forces import BURROWER, Enemy
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.rooms import damage_room
from umbra.rules.combat.damage import take_off_board
from umbra.rules.combat.movement import attack_obstacle, move_enemy
from umbra.rules.exploration.charts import place_find
from umbra.rules.kinds import Footing, Row
from umbra.rules.map.decompression import open_link
from umbra.rules.map.terrain import deepest, dig, is_secret, is_solid, passage_between, rooms

TUNNEL = Row(
    id="find.tunnel",
    name="Tunnel",
    text="A shaft left by digging.",
    footing=Footing(spent=True),
    printed=False,
)


def heading(enemy: Enemy) -> Spot | None:
    """The next space that it digs into. None on the surface, where it has yet to roll for a side."""
    if enemy.memory.get("descending"):
        return enemy.at.below
    return enemy.at.above if enemy.at.row > 0 else None


@hooks.ENEMY_TARGET.on()
def burrowing_target(table: Table, enemy: Enemy) -> Spot | None:
    return (heading(enemy) or enemy.at.below) if BURROWER in enemy.traits else None


@hooks.ENEMY_ACTS.on()
def burrow(table: Table, enemy: Enemy) -> bool:
    if BURROWER not in enemy.traits:
        return False
    floor = enemy.memory.setdefault("floor", _lowest_row(table))
    there = heading(enemy) or enemy.at.sides[table.roll(2, f"which way {enemy.name} turns") - 1]
    space = table.state.spaces.get(there)
    if there.row > floor or (space and is_solid(table, space) and not space.room):
        take_off_board(table, enemy)
        table.tell(
            "enemy-left",
            f"{enemy.name} digs away into the dark.",
            entry=enemy.kind,
            at=enemy.at,
            who=enemy.id,
            name=enemy.name,
        )
    elif not attack_obstacle(table, enemy, enemy.at, there):
        enemy.memory["descending"] = int(there.row >= enemy.at.row)
        _tunnel(table, enemy, there)
    return True


def _lowest_row(table: Table) -> int:
    return max(deepest(table), *(space.at.row for space in rooms(table)))


def _tunnel(table: Table, enemy: Enemy, there: Spot) -> None:
    state, here = table.state, enemy.at
    if there not in state.spaces and there.row > 0:
        state.scanned.pop(there, None)
        place_find(table, dig(table, there, excavated=True), TUNNEL)
    dig(table, there)
    if is_secret(table, here, there):
        table.remove(state.passages, passage_between(here, there))
    open_link(table, here, there)
    move_enemy(table, enemy, there)
    if enemy.fighting:
        damage_room(table, there, enemy.name)
