"""The override that triggers any entry of any table, as though its card had been drawn."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from umbra.engine.choices import Order, entry_option
from umbra.engine.hooks import Gather
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.cards import BLACK_JOKER, DECK, HEARTS, RED_JOKER, Card
from umbra.model.forces import TEMPORARY
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, Spot
from umbra.model.state import Expedition
from umbra.rules import hooks
from umbra.rules.colony.artefacts import ARTEFACT, GAMBIT, find_gambit, make_artefact
from umbra.rules.colony.ships import new_ship
from umbra.rules.colony.supplies import gain
from umbra.rules.colony.units import make_unit, remove
from umbra.rules.exploration import charts
from umbra.rules.exploration.charts import discover, place_find, reveal, surface_event
from umbra.rules.exploration.explore import frontier, resolve_card
from umbra.rules.exploration.hacking import hackers, resolve_info
from umbra.rules.exploration.terrors import FORGOTTEN_TERROR, VAULT, release_terror
from umbra.rules.kinds import Row, UnitKind
from umbra.rules.map.connection import occupied
from umbra.rules.map.terrain import dig, link
from umbra.rules.orders.research import is_known, learn
from umbra.rules.overrides.asking import elsewhere, explored, offer, pick, pick_spot, record_override


class Trigger(NamedTuple):
    """A table, and how to make one of its rows happen: in a space that the player picks, or else at large."""

    slug: str
    title: str
    rows: list[Row]
    in_space: Callable[[Table, Row, Space], None] | None = None
    at_large: Callable[[Table, Row], None] | None = None


TRIGGERS: Gather[[], Trigger] = Gather()  # An expansion may add tables of its own.


def overrides(table: Table) -> Iterator[Order]:
    yield offer("trigger", "Trigger a table entry", partial(_trigger, table), elsewhere(table))


def _trigger(table: Table) -> None:
    def row_option(row: Row) -> Option:
        done = bool(table.state.gambit_turn) if row is GAMBIT else _is_researched(table, row)
        return replace(entry_option(row), reason="You have it already" if done else "")

    tables = TRIGGERS.collect(table)
    chart = pick(
        table, "entry", "Which table?", tables, lambda each: Option(f"table:{each.slug}", each.title)
    )
    row = pick(table, "entry", f"{chart.title}: which entry?", chart.rows, row_option)
    if chart.in_space:
        spot = pick_spot(table, f"{row.name}: where?", _vacant(table), row.id)
        record_override(table, f"trigger {row.name}", spot)
        chart.in_space(table, row, _open_up(table, spot))
    elif chart.at_large:
        record_override(table, f"trigger {row.name}")
        chart.at_large(table, row)


def _is_researched(table: Table, row: Row) -> bool:
    return row.kind == charts.RESEARCH.kind and is_known(table, row)


def _vacant(table: Table) -> list[Spot]:
    """Whatever could be explored now, and the empty spaces."""
    in_use = occupied(table) | {artefact.at for artefact in table.state.artefacts}
    empty = [
        space.at
        for space in explored(table)
        if not (space.room or space.at in in_use) and all(find.spent for find in space.finds)
    ]
    return [*frontier(table), *empty]


def _open_up(table: Table, spot: Spot) -> Space:
    origins = frontier(table).get(spot)
    table.state.scanned.pop(spot, None)
    space = dig(table, spot)
    if origins:
        link(table, origins[0], spot)
    return space


@TRIGGERS.on()
def printed_tables(table: Table) -> Iterator[Trigger]:
    for chart in (charts.FORMATIONS, charts.REMNANTS, charts.ANOMALIES):
        yield Trigger(chart.kind, chart.title, chart.rows_in(table), in_space=discover)
    yield Trigger(
        "event", charts.SURFACE_EVENTS.title, charts.SURFACE_EVENTS.rows_in(table), at_large=surface_event
    )
    yield Trigger("info", charts.INFO.title, charts.INFO.rows_in(table), in_space=hack_at_once)
    yield Trigger("research", charts.RESEARCH.title, charts.RESEARCH.rows_in(table), at_large=learn)
    yield Trigger("ship", charts.SPACESHIPS.title, charts.SPACESHIPS.rows_in(table), at_large=_ship)
    yield Trigger(
        "discovery", charts.DISCOVERIES.title, charts.DISCOVERIES.rows_in(table), at_large=bring_home
    )
    yield Trigger("artefact", charts.ARTEFACTS.title, charts.ARTEFACTS.rows_in(table), in_space=_artefact)
    yield Trigger("terror", charts.TERRORS.title, charts.TERRORS.rows_in(table), in_space=_terror)
    yield Trigger("legend", "Legendary Finds", [ARTEFACT, VAULT, GAMBIT], in_space=_legend)


def hack_at_once(table: Table, row: Row, device: Space) -> None:
    """With no Hacker in the colony, a passing stranger stands in."""
    units, crew = table.state.units, hackers(table)
    if not crew:
        hacker = next(kind for kind in table.catalogue.entries_of(UnitKind) if kind.hacks)
        crew = [make_unit(table, hacker, BRIDGE)]
        crew[0].traits.append(TEMPORARY)
        units[crew[0].id] = crew[0]
    card = Card(row.card if row.card in DECK else row.card + HEARTS)
    resolve_info(table, row, hooks.Hack(device, crew[0], card))
    if TEMPORARY in crew[0].traits and crew[0].id in units:
        remove(table, crew[0])


def _ship(table: Table, row: Row) -> None:
    if reveal(table, row):
        charts.SPACESHIPS.apply(table, row, new_ship(table, row, BRIDGE))


def bring_home(table: Table, row: Row) -> None:
    """It is found and brought home to the Bridge all at once."""
    if reveal(table, row):
        trip = Expedition(table.state.next_id(), BRIDGE, table.state.turn)
        hooks.DISCOVERY_MADE.fire(table, row, trip)
        gain(table, row.name, resources=trip.resources, funding=trip.funding)
        charts.DISCOVERIES.apply(table, row, trip)


def _artefact(table: Table, trait: Row, space: Space) -> None:
    place_find(table, space, ARTEFACT)
    make_artefact(table, space.at, [trait])


def _terror(table: Table, trait: Row, space: Space) -> None:
    release_terror(table, space, FORGOTTEN_TERROR, f"The {trait.name} Terror", [trait])


def _legend(table: Table, row: Row, space: Space) -> None:
    if row is GAMBIT:
        find_gambit(table, space)
    else:
        resolve_card(table, RED_JOKER if row is ARTEFACT else BLACK_JOKER, space)
