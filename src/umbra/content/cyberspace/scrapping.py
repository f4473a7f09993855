"""Scrapping the Cyberscape, and bringing what it held across to the new one."""

from collections.abc import Iterator
from functools import partial

from umbra.content.cyberspace import scape
from umbra.content.cyberspace.kinds import Defence, Rule, System
from umbra.content.cyberspace.programs import programs
from umbra.engine.choices import Order
from umbra.engine.entries import Entry
from umbra.engine.hooks import Signal
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.spaces import Room, Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.units import remove
from umbra.rules.map.terrain import describe, is_solid
from umbra.rules.orders.quotes import Quote, placed_order

WAIT = 10
DAMAGED = "damaged"
WIPED: Signal[[]] = Signal()

SCRAPPED = Rule(
    id="cyber.scrapped",
    name="Cyberscape scrapped",
    text="For ten turns no Program runs, and every Digital Threat wins unfought. Then, unless a breach "
    "forced it, Programs return, Defences move across for free, and so does one System a turn.",
)


def is_rebuilding(table: Table) -> bool:
    return effects.in_force(table, SCRAPPED)


def _archive(table: Table) -> list[str]:
    """What waits to be transferred. Each line is an id, then a Scan's components or a System's damage."""
    return table.state.lists.get(SCRAPPED.id, [])


def is_archived(table: Table, system: System) -> bool:
    return any(line.split()[0] == system.id for line in _archive(table))


def _contents(table: Table, space: Space) -> Iterator[str]:
    if space.room and scape.system_in(table, space):
        yield f"{space.room.kind} {DAMAGED}" if space.room.damaged else space.room.kind
    if defence := scape.defence_in(table, space):
        yield " ".join([defence.id, *space.security])


def scrap(table: Table, *, breached: bool = False) -> None:
    state = table.state
    kept = _archive(table) + [line for space in scape.spaces(table) for line in _contents(table, space)]
    state.lists[SCRAPPED.id] = [] if breached else kept
    for program in programs(table) if breached else ():
        remove(table, program)
    scape.fresh_sheet(table)
    effects.begin(table, SCRAPPED, state.turn + WAIT)
    fate = "All that it held is lost" if breached else "What it held is kept"
    text = f"The Cyberscape is scrapped. {fate}, and it lies open until turn {state.turn + WAIT}."
    table.tell("scrapped", text, entry=SCRAPPED.id, at=scape.MAINFRAME_SPOTS[0])
    WIPED.fire(table)


@hooks.TURN_BEGAN.during(SCRAPPED, order=-1)
def reopen(table: Table) -> None:
    if table.state.turn >= table.state.effects[SCRAPPED.id]:
        effects.end(table, SCRAPPED)
        table.tell("online", "The new Cyberscape is ready.", entry=SCRAPPED.id)


def plots(table: Table, entry: Entry) -> list[Spot]:
    """A space holds one System and one Defence."""
    return [
        space.at
        for space in scape.spaces(table)
        if not is_solid(table, space)
        and not (scape.defence_in(table, space) if isinstance(entry, Defence) else space.room)
    ]


def install(table: Table, spot: Spot, entry: Entry, details: list[str] | None = None) -> None:
    space = table.state.spaces[spot]
    text = f"Installed {entry.name} in {describe(table, spot)}."
    serial = 0
    if isinstance(entry, System) and spot.site == scape.SITE:
        serial = table.state.next_id()
        table.change(space, room=Room(entry.id, serial, damaged=bool(details)))
    else:
        table.add(space.marks, entry.id)
        table.add(space.security, *(details or []))
    table.tell("installed", text, entry=entry.id, at=spot, who=serial, name=entry.name)


def scrapping_orders(table: Table) -> Iterator[Order]:
    """These take no Hacker's action."""
    for line in dict.fromkeys(_archive(table)):
        yield _transfer_order(table, line)
    is_blank = not any(any(_contents(table, space)) or space.finds for space in scape.spaces(table))
    option = Option(
        "cyber:scrap",
        "Scrap the Cyberscape",
        SCRAPPED.id,
        phase="build",
        note="Wipes adverts and thorns; takes no action",
        warning=f"For {WAIT} turns you have no Systems, Defences or Programs, and every Threat wins",
        reason="There is nothing in it" if is_blank else "",
    )
    yield Order(option, partial(scrap, table))


def _transfer_order(table: Table, line: str) -> Order:
    entry_id, *details = line.split()
    entry = table.catalogue[entry_id]
    parts = [table.catalogue[part] for part in details if part != DAMAGED]
    draw = 0 if DAMAGED in details else sum(map(table.power, (entry, *parts)))
    if is_rebuilding(table):
        reason = f"The new Cyberscape is not ready until turn {table.state.effects[SCRAPPED.id]}"
    elif isinstance(entry, System) and SCRAPPED.id in table.state.this_turn.tally:
        reason = "Only one System can be transferred each turn"
    else:
        reason = ""

    def transfer(table: Table, spot: Spot) -> None:
        _archive(table).remove(line)
        if isinstance(entry, System):
            table.state.this_turn.tally[SCRAPPED.id] = 1
        install(table, spot, entry, details)

    return placed_order(
        table,
        f"cyber:transfer:{line.replace(' ', '+')}",
        f"Transfer {entry.name}",
        [Quote(spot, power=-draw) for spot in plots(table, entry)],
        transfer,
        entry=entry.id,
        note=", ".join(
            [*(table.catalogue.name_of(part.id) for part in parts), "free, and takes no action"]
        ).capitalize(),
        reason=reason,
    )
