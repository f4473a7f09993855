"""The files that commands read. One that cannot be used ends the command, with the cause."""

from collections.abc import Iterable
from pathlib import Path

from umbra import packs
from umbra.cli.terminal import fail
from umbra.game import Game
from umbra.house_rules_file import text_of
from umbra.packs import BadPack, Pack
from umbra.savefile import house_rules, limits
from umbra.savefile.errors import BadSave


def read_colony(path: Path) -> Game:
    try:
        return Game.loads(_read(path, limits.PACKED_BYTES))
    except BadSave as error:
        fail(f"Cannot open {path}. {error}")


def read_packs(paths: Iterable[Path] | None) -> tuple[Pack, ...]:
    read = []
    for path in paths or ():
        try:
            read.append(Pack.loads(_read(path, packs.MOST_BYTES)))
        except BadPack as error:
            fail(f"{path}: {error}")
    try:
        packs.check_together(read)
    except BadPack as error:
        fail(f"{', '.join(map(str, paths or ()))}: {error}")
    return tuple(read)


def read_house_rules(path: Path, with_packs: Iterable[Pack] = ()) -> tuple[dict[str, dict[str, int]], str]:
    """The rules, and the file's text."""
    data = _read(path, house_rules.MOST_BYTES)
    try:
        text = text_of(data)
        return house_rules.parse_house_rules(text, with_packs), text
    except house_rules.BadHouseRules as error:
        fail(f"{path}: {error}")


def _read(path: Path, most: int) -> bytes:
    """One byte more than `most`, if there is one, to show that the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror or error}.")
