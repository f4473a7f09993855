"""`umbra rules`: the reference."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from umbra.cli.inputs import read_packs
from umbra.cli.terminal import fail
from umbra.rules.reference import Listing, Reference


def rules(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]...", help="Show only entries that hold these words.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
    packs: Annotated[
        list[Path] | None,
        typer.Option("--pack", metavar="FILE", help="Check a content pack, and add its entries. Repeatable."),
    ] = None,
) -> None:
    """Look up rooms, units and the rows of every table."""
    query = " ".join(words or ())
    reference = Reference(packs=read_packs(packs))
    found = reference.search(query)
    if as_json:
        typer.echo(json.dumps(msgspec.to_builtins(found), indent=2))
    elif found:
        _show(reference, found)
    else:
        fail(f"Nothing in the rules matches {query!r}.")


def _show(reference: Reference, listings: list[Listing]) -> None:
    from rich.console import Console
    from rich.padding import Padding
    from rich.text import Text

    console = Console()
    for listing in listings:
        card = f" [{listing.card}]" if listing.card else ""
        console.print(Text.assemble((listing.name, "bold"), (f"  {listing.id}{card}", "dim")))
        figures = Text(" · ".join(reference.figures(listing)), "cyan")
        for line in (figures, Text(listing.text), Text(reference.effect(listing), "cyan")):
            if line:
                console.print(Padding.indent(line, 2))
        console.print()
