"""Hooks: how an entry has a lasting effect without the rules knowing its name.

A function subscribes in one of three ways:

- `@HOOK.on(entry)`: always. It decides for itself whether it applies.
- `@HOOK.during(entry)`: while the entry is in `state.effects`.
- `@HOOK.of(entry)`: when the hook's first argument has the entry, as its kind, a trait or a find.

Subscribers run by `order`, then in the order in which they were defined.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from math import floor, prod
from typing import Any, Concatenate, Generic, Literal, NamedTuple, ParamSpec, TypeVar

from umbra.engine.entries import Entry
from umbra.engine.table import Table

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
Scope = Literal["on", "during", "of"]


class _Subscriber(NamedTuple):
    order: int
    scope: Scope
    owner: str
    function: Callable[..., Any]


class Hook(Generic[P, R]):
    def __init__(self) -> None:
        self._subscribers: list[_Subscriber] = []
        self._conditional = False

    def on(
        self, owner: Entry | None = None, order: int = 0
    ) -> Callable[[Callable[Concatenate[Table, P], R]], Callable[Concatenate[Table, P], R]]:
        return self._subscribe("on", owner.id if owner else "", order)

    def during(
        self, owner: Entry, order: int = 0
    ) -> Callable[[Callable[Concatenate[Table, P], R]], Callable[Concatenate[Table, P], R]]:
        return self._subscribe("during", owner.id, order)

    def of(
        self, owner: Entry, order: int = 0
    ) -> Callable[[Callable[Concatenate[Table, P], R]], Callable[Concatenate[Table, P], R]]:
        return self._subscribe("of", owner.id, order)

    def _subscribe(self, scope: Scope, owner: str, order: int) -> Callable[[Any], Any]:
        def add(function: Callable[..., Any]) -> Callable[..., Any]:
            self._subscribers.append(_Subscriber(order, scope, owner, function))
            self._subscribers.sort(key=lambda subscriber: subscriber.order)
            self._conditional |= scope != "on"
            return function

        return add

    def _listening(self, table: Table, args: tuple[Any, ...]) -> Sequence[_Subscriber]:
        if not self._conditional:
            return self._subscribers
        effects, listening = table.state.effects, []
        for subscriber in self._subscribers:
            _, scope, owner, _ = subscriber
            if owner in effects if scope == "during" else scope == "on" or args[0].has(owner):
                listening.append(subscriber)
        return listening


class Signal(Hook[P, None]):
    """Something has happened, and every subscriber hears of it."""

    def fire(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> None:
        for subscriber in self._listening(table, args):
            subscriber.function(table, *args)


class First(Hook[P, T | None]):
    """A question, settled by the first subscriber whose answer is neither None, False nor empty."""

    def ask(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> T | None:
        for subscriber in self._listening(table, args):
            answer: T | None = subscriber.function(table, *args)
            if answer:
                return answer
        return None


class Gather(Hook[P, Iterable[T]]):
    """A list to which every subscriber may add."""

    def each(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> Iterator[T]:
        for subscriber in self._listening(table, args):
            yield from subscriber.function(table, *args)

    def collect(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return list(self.each(table, *args, **kwargs))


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
        for subscriber in self._listening(table, args):
            if change := subscriber.function(table, *args):
                found.append((subscriber.owner, change))
        return found

    def total(self, table: Table, base: int, *args: P.args, **kwargs: P.kwargs) -> int:
        if not self._subscribers or not (found := self.changes(table, *args, **kwargs)):
            return base
        changes = [change for _, change in found]
        added = base + sum(change.plus for change in changes)
        total = floor(added * prod(change.times for change in changes))
        return max(0, min([total, *(change.at_most for change in changes if change.at_most is not None)]))
