"""Putting a backup's colonies into a library, which may hold older, newer or other play of them.

A colony keeps its id from library to library. One that is kept beside it has that id with -2, -3 and so on,
and together they are its *versions*.
"""

import sqlite3
import time
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from msgspec import msgpack
from msgspec.structs import astuple, replace

from umbra.game import Game
from umbra.library import challenges, daily_results, field_guide
from umbra.library.backup_file import ListedColony
from umbra.library.colonies import Library, add_row, read_game, write_game
from umbra.model.journal import NAME_LIMIT, Journal
from umbra.savefile.errors import BadSave
from umbra.savefile.record import Record

_BESIDE = " (from a backup)"


class Outcome(Enum):
    ADDED = auto()
    UPDATED = auto()
    KEPT_BESIDE = auto()
    ALREADY_HERE = auto()
    DAMAGED = auto()


class Restored(NamedTuple):
    outcome: Outcome
    name: str
    deleted: bool


class _Version(NamedTuple):
    id: str
    revision: int
    is_older: bool  # It was last saved before the backup's colony was.


class Restorer:
    """Restores one backup. Each colony is one transaction, which does nothing if it is done again."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._taken: set[str] = set()  # Two colonies of the backup never become one.

    def restore(self, listed: ListedColony, game: Game | None) -> Restored:
        with self._library.database.writing() as db:
            if game is None:
                colony, outcome = _keep_place(db, listed), Outcome.DAMAGED
            else:
                colony, outcome = self._place(db, listed, game)
                self._taken.add(colony)
            _keep_records(db, colony, listed)
            field_guide.keep_earliest(db, colony, map(astuple, listed.discoveries))
            query = "SELECT name, deleted FROM colonies WHERE id = ?"
            name, deleted = db.execute(query, (colony,)).fetchone() or (listed.name, False)
        return Restored(outcome, str(name), bool(deleted))

    def _place(self, db: sqlite3.Connection, listed: ListedColony, game: Game) -> tuple[str, Outcome]:
        versions = _versions(db, listed)
        others = [version for version in versions if version.id not in self._taken]
        behind: tuple[_Version, str] | None = None
        for version in others:
            with suppress(BadSave):  # A damaged one is left as it is.
                here = read_game(db, version.id).record
                if holds_all_of(here, game.record):
                    return version.id, Outcome.ALREADY_HERE
                if not behind and version.is_older and holds_all_of(game.record, here):
                    behind = version, here.journal.name
        journal = game.record.journal
        if behind:
            version, journal.name = behind
            _write(db, version.id, game, version.revision + 1, listed)
            return version.id, Outcome.UPDATED
        if others:
            journal.name = (journal.name.removesuffix(_BESIDE)[: NAME_LIMIT - len(_BESIDE)] + _BESIDE).strip()
        colony = _free_id(listed, versions)
        add_row(db, colony, ironman=game.table.settings.ironman, deleted=listed.deleted)
        _write(db, colony, game, 1, listed)
        return colony, Outcome.KEPT_BESIDE if others else Outcome.ADDED


def holds_all_of(whole: Record, part: Record) -> bool:
    """Whether `whole` has every move of `part`, and all that is written and drawn in it but its name."""
    return (
        whole.now.chance.seed == part.now.chance.seed
        and whole.answers[: len(part.answers)] == part.answers
        and whole.events[: len(part.events)] == part.events
        and _contents(whole.journal) >= _contents(part.journal)
    )


def _contents(journal: Journal) -> set[bytes]:
    # Erasing one stroke gives an order to any others that had none.
    strokes = (replace(stroke, order=None) for stroke in journal.strokes)
    items = (*strokes, *journal.labels, *journal.writings, *journal.names.items(), *journal.bare)
    return {msgpack.encode(item) for item in (*items, *(each.id for each in journal.drawings.values()))}


def _versions(db: sqlite3.Connection, listed: ListedColony) -> list[_Version]:
    """The one with the very same id comes first."""
    query = """SELECT id, CAST(revision AS INT), updated < :updated FROM colonies
               WHERE id = :first OR id GLOB :first || '-*' ORDER BY id != :id, rowid"""
    values = {"id": listed.id, "first": listed.id.partition("-")[0], "updated": listed.updated.timestamp()}
    return [_Version(*row) for row in db.execute(query, values)]


def _free_id(listed: ListedColony, versions: list[_Version]) -> str:
    used = {version.id for version in versions}
    numbered = (f"{listed.id.partition('-')[0]}-{number}" for number in count(2))
    return listed.id if listed.id not in used else next(each for each in numbered if each not in used)


def _keep_place(db: sqlite3.Connection, listed: ListedColony) -> str:
    """A damaged colony's records need a row to belong to. It is put among the deleted."""
    is_here = db.execute("SELECT 1 FROM colonies WHERE id = ?", (listed.id,)).fetchone()
    if (listed.challenges or listed.discoveries or listed.daily) and not is_here:
        add_row(db, listed.id, ironman=False, deleted=True)
        db.execute("UPDATE colonies SET name = ? WHERE id = ?", (listed.name, listed.id))
    return listed.id


def _keep_records(db: sqlite3.Connection, colony: str, listed: ListedColony) -> None:
    challenges.keep_best(
        db,
        [(colony, it.challenge, it.have, it.need, " ".join(it.parts), it.turn) for it in listed.challenges],
    )
    if listed.daily:
        daily_results.keep(db, colony, listed.daily)


def _write(db: sqlite3.Connection, colony: str, game: Game, revision: int, listed: ListedColony) -> None:
    _keep_records(db, colony, listed)  # First, or the save would date each best to the present turn.
    write_game(db, colony, game, revision, None)
    played = max(0, min(listed.updated.timestamp(), time.time()))
    query = "UPDATE colonies SET updated = ?, changed_since = NULL, deleted = deleted AND ? WHERE id = ?"
    db.execute(query, (played, listed.deleted, colony))
