"""Hooks: how an entry has a lasting effect without the rules knowing its name.

A function subscribes in one of three ways:

- `@HOOK.on(entry)`: always. It decides for itself whether it applies.
- `@HOOK.during(entry)`: while the entry is in `state.effects`.
- `@HOOK.of(entry)`: when the hook's first argument has the entry, as its kind, a trait or a find.

Subscribers run by `order`, then in the order in which they were defined.
"""

from collections.abc import Callable, Iterable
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
            return function

        return add

    def _listening(self, table: Table, args: tuple[Any, ...]) -> list[tuple[str, Callable[..., R]]]:
        effects = table.state.effects
        return [
            (owner, function)
            for _, scope, owner, function in self._subscribers
            if (owner in effects if scope == "during" else scope == "on" or args[0].has(owner))
        ]


class Signal(Hook[P, None]):
    """Something has happened, and every subscriber hears of it."""

    def fire(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> None:
        for _, function in self._listening(table, args):
            function(table, *args)


class First(Hook[P, T | None]):
    """A question, settled by the first subscriber whose answer is neither None, False nor empty."""

    def ask(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> T | None:
        for _, function in self._listening(table, args):
            if answer := function(table, *args):
                return answer
        return None


class Gather(Hook[P, Iterable[T]]):
    """A list to which every subscriber may add."""

    def collect(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return [item for _, function in self._listening(table, args) for item in function(table, *args)]


class Change(NamedTuple):
    plus: int = 0
    times: Fraction | int = 1
    at_most: int | None = None


HALF, DOUBLE = Change(times=Fraction(1, 2)), Change(times=2)


class Figure(Hook[P, Change | None]):
    """A number that entries adjust: bonuses, then multipliers, rounded down once, never below 0."""

    def changes(self, table: Table, *args: P.args, **kwargs: P.kwargs) -> list[tuple[str, Change]]:
        """Each adjustment, with the id of the entry that makes it."""
        return [
            (owner, change)
            for owner, function in self._listening(table, args)
            if (change := function(table, *args))
        ]

    def total(self, table: Table, base: int, *args: P.args, **kwargs: P.kwargs) -> int:
        changes = [change for _, change in self.changes(table, *args, **kwargs)]
        if not changes:
            return base
        total = floor(
            (base + sum(change.plus for change in changes)) * prod(change.times for change in changes)
        )
        return max(0, min([total, *(change.at_most for change in changes if change.at_most is not None)]))
