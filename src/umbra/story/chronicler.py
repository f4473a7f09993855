"""The whole chronicle, and its latest chapters."""

from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import attrgetter
from threading import Lock

from umbra.annals import Annals
from umbra.annals.reader import Reader
from umbra.game import Game
from umbra.model.events import Event
from umbra.model.journal import Writing
from umbra.model.spots import HOME
from umbra.story.chapters import chapters, own_paragraph
from umbra.story.closing import closing
from umbra.story.document import Chapter, Chronicle
from umbra.story.narrator import Narrator

UNNAMED = "An unnamed colony"
_FATES = {"gambit": "the Gambit won", "collector": "the Collector slain", "fallen": "fallen"}
_MOST_KEPT = 4  # Colonies.
_TURN = attrgetter("turn")


def chronicle(game: Game) -> Chronicle:
    chronicler = _Chronicler(game)
    chronicler.catch_up(game)
    told = chronicler.tell(game)
    undone = sorted((it for it in game.record.journal.writings if it.turn > game.table.state.turn), key=_TURN)
    for turn, writings in groupby(undone, key=_TURN):
        told.append(Chapter(turn, turn, "A page from a future undone", list(map(own_paragraph, writings))))
    chronicler.reader.add_the_untold(len(game.events))
    return Chronicle(*heading(game), told, closing(game, chronicler.reader.annals))


def heading(game: Game) -> tuple[str, str]:
    """The colony's name, and a line that gives its planet, turn and fate."""
    state = game.table.state
    planet = state.sites[HOME].planet if HOME in state.sites else ""
    facts = game.table.catalogue.called(planet), f"turn {state.turn}", _FATES.get(state.outcome or "")
    return game.record.journal.name or UNNAMED, " · ".join(filter(None, facts))


def latest(game: Game, count: int) -> list[Chapter]:
    """The last chapters up to the present turn, oldest first, worded just as in the whole chronicle.

    The first call for a colony tells its whole story. Later ones tell only what has changed since.
    """
    with _caught_up(game) as chronicler:
        return chronicler.tell(game)[-count:] if count else []


@contextmanager
def annals_so_far(game: Game) -> Iterator[Annals]:
    """As cheap as `latest`. They hold only what the events tell, and are not to be kept."""
    with _caught_up(game) as chronicler:
        yield chronicler.reader.annals


class _Chronicler:
    """Keeps up with one colony, through its moves, undos and copies."""

    def __init__(self, game: Game) -> None:
        self.reader = Reader(game)
        self.names = _names(game)
        self._narrator = Narrator(game, self.reader.annals)
        self._events: list[Event] = []
        self._writings: list[Writing] = []
        self._chapters: list[Chapter] = []
        self._marks: list[int] = []  # The narrator's, from before each chapter and after the last.

    def catch_up(self, game: Game) -> None:
        """Copies of a game share their events, so the last one in common says that all before it are too."""
        committed, read = game.record.events, self._events
        shared = min(len(committed), len(read))
        while shared and committed[shared - 1] is not read[shared - 1]:
            shared -= 1
        turn = read[shared - 1].turn if shared else 0
        start = min(bisect_left(read, turn, key=_TURN), shared)
        read[start:] = unread = committed[start:] + game.table.events
        self.reader.forget(start)
        self.reader.follow(game)
        self.reader.read(unread, start)
        if (writings := game.record.journal.writings) != self._writings:
            changed = {*writings} ^ {*self._writings} or writings
            turn, self._writings = min(turn, *map(_TURN, changed)), writings[:]
        # A chapter that ends just before may be a quiet one, with room for more.
        while self._chapters and self._chapters[-1].last >= turn - 1:
            self._chapters.pop()

    def tell(self, game: Game) -> list[Chapter]:
        told, narrator = self._chapters, self._narrator
        del self._marks[len(told) + 1 :]
        narrator.forget(self._marks.pop() if self._marks else 0)
        for mark, chapter in chapters(
            narrator, told[-1].last + 1 if told else 0, game.table.state.turn, self._writings
        ):
            self._marks.append(mark)
            told.append(chapter)
        self._marks.append(narrator.begin_chapter())
        return told


def _names(game: Game) -> tuple[str, dict[str, str]]:
    return game.record.journal.name, dict(game.record.journal.names)


_kept: OrderedDict[int, _Chronicler] = OrderedDict()  # By the identity of a colony's first event.
_lock = Lock()


@contextmanager
def _caught_up(game: Game) -> Iterator[_Chronicler]:
    """It is out of `_kept` while in use, so no other request shares it, and one that raises is dropped."""
    key = id(game.record.events[0]) if game.record.events else 0
    with _lock:
        chronicler = _kept.pop(key, None)
    if chronicler is None or chronicler.names != _names(game):
        chronicler = _Chronicler(game)
    chronicler.catch_up(game)
    yield chronicler
    with _lock:
        if key:
            _kept[key] = chronicler
        while len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
