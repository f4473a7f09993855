"""A site's map with the player's ink on it, whole or in part."""

import re
from dataclasses import replace
from functools import cached_property
from math import ceil, floor

from umbra.art import ink, sheet
from umbra.art.notation import path, svg, text
from umbra.art.palette import INK, PAPER, WHITE, Theme
from umbra.art.sheet import Box, Cell
from umbra.art.sheet.fragments import placed, standalone
from umbra.art.sheet.lettering import width_of
from umbra.engine.table import Table
from umbra.export.audience import players_version
from umbra.export.options import Options
from umbra.model.journal import Journal
from umbra.model.spots import HOME, Spot

_INK_MARGIN = 2000  # Ink further than this from the colony does not stretch the sheet.
_OVERHANG = 100  # How far a cell's drawing may pass its own square.
_NOTE_SIZE, _NOTE_LEADING, _NOTE_WIDTH = 14, 19, 900


class SiteMap:
    def __init__(self, table: Table, site: str, journal: Journal, options: Options) -> None:
        for_players = options.audience == "players"
        if for_players:
            table, journal = players_version(table, journal)
        self.table, self.site, self.journal, self.options = table, site, journal, options
        self.is_world = bool(table.state.sites[site].planet)
        style = replace(ink.style_of(journal, options.theme), for_players=for_players)
        self.style = replace(style, all_bare=True) if options.outlines else style
        self._theme: Theme = options.theme if self.is_world else "dark"
        self._on_white = options.outlines

    @property
    def name(self) -> str:
        if self.site == HOME:
            return "The colony"
        return "Beyond the Wormhole" if self.is_world else "The Cyberscape"

    @cached_property
    def cells(self) -> dict[Spot, Cell]:
        return sheet.cells(self.table, self.site, self.style)

    @cached_property
    def bounds(self) -> Box:
        """The colony, and whatever the player has drawn round it."""
        colony = sheet.bounds(self.table, self.site)
        limit = _grown(colony, _INK_MARGIN)
        boxes = [colony, *(_grown(box, 20) for box, _ in self._ink if _overlaps(box, limit))]
        left, top = max(min(b.x for b in boxes), limit.x), max(min(b.y for b in boxes), limit.y)
        right = min(max(b.right for b in boxes), limit.right)
        bottom = min(max(b.bottom for b in boxes), limit.bottom)
        return _rounded_out(Box(left, top, right - left, bottom - top), 1)

    @property
    def squares(self) -> Box:
        """The bounds, out to whole spaces."""
        return _rounded_out(self.bounds, 100)

    def framed(self, title: str, subtitle: str) -> tuple[Box, str]:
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
        notes, height = self._notes(min(box.width - 80, _NOTE_WIDTH))
        overlay += placed(notes, box.x + 40, bottom - 10)
        return box._replace(height=bottom + height - box.y), overlay

    def draw(self, box: Box, overlay: str = "") -> str:
        """What `whole_sheet` draws, less whatever is out of sight, so that a part costs only its share."""
        near = _grown(box, _OVERHANG)
        drawn = [sheet.draw_cell(cell) for _, cell in sorted(self.cells.items()) if _shows(cell, near)]
        parts = [
            layers[name] for name in sheet.DRAW_ORDER for layers in drawn if name in layers
        ] + self._tokens
        pictures = "".join(sheet.symbols(parts, self.style.pictures(self.table)).values())
        # Depth tabs keep to the left edge of a backdrop, so a part's backdrop starts out of sight.
        behind = box if box.x <= self.bounds.x else box._replace(x=box.x - 100, width=box.width + 100)
        backdrop = sheet.backdrop(self.table, self.site, self.style, _rounded_out(behind, 1))
        if self._on_white:
            backdrop = backdrop.replace(f'fill="{PAPER}"', 'fill="#ffffff"')
        player_ink = "".join(drawing for reach, drawing in self._ink if _overlaps(reach, near))
        player_ink += "".join(ink.pins(self.journal, self.site, self._theme).values())
        body = (
            f"{sheet.defs(self.style)}<defs>{pictures}</defs>{backdrop}{''.join(parts)}{player_ink}{overlay}"
        )
        return svg(body, box.width, box.height, " ".join(f"{side:.10g}" for side in box))

    def is_blank(self, box: Box) -> bool:
        """True if a box of whole spaces holds only sky or rock."""
        squares = (Box(*cell.origin, 100, 100) for cell in self.cells.values())
        marks = (reach for reach, _ in self._ink)
        return self.is_world and not any(_overlaps(box, other) for other in (*squares, *marks))

    @cached_property
    def _tokens(self) -> list[str]:
        return [] if self._on_white else list(sheet.tokens(self.table, self.site, self.style).values())

    @cached_property
    def _ink(self) -> list[tuple[Box, str]]:
        journal, site, theme = self.journal, self.site, self._theme
        strokes = [(ink.reach(s), ink.stroke(s, theme)) for s in journal.strokes if s.site == site]
        return strokes + [(ink.reach(w), ink.label(w, theme)) for w in journal.labels if w.site == site]

    def _notes(self, width: float) -> tuple[str, int]:
        """The pinned notes in full, on a card of that width; and the height that it takes up."""
        body, y = "", 14
        for number, note in ink.notes(self.journal).items():
            if note.at and note.at.site == self.site:
                body += placed(ink.note_marker(number), 24, y + 11)
                for line in _wrapped(note.text, width - 64):
                    body += text(line, 46, y + 16, _NOTE_SIZE, INK, "start", "")
                    y += _NOTE_LEADING
                y += 10
        if not body:
            return "", 0
        card = path(Box(0, 0, width, y + 4).outline, INK, 1.1, WHITE)
        return standalone(card + body, self._theme), y + 30


def site_maps(table: Table, journal: Journal, options: Options) -> list[SiteMap]:
    """One for each site, with home first."""
    sites = sorted(table.state.sites, key=lambda site: site != HOME)
    return [SiteMap(table, site, journal, options) for site in sites]


def suffix(site_map: SiteMap) -> str:
    """What a site adds to a file's name."""
    return "" if site_map.site == HOME else "-" + re.sub(r"[^a-z0-9]+", "-", site_map.site.lower())


def _grown(box: Box, margin: float) -> Box:
    return Box(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin)


def _overlaps(a: Box, b: Box) -> bool:
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def _rounded_out(box: Box, step: int) -> Box:
    left, top = step * floor(box.x / step), step * floor(box.y / step)
    return Box(left, top, step * ceil(box.right / step) - left, step * ceil(box.bottom / step) - top)


def _shows(cell: Cell, box: Box) -> bool:
    """A shared label runs on to the right of its cell, and a lift's beam may go anywhere."""
    return bool(cell.extras.portal_ends) or _overlaps(Box(*cell.origin, 100 * cell.span, 100), box)


def _wrapped(words: str, room: float) -> list[str]:
    """By width, which `textwrap` cannot do. A word that is wider than the room is broken."""
    lines = []
    for paragraph in words.splitlines() or [""]:
        line, width = "", 0.0
        for letter in paragraph:
            line, width = line + letter, width + width_of(letter, _NOTE_SIZE)
            if width > room:
                cut = line.rfind(" ") + 1 or len(line) - 1
                lines.append(line[:cut].rstrip())
                line, width = line[cut:], width_of(line[cut:], _NOTE_SIZE)
        lines.append(line)
    return lines
