"""The commander's tactics, which Auto-fight, Suggest and the odds use too.

Before each order it reads the `position`, plays some simple `plans` forward in a `projection`, and follows
the one that ends best.
"""

from umbra.bots.base import Move
from umbra.bots.tactics.plans import best_plan
from umbra.bots.tactics.position import Position
from umbra.bots.tactics.projection import Projection
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.rules.combat.board import fight, goal
from umbra.rules.combat.troops import troop_name, troop_strength
from umbra.rules.map.paths import distance

_PATIENCE = 12  # Rounds without progress before an attack is given up.


def decide(table: Table, prompt: Prompt) -> str:
    """An answer to any prompt that comes up during a combat."""
    return advise(table, prompt).answer


def advise(table: Table, prompt: Prompt) -> Move:
    if prompt.kind == "combat":
        return _command(table, prompt)
    if prompt.kind == "damage":
        return _share_damage(table, prompt)
    safe = [option for option in prompt.options if not option.warning] or prompt.options
    if prompt.kind == "place" and (spots := {option.id: option.at for option in safe if option.at}):
        nearest = min(spots, key=lambda answer: distance(table, goal(table), spots[answer]))
        return Move(nearest, "It is the nearest to what you must guard.")
    return Move(safe[0].id, "There is little to choose between them.")


def _share_damage(table: Table, prompt: Prompt) -> Move:
    """Wounds heal after the combat, so spread them; then let the biggest Troop fall, for a Medbay to save."""
    if harmless := [option for option in prompt.options if "nobody" in option.note]:
        return Move(harmless[0].id, "Nobody dies of it.")
    strengths = {troop.id: troop_strength(table, troop) for troop in fight(table).troops}
    hit_already = {loss.troop for loss in fight(table).losses}
    option = max(prompt.options, key=lambda option: (option.who in hit_already, strengths.get(option.who, 0)))
    return Move(option.id, "A Medbay saves one Troop, so keep the losses in one.")


def _command(table: Table, prompt: Prompt) -> Move:
    legal = [option.id for option in prompt.options]
    if shield := next((answer for answer in legal if answer.startswith("shield:")), None):
        return Move(shield, "A shield costs nothing.")
    if strike := next((answer for answer in legal if answer.startswith("strike:")), None):
        return Move(strike, "The blow draws none in return.")
    position = Position(table)
    plan, score = best_plan(position)
    hopeless = score.fallen or score.enemy_strength or fight(table).quiet_rounds > _PATIENCE
    if hopeless and "withdraw" in legal:
        return Move("withdraw", "It cannot come to you, and your Troops cannot beat it.")
    return _next_order(Projection(position, plan), legal)


def _next_order(projection: Projection, legal: list[str]) -> Move:
    """Shots come first, as they do in the projection."""
    ready = [piece for piece in projection.troops if not piece.acted]
    for piece in ready:
        if (enemy := projection.target_of(piece)) and (
            shot := f"shoot:{piece.troop.id}:{enemy.enemy.id}"
        ) in legal:
            return Move(shot, "A shot draws no return blow.")
    for piece in ready:
        if (there := projection.step_of(piece)) and (move := f"move:{piece.troop.id}:{there.code}") in legal:
            return Move(move, f"{troop_name(projection.table, piece.troop)}: {projection.plan.reason}.")
    for piece in ready:
        if piece.troop.goal:  # Finishing the round would have it march on.
            return Move(
                f"hold:{piece.troop.id}", f"{troop_name(projection.table, piece.troop)}: go no further."
            )
    return Move("end-round", "Everyone is in place: let the enemy come.")
