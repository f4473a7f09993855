"""A ready-made colony."""

from umbra.bots import Commander
from umbra.bots.base import seat
from umbra.game import Game
from umbra.model.settings import Settings


def generate(settings: Settings, turns: int, name: str = "") -> Game:
    """A colony that the commander has played for that many turns, or until it ended, with its history.

    Raises ValueError for settings that make no sense.
    """
    game = Game.new(settings, name)
    if turns > 0:
        game.run(seat(Commander(), game), lambda state: state.turn > turns)
    return game
