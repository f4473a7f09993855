"""A Record as small rows of the table `pieces`, so that a save writes only what has changed.

The parts are "now"; "past", "future" and "strokes" (a row for each item); "events" and "answers" (a row for
each block, compressed since format 2); and "journal.FIELD" for the rest of the journal (a row for each slice
of its encoding).
"""

import sqlite3
import zlib
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from operator import is_
from typing import Any, TypeVar

from msgspec import DecodeError, Raw, msgpack
from msgspec.structs import asdict

from umbra.model.events import Event
from umbra.model.journal import Journal, Stroke
from umbra.savefile import format as savefile
from umbra.savefile import history, limits
from umbra.savefile.errors import BadSave
from umbra.savefile.record import Moment, Record, Undone

T = TypeVar("T")

BLOCK = 32  # Events or answers in a row.
SLICE = 16_000  # Bytes of a journal field in a row.
_JOURNAL = "journal."


@dataclass
class Stored:
    """What the rows hold, as the very objects that were written or read. Comparing with it needs no disk."""

    past: dict[int, Moment] = field(default_factory=dict)  # By position, which only ever rises.
    future: dict[int, Undone] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    strokes: dict[int, Stroke] = field(default_factory=dict)  # By position too.
    journal: dict[str, tuple[object, bytes]] = field(default_factory=dict)  # Each field, and its encoding.


class Rows:
    """One colony's rows, within a transaction."""

    def __init__(self, db: sqlite3.Connection, colony: str) -> None:
        self._db, self._colony = db, colony

    def write(self, record: Record, stored: Stored | None) -> Stored:
        """Make the rows hold the record. `stored` is used up, whether or not the transaction commits."""
        if stored is None:
            self._db.execute("DELETE FROM pieces WHERE colony = ?", (self._colony,))
            stored = Stored()
        history.shrink(record)
        self._put("now", 0, msgpack.encode(record.now))
        shared = self._write_each("past", record.past, stored.past)
        # History is only cut back and added to, so all that came before a shared moment is shared too.
        self._write_log("events", record.events, stored.events, shared.events if shared else 0)
        self._write_log("answers", record.answers, stored.answers, shared.answers if shared else 0)
        self._write_each("future", record.future, stored.future)
        self._write_each("strokes", record.journal.strokes, stored.strokes)
        for name, value in _fields(record.journal).items():
            self._write_field(name, value, stored)
        return stored

    def read(self, version: int, *, with_ink: bool = True) -> tuple[Record, Stored]:
        parts = self._rows(but="" if with_ink else "strokes")
        journal = {
            part.removeprefix(_JOURNAL): b"".join(rows.values())
            for part, rows in parts.items()
            if part.startswith(_JOURNAL)
        }
        if 0 not in parts.get("now", {}):
            raise BadSave("This colony is damaged: its latest move is missing.")
        past, future, strokes = (parts.get(part, {}) for part in ("past", "future", "strokes"))
        whole = {
            "now": Raw(parts["now"][0]),
            "past": [Raw(body) for body in past.values()],
            "future": [Raw(body) for body in future.values()],
            "events": _joined(parts.get("events", {}), version),
            "answers": _joined(parts.get("answers", {}), version),
            "journal": {name: Raw(body) for name, body in journal.items()}
            | {"strokes": [Raw(body) for body in strokes.values()]},
        }
        record = savefile.decode(msgpack.encode(whole), version)
        return record, Stored(
            dict(zip(past, record.past, strict=False)),
            dict(zip(future, record.future, strict=False)),
            record.events[:],
            record.answers[:],
            dict(zip(strokes, record.journal.strokes, strict=False)),
            {name: (copy(value), journal.get(name, b"")) for name, value in _fields(record.journal).items()},
        )

    def looks_sound(self) -> bool:
        """A quick test of the latest move alone."""
        query = "SELECT checksum, body FROM pieces WHERE colony = ? AND part = 'now'"
        try:
            row = self._db.execute(query, (self._colony,)).fetchone()
        except sqlite3.DatabaseError:
            return False
        return row is not None and _intact(*row)

    def count_strokes(self) -> int:
        query = "SELECT count(*) FROM pieces WHERE colony = ? AND part = 'strokes'"
        return int(self._db.execute(query, (self._colony,)).fetchone()[0])

    def encoded_strokes(self, after: int, most: int) -> tuple[bytes, int]:
        """The strokes after a position, for `decoded_strokes`; and the position of the last, if any."""
        query = """SELECT position, CAST(body AS BLOB) FROM pieces
                   WHERE colony = ? AND part = 'strokes' AND position > ? ORDER BY position LIMIT ?"""
        rows = self._db.execute(query, (self._colony, after, most)).fetchall()
        return msgpack.encode([Raw(body) for _, body in rows]), rows[-1][0] if rows else after

    def _rows(self, but: str) -> dict[str, dict[int, bytes]]:
        query = """SELECT part, position, checksum, body FROM pieces
                   WHERE colony = ? AND part != ? ORDER BY part, position"""
        parts: dict[str, dict[int, bytes]] = {}
        try:
            for part, position, checksum, body in self._db.execute(query, (self._colony, but)):
                if _intact(checksum, body):
                    parts.setdefault(str(part), {})[position] = body
                elif part not in ("past", "future"):  # Play can go on without these.
                    raise BadSave(f"This colony is damaged: a piece of its {part!r} fails its checksum.")
        except sqlite3.DatabaseError as error:
            raise BadSave(f"This colony is damaged: {error}.") from error
        return parts

    def _write_each(self, part: str, items: list[T], stored: dict[int, T]) -> T | None:
        """A row for each of some frozen items. Returns the last of them that was stored already."""
        if len(items) >= len(stored) and all(map(is_, items, stored.values())):
            last, shared = next(reversed(stored.items()), (-1, None))
            self._append(part, items[len(stored) :], stored, last)
            return shared
        positions = {id(item): position for position, item in stored.items()}
        kept: dict[int, T] = {}
        last = -1
        for item in items:
            position = positions.get(id(item), -1)
            if position <= last:
                break
            kept[position], last = item, position
        shared = kept.get(last)
        self._db.executemany(
            "DELETE FROM pieces WHERE colony = ? AND part = ? AND position = ?",
            [(self._colony, part, position) for position in stored.keys() - kept.keys()],
        )
        self._append(part, items[len(kept) :], kept, last)
        stored.clear()
        stored.update(kept)
        return shared

    def _append(self, part: str, items: list[T], stored: dict[int, T], last: int) -> None:
        for position, item in enumerate(items, last + 1):
            self._put(part, position, msgpack.encode(item))
            stored[position] = item

    def _write_log(self, part: str, items: Sequence[Any], stored: list[Any], same: int) -> None:
        both = min(len(items), len(stored))
        while same < both and items[same] == stored[same]:
            same += 1
        if same == len(items) == len(stored):
            return
        self._cut(part, same // BLOCK)
        for start in range(same - same % BLOCK, len(items), BLOCK):
            self._put(part, start // BLOCK, zlib.compress(msgpack.encode(items[start : start + BLOCK]), 1))
        stored[same:] = items[same:]

    def _write_field(self, name: str, value: object, stored: Stored) -> None:
        was, before = stored.journal.get(name, (None, b""))
        if value == was:
            return
        encoded = msgpack.encode(value)
        starts = range(0, len(encoded), SLICE)
        self._cut(_JOURNAL + name, len(starts))
        for position, start in enumerate(starts):
            if encoded[start : start + SLICE] != before[start : start + SLICE]:
                self._put(_JOURNAL + name, position, encoded[start : start + SLICE])
        stored.journal[name] = copy(value), encoded  # Whatever a field holds is frozen.

    def _put(self, part: str, position: int, body: bytes) -> None:
        row = (self._colony, part, position, zlib.crc32(body), body)
        self._db.execute("INSERT OR REPLACE INTO pieces VALUES (?, ?, ?, ?, ?)", row)

    def _cut(self, part: str, position: int) -> None:
        query = "DELETE FROM pieces WHERE colony = ? AND part = ? AND position >= ?"
        self._db.execute(query, (self._colony, part, position))


def decoded_strokes(encoded: bytes) -> list[Stroke]:
    try:
        return msgpack.decode(encoded, type=list[Stroke])
    except (DecodeError, UnicodeError) as error:
        raise BadSave(f"This colony is damaged: {error}.") from None


def _fields(journal: Journal) -> dict[str, object]:
    return {name: value for name, value in asdict(journal).items() if name != "strokes"}


def _intact(checksum: object, body: object) -> bool:
    return isinstance(body, bytes) and zlib.crc32(body) == checksum


def _joined(blocks: dict[int, bytes], version: int) -> list[Raw]:
    plain = (
        block if version == 1 else limits.inflate(block, limits.EVENTS_BYTES, "its log")
        for block in blocks.values()
    )
    try:
        return [item for block in plain for item in msgpack.decode(block, type=list[Raw])]
    except DecodeError as error:
        raise BadSave(f"This colony is damaged: {error}.") from None
