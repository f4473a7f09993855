"""A small picture of each colony, kept so that listing colonies never means opening them."""

from contextlib import suppress

from umbra.library.database import Database
from umbra.library.errors import NotSaved


class Thumbnails:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, colony: str, revision: int) -> bytes | None:
        query = "SELECT CAST(image AS BLOB) FROM thumbnails WHERE colony = ? AND revision = ?"
        with self._database.reading() as db:
            row = db.execute(query, (colony, revision)).fetchone()
        return row[0] if row else None

    def keep(self, colony: str, revision: int, image: bytes) -> None:
        """A picture can always be drawn again, so a full disk is no error."""
        with suppress(NotSaved), self._database.writing() as db:
            db.execute("INSERT OR REPLACE INTO thumbnails VALUES (?, ?, ?)", (colony, revision, image))
