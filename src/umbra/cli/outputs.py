"""The files that commands write. None replaces another unless the player says so."""

from pathlib import Path
from typing import Annotated

import typer

from umbra.cli.terminal import fail

Force = Annotated[bool, typer.Option("--force", help="Replace files that exist.")]


def check_free(*paths: Path | None, force: bool) -> None:
    """Call this before the work, so that an hour of it is not lost to a typo."""
    for path in filter(None, paths):
        from umbra.export import ExportError, files  # Slow to load.

        try:
            files.check_free([path], force=force)
        except ExportError as error:
            fail(str(error))


def write(path: Path, data: bytes, *, force: bool) -> None:
    """Whole or not at all."""
    from umbra.export import ExportError, files

    try:
        files.write([files.File(path.name, data, "application/octet-stream")], path.parent, force=force)
    except ExportError as error:
        fail(str(error))
