"""Hooks: how an entry has a lasting effect without the rules knowing its name.

A function subscribes in one of three ways:

- `@HOOK.on(entry)`: whenever the entry's book is in play. It decides for itself whether it applies.
- `@HOOK.during(entry)`: while the entry is in `state.effects`, or is a planet or an artefact's trait.
- `@HOOK.of(entry)`: when the hook's first argument has the entry, as its kind, a trait or a find.

Subscribers run by `order`, then in the order in which they were defined.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import floor
from typing import Any, Concatenate, Generic, Literal, NamedTuple, ParamSpec, TypeVar

from msgspec import Struct

from umbra.engine.entries import CORE_BOOK, Entry
from umbra.engine.ruleset import Ruleset
from umbra.engine.table import Table

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
Scope = Literal["on", "during", "of"]


class _Subscriber(Struct, frozen=True):
    order: int
    owner: str
    needs: str  # The book, or the entry, that must be in play.
    function: Callable[..., Any]
    always: bool  # Whatever the hook's first argument is.


class Hook(Generic[P, R]):
    def __init__(self) -> None:
        self._subscribers: list[_Subscriber] = []
        self._minds_its_subject = False

    def on(
        self, owner: Entry | None = None, order: int = 0
    ) -> Callable[[Callable[Concatenate[Table, P], R]], Callable[Concatenate[Table, P], R]]:
        return self._subscribe("on", owner, order)

    def during(
        self, owner: Entry, order: int = 0
    ) -> Callable[[Callable[Concatenate[Table, P], R]], Callable[Concatenate[Table, P], R]]:
        return self._subscribe("during", owner, order)

    def of(
        self, owner: Entry, order: int = 0
    ) -> Callable[[Callable[Concatenate[Table, P], R]], Callable[Concatenate[Table, P], R]]:
        return self._subscribe("of", owner, order)

    def _subscribe(self, scope: Scope, owner: Entry | None, order: int) -> Callable[[Any], Any]:
        def add(function: Callable[..., Any]) -> Callable[..., Any]:
            owner_id, book = (owner.id, owner.book) if owner else ("", CORE_BOOK)
            needs = {"on": book, "during": owner_id, "of": CORE_BOOK}[scope]
            self._subscribers.append(_Subscriber(order, owner_id, needs, function, scope != "of"))
            self._subscribers.sort(key=lambda subscriber: subscriber.order)
            self._minds_its_subject |= scope == "of"
            return function

        return add

    def under(self, ruleset: Ruleset) -> list[_Subscriber]:
        return [each for each in self._subscribers if each.needs in ruleset.in_force]

    def is_idle(self, table: Table) -> bool:
        """True if nothing that subscribes is in play."""
        return not table.ruleset[self]

    def concerns(self, table: Table, subject: object) -> bool:
        """True if any subscriber would run, with that as the hook's first argument."""
        return bool(_concerning(subject, table.ruleset[self]))


class Signal(Hook[P, None]):
    """Something has happened, and every subscriber hears of it."""

    def fire(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> None:
        listening = table.ruleset[self]
        if self._minds_its_subject:  # Settled first, as one subscriber may change the subject.
            listening = _concerning(args[0], listening)
        for each in listening:
            each.function(table, *args)


def _concerning(subject: Any, subscribers: list[_Subscriber]) -> list[_Subscriber]:
    return [each for each in subscribers if each.always or subject.has(each.owner)]


class First(Hook[P, T | None]):
    """A question, settled by the first subscriber whose answer is neither None, False nor empty."""

    def ask(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> T | None:
        arguments: Any = args
        for each in table.ruleset[self]:
            if each.always or arguments[0].has(each.owner):
                answer: T | None = each.function(table, *args)
                if answer:
                    return answer
        return None


class Gather(Hook[P, Iterable[T]]):
    """A list to which every subscriber may add."""

    def collect(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        found: list[T] = []
        arguments: Any = args
        for each in table.ruleset[self]:
            if each.always or arguments[0].has(each.owner):
                found += each.function(table, *args)
        return found


class Change(NamedTuple):
    plus: int = 0
    times: Fraction | int = 1
    at_most: int | None = None


HALF, DOUBLE = Change(times=Fraction(1, 2)), Change(times=2)


class Figure(Hook[P, Change | None]):
    """A number that entries adjust: bonuses, then multipliers, rounded down once, never below 0."""

    def changes(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> list[tuple[str, Change]]:
        """Each adjustment, with the id of the entry that makes it."""
        found = []
        arguments: Any = args
        for each in table.ruleset[self]:
            if (each.always or arguments[0].has(each.owner)) and (change := each.function(table, *args)):
                found.append((each.owner, change))
        return found

    def total(self, table: Table, base: int, *args: P.args, **kwargs: P.kwargs) -> int:
        if table.ruleset[self] and (changes := self.changes(table, *args, **kwargs)):
            return _adjusted(base, changes)
        return base


def _adjusted(base: int, changes: list[tuple[str, Change]]) -> int:
    times: Fraction | int = 1
    limits = []
    for _, change in changes:
        base, times = base + change.plus, times * change.times
        if change.at_most is not None:
            limits.append(change.at_most)
    return max(0, min([floor(base * times), *limits]))
