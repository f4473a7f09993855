"""A fight reduced to plain numbers, which are quick to copy and to play forward."""

from msgspec import Struct

from umbra.content.core import anomalies, formations, terrors
from umbra.engine.table import Table, derived
from umbra.model.forces import BURROWER, IMMOBILE, MECHANICAL, RANGED, Enemy, Troop
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import grid, has_barrier, is_airlock, is_sealed
from umbra.rules.combat.board import (
    RANGE,
    enemy_gait,
    fight,
    fighting_enemies,
    goals,
    has_route,
    is_hunting,
    nearest_goal,
    troop_gait,
)
from umbra.rules.combat.forecast import enemy_path
from umbra.rules.combat.troops import firepower, troop_sight, troop_speed, troop_strength
from umbra.rules.combat.turrets import are_turned, attacks_left, covered, turret_strength, turrets
from umbra.rules.kinds import BarrierKind, EnemyKind
from umbra.rules.map.paths import (
    FAR,
    can_step,
    distance,
    neighbours,
    route,
    sight,
    spread,
    steps_to,
    straight_lines,
)
from umbra.rules.map.terrain import Gait, is_solid
from umbra.rules.orders.security import barrier_strength

_PERILS = (formations.worms.id, anomalies.toxic_pool.id, anomalies.mutating_light.id)
_OVERWHELMING = 3  # Times the enemies' STR. Troops beyond that can stay out of harm's way.


class TroopPiece(Struct, eq=False, gc=False):
    troop: Troop
    at: Spot
    strength: int
    shield: int
    unit_strength: int
    ranged_share: float  # Of its STR.
    speed: int
    moved: int
    acted: bool
    held: int
    jammed: bool  # It cannot set out until an enemy is near.


class EnemyPiece(Struct, eq=False, gc=False):
    enemy: Enemy
    at: Spot
    strength: float  # With its shield.
    speed: int
    held: int
    path: list[Spot]  # Its last step first.
    hunts: bool  # It has no way to its goal, so it goes for Troops.
    traits: frozenset[str]
    body: tuple[Spot, ...]
    met: tuple[TroopPiece, ...] = ()  # In this round's melees.


class GunPiece(Struct, eq=False, gc=False):
    at: Spot
    covers: dict[Spot, int]
    strength: int
    attacks: int
    fired_in: int  # The last round in which it fired.


class Position:
    """The pieces as they stand, and the ground that they stand on."""

    def __init__(self, table: Table) -> None:
        self.table, self.round, self.goals = table, fight(table).round, goals(table)
        self.enemies = sorted((_enemy_piece(table, enemy) for enemy in fighting_enemies(table)), key=urgency)
        self.guns, self.guns_turned = _guns(table), are_turned(table)
        self.barriers, self.airlocks = _barriers(table), _airlocks(table)
        perils = _perils(table)
        self.worms = [
            at for at, kind in perils.items() if kind == formations.worms.id and self._is_hungry(at)
        ]
        self._perils = frozenset(at for at in perils if perils[at] != formations.worms.id or at in self.worms)
        self._sights: dict[tuple[int, Spot, frozenset[Spot]], dict[Spot, int]] = {}
        self._steps: dict[tuple[int, Spot, Spot], list[Spot]] = {}
        self.force, self.bystanders = self._muster()

    def _is_hungry(self, worms: Spot) -> bool:
        return f"worms:{worms.code}" not in fight(self.table).tally

    def _muster(self) -> tuple[list[TroopPiece], list[TroopPiece]]:
        """The Troops nearest the goal, until there are plenty; and any others that the enemy will pass."""
        table, goal = self.table, self.goals[0]
        wanted = _OVERWHELMING * sum(max(piece.enemy.full, piece.strength) for piece in self.enemies)
        paths = {spot for piece in self.enemies for spot in (*piece.enemy.spots, *piece.path)}
        force, bystanders = [], []
        for troop in sorted(fight(table).troops, key=lambda troop: distance(table, goal, troop.home)):
            if wanted > 0 and (mustered := sum(member.strength for member in troop.members)):
                force.append(_troop_piece(table, troop))
                wanted -= mustered
            elif troop.at in paths or not paths.isdisjoint(troop_sight(table, troop)):
                bystanders.append(_troop_piece(table, troop))
        return force, bystanders

    def in_range(
        self, piece: TroopPiece | EnemyPiece, at: Spot, unsealed: frozenset[Spot] = frozenset()
    ) -> dict[Spot, int]:
        """The spaces that it could shoot at from there, once those Airlocks and barriers are broken."""
        troop = piece.troop if isinstance(piece, TroopPiece) else None
        key = (troop.id if troop else 0, at, unsealed)
        if key not in self._sights:
            self._sights[key] = _sight(self.table, troop, at, unsealed)
        return self._sights[key]

    def steps_to(self, piece: TroopPiece, post: Spot) -> dict[Spot, int]:
        """By ways that pass no idle gun, and nothing that preys on the living."""
        perils = frozenset() if MECHANICAL in piece.troop.traits else self._perils
        return _safe_steps(self.table, post, troop_gait(piece.troop), perils)

    def next_steps(self, piece: TroopPiece, post: Spot) -> list[Spot]:
        key = (piece.troop.id, piece.at, post)
        if key not in self._steps:
            table, here, steps = self.table, piece.at, self.steps_to(piece, post)
            self._steps[key] = [
                there
                for there in neighbours(table, here)
                if steps.get(there, FAR) < steps.get(here, FAR)
                and can_step(table, here, there, troop_gait(piece.troop))
            ]
        return self._steps[key]


def urgency(piece: EnemyPiece) -> tuple[int, float]:
    """Lowest for the enemy that is nearest to its goal."""
    return len(piece.path) or FAR, piece.strength


def _sight(table: Table, troop: Troop | None, at: Spot, unsealed: frozenset[Spot]) -> dict[Spot, int]:
    def blocks(space: Space) -> bool:
        return is_solid(table, space) or (is_sealed(table, space) and space.at not in unsealed)

    if at not in table.state.spaces or hooks.FIRE_BARRED.ask(table, at):
        return {}
    seen = troop_sight(table, troop, at) if troop else sight(table, at, RANGE)
    reach = hooks.TROOP_RANGE.total(table, RANGE, troop) if troop else RANGE
    return seen | straight_lines(table, at, reach, blocks) if unsealed else seen


def _troop_piece(table: Table, troop: Troop) -> TroopPiece:
    strength = troop_strength(table, troop)
    unwounded = strength + sum(member.wounds for member in troop.members)
    return TroopPiece(
        troop,
        troop.at,
        strength,
        troop.shield,
        max(-(-unwounded // len(troop.members)), 1),
        firepower(table, troop) / max(strength, 1),
        troop_speed(table, troop),
        troop.moved,
        troop.acted,
        troop.held,
        bool(hooks.MOVE_BARRED.ask(table, troop, troop.at)),
    )


def _enemy_piece(table: Table, enemy: Enemy) -> EnemyPiece:
    walks = IMMOBILE not in enemy.traits and BURROWER not in enemy.traits
    goal = nearest_goal(table, enemy.at)
    hunts = is_hunting(table, enemy) or (walks and not has_route(table, enemy, goal))
    path = [] if hunts else enemy_path(table, enemy)
    if walks and not hunts:  # Whatever errand it has, it comes to the goal in the end.
        path += route(table, path[-1] if path else enemy.at, goal, enemy_gait(enemy))
    speed = table.catalogue.lookup(enemy.kind, EnemyKind).speed
    traits = {*enemy.traits}
    if enemy.memory.get("sated"):
        traits.discard(terrors.charging.id)
    return EnemyPiece(
        enemy,
        enemy.at,
        enemy.strength + enemy.shield,
        speed,
        enemy.held,
        path[::-1],
        hunts,
        frozenset(traits),
        tuple(enemy.body),
    )


def _guns(table: Table) -> list[GunPiece]:
    combat = fight(table)
    return [
        GunPiece(
            turret.at,
            covered(table, turret),
            turret_strength(table, turret),
            attacks,
            combat.round if f"fired:{turret.key}" in combat.this_round else 0,
        )
        for turret in turrets(table)
        if (attacks := attacks_left(table, turret)) > 0
    ]


def _barriers(table: Table) -> dict[Spot, tuple[int, bool]]:
    """Each one's STR, and whether it strikes back."""
    return {
        at: (
            barrier_strength(table, space.barrier),
            table.catalogue.lookup(space.barrier.kind, BarrierKind).strikes_back,
        )
        for at, space in table.state.spaces.items()
        if space.barrier and has_barrier(table, space)
    }


@derived
def _airlocks(table: Table) -> frozenset[Spot]:
    return frozenset(at for at, space in grid(table).working.items() if is_airlock(table, space))


@derived
def _perils(table: Table) -> dict[Spot, str]:
    spaces = table.state.spaces.values()
    return {
        space.at: find.kind
        for space in spaces
        for find in space.finds
        if find.kind in _PERILS and not find.spent
    }


@derived
def _safe_steps(table: Table, origin: Spot, gait: Gait, perils: frozenset[Spot]) -> dict[Spot, int]:
    idle = [enemy for enemy in table.state.enemies if not enemy.fighting and IMMOBILE in enemy.traits]
    shunned = perils.union(*(sight(table, gun.at, RANGE) for gun in idle if RANGED in gun.traits))
    if origin not in table.state.spaces or origin in shunned:
        return {}
    if not shunned:
        return steps_to(table, origin, gait)
    return spread(
        table, origin, lambda here, there: there not in shunned and can_step(table, here, there, gait)
    )
