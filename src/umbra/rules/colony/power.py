"""Power, and so which rooms work. It is worked out afresh from the map, with no memory."""

from msgspec import Struct

from umbra.engine.entries import Entry
from umbra.engine.table import Table, derived
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.kinds import BarrierKind, RoomKind, room_kind
from umbra.rules.map.connection import connection

SHIP_SUPPLIED = "ship-supplied"  # A mark on the rooms that landed with the colony, which draw no Power.


class Grid(Struct, frozen=True):
    balance: int  # Output less all demand. Negative while anything is shut down.
    spare: int
    output: dict[Spot, int]
    draw: dict[Spot, int]
    dark: frozenset[Spot]
    working: dict[Spot, Space]  # Nearest the Bridge first.
    by_kind: dict[str, list[Space]]


@derived
def grid(table: Table) -> Grid:
    spaces = table.state.spaces
    live = {
        spot: space
        for spot in connection(table).connected
        if (space := spaces[spot]).room and not (space.room.damaged or space.liquid or space.gas)
    }
    lit = frozenset(live)
    output: dict[Spot, int] = {}
    draw: dict[Spot, int] = {}
    hungry, may_draw_extra = [], not hooks.ROOM_DRAW.is_idle(table)
    for spot, space in live.items():
        assert space.room
        kind = room_kind(table, space.room)
        printed = table.power(kind)
        if printed < 0:
            output[spot] = room_output(table, kind, spot, lit)
        elif (printed or may_draw_extra) and (own := room_draw(table, kind, spot)):
            hungry.append(spot)
            draw[spot] = own
        if (space.security or space.barrier) and (fittings := fittings_draw(table, space)):
            draw[spot] = draw.get(spot, 0) + fittings
    for spot, amount in hooks.OTHER_DRAW.collect(table):
        draw[spot] = draw.get(spot, 0) + amount
    balance = sum(output.values()) - sum(draw.values()) - hooks.COLONY_DRAW.total(table, 0)
    dark, spare = _shut_down(table, draw, balance)
    unlit = dark.intersection(hungry)
    working = {spot: space for spot, space in live.items() if spot not in unlit} if unlit else live
    by_kind: dict[str, list[Space]] = {}
    for space in working.values():
        assert space.room
        by_kind.setdefault(space.room.kind, []).append(space)
    return Grid(balance, max(spare, 0), output, draw, dark, working, by_kind)


def _shut_down(table: Table, draw: dict[Spot, int], spare: int) -> tuple[frozenset[Spot], int]:
    if spare >= 0 or not table.settings.upkeep:
        return frozenset(), spare
    connected, spaces = connection(table).connected, table.state.spaces

    def remoteness(spot: Spot) -> tuple[int, int, int]:
        room = spaces[spot].room
        return connected.get(spot, len(spaces)), spot.depth, room.serial if room else 0

    dark = []
    for spot in sorted(draw, key=remoteness, reverse=True):
        if spare >= 1:
            break
        dark.append(spot)
        spare += draw[spot]
    return frozenset(dark), spare


def room_output(table: Table, kind: RoomKind, spot: Spot, lit: frozenset[Spot]) -> int:
    return hooks.ROOM_OUTPUT.total(table, -table.power(kind), kind, spot, lit)


def room_draw(table: Table, kind: RoomKind, spot: Spot) -> int:
    printed = table.power(kind)
    if printed < 0 or _supplies_itself(table, spot):
        return 0
    return hooks.ROOM_DRAW.total(table, printed, kind, spot)


def fittings_draw(table: Table, space: Space) -> int:
    """What a room's security system and barrier draw."""
    if space.ship:
        return 0
    fittings = [*space.security]
    if space.barrier and not space.barrier.temporary:
        fittings.append(space.barrier.kind)
    return sum(table.power(table.catalogue[fitting]) for fitting in fittings)


def _supplies_itself(table: Table, spot: Spot) -> bool:
    space = table.state.spaces.get(spot)
    return space is not None and (space.ship != 0 or SHIP_SUPPLIED in space.marks)


def power_shortfall(table: Table, draw: int) -> str:
    """Why the colony cannot take on that much more demand. Empty if it can."""
    if draw <= 0 or not table.settings.upkeep or draw <= grid(table).balance:
        return ""
    return f"You are {draw - grid(table).balance} Power short"


def is_working(table: Table, spot: Spot) -> bool:
    return spot in grid(table).working


def working(table: Table, kind: Entry) -> list[Space]:
    """The working rooms of a kind, nearest the Bridge first."""
    return grid(table).by_kind.get(kind.id, [])


def is_powered(table: Table, spot: Spot) -> bool:
    """True if a security system or barrier there would work."""
    return spot in grid(table).working and spot not in grid(table).dark


def has_barrier(table: Table, space: Space) -> bool:
    """True if a barrier stands shut there."""
    return space.barrier is not None and (space.barrier.temporary or is_powered(table, space.at))


def is_airlock(table: Table, space: Space) -> bool:
    return space.room is not None and room_kind(table, space.room).seals and is_working(table, space.at)


def is_sealed(table: Table, space: Space) -> bool:
    """True if a working Airlock or Defensive Barrier keeps out fluids, vacuum and shots."""
    if (
        space.barrier
        and table.catalogue.lookup(space.barrier.kind, BarrierKind).seals
        and has_barrier(table, space)
    ):
        return True
    return is_airlock(table, space)


def locked(table: Table, entry: Entry) -> str:
    """Why an entry is not yet to be had. Empty if what it needs is in force, or is a working room."""
    if not entry.needs or entry.needs in table.state.effects or entry.needs in grid(table).by_kind:
        return ""
    if hooks.UNLOCKED.ask(table, entry):
        return ""
    needed = table.catalogue[entry.needs]
    if needed.kind == "room":
        return f"Needs a working {needed.name}"
    return f"Needs {needed.name} research" if needed.kind == "research" else f"Unlocked by {needed.name}"
