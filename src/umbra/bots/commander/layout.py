"""Where a room should stand."""

from itertools import chain, islice

from umbra.bots.commander import survey
from umbra.content.core import rooms
from umbra.content.core.units import MARINE
from umbra.engine.table import Table, derived
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, HOME, Spot, adjacent
from umbra.rules import hooks
from umbra.rules.kinds import RoomKind
from umbra.rules.map.connection import footholds
from umbra.rules.map.decompression import is_airless
from umbra.rules.orders.placement import barred, plots

_SURFACE_REACH = 5
_SHAFT_CLEARANCE = 2  # A room any nearer would get a door into the shaft, part of the way past its guns.
_MOST_PLOTS = 60  # Those nearest the Bridge. A huge colony has hundreds more, and none better.


def best_plot(table: Table, kind: RoomKind) -> Spot | None:
    outdoors = kind.open_to_sky or kind.surface_only
    candidates = _surface_plots(table) if outdoors else _underground_plots(table)
    ranked = sorted(candidates, key=lambda spot: drawback(table, kind, spot))
    if kind.houses:
        ranked = [spot for spot in ranked if not _is_unfit(table, spot.row)]
    # A generated colony is not laid out round a shaft, so it may have no plot of the usual kind.
    others = plots(table) if table.settings.generated else ()
    return next((spot for spot in chain(ranked, others) if not barred(table, kind, spot)), None)


def is_safe_plot(table: Table, spot: Spot) -> bool:
    """True unless the doors or stairs that come with a room would open a way round the shaft's defences."""
    inside = survey.interior(table)
    if spot.on_surface:
        return any(way in footholds(table) for way in (spot, *spot.sides))
    if any(survey.in_mine(table, near) for near in (spot, *spot.sides)) or spot.row >= survey.SHAFT_DEPTH:
        return False
    has_door = any(way in inside for way in (spot, *spot.sides))
    if spot.row == survey.LIVING_FLOOR:
        return has_door or spot.above == BRIDGE
    return abs(spot.x) >= _SHAFT_CLEARANCE and (has_door or spot.above in inside)


@derived
def _surface_plots(table: Table) -> list[Spot]:
    return [
        spot
        for spot in plots(table)
        if spot.site == HOME and spot.row == 0 and abs(spot.x) <= _SURFACE_REACH and is_safe_plot(table, spot)
    ]


@derived
def _underground_plots(table: Table) -> list[Spot]:
    """The safe ones. A colony that has none makes do with any that lets no air out."""
    below = [spot for spot in plots(table) if spot.row > 0 and spot.site == HOME and spot.x != BRIDGE.x]
    floors = (spot for spot in below if spot.row < survey.SHAFT_DEPTH)
    safe = list(islice((spot for spot in floors if is_safe_plot(table, spot)), _MOST_PLOTS))
    return safe or [spot for spot in below if spot.row > 1 or not is_airless(table, spot)][:_MOST_PLOTS]


@derived
def _is_unfit(table: Table, row: int) -> bool:
    """True if an anomaly has driven everyone from that floor."""
    return bool(hooks.HOUSING_BARRED.ask(table, Space(BRIDGE.shifted(0, row)), MARINE))


def drawback(table: Table, kind: RoomKind, spot: Spot) -> float:
    """Lower is better."""
    if spot.on_surface:
        return abs(spot.x) + 2 * survey.jitter(table, spot) - 10 * spot.row
    inside = survey.interior(table)
    steps = [inside[near] for near in adjacent(spot) if near in inside and near.row > 0]
    score = min(steps, default=20) + 2 * survey.jitter(table, spot)
    # Quarters share a floor, so that one Research and Development room doubles them all.
    if kind.houses or kind is rooms.RESEARCH_AND_DEVELOPMENT:
        return score + 30 * spot.row
    score += (6 if kind.radiates else 3) * (spot.row == survey.LIVING_FLOOR)
    # A Strafing Run hits only the top room of a column.
    return score - 3 * (kind.radiates and survey.is_under_a_room(table, spot))
