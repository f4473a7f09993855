"""What a route may ask of the app's host, which is a server or a browser tab.

For an address that leaves the page, such as a link to share, start from `request.base_url`: a tab's is the
folder that its site is served from, and a query on it reaches the home page.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request

T = TypeVar("T")

SCOPE_KEY = "umbra.host"
# Called with the share that is done, from 0 to 1, and a few words on what comes next.
Progress = Callable[[float, str], None]


class Host(ABC):
    """Any host but a server puts one in each request's scope."""

    # Whether the browser has promised not to wipe the library. None where the library is on a disk.
    storage_is_persistent: bool | None = None
    shows_progress = True  # If it does not, the page must ask for it.

    @abstractmethod
    async def in_background(self, work: Callable[[Progress], T]) -> T:
        """For seconds of work that cannot be done in slices: a tab's `run_in_threadpool` holds up moves.

        It is cancelled if the page gives the request up. Read the request's body first. A tab does it in
        another interpreter, so the work and its result must pickle.
        """

    @abstractmethod
    def between_slices(self, share: float, doing: str) -> None:
        """For long work that is done in slices. A tab shows the progress, and stops here if cancelled."""


class _ThreadedHost(Host):
    """Keeps the work's progress in `app.state.progress`, under the request's `?progress=`."""

    shows_progress = False

    def __init__(self, request: Request) -> None:
        self._request = request

    async def in_background(self, work: Callable[[Progress], T]) -> T:
        request = self._request
        board, key = request.app.state.progress, request.query_params.get("progress", "")
        disconnection = asyncio.ensure_future(request.receive())

        def progress(share: float, doing: str) -> None:
            if disconnection.done():
                raise HTTPException(400, "Cancelled.")
            board[key] = {"share": share, "doing": doing}

        try:
            return await run_in_threadpool(work, progress)
        finally:
            disconnection.cancel()
            board.pop(key, None)

    def between_slices(self, share: float, doing: str) -> None:
        """A server's slices are over too soon to need progress."""


def host_of(request: Request) -> Host:
    host: Host = request.scope.get(SCOPE_KEY) or _ThreadedHost(request)
    return host
