"""Repairing and draining."""

from umbra.engine.choices import Offer, Order
from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.model.spaces import LAVA, Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import fittings_draw, grid, room_draw
from umbra.rules.kinds import room_kind
from umbra.rules.map.connection import is_within_reach, occupied
from umbra.rules.map.terrain import describe, is_source
from umbra.rules.orders.quotes import Quote, placed_order

DRAIN, DRAIN_LAVA = Cost(funding=5), Cost(funding=20)


@hooks.BUILD_ORDERS.on()
def repair_orders(table: Table) -> list[Offer]:
    return [_repair_order, _drain_order]


def _repair_order(table: Table) -> Order | None:
    state = table.state
    damaged = [
        space
        for space in state.spaces.values()
        if space.room and space.room.damaged and state.sites[space.at.site].planet
    ]
    if not damaged:
        return None
    quotes = (_repair_quote(table, space) for space in damaged)
    return placed_order(table, "repair", "Repair a room", quotes, repair, note="Half its printed cost")


def _drain_order(table: Table) -> Order | None:
    spaces = table.state.spaces.values()
    if not (
        wet := [space for space in spaces if (space.liquid or space.gas) and _can_be_drained(table, space)]
    ):
        return None
    quotes = (_drain_quote(table, space) for space in wet)
    return placed_order(table, "drain", "Drain a space", quotes, drain, note="Liquid, gas or lava")


def _can_be_drained(table: Table, space: Space) -> bool:
    """A source runs for ever unless a room caps it. A Corridor only bridges it."""
    return not is_source(table, space) or (
        space.room is not None and room_kind(table, space.room).way is None
    )


def _out_of_reach(table: Table, space: Space) -> str:
    if space.takeover or space.at in occupied(table):
        return "Enemies hold it"
    return "" if is_within_reach(table, space.at) else "Your crew cannot get near it"


def _blackout_warning(table: Table, space: Space) -> str:
    if space.room is None or not table.settings.upkeep:
        return ""
    draw = room_draw(table, room_kind(table, space.room), space.at) + fittings_draw(table, space)
    short = draw - grid(table).balance
    return f"Power will be {short} short, so rooms will shut down" if draw and short > 0 else ""


def _repair_quote(table: Table, space: Space) -> Quote:
    assert space.room
    printed = table.cost(room_kind(table, space.room))
    cost = Cost(printed.resources // 2, printed.funding // 2)
    reason = _out_of_reach(table, space)
    if not reason and space.liquid == LAVA and _can_be_drained(table, space):
        reason = "The lava must be drained first"
    return Quote(space.at, cost, warning=_blackout_warning(table, space), reason=reason)


def _drain_quote(table: Table, space: Space) -> Quote:
    cost = DRAIN_LAVA if space.liquid == LAVA else DRAIN
    warning = _blackout_warning(table, space) if space.room and not space.room.damaged else ""
    return Quote(space.at, cost, warning=warning, reason=_out_of_reach(table, space))


def repair(table: Table, spot: Spot) -> None:
    space = table.state.spaces[spot]
    assert space.room
    table.change(space.room, damaged=False)
    table.tell("repair", f"Repaired {describe(table, spot)}.", entry=space.room.kind, at=spot)


def drain(table: Table, spot: Spot) -> None:
    space = table.state.spaces[spot]
    table.change(space, liquid="", gas=False)
    table.tell("drain", f"Drained {describe(table, spot)}.", at=spot)
