"""A Troop's moves and shots: where each is marked on the map, and how an exchange would come out."""

from dataclasses import dataclass
from math import atan2, degrees, hypot

from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import Troop
from umbra.rules.combat.board import enemies_at, foes
from umbra.rules.combat.forecast import charge, shot
from umbra.rules.combat.troops import troop_name


@dataclass
class StrengthChange:
    """One side's STR, before and after."""

    name: str
    before: int
    after: int


@dataclass
class Exchange:
    verb: str  # "Fire" or "Attack".
    power: int
    enemy: StrengthChange
    troop: StrengthChange

    @property
    def scale(self) -> int:
        return max(self.enemy.before, self.troop.before, 1)


@dataclass
class TroopAction:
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


def troop_actions(table: Table, troop: Troop, options: list[Option]) -> list[TroopAction]:
    found = []
    for option in options:
        if option.at and option.id.startswith(("shoot:", "move:")):
            across, down = 100 * (option.at.x - troop.at.x), 100 * (option.at.row - troop.at.row)
            angle = round(degrees(atan2(down, across)))
            found.append(TroopAction(option, angle, across, down, _exchange(table, troop, option)))
    return found


def _exchange(table: Table, troop: Troop, option: Option) -> Exchange | None:
    assert option.at
    if option.id.startswith("shoot:"):
        enemy = next(enemy for enemy in foes(table) if option.id == f"shoot:{troop.id}:{enemy.id}")
        verb, blow = "Fire", shot(table, troop, enemy)
    elif opponents := enemies_at(table, option.at):
        enemy = opponents[0]
        verb, blow = "Attack", charge(table, troop, enemy, option.at)
    else:
        return None
    return Exchange(
        verb,
        blow.power,
        StrengthChange(enemy.name, *blow.enemy),
        StrengthChange(troop_name(troop), *blow.troop),
    )
