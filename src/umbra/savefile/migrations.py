"""How a save in an older format becomes a current one.

A new field with a default needs no migration. Anything else raises VERSION by one, and adds a row here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import msgpack

from umbra.savefile import limits
from umbra.savefile.errors import BadSave
from umbra.savefile.record import compress

VERSION = 1
Plain = dict[str, Any]


@dataclass(frozen=True)
class Migration:
    """Edits plain data in place, since the Structs of the older format no longer exist."""

    record: Callable[[Plain], None] | None = None
    state: Callable[[Plain], None] | None = None  # Applied to every snapshot.


MIGRATIONS: dict[int, Migration] = {}  # By the format that each one upgrades from.


def check_version(version: int) -> None:
    if version > VERSION:
        raise BadSave(
            f"This save is in format {version}, from a newer UMBRA. This one reads up to {VERSION}."
        )
    if version != VERSION and version not in MIGRATIONS:
        raise BadSave(f"This save has been altered: there is no format {version}.")


def upgrade(body: bytes, version: int) -> bytes:
    """An encoded Record of that format, in the current format."""
    check_version(version)
    if version == VERSION:
        return body
    try:
        record = msgpack.decode(body)
        for older in range(version, VERSION):
            _apply(MIGRATIONS[older], record)
        return msgpack.encode(record)
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise BadSave(f"This format {version} save is damaged, and cannot be upgraded: {error}") from error


def _apply(migration: Migration, record: Plain) -> None:
    if migration.record:
        migration.record(record)
    if migration.state:
        for moment in (*record["past"], record["now"]):
            state = msgpack.decode(limits.inflate(moment["snapshot"], limits.SNAPSHOT_BYTES, "a snapshot"))
            migration.state(state)
            moment["snapshot"] = compress(msgpack.encode(state))
