"""Long work, done in another interpreter, so that no move waits for it."""

import asyncio
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, TypeVar

from umbra.web.browser.bridge import AppWorker, Buffer
from umbra.web.export_jobs import ExportJob, ExportTask, Report

T = TypeVar("T")
Reporter = Callable[..., Any]

_STOPPED = "That stopped before it was finished. The browser may be short of memory: close other tabs."
_CANCEL_SECONDS = 0.1


class Background:
    def __init__(self, worker: AppWorker) -> None:
        self._worker = worker
        self._numbers = count()
        self._inboxes: dict[int, asyncio.Queue[bytes]] = {}
        self._exports: set[asyncio.Task[None]] = set()  # The event loop keeps no task alive.

    async def run(self, work: Callable[[Reporter], T], report: Reporter, is_wanted: Callable[[], bool]) -> T:
        """What `work(report)` returns or raises. Once it is not wanted, it is cancelled."""
        number = next(self._numbers)
        inbox = self._inboxes[number] = asyncio.Queue()
        kind = ""
        try:
            self._worker.start(number, pickle.dumps(work))
            while is_wanted():
                with suppress(TimeoutError):
                    if not (message := await asyncio.wait_for(inbox.get(), _CANCEL_SECONDS)):
                        raise RuntimeError(_STOPPED)
                    kind, value = pickle.loads(message)
                    if kind == "raised":
                        raise value
                    if kind == "returned":
                        result: T = value
                        return result
                    report(*value)
            raise asyncio.CancelledError
        finally:
            del self._inboxes[number]
            self._worker.stop(number, kind == "returned")

    def deliver(self, number: int, message: Buffer) -> None:
        """A message from `background_worker.perform`. An empty one says that its interpreter has died."""
        if number in self._inboxes:
            self._inboxes[number].put_nowait(message.to_bytes())

    def start_export(self, job: ExportJob, task: ExportTask) -> None:
        async def follow() -> None:
            try:
                await self.run(partial(_export, task), job.update, lambda: job.is_running)
            except Exception as error:
                job.update({"problem": str(error) or _STOPPED})

        following = asyncio.ensure_future(follow())
        self._exports.add(following)
        following.add_done_callback(self._exports.discard)


def _export(task: ExportTask, report: Callable[[Report], object]) -> None:
    from umbra.web.browser.rendering import require_typst  # Slow to load.

    if task.format == "pdf":  # Any export gets the compiler when it first calls it, but then starts again.
        require_typst(
            lambda: report({"doing": "Loading the PDF compiler: an 11 MB download, the first time"})
        )
    task.run(report)
