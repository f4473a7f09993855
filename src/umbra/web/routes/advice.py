"""The commander's advice and the odds of a fight. Both are worked out on a copy, so play need not wait."""

from time import perf_counter

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra import Game
from umbra.bots import odds
from umbra.web.http.templating import page
from umbra.web.play.open_games import OutOfDate, open_games_of
from umbra.web.views.panels.advice import attacks, risky_options, standoff, suggestion

_SECONDS = 0.5


def _copy(request: Request) -> Game:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        if request.query_params.get("revision") != str(colony.revision):
            raise OutOfDate
        return odds.without_history(colony.game)


def suggested_move(request: Request) -> Response:
    site = request.query_params.get("site")
    return page("advice/suggestion.html", suggestion=suggestion(_copy(request)), site=site)


async def fight_odds(request: Request) -> Response:
    """One rollout at a time, so that the work stops as soon as the player has moved on."""
    game = await run_in_threadpool(_copy, request)
    options = attacks(game) if "at-large" in request.query_params else risky_options(game)
    trials = [odds.rollouts(game, option.id if option else None) for option in options]
    results: list[list[odds.Rollout]] = [[] for _ in trials]
    deadline = perf_counter() + _SECONDS
    while trials:
        for trial, seen in zip(trials, results, strict=True):
            seen.append(await run_in_threadpool(trial.__next__))
        if perf_counter() > deadline or await request.is_disconnected():
            break
    lines = []
    for option, seen in zip(options, results, strict=True):
        if fought := [rollout for rollout in seen if rollout.fought]:
            forecast = odds.summed(fought)
            ending = (
                "" if forecast.win or forecast.losses else await run_in_threadpool(standoff, game, option)
            )
            lines.append((option, len(fought) / len(seen), forecast, ending))
    return page("advice/odds.html", lines=lines)


ROUTES = [
    Route("/colonies/{colony}/suggestion", suggested_move),
    Route("/colonies/{colony}/odds", fight_odds),
]
