"""Ships landing, and joining the colony."""

from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.model.spaces import Portal, Ship
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.rooms import place_room
from umbra.rules.kinds import RoomKind
from umbra.rules.map.surface import landing_site
from umbra.rules.map.terrain import describe, dig, link


def new_ship(table: Table, kind: Entry, near: Spot) -> Ship:
    """A ship on its way down. Until it lands, its one spot is where it is making for."""
    return Ship(table.state.next_id(), kind.id, [near])


def land(table: Table, ship: Ship, spots: list[Spot], inside: RoomKind) -> None:
    """Set the ship down on a run of spaces, each of which becomes a room of that kind."""
    ship.spots = spots
    table.add(table.state.ships, ship)
    for spot in spots:
        table.change(dig(table, spot), ship=ship.id)
        place_room(table, spot, inside)
        for side in spot.sides:
            if side in spots and side in table.state.spaces:
                link(table, spot, side)
    text = f"A ship comes in: {describe(table, spots[0])}."
    table.tell("ship", text, entry=ship.kind, at=spots[0], who=ship.id, spots=spots)


def set_down(table: Table, ship: Ship, inside: RoomKind, size: int = 1) -> None:
    """Land on the run of free ground that is nearest to where it was making for."""
    land(table, ship, landing_site(table, ship.spots[0], size), inside)


def hover(table: Table, ship: Ship, inside: RoomKind, size: int, roof: Spot) -> None:
    """Hang a clear row above all else, with a lift from its middle down to `roof`."""
    top = min(spot.row for spot in table.state.spaces if spot.site == roof.site)
    hatch, left = roof._replace(row=top - 2), (size - 1) // 2
    table.change(ship, hovering=True)
    land(table, ship, [hatch.shifted(dx, 0) for dx in sorted(range(-left, size - left), key=abs)], inside)
    table.add(table.state.portals, Portal(ship.kind, roof, hatch, anchor=roof))


def ship_at(table: Table, spot: Spot) -> Ship | None:
    space = table.state.spaces.get(spot)
    return next((ship for ship in table.state.ships if space and ship.id == space.ship), None)


def take_ship(table: Table, ship: Ship) -> None:
    table.change(ship, taken=True)
    hooks.SHIP_TAKEN.fire(table, ship)
