"""Trouble that the commander goes looking for: hacks, pods, and attacks on enemies that lie in wait."""

from umbra.bots import battle as tactics
from umbra.bots.base import Move
from umbra.bots.commander import survey
from umbra.content.core import remnants
from umbra.engine.agenda import pack
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.forces import CREATURE, TERROR, Enemy
from umbra.model.state import Chance, State
from umbra.rules.combat.start import restart
from umbra.rules.terrors import COLLECTOR
from umbra.savefile.record import decode_state, encode_state

_REHEARSALS = 3
_PATIENCE = 3  # An attack is weighed only every so many turns, since rehearsing one is slow.
_MOST_STEPS = 2000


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
    enemies = {enemy.id: enemy for enemy in table.state.enemies}
    wanted = [(option, why) for option in attacks if (why := _why_attack(table, enemies[option.who]))]
    if not wanted or table.state.turn % _PATIENCE:
        return None
    option, reason = wanted[table.state.turn // _PATIENCE % len(wanted)]
    enemy = enemies[option.who]
    bearable = (
        len(table.state.units) if enemy.kind == COLLECTOR.id else 5 * (not survey.in_mine(table, enemy.at))
    )
    for seed in range(_REHEARSALS):
        after = _rehearse(table.state, enemy, seed)
        standing = after.outcome == "fallen" or any(other.id == enemy.id for other in after.enemies)
        if standing or sum(unit not in after.units for unit in table.state.units) > bearable:
            return None
    return Move(option.id, reason)


def _why_attack(table: Table, enemy: Enemy) -> str:
    if enemy.kind == COLLECTOR.id:
        return "Your Troops can kill the Collector."
    if not survey.in_mine(table, enemy.at):
        return "It holds ground that you need, and your Troops can beat it."
    if not survey.has_mine(table):
        return "It blocks the mine, and your Troops can beat it."
    if TERROR in enemy.traits or CREATURE in enemy.traits:
        return "It is cut off, so your Troops can shoot it down without loss."
    return ""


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
