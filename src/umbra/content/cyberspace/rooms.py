"""The expansion's rooms, which are built in the colony."""

from collections.abc import Iterator

from umbra.content.core.anomalies import hive
from umbra.content.core.artefacts import recruiter
from umbra.content.core.units import HIVE_DRONE, MARINE, ROBOT
from umbra.content.cyberspace.kinds import BOOK, Rule
from umbra.engine.choices import Order
from umbra.engine.entries import Entry
from umbra.engine.hooks import Change
from umbra.engine.table import Table
from umbra.model.forces import Enemy
from umbra.model.spots import BRIDGE, Spot
from umbra.rules import hooks
from umbra.rules.colony.artefacts import trait_count
from umbra.rules.colony.power import grid, working
from umbra.rules.kinds import RoomKind, UnitKind
from umbra.rules.map.connection import footholds
from umbra.rules.map.terrain import describe
from umbra.rules.orders.build import builds_spent, quote
from umbra.rules.orders.quotes import placed_order

PRINTER = RoomKind(
    id="room.3d-printer",
    name="3D Printer",
    brief="Robots cost 5♦ less",
    text="It prints the parts, so each Robot costs 5♦ less.",
    book=BOOK,
    funding=60,
    power=10,
)


@hooks.UNIT_PRICE.on(PRINTER)
def printed_parts(table: Table, kind: UnitKind, currency: hooks.Currency) -> Change | None:
    return Change(plus=-5) if kind is ROBOT and currency == "funding" and working(table, PRINTER) else None


INFLUENCER_QUARTERS = RoomKind(
    id="room.influencer-quarters",
    name="Influencer Quarters",
    brief="Marines cost 3♦ less",
    text="Their videos make the place look fun, so each Marine costs 3♦ less. What they do for Guests needs "
    "the Stations book.",
    book=BOOK,
    resources=100,
    funding=100,
    power=2,
)


@hooks.UNIT_PRICE.on(INFLUENCER_QUARTERS)
def influencer_discount(table: Table, kind: UnitKind, currency: hooks.Currency) -> Change | None:
    if kind is not MARINE or not working(table, INFLUENCER_QUARTERS):
        return None
    return (
        Change(plus=-3) if currency == ("resources" if trait_count(table, recruiter) else "funding") else None
    )


DEFEATED_HIVE = Rule(
    id="cyber.defeated-hive",
    name="a defeated hive",
    text="Beat a hostile hive, and you know enough to build a Synth Hive.",
)
SYNTH_HIVE = RoomKind(
    id="room.synth-hive",
    name="Synth Hive",
    brief="5 Food; unlocks Hive Drones",
    text="A hive of your own, once you have beaten a wild one. It gives 5 Food, and you can recruit Hive "
    "Drones.",
    book=BOOK,
    resources=150,
    food=5,
    needs=DEFEATED_HIVE.id,
)


@hooks.FIGHT_WON.of(hive)
def note_hive_defeated(table: Table, enemy: Enemy) -> None:
    # Not an effect: it is noted even without the expansion, which may be switched on later.
    table.state.lists[DEFEATED_HIVE.id] = [enemy.origin.code]


@hooks.UNLOCKED.on(SYNTH_HIVE)
def unlock_hive_drones(table: Table, entry: Entry) -> bool:
    if entry is SYNTH_HIVE:
        return DEFEATED_HIVE.id in table.state.lists
    return entry is HIVE_DRONE and bool(working(table, SYNTH_HIVE))


PORT = RoomKind(
    id="room.port",
    name="Port",
    brief="Programs can step out here",
    text="With Player_Has_Joined, Programs can start a combat here. It can stand alone, or be added to "
    "another room.",
    book=BOOK,
    resources=20,
)


@hooks.BUILD_ORDERS.on(PORT)
def port_orders(table: Table) -> Iterator[Order]:
    spaces = table.state.spaces
    rooms = [
        at for at in footholds(table) if spaces[at].room and not spaces[at].has(PORT.id) and at != BRIDGE
    ]
    yield placed_order(
        table,
        "build:port-in-a-room",
        "Port, in another room",
        [quote(table, PORT, spot) for spot in rooms],
        _add_port,
        entry=PORT.id,
        note=PORT.brief,
        reason=builds_spent(table),
    )


def _add_port(table: Table, spot: Spot) -> None:
    table.state.this_turn.builds += 1
    table.add(table.state.spaces[spot].marks, PORT.id)
    table.tell("fitting", f"Added a Port to {describe(table, spot)}.", entry=PORT.id, at=spot, name=PORT.name)


def ports(table: Table) -> list[Spot]:
    return [spot for spot, space in grid(table).working.items() if space.has(PORT.id)]
