"""A Troop's moves and shots: where each is marked on the map, and how an exchange would come out."""

from dataclasses import dataclass
from math import atan2, degrees, hypot

from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import Enemy, Troop
from umbra.rules.combat.board import enemies_at, foes
from umbra.rules.combat.troops import firepower, melee_power, troop_name, troop_strength


@dataclass
class Bar:
    """One side's STR, before and after."""

    name: str
    before: int
    after: int


@dataclass
class Exchange:
    verb: str  # "Fire" or "Attack".
    power: int
    enemy: Bar
    troop: Bar

    @property
    def scale(self) -> int:
        return max(self.enemy.before, self.troop.before, 1)


@dataclass
class Move:
    option: Option
    angle: int  # Of the way from the Troop to the space, in degrees clockwise from east.
    across: int  # That way, in map units.
    down: int
    exchange: Exchange | None

    @property
    def length(self) -> int:
        return round(hypot(self.across, self.down))

    @property
    def is_shot(self) -> bool:
        return self.option.id.startswith("shoot:")


def moves(table: Table, troop: Troop, options: list[Option]) -> list[Move]:
    found = []
    for option in options:
        if option.at and option.id.startswith(("shoot:", "move:")):
            across, down = 100 * (option.at.x - troop.at.x), 100 * (option.at.row - troop.at.row)
            angle = round(degrees(atan2(down, across)))
            found.append(Move(option, angle, across, down, _exchange(table, troop, option)))
    return found


def _exchange(table: Table, troop: Troop, option: Option) -> Exchange | None:
    assert option.at
    name, strength = troop_name(troop), troop_strength(table, troop)
    if option.id.startswith("shoot:"):
        enemy = next(enemy for enemy in foes(table) if option.id == f"shoot:{troop.id}:{enemy.id}")
        power = firepower(table, troop)
        return Exchange("Fire", power, _struck(enemy, power), Bar(name, strength, strength))
    if not (opponents := enemies_at(table, option.at)):
        return None
    enemy, power = opponents[0], melee_power(table, troop)
    ours = Bar(name, strength, _left(strength, troop.shield, enemy.strength))
    return Exchange("Attack", power, _struck(enemy, power), ours)


def _struck(enemy: Enemy, power: int) -> Bar:
    return Bar(enemy.name, enemy.strength, _left(enemy.strength, enemy.shield, power))


def _left(strength: int, shield: int, damage: int) -> int:
    return max(strength - max(damage - shield, 0), 0)
