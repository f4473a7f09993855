"""The games that are open, kept in step with the library."""

import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from starlette.requests import Request

from umbra import Game, IllegalAnswer
from umbra.library import Library
from umbra.library.field_guide import Discovery

_KEPT_OPEN = 4


class OpenGame(NamedTuple):
    id: str
    game: Game
    revision: int  # What a command is made against. Writing and drawing leave it alone.
    library_revision: int = 0  # Every save raises it.
    discoveries: Callable[[Collection[str] | None], Mapping[str, Discovery]] = lambda _: {}


class OpenGames:
    """A game is kept in memory only while it matches its last save."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._open: dict[str, OpenGame] = {}
        self._lock = threading.RLock()

    @contextmanager
    def using(self, colony_id: str) -> Iterator[OpenGame]:
        """The colony as last saved, by this server or another. It is locked meanwhile."""
        with self._lock:
            colony = self._open.pop(colony_id, None)
            library_revision, revision = self.library.revisions(colony_id)
            if colony is None or (colony.library_revision, colony.revision) != (library_revision, revision):
                game, library_revision = self.library.open(colony_id)
                colony = OpenGame(colony_id, game, revision, library_revision, self.library.discoveries)
            self._open[colony_id] = colony
            if len(self._open) > _KEPT_OPEN:
                del self._open[next(iter(self._open))]
            yield colony

    def change(self, colony_id: str, revision: int, act: Callable[[Game], object]) -> OpenGame:
        """Act on the colony and save it: all or nothing, and only if it is still at `revision`."""
        with self.using(colony_id) as colony:
            if revision != colony.revision:
                raise OutOfDate
            return self._save(colony, act, journal_only=False)

    def replace_game(self, colony: OpenGame, game: Game) -> OpenGame:
        """As `change`, for a move already made on a copy. Call it while `using` the colony."""
        return self._save(colony._replace(game=game), lambda _: None, journal_only=False)

    def change_journal(self, colony_id: str, act: Callable[[Game], object]) -> OpenGame:
        """Change the journal alone. That needs no revision, and leaves the revision as it is."""
        with self.using(colony_id) as colony:
            return self._save(colony, act, journal_only=True)

    def _save(self, colony: OpenGame, act: Callable[[Game], object], *, journal_only: bool) -> OpenGame:
        del self._open[colony.id]
        act(colony.game)
        library_revision = self.library.save(
            colony.id, colony.game, colony.library_revision, journal_only=journal_only
        )
        saved = colony._replace(
            revision=colony.revision + (not journal_only), library_revision=library_revision
        )
        self._open[colony.id] = saved
        return saved


class OutOfDate(IllegalAnswer):
    def __init__(self) -> None:
        super().__init__("The colony had already moved on, perhaps in another window, so that did nothing.")


def open_games_of(request: Request) -> OpenGames:
    open_games: OpenGames = request.app.state.open_games
    return open_games
