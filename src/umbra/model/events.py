"""What has happened. Events live beside the state, so a long history does not slow a move."""

from msgspec import Struct

from umbra.model.spots import Spot


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    kind: str
    text: str  # The line in the mechanical log.
    turn: int
    round: int = 0  # 0 outside combat.
    entry: str = ""  # The catalogue entry concerned.
    at: Spot | None = None
    to: Spot | None = None
    who: int = 0  # The id of the unit, Troop, enemy, room or artefact concerned.
    name: str = ""
    amount: int = 0
    card: str = ""
    units: tuple[int, ...] = ()  # The ids of all the units concerned.
    spots: tuple[Spot, ...] = ()  # Where each of those units was, or every space that a ship covers.
