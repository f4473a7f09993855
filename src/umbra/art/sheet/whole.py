"""A site as one standalone image."""

from umbra.art.notation import svg
from umbra.art.sheet import title_and_legend
from umbra.art.sheet.backdrop import backdrop
from umbra.art.sheet.cell import PLAIN, MapStyle
from umbra.art.sheet.drawing import DRAW_ORDER, draw_cell
from umbra.art.sheet.extent import EVERYWHERE, Area, Box, bounds
from umbra.art.sheet.fragments import defs, symbols
from umbra.art.sheet.from_state import cells
from umbra.art.sheet.tokens import tokens
from umbra.engine.table import Table

_HEADING = 100


def sheet_box(table: Table, site: str, *, title: bool = True, legend: bool = True) -> Box:
    """What `whole_sheet` shows. A world has its title in the sky; the Cyberscape has no legend."""
    box = bounds(table, site)
    if table.state.sites[site].planet:
        return box._replace(height=box.height + legend * (title_and_legend.LEGEND_SIZE[1] + 20))
    return box._replace(y=box.y - title * _HEADING, height=box.height + title * _HEADING)


def whole_sheet(
    table: Table,
    site: str,
    style: MapStyle = PLAIN,
    title: str = "",
    legend: bool = True,
    *,
    subtitle: str = "",
    box: Box | None = None,
    overlay: str = "",
    area: Area = EVERYWHERE,
) -> str:
    """One pixel to a unit. `box` picks another part of the sheet, and `overlay` is SVG to lay on top."""
    is_world = bool(table.state.sites[site].planet)
    box = box or sheet_box(table, site, title=bool(title), legend=legend)
    drawn = [draw_cell(cell) for _, cell in sorted(cells(table, site, style, area).items())]
    parts = [layers[name] for name in DRAW_ORDER for layers in drawn if name in layers]
    parts += tokens(table, site, style, area).values()
    if title:
        parts.append(
            title_and_legend.title(
                title, subtitle, box.x + 40, box.y + 58, style if is_world else MapStyle("dark")
            )
        )
    if legend and is_world:
        parts.append(
            title_and_legend.legend(box.x + 40, box.bottom - title_and_legend.LEGEND_SIZE[1] - 30, style)
        )
    pictures = "".join(symbols(parts, style.pictures(table)).values())
    body = f"{defs(style)}<defs>{pictures}</defs>{backdrop(table, site, style, box)}{''.join(parts)}{overlay}"
    return svg(body, box.width, box.height, " ".join(f"{side:.10g}" for side in box))
