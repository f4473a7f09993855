"""Hooks: how an entry has a lasting effect without the rules knowing its name.

A function subscribes in one of three ways:

- `@HOOK.on(entry)`: whenever the entry's book is in play. It decides for itself whether it applies.
- `@HOOK.during(entry)`: while the entry is in `state.effects`.
- `@HOOK.of(entry)`: when the hook's first argument has the entry, as its kind, a trait or a find.

Subscribers run by `order`, then in the order in which they were defined.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from math import floor, prod
from typing import Any, Concatenate, Generic, Literal, NamedTuple, ParamSpec, TypeVar

from msgspec import Struct

from umbra.engine.entries import CORE, Entry
from umbra.engine.table import Table
from umbra.model.state import State

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")
Scope = Literal["on", "during", "of"]


class _Subscriber(Struct, frozen=True):
    order: int
    scope: Scope
    owner: str
    book: str
    function: Callable[..., Any]

    def is_in_play(self, state: State) -> bool:
        if self.scope == "during":
            return self.owner in state.effects
        return self.scope == "of" or self.book == CORE or self.book in state.books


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
            owner_id, book = (owner.id, owner.book) if owner else ("", CORE)
            self._subscribers.append(_Subscriber(order, scope, owner_id, book, function))
            self._subscribers.sort(key=lambda subscriber: subscriber.order)
            self._minds_its_subject |= scope == "of"
            return function

        return add

    def _listening(self, table: Table, args: tuple[Any, ...]) -> Sequence[_Subscriber]:
        in_play: list[_Subscriber] | None = table.rules_in_play.get(self)
        if in_play is None:
            in_play = table.rules_in_play[self] = self._in_play(table.state)
        return _concerning(args[0], in_play) if self._minds_its_subject else in_play

    def _in_play(self, state: State) -> list[_Subscriber]:
        return [subscriber for subscriber in self._subscribers if subscriber.is_in_play(state)]


def _concerning(subject: Any, subscribers: list[_Subscriber]) -> list[_Subscriber]:
    return [each for each in subscribers if each.scope != "of" or subject.has(each.owner)]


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
        found: list[T] = []
        for subscriber in self._listening(table, args):
            found += subscriber.function(table, *args)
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
        for subscriber in self._listening(table, args):
            if change := subscriber.function(table, *args):
                found.append((subscriber.owner, change))
        return found

    def total(self, table: Table, base: int, *args: P.args, **kwargs: P.kwargs) -> int:
        changes = []
        for subscriber in self._listening(table, args):
            if change := subscriber.function(table, *args):
                changes.append(change)
        return _adjusted(base, changes) if changes else base


def _adjusted(base: int, changes: list[Change]) -> int:
    added = base + sum(change.plus for change in changes)
    total = floor(added * prod(change.times for change in changes))
    return max(0, min([total, *(change.at_most for change in changes if change.at_most is not None)]))
