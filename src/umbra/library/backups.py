"""Backing up the whole library, and knowing when that is overdue."""

import re
import sqlite3
import time
import zlib
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import ValidationError, convert, json, msgpack

from umbra.game import Game
from umbra.library import daily_results
from umbra.library.backup_file import (
    COLONY_ID,
    MANIFEST,
    PACKS,
    SKETCHBOOK,
    VERSION,
    BestProgress,
    FirstMeeting,
    ListedColony,
    Manifest,
)
from umbra.library.colonies import Library, Summary, read_game
from umbra.library.errors import NotSaved
from umbra.model.journal import NAME_LIMIT
from umbra.packs import BadPack
from umbra.savefile import sketches
from umbra.savefile.errors import BadSave


class BackupStatus(NamedTuple):
    made: datetime | None  # The latest backup.
    damaged: list[str]  # The names of the colonies that it could not hold as .umbra files.
    is_overdue: bool


def backup_status(library: Library, allowed: timedelta) -> BackupStatus:
    """A backup is overdue once a change to a colony or a sketch has been outside any for `allowed`."""
    waiting = " UNION ALL ".join(
        f"SELECT 1 FROM {table} WHERE deleted = 0 AND changed_since <= :due"
        for table in ("colonies", "sketches")
    )
    with library.database.reading() as db:
        is_overdue = bool(db.execute(waiting, {"due": time.time() - allowed.total_seconds()}).fetchone())
        latest = db.execute("SELECT made, damaged FROM latest_backup").fetchone()
    with suppress(TypeError, ValueError, OverflowError, OSError):  # There is none, or its row is garbled.
        return BackupStatus(datetime.fromtimestamp(latest[0], UTC), latest[1].splitlines(), is_overdue)
    return BackupStatus(None, [], is_overdue)


class BackupWriter:
    """`add` each of `colonies`, then `finish`. Only one is in memory at a time, and play goes on between."""

    def __init__(self, library: Library, archive: ZipFile) -> None:
        self._library, self._zip = library, archive
        self._discoveries = library.discoveries().values()
        summaries = {each.id: each for each in library.list() + library.list(deleted=True)}
        with library.database.reading() as db:
            # Oldest first, since the older of two colonies holds a Challenge that they tie in.
            ids = [colony for (colony,) in db.execute("SELECT id FROM colonies ORDER BY rowid")]
        self.colonies = [summaries[colony] for colony in ids if colony in summaries]
        self._listed: list[ListedColony] = []
        self._revisions: list[tuple[str, int]] = []

    def add(self, colony: Summary, file_stem: str) -> None:
        # A garbled id must not spoil the manifest.
        key = colony.id if re.match(COLONY_ID, colony.id) else f"{zlib.crc32(colony.id.encode()):x}"
        listed = ListedColony(key, colony.name[:NAME_LIMIT], colony.updated, "")
        listed.discoveries = [
            FirstMeeting(it.entry, it.met, it.turn, it.outcome)
            for it in self._discoveries
            if it.colony == colony.id
        ]
        with self._library.database.reading() as db:
            query = "SELECT revision, deleted != 0 FROM colonies WHERE id = ?"
            revision, deleted = db.execute(query, (colony.id,)).fetchone() or (0, False)
            listed.deleted, listed.challenges = bool(deleted), _challenges(db, colony.id)
            listed.daily = daily_results.result_of(db, colony.id)
            try:
                data = read_game(db, colony.id).dumps()
                Game.loads(data)  # The library opens more than a file may hold. Find that out now.
                listed.file = f"{'deleted' if deleted else 'colonies'}/{file_stem}-{key}.umbra"
            except BadSave as error:
                data = _raw_rows(db, colony.id)
                listed.file, listed.damage = f"damaged/{file_stem}-{key}.msgpack", str(error)
        self._zip.writestr(listed.file, data)
        self._listed.append(listed)
        self._revisions.append((colony.id, revision))

    def finish(self) -> None:
        if sketchbook := self._library.sketchbook.all():
            self._zip.writestr(SKETCHBOOK, sketches.dumps(sketchbook), ZIP_DEFLATED)
        for listed in self._library.packs.list():
            with suppress(BadPack):  # A damaged one would spoil the whole restore.
                if pack := self._library.packs.get(listed.id):
                    self._zip.writestr(f"{PACKS}{pack.id}.toml", pack.source, ZIP_DEFLATED)
        manifest = json.encode(Manifest(VERSION, datetime.now(UTC), self._listed))
        self._zip.writestr(MANIFEST, json.format(manifest), ZIP_DEFLATED)
        self._zip.close()
        damaged = "".join(f"{' '.join(colony.name.split())}\n" for colony in self._listed if colony.damage)
        # A library that cannot be written is the one that most needs its backup.
        with suppress(NotSaved), self._library.database.writing() as db:
            query = "UPDATE colonies SET changed_since = NULL WHERE id = ? AND revision = ?"
            db.executemany(query, self._revisions)
            query = "UPDATE sketches SET changed_since = NULL WHERE id = ? AND name = ?"
            db.executemany(query, ((sketch.id, sketch.name) for sketch in sketchbook))
            db.execute("DELETE FROM latest_backup")
            db.execute("INSERT INTO latest_backup VALUES (?, ?)", (time.time(), damaged))

    @property
    def damaged(self) -> int:
        return sum(bool(colony.damage) for colony in self._listed)


def _challenges(db: sqlite3.Connection, colony: str) -> list[BestProgress]:
    query = "SELECT challenge, have, need, CAST(parts AS TEXT), turn FROM challenges WHERE colony = ?"
    found = []
    for challenge, have, need, parts, turn in db.execute(query, (colony,)):
        row = {"challenge": challenge, "have": have, "need": need, "parts": parts.split(), "turn": turn}
        with suppress(ValidationError):
            found.append(convert(row, BestProgress))
    return found


def _raw_rows(db: sqlite3.Connection, colony: str) -> bytes:
    """As many as can be read, for whoever tries to mend them."""
    rows: list[object] = []
    with suppress(sqlite3.DatabaseError):
        rows += db.execute("SELECT part, position, checksum, body FROM pieces WHERE colony = ?", (colony,))
    return msgpack.encode(rows)
