"""Which entries a colony has met, and how each first meeting went."""

import logging
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from umbra.annals import Annals
from umbra.content.core import landing, layers
from umbra.engine.table import Table
from umbra.english import counted
from umbra.game import Game
from umbra.model.events import Event
from umbra.rules.exploration.terrors import VAULT
from umbra.rules.packs.actions import PackRoom
from umbra.story import annals_so_far

_MOST_LINES = 3
_ACQUIRED = frozenset({"room", "fitting", "recruit", "unit", "program", "installed"})
# What follows the player's next order is not the meeting's doing.
_MOVING_ON = frozenset({"explore", "fitting", "recruit", "repair", "drain", "rule-one"})
_RESULTS = frozenset(
    {"chose", "enemy-defeated", "enemy-left", "withdrawal", "stalemate", "cancelled", "hack", "fluid", "unit"}
)
_SUPPLIES = frozenset({"resources", "funding"})


class Meeting(NamedTuple):
    entry: str
    turn: int | None = None  # None if the log does not tell of it.
    outcome: str = ""


def meetings(game: Game, events: Sequence[Event], firsts: Mapping[str, int]) -> list[Meeting]:
    """How those first mentions went. `events` are the game's latest."""
    if not firsts:
        return []
    try:
        with annals_so_far(game) as annals:
            outcomes = {at: _outcome(game.table, annals, events, at) for at in firsts.values()}
    except Exception:  # This is part of a save, and a fault in telling the story must not cost a move.
        logging.getLogger("umbra").exception("The field guide could not say how a meeting went")
        outcomes = {}
    return [Meeting(entry, events[at].turn, outcomes.get(at, "")) for entry, at in firsts.items()]


def first_mentions(table: Table, events: Sequence[Event]) -> dict[str, int]:
    """By entry, the index of the first event that tells of it."""
    found: dict[str, int] = {}
    for index, event in enumerate(events):
        for entry in _entries_in(table, event) if event.entry else ():
            if entry not in found and _is_discoverable(table, entry):
                found[entry] = index
    return found


def since_turn(events: Sequence[Event], turn: int) -> Sequence[Event]:
    return events[bisect_left(events, turn, key=_turn) :]


def on_the_map(table: Table) -> list[Meeting]:
    """Some things, such as wreckage, arrive without a line of their own in the log."""
    state, spaces = table.state, table.state.spaces.values()
    entries = {space.room.kind for space in spaces if space.room}
    entries |= {find.kind for space in spaces for find in space.finds}
    entries |= {unit.kind for unit in state.units.values()} | state.effects.keys()
    entries |= {entry for enemy in state.enemies for entry in (enemy.kind, *enemy.traits)}
    return [Meeting(entry) for entry in sorted(entries) if _is_discoverable(table, entry)]


def _is_discoverable(table: Table, entry: str) -> bool:
    return entry in table.catalogue and table.catalogue[entry].discoverable


def _entries_in(table: Table, event: Event) -> Iterator[str]:
    if event.kind != "detail":  # It may only mention the entry, as a weakness does a Terror's trait.
        yield event.entry
    if event.kind == "landing":
        yield from (entry.id for entry in landing.CARGO)
        yield from [layers.ALL_NORMAL.id] if table.settings.layers else []
    elif (event.kind, event.entry) == ("entry", VAULT.id):  # The log lists a Terror's traits by name.
        traits = event.text.rpartition(": ")[2].removesuffix(".").split(", ")
        yield from (it.id for it in table.catalogue.values() if it.kind == "terror" and it.name in traits)


def _outcome(table: Table, annals: Annals, events: Sequence[Event], index: int) -> str:
    first = events[index]
    if first.kind in _ACQUIRED:
        return first.text
    if not first.turn:
        return "It was there at the landing."
    rest_of_turn = events[index : bisect_left(events, first.turn + 1, key=_turn)]
    sequel = takewhile(lambda event: _is_sequel(table, first, event), rest_of_turn[1:])
    results = (it for it in sequel if _is_result(first, it))
    lines = list(dict.fromkeys(event.text for event in results))[:_MOST_LINES]
    return " ".join([*lines, _toll(annals, rest_of_turn)])


def _is_result(first: Event, event: Event) -> bool:
    if event.kind in _SUPPLIES:
        return event.amount > 0 or event.name == first.name
    return event.kind in _RESULTS


def _is_sequel(table: Table, first: Event, event: Event) -> bool:
    if event.kind in _SUPPLIES and event.name == first.name:
        return True
    if event.kind in (*_SUPPLIES, "chose"):
        rooms = table.catalogue.entries_of(PackRoom)  # They act as the turn ends.
        if any(event.name == room.name or event.entry == room.id for room in rooms):
            return False
    is_order = event.kind in _SUPPLIES and not event.round and (event.amount < 0 or event.name == "trade")
    return event.kind not in _MOVING_ON and not is_order


def _toll(annals: Annals, events: Sequence[Event]) -> str:
    if any(event.kind == "ending" and event.name == "fallen" for event in events):
        return "The colony fell that turn."
    if events[-1].round and events[-1].kind not in ("combat-over", "ending"):
        return "The fight is not over."
    lost = len(annals.dead_on(events[0].turn))
    return f"The colony lost {counted(lost, 'unit')} that turn." if lost else "Nobody was lost that turn."


def _turn(event: Event) -> int:
    return event.turn
