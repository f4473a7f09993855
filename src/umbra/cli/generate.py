"""`umbra generate`: a ready-made colony."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from umbra.cli.outputs import Force, check_free, write
from umbra.cli.settings_flags import with_settings
from umbra.cli.terminal import fail
from umbra.english import counted
from umbra.model.settings import Settings


class State(StrEnum):
    THRIVING = "thriving"
    BESIEGED = "besieged"
    DERELICT = "derelict"


@with_settings
def generate(
    settings: Settings,
    out: Annotated[Path, typer.Option(metavar="FILE.umbra", dir_okay=False, help="Where to save it.")],
    turns: Annotated[int, typer.Option(min=0, metavar="N", help="How long the colony grows.")] = 60,
    state: Annotated[
        State | None,
        typer.Option(help="How it is left. By default it thrives, if it can.", show_default=False),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="A random one by default.")] = None,
    name: Annotated[str, typer.Option(help="The colony's name. With --state, the seed gives one.")] = "",
    force: Force = False,
) -> None:
    """Have a bot play a colony, and save it with its history."""
    from umbra import RuleError, sim
    from umbra.bots.builder.characters import character_of
    from umbra.story.names import colony_name

    check_free(out, force=force)
    if state and not name:  # A site for an adventure needs a title.
        name = colony_name(settings.seed)
    try:
        game = sim.generate(settings, turns, name=name, state=state.value if state else None)
    except (ValueError, RuleError) as error:
        fail(f"Seed {settings.seed}: {error}")
    write(out, game.dumps(), force=force)
    colony = game.table.state
    built = sum(space.room is not None for space in colony.spaces.values())
    character = character_of(settings.seed).name
    size = f"{counted(built, 'room')} and {counted(len(colony.units), 'unit')}"
    typer.echo(f"Wrote {out}: seed {settings.seed}, turn {colony.turn}, a {character} with {size}.")
    if colony.ending:
        typer.echo(f"Its story is over. {colony.ending}")
    elif colony.enemies:
        typer.echo(f"At large: {', '.join(dict.fromkeys(enemy.name for enemy in colony.enemies))}.")
