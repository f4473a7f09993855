"""The daily planet. The browser says what day it is, since a server may be in another time zone."""

from collections.abc import Mapping
from datetime import date

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from umbra.web.http.bodies import read_form
from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages import daily


def today(request: Request) -> Response:
    view = daily.daily_view(request, _day(request.query_params))
    return page("daily/today.html", daily=view, verdict=daily.verdict)


async def land(request: Request) -> Response:
    day = _day(await read_form(request))
    colony = await run_in_threadpool(open_games_of(request).library.land_daily, day)
    return RedirectResponse(f"/colonies/{colony}", 303)


def result(request: Request) -> Response:
    """For a colony's ending. Empty unless it is a day's landing."""
    found = open_games_of(request).library.daily_result(request.path_params["colony"])
    lines = daily.lines_to_paste(request, found) if found else ""
    return page("daily/ending.html", lines=lines) if lines else HTMLResponse("")


def _day(fields: Mapping[str, str]) -> date:
    if day := daily.day_in(fields.get("day", "")):
        return day
    raise HTTPException(422, "The day must be a date, such as 2026-12-29.")


ROUTES = [
    Route("/daily", land, methods=["POST"]),
    Route("/daily/today", today),
    Route("/colonies/{colony}/daily", result),
]
