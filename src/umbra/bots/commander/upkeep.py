"""Keeping what there is: repairs, drains, Power and Food."""

from itertools import islice

from umbra.bots.commander import layout, survey
from umbra.bots.commander.wishes import Wish, Wishes, at, room
from umbra.content.core import rooms
from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.model.spaces import LAVA, Space
from umbra.model.spots import HOME
from umbra.rules.colony.power import grid, working
from umbra.rules.colony.units import food, food_matters, mouths
from umbra.rules.exploration.terrors import COLLECTOR
from umbra.rules.kinds import room_kind
from umbra.rules.map.connection import footholds, is_within_reach, occupied
from umbra.rules.map.terrain import is_source
from umbra.rules.orders import build
from umbra.rules.orders.repair import DRAIN, DRAIN_LAVA


def repairs(table: Table) -> Wishes:
    """Power first, since nothing else works without it; then the Scanner; then whatever is cheapest."""

    def urgency(space: Space) -> tuple[bool, bool, int]:
        assert space.room
        kind = room_kind(space.room)
        return table.power(kind) >= 0, kind is not rooms.SCANNER, sum(table.cost(kind))

    damaged = [space for space in survey.rooms_held(table) if space.room and space.room.damaged]
    for space in sorted(damaged, key=urgency):
        assert space.room
        kind = room_kind(space.room)
        cost = Cost(*(amount // 2 for amount in table.cost(kind)))
        yield Wish("repair", f"The {kind.name} does nothing until it is mended.", cost, then=at(space.at))


def drains(table: Table) -> Wishes:
    """Only where a room is flooded, or the way to somewhere worth reaching."""
    spaces, held = table.state.spaces, footholds(table)
    hunting = any(enemy.kind == COLLECTOR.id for enemy in table.state.enemies)
    for spot, space in spaces.items():
        if not (space.liquid or space.gas) or is_source(space) or spot.site != HOME:
            continue
        if space.takeover or spot in occupied(table) or not is_within_reach(table, spot):
            continue
        if survey.in_mine(table, spot):
            wanted = (hunting or not survey.has_mine(table)) and any(way in held for way in space.links)
        else:
            wanted = space.room is not None or (spot.x == 0 and spot.row <= survey.LOWEST_FLOOR)
        if wanted:
            cost = DRAIN_LAVA if space.liquid == LAVA else DRAIN
            yield Wish("drain", "Nobody can get past until it is drained.", cost, then=at(spot))


def more_power(table: Table, reason: str) -> Wishes:
    """Underground if it can be: one Strafing Run takes every Solar Panel."""
    yield from room(table, rooms.GENERATOR, reason)
    yield from room(table, rooms.SOLAR_PANELS, reason)


def panels(table: Table, count: int, reason: str) -> Wishes:
    if survey.room_counts(table)[rooms.SOLAR_PANELS.id] < count:
        spot = layout.best_plot(table, rooms.SOLAR_PANELS)
        if spot and build.quote(table, rooms.SOLAR_PANELS, spot).power > 0:
            yield from room(table, rooms.SOLAR_PANELS, reason, spot)


def end_the_blackout(table: Table) -> Wishes:
    if table.settings.upkeep and grid(table).balance < 0:
        yield from islice(more_power(table, "Rooms are shut down for want of Power."), 1)


def food_for(table: Table, more: int) -> Wishes:
    """Enough to feed that many more."""
    all_working = survey.room_counts(table)[rooms.HYDROPONICS.id] <= len(working(table, rooms.HYDROPONICS))
    if food_matters(table) and all_working and len(mouths(table)) + more > food(table):
        yield from room(table, rooms.HYDROPONICS, "There is no Food for more units.")
