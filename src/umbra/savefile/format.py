"""A .umbra file: a signature, a format version, then a Record as zlib-compressed MessagePack."""

import zlib

from msgspec import DecodeError, msgpack

from umbra.savefile import limits, migrations
from umbra.savefile.errors import BadSave
from umbra.savefile.migrations import VERSION
from umbra.savefile.record import Record

__all__ = ["SIGNATURE", "VERSION", "BadSave", "decode", "read", "write"]

SIGNATURE = b"UMBRA\r\n\x1a"  # The line ending shows up a file that was mangled as text.
_HEADER = len(SIGNATURE) + 2


def write(record: Record) -> bytes:
    return SIGNATURE + migrations.VERSION.to_bytes(2, "big") + zlib.compress(msgpack.encode(record), 1)


def read(data: bytes) -> Record:
    if not isinstance(data, bytes | bytearray) or not data.startswith(SIGNATURE):
        raise BadSave("This is not an UMBRA save file.")
    version = int.from_bytes(data[len(SIGNATURE) : _HEADER], "big")
    return decode(limits.inflate(data[_HEADER:], limits.UNPACKED_BYTES, "the file"), version)


def decode(body: bytes, version: int) -> Record:
    try:
        return msgpack.decode(migrations.upgrade(body, version), type=Record)
    except DecodeError as error:
        raise BadSave(f"This save is damaged: {error}.") from None
