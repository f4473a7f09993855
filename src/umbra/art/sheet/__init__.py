"""The map as SVG, for the screen and for every export.

The space (x, row) covers 100x to 100x+100 across and 100row to 100row+100 down, and the ground is at the
bottom of row 0. A sheet is `defs`, the `symbols` that its cells use, the `backdrop`, each layer of
`DRAW_ORDER` for every cell in turn, and then the `tokens`.
"""

from umbra.art.sheet.backdrop import backdrop
from umbra.art.sheet.cell import Cell, MapStyle
from umbra.art.sheet.drawing import DRAW_ORDER, GROUND_LAYERS, PICTURE_LAYERS, draw_cell, reach
from umbra.art.sheet.extent import Area, Box, bounds
from umbra.art.sheet.fragments import Reference, defs, references, symbols
from umbra.art.sheet.from_state import cells
from umbra.art.sheet.previews import ghost, route_marks, thumbnail
from umbra.art.sheet.title_and_legend import LEGEND_SIZE, legend, legend_for, title
from umbra.art.sheet.tokens import icon_kind, portrait, tokens, troop_badge
from umbra.art.sheet.whole import sheet_box, whole_sheet

__all__ = [
    "DRAW_ORDER",
    "GROUND_LAYERS",
    "LEGEND_SIZE",
    "PICTURE_LAYERS",
    "Area",
    "Box",
    "Cell",
    "MapStyle",
    "Reference",
    "backdrop",
    "bounds",
    "cells",
    "defs",
    "draw_cell",
    "ghost",
    "icon_kind",
    "legend",
    "legend_for",
    "portrait",
    "reach",
    "references",
    "route_marks",
    "sheet_box",
    "symbols",
    "thumbnail",
    "title",
    "tokens",
    "troop_badge",
    "whole_sheet",
]
