"""Where Troops should stand: across an enemy's path, or within range of one that is not coming."""

from typing import NamedTuple

from umbra.content.core import anomalies, formations, terrors
from umbra.engine.table import Table, derived
from umbra.model.forces import MECHANICAL, RANGED, Enemy, Troop
from umbra.model.spots import Spot
from umbra.rules.combat.board import RANGE, fight, troop_gait
from umbra.rules.combat.forecast import enemy_route
from umbra.rules.combat.troops import firepower, troop_sight, troop_speed, troop_strength
from umbra.rules.combat.turrets import are_turned, attacks_left, covered, turret_strength, turrets
from umbra.rules.map.paths import FAR, can_step, sight, spread
from umbra.rules.map.terrain import Gait, can_stand

_PERILS = (formations.worms.id, anomalies.toxic_pool.id, anomalies.mutating_light.id)
_STANDS = 6  # Only the end of a path is weighed: further out, Troops would fight without the guns.


class _Power(NamedTuple):
    troop: Troop
    firepower: int
    strength: int


@derived
def safe_steps(table: Table, origin: Spot, gait: Gait, living: bool) -> dict[Spot, int]:
    """Steps from `origin`, by ways that pass no idle gun, and nothing that preys on the living."""
    spaces = table.state.spaces
    guns = [enemy for enemy in table.state.enemies if not enemy.fighting and RANGED in enemy.traits]
    watched = {spot for gun in guns if not gun.takeover for spot in sight(table, gun.at, RANGE)}

    def crosses(here: Spot, there: Spot) -> bool:
        perilous = living and any(find.kind in _PERILS and not find.spent for find in spaces[there].finds)
        return can_step(table, here, there, gait) and not perilous and there not in watched

    return spread(table, origin, crosses)


def steps_for(table: Table, troop: Troop, origin: Spot) -> dict[Spot, int]:
    return safe_steps(table, origin, troop_gait(troop), MECHANICAL not in troop.traits)


def best_stand(table: Table, enemy: Enemy, troops: list[Troop]) -> Spot | None:
    """Where on its path to meet it: so as to kill it at all, then before it can strike, then late."""
    now = fight(table).round
    route = [(spot, arrival - now) for spot, arrival in enemy_route(table, enemy)]
    guns = _gunfire(table, [spot for spot, _ in route])
    powers = [_Power(troop, firepower(table, troop), troop_strength(table, troop)) for troop in troops]
    needed = enemy.strength + enemy.shield

    def merit(index: int) -> tuple[int, int, int]:
        shots, melee = _troops_deal(table, enemy, route[: index + 1], powers)
        before_contact = shots + sum(guns[: index + 1])
        return min(shots + melee + sum(guns), needed), min(before_contact, needed), index

    return route[max(range(len(route))[-_STANDS:], key=merit)][0] if route else None


def _gunfire(table: Table, path: list[Spot]) -> list[int]:
    """The damage that security systems have left to deal, by the step of the path that draws it."""
    damage = [0] * len(path)
    for turret in () if are_turned(table) else turrets(table):
        if attacks_left(table, turret) > 0:
            reach = covered(table, turret)
            if steps := [index for index, spot in enumerate(path) if spot in reach]:
                damage[steps[0]] += turret_strength(table, turret)
    return damage


def _troops_deal(
    table: Table, enemy: Enemy, route: list[tuple[Spot, int]], powers: list[_Power]
) -> tuple[int, int]:
    """By shots and in melee, from the route's last space. A barrier that holds the enemy up adds shots."""
    stand, contact = route[-1]
    # Troops act before enemies, so in each round they see it where the last round left it.
    seen_at = [
        next((spot for spot, arrival in reversed(route) if arrival < number), enemy.at)
        for number in range(contact + 1)
    ]
    shots = melee = 0
    for troop, power, strength in powers:
        walk = -(-steps_for(table, troop, stand).get(troop.at, FAR) // max(troop_speed(table, troop), 1))
        if walk <= contact + 1:
            melee += strength
            if power:
                in_range = troop_sight(table, troop, stand)
                shots += power * sum(spot in in_range for spot in seen_at[walk:])
    return shots, melee


def firing_post(table: Table, troop: Troop, enemy: Enemy) -> Spot | None:
    """The nearest space that the Troop can get to, and shoot the enemy from."""
    if not firepower(table, troop):
        return None
    # Lines of sight run both ways.
    in_range = [
        spot for at in enemy.spots for spot in troop_sight(table, troop, at) if spot not in enemy.spots
    ]
    if enemy.has(terrors.acidic.id):
        in_range = [spot for spot in in_range if spot.row <= enemy.at.row]
    gait, spaces = troop_gait(troop), table.state.spaces
    steps = {
        spot: steps_for(table, troop, spot).get(troop.at, FAR)
        for spot in in_range
        if can_stand(spaces[spot], gait)
    }
    return min((spot for spot in steps if steps[spot] < FAR), key=steps.__getitem__, default=None)
