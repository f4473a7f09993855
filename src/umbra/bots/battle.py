"""The commander's tactics, which Auto-fight uses too.

Against an enemy on the march, Troops gather where guns, barriers and their own range will do the most
before it can strike. One that cannot come is shot from a distance, or left alone.
"""

from umbra.bots import posts
from umbra.bots.base import Move
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.forces import BURROWER, RANGED, Enemy, Troop
from umbra.model.spots import Spot
from umbra.rules.combat.board import enemies_at, fight, foes, goals, nearest_goal, troop_gait
from umbra.rules.combat.forecast import enemy_path
from umbra.rules.combat.troops import firepower, troop_name, troop_strength
from umbra.rules.paths import FAR, distance, neighbours, next_steps

_PATIENCE = 5  # Rounds without progress before a siege is given up.


def decide(table: Table, prompt: Prompt) -> str:
    """An answer to any prompt that comes up during a combat."""
    return advise(table, prompt).answer


def advise(table: Table, prompt: Prompt) -> Move:
    if prompt.kind == "combat":
        return _command(table, prompt)
    if prompt.kind == "damage":
        return _share_damage(table, prompt)
    safe = next((option for option in prompt.options if not option.warning), prompt.options[0])
    return Move(safe.id, "There is little to choose between them.")


def _share_damage(table: Table, prompt: Prompt) -> Move:
    """Wounds heal after the combat, so spread them; then let the biggest Troop fall, for a Medbay to save."""
    if harmless := [option for option in prompt.options if "nobody" in option.note]:
        return Move(harmless[0].id, "Nobody dies of it.")
    strengths = {troop.id: troop_strength(table, troop) for troop in fight(table).troops}
    hit_already = {loss.troop for loss in fight(table).losses}
    option = max(prompt.options, key=lambda option: (option.who in hit_already, strengths.get(option.who, 0)))
    return Move(option.id, "A Medbay saves one Troop, so keep the losses in one.")


def _command(table: Table, prompt: Prompt) -> Move:
    if shot := _best_shot(table, prompt):
        return shot
    legal = {option.id for option in prompt.options}
    enemies = sorted(foes(table), key=lambda enemy: distance(table, nearest_goal(table, enemy.at), enemy.at))
    marching = [enemy for enemy in enemies if enemy_path(table, enemy)]
    if marching:
        move = _defend(table, marching, legal)
    else:
        move = _besiege(table, enemies[0], legal) if enemies else None
    if "withdraw" in legal and (fight(table).quiet_rounds > _PATIENCE or not (move or _is_pressing(table))):
        return Move("withdraw", "It cannot come to you, and is not worth what it would cost.")
    return move or Move("end-round", "Everyone is in place: let the enemy come.")


def _is_pressing(table: Table) -> bool:
    return any(troop.acted or troop.moved for troop in fight(table).troops)


def _best_shot(table: Table, prompt: Prompt) -> Move | None:
    """At whoever is nearest to the goal."""

    def threat(option: Option) -> int:
        return distance(table, nearest_goal(table, option.at), option.at) if option.at else FAR

    if shots := [option for option in prompt.options if option.id.startswith(("shoot:", "strike:"))]:
        return Move(min(shots, key=threat).id, "A shot draws no return blow.")
    if shields := [option for option in prompt.options if option.id.startswith("shield:")]:
        return Move(shields[0].id, "A shield costs nothing.")
    return None


def _fighters(table: Table) -> list[Troop]:
    """Strongest first."""
    troops = [troop for troop in fight(table).troops if troop_strength(table, troop)]
    return sorted(troops, key=lambda troop: -troop_strength(table, troop))


def _defend(table: Table, enemies: list[Enemy], legal: set[str]) -> Move | None:
    enemy = enemies[0]
    last_stand = nearest_goal(table, enemy.at)
    alone = len(enemies) == 1 or enemy_path(table, enemy)[-1] not in goals(table)
    stand = (posts.best_stand(table, enemy) if alone and BURROWER not in enemy.traits else None) or last_stand
    for troop in _fighters(table):
        if troop.acted:
            continue
        if _should_charge(table, troop, enemy) and (answer := _step(table, troop, enemy.at, legal)):
            return Move(answer, f"{troop_name(troop)}: close in, since waiting gains nothing.")
        if answer := _step(table, troop, stand, legal):
            return Move(answer, f"{troop_name(troop)}: gather where the enemy must pass under fire.")
    return None


def _should_charge(table: Table, troop: Troop, enemy: Enemy) -> bool:
    """Those who cannot shoot must not be shot at leisure, nor let an enemy slip by."""
    if firepower(table, troop):
        return False
    gap, prize = distance(table, enemy.at, troop.at), nearest_goal(table, enemy.at)
    behind = distance(table, prize, troop.at) > distance(table, prize, enemy.at)
    if RANGED in enemy.traits:
        return (gap <= 2 and troop.at != prize) or gap == 1
    return gap == 1 and behind and troop_strength(table, troop) * 2 >= enemy.strength


def _besiege(table: Table, enemy: Enemy, legal: set[str]) -> Move | None:
    """Against an enemy that cannot shoot back, one Troop of shooters is enough."""
    fighters = _fighters(table)
    shooters = [
        (troop, post)
        for troop in fighters
        if firepower(table, troop) and (post := posts.firing_post(table, troop, enemy))
    ]
    may_leave = "withdraw" in legal
    total = sum(troop_strength(table, troop) for troop in fighters)
    if may_leave and RANGED in enemy.traits and total < 2 * enemy.strength:
        return None
    if shooters and RANGED not in enemy.traits:
        orders = shooters[:1] if may_leave else shooters
    elif may_leave and total <= enemy.strength:
        return None
    else:
        orders = shooters + [
            (troop, enemy.at) for troop in fighters if all(troop is not s for s, _ in shooters)
        ]
    for troop, post in orders:
        if not troop.acted and (answer := _step(table, troop, post, legal)):
            return Move(answer, f"{troop_name(troop)}: it will not come to you, so go to it.")
    return None


def _step(table: Table, troop: Troop, post: Spot, legal: set[str]) -> str:
    """The move towards a post, which attacks only what stands on the post itself. Empty if there is none."""
    steps = posts.steps_for(table, troop, post)
    if troop.at in steps:
        ways = [spot for spot in neighbours(table, troop.at) if steps.get(spot, FAR) < steps[troop.at]]
    else:
        ways = next_steps(table, troop.at, post, troop_gait(troop)) if troop.at != troop.home else []
    for there in ways:
        answer = f"move:{troop.id}:{there.code}"
        if answer in legal and (there == post or not enemies_at(table, there)):
            return answer
    return ""
