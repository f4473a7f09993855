"""Which entries a game has reached: drawn, built, recruited, met or in force, but not just offered."""

from umbra.content.core import challenges, layers
from umbra.engine.entries import complete_catalogue
from umbra.rules.exploration.charts import RESEARCH

PLAYABLE = [entry.id for entry in complete_catalogue().values() if entry.printed and entry.playable]

_ARRIVALS = {"entry", "landing", "terraformer", "layer", "challenge"}
_ARRIVALS |= {"room", "fitting", "recruit", "unit", "program", "installed"}
_FOR_RESEARCH = {challenges.deviants.id, challenges.unstoppable.id}


def in_the_log(events):
    return {event.entry for event in events if event.kind in _ARRIVALS}


def at_large(state):
    """The traits of the enemies on the map, which the log gives only as words."""
    return {trait for enemy in state.enemies for trait in enemy.traits}


def in_force(state):
    return {*state.effects, *([layers.newest_layer(state).id] if state.settings.layers else [])}


def held(state):
    """All that stands in the colony, or has been put in force."""
    rooms = {space.room.kind for space in state.spaces.values() if space.room}
    return rooms | {unit.kind for unit in state.units.values()} | state.effects.keys()


def unearned(given):
    """Entries that a scene or an override handed over, and the Challenges that they would go towards."""
    return given | _FOR_RESEARCH if any(row.id in given for row in RESEARCH.rows) else given


def shared_challenges(standings):
    """Those that no one colony can meet, given the `challenges.progress` of many."""
    shared = (result for result in challenges.combine(standings) if complete_catalogue()[result.id].shared)
    return {result.id for result in shared if result.earned}
