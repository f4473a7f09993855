"""The field guide: the first meeting with each entry. Neither undo nor deletion takes one back."""

import sqlite3
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert

from umbra.game import Game
from umbra.library.meetings import first_mentions, meetings, on_the_map, since_turn

UNDONE = "That move was undone."


class Discovery(Struct, frozen=True, array_like=True):
    entry: str
    met: Annotated[float, Meta(ge=0, le=2**37)]
    turn: Annotated[int, Meta(ge=0)] | None
    outcome: str
    colony: str
    name: str
    deleted: int


def record(db: sqlite3.Connection, colony: str, game: Game, now: float, since: int = 0) -> None:
    """Part of the colony's own save. The turns before `since` are as they were at the last one."""
    if game.table.settings.generated:
        return
    query = """SELECT entry, turn, outcome FROM field_guide
               WHERE colony = ? AND (turn >= ? OR outcome = ?)"""
    own = db.execute(query, (colony, since, UNDONE)).fetchall()
    events = since_turn(game.events, since)
    firsts = first_mentions(game.table, events)
    settled = {it.entry for it in discoveries(db, firsts).values() if it.met <= now} - {row[0] for row in own}
    unsettled = {entry: index for entry, index in firsts.items() if entry not in settled}
    told = {meeting.entry: meeting for meeting in meetings(game, events, unsettled)}
    for entry, turn, outcome in own:
        latest = told.get(entry, (entry, turn, UNDONE))[1:]
        if latest != (turn, outcome):
            db.execute("UPDATE field_guide SET turn = ?, outcome = ? WHERE entry = ?", (*latest, entry))
    found = [*told.values(), *on_the_map(game.table)]
    keep_earliest(db, colony, ((it.entry, now, it.turn, it.outcome) for it in found))


def keep_earliest(db: sqlite3.Connection, colony: str, rows: Iterable[tuple[Any, ...]]) -> None:
    """Each row has an entry, the time that it was met, the turn and the outcome."""
    db.executemany(
        """INSERT INTO field_guide (colony, entry, met, turn, outcome) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (entry) DO UPDATE
           SET colony = excluded.colony, met = excluded.met, turn = excluded.turn, outcome = excluded.outcome
           WHERE excluded.met < met""",
        ((colony, *row) for row in rows),
    )


def discoveries(db: sqlite3.Connection, among: Collection[str] | None) -> dict[str, Discovery]:
    """In the order that they were made. A garbled row is left out."""
    wanted = "" if among is None else f"WHERE entry IN ({', '.join('?' * len(among))})"
    query = f"""SELECT entry, met, field_guide.turn, field_guide.outcome, colony, name, deleted
                FROM field_guide JOIN colonies ON id = colony {wanted} ORDER BY met, field_guide.rowid"""
    found = {}
    for row in db.execute(query, [*(among or ())]):
        with suppress(ValidationError):
            found[row[0]] = convert(row, Discovery)
    return found
