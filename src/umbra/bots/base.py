"""What a bot is, and what it is allowed to see."""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from umbra.engine.prompts import Prompt
from umbra.engine.table import Decide, Table, derived
from umbra.game import Game
from umbra.model.settings import Settings
from umbra.model.state import Chance


class Bot(ABC):
    """One is made for each game. Take any chance from `rng`, so that the game can be played again."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = rng or Random(0)

    @abstractmethod
    def decide(self, table: Table, prompt: Prompt) -> str:
        """The id of one of `prompt.options`. The table is for reading only."""


class Move(NamedTuple):
    answer: str
    reason: str


def is_legal(prompt: Prompt, answer: str) -> bool:
    """Quicker than reading `prompt.options`, since it works out no more of them than it must."""
    return any(option.id == answer for _, option in prompt.legal())


def players_view(table: Table) -> Table:
    """The table without the seed, the counters or any stacked card: nothing in it tells the next draw."""
    return table.showing(replace(table.state, chance=Chance(0), settings=_unseeded(table)))


@derived
def _unseeded(table: Table) -> Settings:
    return replace(table.settings, seed=0)


def decider(bot: Bot, game: Game) -> Decide:
    """The bot as `Game.run` wants it."""
    return lambda prompt: bot.decide(players_view(game.table), prompt)
