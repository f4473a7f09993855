"""The map as parts. Only the cells near the screen are in the page."""

from collections.abc import Iterator
from functools import lru_cache, partial

from markupsafe import Markup

from umbra import Game
from umbra.art import sheet
from umbra.art.pen import svg
from umbra.engine.entries import CATALOGUE, name_of
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.model.spots import BRIDGE, Spot
from umbra.rules.combat.board import foes
from umbra.rules.combat.forecast import enemy_route
from umbra.rules.kinds import RoomKind
from umbra.rules.terrain import describe
from umbra.web.views.parts import Part, Slots, drawn, keyed
from umbra.web.views.spaces import explain

Area = tuple[int, int, int, int]  # Left, top, right and bottom, in spaces.

_WIDEST = 200  # In spaces: more than any screen shows at the furthest zoom.
_BACKDROP_STEP = 4  # The backdrop's edges move by this many spaces, so that a short pan needs no new one.
_SPACE = Markup(
    '<rect class="area" x="{x}" y="{y}" width="100" height="100" data-at="{at.x},{at.row}" '
    'data-code="{at.code}" data-title="{title}" data-tip="{tip}"/>'
)


def parts(game: Game, site: str, area: Area, look: sheet.Look) -> dict[str, Part]:
    table = game.table
    if not site:
        return {}
    left, top = area[:2]
    area = left, top, min(max(area[2], left), left + _WIDEST), min(max(area[3], top), top + _WIDEST)
    return {
        "defs": drawn({"defs": sheet.defs(look)}),
        "legend": drawn({"legend": _legend(look) if table.state.sites[site].planet else ""}),
        "backdrop": _backdrop(table, site, look, area),
        "title": _title(game, site, look),
        **dict(_cells(table, site, look, area)),
        **dict(_routes(table, site, look)),
        **{key: drawn({"tokens": token}) for key, token in sheet.tokens(table, site, look).items()},
    }


def bounds(table: Table, site: str) -> tuple[float, float, float, float]:
    """What is drawn on a site, and the spaces that can be dug below it, as x, y, width and height."""
    box = sheet.bounds(table, site) if site else sheet.Box(0, 0, 100, 100)
    return box._replace(height=box.height + 60)


def ghost(prompt: Prompt | None, look: sheet.Look) -> Markup:
    """The room being placed, standing at the origin, for the page to move to the pointer."""
    placing = prompt and prompt.kind == "place" and isinstance(CATALOGUE.get(prompt.entry), RoomKind)
    return Markup(sheet.ghost(BRIDGE, prompt.entry, look) if prompt and placing else "")


def _cells(table: Table, site: str, look: sheet.Look, area: Area) -> Iterator[tuple[str, Part]]:
    left, top, right, bottom = area
    symbols: dict[str, str] = {}
    for spot, cell in sheet.cells(table, site, look).items():
        if left <= spot.x <= right and top <= spot.row <= bottom:
            yield f"cell:{spot.code}", Part(cell.key, partial(_layers, cell))
            symbols |= _symbols(cell)
            if space := table.state.spaces.get(spot):
                lines = explain(table, space)
                title = describe(table, spot)
                yield f"space:{spot.code}", keyed((title, lines), partial(_space, spot, title, lines))
    for name, symbol in symbols.items():
        yield f"symbol:{name}", Part(name, partial(dict, defs=symbol))


def _layers(cell: sheet.Cell) -> Slots:
    return {f"layer:{layer}": markup for layer, markup in sheet.draw_cell(cell).items()}


@lru_cache(maxsize=4096)
def _symbols(cell: sheet.Cell) -> dict[str, str]:
    return sheet.symbols(sheet.draw_cell(cell).values())


def _space(spot: Spot, title: str, lines: list[str]) -> Slots:
    markup = _SPACE.format(x=100 * spot.x, y=100 * spot.row, at=spot, title=title, tip="\n".join(lines))
    return {"spaces": str(markup)}


def _backdrop(table: Table, site: str, look: sheet.Look, area: Area) -> Part:
    left, top, right, bottom = (100 * (edge - edge % _BACKDROP_STEP) for edge in area)
    spare = 100 * _BACKDROP_STEP
    box = sheet.Box(left, top, right - left + spare, bottom - top + spare)
    key = box, look, table.state.sites[site], sheet.bounds(table, site)
    return keyed(key, lambda: {"backdrop": sheet.backdrop(table, site, look, box)})


def _title(game: Game, site: str, look: sheet.Look) -> Part:
    planet, box = game.table.state.sites[site].planet, sheet.bounds(game.table, site)
    name = game.record.journal.name.upper()
    return drawn(
        {"title": sheet.title(name, name_of(planet), box.x + 30, box.y + 52, look) if planet else ""}
    )


@lru_cache(maxsize=4)
def _legend(look: sheet.Look) -> str:
    width, height = (side + 8 for side in sheet.LEGEND_SIZE)
    return svg(sheet.legend(4, 4, look), width, height, f"0 0 {width} {height}")


def _routes(table: Table, site: str, look: sheet.Look) -> Iterator[tuple[str, Part]]:
    for enemy in foes(table) if table.state.combat else ():
        route = [step for step in [(enemy.at, 0), *enemy_route(table, enemy)] if step[0].site == site]
        yield f"route:{enemy.id}", drawn({"routes": sheet.route_marks(route, look)})
