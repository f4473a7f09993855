"""The last page, and the colony's figures."""

from umbra.engine.entries import called
from umbra.game import Game
from umbra.model.events import Event
from umbra.story import names
from umbra.story.document import Closing
from umbra.story.figures import figures, slain_terrors
from umbra.story.narrator import Narrator
from umbra.story.wording import in_words

_MOST_DEAD_LISTED = 40


def closing(game: Game) -> Closing:
    state, events, narrator = game.table.state, game.events, Narrator(game)
    counts = figures(game)
    depth, rooms = counts["Greatest depth"], counts["Rooms"]
    losses = [event for event in events if event.kind == "loss" and not event.entry.startswith("program.")]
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
        [(label, f"{figure:,}") for label, figure in counts.items()],
        [
            game.record.journal.names.get(f"enemy:{event.who}") or event.name
            for event in slain_terrors(events)
        ],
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
