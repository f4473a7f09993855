"""What the sketchbook page shows."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import asdict

from umbra import Game
from umbra.engine.entries import complete_catalogue
from umbra.library.sketchbook import Listed
from umbra.model.sketches import Sketch
from umbra.web.play.drawings import group_of


class Shown(NamedTuple):
    id: str
    name: str
    entry: str
    subject: str  # The entry's name.
    image: str  # Its address, with {} for the theme.
    is_kept: bool  # If not, it came with the colony, and is in no sketchbook.
    is_preferred: bool  # New colonies use it.
    is_usable: bool  # The colony has such an entry.
    in_use: str  # The id of the colony's drawing of that entry.


def shelves(listed: Sequence[Listed], address: str, game: Game | None) -> dict[str, list[Shown]]:
    """The drawings, by subject, and the stamps."""
    catalogue = complete_catalogue(game.table.settings.packs if game else ())
    used = game.record.journal.drawings if game else {}
    kept = {sketch.id for sketch in listed}
    carried = [Listed(each.id, each.name, each.entry) for each in used.values() if each.id not in kept]
    preferred = {sketch.entry: sketch.id for sketch in reversed(listed)}

    def shown(sketch: Listed) -> Shown:
        is_kept = sketch.id in kept
        return Shown(
            *sketch,
            subject=catalogue.called(sketch.entry),
            image=f"/sketchbook/{sketch.id}/{{}}.svg"
            if is_kept
            else f"{address}/thumbnails/{{}}/{sketch.entry}.svg",
            is_kept=is_kept,
            is_preferred=preferred.get(sketch.entry) == sketch.id,
            is_usable=bool(game and group_of(game.table.catalogue.get(sketch.entry))),
            in_use=used[sketch.entry].id if sketch.entry in used else "",
        )

    drawings = [shown(sketch) for sketch in (*listed, *carried) if sketch.entry]
    return {
        "Drawings": sorted(drawings, key=lambda each: (each.subject, each.id)),
        "Stamps": [shown(sketch) for sketch in listed if not sketch.entry],
    }


def with_id(sketch: Sketch) -> dict[str, object]:
    """As the page's scripts want it."""
    return {"id": sketch.id, **asdict(sketch)}
