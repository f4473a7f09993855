"""Which entries the player may draw once, for every one of their kind."""

from collections.abc import Iterable

from umbra import Game, IllegalAnswer
from umbra.art.picture_set import OURS
from umbra.engine.entries import Entry
from umbra.model.sketches import Sketch
from umbra.model.spots import Spot
from umbra.rules.kinds import EnemyKind, RoomKind, UnitKind

_GROUPS = "Rooms", "Finds", "Units", "Enemies"
_FINDS = "find", "formation", "remnant", "anomaly"


def group_of(entry: Entry | None) -> str:
    """The heading that it is listed under, or nothing if it cannot be drawn."""
    if entry is None or not OURS.has(entry.id):
        return ""
    is_a = isinstance(entry, RoomKind), entry.kind in _FINDS, isinstance(entry, UnitKind)
    matches = zip(_GROUPS, (*is_a, isinstance(entry, EnemyKind)), strict=True)
    return next((group for group, is_one in matches if is_one), "")


def standing_in(game: Game, at: Spot) -> list[str]:
    """The kinds of all that is in a space: its room, its finds, and who is there."""
    state = game.table.state
    space = state.spaces.get(at)
    things = [
        *([space.room, *reversed(space.finds)] if space else []),
        *(enemy for enemy in state.enemies if at in enemy.spots),
        *(troop for troop in (state.combat.troops if state.combat else ()) if troop.at == at),
        *(unit for unit in state.units.values() if unit.home == at),
    ]
    return list(dict.fromkeys(thing.kind for thing in things if thing))


def kinds(game: Game, at: Spot) -> dict[str, list[Entry]]:
    """All that can be drawn, under headings, starting with what is in a space."""
    catalogue = game.table.catalogue
    groups: dict[str, list[Entry]] = {group: [] for group in ("In this space", *_GROUPS)}
    for entry in sorted(filter(group_of, catalogue.values()), key=lambda entry: entry.name):
        groups[group_of(entry)].append(entry)
    groups["In this space"] = [
        catalogue[kind] for kind in standing_in(game, at) if group_of(catalogue.get(kind))
    ]
    return groups


def drawable(game: Game, entry_id: str) -> Entry:
    entry = game.table.catalogue.get(entry_id)
    if entry is None or not group_of(entry):
        raise IllegalAnswer(f"This colony has no room, find, unit or enemy called {entry_id[:60]!r}.")
    return entry


def adopt(game: Game, drawings: Iterable[Sketch]) -> None:
    """Give a new colony those of the drawings that it has a use for."""
    wanted = (drawing for drawing in drawings if group_of(game.table.catalogue.get(drawing.entry)))
    game.record.journal.drawings = {drawing.entry: drawing for drawing in wanted}
