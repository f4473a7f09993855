"""What stands on and above the ground: domes, roofs, stilts and hulls. Coordinates are the space's own."""

from umbra.art.notation import draw, path, wobble
from umbra.art.palette import INK, SOFT, WASHES, WHITE
from umbra.art.sheet.cell import ABOVE, BELOW, LEFT, RIGHT, Cell, Hull
from umbra.art.sheet.fragments import draw_cached, use
from umbra.art.sheet.walls import GROUND, HULL, Outline, box, chamber, inked

_STILTS = "*2 84 0 steel R6 96 4 86; fine M10 98 L30 122 M90 98 L70 122 M10 122 H90 M30 122 L50 98 70 122"
_ROOFS = (
    "metal R62 2 16 8; *3 4 0 fine M66 4 V8; pen M32 10 V-6 M27 -1 H37",
    "glass P30 10 36 0 62 0 68 10; fine M43 0 L41 10 M55 0 L57 10",
    "metal R70 -4 7 14; dark R68 -6 11 3; white O79 -13 5 3",
    "pen M40 10 V2; white M30 -8 Q31 6 46 2 Z; fine M38 -3 L43 -10",
)
_SURVEYED = (
    "pen M62 96 V76; clay P62 76 74 80 62 84; white P34 96 37 91 43 91 46 96",
    "metal P52 96 55 90 65 90 68 96; white P55 90 57 85 63 85 65 90; metal O60 82.5 2.5",
    "pen M44 96 V78; lamp P44 78 55 82 44 86; *3 7 0 ink O60 93.5 1.8 .9",
)
_NOSE = "paint M99 8 Q128 22 136 62 Q132 90 99 94 Z; glass M106 26 Q119 35 124 52 H106 Z; fine M101 70 H134"
_ENGINES = "*2 0 34 dark P2 26 -16 20 -16 48 2 42; *2 0 34 steel R-6 24 7 20"
_EXHAUST = "*2 0 34 lava P-16 25 -36 34 -16 43"
_FIN = "paint P10 6 2 -24 16 -24 46 6; fine M10 -16 H22"
_LIFTERS = "*2 52 0 lava P17 104 24 124 31 104; *2 52 0 dark P17 96 31 96 34 105 14 105"
_DOME = [(3.0, 82.0), (6, 50), (16, 27), (32, 16), (50, 13), (68, 16), (84, 27), (94, 50), (97, 82)]


def silhouette(cell: Cell) -> Outline:
    """What a pattern covers in a space that has no walls."""
    return box(0, 60, 100, GROUND) if cell.form == "ground" else _DOME


def supports(cell: Cell) -> str:
    """Drawn behind everything, so that they pass behind whatever is underneath."""
    hull = cell.extras.hull
    if hull:
        return _ship_trim(cell, hull) if cell.form == "hull" else draw_cached(_LIFTERS) * hull.hovering
    return (
        draw_cached(_STILTS) if cell.at.row < 0 and cell.form != "ground" and cell.has_neighbour(0, 1) else ""
    )


def exterior(cell: Cell) -> str:
    hull = cell.extras.hull
    if hull and cell.form == "hull":
        return path(inked(chamber(HULL, hull.joined)), "none", 0, WASHES["metal"]) + _plating(hull)
    if cell.form == "dome":
        return use("room.habitat", 0 if cell.has_neighbour(0, -1) else cell.vary("dome", 4))
    if cell.bare:
        return draw("dashed M6 82 V14 H94 V82") if cell.form in ("outdoors", "ship") else ""
    if cell.form == "building" and not cell.has_neighbour(0, -1):
        return draw_cached(_ROOFS[cell.vary("roof", len(_ROOFS))])
    if cell.form != "ground" or cell.at.row < 0 or cell.extras.items or cell.sides[BELOW] == "bore":
        return ""
    if cell.explored:
        return draw_cached(_SURVEYED[cell.vary("ground", len(_SURVEYED))])
    haze = wobble("W14 88 26 84 40 89 54 85 W46 79 58 75 72 80 86 76 W60 91 72 88 88 91")
    return path(haze, SOFT, 0.9, more='stroke-dasharray="1 3.5"')


def ground_opening(cell: Cell) -> str:
    """The break in the ground line where a way leads down from open ground."""
    if cell.form != "ground" or cell.sides[BELOW] == "wall":
        return ""
    left, right = (42, 58) if cell.sides[BELOW] == "bore" else (10, 24)
    mouth = wobble(f"R{left} 94 {right - left} 8", 0.4, *cell.origin)
    spoil = f"stone P{left - 10} 97 {left - 4} 90 {left} 97; stone P{right} 97 {right + 5} 89 {right + 13} 97"
    return path(mouth, "none", 0, WHITE) + draw(spoil, *cell.origin)


def _ship_trim(cell: Cell, hull: Hull) -> str:
    joined = hull.joined
    parts = [
        "" if joined[RIGHT] else _NOSE,
        "" if joined[LEFT] else _ENGINES,
        _EXHAUST if hull.hovering and not joined[LEFT] else "",
        "" if joined[LEFT] or joined[ABOVE] else _FIN,
        _LIFTERS if hull.hovering and not joined[BELOW] else "",
    ]
    # The colour follows the kind of ship, so that all its spaces agree.
    trim = draw(";".join(parts), variant=len(hull.kind))
    return trim + path(inked(chamber(HULL, joined)), INK, 4.4)


def _plating(hull: Hull) -> str:
    return "" if hull.joined[ABOVE] else draw("*6 12 0 ink O20 6.5 .8")
