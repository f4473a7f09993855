"""Finished files, and putting them on disk whole or not at all."""

import io
import os
import secrets
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from umbra.export.options import ExportError


class File(NamedTuple):
    name: str
    data: bytes
    media_type: str


def bundle(files: Sequence[File]) -> File:
    """One download: the file itself, or a zip archive of several."""
    if len(files) == 1:
        return files[0]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for file in files:
            archive.writestr(file.name, file.data)
    return File(f"{Path(files[0].name).stem}.zip", packed.getvalue(), "application/zip")


def check_free(paths: Iterable[Path], *, force: bool = False) -> None:
    for path in paths:
        # These two never raise, whereas Path's own do for a name that is too long.
        if not os.path.isdir(path.parent):  # noqa: PTH112
            raise ExportError(f"There is no folder called {path.parent}.")
        if os.path.isdir(path):  # noqa: PTH112
            raise ExportError(f"{path} is a folder.")
        if os.path.lexists(path) and not force:
            raise ExportError(f"{path} exists already. Choose another name, or add --force to replace it.")


def write(files: Sequence[File], folder: Path, *, force: bool = False) -> list[Path]:
    """No file takes its name until all are safely on disk. Raises ExportError if one cannot be written."""
    paths = [folder / file.name for file in files]
    check_free(paths, force=force)
    drafts: list[Path] = []
    try:
        for file in files:
            draft = folder / f".umbra-{secrets.token_hex(8)}.part"
            with draft.open("xb") as stream:
                drafts.append(draft)
                stream.write(file.data)
                stream.flush()
                os.fsync(stream.fileno())
        for draft, path in zip(drafts, paths, strict=True):
            _publish(draft, path, force)
    except OSError as error:
        raise ExportError(f"Cannot write to {folder}: {error.strerror or error}.") from error
    finally:
        for draft in drafts:
            draft.unlink(missing_ok=True)
    return paths


def _publish(draft: Path, path: Path, force: bool) -> None:
    if not force:
        try:
            # Unlike a rename, a link fails if something has taken the name since it was checked.
            os.link(draft, path)
            return
        except OSError:
            check_free([path])  # If the name is free, this is a file system that has no links.
    draft.replace(path)
