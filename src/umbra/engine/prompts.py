"""The one protocol between the game and whoever plays it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from random import Random
from typing import Any

from msgspec import Struct

from umbra.engine.entries import Cost
from umbra.model.spots import Spot


class IllegalAnswer(ValueError):
    """The answer was refused, and nothing has changed. The message names the cause."""


class Option(Struct, frozen=True, gc=False):
    id: str
    label: str
    entry: str = ""  # The catalogue entry that it is about.
    at: Spot | None = None  # The space to click for it.
    source: Spot | None = None  # Where the move, shot or dig starts.
    who: int = 0  # The Troop, unit or enemy that it is about.
    cost: Cost | None = None
    power: int = 0  # The change in spare Power.
    phase: str = ""  # For an order, the phase that it belongs to.
    note: str = ""
    warning: str = ""  # Harm that the player should hear of first.
    reason: str = ""  # Why it is unavailable. Empty for a legal option.


def _itself(option: Option) -> Option:
    return option


class Prompt:
    """A question, and the things that the player can choose between.

    `describe` makes a thing's Option, or None if it is not on offer after all. Each is described when it is
    first looked at, because an inline bot may need few of them. `settle` describes the rest.

    Where the things are only a shortlist, `list_unavailable` gives all that is unavailable, on demand.
    """

    __slots__ = (
        "_describe",
        "_described",
        "_sorted",
        "_things",
        "at",
        "entry",
        "kind",
        "list_unavailable",
        "text",
    )

    def __init__(
        self,
        kind: str,
        text: str,
        things: Sequence[Any],
        describe: Callable[[Any], Option | None] = _itself,
        entry: str = "",
        at: Spot | None = None,
        list_unavailable: Callable[[], list[Option]] | None = None,
    ) -> None:
        self.kind, self.text, self.entry, self.at = kind, text, entry, at
        self._things, self._describe, self.list_unavailable = things, describe, list_unavailable
        self._described: dict[int, Option | None] = {}
        self._sorted: tuple[list[Option], list[Option]] | None = None

    @property
    def options(self) -> list[Option]:
        """All legal, and never empty."""
        return self.settle()[0]

    @property
    def unavailable(self) -> list[Option]:
        if self.list_unavailable:
            self._sorted, self.list_unavailable = (self.options, self.list_unavailable()), None
        return self.settle()[1]

    def option(self, answer: str) -> Option:
        """The legal option with that id. Raises IllegalAnswer, with the cause, if there is none."""
        return self.find(answer)[1]

    def pick(self, rng: Random) -> Option:
        """Any legal option, each with the same chance. It is quicker than choosing from `options`."""
        untried = list(range(len(self._things)))
        while untried:
            option = self._look(untried.pop(int(rng.random() * len(untried))))
            if option and not option.reason:
                return option
        raise self._no_way_on()

    def legal(self) -> Iterator[tuple[int, Option]]:
        """The legal options, each with its thing's index, described only as far as they are read."""
        for index in range(len(self._things)):
            if (option := self._look(index)) and not option.reason:
                yield index, option

    def find(self, answer: str, likeliest: int = 0) -> tuple[int, Option]:
        """As `option`, with its thing's index. What is described already is tried first, then `likeliest`."""
        for index, option in reversed(self._described.items()):
            if option and option.id == answer and not option.reason:
                return index, option
        for index in chain(range(likeliest, len(self._things)), range(min(likeliest, len(self._things)))):
            if (option := self._look(index)) and option.id == answer and not option.reason:
                return index, option
        raise self._refusal(answer)

    def settle(self) -> tuple[list[Option], list[Option]]:
        """Describe all the things, so that the options no longer read the table, and can outlive it."""
        if self._sorted is None:
            described, describe = self._described, self._describe
            legal: list[Option] = []
            unavailable: list[Option] = []
            for index, thing in enumerate(self._things):
                option = described[index] = described[index] if index in described else describe(thing)
                if option:
                    (unavailable if option.reason else legal).append(option)
            if not legal:
                raise self._no_way_on()
            self._sorted = legal, unavailable
        return self._sorted

    def _look(self, index: int) -> Option | None:
        if index not in self._described:
            self._described[index] = self._describe(self._things[index])
        return self._described[index]

    def _no_way_on(self) -> ValueError:
        return ValueError(f"the prompt {self.text!r} offers no legal option")

    def _refusal(self, answer: str) -> IllegalAnswer:
        for option in self.unavailable:
            if option.id == answer:
                return IllegalAnswer(f"{option.label} is not possible. {option.reason}.")
        examples = ", ".join(option.id for option in self.options[:6])
        more = ", ..." if len(self.options) > 6 else ""
        return IllegalAnswer(
            f"{str(answer)[:60]!r} does not answer the question “{self.text}” Legal now: {examples}{more}"
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Prompt) and self.__reduce__() == other.__reduce__()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle holds the options alone, and nothing of the table."""
        options = self.options + self.unavailable
        return Prompt, (self.kind, self.text, options, _itself, self.entry, self.at)

    def __repr__(self) -> str:
        return f"Prompt({self.kind!r}, {self.text!r}, {self.options + self.unavailable!r})"
