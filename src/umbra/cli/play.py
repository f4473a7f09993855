"""`umbra`: serve the game."""

from pathlib import Path
from typing import Annotated

import typer

from umbra.cli.inputs import read_house_rules, read_packs
from umbra.cli.terminal import fail, stop_if_output_fails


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
    pack_files: Annotated[
        list[Path] | None,
        typer.Option("--pack", metavar="FILE", help="Start new colonies with a content pack. Repeatable."),
    ] = None,
) -> None:
    """Play UMBRA in your browser: an unofficial edition of Anna Blackwell's solo map-drawing game."""
    if context.invoked_subcommand:
        if house_rules or pack_files or host is not None:
            flag = "--house-rules" if house_rules else "--pack" if pack_files else "--host"
            fail(f"Before {context.invoked_subcommand!r}, {flag} would do nothing. It is for playing.")
        return
    packs = read_packs(pack_files)
    text = read_house_rules(house_rules, packs)[1] if house_rules else ""
    from umbra.library import LibraryError
    from umbra.web.server.network import BadAddress
    from umbra.web.server.serve import serve

    stop_if_output_fails()
    try:
        serve(port, data_dir, not no_browser, host, text, packs)
    except (BadAddress, LibraryError) as error:
        fail(str(error))
