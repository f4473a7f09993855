"""Where each room may stand."""

from umbra.engine.table import Table, derived
from umbra.model.spaces import LAVA, Space
from umbra.model.spots import Spot, adjacent
from umbra.rules import hooks
from umbra.rules.colony.units import is_irradiated, residents
from umbra.rules.exploration.charts import finds_by_kind
from umbra.rules.kinds import RoomKind, footing, room_kind, unit_kind
from umbra.rules.map.connection import footholds, occupied, within_touch
from umbra.rules.map.terrain import planet


@derived
def plots(table: Table) -> list[Spot]:
    """Every space that builders can get at, and that holds no room but an empty shell."""
    spaces, near = table.state.spaces, within_touch(table)
    if table.state.ships:
        near = near | dict.fromkeys(spot for spot in footholds(table) if spaces[spot].ship)
    besieged = occupied(table)
    return [
        spot
        for spot in near
        if (
            spot not in besieged and _is_vacant(table, spaces[spot])
            if spot in spaces
            else spot.row >= 0 or _is_a_roof(table, spot)
        )
    ]


def _is_vacant(table: Table, space: Space) -> bool:
    room = space.room
    return not space.takeover and (room is None or (room_kind(table, room).shell and not room.damaged))


def _is_a_roof(table: Table, spot: Spot) -> bool:
    below = table.state.spaces.get(spot.below)
    return below is not None and below.room is not None


def exceptional_places(table: Table, kind: RoomKind) -> set[Spot]:
    """Where a room that needs the sky, or a find, has what it needs underground."""
    places = set(hooks.SKY_UNDERGROUND.collect(table, kind))
    for find, spaces in finds_by_kind(table).items() if kind.on_a_find else ():
        if kind.id in (footing(table, find).takes or ()):
            places.update(space.at for space in spaces if not space.at.on_surface)
    return places


def barred(
    table: Table, kind: RoomKind, spot: Spot, *, sheltered: bool = False, in_place: bool = False
) -> str:
    """Why that room cannot stand in that plot. Empty if it can.

    A gift comes `sheltered`, with its own Habitat. One that is found `in_place` needs no builders either.
    """
    space = table.state.spaces.get(spot)
    return (
        _exposure(table, kind, spot, space, sheltered)
        or ("" if in_place else _footing(table, kind, space) or _access(table, kind, spot, space))
        or _radiation(table, kind, spot)
        or hooks.PLACEMENT_BARRED.ask(table, kind, spot)
        or ""
    )


def _access(table: Table, kind: RoomKind, spot: Spot, space: Space | None) -> str:
    sideways = kind.way == "sideways"
    if kind.way is None or (sideways and space and space.liquid):  # A bridge is laid from any side.
        return ""
    if any(way in footholds(table) for way in (spot.sides if sideways else (spot.above, spot.below))):
        return ""
    return f"It must lie {'beside' if sideways else 'above or below'} a space you can reach"


def _radiation(table: Table, kind: RoomKind, spot: Spot) -> str:
    if kind.houses and kind.houses != "special" and is_irradiated(table, spot):
        return "A Generator's radiation bars rooms that house units"
    if kind.radiates and any(_would_irradiate(table, neighbour) for neighbour in adjacent(spot)):
        return "Its radiation would reach a room that houses units"
    return ""


def _exposure(table: Table, kind: RoomKind, spot: Spot, space: Space | None, gift: bool) -> str:
    if not spot.on_surface:
        if kind.open_to_sky and spot not in hooks.SKY_UNDERGROUND.collect(table, kind):
            return "It must be open to the sky"
        return "It can stand only on the surface" if kind.surface_only else ""
    below = table.state.spaces.get(spot.below)
    if below and below.room and below.at.on_surface and room_kind(table, below.room).open_to_sky:
        return "It would shut out the sky from the room below"
    in_shell = space is not None and space.room is not None
    if kind.open_to_sky:
        indoors = space is not None and in_shell and not space.ship and not gift
        return "It must be open to the sky" if indoors or spot.above in table.state.spaces else ""
    if kind.shell:
        return "There is one here already" if in_shell else ""
    if in_shell or gift or not planet(table, spot.site).needs_habitats or _is_called_for(table, kind, space):
        return ""
    return "On this planet it needs an empty Habitat to stand in"


def _is_called_for(table: Table, kind: RoomKind, space: Space | None) -> bool:
    """True if a find there takes this room by name, and so leaves no place for a Habitat."""
    finds = space.finds if space else ()
    return any(kind.id in (footing(table, find.kind).takes or ()) for find in finds if not find.spent)


def _footing(table: Table, kind: RoomKind, space: Space | None) -> str:
    if space is None:
        return ""
    takes = [footing(table, find.kind).takes for find in space.finds if not find.spent]
    if any(rooms is not None and kind.id not in rooms for rooms in takes):
        return "What was found here leaves no place for it"
    if kind.on_a_find or not (space.liquid or space.gas):
        return ""  # An Eruption Engine goes up in the lava that it caps.
    if kind.way == "sideways" and space.liquid:
        return "No Corridor bridges lava" if space.liquid == LAVA else ""
    return "The space must be drained first"


def _would_irradiate(table: Table, spot: Spot) -> bool:
    space = table.state.spaces.get(spot)
    houses = room_kind(table, space.room).houses if space and space.room else None
    if houses == "special":
        return not all(unit_kind(table, unit).bears_radiation for unit in residents(table, spot))
    return houses is not None
