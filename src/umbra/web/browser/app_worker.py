"""What workers/app.js runs: the app, with no socket and no threads."""

import asyncio
import gc
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

import anyio.to_thread

from umbra.export import raster
from umbra.library import Library, LibraryError
from umbra.web.app import create_app
from umbra.web.browser.background import Background
from umbra.web.browser.bridge import AppWorker, Paint
from umbra.web.browser.rendering import CanvasRasteriser
from umbra.web.browser.transport import Transport
from umbra.web.http.templating import keep_compiled_in

T = TypeVar("T")

COMPILED_TEMPLATES = Path(__file__).with_name("compiled_templates")
_has_had_a_turn = ContextVar("has_had_a_turn", default=False)  # Each request has its own.


def start(library_folder: str, site_address: str, worker: AppWorker, paint: Paint) -> Transport:
    anyio.to_thread.run_sync = _run_in_turn  # type: ignore[assignment]
    raster.rasteriser = CanvasRasteriser(paint)
    keep_compiled_in(str(COMPILED_TEMPLATES))
    background = Background(worker)
    library = Library(Path(library_folder))
    with suppress(LibraryError):  # The first page will say what is wrong.
        library.feats()  # Opening it makes any upgrade now, while the worker can still store the copy.
    app = create_app(library, start_export=background.start_export)
    gc.freeze()
    gc.set_threshold(100_000)  # As on the server: a move makes and drops a whole state.
    return Transport(app, site_address, worker, background)


async def _run_in_turn(function: Callable[..., T], *arguments: object, **_: object) -> T:
    """Starlette's thread pool. Other requests go between one request's calls, so no move waits for long."""
    if _has_had_a_turn.get():
        await asyncio.sleep(0)
    _has_had_a_turn.set(True)
    return function(*arguments)
