"""What the players at a table may see of a colony. Their maps and scenes are drawn from this alone."""

from msgspec.structs import replace

from umbra import story
from umbra.engine.table import Table
from umbra.export.options import Options
from umbra.game import Game
from umbra.model.journal import Journal
from umbra.model.spaces import Find, Space
from umbra.model.spots import HOME
from umbra.rules.kinds import Row
from umbra.rules.map.terrain import is_secret

# Finds that nobody could miss, besides those that block the way, pour out liquid or have no floor.
_LANDSCAPE = ("find.tunnel", "find.wreckage", "find.wormhole", "formation.breach", "anomaly.gravity-shift")
# Stands in for every other find. It has no picture and no label, but its cavern keeps its floor.
_BLANK = "find.artefact"


def players_version(table: Table, journal: Journal) -> tuple[Table, Journal]:
    """Copies to look at only, with no enemy, fight, Secret Passage, hidden find, artefact or writing."""
    state = replace(
        table.state,
        spaces={spot: _as_seen(table, space) for spot, space in table.state.spaces.items()},
        passages=[],
        scanned={},
        artefacts=[],
        enemies=[],
        combat=None,
    )
    names = {key: name for key, name in journal.names.items() if key.startswith(("room:", "unit:"))}
    return Table(state), replace(journal, writings=[], labels=[], names=names)


def heading(game: Game, options: Options) -> tuple[str, str]:
    """The colony's name and a line about it. Its fate may name an enemy or a find, so players get none."""
    title, subtitle = story.heading(game)
    if options.audience == "players":
        table = game.table
        subtitle = f"{table.catalogue.called(table.state.sites[HOME].planet)} · turn {table.state.turn}"
    return title, subtitle


def chronicle(game: Game, options: Options) -> tuple[list[story.Chapter], story.Closing | None]:
    """The chapters and the last page. They tell all that the players are to find out, so those get none."""
    if options.audience == "players":
        return [], None
    whole = story.chronicle(game)
    return whole.chapters, whole.closing


def _as_seen(table: Table, space: Space) -> Space:
    return replace(
        space,
        links=[other for other in space.links if not is_secret(table, space.at, other)],
        finds=[
            find if _is_in_plain_sight(table, find) else Find(_BLANK, spent=True, origin=find.origin)
            for find in space.finds
        ],
        takeover=0,
    )


def _is_in_plain_sight(table: Table, find: Find) -> bool:
    ground = table.catalogue.lookup(find.kind, Row).footing
    return find.kind in _LANDSCAPE or bool(ground and (ground.solid or ground.source or ground.shaft))
