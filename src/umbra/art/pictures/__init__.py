"""Our picture of everything that can stand on the map or lie beside a card. A game asks its `PictureSet`.

A picture fills a space 100 units square. Its floor is at y=82, and a room leaves x=10..24 free for a
ladder. Each module holds its tables' drawings, in the language of `umbra.art.notation`.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from umbra.art.notation import draw
from umbra.art.pictures import (
    anomalies,
    cyberspace,
    enemies,
    finds,
    forms,
    looks,
    rooms,
    ships,
    surface,
    terrors,
    units,
)
from umbra.art.pictures.parts import PARTS

VARIANTS = 4

# A pose places a whole drawing, `it`, once for each variant. Things shrink towards the floor.
_FIXED = ("@it",) * VARIANTS
_BESIDE_LADDER = ("@it", "@it 118 0 -1") * 2
_IN_A_CAVE = ("@it", "@it 118 0 -1", "@it 5.9 8.2 .9", "@it 112.1 8.2 -.9")
_EITHER_WAY = ("@it", "@it 100 0 -1", "@it 4 6.56 .92", "@it 96 6.56 -.92")
_ONE_WAY = ("@it", "@it 2 3.28 .96", "@it 4 6.56 .92", "@it 1 1.64 .98")
_FACING_LEFT = ("@it 100 0 -1", "@it 98 3.28 -.96", "@it 96 6.56 -.92", "@it 99 1.64 -.98")

_TABLES = (
    (rooms.ROOMS, _BESIDE_LADDER),
    (rooms.STAIRS | rooms.SURFACE_ROOMS | finds.BARRIERS | finds.MARKS | cyberspace.SYSTEMS, _FIXED),
    (finds.FINDS | finds.FORMATIONS | finds.REMNANTS | anomalies.ANOMALIES | forms.FORMS, _IN_A_CAVE),
    (ships.SHIPS | surface.PLANETS | surface.EVENTS | cyberspace.DEFENCES, _EITHER_WAY),
    (units.UNITS | cyberspace.PROGRAMS | cyberspace.THREATS, _ONE_WAY),
    (enemies.ENEMIES | looks.CREATURES, _FACING_LEFT),
)
_DRAWINGS = {entry_id: (drawing, poses) for table, poses in _TABLES for entry_id, drawing in table.items()}
ALL_PARTS = PARTS | looks.LOOKS | enemies.ENEMY_PARTS | anomalies.ANOMALY_PARTS | cyberspace.CYBER_PARTS
_BARE_TERROR = "enemy.terror"

PICTURE_IDS = (*_DRAWINGS, _BARE_TERROR, *terrors.TRAITS)


def has_picture(entry_id: str) -> bool:
    return entry_id in _DRAWINGS or entry_id in terrors.TRAITS or entry_id == _BARE_TERROR


def picture(entry_id: str, variant: int = 0) -> str:
    """An entry's picture as an SVG fragment. Any number will do for the variant, such as a seed."""
    if entry_id == _BARE_TERROR:
        return terror_picture([], variant)
    if entry_id in terrors.TRAITS:
        return terror_picture([entry_id], variant)
    return _picture(entry_id, variant % VARIANTS)


def terror_picture(trait_ids: Iterable[str], variant: int = 0) -> str:
    """A Terror: the variant's body, and a visible part for each of its traits."""
    return _terror_picture(frozenset(trait_ids), variant % VARIANTS)


@cache
def _picture(entry_id: str, variant: int) -> str:
    drawing, poses = _DRAWINGS[entry_id]
    return draw(poses[variant], variant=variant, parts=ALL_PARTS | {"it": drawing})


@lru_cache(maxsize=256)
def _terror_picture(trait_ids: frozenset[str], variant: int) -> str:
    return draw(terrors.compose(trait_ids, variant), variant=variant, parts=ALL_PARTS)
