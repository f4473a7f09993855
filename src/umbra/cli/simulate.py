"""`umbra simulate`: many games, and what they show."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import replace

from umbra.cli.outputs import Force, check_free, write
from umbra.cli.settings_flags import with_settings
from umbra.cli.terminal import fail
from umbra.model.settings import Settings

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from umbra.sim import Report

INTERRUPTED = 130
_ROWS_SHOWN = 20


@with_settings
def simulate(
    settings: Settings,
    games: Annotated[int, typer.Option(min=1, max=10_000_000, metavar="N", help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The first game's seed; the rest count up.")] = 1,
    bot: Annotated[
        str, typer.Option(metavar="NAME", help="commander, random, or module:Class.")
    ] = "commander",
    workers: Annotated[int | None, typer.Option(min=1, metavar="N", help="All cores by default.")] = None,
    max_turns: Annotated[int, typer.Option(min=1, metavar="N", help="Stop a game after this turn.")] = 2000,
    play_on: Annotated[bool, typer.Option("--play-on", help="After the Gambit, hunt the Collector.")] = False,
    each_terraformer: Annotated[
        bool, typer.Option("--each-terraformer", help="Share the games between none and each one in turn.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Also write a row for each game.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Also write a report with plots.")
    ] = None,
    force: Force = False,
) -> None:
    """Have a bot play many seeded games, and report how they went."""
    from umbra import sim

    check_free(csv, html, force=force)
    if html and not find_spec("matplotlib"):
        fail('The HTML report needs matplotlib. Install the plots extra: pip install ".[plots]"')
    if ":" in bot:
        sys.path.append(str(Path.cwd()))  # A console script does not look there by itself.
    try:
        with _pool(min(workers or os.cpu_count() or 1, games)) as executor, _progress_bar(games) as advance:
            report = sim.simulate(
                _with_each_terraformer(settings) if each_terraformer else settings,
                games,
                bot=bot,
                max_turns=max_turns,
                play_on=play_on,
                executor=executor,
                progress=advance,
            )
    except ValueError as error:
        fail(str(error))
    # The files come first, since a pager can hold up the printing. One that fails must not lose the figures.
    try:
        if csv:
            write(csv, report.csv().encode(), force=force)
        if html:
            from umbra.sim.html import page

            write(html, page(report).encode(), force=force)
    finally:
        if as_json:
            typer.echo(json.dumps(report.summary(), indent=2))
        else:
            _show(report)
    raise typer.Exit(INTERRUPTED if report.interrupted else int(bool(report.errors)))


def _with_each_terraformer(settings: Settings) -> list[Settings]:
    from umbra.content.core.terraformers import TERRAFORMERS

    others = [each.slug for each in TERRAFORMERS if each.slug not in settings.terraformers]
    return [settings, *(replace(settings, terraformers=(*settings.terraformers, slug)) for slug in others)]


@contextmanager
def _pool(workers: int) -> Iterator["Executor | None"]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    if workers == 1:
        yield None
        return
    # Ctrl-C is for this process to handle. Forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(
        min(workers, 61) if sys.platform == "win32" else workers,  # The most that Windows can wait on.
        multiprocessing.get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    try:
        yield pool
    finally:
        threading.excepthook = _unless_cancelled
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.terminate()


def _unless_cancelled(failure: threading.ExceptHookArgs) -> None:
    """Before Python 3.12, a pool that loses a worker trips over the tasks that were cancelled."""
    from concurrent.futures import InvalidStateError

    if failure.exc_type is not InvalidStateError:
        threading.__excepthook__(failure)


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[object], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        yield lambda _: progress.advance(task)


def _show(report: "Report") -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(show_header=False)
    for heading, rows in report.tables().items():
        table.add_row(heading, style="bold")
        for name, value in list(rows.items())[:_ROWS_SHOWN]:
            table.add_row(f"  {name}", value)
        if len(rows) > _ROWS_SHOWN:
            table.add_row(f"  and {len(rows) - _ROWS_SHOWN} more", "--json lists them all")
        table.add_section()
    Console(markup=False, highlight=False, emoji=False).print(table)
