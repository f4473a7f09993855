"""Rooms arriving, being damaged and going."""

from umbra.engine.choices import choose_entry
from umbra.engine.table import Table, per_ruleset
from umbra.model.spaces import Room, Space
from umbra.model.spots import BRIDGE, Spot
from umbra.rules import hooks
from umbra.rules.colony.power import SHIP_SUPPLIED, locked
from umbra.rules.colony.units import evict
from umbra.rules.kinds import RoomKind, room_kind
from umbra.rules.map.decompression import breach
from umbra.rules.map.terrain import describe, dig, planet
from umbra.rules.orders.placement import barred


@per_ruleset
def room_kinds(table: Table) -> list[RoomKind]:
    """The rooms that this colony could ever build."""
    return [kind for kind in table.catalogue.entries_of(RoomKind) if kind.buildable and table.uses(kind)]


def place_room(table: Table, spot: Spot, kind: RoomKind, *, look: str = "", damaged: bool = False) -> Space:
    """Put a room on the map, in place of any that was there. Call `room_arrived` once it is linked."""
    space = dig(table, spot, excavated=True)
    replaced = space.room
    table.change(space, habitat=space.habitat or (kind.shell and not space.ship))
    table.change(space, room=Room(kind.id, table.state.next_id(), damaged=damaged, look=look))
    table.state.scanned.pop(spot, None)
    if replaced:
        _clear_out(table, space)
    return space


def room_arrived(table: Table, space: Space, how: str) -> None:
    assert space.room
    name = table.catalogue.name_of(space.room.kind)
    text = f"{how} {describe(table, space.at)}."
    table.tell("room", text, entry=space.room.kind, at=space.at, who=space.room.serial, name=name)
    hooks.ROOM_PLACED.fire(table, space)


def remove_room(table: Table, space: Space, shell: RoomKind | None = None) -> None:
    """Leave the space empty, but for the shell that the room stood in."""
    table.change(space, room=Room(shell.id, table.state.next_id()) if shell else None)
    if not shell:
        table.change(space, security=[], barrier=None, habitat=False)
    _clear_out(table, space)


def _clear_out(table: Table, space: Space) -> None:
    table.change(space, marks=[mark for mark in space.marks if mark != SHIP_SUPPLIED])
    evict(table, space.at)


def gifts(table: Table, spot: Spot) -> list[RoomKind]:
    """The rooms that "a room of your choice" can be, in that space."""
    return [kind for kind in fitting_gifts(table, spot) if not locked(table, kind)]


def fitting_gifts(table: Table, spot: Spot) -> list[RoomKind]:
    return [
        kind
        for kind in room_kinds(table)
        if not kind.shell and not barred(table, kind, spot, sheltered=True, in_place=True)
    ]


def give_room(table: Table, spot: Spot, choices: list[RoomKind], *, damaged: bool = False) -> None:
    """A free room of the player's choice. It comes with any Habitat that it needs, and uses up no build."""
    if not choices:
        table.tell("nothing", "No room fits there.", at=spot)
        return
    kind = choose_entry(table, "Which room is it?", choices, at=spot)
    space = place_room(table, spot, kind, damaged=damaged)
    shelter(table, space, kind)
    room_arrived(table, space, "Gained")


def shelter(table: Table, space: Space, kind: RoomKind) -> None:
    """Give a gift the Habitat that it needs."""
    if space.at.on_surface and not space.ship:
        table.change(
            space,
            habitat=not kind.open_to_sky and (space.habitat or planet(table, space.at.site).needs_habitats),
        )


def damage_room(table: Table, spot: Spot, cause: str) -> None:
    """Damage the room there, if there is one. The Bridge is never damaged."""
    space = table.state.spaces.get(spot)
    if space is None or space.room is None or space.room.damaged or spot == BRIDGE:
        return
    table.change(space.room, damaged=True)
    table.tell(
        "damage",
        f"{describe(table, spot)} is damaged by {cause}.",
        entry=space.room.kind,
        at=spot,
        name=cause,
    )
    if space.habitat and not room_kind(table, space.room).shell:
        breach(table, spot)
    hooks.ROOM_DAMAGED.fire(table, space)
