"""The names that a player gives to things, which are keyed by serial number."""

from umbra.model.journal import Journal
from umbra.model.state import State


def identities(state: State) -> dict[str, str]:
    """For the key of all that can be named, that key with what and where the thing is.

    A page names a thing by its identity, so a stale page or draft cannot name another that has its number.
    """
    rooms = [(space.room, spot) for spot, space in state.spaces.items() if space.room]
    things = {
        **{f"room:{room.serial}": f"{room.kind} {spot.code}" for room, spot in rooms},
        **{f"unit:{unit.id}": unit.kind for unit in state.units.values()},
        **{f"enemy:{enemy.id}": f"{enemy.kind} {enemy.origin.code}" for enemy in state.enemies},
        **{f"artefact:{found.id}": f"{found.form} {found.at.code}" for found in state.artefacts},
    }
    return {key: f"{key} {what}" for key, what in things.items()}


def forget_after(journal: Journal, serial: int) -> None:
    """Drop the names of things made after `serial`, whose numbers other things are about to get.

    Numbers are reused after an undo, so that the same answers always give the same game.
    """
    for key in list(journal.names):
        number = key.partition(":")[2]
        if number.isdecimal() and int(number) > serial:
            del journal.names[key]
