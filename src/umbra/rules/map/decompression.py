"""Decompression."""

from umbra.engine.table import Table
from umbra.model.spots import Spot
from umbra.rules.colony.power import is_sealed
from umbra.rules.colony.units import counted, defeat, units_in
from umbra.rules.map.paths import spread
from umbra.rules.map.terrain import describe, link, planet


def exposed(table: Table, source: Spot) -> list[Spot]:
    """The spaces that a breach at `source` would empty of air."""
    spaces = table.state.spaces

    def holds_air(spot: Spot) -> bool:
        return spaces[spot].is_open_ground or is_sealed(table, spaces[spot])

    if source not in spaces or is_sealed(table, spaces[source]):
        return []
    return list(
        spread(table, source, lambda here, there: there in spaces[here].links and not holds_air(there))
    )


def decompress(table: Table, source: Spot) -> None:
    """Open a space to the vacuum, whatever the planet."""
    victims = units_in(table, exposed(table, source))
    table.tell(
        "decompression", f"Decompression at {describe(table, source)}.", at=source, amount=len(victims)
    )
    defeat(table, victims, "decompression")


def breach(table: Table, source: Spot) -> None:
    """Open a space to the outside, which matters only where there is no air."""
    if is_airless(table, source):
        decompress(table, source)


def is_airless(table: Table, spot: Spot) -> bool:
    return bool(table.state.sites[spot.site].planet) and planet(table, spot.site).airless


def vents(table: Table, a: Spot, b: Spot) -> bool:
    """True if a link between the two would join open ground to the underground of an airless planet."""
    upper, lower = (a, b) if a.row <= b.row else (b, a)
    if upper.row != 0 or lower.row != 1 or not is_airless(table, upper):
        return False
    ground = table.state.spaces.get(upper)
    return ground is None or ground.is_open_ground


def open_link(table: Table, a: Spot, b: Spot) -> None:
    """Join two spaces, and let the air out if that is what it does."""
    if b not in table.state.spaces[a].links:
        link(table, a, b)
        if vents(table, a, b):
            decompress(table, max(a, b))


def link_warning(table: Table, a: Spot, b: Spot) -> str:
    if not vents(table, a, b):
        return ""
    victims = units_in(table, exposed(table, max(a, b)))
    toll = f"and would kill {counted(table, victims)}" if victims else "though nobody is in its path"
    return f"This opens the colony to vacuum, {toll}"
