"""What the pages say of the daily planet."""

import re
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from starlette.requests import Request

from umbra.daily import Landing, landing_on
from umbra.english import counted
from umbra.library.daily_results import DailyResult, Landed
from umbra.web.play.open_games import open_games_of


class DailyView(NamedTuple):
    day: date
    landing: Landing
    today: Landed | None
    others: list[Landed]
    lines: str  # To paste, once today's is over.


def day_in(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text) if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text) else None
    return None


def hosts_day() -> date:
    """It stands in until the browser has told the player's own."""
    return datetime.now().astimezone().date()


def daily_view(request: Request, day: date) -> DailyView:
    landed = open_games_of(request).library.daily_landings()
    today = next((each for each in landed if each.result.day == day), None)
    landing = landing_on(day)
    if today:
        landing = landing._replace(planet=today.result.planet, twist=today.result.twist)
    others = [each for each in landed if each is not today]
    return DailyView(day, landing, today, others, lines_to_paste(request, today.result) if today else "")


def verdict(result: DailyResult) -> str:
    if result.outcome is None:
        return "Still digging"
    fate = "Found the Gambit" if result.outcome == "gambit" else "Fell"
    return f"{fate} on turn {result.turn}{', with Cyberspace' if result.expanded else ''}"


def lines_to_paste(request: Request, result: DailyResult) -> str:
    """They name no card, find or enemy. Empty while the landing is unfinished."""
    if result.outcome is None:
        return ""
    return (
        f"UMBRA daily planet, {result.day} (rules v{result.rules})\n"
        f"{verdict(result)}\n"
        f"Depth {result.depth}, {counted(result.rooms, 'room')}, {counted(result.units, 'unit')} left\n"
        f"{request.base_url}?daily={result.day}"
    )
