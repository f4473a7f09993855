"""How the chronicle words its numbers, names and lists."""

import re
from collections import Counter
from collections.abc import Iterable

from umbra.engine.entries import called
from umbra.english import listed, noun_for, with_article

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_MOST_LISTED = 4
# For rooms whose names cannot take "a" or "two".
_COUNTABLE = {
    "room.hydroponics": "Hydroponics bay",
    "room.stairs": "stairwell",
    "room.necryogenics": "Necryogenics ward",
    "room.research-and-development": "Research and Development wing",
}
_RETELLING = (
    (r" \(-?\d+, [^)]*\)", ""),
    (r"\bYou\b", "We"),
    (r"\bYour", "Our"),
    (r"\byour", "our"),
    (r"\byou (?=can|have|are|may|must|will)", "we "),
    (r"\byou\b", "us"),
)


def number(count: int) -> str:
    return _NUMBERS.split()[count] if 0 <= count <= 12 else f"{count:,}"


def in_words(count: int, noun: str) -> str:
    """Such as "one room" or "three Marines"."""
    return f"{number(count)} {noun_for(count, noun)}"


def the(name: str) -> str:
    return name[0].lower() + name[1:] if name.startswith(("The ", "A ")) else f"the {name}"


def mid_sentence(name: str) -> str:
    """A find or an enemy in the middle of a sentence. A name in title case stays so."""
    return the(name.lower() if name[1:].islower() else name.replace("Hostile ", "hostile "))


def short_list(things: list[str], noun: str) -> str:
    """A list, cut short with "and five other rooms" if it is long."""
    if len(things) <= _MOST_LISTED:
        return listed(things)
    shown = things[: _MOST_LISTED - 1]
    return listed([*shown, in_words(len(things) - len(shown), f"other {noun}")])


def tally(entry_ids: Iterable[str], noun: str) -> str:
    """Such as "two Generators, a Medbay and five other rooms"."""
    counts = Counter(entry_ids).most_common()
    shown = counts if len(counts) <= _MOST_LISTED else counts[: _MOST_LISTED - 1]
    rest = sum(count for _, count in counts[len(shown) :])
    return listed([_several(*kind) for kind in shown] + [in_words(rest, f"other {noun}")] * bool(rest))


def _several(entry_id: str, count: int) -> str:
    name = _COUNTABLE.get(entry_id) or called(entry_id)
    return with_article(name) if count == 1 else in_words(count, name)


def retold(line: str) -> str:
    """A line of the mechanical log, without its grid references, and spoken by the player's side."""
    for pattern, words in _RETELLING:
        line = re.sub(pattern, words, line)
    return line
