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
    host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="For a tablet: serve the home network, behind a secret link. 0.0.0.0 finds the address.",
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    data_dir: Annotated[
        Path | None,
        typer.Option(
            file_okay=False, metavar="DIR", help="Keep colonies here, not in your user data folder."
        ),
    ] = None,
    house_rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start new colonies with these costs, Power and STR.")
    ] = None,
) -> None:
    """Play UMBRA in your browser: an unofficial edition of Anna Blackwell's solo map-drawing game."""
    if context.invoked_subcommand:
        if house_rules or host is not None:
            flag = "--house-rules" if house_rules else "--host"
            fail(f"Before {context.invoked_subcommand!r}, {flag} would do nothing. It is for playing.")
        return
    text = _read(house_rules) if house_rules else ""
    from umbra.library import LibraryError
    from umbra.web.network import BadAddress
    from umbra.web.serve import serve

    try:
        serve(port, data_dir, not no_browser, host, text)
    except (BadAddress, LibraryError) as error:
        fail(str(error))


def _read(path: Path) -> str:
    from umbra.savefile.house_rules import MOST_BYTES, BadHouseRules, read_house_rules, text_of

    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        read_house_rules(data)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror or error}.")
    except BadHouseRules as error:
        fail(f"{path}: {error}")
    return text_of(data)
