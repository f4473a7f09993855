"""The last page, and the colony's figures."""

from collections import Counter

from umbra.engine.entries import called
from umbra.game import Game
from umbra.model.events import Event
from umbra.story import names
from umbra.story.document import Closing
from umbra.story.narrator import Narrator
from umbra.story.wording import in_words

_MOST_DEAD_LISTED = 40


def closing(game: Game) -> Closing:
    state, events, narrator = game.table.state, game.events, Narrator(game)
    spaces = [space for space in state.spaces.values() if state.sites[space.at.site].planet]
    depth = max((space.at.depth for space in spaces), default=0)
    rooms = sum(space.room is not None for space in spaces)
    kinds = Counter(event.kind for event in events)
    beaten = [event for event in events if event.kind == "enemy-defeated"]
    terrors = [event for event in beaten if names.is_terror(event)]
    losses = [event for event in events if event.kind == "loss" and not event.entry.startswith("program.")]
    lost = max(0, sum(event.amount for event in losses) - kinds["revived"])
    figures = {
        "Turns": state.turn,
        "Greatest depth": depth,
        "Explorations": kinds["explore"],
        "Rooms": rooms,
        "Resources found": _hauled(events, "find.resources"),
        "Funding found": _hauled(events, "find.funding"),
        "Artefacts": kinds["artefact"],
        "Fights": kinds["combat"],
        "Enemies defeated": len(beaten),
        "Terrors slain": len(terrors),
        "Units lost": lost,
        "Units on the roll": len(state.units),
    }
    fate = _fate(game)
    slots = {
        "colony": game.record.journal.name or "our colony",
        "turns": in_words(state.turn, "turn"),
        "rooms": in_words(rooms, "room"),
        "reach": f"depth {depth}" if depth else "no further than the topsoil",
        "ending": state.ending,
        "foe": _final_enemy(game, events),
    }
    return Closing(
        state.outcome or "",
        narrator.say(f"closing.{fate}-title"),
        " ".join(narrator.say(f"closing.{part}", **slots) for part in (fate, f"{fate}-moral")),
        [(label, f"{figure:,}") for label, figure in figures.items()],
        [game.record.journal.names.get(f"enemy:{event.who}") or event.name for event in terrors],
        _named_dead(game, losses),
    )


def is_overrun(ending: str) -> bool:
    return ending.endswith("the Bridge.")


def _fate(game: Game) -> str:
    state = game.table.state
    if state.outcome == "fallen":
        if state.gambit_turn:
            return "overreached"
        if is_overrun(state.ending):
            return "overrun"
        return "abandoned" if "abandoned" in state.ending else "doomed"
    return state.outcome or "ongoing"


def _hauled(events: list[Event], entry: str) -> int:
    return sum(event.amount for event in events if event.kind == "haul" and event.entry == entry)


def _final_enemy(game: Game, events: list[Event]) -> str:
    ending = game.table.state.ending
    met = (event for event in reversed(events) if event.kind == "enemy" and ending.startswith(event.name))
    return next((names.enemy_name(game, event) for event in met), "the enemy")


def _named_dead(game: Game, losses: list[Event]) -> list[str]:
    """The latest of the dead whom the log names."""
    living = game.table.state.units
    dead = {event.who: event for event in losses if event.who and event.who not in living}
    return [
        f"{names.unit_name(game, who, event.entry)}, {called(event.entry)}, turn {event.turn}"
        for who, event in list(dead.items())[-_MOST_DEAD_LISTED:]
    ]
