"""Marks: the legal spaces, and the doors and walls, that can be clicked on the map.

There may be hundreds, and they change with every click, so they are written here and not by a template.
"""

import json
from heapq import nsmallest
from html import escape

from markupsafe import Markup

from umbra.art.sheet import Area
from umbra.engine.entries import CATALOGUE
from umbra.engine.prompts import Option, Prompt
from umbra.model.spots import Spot, adjacent
from umbra.rules.kinds import RoomKind
from umbra.web.templating import signed
from umbra.web.views.names import Names

_ON_A_WALL = ("dig:", "join:", "wall:", "at:")
_BEYOND_THE_SCREEN = 4  # So that the keyboard can always find a next legal space.
_PLUS, _CROSS, _WARNING = "m-5 0h10m-5-5v10", "m-4-4l8 8m0-8l-8 8", "m0-6v7m0 5v.1"


def plots(names: Names, prompt: Prompt, site: str, area: Area) -> Markup:
    by_space: dict[Spot, list[Option]] = {}
    for option in prompt.options:
        if option.at and option.at.site == site:
            by_space.setdefault(option.at, []).append(option)
    x, row = (area.left + area.right) // 2, (area.top + area.bottom) // 2
    spots = [spot for spot in by_space if area.holds(spot)] or nsmallest(
        _BEYOND_THE_SCREEN, by_space, key=lambda spot: abs(spot.x - x) + abs(spot.row - row)
    )
    return Markup("".join(_space(names, prompt, spot, by_space[spot]) for spot in spots))


def all_on_the_map(prompt: Prompt) -> bool:
    """True if each of the prompt's spaces has a mark to itself, so that no list is needed."""
    if prompt.kind not in ("explore", "place"):
        return False
    places = [(option.at, option.source) for option in prompt.options if option.at]
    return len(set(places)) == len(places)


def _space(names: Names, prompt: Prompt, at: Spot, options: list[Option]) -> str:
    """A click on the whole space must mean one thing. If it could mean several, they are listed instead."""
    handles = [
        option for option in options if option.source in adjacent(at) and option.id.startswith(_ON_A_WALL)
    ]
    whole = [option for option in options if option not in handles]
    marks = [(whole[0], "plot", _plot(at, whole[0]))] if len(whole) == 1 else []
    marks += [(option, "handle", _handle(at, option)) for option in handles]
    phase = (
        f' data-phase="{escape(options[0].phase)}"' if prompt.kind == "orders" and options[0].phase else ""
    )
    return f'<g class="plots"{phase}>{"".join(_target(names, prompt, at, *mark) for mark in marks)}</g>'


def _target(names: Names, prompt: Prompt, at: Spot, option: Option, shape: str, drawing: str) -> str:
    title, tip = _words(names, prompt, option)
    warning = f' data-warning="{escape(option.warning)}."' if option.warning else ""
    return (
        f'<g class="target {shape}{" risky" if warning else ""}" data-at="{at.x},{at.row}" '
        f'data-title="{escape(title)}" data-tip="{escape(tip)}" '
        f'data-answers="[{escape(json.dumps(option.id))}]"{warning}>{drawing}</g>'
    )


def _plot(at: Spot, option: Option) -> str:
    x, y = 100 * at.x, 100 * at.row
    area = f'<rect class="area" x="{x + 4}" y="{y + 4}" width="92" height="92" rx="8"/>'
    return area + _ring(x + 50, y + 50, 12, _WARNING if option.warning else _PLUS)


def _handle(at: Spot, option: Option) -> str:
    """On the wall between the space and the option's source. A dig's is just inside, and points the way."""
    assert option.source
    dx, dy = at.x - option.source.x, at.row - option.source.row
    if option.id.startswith("dig:"):
        across, down = 5 * dx, 5 * dy
        reach, sign = 38, f"m{down - 2 * dx} {across - 2 * dy}"
        sign += f"l{across - down} {down - across} {-across - down} {-across - down}"
    else:
        reach, sign = 50, _CROSS if option.id.startswith("wall:") else _PLUS
    return _ring(100 * at.x + 50 - reach * dx, 100 * at.row + 50 - reach * dy, 11, sign)


def _ring(x: int, y: int, radius: int, sign: str) -> str:
    return f'<circle class="ring" cx="{x}" cy="{y}" r="{radius}"/><path class="sign" d="M{x} {y}{sign}"/>'


def _words(names: Names, prompt: Prompt, option: Option) -> tuple[str, str]:
    if prompt.kind == "explore" and option.source:
        return f"Explore {option.label}", f"From {names.place(option.source)}"
    entry = CATALOGUE.get(option.entry)
    figures = [f"−{amount}{sign}" for amount, sign in zip(option.cost or (), "♥♦", strict=False) if amount]
    if option.power:
        figures.append(f"{signed(option.power)}⚡")
    if prompt.kind == "place" and isinstance(entry, RoomKind) and entry.food:
        figures.append(f"+{entry.food} Food")
    tip = "\n".join(filter(None, ["\N{EN SPACE}".join(figures), option.note]))
    if prompt.kind == "place" and entry and figures:
        return f"{entry.name} here", f"{tip}\n{option.label}"
    return option.label, tip
