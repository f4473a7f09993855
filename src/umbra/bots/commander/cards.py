"""What an exploration card is worth, and so which of the Scanner's two to keep."""

from typing import NamedTuple

from umbra.bots.base import Move
from umbra.bots.commander import packs, survey
from umbra.content.core import formations, remnants
from umbra.content.core.units import TAME_CREATURE
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.model.cards import CLUBS, DIAMONDS, RED_JOKER, Card
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.units import vacancies
from umbra.rules.combat.start import depth_bonus
from umbra.rules.exploration.charts import FORMATIONS, REMNANTS
from umbra.rules.exploration.explore import worth
from umbra.rules.kinds import Row
from umbra.rules.map.decompression import is_airless
from umbra.rules.orders.trade import RATE
from umbra.rules.packs.actions import PackRow

_JOKER = 1000


class Harm(NamedTuple):
    """Roughly what a find costs, in Resources."""

    in_mine: int
    in_interior: int
    roams: bool = False  # It may wake an enemy that would take over a mine behind a gate.


_LOST_MINE = 25
_UNGUARDED_SKY = 95  # Two Surface Events in thirteen would end the colony.
_ENOUGH_ARMY = 500  # Past this, another tame creature adds little.
_OTHERWISE = Harm(20, 40)
_HARM = {
    formations.something_overhead: Harm(20, 50),
    formations.breach: Harm(6, 6),
    formations.eggs: Harm(30, 70, roams=True),
    formations.waste_dump: Harm(12, 45, roams=True),
    formations.spores: Harm(8, 15),
    formations.eruption: Harm(26, 90),
    formations.worms: Harm(1, 3),
    formations.unstable_ground: Harm(1, 1),
    formations.extreme_river: Harm(22, 85),
    formations.mining_scar: Harm(7, 12),
    formations.wild_cavern: Harm(3, 25, roams=True),
    formations.lair: Harm(3, 5),
    formations.something_strange: Harm(25, 30),
    REMNANTS.printed_row(Card("AS")): Harm(20, 50),
    remnants.defence_system: Harm(16, 60),
    remnants.sealed_barrier: Harm(3, 3),
    remnants.monolith: Harm(60, 65),
    remnants.probe: Harm(0, 0),
    remnants.outpost: Harm(100, 100),  # Its tunnel may lead round the shaft.
    remnants.in_the_walls: Harm(15, 35),
    remnants.war_machine: Harm(1, 1),
    remnants.clone_vats: Harm(5, 55, roams=True),
    remnants.empty_room: Harm(-5, -20),
    remnants.assassin: Harm(30, 48),
    remnants.cryo_pods: Harm(0, 0),
    remnants.teleporter: Harm(12, 80, roams=True),
}
_CHANCE_OF_A_CREATURE = {formations.lair: 1, formations.eggs: 0.7, formations.wild_cavern: 0.5}


def choose_card(table: Table, prompt: Prompt) -> Move:
    spot = prompt.at
    assert spot
    origin = origin_of_dig(table, spot)
    offered = {Card(option.id.removeprefix("keep:")): option for option in prompt.options}
    card = max(offered, key=lambda card: value(table, card, spot, origin))
    return Move(offered[card].id, _reason(table, card, value(table, card, spot, origin)))


def origin_of_dig(table: Table, spot: Spot) -> Spot:
    return next((event.to for event in table.events if event.kind == "explore" and event.to), spot)


def value(table: Table, card: Card, spot: Spot, origin: Spot) -> int:
    """In Resources."""
    if card.is_joker:
        return _JOKER if card == RED_JOKER else -_JOKER
    if card.is_red:
        return worth(table, card, spot) * (RATE if card.suit == DIAMONDS else 1)
    if _opens_a_layer(table, card):
        return _JOKER // 2
    find = _find(table, card)
    harm, in_mine = _HARM.get(find, _OTHERWISE), survey.in_mine(table, origin)
    if isinstance(find, PackRow):
        return min(round(packs.worth(table, find.actions, spot, in_mine)), _JOKER // 4)
    if find is formations.breach and spot.row > 0:
        suffocation = (5 if in_mine else 90) * is_airless(table, origin)
        return -harm.in_interior - 30 * survey.is_under_a_room(table, spot) - suffocation
    if find.effect is formations.something_overhead.effect and not survey.is_safe_from_the_sky(table):
        return -_UNGUARDED_SKY
    if harm.roams and survey.is_behind_a_gate(table, origin):
        return -harm.in_mine - _LOST_MINE
    return _taming(table, find, spot, origin) - (harm.in_mine if in_mine else harm.in_interior)


def _taming(table: Table, find: Row, spot: Spot, origin: Spot) -> int:
    """What the find's creature would be worth in a Zoo, if it is sure to be beaten."""
    if find not in _CHANCE_OF_A_CREATURE or not vacancies(table, TAME_CREATURE):
        return 0
    strength, army = table.strength(find) + depth_bonus(spot), survey.army(table)
    beatable = find is formations.lair or min(army, survey.gunfire(table, origin)) >= strength
    return round(strength * _CHANCE_OF_A_CREATURE[find]) if beatable and 0 < army < _ENOUGH_ARMY else 0


def _find(table: Table, card: Card) -> Row:
    return (FORMATIONS if card.suit == CLUBS else REMNANTS).row(table, card)


def _opens_a_layer(table: Table, card: Card) -> bool:
    if not table.settings.layers or card != "KC" or _find(table, card).from_pack:
        return False
    return bool(
        not hooks.COLLECTOR_WAKES.ask(table) if table.state.gambit_turn else hooks.GAMBIT_BARRED.ask(table)
    )


def _reason(table: Table, card: Card, gain: int) -> str:
    if card.is_joker:
        return "A Red Joker is an artefact at worst, and may be the Gambit."
    if card.is_red:
        return f"It is worth the most, counting 1♦ as {RATE}♥."
    if _opens_a_layer(table, card):
        return "It opens the next layer, and the prize lies further in."
    if gain > 0:
        return f"{_find(table, card).name} should give you more than the other card."
    return f"{_find(table, card).name} is the lesser evil here."
