"""What the rooms do, where their fields do not say it all."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from umbra.content.core import rooms
from umbra.engine.agenda import step
from umbra.engine.choices import Offer, Order
from umbra.engine.entries import Cost, Entry
from umbra.engine.hooks import DOUBLE, Change
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import TEMPORARY, Troop, Unit
from umbra.model.spaces import Space
from umbra.model.spots import HOME, Spot
from umbra.rules import hooks
from umbra.rules.colony.power import is_working, room_output, working
from umbra.rules.colony.rooms import remove_room
from umbra.rules.colony.ships import new_ship
from umbra.rules.colony.supplies import pay, shortfall
from umbra.rules.combat.board import fight
from umbra.rules.combat.troops import troop_name
from umbra.rules.exploration.charts import SPACESHIPS, anomaly_in, reveal
from umbra.rules.hooks import Turret
from umbra.rules.kinds import RoomKind, Row
from umbra.rules.map.connection import is_reachable
from umbra.rules.map.terrain import describe
from umbra.rules.orders.quotes import Quote, placed_order
from umbra.rules.orders.research import research, unknown

SOLAR_PAIR_BONUS = 5
RESEARCH_FUNDING = 50
REFILLS = {
    rooms.ORBITAL_DEFENCE: ("reload", Cost(funding=10)),
    rooms.CLONING_BAYS: ("refill", Cost(resources=20)),
}


@hooks.ROOM_OUTPUT.of(rooms.SOLAR_PANELS)
def solar_array(table: Table, kind: RoomKind, spot: Spot, lit: frozenset[Spot]) -> Change | None:
    """Each pair counts once, to whichever panel is the newer; a panel not yet built is the newest."""
    spaces = table.state.spaces
    own = spaces[spot].room if spot in spaces and spaces[spot].holds(kind.id) else None
    pairs = 0
    for neighbour in (*spot.sides, spot.above, spot.below):
        other = spaces[neighbour].room if neighbour in lit else None
        if other is not None and other.kind == kind.id and (own is None or other.serial < own.serial):
            pairs += room_output(table, kind, neighbour, frozenset()) > 0  # One in the dark adds nothing.
    return Change(plus=SOLAR_PAIR_BONUS * pairs) if pairs else None


@hooks.EXPLORATION_DRAWS.on(rooms.SCANNER)
def scan_ahead(table: Table) -> Change | None:
    return Change(plus=1) if working(table, rooms.SCANNER) else None


def _has_r_and_d(table: Table, spot: Spot) -> bool:
    return any(
        (lab.at.site, lab.at.row) == (spot.site, spot.row)
        for lab in working(table, rooms.RESEARCH_AND_DEVELOPMENT)
    )


@hooks.UNIT_STRENGTH.on(rooms.RESEARCH_AND_DEVELOPMENT)
def r_and_d_strength(table: Table, unit: Unit) -> Change | None:
    return DOUBLE if _has_r_and_d(table, unit.home) else None


@hooks.TURRET_ATTACKS.on(rooms.RESEARCH_AND_DEVELOPMENT)
def r_and_d_attacks(table: Table, turret: Turret) -> Change | None:
    return DOUBLE if _has_r_and_d(table, turret.at) else None


@hooks.BUILD_ORDERS.on(rooms.LABORATORY)
def laboratory_orders(table: Table) -> list[Offer]:
    return [_research_order]


def _research_order(table: Table) -> Order:
    prices = [
        hooks.RESEARCH_PRICE.total(table, RESEARCH_FUNDING, lab) for lab in working(table, rooms.LABORATORY)
    ]
    cost = Cost(funding=min(prices, default=RESEARCH_FUNDING))
    if not prices:
        reason = "Needs a working Laboratory"
    else:
        reason = shortfall(table, cost) if unknown(table) else "There is nothing left to research"
    option = Option(
        "research",
        "Research",
        rooms.LABORATORY.id,
        cost=cost,
        phase="build",
        note="Draw on the Research table",
        reason=reason,
    )
    return Order(option, partial(_fund_research, table, cost))


def _fund_research(table: Table, cost: Cost) -> None:
    pay(table, cost, "research")
    research(table)


@hooks.SKY_DEFENDED.on(rooms.ORBITAL_DEFENCE)
def shoot_it_down(table: Table, threat: Entry, x: int) -> bool:
    reach = hooks.DEFENCE_REACH.total(table, 0)
    for space in sorted(working(table, rooms.ORBITAL_DEFENCE), key=lambda space: abs(space.at.x - x)):
        assert space.room
        if space.at.site == HOME and abs(space.at.x - x) <= reach and not space.room.used:
            space.room.used = True
            table.tell(
                "defended",
                f"{describe(table, space.at)} fires, and saves column {x}.",
                entry=threat.id,
                at=space.at,
            )
            return True
    return False


@hooks.BUILD_ORDERS.on()
def refill_orders(table: Table) -> Iterator[Order]:
    empty = [space for space in table.state.spaces.values() if space.room and space.room.used]
    for kind, (verb, cost) in REFILLS.items() if empty else ():
        quotes = [
            Quote(
                space.at, cost, reason="" if is_reachable(table, space.at) else "Your crew cannot get to it"
            )
            for space in empty
            if space.holds(kind.id)
        ]
        if quotes:
            yield placed_order(
                table, verb, f"{verb.capitalize()} {kind.name}", quotes, _refill, entry=kind.id
            )


def _refill(table: Table, spot: Spot) -> None:
    room = table.state.spaces[spot].room
    assert room
    room.used = False
    table.tell("refill", f"{describe(table, spot)} is ready again.", entry=room.kind, at=spot)


@hooks.TROOP_ENTERED.of(rooms.CLONING_BAYS)
def clone(table: Table, space: Space, troop: Troop) -> None:
    assert space.room
    if space.room.used or not is_working(table, space.at) or not troop.members:
        return
    space.room.used = True
    state, members = table.state, []
    for member in troop.members:
        original = state.units[member.unit]
        copy = replace(original, id=state.next_id(), traits=[*original.traits, TEMPORARY])
        state.units[copy.id] = copy
        members.append(replace(member, unit=copy.id))
    clones = replace(
        troop,
        id=state.next_id(),
        members=members,
        traits=[*troop.traits, TEMPORARY],
        shield=0,
        acted=True,
        goal=None,
    )
    fight(table).troops.append(clones)
    table.tell(
        "cloned",
        f"{troop_name(table, troop)}: cloned until the combat ends.",
        entry=space.room.kind,
        at=space.at,
        who=clones.id,
    )


@hooks.ROOM_PLACED.of(rooms.ANOMALOUS_LAB)
def run_the_experiment(table: Table, space: Space) -> None:
    anomaly_in(table, space)


@hooks.TURN_ENDED.on(rooms.ALIEN_BEACONS, order=hooks.BEACONS)
def light_the_beacons(table: Table) -> None:
    for space in working(table, rooms.ALIEN_BEACONS):
        table.later(lure, space.at)


@step("room.lure")
def lure(table: Table, at: Spot) -> None:
    space = table.state.spaces[at]
    still_lit = space.holds(rooms.ALIEN_BEACONS.id) and is_working(table, at)
    if not still_lit or table.roll(4, "the Beacon") != 4:
        return
    row = hooks.SHIP_LURED.ask(table) or SPACESHIPS.draw(table)
    if reveal(table, row, at):
        in_a_tower = at.row < 0 or at.above in table.state.spaces  # Which must not be left in mid-air.
        table.change(space, habitat=space.habitat or (in_a_tower and not space.ship))
        remove_room(table, space, rooms.HULL if space.ship else rooms.HABITAT if space.habitat else None)
        bring_down(table, row, at)


def bring_down(table: Table, row: Row, near: Spot) -> None:
    SPACESHIPS.apply(table, row, new_ship(table, row, near))
