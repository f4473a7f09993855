"""Wishes: the things that the commander would order if it had the means."""

from collections.abc import Iterator
from typing import NamedTuple

from umbra.bots.commander import layout, survey
from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.model.spots import Spot
from umbra.rules.colony.power import locked
from umbra.rules.colony.units import vacancies
from umbra.rules.kinds import RoomKind, UnitKind
from umbra.rules.orders import build, recruit


class Wish(NamedTuple):
    order: str  # An option's id. Empty for supplies that are only to be kept in hand.
    reason: str
    cost: Cost = Cost()
    draw: int = 0  # The Power that it needs.
    then: str = ""  # The answer to the question that the order leads to.

    @property
    def is_build(self) -> bool:
        return self.order.startswith("build:")

    @property
    def is_recruit(self) -> bool:
        return self.order.startswith("recruit:")


Wishes = Iterator[Wish]


def at(spot: Spot) -> str:
    return f"at:{spot.code}"


def room(table: Table, kind: RoomKind, reason: str, spot: Spot | None = None) -> Wishes:
    """One more room of that kind, if it is unlocked and there is a place for it."""
    if not locked(table, kind) and (spot := spot or layout.best_plot(table, kind)):
        quote = build.quote(table, kind, spot)
        yield Wish(f"build:{kind.id}", reason, quote.cost, max(-quote.power, 0), at(spot))


def rooms_up_to(table: Table, count: int, kind: RoomKind, reason: str) -> Wishes:
    if survey.room_counts(table)[kind.id] < count:
        yield from room(table, kind, reason)


def units_up_to(table: Table, count: int, kind: UnitKind, reason: str) -> Wishes:
    """As many of those that are missing as there are beds for."""
    missing = count - sum(unit.kind == kind.id for unit in table.state.units.values())
    if missing > 0 and not recruit.cannot_recruit(table, kind):
        wish = Wish(f"recruit:{kind.id}", reason, recruit.price(table, kind))
        yield from [wish] * min(missing, sum(vacancies(table, kind).values()))
