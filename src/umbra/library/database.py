"""The SQLite file: one connection, shared by threads, and its transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from umbra.library import schema
from umbra.library.errors import START_AGAIN, NotSaved, Unreadable

BUSY_SECONDS = 5.0


class Database:
    """Connects on first use, and again after any failure, so that play resumes when a disk recovers."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One durable transaction: all of it reaches the disk, or none."""
        with self.lock:
            try:
                with self._connected() as db:
                    db.execute("BEGIN IMMEDIATE")
                    schema.version(db, self.path)  # A newer server may have upgraded the file under us.
                    yield db
            except (sqlite3.DatabaseError, OSError) as error:
                self.close()
                self._raise_if_damaged(error)
                raise NotSaved(f"Not saved: {self.path} cannot be written ({error}).") from error

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view, whatever other servers write meanwhile."""
        with self.lock, ExitStack() as stack:
            try:
                try:
                    db = self._connected()
                except (sqlite3.OperationalError, OSError):
                    db = stack.enter_context(closing(self._without_writing()))
                db.execute("BEGIN")
                try:
                    if schema.version(db, self.path) < len(schema.UPGRADES):
                        raise Unreadable(f"{self.path} needs an upgrade, which could not be written.")
                    yield db
                finally:
                    db.rollback()
            except (sqlite3.DatabaseError, OSError) as error:
                self.close()
                self._raise_if_damaged(error)
                raise Unreadable(f"The library {self.path} cannot be read ({error}).") from error

    def reclaim_space(self) -> None:
        """Give the space of deleted rows back to the disk. If that fails, new rows will reuse it."""
        with self.lock, suppress(sqlite3.DatabaseError, OSError):
            self._connected().executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self.lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    def _raise_if_damaged(self, error: Exception) -> None:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The rest of an extended code is detail.
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise Unreadable(f"The library {self.path} is damaged ({error}). {START_AGAIN}") from error

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            db = sqlite3.connect(
                self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                db.text_factory = _text
                schema.version(db, self.path)
                _use_write_ahead_log(db)
                db.execute("PRAGMA synchronous = FULL")
                db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync does not flush the drive.
                schema.bring_up_to_date(db, self.path)
            except BaseException:
                db.close()
                raise
            self._connection = db
        return self._connection

    def _without_writing(self) -> sqlite3.Connection:
        """Read from a disk that has no room, or no permission, for SQLite's side files."""
        log = self.path.with_name(f"{self.path.name}-wal")
        # "immutable" ignores the log, so it will do only when the log holds nothing.
        how = "readonly_shm=1" if log.exists() and log.stat().st_size else "immutable=1"
        db = sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=ro&{how}", uri=True, isolation_level=None)
        db.text_factory = _text
        return db


def _text(stored: bytes) -> str:
    """One garbled name must not fail the query that lists every colony."""
    return stored.decode(errors="replace")


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """SQLite does not wait its turn for this, so two servers that start together must."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return
