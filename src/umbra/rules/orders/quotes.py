"""Helpers for the orders that the player gives, most of which are something to pay for and a place for it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import tee
from typing import TypeVar

from msgspec import Struct

from umbra.engine.choices import Offer, Order, Shortlist, choose_among
from umbra.engine.entries import Cost, Entry
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import grid, power_shortfall
from umbra.rules.colony.supplies import pay, shortfall
from umbra.rules.map.terrain import describe

E = TypeVar("E", bound=Entry)


class Quote(Struct, frozen=True, gc=False):
    """What an order would come to in one space."""

    at: Spot
    cost: Cost = Cost()
    power: int = 0  # The change in spare Power.
    warning: str = ""
    reason: str = ""


class PriceList:
    """An offer for each of some entries, with the least that each can cost, and the room that it needs."""

    def __init__(
        self,
        table: Table,
        entries: Sequence[E],
        order: Callable[[E, Table], Order],
        *,
        prices_vary: bool = False,
    ) -> None:
        self.offers: list[Offer] = [partial(order, entry) for entry in entries]
        self._terms = []
        for entry, offer in zip(entries, self.offers, strict=True):
            may_be_unlocked = entry.needs in table.ruleset.in_force or not hooks.UNLOCKED.is_idle(table)
            needs = "" if may_be_unlocked else entry.needs
            least = Cost() if prices_vary else table.cost(entry)
            if (
                not needs or table.catalogue[needs].kind == "room"
            ):  # Any other need takes a new Ruleset to meet.
                self._terms.append((*least, needs, offer))

    def shortlist(self, table: Table) -> Shortlist:
        resources, funding, rooms = table.state.resources, table.state.funding, grid(table).by_kind
        hopeful = [
            offer
            for least_resources, least_funding, needs, offer in self._terms
            if least_resources <= resources and least_funding <= funding and (not needs or needs in rooms)
        ]
        return Shortlist(self.offers, hopeful)


def objection(table: Table, quote: Quote) -> str:
    return quote.reason or shortfall(table, quote.cost) or power_shortfall(table, -quote.power)


def place_option(table: Table, quote: Quote, entry: str = "") -> Option:
    return Option(
        f"at:{quote.at.code}",
        describe(table, quote.at),
        entry,
        quote.at,
        cost=quote.cost if any(quote.cost) else None,
        power=quote.power,
        warning=quote.warning,
        reason=objection(table, quote),
    )


def choose_place(
    table: Table,
    text: str,
    spots: Sequence[Spot],
    quote: Callable[[Spot], Quote],
    *,
    entry: str = "",
    cancel: bool = False,
) -> Quote:
    """Have the player pick one of several different spaces, each quoted for only when it is looked at."""

    def option(spot: Spot) -> Option:
        return place_option(table, quote(spot), entry)

    return quote(choose_among(table, "place", text, spots, option, entry=entry, cancel=cancel))


def choose_quote(
    table: Table, text: str, quotes: Iterable[Quote], *, entry: str = "", cancel: bool = False
) -> Quote:
    by_spot = {quote.at: quote for quote in quotes}
    return choose_place(table, text, list(by_spot), by_spot.__getitem__, entry=entry, cancel=cancel)


def choose_spot(
    table: Table, text: str, spots: Iterable[Spot], *, entry: str = "", cancel: bool = False
) -> Spot:
    return choose_place(table, text, list(dict.fromkeys(spots)), Quote, entry=entry, cancel=cancel).at


def best_quote(table: Table, quotes: Iterable[Quote]) -> tuple[Quote | None, str]:
    """The first quote that can be taken up; or else the cheapest, and what stands in its way."""
    best, obstacle = None, "There is nowhere to put it"
    for quote in quotes:
        if not (objected := objection(table, quote)):
            return quote, ""
        if best is None or _burden(quote) < _burden(best):
            best, obstacle = quote, objected
    return best, obstacle


def _burden(quote: Quote) -> tuple[bool, int, int]:
    return bool(quote.reason), sum(quote.cost), -quote.power


def placed_order(
    table: Table,
    order_id: str,
    label: str,
    quotes: Iterable[Quote],
    act: Callable[[Table, Spot], None],
    *,
    entry: str = "",
    note: str = "",
    cost: Cost | None = None,
    power: int = 0,
    reason: str = "",
) -> Order:
    """An order that asks where, takes payment, and then acts on that space.

    `cost` and `power` are what to show when there is no quote.
    """

    sample, offers = tee(quotes)  # On a large map, most of them need never be worked out.

    def carry_out(table: Table) -> None:
        quote = choose_quote(table, f"{label}: where?", offers, entry=entry, cancel=True)
        pay(table, quote.cost, label)
        act(table, quote.at)

    best, obstacle = best_quote(table, sample)
    cost, power = (best.cost, best.power) if best else (cost, power)
    option = Option(
        order_id, label, entry, cost=cost, power=power, phase="build", note=note, reason=reason or obstacle
    )
    return Order(option, partial(carry_out, table))
