"""Playing a plan forward on a Position.

This is a sketch of the rules, with no chance in it, and some hundred times faster than they are. The tactics
project afresh before every order, which corrects what the sketch leaves out.
"""

from copy import copy
from typing import NamedTuple

from umbra.bots.tactics.position import EnemyPiece, Position, TroopPiece, urgency
from umbra.content.core import formations, terrors
from umbra.content.core.remnants import ASSASSIN, ASSASSIN_NOTICED
from umbra.content.core.units import HACKER, MARINE
from umbra.model.forces import BURROWER, EYE, MECHANICAL, RANGED, SLOW, TERROR
from umbra.model.spots import Spot
from umbra.rules.colony.power import grid
from umbra.rules.combat.board import enemy_gait, is_under_cover
from umbra.rules.kinds import room_kind
from umbra.rules.map.fluids import gas_reach
from umbra.rules.map.paths import FAR, distance, neighbours, next_steps, route
from umbra.rules.map.terrain import Gait, is_secret

_MOST_ROUNDS = 60
_HOLOGRAM_HITS = 0.35  # Under a half, so that a plan has a margin for bad luck.
_LONGEST_JUMP = 4
_UNIT_WORTH = 3  # A point of a unit's STR costs about as much to replace as three of a barrier's.


class Plan(NamedTuple):
    """What the Troops are to do. All of them fire when they can."""

    reason: str
    posts: dict[int, Spot | None]  # By Troop. None is the most urgent enemy; a Troop with no post holds.
    runs: bool = False  # Nobody stops to shoot on the way.
    abreast: bool = False  # Those in front wait for the rest.
    lures: bool = False  # They run home once the enemy has been shown a Secret Passage.
    holds_fire: bool = False


class Score(NamedTuple):
    """Lower is better."""

    fallen: bool
    enemy_strength: float
    cost: int


FLAWLESS = Score(False, 0, 0)


class Projection:
    def __init__(self, position: Position, plan: Plan) -> None:
        self.position, self.table, self.plan, self.round = position, position.table, plan, position.round
        self.troops = [copy(piece) for piece in (*position.force, *position.bystanders)]
        self.enemies = [copy(piece) for piece in position.enemies]
        for enemy in self.enemies:
            enemy.path, enemy.met = enemy.path[:], tuple(self._troops_in(enemy))
        self._guns = [copy(gun) for gun in position.guns]
        self._barriers, self._worms = dict(position.barriers), position.worms[:]
        self._unsealed = frozenset[Spot]()
        self._breached: set[Spot] = set()  # Beyond a Secret Passage that an enemy has broken.
        self._cost = self._escaped = 0
        self._fallen = self._stirring = self._lured = False

    def score(self, to_beat: Score | None = None) -> Score:
        """How the fight ends. It stops early once it cannot do better than a win that is known."""
        limit = to_beat.cost if to_beat and not (to_beat.fallen or to_beat.enemy_strength) else FAR
        self._stirring = True
        for _ in range(_MOST_ROUNDS):
            self._troops_act()
            for enemy in self.enemies[:]:
                self._enemy_acts(enemy)
            if self._fallen or not self.enemies or not self._stirring or self._cost >= limit:
                break
            self._begin_round()
        return Score(self._fallen, sum(enemy.strength for enemy in self.enemies) + self._escaped, self._cost)

    # What the plan has a Troop do

    def target_of(self, troop: TroopPiece) -> EnemyPiece | None:
        if troop.moved or not troop.ranged_share or self.plan.holds_fire:
            return None
        seen = self.position.in_range(troop, troop.at, self._unsealed)
        for enemy in self.enemies:
            if enemy.hunts and is_under_cover(self.table, enemy.enemy, troop.at):
                continue
            if enemy.at in seen or (enemy.body and not seen.keys().isdisjoint(enemy.body)):
                return None if self.plan.runs and self.step_of(troop) else enemy
        return None

    def step_of(self, troop: TroopPiece) -> Spot | None:
        if self.plan.posts.get(troop.troop.id, troop.at) == troop.at:
            return None
        post = self._post(troop)
        if post == troop.at or troop.moved >= troop.speed or self._must_wait(troop, post):
            return None
        attacks = self.plan.posts[troop.troop.id] is None and not self._lured
        for there in self.position.next_steps(troop, post):
            blocker = self._enemy_in(there)
            if blocker is None or ((attacks or there == post) and not self._fears(troop, blocker)):
                return there
        return None

    def _post(self, troop: TroopPiece) -> Spot:
        post = self.plan.posts[troop.troop.id]
        if post is None:
            return troop.troop.home if self._lured else self.enemies[0].at
        return post

    def _must_wait(self, troop: TroopPiece, post: Spot) -> bool:
        if troop.jammed:
            troop.jammed = all(distance(self.table, troop.at, e.at) > ASSASSIN_NOTICED for e in self.enemies)
        if troop.jammed or not self.plan.abreast:
            return troop.jammed

        def walk(piece: TroopPiece) -> int:
            return self.position.steps_to(piece, post).get(piece.at, 0) + piece.moved

        return walk(troop) < max(walk(other) for other in self.troops if other.troop.id in self.plan.posts)

    # The round

    def _begin_round(self) -> None:
        self._stirring = False
        for enemy in self.enemies[:]:
            if TERROR in enemy.traits:
                self._use_traits(enemy)
        self.round += 1
        for troop in self.troops:
            troop.moved, troop.acted = 0, troop.held > 0
            if troop.held:
                troop.held, self._stirring = troop.held - 1, True
        self._fire_guns()
        for enemy in self.enemies[:]:
            enemy.met = ()
            self._melee(enemy)
            if terrors.horrifying.id in enemy.traits:
                self._rout(enemy)
        if len(self.enemies) > 1:
            self.enemies.sort(key=urgency)

    def _troops_act(self) -> None:
        for troop in self.troops[:]:
            if not troop.acted and (enemy := self.target_of(troop)):
                troop.acted = True
                self._hit(enemy, troop.strength * troop.ranged_share)
        for troop in self.troops[:] if self.plan.posts else ():
            while self.enemies and not troop.acted and (there := self.step_of(troop)):
                self._move(troop, there)

    def _move(self, troop: TroopPiece, there: Spot) -> None:
        if self.table.state.passages and is_secret(self.table, troop.at, there):
            self._show_the_passage()
        troop.at, troop.moved, self._stirring = there, troop.moved + 1, True
        if there in self.position.airlocks and there not in self._unsealed:
            troop.held = 1
        troop.acted = troop.held > 0 or troop.moved >= troop.speed
        if self.position.guns_turned:
            self._fire_guns()
        if enemy := self._enemy_in(there):
            self._melee(enemy)

    def _show_the_passage(self) -> None:
        for enemy in self.enemies:
            gait = enemy_gait(enemy.enemy)
            knowing = Gait(gait.wades, gait.swims_lava, sees_passages=True, friendly=False)
            if enemy.hunts and (path := route(self.table, enemy.at, self.position.goals[0], knowing)):
                enemy.hunts, enemy.path, self._lured = False, path[::-1], self.plan.lures

    def _enemy_acts(self, enemy: EnemyPiece) -> None:
        held, enemy.held = enemy.held, max(enemy.held - 1, 0)
        self._stirring = self._stirring or bool(held or enemy.path)
        if self._troops_in(enemy):
            self._melee(enemy)
        elif RANGED in enemy.traits and (victims := self._in_its_sights(enemy)):
            self._strike(victims, enemy.strength)
        elif not held and not (SLOW in enemy.traits and self.round % 2):
            for _ in range(enemy.speed):
                if not self._advance(enemy):
                    break
        if enemy.strength <= 0 or enemy.path:
            return
        if BURROWER in enemy.traits:
            self.enemies.remove(enemy)
            self._escaped += 1
        elif enemy.at in self.position.goals and not self._troops_in(enemy):
            self._fallen = True

    def _in_its_sights(self, enemy: EnemyPiece) -> list[TroopPiece]:
        seen = self.position.in_range(enemy, enemy.at, self._unsealed)
        nearest = min(((seen[troop.at], troop.at) for troop in self.troops if troop.at in seen), default=None)
        return [troop for troop in self.troops if troop.at == nearest[1]] if nearest else []

    def _advance(self, enemy: EnemyPiece) -> bool:
        """True if it is free to go on."""
        there = enemy.path[-1] if enemy.path else self._towards_prey(enemy)
        if there is None:
            return False
        self._stirring = True
        if EYE not in enemy.traits and is_secret(self.table, enemy.at, there) and there not in self._breached:
            self._breached.add(there)
            return False
        if there in self._barriers:
            standing, strikes_back = self._barriers.pop(there)
            self._cost += min(standing, round(enemy.strength))
            if standing > enemy.strength:
                self._barriers[there] = standing - round(enemy.strength), strikes_back
            else:
                self._unsealed |= {there}
            if strikes_back:
                self._hurt(enemy, standing)
            return False
        del enemy.path[-1:]
        self._enter(enemy, there)
        return enemy.strength > 0 and not (enemy.held or enemy.met)

    def _towards_prey(self, enemy: EnemyPiece) -> Spot | None:
        table, here = self.table, enemy.at
        for troop in (
            sorted(self.troops, key=lambda troop: distance(table, here, troop.at)) if enemy.hunts else ()
        ):
            if steps := next_steps(table, here, troop.at, enemy_gait(enemy.enemy)):
                return steps[0]
        return None

    def _enter(self, enemy: EnemyPiece, there: Spot) -> None:
        if TERROR in enemy.traits and enemy.at in self.position.airlocks:
            self._unsealed |= {enemy.at}
        if terrors.expanding.id in enemy.traits:
            enemy.body = (*enemy.body, enemy.at)
        enemy.at = there
        if there in self.position.airlocks or (terrors.hive_mind.id in enemy.traits and self._is_nest(there)):
            enemy.held = 1
        if there in self._worms and MECHANICAL not in enemy.traits:
            self._worms.remove(there)
            self._hurt(enemy, formations.WORM_DAMAGE)
        self._fire_guns()
        self._melee(enemy)

    # Damage

    def _fire_guns(self) -> None:
        for gun in self._guns:
            if not gun.attacks or gun.fired_in == self.round:
                continue
            for piece in self.troops if self.position.guns_turned else self.enemies:
                if piece.at not in gun.covers or (
                    isinstance(piece, EnemyPiece) and piece.enemy.kind == ASSASSIN.id
                ):
                    continue
                gun.attacks, gun.fired_in = gun.attacks - 1, self.round
                if isinstance(piece, EnemyPiece):
                    self._hit(piece, gun.strength)
                else:
                    self._strike([piece], gun.strength)
                break

    def _melee(self, enemy: EnemyPiece) -> None:
        troops = [troop for troop in self._troops_in(enemy) if troop not in enemy.met]
        if troops and enemy.strength > 0:
            enemy.met = (*enemy.met, *troops)
            ours = sum(troop.strength for troop in troops)
            for troop in troops:
                troop.acted = True
            self._strike(troops, enemy.strength)
            self._hurt(enemy, ours)

    def _hit(self, enemy: EnemyPiece, damage: float) -> None:
        self._hurt(enemy, damage * _HOLOGRAM_HITS if terrors.hologram.id in enemy.traits else damage)

    def _hurt(self, enemy: EnemyPiece, damage: float) -> None:
        if enemy.strength <= 0 or damage <= 0:
            return
        enemy.strength, self._stirring = enemy.strength - damage, True
        if terrors.acidic.id in enemy.traits:
            self._kill([t for t in self.troops if t.at.x == enemy.at.x and t.at.row > enemy.at.row])
        if enemy.strength <= 0:
            self.enemies.remove(enemy)
        elif terrors.teleporting.id in enemy.traits and not enemy.held:
            landing = None
            for _ in range(_LONGEST_JUMP):
                if enemy.path and enemy.path[-1] not in self._barriers:
                    landing = enemy.path.pop()
            if landing:
                self._enter(enemy, landing)

    def _strike(self, troops: list[TroopPiece], blow: float) -> None:
        """Shields go first, then wounds that kill nobody."""
        damage, self._stirring = round(blow), True
        for troop in troops:
            shielded = min(troop.shield, damage)
            wounds = min(max(troop.strength - 1, 0) % troop.unit_strength, damage - shielded)
            troop.shield, troop.strength = troop.shield - shielded, troop.strength - wounds
            damage -= shielded + wounds
        for troop in troops:
            if damage > 0:
                self._lose(troop, taken := min(damage, troop.strength))
                damage -= taken

    def _kill(self, troops: list[TroopPiece]) -> None:
        for troop in troops:
            self._lose(troop, troop.strength)

    def _lose(self, troop: TroopPiece, strength: int) -> None:
        size, left = troop.unit_strength, troop.strength - strength
        self._cost += _UNIT_WORTH * max(size, MARINE.strength) * (-left // size - -troop.strength // size)
        troop.strength = left
        if not left:
            troop.acted = True
            self.troops.remove(troop)

    # Terrors

    def _use_traits(self, enemy: EnemyPiece) -> None:
        """Those that act as a round ends."""
        if terrors.charging.id in enemy.traits and enemy.at in (power := grid(self.table)).output:
            enemy.traits -= {terrors.charging.id}
            enemy.held = meals = -(-power.spare // terrors.DRAIN)
            enemy.strength += meals * terrors.DRAIN_STRENGTH
        if terrors.noxious.id in enemy.traits:
            cloud = gas_reach(self.table, enemy.at)
            self._kill([t for t in self.troops if t.at in cloud and MECHANICAL not in t.troop.traits])
            self._guns = [gun for gun in self._guns if gun.at not in cloud]
        if terrors.prisoner.id in enemy.traits:
            served = enemy.enemy.memory.get("rounds", 0) + self.round - self.position.round + 1
            if served >= terrors.LASER_ROUND and enemy.path:
                self.enemies.remove(enemy)

    def _is_nest(self, spot: Spot) -> bool:
        room = self.table.state.spaces[spot].room
        return bool(room and room_kind(self.table, room).garrison)

    def _fears(self, troop: TroopPiece, enemy: EnemyPiece) -> bool:
        return terrors.horrifying.id in enemy.traits and troop.troop.kind in (MARINE.id, HACKER.id)

    def _rout(self, enemy: EnemyPiece) -> None:
        beside = neighbours(self.table, enemy.at)
        for troop in self.troops[:]:
            if troop.at in beside and not troop.acted and self._fears(troop, enemy):
                ways = [way for way in neighbours(self.table, troop.at) if way != enemy.at]
                if ways:
                    self._move(
                        troop, min(ways, key=lambda way: distance(self.table, self.position.goals[0], way))
                    )
                    troop.acted = True

    def _troops_in(self, enemy: EnemyPiece) -> list[TroopPiece]:
        at, body = enemy.at, enemy.body
        return [troop for troop in self.troops if troop.at == at or troop.at in body]

    def _enemy_in(self, spot: Spot) -> EnemyPiece | None:
        for enemy in self.enemies:
            if enemy.at == spot or spot in enemy.body:
                return enemy
        return None
