"""Security systems in combat. They fire by themselves."""

from umbra.engine.table import Table, derived
from umbra.model.forces import Enemy, Troop
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import grid
from umbra.rules.combat.board import RANGE, fight, fighting_enemies, is_under_cover
from umbra.rules.combat.damage import can_be_hit, hurt_enemy, hurt_troop
from umbra.rules.hooks import Turret
from umbra.rules.kinds import Component
from umbra.rules.map.paths import sight
from umbra.rules.map.terrain import describe

CAUSE = "a security system"


@derived
def _built(table: Table, having: str) -> list[Turret]:
    power = grid(table)
    return [
        Turret(spot.code, spot, tuple(space.security))
        for spot, space in power.working.items()
        if space.security and spot not in power.dark and (not having or having in space.security)
    ]


def powered_turrets(table: Table, having: str = "") -> list[Turret]:
    others = hooks.TURRETS.collect(table)
    return _built(table, having) + ([turret for turret in others if turret.has(having)] if having else others)


def turrets(table: Table, having: str = "") -> list[Turret]:
    """The systems that are switched on: all of them, or those that have a certain component."""
    return [
        turret
        for turret in powered_turrets(table, having)
        if not hooks.TURRET_OFF.ask(table, turret) or hooks.TURRET_FORCED_ON.ask(table, turret)
    ]


def _components(table: Table, turret: Turret) -> list[Component]:
    return [table.catalogue.lookup(component, Component) for component in turret.components]


def turret_strength(table: Table, turret: Turret) -> int:
    return hooks.TURRET_STRENGTH.total(table, sum(map(table.strength, _components(table, turret))), turret)


def covered(table: Table, turret: Turret) -> dict[Spot, int]:
    """The spaces in its attack range, by their distance."""
    ranged = any(component.ranged for component in _components(table, turret))
    reach = hooks.TURRET_RANGE.total(table, RANGE, turret) if ranged else 0
    return {turret.at: 0, **sight(table, turret.at, reach)}


def attacks_left(table: Table, turret: Turret) -> int:
    if not turret_strength(table, turret) and not any(
        component.attacks for component in _components(table, turret)
    ):
        return 0
    attacks = hooks.TURRET_ATTACKS.total(
        table, 1 + sum(component.extra_attacks for component in _components(table, turret)), turret
    )
    return attacks - fight(table).tally.get(f"fired:{turret.key}", 0)


def is_out_of_attacks(table: Table, turret: Turret) -> bool:
    return f"fired:{turret.key}" in fight(table).tally and attacks_left(table, turret) <= 0


def rearm(table: Table, turret: Turret) -> None:
    fight(table).tally.pop(f"fired:{turret.key}", None)


def are_turned(table: Table) -> bool:
    return bool(hooks.TURRETS_TURNED.ask(table))


def fire_turrets(table: Table) -> None:
    """Let every system act on whoever is now in its range."""
    for turret in turrets(table):
        victims = _victims(table, turret)
        for victim in victims:
            if isinstance(victim, Enemy):
                hooks.TURRET_SIGHTED.fire(table, turret, victim)
        if victims and attacks_left(table, turret) > 0 and fight(table).once_a_round(f"fired:{turret.key}"):
            turret_attacks(table, turret, victims[0])


def _victims(table: Table, turret: Turret) -> list[Enemy] | list[Troop]:
    """Nearest first."""
    reach = covered(table, turret)
    if are_turned(table):
        return sorted(
            (troop for troop in fight(table).troops if troop.at in reach), key=lambda troop: reach[troop.at]
        )
    seen = [
        enemy
        for enemy in fighting_enemies(table)
        if any(spot in reach for spot in enemy.spots)
        and not (hooks.IGNORES_SECURITY.ask(table, enemy) or is_under_cover(table, enemy, turret.at))
    ]
    return sorted(seen, key=lambda enemy: min(reach[spot] for spot in enemy.spots if spot in reach))


def turret_attacks(table: Table, turret: Turret, victim: Enemy | Troop) -> None:
    fight(table).once(f"fired:{turret.key}")
    table.tell(
        "shot", f"The security system in {describe(table, turret.at)} fires.", at=turret.at, to=victim.at
    )
    if isinstance(victim, Troop):
        hooks.TURRET_HIT.fire(table, turret, victim)
        hurt_troop(table, victim, turret_strength(table, turret), CAUSE)
    elif can_be_hit(table, victim):
        hooks.TURRET_HIT.fire(table, turret, victim)
        hurt_enemy(table, victim, turret_strength(table, turret), CAUSE)
