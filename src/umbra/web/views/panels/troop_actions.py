"""A Troop's moves and shots, and where each is marked on the map."""

from dataclasses import dataclass
from math import atan2, degrees, hypot

from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import Troop
from umbra.web.views.panels.exchanges import Exchange, exchange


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
            found.append(TroopAction(option, angle, across, down, exchange(table, troop, option)))
    return found
