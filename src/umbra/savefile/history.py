"""The past moments, most of them stored as a difference from an earlier one, their *base*.

The base of a turn's first moment is the first of the turn before, and that of any other is the moment before.
So thinning a turn, undoing and forking all leave the other moments as they are.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from time import process_time
from typing import NamedTuple

from msgspec import DecodeError, msgpack
from msgspec.structs import replace

from umbra.savefile import limits
from umbra.savefile.differences import Edit, edited, edits_between
from umbra.savefile.errors import BadSave, damaged
from umbra.savefile.record import Moment, Record, compress

FULL_UNDO_TURNS = 20
_SMALL = 4096  # Bytes. Comparing smaller snapshots would take as long as the move, to save very little.
_SHRINK_SECONDS = 10
_DIFFERENCE = msgpack.Decoder(tuple[int, tuple[list[Edit], list[Edit], list[Edit]]])


class _Bulk(NamedTuple):
    """The parts of a moment that can be large, encoded."""

    state: bytes
    cards: bytes
    dice: bytes


class _Base(NamedTuple):
    moment: Moment
    bulk: _Bulk
    chain: int  # How many differences lie between it and a whole moment.
    spare: int  # Bytes of further differences that would weigh as much as that whole moment.


class History:
    """Reads and extends a Record's `past`."""

    def __init__(self, past: list[Moment]) -> None:
        self.past = past
        self._bases: dict[bool, _Base] = {}  # The likely next ones, by whether they begin a turn.

    def copy(self) -> "History":
        twin = History(self.past[:])
        twin._bases = dict(self._bases)
        return twin

    def whole(self, index: int) -> Moment:
        """That moment, with a snapshot of its own. Raises BadSave if it or a base of it is damaged."""
        moment = self.past[index]
        return _filled(moment, self._base(index % len(self.past)).bulk) if moment.is_difference else moment

    def append(self, moment: Moment, small: int = _SMALL) -> None:
        """A moment is kept whole once the differences outweigh the last whole one, so growth is linear."""
        past = self.past
        added = _start_chain(moment)
        if not past or sum(map(len, added.bulk)) < small:
            past.append(moment)
            return
        begins_turn = past[-1].turn != moment.turn
        with suppress(BadSave):  # A damaged past must not stop play.
            base = self._base(self._base_index(len(past), moment.turn))
            if base.spare > 0 and base.chain < limits.CHAIN:
                difference = _difference(moment, added.bulk, base.bulk)
                if (size := len(difference.snapshot)) < len(moment.snapshot):
                    added = _Base(difference, added.bulk, base.chain + 1, base.spare - size)
        past.append(added.moment)
        self._bases[begins_turn] = added

    def thin(self, turn: int) -> None:
        """Keep only the first moment of each turn that is long before this one."""
        past, recent = self.past, turn - FULL_UNDO_TURNS
        past[:] = [
            moment
            for index, moment in enumerate(past)
            if moment.turn >= recent or index == 0 or past[index - 1].turn != moment.turn
        ]

    def _base_index(self, index: int, turn: int) -> int:
        past, index = self.past, index - 1
        if past[index].turn != turn:
            while index and past[index - 1].turn == past[index].turn:
                index -= 1
        return index

    def _base(self, index: int) -> _Base:
        chain: list[Moment] = []
        while True:
            moment = self.past[index]
            base = next((known for known in self._bases.values() if known.moment is moment), None)
            if base or not moment.is_difference:
                break
            chain.append(moment)
            if not index or len(chain) > 2 * limits.CHAIN:  # Shrinking can join two chains.
                raise damaged("an earlier moment is missing")
            index = self._base_index(index, moment.turn)
        base = base or _start_chain(moment)
        if not chain:
            return base
        size = sum(len(moment.snapshot) for moment in chain)
        return _Base(chain[0], _patched(base.bulk, chain[::-1]), base.chain + len(chain), base.spare - size)


def difference(moment: Moment, base: Moment) -> Moment:
    """One whole moment as a difference from another."""
    return _difference(moment, _bulk(moment), _bulk(base))


def restored(moment: Moment, base: Moment) -> Moment:
    """The inverse of `difference`. Raises BadSave if the two do not belong together."""
    return _filled(moment, _patched(_bulk(base), [moment]))


def shrink(record: Record) -> None:
    """Store as differences a past that came from format 1, where every moment was whole.

    A file can be made to take hours over this. Whatever there is no time for stays whole, which is as valid.
    """
    if not record.needs_shrinking:
        return
    history, deadline = History([]), process_time() + _SHRINK_SECONDS
    for moment in record.past:
        if not moment.is_difference and process_time() < deadline:
            with suppress(BadSave):
                history.append(moment, _SMALL // 2)  # This happens once, so it can take more trouble.
                continue
        history.past.append(moment)
    record.past[:], record.needs_shrinking = history.past, False


def rewrite(record: Record, change: Callable[[Moment], Moment]) -> None:
    """Put every moment through `change`, whole. Damaged past moments are dropped, and so is the redo."""
    old, new = History(record.past), History([])
    for index in range(len(record.past)):
        with suppress(BadSave):
            new.append(change(old.whole(index)))
    record.now, record.past, record.future = change(record.now), new.past, []


def _bulk(moment: Moment) -> _Bulk:
    return _Bulk(moment.encoded_state(), *map(msgpack.encode, (moment.chance.cards, moment.chance.dice)))


def _start_chain(moment: Moment) -> _Base:
    bulk = _bulk(moment)
    spare = len(moment.snapshot) + len(bulk.cards) + len(bulk.dice)
    return _Base(moment, bulk, 0, min(spare, limits.SNAPSHOT_BYTES // 2))


def _difference(moment: Moment, bulk: _Bulk, base: _Bulk) -> Moment:
    body = msgpack.encode((_checksum(bulk), list(map(edits_between, base, bulk))))
    return replace(
        moment, snapshot=body, chance=replace(moment.chance, cards=[], dice=[]), is_difference=True
    )


def _patched(bulk: _Bulk, chain: list[Moment]) -> _Bulk:
    if sum(len(moment.snapshot) for moment in chain) > limits.SNAPSHOT_BYTES:
        raise damaged("an earlier moment is too large")
    for moment in chain:
        try:
            checksum, edits = _DIFFERENCE.decode(moment.snapshot)
        except DecodeError as error:
            raise damaged(f"an earlier moment cannot be read ({error})") from None
        bulk = _Bulk(*map(edited, bulk, edits))
    if checksum != _checksum(bulk):
        raise damaged("an earlier moment fails its checksum")
    return bulk


def _filled(moment: Moment, bulk: _Bulk) -> Moment:
    try:
        cards, dice = msgpack.decode(bulk.cards, type=list[str]), msgpack.decode(bulk.dice, type=list[int])
    except (DecodeError, UnicodeError) as error:
        raise damaged(f"its stacked cards cannot be read ({error})") from None
    chance = replace(moment.chance, cards=cards, dice=dice)
    return replace(moment, snapshot=compress(bulk.state), chance=chance, is_difference=False)


def _checksum(bulk: _Bulk) -> int:
    return zlib.crc32(bulk.state, zlib.crc32(bulk.cards + bulk.dice))
