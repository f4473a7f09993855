"""Chance is a counter hashed with the seed: the same on every Python, and never re-rolled by undo."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from hashlib import blake2b

from umbra.model.cards import Card
from umbra.model.state import Chance

EXPLORATION, CARDS, DICE = "exploration", "cards", "dice"


def _hashed(*parts: object) -> int:
    return int.from_bytes(blake2b(":".join(map(str, parts)).encode(), digest_size=8).digest(), "big")


def next_below(chance: Chance, stream: str, limit: int) -> int:
    count = chance.counters[stream] = chance.counters.get(stream, 0) + 1
    return _hashed(chance.seed, stream, count) % limit


@lru_cache(maxsize=4096, typed=True)
def cosmetic(seed: int, key: Hashable, limit: int) -> int:
    """A fixed choice for looks and wording. It has no counter, so it can never disturb the game."""
    return _hashed(seed, "cosmetic", key) % limit


def next_card(chance: Chance, stream: str, deck: Sequence[Card]) -> Card:
    if chance.cards:
        return Card(chance.cards.pop(0))
    return deck[next_below(chance, stream, len(deck))]


def next_roll(chance: Chance, sides: int) -> int:
    if chance.dice:
        # A stacked 4 can meet a coin toss; it wraps round rather than give an impossible result.
        return (chance.dice.pop(0) - 1) % sides + 1
    return next_below(chance, DICE, sides) + 1
