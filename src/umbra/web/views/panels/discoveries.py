"""What a colony adds to the field guide."""

from umbra.engine.entries import Entry
from umbra.library.field_guide import UNDONE
from umbra.library.meetings import first_mentions
from umbra.web.play.open_games import OpenGame


def first_discoveries(colony: OpenGame) -> list[Entry]:
    """Those since the latest dig. A rehearsed move is not in the library yet, so the log is asked too."""
    table, events = colony.game.table, colony.game.events
    dug = next((index for index in reversed(range(len(events))) if events[index].kind == "explore"), None)
    if dug is None or table.settings.generated:
        return []
    met = {entry: events[dug + at].turn for entry, at in first_mentions(table, events[dug:]).items()}
    known = colony.discoveries(list(met)) if met else {}
    return [
        table.catalogue[entry]
        for entry, turn in met.items()
        if not (first := known.get(entry))
        or (first.colony == colony.id and (first.turn == turn or first.outcome == UNDONE))
    ]


def added_by(colony: OpenGame) -> list[Entry]:
    """All that the colony was the first to meet."""
    earlier = (it.entry for it in colony.discoveries(None).values() if it.colony == colony.id)
    catalogue = colony.game.table.catalogue
    entries = (catalogue[entry] for entry in earlier if entry in catalogue)
    return list(dict.fromkeys([*entries, *first_discoveries(colony)]))
