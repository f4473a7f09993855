"""What a player can work out from the board: how a blow would land, and where each enemy is going."""

from collections.abc import Iterator
from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from umbra.engine.table import Table
from umbra.model.forces import BURROWER, IMMOBILE, Enemy, Troop
from umbra.model.spots import Spot
from umbra.rules.colony.power import has_barrier, is_airlock
from umbra.rules.combat.board import enemies_at, enemy_gait, fight, has_route, target
from umbra.rules.combat.enemies import enemy_speed
from umbra.rules.combat.passages import must_break, passage_strength
from umbra.rules.combat.troops import firepower, melee_power, troop_strength
from umbra.rules.kinds import BarrierKind
from umbra.rules.map.paths import route
from umbra.rules.orders.security import barrier_strength


class Fall(NamedTuple):
    """One side's STR, before and after."""

    before: int
    after: int

    def __str__(self) -> str:
        return f"{self.before} falls to {self.after}"


class Blow(NamedTuple):
    power: int
    enemy: Fall
    troop: Fall


def shot(table: Table, troop: Troop, enemy: Enemy) -> Blow:
    power, ours = firepower(table, troop), troop_strength(table, troop)
    return Blow(power, _fall(enemy.strength, enemy.shield, power), Fall(ours, ours))


def charge(table: Table, troop: Troop, there: Spot) -> list[Blow]:
    """A blow for each enemy in that space. The Troop meets them in turn, with the STR that it has left."""
    arrived = replace(troop, at=there)
    whole_power, whole = melee_power(table, arrived), troop_strength(table, arrived)
    blows, left, shield = [], whole, troop.shield
    for enemy in enemies_at(table, there):
        power, ours = whole_power * left // max(whole, 1), _fall(left, shield, enemy.strength)
        blows.append(Blow(power, _fall(enemy.strength, enemy.shield, power), ours))
        left, shield = ours.after, max(shield - enemy.strength, 0)
    return blows


def _fall(strength: int, shield: int, damage: int) -> Fall:
    return Fall(strength, max(strength - max(damage - shield, 0), 0))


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
    """Each space on its way, with the round in which it gets there if only doors and barriers delay it."""
    moves = _moves(table, enemy)
    strength, arrivals = enemy.strength, []
    ready = max(fight(table).round, 1) + enemy.held
    for here, spot in pairwise([enemy.at, *enemy_path(table, enemy)]):
        space = table.state.spaces.get(spot)
        if must_break(table, enemy, here, spot):
            for _ in range(max(ceil(passage_strength(table, here, spot) / max(strength, 1)), 1)):
                ready = _next_move(moves, ready) + 1
        if space and space.barrier and has_barrier(table, space):
            standing = barrier_strength(table, space.barrier)
            strikes_back = table.catalogue.lookup(space.barrier.kind, BarrierKind).strikes_back
            while standing > 0 and strength > 0:
                standing, strength = standing - strength, strength - standing * strikes_back
                ready = _next_move(moves, ready) + 1
            if strength <= 0:
                break
        arrival = _next_move(moves, ready)
        arrivals.append((spot, arrival))
        if space and is_airlock(table, space):
            ready = arrival + 2
    return arrivals


def _moves(table: Table, enemy: Enemy) -> Iterator[int]:
    """The round of each step that it could ever take."""
    for number in count(max(fight(table).round, 1)):
        yield from [number] * enemy_speed(table, enemy, number)


def _next_move(moves: Iterator[int], earliest: int) -> int:
    return next(number for number in moves if number >= earliest)
