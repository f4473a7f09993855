"""The catalogue: every entry of the books, by its stable id."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

CORE = "core"


class Cost(NamedTuple):
    resources: int = 0
    funding: int = 0

    def __str__(self) -> str:
        parts = [f"{amount}{sign}" for amount, sign in zip(self, "♥♦", strict=True) if amount]
        return " + ".join(parts) or "nothing"


@dataclass(frozen=True, kw_only=True, eq=False)
class Entry:
    """Making an entry registers it. Read its numbers through the Table, which applies house rules."""

    id: str
    name: str
    text: str
    brief: str = ""  # A few words, for lists.
    book: str = CORE
    card: str = ""  # The ranks, or the roll, that give it: "Q", "A,2".
    resources: int = 0
    funding: int = 0
    power: int = 0  # Negative for output.
    strength: int = 0
    needs: str = ""
    printed: bool = True  # False for things that the books mention but do not list.

    def __post_init__(self) -> None:
        if self.id in CATALOGUE:
            raise ValueError(f"{self.id} is defined twice")
        CATALOGUE[self.id] = self

    @property
    def kind(self) -> str:
        return self.id.partition(".")[0]

    @property
    def slug(self) -> str:
        return self.id.partition(".")[2]

    def has(self, entry_id: str) -> bool:
        return entry_id == self.id


CATALOGUE: dict[str, Entry] = {}

E = TypeVar("E", bound=Entry)


def lookup(entry_id: str, expected: type[E]) -> E:
    entry = CATALOGUE[entry_id]
    if not isinstance(entry, expected):
        raise TypeError(f"{entry_id} is no {expected.__name__}")
    return entry


def entries_of(wanted: type[E]) -> Iterator[E]:
    return (entry for entry in CATALOGUE.values() if isinstance(entry, wanted))


def name_of(entry_id: str) -> str:
    return CATALOGUE[entry_id].name
