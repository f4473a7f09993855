"""Which Systems and Defences are working, and the Power that they take from the colony."""

from collections.abc import Iterator

from umbra.content.cyberspace import scape
from umbra.content.cyberspace.kinds import Rule, System
from umbra.engine.entries import Entry
from umbra.engine.hooks import Gather
from umbra.engine.table import Table, derived
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.power import grid
from umbra.rules.map.connection import connection, is_reachable

SLOTS: Gather[[], Spot] = Gather()  # Places in the colony that can hold a System, once for each.

OFFLINE = Rule(
    id="cyber.offline",
    name="Systems offline",
    text="No System does anything. That lasts two turns after an enemy self-destructs, and 1D4 turns after "
    "a failed Test.",
)


def hosted(table: Table, space: Space) -> list[System]:
    """The Systems that a ship or an artefact there holds. They are kept among the space's marks."""
    return [entry for mark in space.marks if isinstance(entry := table.catalogue.get(mark), System)]


def hosts(table: Table) -> list[Space]:
    return [table.state.spaces[spot] for spot in dict.fromkeys(SLOTS.collect(table))]


def free_slots(table: Table) -> list[Spot]:
    slots = SLOTS.collect(table)
    vacant = (host.at for host in hosts(table) if len(hosted(table, host)) < slots.count(host.at))
    return [spot for spot in vacant if is_reachable(table, spot)]


def owned(table: Table) -> list[System]:
    """Every System that has been built, working or not."""
    in_the_grid = filter(None, [scape.system_in(table, space) for space in scape.spaces(table) if space.room])
    return [*in_the_grid, *(system for host in hosts(table) for system in hosted(table, host))]


def _sound_systems(table: Table) -> Iterator[tuple[Spot, System]]:
    for space in scape.spaces(table):
        if space.room and not space.room.damaged and (system := scape.system_in(table, space)):
            yield space.at, system
    for host in hosts(table):
        if host.at in connection(table).connected:
            yield from ((host.at, system) for system in hosted(table, host))


@hooks.OTHER_DRAW.on(OFFLINE)
def digital_draw(table: Table) -> Iterator[tuple[Spot, int]]:
    if not scape.is_on(table):
        return
    for spot, system in _sound_systems(table):
        yield spot, table.power(system)
    for space in scape.spaces(table):
        if defence := scape.defence_in(table, space):
            yield (
                space.at,
                table.power(defence) + sum(table.power(table.catalogue[c]) for c in space.security),
            )


@derived
def _online(table: Table) -> frozenset[str]:
    if effects.in_force(table, OFFLINE):
        return frozenset()
    return frozenset(system.id for spot, system in _sound_systems(table) if spot not in grid(table).dark)


def is_online(table: Table, system: System) -> bool:
    return scape.is_on(table) and system.id in _online(table)


def is_guarded(table: Table, space: Space, defence: Entry) -> bool:
    """True if that Defence is there, and has Power."""
    return defence.id in space.marks and space.at not in grid(table).dark


def knock_offline(table: Table, turns: int) -> None:
    until = max(table.state.turn + turns, table.state.effects.get(OFFLINE.id, 0))
    effects.begin(table, OFFLINE, until)
    table.tell("offline", f"Your Systems are offline until the end of turn {until}.", entry=OFFLINE.id)


@hooks.TURN_BEGAN.during(OFFLINE, order=-1)
def reboot(table: Table) -> None:
    if table.state.turn > table.state.effects[OFFLINE.id]:
        effects.end(table, OFFLINE)
        table.tell("online", "Your Systems are back online.", entry=OFFLINE.id)
