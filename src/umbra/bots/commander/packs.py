"""What a content pack's rooms, units and actions are worth. Every figure is in Resources."""

from typing import TypeVar

from umbra.bots.commander import survey
from umbra.content.core import rooms, units
from umbra.engine.entries import Cost, Entry
from umbra.engine.table import Table, per_ruleset
from umbra.model.forces import IMMOBILE, MECHANICAL, RANGED
from umbra.model.spots import BRIDGE, Spot
from umbra.rules.colony.rooms import room_kinds
from umbra.rules.combat.start import depth_bonus
from umbra.rules.kinds import RoomKind, UnitKind
from umbra.rules.orders.recruit import unit_kinds
from umbra.rules.orders.trade import RATE
from umbra.rules.packs import actions
from umbra.rules.packs.actions import Action, Actions, Branch, Scripted

T = TypeVar("T")

_TURNS = 20  # A room must pay for itself within this many.
_POWER = 1.2  # One unit of it, from a Generator.
_FOOD = 2.3  # For one, from Hydroponics.
_BUILD = 6  # The turn's one build.
_STRENGTH = 3  # One point of it, in a Marine.
_MELEE_ONLY = 0.7  # A share of that, for a unit that cannot shoot.
_REPAIR = 12
_HOPELESS = 200  # A fight that the colony cannot win.
# In the mine, and in the interior.
_FLUIDS = {"liquid": (12, 45), "gas": (15, 60), "lava": (26, 90)}
_DRAWS = {"formation": -20, "remnant": -30, "event": -25, "anomaly": -25, "info": 0, "discovery": 25}


def worth(table: Table, script: Actions, spot: Spot | None = None, in_mine: bool = False) -> float:
    """On average, if it happens in that space."""
    return sum(_worth(table, action, spot, in_mine) for action in script)


def branch_worth(table: Table, branch: Branch, spot: Spot | None, in_mine: bool) -> float:
    return worth(table, branch.actions, spot, in_mine) - _price(branch.cost)


def _worth(table: Table, action: Action, spot: Spot | None, in_mine: bool) -> float:
    match action:
        case actions.Gain(supplies):
            return _price(supplies)
        case actions.Lose(supplies):
            return -_price(supplies)
        case actions.Join(kind, count):
            return count * (_STRENGTH * _punch(table, kind) - _FOOD * (MECHANICAL not in kind.traits))
        case actions.Fight():
            return -_fight_cost(table, action, spot, in_mine)
        case actions.Fill(fluid):
            return -_FLUIDS[fluid][not in_mine]
        case actions.Damage():
            return -_REPAIR
        case actions.Draw(table_kind):
            return _DRAWS[table_kind]
    outcomes = [branch_worth(table, branch, spot, in_mine) for branch in action.branches]
    return max(outcomes) if isinstance(action, actions.Choose) else sum(outcomes) / len(outcomes)


def _fight_cost(table: Table, fight: actions.Fight, spot: Spot | None, in_mine: bool) -> float:
    """From the mine, an enemy must pass the guns in the shaft."""
    if not table.settings.combat or IMMOBILE in fight.kind.traits:
        return 0
    strength = (fight.strength or table.strength(fight.kind)) + depth_bonus(spot or BRIDGE)
    guns = survey.gunfire(table, survey.shaft(table)[-1]) if in_mine and survey.shaft(table) else 0
    if not survey.can_withstand(table, strength - guns):
        return _HOPELESS + strength
    return strength / 4 + max(strength - guns, 0) / 2


def _price(cost: Cost) -> int:
    return cost.resources + RATE * cost.funding


def _punch(table: Table, kind: UnitKind) -> float:
    return table.strength(kind) * (1 if RANGED in kind.traits else _MELEE_ONLY)


def _outlay(table: Table, kind: RoomKind) -> float:
    """To build and run it, less what it earns."""
    earnings = _TURNS * worth(table, kind.actions) if isinstance(kind, Scripted) else 0
    return _price(table.cost(kind)) + _BUILD + _POWER * max(table.power(kind), 0) - earnings


def is_safe(kind: Entry) -> bool:
    """False for a room that may bring a fight, a flood or a card into the colony, however seldom."""
    script = actions.every_action(kind.actions if isinstance(kind, Scripted) else ())
    return not any(isinstance(action, actions.Fight | actions.Fill | actions.Draw) for action in script)


@per_ruleset
def _rooms(table: Table) -> list[RoomKind]:
    return [kind for kind in room_kinds(table) if kind.from_pack and is_safe(kind)]


def farms(table: Table) -> list[RoomKind]:
    """Those that feed more cheaply than Hydroponics, best first."""
    costs = {kind: _outlay(table, kind) / kind.food for kind in _rooms(table) if kind.food}
    return _cheaper(costs, _outlay(table, rooms.HYDROPONICS) / rooms.HYDROPONICS.food) if costs else []


def power_plants(table: Table) -> list[RoomKind]:
    """Those that make Power more cheaply than a Generator, best first."""
    costs = {it: _outlay(table, it) / -table.power(it) for it in _rooms(table) if table.power(it) < 0}
    usual = rooms.GENERATOR
    return _cheaper(costs, _outlay(table, usual) / max(-table.power(usual), 1)) if costs else []


def earners(table: Table) -> list[RoomKind]:
    """Those that pay for themselves, best first."""
    return _cheaper({kind: _outlay(table, kind) for kind in _rooms(table)}, 0)


def fighters(table: Table) -> list[tuple[UnitKind, RoomKind]]:
    """The units whose STR comes at least as cheaply as a Marine's, best first, each with its quarters."""
    if not table.settings.packs:
        return []
    homes = [kind for kind in room_kinds(table) if kind.beds and is_safe(kind)]
    found = {}
    for kind in (units.MARINE, *(kind for kind in unit_kinds(table) if kind.from_pack)):
        home = next((home for home in homes if home.houses == kind.quarters), None)
        if home and table.strength(kind):
            keep = _outlay(table, home) / home.beds + _FOOD * (MECHANICAL not in kind.traits)
            found[kind, home] = (_price(table.cost(kind)) + keep) / _punch(table, kind)
    return _cheaper(found, found.pop((units.MARINE, rooms.BARRACKS), float("inf")))


def _cheaper(costs: dict[T, float], usual: float) -> list[T]:
    return sorted((thing for thing in costs if costs[thing] <= usual), key=costs.__getitem__)
