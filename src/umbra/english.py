"""Articles, plurals and lists. No other module spells them out."""

import re
from collections.abc import Iterable
from functools import lru_cache

# Spelled like plurals, but one of them takes "a".
_INVARIANT = frozenset({"barracks", "quarters", "species"})
_IRREGULAR = {"person": "people", "die": "dice", "knife": "knives", "hero": "heroes"}
_UNCOUNTABLE = frozenset({"gas", "people", "folk", "fauna"})
# The noun that takes the plural ending: "Thing" in "Thing in the walls".
_HEAD = re.compile(r"([^\W\d_]*)(?=[^\w\s]* (?:of|in) |\W*$)")
_VOWEL_SOUND = re.compile(
    r"(?!eu|one\b|uni[^dmn]|u[bkrst][aeiou])[aeiou]|hour|honest|honour|heir|8|1[18](,?\d{3})*(?!,?\d)",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def plural(noun: str) -> str:
    """Such as "Boxes" or "Alien Mercenaries". A noun that is plural already stays as it is."""
    return _HEAD.sub(lambda head: _plural_word(head[0]), noun, count=1)


def with_article(noun: str) -> str:
    """Such as "a Medbay" or "an Upgrade". A plural, or a name that has its own article, gets none."""
    head = found[0].lower() if (found := _HEAD.search(noun)) else ""
    is_plural = head == _plural_word(head) and head not in _INVARIANT
    if (head and is_plural) or noun.lower().startswith(("a ", "an ", "the ")):
        return noun
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"


def noun_for(count: int, noun: str, irregular: str = "") -> str:
    """The form of the noun that goes with that many. `irregular` is its plural, if the rules here miss it."""
    return noun if count == 1 else irregular or plural(noun)


def counted(count: int, noun: str) -> str:
    """Such as "1 round" or "3 Marines"."""
    return f"{count} {noun_for(count, noun)}"


def listed(things: Iterable[str], conjunction: str = "and") -> str:
    *others, last = things
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    """With a full stop, unless it ends in a stop of its own, as "Jackpot!" does."""
    return words if words.endswith((".", "!", "?")) else f"{words}."


def _plural_word(word: str) -> str:
    lower = word.lower()
    if lower in _IRREGULAR:
        return word[0] + _IRREGULAR[lower][1:]
    if lower.endswith(("ss", "us", "x", "z", "ch", "sh")) or lower == "lens":
        return word + "es"
    if lower.endswith("s") or lower in _UNCOUNTABLE or not word:
        return word
    return word[:-1] + "ies" if re.search("[^aeiou]y$", lower) else word + "s"
