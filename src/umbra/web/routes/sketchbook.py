"""The sketchbook: the player's drawings and stamps."""

from typing import Annotated

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from umbra.art.sheet.previews import sketch_thumbnail
from umbra.library.sketchbook import Sketchbook
from umbra.model.ink import Stroke
from umbra.model.journal import NAME_LIMIT
from umbra.model.sketches import stamp_of
from umbra.savefile import sketches
from umbra.web.http.bodies import BODY_BYTES, read_json
from umbra.web.http.downloads import attachment
from umbra.web.http.templating import page
from umbra.web.http.uploads import read_upload
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages.sketchbook import shelves, with_id


class NameRequest(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(max_length=NAME_LIMIT)]


class StampRequest(NameRequest):
    strokes: Annotated[list[Stroke], msgspec.Meta(min_length=1)]


def sketchbook_page(request: Request, problem: str = "", news: str = "") -> Response:
    """Within a colony, it also chooses that colony's pictures."""
    listed, address, name, game = _sketchbook(request).contents(), "", "", None
    if "colony" in request.path_params:
        with open_games_of(request).using(request.path_params["colony"]) as colony:
            address, name, game = (
                f"/colonies/{colony.id}",
                colony.game.record.journal.name,
                colony.game.copy(),
            )
    return page(
        "sketchbook.html",
        422 if problem else 200,
        address=address,
        name=name,
        shelves=shelves(listed, address, game),
        has_any=bool(listed),
        problem=problem,
        news=news,
    )


def image(request: Request) -> Response:
    theme = request.path_params["theme"]
    if theme not in ("paper", "dark"):
        raise HTTPException(404)
    sketch = _sketchbook(request).get(request.path_params["sketch"])
    return Response(sketch_thumbnail(sketch, theme), media_type="image/svg+xml")


def download(request: Request) -> Response:
    return attachment("umbra-sketchbook.json", sketches.dumps(_sketchbook(request).all()), "application/json")


async def open_file(request: Request) -> Response:
    def merge(files: dict[str, bytes]) -> str:
        if "file" not in files:
            raise sketches.BadSketchbook("Choose a sketchbook file.")
        opened = sketches.loads(files["file"])
        added = _sketchbook(request).merge(opened)
        return f"{added:,} added, and {len(opened) - added:,} already here."

    try:
        news = await run_in_threadpool(
            merge, (await read_upload(request, sketches.MOST_BYTES + BODY_BYTES)).files
        )
    except sketches.BadSketchbook as error:
        cause = str(error)
    except HTTPException as error:
        cause = sketches.TOO_LARGE if error.status_code == 413 else error.detail
    else:
        return await run_in_threadpool(sketchbook_page, request, news=news)
    return await run_in_threadpool(sketchbook_page, request, f"Nothing was added. {cause}")


def stamps(request: Request) -> Response:
    return _json([with_id(stamp) for stamp in _sketchbook(request).stamps()])


async def add_stamp(request: Request) -> Response:
    asked, sketchbook = await read_json(request, StampRequest, sketches.MOST_BYTES), _sketchbook(request)

    def add() -> Response:
        stamp = sketches.checked(stamp_of(asked.name, asked.strokes))
        sketchbook.keep(stamp)
        return _json(with_id(sketchbook.get(stamp.id)))

    return await run_in_threadpool(add)


async def rename(request: Request) -> Response:
    name = sketches.clean_name((await read_json(request, NameRequest)).name)
    if not name:
        raise sketches.BadSketchbook("A name needs some words.")
    await run_in_threadpool(_sketchbook(request).rename, request.path_params["sketch"], name)
    return JSONResponse({})


def prefer(request: Request) -> Response:
    sketchbook = _sketchbook(request)
    sketchbook.keep(sketchbook.get(request.path_params["sketch"]))
    return JSONResponse({})


def delete(request: Request) -> Response:
    _sketchbook(request).delete(request.path_params["sketch"])
    return JSONResponse({})


def restore(request: Request) -> Response:
    _sketchbook(request).restore(request.path_params["sketch"])
    return JSONResponse({})


def _sketchbook(request: Request) -> Sketchbook:
    return open_games_of(request).library.sketchbook


def _json(reply: object) -> Response:
    return Response(msgspec.json.encode(reply), media_type="application/json")


ROUTES = [
    Route("/sketchbook", sketchbook_page),
    Route("/sketchbook", open_file, methods=["POST"]),
    Route("/colonies/{colony}/sketchbook", sketchbook_page),
    Route("/colonies/{colony}/sketchbook", open_file, methods=["POST"]),
    Route("/sketchbook/file", download),
    Route("/sketchbook/{sketch}/{theme}.svg", image),
    Route("/sketchbook/stamps", stamps),
    Route("/sketchbook/stamps", add_stamp, methods=["POST"]),
    Route("/sketchbook/{sketch}/name", rename, methods=["POST"]),
    Route("/sketchbook/{sketch}/prefer", prefer, methods=["POST"]),
    Route("/sketchbook/{sketch}/delete", delete, methods=["POST"]),
    Route("/sketchbook/{sketch}/restore", restore, methods=["POST"]),
]
