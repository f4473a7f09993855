"""The Cyberscape: a grid seen from above, with the Mainframe in the middle."""

from collections.abc import Callable, Iterable

from umbra.content.cyberspace.kinds import BOOK, Defence, System
from umbra.engine.table import Table
from umbra.model.spaces import Room, Space
from umbra.model.spots import Spot, adjacent
from umbra.model.state import Site
from umbra.rules.kinds import RoomKind, room_kind
from umbra.rules.map.terrain import is_solid

SITE = "cyberscape"
SIZE = 6
GRID = tuple(Spot(SITE, x, row) for x in range(SIZE) for row in range(SIZE))

MAINFRAME = RoomKind(
    id="room.mainframe",
    name="Mainframe",
    text="The middle four spaces of the Cyberscape. Programs start here, and an enemy that holds any of the "
    "four has breached it.",
    book=BOOK,
    buildable=False,
    printed=False,
)


def ring(spot: Spot) -> int:
    """0 in the Mainframe, and 2 along the edge."""
    return max(abs(2 * along - (SIZE - 1)) // 2 for along in (spot.x, spot.row))


MAINFRAME_SPOTS = tuple(spot for spot in GRID if ring(spot) == 0)


def is_on(table: Table) -> bool:
    return SITE in table.state.sites


def fresh_sheet(table: Table) -> None:
    """An empty Cyberscape, in place of any that there was."""
    state = table.state
    table.store(state.sites, SITE, Site())
    for spot in GRID:
        links = sorted(neighbour for neighbour in adjacent(spot) if neighbour in GRID)
        room = Room(MAINFRAME.id, state.next_id()) if spot in MAINFRAME_SPOTS else None
        table.store(state.spaces, spot, Space(spot, links, room=room))


def spaces(table: Table) -> list[Space]:
    """Left first, then up."""
    return [table.state.spaces[spot] for spot in GRID] if is_on(table) else []


def system_in(table: Table, space: Space) -> System | None:
    kind = room_kind(table, space.room) if space.room else None
    return kind if isinstance(kind, System) else None


def defence_in(table: Table, space: Space) -> Defence | None:
    return next(
        (entry for mark in space.marks if isinstance(entry := table.catalogue.get(mark), Defence)), None
    )


def systems(table: Table) -> list[Spot]:
    return [space.at for space in spaces(table) if system_in(table, space)]


def intact_systems(table: Table) -> list[Spot]:
    return [
        space.at
        for space in spaces(table)
        if system_in(table, space) and space.room and not space.room.damaged
    ]


def open_spots(table: Table) -> list[Spot]:
    """Where an enemy can appear: anywhere but in the Mainframe or an advert."""
    return [space.at for space in spaces(table) if ring(space.at) and not is_solid(table, space)]


def most(table: Table, spots: Iterable[Spot], measure: Callable[[Spot], int] = ring) -> Spot:
    """The spot that measures most, by default the furthest out. A die breaks ties."""
    spots = list(spots)
    best = max(map(measure, spots))
    tied = [spot for spot in spots if measure(spot) == best]
    return tied[table.roll(len(tied), "where it appears") - 1] if tied[1:] else tied[0]
