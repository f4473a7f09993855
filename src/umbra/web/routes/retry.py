"""Trying again after a defeat. The fallen colony is kept."""

import re
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from umbra import IllegalAnswer
from umbra.library import Library, NoSuchColony, forks
from umbra.model.journal import NAME_LIMIT
from umbra.web.http.bodies import read_form
from umbra.web.play.open_games import OpenGame, open_games_of
from umbra.web.views.pages import new_colony_form

_EARLIER_RETRY = re.compile(r" \(retry from turn \d+\)$")


class Retries:
    """A retry that nobody has touched yet is given again, so a double click makes one colony."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._latest: tuple[object, str, int] | None = None  # Guarded by `OpenGames.using`.

    def of(self, colony: OpenGame, turn: int, *, fresh: bool) -> str:
        wanted = colony.id, colony.revision, turn, fresh
        if self._latest and self._latest[0] == wanted:
            _, made, revision = self._latest
            with suppress(NoSuchColony):
                if self._library.revision(made) == revision:
                    return made
        game = forks.retry(colony.game, turn, fresh_cards=fresh)
        journal, ending = game.record.journal, f" (retry from turn {game.table.state.turn})"
        name = _EARLIER_RETRY.sub("", journal.name) or new_colony_form.UNNAMED
        journal.name = name[: NAME_LIMIT - len(ending)] + ending
        made = self._library.create(game)
        self._latest = wanted, made, self._library.revision(made)
        return made


async def retry(request: Request) -> Response:
    form, retries = await read_form(request), request.app.state.retries

    def create() -> Response:
        with open_games_of(request).using(request.path_params["colony"]) as colony:
            if reason := forks.barred(open_games_of(request).library, colony.id):
                raise IllegalAnswer(reason)
            try:
                turn = new_colony_form.number(
                    form.get("turn", ""), "The turn", 1, colony.game.table.state.turn
                )
            except ValueError as error:
                raise IllegalAnswer(str(error)) from None
            made = retries.of(colony, turn, fresh=form.get("cards") == "fresh")
        return RedirectResponse(f"/colonies/{made}", 303)

    return await run_in_threadpool(create)


ROUTES = [Route("/colonies/{colony}/retry", retry, methods=["POST"])]
