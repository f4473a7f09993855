"""The map as parts. Only the cells near the screen are in the page."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from markupsafe import Markup

from umbra import Game
from umbra.art import sheet
from umbra.art.palette import Theme
from umbra.art.picture_set import PictureSet
from umbra.art.sheet import Area
from umbra.art.sheet.fragments import themed, use
from umbra.art.sheet.guides import thresholds
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.model.spots import BRIDGE, Spot
from umbra.rules.combat.board import fighting_enemies
from umbra.rules.combat.forecast import enemy_route
from umbra.rules.kinds import RoomKind
from umbra.web.views.map.space_tips import SpaceTips
from umbra.web.views.parts import Part, Slots, lazy_part, ready_part

_WIDEST = 200  # In spaces: more than any screen shows at the furthest zoom.
_BACKDROP_STEP = 16  # The backdrop's edges move by this many spaces, so that a short pan needs no new one.
_SPACE = Markup(
    '<rect class="area" x="{x}" y="{y}" width="100" height="100" data-at="{at.x},{at.row}" '
    'data-code="{at.code}" data-title="{title}" data-tip="{tip}" data-about="{about}"/>'
)


def clipped(left: int, top: int, right: int, bottom: int) -> Area:
    return Area(left, top, min(max(right, left), left + _WIDEST), min(max(bottom, top), top + _WIDEST))


def parts(game: Game, site: str, area: Area, style: sheet.MapStyle) -> dict[str, Part]:
    table = game.table
    if not site:
        return {}
    cells = sheet.cells(table, site, style, area)
    board_theme: Theme = style.theme if table.state.sites[site].planet else "dark"
    return {
        "defs": ready_part({"defs": sheet.defs(style)}),
        "legend": ready_part({"legend": _legend(game, cells, style)}),
        "backdrop": _backdrop(table, site, style, area),
        "title": _title(game, site, style),
        **_cells(game, cells),
        **_symbols(cells.values(), style.pictures(table), {style.theme, board_theme}),
        **dict(_routes(table, site, style)),
        **{
            key: ready_part({"tokens": token})
            for key, token in sheet.tokens(table, site, style, area).items()
        },
    }


def bounds(table: Table, site: str) -> tuple[float, float, float, float]:
    """What is drawn on a site, and the spaces that can be dug round it, as x, y, width and height."""
    box = sheet.bounds(table, site) if site else sheet.Box(0, 0, 100, 100)
    return sheet.Box(box.x - 50, box.y, box.width + 100, box.height + 60)


def ghost(table: Table, prompt: Prompt | None, style: sheet.MapStyle) -> Markup:
    """The room being placed, standing at the origin, for the page to move to the pointer."""
    room = table.catalogue.get(prompt.entry) if prompt and prompt.kind == "place" else None
    if not isinstance(room, RoomKind):
        return Markup()
    return Markup(sheet.ghost(BRIDGE, room.name, style.pictures(table).draw(room.id), style))


def _cells(game: Game, cells: dict[Spot, sheet.Cell]) -> dict[str, Part]:
    parts: dict[str, Part] = {}
    spaces, tips = game.table.state.spaces, SpaceTips(game)
    for spot, cell in cells.items():
        parts |= _drawn(cell)
        if space := spaces.get(spot):
            tip = "\n".join(tips.explain(space))
            about = space.room.kind if space.room else space.finds[-1].kind if space.finds else ""
            parts |= _space(spot, tips.names.place(spot), tip, about)
    return parts


@lru_cache(maxsize=4096)
def _drawn(cell: sheet.Cell) -> dict[str, Part]:
    """The cell, and its hatching, which changes far more often."""
    slots = sheet.draw_cell(cell) | {"thresholds": thresholds(cell)}
    hatching = {"hatching": slots.pop("hatching", "")}
    return {
        f"cell:{cell.at.code}": _layers(cell, slots),
        f"hatching:{cell.at.code}": _layers(cell, hatching),
    }


def _symbols(cells: Iterable[sheet.Cell], pictures: PictureSet, themes: set[Theme]) -> dict[str, Part]:
    def part(used: sheet.Reference) -> Part:
        return Part(
            used.name + pictures.versions.get(used.entry_id, ""),
            lambda: {"pictures": used.definition(pictures)},
        )

    # Tokens, a fight's panel and its replay all refer to the drawings of whoever may appear.
    figures = "".join(use(entry) for entry in pictures.drawings if not entry.startswith("room."))
    wanted = sheet.references(themed(figures, theme) for theme in themes).union(*map(_references, cells))
    return {f"symbol:{used.name}": part(used) for used in sorted(wanted)}


@lru_cache(maxsize=4096)
def _references(cell: sheet.Cell) -> set[sheet.Reference]:
    return sheet.references(sheet.draw_cell(cell).values())


def _layers(cell: sheet.Cell, slots: Slots) -> Part:
    box = sheet.reach(cell, slots)
    return ready_part(slots)._replace(reach=(box.x, box.y, box.right, box.bottom))


@lru_cache(maxsize=4096)
def _space(spot: Spot, title: str, tip: str, about: str) -> dict[str, Part]:
    markup = _SPACE.format(x=100 * spot.x, y=100 * spot.row, at=spot, title=title, tip=tip, about=about)
    return {f"space:{spot.code}": ready_part({"spaces": str(markup)})}


def _backdrop(table: Table, site: str, style: sheet.MapStyle, area: Area) -> Part:
    left, top, right, bottom = (100 * (edge - edge % _BACKDROP_STEP) for edge in area)
    spare = 100 * _BACKDROP_STEP
    box = sheet.Box(left, top, right - left + spare, bottom - top + spare)
    key = box, style, table.state.sites[site], table.state.layers, sheet.bounds(table, site)
    return lazy_part(key, lambda: {"backdrop": sheet.backdrop(table, site, style, box)})


def _title(game: Game, site: str, style: sheet.MapStyle) -> Part:
    planet, box = game.table.state.sites[site].planet, sheet.bounds(game.table, site)
    name = game.record.journal.name.upper()
    return ready_part(
        {
            "title": sheet.title(name, game.table.catalogue.name_of(planet), box.x + 30, box.y + 52, style)
            if planet
            else ""
        }
    )


def _legend(game: Game, cells: dict[Spot, sheet.Cell], style: sheet.MapStyle) -> str:
    kind = game.prompt.kind if game.prompt else ""
    fighting, choosing = game.table.state.combat is not None, kind in ("explore", "place")
    # By the time that a colony is large, its player knows a legal space by sight.
    return sheet.legend_for(cells.values(), style, fighting=fighting, choosing=choosing and len(cells) < 30)


def _routes(table: Table, site: str, style: sheet.MapStyle) -> Iterator[tuple[str, Part]]:
    for enemy in fighting_enemies(table) if table.state.combat else ():
        route = [step for step in [(enemy.at, 0), *enemy_route(table, enemy)] if step[0].site == site]
        yield f"route:{enemy.id}", ready_part({"routes": sheet.route_marks(route, style)})
