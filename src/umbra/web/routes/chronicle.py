"""A colony's chronicle, the log behind it, and its map on any turn."""

from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from umbra import Game, story
from umbra.art.ink import notes
from umbra.art.picture_set import pictures_of
from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages import whole_maps


class _Turn(IntegerConvertor):
    regex = "[0-9]{1,9}"  # Starlette's own takes any number of digits, and int() does not.


register_url_convertor("turn", _Turn())


def _copy_of_game(request: Request) -> Game:
    """A copy, so that play need not wait while a long story is told or a large map is drawn."""
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        return colony.game.copy()


def chronicle_page(request: Request) -> Response:
    game = _copy_of_game(request)
    return page(
        "chronicle.html",
        address=f"/colonies/{request.path_params['colony']}",
        chronicle=story.chronicle(game),
        pictures=pictures_of(game),
        now=game.table.state.turn,
        over=game.prompt is None,
        sites=whole_maps.sites(game),
        pins={note.id: number for number, note in notes(game.record.journal).items()},
        writings={writing.id: writing for writing in game.record.journal.writings},
    )


def log(request: Request) -> Response:
    first, last = request.path_params["first"], request.path_params["last"]
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        events = [event for event in colony.game.events if first <= event.turn <= last and event.text]
    return page("chronicle/log.html", events=events, many=first != last)


def replay(request: Request) -> Response:
    game, site = _copy_of_game(request), request.path_params["site"]
    if site not in game.table.state.sites:
        raise HTTPException(404, "This colony has no such map.")
    dark = "dark" in request.query_params
    return HTMLResponse(
        whole_maps.replayed(game, site, request.path_params["turn"], "dark" if dark else "paper")
    )


ROUTES = [
    Route("/colonies/{colony}/chronicle", chronicle_page),
    Route("/colonies/{colony}/chronicle/log/{first:turn}/{last:turn}", log),
    Route("/colonies/{colony}/chronicle/map/{site}/{turn:turn}", replay),
]
