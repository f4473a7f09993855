"""The player's drawings and stamps, which outlast any colony. A sketch's id is a digest of its ink."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import DecodeError, json

from umbra.library.database import Database
from umbra.library.errors import NoSuchSketch
from umbra.model.ink import Stroke
from umbra.model.sketches import Sketch
from umbra.savefile.limits import MIB
from umbra.savefile.sketches import MOST_BYTES, MOST_SKETCHES, BadSketchbook, clean_name

_KEPT_DELETED = 50
_LINE_BYTES = 600  # The most that a sketch takes in a file, besides its strokes.
_WHOLE = "SELECT id, name, entry, CAST(strokes AS BLOB) FROM sketches WHERE deleted = 0"


class Listed(NamedTuple):
    id: str
    name: str
    entry: str


class Sketchbook:
    """The player's latest comes first, and what came from a file goes last. It always fits in one file."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def contents(self) -> list[Listed]:
        query = """SELECT id, CAST(name AS TEXT), CAST(entry AS TEXT) FROM sketches
                   WHERE deleted = 0 ORDER BY place"""
        with self._database.reading() as db:
            return [Listed(*row) for row in db.execute(query)]

    def all(self) -> list[Sketch]:
        return self._read("ORDER BY place")

    def stamps(self) -> list[Sketch]:
        return self._read("AND entry = '' ORDER BY place")

    def preferred(self) -> list[Sketch]:
        """The first drawing of each entry."""
        firsts = "SELECT min(place) FROM sketches WHERE deleted = 0 AND entry != '' GROUP BY entry"
        return self._read(f"AND place IN ({firsts}) ORDER BY place")

    def get(self, sketch_id: str) -> Sketch:
        for sketch in self._read("AND id = ?", _key(sketch_id)):
            return sketch
        raise NoSuchSketch

    def keep(self, sketch: Sketch) -> None:
        """Put a checked sketch first. If it is here already, it keeps its name."""
        with self._database.writing() as db:
            _add(db, [sketch])
            query = "UPDATE sketches SET place = (SELECT min(place) - 1 FROM sketches) WHERE id = ?"
            db.execute(query, (sketch.id,))

    def merge(self, sketches: Sequence[Sketch]) -> int:
        """Add those of some checked sketches that are not here, all or none. Returns how many that is."""
        with self._database.writing() as db:
            return _add(db, sketches)

    def rename(self, sketch_id: str, name: str) -> None:
        change = "name = ?, changed_since = coalesce(changed_since, ?)"
        self._update(sketch_id, change, clean_name(name), time.time())

    def delete(self, sketch_id: str) -> None:
        """Colonies that use it keep their own copies. `restore` can bring back the latest few."""
        self._update(sketch_id, "deleted = (SELECT max(deleted) + 1 FROM sketches)")

    def restore(self, sketch_id: str) -> None:
        self._update(sketch_id, "deleted = 0, changed_since = coalesce(changed_since, ?)", time.time())

    def _update(self, sketch_id: str, change: str, *values: str | float) -> None:
        with self._database.writing() as db:
            before = _size(db)
            if not db.execute(
                f"UPDATE sketches SET {change} WHERE id = ?", (*values, _key(sketch_id))
            ).rowcount:
                raise NoSuchSketch
            _check_room(db, before)
            query = "DELETE FROM sketches WHERE deleted BETWEEN 1 AND (SELECT max(deleted) FROM sketches) - ?"
            db.execute(query, (_KEPT_DELETED,))

    def _read(self, clauses: str, *values: str) -> list[Sketch]:
        with self._database.reading() as db:
            return list(_sound(db.execute(f"{_WHOLE} {clauses}", values)))


def _add(db: sqlite3.Connection, sketches: Sequence[Sketch]) -> int:
    before = _size(db)
    db.executemany(
        """INSERT INTO sketches VALUES (?, ?, ?, (SELECT coalesce(max(place), 0) + 1 FROM sketches), 0, ?, ?)
           ON CONFLICT (id) DO UPDATE SET deleted = 0, strokes = excluded.strokes""",
        ((each.id, each.name, each.entry, json.encode(each.strokes), time.time()) for each in sketches),
    )
    return _check_room(db, before) - before[0]


def _size(db: sqlite3.Connection) -> tuple[int, int]:
    query = "SELECT count(*), total(length(strokes)) FROM sketches WHERE deleted = 0"
    count, size = db.execute(query).fetchone()
    return count, int(size) + _LINE_BYTES * (count + 1)


def _check_room(db: sqlite3.Connection, before: tuple[int, int]) -> int:
    """Returns how many sketches there are."""
    count, size = _size(db)
    if count > before[0] and (count > MOST_SKETCHES or size > MOST_BYTES):
        raise BadSketchbook(
            f"The sketchbook holds {MOST_SKETCHES:,} sketches or {MOST_BYTES // MIB} MiB, and has no room "
            "for that. Delete some first."
        )
    return count


def _sound(rows: Iterable[sqlite3.Row]) -> Iterator[Sketch]:
    """The id serves as a checksum. A damaged row costs only itself."""
    for sketch_id, name, entry, strokes in rows:
        with suppress(DecodeError, UnicodeError):
            sketch = Sketch(clean_name(str(name)), json.decode(strokes, type=list[Stroke]), str(entry))
            if sketch.id == sketch_id:
                yield sketch


def _key(sketch_id: str) -> str:
    """Ids arrive from addresses, and SQLite cannot even look up text that is not valid Unicode."""
    return sketch_id if sketch_id.isascii() else ""
