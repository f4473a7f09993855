"""Every colour, as it is on paper, and what it becomes in the dark theme.

Drawings carry plain colours because resvg knows no CSS variables. A theme is one substitution over
the finished SVG, so no two names here may share a value.
"""

import re
from typing import Literal

Theme = Literal["paper", "dark"]

PAPER = "#f2e8cf"
WHITE = "#fdf9ec"
INK = "#2a231e"
SOFT = "#675b4b"
FRIEND = "#1b5a94"
ENEMY = "#ab1f2d"
ROCK = "#e3d3ac"
GRID = "#e4d8ba"
GLOW = "#f9ebb9"
CHALK = "#fdf9ed"  # a highlight, which stays pale in the dark

WASHES = {
    "white": WHITE,
    "metal": "#d9d2bf",
    "steel": "#a39c8d",
    "dark": "#4a4139",
    "stone": ROCK,
    "lamp": "#f5dc8e",
    "leaf": "#aabf85",
    "moss": "#7c9863",
    "glass": "#cfe2dc",
    "sky": "#9dbfd8",
    "clay": "#dfb48e",
    "wood": "#b98a62",
    "plum": "#c9b0c2",
    "rose": "#e8a49c",
    "liquid": "#b2d3d0",
    "gas": "#e8e7b4",
    "lava": "#f2b46c",
    # On paper these match ENEMY and FRIEND. In the dark those turn pale, to be read, and these stay deep.
    "blood": "#ab1f2e",
    "friend": "#1b5a95",
}

# The player's inks are deeper than the washes they are named after, because a thin line must show on paper.
INKS = {
    "ink": INK,
    "clay": "#a85f2e",
    "lamp": "#a37607",
    "leaf": "#4d7a32",
    "glass": "#24788a",
    "plum": "#7d4a8c",
    "blood": "#ab1f2c",
}

DARK = {
    PAPER: "#1b1e26",
    WHITE: "#2b303b",
    INK: "#ece4cf",
    SOFT: "#b3ab99",
    FRIEND: "#7db8ee",
    ENEMY: "#fb8184",
    ROCK: "#3a362f",
    GRID: "#272b35",
    GLOW: "#4d4833",
    CHALK: "#d9d2c0",
    WASHES["metal"]: "#4b515d",
    WASHES["steel"]: "#6b7280",
    WASHES["dark"]: "#12141a",
    WASHES["lamp"]: "#b08f32",
    WASHES["leaf"]: "#587a44",
    WASHES["moss"]: "#3d5c35",
    WASHES["glass"]: "#3b6268",
    WASHES["sky"]: "#3f6b92",
    WASHES["clay"]: "#966240",
    WASHES["wood"]: "#6e4a2f",
    WASHES["plum"]: "#79577f",
    WASHES["rose"]: "#94504f",
    WASHES["liquid"]: "#27565e",
    WASHES["gas"]: "#53562b",
    WASHES["lava"]: "#b35f1e",
    WASHES["blood"]: "#b02a38",
    WASHES["friend"]: "#24578c",
    INKS["clay"]: "#e0a070",
    INKS["lamp"]: "#f0cf62",
    INKS["leaf"]: "#9ccb78",
    INKS["glass"]: "#72c8d6",
    INKS["plum"]: "#cda0dc",
    INKS["blood"]: "#f0666b",
}

_COLOUR_ATTRIBUTE = re.compile(r'((?:fill|stroke|color)=")(#[0-9a-f]{6})(?=")')
_TAG = re.compile(r"<[^>]*>")


def recolour(svg: str, theme: Theme) -> str:
    """Repaint an SVG in a theme. Only attributes change: a label that spells a colour stays as typed."""
    if theme == "paper":
        return svg

    def repaint(attribute: re.Match[str]) -> str:
        return attribute[1] + DARK.get(attribute[2], attribute[2])

    return _TAG.sub(lambda tag: _COLOUR_ATTRIBUTE.sub(repaint, tag[0]), svg)
