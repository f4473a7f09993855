"""The side panel's few lines of the chronicle."""

from itertools import takewhile
from typing import NamedTuple

from umbra import Game, story
from umbra.model.events import Event

_CHAPTERS, _PASSAGES = 3, 4
_FRESH_TURNS = 2


class LatestChronicle(NamedTuple):
    challenges: list[Event]  # Those just met.
    passages: list[tuple[int, story.Passage]]  # Newest first, each with its turn.


def latest_chronicle(game: Game) -> LatestChronicle:
    """A fight is told once it is over. Until then the panel has the log, blow by blow, instead."""
    state = game.table.state
    recent = takewhile(lambda event: event.turn >= state.turn - _FRESH_TURNS, reversed(game.events))
    # Nor can an exploration be told before its card is known.
    unsettled = game.prompt and (state.combat or game.prompt.kind in ("card", "roll", "keep"))
    chapters = [] if unsettled else story.latest(game, _CHAPTERS)
    passages = [(chapter.last, passage) for chapter in chapters for passage in chapter.passages]
    return LatestChronicle(
        [event for event in recent if event.kind == "challenge"], passages[::-1][:_PASSAGES]
    )
