"""The pen. Ink travels apart from frames, so that a move costs the same however much has been drawn."""

import re
from copy import deepcopy
from functools import partial
from typing import Annotated

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from umbra import Game
from umbra.art.stamps import stamps
from umbra.model.ink import Layer, Stroke, ordered
from umbra.model.spots import Spot
from umbra.savefile import journal as checks
from umbra.savefile.limits import JOURNAL_BYTES
from umbra.web.http.bodies import read_json
from umbra.web.http.templating import page
from umbra.web.play import journal_commands
from umbra.web.play.journal_commands import JournalCommand
from umbra.web.play.open_games import open_games_of
from umbra.web.views.map.journal import space_form
from umbra.web.views.map.room_panel import room_panel

_Batch = Annotated[list[JournalCommand], msgspec.Meta(min_length=1, max_length=journal_commands.BATCH)]


class JournalRequest(msgspec.Struct):
    commands: _Batch = msgspec.field(name="jottings")


class InkRequest(msgspec.Struct):
    have: frozenset[int]  # The ids of the strokes that the page holds.


class InkChanges(msgspec.Struct):
    erased: frozenset[int]
    drawn: list[Stroke]
    hidden: list[Layer]
    locked: list[Layer]


async def change_journal(request: Request) -> Response:
    # One edit may replace all the ink that there is.
    asked = await read_json(request, JournalRequest, JOURNAL_BYTES)
    act = partial(journal_commands.apply, asked.commands)
    await run_in_threadpool(open_games_of(request).change_journal, request.path_params["colony"], act)
    return JSONResponse({})


async def ink_changes(request: Request) -> Response:
    """How a site's ink differs from what the page holds."""
    have = (await read_json(request, InkRequest, JOURNAL_BYTES)).have

    def compare() -> bytes:
        with open_games_of(request).using(request.path_params["colony"]) as colony:
            journal = deepcopy(colony.game.record.journal)
        here = [line for line in ordered(journal.strokes) if line.site == request.path_params["site"]]
        erased, drawn = have - {line.id for line in here}, [line for line in here if line.id not in have]
        return msgspec.json.encode(InkChanges(erased, drawn, journal.hidden_layers, journal.locked_layers))

    return Response(await run_in_threadpool(compare), media_type="application/json")


def strokes(request: Request) -> Response:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        drawn = [
            line for line in colony.game.record.journal.strokes if line.site == request.path_params["site"]
        ]
    return Response(msgspec.json.encode(drawn), media_type="application/json")


def space(request: Request) -> Response:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        form = space_form(colony.game, spot_of(request, colony.game))
        return page("pen/space.html", address=f"/colonies/{colony.id}", **form)


def room(request: Request) -> Response:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        return page("pen/room.html", **room_panel(colony.game, spot_of(request, colony.game)))


def stamp_drawer(_: Request) -> Response:
    return Response(msgspec.json.encode(stamps()), media_type="application/json")


def spot_of(request: Request, game: Game) -> Spot:
    """The space that an address names."""
    place = re.fullmatch(r"(-?[0-9]{1,9}),(-?[0-9]{1,9})", request.path_params["at"])
    spot = Spot(request.path_params["site"], int(place[1]), int(place[2])) if place else None
    if not spot or spot.site not in game.table.state.sites or any(checks.spot_faults(spot)):
        raise HTTPException(404, "There is no such space on this colony's maps.")
    return spot


ROUTES = [
    Route("/colonies/{colony}/jottings", change_journal, methods=["POST"]),
    Route("/colonies/{colony}/sites/{site}/ink", ink_changes, methods=["POST"]),
    Route("/colonies/{colony}/sites/{site}/strokes", strokes),
    Route("/colonies/{colony}/sites/{site}/spaces/{at}", space),
    Route("/colonies/{colony}/sites/{site}/spaces/{at}/drawing", room),
    Route("/stamps", stamp_drawer),
]
