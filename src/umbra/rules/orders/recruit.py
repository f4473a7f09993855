"""Recruiting and rehousing."""

from collections.abc import Iterator
from functools import partial

from umbra.engine.choices import Offer, Order, Shortlist, choose_amount
from umbra.engine.entries import Cost, entries_of, lookup
from umbra.engine.prompts import Option
from umbra.engine.table import Table, standing
from umbra.model.forces import Unit
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import grid, is_working, locked
from umbra.rules.colony.supplies import pay, shortfall
from umbra.rules.colony.units import (
    choose_unit,
    counted,
    eats,
    food,
    food_matters,
    free_beds,
    likeness,
    make_unit,
    mouths,
    residents,
    rooms_for,
    suits,
    vacancies,
)
from umbra.rules.kinds import RoomKind, UnitKind, unit_kind
from umbra.rules.map.terrain import describe
from umbra.rules.orders.quotes import PriceList, choose_spot


@standing
def unit_kinds(table: Table) -> list[UnitKind]:
    """The units that this colony could ever recruit."""
    return [kind for kind in entries_of(UnitKind) if kind.recruitable and table.uses(kind)]


def price(table: Table, kind: UnitKind) -> Cost:
    printed = table.cost(kind)
    if hooks.UNIT_PRICE.is_idle(table):
        return printed
    return Cost(
        hooks.UNIT_PRICE.total(table, printed.resources, kind, "resources"),
        hooks.UNIT_PRICE.total(table, printed.funding, kind, "funding"),
    )


def bed_for_recruit(table: Table, kind: UnitKind) -> Spot | None:
    """A free bed in which a recruit would also be fed."""
    if not any(free_beds(table, kind)):
        return None
    homes = (home for home, _ in free_beds(table, kind))
    if not food_matters(table) or len(mouths(table)) < food(table):
        return next(homes)
    return next(
        (home for home in homes if not eats(table, Unit(0, kind.id, home, 0, list(kind.traits)))), None
    )


def cannot_recruit(table: Table, kind: UnitKind) -> str:
    """What, apart from the price, stops the colony from taking on such a unit."""
    if reason := locked(table, kind) or hooks.RECRUITING_BARRED.ask(table, kind):
        return reason
    if not any(lookup(room, RoomKind).lands_recruits for room in grid(table).by_kind):
        return "Needs a working Landing Pad"
    if bed_for_recruit(table, kind):
        return ""
    if any(free_beds(table, kind)):
        return "There is no Food to spare"
    quarters = next(room for room in entries_of(RoomKind) if room.houses == kind.quarters and room.buildable)
    return f"Needs a free bed in a working {quarters.name}"


@hooks.RECRUIT_ORDERS.on()
def recruit_orders(table: Table) -> list[Offer | Shortlist]:
    return [_unit_prices(table).shortlist(table), _rehouse_order]


@standing
def _unit_prices(table: Table) -> PriceList:
    return PriceList(
        table, unit_kinds(table), _recruit_order, prices_vary=not hooks.UNIT_PRICE.is_idle(table)
    )


def _recruit_order(kind: UnitKind, table: Table) -> Order:
    cost = price(table, kind)
    reason = cannot_recruit(table, kind) or shortfall(table, cost)
    option = Option(
        f"recruit:{kind.id}", kind.name, kind.id, cost=cost, phase="recruit", note=kind.brief, reason=reason
    )
    return Order(option, partial(recruit, table, kind, cost))


def _rehouse_order(table: Table) -> Order:
    reason = "" if any(_movers(table)) else "Nobody has another room to go to"
    option = Option("rehouse", "Rehouse units", phase="recruit", note="Free", reason=reason)
    return Order(option, partial(_rehouse, table))


def recruit(table: Table, kind: UnitKind, cost: Cost) -> None:
    home = bed_for_recruit(table, kind)
    assert home
    pay(table, cost, kind.name)
    unit = make_unit(table, kind, home)
    table.state.units[unit.id] = unit
    text = f"Recruited {counted([unit])} to {describe(table, home)}."
    table.tell("recruit", text, entry=kind.id, at=home, who=unit.id, name=kind.name)
    hooks.RECRUITED.fire(table, unit)


def _movers(table: Table) -> Iterator[Unit]:
    """One of each sort of unit that has somewhere to go."""
    for unit in {likeness(unit): unit for unit in reversed(table.state.units.values())}.values():
        if any(_destinations(table, unit)):
            yield unit


def _destinations(table: Table, unit: Unit) -> Iterator[Spot]:
    kind = unit_kind(unit)
    free = vacancies(table, kind)
    for space in rooms_for(table, kind.quarters):
        spot = space.at
        if spot != unit.home and (spot in free or (suits(table, space, kind) and _swaps(table, unit, spot))):
            yield spot


def _swaps(table: Table, unit: Unit, spot: Spot) -> list[Unit]:
    """Those who live there, differ from the unit, and could take its bed."""
    home = table.state.spaces[unit.home]
    if unit_kind(unit).quarters == "anywhere" or not is_working(table, unit.home):
        return []
    return [
        other
        for other in residents(table, spot)
        if (other.kind, other.strength) != (unit.kind, unit.strength) and suits(table, home, unit_kind(other))
    ]


def _rehouse(table: Table) -> None:
    unit = choose_unit(table, "Who moves?", list(_movers(table))[::-1], cancel=True)
    kind, old_home = unit_kind(unit), unit.home
    text = f"Rehouse the {kind.name}: where?"
    home = choose_spot(table, text, _destinations(table, unit), entry=kind.id, cancel=True)
    alike = [other for other in residents(table, old_home) if likeness(other) == likeness(unit)]
    if free := vacancies(table, kind).get(home):
        count = choose_amount(table, "How many move?", min(free, len(alike)), str, cancel=True)
        _move(table, alike[:count], home)
    else:
        other = choose_unit(table, "That room is full. Who swaps?", _swaps(table, unit, home), cancel=True)
        _move(table, [unit], home)
        _move(table, [other], old_home)


def _move(table: Table, units: list[Unit], home: Spot) -> None:
    text = f"Moved {counted(units)} to {describe(table, home)}."
    table.tell("rehouse", text, at=units[0].home, to=home, entry=units[0].kind)
    for unit in units:
        unit.home = home
