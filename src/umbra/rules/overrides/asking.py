"""An override asks all its questions first, each with a way out, and only then changes anything."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from umbra.engine.choices import CANCEL, Cancelled, Order
from umbra.engine.entries import Entry
from umbra.engine.hooks import Gather
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import Unit
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules.map.terrain import describe

T = TypeVar("T")

MORE_OVERRIDES: Gather[[], Order] = Gather()  # An expansion's own.

RULE_ONE = Entry(
    id="rule.one",
    name="Rule #1",
    text="The story comes before the rules. An override can change supplies, rooms, links, units and "
    "enemies, trigger any table entry, or end a fight. A colony that has used one earns no Challenges.",
    printed=False,
    discoverable=False,
)


def offer(slug: str, label: str, act: Callable[[], object], reason: str = "") -> Order:
    return Order(Option(f"override:{slug}", label, reason=reason), act)


def pick(
    table: Table, kind: str, text: str, things: Iterable[T], option: Callable[[T], Option], entry: str = ""
) -> T:
    """Unlike `choose`, this asks even when there is only one answer, and never offers to end the turn."""
    offered = [(option(thing), thing) for thing in things]
    chosen = table.ask(kind, text, [*(each for each, _ in offered), CANCEL], entry=entry)
    if chosen is CANCEL:
        raise Cancelled(ends_turn=False)
    return next(thing for each, thing in offered if each is chosen)


def pick_spot(table: Table, text: str, spots: Iterable[Spot], entry: str = "") -> Spot:
    def option(spot: Spot) -> Option:
        return Option(f"at:{spot.code}", describe(table, spot), entry, spot)

    return pick(table, "place", text, dict.fromkeys(spots), option, entry)


def pick_amount(table: Table, text: str, most: int, label: str) -> int:
    """A whole number from 1 to `most`. `label` has a {} for it."""
    return pick(table, "amount", text, range(1, most + 1), lambda n: Option(f"amount:{n}", label.format(n)))


def record_override(table: Table, what: str, at: Spot | None = None, removed: Iterable[Unit] = ()) -> None:
    """The questions are over: count the override, and note it in the log."""
    table.state.overrides += 1
    table.tell("rule-one", f"Rule #1: {what}.", entry=RULE_ONE.id, at=at, name=what, units=removed)


def explored(table: Table) -> list[Space]:
    """The explored spaces of every world."""
    state = table.state
    return [space for at, space in state.spaces.items() if space.explored and state.sites[at.site].planet]


def elsewhere(table: Table) -> str:
    """Why nothing can be brought into the fight in progress: it is on a site that is no world."""
    state = table.state
    on_a_world = state.combat is None or state.sites[state.combat.goal.site].planet
    return "" if on_a_world else "Not until this fight is over"
