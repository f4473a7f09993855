"""Dealing damage: melee, shots and barriers."""

from collections.abc import Iterable, Iterator

from umbra.engine.choices import choose
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import Enemy, Troop, Unit
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.units import defeat
from umbra.rules.combat.board import fight, troops_at
from umbra.rules.combat.troops import (
    firepower,
    melee_power,
    member_strength,
    troop_name,
    troop_strength,
    troop_units,
)
from umbra.rules.kinds import BarrierKind
from umbra.rules.map.terrain import describe
from umbra.rules.orders.security import barrier_strength


def hurt_enemy(table: Table, enemy: Enemy, damage: int, cause: str, by: Iterable[Unit] = ()) -> None:
    if not enemy.fighting or damage <= 0:
        return
    absorbed = min(enemy.shield, damage)
    enemy.shield -= absorbed
    enemy.strength = max(enemy.strength - (damage - absorbed), 0)
    text = f"{enemy.name} took {damage} from {cause}, leaving STR {enemy.strength}."
    table.tell(
        "enemy-hurt", text, entry=enemy.kind, at=enemy.at, who=enemy.id, amount=damage, name=cause, units=by
    )
    if damage > absorbed:
        hooks.ENEMY_HURT.fire(table, enemy)
    if not enemy.strength:
        defeat_enemy(table, enemy)


def take_off_board(table: Table, enemy: Enemy) -> None:
    table.remove(table.state.enemies, enemy)
    table.change(enemy, fighting=False)


def defeat_enemy(table: Table, enemy: Enemy) -> None:
    if not enemy.fighting:
        return
    take_off_board(table, enemy)
    enemy.strength = 0
    fight(table).beaten.append(enemy)
    table.tell(
        "enemy-defeated",
        f"Defeated: {enemy.name}.",
        entry=enemy.kind,
        at=enemy.at,
        who=enemy.id,
        name=enemy.name,
    )
    hooks.ENEMY_DEFEATED.fire(table, enemy)


def hurt_troop(table: Table, troop: Troop, damage: int, cause: str) -> None:
    """The shield goes first; then the damage fills one unit at a time."""
    if damage <= 0 or not troop.members:
        return
    text = f"{troop_name(table, troop)}: {damage} damage from {cause}."
    units = troop_units(table, troop)
    table.tell(
        "troop-hurt",
        text,
        entry=troop.kind,
        at=troop.at,
        who=troop.id,
        amount=damage,
        name=cause,
        units=units,
    )
    absorbed = min(troop.shield, damage)
    troop.shield -= absorbed
    damage -= absorbed
    fallen = []
    for member in troop.members:
        if not damage:
            break
        health = member_strength(table, troop, member)
        if damage < health:
            member.wounds += damage
            break
        damage -= health
        fallen.append(table.state.units[member.unit])
    defeat(table, fallen, cause)


def divide_damage(table: Table, troops: list[Troop], damage: int, cause: str) -> None:
    """The player shares a blow out. Troops with no STR can take none of it, and fall to whatever is left."""
    while damage and (able := [troop for troop in troops if _endurance(table, troop)]):
        if len(able) == 1 or damage >= sum(_endurance(table, troop) for troop in able):
            troop, share = able[0], min(damage, _endurance(table, able[0]))
        else:
            shares = [(troop, share) for troop in able for share in _shares(table, troop, damage)]
            text = f"{damage} damage from {cause} is left to share out. Who takes it?"
            troop, share = choose(table, "damage", text, shares, lambda pair: _share_option(table, *pair))
        hurt_troop(table, troop, share, cause)
        damage -= share
    if damage:
        defeat(table, [unit for troop in troops for unit in troop_units(table, troop)], cause)


def _endurance(table: Table, troop: Troop) -> int:
    return troop.shield + troop_strength(table, troop) if troop.members else 0


def _shares(table: Table, troop: Troop, damage: int) -> Iterator[int]:
    """The shares worth giving a Troop: all it can take, one unit's worth, or the most that kills nobody."""
    first = troop.shield + member_strength(table, troop, troop.members[0])
    return (min(share, damage) for share in (_endurance(table, troop), first, first - 1) if share > 0)


def _share_option(table: Table, troop: Troop, share: int) -> Option:
    left, lost = share - troop.shield, 0
    for member in troop.members:
        left -= member_strength(table, troop, member)
        lost += left >= 0
    note = f"Loses {lost or 'nobody'}; from {describe(table, troop.home)}"
    return Option(
        f"damage:{troop.id}:{share}",
        f"{share} damage to {troop_name(table, troop)}",
        troop.kind,
        who=troop.id,
        note=note,
    )


def is_foiled(table: Table, enemy: Enemy) -> bool:
    return bool(hooks.ATTACK_FOILED.ask(table, enemy))


def can_be_hit(table: Table, enemy: Enemy) -> bool:
    """An attack is made on the enemy. True unless something foils it."""
    hooks.ENEMY_ATTACKED.fire(table, enemy)
    return not (is_foiled(table, enemy) or hooks.ENEMY_SPARED.ask(table, enemy))


def strike(table: Table, enemy: Enemy, troops: list[Troop], damage: int) -> None:
    """An enemy's attack lands on Troops who share a space."""
    if any(hooks.TROOP_SPARED.ask(table, troop) for troop in troops):
        return
    units = [unit for troop in troops for unit in troop_units(table, troop)]
    divide_damage(table, troops, damage, enemy.name)
    if fallen := [unit for unit in units if unit.id not in table.state.units]:
        hooks.ENEMY_KILLED.fire(table, enemy, fallen, troops[0].at)


def _bout(troop: Troop, enemy: Enemy) -> str:
    return f"melee:{troop.id}:{enemy.id}"


def _opponents(table: Table, enemy: Enemy, at: Spot) -> list[Troop]:
    """A Troop and an enemy meet at most once a round."""
    troops = troops_at(table, at) if enemy.fighting and at in enemy.spots else []
    return [troop for troop in troops if _bout(troop, enemy) not in fight(table).this_round]


def melee(table: Table, enemy: Enemy, at: Spot, *, charge: bool = False) -> None:
    """Both sides strike at once. It is a `charge` if a Troop's own move brought it about."""
    if not troops_at(table, at):
        return
    if not charge and _opponents(table, enemy, at):
        hooks.MELEE_LOOMS.fire(table, enemy, at)
    if not (troops := _opponents(table, enemy, at)):
        return
    for troop in troops:
        fight(table).once_a_round(_bout(troop, enemy))
        troop.acted, troop.goal = True, None
    ours, theirs = sum(melee_power(table, troop) for troop in troops), enemy.strength
    names = " and ".join(troop_name(table, troop) for troop in troops)
    units = [unit for troop in troops for unit in troop_units(table, troop)]
    table.tell(
        "melee",
        f"Melee: {names} (STR {ours}) against {enemy.name} (STR {theirs}).",
        at=at,
        who=enemy.id,
        name=enemy.name,
        units=units,
    )
    hooks.ENEMY_ATTACKED.fire(table, enemy)
    if not is_foiled(table, enemy):
        strike(table, enemy, troops, theirs)
        if not hooks.ENEMY_SPARED.ask(table, enemy):
            hurt_enemy(table, enemy, ours, names, units)


def troop_shoots(table: Table, troop: Troop, enemy: Enemy, at: Spot) -> None:
    troop.acted = True
    name = troop_name(table, troop)
    table.tell("shot", f"{name}: fire on {enemy.name}.", at=troop.at, to=at, who=troop.id)
    if can_be_hit(table, enemy):
        hurt_enemy(table, enemy, firepower(table, troop), name, troop_units(table, troop))
    hooks.TROOP_FIRED.fire(table, troop, at)


def enemy_shoots(table: Table, enemy: Enemy, at: Spot) -> None:
    table.tell("shot", f"{enemy.name} fired on {describe(table, at)}.", at=enemy.at, to=at, who=enemy.id)
    if not is_foiled(table, enemy):
        strike(table, enemy, troops_at(table, at), hooks.ENEMY_SHOT.total(table, enemy.strength, enemy))


def batter(table: Table, enemy: Enemy, space: Space) -> None:
    """An enemy attacks the barrier that keeps it out of a room."""
    barrier = space.barrier
    assert barrier
    kind, standing = table.catalogue.lookup(barrier.kind, BarrierKind), barrier_strength(table, barrier)
    if is_foiled(table, enemy):
        return
    barrier.damage += enemy.strength
    left = max(barrier_strength(table, barrier), 0)
    deed = f"beat the {kind.name} down to STR {left}" if left else f"destroyed the {kind.name}"
    text = f"{enemy.name} {deed}."
    table.tell("barrier", text, entry=kind.id, at=enemy.at, to=space.at, who=enemy.id, amount=left)
    if not left:
        table.change(space, barrier=None)
    if kind.strikes_back:
        hurt_enemy(table, enemy, standing, f"the {kind.name}")
