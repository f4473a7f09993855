"""Expeditions and Beacons.

A launch about breaks even in supplies, so it pays only once the defences are bought: it may bring home what
is not for sale. A Beacon pays once the army can beat the worst that may land.
"""

from umbra.bots.base import Move, is_legal
from umbra.bots.commander import layout, survey
from umbra.bots.commander.purchases import Purchase, Purchases, at, room
from umbra.content.core import rooms, ships
from umbra.content.core.expeditions import LAUNCH, fatal_damage
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.model.state import Expedition
from umbra.rules.colony.power import locked, working
from umbra.rules.kinds import RoomKind
from umbra.rules.orders.trade import RATE

_DISCOVERY_WORTH = 50  # In Resources, on average.
_WORTH_SECURING = 40  # With one wound to spare, one more card risks a quarter of the cargo, to gain about 10.
_MOST_SHIPS = 4
_MOST_EXPEDITIONS = 2


def motor_pool(table: Table) -> Purchases:
    return _outdoors(table, rooms.MOTOR_POOL, "There are supplies to spare for Expeditions.")


def beacon(table: Table) -> Purchases:
    if len(table.state.ships) < _MOST_SHIPS and survey.can_withstand(
        table, 2 * table.strength(ships.imperial_frigate)
    ):
        yield from _outdoors(
            table, rooms.ALIEN_BEACONS, "Your army can beat whatever lands, and keep its ship."
        )


def _outdoors(table: Table, kind: RoomKind, reason: str) -> Purchases:
    """One such room, and first its Habitat if it needs one."""
    if not (locked(table, kind) or survey.room_counts(table)[kind.id]):
        yield from room(table, kind if layout.best_plot(table, kind) else rooms.HABITAT, reason)


def launch(table: Table) -> Purchases:
    out = [trip.pool for trip in table.state.expeditions]
    for pool in working(table, rooms.MOTOR_POOL)[:_MOST_EXPEDITIONS]:
        if pool.at not in out:
            yield Purchase(
                "expedition", "It may bring home what Funding cannot buy.", LAUNCH, then=at(pool.at)
            )


def recall(table: Table, prompt: Prompt) -> Move | None:
    for trip in table.state.expeditions:
        if _should_turn_back(table, trip) and is_legal(prompt, answer := f"expedition-home:{trip.id}"):
            return Move(answer, "Going on would risk more than it could find.")
    return None


def _should_turn_back(table: Table, trip: Expedition) -> bool:
    cargo = trip.resources + RATE * trip.funding + _DISCOVERY_WORTH * len(trip.discoveries)
    to_spare = fatal_damage(table) - 1 - trip.damage  # The way home may cost one.
    return cargo >= _WORTH_SECURING if to_spare == 1 else to_spare < 1 and cargo > 0
