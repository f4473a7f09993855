"""How large a save may be. Each limit is far above real play; docs/save-format.md lists them."""

import zlib

from umbra.model.journal import NAME_LIMIT
from umbra.savefile.errors import BadSave

MIB = 2**20
PACKED_BYTES = 128 * MIB
UNPACKED_BYTES = 256 * MIB
SNAPSHOT_BYTES = 4 * MIB
EVENTS_BYTES = 64 * MIB
ANSWERS_BYTES = 8 * MIB
TAPES_BYTES = 8 * MIB
JOURNAL_BYTES = 64 * MIB
MOMENTS = 100_000
CHAIN = 250  # Differences between a moment and the whole one that it is rebuilt from.
STACKED = 100_000  # Cards and rolls.
SPACES = 20_000
REACH = 5_000  # Columns or rows from the Bridge.
TEXT = 10_000  # Characters in any one piece of text.
LABEL = 200  # Characters in a label on the map.
NUMBER = 2**53  # The most that JavaScript counts exactly.

_CHUNK = 8192  # Deflate expands about 1,000 times at most, so one chunk overshoots by no more than 8 MiB.


def inflate(packed: bytes | memoryview, limit: int, what: str) -> bytes:
    """Decompress, giving up as soon as the result passes the limit."""
    inflater = zlib.decompressobj()
    chunks: list[bytes] = []
    size = 0
    try:
        for start in range(0, len(packed), _CHUNK):
            chunks.append(inflater.decompress(packed[start : start + _CHUNK]))
            size += len(chunks[-1])
            if size > limit:
                raise BadSave(f"This save is too large: {what} unpacks to more than {limit // MIB} MiB.")
            if inflater.unused_data:
                raise BadSave(f"This save has been altered: there is extra data after {what}.")
    except zlib.error:
        raise BadSave(f"This save is damaged: {what} fails its checksum.") from None
    if not inflater.eof:
        raise BadSave(f"This save is cut short: {what} stops before its end.")
    return b"".join(chunks)


def check_name(name: str) -> str:
    """The colony's name, if it can be saved. Raises ValueError if not."""
    if not isinstance(name, str) or len(name) > NAME_LIMIT:
        raise ValueError(f"A colony's name must be text of at most {NAME_LIMIT} characters.")
    if any("\ud800" <= character <= "\udfff" for character in name):
        raise ValueError("A colony's name cannot hold half of a character.")
    return str(name)  # A subclass could not be encoded.
