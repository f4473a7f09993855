"""SVG fragments: the shared patterns and pictures, and ways to place and theme a drawing."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from umbra.art.notation import draw, path, wobble
from umbra.art.palette import ENEMY, GRID, INK, SOFT, WASHES, Theme, recolour
from umbra.art.picture_set import OURS, PictureSet
from umbra.art.pictures import VARIANTS
from umbra.art.sheet.cell import PLAIN, Cell, MapStyle

_FLUIDS = "liquid", "lava", "gas"
_WAVES = path("M0 4Q6 0 12 4T24 4", INK, 0.8, more='opacity=".45"')
_CRACKS = "M0 5L6 3L10 8L18 5M6 3L7 0M10 8L8 14L7 18M8 14L0 13M10 8L15 14L18 13"
_BUBBLES = wobble("O5 5 2 O16 15 1.3 O15 4 .3 O5 16 .3", 0)
# Width, height and marks. None has a background, whose tiles would show their seams when zoomed.
_PATTERNS = {
    "grid": (20, 20, path("M0 .5H20M.5 0V20", GRID, 1)),
    "liquid": (24, 9, _WAVES),
    "lava": (18, 18, path(_CRACKS, ENEMY, 0.8, more='opacity=".7"')),
    "gas": (22, 22, path(_BUBBLES, INK, 0.7, more='opacity=".45"')),
    "damaged": (5, 5, path("M-1 6L6 -1M-1 1L1 -1M4 6L6 4", SOFT, 0.8)),
    "dark": (5, 5, path("M1.2 1.2h.1M3.7 3.7h.1", WASHES["dark"], 1.5, more='stroke-linecap="round"')),
    "disconnected": (12, 12, path("M0 3H7M6 9H12M0 9H1", SOFT, 0.9)),
    "takeover": (10, 10, path("M0 0L10 10M10 0L0 10", ENEMY, 0.9)),
}
_STATUS_PATTERNS = "dark", "disconnected", "takeover"
# A player's words cannot match either of these, because their quotation marks are escaped.
_REFERENCE = re.compile(r'(href="#|="url\(#)paper-')
_USE = re.compile(r'href="#((paper|dark)-([a-z0-9_-]+)-(\d))"')


@lru_cache(maxsize=512)
def draw_cached(drawing: str) -> str:
    """A drawing that many spaces have, inked once."""
    return draw(drawing)


def defs(style: MapStyle = PLAIN) -> str:
    """The patterns. The dark ones are always there, because the Cyberscape is dark in either theme."""
    themes: list[Theme] = ["dark"] if style.theme == "dark" else ["paper", "dark"]
    names = [name for name in _PATTERNS if not (style.for_players and name in _STATUS_PATTERNS)]
    return f"<defs>{''.join(_pattern(name, theme) for theme in themes for name in names)}</defs>"


def _pattern(name: str, theme: Theme) -> str:
    width, height, marks = _PATTERNS[name]
    return (
        f'<pattern id="{theme}-{name}" width="{width}" height="{height}" patternUnits="userSpaceOnUse">'
        f"{recolour(marks, theme)}</pattern>"
    )


def patterned(outline: str, name: str, opacity: float = 1) -> str:
    """An area filled with a pattern, over its wash if it is a fluid's."""
    wash = path(outline, "none", 0, WASHES[name]) if name in _FLUIDS else ""
    body = wash + path(outline, "none", 0, f"url(#paper-{name})")
    return body if opacity == 1 else f'<g opacity="{opacity}">{body}</g>'


def symbols(fragments: Iterable[str], pictures: PictureSet = OURS) -> dict[str, str]:
    """The definitions, to go inside `<defs>`, of the pictures that those fragments use."""
    return {used.name: used.definition(pictures) for used in sorted(references(fragments))}


class Reference(NamedTuple):
    """A picture that a cell uses. Cells are the same in every game; only the definitions differ."""

    name: str
    theme: Theme
    entry_id: str
    variant: int

    def definition(self, pictures: PictureSet) -> str:
        return _definition(self.name, self.theme, pictures.draw(self.entry_id, self.variant))


def references(fragments: Iterable[str]) -> set[Reference]:
    found = {match for fragment in fragments for match in _USE.findall(fragment)}
    return {Reference(name, theme, slug.replace("_", "."), int(n)) for name, theme, slug, n in found}


@lru_cache(maxsize=2048)
def _definition(name: str, theme: Theme, picture: str) -> str:
    return f'<g id="{name}">{recolour(picture, theme)}</g>'


def use(entry_id: str, variant: int = 0) -> str:
    """A picture by reference."""
    return f'<use href="#paper-{entry_id.replace(".", "_")}-{variant % VARIANTS}"/>'


def placed(body: str, x: float, y: float, scale: float = 1, more: str = "") -> str:
    if not body:
        return ""
    scaling = "" if scale == 1 else f" scale({scale:.3g})"
    return f'<g transform="translate({round(x, 1):.10g} {round(y, 1):.10g}){scaling}" {more}>{body}</g>'


def scaled_on_floor(body: str, x: float, scale: float, more: str = "") -> str:
    """A picture resized about its feet, with its middle moved to x."""
    return placed(body, x - 56 * scale, 82 * (1 - scale), scale, more)


def flipped_if_inverted(body: str, cell: Cell, top: float = 0) -> str:
    """Upside down, if gravity has shifted in the cell. `top` is where its upper edge is in the drawing."""
    if not (body and cell.inverted):
        return body
    return f'<g transform="matrix(1 0 0 -1 0 {2 * top + 100:.10g})">{body}</g>'


def themed(body: str, theme: Theme) -> str:
    """Turn a drawing on paper, and the patterns and pictures that it refers to, to a theme."""
    return body if theme == "paper" else _REFERENCE.sub(rf"\1{theme}-", recolour(body, theme))


def standalone(body: str, theme: Theme, more: str = "") -> str:
    """A themed group that sets its own stroke and fill, and so can be put anywhere."""
    ink = f'fill="none" stroke="{INK}" stroke-linecap="round" stroke-linejoin="round"'
    return themed(f"<g {more} {ink}>{body}</g>", theme)
