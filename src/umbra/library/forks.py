"""A new colony from an old one's past. The old one is left as it is."""

import secrets
from copy import deepcopy

from umbra.game import Game
from umbra.library.colonies import Library
from umbra.savefile import names
from umbra.savefile.checks import check_moment
from umbra.savefile.record import Record, with_ironman


def barred(library: Library, colony: str) -> str:
    """Why the colony may not be forked. Empty if it may."""
    landing = library.daily_result(colony)
    if landing and not landing.outcome:
        return "A daily planet can be forked once it is won or lost. A fork would show its next cards."
    return ""


def fork(game: Game, turn: int) -> Game:
    """The colony at that turn's first prompt, or as it is now if the turn is yet to come.

    It has the history before that, all the ink, and whatever was written up to that turn. It is not Ironman,
    and has nothing to redo. Raises BadSave if that part of the history is damaged.
    """
    record, past = game.record, game.record.past
    index = next((index for index, moment in enumerate(past) if moment.turn >= turn), len(past))
    then, journal = record.now, deepcopy(record.journal)
    if index < len(past):
        then = game.history.whole(index)
        journal.writings = [writing for writing in journal.writings if writing.turn <= then.turn]
    then = with_ironman(then, check_moment(then), False)
    events, answers = record.events[: then.events], record.answers[: then.answers]
    forked = Game.from_record(
        Record(then, past[:index], events, answers, journal, [], record.needs_shrinking)
    )
    names.forget_after(journal, forked.table.state.serial)
    return forked


def retry(game: Game, turn: int, *, fresh_cards: bool = False) -> Game:
    """A fork to play that turn again. If the colony fell before the turn's first prompt, the turn before."""
    if game.prompt is None and game.record.past:
        turn = min(turn, game.record.past[-1].turn)
    forked = fork(game, turn)
    return forked.copy(seed=secrets.randbits(62)) if fresh_cards else forked
