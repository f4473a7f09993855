"""Rule #1 in the Cyberscape. A Program is removed as any unit is, and a System repaired as any room."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from umbra.content.cyberspace import scape
from umbra.content.cyberspace.defences import SCAN
from umbra.content.cyberspace.kinds import Defence, Program, System
from umbra.content.cyberspace.programs import DIGITISED, USER, add_program, keepers, users
from umbra.content.cyberspace.scrapping import install, is_archived, plots
from umbra.content.cyberspace.status import free_slots, hosted, hosts, owned
from umbra.content.cyberspace.threats import pop_up, thorns
from umbra.engine.choices import Order, entry_option
from umbra.engine.entries import Entry
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules.kinds import Component
from umbra.rules.map.terrain import describe
from umbra.rules.orders.security import MOST_COMPONENTS, no_slot
from umbra.rules.overrides.asking import MORE_OVERRIDES, elsewhere, offer, pick, pick_spot, record_override

Fixture = tuple[Space, Entry]


@MORE_OVERRIDES.on()
def digital_overrides(table: Table) -> Iterator[Order]:
    if not scape.is_on(table):
        return
    busy = elsewhere(table)
    yield offer("place-digital-room", "Place a System or Defence", partial(_place_fixture, table), busy)
    reason = "" if any(_fixtures(table)) else "You have none"
    label = "Remove a System, Defence or advert"
    yield offer("remove-digital-room", label, partial(_remove_fixture, table), reason)
    yield offer("place-digital-unit", "Place a Program", partial(_place_program, table), busy)


def _place_fixture(table: Table) -> None:
    """Price, Power and the Hacker's action are waived; there is still one of each System."""

    def places(entry: Entry) -> list[Spot]:
        return plots(table, entry) + (free_slots(table) if isinstance(entry, System) else [])

    def option(entry: Entry) -> Option:
        if isinstance(entry, System) and (entry in owned(table) or is_archived(table, entry)):
            return replace(entry_option(entry), reason="You have one already")
        return replace(entry_option(entry), reason="" if places(entry) else "There is nowhere to put it")

    entries: list[Entry] = [*table.catalogue.entries_of(System), *table.catalogue.entries_of(Defence)]
    entry = pick(table, "entry", "Place which System or Defence?", filter(table.uses, entries), option)
    components = _pick_components(table) if entry is SCAN else []
    spot = pick_spot(table, f"Place {entry.name}: where?", places(entry), entry.id)
    record_override(table, f"place {entry.name}", spot)
    install(table, spot, entry, components)


def _pick_components(table: Table) -> list[str]:
    chosen: list[str] = []

    def option(part: Component | None) -> Option:
        if part is None:
            return Option("done", "No more", reason="" if chosen else "It needs at least one")
        return replace(entry_option(part), reason=no_slot(table, chosen, part))

    while len(chosen) < MOST_COMPONENTS:
        question = f"Choose the Scan's component {len(chosen) + 1}."
        if (
            part := pick(table, "entry", question, [*table.catalogue.entries_of(Component), None], option)
        ) is None:
            break
        chosen.append(part.id)
    return chosen


def _fixtures(table: Table) -> Iterator[Fixture]:
    for space in scape.spaces(table):
        advert = pop_up if space.has(pop_up.id) else None
        yield from (
            (space, each)
            for each in (scape.system_in(table, space), scape.defence_in(table, space), advert)
            if each
        )
    for host in hosts(table):
        yield from ((host, system) for system in hosted(table, host))


def _remove_fixture(table: Table) -> None:
    def option(fixture: Fixture) -> Option:
        space, entry = fixture
        note = describe(table, space.at)
        return Option(f"{entry.id}:{space.at.code}", entry.name, entry.id, space.at, note=note)

    space, entry = pick(table, "entry", "Remove which?", _fixtures(table), option)
    record_override(table, f"remove {entry.name}", space.at)
    gone = [entry.id]
    if space.holds(entry.id):
        table.change(space, room=None)
        gone.append(thorns.id)
    if entry is SCAN:
        table.change(space, security=[])
    table.change(space, marks=[mark for mark in space.marks if mark not in gone])
    table.change(space, finds=[find for find in space.finds if find.kind not in gone])


def _place_program(table: Table) -> None:
    """Capacity is waived, until a Hacker is next lost. A User with no Hacker to spare needs none."""
    kind = pick(table, "entry", "Place which Program?", table.catalogue.entries_of(Program), entry_option)
    record_override(table, "place a Program", scape.MAINFRAME_SPOTS[0])
    unmanned = kind is USER and len(users(table)) >= len(keepers(table))
    add_program(table, kind, *[DIGITISED] * unmanned)
