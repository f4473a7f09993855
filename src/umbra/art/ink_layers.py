"""A site's strokes, by layer. Each is drawn only when a picture shows it, and then only once."""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cached_property

from umbra.art import strokes
from umbra.art.palette import Theme
from umbra.art.sheet import Box
from umbra.model.ink import Layer, Stroke, extent, stacked
from umbra.model.journal import Journal

_DRAWN_IN_FULL = 100_000  # Points: some 2,500 strokes.
_STROKES_IN_A_SLICE = 100


class InkLayers:
    def __init__(self, shown: list[Stroke], theme: Theme) -> None:
        self._strokes, self._theme = shown, theme
        self._extents = [extent(stroke) for stroke in shown]
        self._paths: defaultdict[float, dict[int, str]] = defaultdict(dict)  # By grain, and then by index.

    def bounds(self, limit: Box) -> Box | None:
        """Round every stroke that comes within a limit."""
        whole = self._whole
        if whole is None or (
            limit.x <= whole.x
            and limit.y <= whole.y
            and whole.right <= limit.right
            and whole.bottom <= limit.bottom
        ):
            return whole
        return _round([self._extents[index] for index in self._within(limit)])

    def touches(self, box: Box) -> bool:
        return bool(self._within(box))

    def draw(self, box: Box, grain: float = 0) -> dict[Layer, str]:
        """What shows in a box. If that is a great deal, detail finer than the grain is left out."""
        shown, grain = self._shown(box, grain)
        layers: dict[Layer, list[str]] = {"under": [], "over": []}
        for index in shown:
            layers[self._strokes[index].layer].append(self._path(index, grain))
        return {layer: strokes.grouped(drawn, grain) for layer, drawn in layers.items()}

    def prepare(self, box: Box, grain: float) -> Iterator[None]:
        """Does the slow part of `draw` ahead, pausing after each slice."""
        shown, grain = self._shown(box, grain)
        for done, index in enumerate(shown, 1):
            self._path(index, grain)
            if done % _STROKES_IN_A_SLICE == 0:
                yield

    def _shown(self, box: Box, grain: float) -> tuple[list[int], float]:
        shown = self._within(box)
        is_vast = grain and sum([len(self._strokes[index].points) for index in shown]) > _DRAWN_IN_FULL
        return shown, grain if is_vast else 0

    def _path(self, index: int, grain: float) -> str:
        paths = self._paths[grain]
        if index not in paths:
            paths[index] = strokes.drawn(self._strokes[index], self._theme, grain)
        return paths[index]

    @cached_property
    def _whole(self) -> Box | None:
        return _round(self._extents)

    def _within(self, box: Box) -> list[int]:
        x, y, end, foot = box.x, box.y, box.right, box.bottom
        return [
            index
            for index, (left, top, right, bottom) in enumerate(self._extents)
            if left < end and x < right and top < foot and y < bottom
        ]


_latest: deque[tuple[object, list[Stroke], InkLayers]] = deque(maxlen=1)


def ink_layers(journal: Journal, site: str, theme: Theme) -> InkLayers:
    """Less any hidden layer. The latest is kept, since each step of a replay asks for the same."""
    every, hidden = journal.strokes, frozenset(journal.hidden_layers)
    if not every:
        return InkLayers([], theme)
    for key, known, layers in list(_latest):
        # Lists of the very same strokes compare at once. Copies would be compared point by point.
        if key == (site, theme, hidden) and known[0] is every[0] and known == every:
            return layers
    layers = InkLayers([one for one in stacked(every) if one.site == site and one.layer not in hidden], theme)
    _latest.append(((site, theme, hidden), every[:], layers))
    return layers


def _round(extents: list[tuple[float, float, float, float]]) -> Box | None:
    if not extents:
        return None
    lefts, tops, rights, bottoms = zip(*extents, strict=True)
    left, top = min(lefts), min(tops)
    return Box(left, top, max(rights) - left, max(bottoms) - top)
