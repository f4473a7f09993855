"""Expeditions: launching one, its card each turn, and its return."""

from collections.abc import Iterator
from functools import partial

from umbra.content.core import rooms
from umbra.engine.agenda import step
from umbra.engine.choices import Offer, Order
from umbra.engine.entries import Cost
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.cards import HEARTS
from umbra.model.spots import Spot
from umbra.model.state import Expedition
from umbra.rules import hooks
from umbra.rules.colony.power import working
from umbra.rules.colony.supplies import gain
from umbra.rules.exploration.charts import DISCOVERIES, reveal
from umbra.rules.kinds import Row
from umbra.rules.map.terrain import describe
from umbra.rules.orders.quotes import Quote, placed_order

LAUNCH = Cost(funding=20)
FATAL_DAMAGE = 3
EXPEDITION_CARD = "the Expedition"  # What its card is drawn for.


def fatal_damage(table: Table) -> int:
    return hooks.EXPEDITION_TOUGHNESS.total(table, FATAL_DAMAGE)


@hooks.BUILD_ORDERS.on(rooms.MOTOR_POOL)
def expedition_orders(table: Table) -> Iterator[Offer]:
    yield _launch_order
    for trip in table.state.expeditions:
        cargo = f"{Cost(trip.resources, trip.funding)}; Discoveries: {len(trip.discoveries)}"
        note = f"{trip.damage} of {fatal_damage(table)} damage; carries {cargo}"
        reason = (
            "It is on its way home"
            if trip.returning
            else "It set out only this turn"
            if trip.launched == table.state.turn
            else ""
        )
        option = Option(
            f"expedition-home:{trip.id}",
            "Call the Expedition home",
            rooms.MOTOR_POOL.id,
            trip.pool,
            who=trip.id,
            phase="build",
            note=note,
            reason=reason,
        )
        yield Order(option, partial(_recall, table, trip))


def _launch_order(table: Table) -> Order:
    out, pools = [trip.pool for trip in table.state.expeditions], working(table, rooms.MOTOR_POOL)
    quotes = [
        Quote(pool.at, LAUNCH, reason="Its Expedition is still out" if pool.at in out else "")
        for pool in pools
    ]
    return placed_order(
        table,
        "expedition",
        "Launch an Expedition",
        quotes,
        _launch,
        entry=rooms.MOTOR_POOL.id,
        note="A card each turn, until you call it home",
        cost=LAUNCH,
        reason="" if pools else "Needs a working Motor Pool",
    )


def _launch(table: Table, pool: Spot) -> None:
    trip = Expedition(table.state.next_id(), pool, table.state.turn)
    table.state.expeditions.append(trip)
    table.tell("expedition", f"An Expedition sets out from {describe(table, pool)}.", at=pool, who=trip.id)


def _recall(table: Table, trip: Expedition) -> None:
    trip.returning = True
    table.tell(
        "expedition-recalled",
        "The Expedition turns for home: one more card, as this turn ends.",
        at=trip.pool,
        who=trip.id,
    )


@hooks.TURN_ENDED.on(rooms.MOTOR_POOL, order=hooks.EXPEDITIONS)
def expeditions_travel(table: Table) -> None:
    for trip in table.state.expeditions:
        table.later(travel, trip.id)


@step("expedition.travel")
def travel(table: Table, trip_id: int) -> None:
    trip = next(trip for trip in table.state.expeditions if trip.id == trip_id)
    last_leg = trip.returning
    _draw_for(table, trip)
    if trip.damage >= fatal_damage(table):
        table.state.expeditions.remove(trip)
        table.tell(
            "expedition-lost",
            "The Expedition is destroyed, with all that it carried.",
            at=trip.pool,
            who=trip.id,
        )
        return
    hooks.EXPEDITION_SURVIVED.fire(table, trip)
    if last_leg:
        _come_home(table, trip)
    elif trip.returning:  # A Discovery has ended it, so the return card follows at once.
        table.later(travel, trip.id)


def _draw_for(table: Table, trip: Expedition) -> None:
    card = table.draw(EXPEDITION_CARD)
    if not card.is_red:
        trip.damage += 1
        table.tell(
            "expedition-damaged",
            f"The Expedition has taken {trip.damage} of {fatal_damage(table)} damage.",
            who=trip.id,
            amount=trip.damage,
        )
    elif not card.is_face:
        load(table, trip, Cost(resources=card.value) if card.suit == HEARTS else Cost(funding=card.value))
    else:
        drawn = [card, table.draw("a Discovery", out=[card])]
        wanted = 2 if drawn[-1].is_face else 1
        while len(numbered := [card for card in drawn if not card.is_face]) < wanted:
            drawn.append(table.draw("a Discovery", out=drawn))
        for number in numbered:
            make_discovery(table, trip, DISCOVERIES.row(table, number))


def make_discovery(table: Table, trip: Expedition, row: Row) -> None:
    if reveal(table, row):
        trip.discoveries.append(row.id)
        hooks.DISCOVERY_MADE.fire(table, row, trip)


def load(table: Table, trip: Expedition, haul: Cost) -> None:
    trip.resources += haul.resources
    trip.funding += haul.funding
    table.tell("expedition-haul", f"The Expedition loads {haul}.", who=trip.id, amount=sum(haul))


def _come_home(table: Table, trip: Expedition) -> None:
    table.state.expeditions.remove(trip)
    table.tell(
        "expedition-home",
        "The Expedition is home.",
        at=trip.pool,
        who=trip.id,
        amount=table.state.turn - trip.launched + 1,
    )
    gain(table, "the Expedition", resources=trip.resources, funding=trip.funding, at=trip.pool)
    for found in trip.discoveries:
        table.later(unload, trip, found)


@step("expedition.unload")
def unload(table: Table, trip: Expedition, found: str) -> None:
    DISCOVERIES.apply(table, table.catalogue.lookup(found, Row), trip)
