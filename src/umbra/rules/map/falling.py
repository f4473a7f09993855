"""Falling."""

from umbra.engine.table import Table
from umbra.model.spaces import Space
from umbra.model.spots import Spot, page_bottom
from umbra.rules import hooks
from umbra.rules.colony.units import defeat
from umbra.rules.combat.board import enemies_at, troops_at
from umbra.rules.combat.damage import defeat_enemy, hurt_enemy, hurt_troop
from umbra.rules.combat.troops import troop_units
from umbra.rules.kinds import room_kind
from umbra.rules.map.terrain import describe, is_shaft

DAMAGE_PER_SPACE = 50


def _is_bare_shaft(table: Table, space: Space) -> bool:
    return is_shaft(table, space) and space.room is None


def fall(table: Table, top: Spot, drop: list[Spot]) -> None:
    """Whoever stands at `top` falls through the spaces of `drop`, to land in the last."""
    if not drop or table.state.combat is None:
        return
    bottom = drop[-1]
    spaces = table.state.spaces
    bottomless = (
        _is_bare_shaft(table, spaces[bottom])
        and bottom.row == page_bottom(bottom.row)
        and bottom.below not in spaces
    )
    damage = DAMAGE_PER_SPACE * len(drop)
    for troop in troops_at(table, top):
        table.tell("fall", f"A Troop falls from {describe(table, top)}.", at=top, to=bottom, who=troop.id)
        troop.at = bottom
        if bottomless:
            defeat(table, troop_units(table, troop), "a fall")
        else:
            hurt_troop(table, troop, damage, "a fall")
    for enemy in enemies_at(table, top):
        if enemy.at == top:
            table.tell(
                "fall", f"{enemy.name} fell from {describe(table, top)}.", at=top, to=bottom, who=enemy.id
            )
            enemy.at, enemy.route = bottom, []
            if bottomless:
                defeat_enemy(table, enemy)
            else:
                hurt_enemy(table, enemy, damage, "a fall")


@hooks.ROOM_DAMAGED.on()
def bridge_gives_way(table: Table, space: Space) -> None:
    if not (is_shaft(table, space) and space.room and room_kind(table, space.room).way == "sideways"):
        return
    spaces, drop, here = table.state.spaces, [], space
    while here.at.below in here.links and (here is space or _is_bare_shaft(table, here)):
        here = spaces[here.at.below]
        drop.append(here.at)
    fall(table, space.at, drop)
