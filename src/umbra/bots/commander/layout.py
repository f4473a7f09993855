"""Where a room should stand."""

from collections import Counter

from umbra.bots.commander import survey
from umbra.content.core import rooms
from umbra.engine.table import Table, derived
from umbra.model.spots import BRIDGE, HOME, Spot, adjacent
from umbra.rules.kinds import RoomKind
from umbra.rules.map.connection import footholds
from umbra.rules.orders.placement import barred, plots

_SURFACE_REACH = 5
_GARRISON_FLOOR = 2  # Quarters share a floor, so that one Research and Development room doubles them all.


def best_plot(table: Table, kind: RoomKind) -> Spot | None:
    outdoors = kind.open_to_sky or kind.surface_only
    candidates = _surface_plots(table) if outdoors else _underground_plots(table)
    ranked = sorted(candidates, key=lambda spot: drawback(table, kind, spot))
    return next((spot for spot in ranked if not barred(table, kind, spot)), None)


def is_safe_plot(table: Table, spot: Spot) -> bool:
    """True unless the doors or stairs that come with a room would open a way round a Secret Passage."""
    keep = survey.keep(table)
    if spot.on_surface:
        return any(way in footholds(table) for way in (spot, *spot.sides))
    if any(survey.in_mine(table, near) for near in (spot, *spot.sides)):
        return False
    return any(way in keep for way in (spot, *spot.sides)) or spot.above in keep


@derived
def _surface_plots(table: Table) -> list[Spot]:
    return [
        spot
        for spot in plots(table)
        if spot.site == HOME and spot.row == 0 and abs(spot.x) <= _SURFACE_REACH and is_safe_plot(table, spot)
    ]


@derived
def _underground_plots(table: Table) -> list[Spot]:
    keep = survey.keep(table)

    def needs_stairs_to_the_surface(spot: Spot) -> bool:
        return spot.row == 1 and spot.x != BRIDGE.x and not any(way in keep for way in (spot, *spot.sides))

    return [
        spot
        for spot in plots(table)
        if 0 < spot.row <= survey.LOWEST_FLOOR
        and is_safe_plot(table, spot)
        and not needs_stairs_to_the_surface(spot)
    ]


def drawback(table: Table, kind: RoomKind, spot: Spot) -> float:
    """Lower is better."""
    if spot.on_surface:
        return abs(spot.x + 2) + 2 * survey.whim(table, spot) - 10 * spot.row  # Invaders appear on the left.
    keep = survey.keep(table)
    steps = [keep[near] for near in adjacent(spot) if near in keep and near.row > 0]
    score = min(steps, default=20) / 2 + 3 * survey.whim(table, spot)
    score += len(steps) * (spot not in keep)  # Galleries, rather than one solid block.
    score += _rooms_by_floor(table)[spot.row] / 2
    score += 6 * (spot.x == 0)  # The shaft is where the fighting is.
    if kind is rooms.RESEARCH_AND_DEVELOPMENT:
        return score + 20 * (spot.row != _busiest_floor(table))
    if kind.houses or kind is rooms.MEDBAY:  # Things hatch in these, and the guard needs a clear shot.
        return score + 3 * abs(spot.row - _GARRISON_FLOOR)
    if kind.radiates:
        score += 3 * (spot.row == _GARRISON_FLOOR)
    # A Strafing Run hits only the top room of a column.
    vital = kind in (rooms.GENERATOR, rooms.SCANNER)
    return score - 3 * (vital and survey.is_under_a_room(table, spot))


@derived
def _rooms_by_floor(table: Table) -> Counter[int]:
    return Counter(space.at.row for space in survey.rooms_held(table))


def _busiest_floor(table: Table) -> int:
    homes = (unit.home for unit in table.state.units.values())
    floors = Counter(home.row for home in homes if home.site == HOME and home.row > 0)
    return max(floors, key=floors.__getitem__, default=_GARRISON_FLOOR)
