"""What the Hackers can do in the Cyberscape: one action each, every turn."""

from collections.abc import Callable, Iterator
from functools import partial

from umbra.content.cyberspace import scape
from umbra.content.cyberspace.defences import SCAN
from umbra.content.cyberspace.fights import TEST, start_test
from umbra.content.cyberspace.kinds import Defence, Program, Rule, System
from umbra.content.cyberspace.programs import USER, add_program, keepers, kind_load, spare_capacity, users
from umbra.content.cyberspace.scrapping import install, is_archived, is_rebuilding, plots, scrapping_orders
from umbra.content.cyberspace.status import free_slots, owned
from umbra.content.cyberspace.threats import thorns
from umbra.engine.choices import Order, choose
from umbra.engine.entries import Cost, Entry
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.supplies import pay, shortfall
from umbra.rules.exploration.hacking import hackers
from umbra.rules.kinds import Component
from umbra.rules.orders.quotes import Quote, choose_quote, objection, placed_order
from umbra.rules.orders.repair import repair
from umbra.rules.orders.security import MOST_COMPONENTS, no_slot

ACTIONS = Rule(
    id="cyber.actions",
    name="Hacker actions",
    text="Each Hacker in a working room has one action a turn: build a System or a Defence, create a "
    "Program, run a Test, or repair a System for half its price. The colony supplies the Power.",
)


def actions_left(table: Table) -> int:
    return max(len(hackers(table)) - table.state.this_turn.tally.get(ACTIONS.id, 0), 0)


def _spend_action(table: Table) -> None:
    tally = table.state.this_turn.tally
    tally[ACTIONS.id] = tally.get(ACTIONS.id, 0) + 1


def _idle(table: Table) -> str:
    """Why no Hacker can act. Empty if one can."""
    if actions_left(table):
        return ""
    return "Every Hacker has acted this turn" if hackers(table) else "Needs a Hacker in a working room"


def cyber_orders(table: Table) -> Iterator[Order]:
    idle = _idle(table)
    for system in filter(table.uses, table.catalogue.entries_of(System)):
        built = system in owned(table) or is_archived(table, system)
        yield _build_order(table, system, "You have one already" if built else idle)
    for defence in table.catalogue.entries_of(Defence):
        yield _scan_order(table, idle) if defence is SCAN else _build_order(table, defence, idle)
    for program in table.catalogue.entries_of(Program):
        if program.creatable:
            yield _program_order(table, program, idle)
    if repairs := list(_repair_quotes(table)):
        note = "Half its price; clears thorns too"
        yield _action(table, "repair", "Repair a System", ACTIONS, repairs, _repair, note, idle)
    spots = [Quote(spot) for spot in scape.open_spots(table)]
    note = "Fight a harmless virus of STR 10 to 130"
    reason = "No Program runs until the new Cyberscape is ready" if is_rebuilding(table) else idle
    yield _action(table, "test", "Test the Cyberscape", TEST, spots, start_test, note, reason)
    yield from scrapping_orders(table)


def _action(
    table: Table,
    name: str,
    label: str,
    entry: Entry,
    quotes: list[Quote],
    act: Callable[[Table, Spot], None],
    note: str,
    reason: str,
) -> Order:
    def carry_out(table: Table, spot: Spot) -> None:
        _spend_action(table)
        act(table, spot)

    cost, power = table.cost(entry), -table.power(entry)
    return placed_order(
        table,
        f"cyber:{name}",
        label,
        quotes,
        carry_out,
        entry=entry.id,
        note=note,
        cost=cost,
        power=power,
        reason=reason,
    )


def _build_order(table: Table, entry: Entry, reason: str) -> Order:
    spots = [] if reason else plots(table, entry) + (free_slots(table) if isinstance(entry, System) else [])
    quotes = [Quote(spot, table.cost(entry), -table.power(entry)) for spot in spots]
    return _action(
        table, entry.id, entry.name, entry, quotes, partial(install, entry=entry), entry.brief, reason
    )


def _scan_quote(table: Table, components: list[Component], at: Spot = scape.GRID[0]) -> Quote:
    parts = (SCAN, *components)
    cost = Cost(*map(sum, zip(*map(table.cost, parts), strict=True)))
    return Quote(at, cost, -sum(map(table.power, parts)))


def _scan_order(table: Table, reason: str) -> Order:
    simplest = min(
        (_scan_quote(table, [part]) for part in table.catalogue.entries_of(Component)),
        key=lambda quote: quote.cost,
    )
    option = Option(
        f"cyber:{SCAN.id}",
        SCAN.name,
        SCAN.id,
        cost=simplest.cost,
        power=simplest.power,
        phase="build",
        note="A security system; this is its price with one component",
        reason=reason or objection(table, simplest) or ("" if plots(table, SCAN) else "There is no room"),
    )
    return Order(option, partial(_build_scan, table))


def _build_scan(table: Table) -> None:
    chosen: list[Component] = []

    def option(part: Component | None) -> Option:
        if part is None:
            return Option("done", "No more", reason="" if chosen else "It needs at least one")
        total = _scan_quote(table, [*chosen, part])
        reason = no_slot(table, [fitted.id for fitted in chosen], part) or objection(table, total)
        return Option(
            part.id, part.name, part.id, cost=total.cost, power=total.power, note=part.brief, reason=reason
        )

    while len(chosen) < MOST_COMPONENTS:
        question = f"Choose the Scan's component {len(chosen) + 1}. Prices are for the whole Scan."
        part = choose(
            table, "entry", question, [*table.catalogue.entries_of(Component), None], option, cancel=True
        )
        if part is None:
            break
        chosen.append(part)
    quotes = (_scan_quote(table, chosen, spot) for spot in plots(table, SCAN))
    quote = choose_quote(table, f"{SCAN.name}: where?", quotes, entry=SCAN.id, cancel=True)
    pay(table, quote.cost, SCAN.name)
    _spend_action(table)
    install(table, quote.at, SCAN, [part.id for part in chosen])
    hooks.SECURITY_BUILT.fire(table, table.state.spaces[quote.at])


def _program_order(table: Table, kind: Program, idle: str) -> Order:
    cost, spare = table.cost(kind), spare_capacity(table)
    if kind is USER and len(users(table)) >= len(keepers(table)):
        full = "Every Hacker is a User already"
    else:
        full = f"Your Hackers can keep up only {spare} STR more" if kind_load(table, kind) > spare else ""

    def create() -> None:
        pay(table, cost, kind.name)
        _spend_action(table)
        add_program(table, kind)

    note = f"STR {table.strength(kind)}. {kind.brief}"
    reason = idle or full or shortfall(table, cost)
    option = Option(
        f"cyber:{kind.id}", kind.name, kind.id, cost=cost, phase="build", note=note, reason=reason
    )
    return Order(option, create)


def _repair_quotes(table: Table) -> Iterator[Quote]:
    for space in scape.spaces(table):
        if (
            (system := scape.system_in(table, space))
            and space.room
            and (space.room.damaged or space.has(thorns.id))
        ):
            cost = Cost(*(amount // 2 for amount in table.cost(system)))
            yield Quote(space.at, cost, -table.power(system) if space.room.damaged else 0)


def _repair(table: Table, spot: Spot) -> None:
    space = table.state.spaces[spot]
    table.change(space, marks=[mark for mark in space.marks if mark != thorns.id])
    repair(table, spot)
