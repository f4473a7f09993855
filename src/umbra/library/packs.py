"""The content packs that the player has added. A colony has its own copy, and needs none of these."""

from typing import NamedTuple

from umbra.library.database import Database
from umbra.packs import BadPack, Pack

MOST = 50
_ALL = "SELECT id, name, version, text FROM packs ORDER BY name COLLATE NOCASE"


class ListedPack(NamedTuple):
    """What a list shows, without the cost of checking the whole pack."""

    id: str
    name: str
    version: int
    text: str


def listed(pack: Pack) -> ListedPack:
    return ListedPack(pack.id, pack.name, pack.version, pack.text)


class Packs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def list(self) -> list[ListedPack]:
        with self._database.reading() as db:
            return [ListedPack(*row) for row in db.execute(_ALL)]

    def get(self, pack_id: str) -> Pack | None:
        """Raises BadPack if its row is damaged."""
        with self._database.reading() as db:
            row = db.execute("SELECT source FROM packs WHERE id = ?", (pack_id,)).fetchone()
        return Pack.loads(row[0]) if row else None

    def add(self, pack: Pack, *, only_if_newer: bool = False) -> bool:
        """It replaces any other version of itself. Raises BadPack if its id is another pack's."""
        with self._database.writing() as db:
            others = {other.id: other for other in map(ListedPack._make, db.execute(_ALL))}
            if other := others.get(pack.id):
                # A new version keeps its name, so one pack cannot replace another by accident.
                if other.name != pack.name:
                    raise BadPack(
                        f"“{other.name}”, which is here already, and “{pack.name}” share the id {pack.id}. "
                        "Change one id, or remove the pack that is here."
                    )
                if only_if_newer and pack.version <= other.version:
                    return False
            elif len(others) >= MOST:
                raise BadPack(f"The library can hold {MOST} packs. Remove one first.")
            db.execute("INSERT OR REPLACE INTO packs VALUES (?, ?, ?, ?, ?)", (*listed(pack), pack.source))
        return True

    def remove(self, pack_id: str) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM packs WHERE id = ?", (pack_id,))
