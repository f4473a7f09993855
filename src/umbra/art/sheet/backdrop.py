"""What lies behind the spaces: graph paper, a planet's sky and ground, and the depth tabs."""

from functools import cache
from itertools import pairwise
from math import ceil, floor, pi, sin
from random import Random

from umbra.art.notation import draw, path, text, trace
from umbra.art.palette import INK, PAPER, SOFT, WASHES, WHITE
from umbra.art.sheet import cyberscape
from umbra.art.sheet.cell import MapStyle
from umbra.art.sheet.extent import SKY, Box, bounds
from umbra.art.sheet.fragments import patterned, placed, standalone
from umbra.art.sheet.lettering import tag, width_of
from umbra.art.sheet.planets import LANDSCAPES, PARTS
from umbra.art.sheet.rock import REPEAT, rock_of, topsoil
from umbra.art.sheet.walls import GROUND
from umbra.content.core.layers import layer_at
from umbra.engine.table import Table
from umbra.model.spots import HOME, Spot

_HORIZON_WIDTH = 1800  # The horizon repeats after this far.


def backdrop(table: Table, site: str, style: MapStyle, box: Box) -> str:
    """Enough to fill `box`, which may be of any size. It lines up with the backdrop of any other box."""
    box, planet = Box(*box), table.state.sites[site].planet
    if not planet:
        return standalone(cyberscape.board(box), "dark")
    body, colony = path(box.outline, "none", 0, PAPER), bounds(table, site)
    if box.bottom > GROUND:
        body += _graph_paper(box) + _strata(table, site, box, colony)
    if box.y < 150:
        body += _landscape(planet if planet in LANDSCAPES else "planet.inhabited", box, colony, style)
    return standalone(body + _depth_tabs(box, colony), style.theme)


def _graph_paper(box: Box) -> str:
    top = max(box.y, GROUND)
    columns = range(100 * ceil(box.x / 100), ceil(box.right), 100)
    rows = range(100 * max(2, ceil(top / 100)), ceil(box.bottom), 100)
    lines = "".join(f"M{x} {top:.0f}V{box.bottom:.0f}" for x in columns)
    lines += "".join(f"M{box.x:.0f} {y}H{box.right:.0f}" for y in rows)
    ground = Box(box.x, top, box.width, box.bottom - top)
    return patterned(ground.outline, "grid") + path(lines, SOFT, 1, more='opacity=".24"')


def _strata(table: Table, site: str, box: Box, colony: Box) -> str:
    """A band of colour for each World Layer, under a seam that bears its name."""
    rows, out = sorted(set(table.state.layers)) if site == HOME else [], ""
    for row, end in pairwise([*rows, ceil(box.bottom / 100)]):
        top, bottom = max(box.y, 100 * row), min(box.bottom, 100 * end)
        if top >= bottom:
            continue
        layer = layer_at(table.state, Spot(site, 0, row))
        out += path(
            Box(box.x, top, box.width, bottom - top).outline, "none", 0, rock_of(layer).wash, 'opacity=".3"'
        )
        if top == 100 * row:
            xs = range(20 * floor(box.x / 20), ceil(box.right) + 20, 20)
            out += path(trace((x, top + 2.5 * sin(x / 47) + 1.5 * sin(x / 13)) for x in xs), SOFT, 1.6)
            middle = max(box.x + width_of(table.catalogue.name_of(layer), 11) / 2 + 8, colony.x + 10)
            out += tag(table.catalogue.name_of(layer), middle, top + 14, 120)
    return out


def _landscape(planet: str, box: Box, colony: Box, style: MapStyle) -> str:
    landscape, name = LANDSCAPES[planet], f"horizon-{style.theme}-{planet.partition('.')[2]}"
    sky = Box(box.x, box.y, box.width, max(0, GROUND - box.y))
    starts = range(_HORIZON_WIDTH * floor(box.x / _HORIZON_WIDTH), ceil(box.right), _HORIZON_WIDTH)

    def repeated(part: str, body: str) -> str:
        uses = "".join(f'<use href="#{name}-{part}" x="{x}"/>' for x in starts)
        return f'<defs><g id="{name}-{part}">{body}</g></defs>{uses}'

    return (
        path(sky.outline, "none", 0, WHITE, 'opacity=".7"')
        + path(sky.outline, "none", 0, WASHES[landscape.sky], f'opacity="{landscape.haze}"')
        + repeated("sky", _sky(planet))
        # The sun and moons keep above the tallest tower.
        + placed(_sun_and_moons(planet), 0, colony.y + SKY)
        + repeated("land", _land(planet))
    )


@cache
def _sun_and_moons(planet: str) -> str:
    return draw(LANDSCAPES[planet].in_sky, parts=PARTS)


@cache
def _sky(planet: str) -> str:
    """Engraved lines that thin out with height, and the stars."""
    landscape, chance = LANDSCAPES[planet], Random(planet).random
    lines = ""
    for i in range(44):
        x, y = 80 * chance(), 20 - 8 * i - 0.2 * i * i
        while x < _HORIZON_WIDTH - 20:
            length = min(10 + 130 * chance(), _HORIZON_WIDTH - x)
            lines += f"M{x:.0f} {y:.0f}l{length:.0f} {length * landscape.slant:.0f}"
            x += length + 12 + 110 * chance()
    stars = "".join(
        f"M{_HORIZON_WIDTH * chance():.0f} {-620 * chance():.0f}" + ("h.1" if i % 3 else "h6m-3-3v6")
        for i in range(landscape.stars)
    )
    return path(lines, SOFT, 0.6, more='opacity=".4"') + (path(stars, INK, 1.2) if stars else "")


@cache
def _land(planet: str) -> str:
    landscape, chance = LANDSCAPES[planet], Random(planet).random

    def swell(x: float, waves: int, phase: float = 0) -> float:
        return sin(2 * pi * waves * x / _HORIZON_WIDTH + phase)

    def ridge(base: float, height: float, phase: float, tint: float) -> str:
        points = [
            (x, base - height * (swell(x, 6, phase) + landscape.crags * swell(x, 15, 3 * phase)) + jolt)
            for x in range(0, _HORIZON_WIDTH + 1, 12)
            for jolt in [(chance() - 0.5) * 13 * landscape.crags * (0 < x < _HORIZON_WIDTH)]
        ]
        slopes = "".join(
            f"M{x} {y + 3:.0f}l-5 {min(7 + 9 * chance(), GROUND - y - 4):.0f}"
            for (x, y), (_, after) in pairwise(points)
            if after > y
        )
        hill = trace([(0, GROUND), *points, (_HORIZON_WIDTH, GROUND)])
        return (
            path(hill, "none", 0, PAPER)
            + path(hill, "none", 0, WASHES[landscape.land], f'opacity="{tint}"')
            + path(trace(points) + slopes, SOFT, 0.8, more='opacity=".55"')
        )

    line = trace(
        (x, GROUND + swell(x, 37) * 0.8 + swell(x, 101) * 0.5) for x in range(0, _HORIZON_WIDTH + 1, 9)
    )
    soil = path(f"M0 {GROUND}H{_HORIZON_WIDTH}v11H0Z", "none", 0, WASHES[landscape.land], 'opacity=".6"')
    return (
        ridge(62 - landscape.hills, landscape.hills, 1, 0.3)
        + f'<g opacity=".6">{draw(landscape.distance, parts=PARTS)}</g>'
        + ridge(70, 12, 4, 0.55)
        + f'<g opacity=".7">{draw(landscape.ground, parts=PARTS)}</g>'
        + soil
        + "".join(placed(topsoil(), x, 0) for x in range(0, _HORIZON_WIDTH, 100 * REPEAT))
        + path(line, INK, 3.2)
    )


def _depth_tabs(box: Box, colony: Box) -> str:
    left = max(box.x, colony.x - 45)  # Clear of the spaces that can be dug, where there is room.
    rows = range(max(1, floor(box.y / 100)), floor(min(box.bottom, colony.bottom) / 100))
    return "".join(placed(_tab() + text(row, 14, 56, 13, SOFT), left, 100 * row) for row in rows)


@cache
def _tab() -> str:
    return draw("white P0 40 25 40 32 51 25 62 0 62")
