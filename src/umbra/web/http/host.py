"""What a route may ask of the app's host, which is a server or a browser tab.

For an address that leaves the page, such as a link to share, start from `request.base_url`: a tab's is the
folder that its site is served from, and a query on it reaches the home page.
"""

from collections.abc import Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

T = TypeVar("T")

SCOPE_KEY = "umbra.host"
# Called with the share that is done, from 0 to 1, and a few words on what comes next.
Progress = Callable[[float, str], None]


class Host:
    """A host with a disk and threads. Any other puts a subclass in each request's scope."""

    # Whether the browser has promised not to wipe the library. None where the library is on a disk.
    storage_is_persistent: bool | None = None

    async def in_background(self, work: Callable[[Progress], T]) -> T:
        """For seconds of work that cannot be done in slices: a tab's `run_in_threadpool` holds up moves.

        A tab does it in another interpreter, so the work and its result must pickle.
        """
        return await run_in_threadpool(work, lambda share, doing: None)


def host_of(request: Request) -> Host:
    host: Host = request.scope.get(SCOPE_KEY) or Host()
    return host
