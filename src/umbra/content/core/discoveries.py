"""Discoveries. Each one's own function runs when the Expedition gets home."""

from umbra.content.core import rooms
from umbra.content.core.expeditions import load
from umbra.content.core.info import strengthen
from umbra.content.core.units import ALIEN_MERCENARY, TAME_CREATURE
from umbra.engine.choices import choose
from umbra.engine.entries import Cost, Entry
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.state import Expedition
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.artefacts import find_relic
from umbra.rules.colony.power import locked
from umbra.rules.colony.rooms import room_kinds
from umbra.rules.colony.supplies import pay, shortfall
from umbra.rules.colony.units import choose_unit, colonists, gain_unit
from umbra.rules.exploration.charts import DISCOVERIES
from umbra.rules.orders.build import place_gift
from umbra.rules.orders.research import research

PATCH_RESOURCES = 5


@DISCOVERIES.define(
    "A",
    "living",
    name="Living",
    text="A sedated beast, which joins you on return. Its STR is 20 times a 1D4.",
)
def living(table: Table, trip: Expedition) -> None:
    gain_unit(table, TAME_CREATURE, strength=table.roll(4, "the creature's STR") * 20, look="enemy.native")


@DISCOVERIES.define(
    "2",
    "relic",
    name="Relic",
    text="An artefact with one trait, which is set up at the Motor Pool on return.",
)
def relic(table: Table, trip: Expedition) -> None:
    find_relic(table, trip.pool)


@DISCOVERIES.define(
    "3",
    "giant",
    name="Giant",
    text="Something huge, with a room inside. The Expedition turns for home at once, and the room is yours "
    "to choose.",
)
def giant(table: Table, trip: Expedition) -> None:
    place_gift(table, [kind for kind in room_kinds(table) if not kind.shell and not locked(table, kind)])


@hooks.DISCOVERY_MADE.of(giant)
def giant_ends_expedition(table: Table, entry: Entry, trip: Expedition) -> None:
    trip.returning = True


@DISCOVERIES.define(
    "4", "stranded", name="Stranded", text="A marooned Alien Mercenary, who joins you on return, for nothing."
)
def stranded(table: Table, trip: Expedition) -> None:
    gain_unit(table, ALIEN_MERCENARY)


cargo = DISCOVERIES.add(
    "5", "cargo", name="Cargo", text="Stray pods. The Expedition loads Resources worth three cards."
)


@hooks.DISCOVERY_MADE.of(cargo)
def open_the_pods(table: Table, entry: Entry, trip: Expedition) -> None:
    load(table, trip, Cost(resources=sum(card.value for card in table.draw_until("the Cargo", 3))))


@DISCOVERIES.define(
    "6", "dynamo", name="Dynamo", text="An alien engine, which becomes a free Generator on return."
)
def dynamo(table: Table, trip: Expedition) -> None:
    place_gift(table, [rooms.GENERATOR], look="look.alien-dynamo")


@DISCOVERIES.define(
    "7",
    "civilisation",
    name="Civilisation",
    text="A living alien city, whose people come home with you. They change the colony's story, not its "
    "numbers.",
)
def civilisation(table: Table, trip: Expedition) -> None:
    effects.begin(table, civilisation)


@DISCOVERIES.define(
    "8",
    "experience",
    name="Experience",
    text="The trip teaches a hard lesson. On return, one unit of your choice gains 10 STR.",
)
def experience(table: Table, trip: Expedition) -> None:
    if units := colonists(table):
        strengthen(table, choose_unit(table, "Who gains 10 STR?", units), 10, experience)


@DISCOVERIES.define(
    "9", "epiphany", name="Epiphany", text="An idea strikes on the road: a free draw for Research, on return."
)
def epiphany(table: Table, trip: Expedition) -> None:
    research(table)


mechanic = DISCOVERIES.add(
    "10",
    "mechanic",
    name="Mechanic",
    text="A roadside fixer, who mends the Expedition there and then at 5♥ for each point of damage.",
)


@hooks.DISCOVERY_MADE.of(mechanic)
def patch_up(table: Table, entry: Entry, trip: Expedition) -> None:
    def option(points: int) -> Option:
        cost = Cost(resources=points * PATCH_RESOURCES)
        label = f"Mend {points} damage" if points else "Drive on"
        return Option(f"mend:{points}", label, cost=cost if points else None, reason=shortfall(table, cost))

    if points := choose(
        table,
        "mend",
        "How much does the Mechanic mend?",
        range(trip.damage, -1, -1),
        option,
        entry=mechanic.id,
    ):
        pay(table, Cost(resources=points * PATCH_RESOURCES), mechanic.name)
        trip.damage -= points
