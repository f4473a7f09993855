"""A site's strokes, by layer. Each is drawn only when a picture shows it, and then only once."""

from collections import defaultdict, deque
from functools import cached_property

from umbra.art import strokes
from umbra.art.palette import Theme
from umbra.art.sheet import Box
from umbra.model.ink import Layer, Stroke, extent, stacked
from umbra.model.journal import Journal

_DRAWN_IN_FULL = 100_000  # Points: some 2,500 strokes.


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
        shown = [(index, self._strokes[index]) for index in self._within(box)]
        if grain and sum([len(stroke.points) for _, stroke in shown]) <= _DRAWN_IN_FULL:
            grain = 0
        paths = self._paths[grain]
        layers: dict[Layer, list[str]] = {"under": [], "over": []}
        for index, stroke in shown:
            if index not in paths:
                paths[index] = strokes.drawn(stroke, self._theme, grain)
            layers[stroke.layer].append(paths[index])
        return {layer: strokes.grouped(drawn, grain) for layer, drawn in layers.items()}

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


def forget_ink_layers() -> None:
    """For strokes that nothing else holds, which may take a hundred megabytes."""
    _latest.clear()


def _round(extents: list[tuple[float, float, float, float]]) -> Box | None:
    if not extents:
        return None
    lefts, tops, rights, bottoms = zip(*extents, strict=True)
    left, top = min(lefts), min(tops)
    return Box(left, top, max(rights) - left, max(bottoms) - top)
