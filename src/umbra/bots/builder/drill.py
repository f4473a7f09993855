"""Ways to fight that take no thought, and few orders however far the enemy has to come."""

from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.model.forces import Combat
from umbra.rules.combat.board import fight, goal
from umbra.rules.map.paths import distance

_END_ROUND = "end-round"


def stand(prompt: Prompt, *, fires: bool = True) -> str:
    """Each Troop keeps to its post, or to its standing order."""
    return _first(prompt, "withdraw", "skip-to-contact", *["shoot:"] * fires) or _END_ROUND


class Rally:
    """As a fight begins, every Troop is sent to the Bridge. Only once, since some may have no way there."""

    def __init__(self) -> None:
        self._latest: Combat | None = None

    def __call__(self, table: Table, prompt: Prompt, *, fires: bool = True) -> str:
        is_new, self._latest = fight(table) is not self._latest, fight(table)
        return (is_new and _first(prompt, "withdraw", "send-all")) or stand(prompt, fires=fires)


def rallying_point(table: Table, prompt: Prompt) -> str | None:
    """Where to, if that is what the prompt asks."""
    if [taped.value for taped in table.tape if taped.kind == "answer"] != ["send-all"]:
        return None
    places = {option.id: option.at for option in prompt.options if option.at}
    return min(places, key=lambda answer: distance(table, goal(table), places[answer]))


def _first(prompt: Prompt, *prefixes: str) -> str:
    legal = [option.id for option in prompt.options]
    return next((answer for prefix in prefixes for answer in legal if answer.startswith(prefix)), "")
