"""Purchases: the things that the commander would order if it had the means."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from umbra.bots.commander import layout, survey
from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.model.spots import Spot
from umbra.rules.colony.power import locked
from umbra.rules.colony.units import free_beds
from umbra.rules.kinds import RoomKind, UnitKind
from umbra.rules.orders import build, recruit
from umbra.rules.orders.trade import RATE

_LONGEST_SAVING = 160  # In Resources: about a dozen turns' income.


class Purchase(NamedTuple):
    order: str  # An option's id. Empty for supplies that are only to be kept in hand.
    reason: str
    cost: Cost = Cost()
    draw: int = 0  # The Power that it needs.
    then: str = ""  # The answer to the question that the order leads to.

    @property
    def price(self) -> int:
        """In Resources."""
        return self.cost.resources + RATE * self.cost.funding

    @property
    def is_build(self) -> bool:
        return self.order.startswith("build:")

    @property
    def is_recruit(self) -> bool:
        return self.order.startswith("recruit:")


Purchases = Iterator[Purchase]


def is_within_means(table: Table, purchase: Purchase) -> bool:
    """False for what would take too long to save for, with its Power. House rules can set any price."""
    return purchase.price + purchase.draw * table.settings.upkeep <= max(
        _LONGEST_SAVING, survey.wealth(table) // 2
    )


def if_within_means(table: Table, purchase: Purchase) -> Purchases:
    if is_within_means(table, purchase):
        yield purchase


def at(spot: Spot) -> str:
    return f"at:{spot.code}"


def room(table: Table, kind: RoomKind, reason: str, spot: Spot | None = None) -> Purchases:
    """One more room of that kind, if it is unlocked and there is a place for it."""
    if not locked(table, kind) and (spot := spot or layout.best_plot(table, kind)):
        quote = build.quote(table, kind, spot)
        purchase = Purchase(f"build:{kind.id}", reason, quote.cost, max(-quote.power, 0), at(spot))
        yield from if_within_means(table, purchase)


def rooms_up_to(table: Table, count: int, kind: RoomKind, reason: str) -> Purchases:
    if survey.room_counts(table)[kind.id] < count:
        yield from room(table, kind, reason)


def beds_for(table: Table, kind: UnitKind, count: int) -> int:
    """How many of that many units would find a free bed."""
    return min(count, sum(beds for _, beds in islice(free_beds(table, kind), count)))


def units_up_to(table: Table, count: int, kind: UnitKind, reason: str) -> Purchases:
    """As many of those that are missing as there are beds for."""
    missing = count - sum(unit.kind == kind.id for unit in table.state.units.values())
    if missing > 0 and not recruit.cannot_recruit(table, kind):
        purchase = Purchase(f"recruit:{kind.id}", reason, recruit.price(table, kind))
        yield from [*if_within_means(table, purchase)] * beds_for(table, kind, missing)
