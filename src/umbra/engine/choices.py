"""The everyday ways to ask. A question with one possible answer is not asked."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct

from umbra.engine.entries import Entry
from umbra.engine.prompts import Option
from umbra.engine.table import Table, TapeMismatch
from umbra.model.spots import Spot

T = TypeVar("T")
E = TypeVar("E", bound=Entry)

CANCEL = Option("cancel", "Cancel")
END_TURN = Option("end-turn", "End turn")


class Order(Struct, frozen=True):
    """An option, and what happens if it is chosen."""

    option: Option
    act: Callable[[], object]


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
    options = [option for option, _ in offered.values()]
    legal = [option for option in options if not option.reason]
    # Where to put something is worth seeing, and worth a way out, even when there is only one place.
    if len(legal) == 1 and not legal[0].warning and not (cancel and kind == "place"):
        return offered[legal[0].id][1]
    if cancel:
        options.append(CANCEL)
        if table.state.phase in ("trade", "build", "recruit") and table.state.combat is None:
            options.append(END_TURN)
    chosen = table.ask(kind, text, options, entry=entry, at=at)
    if chosen.id not in offered:
        raise Cancelled(ends_turn=chosen.id == END_TURN.id)
    return offered[chosen.id][1]


def choose_order(table: Table, kind: str, text: str, orders: Iterable[Order]) -> Order:
    if (answer := table.recall_answer()) is not None:
        for order in orders:
            if order.option.id == answer and not order.option.reason:
                return order
        raise TapeMismatch
    orders = list(orders)
    chosen = table.ask(kind, text, [order.option for order in orders])
    return next(order for order in orders if order.option is chosen)


def choose_entry(table: Table, text: str, entries: Iterable[E], *, at: Spot | None = None) -> E:
    return choose(table, "entry", text, entries, entry_option, at=at)


def entry_option(entry: Entry) -> Option:
    return Option(entry.id, entry.name, entry=entry.id, note=entry.brief or entry.text)


def choose_amount(
    table: Table, text: str, most: int, label: Callable[[int], str], *, cancel: bool = False
) -> int:
    """Pick a whole number from 1 to `most`."""
    amounts = range(1, most + 1)
    return choose(table, "amount", text, amounts, lambda n: Option(f"amount:{n}", label(n)), cancel=cancel)


def confirm(table: Table, text: str, yes: str, no: str, *, entry: str = "", at: Spot | None = None) -> bool:
    return table.ask("confirm", text, [Option("yes", yes), Option("no", no)], entry=entry, at=at).id == "yes"
