"""Troops: mustering them, and what they are worth."""

from collections.abc import Iterable

from umbra.engine.table import Table
from umbra.model.forces import RANGED, Member, Troop, Unit
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import is_working
from umbra.rules.colony.units import unit_strength
from umbra.rules.combat.board import RANGE, fight
from umbra.rules.kinds import UnitKind, unit_kind
from umbra.rules.map.connection import is_reachable
from umbra.rules.map.paths import sight, through_walls


def households(units: Iterable[Unit]) -> list[list[Unit]]:
    """Units as they would form Troops: one for each kind in each room."""
    groups: dict[tuple[Spot, str, str], list[Unit]] = {}
    for unit in units:
        groups.setdefault((unit.home, unit.kind, unit.look), []).append(unit)
    return list(groups.values())


def can_turn_out(table: Table, unit: Unit) -> bool:
    if hooks.SPAWNING_BARRED.ask(table, unit):
        return False
    if unit_kind(table, unit).quarters == "nowhere":
        return is_reachable(table, unit.home)
    return is_working(table, unit.home)


def ready_households(table: Table) -> list[list[Unit]]:
    """The Troops that would turn out now."""
    return households(unit for unit in table.state.units.values() if can_turn_out(table, unit))


def muster(table: Table) -> None:
    for units in ready_households(table):
        form_troop(table, units, units[0].home)


def form_troop(table: Table, units: list[Unit], at: Spot) -> Troop:
    members = [Member(unit.id, unit_strength(table, unit)) for unit in units]
    shared = [trait for trait in units[0].traits if all(trait in unit.traits for unit in units)]
    troop = Troop(table.state.next_id(), units[0].kind, units[0].home, at, members, shared)
    fight(table).troops.append(troop)
    return troop


def troop_units(table: Table, troop: Troop) -> list[Unit]:
    return [table.state.units[member.unit] for member in troop.members]


def troop_name(table: Table, troop: Troop) -> str:
    kind = table.catalogue.lookup(troop.kind, UnitKind)
    return kind.name if len(troop.members) == 1 else kind.counted(len(troop.members))


def member_strength(table: Table, troop: Troop, member: Member) -> int:
    """Wounds taken under a bonus do not kill when the bonus is lost: 1 STR is left."""
    full = hooks.TROOP_STRENGTH.total(table, member.strength, troop)
    return max(full - member.wounds, min(full, 1))


def troop_strength(table: Table, troop: Troop) -> int:
    return sum(member_strength(table, troop, member) for member in troop.members)


def _blow(table: Table, troop: Troop, member: Member) -> int:
    return hooks.UNIT_BLOW.total(table, member_strength(table, troop, member), table.state.units[member.unit])


def melee_power(table: Table, troop: Troop) -> int:
    return sum(_blow(table, troop, member) for member in troop.members)


def firepower(table: Table, troop: Troop) -> int:
    """The STR of those in the Troop who can shoot."""
    units = table.state.units
    return sum(_blow(table, troop, member) for member in troop.members if RANGED in units[member.unit].traits)


def troop_speed(table: Table, troop: Troop) -> int:
    return hooks.TROOP_SPEED.total(table, 1, troop)


def troop_sight(table: Table, troop: Troop, at: Spot | None = None) -> dict[Spot, int]:
    """The spaces within the Troop's shooting range, from where it stands or from `at`."""
    origin, reach = at or troop.at, hooks.TROOP_RANGE.total(table, RANGE, troop)
    seen = sight(table, origin, reach)
    return (
        through_walls(table, origin, reach) | seen if hooks.SHOOTS_THROUGH_WALLS.ask(table, troop) else seen
    )
