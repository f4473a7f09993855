"""What the page can ask of a game. Each command is saved whole or not at all."""

from typing import Annotated

from msgspec import Meta, Struct

from umbra import Game, IllegalAnswer
from umbra.bots import advice, tactics
from umbra.content.cyberspace.modes import Mode
from umbra.engine.choices import CANCEL
from umbra.engine.prompts import Option

_Answer = Annotated[str, Meta(max_length=200)]
_ANSWERS_A_ROUND = 200


class _Command(Struct, tag_field="do", forbid_unknown_fields=True):
    pass


class Answer(_Command, tag="answer"):
    answers: Annotated[list[_Answer], Meta(min_length=1, max_length=8)]
    skip: bool = False

    def __call__(self, game: Game) -> None:
        join = False
        for answer in self.answers:
            # An order and the questions that it leads to are one thing to undo.
            game.answer(answer, join=join or is_mid_order(game), skip=self.skip)
            join = answer != CANCEL.id  # What was cancelled is gone, so there is nothing to join.


class Send(_Command, tag="send"):
    """A Troop's order to march and its destination, as one click."""

    order: _Answer
    to: _Answer
    skip: bool = False

    def __call__(self, game: Game) -> None:
        game.answer(self.order, skip=self.skip)
        options = game.prompt.options if game.prompt else []
        there = next((option for option in options if option.at and option.at.code == self.to), None)
        if there is None:
            raise IllegalAnswer("That Troop has no way to get there.")
        game.answer(there.id, join=True, skip=self.skip)


class Volley(_Command, tag="volley"):
    """Every Troop that can fire safely does, until the round ends or something else is asked."""

    skip: bool = False

    def __call__(self, game: Game) -> None:
        if not safe_shots(game):
            raise IllegalAnswer("No Troop has a clear shot.")
        this_round, join = _round(game), False
        while _round(game) == this_round and (shots := safe_shots(game)):
            game.answer(shots[0].id, join=join, skip=self.skip)
            join = True


class Undo(_Command, tag="undo"):
    def __call__(self, game: Game) -> None:
        game.undo()


class Redo(_Command, tag="redo"):
    def __call__(self, game: Game) -> None:
        game.redo()


class Abandon(_Command, tag="abandon"):
    def __call__(self, game: Game) -> None:
        game.abandon()


class AutoFight(_Command, tag="auto-fight"):
    """Plays one round, so that the fight can be watched and stopped."""

    join: bool = False
    skip: bool = False

    def __call__(self, game: Game) -> None:
        if not can_auto_fight(game):
            raise IllegalAnswer("There is no fight to play.")
        this_round = _round(game)
        for index in range(_ANSWERS_A_ROUND):
            assert game.prompt
            game.answer(tactics.decide(game.table, game.prompt), join=self.join or index > 0, skip=self.skip)
            if not can_auto_fight(game) or _round(game) != this_round:
                return


class LeaveGuide(_Command, tag="leave-guide"):
    def __call__(self, game: Game) -> None:
        game.record.journal.guided = False


class Override(_Command, tag="override"):
    def __call__(self, game: Game) -> None:
        game.override()


class SwitchOn(_Command, tag="switch-on"):
    mode: Mode

    def __call__(self, game: Game) -> None:
        game.switch_on(self.mode)


class PlayTurn(_Command, tag="play-turn"):
    """The commander plays one turn, so that many can be watched and stopped."""

    def __call__(self, game: Game) -> None:
        if reason := refusals(game)["play-turn"]:
            raise IllegalAnswer(reason)
        advice.play_turn(game)


class TakeBack(_Command, tag="take-back"):
    """Undoes the commander's turns, each of which is one thing to undo."""

    turns: Annotated[int, Meta(ge=1)]

    def __call__(self, game: Game) -> None:
        for _ in range(self.turns):
            game.undo()


Command = (
    LeaveGuide
    | Override
    | SwitchOn
    | PlayTurn
    | TakeBack
    | Answer
    | Send
    | Volley
    | Undo
    | Redo
    | Abandon
    | AutoFight
)


def refusals(game: Game) -> dict[str, str]:
    """For each command whose button is always on the page, why it cannot be given now, if it cannot."""
    not_now = ""
    if game.prompt is None:
        not_now = "The game is over."
    elif game.is_overriding:
        not_now = "Finish the override first, or cancel it."
    no_undo = "There is nothing to undo."
    if game.record.past and game.table.settings.ironman:
        no_undo = "In Ironman, nothing from before the latest draw or roll can be undone."
    return {
        "undo": "" if game.can_undo else no_undo,
        "redo": "" if game.can_redo else "There is nothing to redo.",
        "play-turn": not_now,
        "override": not_now or ("" if game.table.state.spaces else "The colony has not landed yet."),
    }


def is_mid_order(game: Game) -> bool:
    return game.prompt is not None and CANCEL in reversed(game.prompt.options)


def can_auto_fight(game: Game) -> bool:
    """A real deck is the player's to draw from, even in a fight that plays itself."""
    if game.is_overriding:
        return False
    return bool(game.table.state.combat and game.prompt and game.prompt.kind not in ("card", "roll"))


def safe_shots(game: Game) -> list[Option]:
    options = game.prompt.options if game.prompt and game.prompt.kind == "combat" else []
    return [option for option in options if option.id.startswith("shoot:") and not option.warning]


def _round(game: Game) -> int | None:
    return game.table.state.combat.round if game.table.state.combat else None
