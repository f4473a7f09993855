"""Chance is a counter hashed with the seed: the same on every Python, and never re-rolled by undo."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from hashlib import blake2b

from umbra.model.cards import Card
from umbra.model.state import Chance

EXPLORATION, JOKER, CARDS, DICE = "exploration", "jokers", "cards", "dice"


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
    """Any Jokers lie last in `deck`. They have a stream of their own, so they never shift the other cards."""
    if chance.cards:
        return Card(chance.cards.pop(0))
    suited = len(deck) - sum(card.is_joker for card in deck[-2:])
    if suited < len(deck) and (index := next_below(chance, JOKER, len(deck))) >= suited:
        return deck[index]
    return deck[next_below(chance, stream, suited)]


def next_roll(chance: Chance, sides: int) -> int:
    if chance.dice:
        # A stacked 4 can meet a coin toss; it wraps round rather than give an impossible result.
        return (chance.dice.pop(0) - 1) % sides + 1
    return next_below(chance, DICE, sides) + 1
