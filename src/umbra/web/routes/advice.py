"""The commander's advice and the odds of a fight. Both are worked out on a copy, so play need not wait."""

from time import perf_counter

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra import Game
from umbra.bots import odds
from umbra.engine.choices import CANCEL
from umbra.web.http.templating import page
from umbra.web.play.commands import is_mid_order
from umbra.web.play.open_games import OutOfDate, open_games_of
from umbra.web.views.names import Names
from umbra.web.views.panels.advice import attacks, risky_options, standoff, suggestion

_SECONDS = 0.5
_SHARED_BY = 3  # With more choices than this, the time grows, so that none gets fewer trials.


def _copy(request: Request) -> Game:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        if request.query_params.get("revision") != str(colony.revision):
            raise OutOfDate
        game = odds.without_history(colony.game)
        game.record.journal.names.update(colony.game.record.journal.names)
        return game


def suggested_move(request: Request) -> Response:
    site = request.query_params.get("site")
    return page("advice/suggestion.html", suggestion=suggestion(_copy(request)), site=site)


async def fight_odds(request: Request) -> Response:
    """One rollout at a time, so that the work stops as soon as the player has moved on."""
    game = await run_in_threadpool(_copy, request)
    is_at_large = "at-large" in request.query_params
    if is_at_large and is_mid_order(game) and not game.is_overriding:  # The list of orders is still up.
        await run_in_threadpool(game.answer, CANCEL.id)
    options = attacks(game) if is_at_large else risky_options(game)
    trials = [odds.rollouts(game, option.id if option else None) for option in options]
    results: list[list[odds.Rollout]] = [[] for _ in trials]
    deadline = perf_counter() + _SECONDS * max(len(trials) / _SHARED_BY, 1)
    while trials:
        for trial, seen in zip(trials, results, strict=True):
            seen.append(await run_in_threadpool(trial.__next__))
        if perf_counter() > deadline or await request.is_disconnected():
            break
    lines, names = [], Names(game)
    for option, seen in zip(options, results, strict=True):
        if fought := [rollout for rollout in seen if rollout.fought]:
            forecast = odds.summed(fought)
            ending = (
                "" if forecast.win or forecast.losses else await run_in_threadpool(standoff, game, option)
            )
            worst = max(rollout.losses for rollout in fought)
            lines.append((option and names.option(option), len(fought) / len(seen), forecast, worst, ending))
    return page("advice/odds.html", lines=lines)


ROUTES = [
    Route("/colonies/{colony}/suggestion", suggested_move),
    Route("/colonies/{colony}/odds", fight_odds),
]
