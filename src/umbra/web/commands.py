"""What the page can ask of a game. Each command is saved whole or not at all."""

from typing import Annotated

from msgspec import Meta, Struct

from umbra import Game, IllegalAnswer
from umbra.bots import tactics
from umbra.engine.choices import CANCEL

_Answer = Annotated[str, Meta(max_length=200)]
_ANSWERS_A_ROUND = 200


class _Command(Struct, tag_field="do", forbid_unknown_fields=True):
    pass


class Answer(_Command, tag="answer"):
    answers: Annotated[list[_Answer], Meta(min_length=1, max_length=8)]
    skip: bool = False

    def __call__(self, game: Game) -> None:
        for index, answer in enumerate(self.answers):
            # An order and the questions that it leads to are one thing to undo.
            game.answer(answer, join=index > 0 or is_mid_order(game), skip=self.skip)
        if self.answers[-1] == CANCEL.id and _back_where_it_began(game):
            game.undo()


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


class Undo(_Command, tag="undo"):
    def __call__(self, game: Game) -> None:
        game.undo()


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


Command = LeaveGuide | Answer | Send | Undo | Abandon | AutoFight


def is_mid_order(game: Game) -> bool:
    return game.prompt is not None and CANCEL in game.prompt.options


def can_auto_fight(game: Game) -> bool:
    """A real deck is the player's to draw from, even in a fight that plays itself."""
    return bool(game.table.state.combat and game.prompt and game.prompt.kind not in ("card", "roll"))


def _round(game: Game) -> int | None:
    return game.table.state.combat.round if game.table.state.combat else None


def _back_where_it_began(game: Game) -> bool:
    """True if a cancelled order has left nothing for Undo to take back."""
    now, past = game.record.now, game.record.past
    return bool(past) and past[-1].events == now.events and not now.tape
