"""The flags by which `generate` and `simulate` take a game's settings."""

from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from umbra.cli.inputs import read_house_rules, read_packs
from umbra.cli.terminal import fail
from umbra.model.settings import Settings


class Preset(StrEnum):
    PRINTED = "printed"
    SHORT = "short"


class Cyberspace(StrEnum):
    OFF = "off"
    AD_HOC = "ad-hoc"
    REAL_TIME = "real-time"


def _flag(*names: str, help: str, **limits: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="Settings", show_default=False, **limits)


# Each is named as its setting is, and is None unless it is given.
_FLAGS = {
    "preset": Annotated[
        Preset | None, _flag(help="The game as printed (the default), or the Short campaign.")
    ],
    "planet": Annotated[str | None, _flag(metavar="NAME", help="Such as barren-rock. Rolled by default.")],
    "terraformers": Annotated[
        list[str] | None, _flag("--terraformer", metavar="NAME", help="Repeat for several.")
    ],
    "layers": Annotated[bool | None, _flag("--layers", help="Play with World Layers.")],
    "cyberspace": Annotated[Cyberspace | None, _flag(help="Play with the Cyberspace book.")],
    "slow_pace": Annotated[
        bool | None, _flag("--slow-pace", help="A heart or diamond leaves its space unexplored.")
    ],
    "combat": Annotated[
        bool | None, _flag("--combat/--no-combat", help="Without it, enemies count as defeated.")
    ],
    "upkeep": Annotated[
        bool | None, _flag("--upkeep/--no-upkeep", help="Whether Power and Food are enforced.")
    ],
    "swap_sides": Annotated[bool | None, _flag("--swap-sides", help="Put the Landing Pad on the left.")],
    "gambit_by": Annotated[
        int | None, _flag(metavar="N", help="The Nth Red Joker is the Gambit; 0 for never.")
    ],
    "joker_by": Annotated[
        int | None, _flag(metavar="N", help="A Red Joker comes by the Nth deep exploration; 0 for no bound.")
    ],
    "grace_turns": Annotated[int | None, _flag(metavar="N", help="Black cards are redrawn for N turns.")],
    "deep_jokers": Annotated[
        bool | None, _flag("--deep-jokers/--no-deep-jokers", help="Jokers only from depth 5.")
    ],
    "discard_pile": Annotated[
        bool | None, _flag("--discard-pile", help="Cards stay out until the deck is empty.")
    ],
    "house_rules": Annotated[
        Path | None, _flag(metavar="FILE", help="A TOML file of changed costs, Power and STR.")
    ],
    "packs": Annotated[
        list[Path] | None, _flag("--pack", metavar="FILE", help="A content pack. Repeat for several.")
    ],
}


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the flags, in place of its first parameter, which gets the Settings that they make."""

    @wraps(command)
    def run(**given: Any) -> None:
        settings = _settings_from(given)
        command(settings, **{name: value for name, value in given.items() if name not in _FLAGS})

    _, *own = signature(command).parameters.values()
    flags = (
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind)
        for name, kind in _FLAGS.items()
    )
    vars(run)["__signature__"] = Signature([*own, *flags])  # This is what Typer reads.
    return run


def _settings_from(flags: dict[str, Any]) -> Settings:
    """A flag overrides the preset. The seed comes from the command's own --seed."""
    from umbra.rules.setup import first_state

    chosen = {name: flags[name] for name in Settings.__struct_fields__ if flags.get(name) is not None}
    chosen["terraformers"] = tuple(dict.fromkeys(chosen.get("terraformers", ())))
    chosen["cyberspace"] = str(chosen.get("cyberspace", Cyberspace.OFF))
    chosen["packs"] = read_packs(chosen.get("packs"))
    if path := chosen.get("house_rules"):
        chosen["house_rules"], _ = read_house_rules(path, chosen["packs"])
    try:
        make = Settings.short_campaign if flags["preset"] == Preset.SHORT else Settings
        return first_state(make(**chosen)).settings
    except ValueError as error:
        fail(str(error))
