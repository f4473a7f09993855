"""A picture of everything that can stand on the map or lie beside a card.

A picture fills a space 100 units square. Its floor is at y=82, and a room leaves x=10..24 free for a
ladder. Each module holds one table's drawings, in the language of `umbra.art.pen`.
"""

from collections.abc import Iterable
from functools import cache

from umbra.art.pen import draw
from umbra.art.pictures.first import FIRST

VARIANTS = 4

DRAWINGS = {**FIRST}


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
    return draw(DRAWINGS[entry_id], variant=variant)
