"""Ways to fight that take no thought."""

from collections.abc import Callable

from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.model.spots import Spot
from umbra.rules.combat.board import fighting_enemies, goal
from umbra.rules.map.paths import distance

_END_ROUND = "end-round"


def stand(prompt: Prompt) -> str:
    return _first(prompt, "withdraw") or _first(prompt, "shoot:") or _END_ROUND


def rally(table: Table, prompt: Prompt) -> str:
    """Whoever has no shot falls back on the Bridge."""
    if (answer := stand(prompt)) != _END_ROUND:
        return answer
    return _step(prompt, lambda spot: distance(table, spot, goal(table)))


def charge(table: Table, prompt: Prompt) -> str:
    """Each Troop by itself, without a shot."""
    enemies = fighting_enemies(table)
    return _first(prompt, "withdraw") or _step(
        prompt, lambda spot: min(distance(table, spot, enemy.at) for enemy in enemies)
    )


def _first(prompt: Prompt, prefix: str) -> str:
    return next((option.id for option in prompt.options if option.id.startswith(prefix)), "")


def _step(prompt: Prompt, steps_to_go: Callable[[Spot], int]) -> str:
    for move in prompt.options:
        if (
            move.id.startswith("move:")
            and move.at
            and move.source
            and steps_to_go(move.at) < steps_to_go(move.source)
        ):
            return move.id
    return _END_ROUND
