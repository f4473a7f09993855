"""Terror traits."""

from umbra.content.core.events import strafing_run
from umbra.content.core.units import HACKER, MARINE
from umbra.engine.entries import Entry
from umbra.engine.hooks import Change
from umbra.engine.table import Table
from umbra.model.forces import SLOW, Enemy, Hazard, Troop
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, Spot
from umbra.rules import hooks
from umbra.rules.colony.power import grid, has_barrier
from umbra.rules.colony.rooms import damage_room
from umbra.rules.colony.units import defeat, residents, units_in
from umbra.rules.combat.board import (
    can_advance,
    enemies_at,
    enemy_gait,
    fight,
    has_route,
    in_skirmish,
    is_engaged,
)
from umbra.rules.combat.damage import defeat_enemy
from umbra.rules.combat.enemies import enemy_speed
from umbra.rules.combat.hostiles import hostile_copies
from umbra.rules.combat.movement import move_barred, move_enemy, move_troop, open_steps
from umbra.rules.combat.passages import must_break
from umbra.rules.combat.start import join, make_enemy
from umbra.rules.combat.troops import troop_name
from umbra.rules.combat.turrets import powered_turrets
from umbra.rules.exploration.charts import TERRORS, surface_event
from umbra.rules.exploration.terrors import spread_out
from umbra.rules.kinds import EnemyKind, UnitKind, room_kind
from umbra.rules.map.decompression import decompress
from umbra.rules.map.fluids import fill_with_gas, gas_reach
from umbra.rules.map.paths import distance, neighbours, route
from umbra.rules.map.surface import highest_central_room, nearest_open_ground
from umbra.rules.map.terrain import column, describe, dig, is_solid
from umbra.rules.orders.quotes import choose_spot

DRAIN, DRAIN_STRENGTH = 5, 50
BROOD = 5
LASER_ROUND = 10

GRUNTS = EnemyKind(id="enemy.grunts", name="Grunts", text="Called down by a Leader.", strength=100)


def _show(table: Table, trait: Entry, enemy: Enemy, deed: str) -> None:
    table.tell("detail", f"{enemy.name} {deed}.", entry=trait.id, at=enemy.at, who=enemy.id)


vacuum = TERRORS.add(
    "A",
    "vacuum",
    name="Vacuum",
    brief="Its death vents your air",
    text="Where it dies there is decompression, on any planet.",
)


@hooks.ENEMY_DEFEATED.of(vacuum)
def decompress_on_death(table: Table, enemy: Enemy) -> None:
    _show(table, vacuum, enemy, "tears open a vacuum as it dies")
    decompress(table, enemy.at)


noxious = TERRORS.add(
    "2",
    "noxious",
    name="Noxious",
    brief="It breathes out gas",
    text="As each round ends, poison gas spreads from its space.",
)


@hooks.ENEMY_ROUND_ENDED.of(noxious)
def exhale(table: Table, enemy: Enemy) -> None:
    if cloud := gas_reach(table, enemy.at):
        _show(table, noxious, enemy, "breathes out poison")
        fill_with_gas(table, cloud)


charging = TERRORS.add(
    "3",
    "charging",
    name="Charging",
    brief="It feeds on your Power",
    text="It makes for the nearest room that gives Power, and there turns 5 of your spare Power into 50 STR "
    "each round. With none spare, it goes for the Bridge.",
)


@hooks.ENEMY_TARGET.of(charging, order=1)
def nearest_power_source(table: Table, enemy: Enemy) -> Spot | None:
    if enemy.memory.get("sated") or grid(table).spare <= 0:
        return None
    sources = sorted(grid(table).output, key=lambda spot: (distance(table, enemy.at, spot), spot))
    return next((spot for spot in sources if has_route(table, enemy, spot)), None)


@hooks.ENEMY_ROUND_ENDED.of(charging, order=-1)  # Before its own gas can choke the room.
def feed(table: Table, enemy: Enemy) -> None:
    power, combat = grid(table), fight(table)
    at_a_source = any(spot in power.output for spot in enemy.spots)
    if at_a_source and power.spare > 0 and not enemy.memory.get("sated"):
        drained = min(DRAIN, power.spare)
        table.store(combat.tally, charging.id, combat.tally.get(charging.id, 0) + drained)
        enemy.strength += DRAIN_STRENGTH
        combat.lows.clear()  # Its feeding will end, so it is no stalemate.
        text = f"{enemy.name} drinks {drained} Power, and is at STR {enemy.strength}."
        table.tell("fed", text, entry=charging.id, at=enemy.at, who=enemy.id)
    if grid(table).spare <= 0:
        enemy.memory["sated"] = 1


@hooks.COLONY_DRAW.on(charging)
def drained(table: Table) -> Change | None:
    combat = table.state.combat
    return Change(plus=combat.tally[charging.id]) if combat and charging.id in combat.tally else None


horrifying = TERRORS.add(
    "4",
    "horrifying",
    name="Horrifying",
    brief="Marines and Hackers flee it",
    text="Marines and Hackers next to it run if they can, and close with it only when they are cornered.",
)


def _escapes(table: Table, troop: Troop, enemy: Enemy) -> list[Spot]:
    """Where a frightened Troop next to the Terror can run to."""

    def is_beside(here: Spot) -> bool:
        return any(spot in enemy.spots for spot in neighbours(table, here))

    if troop.kind not in (MARINE.id, HACKER.id) or not is_beside(troop.at):
        return []
    return [there for there in open_steps(table, troop) if not (enemies_at(table, there) or is_beside(there))]


@hooks.ENEMY_ROUND_BEGAN.of(horrifying)
def rout(table: Table, enemy: Enemy) -> None:
    for troop in fight(table).troops[:]:
        ways = [there for there in _escapes(table, troop, enemy) if not move_barred(table, troop, there)]
        if ways and troop.members and not troop.acted:
            name = troop_name(table, troop)
            text = f"{name}: running from {enemy.name}."
            table.tell("rout", text, entry=horrifying.id, at=troop.at, who=troop.id)
            move_troop(table, troop, choose_spot(table, f"{name}: run where?", ways, entry=troop.kind))
            troop.acted, troop.goal = True, None


@hooks.MOVE_BARRED.on(horrifying)
def too_afraid(table: Table, troop: Troop, there: Spot) -> str:
    afraid = any(
        enemy.has(horrifying.id) and _escapes(table, troop, enemy) for enemy in enemies_at(table, there)
    )
    return "They dare not go near it" if afraid else ""


teleporting = TERRORS.add(
    "5",
    "teleporting",
    name="Teleporting",
    brief="Hit it and it jumps closer",
    text="Each time it is hurt, it jumps 1D4 spaces along its way to the Bridge. Barriers stop it, "
    "and it cannot jump while it is held.",
)


@hooks.ENEMY_HURT.of(teleporting, order=1)
def teleport_when_hurt(table: Table, enemy: Enemy) -> None:
    if not (enemy.strength and enemy.fighting) or enemy.held:
        return
    landing, leap = enemy.at, table.roll(4, f"how far {enemy.name} jumps")
    for spot in route(table, enemy.at, BRIDGE, enemy_gait(enemy))[:leap]:
        if has_barrier(table, table.state.spaces[spot]) or must_break(table, enemy, landing, spot):
            break
        landing = spot
    if landing != enemy.at:
        _show(table, teleporting, enemy, "jumps towards the Bridge")
        move_enemy(table, enemy, landing)


acidic = TERRORS.add(
    "6",
    "acidic",
    name="Acidic",
    brief="Hit it and acid drips below",
    text="Each wound spills acid, which eats down one explored space a round. It damages the rooms and "
    "kills the units that it reaches.",
)


@hooks.ENEMY_HURT.of(acidic)
def spill_acid(table: Table, enemy: Enemy) -> None:
    if Hazard(acidic.id, enemy.at) not in fight(table).hazards:
        fight(table).hazards.append(Hazard(acidic.id, enemy.at))


@hooks.ROUND_ENDED.on(acidic)
def drip(table: Table) -> None:
    combat = fight(table)
    for drop in [hazard for hazard in combat.hazards if hazard.kind == acidic.id]:
        below = table.state.spaces.get(drop.at.below)
        if below is None or not below.explored:
            combat.hazards.remove(drop)
            continue
        drop.at = below.at
        table.tell("acid", f"Acid eats into {describe(table, drop.at)}.", entry=acidic.id, at=drop.at)
        defeat(table, units_in(table, [drop.at]), "acid")
        damage_room(table, drop.at, "acid")


@hooks.COMBAT_ENDED.on(acidic)
def run_its_course(table: Table) -> None:
    while any(hazard.kind == acidic.id for hazard in fight(table).hazards):
        drip(table)


hive_mind = TERRORS.add(
    "7",
    "hive-mind",
    name="Hive Mind",
    brief="It breeds in your unit rooms",
    text="It stops for a round whenever it enters a unit room. Unless it is attacked in that round, "
    "five of the room's kind of unit rise to serve it.",
)


def _brood_kind(table: Table, spot: Spot) -> UnitKind | None:
    room = table.state.spaces[spot].room
    if room is None or spot == BRIDGE or room_kind(table, room).houses is None:
        return None
    kinds = [
        unit.kind
        for unit in residents(table, spot)
        if table.strength(table.catalogue.lookup(unit.kind, UnitKind))
    ]
    usual = kinds[0] if kinds else room_kind(table, room).garrison
    return table.catalogue.lookup(usual, UnitKind) if usual else None


def _nest_key(spot: Spot) -> str:
    return f"nest:{spot.code}"


def _nests(table: Table, enemy: Enemy) -> list[Spot]:
    """The rooms that it is breeding in this round. Only a Terror that expands can have several."""
    return [spot for spot in enemy.spots if enemy.memory.get(_nest_key(spot)) == fight(table).round]


@hooks.ENEMY_APPEARED.of(hive_mind)
def forget_old_nests(table: Table, enemy: Enemy) -> None:
    for spot in enemy.spots:
        enemy.memory.pop(_nest_key(spot), None)


@hooks.ENEMY_ENTERED.on(hive_mind)
def nest(table: Table, space: Space, enemy: Enemy) -> None:
    combat, key = fight(table), _nest_key(space.at)
    inside = enemy.has(hive_mind.id) and enemy in enemies_at(table, space.at)  # Gas may have got there first.
    if inside and _brood_kind(table, space.at):
        enemy.held = max(enemy.held, 1)
        enemy.memory[key] = combat.round + 1
        text = f"{enemy.name} settles in {describe(table, space.at)}. Attack it next round, or it breeds."
        table.tell("detail", text, entry=hive_mind.id, at=space.at, who=enemy.id)


@hooks.ENEMY_ROUND_BEGAN.of(hive_mind)
def stay_in_nest(table: Table, enemy: Enemy) -> None:
    """One that jumped into the room before its own move has spent its hold already."""
    if _nests(table, enemy):
        enemy.held = max(enemy.held, 1)


@hooks.ENEMY_ATTACKED.of(hive_mind)
def disturbed(table: Table, enemy: Enemy) -> None:
    for spot in _nests(table, enemy):
        del enemy.memory[_nest_key(spot)]


@hooks.ENEMY_ROUND_ENDED.of(hive_mind)
def hatch(table: Table, enemy: Enemy) -> None:
    for spot in _nests(table, enemy):
        if (kind := _brood_kind(table, spot)) and (brood := hostile_copies(table, kind, BROOD, spot)):
            join(table, brood)


distress_call = TERRORS.add(
    "8",
    "distress-call",
    name="Distress Call",
    brief="It comes down from the surface",
    text="It answers a call: it lands at the top of this column, goes through your colony to the space you "
    "explored, and then turns for the Bridge.",
)


@hooks.ENEMY_START.of(distress_call)
def from_above(table: Table, enemy: Enemy) -> Spot:
    ground = enemy.origin._replace(row=0)
    space = table.state.spaces.get(ground)
    if ground == BRIDGE or (space and is_solid(table, space)):
        return nearest_open_ground(table, ground)
    return ground if space else dig(table, ground).at


@hooks.ENEMY_APPEARED.of(distress_call)
def answer_the_call(table: Table, enemy: Enemy) -> None:
    if caller := distress_target(table, enemy):
        _show(table, distress_call, enemy, f"answers a call from {describe(table, caller)}")


@hooks.ENEMY_TARGET.of(distress_call)
def distress_target(table: Table, enemy: Enemy) -> Spot | None:
    return None if enemy.origin in (*enemy.spots, *enemy.trail) or enemy.takeover else enemy.origin


expanding = TERRORS.add(
    "9",
    "expanding",
    name="Expanding",
    brief="It grows down every path",
    text="Every second round it grows along every path at once, and keeps each space that it fills. You can "
    "attack any part of it.",
)


@hooks.ENEMY_APPEARED.of(expanding)
def make_expanding_slow(table: Table, enemy: Enemy) -> None:
    if SLOW not in enemy.traits:
        enemy.traits.append(SLOW)


@hooks.ENEMY_LEFT.of(expanding)
def fill_behind(table: Table, enemy: Enemy, left: Spot) -> None:
    enemy.body = [spot for spot in dict.fromkeys([*enemy.body, left]) if spot != enemy.at]


@hooks.ENEMY_ACTS.of(expanding)
def branch_out(table: Table, enemy: Enemy) -> bool:
    if enemy_speed(table, enemy) and not enemy.route:  # Turned back, it goes that way alone.
        _show(table, expanding, enemy, "grows along every path")
        spread_out(table, enemy)
    return not enemy.fighting


hologram = TERRORS.add(
    "10",
    "hologram",
    name="Hologram",
    brief="Half its fights are illusions",
    text="Every attack on it or by it rolls 1D2. On a 1 that was only its image, and nobody is hurt.",
)


@hooks.ATTACK_FOILED.of(hologram)
def roll_for_hologram(table: Table, enemy: Enemy) -> bool:
    foiled = table.roll(2, f"whether {enemy.name} is really there") == 1
    if foiled:
        table.tell("foiled", "It was only a hologram.", entry=hologram.id, at=enemy.at, who=enemy.id)
    return foiled


prisoner = TERRORS.add(
    "J",
    "prisoner",
    name="Prisoner",
    brief="A laser ends it after round 10",
    text="Its jailers are watching. After ten rounds in which it can reach its goal or a Troop, a laser from "
    "orbit kills it, and damages every room above it.",
)


@hooks.ENEMY_ROUND_ENDED.of(prisoner, order=1)
def count_prisoner_round(table: Table, enemy: Enemy) -> None:
    if not (can_advance(table, enemy) or is_engaged(table, enemy)):
        return
    enemy.memory["rounds"] = enemy.memory.get("rounds", 0) + 1
    if enemy.memory["rounds"] >= LASER_ROUND and enemy.fighting:
        table.tell("laser", f"A laser cuts down column {enemy.at.x}.", entry=prisoner.id, at=enemy.at)
        for space in column(table, enemy.at.site, enemy.at.x):
            if space.at.row < enemy.at.row:
                damage_room(table, space.at, "the laser")
        defeat_enemy(table, enemy)


virus = TERRORS.add(
    "Q",
    "virus",
    name="Virus",
    brief="Your security serves it",
    text="While it lives, your security systems fire on your own Troops.",
)


@hooks.ENEMY_APPEARED.of(virus)
def break_in(table: Table, enemy: Enemy) -> None:
    if powered_turrets(table):
        _show(table, virus, enemy, "turns your security systems against you")
    hooks.ENEMY_HACKS.fire(table, enemy)


@hooks.TURRETS_TURNED.on(virus)
def under_its_control(table: Table) -> bool:
    return not in_skirmish(table) and any(enemy.has(virus.id) for enemy in table.state.enemies)


leader = TERRORS.add(
    "K",
    "leader",
    name="Leader",
    brief="It calls Grunts and gunships",
    text="Grunts appear in your topmost, most central surface room. As each round ends while it lives, a 1 "
    "on 1D4 brings a Strafing Run.",
)


@hooks.ENEMY_APPEARED.of(leader)
def call_the_grunts(table: Table, enemy: Enemy) -> None:
    if not enemy.memory.get("called"):
        enemy.memory["called"] = 1
        _show(table, leader, enemy, "calls down its Grunts")
        join(table, make_enemy(table, GRUNTS, GRUNTS, highest_central_room(table), bonus=False))


@hooks.ENEMY_ROUND_ENDED.of(leader)
def call_the_gunships(table: Table, enemy: Enemy) -> None:
    if table.roll(4, "the Leader's gunships") == 1:
        _show(table, leader, enemy, "calls in its gunships")
        surface_event(table, strafing_run)
