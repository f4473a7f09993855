"""Building a room."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from umbra.engine.choices import Order, Shortlist, choose_entry
from umbra.engine.entries import Cost
from umbra.engine.prompts import Option
from umbra.engine.table import Table, derived, per_ruleset
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import grid, locked, room_draw, room_output
from umbra.rules.colony.rooms import place_room, room_arrived, room_kinds, shelter
from umbra.rules.colony.supplies import pay
from umbra.rules.kinds import RoomKind
from umbra.rules.map.connection import chokepoints, footholds, is_reachable
from umbra.rules.map.decompression import link_warning, open_link, vents
from umbra.rules.orders.placement import barred, exceptional_places, plots
from umbra.rules.orders.quotes import PriceList, Quote, best_quote, choose_place, choose_quote


def builds_spent(table: Table) -> str:
    """Why nothing more can be built this turn. Empty if something can."""
    allowed = hooks.BUILDS.total(table, 1)
    return "You have built all you can this turn" if table.state.this_turn.builds >= allowed else ""


def quote(table: Table, kind: RoomKind, spot: Spot) -> Quote:
    cost = table.cost(kind)
    if not hooks.ROOM_PRICE.is_idle(table):
        cost = Cost(
            hooks.ROOM_PRICE.total(table, cost.resources, kind, spot, "resources"),
            hooks.ROOM_PRICE.total(table, cost.funding, kind, spot, "funding"),
        )
    if table.power(kind) < 0:
        return Quote(spot, cost, room_output(table, kind, spot, frozenset(grid(table).output)))
    return Quote(spot, cost, -room_draw(table, kind, spot))


def _by_zone(table: Table, spots: Iterable[Spot]) -> list[list[Spot]]:
    """Grouped so that within a group a room costs the same."""
    spaces, zoned = table.state.spaces, not hooks.PRICE_ZONE.is_idle(table)
    zones: dict[object, list[Spot]] = {}
    for spot in spots:
        space = spaces.get(spot)
        shell = (space.habitat, space.ship != 0) if space else (False, False)
        zones.setdefault((spot.site, shell, zoned and hooks.PRICE_ZONE.ask(table, spot)), []).append(spot)
    return list(zones.values())


@derived
def _zones(table: Table, underground: bool) -> list[list[Spot]]:
    return _by_zone(table, [spot for spot in plots(table) if (spot.row > 0) == underground])


def _zones_to_try(table: Table, kind: RoomKind) -> Iterator[list[Spot]]:
    """Every zone of plots in which the room might stand, the underground ones first."""
    if kind.on_a_find or kind.open_to_sky or kind.surface_only:
        if places := exceptional_places(table, kind):
            yield from _by_zone(table, filter(places.__contains__, plots(table)))
    elif nearest := next((spot for spot in plots(table) if spot.row > 0), None):
        yield [nearest]  # It usually does, and then the rest need not be grouped.
        yield from _zones(table, True)
    yield from _zones(table, False)


def _sample_quotes(table: Table, kind: RoomKind) -> Iterator[Quote]:
    """One quote from each zone in which the room can stand."""
    for zone in _zones_to_try(table, kind):
        for spot in zone:
            if not barred(table, kind, spot):
                yield quote(table, kind, spot)
                break


@hooks.BUILD_ORDERS.on(order=-1)
def room_orders(table: Table) -> list[Shortlist]:
    prices = _room_prices(table)
    return [Shortlist(prices.offers) if builds_spent(table) else prices.shortlist(table)]


@per_ruleset
def _room_prices(table: Table) -> PriceList:
    return PriceList(table, room_kinds(table), _room_order, prices_vary=not hooks.ROOM_PRICE.is_idle(table))


def _room_order(kind: RoomKind, table: Table) -> Order:
    cost, power = table.cost(kind), -table.power(kind)
    reason = locked(table, kind) or builds_spent(table)
    if not reason:
        best, reason = best_quote(table, _sample_quotes(table, kind))
        if best:
            cost, power = best.cost, best.power
        elif plots(table):
            reason = _why_nowhere(table, kind)
    option = Option(
        f"build:{kind.id}",
        kind.name,
        kind.id,
        cost=cost,
        power=power,
        phase="build",
        note=kind.brief,
        reason=reason,
    )
    return Order(option, partial(build, table, kind))


@derived
def _why_nowhere(table: Table, kind: RoomKind) -> str:
    """The objection to the likeliest plot: bare ground for a surface room, and otherwise bare rock."""
    outdoors = kind.surface_only or kind.open_to_sky
    spaces = table.state.spaces
    likeliest = min(
        plots(table),
        key=lambda spot: ((spot.row == 0) != outdoors, spot in spaces and bool(spaces[spot].finds)),
    )
    return barred(table, kind, likeliest)


def _with_warning(table: Table, kind: RoomKind, offer: Quote) -> Quote:
    spot = offer.at
    warnings = [link_warning(table, spot, way) for way in ways_in(table, kind, spot)] if spot.row == 1 else []
    if kind.impassable and spot in chokepoints(table):
        warnings.append("Nobody can walk through it, so what lies behind will be cut off")
    return replace(offer, warning=". ".join(filter(None, warnings))) if any(warnings) else offer


def build(table: Table, kind: RoomKind) -> None:
    def offer(spot: Spot) -> Quote:
        reason = barred(table, kind, spot)
        return Quote(spot, reason=reason) if reason else _with_warning(table, kind, quote(table, kind, spot))

    text = f"Build {kind.name}: where?"
    chosen = choose_place(table, text, plots(table), offer, entry=kind.id, cancel=True)
    pay(table, chosen.cost, kind.name)
    this_turn = table.state.this_turn
    this_turn.builds += 1
    this_turn.new_room, this_turn.new_links = chosen.at, ways_in(table, kind, chosen.at)
    space = place_room(table, chosen.at, kind)
    for way in this_turn.new_links:
        open_link(table, chosen.at, way)
    room_arrived(table, space, "Built")


def place_gift(table: Table, kinds: list[RoomKind], look: str = "") -> None:
    """A free room, of one of those kinds, wherever the player could build."""

    def places(kind: RoomKind) -> list[Spot]:
        return [spot for spot in plots(table) if not barred(table, kind, spot, sheltered=True)]

    if not (fitting := [kind for kind in kinds if places(kind)]):
        table.tell("nothing", "There is nowhere to put the room, so it is lost.")
        return
    kind = choose_entry(table, "Which room is it?", fitting)
    offers = (_with_warning(table, kind, Quote(spot)) for spot in places(kind))
    spot = choose_quote(table, f"Place the free {kind.name}: where?", offers, entry=kind.id).at
    ways = ways_in(table, kind, spot)
    space = place_room(table, spot, kind, look=look)
    shelter(table, space, kind)
    for way in ways:
        open_link(table, spot, way)
    room_arrived(table, space, "Gained")


def ways_in(table: Table, kind: RoomKind, spot: Spot) -> list[Spot]:
    """The links that come with a room: side doors, and stairs where it has no other way in."""
    held, space = footholds(table), table.state.spaces.get(spot)
    doors = [side for side in spot.sides if side in held]
    stairs = sorted(
        (way for way in (spot.above, spot.below) if way in held), key=lambda way: vents(table, spot, way)
    )
    if kind.way == "vertical":
        stairs = stairs[:1] + [way for way in stairs[1:] if not vents(table, spot, way)]
    elif doors or is_reachable(table, spot) or (space and any(way in held for way in space.links)):
        stairs = []
    else:
        stairs = stairs[:1]
    along_the_ground = doors if spot.row == 0 else []
    linked = [*along_the_ground, *(space.links if space else ())]
    return [way for way in doors + stairs if way not in linked]
