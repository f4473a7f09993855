"""Auto-fight: gather on the enemy's route, shoot while it comes, and meet it together."""

from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.forces import RANGED, Enemy, Troop
from umbra.model.spots import Spot
from umbra.rules.combat.board import can_advance, enemies_at, fight, foes, goal, nearest_goal, troop_gait
from umbra.rules.combat.forecast import enemy_path
from umbra.rules.combat.troops import firepower, troop_sight, troop_strength
from umbra.rules.paths import FAR, distance, next_steps, steps_to


def decide(table: Table, prompt: Prompt) -> str:
    """An answer to any prompt that comes up during a combat."""
    if prompt.kind == "combat":
        return _command(table, prompt)
    if prompt.kind == "damage":
        return next((o for o in prompt.options if "nobody" in o.note), prompt.options[0]).id
    return prompt.options[0].id


def _command(table: Table, prompt: Prompt) -> str:
    options = {option.id: option for option in prompt.options}
    enemies = foes(table)
    if "withdraw" in options and not _can_win(table):
        return "withdraw"
    for troop in fight(table).troops:
        if not troop.acted and enemies:
            own = [option for option in prompt.options if option.who == troop.id]
            if choice := _attack(table, troop, own) or _move(table, troop, enemies, options):
                return choice
    return "end-round"


def _can_win(table: Table) -> bool:
    troops, enemies = fight(table).troops, foes(table)
    if any(firepower(table, troop) for troop in troops) and not any(enemy.has(RANGED) for enemy in enemies):
        return fight(table).quiet_rounds < 5
    ours = sum(troop_strength(table, troop) for troop in troops)
    return ours > 2 * sum(enemy.strength for enemy in enemies) and fight(table).quiet_rounds < 5


def _attack(table: Table, troop: Troop, options: list[Option]) -> str:
    for verb in ("shoot:", "strike:", "shield:"):
        for option in options:
            if option.id.startswith(verb):
                return option.id
    return ""


def _move(table: Table, troop: Troop, enemies: list[Enemy], options: dict[str, Option]) -> str:
    enemy = min(enemies, key=lambda enemy: distance(table, goal(table), enemy.at))
    post = _post(table, troop, enemy)
    for there in next_steps(table, troop.at, post, troop_gait(troop)):
        answer = f"move:{troop.id}:{there.code}"
        rash = firepower(table, troop) and enemies_at(table, there) and there != goal(table) and there != post
        if answer in options and not rash:
            return answer
    return ""


def _post(table: Table, troop: Troop, enemy: Enemy) -> Spot:
    """Where the Troop should be."""
    steps = steps_to(table, troop.at, troop_gait(troop))
    path, last_stand = enemy_path(table, enemy), nearest_goal(table, enemy.at)
    if not firepower(table, troop):
        strong = troop_strength(table, troop) >= enemy.strength or not can_advance(table, enemy)
        return enemy.at if strong and troop_strength(table, troop) else last_stand
    if not path:
        posts = [spot for spot in steps if any(at in troop_sight(table, troop, spot) for at in enemy.spots)]
        return next((spot for spot in posts if spot not in enemy.spots), enemy.at)
    ahead = [spot for rounds, spot in enumerate(path, 1) if steps.get(spot, FAR) < rounds - 1]
    return ahead[0] if ahead else last_stand
