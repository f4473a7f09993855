"""The title and the legend."""

from collections.abc import Iterable
from functools import cache, lru_cache

from umbra.art.notation import draw, path, svg, text, wobble
from umbra.art.palette import FRIEND, INK, WHITE, Theme
from umbra.art.sheet.cell import NO_EXTRAS, PLAIN, Cell, MapStyle
from umbra.art.sheet.fittings import condition_sign
from umbra.art.sheet.fragments import patterned, placed, standalone
from umbra.art.sheet.lettering import disc, star, width_of

LEGEND_SIZE = 560, 100
TITLE_WIDTH = 560
_LEGAL, _ROUTE = "Legal space", "Route, by round"
_FOR_PLAYERS = "Built room", "Cavern", "Ladder", "Liquid", "Gas", "Lava", "Damaged", "Portal"
_PLAYERS_WIDTH = 322
_WHEN_SEEN = {
    "liquid": "Liquid",
    "gas": "Gas",
    "lava": "Lava",
    "damaged": "Damaged",
    "dark": "No Power",
    "disconnected": "Cut off",
    "takeover": "Taken over",
    "portal": "Portal",
}


@lru_cache(maxsize=16)
def title(name: str, subtitle: str, x: float, y: float, style: MapStyle = PLAIN) -> str:
    """The colony's name over a double rule, with the left end of its baseline at x, y."""
    natural = width_of(name, 1) + len(name) / 12
    size = round(min(34, TITLE_WIDTH / max(natural, 1)), 1)
    lettering = f'font-weight="700" letter-spacing="{size / 12:.1f}"'
    rule = f"{natural * size:.0f}"
    small = round(min(20, TITLE_WIDTH / max(width_of(subtitle, 1), 1)), 1)
    body = text(name, 0, 0, size, INK, "start", lettering)
    body += draw(f"bold M0 10 H{rule}; fine M0 14 H{rule}") if name else ""
    body += text(subtitle, 0, 37, small, INK, "start", 'font-style="italic"')
    return standalone(placed(body, x, y), style.theme)


@cache
def _signs() -> dict[str, str]:
    swatch = wobble("R-12 -9 24 18")

    def patch(name: str) -> str:
        return patterned(swatch, name) + path(swatch, INK, 1.1)

    return {
        "Built room": path(swatch, INK, 2.4, WHITE),
        "Cavern": draw("white P-12 8 -10 -4 -4 -8 -1 -2 3 -9 10 -5 12 8"),
        "Ladder": draw("pen M-4 -9 V9 M4 -9 V9; *3 0 5.5 pen M-4 -5.5 H4"),
        "Liquid": patch("liquid"),
        "Gas": patch("gas"),
        "Lava": patch("lava"),
        "Damaged": patch("damaged"),
        "No Power": patch("dark") + placed(condition_sign("dark"), 0, 0, 0.7),
        "Cut off": patch("disconnected") + placed(condition_sign("disconnected"), 0, 0, 0.7),
        "Taken over": patch("takeover") + placed(condition_sign("takeover"), 0, 0, 0.7),
        "Enemy": star("", 0, 0, 11),
        "Its route": star("", 0, 0, 11, solid=False),
        "Troop, ready": disc(0, 0, 9, FRIEND, 2, FRIEND),
        "Troop, done": disc(0, 0, 9, FRIEND, 2, WHITE),
        "Portal": draw("plum O0 0 8 10; white O0 0 4.5 6"),
    }


def legend(x: float = 0, y: float = 0, style: MapStyle = PLAIN) -> str:
    """The key to all the patterns and signs, within LEGEND_SIZE across and down from x, y."""
    signs = {name: sign for name, sign in _signs().items() if name in _FOR_PLAYERS or not style.for_players}
    body = _frame(_PLAYERS_WIDTH if style.for_players else LEGEND_SIZE[0], LEGEND_SIZE[1])
    for i, (name, sign) in enumerate(signs.items()):
        body += _line(name, sign, (28, 142, 228, 334, 450)[i // 3], 24 + i % 3 * 26)
    return standalone(placed(body, x, y), style.theme)


def legend_for(cells: Iterable[Cell], style: MapStyle = PLAIN, *, fighting: bool, choosing: bool) -> str:
    """A key to no more than those cells and the moment need, as an image of its own. It may be empty."""
    seen: set[str] = set()
    for cell in cells:
        seen.add(cell.condition)
        if (extras := cell.extras) is not NO_EXTRAS:
            seen |= {extras.liquid, "gas" * extras.gas, "takeover" * extras.takeover}
            seen |= {"portal" for portal_end in extras.portal_ends if not portal_end.drop}
    names = [name for what, name in _WHEN_SEEN.items() if what in seen]
    names += ["Troop, ready", "Troop, done", _ROUTE] if fighting else [_LEGAL] if choosing else []
    return _short_legend(tuple(names), style.theme) if names else ""


@lru_cache(maxsize=64)
def _short_legend(names: tuple[str, ...], theme: Theme) -> str:
    ring = path(wobble("O0 0 10", 0.2), FRIEND, 1.2, WHITE, 'stroke-dasharray="4 2.5"')
    signs = _signs() | {_LEGAL: ring + path("M-4 0H4M0 -4V4", FRIEND, 1.8), _ROUTE: _signs()["Its route"]}
    body, left, height = "", 26.0, 18 + 25 * min(len(names), 3)
    for start in range(0, len(names), 3):
        column = names[start : start + 3]
        body += "".join(_line(name, signs[name], left, 21.5 + 25 * i) for i, name in enumerate(column))
        left += 42 + max(width_of(name, 12.5) for name in column)
    width = round(left) - 12
    body = standalone(_frame(width, height) + body, theme)
    return svg(body, width + 4, height + 4, f"-2 -2 {width + 4} {height + 4}")


def _frame(width: int, height: int) -> str:
    return draw(f"white R0 0 {width} {height}; fine R4 4 {width - 8} {height - 8}")


def _line(name: str, sign: str, x: float, y: float) -> str:
    return placed(sign, x, y) + text(name, x + 19, y + 4.5, 13, INK, "start", "")
