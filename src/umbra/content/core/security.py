"""Security components and barriers."""

from functools import partial

from umbra.engine.choices import Offer
from umbra.engine.entries import Entry
from umbra.engine.hooks import DOUBLE, Change
from umbra.engine.table import Table
from umbra.english import counted
from umbra.model.forces import BURROWER, IMMOBILE, Enemy, Hazard, Troop
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.combat.board import enemies_at, enemy_gait, fight, goals, target
from umbra.rules.combat.damage import hurt_enemy
from umbra.rules.combat.turrets import are_turned, covered, turrets
from umbra.rules.hooks import Turret
from umbra.rules.kinds import BarrierKind, Component
from umbra.rules.map.fluids import gas_reach
from umbra.rules.map.paths import can_step, distance, neighbours, steps_to
from umbra.rules.orders.security import secret_passage_order

FABRICATION = "room.fabrication-bay"
BLINDING_REACH = 2
GAS_DAMAGE = 50

RANGED = Component(
    id="component.ranged",
    name="Ranged",
    brief="Fires two spaces",
    text="Adds STR, and lets the system fire up to two spaces along a line.",
    funding=5,
    power=1,
    strength=5,
    needs=FABRICATION,
    ranged=True,
)
DAMAGE = Component(
    id="component.damage",
    name="Damage",
    brief="Hits harder",
    text="Adds STR. A room's system holds three components, and attacks once a combat, by itself.",
    funding=5,
    power=1,
    strength=10,
    needs=FABRICATION,
)
PINNING = Component(
    id="component.pinning",
    name="Pinning",
    brief="Holds its target a round",
    text="Whatever the system attacks cannot move for one round, for each of these.",
    funding=10,
    power=1,
    needs=FABRICATION,
    attacks=True,
)
BLINDING = Component(
    id="component.blinding",
    name="Blinding",
    brief="Stops all shooting nearby",
    text="Nobody, on either side, can shoot from within two steps of the system. Each further one adds two "
    "steps.",
    funding=10,
    power=1,
    needs=FABRICATION,
)
RELOADING = Component(
    id="component.reloading",
    name="Reloading",
    brief="One more attack",
    text="Gives the system another attack each combat. It still makes at most one a round.",
    funding=10,
    power=1,
    needs=FABRICATION,
    extra_attacks=1,
)
CONFUSING = Component(
    id="component.confusing",
    name="Confusing",
    brief="Special: may turn enemies back",
    text="Special. An enemy that comes into range rolls 1D2, once: a 1 sends it back along its tracks to a "
    "dead end.",
    funding=20,
    power=1,
    needs=FABRICATION,
    special=True,
)
GAS = Component(
    id="component.gas",
    name="Gas",
    brief="Special: a cloud for 50 damage",
    text="Special. Its attack lets out a gas that spares your units, and does 50 damage, once, to each "
    "enemy that meets it.",
    funding=30,
    power=1,
    needs=FABRICATION,
    special=True,
    attacks=True,
)
ASSISTANCE = Component(
    id="component.assistance",
    name="Assistance",
    brief="Special: doubles your Troops",
    text="Special. Your Troops count double their STR while they stand in the system's range.",
    funding=50,
    power=1,
    needs=FABRICATION,
    special=True,
)
DEFENSIVE_BARRIER = BarrierKind(
    id="barrier.defensive",
    name="Defensive Barrier",
    brief="Keeps out enemies, shots and floods",
    text="Enemies must break it to enter its room. It also stops shots, liquid, gas and decompression. Each "
    "of its three levels costs the same and adds the same STR.",
    funding=10,
    power=3,
    strength=50,
    needs=FABRICATION,
    seals=True,
)
OFFENSIVE_BARRIER = BarrierKind(
    id="barrier.offensive",
    name="Offensive Barrier",
    brief="Hurts whoever breaks it",
    text="Enemies must break it to enter its room, and take its STR each time they try. Shots, liquid and "
    "gas go through. Each of its three levels costs the same and adds the same STR.",
    funding=20,
    power=5,
    strength=20,
    needs=FABRICATION,
    strikes_back=True,
)
SECRET_PASSAGE = Entry(
    id="barrier.secret-passage",
    name="Secret Passage",
    brief="A link that enemies cannot see",
    text="A link that only your units, and enemies with the eye, can use. Enemies who see a Troop cross it "
    "can break it down. One that can reach neither the Bridge nor a Troop starts a takeover.",
    funding=50,
    strength=10,
    needs=FABRICATION,
)


@hooks.BUILD_ORDERS.on(SECRET_PASSAGE)
def secret_passage_orders(table: Table) -> list[Offer]:
    return [partial(secret_passage_order, SECRET_PASSAGE)]


@hooks.TURRET_HIT.of(PINNING)
def pin(table: Table, turret: Turret, victim: Enemy | Troop) -> None:
    rounds = turret.components.count(PINNING.id)
    victim.held = max(victim.held, rounds)
    table.tell(
        "pinned",
        f"Pinned for {counted(rounds, 'round')}.",
        entry=PINNING.id,
        at=victim.at,
        who=victim.id,
    )


@hooks.FIRE_BARRED.on(BLINDING)
def dazzle(table: Table, at: Spot) -> str:
    for turret in turrets(table, BLINDING.id):
        if distance(table, turret.at, at) <= BLINDING_REACH * turret.components.count(BLINDING.id):
            return "A Blinding system is too near"
    return ""


@hooks.TURRET_SIGHTED.of(CONFUSING)
def confuse(table: Table, turret: Turret, enemy: Enemy) -> None:
    if (
        IMMOBILE in enemy.traits
        or BURROWER in enemy.traits
        or not fight(table).once(f"confused:{turret.key}:{enemy.id}")
    ):
        return
    if table.roll(2, f"confusing {enemy.name}") == 1:
        enemy.route = _way_back(table, enemy)
        enemy.held = max(enemy.held, 0 if enemy.route else 1)
        fight(table).lows.clear()  # The walk back and forth is no stalemate.
        table.tell("confused", f"{enemy.name} turned back.", entry=CONFUSING.id, at=enemy.at, who=enemy.id)


def _way_back(table: Table, enemy: Enemy) -> list[Spot]:
    """Away from its target, by its own tracks where it can, until there is no going further."""
    path, gait = [enemy.at], enemy_gait(enemy)
    steps = steps_to(table, target(table, enemy), gait)
    while further := [
        spot
        for spot in neighbours(table, path[-1])
        if steps.get(spot, 0) > steps.get(path[-1], 0)
        and spot not in goals(table)
        and can_step(table, path[-1], spot, gait)
    ]:
        path.append(next((spot for spot in further if spot in enemy.trail), further[0]))
    return path[1:]


@hooks.TURRET_HIT.of(GAS)
def release_gas(table: Table, turret: Turret, victim: Enemy | Troop) -> None:
    cloud = gas_reach(table, turret.at) or [turret.at]  # A sealed room keeps it in.
    combat = fight(table)
    combat.hazards += [Hazard(GAS.id, spot) for spot in cloud if Hazard(GAS.id, spot) not in combat.hazards]
    table.tell("cloud", "A cloud of gas rolls out.", entry=GAS.id, at=turret.at, amount=len(cloud))
    for spot in cloud:
        for enemy in enemies_at(table, spot):
            _choke(table, enemy)


@hooks.ENEMY_ENTERED.on(GAS)
def walk_into_gas(table: Table, space: Space, enemy: Enemy) -> None:
    if Hazard(GAS.id, space.at) in fight(table).hazards:
        _choke(table, enemy)


@hooks.ENEMY_APPEARED.on(GAS)
def appear_in_gas(table: Table, enemy: Enemy) -> None:
    if Hazard(GAS.id, enemy.at) in fight(table).hazards:
        _choke(table, enemy)


def _choke(table: Table, enemy: Enemy) -> None:
    if (
        not are_turned(table)
        and not hooks.IGNORES_SECURITY.ask(table, enemy)
        and fight(table).once(f"gassed:{enemy.id}")
    ):
        hurt_enemy(table, enemy, GAS_DAMAGE, "gas")


@hooks.TROOP_STRENGTH.on(ASSISTANCE)
def assist(table: Table, troop: Troop) -> Change | None:
    assisted = any(troop.at in covered(table, turret) for turret in turrets(table, ASSISTANCE.id))
    return DOUBLE if assisted and not are_turned(table) else None
