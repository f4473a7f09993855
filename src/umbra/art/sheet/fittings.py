"""What is fixed to a space: floors, doors, ladders, defences, portals, and the signs that tell its state."""

from itertools import pairwise

from umbra.art.cards import card_face
from umbra.art.icons import ICONS, icon
from umbra.art.notation import draw, path, text, wobble
from umbra.art.palette import ENEMY, FRIEND, INK, WASHES, WHITE
from umbra.art.sheet.cell import BELOW, LEFT, RIGHT, Cell, PortalEnd
from umbra.art.sheet.fragments import draw_cached, flipped_if_inverted, placed, scaled_on_floor, use
from umbra.art.sheet.lettering import disc, tag
from umbra.art.sheet.walls import FLOOR, WALL_SHAPES, box, inked, line

_LEDGE = "stone P-1 82 28 82 24 89 12 92 2 99 -1 99"
_DOOR_FRAME = "steel R93 49 14 4.5; steel R93 81 14 3"
_HATCH = "white R10 82 14 15"
_UPWARDS = "M32 83V71m-4 4l4-4l4 4"
_BROKEN_LINK = "M-6 3L-3 6L0 3M-6 3L-3 0M6 -3L3 -6L0 -3M6 -3L3 0M-4 -4L-2.5 -2.5M4 4L2.5 2.5"


def floor(cell: Cell) -> str:
    """The slab that a room stands on and is labelled on."""
    x, y = cell.origin
    if not (cell.room or cell.extras.hull or cell.form == "dome"):
        return _ledges(cell)
    inset = WALL_SHAPES[cell.form].left if cell.form in WALL_SHAPES else 2
    opens_left, opens_right = cell.sides[LEFT] == "open", cell.sides[RIGHT] == "open"
    left, right = -1.5 if opens_left else inset, 101.5 if opens_right else 100 - inset
    slab = box(x + left, y + FLOOR, x + right, y + 96)
    top, right_end, bottom, left_end = (line([start, end]) for start, end in pairwise(slab + slab[:1]))
    edges = bottom + left_end * (not opens_left) + right_end * (not opens_right)
    # Over a hanging row, the ladder belongs to the space above, and cuts no hatch for itself.
    hatch = placed(draw_cached(_HATCH), x, y) if cell.inverted and cell.ladder else ""
    return (
        path(inked(slab), "none", 0, WASHES["metal"])
        + path(edges, INK, 1.2)
        + path(top, INK, 1.2 if cell.form in WALL_SHAPES else 2.4)
        + hatch
    )


def _ledges(cell: Cell) -> str:
    """A cavern with no floor still needs somewhere to stand inside each door."""
    if cell.form != "cavern" or cell.sides[BELOW] != "open" or cell.extras.liquid:
        return ""
    ledges = draw_cached(_LEDGE) if cell.sides[LEFT] == "door" else ""
    if cell.sides[RIGHT] == "door":
        ledges += f'<g transform="matrix(-1 0 0 1 100 0)">{draw_cached(_LEDGE)}</g>'
    return placed(ledges, *cell.origin)


def fittings(cell: Cell) -> str:
    lifts = "".join(_lift(*portal_end.drop) for portal_end in cell.extras.portal_ends if portal_end.drop)
    return placed(
        _ladder(cell) + flipped_if_inverted(_doors(cell) + _defences(cell), cell) + lifts, *cell.origin
    )


def _ladder(cell: Cell) -> str:
    if not cell.ladder:
        return ""
    top, foot = 88 if cell.form == "ground" else 76, 76 + cell.ladder
    rungs = "".join(f"M12.5 {rung} H21.5" for rung in range(top + 4, foot, 6))
    rails = f"M12.5 {top} V{foot} M21.5 {top} V{foot}"
    hatch = f"{_HATCH};" if (cell.room or cell.extras.hull) and not cell.inverted else ""
    if cell.sides[BELOW] == "secret":
        return draw_cached(f"{hatch} dashed {rails}{rungs}; wood R7 79 20 6; ink O23 82 1")
    return draw_cached(f"{hatch} pen {rails}{rungs}")


def _doors(cell: Cell) -> str:
    if cell.sides[RIGHT] == "secret":
        return scaled_on_floor(use("barrier.secret-passage"), 86, 0.62)
    if cell.at.row > 0:
        return draw_cached(_DOOR_FRAME) if cell.sides[RIGHT] == "door" else ""
    if cell.form not in WALL_SHAPES:
        return ""
    doors = [left for way, left in ((LEFT, -1), (RIGHT, 91)) if cell.sides[way] in ("door", "gap")]
    return "".join(draw_cached(f"metal R{left} 54 10 28; glass R{left + 3} 59 4 8") for left in doors)


def _lift(across: int, down: int) -> str:
    """A beam from a hovering ship, with its car part of the way down."""
    x, y = 100 * across + 50, 100 * down + 14
    beam = wobble(f"P38 97 62 97 {x + 12} {y} {x - 12} {y}")
    car = "white R-10 -12 20 24 3; sky R-6 -8 12 10; steel R-12 10 24 3; fine M0 -12 V-20"
    return (
        path(beam, "none", 0, WASHES["lamp"], 'opacity=".55"')
        + draw(f"dashed M38 97 L{x - 12} {y} M62 97 L{x + 12} {y}; steel R{x - 16} {y - 2} 32 5")
        + draw(car, (50 + x) / 2, (97 + y) / 2)
    )


def _defences(cell: Cell) -> str:
    extras = cell.extras
    if cell.bare:
        return ""
    turret = use("mark.security") if extras.security else ""
    if turret and cell.form in ("outdoors", "dome", "ship"):
        turret = draw_cached("steel R89 10 3 72") + turret
    return turret + (placed(use(extras.barrier[0], cell.vary("barrier", 4)), 2, 0) if extras.barrier else "")


def signs(cell: Cell) -> str:
    """The status signs, which are drawn even in a space that is left as an outline."""
    extras = cell.extras
    out = _card(extras.card) if extras.card else ""
    for i, component in enumerate(extras.security):
        x = 62 - 14 * i
        out += path(f"M{x - 6} 11h12v12h-12Z", INK, 0.9, WHITE)
        out += icon(component if component in ICONS else "shield", x - 4.7, 12.3, 9.4, FRIEND)
    if extras.barrier:
        out += _barrier_signs(*extras.barrier[1:])
    out += "".join(
        _portal_end(portal_end, 38 + 22 * i)
        for i, portal_end in enumerate(extras.portal_ends)
        if not portal_end.drop
    )
    named = [item.name for item in extras.items if item.name]
    out += "".join(tag(name, 54, 30 + 16 * i, 88) for i, name in enumerate(named))
    out += placed(condition_sign("takeover" if extras.takeover else cell.condition), 20, 24)
    out += tag("Offline", 54, 50, colour=ENEMY) if extras.offline else ""
    if not cell.inverted:
        return out
    return placed(out, 0, 12) + path(_UPWARDS, WHITE, 4) + path(_UPWARDS, INK, 1.4)


def condition_sign(condition: str) -> str:
    if condition == "takeover":
        return disc(0, 0, 10, ENEMY, 1.3, WHITE) + path("M-4 7V-6L7 -2.5L-4 1.5", ENEMY, 1.5, ENEMY)
    if condition == "dark":
        return disc(0, 0, 10, INK, 1.3, WHITE) + icon("power", -7, -7, 14) + path("M-7 -7L7 7", ENEMY, 2)
    if condition == "disconnected":
        return disc(0, 0, 10, INK, 1.3, WHITE) + path(_BROKEN_LINK, INK, 1.5)
    return ""


def _barrier_signs(level: int, damage: int) -> str:
    out = icon("shield", 75.5, 31.5, 19, WHITE) + icon("shield", 77, 33, 16, FRIEND)
    out += text(level, 85, 44.5, 10, WHITE)
    if damage:
        out += path("M84 52L88 57L82 62L87 68", ENEMY, 1.8) + tag(f"−{damage}", 81, 73, colour=ENEMY)
    return out


def _portal_end(portal_end: PortalEnd, x: float) -> str:
    """A spiral with the same number as the portal's other end."""
    whirl = draw("plum O0 0 11 13; white O0 0 7 8.5; pen W-11 2 -16 -8 -6 -16 W11 -2 16 8 6 16", x, 64)
    return whirl + text(portal_end.number, x, 68, 11)


def _card(code: str) -> str:
    return f'<g transform="rotate(-4 50 50)">{placed(card_face(code), 22, 11, 0.78)}</g>'
