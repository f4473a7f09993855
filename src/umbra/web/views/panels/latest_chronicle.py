"""The side panel's few lines of the chronicle."""

from itertools import chain, takewhile
from typing import NamedTuple

from umbra import Game, story
from umbra.model.events import Event

_CHAPTERS, _PARAGRAPHS = 3, 4
_FRESH_TURNS = 2


class LatestChronicle(NamedTuple):
    challenges: list[Event]  # Those just met.
    paragraphs: list[tuple[int, story.Paragraph]]  # Newest first, each with its turn.
    asking: story.Chapter | None  # A fresh one that has a writing prompt.


def latest_chronicle(game: Game) -> LatestChronicle:
    """A fight is told once it is over. Until then the panel has the log, blow by blow, instead."""
    state = game.table.state
    newest_first = chain(reversed(game.table.events), reversed(game.record.events))
    recent = takewhile(lambda event: event.turn >= state.turn - _FRESH_TURNS, newest_first)
    # Nor can an exploration be told before its card is known.
    unsettled = game.prompt and (state.combat or game.prompt.kind in ("card", "roll", "keep"))
    chapters = [] if unsettled else story.latest(game, _CHAPTERS)
    paragraphs = [(chapter.last, paragraph) for chapter in chapters for paragraph in chapter.paragraphs]
    asking = (it for it in reversed(chapters) if it.question and it.last >= state.turn - 1)
    return LatestChronicle(
        [event for event in recent if event.kind == "challenge"],
        paragraphs[::-1][:_PARAGRAPHS],
        None if game.record.journal.guided else next(asking, None),
    )
