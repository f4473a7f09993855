"""Reading the values in one table of a pack, each checked against its limit."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NoReturn, TypeVar, cast

from umbra.english import listed
from umbra.savefile.house_rules import meant_numbers
from umbra.savefile.written_toml import Fault, Path, nearest, quoted, whole_number
from umbra.text import printable

S = TypeVar("S", bound=str)

MOST_SLUG = 40


class Field:
    """One value of the file, with the path that leads to it. Every method raises Fault if it is unfit."""

    def __init__(self, path: Path, value: Any) -> None:
        self.path, self.value = path, value

    def __bool__(self) -> bool:
        """False for a key that the file leaves out."""
        return self.value is not None

    def __getitem__(self, key: str) -> "Field":
        return Field((*self.path, key), (self.value or {}).get(key))

    @property
    def name(self) -> str:
        return next(key for key in reversed(self.path) if isinstance(key, str))[:60]

    def refuse(self, complaint: str) -> NoReturn:
        raise Fault(self.path, complaint)

    def _expect(self, kind: type, what: str) -> None:
        if not isinstance(self.value, kind):
            self.refuse(f"{self.name} must be {what}." if self else f"{self.name} is missing. It is {what}.")

    def table(self, keys: Collection[str], what: str) -> "Field":
        """Check that it is a table, and has only those keys."""
        self._expect(dict, what)
        for key in self.value:
            if key not in keys:
                meant = listed(meant_numbers(key.casefold(), keys) or [nearest(key, keys)], "or")
                self[key].refuse(
                    f"there is no key called {quoted(key)}. Did you mean {meant}? The keys here are: "
                    f"{', '.join(keys)}."
                )
        return self

    def members(self, what: str) -> Iterator["Field"]:
        """The values of a table whose keys are the author's own."""
        if self:
            self._expect(dict, what)
            yield from (self[key] for key in self.value)

    def items(self, what: str, most: int) -> list["Field"]:
        if not self:
            return []
        self._expect(list, what)
        if len(self.value) > most:
            self.refuse(f"{self.name} can list {most} at most, and lists {len(self.value):,}.")
        return [Field((*self.path, index), value) for index, value in enumerate(self.value)]

    def number(self, least: int, most: int, default: int | None = 0) -> int:
        number = whole_number(self.path, self.value) if self else default
        if number is None or not least <= number <= most:
            self.refuse(f"{self.name} must be a whole number from {least:,} to {most:,}.")
        return number

    def switch(self) -> bool:
        if self:
            self._expect(bool, "true or false")
        return bool(self.value)

    def text(self, most: int, *, needed: bool = False) -> str:
        """On one line, however it was laid out."""
        words = " ".join(self.verbatim(most, needed=needed).split())
        if needed and not words:
            self.refuse(f"{self.name} cannot be empty.")
        return words

    def verbatim(self, most: int, *, needed: bool = False) -> str:
        if not (self or needed):
            return ""
        self._expect(str, "text, in double quotes")
        if len(self.value) > most:
            self.refuse(f"{self.name} can have {most:,} characters, and has {len(self.value):,}.")
        if printable(self.value) != self.value:
            self.refuse(f"{self.name} holds a control character, which cannot be shown.")
        return str(self.value)

    def one_of(self, words: Collection[S], what: str) -> S:
        word = self.text(100, needed=True)
        if word.casefold() not in words:
            self.refuse(
                f"{quoted(word)} is not {what}. Did you mean {nearest(word, words)!r}? Choose from: "
                f"{', '.join(words)}."
            )
        return cast(S, word.casefold())

    def slug(self, word: str) -> str:
        """Check a word that goes into ids, and so into addresses, class names and file names."""
        if len(word) > MOST_SLUG or not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", word):
            better = "-".join(re.findall("[a-z0-9]+", word[:MOST_SLUG].casefold())) or "deep-roots"
            self.refuse(
                f"{quoted(word)} cannot be part of an id, which has up to {MOST_SLUG} small letters, digits "
                f"and hyphens. Did you mean {better}?"
            )
        return word
