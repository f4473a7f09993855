"""TOML as people write it, and errors that point to their lines. House rules and packs both use it."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

Path = tuple[str | int, ...]  # The keys and indexes that lead to a value.

MOST_NESTING = 32  # Brackets within brackets, or parts of one dotted key.

_THOUSANDS = r"[+-]?[1-9][0-9]{0,2}(?:[.,' \u2009\u202f][0-9]{3})+"
# What word processors and web pages put in place of plain characters.
_TYPOGRAPHY = str.maketrans("−–“”‘’\u00a0", "--\"\"'' ", "\u200b")
# A string need not be closed, or a line of stray quotes would take quadratic time.
_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*|[^\s"'#=,.\[\]{}]+|[^ \t]""",
    re.DOTALL,
)


class Unreadable(Exception):
    """The text is not TOML. With `is_syntax`, the caller may add how its own kind of file is written."""

    def __init__(self, complaint: str, *, is_syntax: bool = False) -> None:
        super().__init__(complaint)
        self.is_syntax = is_syntax


class Fault(Exception):
    """A value cannot be used."""

    def __init__(self, path: Path, complaint: str) -> None:
        self.path, self.complaint = path, complaint


def plain_lines(text: str) -> str:
    """With Unix line endings, and without the marks that editors put at the start and end of a file."""
    return re.sub(r"\r{1,2}\n|\r", "\n", text).replace("\ufeff", "").replace("\x1a", "")


def plain_signs(text: str) -> str:
    """Without a word processor's quotes and dashes."""
    return text.translate(_TYPOGRAPHY)


def unfenced(text: str) -> str:
    """A file pasted from the manual may bring its code fence along."""
    return re.sub(r"(?m)^```.*", "", text)


def parse(text: str) -> dict[str, Any]:
    """Raises Unreadable."""
    _check_nesting(text)
    try:
        # 2.000 stays as it was written, for `whole_number` to refuse.
        return tomllib.loads(text, parse_float=lambda n: n if _is_grouped(n) else float(n))
    except tomllib.TOMLDecodeError as error:
        # Only the message holds the position, before Python 3.14.
        (cause, _, place), lines = str(error).rpartition(" (at "), text.split("\n")
        number = int(found[1]) if (found := re.match(r"line (\d+)", place)) else len(lines)
        line = lines[number - 1]
        if grouped := re.match(rf"[^#\"]*?= *({_THOUSANDS})(?![0-9])", line):
            raise Unreadable(f"Line {number}: {_ambiguity(grouped[1])}") from None
        if line.partition("#")[0].rstrip().endswith(("{", ",")) and "key part" in cause:
            cause = "braces must close on the line where they open; only square brackets can span lines"
        complaint = f"Line {number}: cannot read {quoted(line.strip())} ({cause[:90]})."
        raise Unreadable(complaint, is_syntax=True) from None
    except ValueError:
        raise Unreadable("This file holds a number that is far too large.") from None


def _check_nesting(text: str) -> None:
    """tomllib recurses into brackets, and takes quadratic time over a dotted key."""
    depth = dots = 0
    for token in _TOKEN.finditer(text):
        word = token[0]
        depth = max(depth + (word in "[{") - (word in "]}"), 0)
        dots = 0 if word in "=,\n" else dots + (word == ".")
        if max(depth, dots) > MOST_NESTING:
            line = text.count("\n", 0, token.start()) + 1
            raise Unreadable(f"Line {line}: this is far too large, nested over {MOST_NESTING} deep.")


def whole_number(path: Path, value: object) -> int | None:
    """12, 12.0 and "12" are all twelve. Raises Fault for a number such as 2.000, which may be either."""
    if isinstance(value, str):
        if _is_grouped(value.strip()):
            raise Fault(path, _ambiguity(value.strip()))
        return int(value) if re.fullmatch(r" *[+-]?[0-9]{1,9} *", value) else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def _is_grouped(written: str) -> bool:
    return bool(re.fullmatch(_THOUSANDS, written))


def _ambiguity(written: str) -> str:
    digits, first = re.sub(r"[^-0-9]", "", written), re.split(r"[^-+0-9]", written)[0]
    choices = f"{digits} or {first}" if re.fullmatch(r".?[0-9]+[.,]000", written) else digits
    return f"{written[:60]} may be meant as thousands. Write it with no separator: {choices[:60]}."


def nearest(word: str, names: Iterable[str]) -> str:
    return get_close_matches(word[:60].casefold(), list(names), n=1, cutoff=0)[0]


def quoted(words: str) -> str:
    return repr(words[:60])


def line_of(text: str, path: Path) -> int:
    """Where a sound file gives that value; or, if it gives none, the nearest thing that would hold it."""
    best, offset = 0, 0
    for place, at in _places(text):
        while best < min(len(place), len(path)) and place[: best + 1] == path[: best + 1]:
            best, offset = best + 1, at
        if best == len(path):
            break
    return text.count("\n", 0, offset) + 1


def line_holding(text: str, sign: str) -> int | None:
    """The first line that has the sign outside a comment."""
    for token in _TOKEN.finditer(text):
        if sign in token[0] and not token[0].startswith("#"):
            return text.count("\n", 0, token.start() + token[0].index(sign)) + 1
    return None


def _places(text: str) -> Iterator[tuple[Path, int]]:
    """Each heading, key and value with its offset, which tomllib does not keep."""
    heading: Path = ()
    repeats: Counter[Path] = Counter()  # How often each [[heading]] has come.
    within: list[tuple[Path, int | None]] = []  # The open arrays, each with its latest index, and tables.
    value: Path | None = None  # Where the next value belongs. None while a key is being read.
    key = ""
    for token in _TOKEN.finditer(text + "\n"):
        word = token[0]
        if word[0] == "#" or (word == "\n" and within):
            continue
        if word == "\n":
            if key.startswith("["):
                heading = _heading(key, repeats)
                yield heading, token.start()
            value, key = None, ""
        elif within and word in ",]}":
            outer, index = within.pop()
            if word == ",":
                within.append((outer, None if index is None else index + 1))
            value, key = None if index is None or word != "," else (*outer, index + 1), ""
        elif value is None and word != "=":
            key += word
        else:
            value, key = value or (*(within[-1][0] if within else heading), *_keys(key)), ""
            yield value, token.start()
            if word in "[{":
                within.append((value, 0 if word == "[" else None))
                value = (*value, 0) if word == "[" else None


def _heading(written: str, repeats: Counter[Path]) -> Path:
    path: Path = ()
    keys = _keys(written.strip("[]"))
    for count, key in enumerate(keys, 1):
        path = (*path, key)
        if count == len(keys) and written.startswith("[["):
            repeats[path] += 1
        if path in repeats:
            path = (*path, repeats[path] - 1)
    return path


def _keys(dotted: str) -> list[str]:
    keys, table = [], tomllib.loads(f"{dotted} = 0")
    while table:
        [(key, table)] = table.items()
        keys.append(key)
    return keys
