"""The best that each colony has reached in each Challenge. Neither undo nor deletion takes it back."""

import sqlite3
from typing import NamedTuple

from umbra.content.core.challenges import Progress, progress
from umbra.library.database import Database
from umbra.model.state import State


class Feat(NamedTuple):
    progress: Progress
    colony: str
    name: str
    turn: int
    deleted: bool
    ironman: bool = False


def record(db: sqlite3.Connection, colony: str, state: State) -> None:
    """Part of the colony's own save."""
    keep_best(
        db,
        [
            (colony, it.id, it.have, it.need, " ".join(it.parts), state.challenges.get(it.id, state.turn))
            for it in (progress(state) if state.sites else ())
            if it.have
        ],
    )


def keep_best(db: sqlite3.Connection, rows: list[tuple[str, str, int, int, str, int]]) -> None:
    """Each row has a colony, a Challenge, `have`, `need`, the parts and the turn."""
    db.executemany(
        """INSERT INTO challenges VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (colony, challenge) DO UPDATE
           SET have = excluded.have, need = excluded.need, parts = excluded.parts, turn = excluded.turn
           WHERE excluded.have > have""",
        rows,
    )


def feats(database: Database) -> list[Feat]:
    """Those of every colony, the oldest first."""
    query = """SELECT challenge, have, need, parts, colony, name, challenges.turn, deleted, ironman
               FROM challenges JOIN colonies ON id = colony ORDER BY colonies.rowid"""
    with database.reading() as db:
        return [
            Feat(
                Progress(entry, have, need, parts=tuple(parts.split())), colony, name, turn, *map(bool, flags)
            )
            for entry, have, need, parts, colony, name, turn, *flags in db.execute(query)
        ]
