"""Library: list, open and save colonies."""

import secrets
import sqlite3
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple, Self

import platformdirs

from umbra import daily
from umbra.game import Game
from umbra.library import challenges, daily_results, field_guide
from umbra.library.database import Database
from umbra.library.errors import NoSuchColony, NotSaved, Stale
from umbra.library.packs import Packs
from umbra.library.rows import Rows, Stored
from umbra.library.sketchbook import Sketchbook
from umbra.library.thumbnails import Thumbnails
from umbra.model.spots import HOME
from umbra.savefile import limits, migrations
from umbra.savefile.errors import BadSave, damaged
from umbra.savefile.record import Record

FILE_NAME = "library.sqlite3"
_REMEMBERED = 16  # Colonies whose rows are cached. Any other is written whole at its next save.
_STROKES_AT_ONCE = 1000


class Summary(NamedTuple):
    id: str
    name: str
    planet: str
    turn: int
    outcome: str | None
    over: bool
    updated: datetime
    damaged: bool
    ironman: bool = False


Summaries = list[Summary]


class Revisions(NamedTuple):
    revision: int
    moves: int  # As the revision, less the saves that touched only the journal.


class Library:
    """Safe to call from any thread, and to share with other processes.

    Every save raises a colony's revision, and `save` refuses a game opened at an earlier one.
    """

    def __init__(self, data_dir: Path | None = None) -> None:
        folder = Path(data_dir or platformdirs.user_data_path("umbra", appauthor=False))
        self.path = folder.expanduser().absolute() / FILE_NAME
        self.database = Database(self.path)
        self.sketchbook = Sketchbook(self.database)
        self.thumbnails = Thumbnails(self.database)
        self.packs = Packs(self.database)
        self._stored: dict[str, tuple[int, Stored]] = {}
        self._would_not_open: set[tuple[str, int]] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def list(self, *, deleted: bool = False) -> Summaries:
        """The colonies, last played first; or the deleted ones, which `restore` can bring back."""
        query = """SELECT id, CAST(revision AS INT), name, planet, turn, outcome, over, updated, ironman
                   FROM colonies WHERE (deleted != 0) = ? ORDER BY updated DESC, rowid DESC"""
        with self.database.reading() as db:
            return [self._summary(db, row) for row in db.execute(query, (deleted,)).fetchall()]

    def feats(self) -> Sequence[challenges.Feat]:
        """How far each colony, deleted or not, has ever got with each Challenge."""
        return challenges.feats(self.database)

    def discoveries(self, among: Collection[str] | None = None) -> dict[str, field_guide.Discovery]:
        """The field guide, or those entries of it. Colonies that are older than the guide go in first."""
        # When they met things is not known, so the oldest colony is credited, however lately it was played.
        query = """SELECT rowid, id, min(CAST(updated AS REAL)) OVER (ORDER BY rowid DESC)
                   FROM colonies WHERE in_field_guide = 0 ORDER BY rowid"""
        with self.database.reading() as db:
            unread = db.execute(query).fetchall()
        with suppress(NotSaved):
            for row, colony, updated in unread:
                with self.database.writing() as db:
                    with suppress(BadSave):
                        field_guide.record(db, colony, read_game(db, colony), updated)
                    db.execute("UPDATE colonies SET in_field_guide = 1 WHERE rowid = ?", (row,))
        with self.database.reading() as db:
            return field_guide.discoveries(db, among)

    def create(self, game: Game) -> str:
        """Add a colony, and return its id."""
        colony = secrets.token_hex(6)
        with self.database.lock:
            with self.database.writing() as db:
                add_row(db, colony, ironman=game.table.settings.ironman)
                stored = write_game(db, colony, game, 1, None)
            self._remember(colony, 1, stored)
        return colony

    def land_daily(self, day: date) -> str:
        """The id of that day's one colony, which is made if there is none, and restored if it was deleted."""
        with self.database.writing() as db:
            if colony := daily_results.colony_of(db, day):
                db.execute("UPDATE colonies SET deleted = 0 WHERE id = ?", (colony,))
                return colony
            colony, landing = secrets.token_hex(6), daily.landing_on(day)
            add_row(db, colony, ironman=True)
            write_game(db, colony, Game.new(landing.settings(), f"Daily planet {day}"), 1, None)
            result = daily_results.DailyResult(day, daily.RULES_VERSION, landing.planet, landing.twist)
            daily_results.keep(db, colony, result)
        return colony

    def daily_landings(self) -> Sequence[daily_results.Landed]:
        return daily_results.all_landed(self.database)

    def daily_result(self, colony: str) -> daily_results.DailyResult | None:
        """None unless the colony is a day's landing. A fork, a retry or an import of one is not."""
        with self.database.reading() as db:
            return daily_results.result_of(db, _key(colony))

    def open(self, colony: str) -> tuple[Game, int]:
        """The game and its revision. Raises BadSave if the colony is damaged."""
        with self.database.reading() as db:
            revision, version = _header(db, colony)
            try:
                record, stored = Rows(db, colony).read(version)
                game = Game.from_record(record)
            except BadSave:
                self._would_not_open.add((colony, revision))
                raise
            self._would_not_open.discard((colony, revision))
            if version == migrations.VERSION:
                self._remember(colony, revision, stored)
            return game, revision

    def peek(self, colony: str) -> Game:
        """The game, deleted or not, to be read and never saved. Raises BadSave."""
        with self.database.reading() as db:
            return read_game(db, colony)

    def open_without_ink(self, colony: str) -> Record:
        """To look at, and never to save. Much ink is slow to read: `encoded_ink` brings it in slices."""
        with self.database.reading() as db:
            return Rows(db, colony).read(_header(db, colony)[1], with_ink=False)[0]

    def encoded_ink(self, colony: str) -> Iterator[bytes]:
        """The library is let go between one block of strokes and the next."""
        done = -1
        while True:
            with self.database.reading() as db:
                block, last = Rows(db, _key(colony)).encoded_strokes(done, _STROKES_AT_ONCE)
            if last == done:
                return
            done = last
            yield block

    def count_strokes(self, colony: str) -> int:
        with self.database.reading() as db:
            return Rows(db, _key(colony)).count_strokes()

    def revision(self, colony: str) -> int:
        with self.database.reading() as db:
            return _header(db, colony)[0]

    def revisions(self, colony: str) -> Revisions:
        with self.database.reading() as db:
            revision = _header(db, colony)[0]
            query = "SELECT CAST(jottings AS INT) FROM colonies WHERE id = ?"
            return Revisions(revision, revision - db.execute(query, (colony,)).fetchone()[0])

    def save(self, colony: str, game: Game, revision: int, *, journal_only: bool = False) -> int:
        """Store a game that was opened or last saved at `revision`, durably. Returns the new revision.

        `journal_only` says that only the journal has changed, so this is not counted as a move.
        After NotSaved, the same game can be played on, and saved later against the same revision.
        """
        with self.database.lock:
            with self.database.writing() as db:
                found, version = _header(db, colony)
                if found != revision:
                    raise Stale
                known_at, stored = self._stored.pop(colony, (0, None))
                stored = write_game(db, colony, game, revision + 1, stored if known_at == revision else None)
                if journal_only:
                    db.execute("UPDATE colonies SET jottings = jottings + 1 WHERE id = ?", (colony,))
            self._remember(colony, revision + 1, stored)
            if version < migrations.VERSION:
                self.database.reclaim_space()
        return revision + 1

    def delete(self, colony: str) -> None:
        """Hide a colony. Its rows stay, so `restore` can always bring it back."""
        self._mark(colony, deleted=True)

    def restore(self, colony: str) -> None:
        self._mark(colony, deleted=False)

    def _mark(self, colony: str, *, deleted: bool) -> None:
        with self.database.writing() as db:
            query = "UPDATE colonies SET deleted = ? WHERE id = ?"
            if not db.execute(query, (deleted, _key(colony))).rowcount:
                raise NoSuchColony(colony)

    def _remember(self, colony: str, revision: int, stored: Stored) -> None:
        self._stored.pop(colony, None)
        self._stored[colony] = revision, stored
        if len(self._stored) > _REMEMBERED:
            del self._stored[next(iter(self._stored))]

    def _summary(self, db: sqlite3.Connection, row: sqlite3.Row) -> Summary:
        colony, revision, name, planet, turn, outcome, over, updated, ironman = row
        is_damaged = (colony, revision) in self._would_not_open or not Rows(db, colony).looks_sound()
        try:
            when = datetime.fromtimestamp(updated, UTC)
            flags = is_damaged, bool(ironman)
            return Summary(colony, str(name), str(planet), int(turn), outcome, bool(over), when, *flags)
        except (TypeError, ValueError, OverflowError, OSError):
            return Summary(colony, str(name), "", 0, None, False, datetime.fromtimestamp(0, UTC), True)


def _key(colony: str) -> str:
    """Ids arrive from addresses, and SQLite cannot even look up text that is not valid Unicode."""
    if not colony.isascii():
        raise NoSuchColony(colony)
    return colony


def _header(db: sqlite3.Connection, colony: str) -> tuple[int, int]:
    """The colony's revision and save format."""
    query = "SELECT CAST(revision AS INT), CAST(format AS INT) FROM colonies WHERE id = ? AND deleted = 0"
    row = db.execute(query, (_key(colony),)).fetchone()
    if row is None:
        raise NoSuchColony(colony)
    return row[0], row[1]


def add_row(db: sqlite3.Connection, colony: str, *, ironman: bool, deleted: bool = False) -> None:
    query = """INSERT INTO colonies
               (id, revision, format, name, planet, turn, over, updated, deleted, ironman, in_field_guide)
               VALUES (?, 0, ?, '', '', 0, 0, 0, ?, ?, 1)"""
    db.execute(query, (colony, migrations.VERSION, deleted, ironman))


def read_game(db: sqlite3.Connection, colony: str) -> Game:
    """Deleted or not. Raises BadSave."""
    row = db.execute("SELECT CAST(format AS INT) FROM colonies WHERE id = ?", (colony,)).fetchone()
    if row is None:
        raise damaged("its id is garbled")
    return Game.from_record(Rows(db, colony).read(row[0])[0])


def write_game(
    db: sqlite3.Connection, colony: str, game: Game, revision: int, stored: Stored | None
) -> Stored:
    state, name = game.table.state, limits.check_name(game.record.journal.name)
    planet = state.sites[HOME].planet if HOME in state.sites else ""
    summary = (name, planet, state.turn, state.outcome, game.prompt is None, time.time())
    db.execute(
        """UPDATE colonies SET name = ?, planet = ?, turn = ?, outcome = ?, over = ?, updated = ?,
           revision = ?, format = ?, changed_since = coalesce(changed_since, ?) WHERE id = ?""",
        (*summary, revision, migrations.VERSION, time.time(), colony),
    )
    challenges.record(db, colony, state)
    daily_results.record(db, colony, game.table)
    saved_turn = stored.events[-1].turn if stored and stored.events else 0
    field_guide.record(db, colony, game, time.time(), since=min(saved_turn, state.turn))
    return Rows(db, colony).write(game.record, stored)
