"""A fill behind a room's drawing takes that room's shape, doorways and all, and must suit every other room.

So it is trimmed to a plain box, and later carried on through any side that opens into a hall.
"""

from collections.abc import Callable

from msgspec.structs import replace

from umbra.model.ink import Stroke

_LEFT, _TOP, _RIGHT, _BOTTOM = 6.0, 10.0, 94.0, 83.0
_NEAR = 1.5  # A wall wavers by this much.
_CORNER = 7 + _NEAR


def trimmed(fill: Stroke) -> Stroke:
    """In a space's coordinates."""

    def within(x: float, y: float) -> tuple[float, float]:
        inset, depth = max(0, min(x - _LEFT, _RIGHT - x)), max(0, y - _TOP)
        is_in_corner = inset + depth < _CORNER
        wall = _LEFT if x < 50 else _RIGHT
        return wall if inset < _NEAR or is_in_corner else x, _TOP if depth < _NEAR or is_in_corner else min(
            y, _BOTTOM
        )

    return _moved(fill, within)


def widened(stroke: Stroke, variant: int) -> Stroke:
    """The variant has 1 for a room that opens to the left, and 2 for one that opens to the right."""
    edges = {wall: edge for wall, edge, bit in ((_LEFT, -0.5, 1), (_RIGHT, 100.5, 2)) if variant & bit}
    return _moved(stroke, lambda x, y: (edges.get(x, x), y)) if edges and stroke.kind == "fill" else stroke


def _moved(stroke: Stroke, move: Callable[[float, float], tuple[float, float]]) -> Stroke:
    return replace(stroke, points=[(*move(x, y), pressure) for x, y, pressure in stroke.points])
