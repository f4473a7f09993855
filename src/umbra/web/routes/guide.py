"""Landing the guided colony."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from umbra.web.play.guide import first_colony
from umbra.web.play.open_games import open_games_of


def begin(request: Request) -> Response:
    return RedirectResponse(f"/colonies/{open_games_of(request).library.create(first_colony())}", 303)


ROUTES = [Route("/guide", begin, methods=["POST"])]
