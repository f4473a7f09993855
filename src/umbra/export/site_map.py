"""A site's map with the player's ink on it, whole or in part."""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property
from math import ceil, floor
from string import ascii_uppercase

from umbra.art import ink, sheet
from umbra.art.ink_layers import InkLayers, ink_layers
from umbra.art.notation import svg
from umbra.art.palette import PAPER, Theme
from umbra.art.sheet import Box, Cell
from umbra.art.sheet.fragments import placed
from umbra.engine.table import Table
from umbra.export import pins
from umbra.export.audience import players_version
from umbra.export.options import Options
from umbra.model.journal import Journal, Writing
from umbra.model.spots import HOME, Spot

_INK_MARGIN = 2000  # Ink further than this from the colony does not stretch the sheet.
_OVERHANG = 100  # How far a cell's drawing may pass its own square.
_PIN_MARGIN = 60  # Keeps a pin clear of the title and the legend.
_NOTE_WIDTH = 900
_CELLS_IN_A_SLICE = 20


class SiteMap:
    def __init__(self, table: Table, site: str, journal: Journal, options: Options) -> None:
        for_players = options.audience == "players"
        if for_players:
            table, journal = players_version(table, journal)
        self.table, self.site, self.options = table, site, options
        self._colony = sheet.bounds(table, site)
        self.journal = pins.within_reach(journal, site, self._colony)
        self.is_world = bool(table.state.sites[site].planet)
        style = replace(ink.style_of(journal, options.theme), for_players=for_players)
        self.style = replace(style, all_bare=True, drawings={}) if options.outlines else style
        self._theme: Theme = options.theme if self.is_world else "dark"
        self._on_white = options.outlines

    def without_tokens(self) -> "SiteMap":
        """The same map, less all that moves about on it."""
        bare = copy(self)
        bare._tokens = []
        return bare

    @property
    def name(self) -> str:
        if self.site == HOME:
            return "The colony"
        return "Beyond the Wormhole" if self.is_world else "The Cyberscape"

    @cached_property
    def cells(self) -> dict[Spot, Cell]:
        return sheet.cells(self.table, self.site, self.style)

    @cached_property
    def notes(self) -> dict[int, Writing]:
        """Those pinned on this site, by the number on their pins."""
        return {
            n: note for n, note in ink.notes(self.journal).items() if note.at and note.at.site == self.site
        }

    @cached_property
    def bounds(self) -> Box:
        """The colony, and whatever the player has drawn or pinned round it."""
        limit = _grown(self._colony, _INK_MARGIN)
        boxes = [self._colony, *(_grown(square, _PIN_MARGIN) for square in self._pinned)]
        marks = [self._ink.bounds(limit), *(reach for reach, _ in self._labels)]
        boxes += [_common(_grown(box, 20), limit) for box in marks if box and _overlaps(box, limit)]
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        return _rounded_out(Box(left, top, right - left, bottom - top), 1)

    @property
    def squares(self) -> Box:
        """The bounds, out to whole spaces."""
        return _rounded_out(self.bounds, 100)

    def framed(self, title: str, subtitle: str, *, with_notes: bool = True) -> tuple[Box, str]:
        """The whole sheet's box, and its title, legend and notes as an overlay."""
        box = self.bounds
        if not self.is_world:
            box = box._replace(y=box.y - 100, height=box.height + 100)
        lettering = replace(self.style, theme=self._theme)
        overlay = sheet.title(title, subtitle, box.x + 40, box.y + 58, lettering)
        bottom = box.bottom
        if self.is_world:
            overlay += sheet.legend(box.x + 40, bottom - 10, self.style)
            bottom += sheet.LEGEND_SIZE[1] + 20
        notes, height = pins.card(
            self.notes if with_notes else {}, min(box.width - 80, _NOTE_WIDTH), self._theme
        )
        overlay += placed(notes, box.x + 40, bottom - 10)
        return box._replace(height=bottom + height - box.y), overlay

    def draw(self, box: Box, overlay: str = "", *, grain: float = 0) -> str:
        """What the screen shows, less whatever is out of sight, so that a part costs only its share.

        `grain` is the finest detail that could be seen. It makes a vast amount of ink quicker to draw.
        """
        near = _grown(box, _OVERHANG)
        drawn = [sheet.draw_cell(cell) for _, cell in sorted(self.cells.items()) if _shows(cell, near)]
        ground, contents = (
            "".join(layers[name] for name in names for layers in drawn if name in layers)
            for names in (sheet.GROUND_LAYERS, sheet.PICTURE_LAYERS)
        )
        tokens = "".join(self._tokens)
        used = sheet.symbols((ground, contents, tokens), self.style.pictures(self.table))
        # Depth tabs keep to the left edge of a backdrop, so a part's backdrop starts out of sight.
        behind = box if box.x <= self.bounds.x else box._replace(x=box.x - 100, width=box.width + 100)
        backdrop = sheet.backdrop(self.table, self.site, self.style, _rounded_out(behind, 1))
        if self._on_white:
            backdrop = backdrop.replace(f'fill="{PAPER}"', 'fill="#ffffff"')
        strokes = self._ink.draw(box, grain)
        words = "".join(drawing for reach, drawing in self._labels if _overlaps(reach, near))
        words += "".join(ink.pins(self.journal, self.site, self._theme).values())
        body = (
            f"{sheet.defs(self.style)}<defs>{''.join(used.values())}</defs>{backdrop}"
            f"{ground}{strokes['under']}{contents}{strokes['over']}{words}{tokens}{overlay}"
        )
        return svg(body, box.width, box.height, " ".join(f"{side:.10g}" for side in box))

    def prepare(self, box: Box, grain: float) -> Iterator[None]:
        """Does the slow part of `draw` ahead, pausing after each slice."""
        near = _grown(box, _OVERHANG)
        for done, cell in enumerate(cell for cell in self.cells.values() if _shows(cell, near)):
            if done % _CELLS_IN_A_SLICE == 0:
                yield
            sheet.draw_cell(cell)
        yield from self._ink.prepare(box, grain)

    def is_blank(self, box: Box) -> bool:
        """True if a box of whole spaces holds only sky or rock."""
        squares = (Box(*cell.origin, 100, 100) for cell in self.cells.values())
        others = (*squares, *(reach for reach, _ in self._labels), *self._pinned)
        return self.is_world and not (
            any(_overlaps(box, other) for other in others) or self._ink.touches(box)
        )

    @cached_property
    def _pinned(self) -> list[Box]:
        return [Box(100 * note.at.x, 100 * note.at.row, 100, 100) for note in self.notes.values() if note.at]

    @cached_property
    def _tokens(self) -> list[str]:
        return [] if self._on_white else list(sheet.tokens(self.table, self.site, self.style).values())

    @cached_property
    def _ink(self) -> InkLayers:
        return ink_layers(self.journal, self.site, self._theme)

    @cached_property
    def _labels(self) -> list[tuple[Box, str]]:
        labels = (label for label in self.journal.labels if label.site == self.site)
        return [(ink.reach(label), ink.label(label, self._theme)) for label in labels]


def site_maps(table: Table, journal: Journal, options: Options) -> list[SiteMap]:
    """One for each site, with home first."""
    sites = sorted(table.state.sites, key=lambda site: site != HOME)
    return [SiteMap(table, site, journal, options) for site in sites]


def suffix(site_map: SiteMap) -> str:
    """What a site adds to a file's name."""
    return "" if site_map.site == HOME else "-" + re.sub(r"[^a-z0-9]+", "-", site_map.site.lower())


def sheet_name(column: int, row: int) -> str:
    """For a part of a map: A1, B1 ... Z1, AA1, as in a spreadsheet."""
    letters = ""
    while column >= 0:
        letters, column = ascii_uppercase[column % 26] + letters, column // 26 - 1
    return f"{letters}{row + 1}"


def _grown(box: Box, margin: float) -> Box:
    return Box(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin)


def _overlaps(a: Box, b: Box) -> bool:
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def _common(a: Box, b: Box) -> Box:
    left, top = max(a.x, b.x), max(a.y, b.y)
    return Box(left, top, min(a.right, b.right) - left, min(a.bottom, b.bottom) - top)


def _rounded_out(box: Box, step: int) -> Box:
    left, top = step * floor(box.x / step), step * floor(box.y / step)
    return Box(left, top, step * ceil(box.right / step) - left, step * ceil(box.bottom / step) - top)


def _shows(cell: Cell, box: Box) -> bool:
    """A shared label runs on to the right of its cell, and a lift's beam may go anywhere."""
    return bool(cell.extras.portal_ends) or _overlaps(Box(*cell.origin, 100 * cell.span, 100), box)
