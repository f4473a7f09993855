"""A picture of everything that can stand on the map or lie beside a card.

A picture fills a space 100 units square. Its floor is at y=82, and a room leaves x=10..24 free for a
ladder. Each module holds its tables' drawings, in the language of `umbra.art.pen`.
"""

from collections.abc import Iterable
from functools import cache

from umbra.art.pen import draw
from umbra.art.pictures import finds, first, rooms
from umbra.art.pictures.parts import PARTS

VARIANTS = 4

# A pose places a whole drawing, `it`, once for each variant. Things shrink towards the floor.
_FIXED = ("@it",) * VARIANTS
_BESIDE_LADDER = ("@it", "@it 118 0 -1") * 2
_IN_A_CAVE = ("@it", "@it 118 0 -1", "@it 5.9 8.2 .9", "@it 112.1 8.2 -.9")
_EITHER_WAY = ("@it", "@it 100 0 -1", "@it 4 6.56 .92", "@it 96 6.56 -.92")
_ONE_WAY = ("@it", "@it 2 3.28 .96", "@it 4 6.56 .92", "@it 1 1.64 .98")

_TABLES = (
    (first.FIRST, _FIXED),
    (rooms.ROOMS, _BESIDE_LADDER),
    (rooms.STAIRS | rooms.SURFACE_ROOMS | finds.BARRIERS | finds.MARKS, _FIXED),
    (finds.FINDS | finds.FORMATIONS | finds.REMNANTS, _IN_A_CAVE),
)

DRAWINGS = {entry_id: drawing for table, _ in _TABLES for entry_id, drawing in table.items()}
_POSES = {entry_id: poses for table, poses in _TABLES for entry_id in table}


def has_picture(entry_id: str) -> bool:
    return entry_id in DRAWINGS


def picture(entry_id: str, variant: int = 0) -> str:
    """An entry's picture as an SVG fragment. Any number will do for the variant, such as a seed."""
    return _picture(entry_id, variant % VARIANTS)


def terror_picture(trait_ids: Iterable[str], variant: int = 0) -> str:
    """A Terror: a body, and a visible part for each of its traits."""
    return picture("enemy.terror", variant)


@cache
def _picture(entry_id: str, variant: int) -> str:
    return draw(_POSES[entry_id][variant], variant=variant, parts=PARTS | {"it": DRAWINGS[entry_id]})
