"""Recruiting and rehousing."""

from collections.abc import Iterator
from functools import partial

from umbra.engine.choices import Offer, Order, Shortlist, choose_amount
from umbra.engine.entries import Cost
from umbra.engine.prompts import Option
from umbra.engine.table import Table, per_ruleset
from umbra.model.forces import TEMPORARY, Unit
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


@per_ruleset
def unit_kinds(table: Table) -> list[UnitKind]:
    """The units that this colony could ever recruit."""
    return [kind for kind in table.catalogue.entries_of(UnitKind) if kind.recruitable and table.uses(kind)]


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
    if not any(table.catalogue.lookup(room, RoomKind).lands_recruits for room in grid(table).by_kind):
        return "Needs a working Landing Pad"
    if bed_for_recruit(table, kind):
        return ""
    if any(free_beds(table, kind)):
        return "There is no Food to spare"
    quarters = next(
        room
        for room in table.catalogue.entries_of(RoomKind)
        if room.houses == kind.quarters and room.buildable
    )
    return f"Needs a free bed in a working {quarters.name}"


@hooks.RECRUIT_ORDERS.on()
def recruit_orders(table: Table) -> list[Offer | Shortlist]:
    return [_unit_prices(table).shortlist(table), _rehouse_order]


@per_ruleset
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
    reason = "" if any(_Rehousing(table).movers()) else "Nobody has another room to go to"
    option = Option("rehouse", "Rehouse units", phase="recruit", note="Free", reason=reason)
    return Order(option, partial(_rehouse, table))


def recruit(table: Table, kind: UnitKind, cost: Cost) -> None:
    home = bed_for_recruit(table, kind)
    assert home
    pay(table, cost, kind.name)
    unit = make_unit(table, kind, home)
    table.state.units[unit.id] = unit
    text = f"Recruited {counted(table, [unit])} to {describe(table, home)}."
    table.tell("recruit", text, entry=kind.id, at=home, who=unit.id, name=kind.name)
    hooks.RECRUITED.fire(table, unit)


class _Rehousing:
    """Who could move where. The colony is read once for each kind of unit, and not for each unit."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._vacancies: dict[UnitKind, dict[Spot, int]] = {}
        self._occupants: dict[UnitKind, dict[tuple[UnitKind, int], list[Unit]]] = {}

    def movers(self) -> Iterator[Unit]:
        """One of each sort of unit that has somewhere to go."""
        for unit in {likeness(unit): unit for unit in reversed(self.table.state.units.values())}.values():
            if any(self._free_rooms(unit)) or any(self.swaps(unit)):
                yield unit

    def destinations(self, unit: Unit) -> list[Spot]:
        open_to_it = {*self._free_rooms(unit), *(other.home for other in self.swaps(unit))}
        rooms = rooms_for(self.table, unit_kind(self.table, unit).quarters)
        return [space.at for space in rooms if space.at in open_to_it]

    def swaps(self, unit: Unit) -> Iterator[Unit]:
        """Those who live elsewhere, differ from the unit, and could change beds with it."""
        table, kind = self.table, unit_kind(self.table, unit)
        if kind.quarters == "anywhere" or not is_working(table, unit.home):
            return
        if kind not in self._occupants:
            self._occupants[kind] = _occupants(table, kind)
        for sort, others in self._occupants[kind].items():
            if sort != (kind, unit.strength) and suits(table, table.state.spaces[unit.home], sort[0]):
                yield from (other for other in others if other.home != unit.home)

    def _free_rooms(self, unit: Unit) -> Iterator[Spot]:
        if (kind := unit_kind(self.table, unit)) not in self._vacancies:
            self._vacancies[kind] = vacancies(self.table, kind)
        return (spot for spot in self._vacancies[kind] if spot != unit.home)


def _occupants(table: Table, kind: UnitKind) -> dict[tuple[UnitKind, int], list[Unit]]:
    """Whoever lives where that kind could, by their own kind and STR."""
    homes = {space.at for space in rooms_for(table, kind.quarters) if suits(table, space, kind)}
    found: dict[tuple[UnitKind, int], list[Unit]] = {}
    for unit in table.state.units.values() if homes else ():
        if unit.home in homes and TEMPORARY not in unit.traits:
            found.setdefault((unit_kind(table, unit), unit.strength), []).append(unit)
    return found


def _rehouse(table: Table) -> None:
    rehousing = _Rehousing(table)
    unit = choose_unit(table, "Who moves?", list(rehousing.movers())[::-1], cancel=True)
    kind, old_home = unit_kind(table, unit), unit.home
    text = f"Rehouse the {kind.name}: where?"
    home = choose_spot(table, text, rehousing.destinations(unit), entry=kind.id, cancel=True)
    alike = [other for other in residents(table, old_home) if likeness(other) == likeness(unit)]
    if free := vacancies(table, kind).get(home):
        count = choose_amount(table, "How many move?", min(free, len(alike)), str, cancel=True)
        _move(table, alike[:count], home)
    else:
        willing = {other.id for other in rehousing.swaps(unit)}
        others = [other for other in residents(table, home) if other.id in willing]
        other = choose_unit(table, "That room is full. Who swaps?", others, cancel=True)
        _move(table, [unit], home)
        _move(table, [other], old_home)


def _move(table: Table, units: list[Unit], home: Spot) -> None:
    text = f"Moved {counted(table, units)} to {describe(table, home)}."
    table.tell("rehouse", text, at=units[0].home, to=home, entry=units[0].kind)
    for unit in units:
        unit.home = home
