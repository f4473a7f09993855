"""The flags by which `generate` and `simulate` take a game's settings."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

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


PresetFlag = Annotated[Preset, _flag(help="The game as printed (the default), or the Short campaign.")]
Planet = Annotated[str | None, _flag(metavar="NAME", help="Such as barren-rock. Rolled by default.")]
Terraformers = Annotated[list[str] | None, _flag("--terraformer", metavar="NAME", help="Repeat for several.")]
Layers = Annotated[bool | None, _flag("--layers", help="Play with World Layers.")]
CyberspaceFlag = Annotated[Cyberspace | None, _flag(help="Play with the Cyberspace book.")]
SlowPace = Annotated[
    bool | None, _flag("--slow-pace", help="A heart or diamond leaves its space unexplored.")
]
Combat = Annotated[bool | None, _flag("--combat/--no-combat", help="Without it, enemies count as defeated.")]
Upkeep = Annotated[bool | None, _flag("--upkeep/--no-upkeep", help="Whether Power and Food are enforced.")]
SwapSides = Annotated[bool | None, _flag("--swap-sides", help="Put the Landing Pad on the left.")]
GambitBy = Annotated[int | None, _flag(metavar="N", help="The Nth Red Joker is the Gambit; 0 for never.")]
GraceTurns = Annotated[int | None, _flag(metavar="N", help="Black cards are redrawn for N turns.")]
DeepJokers = Annotated[bool | None, _flag("--deep-jokers/--no-deep-jokers", help="Jokers only from depth 5.")]
DiscardPile = Annotated[bool | None, _flag("--discard-pile", help="Cards stay out until the deck is empty.")]
HouseRules = Annotated[
    Path | None, _flag(metavar="FILE", help="A TOML file of changed costs, Power and STR.")
]


def settings_from(flags: dict[str, Any]) -> Settings:
    """From a command's parameters, which are named as the settings are. A flag overrides the preset."""
    from umbra.rules.setup import first_state
    from umbra.savefile.house_rules import MOST_BYTES, read_house_rules

    chosen = {name: flags[name] for name in Settings.__struct_fields__ if flags.get(name) is not None}
    chosen["terraformers"] = tuple(dict.fromkeys(chosen.get("terraformers", ())))
    chosen["cyberspace"] = str(chosen.get("cyberspace", Cyberspace.OFF))
    if path := chosen.get("house_rules"):
        try:
            with Path(path).open("rb") as file:
                chosen["house_rules"] = read_house_rules(file.read(MOST_BYTES + 1))
        except OSError as error:
            fail(f"Cannot read {path}: {error.strerror}.")
        except ValueError as error:
            fail(f"{path}: {error}")
    try:
        make = Settings.short_campaign if flags["preset"] == Preset.SHORT else Settings
        return first_state(make(**chosen)).settings
    except ValueError as error:
        fail(str(error))
