"""A small live picture of the other board: the Cyberscape beside the colony, or the colony beside it."""

from typing import NamedTuple

from umbra.art import sheet
from umbra.content.cyberspace import scape
from umbra.engine.table import Table
from umbra.model.spots import HOME
from umbra.web.views.parts import ready_part

AREAS = {HOME: sheet.Area(-3, -1, 3, 5), scape.SITE: sheet.Area(0, 0, scape.SIZE - 1, scape.SIZE - 1)}


class Inset(NamedTuple):
    site: str
    digest: str  # It changes whenever the picture does, so that the page fetches it only then.


def inset(table: Table, shown: str, style: sheet.MapStyle) -> Inset | None:
    if not scape.is_on(table):
        return None
    site = HOME if shown == scape.SITE else scape.SITE
    cells = {spot.code: cell.key for spot, cell in sheet.cells(table, site, style, AREAS[site]).items()}
    cells["pictures"] = style.pictures(table).digest
    return Inset(site, ready_part(cells | sheet.tokens(table, site, style, AREAS[site])).digest)


def picture(table: Table, site: str, style: sheet.MapStyle) -> str:
    left, top, right, bottom = area = AREAS[site]
    box = sheet.Box(100 * left, 100 * top, 100 * (right - left + 1), 100 * (bottom - top + 1))
    return sheet.whole_sheet(table, site, style, legend=False, box=box, area=area)
