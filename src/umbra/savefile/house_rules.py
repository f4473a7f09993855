"""House rules: TOML that replaces printed costs, Power and STR. See docs/house-rules.md."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

import umbra.content  # noqa: F401  (fills the catalogue)
from umbra.engine.entries import Catalogue, Entry, complete_catalogue
from umbra.engine.table import Numbers
from umbra.model.packs import StoredPack
from umbra.rules.kinds import BarrierKind, Component, RoomKind, UnitKind
from umbra.rules.setup import LARGEST_NUMBER, SUPPLIES

MOST_BYTES = 64 * 1024
START = "start"

_SPELLINGS = {"str": "strength"}
# What people call each number. These are suggested and never taken, since most could mean something else.
_SYNONYMS = {
    "resources": "cost price pay buy ♥ hearts materials minerals ore metal supplies res",
    "funding": "cost price pay buy ♦ diamonds money cash credits coins gold funds budget wage salary hire",
    "power": "energy electricity watts output draw usage consumption upkeep generates produces pwr",
    "strength": "attack damage dmg might force combat defence defense health hp hitpoints life power",
}
_THOUSANDS = r"[+-]?[1-9][0-9]{0,2}(?:[.,' \u2009\u202f][0-9]{3})+"
# What word processors and web pages put in place of plain characters.
_TYPOGRAPHY = str.maketrans("−–“”‘’\u00a0", "--\"\"'' ", "\ufeff\u200b\x1a")

Path = tuple[str, ...]


class BadHouseRules(ValueError):
    """The file cannot be used. The message names the line, and the nearest name that would do."""


class _Fault(Exception):
    def __init__(self, path: Path, complaint: str) -> None:
        self.path, self.complaint = path, complaint


def parse_house_rules(text: str, packs: Iterable[StoredPack] = ()) -> dict[str, dict[str, int]]:
    """The rules, as `Settings.house_rules` takes them. They may name those packs' entries.

    Raises BadHouseRules.
    """
    check_size(len(text))
    # A file pasted from the manual may bring its code fence along.
    lines = ["" if line.startswith("```") else line for line in plain_text(text).split("\n")]
    rules: dict[str, dict[str, int]] = {}
    try:
        for path, value in _leaves(_parse(lines)):
            _add(complete_catalogue(packs), rules, path, value)
    except _Fault as fault:
        raise BadHouseRules(f"Line {_line_of(lines, fault.path)}: {fault.complaint}") from None
    if not rules:
        raise BadHouseRules(f"This file changes no number. Try resources = 40 under the heading [{START}].")
    return rules


def changeable(entry: Entry) -> list[str]:
    """The numbers of an entry that play reads: those it has, and those that things of its kind can have."""
    built = isinstance(entry, Component | BarrierKind) or (isinstance(entry, RoomKind) and entry.buildable)
    hired = isinstance(entry, UnitKind) and entry.recruitable
    priced = built or hired or any(entry.printed_cost)
    fights = hired or isinstance(entry, Component) or entry.strength
    wanted = (priced, priced, built or entry.power, fights)
    return [name for name, has in zip(Numbers._fields, wanted, strict=True) if has]


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadHouseRules(f"A house rules file can be {MOST_BYTES // 1024} KiB at most.")


def plain_text(text: str) -> str:
    """With Unix line endings, and without a word processor's quotes and dashes. Raises BadHouseRules."""
    if "\0" in text:
        raise BadHouseRules("This is not a text file. Save the house rules as plain text.")
    return re.sub(r"\r+\n?", "\n", text).translate(_TYPOGRAPHY)


def _parse(lines: list[str]) -> dict[str, Any]:
    try:
        # 2.000 stays as it was written, for `_number` to refuse.
        return tomllib.loads("\n".join(lines), parse_float=lambda n: n if _is_grouped(n) else float(n))
    except tomllib.TOMLDecodeError as error:
        # Only the message holds the position, before Python 3.14.
        cause, _, place = str(error).rpartition(" (at ")
        number = int(found[1]) if (found := re.match(r"line (\d+)", place)) else len(lines)
        if grouped := re.match(rf"[^#]*?= *({_THOUSANDS})(?![0-9])", lines[number - 1]):
            raise BadHouseRules(f"Line {number}: {_ambiguity(grouped[1])}") from None
        raise BadHouseRules(
            f"Line {number}: cannot read {_quoted(lines[number - 1].strip())} ({cause[:80]}). Write a "
            "heading like [room.barracks], once, and under it whole numbers like resources = 12."
        ) from None
    except (RecursionError, ValueError):
        raise BadHouseRules("This file holds a number or a list far too large for a house rule.") from None


def _leaves(table: dict[str, Any], above: Path = ()) -> Iterator[tuple[Path, object]]:
    """Each value with the keys that lead to it. A heading with nothing under it has the value {}."""
    for key, value in table.items():
        if isinstance(value, dict) and value and len(above) < 4:
            yield from _leaves(value, (*above, key))
        else:
            yield (*above, key), value


def _add(catalogue: Catalogue, rules: dict[str, dict[str, int]], path: Path, value: object) -> None:
    words = [re.sub(r"[\s_]+", "-", word.strip().casefold()) for key in path for word in key.split(".")]
    if value == {}:
        if not any(entry_id.startswith(f"{'.'.join(words)}.") for entry_id in catalogue):
            _entry(catalogue, path, words)
        return
    if len(words) == 1 or ".".join(words) in catalogue:
        raise _Fault(
            path,
            f"{_quoted('.'.join(path))} needs both an entry and one of its numbers, such as resources = 12 "
            f"under [{START}] or [room.barracks].",
        )
    entry = _entry(catalogue, path[:-1] or path, words[:-1])
    name, names = _SPELLINGS.get(words[-1], words[-1]), changeable(entry)
    if name not in names:
        raise _Fault(
            path,
            f"{entry.name} has no number called {_quoted(words[-1])}. {_suggestion(name, names)}"
            f"It has: {', '.join(names)}.",
        )
    if name in rules.setdefault(entry.id, {}):
        raise _Fault(path, f"{name} is given twice for {entry.name}.")
    rules[entry.id][name] = _number(path, entry, name, value)


def _entry(catalogue: Catalogue, path: Path, words: list[str]) -> Entry:
    entry_id = ".".join(words)
    entry = SUPPLIES if entry_id == START else catalogue.get(entry_id)
    if entry and changeable(entry):
        return entry
    # A player may well write the name, or leave out the kind.
    spellings = {START: START} | {
        spelling: each.id
        for each in reversed(catalogue.values())
        if changeable(each) and each is not SUPPLIES
        for spelling in (each.id, each.slug, each.name.casefold().replace(" ", "-"))
    }
    fault = "has no cost, Power or STR to change" if entry else "is not an entry"
    nearest = spellings[_nearest(entry_id, spellings)]
    raise _Fault(path, f"{_quoted(entry_id)} {fault}. Did you mean [{nearest}]?")


def _number(path: Path, entry: Entry, name: str, value: object) -> int:
    if isinstance(value, str) and _is_grouped(value.strip()):
        raise _Fault(path, _ambiguity(value.strip()))
    is_whole = (isinstance(value, float) and value.is_integer()) or (
        isinstance(value, str) and re.fullmatch(r" *[+-]?[0-9]{1,9} *", value)
    )
    number = int(value) if is_whole and isinstance(value, float | str) else value
    least = -LARGEST_NUMBER if name == "power" and isinstance(entry, RoomKind) else 0
    most = 0 if name == "power" and entry.power < 0 else LARGEST_NUMBER
    if type(number) is int and least <= number <= most:
        return number
    hint = " Power that a room makes is negative." if least else ""
    raise _Fault(
        path,
        f"{name} for {entry.name} must be a whole number from {least:,} to {most:,}.{hint} As printed, "
        f"{name} = {getattr(entry, name)}.",
    )


def _is_grouped(written: str) -> bool:
    return bool(re.fullmatch(_THOUSANDS, written))


def _ambiguity(written: str) -> str:
    digits, first = re.sub(r"[^-0-9]", "", written), re.split(r"[^-+0-9]", written)[0]
    choices = f"{digits} or {first}" if re.fullmatch(r".?[0-9]+[.,]000", written) else digits
    return f"{written[:60]} may be meant as thousands. Write it with no separator: {choices[:60]}."


def _suggestion(word: str, names: list[str]) -> str:
    """Those of an entry's numbers that the word may mean, as a question. Empty if it is like none."""
    meanings = {name: [name, *synonyms.split()] for name, synonyms in _SYNONYMS.items()}
    known = [each for synonyms in meanings.values() for each in synonyms]
    parts = [word[:60].replace("-", ""), *word[:60].split("-")]
    near = [match for part in parts for match in get_close_matches(part, known, n=1, cutoff=0.75)]
    # The most particular word decides: "power cost" is Power, though "cost" is a price.
    meant = min(([name for name in meanings if each in meanings[name]] for each in near), key=len, default=[])
    if own := [each for each in near if each in names]:
        meant = own[:1]
    offered = [name for name in meant if name in names]
    return f"Did you mean {' or '.join(offered)}? " if offered else ""


def _nearest(word: str, names: Iterable[str]) -> str:
    return get_close_matches(word[:60], list(names), n=1, cutoff=0)[0]


def _quoted(words: str) -> str:
    return repr(words[:60])


def _line_of(lines: list[str], path: Path) -> int:
    """tomllib keeps no positions, so find the shortest beginning of the file that holds the key."""

    def holds(count: int) -> bool:
        try:
            within = tomllib.loads("\n".join(lines[:count]))
        except tomllib.TOMLDecodeError:  # Cut within a list or a long text: a fault that comes first anyway.
            return True
        for key in path:
            if key not in within:
                return False
            within = within[key]
        return True

    return bisect_left(range(len(lines) + 1), True, key=holds)
