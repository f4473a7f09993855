"""Marks: the legal spaces, and the doors and walls, that can be clicked on the map.

There may be hundreds, and they change with every click, so they are written here and not by a template,
and in as few elements as possible.
"""

import json
from heapq import nsmallest
from html import escape

from markupsafe import Markup

from umbra.art.sheet import Area
from umbra.engine.prompts import Option, Prompt
from umbra.model.spots import Spot, adjacent
from umbra.rules.kinds import RoomKind
from umbra.web.http.templating import signed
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
    rows: dict[tuple[str, int], list[list[Option]]] = {}
    for spot in spots:
        phase = by_space[spot][0].phase if prompt.kind == "orders" else ""
        rows.setdefault((phase, spot.row), []).append(by_space[spot])
    return Markup("".join(_row(names, prompt, phase, spaces) for (phase, _), spaces in rows.items()))


def all_on_the_map(prompt: Prompt) -> bool:
    """True if each of the prompt's spaces has a mark to itself, so that no list is needed."""
    if prompt.kind not in ("explore", "place"):
        return False
    places = [(option.at, option.source) for option in prompt.options if option.at]
    return len(set(places)) == len(places)


def _row(names: Names, prompt: Prompt, phase: str, spaces: list[list[Option]]) -> str:
    """A click on a whole space must mean one thing. If it could mean several, they are listed instead."""
    targets, plotted = "", []
    for options in spaces:
        on_walls = [option for option in options if _is_on_a_wall(option)]
        whole = [option for option in options if option not in on_walls]
        marks = "".join(
            f"<g {_target(names, prompt, each, 'handle')}>{_handle(each)}</g>" for each in on_walls
        )
        if len(whole) == 1:
            plotted += whole
            marks = f"<rect {_target(names, prompt, whole[0], 'plot area')} {_square(whole[0])}/>{marks}"
        targets += f'<g class="plots">{marks}</g>' if on_walls else marks
    safe = _rings([_middle(option) for option in plotted if not option.warning], 12, _PLUS)
    risky = _rings([_middle(option) for option in plotted if option.warning], 12, _WARNING, "risky")
    in_phase = f' data-phase="{escape(phase)}"' if phase else ""
    return f"<g{in_phase}>{targets}{safe}{risky}</g>"


def _is_on_a_wall(option: Option) -> bool:
    return bool(option.at and option.id.startswith(_ON_A_WALL) and option.source in adjacent(option.at))


def _target(names: Names, prompt: Prompt, option: Option, shape: str) -> str:
    """The attributes of what takes the click."""
    assert option.at
    title, tip = _words(names, prompt, option)
    warning = f' data-warning="{escape(option.warning)}."' if option.warning else ""
    return (
        f'class="target {shape}{" risky" if warning else ""}" data-at="{option.at.x},{option.at.row}" '
        f'data-title="{escape(title)}" data-tip="{escape(tip)}" '
        f'data-answers="[{escape(json.dumps(option.id))}]"{warning}'
    )


def _middle(option: Option) -> tuple[int, int]:
    assert option.at
    return 100 * option.at.x + 50, 100 * option.at.row + 50


def _square(option: Option) -> str:
    x, y = _middle(option)
    return f'x="{x - 46}" y="{y - 46}" width="92" height="92" rx="8"'


def _handle(option: Option) -> str:
    """On the wall between the space and the option's source. A dig's is just inside, and points the way."""
    assert option.at
    assert option.source
    (x, y), dx, dy = _middle(option), option.at.x - option.source.x, option.at.row - option.source.row
    if option.id.startswith("dig:"):
        across, down = 5 * dx, 5 * dy
        reach, sign = 38, f"m{down - 2 * dx} {across - 2 * dy}"
        sign += f"l{across - down} {down - across} {-across - down} {-across - down}"
    else:
        reach, sign = 50, _CROSS if option.id.startswith("wall:") else _PLUS
    return _rings([(x - reach * dx, y - reach * dy)], 11, sign)


def _rings(middles: list[tuple[int, int]], radius: int, sign: str, kind: str = "") -> str:
    """However many there are, they are two paths."""
    if not middles:
        return ""
    arc = f"a{radius} {radius} 0 0 1 "
    rings = "".join(f"M{x + radius} {y}{arc}{-2 * radius} 0{arc}{2 * radius} 0" for x, y in middles)
    signs = "".join(f"M{x} {y}{sign}" for x, y in middles)
    return f'<path class="ring {kind}" d="{rings}"/><path class="sign {kind}" d="{signs}"/>'


def _words(names: Names, prompt: Prompt, option: Option) -> tuple[str, str]:
    if prompt.kind == "explore" and option.source:
        return f"Explore {option.label}", f"From {names.place(option.source)}"
    entry = names.table.catalogue.get(option.entry)
    figures = [f"−{amount}{sign}" for amount, sign in zip(option.cost or (), "♥♦", strict=False) if amount]
    if option.power:
        figures.append(f"{signed(option.power)}⚡")
    if prompt.kind == "place" and isinstance(entry, RoomKind) and entry.food:
        figures.append(f"+{entry.food} Food")
    tip = "\n".join(filter(None, ["\N{EN SPACE}".join(figures), option.note]))
    if prompt.kind == "place" and entry and figures:
        return f"{entry.name} here", f"{tip}\n{option.label}"
    return option.label, tip
