"""Parts: the named pieces that the page is patched from."""

from collections.abc import Callable
from hashlib import blake2b
from typing import NamedTuple

Slots = dict[str, str]  # Markup for each `data-slot` of the page that the part appears in.


class Part(NamedTuple):
    """It is drawn only if the page lacks that digest."""

    digest: str
    draw: Callable[[], Slots]


def keyed(key: object, draw: Callable[[], Slots]) -> Part:
    """A part that is costly to draw. The key's repr must change whenever the drawing would."""
    return Part(blake2b(repr(key).encode(), digest_size=8).hexdigest(), draw)


def drawn(slots: Slots) -> Part:
    return keyed(slots, lambda: slots)
