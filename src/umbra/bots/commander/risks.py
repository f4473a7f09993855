"""Risks that the commander chooses to run: hacks, pods, and attacks on enemies that lie in wait."""

from math import inf
from typing import NamedTuple

from umbra.bots import tactics
from umbra.bots.base import Move, is_legal
from umbra.bots.commander import survey
from umbra.content.core import remnants, terrors
from umbra.content.core.units import TAME_CREATURE
from umbra.engine.agenda import pack
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.model.forces import CREATURE, TERROR, Enemy
from umbra.model.spots import BRIDGE
from umbra.model.state import Chance, State
from umbra.rules.colony.units import vacancies
from umbra.rules.combat.start import restart
from umbra.rules.exploration.charts import finds_by_kind
from umbra.rules.exploration.hacking import DEVICES
from umbra.rules.exploration.terrors import COLLECTOR
from umbra.rules.kinds import unit_kind
from umbra.rules.map.paths import distance
from umbra.savefile.record import decode_state, encode_state

_TRIALS = 3
_LONGEST_MARCH = 14
_MOST_STEPS = 2000
_WORST_MISHAP = 120  # The STR of what a hack may bring down.


class _Target(NamedTuple):
    worth: int  # The units and rooms that it is worth losing.
    reason: str


def choose(table: Table, prompt: Prompt) -> Move | None:
    return _meddle(table, prompt) or _attack(table, prompt)


def _meddle(table: Table, prompt: Prompt) -> Move | None:
    has_hackers = any(unit_kind(table, unit).hacks for unit in table.state.units.values())
    orders = dict.fromkeys(DEVICES if has_hackers else (), "hack") | {remnants.cryo_pods.id: "open"}
    for find, order in orders.items():
        for space in finds_by_kind(table).get(find, ()):
            answer = f"{order}:{space.at.code}"
            if space.find(find) and (reason := why_meddle(table, find)) and is_legal(prompt, answer):
                return Move(answer, reason)
    return None


def why_meddle(table: Table, find: str) -> str:
    """The reason to hack or open a find. Empty if it is better left alone."""
    if find == remnants.teleporter.id:
        return "Enemies will keep coming until it is shut."
    if find == remnants.war_machine.id or not survey.can_withstand(table, _WORST_MISHAP):
        return ""
    return "The colony can take the worst that may come of it."


def _attack(table: Table, prompt: Prompt) -> Move | None:
    # A trial fight is slow, and slower as the colony grows, so an attack is weighed only now and then.
    occasion, waiting = divmod(table.state.turn, 4 + 4 * (table.state.turn // 100))
    enemies = {enemy.id: enemy for enemy in table.state.enemies}
    if waiting or not enemies:
        return None
    attacks = [option for option in prompt.options if option.id.startswith("attack:")]
    targets = [(option, target) for option in attacks if (target := _target(table, enemies[option.who]))]
    if not targets:
        return None
    option, target = targets[occasion % len(targets)]
    for seed in range(_TRIALS):
        after = _trial(table.state, enemies[option.who], seed)
        if _toll(table.state, after, option.who) > target.worth:
            return None
        if after.chance == Chance(seed):  # Without a draw or a roll, it would only go the same way again.
            break
    return Move(option.id, target.reason)


def _target(table: Table, enemy: Enemy) -> _Target | None:
    if enemy.kind == COLLECTOR.id:
        return _Target(1000, "Your Troops can kill the Collector.")
    if not survey.in_mine(table, enemy.at):
        return _Target(5, "It holds ground that you need, and your Troops can beat it.")
    if not survey.has_mine(table):
        return _Target(5, "It blocks the mine, and your Troops can beat it.")
    if enemy.takeover and table.state.passages and not survey.has_gated_mine(table):
        return _Target(3, "Winning the mine back costs less than a new Secret Passage.")
    if enemy.has(terrors.virus.id):
        return _Target(2, "While it lives, your own guns are against you.")
    if distance(table, BRIDGE, enemy.at) > _LONGEST_MARCH:
        return None
    if TERROR in enemy.traits or (CREATURE in enemy.traits and vacancies(table, TAME_CREATURE)):
        return _Target(0, "Your Troops can kill it without loss.")
    return None


def _toll(before: State, after: State, enemy_id: int) -> float:
    """The units lost and rooms damaged. Infinite if the enemy lives."""
    if after.outcome == "fallen" or any(enemy.id == enemy_id for enemy in after.enemies):
        return inf
    return sum(unit not in after.units for unit in before.units) + _wrecks(after) - _wrecks(before)


def _wrecks(state: State) -> int:
    return sum(space.room.damaged for space in state.spaces.values() if space.room)


def _trial(state: State, enemy: Enemy, seed: int) -> State:
    """Fight it out on a copy, with dice of the commander's own."""
    table = Table(decode_state(encode_state(state)))
    table.state.chance, table.state.agenda = Chance(seed), [pack(restart, enemy.id, True)]
    table.decide = lambda prompt: tactics.decide(table, prompt)
    for _ in range(_MOST_STEPS):
        if not table.state.agenda:
            break
        table.play()
    return table.state
