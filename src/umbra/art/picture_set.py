"""Which picture an entry has in one game. Every cache here is keyed by what is drawn, never by an id."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from zlib import crc32

from umbra.art.backgrounds import widened
from umbra.art.notation import draw
from umbra.art.picture_check import BadPicture, check_picture
from umbra.art.pictures import ALL_PARTS, VARIANTS, has_picture, picture
from umbra.art.pictures.general import general_picture
from umbra.art.strokes import drawn, grouped
from umbra.engine.entries import Entry
from umbra.game import Game
from umbra.model.sketches import Sketch

_MARGIN = 10  # How far a picture may pass the edges of its space.


class PictureSet:
    """The player's drawing; else the entry's own picture; else ours; else a general one for its kind."""

    def __init__(self, entries: Mapping[str, Entry], drawings: Mapping[str, Sketch] | None = None) -> None:
        self._entries, self.drawings = entries, drawings or {}

    def draw(self, entry_id: str, variant: int = 0) -> str:
        """An SVG fragment, in a space's coordinates. Any number will do for the variant."""
        if entry_id in self.drawings:
            return sketch_picture(
                self.drawings[entry_id], variant % VARIANTS if entry_id.startswith("room.") else 0
            )
        entry, variant = self._entries.get(entry_id), variant % VARIANTS
        is_enemy = entry_id.startswith("enemy.")
        if entry and entry.picture:
            with suppress(BadPicture):  # It may name a part that only another release has.
                return _written(entry.picture, variant, is_enemy)
        if has_picture(entry_id):
            return picture(entry_id, variant)
        return _written(general_picture(entry_id, entry), variant, is_enemy)

    def has(self, entry_id: str) -> bool:
        """False for those of the books' entries, such as research, that are shown without a picture."""
        return has_picture(entry_id) or self.is_custom(entry_id)

    def is_custom(self, entry_id: str) -> bool:
        """True if another game may show this entry otherwise."""
        return entry_id in self.drawings or is_from_pack(entry_id)

    @property
    def custom(self) -> list[str]:
        return [entry_id for entry_id in self._entries if self.is_custom(entry_id)]

    @cached_property
    def versions(self) -> dict[str, str]:
        """The id of each entry's drawing. Within one colony, no other picture ever changes."""
        return {entry_id: drawing.id for entry_id, drawing in self.drawings.items()}

    @property
    def digest(self) -> str:
        return f"{crc32(''.join(self.versions.values()).encode()):x}"


OURS = PictureSet({})


def pictures_of(game: Game) -> PictureSet:
    return PictureSet(game.table.catalogue, dict(game.record.journal.drawings))


def is_from_pack(entry_id: str) -> bool:
    return entry_id.count(".") > 1


@lru_cache(maxsize=256)
def sketch_picture(sketch: Sketch, variant: int = 0) -> str:
    """On paper, as every picture is until it is recoloured."""
    return grouped(drawn(widened(stroke, variant)) for stroke in sketch.strokes)


@lru_cache(maxsize=1024)
def _written(text: str, variant: int, mirrored: bool) -> str:
    """Shrunk to fit its space, if need be. Enemies are drawn facing right, and shown facing left."""
    top_left, _, bottom_right, _ = check_picture(text).corners
    size = bottom_right - top_left
    scale = min(1, (100 + 2 * _MARGIN) / max(size.real, size.imag, 1))
    # It shrinks towards the middle of the floor, and then moves no further than it must.
    x = _clamped(50 * (1 - scale), top_left.real * scale, bottom_right.real * scale)
    y = _clamped(82 * (1 - scale), top_left.imag * scale, bottom_right.imag * scale)
    pose = f"@it {100 - x} {y} {-scale}" if mirrored else f"@it {x} {y} {scale}"
    return draw(pose, variant=variant, parts=ALL_PARTS | {"it": text})


def _clamped(shift: float, low: float, high: float) -> float:
    return max(-_MARGIN - low, min(shift, 100 + _MARGIN - high))
