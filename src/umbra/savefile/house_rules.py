"""House rules: TOML that replaces printed costs, Power and STR. See docs/house-rules.md."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from umbra.engine.entries import Catalogue, Entry, complete_catalogue
from umbra.engine.table import Numbers
from umbra.model.packs import StoredPack
from umbra.rules.kinds import BarrierKind, Component, RoomKind, UnitKind
from umbra.rules.setup import LARGEST_NUMBER, SUPPLIES
from umbra.savefile import written_toml
from umbra.savefile.written_toml import Fault, Unreadable, nearest, quoted, whole_number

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
Path = tuple[str, ...]


class BadHouseRules(ValueError):
    """The file cannot be used. The message names the line, and the nearest name that would do."""


def parse_house_rules(text: str, packs: Iterable[StoredPack] = ()) -> dict[str, dict[str, int]]:
    """The rules, as `Settings.house_rules` takes them. They may name those packs' entries.

    Raises BadHouseRules.
    """
    check_size(len(text))
    text = written_toml.unfenced(plain_text(text))
    rules: dict[str, dict[str, int]] = {}
    try:
        for path, value in _leaves(written_toml.parse(text)):
            _add(complete_catalogue(packs), rules, path, value)
    except Unreadable as error:
        how = " Write a heading like [room.barracks], once, and under it whole numbers like resources = 12."
        raise BadHouseRules(f"{error}{how * error.is_syntax}") from None
    except Fault as fault:
        raise BadHouseRules(f"Line {written_toml.line_of(text, fault.path)}: {fault.complaint}") from None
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
    return written_toml.plain_signs(written_toml.plain_lines(text))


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
        raise Fault(
            path,
            f"{quoted('.'.join(path))} needs both an entry and one of its numbers, such as resources = 12 "
            f"under [{START}] or [room.barracks].",
        )
    entry = _entry(catalogue, path[:-1] or path, words[:-1])
    name, names = _SPELLINGS.get(words[-1], words[-1]), changeable(entry)
    if name not in names:
        raise Fault(
            path,
            f"{entry.name} has no number called {quoted(words[-1])}. {_suggestion(name, names)}"
            f"It has: {', '.join(names)}.",
        )
    if name in rules.setdefault(entry.id, {}):
        raise Fault(path, f"{name} is given twice for {entry.name}.")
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
    meant = spellings[nearest(entry_id, spellings)]
    raise Fault(path, f"{quoted(entry_id)} {fault}. Did you mean [{meant}]?")


def _number(path: Path, entry: Entry, name: str, value: object) -> int:
    number = whole_number(path, value)
    least = -LARGEST_NUMBER if name == "power" and isinstance(entry, RoomKind) else 0
    most = 0 if name == "power" and entry.power < 0 else LARGEST_NUMBER
    if number is not None and least <= number <= most:
        return number
    hint = " Power that a room makes is negative." if least else ""
    raise Fault(
        path,
        f"{name} for {entry.name} must be a whole number from {least:,} to {most:,}.{hint} As printed, "
        f"{name} = {getattr(entry, name)}.",
    )


def _suggestion(word: str, names: list[str]) -> str:
    meant = meant_numbers(word, names)
    return f"Did you mean {' or '.join(meant)}? " if meant else ""


def meant_numbers(word: str, names: Collection[str]) -> list[str]:
    """Those of an entry's numbers that the word may mean."""
    meanings = {name: [name, *synonyms.split()] for name, synonyms in _SYNONYMS.items()}
    known = [each for synonyms in meanings.values() for each in synonyms]
    parts = [word[:60].replace("-", ""), *word[:60].split("-")]
    near = [match for part in parts for match in get_close_matches(part, known, n=1, cutoff=0.75)]
    # The most particular word decides: "power cost" is Power, though "cost" is a price.
    meant = min(([name for name in meanings if each in meanings[name]] for each in near), key=len, default=[])
    if own := [each for each in near if each in names]:
        meant = own[:1]
    return [name for name in meant if name in names]
