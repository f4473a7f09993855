"""The odds of a fight, from playing it out on reseeded copies."""

from time import perf_counter
from typing import NamedTuple

from msgspec.structs import replace

from umbra.bots.base import seat
from umbra.bots.commander import Commander
from umbra.engine.agenda import pack
from umbra.engine.prompts import IllegalAnswer, Prompt
from umbra.game import Game
from umbra.model.journal import Journal
from umbra.model.state import State
from umbra.rules import turn
from umbra.savefile.record import Record

_FIRST_SEED = 2**62  # Far from any seed that a player would type.
_CALM = (pack(turn.explore), pack(turn.give_orders))


class Forecast(NamedTuple):
    win: float  # The share of rollouts in which the colony stands, and no enemy is left that it fought.
    losses: float  # Units lost for good, on average.
    rollouts: int


def forecast(game: Game, answer: str | None = None, seconds: float = 0.5) -> Forecast:
    """Play out the fight in progress, or whatever `answer` leads to, as often as fits and at least once.

    The commander makes every later choice. The game is left as it was.
    """
    if game.prompt is None:
        raise IllegalAnswer("The game is over.")
    if answer is not None:
        game.prompt.option(answer)
    deadline = perf_counter() + seconds
    # Without its history, a game is quick to copy however old it is.
    bare = Game(Record(replace(game.record.now, events=0, answers=0), [], [], [], Journal()))
    results: list[tuple[bool, int]] = []
    while not results or perf_counter() < deadline:
        results.append(_roll_out(bare.copy(seed=_FIRST_SEED + len(results)), answer))
    wins, losses = map(sum, zip(*results, strict=True))
    return Forecast(wins / len(results), losses / len(results), len(results))


def _roll_out(game: Game, answer: str | None) -> tuple[bool, int]:
    """Whether it was won, and how many units it cost."""
    units = list(game.table.state.units)
    fought = {enemy.id for enemy in game.table.state.enemies if enemy.fighting}
    waiting, commander = [answer] if answer else [], seat(Commander(), game)
    end = game.table.state

    def decide(prompt: Prompt) -> str:
        return waiting.pop() if waiting else commander(prompt)

    def is_calm(state: State) -> bool:
        nonlocal end
        end = state
        fought.update(enemy.id for enemy in state.enemies if enemy.fighting)
        return state.combat is None and (not state.agenda or state.agenda[0] in _CALM)

    game.run(decide, is_calm, history=False)
    won = end.outcome != "fallen" and not any(enemy.id in fought for enemy in end.enemies)
    return won, sum(unit not in end.units for unit in units)
