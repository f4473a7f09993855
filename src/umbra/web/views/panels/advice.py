"""The commander's advice: a suggested move, and the fights to give odds for."""

from typing import NamedTuple

from umbra import Game, IllegalAnswer
from umbra.bots import Commander
from umbra.bots.advice import suggest
from umbra.bots.base import decider
from umbra.engine.choices import CANCEL
from umbra.engine.prompts import Option
from umbra.model.spots import Spot
from umbra.web.play.commands import is_mid_order

_MOST_QUESTIONS = 4  # That one order may lead to.
_VERBS = {"explore": "Explore", "dig": "Explore", "build": "Build", "recruit": "Recruit", "keep": "Keep the"}
_PROVOKING = ("hack:", "open:")
_UNDECIDED = ("withdrawal", "stalemate")


class Suggestion(NamedTuple):
    options: list[Option]  # The answer to this prompt, and then to each question that it leads to.
    reason: str

    @property
    def title(self) -> str:
        """An option's label may be only a name, since the panel round it says the rest."""
        first = self.options[0]
        verb = _VERBS.get(first.id.partition(":")[0], "")
        return first.label if first.label.startswith(verb) else f"{verb} {first.label}"

    @property
    def at(self) -> Spot | None:
        return next((option.at for option in reversed(self.options) if option.at), None)


def suggestion(game: Game) -> Suggestion:
    """A whole order: not only what to build, but where. It plays on `game`, so pass a copy."""
    options, reasons = [], []
    if game.is_overriding:
        raise IllegalAnswer("What makes the best story is for you to say.")
    for _ in range(_MOST_QUESTIONS):
        move = suggest(game)
        assert game.prompt
        options.append(game.prompt.option(move.answer))
        reasons.append(move.reason)
        seen = len(game.events)
        game.answer(move.answer)
        # Once anything has happened, the next question could give a card away.
        if len(game.events) != seen or not is_mid_order(game) or move.answer == CANCEL.id:
            break
    return Suggestion(options, reasons[0])


def risky_options(game: Game) -> list[Option | None]:
    """The choices, short of an attack, that may start a fight; or None for the fight in progress."""
    prompt, state = game.prompt, game.table.state
    if prompt is None or game.is_overriding:
        return []
    if state.combat:
        return [None]
    if prompt.kind in ("confirm", "keep"):
        return [*prompt.options]
    return [
        option
        for option in prompt.options
        if option.id.startswith(_PROVOKING)
        or (option.id.startswith("explore:") and option.at in state.scanned)
    ]


def attacks(game: Game) -> list[Option | None]:
    """The attacks on enemies at large. They are on offer every turn, so their odds wait to be asked for."""
    options = game.prompt.options if game.prompt else []
    return [option for option in options if option.id.startswith("attack:")]


def standoff(game: Game, option: Option | None) -> str:
    """How a trial of the fight ends, if neither side wins it: "withdrawal" or "stalemate"."""
    trial = game.copy(seed=0)
    seen = len(trial.events)
    if option:
        trial.answer(option.id)
    if trial.prompt and trial.table.state.combat:
        trial.run(decider(Commander(), trial), lambda state: state.combat is None)
    return next((event.kind for event in trial.events[seen:] if event.kind in _UNDECIDED), "")
