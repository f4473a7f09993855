"""Fast and Slow, for Troops. Fast is two spaces a round, Slow is one every second round, and they cancel."""

from umbra.content.core.units import CYBER_ZOMBIE
from umbra.content.cyberspace.kinds import FAST
from umbra.content.cyberspace.programs import USER, is_program
from umbra.content.cyberspace.status import is_online
from umbra.content.cyberspace.systems import MEAT
from umbra.content.cyberspace.threats import request_flood
from umbra.engine.hooks import Change
from umbra.engine.table import Table
from umbra.model.forces import SLOW, Troop
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.combat.board import fight


@hooks.TROOP_SPEED.on(USER)
def pace(table: Table, troop: Troop) -> Change | None:
    fast = FAST in troop.traits or (troop.kind == CYBER_ZOMBIE.id and is_online(table, MEAT))
    if not is_program(troop):
        return Change(plus=1, at_most=2) if fast else None
    slow = SLOW in troop.traits or effects.in_force(table, request_flood)
    resting = slow and not fast and fight(table).round % 2
    return Change(plus=1, at_most=0 if resting else 2 if fast and not slow else 1)
