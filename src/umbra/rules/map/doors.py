"""Doors and stairs between spaces that already exist."""

from collections.abc import Callable, Iterator
from functools import partial

from umbra.engine.choices import Offer, Order, choose_among
from umbra.engine.entries import Cost
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.spots import Spot, adjacent, direction
from umbra.rules import hooks
from umbra.rules.map.connection import footholds, reachable_without
from umbra.rules.map.decompression import link_warning, open_link
from umbra.rules.map.terrain import describe, is_secret, unlink
from umbra.rules.orders.build import builds_spent

Pair = tuple[Spot, Spot]


def pairs(table: Table, wanted: Callable[[Spot, Spot], bool]) -> Iterator[Pair]:
    """Adjacent explored spaces, of which the first is reachable. Each pair comes once."""
    spaces, held = table.state.spaces, footholds(table)
    for here in held:
        for there in adjacent(here):
            if (
                there in spaces
                and spaces[there].explored
                and (there not in held or here < there)
                and wanted(here, there)
            ):
                yield here, there


def choose_pair(table: Table, text: str, choices: list[Pair], cost: Cost | None = None) -> Pair:
    def option(pair: Pair) -> Option:
        here, there = pair
        warning = "" if there in table.state.spaces[here].links else link_warning(table, here, there)
        label = f"{describe(table, here)} to {describe(table, there)}"
        return Option(
            f"at:{here.code}:{direction(here, there)}",
            label,
            at=there,
            source=here,
            cost=cost,
            warning=warning,
        )

    return choose_among(table, "place", text, choices, option, cancel=True)


def _walls(table: Table) -> Iterator[Pair]:
    return pairs(table, lambda here, there: there not in table.state.spaces[here].links)


@hooks.BUILD_ORDERS.on()
def door_orders(table: Table) -> Iterator[Offer]:
    yield _door_order
    if new_room := table.state.this_turn.new_room:
        yield from (partial(_new_room_order, new_room, way) for way in adjacent(new_room))


def _door_order(table: Table) -> Order:
    reason = builds_spent(table) or (
        "" if any(_walls(table)) else "No two of your spaces are parted by a wall"
    )
    note = "Opens a wall, as this turn's build"
    option = Option("link", "Door or stairs", phase="build", note=note, reason=reason)
    return Order(option, partial(_cut_door, table))


def _cut_door(table: Table) -> None:
    here, there = choose_pair(table, "Open which wall?", list(_walls(table)))
    table.state.this_turn.builds += 1
    _join(table, here, there)


def _join(table: Table, here: Spot, there: Spot) -> None:
    table.tell("link", f"Joined {describe(table, here)} to {describe(table, there)}.", at=here, to=there)
    open_link(table, here, there)


def _new_room_order(room: Spot, way: Spot, table: Table) -> Order | None:
    """Until the phase ends, the new room's own doors and stairs can be changed for free."""
    links, new_links = table.state.spaces[room].links, table.state.this_turn.new_links
    side = direction(room, way)
    what = f"stairs {side}" if way.x == room.x else f"door to the {side}"
    offer = partial(Option, at=way, source=room, phase="build")
    if way in new_links and not is_secret(table, room, way) and _has_other_way_in(table, room, way):
        return Order(offer(f"wall:{side}", f"Wall up the {what}"), partial(_wall_up, table, room, way))
    if way not in links and way in footholds(table):
        option = offer(f"join:{side}", f"Add {what}", warning=link_warning(table, room, way))
        return Order(option, partial(_add_link, table, room, way))
    return None


def _has_other_way_in(table: Table, room: Spot, way: Spot) -> bool:
    """A neighbour that is reached only through the room is no way into it."""
    others = [other for other in table.state.spaces[room].links if other != way]
    if not others:
        return False
    reached = reachable_without(table, room)
    return any(other in reached for other in others)


def _add_link(table: Table, room: Spot, way: Spot) -> None:
    table.state.this_turn.new_links.append(way)
    _join(table, room, way)


def _wall_up(table: Table, room: Spot, way: Spot) -> None:
    table.state.this_turn.new_links.remove(way)
    unlink(table, room, way)
    table.tell("wall", f"Walled {describe(table, room)} off from {describe(table, way)}.", at=room, to=way)
