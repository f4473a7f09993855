"""The adventure's sentences, which are kept in words/ so that they can be edited without touching code."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from umbra.engine.chance import cosmetic
from umbra.english import capitalised
from umbra.text import printable


class Wording:
    """Deals out the ways to say each thing, in an order that the seed fixes, so that none comes early twice.

    A key is a dotted path, such as "room.barracks.look". One that has no words gives "". In a sentence,
    `{Place}` is `{place}` with a capital, unless it begins with one of the player's own `names`.
    """

    def __init__(self, seed: int, names: Iterable[str]) -> None:
        self._seed, self._names = seed, tuple(name for name in names if name[:1].islower())
        self._dealt: Counter[str] = Counter()

    def has(self, key: str) -> bool:
        return key in phrases()

    def say(self, key: str, **slots: object) -> str:
        """The next way, starting again when all have been used."""
        if not (ways := phrases().get(key)):
            return ""
        order = sorted(ways, key=lambda way: cosmetic(self._seed, way, 1 << 30))
        self._dealt[key] += 1
        return printable(order[(self._dealt[key] - 1) % len(ways)].format_map(_Slots(slots, self._names)))

    def fresh(self, key: str, **slots: object) -> str:
        """The next way, or "" when all have been used."""
        return self.say(key, **slots) if self._dealt[key] < len(phrases().get(key, ())) else ""

    def pick(self, key: str, salt: object) -> str:
        """Any one way, which depends on `salt` and not on what has been dealt."""
        ways = phrases()[key]
        return ways[cosmetic(self._seed, f"{key}:{salt}", len(ways))]


class _Slots(dict[str, object]):
    def __init__(self, slots: dict[str, object], names: tuple[str, ...]) -> None:
        super().__init__(slots)
        self._names = names

    def __missing__(self, name: str) -> str:
        if name == name.lower():
            raise KeyError(name)
        words = str(self[name.lower()])
        return words if words.startswith(self._names) else capitalised(words)


def joined(*sentences: str) -> str:
    """Those that are not empty, once each."""
    return " ".join(dict.fromkeys(filter(None, sentences)))


@cache
def phrases() -> dict[str, list[str]]:
    sources = (files("umbra.export.adventure") / "words").iterdir()
    return dict(pair for source in sources for pair in _flat(tomllib.loads(source.read_text("utf-8"))))


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value if isinstance(value, list) else [value]
