"""The odds of a fight, from playing it out on reseeded copies."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from umbra.bots.base import decider
from umbra.bots.commander import Commander
from umbra.engine.agenda import pack
from umbra.engine.prompts import IllegalAnswer, Prompt
from umbra.game import Game
from umbra.model.journal import Journal
from umbra.model.state import State
from umbra.rules import turn
from umbra.savefile.record import Record

_FIRST_SEED = 2**62  # Far from any seed that a player would type.
_DIGITAL_DEFEATS = ("breach", "offline")  # These leave no enemy behind, and the colony standing.
_CALM = (pack(turn.explore), pack(turn.give_orders))


class Forecast(NamedTuple):
    win: float  # The share of rollouts in which the colony stands, and no enemy is left that it fought.
    losses: float  # Units lost for good, on average.
    rollouts: int


class Rollout(NamedTuple):
    won: bool
    losses: int
    fought: bool  # It came to a fight at all.


def rollouts(game: Game, answer: str | None = None) -> Iterator[Rollout]:
    """Play out the fight in progress, or whatever `answer` leads to, again and again without end.

    The commander makes every later choice. The game is left as it was.
    """
    if game.prompt is None:
        raise IllegalAnswer("The game is over.")
    if answer is not None:
        game.prompt.option(answer)
    bare = without_history(game)
    return (_roll_out(bare.copy(seed=seed), answer) for seed in count(_FIRST_SEED))


def summed(results: Sequence[Rollout]) -> Forecast:
    wins, losses = sum(result.won for result in results), sum(result.losses for result in results)
    return Forecast(wins / len(results), losses / len(results), len(results))


def without_history(game: Game) -> Game:
    """A copy that is quick to make, and to copy again, however old the game is."""
    return Game(Record(replace(game.record.now, events=0, answers=0), [], [], [], Journal()))


def _roll_out(game: Game, answer: str | None) -> Rollout:
    units = list(game.table.state.units)
    fought = {enemy.id for enemy in game.table.state.enemies if enemy.fighting}
    waiting, commander = [answer] if answer else [], decider(Commander(), game)
    end = game.table.state

    def decide(prompt: Prompt) -> str:
        return waiting.pop() if waiting else commander(prompt)

    def is_calm(state: State) -> bool:
        nonlocal end
        end = state
        fought.update(enemy.id for enemy in state.enemies if enemy.fighting)
        return state.combat is None and (not state.agenda or state.agenda[0] in _CALM)

    game.run(decide, is_calm, history=False)
    repelled = not any(event.kind in _DIGITAL_DEFEATS for event in game.events)
    won = repelled and end.outcome != "fallen" and not any(enemy.id in fought for enemy in end.enemies)
    return Rollout(won, sum(unit not in end.units for unit in units), bool(fought))
