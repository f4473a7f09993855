"""The library's tables, and how an older library is brought up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from umbra.library.errors import START_AGAIN, Unreadable
from umbra.savefile import migrations

APPLICATION_ID = int.from_bytes(b"UMBR", "big")

# Each item takes the schema up one version. Add to the end, and never edit one that has been released.
UPGRADES: list[tuple[str, ...]] = [
    (
        """CREATE TABLE colonies (
            id TEXT PRIMARY KEY, revision INTEGER NOT NULL, format INTEGER NOT NULL,
            name TEXT NOT NULL, planet TEXT NOT NULL, turn INTEGER NOT NULL, outcome TEXT,
            over INTEGER NOT NULL, updated REAL NOT NULL, deleted INTEGER NOT NULL DEFAULT 0)""",
        """CREATE TABLE pieces (
            colony TEXT NOT NULL, part TEXT NOT NULL, position INTEGER NOT NULL,
            checksum INTEGER NOT NULL, body BLOB NOT NULL,
            PRIMARY KEY (colony, part, position))""",
    ),
    ("ALTER TABLE colonies ADD COLUMN jottings INTEGER NOT NULL DEFAULT 0",),
    (
        """CREATE TABLE challenges (
            colony TEXT NOT NULL, challenge TEXT NOT NULL, have INTEGER NOT NULL, need INTEGER NOT NULL,
            parts TEXT NOT NULL, turn INTEGER NOT NULL, PRIMARY KEY (colony, challenge))""",
        "CREATE TABLE thumbnails (colony TEXT PRIMARY KEY, revision INTEGER NOT NULL, image BLOB NOT NULL)",
    ),
    ("ALTER TABLE colonies ADD COLUMN ironman INTEGER NOT NULL DEFAULT 0",),
    (
        "ALTER TABLE colonies ADD COLUMN changed_since REAL",  # The first save that no backup holds.
        "UPDATE colonies SET changed_since = updated",
        "CREATE TABLE latest_backup (made REAL NOT NULL, damaged TEXT NOT NULL)",
    ),
    (
        # `deleted` is 0, or counts up with each deletion. `strokes` is JSON.
        """CREATE TABLE sketches (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, entry TEXT NOT NULL, place INTEGER NOT NULL,
            deleted INTEGER NOT NULL, strokes BLOB NOT NULL)""",
        "CREATE INDEX sketches_by_place ON sketches (place)",
    ),
    (
        """CREATE TABLE field_guide (
            entry TEXT PRIMARY KEY, colony TEXT NOT NULL, met REAL NOT NULL,
            turn INTEGER, outcome TEXT NOT NULL)""",
        "ALTER TABLE colonies ADD COLUMN in_field_guide INTEGER NOT NULL DEFAULT 0",
    ),
    (
        # `result` is JSON.
        """CREATE TABLE daily (
            day TEXT PRIMARY KEY, colony TEXT NOT NULL, finished INTEGER NOT NULL, result TEXT NOT NULL)""",
    ),
    (
        """CREATE TABLE packs (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, version INTEGER NOT NULL, text TEXT NOT NULL,
            source TEXT NOT NULL)""",
    ),
    ("ALTER TABLE sketches ADD COLUMN changed_since REAL",),  # The first change that no backup holds.
]


def version(db: sqlite3.Connection, path: Path) -> int:
    """The schema's version; 0 for an empty file. Raises Unreadable for one that must be left alone."""
    owner, found, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise Unreadable(f"{path} is not an UMBRA library. {START_AGAIN}")
    if found > len(UPGRADES):
        raise Unreadable(f"{path} was written by a newer UMBRA. Upgrade this one to open it.")
    return int(found)


def bring_up_to_date(db: sqlite3.Connection, path: Path) -> None:
    if version(db, path) == len(UPGRADES) and not _has_older_saves(db):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        found = version(db, path)  # Another server may have got here first.
        if found and (found < len(UPGRADES) or _has_older_saves(db)):
            _back_up(path)
        for upgrade in UPGRADES[found:]:
            for statement in upgrade:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(UPGRADES)}")


def _has_older_saves(db: sqlite3.Connection) -> bool:
    """A colony in an older format is upgraded when it is next saved."""
    return bool(db.execute("SELECT 1 FROM colonies WHERE format < ?", (migrations.VERSION,)).fetchone())


def _back_up(path: Path) -> None:
    backup = path.with_stem(f"{path.stem}-before-{len(UPGRADES)}.{migrations.VERSION}")
    if backup.exists():
        return
    partial = backup.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    # A connection cannot be copied from while it holds the write lock, so a second one reads.
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as target:
        source.backup(target)
    partial.replace(backup)
