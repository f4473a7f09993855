"""Each day's one landing, and how it went. The first ending stands: undo and deletion take nothing back."""

import sqlite3
from contextlib import suppress
from datetime import date
from typing import Annotated, Literal, NamedTuple

from msgspec import DecodeError, Meta, Struct, json
from msgspec.structs import replace

from umbra.engine.table import Table
from umbra.library.database import Database
from umbra.rules.map.terrain import deepest
from umbra.savefile import limits

_Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
_Slug = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}\Z")]


class DailyResult(Struct, frozen=True, omit_defaults=True):
    """It names its planet and twist, since a later release may give that day others."""

    day: date
    rules: _Count
    planet: _Slug
    twist: _Slug
    outcome: Literal["gambit", "fallen"] | None = None  # The rest is filled in with it.
    turn: _Count = 0
    depth: _Count = 0
    rooms: _Count = 0
    units: _Count = 0
    expanded: bool = False  # An expansion was switched on along the way.


class Landed(NamedTuple):
    result: DailyResult
    colony: str
    deleted: bool


def all_landed(database: Database) -> list[Landed]:
    """The latest day first."""
    query = """SELECT CAST(result AS BLOB), colony, deleted FROM daily
               JOIN colonies ON id = colony ORDER BY day DESC"""
    with database.reading() as db:
        rows = db.execute(query).fetchall()
    return [Landed(result, colony, bool(gone)) for text, colony, gone in rows if (result := _decoded(text))]


def colony_of(db: sqlite3.Connection, day: date) -> str | None:
    row = db.execute("SELECT colony FROM daily WHERE day = ?", (day.isoformat(),)).fetchone()
    return row[0] if row else None


def result_of(db: sqlite3.Connection, colony: str) -> DailyResult | None:
    row = db.execute("SELECT CAST(result AS BLOB) FROM daily WHERE colony = ?", (colony,)).fetchone()
    return _decoded(row[0]) if row else None


def keep(db: sqlite3.Connection, colony: str, result: DailyResult) -> None:
    """Does nothing if that day has a landing already, unless that is unfinished and this one is not."""
    db.execute(
        """INSERT INTO daily VALUES (?, ?, ?, ?) ON CONFLICT (day) DO UPDATE
           SET colony = excluded.colony, finished = 1, result = excluded.result
           WHERE excluded.finished AND NOT finished""",
        (result.day.isoformat(), colony, result.outcome is not None, json.encode(result).decode()),
    )


def record(db: sqlite3.Connection, colony: str, table: Table) -> None:
    """Part of the colony's own save."""
    state = table.state
    if state.outcome and (landing := result_of(db, colony)):
        worlds = (space for space in state.spaces.values() if state.sites[space.at.site].planet)
        result = replace(
            landing,
            outcome="gambit" if state.gambit_turn else "fallen",
            turn=state.gambit_turn or state.turn,
            depth=deepest(table),
            rooms=sum(space.room is not None for space in worlds),
            units=len(state.units),
            expanded=bool(state.books),
        )
        keep(db, colony, result)


def _decoded(text: bytes) -> DailyResult | None:
    """A garbled row costs only itself."""
    with suppress(DecodeError, UnicodeError):
        return json.decode(text, type=DailyResult)
    return None
