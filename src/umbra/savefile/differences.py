"""One string of bytes as edits to another. The standard library's difflib is too slow to run at each move."""

from typing import Annotated

from msgspec import Meta

Count = Annotated[int, Meta(ge=0)]
Edit = tuple[Count, Count, bytes]  # Keep so many bytes, drop so many, and insert these.

_ANCHOR = 24  # Bytes that must match for the two strings to be lined up there.
_TRIES = (8, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15)  # Where to look for an anchor, in sixteenths.
_MOST_EDITS = 2_000


def edits_between(old: bytes, new: bytes) -> list[Edit]:
    """Trim what the two share at each end, split the rest where they match, and do the same to each half."""
    edits: list[Edit] = []
    waiting, done = [(0, old, new)], 0
    while waiting:
        start, old, new = waiting.pop()
        if old == new:
            continue
        head = _shared_start(old, new)
        start, old, new = start + head, old[head:], new[head:]
        tail = _shared_start(old[::-1], new[::-1])
        old, new = old[: len(old) - tail], new[: len(new) - tail]
        if len(edits) + len(waiting) < _MOST_EDITS and (anchor := _anchor(old, new)):
            in_old, in_new = anchor
            waiting += (start + in_old, old[in_old:], new[in_new:]), (start, old[:in_old], new[:in_new])
        else:
            edits.append((start - done, len(old), new))
            done = start + len(old)
    return edits


def edited(old: bytes, edits: list[Edit]) -> bytes:
    """Nothing is copied twice, so no edits can give more than their own size and that of `old`."""
    parts, done = [], 0
    for keep, drop, insert in edits:
        parts += [old[done : done + keep], insert]
        done += keep + drop
    return b"".join([*parts, old[done:]])


def _shared_start(one: bytes, other: bytes) -> int:
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        if one.startswith(other[low:middle], low):
            low = middle
        else:
            high = middle - 1
    return low


def _anchor(old: bytes, new: bytes) -> tuple[int, int] | None:
    """Where a stretch of `new` is found in `old`, and only once."""
    if min(len(old), len(new)) > _ANCHOR:
        for sixteenths in _TRIES:
            in_new = (len(new) - _ANCHOR) * sixteenths // 16
            stretch = new[in_new : in_new + _ANCHOR]
            in_old = old.find(stretch)
            if in_old >= 0 and old.find(stretch, in_old + 1) < 0:
                return in_old, in_new
    return None
