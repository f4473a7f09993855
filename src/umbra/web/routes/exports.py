"""Starting an export, following it, and fetching its file."""

from typing import Any

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from umbra.web.bodies import read_json
from umbra.web.colonies import colonies_of
from umbra.web.downloads import attachment, file_stem
from umbra.web.press import Busy, Job


class Order(msgspec.Struct, forbid_unknown_fields=True):
    format: str
    layout: str = "booklet"
    paper: str = "a4"
    theme: str = "paper"
    outlines: bool = False


async def start(request: Request) -> Response:
    order: dict[str, Any] = msgspec.structs.asdict(await read_json(request, Order))

    def begin() -> Response:
        from umbra.export import ExportError, Options  # Slow to load.
        from umbra.export.formats import format_of

        with colonies_of(request).using(request.path_params["colony"]) as colony:
            game = colony.game.copy()
        try:
            format, options = format_of(f"colony.{order.pop('format')}"), Options(**order)
            stem = file_stem(game.record.journal.name) + (f"-{options.layout}" if format == "pdf" else "")
            job = request.app.state.press.start(game, format, options, stem)
        except (ExportError, Busy) as error:
            raise HTTPException(429 if isinstance(error, Busy) else 422, str(error)) from None
        return JSONResponse({"address": f"/exports/{job}"}, 202)

    return await run_in_threadpool(begin)


async def status(request: Request) -> Response:
    job = _job(request)
    name = job.file.name if job.file else ""
    return JSONResponse({"share": job.share, "doing": job.doing, "problem": job.problem, "file": name})


async def cancel(request: Request) -> Response:
    _job(request).problem = "Cancelled."
    return JSONResponse({})


async def download(request: Request) -> Response:
    if (file := _job(request).file) is None:
        raise HTTPException(409, "That export is not finished.")
    return attachment(file.name, file.data, file.media_type)


def _job(request: Request) -> Job:
    job: Job | None = request.app.state.press.jobs.get(request.path_params["job"])
    if job is None:
        raise HTTPException(404, "That export is no longer kept. Make it again.")
    return job


ROUTES = [
    Route("/colonies/{colony}/exports", start, methods=["POST"]),
    Route("/exports/{job}", status),
    Route("/exports/{job}/cancel", cancel, methods=["POST"]),
    Route("/exports/{job}/file", download),
]
