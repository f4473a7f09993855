"""A colony's figures. The chronicle, the ending and a fight's summary all count here."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from umbra.game import Game
from umbra.model.events import Event
from umbra.rules.map.terrain import deepest
from umbra.story import names


class Losses(NamedTuple):
    units: int  # For good.
    programs: int
    revived: int  # Units that fell, and were brought back.


def losses(events: Iterable[Event]) -> Losses:
    """A Test undoes whatever it cost."""
    total = before_the_fight = Losses(0, 0, 0)
    for event in events:
        if event.kind == "combat":
            before_the_fight = total
        elif event.kind == "test":
            total = before_the_fight
        elif event.kind in ("loss", "revived"):
            change = event.amount if event.kind == "loss" else -1
            if event.entry.startswith("program."):
                total = total._replace(programs=total.programs + change)
            else:
                total = total._replace(units=total.units + change, revived=total.revived + (change < 0))
    return total._replace(
        units=max(total.units, 0)
    )  # Machines that turned hostile are rebuilt, but never lost.


def figures(game: Game) -> dict[str, int]:
    """By their labels. The Cyberscape has no depth, and its Systems are no rooms."""
    state, events = game.table.state, game.events
    spaces = [space for space in state.spaces.values() if state.sites[space.at.site].planet]
    kinds = Counter(event.kind for event in events)
    return {
        "Turns": state.turn,
        "Greatest depth": deepest(game.table),
        "Explorations": kinds["explore"],
        "Rooms": sum(space.room is not None for space in spaces),
        "Resources found": _hauled(events, "find.resources"),
        "Funding found": _hauled(events, "find.funding"),
        "Artefacts": kinds["artefact"],
        "Fights": kinds["combat"],
        "Enemies defeated": kinds["enemy-defeated"],
        "Terrors slain": len(slain_terrors(events)),
        "Units lost": losses(events).units,
        "Units on the roll": len(state.units),
    }


def slain_terrors(events: list[Event]) -> list[Event]:
    return [event for event in events if event.kind == "enemy-defeated" and names.is_terror(event)]


def _hauled(events: list[Event], entry: str) -> int:
    return sum(event.amount for event in events if event.kind == "haul" and event.entry == entry)
