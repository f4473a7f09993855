"""The catalogue: every entry of the books, by its stable id."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

CORE_BOOK = "core"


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
    book: str = CORE_BOOK
    card: str = ""  # The ranks, or the roll, that give it: "Q", "A,2".
    resources: int = 0
    funding: int = 0
    power: int = 0  # Negative for output.
    strength: int = 0
    needs: str = ""
    playable: bool = True  # False if it needs a book that the game does not have.
    printed: bool = True  # False for things that the books mention but do not list.
    picture: str = ""  # In the map's drawing language, for an entry that the game's own art does not know.
    phrases: tuple[str, ...] = ()  # Likewise for the chronicle: ways to tell of it.

    def __post_init__(self) -> None:
        if self.id in CATALOGUE:
            raise ValueError(f"{self.id} is defined twice")
        CATALOGUE[self.id] = self
        _BY_TYPE.clear()

    @cached_property
    def printed_cost(self) -> Cost:
        return Cost(self.resources, self.funding)

    @cached_property
    def kind(self) -> str:
        return self.id.partition(".")[0]

    @cached_property
    def slug(self) -> str:
        return self.id.partition(".")[2]

    def has(self, entry_id: str) -> bool:
        return entry_id == self.id


CATALOGUE: dict[str, Entry] = {}
_BY_TYPE: dict[type, list[Any]] = {}

E = TypeVar("E", bound=Entry)


def lookup(entry_id: str, expected: type[E]) -> E:
    entry = CATALOGUE[entry_id]
    if not isinstance(entry, expected):
        raise TypeError(f"{entry_id} is no {expected.__name__}")
    return entry


def entries_of(wanted: type[E]) -> list[E]:
    if wanted not in _BY_TYPE:
        _BY_TYPE[wanted] = [entry for entry in CATALOGUE.values() if isinstance(entry, wanted)]
    return _BY_TYPE[wanted]


def name_of(entry_id: str) -> str:
    return CATALOGUE[entry_id].name


def called(entry_id: str) -> str:
    """As `name_of`, but an id that the catalogue lacks is spelled out."""
    entry = CATALOGUE.get(entry_id)
    return entry.name if entry else entry_id.rpartition(".")[2].replace("-", " ").capitalize()


class Catalogue(Mapping[str, Entry]):
    """The entries that one game plays with, by id."""

    def __getitem__(self, entry_id: str) -> Entry:
        return CATALOGUE[entry_id]

    def __iter__(self) -> Iterator[str]:
        return iter(CATALOGUE)

    def __len__(self) -> int:
        return len(CATALOGUE)

    lookup = staticmethod(lookup)
    entries_of = staticmethod(entries_of)
    name_of = staticmethod(name_of)
    called = staticmethod(called)
