"""A pack: its file read and checked, alone and with others. docs/packs.md gives the format."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, Self

from umbra.engine.entries import Entry, complete_catalogue, reads_packs
from umbra.model.cards import Card
from umbra.model.packs import StoredPack
from umbra.packs.entries import KINDS, MOST_NAME, MOST_TEXT, EntryReader
from umbra.packs.fields import Field
from umbra.rules.packs.wording import CHARTS
from umbra.rules.reference import STATIONS
from umbra.savefile import written_toml
from umbra.savefile.written_toml import Fault, Unreadable
from umbra.text import printable

MOST_BYTES = 256 * 1024  # Of one file, and of all the packs in one game together.
TOO_LARGE = f"A pack can be {MOST_BYTES // 1024} KiB at most."
MOST_PACKS = 16
LATEST_VERSION = 999_999_999

_HEADING = 'a heading, [pack], and under it an id and a name, such as id = "deep-roots"'


class BadPack(ValueError):
    """The pack cannot be used. The message names the entry, the line, and the nearest name that would do."""


class _Contents(NamedTuple):
    id: str
    name: str
    version: int
    text: str
    entries: tuple[Entry, ...]


class Pack(StoredPack, frozen=True):
    """A content pack. Make one with `loads`, and play with it through `Settings(packs=...)`."""

    @classmethod
    def loads(cls, data: bytes | str) -> Self:
        """Read a pack's file. Raises BadPack, which is a ValueError."""
        if not isinstance(data, bytes | bytearray | str):
            raise BadPack(f"A pack must be given as bytes or text, not as {type(data).__name__}.")
        _check_size(len(data))
        source = written_toml.unfenced(written_toml.plain_lines(_decoded(data)))
        # Curly quotes are welcome within a text. But a word processor may have put them round it too.
        if not _is_toml(source) and _is_toml(plain := written_toml.plain_signs(source)):
            source = plain
        _contents(source)
        return cls(source)

    def __repr__(self) -> str:
        return f"<Pack {self.id}, version {self.version}>"

    @property
    def id(self) -> str:
        return _contents(self.source).id

    @property
    def name(self) -> str:
        return _contents(self.source).name

    @property
    def version(self) -> int:
        return _contents(self.source).version

    @property
    def text(self) -> str:
        """What it is about. It may be empty."""
        return _contents(self.source).text

    @property
    def entries(self) -> tuple[Entry, ...]:
        return _contents(self.source).entries


def packs_of(stored: Iterable[StoredPack]) -> list[Pack]:
    """Those of a game's settings, with their names and entries to hand."""
    return [Pack(each.source) for each in stored]


def check_together(packs: Iterable[StoredPack]) -> None:
    """Raises BadPack, naming both, if two of the packs cannot be in one game. Any book goes with any pack."""
    complete_catalogue(packs)


@reads_packs
def _entries_of(stored: tuple[StoredPack, ...]) -> list[Entry]:
    if len(stored) > MOST_PACKS or (len(stored) > 1 and sum(_size(it.source) for it in stored) > MOST_BYTES):
        raise BadPack(f"A game can have {MOST_PACKS} packs, of {MOST_BYTES // 1024} KiB together, at most.")
    by_id: dict[str, Pack] = {}
    by_card: dict[tuple[str, str], tuple[Pack, Entry]] = {}
    for pack in packs_of(stored):
        if (other := by_id.setdefault(pack.id, pack)) is not pack:
            raise BadPack(f"{_title(other)} and {_title(pack)} share the id {pack.id}. Play with only one.")
        for row in (entry for entry in pack.entries if entry.card):
            other, rival = by_card.setdefault((row.kind, row.card), (pack, row))
            if other is not pack:
                raise BadPack(
                    f"{_title(other)} and {_title(pack)} both want {row.card}, the {Card(row.card).name}, on "
                    f"the {CHARTS[row.kind].title} table: for {rival.id}, and for {row.id}."
                )
    # Sorted, so that a seed plays alike whichever pack is named first.
    return [entry for pack_id in sorted(by_id) for entry in by_id[pack_id].entries]


def _title(pack: Pack) -> str:
    return f"“{pack.name}” (version {pack.version})"


def _size(source: str) -> int:
    return len(source.encode(errors="replace"))


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadPack(TOO_LARGE)


def _decoded(data: bytes | bytearray | str) -> str:
    if isinstance(data, str):
        return data
    if b"\0" in data:  # UTF-16 or UTF-32.
        from umbra.house_rules_file import decoded  # Slow to load.

        return decoded(bytes(data))
    with suppress(UnicodeDecodeError):
        return data.decode()
    # A pack's few accents cannot tell one code page from another, and a wrong guess would show in its names.
    text = written_toml.plain_lines(data.decode(errors="replace"))
    if line := written_toml.line_holding(text, "\N{REPLACEMENT CHARACTER}"):
        raise BadPack(
            f"Line {line} has an accent or a sign that could be read in several ways, because the file is "
            "not in UTF-8. Save it again, with UTF-8 as its encoding."
        )
    return text


def _is_toml(text: str) -> bool:
    with suppress(Unreadable):
        return written_toml.parse(text) is not None
    return False


@lru_cache(maxsize=64)
def _contents(source: str) -> _Contents:
    _check_size(_size(source))
    if (shown := printable(source, "\0")) != source or "\0" in source:
        line = shown.count("\n", 0, shown.index("\0")) + 1
        raise BadPack(f"Line {line} holds a control character. Save the pack as plain text.")
    try:
        return _read(written_toml.parse(source))
    except Unreadable as error:
        raise BadPack(f"{error}{' A pack is written in TOML.' * error.is_syntax}") from None
    except Fault as fault:
        is_entry = len(fault.path) > 1 and fault.path[0] in KINDS
        entry = f", in [{printable('.'.join(str(key)[:60] for key in fault.path[:2]))}]" * is_entry
        raise BadPack(f"Line {written_toml.line_of(source, fault.path)}{entry}: {fault.complaint}") from None


def _read(parsed: dict[str, Any]) -> _Contents:
    file = Field((), parsed)
    about = file.table(("pack", *KINDS), "")["pack"].table(("id", "name", "version", "text"), _HEADING)
    pack_id = about["id"].slug(about["id"].text(MOST_NAME, needed=True))
    if pack_id == STATIONS or any(entry.book == pack_id for entry in complete_catalogue().values()):
        about["id"].refuse(f"{pack_id} is the id of a book. Give the pack another.")
    return _Contents(
        pack_id,
        about["name"].text(MOST_NAME, needed=True),
        about["version"].number(0, LATEST_VERSION, 1),
        about["text"].text(MOST_TEXT),
        EntryReader(pack_id, file).entries(),
    )
