"""One cell as SVG, in layers."""

from collections.abc import Collection
from functools import lru_cache

from umbra.art.notation import path, trace
from umbra.art.palette import GLOW, INK, WASHES, WHITE
from umbra.art.sheet import cyberscape, surface
from umbra.art.sheet.cell import ABOVE, BELOW, LEFT, RIGHT, Cell
from umbra.art.sheet.contents import contents
from umbra.art.sheet.extent import Box
from umbra.art.sheet.fittings import fittings, floor, signs
from umbra.art.sheet.fragments import draw_cached, flipped_if_inverted, patterned, placed, standalone, use
from umbra.art.sheet.lettering import floor_label, tag
from umbra.art.sheet.rock import hatching, rock_of
from umbra.art.sheet.walls import FLOOR, WALL_SHAPES, Outline, below, box, inked, line, outlines

# The player's ink goes between these two, or over both.
GROUND_LAYERS = ("rock", "hatching", "outlines", "fills")
PICTURE_LAYERS = ("contents", "fittings", "labels")
DRAW_ORDER = GROUND_LAYERS + PICTURE_LAYERS
_WATERLINE = 48
_HATCHING = 44  # How far it goes beyond its space. Nothing in a plain room or cavern goes further.
_SHORT_LABEL = 16  # Letters that are sure to take one line or two.
_BANK = "stone P-12 84 -8 58 -5 44 3 41 6 54 10 84; *3 1 10 fine M0 50 L-3 58"
# The wash and its opacity that go under each condition's pattern.
_CONDITION_WASHES = {
    "damaged": (WASHES["clay"], 0.2),
    "dark": (WASHES["dark"], 0.42),
    "disconnected": (WHITE, 0.55),
    "takeover": (WASHES["rose"], 0.35),
}


@lru_cache(maxsize=4096)
def draw_cell(cell: Cell) -> dict[str, str]:
    """The layers that a cell has something in, in sheet coordinates. It is cached: do not change it."""
    if cell.form in ("circuit", "rock") or cell.at.row <= 0:
        return _layers(cell)
    # Digging a space changes the hatching of all eight round it, and nothing else about them.
    layers = _layers(cell._replace(around=0)) | {"hatching": standalone(hatching(cell), cell.theme)}
    return {name: layers[name] for name in DRAW_ORDER if name in layers}


def reach(cell: Cell, layers: Collection[str] = DRAW_ORDER) -> Box:
    """A box that those layers of a cell keep within. The page paints it all again when they change."""
    (x, y), extras = cell.origin, cell.extras
    if cell.at.row > 0 and set(layers) == {"hatching"}:
        return Box(x - _HATCHING, y - _HATCHING, 100 + 2 * _HATCHING, 100 + 2 * _HATCHING)
    # Masts, a hall's centrepiece and name tags all grow upwards and outwards.
    is_named = cell.span > 1 or len(cell.label) > _SHORT_LABEL or any(item.name for item in extras.items)
    spreads = (
        is_named or cell.at.row <= 0 or cell.sides[ABOVE] == "open" or extras.marks or extras.portal_ends
    )
    margin = 100 if spreads else _HATCHING
    drops = [portal_end.drop for portal_end in extras.portal_ends if portal_end.drop]
    columns, rows = [0, cell.span // 2, *(across for across, _ in drops)], [0, *(down for _, down in drops)]
    left, right = x + 100 * min(columns) - margin, x + 100 * max(columns) + 100 + margin
    top, bottom = y - margin, y + max(100 * max(rows) + 100 + margin, 80 + cell.ladder)
    return Box(left, top, right - left, bottom - top)


@lru_cache(maxsize=4096)
def _layers(cell: Cell) -> dict[str, str]:
    layers = _circuit(cell) if cell.form == "circuit" else _space(cell.upright)
    if cell.inverted:
        layers = {name: flipped_if_inverted(body, cell, cell.origin[1]) for name, body in layers.items()}
    if cell.form != "circuit":
        # Ladders join up with the rows above and below, whichever way this one hangs.
        layers["fittings"] = fittings(cell)
    layers["labels"] = _label(cell) + placed(signs(cell), *cell.origin)
    return {name: standalone(layers[name], cell.theme) for name in DRAW_ORDER if layers.get(name)}


def _circuit(cell: Cell) -> dict[str, str]:
    x, y = cell.origin
    return {
        "fills": placed(cyberscape.tile(cell), x, y),
        "contents": placed(contents(cell), x, y) + _condition(cell, box(x + 8, y + 8, x + 92, y + FLOOR)),
    }


def _space(cell: Cell) -> dict[str, str]:
    x, y = cell.origin
    shapes = outlines(cell)
    data = [inked(shape) for shape in shapes]
    edges = "".join(data)
    layers = {"outlines": "", "fills": "", "hatching": ""}
    if shapes:
        tint = GLOW if cell.form == "shaft" else WHITE
        layers["outlines"] = path(edges, INK, 5.6 if cell.at.row > 0 else 4.6)
        layers["fills"] = patterned(edges, "gas") if cell.extras.gas else path(edges, "none", 0, tint)
    if cell.at.row > 0 and shapes:
        wash = rock_of(cell.layer).wash
        layers["rock"] = path(trace(shapes[0][:: 2 if cell.form == "cavern" else 1]) + "Z", wash, 24, wash)
    elif cell.form != "rock":
        layers["rock"] = placed(surface.supports(cell), x, y)
        layers["hatching"] = placed(surface.exterior(cell), x, y)
        layers["fills"] += surface.ground_opening(cell)
    shapes = shapes or [[(x + px, y + py) for px, py in surface.silhouette(cell)]]
    inside = placed(contents(cell), x, y)
    if cell.form == "outdoors" and cell.has_neighbour(0, -1):
        # Masts and smoke pass behind what is stacked above.
        layers["rock"], inside = layers["rock"] + inside, ""
    layers["contents"] = inside + _fluids(cell, shapes) + _condition(cell, shapes[0]) + floor(cell)
    return layers


def _fluids(cell: Cell, shapes: list[Outline]) -> str:
    """Drawn over the contents. A room shows through, so that the player can tell what has been lost."""
    extras, (x, y) = cell.extras, cell.origin
    out = ""
    if extras.gas and (cell.room or cell.at.row <= 0):
        out += patterned(inked(shapes[0]), "gas", 0.45)
    if not extras.liquid:
        return out
    level = y + (-5 if extras.liquid_above else 84 if cell.form == "ground" else _WATERLINE)
    pools = [pool for shape in shapes if (pool := below(shape, level))]
    out += patterned("".join(map(inked, pools)), extras.liquid, 0.72 if cell.room else 1)
    if shore := [px for px, py in below(shapes[0], level) if py == level]:
        out += path(line([(min(shore), level), (max(shore), level)]), INK, 1.2)
    if cell.form == "cavern" and not extras.liquid_above and cell.sides[BELOW] != "open":
        out += "".join(
            placed(draw_cached(_BANK), x + 100 * way, y) for way in (LEFT, RIGHT) if extras.banks[way]
        )
    return out


def _condition(cell: Cell, shape: Outline) -> str:
    name = "takeover" if cell.extras.takeover else cell.condition
    if not name:
        return ""
    wash, opacity = _CONDITION_WASHES[name]
    data = inked(shape)
    veil = path(data, "none", 0, wash, f'opacity="{opacity}"') + patterned(data, name)
    if cell.condition == "damaged" and not (cell.bare or cell.extras.liquid):
        rubble = use("mark.damage", cell.vary("damage", 4))
        x, y = cell.origin
        veil += placed(rubble, x, y) if cell.at.row > 0 else placed(rubble, x + 15, y + 24.6, 0.7)
    return veil


def _label(cell: Cell) -> str:
    if not cell.label:
        return ""
    margin = 12 if cell.form == "circuit" else 8 if cell.form in WALL_SHAPES else 4
    is_pierced = cell.sides[ABOVE] != "wall" if cell.inverted else cell.ladder or cell.sides[BELOW] == "gap"
    left, right = 26 if is_pierced else margin, 100 - margin
    if cell.span > 1:
        # Keep to the stretch of floor between two ladders, whether or not they are there.
        left = 100 * ((cell.span - 1) // 2) + 25
        right = left + 84
    middle, room = (left + right) / 2, right - left
    if cell.room or cell.extras.hull:
        return placed(floor_label(cell.label, middle, 15 if cell.inverted else 93, room), *cell.origin)
    return (
        ""
        if cell.bare
        else placed(tag(cell.label, middle, 8 if cell.inverted else 94, room + 16), *cell.origin)
    )
