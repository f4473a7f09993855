"""Combats that end with the enemy still standing: withdrawal, takeover and stalemate."""

from umbra.engine.table import Table
from umbra.english import counted
from umbra.model.forces import BURROWER, IMMOBILE, PATIENT, TERROR, Enemy
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import has_barrier
from umbra.rules.colony.rooms import damage_room
from umbra.rules.colony.units import any_bed, beds, defeat, residents
from umbra.rules.combat.board import (
    add_enemies,
    can_advance,
    enemy_gait,
    fight,
    fighting_enemies,
    goal,
    has_route,
    is_engaged,
    target,
    troops_at,
)
from umbra.rules.combat.damage import batter
from umbra.rules.combat.forecast import enemy_path
from umbra.rules.combat.hostiles import hostile_copies
from umbra.rules.combat.passages import batter_passage, must_break, share_passages
from umbra.rules.combat.turrets import are_turned, attacks_left, covered, turret_attacks, turrets
from umbra.rules.kinds import UnitKind, room_kind, unit_kind
from umbra.rules.map.paths import FAR, can_step, distance, spread
from umbra.rules.orders.security import barrier_strength

STALEMATE_ROUNDS = 20


def is_deadlocked(table: Table) -> bool:
    """True if no enemy can reach its objective or a Troop, and none is in a melee."""
    return not (fight(table).absent or fight(table).skirmish) and not any(
        PATIENT in enemy.traits or can_advance(table, enemy) or is_engaged(table, enemy)
        for enemy in fighting_enemies(table)
    )


def withdraw(table: Table) -> None:
    """End the combat. Whoever can move takes over all that it can reach; those met before heal."""
    met_before = [enemy for enemy in fighting_enemies(table) if not _is_new_to_takeover(enemy)]
    if mobile := [enemy for enemy in fighting_enemies(table) if IMMOBILE not in enemy.traits]:
        _take_over(table, mobile)
    for enemy in fighting_enemies(table):
        (leave_alone if enemy in met_before else _settle)(table, enemy)


def leave_alone(table: Table, enemy: Enemy) -> None:
    """It heals, and stays on the map."""
    enemy.strength = max(enemy.strength, enemy.full)
    _settle(table, enemy)
    text = f"You leave {enemy.name} be."
    table.tell("withdrawal", text, entry=enemy.kind, at=enemy.at, who=enemy.id, name=enemy.name)


def _is_new_to_takeover(enemy: Enemy) -> bool:
    return IMMOBILE not in enemy.traits and not enemy.takeover


def _settle(table: Table, enemy: Enemy) -> None:
    table.change(enemy, fighting=False, held=0, route=[], trail=[])
    enemy.cut_off = IMMOBILE not in enemy.traits and not has_route(table, enemy, goal(table))


def break_deadlock(table: Table) -> None:
    """Before a round: end the combat if it can go nowhere."""
    combat = fight(table)
    stalemate = _count_quiet_round(table) > STALEMATE_ROUNDS
    if not (stalemate or is_deadlocked(table)):
        return
    if stalemate:
        table.tell("stalemate", f"Nothing has changed for {STALEMATE_ROUNDS} rounds, so the combat ends.")
    if combat.skirmish:
        hooks.STALEMATE.fire(table)
        return
    # The player may still march on an enemy that cannot move, or on a takeover that they chose to attack.
    must_end = any(
        _is_new_to_takeover(enemy) or (enemy.takeover and not combat.voluntary)
        for enemy in fighting_enemies(table)
    )
    if stalemate or must_end or not combat.troops:
        withdraw(table)


def _count_quiet_round(table: Table) -> int:
    """Rounds running without a new low in any enemy's STR, any barrier's STR, or any distance."""
    combat = fight(table)
    measures = {
        f"barrier:{space.at.code}": barrier_strength(table, space.barrier)
        for space in table.state.spaces.values()
        if space.barrier
    }
    for enemy in fighting_enemies(table):
        making_for = target(table, enemy)
        measures[f"strength:{enemy.id}"] = enemy.strength + enemy.shield
        if BURROWER not in enemy.traits:
            measures[f"target:{enemy.id}:{making_for.code}"] = len(enemy_path(table, enemy)) or FAR
        measures[f"troops:{enemy.id}"] = min(
            (distance(table, enemy.at, troop.at) for troop in combat.troops), default=FAR
        )
    lows = {key: value for key, value in measures.items() if value < combat.lows.get(key, FAR * 2)}
    combat.lows.update(lows)
    exempt = combat.absent or any(BURROWER in enemy.traits for enemy in fighting_enemies(table))
    combat.quiet_rounds = 1 if lows or exempt else combat.quiet_rounds + 1
    return combat.quiet_rounds


def _take_over(table: Table, enemies: list[Enemy]) -> None:
    is_new = any(map(_is_new_to_takeover, enemies))
    number = max(enemy.takeover for enemy in enemies) or table.state.next_id()
    claimed: dict[Spot, Space] = {}
    wrecked: dict[Spot, str] = {}
    for enemy in enemies:
        for spot in _ground_to_take(table, enemy):
            if not _overruns(table, enemy, spot):
                break
            if _can_be_claimed(space := table.state.spaces[spot]):
                claimed[spot] = space
                if TERROR in enemy.traits:
                    wrecked[spot] = enemy.name
    for space in claimed.values():  # Only now, or the defences beyond a claimed room would lose Power.
        table.change(space, takeover=number)
    rooms = [space for space in claimed.values() if space.room]
    garrisons = [garrison for space in rooms if (garrison := _garrison(table, space))]
    survivors = [enemy for enemy in enemies if enemy.fighting]
    if (survivors or garrisons) and (is_new or claimed):
        _report(table, enemies[0], len(rooms), len(claimed))
    add_enemies(table, *garrisons)
    for enemy in survivors + garrisons:
        enemy.takeover = number
        share_passages(enemy, enemies)
    for spot, name in wrecked.items():
        damage_room(table, spot, name)


def _report(table: Table, leader: Enemy, rooms: int, spaces: int) -> None:
    held = f"{counted(spaces, 'space')}, with {rooms} of your rooms"
    text = f"Takeover: with no way forward, {leader.name} claimed {held}."
    table.tell(
        "takeover", text, entry=leader.kind, at=leader.at, who=leader.id, amount=rooms, name=leader.name
    )


def _can_be_claimed(space: Space) -> bool:
    return not (space.takeover or space.is_open_ground)


def can_press_on(table: Table, enemy: Enemy) -> bool:
    """True if an enemy in a takeover has a way to the Bridge, or to a space that it could claim."""
    if not enemy.takeover or enemy.fighting:
        return False
    return has_route(table, enemy, goal(table)) or any(
        _can_be_claimed(table.state.spaces[spot]) for spot in _ground_to_take(table, enemy)
    )


def _ground_to_take(table: Table, enemy: Enemy) -> list[Spot]:
    """All that it can reach, nearest first. After a stalemate it has a route, but Troops still bar that."""
    gait, prize = enemy_gait(enemy), goal(table)
    stalemated = has_route(table, enemy, prize)

    def crosses(here: Spot, there: Spot) -> bool:
        return (
            there != prize
            and can_step(table, here, there, gait)
            and not (stalemated and troops_at(table, there))
        )

    return [spot for spot in spread(table, enemy.at, crosses) if spot != prize]


def _overruns(table: Table, enemy: Enemy, spot: Spot) -> bool:
    """The enemy breaks any barrier there, and takes all that security can give. True if it lives."""
    space = table.state.spaces[spot]
    for way in space.links if enemy.passages else ():
        while must_break(table, enemy, spot, way):
            batter_passage(table, enemy, spot, way)
    if enemy.takeover and not _can_be_claimed(space):
        return enemy.fighting  # It has been this way before.
    while enemy.fighting and spot != enemy.at and has_barrier(table, space):
        batter(table, enemy, space)
    if not (are_turned(table) or hooks.IGNORES_SECURITY.ask(table, enemy)):
        lair, enemy.at = enemy.at, spot
        for turret in turrets(table):
            while enemy.fighting and spot in covered(table, turret) and attacks_left(table, turret) > 0:
                turret_attacks(table, turret, enemy)
        enemy.at = lair
    return enemy.fighting


def _garrison(table: Table, space: Space) -> Enemy | None:
    assert space.room
    afield = {member.unit for troop in fight(table).troops for member in troop.members}
    defeat(table, [unit for unit in residents(table, space.at) if unit.id not in afield], "the takeover")
    for unit in residents(table, space.at):
        if (kind := unit_kind(table, unit)).quarters != "nowhere":
            unit.home = any_bed(table, kind)
    usual = room_kind(table, space.room).garrison
    return (
        hostile_copies(table, table.catalogue.lookup(usual, UnitKind), beds(table, space), space.at)
        if usual
        else None
    )


def free_rooms(table: Table) -> None:
    """A takeover ends with the last of its enemies."""
    holding = {enemy.takeover for enemy in table.state.enemies}
    for space in table.state.spaces.values():
        if space.takeover and space.takeover not in holding:
            table.change(space, takeover=0)
