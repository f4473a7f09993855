"""Starting an export, following it, and fetching its file."""

import secrets
from typing import Annotated, Any

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from umbra.web.export_jobs import ExportJob, ExportTask, TooManyExports
from umbra.web.http.bodies import read_json
from umbra.web.http.downloads import attachment, file_stem
from umbra.web.play.open_games import open_games_of


class ExportRequest(msgspec.Struct, forbid_unknown_fields=True):
    format: str
    id: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-z-]{0,40}\Z")] = ""  # Asking twice makes one export.
    layout: str = "booklet"
    paper: str = "a4"
    theme: str = "paper"
    audience: str = "gm"
    outlines: bool = False


async def start(request: Request) -> Response:
    asked: dict[str, Any] = msgspec.structs.asdict(await read_json(request, ExportRequest))
    job_id = asked.pop("id") or secrets.token_hex(6)

    def begin() -> Response:
        from umbra.export import ExportError, Options  # Slow to load.
        from umbra.export.formats import check_layout, format_of

        with open_games_of(request).using(request.path_params["colony"]) as colony:
            game = colony.game.copy()
        try:
            format, options = format_of(f"colony.{asked.pop('format')}"), Options(**asked)
            check_layout(format, options)
            has_layout = format == "pdf" or options.layout == "adventure"
            stem = file_stem(game.record.journal.name) + (f"-{options.layout}" if has_layout else "")
            stem += "-players" if options.audience == "players" else ""
            request.app.state.export_jobs.start(job_id, ExportTask(game.record, format, options, stem))
        except (ExportError, TooManyExports) as error:
            raise HTTPException(429 if isinstance(error, TooManyExports) else 422, str(error)) from None
        return JSONResponse({"address": f"/exports/{job_id}"}, 202)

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


def _job(request: Request) -> ExportJob:
    job: ExportJob | None = request.app.state.export_jobs.by_id.get(request.path_params["job"])
    if job is None:
        raise HTTPException(404, "That export is no longer kept. Make it again.")
    return job


ROUTES = [
    Route("/colonies/{colony}/exports", start, methods=["POST"]),
    Route("/exports/{job}", status),
    Route("/exports/{job}/cancel", cancel, methods=["POST"]),
    Route("/exports/{job}/file", download),
]
