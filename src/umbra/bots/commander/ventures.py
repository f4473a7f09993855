"""Trouble that the commander goes looking for: hacks, pods, and attacks on enemies that lie in wait."""

from math import inf
from typing import NamedTuple

from umbra.bots import tactics
from umbra.bots.base import Move
from umbra.bots.commander import survey
from umbra.content.core import remnants, terrors
from umbra.content.core.units import TAME_CREATURE
from umbra.engine.agenda import pack
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.forces import CREATURE, TERROR, Enemy
from umbra.model.spots import BRIDGE
from umbra.model.state import Chance, State
from umbra.rules.colony.units import vacancies
from umbra.rules.combat.start import restart
from umbra.rules.exploration.terrors import COLLECTOR
from umbra.rules.map.paths import distance
from umbra.savefile.record import decode_state, encode_state

_REHEARSALS = 3
_LONGEST_MARCH = 14
_MOST_STEPS = 2000


class _Quarry(NamedTuple):
    worth: int  # The units and rooms that it is worth losing.
    reason: str


def choose(table: Table, prompt: Prompt) -> Move | None:
    for option in prompt.options:
        if option.id.startswith(("hack:", "open:")) and (reason := why_meddle(table, option.entry)):
            return Move(option.id, reason)
    return _attack(table, [option for option in prompt.options if option.id.startswith("attack:")])


def why_meddle(table: Table, find: str) -> str:
    """The reason to hack or open a find. Empty if it is better left alone."""
    if find == remnants.teleporter.id:
        return "Enemies will keep coming until it is shut."
    if find == remnants.war_machine.id or not survey.is_secure(table):
        return ""
    return "The colony can take the worst that may come of it."


def _attack(table: Table, attacks: list[Option]) -> Move | None:
    # Rehearsing is slow, and slower as the colony grows, so an attack is weighed only now and then.
    occasion, waiting = divmod(table.state.turn, 4 + 4 * (table.state.turn // 100))
    if waiting:
        return None
    enemies = {enemy.id: enemy for enemy in table.state.enemies}
    quarries = [(option, quarry) for option in attacks if (quarry := _quarry(table, enemies[option.who]))]
    if not quarries:
        return None
    option, quarry = quarries[occasion % len(quarries)]
    for seed in range(_REHEARSALS):
        after = _rehearse(table.state, enemies[option.who], seed)
        if _toll(table.state, after, option.who) > quarry.worth:
            return None
        if after.chance == Chance(
            seed
        ):  # Nothing was drawn or rolled, so it would only go the same way again.
            break
    return Move(option.id, quarry.reason)


def _quarry(table: Table, enemy: Enemy) -> _Quarry | None:
    if enemy.kind == COLLECTOR.id:
        return _Quarry(1000, "Your Troops can kill the Collector.")
    if not survey.in_mine(table, enemy.at):
        return _Quarry(5, "It holds ground that you need, and your Troops can beat it.")
    if not survey.has_mine(table):
        return _Quarry(5, "It blocks the mine, and your Troops can beat it.")
    if enemy.has(terrors.virus.id):
        return _Quarry(2, "While it lives, your own guns are against you.")
    if distance(table, BRIDGE, enemy.at) > _LONGEST_MARCH:
        return None
    if TERROR in enemy.traits or (CREATURE in enemy.traits and vacancies(table, TAME_CREATURE)):
        return _Quarry(0, "It is cut off, so your Troops can shoot it down without loss.")
    return None


def _toll(before: State, after: State, enemy_id: int) -> float:
    """The units lost and rooms damaged. Infinite if the enemy lives."""
    if after.outcome == "fallen" or any(enemy.id == enemy_id for enemy in after.enemies):
        return inf
    return sum(unit not in after.units for unit in before.units) + _wrecks(after) - _wrecks(before)


def _wrecks(state: State) -> int:
    return sum(space.room.damaged for space in state.spaces.values() if space.room)


def _rehearse(state: State, enemy: Enemy, seed: int) -> State:
    """Fight it out on a copy, with dice of the commander's own."""
    table = Table(decode_state(encode_state(state)))
    table.state.chance, table.state.agenda = Chance(seed), [pack(restart, enemy.id, True)]
    table.decide = lambda prompt: tactics.decide(table, prompt)
    for _ in range(_MOST_STEPS):
        if not table.state.agenda:
            break
        table.play()
    return table.state
