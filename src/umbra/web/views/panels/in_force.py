"""What stands over the whole colony: its World Layer, the Terraformers' clocks, and lasting effects."""

from typing import NamedTuple

from umbra.content.core import layers, terraformers
from umbra.content.cyberspace import modes, scrapping, status
from umbra.engine.entries import CATALOGUE, Entry
from umbra.model.state import State

_URGENT_TURNS = 5
_ELSEWHERE = ("research", "planet", "layer")  # The side panel and the map's title tell of these.


class Tag(NamedTuple):
    entry: Entry
    words: str = ""
    boxes: tuple[bool, ...] = ()  # As on paper: ticked or not.
    urgent: bool = False


def tags(state: State) -> list[Tag]:
    """Clocks come first."""
    clocks = terraformers.countdowns(state)
    effects = [
        CATALOGUE[entry] for entry in state.effects if entry in CATALOGUE and entry != modes.REAL_TIME.id
    ]
    found = [
        _tag(state, entry, clocks.get(entry.id, "")) for entry in effects if entry.kind not in _ELSEWHERE
    ]
    if state.settings.layers and state.spaces:
        layer = layers.newest_layer(state)
        found.insert(0, Tag(layer, f"World Layer {len(state.layers) + 1} of {len(layers.LAYERS)}"))
    return sorted(found, key=lambda tag: not tag.words)


def _tag(state: State, entry: Entry, clock: str) -> Tag:
    if entry is terraformers.DYING and clock:
        left = terraformers.LAST_TURN - state.turn + 1
        return Tag(entry, f"{left} turns left" if left > 1 else "The last turn", urgent=left <= _URGENT_TURNS)
    if entry is terraformers.UNDER_STRANGE_SKIES:
        omens = state.effects[entry.id]
        boxes = tuple(box < omens for box in range(terraformers.OMENS))
        return Tag(entry, clock, boxes, urgent=boxes.count(False) <= 1)
    if entry is status.OFFLINE:
        return Tag(entry, f"through turn {state.effects[entry.id]}", urgent=True)
    if entry is scrapping.SCRAPPED:
        return Tag(entry, f"until turn {state.effects[entry.id]}", urgent=True)
    return Tag(entry, clock)
