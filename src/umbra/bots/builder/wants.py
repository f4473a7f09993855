"""A builder's shopping list."""

from umbra.bots.builder.siting import Siting
from umbra.bots.commander import cyberspace, defences, expeditions, packs, priorities
from umbra.bots.commander.purchases import Purchases, rooms_up_to
from umbra.engine.chance import cosmetic
from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.rules.colony.rooms import room_kinds
from umbra.rules.kinds import BarrierKind, RoomKind, UnitKind

_TURNS_A_ROUND = 30  # It goes through its character's wants once more for each so many turns of age.
_ROUNDS_OF_ARMING = 2  # Later ones add only rooms, so that an old colony can still fall.
_REASON = "It is that kind of colony."


def ambitions(table: Table, siting: Siting) -> Purchases:
    for times in range(1, 2 + table.state.turn // _TURNS_A_ROUND):
        for count, entry in siting.character.wants:
            if isinstance(entry, RoomKind) or times <= _ROUNDS_OF_ARMING:
                yield from _up_to(table, siting, times * count, entry)
        yield from cyberspace.guard(table, 4)
        yield from priorities.discoveries_up_to(table, times)
        yield from _one_of_each(table, siting)
        yield from cyberspace.furnish(table)
        yield from expeditions.launch(table)


def _up_to(table: Table, siting: Siting, count: int, entry: Entry) -> Purchases:
    if isinstance(entry, RoomKind):
        yield from rooms_up_to(table, count, entry, _REASON)
    elif isinstance(entry, UnitKind):
        quarters = next(kind for kind in room_kinds(table) if kind.houses == entry.quarters)
        if not entry.hacks or cyberspace.hackers_welcome(table):
            yield from priorities.troops(table, count, entry, quarters, _REASON)
    elif isinstance(entry, BarrierKind):
        for post in siting.posts(table)[:count]:
            yield from defences.barrier(table, post, entry, 1, _REASON)
    else:
        yield from defences.guns(table, siting.posts(table)[:count], _REASON)


def _one_of_each(table: Table, siting: Siting) -> Purchases:
    """In an order of the seed's. An impassable room might cut the colony in two."""
    for kind in sorted(room_kinds(table), key=lambda kind: cosmetic(siting.seed, kind.id, 1000)):
        if packs.is_safe(kind) and not (kind.way or kind.shell or kind.impassable):
            yield from rooms_up_to(table, 1, kind, "The colony has none yet.")
