"""The sketchbook: the player's drawings and stamps."""

from typing import Annotated

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from umbra.library.sketchbook import Sketchbook
from umbra.model.ink import Stroke
from umbra.model.journal import NAME_LIMIT
from umbra.model.sketches import Sketch, stamp_of
from umbra.savefile import sketches
from umbra.web.http.bodies import read_json
from umbra.web.play.open_games import open_games_of


class NameRequest(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(max_length=NAME_LIMIT)]


class StampRequest(NameRequest):
    strokes: Annotated[list[Stroke], msgspec.Meta(min_length=1)]


def stamps(request: Request) -> Response:
    return _json([_with_id(stamp) for stamp in _sketchbook(request).stamps()])


async def add_stamp(request: Request) -> Response:
    asked, sketchbook = await read_json(request, StampRequest, sketches.MOST_BYTES), _sketchbook(request)

    def add() -> Response:
        stamp = sketches.checked(stamp_of(asked.name.strip() or "Stamp", asked.strokes))
        sketchbook.keep(stamp)
        return _json(_with_id(sketchbook.get(stamp.id)))

    return await run_in_threadpool(add)


async def rename(request: Request) -> Response:
    name = sketches.clean_name((await read_json(request, NameRequest)).name)
    if not name:
        raise sketches.BadSketchbook("A name needs some words.")
    await run_in_threadpool(_sketchbook(request).rename, request.path_params["sketch"], name)
    return JSONResponse({})


def delete(request: Request) -> Response:
    _sketchbook(request).delete(request.path_params["sketch"])
    return JSONResponse({})


def restore(request: Request) -> Response:
    _sketchbook(request).restore(request.path_params["sketch"])
    return JSONResponse({})


def _sketchbook(request: Request) -> Sketchbook:
    return open_games_of(request).library.sketchbook


def _with_id(sketch: Sketch) -> dict[str, object]:
    return {"id": sketch.id, **msgspec.structs.asdict(sketch)}


def _json(reply: object) -> Response:
    return Response(msgspec.json.encode(reply), media_type="application/json")


ROUTES = [
    Route("/sketchbook/stamps", stamps),
    Route("/sketchbook/stamps", add_stamp, methods=["POST"]),
    Route("/sketchbook/{sketch}/name", rename, methods=["POST"]),
    Route("/sketchbook/{sketch}/delete", delete, methods=["POST"]),
    Route("/sketchbook/{sketch}/restore", restore, methods=["POST"]),
]
