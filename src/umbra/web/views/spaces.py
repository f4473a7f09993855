"""What there is to say about a space."""

from collections.abc import Iterator

from umbra.engine.entries import CATALOGUE, name_of
from umbra.engine.table import Table
from umbra.model.spaces import Space
from umbra.rules.artefacts import artefact_name
from umbra.rules.connection import connection
from umbra.rules.power import grid
from umbra.rules.security import barrier_strength
from umbra.rules.units import counted, residents
from umbra.web.templating import signed


def explain(table: Table, space: Space) -> list[str]:
    return [*_occupants(table, space), *_troubles(table, space), *_contents(table, space)]


def _occupants(table: Table, space: Space) -> Iterator[str]:
    for enemy in table.state.enemies:
        if space.at in enemy.spots:
            yield f"{enemy.name}, STR {enemy.strength}"
    if space.room and (living := residents(table, space.at)):
        yield f"Home to {counted(living)}"
    for artefact in table.state.artefacts:
        if artefact.at == space.at:
            yield artefact_name(artefact)


def _troubles(table: Table, space: Space) -> list[str]:
    troubles = {
        "Damaged": space.room and space.room.damaged,
        "Shut down for want of Power": space.at in grid(table).dark,
        "Taken over": space.takeover,
        f"Full of {space.liquid}": space.liquid,
        "Full of gas": space.gas,
        "Cut off from the Bridge": space.at not in connection(table).connected,
    }
    return [trouble for trouble, applies in troubles.items() if applies]


def _contents(table: Table, space: Space) -> Iterator[str]:
    if space.room:
        yield CATALOGUE[space.room.kind].text
    if power := grid(table).output.get(space.at, 0) - grid(table).draw.get(space.at, 0):
        yield f"{signed(power)}⚡"
    for find in space.finds:
        if not find.spent:
            yield CATALOGUE[find.kind].text
    if space.security:
        yield f"Security: {', '.join(map(name_of, space.security))}"
    if space.barrier:
        yield f"{name_of(space.barrier.kind)}, STR {barrier_strength(table, space.barrier)}"
