"""`umbra generate`: a colony that the commander has played."""

from pathlib import Path
from typing import Annotated

import typer

from umbra.cli.outputs import Force, check_free, write
from umbra.cli.settings_flags import with_settings
from umbra.cli.terminal import fail
from umbra.english import counted
from umbra.model.settings import Settings


@with_settings
def generate(
    settings: Settings,
    out: Annotated[Path, typer.Option(metavar="FILE.umbra", dir_okay=False, help="Where to save it.")],
    turns: Annotated[int, typer.Option(min=0, metavar="N", help="The colony's age.")] = 60,
    seed: Annotated[int | None, typer.Option(metavar="N", help="A random one by default.")] = None,
    name: Annotated[str, typer.Option(help="The colony's name.")] = "",
    force: Force = False,
) -> None:
    """Have the commander play a colony, and save it with its history."""
    from umbra import RuleError, sim

    check_free(out, force=force)
    try:
        game = sim.generate(settings, turns, name=name)
    except (ValueError, RuleError) as error:
        fail(f"Seed {settings.seed}: {error}")
    write(out, game.dumps(), force=force)
    state = game.table.state
    built = sum(space.room is not None for space in state.spaces.values())
    size = f"{counted(built, 'room')}, {counted(len(state.units), 'unit')}"
    typer.echo(f"Wrote {out}: seed {settings.seed}, turn {state.turn}, {size}.")
    if state.ending:
        typer.echo(f"Its story is over. {state.ending}")
