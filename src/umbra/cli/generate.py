"""`umbra generate`: a colony that the commander has played."""

from pathlib import Path
from typing import Annotated

import typer

from umbra.cli import settings_flags as flags
from umbra.cli.terminal import fail


def generate(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="FILE.umbra", dir_okay=False, help="Where to save it.")],
    turns: Annotated[int, typer.Option(min=0, metavar="N", help="The colony's age.")] = 60,
    seed: Annotated[int | None, typer.Option(metavar="N", help="A random one by default.")] = None,
    name: Annotated[str, typer.Option(help="The colony's name.")] = "",
    preset: flags.PresetFlag = flags.Preset.PRINTED,
    planet: flags.Planet = None,
    terraformers: flags.Terraformers = None,
    layers: flags.Layers = None,
    cyberspace: flags.CyberspaceFlag = None,
    slow_pace: flags.SlowPace = None,
    combat: flags.Combat = None,
    upkeep: flags.Upkeep = None,
    swap_sides: flags.SwapSides = None,
    gambit_by: flags.GambitBy = None,
    grace_turns: flags.GraceTurns = None,
    deep_jokers: flags.DeepJokers = None,
    discard_pile: flags.DiscardPile = None,
    house_rules: flags.HouseRules = None,
) -> None:
    """Have the commander play a colony, and save it with its history."""
    from umbra import RuleError, sim

    settings = flags.settings_from(context.params)
    if not out.parent.is_dir():
        fail(f"Cannot write {out}: there is no folder {out.parent}.")
    try:
        game = sim.generate(settings, turns, name)
    except (ValueError, RuleError) as error:
        fail(f"Seed {settings.seed}: {error}")
    try:
        out.write_bytes(game.dumps())
    except OSError as error:
        fail(f"Cannot write {out}: {error.strerror}.")
    state = game.table.state
    built = sum(space.room is not None for space in state.spaces.values())
    typer.echo(
        f"Wrote {out}: seed {settings.seed}, turn {state.turn}, {built} rooms, {len(state.units)} units."
    )
    if state.ending:
        typer.echo(f"Its story is over. {state.ending}")
