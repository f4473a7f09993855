"""The play page, the frames that fill it, and the commands that it sends."""

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.art.sheet import LAYERS
from umbra.rules.colony.rooms import room_kinds
from umbra.rules.orders.security import fittings
from umbra.web.bodies import read_json
from umbra.web.colonies import colonies_of
from umbra.web.downloads import attachment, file_stem
from umbra.web.rehearsal import CommandRequest, Stage
from umbra.web.templating import page
from umbra.web.views.frame import Frame, Screen, frame


class FrameRequest(msgspec.Struct):
    screen: Screen


def play_page(request: Request) -> Response:
    with colonies_of(request).using(request.path_params["colony"]) as colony:
        orderable = [*room_kinds(colony.game.table), *fittings()]
        return page("play.html", colony=colony, layers=LAYERS, orderable=orderable)


async def current_frame(request: Request) -> Response:
    asked = await read_json(request, FrameRequest)

    def look() -> Frame:
        with colonies_of(request).using(request.path_params["colony"]) as colony:
            return frame(colony, asked.screen)

    return _json(await run_in_threadpool(look))


async def command(request: Request) -> Response:
    asked, stage = await read_json(request, CommandRequest), _stage(request)
    return _json(await run_in_threadpool(stage.perform, request.path_params["colony"], asked))


async def rehearsal(request: Request) -> Response:
    asked, stage = await read_json(request, CommandRequest), _stage(request)
    await run_in_threadpool(stage.rehearse, request.path_params["colony"], asked)
    return Response(status_code=204)


def _stage(request: Request) -> Stage:
    stage: Stage = request.app.state.stage
    return stage


def download(request: Request) -> Response:
    with colonies_of(request).using(request.path_params["colony"]) as colony:
        name = f"{file_stem(colony.game.record.journal.name)}.umbra"
        return attachment(name, colony.game.dumps(), "application/octet-stream")


def _json(reply: Frame) -> Response:
    return Response(msgspec.json.encode(reply), media_type="application/json")


ROUTES = [
    Route("/colonies/{colony}", play_page),
    Route("/colonies/{colony}/frame", current_frame, methods=["POST"]),
    Route("/colonies/{colony}/commands", command, methods=["POST"]),
    Route("/colonies/{colony}/rehearsal", rehearsal, methods=["POST"]),
    Route("/colonies/{colony}/save", download),
]
