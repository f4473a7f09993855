"""Legends: the index and its search, each subject's page, and what there is to read about one space."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra import Game, story
from umbra.annals import Annals, read_annals
from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.routes.pen import spot_of
from umbra.web.views.legends import search, summaries
from umbra.web.views.legends.article import article

_LONGEST_QUERY = 100
_OF_EACH_KIND, _TO_A_PAGE = 6, 48


def index(request: Request) -> Response:
    return _index(request, *_read(request))


def subject_page(request: Request) -> Response:
    game, annals = _read(request)
    if (subject := annals.get(request.path_params["key"])) is None:
        return _index(request, game, annals, missing=True)
    return _page(request, game, "subject", article=article(game, annals, subject))


def space(request: Request) -> Response:
    game, annals = _read(request)
    return _page(request, game, "space", groups=search.at_spot(game, annals, spot_of(request, game)))


def _read(request: Request) -> tuple[Game, Annals]:
    """From a copy, so that play need not wait."""
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        game = colony.game.copy()
    return game, read_annals(game)


def _index(request: Request, game: Game, annals: Annals, *, missing: bool = False) -> Response:
    asked = request.query_params
    query, number = asked.get("q", "").strip()[:_LONGEST_QUERY], asked.get("page", "")
    found = search.matching(game, annals, query)
    kind = asked["kind"] if asked.get("kind") in found else ""
    pages = max(1, -(-len(found.get(kind, ())) // _TO_A_PAGE))
    shown = min(max(int(number[:9]), 1), pages) if number.isdecimal() else 1
    part = slice((shown - 1) * _TO_A_PAGE, shown * _TO_A_PAGE) if kind else slice(_OF_EACH_KIND)
    context = {"query": query, "found": found, "kind": kind, "part": part, "shown": shown, "pages": pages}
    return _page(request, game, "index", 404 if missing else 200, missing=missing, **context)


def _page(request: Request, game: Game, template: str, status: int = 200, /, **context: object) -> Response:
    return page(
        f"legends/{template}.html",
        status,
        address=f"/colonies/{request.path_params['colony']}",
        colony_name=story.heading(game)[0],
        heading=summaries.heading,
        summary=summaries.summary,
        picture=partial(summaries.picture, game),
        **context,
    )


ROUTES = [
    Route("/colonies/{colony}/legends", index),
    Route("/colonies/{colony}/legends/{key}", subject_page),
    Route("/colonies/{colony}/sites/{site}/spaces/{at}/legends", space),
]
