"""A new colony from an old one's past."""

from copy import deepcopy

from umbra.game import Game
from umbra.savefile.checks import check_moment
from umbra.savefile.record import Record


def fork(game: Game, turn: int) -> Game:
    """The colony at that turn's first prompt, or as it is now if the turn is yet to come.

    It has the history before that, all the ink, and whatever was written up to that turn.
    Raises BadSave if that part of the history is damaged.
    """
    record = game.record
    moments = [*record.past, record.now]
    index = next((index for index, moment in enumerate(moments) if moment.turn >= turn), len(record.past))
    then, journal = moments[index], deepcopy(record.journal)
    check_moment(then)
    if index < len(record.past):
        journal.writings = [writing for writing in journal.writings if writing.turn <= then.turn]
    events, answers = record.events[: then.events], record.answers[: then.answers]
    return Game.from_record(Record(then, moments[:index], events, answers, journal))
