"""A .umbra file: a signature, a format version, then a Record as zlib-compressed MessagePack."""

import zlib

from msgspec import DecodeError, msgpack

from umbra.savefile.record import Record

SIGNATURE = b"UMBRA\r\n\x1a"  # The line ending shows up a file that was mangled as text.
VERSION = 1
_HEADER = len(SIGNATURE) + 2


class BadSave(ValueError):
    """The data is not a colony that this release can open. The message names the cause."""


def write(record: Record) -> bytes:
    return SIGNATURE + VERSION.to_bytes(2, "big") + zlib.compress(msgpack.encode(record), 1)


def read(data: bytes) -> Record:
    if not isinstance(data, bytes | bytearray) or not data.startswith(SIGNATURE):
        raise BadSave("This is not an UMBRA save file.")
    version = int.from_bytes(data[len(SIGNATURE) : _HEADER], "big")
    if version > VERSION:
        raise BadSave(
            f"This save is in format {version}, from a newer UMBRA. This one reads up to {VERSION}."
        )
    inflater = zlib.decompressobj()
    try:
        body = inflater.decompress(data[_HEADER:])
    except zlib.error:
        raise BadSave("This save is damaged: its contents fail their checksum.") from None
    if not inflater.eof:
        raise BadSave("This save is cut short.")
    if inflater.unused_data or version < 1:
        raise BadSave("This save has been altered.")
    try:
        return msgpack.decode(body, type=Record)
    except DecodeError as error:
        raise BadSave(f"This save is damaged: {error}.") from None
