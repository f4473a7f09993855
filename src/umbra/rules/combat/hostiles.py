"""Enemies made of the player's own kinds of unit. They get no depth bonus."""

from umbra.engine.entries import Entry
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL, RANGED, Enemy, Unit
from umbra.model.spots import BRIDGE, Spot
from umbra.rules import hooks
from umbra.rules.colony.units import counted, remove, unit_strength
from umbra.rules.kinds import EnemyKind, UnitKind, unit_kind
from umbra.rules.map.surface import nearest_open_ground

TURNED = EnemyKind(
    id="enemy.turned",
    name="Hostile units",
    text="Units like yours, or once yours, that now fight for the enemy.",
)


def _hostile(table: Table, kind: UnitKind, count: int, strength: int, at: Spot, traits: list[str]) -> Enemy:
    name = f"Hostile {kind.noun_for(count)}"
    kept = [trait for trait in traits if trait in (RANGED, MECHANICAL)]
    return Enemy(table.state.next_id(), TURNED.id, name, at, strength, strength, at, traits=[kind.id, *kept])


def hostile_copies(table: Table, kind: UnitKind, count: int, at: Spot, strength: int = 0) -> Enemy | None:
    strength = strength or table.strength(kind) * count
    return _hostile(table, kind, count, strength, at, list(kind.traits)) if strength else None


def can_be_turned(table: Table, unit: Unit) -> bool:
    return not hooks.STAYS_LOYAL.ask(table, unit)


def turn_hostile(table: Table, units: list[Unit], cause: Entry, instead_of_bridge: Spot) -> Enemy:
    """Take one household out of the colony, as an enemy for `start_combat`."""
    at = units[0].home if units[0].home != BRIDGE else instead_of_bridge
    strength = max(sum(unit_strength(table, unit) for unit in units), 1)  # A house rule can make it 0.
    text = f"Turned hostile: {counted(table, units)}."
    table.tell("turned", text, entry=cause.id, at=units[0].home, amount=len(units), units=units)
    for unit in units:
        remove(table, unit)
    at = nearest_open_ground(table, BRIDGE) if at == BRIDGE else at
    enemy = _hostile(table, unit_kind(table, units[0]), len(units), strength, at, units[0].traits)
    enemy.units, enemy.cause = units, cause.id
    return enemy
