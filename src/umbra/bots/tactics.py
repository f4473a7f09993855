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
from umbra.rules.map.paths import FAR, distance, neighbours, next_steps

_OVERWHELMING = 3  # Times the enemy's STR.
_VOLLEYS = 6  # The most that a siege should take.
_PATIENCE = 12  # Rounds without progress before a siege is given up.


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
    move = _defend(table, marching, legal) if marching else _besiege(table, enemies, legal)
    if "withdraw" in legal and (fight(table).quiet_rounds > _PATIENCE or not (move or _is_pressing(table))):
        return Move("withdraw", "It cannot come to you, and is not worth what it would cost.")
    return move or Move("end-round", "Everyone is in place: let the enemy come.")


def _is_pressing(table: Table) -> bool:
    """True if the attack has gone on in this round."""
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
    return sorted(filter(_mustered, fight(table).troops), key=_mustered, reverse=True)


def _mustered(troop: Troop) -> int:
    """Its STR without wounds or passing bonuses, which would have Troops dither over who goes."""
    return sum(member.strength for member in troop.members)


def _defend(table: Table, enemies: list[Enemy], legal: set[str]) -> Move | None:
    enemy = enemies[0]
    stand = nearest_goal(table, enemy.at)
    force = _enough_for(table, enemies, stand)
    if all(troop.acted for troop in force):
        return None
    # With several on their way to the goal, only the goal is sure to be on every path.
    alone = len(enemies) == 1 or enemy_path(table, enemy)[-1] not in goals(table)
    if alone and BURROWER not in enemy.traits:
        stand = posts.best_stand(table, enemy, force) or stand
    for troop in force:
        if troop.acted:
            continue
        if _should_charge(table, troop, enemy) and (answer := _step(table, troop, enemy.at, legal)):
            return Move(answer, f"{troop_name(troop)}: close in, since waiting gains nothing.")
        if answer := _step(table, troop, stand, legal):
            return Move(answer, f"{troop_name(troop)}: gather where the enemy must pass under fire.")
    return None


def _enough_for(table: Table, enemies: list[Enemy], prize: Spot) -> list[Troop]:
    """Those nearest to the prize, until the odds are overwhelming. The rest can stay out of harm's way."""
    wanted, force = _OVERWHELMING * sum(enemy.strength + enemy.shield for enemy in enemies), []
    for troop in sorted(_fighters(table), key=lambda troop: distance(table, prize, troop.home)):
        if wanted > 0:
            force.append(troop)
            wanted -= _mustered(troop)
    return force


def _should_charge(table: Table, troop: Troop, enemy: Enemy) -> bool:
    """Those who cannot shoot must not be shot at leisure, nor let an enemy slip by."""
    if firepower(table, troop):
        return False
    gap, prize = distance(table, enemy.at, troop.at), nearest_goal(table, enemy.at)
    behind = distance(table, prize, troop.at) > distance(table, prize, enemy.at)
    if RANGED in enemy.traits:
        return (gap <= 2 and troop.at != prize) or gap == 1
    return gap == 1 and behind and troop_strength(table, troop) * 2 >= enemy.strength


def _besiege(table: Table, enemies: list[Enemy], legal: set[str]) -> Move | None:
    """The first of them that is worth going for."""
    plans = (_siege_posts(table, enemy, may_leave="withdraw" in legal) for enemy in enemies)
    for troop, post in next(filter(None, plans), []):
        if not troop.acted and (answer := _step(table, troop, post, legal)):
            return Move(answer, f"{troop_name(troop)}: it will not come to you, so go to it.")
    return None


def _siege_posts(table: Table, enemy: Enemy, may_leave: bool) -> list[tuple[Troop, Spot]]:
    fighters = _fighters(table)
    if may_leave and RANGED not in enemy.traits and (party := _firing_party(table, fighters, enemy)):
        return party
    odds = 2 if RANGED in enemy.traits else 1
    able = [troop for troop in fighters if troop.at in posts.steps_for(table, troop, enemy.at)]
    if may_leave and sum(troop_strength(table, troop) for troop in able) <= odds * enemy.strength:
        return []
    return [(troop, posts.firing_post(table, troop, enemy) or enemy.at) for troop in able]


def _firing_party(table: Table, fighters: list[Troop], enemy: Enemy) -> list[tuple[Troop, Spot]]:
    """It cannot shoot back, so few are needed."""
    party, left = [], enemy.full
    for troop in fighters:
        if left > 0 and (post := posts.firing_post(table, troop, enemy)):
            party.append((troop, post))
            left -= _VOLLEYS * _mustered(troop)
    return party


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
