"""The commander at the player's elbow."""

from umbra.bots.base import Move, decider, players_view
from umbra.bots.commander import Commander, advise
from umbra.engine.agenda import pack
from umbra.engine.prompts import IllegalAnswer
from umbra.game import Game
from umbra.model.state import State
from umbra.rules.colony.artefacts import victory


def suggest(game: Game) -> Move:
    """What the commander would answer now, and why, in one line. Changes nothing."""
    if game.prompt is None:
        raise IllegalAnswer("The game is over.")
    return advise(players_view(game.table), game.prompt)


def play_turn(game: Game) -> None:
    """Let the commander play to the start of the next turn. One undo takes it all back.

    It stops early on finding the Gambit, since whether to play on is for the player to say.
    """
    turn = game.table.state.turn

    def done(state: State) -> bool:
        return state.turn > turn or state.agenda[:1] == [pack(victory)]

    game.run(decider(Commander(), game), done)
