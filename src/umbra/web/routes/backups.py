"""Back up everything, and restore it. Each colony is one slice of work, so that a move gets in between."""

from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZipFile

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from umbra.library import Library, NotSaved, backup_file
from umbra.library.backup_file import BackupFile, BadBackup
from umbra.library.backups import BackupWriter
from umbra.library.restoring import Restorer
from umbra.model.sketches import Sketch
from umbra.packs import BadPack, Pack
from umbra.savefile.sketches import BadSketchbook
from umbra.web.http.bodies import BODY_BYTES, bounded
from umbra.web.http.downloads import disposition, file_stem
from umbra.web.http.host import Host, host_of
from umbra.web.http.templating import page
from umbra.web.play.open_games import open_games_of
from umbra.web.views.pages.backups import Report, backup_view, restore_report
from umbra.web.views.pages.home import home_page


class _TemporaryZip(FileResponse):
    """A file to be filled, then sent from the disk, and then deleted."""

    def __init__(self) -> None:
        self.folder = TemporaryDirectory(prefix="umbra-")
        super().__init__(Path(self.folder.name, "backup.zip"), media_type="application/zip")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self.folder:
            await super().__call__(scope, receive, send)


async def back_up(request: Request) -> Response:
    try:
        response = _TemporaryZip()
        with ZipFile(response.path, "w") as archive:
            writer = await run_in_threadpool(BackupWriter, open_games_of(request).library, archive)
            for done, colony in enumerate(writer.colonies):
                host_of(request).between_slices(done / len(writer.colonies), "Backing up")
                # Not every zip program keeps other letters as they are, and the manifest names each file.
                stem = file_stem(colony.name.encode("ascii", "ignore").decode())
                await run_in_threadpool(writer.add, colony, stem)
            await run_in_threadpool(writer.finish)
    except OSError as error:
        raise NotSaved(f"No backup was made: the temporary folder cannot be written ({error}).") from error
    # The name says so too, because a library that cannot be written keeps no note of the damage.
    warning = f"-{writer.damaged}-damaged" if writer.damaged else ""
    name = f"umbra-backup-{datetime.now().astimezone().date()}{warning}.zip"
    response.headers["Content-Disposition"] = disposition(name)
    return response


def status(request: Request) -> Response:
    return page("home/backup-status.html", backup=backup_view(request))


async def restore(request: Request) -> Response:
    try:
        async with bounded(request, backup_file.MOST_BYTES + BODY_BYTES).form(max_files=1) as form:
            upload = form.get("file")
            if not isinstance(upload, UploadFile) or not upload.filename:
                raise BadBackup("Choose a backup file.")
            restored = await _restore(open_games_of(request).library, upload.file, host_of(request))
    except BadBackup as error:
        problem = f"Nothing was restored. {error}"
    except HTTPException as error:
        cause = backup_file.TOO_LARGE if error.status_code == 413 else error.detail
        problem = f"Nothing was restored. {cause}"
    except NotSaved as error:
        problem = f"The restore stopped early. {error} When that is mended, restore the same file again."
    else:
        return await run_in_threadpool(home_page, request, restored=restored)
    return await run_in_threadpool(home_page, request, "backup", problem)


async def _restore(library: Library, file: IO[bytes], host: Host) -> Report:
    backup, restorer = await run_in_threadpool(BackupFile, file), Restorer(library)
    restored, slices = [], 2 * len(backup.colonies)
    for done, colony in enumerate(backup.colonies):  # Every one must open before any is written.
        host.between_slices(done / slices, "Checking the backup")
        await run_in_threadpool(backup.game, colony)
    sketches = await run_in_threadpool(backup.sketches)
    packs = await run_in_threadpool(backup.packs)
    for done, colony in enumerate(backup.colonies, len(backup.colonies)):
        host.between_slices(done / slices, "Restoring")
        game = await run_in_threadpool(backup.game, colony)
        restored.append(await run_in_threadpool(restorer.restore, colony, game))
    report = restore_report(restored)
    if sketches:
        report["Sketchbook"] = [await run_in_threadpool(_restore_sketches, library, sketches)]
    if packs:
        report["Packs"] = [await run_in_threadpool(_restore_pack, library, pack) for pack in packs]
    return report


def _restore_pack(library: Library, pack: Pack) -> str:
    try:
        is_added = library.packs.add(pack, only_if_newer=True)
    except BadPack as error:
        return f"{pack.name} (not restored: {error})"
    return f"{pack.name} ({'added' if is_added else 'already here'})"


def _restore_sketches(library: Library, sketches: list[Sketch]) -> str:
    try:
        added = library.sketchbook.merge(sketches)
    except BadSketchbook as error:
        return f"not restored. {error} Then restore this file again"
    return f"{added:,} added, and {len(sketches) - added:,} already here"


ROUTES = [
    Route("/backup", back_up, methods=["POST"]),
    Route("/backup/status", status),
    Route("/restore", restore, methods=["POST"]),
]
