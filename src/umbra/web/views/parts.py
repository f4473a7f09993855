"""Parts: the named pieces that the page is patched from."""

from collections.abc import Callable
from hashlib import blake2b
from typing import NamedTuple

from msgspec import json

Slots = dict[str, str]  # Markup for each `data-slot` of the page that the part appears in.
Reach = tuple[float, float, float, float]  # The left, top, right and bottom of all that it may draw on.


class Part(NamedTuple):
    """It is drawn only if the page lacks that digest."""

    digest: str
    draw: Callable[[], Slots]
    reach: Reach | None = None  # Only a cell has one. Its slots are the layers of the drawing.


def lazy_part(key: object, draw: Callable[[], Slots]) -> Part:
    """A part that is costly to draw. The key's repr must change whenever the drawing would."""
    return Part(_digest(repr(key).encode()), draw)


def ready_part(slots: Slots) -> Part:
    return Part(_digest(json.encode(slots)), lambda: slots)


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()
