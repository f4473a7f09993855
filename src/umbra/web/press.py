"""Exports under way. Each is made in a process of its own, so that play never waits for one."""

import multiprocessing
import secrets
import threading
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any

from umbra import Game
from umbra.savefile.record import Record

if TYPE_CHECKING:
    from umbra.export import File, Options

_MOST_AT_ONCE = 2
_MOST_KEPT = 6


class Busy(Exception):
    def __init__(self) -> None:
        super().__init__(f"{_MOST_AT_ONCE} exports are under way already. Wait for one, or cancel it.")


@dataclass
class Job:
    share: float = 0
    doing: str = "Starting"
    problem: str = ""
    file: "File | None" = None

    @property
    def is_running(self) -> bool:
        return not (self.problem or self.file)


class Press:
    def __init__(self) -> None:
        self.jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(self, game: Game, format: str, options: "Options", stem: str) -> str:
        """Returns the job's id. The game must be a copy that nobody will change."""
        job_id, job = secrets.token_hex(6), Job()
        with self._lock:
            finished = [old for old, each in self.jobs.items() if not each.is_running]
            if len(self.jobs) - len(finished) >= _MOST_AT_ONCE:
                raise Busy
            for old in finished[:-_MOST_KEPT]:
                del self.jobs[old]
            self.jobs[job_id] = job
        order = game.record, format, options, stem
        threading.Thread(target=_watch, args=(job, order), daemon=True).start()
        return job_id


def _watch(job: Job, order: tuple[Any, ...]) -> None:
    """Copy the worker's reports into the job, until it is finished or is given a problem from outside."""
    context = multiprocessing.get_context("spawn")  # A server has threads, so it must not fork.
    reports, sender = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(sender, *order), daemon=True)
    try:
        with sender:
            worker.start()
        while job.is_running:
            if reports.poll(0.1):
                vars(job).update(reports.recv())
    except (EOFError, OSError):
        job.problem = "The export stopped before it was finished. UMBRA's terminal may say why."
    finally:
        if worker.pid:
            worker.kill()
            worker.join()
        reports.close()


def _work(reports: Connection, record: Record, format: str, options: "Options", stem: str) -> None:
    from umbra.export import ExportError, export
    from umbra.export.files import bundle

    def report(share: float, doing: str) -> None:
        reports.send({"share": share, "doing": doing})

    with suppress(KeyboardInterrupt, BrokenPipeError):  # The server has been stopped.
        try:
            files = export(Game.from_record(record), format, options=options, stem=stem, progress=report)
            reports.send({"file": bundle(files)})
        except ExportError as error:
            reports.send({"problem": str(error)})
