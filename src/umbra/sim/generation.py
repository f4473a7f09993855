"""A ready-made colony.

Each turn is played for real, and one that goes wrong is played again on other cards. Each such try is a
*take*, and the takes that are kept are the colony's whole history.
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from typing import get_args

from msgspec.structs import replace

from umbra.bots.base import decider
from umbra.bots.builder import Builder
from umbra.bots.builder.doomed import Gatekeeper, Reckless
from umbra.bots.builder.siting import Siting
from umbra.engine.chance import cosmetic
from umbra.engine.table import Table
from umbra.game import Game
from umbra.model.settings import SEED_LIMIT, Settings
from umbra.sim import fates
from umbra.sim.fates import Fate

Progress = Callable[[float, str], None]

_TAKES = 8  # Of a turn of growth.
_REWINDS, _REWIND_TURNS = 8, 6  # When no take of a turn will do.
_CRISIS_TAKES = 16
_CRISIS_TURNS = 30
_CRISIS_AS_TURNS = 25  # About how long a crisis takes to play, for the progress bar.


def generate(settings: Settings, turns: int, *, name: str = "", state: Fate | None = None) -> Game:
    """A colony that a builder has played for that many turns, with its history.

    `state` is "thriving", "besieged" or "derelict". The last two play on, after those turns, until it is so.
    With none, the colony thrives if it can. Turns are retaken, so it says nothing about the odds.
    Raises ValueError for settings that make no sense, or in which the state cannot be reached.
    """
    return generate_with_progress(settings, turns, name, state, lambda share, doing: None)


def generate_with_progress(
    settings: Settings, turns: int, name: str, state: Fate | None, progress: Progress
) -> Game:
    if state not in (None, *get_args(Fate)):
        raise ValueError(f"There is no state called {state!r}. Choose from: {', '.join(get_args(Fate))}.")
    game, turns = Game.new(replace(settings, generated=True), name), max(turns, 0)
    siting = Siting(settings.seed, turns)
    if state is None or state == "thriving":
        return _Director(Builder(siting), turns, state, progress).grow(game)
    if not settings.combat:
        raise ValueError(f"Without combat no enemy stays on the map, so a colony cannot be {state}.")
    builder = Gatekeeper(siting, turns) if state == "besieged" else Reckless(siting, turns)
    director = _Director(builder, turns, state, progress)
    return director.bring_on(director.grow(game), fates.CRISES[state])


class _Director:
    def __init__(self, builder: Builder, turns: int, state: Fate | None, progress: Progress) -> None:
        self._builder, self._turns, self._state, self._progress = builder, turns, state, progress
        self._length = turns + _CRISIS_AS_TURNS * (state in fates.CRISES)
        self._retakes = count(1)

    def grow(self, game: Game) -> Game:
        earlier, rewinds = deque[Game](maxlen=_REWIND_TURNS), 0
        while (turn := game.table.state.turn) <= self._turns and game.prompt:
            self._progress(max(turn - 1, 0) / self._length, f"Playing turn {turn} of {self._turns}")
            earlier.append(game)
            game = self._best(game, _TAKES, partial(fates.rate_growth, fate=self._state))
            if not (trouble := fates.dead_end(game.table, self._state)):
                continue
            if (rewinds := rewinds + 1) <= _REWINDS:
                game = self._reshuffled(earlier[0])
                earlier.clear()
            elif self._state:
                raise ValueError(
                    f"However it was played, this colony did not get past turn {turn}. {trouble}"
                )
        return game

    def bring_on(self, game: Game, crisis: fates.Crisis) -> Game:
        for waited in range(_CRISIS_TURNS):
            self._progress(1 - _CRISIS_AS_TURNS / (waited + 1.5) / self._length, crisis.doing)
            game = self._best(game, _CRISIS_TAKES, partial(crisis.rate, waited=waited))
            if crisis.is_reached(game.table, waited):
                return game
            if game.prompt is None:
                break
        why = (
            game.table.state.ending or f"No enemy that it met in {_CRISIS_TURNS} more turns could make it so."
        )
        raise ValueError(f"This colony could not be left {self._state}. {why}")

    def _best(self, game: Game, most: int, rate: Callable[[Table, Table], float]) -> Game:
        """The first take of the next turn that is good enough, or else the best."""
        rated = []
        for take in islice(self._takes(game), most):
            if (rating := rate(game.table, take.table)) >= fates.GOOD_ENOUGH:
                return take
            rated.append((rating, take))
        return max(rated, key=lambda pair: pair[0])[1]

    def _takes(self, game: Game) -> Iterator[Game]:
        """The turn on the cards that were coming, and then on others."""
        turn, take = game.table.state.turn, game.copy()
        while True:
            take.run(decider(self._builder, take), lambda state: state.turn > turn)
            yield take
            take = self._reshuffled(game)

    def _reshuffled(self, game: Game) -> Game:
        return game.copy(seed=cosmetic(self._builder.siting.seed, f"take {next(self._retakes)}", SEED_LIMIT))
