"""What a sketch may hold, and the sketchbook file. docs/save-format.md describes it.

The page, a colony's file and a sketchbook's file share these checks, so whatever is stored will load.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from json import detect_encoding
from typing import Annotated, TypeVar

from msgspec import DecodeError, Meta, Raw, Struct, json

from umbra.english import capitalised
from umbra.model.journal import NAME_LIMIT
from umbra.model.sketches import OVERHANG, Sketch, edges, flattened
from umbra.savefile.limits import MIB
from umbra.text import printable

T = TypeVar("T")

VERSION = 1
MOST_SKETCHES = 2_000
MOST_BYTES = 32 * MIB
MOST_STROKES = 2_000
MOST_POINTS = 50_000
STAMP_REACH = 2_000  # How far a stamp's ink may lie from its middle.
TOO_LARGE = f"A sketchbook can be {MOST_BYTES // MIB} MiB at most."

_SKETCH_BYTES = 16 * MIB  # Room for the largest, with each number on a line of its own.
_ENTRY = re.compile(r"[a-z-]{1,20}(\.[a-z0-9-]{1,80}){1,2}")


class BadSketchbook(ValueError):
    """A file or a sketch cannot be taken. The message names the cause."""


class _File(Struct):
    version: Annotated[int, Meta(ge=1)] | None = None
    sketchbook: Raw = Raw()


class _Counted(Struct, gc=False):
    """Enough of a sketch that a list of millions of anything else is refused at its first."""

    strokes: Raw


def faults(sketch: Sketch) -> Iterator[str]:
    what = "drawing" if sketch.entry else "stamp"
    if len(sketch.name) > NAME_LIMIT:
        yield f"a name can have at most {NAME_LIMIT} characters, and this has {len(sketch.name):,}"
    if sketch.entry and not _ENTRY.fullmatch(sketch.entry):
        yield f"{sketch.entry[:40]!r} is not the id of an entry, such as room.barracks"
    if not 0 < len(sketch.strokes) <= MOST_STROKES:
        yield f"a {what} has from 1 to {MOST_STROKES:,} strokes, and this has {len(sketch.strokes):,}"
    elif (points := sum(len(stroke.points) for stroke in sketch.strokes)) > MOST_POINTS:
        yield f"a {what} can have {MOST_POINTS:,} points, and this has {points:,}"
    elif sketch.entry and any(abs(edge - 50) > 50 + OVERHANG for edge in edges(sketch.strokes)):
        yield f"a drawing's ink must lie between {-OVERHANG} and {100 + OVERHANG}"
    elif any(abs(edge) > STAMP_REACH for edge in edges(sketch.strokes)):
        yield f"a stamp can be {STAMP_REACH // 50} spaces across at most"


def checked(sketch: Sketch) -> Sketch:
    """The sketch as it is stored. Raises BadSketchbook."""
    _refuse(sketch)
    name = clean_name(sketch.name) or ("Drawing" if sketch.entry else "Stamp")
    stored = Sketch(name, flattened(sketch.strokes), sketch.entry)
    _refuse(stored)  # Rounding may have taken it past an edge.
    return stored


def clean_name(name: str) -> str:
    return " ".join(printable(name, " ").split())[:NAME_LIMIT]


def dumps(sketches: Sequence[Sketch]) -> bytes:
    """JSON, with a line for each sketch."""
    return b'{"version": %d, "sketchbook": [\n%s\n]}\n' % (VERSION, b",\n".join(map(json.encode, sketches)))


def loads(data: bytes) -> list[Sketch]:
    """Reads a file that could have come from anywhere. Raises BadSketchbook."""
    if len(data) > MOST_BYTES:
        raise BadSketchbook(TOO_LARGE)
    if not data:
        raise BadSketchbook("This file is empty.")
    try:
        file = json.decode(data.decode(detect_encoding(data)), type=_File)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise BadSketchbook(f"This is not an UMBRA sketchbook, or it is damaged ({error}).") from None
    if file.version is None or not file.sketchbook:
        raise BadSketchbook("This JSON is not an UMBRA sketchbook.")
    if file.version > VERSION:
        raise BadSketchbook("This sketchbook was made by a newer UMBRA. Upgrade this one to open it.")
    count = len(_decoded(file.sketchbook, list[_Counted], "The list of sketches"))
    if count > MOST_SKETCHES:
        raise BadSketchbook(f"A sketchbook can hold {MOST_SKETCHES:,} sketches, and this has {count:,}.")
    listed = list(enumerate(json.decode(file.sketchbook, type=list[Raw]), 1))
    for number, raw in listed:  # Rounding is slow, so it waits until all of them are known to be sound.
        _read(raw, f"Sketch {number}", _refuse)
    return [_read(raw, f"Sketch {number}", checked) for number, raw in listed]


def _read(raw: Raw, what: str, check: Callable[[Sketch], T]) -> T:
    if len(raw) > _SKETCH_BYTES:
        raise BadSketchbook(f"{what} is larger than {_SKETCH_BYTES // MIB} MiB.")
    sketch = _decoded(raw, Sketch, what)
    try:
        return check(sketch)
    except BadSketchbook as error:
        raise BadSketchbook(f"{what}, {clean_name(sketch.name)!r}, is refused. {error}") from None


def _decoded(raw: Raw, shape: type[T], what: str) -> T:
    try:
        return json.decode(raw, type=shape)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise BadSketchbook(f"{what} makes no sense ({str(error)[:200]}).") from None


def _refuse(sketch: Sketch) -> None:
    for fault in faults(sketch):
        raise BadSketchbook(f"{capitalised(fault)}.")
