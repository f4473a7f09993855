"""Which entries the player may draw once, for every one of their kind."""

from collections.abc import Iterable

from umbra import Game, IllegalAnswer
from umbra.art.picture_set import OURS
from umbra.engine.entries import Entry
from umbra.model.sketches import Sketch
from umbra.rules.kinds import EnemyKind, RoomKind, UnitKind

GROUPS = "Rooms", "Finds", "Units", "Enemies"
_FINDS = "find", "formation", "remnant", "anomaly"


def group_of(entry: Entry | None) -> str:
    """One of GROUPS, or nothing if it cannot be drawn."""
    if entry is None or not OURS.has(entry.id):
        return ""
    kinds = isinstance(entry, RoomKind), entry.kind in _FINDS, isinstance(entry, UnitKind)
    matches = zip(GROUPS, (*kinds, isinstance(entry, EnemyKind)), strict=True)
    return next((group for group, is_one in matches if is_one), "")


def drawable(game: Game, entry_id: str) -> Entry:
    entry = game.table.catalogue.get(entry_id)
    if entry is None or not group_of(entry):
        raise IllegalAnswer(f"This colony has no room, find, unit or enemy called {entry_id[:60]!r}.")
    return entry


def adopt(game: Game, drawings: Iterable[Sketch]) -> None:
    """Give a new colony those of the drawings that it has a use for."""
    wanted = (drawing for drawing in drawings if group_of(game.table.catalogue.get(drawing.entry)))
    game.record.journal.drawings = {drawing.entry: drawing for drawing in wanted}
