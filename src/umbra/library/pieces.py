"""A Record as rows of small pieces, so that a save writes only what has changed.

The parts are "now", "past" (a row for each moment), "events" and "answers" (a row for each block), and
"journal.FIELD" (a row for each slice of that field's encoding).
"""

import sqlite3
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from msgspec import DecodeError, Raw, msgpack
from msgspec.structs import asdict

from umbra.model.events import Event
from umbra.savefile import format as savefile
from umbra.savefile.errors import BadSave
from umbra.savefile.record import Moment, Record

BLOCK = 32  # Events or answers in a row.
SLICE = 16_000  # Bytes of a journal field in a row.
_JOURNAL = "journal."


@dataclass
class Stored:
    """What the rows hold, as the very objects that were written or read. Comparing with it needs no disk."""

    past: dict[int, Moment] = field(default_factory=dict)  # By position, which only ever rises.
    events: list[Event] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    journal: dict[str, bytes] = field(default_factory=dict)


class Pieces:
    """One colony's rows, within a transaction."""

    def __init__(self, db: sqlite3.Connection, colony: str) -> None:
        self._db, self._colony = db, colony

    def write(self, record: Record, stored: Stored | None) -> Stored:
        """Make the rows hold the record. `stored` is used up, whether or not the transaction commits."""
        if stored is None:
            self._db.execute("DELETE FROM pieces WHERE colony = ?", (self._colony,))
            stored = Stored()
        self._put("now", 0, msgpack.encode(record.now))
        shared = self._write_past(record.past, stored)
        # History is only cut back and added to, so all that came before a shared moment is shared too.
        self._write_log("events", record.events, stored.events, shared.events if shared else 0)
        self._write_log("answers", record.answers, stored.answers, shared.answers if shared else 0)
        for name, value in asdict(record.journal).items():
            self._write_field(name, msgpack.encode(value), stored)
        return stored

    def read(self, version: int) -> tuple[Record, Stored]:
        parts = self._rows()
        journal = {
            part.removeprefix(_JOURNAL): b"".join(rows.values())
            for part, rows in parts.items()
            if part.startswith(_JOURNAL)
        }
        if 0 not in parts.get("now", {}):
            raise BadSave("This colony is damaged: its latest move is missing.")
        past = parts.get("past", {})
        whole = {
            "now": Raw(parts["now"][0]),
            "past": [Raw(body) for body in past.values()],
            "events": _joined(parts.get("events", {})),
            "answers": _joined(parts.get("answers", {})),
            "journal": {name: Raw(body) for name, body in journal.items()},
        }
        record = savefile.decode(msgpack.encode(whole), version)
        return record, Stored(
            dict(zip(past, record.past, strict=False)), record.events[:], record.answers[:], journal
        )

    def looks_sound(self) -> bool:
        """A quick test of the latest move alone."""
        query = "SELECT checksum, body FROM pieces WHERE colony = ? AND part = 'now'"
        try:
            row = self._db.execute(query, (self._colony,)).fetchone()
        except sqlite3.DatabaseError:
            return False
        return row is not None and _intact(*row)

    def _rows(self) -> dict[str, dict[int, bytes]]:
        query = "SELECT part, position, checksum, body FROM pieces WHERE colony = ? ORDER BY part, position"
        parts: dict[str, dict[int, bytes]] = {}
        try:
            for part, position, checksum, body in self._db.execute(query, (self._colony,)):
                if not _intact(checksum, body):
                    raise BadSave(f"This colony is damaged: a piece of its {part!r} fails its checksum.")
                parts.setdefault(str(part), {})[position] = body
        except sqlite3.DatabaseError as error:
            raise BadSave(f"This colony is damaged: {error}.") from error
        return parts

    def _write_past(self, past: list[Moment], stored: Stored) -> Moment | None:
        """Returns the latest moment that was stored already."""
        positions = {id(moment): position for position, moment in stored.past.items()}
        kept: dict[int, Moment] = {}
        last = -1
        for moment in past:
            position = positions.get(id(moment), -1)
            if position <= last:
                break
            kept[position], last = moment, position
        shared = kept.get(last)
        self._db.executemany(
            "DELETE FROM pieces WHERE colony = ? AND part = 'past' AND position = ?",
            [(self._colony, position) for position in stored.past.keys() - kept.keys()],
        )
        for position, moment in zip(count(last + 1), past[len(kept) :]):
            self._put("past", position, msgpack.encode(moment))
            kept[position] = moment
        stored.past = kept
        return shared

    def _write_log(self, part: str, items: Sequence[Any], stored: list[Any], same: int) -> None:
        both = min(len(items), len(stored))
        while same < both and items[same] == stored[same]:
            same += 1
        if same == len(items) == len(stored):
            return
        self._cut(part, same // BLOCK)
        for start in range(same - same % BLOCK, len(items), BLOCK):
            self._put(part, start // BLOCK, msgpack.encode(items[start : start + BLOCK]))
        stored[same:] = items[same:]

    def _write_field(self, name: str, encoded: bytes, stored: Stored) -> None:
        before = stored.journal.get(name, b"")
        if encoded == before:
            return
        starts = range(0, len(encoded), SLICE)
        self._cut(_JOURNAL + name, len(starts))
        for position, start in enumerate(starts):
            if encoded[start : start + SLICE] != before[start : start + SLICE]:
                self._put(_JOURNAL + name, position, encoded[start : start + SLICE])
        stored.journal[name] = encoded

    def _put(self, part: str, position: int, body: bytes) -> None:
        row = (self._colony, part, position, zlib.crc32(body), body)
        self._db.execute("INSERT OR REPLACE INTO pieces VALUES (?, ?, ?, ?, ?)", row)

    def _cut(self, part: str, position: int) -> None:
        query = "DELETE FROM pieces WHERE colony = ? AND part = ? AND position >= ?"
        self._db.execute(query, (self._colony, part, position))


def _intact(checksum: object, body: object) -> bool:
    return isinstance(body, bytes) and zlib.crc32(body) == checksum


def _joined(blocks: dict[int, bytes]) -> list[Raw]:
    try:
        return [item for block in blocks.values() for item in msgpack.decode(block, type=list[Raw])]
    except DecodeError as error:
        raise BadSave(f"This colony is damaged: {error}.") from None
