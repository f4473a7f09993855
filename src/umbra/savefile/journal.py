"""What a journal may hold. The page and the file reader share these checks, so what is stored will load.

Ink, notes and names may refer to what is not in the state: undo takes things away, and leaves the journal be.
"""

import re
from collections.abc import Iterator
from itertools import chain

from msgspec import msgpack
from msgspec.structs import replace

from umbra.model.journal import NAME_LIMIT, Journal, Label, Stroke, Writing
from umbra.model.spots import Spot
from umbra.savefile import limits, sketches

Faults = Iterator[str]

_SITE = re.compile(r"[a-z][a-z0-9-]{0,39}")
_NAMED = re.compile(r"(room|unit|enemy|artefact):[0-9]{1,16}")
_POINT_BYTES, _BREAK_BYTES, _STROKE_BYTES = 28, 3, 176  # The most that they take when encoded.
_DRAWING_BYTES = 800  # Likewise, without its strokes.
_INK_REACH = 100 * (limits.REACH + 1)


def faults(journal: Journal) -> Faults:
    for what, items in (("stroke", journal.strokes), ("label", journal.labels), ("note", journal.writings)):
        if len({item.id for item in items}) < len(items):
            yield f"one {what} has the id of another"
    yield from chain(
        *map(stroke_faults, journal.strokes),
        *map(label_faults, journal.labels),
        *map(writing_faults, journal.writings),
        *map(name_faults, journal.names, journal.names.values()),
        *map(spot_faults, journal.bare),
    )
    if len(journal.drawings) > sketches.MOST_SKETCHES:
        yield f"a colony can use {sketches.MOST_SKETCHES:,} drawings at most"
    for entry, drawing in journal.drawings.items():
        if not entry or entry != drawing.entry or any(stroke.site for stroke in drawing.strokes):
            yield f"its picture of {entry[:40]!r} is no drawing of that"
        yield from sketches.faults(drawing)


def stroke_faults(stroke: Stroke) -> Faults:
    xs, ys, _ = zip(*stroke.points, strict=True)
    yield from _mark_faults(stroke, max(map(abs, xs + ys)))


def label_faults(label: Label) -> Faults:
    yield from _mark_faults(label, max(abs(label.x), abs(label.y)))
    yield from _text_faults("a label", label.text, limits.LABEL)


def writing_faults(writing: Writing) -> Faults:
    yield from _id_faults(writing.id)
    yield from _text_faults("a note" if writing.at else "an entry", writing.text, limits.TEXT)
    if writing.turn < 0:
        yield "a note cannot be older than the colony"
    if writing.at:
        yield from spot_faults(writing.at)


def name_faults(key: str, name: str) -> Faults:
    if not _NAMED.fullmatch(key):
        yield f"{key[:40]!r} is not a room, a unit, an enemy or an artefact"
    yield from _text_faults("a name", name, NAME_LIMIT)


def spot_faults(spot: Spot) -> Faults:
    yield from _site_faults(spot.site)
    if max(abs(spot.x), abs(spot.row)) > limits.REACH:
        yield f"the map ends {limits.REACH:,} spaces from the Bridge"


def weight(journal: Journal) -> int:
    """No less than the journal's size in a file, found without encoding its ink."""
    ink = sum(
        _STROKE_BYTES + _POINT_BYTES * len(stroke.points) + _BREAK_BYTES * len(stroke.breaks)
        for stroke in chain(journal.strokes, *(drawing.strokes for drawing in journal.drawings.values()))
    )
    rest = replace(journal, strokes=[], drawings={})
    return ink + _DRAWING_BYTES * len(journal.drawings) + len(msgpack.encode(rest))


def _mark_faults(mark: Stroke | Label, reach: float) -> Faults:
    yield from _id_faults(mark.id)
    yield from _site_faults(mark.site)
    if reach > _INK_REACH:
        yield f"the map ends {limits.REACH:,} spaces from the Bridge"


def _id_faults(number: int) -> Faults:
    if not 0 <= number < limits.NUMBER:
        yield f"the id {number} is out of range"


def _site_faults(site: str) -> Faults:
    if not _SITE.fullmatch(site):
        yield f"{site[:40]!r} is not the name of a map"


def _text_faults(what: str, text: str, limit: int) -> Faults:
    if len(text) > limit:
        yield f"{what} can have at most {limit:,} characters, and this has {len(text):,}"
