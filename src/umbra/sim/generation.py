"""A ready-made colony."""

from collections.abc import Callable

from msgspec.structs import replace

from umbra.bots import Commander
from umbra.bots.base import decider
from umbra.engine.chance import cosmetic
from umbra.game import Game
from umbra.model.settings import SEED_LIMIT, Settings
from umbra.model.state import State

_SECOND_CHANCES = 8
_REWIND = 3  # Turns, for each time that the colony has fallen so far.


def generate(settings: Settings, turns: int, *, name: str = "") -> Game:
    """A colony that the commander has played for that many turns, with its history.

    If it falls, its last turns are taken back and played again on other cards, a few times at most. So it
    says nothing about the odds. Raises ValueError for settings that make no sense.
    """
    return generate_with_progress(settings, turns, name, lambda share, doing: None)


def generate_with_progress(
    settings: Settings, turns: int, name: str, progress: Callable[[float, str], None]
) -> Game:
    def is_old_enough(state: State) -> bool:
        progress((state.turn - 1) / turns, f"Playing turn {min(state.turn, turns)} of {turns}")
        return state.turn > turns

    game = Game.new(replace(settings, generated=True), name)
    if turns < 1:
        return game
    for falls in range(_SECOND_CHANCES + 1):
        if falls:
            game = _rewound(game, _REWIND * falls, cosmetic(settings.seed, f"fall {falls}", SEED_LIMIT))
        game.run(decider(Commander(), game), is_old_enough)
        if game.table.state.outcome != "fallen":
            break
    return game


def _rewound(game: Game, turns: int, seed: int) -> Game:
    for _ in range(turns):
        if game.can_undo:
            game.undo()
    return game.copy(seed=seed)
