"""Forecasts, and a defeat's lesson. Each request does one short slice, and the page asks until it is done.

So there is no thread, a click waits for one slice at most, and the work stops when the page stops asking.
"""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra import Game, IllegalAnswer
from umbra.art.ink import style_of
from umbra.engine.prompts import Option
from umbra.forecast import danger, hindsight, remedies
from umbra.forecast.threats import Danger
from umbra.forecast.work import Jobs, Work, advance
from umbra.web.http.templating import render
from umbra.web.play.open_games import OpenGame, OutOfDate, open_games_of
from umbra.web.views import danger as words
from umbra.web.views import defeat
from umbra.web.views.names import Names

T = TypeVar("T")
SLICE_SECONDS = 0.025
NOT_YET = 202


class Forecasts:
    def __init__(self) -> None:
        self.jobs = Jobs()
        self.lock = threading.Lock()  # Two tabs may ask for the same work.


def _sliced(
    request: Request, work: Callable[[OpenGame, Jobs], Work[T]], shown: Callable[[Game, T], object]
) -> Response:
    """The colony is let go during the slice itself."""
    forecasts: Forecasts = request.app.state.forecasts
    using = partial(open_games_of(request).using, request.path_params["colony"])

    def current(colony: OpenGame) -> OpenGame:
        if request.query_params.get("revision") != str(colony.revision):
            raise OutOfDate
        return colony

    with forecasts.lock:
        with using() as colony:
            begun = work(current(colony), forecasts.jobs)
        result = advance(begun, SLICE_SECONDS)
    if result is None:
        return Response(status_code=NOT_YET)
    with using() as colony:
        return Response(
            msgspec.json.encode(shown(current(colony).game, result)), media_type="application/json"
        )


def _situation(game: Game) -> danger.Situation:
    if (situation := danger.Situation.of(game)) is None:
        raise IllegalAnswer("Danger is forecast only before a dig, or during your orders.")
    return situation


def standing_danger(request: Request) -> Response:
    rough = "rough" in request.query_params

    def work(colony: OpenGame, jobs: Jobs) -> Work[danger.Outlook]:
        situation, latest = _situation(colony.game), danger.latest_dig(colony.game)
        begin = partial(danger.outlook, situation, latest, jobs, rough=rough)
        return jobs.shared((situation.key, latest, rough), begin)

    return _sliced(request, work, partial(words.standing, site=request.query_params.get("site", "")))


def danger_of_dig(request: Request) -> Response:
    answer, site = (request.query_params.get(name, "") for name in ("answer", "site"))
    rough = "rough" in request.query_params

    def dig_in(game: Game) -> Option:
        option = game.prompt.option(answer) if game.prompt and game.prompt.kind == "explore" else None
        if not (option and option.id.startswith(("explore:", "dig:"))):
            raise IllegalAnswer("That is no space to explore now.")
        return option

    def work(colony: OpenGame, jobs: Jobs) -> Work[Danger]:
        situation, dig = _situation(colony.game), dig_in(colony.game)
        begin = partial(danger.of_dig, situation, dig, jobs, rough=rough)
        return jobs.shared((situation.key, dig.id, rough), begin)

    return _sliced(request, work, lambda game, found: words.of_dig(game, dig_in(game), found, site))


def last_fight(request: Request) -> Response:
    site, dark = request.query_params.get("site", ""), request.query_params.get("theme") == "dark"

    def work(colony: OpenGame, jobs: Jobs) -> Work[defeat.Replay]:
        style = style_of(colony.game.record.journal, "dark" if dark else "paper")
        key = "replay", colony.id, colony.library_revision, site, dark
        return jobs.shared(key, lambda: defeat.replay(colony.game.copy(), site, style))

    return _sliced(request, work, lambda game, replay: replay)


def what_would_have_held(request: Request) -> Response:
    def work(colony: OpenGame, jobs: Jobs) -> Work[list[remedies.Remedy]]:
        return jobs.shared(
            ("remedies", colony.id, colony.revision), lambda: remedies.remedies(colony.game.copy())
        )

    def shown(game: Game, found: list[remedies.Remedy]) -> words.Readout:
        panel = render(
            "danger/remedies.html",
            remedies=found,
            names=Names(game),
            colony_id=request.path_params["colony"],
            turns_back=hindsight.TURNS_BACK,
        )
        return words.Readout(panel, "")

    return _sliced(request, work, shown)


ROUTES = [
    Route("/colonies/{colony}/danger", standing_danger),
    Route("/colonies/{colony}/danger/dig", danger_of_dig),
    Route("/colonies/{colony}/last-fight", last_fight),
    Route("/colonies/{colony}/remedies", what_would_have_held),
]
