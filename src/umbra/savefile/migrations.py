"""How a save in an older format becomes a current one.

A new field with a default needs no migration. Anything else raises VERSION by one, and adds a row here.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from umbra.savefile import history
from umbra.savefile.errors import BadSave
from umbra.savefile.record import Moment, Record, compress

VERSION = 2
Plain = dict[str, Any]


@dataclass(frozen=True)
class Migration:
    """Edits plain data in place, since the Structs of the older format no longer exist."""

    record: Callable[[Plain], None] | None = None
    state: Callable[[Plain], None] | None = None  # Applied to every snapshot.


MIGRATIONS: dict[int, Migration] = {1: Migration()}  # By the format that each one upgrades from.


def check_version(version: int) -> None:
    if version > VERSION:
        raise BadSave(
            f"This save is in format {version}, from a newer UMBRA. This one reads up to {VERSION}."
        )
    if version != VERSION and version not in MIGRATIONS:
        raise BadSave(f"This save has been altered: there is no format {version}.")


def upgrade_record(body: bytes, version: int) -> bytes:
    """An encoded Record of that format, in the current format but for its snapshots."""
    check_version(version)
    changes = [change for older in range(version, VERSION) if (change := MIGRATIONS[older].record)]
    if not changes:
        return body
    with _upgrading(version):
        return _changed(body, changes)


def upgrade_snapshots(record: Record, version: int) -> None:
    changes = [change for older in range(version, VERSION) if (change := MIGRATIONS[older].state)]

    def upgraded(moment: Moment) -> Moment:
        with _upgrading(version):
            return replace(moment, snapshot=compress(_changed(moment.encoded_state(), changes)))

    if changes:
        history.rewrite(record, upgraded)
    elif version == 1:
        record.needs_shrinking = True


def _changed(encoded: bytes, changes: list[Callable[[Plain], None]]) -> bytes:
    plain = msgpack.decode(encoded)
    for change in changes:
        change(plain)
    return msgpack.encode(plain)


@contextmanager
def _upgrading(version: int) -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise BadSave(f"This format {version} save is damaged, and cannot be upgraded: {error}") from error
