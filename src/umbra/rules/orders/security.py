"""Building security systems, barriers and Secret Passages."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from umbra.engine.choices import Offer, Order, Shortlist
from umbra.engine.entries import Cost, Entry
from umbra.engine.prompts import Option
from umbra.engine.table import Table, derived, per_ruleset
from umbra.model.spaces import Barrier, Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import locked
from umbra.rules.colony.supplies import pay, shortfall
from umbra.rules.kinds import BarrierKind, Component
from umbra.rules.map.connection import footholds
from umbra.rules.map.decompression import open_link
from umbra.rules.map.doors import Pair, choose_pair, pairs
from umbra.rules.map.terrain import describe, is_secret, passage_between
from umbra.rules.orders.quotes import PriceList, Quote, placed_order

MOST_COMPONENTS = 3
TOP_LEVEL = 3
REPAIR_STEP, REPAIR_FUNDING = 20, 10


def fittings(table: Table) -> list[Entry]:
    """All that can be fitted in a room."""
    return [*table.catalogue.entries_of(Component), *table.catalogue.entries_of(BarrierKind)]


def barrier_strength(table: Table, barrier: Barrier) -> int:
    return barrier.level * table.strength(table.catalogue[barrier.kind]) - barrier.damage


def _rooms(table: Table) -> Iterator[Space]:
    spaces = table.state.spaces
    return (space for spot in footholds(table) if (space := spaces[spot]).room)


def _refusal(table: Table, space: Space, entry: Entry) -> str:
    if isinstance(entry, Component):
        return no_slot(table, space.security, entry)
    return "The room has a barrier already" if space.barrier else ""


def _fitting_order(entry: Entry, table: Table) -> Order:
    cost, power = table.cost(entry), -table.power(entry)
    closed = locked(table, entry) or shortfall(table, cost)
    quotes = (
        Quote(space.at, cost, 0 if space.ship else power, reason=_refusal(table, space, entry))
        for space in (() if closed else _rooms(table))
    )
    fit = partial(_fit, entry)
    return placed_order(
        table,
        f"fit:{entry.id}",
        entry.name,
        quotes,
        fit,
        entry=entry.id,
        note=entry.brief,
        cost=cost,
        power=power,
        reason=closed,
    )


def _fit(entry: Entry, table: Table, spot: Spot) -> None:
    space = table.state.spaces[spot]
    if isinstance(entry, Component):
        table.add(space.security, entry.id)
        hooks.SECURITY_BUILT.fire(table, space)
    else:
        table.change(space, barrier=Barrier(entry.id))
    table.tell(
        "fitting",
        f"Fitted {entry.name} in {describe(table, spot)}.",
        entry=entry.id,
        at=spot,
        name=entry.name,
    )


def no_slot(table: Table, components: Sequence[str], component: Component) -> str:
    """Why a system cannot take that component. Empty if it can."""
    if len(components) >= MOST_COMPONENTS:
        return f"The system has its {MOST_COMPONENTS} components"
    if component.special and any(table.catalogue.lookup(fitted, Component).special for fitted in components):
        return "The system has a special component already"
    return ""


@hooks.BUILD_ORDERS.on()
def security_orders(table: Table) -> list[Offer | Shortlist]:
    return [_fitting_prices(table).shortlist(table), _upgrade_order, _mend_order]


@per_ruleset
def _fitting_prices(table: Table) -> PriceList:
    return PriceList(table, fittings(table), _fitting_order)


@derived
def _barriers(table: Table) -> list[tuple[Spot, Barrier]]:
    """Those in rooms that can be reached, nearest the Bridge first."""
    fitted = {
        spot: space.barrier for spot, space in table.state.spaces.items() if space.barrier and space.room
    }
    return [(spot, fitted[spot]) for spot in footholds(table) if spot in fitted] if fitted else []


def _upgrade_order(table: Table) -> Order | None:
    quotes = [
        Quote(spot, table.cost(kind), reason=locked(table, kind))
        for spot, barrier in _barriers(table)
        if barrier.level < TOP_LEVEL and (kind := table.catalogue[barrier.kind])
    ]
    if not quotes:
        return None
    return placed_order(
        table, "upgrade-barrier", "Upgrade a barrier", quotes, _upgrade, note="One more level"
    )


def _mend_order(table: Table) -> Order | None:
    # Whoever cannot pay for the whole repair mends as much as they can.
    most = max(table.state.funding // REPAIR_FUNDING, 1)
    quotes = [
        Quote(spot, Cost(funding=min(ceil(barrier.damage / REPAIR_STEP), most) * REPAIR_FUNDING))
        for spot, barrier in _barriers(table)
        if barrier.damage
    ]
    if not quotes:
        return None
    mend, note = partial(_mend, most * REPAIR_STEP), f"{REPAIR_FUNDING}♦ for each {REPAIR_STEP} STR"
    return placed_order(table, "repair-barrier", "Repair a barrier", quotes, mend, note=note)


def _upgrade(table: Table, spot: Spot) -> None:
    barrier = table.state.spaces[spot].barrier
    assert barrier
    barrier.level += 1
    table.tell(
        "fitting",
        f"The barrier in {describe(table, spot)} is now level {barrier.level}.",
        entry=barrier.kind,
        at=spot,
    )


def _mend(most: int, table: Table, spot: Spot) -> None:
    barrier = table.state.spaces[spot].barrier
    assert barrier
    barrier.damage = max(barrier.damage - most, 0)
    text = f"The barrier in {describe(table, spot)} is back to STR {barrier_strength(table, barrier)}."
    table.tell("repair", text, entry=barrier.kind, at=spot)


def secret_passage_order(entry: Entry, table: Table) -> Order:
    """A passage hides a link that is there, or is cut through a wall. One end must be a room."""
    spaces = table.state.spaces

    def sites() -> Iterator[Pair]:
        return pairs(
            table, lambda a, b: bool(spaces[a].room or spaces[b].room) and not is_secret(table, a, b)
        )

    def build() -> None:
        here, there = choose_pair(table, f"{entry.name}: where?", list(sites()), cost)
        pay(table, cost, entry.name)
        table.add(table.state.passages, passage_between(here, there))
        text = f"Hid a way from {describe(table, here)} to {describe(table, there)}."
        table.tell("fitting", text, entry=entry.id, at=here, to=there, name=entry.name)
        open_link(table, here, there)

    cost = table.cost(entry)
    reason = (
        locked(table, entry)
        or shortfall(table, cost)
        or ("" if any(sites()) else "There is nowhere to put it")
    )
    return Order(
        Option(
            f"fit:{entry.id}", entry.name, entry.id, cost=cost, phase="build", note=entry.brief, reason=reason
        ),
        build,
    )
