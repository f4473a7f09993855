"""What the page can do to a journal. Each command is idempotent, so a retry is safe."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from umbra import Game, IllegalAnswer
from umbra.model.journal import Label, Stroke, Writing
from umbra.model.spots import Spot
from umbra.model.state import State
from umbra.savefile import journal as checks
from umbra.savefile import limits
from umbra.text import printable

_Item = TypeVar("_Item", Stroke, Label, Writing)


class _JournalCommand(Struct, tag_field="do", forbid_unknown_fields=True):
    pass


class Draw(_JournalCommand, tag="draw"):
    stroke: Stroke

    def __call__(self, game: Game) -> None:
        _refuse(checks.stroke_faults(self.stroke))
        _check_site(game, self.stroke.site)
        _put(game.record.journal.strokes, self.stroke)


class WriteLabel(_JournalCommand, tag="label"):
    label: Label
    was: str | None = None

    def __call__(self, game: Game) -> None:
        label = replace(self.label, text=_cleaned(self.label.text))
        _refuse(checks.label_faults(label))
        _check_site(game, label.site)
        if not label.text:
            raise IllegalAnswer("A label needs some words.")
        labels = game.record.journal.labels
        _check_unchanged(next((old.text for old in labels if old.id == label.id), ""), self.was, label.text)
        _put(labels, label)


class Erase(_JournalCommand, tag="erase"):
    ids: frozenset[int]  # Of strokes and labels.

    def __call__(self, game: Game) -> None:
        journal = game.record.journal
        journal.strokes = [stroke for stroke in journal.strokes if stroke.id not in self.ids]
        journal.labels = [label for label in journal.labels if label.id not in self.ids]


class WriteNote(_JournalCommand, tag="note"):
    """Pins a note or rewords it. With no words, takes it down."""

    id: int
    at: Spot
    text: str
    was: str | None = None

    def __call__(self, game: Game) -> None:
        writings = game.record.journal.writings
        old = next((writing for writing in writings if writing.id == self.id), None)
        if old and old.at != self.at:
            raise IllegalAnswer("That note is not pinned to that space.")
        note = Writing(self.id, old.turn if old else game.table.state.turn, _cleaned(self.text), self.at)
        _refuse(checks.writing_faults(note))
        _check_unchanged(old.text if old else "", self.was, note.text)
        if note.text:
            _check_site(game, self.at.site)
            _put(writings, note)
        elif old:
            writings.remove(old)


class WriteEntry(_JournalCommand, tag="entry"):
    """Writes a journal entry on a turn, or rewords or moves one. With no words, deletes it."""

    id: int
    turn: int
    text: str
    was: str | None = None

    def __call__(self, game: Game) -> None:
        writings = game.record.journal.writings
        old = next((writing for writing in writings if writing.id == self.id), None)
        if old and old.at:
            raise IllegalAnswer("That is a note on the map, and not a journal entry.")
        # An undo can leave an entry on a turn that is yet to come, where it may stay.
        if self.turn > max(game.table.state.turn, old.turn if old else 0):
            raise IllegalAnswer("The colony has not reached that turn.")
        entry = Writing(self.id, self.turn, _cleaned(self.text))
        _refuse(checks.writing_faults(entry))
        _check_unchanged(old.text if old else "", self.was, entry.text)
        if entry.text:
            _put(writings, entry)
        elif old:
            writings.remove(old)


class Rename(_JournalCommand, tag="name"):
    """With no name, the thing goes back to its own."""

    key: str
    name: str
    was: str | None = None

    def __call__(self, game: Game) -> None:
        names, name = game.record.journal.names, " ".join(_cleaned(self.name).split())
        _refuse(checks.name_faults(self.key, name))
        _check_unchanged(names.get(self.key, ""), self.was, name)
        if not name:
            names.pop(self.key, None)
        elif self.key in _nameable(game.table.state):
            names[self.key] = name
        else:
            raise IllegalAnswer("That is no longer in the colony, so it cannot be named.")


class SetBare(_JournalCommand, tag="bare"):
    """Draw it myself: one space or, with no spot, the whole colony."""

    on: bool
    at: Spot | None = None

    def __call__(self, game: Game) -> None:
        journal = game.record.journal
        if self.at is None:
            journal.all_bare = self.on
            return
        _refuse(checks.spot_faults(self.at))
        _check_site(game, self.at.site)
        journal.bare = [spot for spot in journal.bare if spot != self.at] + [self.at] * self.on


JournalCommand = Draw | WriteLabel | Erase | WriteNote | WriteEntry | Rename | SetBare


def apply(commands: Sequence[JournalCommand], game: Game) -> None:
    """A full journal can always be made smaller."""
    before = checks.weight(game.record.journal)
    for command in commands:
        command(game)
    if checks.weight(game.record.journal) > max(before, limits.JOURNAL_BYTES):
        raise IllegalAnswer(
            f"This colony's ink and notes fill the {limits.JOURNAL_BYTES // limits.MIB} MiB that a save "
            "has for them. Erase some to make room."
        )


def _nameable(state: State) -> set[str]:
    return {
        *(f"room:{space.room.serial}" for space in state.spaces.values() if space.room),
        *(f"unit:{unit}" for unit in state.units),
        *(f"enemy:{enemy.id}" for enemy in state.enemies),
        *(f"artefact:{artefact.id}" for artefact in state.artefacts),
    }


def _put(items: list[_Item], item: _Item) -> None:
    place = next((index for index, old in enumerate(items) if old.id == item.id), len(items))
    items[place : place + 1] = [item]


def _cleaned(text: str) -> str:
    return printable(text).strip()


def _check_unchanged(stored: str, was: str | None, wanted: str) -> None:
    """`was` is the text that the page showed for editing. Words that the player has not seen must stay."""
    # A form field may alter line ends, which an imported colony can have of any kind.
    if was is not None and _cleaned(stored).split() not in ([], _cleaned(was).split(), wanted.split()):
        raise IllegalAnswer("Another window has changed that since. Copy your words, and reload to see it.")


def _check_site(game: Game, site: str) -> None:
    if site not in game.table.state.sites:
        raise IllegalAnswer(f"This colony has no map called {site!r}.")


def _refuse(faults: Iterable[str]) -> None:
    for fault in faults:
        raise IllegalAnswer(f"{fault[0].upper()}{fault[1:]}.")
