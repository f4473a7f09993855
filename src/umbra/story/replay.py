"""The map as it stood on earlier turns."""

from bisect import bisect_right

from umbra.engine.table import Table
from umbra.game import Game
from umbra.savefile.checks import check_moment


def replay_turns(game: Game) -> list[int]:
    """The turns that `table_at` can tell apart, in order. 0 is the landing, and the last is the present."""
    record = game.record
    ended = {moment.turn - 1 for moment in (*record.past, record.now) if moment.turn}
    return sorted({*ended, record.now.turn})


def table_at(game: Game, turn: int) -> Table:
    """The colony as that turn ended, to be looked at only. Raises BadSave if its snapshot is damaged."""
    record = game.record
    if turn >= record.now.turn:
        return game.table
    index = bisect_right(record.past, max(turn, 0), key=lambda moment: moment.turn)
    return Table(check_moment(game.history.whole(index) if index < len(record.past) else record.now))
