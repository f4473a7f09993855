"""What the page can do to a journal.

Each command is idempotent, so a retry is safe. One that can replace something says in `was` what its page
showed there, by default nothing, and goes through `_merged`, so that no window undoes another's work unseen.
"""

import re
from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from umbra import Game, IllegalAnswer
from umbra.model.ink import Layer, Stroke, ordered
from umbra.model.journal import Journal, Label, Writing
from umbra.model.sketches import Sketch
from umbra.model.spots import Spot
from umbra.savefile import journal as checks
from umbra.savefile import limits, sketches
from umbra.savefile.names import identities
from umbra.text import printable
from umbra.web.play.drawings import drawable

BATCH = 500  # The most commands in one request.

_Item = TypeVar("_Item", Label, Writing)
_Value = TypeVar("_Value")


class Conflict(IllegalAnswer):
    def __init__(self) -> None:
        super().__init__("Another window has changed that since, so it is left as it is.")


class _JournalCommand(Struct, tag_field="do", forbid_unknown_fields=True):
    pass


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


class SetPicture(_JournalCommand, tag="picture"):
    """Uses a drawing for every one of a kind. With none, the kind goes back to its own picture."""

    entry: str
    drawing: Sketch | None = None
    was: str = ""  # The id of the drawing that it replaces.

    def __call__(self, game: Game) -> None:
        drawings = game.record.journal.drawings
        drawing = self.drawing and sketches.checked(replace(self.drawing, entry=self.entry))
        if drawing:
            drawable(game, self.entry)
        stored, wanted = (each.id if each else "" for each in (drawings.get(self.entry), drawing))
        if _merged(stored, self.was, wanted) == stored:
            return
        if drawing:
            drawings[self.entry] = drawing
        else:
            del drawings[self.entry]


class WriteLabel(_JournalCommand, tag="label"):
    """Writes a label or changes it. With only `was`, erases that."""

    label: Label | None = None
    was: Label | None = None

    def __call__(self, game: Game) -> None:
        label = self.label and replace(self.label, text=_cleaned(self.label.text).lstrip())
        if label:
            _refuse(checks.label_faults(label))
            _check_site(game, label.site)
        subject = label or self.was
        if not subject or (label and not label.text):
            raise IllegalAnswer("A label needs some words.")
        _change(game.record.journal.labels, subject.id, self.was, label)


class Redraw(_JournalCommand, tag="redraw"):
    """One edit to the ink, all or nothing: a new stroke, a move, a part erased, or the undo of any of them.

    If it erases a stroke that another window has since erased or replaced, it is refused, since it or its
    undo would bring that back or double it.
    """

    id: Annotated[int, Meta(ge=0, lt=limits.NUMBER)]  # Of the edit. Its undo and its redo have their own.
    erase: frozenset[int] = frozenset()
    draw: list[Stroke] = []
    # Labels that change with the ink; or for ink that becomes a picture, or the other way about.
    also: Annotated[list[WriteLabel | SetPicture | SetBare], Meta(max_length=BATCH)] = []

    def __call__(self, game: Game) -> None:
        journal = game.record.journal
        if self.id not in journal.redrawn:
            _redraw(game, self.erase, self.draw)
            for command in self.also:
                command(game)
            journal.redrawn = [*journal.redrawn, self.id][-BATCH:]


class Draw(_JournalCommand, tag="draw"):
    """The page sends `Redraw`. This and `Erase` are for a window left open from an earlier release."""

    stroke: Stroke

    def __call__(self, game: Game) -> None:
        _redraw(game, frozenset(), [self.stroke])


class Erase(_JournalCommand, tag="erase"):
    ids: frozenset[int]  # Of strokes.

    def __call__(self, game: Game) -> None:
        _redraw(game, self.ids & {stroke.id for stroke in game.record.journal.strokes}, [])


class SetLayer(_JournalCommand, tag="layer"):
    """Hides or locks a layer of ink, on every site. What is not given is left as it is."""

    layer: Layer
    hidden: bool | None = None
    locked: bool | None = None

    def __call__(self, game: Game) -> None:
        journal = game.record.journal
        for layers, on in ((journal.hidden_layers, self.hidden), (journal.locked_layers, self.locked)):
            if on is not None:
                layers[:] = [layer for layer in layers if layer != self.layer] + [self.layer] * on


class WriteNote(_JournalCommand, tag="note"):
    """Pins a note or rewords it. With no text, takes it down."""

    id: int
    at: Spot
    text: str
    was: str = ""

    def __call__(self, game: Game) -> None:
        old = _find(game.record.journal.writings, self.id)
        if old and old.at != self.at:
            raise IllegalAnswer("That note is not pinned to that space.")
        if self.text:
            _check_site(game, self.at.site)
        note = Writing(self.id, old.turn if old else game.table.state.turn, self.text, self.at)
        _write(game, replace(note, text=self.was), note)


class WriteEntry(_JournalCommand, tag="entry"):
    """Writes a journal entry on a turn, or rewords or moves one. With no text, deletes it."""

    id: int
    turn: int
    text: str
    was: Writing | None = None

    def __call__(self, game: Game) -> None:
        old = _find(game.record.journal.writings, self.id)
        if old and old.at:
            raise IllegalAnswer("That is a note on the map, and not a journal entry.")
        # An undo can leave an entry on a turn that is yet to come, where it may stay.
        if self.turn > max(game.table.state.turn, old.turn if old else 0):
            raise IllegalAnswer("The colony has not reached that turn.")
        _write(game, self.was, Writing(self.id, self.turn, self.text))


class Rename(_JournalCommand, tag="name"):
    """With no name, the thing goes back to its own."""

    key: str  # The journal's key, or the thing's whole identity.
    name: str
    was: str = ""

    def __call__(self, game: Game) -> None:
        names, name = game.record.journal.names, " ".join(_cleaned(self.name).split())
        key = self.key.partition(" ")[0]
        _refuse(checks.name_faults(key, name))
        name = _merged(names.get(key), self.was, name)
        present = identities(game.table.state).get(key)
        if (name and not present) or (present and self.key not in (key, present)):
            raise IllegalAnswer("That is no longer in the colony, so it cannot be named.")
        if name:
            names[key] = name
        else:
            names.pop(key, None)


JournalCommand = (
    Redraw | Draw | Erase | SetLayer | WriteLabel | WriteNote | WriteEntry | Rename | SetBare | SetPicture
)


def apply(commands: Sequence[JournalCommand], game: Game) -> None:
    """A full journal can always be made smaller."""
    before = deepcopy(game.record.journal)
    for command in commands:
        command(game)
    weight = checks.weight(game.record.journal)
    if weight > limits.JOURNAL_BYTES and weight > checks.weight(before):
        raise IllegalAnswer(
            f"This colony's ink and notes fill the {limits.JOURNAL_BYTES // limits.MIB} MiB that a save "
            "has for them. Erase some to make room."
        )


def _redraw(game: Game, erase: frozenset[int], draw: list[Stroke]) -> None:
    journal = game.record.journal
    for stroke in draw:
        _refuse(checks.stroke_faults(stroke))
        _check_site(game, stroke.site)
    drawn = {stroke.id: stroke for stroke in draw}
    if len(drawn) < len(draw) or not erase.isdisjoint(drawn):
        raise IllegalAnswer("Each stroke needs an id of its own.")
    named = erase | drawn.keys()
    stored = {stroke.id: stroke for stroke in journal.strokes if stroke.id in named}
    erased = [stored[id] for id in erase if id in stored]
    fresh = [stroke for stroke in draw if stroke.id not in stored]
    # A stroke's order may have been fixed since it was first sent.
    is_altered = any(replace(stored[id], order=drawn[id].order) != drawn[id] for id in stored.keys() - erase)
    if is_altered or len(erased) < len(erase):
        raise Conflict
    _check_open(journal, {stroke.layer for stroke in (*erased, *fresh)})
    if erased:
        # Erasing shifts the places from which some strokes take their order.
        journal.strokes = [stroke for stroke in ordered(journal.strokes) if stroke.id not in erase]
    journal.strokes += fresh


def _check_open(journal: Journal, layers: set[Layer]) -> None:
    for word, closed in (("hidden", journal.hidden_layers), ("locked", journal.locked_layers)):
        for layer in layers.intersection(closed):
            raise IllegalAnswer(f"The layer {layer} the pictures is {word}, so its ink cannot change.")


def _write(game: Game, was: Writing | None, typed: Writing) -> None:
    writing = replace(typed, text=_cleaned(typed.text))
    _refuse(checks.writing_faults(writing))
    if typed.text and not writing.text:
        raise IllegalAnswer("There are no words in that.")
    _change(game.record.journal.writings, writing.id, was, writing if writing.text else None)


def _find(items: list[_Item], id: int) -> _Item | None:
    return next((item for item in items if item.id == id), None)


def _change(items: list[_Item], id: int, was: _Item | None, wanted: _Item | None) -> None:
    """Add, replace or remove the item with that id."""
    stored = _find(items, id)
    merged = _merged(stored, was, wanted)
    place = items.index(stored) if stored else len(items)
    items[place : place + 1] = [merged] if merged else []


def _merged(stored: _Value | None, was: _Value | None, wanted: _Value) -> _Value:
    """The change from `was` to `wanted`, made to what is stored, field by field if need be."""
    if stored is None or _same(stored, was) or _same(stored, wanted):
        return wanted
    if _same(was, wanted):
        return stored
    if isinstance(stored, Struct) and isinstance(was, Struct) and isinstance(wanted, Struct):
        return type(stored)(*map(_merged, astuple(stored), astuple(was), astuple(wanted)))
    raise Conflict


def _same(one: object, other: object) -> bool:
    """A form alters line ends, which an imported colony can have of any kind."""
    if isinstance(one, Struct) and isinstance(other, Struct):
        return all(map(_same, astuple(one), astuple(other)))
    if isinstance(one, str) and isinstance(other, str):
        return _cleaned(one) == _cleaned(other)
    return one == other


def _cleaned(text: str) -> str:
    """Without blank lines before it or space after it. The first line keeps its indent."""
    lines = printable("\n".join(text.splitlines())).rstrip()
    return re.sub(r"\A\s*\n", "", lines)


def _check_site(game: Game, site: str) -> None:
    if site not in game.table.state.sites:
        raise IllegalAnswer(f"This colony has no map called {site!r}.")


def _refuse(faults: Iterable[str]) -> None:
    for fault in faults:
        raise IllegalAnswer(f"{fault[0].upper()}{fault[1:]}.")
