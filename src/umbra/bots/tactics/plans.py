"""The plans worth trying in a fight, and the search for the best."""

from collections.abc import Iterable, Iterator

from umbra.bots.tactics.position import Position, TroopPiece
from umbra.bots.tactics.projection import FLAWLESS, Plan, Projection, Score
from umbra.content.core import terrors
from umbra.model.spots import Spot
from umbra.rules.map.paths import FAR, neighbours

_STANDS = 6  # Only the end of a path is weighed: further out, Troops would fight without the guns.
_ADJUSTED = 3  # Troops whose own post is weighed, once the plan for all is chosen.


def best_plan(position: Position) -> tuple[Plan, Score]:
    """The simplest plan that wins without loss; failing that, the one that ends best."""
    plan = Plan("take a better place", {})
    plan, score = _improve(position, plan, Projection(position, plan).score(), _plans(position))
    ready = [piece for piece in position.force if not piece.acted]
    for piece in ready[:_ADJUSTED]:
        plan, score = _improve(position, plan, score, _adjustments(position, plan, piece))
    return plan, score


def _improve(position: Position, best: Plan, score: Score, plans: Iterable[Plan]) -> tuple[Plan, Score]:
    for plan in () if score == FLAWLESS else plans:
        if (projected := Projection(position, plan).score(score)) < score:
            best, score = plan, projected
        if score == FLAWLESS:
            break
    return best, score


def _plans(position: Position) -> Iterator[Plan]:
    if not (position.force and position.enemies):
        return
    if any(enemy.path for enemy in position.enemies):
        yield from _defences(position)
    yield from _attacks(position)


def _defences(position: Position) -> Iterator[Plan]:
    force, enemy = position.force, position.enemies[0]
    stands = enemy.path[:_STANDS]
    jumps = any(terrors.teleporting.id in piece.traits for piece in position.enemies)
    for stand in dict.fromkeys([*stands, *(piece.at for piece in force[:_ADJUSTED])]):
        plan = Plan("gather where the enemy must pass", {piece.troop.id: stand for piece in force})
        yield plan
        if any(piece.ranged_share and piece.at != stand for piece in force):
            yield plan._replace(runs=True)
        if jumps:
            yield plan._replace(holds_fire=True)
    for stand in stands[1:]:
        posts = {piece.troop.id: _firing_post(position, piece, stand) or stands[0] for piece in force}
        yield Plan("cover a space that the enemy must cross", {**posts})
    if any(piece.at != piece.troop.home for piece in force):
        yield Plan("fall back", {piece.troop.id: piece.troop.home for piece in force}, runs=True)


def _firing_post(position: Position, piece: TroopPiece, target: Spot) -> Spot | None:
    """The nearest space to shoot at the target from, off the enemy's path if that can be."""
    in_range = position.in_range(piece, target) if piece.ranged_share else {}  # Sight runs both ways.
    steps, path = position.steps_to(piece, piece.at), position.enemies[0].path
    return min(
        (spot for spot in in_range if spot in steps), key=lambda at: (at in path, steps[at]), default=None
    )


def _attacks(position: Position) -> Iterator[Plan]:
    def attack(pieces: list[TroopPiece]) -> Plan:
        return Plan("close in, since waiting gains nothing", {piece.troop.id: None for piece in pieces})

    def walk(piece: TroopPiece) -> int:
        return position.steps_to(piece, enemy.at).get(piece.at, FAR)

    force, enemy = position.force, position.enemies[0]
    shooters = [piece for piece in force if piece.ranged_share]
    brawlers = [piece for piece in force if not piece.ranged_share]
    if len(shooters) > 1:
        yield attack([min(shooters, key=walk)])
    for party in (shooters, brawlers) if shooters and brawlers else ():
        yield attack(party)
    yield attack(force)
    if len(force) > 1:
        yield attack(force)._replace(abreast=True)
    if shooters:
        yield attack(force)._replace(runs=True)
    if enemy.hunts:
        scout = min(force, key=walk)
        yield attack([scout])._replace(reason="draw the enemy out, on to your defences", lures=True)


def _adjustments(position: Position, plan: Plan, piece: TroopPiece) -> Iterator[Plan]:
    """The same plan, but for one Troop, which holds, takes one step, or attacks."""
    for post in (piece.at, *neighbours(position.table, piece.at), None):
        if post != plan.posts.get(piece.troop.id, piece.at):
            yield plan._replace(posts=plan.posts | {piece.troop.id: post})
