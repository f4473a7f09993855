"""Content packs: files of new rooms, units, enemies and table rows. `rules/packs` plays them."""

from functools import cache
from importlib.resources import files

from umbra.packs.pack import MOST_BYTES, TOO_LARGE, BadPack, Pack, check_together, packs_of
from umbra.packs.trial import try_entry

__all__ = [
    "MOST_BYTES",
    "TOO_LARGE",
    "BadPack",
    "Pack",
    "check_together",
    "packs_of",
    "shipped_packs",
    "try_entry",
]


@cache
def shipped_packs() -> tuple[Pack, ...]:
    """Those that come with the game."""
    found = (file for file in (files(__name__) / "shipped").iterdir() if file.name.endswith(".toml"))
    return tuple(Pack.loads(file.read_bytes()) for file in sorted(found, key=lambda it: it.name))
