"""What the colony lands with."""

from umbra.content.core.rooms import BRIDGE_ROOM, LANDING_PAD, SHIPS_GENERATOR
from umbra.content.core.units import MARINE
from umbra.engine.table import Table
from umbra.model.spots import BRIDGE
from umbra.rules import hooks
from umbra.rules.colony.power import SHIP_SUPPLIED
from umbra.rules.colony.rooms import place_room
from umbra.rules.colony.units import make_unit

STARTING_MARINES = 5
CARGO = (BRIDGE_ROOM, SHIPS_GENERATOR, LANDING_PAD, MARINE)


@hooks.LANDED.on(BRIDGE_ROOM, order=-1)
def unpack_the_ship(table: Table) -> None:
    left, right = BRIDGE.sides[::-1] if table.settings.swap_sides else BRIDGE.sides
    for spot, kind in ((BRIDGE, BRIDGE_ROOM), (left, SHIPS_GENERATOR), (right, LANDING_PAD)):
        table.add(place_room(table, spot, kind).marks, SHIP_SUPPLIED)
    for _ in range(STARTING_MARINES):
        marine = make_unit(table, MARINE, BRIDGE)
        table.state.units[marine.id] = marine
