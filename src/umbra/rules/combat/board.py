"""Who is where, and how they get about."""

import re
from itertools import chain, count

from umbra.engine.table import Table
from umbra.model.forces import (
    BURROWER,
    EYE,
    IMMOBILE,
    MECHANICAL,
    RANGED,
    SWIMMER,
    TERROR,
    Combat,
    Enemy,
    Troop,
)
from umbra.model.spots import BRIDGE, Spot
from umbra.rules import hooks
from umbra.rules.map.paths import can_reach, distance, out_of_bounds, sight, steps_to
from umbra.rules.map.terrain import ON_FOOT, Gait

RANGE = 2
_WADING = Gait(wades=True)


def fight(table: Table) -> Combat:
    """The combat in progress."""
    assert table.state.combat
    return table.state.combat


def in_skirmish(table: Table) -> bool:
    return table.state.combat is not None and bool(table.state.combat.skirmish)


def fighting_enemies(table: Table) -> list[Enemy]:
    """The enemies in this combat, and on the board."""
    return [enemy for enemy in table.state.enemies if enemy.fighting]


def has_enemies_left(table: Table) -> bool:
    combat = table.state.combat
    return combat is not None and bool(combat.absent or fighting_enemies(table))


def add_enemies(table: Table, *newcomers: Enemy) -> None:
    """Put them on the map. One whose name is taken gets a number after it, from 2."""
    state = table.state
    for enemy in newcomers:
        taken = {other.name for other in (*state.enemies, *(state.combat.absent if state.combat else ()))}
        names = chain([enemy.name], (f"{enemy.name} {number}" for number in count(2)))
        enemy.name = next(name for name in names if name not in taken)
        table.add(state.enemies, enemy)


def unnumbered(table: Table, kind: str, name: str) -> str:
    """An enemy's name without what `add_enemies` put after it. A kind's own number, as in "Unit 7", stays."""
    return name if name == table.catalogue.called(kind) else re.sub(r" \d+$", "", name)


def uses_up_effects(table: Table) -> bool:
    """True if this is "the next combat" that an effect waits for. A return with no kill is not."""
    combat = fight(table)
    return bool(combat.beaten) or not (combat.voluntary or combat.resumed)


def troops_at(table: Table, spot: Spot) -> list[Troop]:
    return [troop for troop in fight(table).troops if troop.at == spot]


def enemies_at(table: Table, spot: Spot) -> list[Enemy]:
    return [
        enemy for enemy in table.state.enemies if enemy.fighting and (enemy.at == spot or spot in enemy.body)
    ]


def is_engaged(table: Table, enemy: Enemy) -> bool:
    return any(troop.at == enemy.at or troop.at in enemy.body for troop in fight(table).troops)


def troop_gait(troop: Troop) -> Gait:
    return _WADING if MECHANICAL in troop.traits else ON_FOOT


def enemy_gait(enemy: Enemy) -> Gait:
    traits = enemy.traits
    crosses = TERROR in traits or SWIMMER in traits
    wades = crosses or MECHANICAL in traits
    return Gait(wades, crosses, sees_passages=EYE in traits, friendly=False, known=enemy.passages)


def goal(table: Table) -> Spot:
    """What enemies make for, unless they have a target of their own."""
    return table.state.combat.goal if table.state.combat else BRIDGE


def goals(table: Table) -> list[Spot]:
    """Every space of the goal."""
    return [goal(table), *(table.state.combat.further_goals if table.state.combat else ())]


def nearest_goal(table: Table, origin: Spot) -> Spot:
    combat = table.state.combat
    if not (combat and combat.further_goals):
        return goal(table)
    return min(goals(table), key=lambda spot: (distance(table, origin, spot), spot))


def objective(table: Table, enemy: Enemy) -> Spot:
    """Where it wants to go, whether or not it can."""
    return hooks.ENEMY_TARGET.ask(table, enemy) or nearest_goal(table, enemy.at)


def target(table: Table, enemy: Enemy) -> Spot:
    """Where it is going: its objective or, with no route to that, the nearest Troop that it can reach."""
    wanted = objective(table, enemy)
    if table.state.combat is None or not _is_balked(table, enemy, wanted):
        return wanted
    gait = enemy_gait(enemy)
    steps, barred = steps_to(table, enemy.at, gait), out_of_bounds(table, gait)
    prey = [at for troop in fight(table).troops if (at := troop.at) in steps and at not in barred]
    return min(prey, key=lambda at: (steps[at], at), default=wanted)


def is_hunting(table: Table, enemy: Enemy) -> bool:
    """True if it has no route to its objective, and so goes for Troops."""
    return _is_balked(table, enemy, objective(table, enemy))


def _is_balked(table: Table, enemy: Enemy, wanted: Spot) -> bool:
    # A skirmish has rules of its own for this.
    walks = not (IMMOBILE in enemy.traits or BURROWER in enemy.traits or in_skirmish(table))
    return walks and not has_route(table, enemy, wanted)


def has_route(table: Table, enemy: Enemy, to: Spot) -> bool:
    return can_reach(table, enemy.at, to, enemy_gait(enemy))


def can_advance(table: Table, enemy: Enemy) -> bool:
    if IMMOBILE in enemy.traits:
        return False
    return BURROWER in enemy.traits or bool(enemy.route) or has_route(table, enemy, target(table, enemy))


def is_under_cover(table: Table, enemy: Enemy, shooter: Spot) -> bool:
    """An enemy in a takeover does not stand in the open to be shot from where it cannot strike back."""
    if not enemy.takeover or not is_hunting(table, enemy) or has_route(table, enemy, shooter):
        return False
    return not (RANGED in enemy.traits and shooter in sight(table, enemy.at, RANGE))
