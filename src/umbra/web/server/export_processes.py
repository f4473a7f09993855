"""Makes each export in a process of its own, so that play never waits for one."""

import multiprocessing
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

from umbra.web.export_jobs import STOPPED, ExportJob, ExportTask


def start_in_process(job: ExportJob, task: ExportTask) -> None:
    threading.Thread(target=_watch, args=(job, task), daemon=True).start()


def _watch(job: ExportJob, task: ExportTask) -> None:
    """Copy the worker's reports into the job, until it is finished or cancelled."""
    context = multiprocessing.get_context("spawn")  # A server has threads, so it must not fork.
    reports, sender = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(sender, task), daemon=True)
    try:
        with sender:
            worker.start()
        while job.is_running:
            if reports.poll(0.1):
                job.update(reports.recv())
    except (EOFError, OSError):
        job.problem = STOPPED
    finally:
        if worker.pid:
            worker.kill()
            worker.join()
        reports.close()


def _work(reports: Connection, task: ExportTask) -> None:
    with suppress(KeyboardInterrupt, BrokenPipeError):  # The server has been stopped.
        task.run(reports.send)
