"""The surface of the home planet, where things land and fall."""

from collections.abc import Iterator

from umbra.engine.table import Table
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, HOME, Spot
from umbra.rules.map.connection import occupied
from umbra.rules.map.paths import distance
from umbra.rules.map.terrain import dig, is_solid, rooms


def surface_rooms(table: Table) -> list[Space]:
    """Every room on or above the ground, but the Bridge."""
    return [
        space
        for space in rooms(table)
        if space.at.site == HOME and space.at.on_surface and space.at != BRIDGE
    ]


def is_free_ground(table: Table, spot: Spot) -> bool:
    space = table.state.spaces.get(spot)
    if space is None:
        return True
    in_use = space.liquid or any(not find.spent for find in space.finds) or spot in occupied(table)
    return (
        space.is_open_ground
        and not in_use
        and not any(artefact.at == spot for artefact in table.state.artefacts)
    )


def _ground(table: Table, site: str) -> list[Spot]:
    return sorted(spot for spot in table.state.spaces if spot.site == site and spot.row == 0)


def free_ground(table: Table, site: str = HOME) -> list[Spot]:
    return [spot for spot in _ground(table, site) if is_free_ground(table, spot)]


def landing_site(table: Table, near: Spot, size: int = 1) -> list[Spot]:
    """The nearest run of free ground of that length, nearest space first. There is always one."""
    ground = _ground(table, near.site)

    def runs() -> Iterator[list[Spot]]:
        for left in range(ground[0].x - size, ground[-1].x + 2):
            run = [Spot(near.site, x, 0) for x in range(left, left + size)]
            if all(is_free_ground(table, spot) for spot in run):
                yield sorted(run, key=lambda spot: abs(spot.x - near.x))

    return min(runs(), key=lambda run: (distance(table, near, run[0]), run[0]))


def nearest_open_ground(table: Table, near: Spot) -> Spot:
    spot = landing_site(table, near)[0]
    return spot if spot in table.state.spaces else dig(table, spot).at


def highest_central_room(table: Table) -> Spot:
    """Where raiders beam in: never the Bridge, and with no other room, the nearest open ground."""
    candidates = [space.at for space in surface_rooms(table) if not is_solid(table, space)]
    return min(
        candidates, key=lambda spot: (spot.row, abs(spot.x), spot.x), default=None
    ) or nearest_open_ground(table, BRIDGE)
