"""What is in force over the whole colony: its World Layer, the Terraformers' clocks, and lasting effects."""

from typing import NamedTuple

from umbra.content.core import layers, terraformers
from umbra.content.cyberspace import modes, scrapping, status
from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.model.state import State

_URGENT_TURNS = 5
_ELSEWHERE = ("research", "planet", "layer")  # The side panel and the map's title tell of these.


class InForce(NamedTuple):
    entry: Entry
    words: str = ""
    boxes: tuple[bool, ...] = ()  # As on paper: ticked or not.
    urgent: bool = False


def in_force(table: Table) -> list[InForce]:
    """Clocks come first."""
    state, catalogue = table.state, table.catalogue
    clocks = terraformers.countdowns(state)
    effects = [
        catalogue[entry] for entry in state.effects if entry in catalogue and entry != modes.REAL_TIME.id
    ]
    found = [
        _with_clock(state, entry, clocks.get(entry.id, ""))
        for entry in effects
        if entry.kind not in _ELSEWHERE
    ]
    if state.settings.layers and state.spaces:
        layer = layers.newest_layer(state)
        found.insert(0, InForce(layer, f"World Layer {len(state.layers) + 1} of {len(layers.LAYERS)}"))
    return sorted(found, key=lambda each: not each.words)


def _with_clock(state: State, entry: Entry, clock: str) -> InForce:
    if entry is terraformers.DYING and clock:
        left = terraformers.LAST_TURN - state.turn + 1
        return InForce(
            entry, f"{left} turns left" if left > 1 else "The last turn", urgent=left <= _URGENT_TURNS
        )
    if entry is terraformers.UNDER_STRANGE_SKIES:
        omens = state.effects[entry.id]
        boxes = tuple(box < omens for box in range(terraformers.OMENS))
        return InForce(entry, clock, boxes, urgent=boxes.count(False) <= 1)
    if entry is status.OFFLINE:
        return InForce(entry, f"through turn {state.effects[entry.id]}", urgent=True)
    if entry is scrapping.SCRAPPED:
        return InForce(entry, f"until turn {state.effects[entry.id]}", urgent=True)
    return InForce(entry, clock)
