"""The dialogs that open over the map. Each is a fragment, fetched by a button with `data-dialog`."""

import re

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.views.names import Names
from umbra.web.views.pages import landing_link
from umbra.web.views.panels.records import records

_TURNS_A_PAGE = 25


def records_dialog(request: Request) -> Response:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        game = colony.game
        return page(
            "dialogs/records.html",
            colony=colony,
            records=records(game.table, Names(game)),
            link=landing_link.link_to(str(request.base_url), game.table.settings, game.record.journal.name),
            link_limit=landing_link.MOST_CHARACTERS,
        )


def log_dialog(request: Request) -> Response:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        asked = request.query_params.get("turn", "")
        last = int(asked) if re.fullmatch("[0-9]{1,9}", asked) else colony.game.table.state.turn
        earlier = last - _TURNS_A_PAGE
        events = [event for event in colony.game.events if earlier < event.turn <= last]
        return page("dialogs/log.html", colony=colony, events=events, earlier=earlier)


def help_dialog(_: Request) -> Response:
    return page("dialogs/help.html")


ROUTES = [
    Route("/colonies/{colony}/sheets/colony", records_dialog),
    Route("/colonies/{colony}/sheets/log", log_dialog),
    Route("/sheets/help", help_dialog),
]
