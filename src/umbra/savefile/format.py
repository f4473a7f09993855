"""A .umbra file: a signature, a format version, then a Record as zlib-compressed MessagePack."""

import zlib
from typing import Annotated, TypeVar

from msgspec import DecodeError, Meta, Raw, Struct, msgpack

from umbra.engine.entries import complete_catalogue
from umbra.savefile import checks, history, limits, migrations
from umbra.savefile.errors import BadSave, damaged
from umbra.savefile.migrations import VERSION
from umbra.savefile.record import Record

__all__ = ["SIGNATURE", "VERSION", "BadSave", "decode", "read", "write"]

T = TypeVar("T")

SIGNATURE = b"UMBRA\r\n\x1a"  # The line ending shows up a file that was mangled as text.
_HEADER = len(SIGNATURE) + 2


def write(record: Record) -> bytes:
    history.shrink(record)
    return SIGNATURE + migrations.VERSION.to_bytes(2, "big") + zlib.compress(msgpack.encode(record), 1)


def read(data: bytes) -> Record:
    """Check a file that could have come from anywhere. Its past snapshots are checked as undo meets them."""
    version = _version(data)
    body = limits.inflate(memoryview(data)[_HEADER:], limits.UNPACKED_BYTES, "the file")
    _check_outline(_decoded(body, _Outline))
    record = decode(body, version)
    state = checks.check_moment(record.now)
    checks.check_log_and_journal(record, complete_catalogue(state.settings.packs))
    return record


def decode(body: bytes, version: int) -> Record:
    """An encoded Record of that format, checked only for its types and the order of its history.

    This is all that the library asks, so that no limit can lock players out of their own colony.
    """
    record = _decoded(migrations.upgrade_record(body, version), Record)
    checks.check_history(record)
    migrations.upgrade_snapshots(record, version)
    return record


def _decoded(body: bytes, shape: type[T]) -> T:
    try:
        return msgpack.decode(body, type=shape)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(str(error)) from None


def _version(data: bytes) -> int:
    if not isinstance(data, bytes | bytearray):
        raise BadSave(f"A save must be given as bytes, not as {type(data).__name__}.")
    if not data:
        raise BadSave("This file is empty.")
    if len(data) < _HEADER and SIGNATURE.startswith(data[: len(SIGNATURE)]):
        raise BadSave("This save is cut short: it stops within its header.")
    if data.startswith((b"UMBRA\n\x1a", b"UMBRA\r\r\n")):
        raise BadSave("This save has been altered: its line endings were converted, as if it were text.")
    if not data.startswith(SIGNATURE):
        raise BadSave("This is not an UMBRA save file.")
    if len(data) > limits.PACKED_BYTES:
        raise BadSave(f"This save is too large: the limit is {limits.PACKED_BYTES // limits.MIB} MiB.")
    version = int.from_bytes(data[len(SIGNATURE) : _HEADER], "big")
    migrations.check_version(version)
    return version


class _MomentOutline(Struct):
    tape: Raw
    chance: Raw


class _UndoneOutline(Struct):
    moment: _MomentOutline
    events: Raw
    answers: Raw


class _Outline(Struct):
    """A Record left encoded. A few bytes can decode to a large object, so sizes are checked on this first."""

    now: _MomentOutline
    past: Annotated[list[_MomentOutline], Meta(max_length=limits.MOMENTS)]
    events: Raw
    answers: Raw
    journal: Raw
    future: Annotated[list[_UndoneOutline], Meta(max_length=limits.MOMENTS)] = []


def _check_outline(outline: _Outline) -> None:
    future = outline.future
    moments = (outline.now, *outline.past, *(undone.moment for undone in future))
    tapes = sum(len(moment.tape) + len(moment.chance) for moment in moments)
    for what, size, limit in (
        ("draws and rolls", tapes, limits.TAPES_BYTES),
        ("events", len(outline.events) + sum(len(undone.events) for undone in future), limits.EVENTS_BYTES),
        (
            "answers",
            len(outline.answers) + sum(len(undone.answers) for undone in future),
            limits.ANSWERS_BYTES,
        ),
        ("notes and ink", len(outline.journal), limits.JOURNAL_BYTES),
    ):
        if size > limit:
            raise BadSave(f"This save is too large: its {what} take more than {limit // limits.MIB} MiB.")
