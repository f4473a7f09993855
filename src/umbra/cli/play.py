"""`umbra`: serve the game."""

from pathlib import Path
from typing import Annotated

import typer

from umbra.cli.terminal import fail


def play(
    context: typer.Context,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Serve here, or on a free port if it is taken."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    data_dir: Annotated[
        Path | None,
        typer.Option(
            file_okay=False, metavar="DIR", help="Keep colonies here, not in your user data folder."
        ),
    ] = None,
) -> None:
    """Play UMBRA in your browser: an unofficial edition of Anna Blackwell's solo map-drawing game."""
    if context.invoked_subcommand:
        return
    from umbra.library import LibraryError
    from umbra.web.serve import serve

    try:
        serve(port, data_dir, not no_browser)
    except LibraryError as error:
        fail(str(error))
