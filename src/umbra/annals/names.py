"""The names that a seed gives to people, districts and artefacts."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from umbra.engine.chance import cosmetic
from umbra.engine.entries import Entry
from umbra.model.forces import CREATURE, MECHANICAL
from umbra.model.spots import HOME, Spot
from umbra.rules.kinds import UnitKind

Nature = Literal["human", "machine", "creature", "alien", "program"]

_ALIENS = frozenset({"unit.alien-mercenary", "unit.hive-drone", "unit.sentient-artefact"})
_PATTERNS = {
    "human": ("given", "family", "family", "{0} {2}-{1}"),
    "creature": ("districts", "beasts", "beast-titles", "{2} {0}-{1}"),
    "alien": ("alien-starts", "alien-ends", "alien-middles", "{0}{2}{1}"),
}
_DISTRICT_COLUMNS, _DISTRICT_ROWS = 5, 3
# For rooms whose names cannot take "a" or "two".
_COUNTABLE = {
    "Hydroponics": "Hydroponics bay",
    "Stairs": "stairwell",
    "Necryogenics": "Necryogenics ward",
    "Research and Development": "Research and Development wing",
    "Alien Beacons": "Alien Beacon",
    "Cloning Bays": "Cloning Bay",
    "Solar Panels": "Solar Panel array",
}


@cache
def _pools() -> dict[str, list[str]]:
    text = (files("umbra.annals") / "names.toml").read_text(encoding="utf-8")
    return {pool: names.split() for pool, names in tomllib.loads(text).items()}


def words(pool: str) -> list[str]:
    return _pools()[pool]


def pick(seed: int, pool: str, index: int) -> str:
    """Each pool's length is prime, so any stride visits all of it, and two pools pair up without repeats."""
    names = words(pool)
    stride = 1 + cosmetic(seed, f"{pool} stride", len(names) - 1)
    return names[(cosmetic(seed, pool, len(names)) + index * stride) % len(names)]


def nature_of(kind: Entry | None) -> Nature:
    if not isinstance(kind, UnitKind):
        return "human"
    if kind.kind == "program":
        return "program"
    if MECHANICAL in kind.traits:
        return "machine"
    if CREATURE in kind.traits or kind.id == "unit.creature":
        return "creature"
    return "alien" if kind.id in _ALIENS else "human"


def unit_name(seed: int, unit_id: int, nature: Nature) -> str:
    """Once two pools have given all their pairs, a third part keeps the names apart."""
    if nature in ("program", "machine"):
        return f"{pick(seed, 'machines', unit_id)}{'.' if nature == 'program' else '-'}{unit_id}"
    first, last, third, pattern = _PATTERNS[nature]
    lap = unit_id // (len(words(first)) * len(words(last)))
    parts = pick(seed, first, unit_id), pick(seed, last, unit_id), pick(seed, third, lap)
    return pattern.format(*parts) if lap else ("" if nature == "alien" else " ").join(parts[:2])


def legendary_name(seed: int, artefact_id: int, form: str) -> str:
    """Such as "The Widow's Answer" for a Firearm, or "The Rose of Ashes" for a Plant."""
    pool = form.lower().replace(" ", "-")
    noun = pick(seed, pool if pool in _pools() else "relic", artefact_id)
    if cosmetic(seed, f"artefact {artefact_id}", 2):
        return f"The {pick(seed, 'owners', artefact_id)}'s {noun}"
    return f"The {noun} of {pick(seed, 'themes', artefact_id)}"


def district_of(spot: Spot) -> tuple[int, int]:
    """Its column and band. A few spaces each way share a district, and band 0 is the surface."""
    column = (spot.x + _DISTRICT_COLUMNS // 2) // _DISTRICT_COLUMNS
    return column, (spot.depth + _DISTRICT_ROWS - 1) // _DISTRICT_ROWS


def district_extent(spot: Spot) -> tuple[int, int, int, int]:
    """Its district's left, top, right and bottom spaces. One on the surface reaches up to that spot."""
    column, band = district_of(spot)
    left, bottom = column * _DISTRICT_COLUMNS - _DISTRICT_COLUMNS // 2, band * _DISTRICT_ROWS
    return left, bottom - _DISTRICT_ROWS + 1 if band else spot.row, left + _DISTRICT_COLUMNS - 1, bottom


def district_name(seed: int, spot: Spot) -> str:
    """Such as "Cinder Galleries"."""
    column, band = district_of(spot)
    index = 9 * band + column
    if spot.site != HOME or abs(column) > 4:  # Far from the names of the nine columns round the Bridge.
        index += 200 + cosmetic(seed, f"{spot.site} {column > 0 if spot.site == HOME else ''}", 100)
    return f"{pick(seed, 'districts', index)} {pick(seed, 'depths' if band else 'grounds', index)}"


def vessel(name: str) -> str:
    """A ship as a place: "Fighter", or "Peacekeepers' ship" for one that is named for its crew."""
    return f"{name}' ship" if name.endswith("s") else name


def countable(name: str) -> str:
    return _COUNTABLE.get(name, name)


def the(name: str) -> str:
    return name[0].lower() + name[1:] if name.startswith(("The ", "A ")) else f"the {name}"


def mid_sentence(name: str) -> str:
    """A find or an enemy in the middle of a sentence. A name in title case stays so."""
    is_common = name[1:].islower() and not name.startswith("Terror")
    return the(name.lower() if is_common else name.replace("Hostile ", "hostile "))
