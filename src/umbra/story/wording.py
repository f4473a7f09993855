"""How the chronicle words its numbers and lists."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from umbra.annals.names import countable
from umbra.english import listed, noun_for, with_article

_NUMBERS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
]
_MOST_LISTED = 4
_REGULAR: Mapping[str, str] = {}
_RETELLING = (
    (r" \(-?\d+, [^)]*\)", ""),
    (r"\bYou\b", "We"),
    (r"\bYour", "Our"),
    (r"\byour", "our"),
    (r"\byou (?=can|have|are|may|must|will)", "we "),
    (r"\byou\b", "us"),
)


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count <= 12 else f"{count:,}"


def ordinal(count: int) -> str:
    if 1 <= count <= 12:
        return _ORDINALS[count - 1]
    ending = "th" if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return f"{count}{ending}"


def in_words(count: int, noun: str, plurals: Mapping[str, str] = _REGULAR) -> str:
    """Such as "one room" or "three Marines". `plurals` are a catalogue's irregular ones."""
    return f"{number(count)} {noun_for(count, noun, plurals.get(noun, ''))}"


def when(turn: int) -> str:
    return f"turn {turn}" if turn else "the landing"


def short_list(things: list[str], noun: str) -> str:
    """A list, cut short with "and five other rooms" if it is long."""
    if len(things) <= _MOST_LISTED:
        return listed(things)
    shown = things[: _MOST_LISTED - 1]
    return listed([*shown, in_words(len(things) - len(shown), f"other {noun}")])


def tally(names: Iterable[str], noun: str, plurals: Mapping[str, str] = _REGULAR) -> str:
    """Such as "two Generators, a Medbay and five other rooms"."""
    counts = Counter(map(countable, names)).most_common()
    shown = counts if len(counts) <= _MOST_LISTED else counts[: _MOST_LISTED - 1]
    rest = sum(count for _, count in counts[len(shown) :])
    several = [with_article(name) if count == 1 else in_words(count, name, plurals) for name, count in shown]
    return listed(several + [in_words(rest, f"other {noun}")] * bool(rest))


def retold(line: str) -> str:
    """A line of the mechanical log, without its grid references, and spoken by the player's side."""
    for pattern, words in _RETELLING:
        line = re.sub(pattern, words, line)
    return line
