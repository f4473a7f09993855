"""What an exploration card is worth, and so which of the Scanner's two to keep."""

from typing import NamedTuple

from umbra.bots.base import Move
from umbra.bots.commander import survey
from umbra.content.core import formations, remnants
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.model.cards import CLUBS, DIAMONDS, RED_JOKER, Card
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.exploration.charts import FORMATIONS, REMNANTS
from umbra.rules.exploration.explore import worth
from umbra.rules.kinds import Row
from umbra.rules.map.decompression import is_airless
from umbra.rules.orders.trade import RATE

_JOKER = 1000


class Harm(NamedTuple):
    """Roughly what a find costs, in Resources."""

    in_mine: int
    in_keep: int


_OTHERWISE = Harm(20, 40)
_HARM = {
    formations.something_overhead: Harm(34, 50),
    formations.breach: Harm(6, 6),
    formations.eggs: Harm(30, 70),
    formations.waste_dump: Harm(12, 45),
    formations.spores: Harm(18, 15),
    formations.eruption: Harm(26, 90),
    formations.worms: Harm(3, 3),
    formations.unstable_ground: Harm(1, 1),
    formations.extreme_river: Harm(22, 85),
    formations.mining_scar: Harm(7, 12),
    formations.wild_cavern: Harm(4, 25),
    formations.lair: Harm(3, 5),
    formations.something_strange: Harm(14, 30),
    REMNANTS.row(Card("AS")): Harm(34, 50),
    remnants.defence_system: Harm(16, 60),
    remnants.sealed_barrier: Harm(3, 3),
    remnants.monolith: Harm(32, 65),
    remnants.probe: Harm(0, 0),
    remnants.outpost: Harm(200, 100),  # Its tunnel would let out everything that the mine holds.
    remnants.in_the_walls: Harm(24, 35),
    remnants.war_machine: Harm(1, 1),
    remnants.clone_vats: Harm(5, 55),
    remnants.empty_room: Harm(2, -20),
    remnants.assassin: Harm(40, 48),
    remnants.cryo_pods: Harm(0, 0),
    remnants.teleporter: Harm(28, 80),
}


def choose_card(table: Table, prompt: Prompt) -> Move:
    spot = prompt.at
    assert spot
    origin = next((event.to for event in table.events if event.kind == "explore" and event.to), spot)
    offered = {Card(option.id.removeprefix("keep:")): option for option in prompt.options}
    card = max(offered, key=lambda card: value(table, card, spot, origin))
    return Move(offered[card].id, _reason(table, card))


def value(table: Table, card: Card, spot: Spot, origin: Spot) -> int:
    """In Resources."""
    if card.is_joker:
        return _JOKER if card == RED_JOKER else -_JOKER
    if card.is_red:
        return worth(table, card, spot) * (RATE if card.suit == DIAMONDS else 1)
    if _opens_a_layer(table, card):
        return _JOKER // 2
    harm = _HARM.get(_find(card), _OTHERWISE)
    if _find(card) is formations.breach and spot.row > 0:
        return -harm.in_keep - 30 * survey.is_under_a_room(table, spot) - _suffocation(table, origin)
    return -(harm.in_mine if survey.in_mine(table, origin) else harm.in_keep)


def _suffocation(table: Table, origin: Spot) -> int:
    if not is_airless(table, origin):
        return 0
    return 15 if survey.in_mine(table, origin) else 90


def _find(card: Card) -> Row:
    return (FORMATIONS if card.suit == CLUBS else REMNANTS).row(card)


def _opens_a_layer(table: Table, card: Card) -> bool:
    if not table.settings.layers or card != "KC":
        return False
    return bool(
        not hooks.COLLECTOR_WAKES.ask(table) if table.state.gambit_turn else hooks.GAMBIT_BARRED.ask(table)
    )


def _reason(table: Table, card: Card) -> str:
    if card.is_joker:
        return "A Red Joker is an artefact at worst, and may be the Gambit."
    if card.is_red:
        return f"It is worth the most, counting 1♦ as {RATE}♥."
    if _opens_a_layer(table, card):
        return "It opens the next layer, and the prize lies further in."
    return f"{_find(card).name} is the lesser evil here."
