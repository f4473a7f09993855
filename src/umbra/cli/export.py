"""`umbra export`: a saved colony as a map, a book or a scene for a virtual tabletop."""

from pathlib import Path
from typing import Annotated, Any

import typer

from umbra.cli.inputs import read_colony
from umbra.cli.outputs import Force
from umbra.cli.terminal import fail


def export(
    file: Annotated[Path, typer.Argument(metavar="FILE.umbra", help="The saved colony.")],
    out: Annotated[
        Path, typer.Option(metavar="NAME.EXT", help="Its ending picks svg, png, pdf, html, md or dd2vtt.")
    ],
    layout: Annotated[
        str | None,
        typer.Option(
            help="For a PDF: booklet (the default), poster, or tiles at an inch a space. "
            "For a PDF, HTML or Markdown: adventure, to run in any role-playing game."
        ),
    ] = None,
    paper: Annotated[str | None, typer.Option(help="For a PDF: a4 (the default) or letter.")] = None,
    outlines: Annotated[bool, typer.Option("--outlines", help="Leave the rooms empty, to draw in.")] = False,
    theme: Annotated[str, typer.Option(help="paper or dark.")] = "paper",
    audience: Annotated[
        str,
        typer.Option(help="gm, or players: maps with no enemies, Secret Passages, hidden finds or notes."),
    ] = "gm",
    force: Force = False,
) -> None:
    """Export a colony's map, its chronicle, or an adventure set in it."""
    from rich.console import Console
    from rich.progress import Progress

    from umbra.export import ExportError, Options, export, files
    from umbra.export.formats import check_layout, format_of

    chosen: dict[str, Any] = {"layout": layout, "paper": paper, "theme": theme, "audience": audience}
    try:
        format = format_of(out.name)
        options = Options(outlines=outlines, **{name: word.lower() for name, word in chosen.items() if word})
        check_layout(format, options)
        if format != "pdf" and (paper or (layout and options.layout != "adventure")):
            raise ExportError("--paper, and any --layout but adventure, are only for a PDF.")
        files.check_free([out], force=force)
        game = read_colony(file)
        console = Console(stderr=True)
        with Progress(console=console, disable=not console.is_terminal) as bar:
            task = bar.add_task("Starting", total=1)
            first, *others = export(
                game,
                format,
                options=options,
                stem=out.stem,
                progress=lambda share, doing: bar.update(task, completed=share, description=doing),
            )
        written = files.write([first._replace(name=out.name), *others], out.parent, force=force)
    except ExportError as error:
        fail(str(error))
    for path in written:
        typer.echo(f"Wrote {path}")
