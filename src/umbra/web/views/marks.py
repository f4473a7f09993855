"""Marks: the options that can be clicked on the map."""

from dataclasses import dataclass
from math import atan2, degrees, hypot

from umbra.engine.entries import CATALOGUE
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.spots import Spot, adjacent
from umbra.rules.combat.board import enemies_at
from umbra.rules.kinds import RoomKind
from umbra.rules.terrain import describe
from umbra.web.templating import signed

_ON_A_WALL = ("dig:", "join:", "wall:", "at:")


@dataclass
class Mark:
    option: Option
    shape: str  # plot, handle, step, attack or fire.
    title: str
    tip: str
    angle: int  # Of the way from the option's source to its space, in degrees clockwise from east.
    length: int  # Of that way, in map units.


def marks(table: Table, prompt: Prompt, options: list[Option], site: str) -> dict[Spot, list[Mark]]:
    """The marks for those options, by space."""
    by_space: dict[Spot, list[Mark]] = {}
    for option in options:
        if option.at and option.at.site == site:
            at, source = option.at, option.source or option.at
            across, down = at.x - source.x, at.row - source.row
            way = round(degrees(atan2(down, across))), round(100 * hypot(across, down))
            mark = Mark(option, _shape(table, prompt, option, at), *_words(table, prompt, option), *way)
            by_space.setdefault(at, []).append(mark)
    return by_space


def all_on_the_map(prompt: Prompt) -> bool:
    """True if each of the prompt's spaces has a mark to itself, so that no list is needed."""
    places = [(option.at, option.source) for option in prompt.options if option.at]
    return prompt.kind in ("explore", "place") and len(set(places)) == len(places)


def _shape(table: Table, prompt: Prompt, option: Option, at: Spot) -> str:
    if prompt.kind == "combat":
        if not option.id.startswith("move:"):
            return "fire" if option.id.startswith("shoot:") else "listed"
        return "attack" if enemies_at(table, at) else "step"
    return "handle" if option.id.startswith(_ON_A_WALL) and option.source in adjacent(at) else "plot"


def _words(table: Table, prompt: Prompt, option: Option) -> tuple[str, str]:
    if prompt.kind == "explore" and option.source:
        return f"Explore {option.label}", f"From {describe(table, option.source)}"
    entry = CATALOGUE.get(option.entry)
    figures = [f"−{amount}{sign}" for amount, sign in zip(option.cost or (), "♥♦", strict=False) if amount]
    if option.power:
        figures.append(f"{signed(option.power)}⚡")
    if prompt.kind == "place" and isinstance(entry, RoomKind) and entry.food:
        figures.append(f"+{entry.food} Food")
    tip = "\n".join(filter(None, ["  ".join(figures), option.note]))
    if prompt.kind == "place" and entry and figures:
        return f"{entry.name} here", f"{tip}\n{option.label}"
    return option.label, tip
