"""Entries, and the catalogue: those of one game's books and packs, by their stable ids."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from umbra.english import noun_for
from umbra.model.packs import StoredPack
from umbra.model.state import State

CORE_BOOK = "core"


class Cost(NamedTuple):
    resources: int = 0
    funding: int = 0

    def __str__(self) -> str:
        parts = [f"{amount}{sign}" for amount, sign in zip(self, "♥♦", strict=True) if amount]
        return " + ".join(parts) or "nothing"


@dataclass(frozen=True, kw_only=True, eq=False)
class Entry:
    """Making an entry adds it to its book. Read its numbers through the Table, for house rules."""

    id: str
    name: str
    text: str
    plural: str = ""  # Where the rules of English would get it wrong.
    brief: str = ""  # A few words, for lists.
    book: str = CORE_BOOK  # Or the id of its pack.
    from_pack: bool = False  # If so, its words and picture are a stranger's.
    card: str = ""  # The ranks, or the roll, that give it: "Q", "A,2".
    resources: int = 0
    funding: int = 0
    power: int = 0  # Negative for output.
    strength: int = 0
    needs: str = ""
    playable: bool = True  # False if it needs a book that the game does not have.
    printed: bool = True  # False for things that the books mention but do not list.
    discoverable: bool = True  # False for a procedure or a goal, which the field guide leaves out.
    picture: str = ""  # In the map's drawing language, for an entry that the game's own art does not know.
    phrases: tuple[str, ...] = ()  # Likewise for the chronicle: ways to tell of it.

    def __post_init__(self) -> None:
        if self.from_pack:
            return
        if self.id in _PRINTED:
            raise ValueError(f"{self.id} is defined twice")
        _PRINTED[self.id] = self
        _catalogue.cache_clear()

    @cached_property
    def printed_cost(self) -> Cost:
        return Cost(self.resources, self.funding)

    @cached_property
    def kind(self) -> str:
        return self.id.partition(".")[0]

    @cached_property
    def slug(self) -> str:
        return self.id.partition(".")[2]

    def noun_for(self, count: int) -> str:
        return noun_for(count, self.name, self.plural)

    def counted(self, count: int) -> str:
        """Such as "3 Marines"."""
        return f"{count} {self.noun_for(count)}"

    def has(self, entry_id: str) -> bool:
        return entry_id == self.id


E = TypeVar("E", bound=Entry)
PackReader = Callable[[tuple[StoredPack, ...]], Iterable[Entry]]

_PRINTED: dict[str, Entry] = {}  # What the books define, in order. It is read only to make a Catalogue.
_read_packs: PackReader


class Catalogue(dict[str, Entry]):
    """The entries that one game plays with, by id. Games share it, so it is never changed."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        super().__init__((entry.id, entry) for entry in entries)
        self._by_type: dict[type, list[Any]] = {}
        self.plurals = {it.name: it.plural for it in self.values() if it.plural}
        # The rows to which packs have given one card of a printed table, by the table's kind and the card.
        self.added_rows = {(it.kind, it.card): it for it in self.values() if it.from_pack and it.card}

    def lookup(self, entry_id: str, expected: type[E]) -> E:
        entry = self[entry_id]
        if not isinstance(entry, expected):
            raise TypeError(f"{entry_id} is no {expected.__name__}")
        return entry

    def entries_of(self, wanted: type[E]) -> list[E]:
        if wanted not in self._by_type:
            self._by_type[wanted] = [entry for entry in self.values() if isinstance(entry, wanted)]
        return self._by_type[wanted]

    def name_of(self, entry_id: str) -> str:
        return self[entry_id].name

    def called(self, entry_id: str) -> str:
        """As `name_of`, but an id that the catalogue lacks is spelled out."""
        entry = self.get(entry_id)
        return entry.name if entry else entry_id.rpartition(".")[2].replace("-", " ").capitalize()


def catalogue_of(state: State) -> Catalogue:
    """The core book, and the expansions and packs that the game has enabled."""
    return _catalogue((CORE_BOOK, *state.books), state.settings.packs)


def complete_catalogue(packs: Iterable[StoredPack] = ()) -> Catalogue:
    """Every book, enabled or not, and those packs: for the reference, and for what belongs to no game."""
    return _catalogue(None, tuple(packs))


@lru_cache(maxsize=64)
def _catalogue(books: tuple[str, ...] | None, packs: tuple[StoredPack, ...]) -> Catalogue:
    printed = [entry for entry in _PRINTED.values() if books is None or entry.book in books]
    return Catalogue(chain(printed, _read_packs(packs) if packs else ()))


def reads_packs(reader: PackReader) -> PackReader:
    """Name the function that gives some packs' entries. It needs the rules, so it lies above this module."""
    global _read_packs
    _read_packs = reader
    return reader
