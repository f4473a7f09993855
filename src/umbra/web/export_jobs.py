"""Exports under way, and those lately finished. The app's host decides where the work is done."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from umbra import Game
from umbra.savefile.record import Record

if TYPE_CHECKING:
    from umbra.export import File, Options

STOPPED = "The export stopped before it was finished. UMBRA's terminal may say why."
_MOST_AT_ONCE = 2
_MOST_KEPT = 6

Report = dict[str, object]  # New values for some fields of an ExportJob.


class TooManyExports(Exception):
    def __init__(self) -> None:
        super().__init__(f"{_MOST_AT_ONCE} exports are under way already. Wait for one, or cancel it.")


class ExportTask(NamedTuple):
    """What to make. It is plain data, so it can be sent to another process."""

    record: Record  # Of a copy of the game, which nobody will change.
    format: str
    options: "Options"
    stem: str

    def run(self, report: Callable[[Report], object]) -> None:
        """Reports its progress, and last of all the file or a problem."""
        from umbra.export import ExportError, export  # Slow to load.
        from umbra.export.files import bundle

        def progress(share: float, doing: str) -> None:
            report({"share": share, "doing": doing})

        game = Game.from_record(self.record)
        try:
            files = export(game, self.format, options=self.options, stem=self.stem, progress=progress)
            report({"file": bundle(files)})
        except ExportError as error:
            report({"problem": str(error)})


@dataclass
class ExportJob:
    """How far a task has got. Giving it a problem cancels it."""

    share: float = 0
    doing: str = "Starting"
    problem: str = ""
    file: "File | None" = None

    @property
    def is_running(self) -> bool:
        return not (self.problem or self.file)

    def update(self, report: Report) -> None:
        if self.is_running:
            vars(self).update(report)


# Starts a task in the background, passes its reports to the job, and returns at once.
StartExport = Callable[[ExportJob, ExportTask], None]


def start_in_thread(job: ExportJob, task: ExportTask) -> None:
    """The simplest StartExport. It slows play meanwhile, and a cancelled task runs on unheard."""

    def work() -> None:
        try:
            task.run(job.update)
        finally:
            job.update({"problem": STOPPED})

    threading.Thread(target=work, daemon=True).start()


class ExportJobs:
    def __init__(self, start_export: StartExport) -> None:
        self.by_id: dict[str, ExportJob] = {}
        self._start_export = start_export
        self._lock = threading.Lock()

    def start(self, job_id: str, task: ExportTask) -> None:
        """Does nothing if that job has been started already."""
        job = ExportJob()
        with self._lock:
            if job_id in self.by_id:
                return
            finished = [old for old, each in self.by_id.items() if not each.is_running]
            if len(self.by_id) - len(finished) >= _MOST_AT_ONCE:
                raise TooManyExports
            for old in finished[:-_MOST_KEPT]:
                del self.by_id[old]
            self.by_id[job_id] = job
        self._start_export(job, task)
