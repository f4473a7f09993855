"""Keeping what there is: repairs, drains, Power and Food."""

from itertools import islice

from umbra.bots.commander import packs, survey
from umbra.bots.commander.purchases import Purchase, Purchases, at, if_within_means, room
from umbra.content.core import rooms
from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.model.spaces import LAVA, Space
from umbra.model.spots import HOME, Spot
from umbra.rules.colony.power import grid, working
from umbra.rules.colony.supplies import shortfall
from umbra.rules.colony.units import food, food_matters, mouths
from umbra.rules.exploration.terrors import COLLECTOR
from umbra.rules.kinds import RoomKind, room_kind
from umbra.rules.map.connection import footholds, is_within_reach, occupied
from umbra.rules.map.terrain import is_source
from umbra.rules.orders.repair import DRAIN, DRAIN_LAVA
from umbra.rules.orders.trade import RATE

_SMALL_COLONY = 120  # Spaces.
_CENTRE = 4  # Spaces from the Bridge, as the crow flies.


def _is_due(table: Table, spot: Spot) -> bool:
    """The outskirts take turns. Both the orders and the cost of each grow with the map, hence the square."""
    turns = 1 + (len(table.state.spaces) // _SMALL_COLONY) ** 2
    return abs(spot.x) + abs(spot.row) <= _CENTRE or (spot.x + spot.row + table.state.turn) % turns == 0


def _cannot_pay(table: Table, cost: Cost) -> bool:
    """True if it is too late for the trade that it needs. The order would only go to a cheaper space."""
    has_the_means = cost.resources + RATE * cost.funding <= survey.wealth(table)
    return has_the_means and table.state.phase == "build" and bool(shortfall(table, cost))


def repairs(table: Table) -> Purchases:
    """Power first, since nothing else works without it; then the Scanner; then whatever is cheapest."""

    def urgency(space: Space) -> tuple[bool, bool, int]:
        assert space.room
        kind = room_kind(table, space.room)
        return table.power(kind) >= 0, kind is not rooms.SCANNER, sum(table.cost(kind))

    damaged = [space for space in survey.rooms_held(table) if space.room and space.room.damaged]
    for space in sorted((space for space in damaged if _is_due(table, space.at)), key=urgency):
        assert space.room
        kind = room_kind(table, space.room)
        cost = Cost(*(amount // 2 for amount in table.cost(kind)))
        if space.liquid == LAVA or _cannot_pay(table, cost):
            continue
        reason = f"The {kind.name} does nothing until it is mended."
        yield from if_within_means(table, Purchase("repair", reason, cost, then=at(space.at)))


def drains(table: Table) -> Purchases:
    """Only where a room is flooded, or the way to somewhere worth reaching."""
    spaces, held = table.state.spaces, footholds(table)
    hunting = any(enemy.kind == COLLECTOR.id for enemy in table.state.enemies)
    for spot, space in spaces.items():
        if (
            not (space.liquid or space.gas)
            or is_source(table, space)
            or spot.site != HOME
            or not _is_due(table, spot)
        ):
            continue
        if space.takeover or spot in occupied(table) or not is_within_reach(table, spot):
            continue
        if space.room or (spot.x == 0 and spot.row <= survey.SHAFT_DEPTH):
            wanted = True
        elif spot.row > survey.LIVING_FLOOR:
            wanted = (hunting or not survey.has_mine(table)) and any(way in held for way in space.links)
        else:
            wanted = any(spaces[way].room and way not in held for way in space.links)
        cost = DRAIN_LAVA if space.liquid == LAVA else DRAIN
        if wanted and not _cannot_pay(table, cost):
            yield Purchase("drain", "Nobody can get past until it is drained.", cost, then=at(spot))


def more_power(table: Table, reason: str) -> Purchases:
    """Underground if it can be: one Strafing Run takes every Solar Panel."""
    for kind in (*packs.power_plants(table), rooms.GENERATOR, rooms.SOLAR_PANELS):
        yield from room(table, kind, reason)


def end_the_blackout(table: Table) -> Purchases:
    if table.settings.upkeep and grid(table).balance < 0:
        yield from islice(more_power(table, "Rooms are shut down for want of Power."), 1)


def are_all_working(table: Table, kind: RoomKind) -> bool:
    """If not, mend those before building another."""
    return survey.room_counts(table)[kind.id] <= len(working(table, kind))


def food_for(table: Table, more: int) -> Purchases:
    """Enough to feed that many more."""
    is_short = food_matters(table) and len(mouths(table)) + more > food(table)
    farms = [*packs.farms(table), rooms.HYDROPONICS] if is_short else []
    if all(are_all_working(table, kind) for kind in farms):
        choices = (each for kind in farms for each in room(table, kind, "There is no Food for more units."))
        yield from islice(choices, 1)
