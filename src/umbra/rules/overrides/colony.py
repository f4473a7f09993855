"""Overrides of the supplies and the map."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from umbra.engine.choices import Order, entry_option
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, Spot, direction
from umbra.rules.colony.rooms import place_room, remove_room, room_arrived, room_kinds, shelter
from umbra.rules.hooks import Currency
from umbra.rules.kinds import RoomKind, room_kind
from umbra.rules.map.terrain import describe, link, passage_between, unlink
from umbra.rules.orders.build import ways_in
from umbra.rules.orders.placement import barred, plots
from umbra.rules.orders.repair import drain, repair
from umbra.rules.overrides.asking import (
    elsewhere,
    explored,
    offer,
    pick,
    pick_amount,
    pick_spot,
    record_override,
)

MOST_AT_ONCE = 1000
_SIGNS: dict[Currency, str] = {"resources": "♥", "funding": "♦"}

Pair = tuple[Spot, Spot]


def overrides(table: Table) -> Iterator[Order]:
    for currency in _SIGNS:
        name = currency.capitalize()
        yield offer(f"add-{currency}", f"Add {name}", partial(_add, table, currency))
        reason = "" if getattr(table.state, currency) else "You have none"
        yield offer(f"take-{currency}", f"Take away {name}", partial(_take, table, currency), reason)
    spaces = explored(table)
    removable = [space.at for space in spaces if _can_remove(table, space)]
    damaged = [space.at for space in table.state.spaces.values() if space.room and space.room.damaged]
    wet = [space.at for space in spaces if space.liquid or space.gas]
    walls, links = _pairs(table, linked=False), _pairs(table, linked=True)
    yield offer("place-room", "Place a room", partial(_place_room, table), elsewhere(table))
    yield _on_a_space(table, "remove-room", "Remove a room", removable, _remove_room, "No room can go")
    reason = "" if walls else "No two spaces are parted by a wall"
    yield offer("place-link", "Join two spaces", partial(_join, table, walls), reason)
    reason = "" if links else "There is no door or stairs to wall up"
    yield offer("remove-link", "Wall up a door or stairs", partial(_part, table, links), reason)
    yield _on_a_space(table, "repair", "Repair a room", damaged, repair, "No room is damaged")
    yield _on_a_space(table, "drain", "Drain a space", wet, drain, "No space holds liquid or gas")


def _add(table: Table, currency: Currency) -> None:
    text = f"Add how much to your {currency.capitalize()}?"
    _adjust(table, currency, pick_amount(table, text, MOST_AT_ONCE, "+{}" + _SIGNS[currency]))


def _take(table: Table, currency: Currency) -> None:
    text = f"Take how much from your {currency.capitalize()}?"
    most = min(getattr(table.state, currency), MOST_AT_ONCE)
    _adjust(table, currency, -pick_amount(table, text, most, "−{}" + _SIGNS[currency]))


def _adjust(table: Table, currency: Currency, amount: int) -> None:
    """Not through `gain`: no bonus applies to an override."""
    record_override(table, f"{'add to' if amount > 0 else 'take from'} the {currency.capitalize()}")
    setattr(table.state, currency, getattr(table.state, currency) + amount)
    text = f"{amount:+}{_SIGNS[currency]}: Rule #1.".replace("-", "−")
    table.tell(currency, text, amount=amount, name="Rule #1")


def _on_a_space(
    table: Table, slug: str, label: str, spots: list[Spot], act: Callable[[Table, Spot], None], if_none: str
) -> Order:
    def carry_out() -> None:
        spot = pick_spot(table, f"{label}: where?", spots)
        record_override(table, label.lower(), spot)
        act(table, spot)

    return offer(slug, label, carry_out, "" if spots else if_none)


def _place_room(table: Table) -> None:
    """Price, Power, research and the turn's build are waived; the lie of the land is not."""

    def places(kind: RoomKind) -> Iterator[Spot]:
        return (spot for spot in plots(table) if not barred(table, kind, spot, sheltered=True))

    def option(kind: RoomKind) -> Option:
        return replace(entry_option(kind), reason="" if any(places(kind)) else "There is nowhere to put it")

    kind = pick(table, "entry", "Place which room?", room_kinds(table), option)
    spot = pick_spot(table, f"Place the {kind.name}: where?", places(kind), kind.id)
    record_override(table, "place a room", spot)
    ways = ways_in(table, kind, spot)
    space = place_room(table, spot, kind)
    shelter(table, space, kind)
    for way in ways:
        link(table, spot, way)
    room_arrived(table, space, "Gained")


def _shell(table: Table, space: Space) -> RoomKind | None:
    """What must stay standing when the room goes: a ship's hold, or a Habitat that is part of a stack."""
    stacked = space.at.row < 0 or (space.at.row == 0 and space.at.above in table.state.spaces)
    if not (space.ship or stacked):
        return None
    return next(
        kind
        for kind in table.catalogue.entries_of(RoomKind)
        if kind.shell and kind.buildable != bool(space.ship)
    )


def _can_remove(table: Table, space: Space) -> bool:
    return (
        space.room is not None
        and space.at != BRIDGE
        and room_kind(table, space.room) is not _shell(table, space)
    )


def _remove_room(table: Table, spot: Spot) -> None:
    space = table.state.spaces[spot]
    table.tell("room-removed", f"Removed {describe(table, spot)}.", at=spot)
    shell = _shell(table, space)
    table.change(space, habitat=shell is not None and not space.ship)
    remove_room(table, space, shell)
    _close_free_doors(table)


def _pairs(table: Table, linked: bool) -> list[Pair]:
    """Neighbours that are joined, or that are not. The surface row is always joined throughout."""
    spaces = {space.at: space for space in explored(table)}
    return [
        (here, there)
        for here, space in spaces.items()
        for there in (here.sides[1], here.below)
        if there in spaces and (there in space.links) == linked and not here.row == there.row == 0
    ]


def _pick_pair(table: Table, text: str, pairs: list[Pair]) -> Pair:
    def option(pair: Pair) -> Option:
        here, there = pair
        label = f"{describe(table, here)} to {describe(table, there)}"
        return Option(f"at:{here.code}:{direction(here, there)}", label, at=there, source=here)

    return pick(table, "place", text, pairs, option)


def _join(table: Table, walls: list[Pair]) -> None:
    here, there = _pick_pair(table, "Open which wall?", walls)
    record_override(table, "join two spaces", here)
    link(table, here, there)
    table.tell("link", f"Joined {describe(table, here)} to {describe(table, there)}.", at=here, to=there)


def _part(table: Table, links: list[Pair]) -> None:
    here, there = _pick_pair(table, "Wall up which way?", links)
    record_override(table, "wall up a way", here)
    unlink(table, here, there)
    table.change(
        table.state, passages=[way for way in table.state.passages if way != passage_between(here, there)]
    )
    table.tell(
        "wall", f"Walled {describe(table, here)} off from {describe(table, there)}.", at=here, to=there
    )
    _close_free_doors(table)


def _close_free_doors(table: Table) -> None:
    """This turn's new room, or one of its links, may be gone."""
    table.state.this_turn.new_room, table.state.this_turn.new_links = None, []
