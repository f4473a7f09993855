"""Every failure, as a message for the player: JSON for the page's scripts, and otherwise a page."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response

from umbra import BadSave, IllegalAnswer
from umbra.library import LibraryError, NoSuchColony, NotSaved, Stale
from umbra.library.errors import NoSuchSketch
from umbra.rerun import RuleError
from umbra.savefile.sketches import BadSketchbook
from umbra.web.http.bodies import is_from_script
from umbra.web.http.headers import HEADERS
from umbra.web.http.templating import page
from umbra.web.play.journal_commands import Conflict
from umbra.web.play.open_games import OutOfDate

_KINDS: dict[type[Exception], tuple[str, int]] = {
    HTTPException: ("request", 400),
    IllegalAnswer: ("illegal", 422),
    Conflict: ("conflict", 409),
    RuleError: ("rule", 409),
    Stale: ("stale", 409),
    OutOfDate: ("stale", 409),
    NoSuchColony: ("missing", 404),
    NoSuchSketch: ("missing", 404),
    BadSketchbook: ("illegal", 422),
    BadSave: ("damaged", 422),
    NotSaved: ("not-saved", 507),
    LibraryError: ("library", 503),
    Exception: ("bug", 500),  # Starlette goes on to log it.
}


def _respond(kind: str, status: int, request: Request, error: Exception) -> Response:
    message, headers = str(error), None
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
    if kind == "bug":
        message = f"The program has made a mistake ({error!r}). Your colony is saved."
        headers = HEADERS  # Starlette answers these from outside the middleware.
    if isinstance(error, RuleError):
        logging.getLogger("umbra").error("A rule failed", exc_info=error)
    if is_from_script(request):
        return JSONResponse({"kind": kind, "message": message}, status, headers)
    if status == 405 and request.method == "GET":  # A refused form has left the browser at its address.
        return RedirectResponse("/", 303)
    response = page("error.html", status, message=message)
    response.headers.update(headers or {})
    return response


HANDLERS: dict[Any, Callable[[Request, Exception], Response]] = {
    error: partial(_respond, kind, status) for error, (kind, status) in _KINDS.items()
}
