"""How a shot or an attack would come out. The rules themselves play it, on a copy that can draw no card."""

from typing import NamedTuple

from msgspec.structs import replace

from umbra.engine.prompts import Option
from umbra.engine.table import Paused, Table
from umbra.english import listed
from umbra.model.forces import Enemy, Troop
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.combat.board import enemies_at, fight, fighting_enemies
from umbra.rules.combat.damage import troop_shoots
from umbra.rules.combat.forecast import charge, shot
from umbra.rules.combat.movement import move_troop
from umbra.rules.combat.troops import troop_name, troop_strength
from umbra.savefile.record import decode_state, encode_state

_BY_CHANCE = "A roll or a card may change this."
_BY_CHOICE = "Your next choice may change this."
_ENEMY_REACTIONS = (
    hooks.ENEMY_ATTACKED,
    hooks.ATTACK_FOILED,
    hooks.ENEMY_SPARED,
    hooks.ENEMY_HURT,
    hooks.ENEMY_DEFEATED,
)


class StrengthChange(NamedTuple):
    """One side's STR, before and after."""

    name: str
    before: int
    after: int

    @property
    def verb(self) -> str:
        return "falls" if self.after < self.before else "rises"

    def __str__(self) -> str:
        change = "stays at" if self.after == self.before else f"{self.before} {self.verb} to"
        return f"{self.name}: {change} {self.after}."


class Exchange(NamedTuple):
    verb: str  # "Fire" or "Attack".
    power: int
    enemies: list[StrengthChange]
    troop: StrengthChange
    doubt: str  # Why it may come out otherwise. Empty if the forecast is exact.

    @property
    def opponents(self) -> str:
        return listed(enemy.name for enemy in self.enemies)

    @property
    def scale(self) -> int:
        return max(1, *(max(side.before, side.after) for side in (*self.enemies, self.troop)))

    @property
    def summary(self) -> str:
        return " ".join([*map(str, self.enemies), str(self.troop), self.doubt]).strip()


def exchange(table: Table, troop: Troop, option: Option) -> Exchange | None:
    """None for a step that meets no enemy."""
    doubt = ""
    assert option.at
    if is_shot := option.id.startswith("shoot:"):
        enemies = [enemy for enemy in fighting_enemies(table) if option.id == f"shoot:{troop.id}:{enemy.id}"]
        blows = [shot(table, troop, enemies[0])]
    elif enemies := enemies_at(table, option.at):
        blows = charge(table, troop, option.at)
    else:
        return None
    theirs, ours = [blow.enemy.after for blow in blows], blows[-1].troop.after
    # A round may offer dozens of shots, and most are plain subtraction.
    if not is_shot or _sets_off_more(table, troop, enemies[0]):
        try:
            theirs, ours = _played(table, troop, enemies, option.at, is_shot)
        except Paused as paused:
            doubt = _BY_CHANCE if paused.prompt.kind in ("card", "roll") else _BY_CHOICE
    return Exchange(
        "Fire" if is_shot else "Attack",
        blows[0].power,
        [StrengthChange(e.name, e.strength, after) for e, after in zip(enemies, theirs, strict=True)],
        StrengthChange(troop_name(table, troop), troop_strength(table, troop), ours),
        doubt,
    )


def _sets_off_more(table: Table, troop: Troop, enemy: Enemy) -> bool:
    return hooks.TROOP_FIRED.concerns(table, troop) or any(
        hook.concerns(table, enemy) for hook in _ENEMY_REACTIONS
    )


def _played(
    table: Table, troop: Troop, enemies: list[Enemy], at: Spot, is_shot: bool
) -> tuple[list[int], int]:
    """The STR that each enemy is left with, and the Troop. Raises Paused at any draw, roll or question."""
    state = decode_state(encode_state(table.state))
    trial = Table(replace(state, settings=replace(state.settings, real_deck=True)))
    copies = {enemy.id: enemy for enemy in state.enemies}
    ours = next(each for each in fight(trial).troops if each.id == troop.id)
    if is_shot:
        troop_shoots(trial, ours, copies[enemies[0].id], at)
    else:
        move_troop(trial, ours, at)
    return [copies[enemy.id].strength for enemy in enemies], troop_strength(trial, ours)
