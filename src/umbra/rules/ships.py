"""Ships landing, and joining the colony."""

from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.model.spaces import Ship
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.kinds import RoomKind
from umbra.rules.rooms import place_room
from umbra.rules.terrain import describe, dig, link


def new_ship(table: Table, kind: Entry, near: Spot) -> Ship:
    """A ship on its way down. Until it lands, its one spot is where it is making for."""
    return Ship(table.state.next_id(), kind.id, [near])


def land(table: Table, ship: Ship, spots: list[Spot], inside: RoomKind) -> None:
    """Set the ship down on a run of spaces, each of which becomes a room of that kind."""
    ship.spots = spots
    table.state.ships.append(ship)
    for spot in spots:
        dig(table, spot).ship = ship.id
        place_room(table, spot, inside)
        for side in spot.sides:
            if side in spots and side in table.state.spaces:
                link(table, spot, side)
    table.tell(
        "ship", f"A ship comes in: {describe(table, spots[0])}.", entry=ship.kind, at=spots[0], who=ship.id
    )


def ship_at(table: Table, spot: Spot) -> Ship | None:
    space = table.state.spaces.get(spot)
    return next((ship for ship in table.state.ships if space and ship.id == space.ship), None)


def take_ship(table: Table, ship: Ship) -> None:
    ship.taken = True
    table.changed()
    hooks.SHIP_TAKEN.fire(table, ship)
