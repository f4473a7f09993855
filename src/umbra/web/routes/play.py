"""The play page, the frames that fill it, and the commands that it sends."""

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from umbra.art.sheet import GROUND_LAYERS, PICTURE_LAYERS
from umbra.rules.colony.rooms import room_kinds
from umbra.rules.orders.security import fittings
from umbra.web.command_runner import CommandRequest, CommandRunner
from umbra.web.http.bodies import read_json
from umbra.web.http.downloads import attachment, file_stem
from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.views.frame import Frame, Screen, frame


class FrameRequest(msgspec.Struct):
    screen: Screen


def play_page(request: Request) -> Response:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
        orderable = [*room_kinds(colony.game.table), *fittings(colony.game.table)]
        return page("play.html", colony=colony, layers=(GROUND_LAYERS, PICTURE_LAYERS), orderable=orderable)


async def current_frame(request: Request) -> Response:
    asked = await read_json(request, FrameRequest)

    def style() -> Frame:
        with open_games_of(request).using(request.path_params["colony"]) as colony:
            return frame(colony, asked.screen)

    return _json(await run_in_threadpool(style))


async def command(request: Request) -> Response:
    asked, runner = await read_json(request, CommandRequest), _runner(request)
    return _json(await run_in_threadpool(runner.run, request.path_params["colony"], asked))


async def rehearsal(request: Request) -> Response:
    asked, runner = await read_json(request, CommandRequest), _runner(request)
    await run_in_threadpool(runner.rehearse, request.path_params["colony"], asked)
    return Response(status_code=204)


def _runner(request: Request) -> CommandRunner:
    runner: CommandRunner = request.app.state.command_runner
    return runner


def download(request: Request) -> Response:
    with open_games_of(request).using(request.path_params["colony"]) as colony:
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
