"""The everyday ways to ask. A question with one possible answer is not asked."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from operator import itemgetter
from typing import TypeVar

from msgspec import Struct

from umbra.engine.entries import Entry
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.spots import Spot

T = TypeVar("T")
E = TypeVar("E", bound=Entry)

CANCEL = Option("cancel", "Cancel")
END_TURN = Option("end-turn", "End turn")


class Order(Struct, frozen=True):
    """An option, and what happens if it is chosen."""

    option: Option
    act: Callable[[], object]


# An order that is slow to compute is built lazily, by a function that returns None if it is not on offer.
Offer = Order | Callable[[Table], Order | None]


class Shortlist(Struct, frozen=True):
    """Offers of one sort. Any that is not `hopeful` is sure to be unavailable, so a bot can pass it by."""

    every: Sequence[Offer]
    hopeful: Sequence[Offer] = ()


class Cancelled(Exception):
    """The player backed out of an order before it changed anything."""

    def __init__(self, ends_turn: bool) -> None:
        self.ends_turn = ends_turn


def choose(
    table: Table,
    kind: str,
    text: str,
    things: Iterable[T],
    describe: Callable[[T], Option],
    *,
    entry: str = "",
    at: Spot | None = None,
    cancel: bool = False,
) -> T:
    """Have the player pick one thing. Things whose options share an id are alike, and are offered once.

    With `cancel` the player may back out, which raises Cancelled: ask before changing anything.
    """
    offered: dict[str, tuple[Option, T]] = {}
    for thing in things:
        option = describe(thing)
        offered.setdefault(option.id, (option, thing))
    pairs = list(offered.values())
    return choose_among(table, kind, text, pairs, itemgetter(0), entry=entry, at=at, cancel=cancel)[1]


def choose_among(
    table: Table,
    kind: str,
    text: str,
    things: Sequence[T],
    describe: Callable[[T], Option],
    *,
    entry: str = "",
    at: Spot | None = None,
    cancel: bool = False,
) -> T:
    """As `choose`, for things that all differ, and so need not be described until they are looked at."""
    count, ways_out = len(things), _ways_out(table) if cancel else ()

    def option(index: int) -> Option:
        return describe(things[index]) if index < count else ways_out[index - count]

    prompt = Prompt(kind, text, range(count + len(ways_out)), option, entry, at)
    # Where to put something is worth seeing, and worth a way out, even when there is only one place.
    if not (cancel and kind == "place"):
        legal = [(index, each) for index, each in islice(prompt.legal(), 2) if index < count]
        if len(legal) == 1 and not legal[0][1].warning:
            return things[legal[0][0]]
    index, chosen = table.put(prompt)
    if index >= count:
        raise Cancelled(ends_turn=chosen is END_TURN)
    return things[index]


def _ways_out(table: Table) -> tuple[Option, ...]:
    giving_orders = table.state.phase in ("trade", "build", "recruit") and table.state.combat is None
    return (CANCEL, END_TURN) if giving_orders else (CANCEL,)


def choose_order(table: Table, kind: str, text: str, offers: Sequence[Offer | Shortlist]) -> Order:
    orders: dict[int, Order | None] = {}  # By the offer's identity.

    def option(offer: Offer) -> Option | None:
        if (key := id(offer)) not in orders:
            orders[key] = offer if isinstance(offer, Order) else offer(table)
        order = orders[key]
        return order.option if order else None

    def unavailable() -> list[Option]:
        lists = (offer.every if isinstance(offer, Shortlist) else (offer,) for offer in offers)
        return [each for each in map(option, chain.from_iterable(lists)) if each and each.reason]

    hopeful: list[Offer] = []
    for offer in offers:
        if isinstance(offer, Shortlist):
            hopeful += offer.hopeful
        else:
            hopeful.append(offer)
    index, _ = table.put(Prompt(kind, text, hopeful, option, "", None, unavailable))
    chosen = orders[id(hopeful[index])]
    assert chosen
    return chosen


def choose_entry(table: Table, text: str, entries: Iterable[E], *, at: Spot | None = None) -> E:
    return choose(table, "entry", text, entries, entry_option, at=at)


def entry_option(entry: Entry) -> Option:
    return Option(entry.id, entry.name, entry=entry.id, note=entry.brief or entry.text)


def choose_amount(
    table: Table, text: str, most: int, label: Callable[[int], str], *, cancel: bool = False
) -> int:
    """Pick a whole number from 1 to `most`."""

    def option(amount: int) -> Option:
        return Option(f"amount:{amount}", label(amount))

    return choose_among(table, "amount", text, range(1, most + 1), option, cancel=cancel)


def confirm(table: Table, text: str, yes: str, no: str, *, entry: str = "", at: Spot | None = None) -> bool:
    return table.ask("confirm", text, [Option("yes", yes), Option("no", no)], entry=entry, at=at).id == "yes"
