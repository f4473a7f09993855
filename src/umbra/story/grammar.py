"""Small matters of English."""

import re
from collections import Counter
from collections.abc import Iterable

from umbra.engine.entries import CATALOGUE, called
from umbra.rules.kinds import UnitKind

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


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun if count == 1 else plural(noun)}"


def plural(noun: str) -> str:
    if noun.endswith("s"):
        return noun
    return noun[:-1] + "ies" if re.search("[^aeiou]y$", noun) else noun + "s"


def one(noun: str) -> str:
    """Such as "a Medbay" or "an Airlock"; a plural goes bare."""
    if noun.endswith("s") and noun != "Barracks":
        return noun
    return f"{'an' if noun[:1].lower() in 'aeio' else 'a'} {noun}"


def the(name: str) -> str:
    return name[0].lower() + name[1:] if name.startswith(("The ", "A ")) else f"the {name}"


def common(name: str) -> str:
    """A find or an enemy in the middle of a sentence. A name in title case stays so."""
    return the(name.lower() if name[1:].islower() else name.replace("Hostile ", "hostile "))


def listed(things: Iterable[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def some(things: list[str], noun: str) -> str:
    """A list, cut short with "and five other rooms" if it is long."""
    if len(things) <= _MOST_LISTED:
        return listed(things)
    shown = things[: _MOST_LISTED - 1]
    return listed([*shown, counted(len(things) - len(shown), f"other {noun}")])


def tally(entry_ids: Iterable[str], noun: str) -> str:
    """Such as "two Generators, a Medbay and five other rooms"."""
    counts = Counter(entry_ids).most_common()
    shown = counts if len(counts) <= _MOST_LISTED else counts[: _MOST_LISTED - 1]
    rest = sum(count for _, count in counts[len(shown) :])
    return listed([_several(*kind) for kind in shown] + [counted(rest, f"other {noun}")] * bool(rest))


def _several(entry_id: str, count: int) -> str:
    entry, name = CATALOGUE.get(entry_id), _COUNTABLE.get(entry_id) or called(entry_id)
    if count == 1:
        return one(name)
    return f"{number(count)} {entry.plural if isinstance(entry, UnitKind) else plural(name)}"


def retold(line: str) -> str:
    """A line of the mechanical log, without its grid references, and spoken by the player's side."""
    for pattern, words in _RETELLING:
        line = re.sub(pattern, words, line)
    return line
