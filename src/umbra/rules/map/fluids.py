"""Liquid, lava and gas."""

from collections.abc import Callable

from umbra.engine.table import Table
from umbra.english import counted
from umbra.model.spaces import LAVA, LIQUID, Space
from umbra.model.spots import BRIDGE, Spot
from umbra.rules import hooks
from umbra.rules.colony.power import is_sealed
from umbra.rules.colony.rooms import damage_room
from umbra.rules.colony.units import defeat, is_living, units_in

SIDEWAYS = 2
DOWN, UP = 1, -1


def _flow(table: Table, source: Spot, vertical: int, stops: Callable[[Space], bool]) -> list[Spot]:
    """The source, up to two spaces either side of it, and everything straight down (or up) from those."""
    spaces = table.state.spaces

    def run(start: Spot, dx: int, dy: int, most: int) -> list[Spot]:
        line = [start]
        while len(line) <= most:
            there = line[-1].shifted(dx, dy)
            if there not in spaces[line[-1]].links or stops(spaces[there]):
                break
            line.append(there)
        return line[1:]

    level = [source, *run(source, -1, 0, SIDEWAYS), *run(source, 1, 0, SIDEWAYS)]
    return level + [spot for start in level for spot in run(start, 0, vertical, len(spaces))]


def liquid_reach(table: Table, source: Spot) -> list[Spot]:
    return _flow(table, source, DOWN, lambda space: is_sealed(table, space))


def gas_reach(table: Table, source: Spot) -> list[Spot]:
    def stops(space: Space) -> bool:
        return holds_none(space) or bool(hooks.GAS_STOPPED.ask(table, space))

    has_sky = bool(table.state.sites[source.site].planet)

    def holds_none(space: Space) -> bool:
        return (has_sky and space.is_open_ground) or is_sealed(table, space)

    return [] if holds_none(table.state.spaces[source]) else _flow(table, source, UP, stops)


def flood(table: Table, spots: list[Spot], liquid: str = LIQUID) -> None:
    """Fill those spaces. The Bridge pays the toll, and then clears."""
    molten = []
    for spot in spots:
        space = table.state.spaces[spot]
        kind = hooks.LIQUID_KIND.ask(table, spot) or liquid
        if kind == LAVA:
            molten.append(spot)
        if spot != BRIDGE and space.liquid != LAVA:
            table.change(space, liquid=kind)
    _announce(table, spots, LAVA if molten else liquid)
    defeat(table, units_in(table, molten), "lava")
    defeat(table, filter(is_living, units_in(table, spots)), "the flood")
    for spot in molten:
        damage_room(table, spot, "lava")


def fill_with_gas(table: Table, spots: list[Spot]) -> None:
    for spot in spots:
        space = table.state.spaces[spot]
        table.change(space, gas=spot != BRIDGE and not space.is_open_ground)
    _announce(table, spots, "gas")
    defeat(table, filter(is_living, units_in(table, spots)), "gas")


def _announce(table: Table, spots: list[Spot], fluid: str) -> None:
    if spots:
        text = f"{fluid.capitalize()} fills {counted(len(spots), 'space')}."
        table.tell("fluid", text, at=spots[0], name=fluid, amount=len(spots))
