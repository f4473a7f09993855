"""Landing the guided colony."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from umbra.web.colonies import colonies_of
from umbra.web.guide import first_colony


def begin(request: Request) -> Response:
    return RedirectResponse(f"/colonies/{colonies_of(request).library.create(first_colony())}", 303)


ROUTES = [Route("/guide", begin, methods=["POST"])]
