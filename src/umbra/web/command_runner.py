"""Carrying out a command. The page says which is likely to come next, so that its reply can be ready."""

from contextlib import suppress
from typing import NamedTuple

import msgspec

from umbra import Game, IllegalAnswer, RuleError
from umbra.web.play.commands import Command, TakeBack, Undo
from umbra.web.play.open_games import OpenGame, OpenGames
from umbra.web.views.frame import Frame, Screen, frame


class CommandRequest(msgspec.Struct):
    command: Command
    revision: int
    screen: Screen


class _Rehearsed(NamedTuple):
    colony: str
    library_revision: int
    asked: CommandRequest
    game: Game
    reply: Frame


class CommandRunner:
    """A rehearsal is played on a copy, and nothing of it is saved or shown unless that very command comes."""

    def __init__(self, open_games: OpenGames) -> None:
        self._open_games = open_games
        self._latest: _Rehearsed | None = None  # Guarded by `OpenGames.using`.

    def rehearse(self, colony_id: str, asked: CommandRequest) -> None:
        # If it is refused, the command itself will say why.
        with self._open_games.using(colony_id) as colony, suppress(IllegalAnswer, RuleError):
            if asked.revision == colony.revision and not self._ready(colony, asked):
                game, seen = colony.game.copy(), len(colony.game.events)
                asked.command(game)
                reply = _reply(colony._replace(game=game, revision=colony.revision + 1), asked, seen)
                self._latest = _Rehearsed(colony.id, colony.library_revision, asked, game, reply)

    def run(self, colony_id: str, asked: CommandRequest) -> Frame:
        with self._open_games.using(colony_id) as colony:
            ready, self._latest = self._ready(colony, asked), None
            if ready:
                self._open_games.replace_game(colony, ready.game)
                return ready.reply
            seen = len(colony.game.events)
            return _reply(self._open_games.change(colony.id, asked.revision, asked.command), asked, seen)

    def _ready(self, colony: OpenGame, asked: CommandRequest) -> _Rehearsed | None:
        """Any save, even of one stroke, invalidates the rehearsed reply."""
        latest, wanted = self._latest, (colony.id, colony.library_revision, asked)
        return latest if latest and (latest.colony, latest.library_revision, latest.asked) == wanted else None


def _reply(after: OpenGame, asked: CommandRequest, seen: int) -> Frame:
    fresh = [] if isinstance(asked.command, Undo | TakeBack) else after.game.events[seen:]
    return frame(after, asked.screen, fresh)
