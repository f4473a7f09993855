"""A backup file: a zip of .umbra files and a manifest. docs/save-format.md describes it."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import IO, Annotated, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msgspec import DecodeError, Meta, Struct, json

from umbra.game import Game
from umbra.library.daily_results import DailyResult
from umbra.library.packs import MOST as MOST_PACKS
from umbra.model.journal import NAME_LIMIT
from umbra.model.sketches import Sketch
from umbra.packs import BadPack, Pack
from umbra.savefile import limits, sketches
from umbra.savefile.errors import BadSave
from umbra.savefile.format import SIGNATURE

T = TypeVar("T")

MANIFEST = "umbra-backup.json"
PACKS = "packs/"
SKETCHBOOK = "sketchbook.json"
VERSION = 1
MOST_BYTES = 1024 * limits.MIB
MOST_COLONIES = 10_000
TOO_LARGE = "A backup can be 1 GiB at most. Unzip it, and import its colonies one by one."
COLONY_ID = r"^[0-9a-z]{1,32}(-[0-9]{1,9})?\Z"
_MANIFEST_BYTES = 32 * limits.MIB

Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]


class BadBackup(ValueError):
    """The file cannot be restored. The message names the cause."""


class BestProgress(Struct):
    """The most that a colony has ever reached in one Challenge."""

    challenge: str
    have: Count
    need: Annotated[int, Meta(ge=1, le=limits.NUMBER)]
    parts: list[str]
    turn: Count


class FirstMeeting(Struct):
    """An entry of the field guide that a colony was the first to meet."""

    entry: Annotated[str, Meta(max_length=200)]
    met: Annotated[float, Meta(ge=0, le=2**37)]  # Seconds since 1970.
    turn: Count | None
    outcome: Annotated[str, Meta(max_length=5_000)]


class ListedColony(Struct, omit_defaults=True):
    id: Annotated[str, Meta(pattern=COLONY_ID)]
    name: Annotated[str, Meta(max_length=NAME_LIMIT)]
    updated: Annotated[datetime, Meta(tz=True)]
    file: str
    deleted: bool = False
    damage: str = ""  # Why it could not be saved as a .umbra file. `file` then holds the library's raw rows.
    challenges: list[BestProgress] = []
    discoveries: Annotated[list[FirstMeeting], Meta(max_length=100_000)] = []
    daily: DailyResult | None = None


class _Versioned(Struct):
    version: Annotated[int, Meta(ge=1)]


class Manifest(_Versioned):
    made: datetime
    colonies: Annotated[list[ListedColony], Meta(max_length=MOST_COLONIES)]


class BackupFile:
    """Reads a file that could have come from anywhere, one colony at a time. Raises BadBackup."""

    def __init__(self, file: IO[bytes]) -> None:
        self._zip = _opened(file)
        # Some browsers unzip a download. Zipped again, it is all within a folder.
        found = [name for name in self._zip.namelist() if name.rpartition("/")[2] == MANIFEST]
        if not found:
            raise BadBackup(f"This zip is not an UMBRA backup: it has no {MANIFEST}.")
        if len(found) > 1:
            raise BadBackup("This zip holds several backups. Restore them one at a time.")
        self._folder = found[0].removesuffix(MANIFEST)
        manifest = self._read(MANIFEST, _MANIFEST_BYTES)
        if _decoded(manifest, _Versioned).version > VERSION:
            raise BadBackup("This backup was made by a newer UMBRA. Upgrade this one to restore it.")
        self.colonies = _decoded(manifest, Manifest).colonies
        if len({colony.id for colony in self.colonies}) < len(self.colonies):
            raise BadBackup("This backup is damaged: it lists a colony twice.")
        sound = (colony for colony in self.colonies if not colony.damage)
        if sum(self._member(colony.file, limits.PACKED_BYTES).file_size for colony in sound) > MOST_BYTES:
            raise BadBackup(TOO_LARGE)

    def game(self, colony: ListedColony) -> Game | None:
        """None for a colony that was damaged before it was backed up."""
        try:
            return None if colony.damage else Game.loads(self._read(colony.file, limits.PACKED_BYTES))
        except BadSave as error:
            raise BadBackup(f"{colony.file[:200]} cannot be opened. {error}") from None

    def sketches(self) -> list[Sketch]:
        if self._folder + SKETCHBOOK not in self._zip.namelist():
            return []
        try:
            return sketches.loads(self._read(SKETCHBOOK, sketches.MOST_BYTES))
        except sketches.BadSketchbook as error:
            raise BadBackup(f"{SKETCHBOOK} cannot be opened. {error}") from None

    def packs(self) -> list[Pack]:
        within = (name.removeprefix(self._folder) for name in self._zip.namelist())
        names = [name for name in within if name.startswith(PACKS) and name.endswith(".toml")]
        if len(names) > MOST_PACKS:
            raise BadBackup(f"A backup can hold {MOST_PACKS} packs at most.")
        found = []
        for name in names:
            try:
                found.append(Pack.loads(self._read(name, limits.MIB)))
            except BadPack as error:
                raise BadBackup(f"{name[:200]} cannot be opened. {error}") from None
        return found

    def _member(self, name: str, limit: int) -> ZipInfo:
        try:
            member = self._zip.getinfo(self._folder + name)
        except KeyError:
            raise BadBackup(f"This backup is incomplete: {name[:200]} is missing.") from None
        if member.file_size > limit:
            raise BadBackup(f"This backup is too large: {name[:200]} is over {limit // limits.MIB} MiB.")
        # zipfile cannot stop the other methods at a limit. The first flag is for a password.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or member.flag_bits & 1:
            raise BadBackup("This zip has a password, or an unusual compression. Zip it again without.")
        return member

    def _read(self, name: str, limit: int) -> bytes:
        member = self._member(name, limit)
        cause = f"This backup is damaged: {name[:200]} cannot be unpacked."
        with _refusing(cause), self._zip.open(member) as stream:
            return stream.read(member.file_size)


def _opened(file: IO[bytes]) -> ZipFile:
    if file.seek(0, os.SEEK_END) > MOST_BYTES:
        raise BadBackup(TOO_LARGE)
    file.seek(0)
    start = file.read(len(SIGNATURE))
    if not start:
        raise BadBackup("This file is empty.")
    if start == SIGNATURE:
        raise BadBackup("This is one colony's .umbra file. Open it with Import a colony.")
    if not start.startswith(b"PK"):
        raise BadBackup("This is not an UMBRA backup, which is a zip file.")
    with _refusing("This backup is cut short or damaged: the list of files at its end cannot be read."):
        return ZipFile(file)


@contextmanager
def _refusing(cause: str) -> Iterator[None]:
    """zipfile has many ways to say that its bytes are wrong."""
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, NotImplementedError):
        raise BadBackup(cause) from None


def _decoded(manifest: bytes, shape: type[T]) -> T:
    try:
        return json.decode(manifest, type=shape)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise BadBackup(f"This backup is damaged: {MANIFEST} makes no sense ({error}).") from None
