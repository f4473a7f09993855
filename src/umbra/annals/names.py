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
_DISTRICT_COLUMNS, _DISTRICT_ROWS = 5, 3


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
    match nature:
        case "program":
            return f"{pick(seed, 'machines', unit_id)}.{unit_id}"
        case "machine":
            return f"{pick(seed, 'machines', unit_id)}-{unit_id}"
        case "creature":
            return f"{pick(seed, 'districts', unit_id)} {pick(seed, 'beasts', unit_id)}"
        case "alien":
            return pick(seed, "alien-starts", unit_id) + pick(seed, "alien-ends", unit_id)
        case "human":
            return f"{pick(seed, 'given', unit_id)} {pick(seed, 'family', unit_id)}"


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
    index = 13 * band + column + (0 if spot.site == HOME else 200 + cosmetic(seed, spot.site, 150))
    return f"{pick(seed, 'districts', index)} {pick(seed, 'depths' if band else 'grounds', index)}"


def vessel(name: str) -> str:
    """A ship as a place: "Fighter", or "Peacekeepers' ship" for one that is named for its crew."""
    return f"{name}' ship" if name.endswith("s") else name


def the(name: str) -> str:
    return name[0].lower() + name[1:] if name.startswith(("The ", "A ")) else f"the {name}"


def mid_sentence(name: str) -> str:
    """A find or an enemy in the middle of a sentence. A name in title case stays so."""
    return the(name.lower() if name[1:].islower() else name.replace("Hostile ", "hostile "))
