"""New Terrors."""

from functools import partial

from umbra.content.core import artefacts as core_artefacts
from umbra.content.core.rooms import CREW_QUARTERS, LABORATORY
from umbra.content.cyberspace import scape
from umbra.content.cyberspace.artefacts import aim_bot, godmode, wall_hack
from umbra.content.cyberspace.defences import SANDBOX
from umbra.content.cyberspace.fights import shut_down
from umbra.content.cyberspace.kinds import BOOK
from umbra.content.cyberspace.scrapping import is_rebuilding
from umbra.content.cyberspace.status import SLOTS, hosted
from umbra.content.cyberspace.threats import advertise
from umbra.engine.hooks import Change
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL, RANGED, SLOW, TEMPORARY, Enemy, Unit
from umbra.model.spaces import Artefact
from umbra.model.spots import BRIDGE, Spot
from umbra.rules import hooks
from umbra.rules.colony.artefacts import artefact_name, artefact_spot
from umbra.rules.colony.units import remove
from umbra.rules.combat.board import can_advance, fight, fighting_enemies, has_route
from umbra.rules.combat.hostiles import can_be_turned, hostile_copies
from umbra.rules.combat.rounds import reward
from umbra.rules.combat.start import join, make_enemy, start_combat
from umbra.rules.combat.troops import households
from umbra.rules.exploration.charts import TERRORS
from umbra.rules.hooks import Turret
from umbra.rules.kinds import EnemyKind, unit_kind
from umbra.rules.map.paths import distance
from umbra.rules.map.surface import nearest_open_ground
from umbra.rules.map.terrain import describe, is_solid, rooms

GRAFFITI = "graffiti"
ADVERTS = 2
MOST_DRONES = 10
STOLEN_SHIELD = 150
add = partial(TERRORS.add, book=BOOK)

DRONE = EnemyKind(
    id="enemy.drone", name="Drone", text="Fresh from a Factory.", book=BOOK, strength=20, traits=(MECHANICAL,)
)


def _off_the_bridge(table: Table, terror: Enemy, spot: Spot) -> Spot:
    """No enemy spawns on the Bridge."""
    elsewhere = (at for at in (spot, terror.at, *reversed(terror.trail)) if at != BRIDGE)
    return next(elsewhere, None) or nearest_open_ground(table, BRIDGE)


enslave = add(
    "A,2",
    "enslave",
    name="Enslave",
    brief="Machines it kills rise to serve it",
    text="Each Mechanical unit that it defeats gets up again on its side, at half STR.",
)


@hooks.ENEMY_KILLED.of(enslave)
def enslave_fallen(table: Table, terror: Enemy, fallen: list[Unit], at: Spot) -> None:
    machines = [unit for unit in fallen if MECHANICAL in unit.traits and unit.strength > 1]
    slaves = [unit for unit in machines if can_be_turned(table, unit) and TEMPORARY not in unit.traits]
    combat = fight(table)
    combat.losses = [loss for loss in combat.losses if loss.unit not in slaves]
    for units in households(slaves):
        where = _off_the_bridge(table, terror, at)
        risen = hostile_copies(
            table, unit_kind(table, units[0]), len(units), where, sum(u.strength // 2 for u in units)
        )
        assert risen
        risen.units = units
        join(table, risen)
    if slaves:
        hooks.ENEMY_HACKS.fire(table, terror)


whitelist = add(
    "3,4",
    "whitelist",
    name="Whitelist",
    brief="Security ignores it",
    text="Your security takes it for a friend.",
)


@hooks.IGNORES_SECURITY.of(whitelist)
def whitelisted(table: Table, terror: Enemy) -> bool:
    return True


collector = add(
    "5,6",
    "collector",
    name="Collector",
    brief="It goes for your artefacts",
    text="It makes for each artefact that it can reach, the nearest first, and only then for the Bridge. It "
    "takes for itself whatever would help a fighter, and the artefact is gone.",
)


@hooks.ENEMY_TARGET.of(collector)
def nearest_artefact(table: Table, terror: Enemy) -> Spot | None:
    spots = [artefact_spot(table, found) for found in table.state.artefacts]
    spots.sort(key=lambda spot: (distance(table, terror.at, spot), spot))
    return next((spot for spot in spots if has_route(table, terror, spot)), None)


@hooks.ENEMY_ACTED.of(collector)
def collect(table: Table, terror: Enemy) -> None:
    for found in table.state.artefacts[:]:
        if artefact_spot(table, found) in terror.spots:
            deed = "steals the power of" if _steal(table, terror, found) else "destroys"
            text = f"{terror.name} {deed} the {artefact_name(table, found)}."
            table.tell("stolen", text, entry=collector.id, at=terror.at, who=terror.id)
            _destroy(table, found)
            fight(table).lows.clear()  # It turns to its next target, which is no stalemate.


def _steal(table: Table, terror: Enemy, found: Artefact) -> bool:
    """True if the artefact had anything to give it."""
    before = terror.strength, terror.shield, len(terror.traits)
    sights = (core_artefacts.aim_assist, core_artefacts.plasma, wall_hack, aim_bot)
    if any(found.has(trait.id) for trait in sights) and RANGED not in terror.traits:
        terror.traits.append(RANGED)
    if found.has(godmode.id) and not terror.has(godmode.id):
        terror.traits.append(godmode.id)
    if found.has(core_artefacts.shield_generator.id):
        terror.shield += STOLEN_SHIELD
    if found.unit in table.state.units:
        terror.strength += table.state.units[found.unit].strength
    if found.has(core_artefacts.charged.id) or found.has(aim_bot.id):
        terror.strength *= 2
    return before != (terror.strength, terror.shield, len(terror.traits))


@hooks.ENEMY_SPARED.of(godmode)
def stolen_godmode(table: Table, terror: Enemy) -> bool:
    spared = fight(table).once(f"godmode:{terror.id}")
    if spared:
        table.tell("foiled", f"{terror.name} is unhurt, in Godmode.", entry=godmode.id, at=terror.at)
    return spared


def _destroy(table: Table, found: Artefact) -> None:
    state = table.state
    table.remove(state.artefacts, found)
    table.change(
        state, portals=[way for way in state.portals if not (way.anchor == found.at and found.has(way.kind))]
    )
    if found.unit in state.units:
        remove(table, state.units[found.unit])
    space = state.spaces[found.at]
    for system in hosted(table, space)[SLOTS.collect(table).count(found.at) :]:
        table.remove(space.marks, system.id)


marketing = add(
    "7,8",
    "marketing",
    name="Marketing",
    brief="It spreads adverts",
    text="Two adverts pop up in your Cyberscape, and it daubs slogans over every room that it leaves.",
)


@hooks.ENEMY_APPEARED.of(marketing)
def place_adverts(table: Table, terror: Enemy) -> None:
    if not terror.memory.get(marketing.id):
        terror.memory[marketing.id] = 1
        for _ in range(ADVERTS):
            advertise(table)


@hooks.ENEMY_LEFT.of(marketing)
def leave_graffiti(table: Table, terror: Enemy, left: Spot) -> None:
    space = table.state.spaces[left]
    if space.room and GRAFFITI not in space.marks:
        table.add(space.marks, GRAFFITI)


blackout = add(
    "9,10",
    "blackout",
    name="Blackout",
    brief="Nobody can shoot",
    text="For the whole combat it is too dark to shoot, and security reaches only its own space.",
)


@hooks.ENEMY_APPEARED.of(blackout)
def begin_blackout(table: Table, terror: Enemy) -> None:
    fight(table).once(blackout.id)


@hooks.FIRE_BARRED.on(blackout)
def too_dark(table: Table, at: Spot) -> str:
    return "It is too dark" if table.state.combat and blackout.id in table.state.combat.tally else ""


@hooks.TURRET_RANGE.on(blackout)
def blackout_turret_range(table: Table, turret: Turret) -> Change | None:
    return Change(at_most=0) if too_dark(table, turret.at) else None


dark_avatar = add(
    "J,Q",
    "dark-avatar",
    name="Dark Avatar",
    brief="It starts in Cyberspace",
    text="It starts at the edge of your Cyberscape, with its other traits asleep. If it lives through that "
    "fight, it steps out of your highest Laboratory or Crew Quarters.",
)
_ASLEEP = "asleep:"


def lure_in(table: Table, enemies: list[Enemy]) -> list[Enemy]:
    """Take the Dark Avatars out of a combat that is about to begin. Returns them, in the Cyberscape."""
    avatars = []
    newcomers = [enemy for enemy in enemies if enemy not in table.state.enemies]
    for terror in [enemy for enemy in newcomers if enemy.has(dark_avatar.id)]:
        terror.memory[dark_avatar.id] = 1
        if is_rebuilding(table) or not scape.open_spots(table):
            shut_down(table)
            _step_out(table, terror)
            continue
        enemies.remove(terror)
        awake = (dark_avatar.id, whitelist.id)
        for trait in [trait for trait in terror.traits if trait.startswith("terror.") and trait not in awake]:
            terror.traits.remove(trait)
            terror.memory[_ASLEEP + trait] = 1
        terror.at = scape.most(table, scape.open_spots(table))
        avatars.append(terror)
    return avatars


def is_emerging(table: Table, terror: Enemy) -> bool:
    """True for a Dark Avatar between its digital fight and the colony's, which are one combat to a Threat."""
    return dark_avatar.id in terror.memory and terror not in table.state.enemies


def _step_out(table: Table, terror: Enemy) -> None:
    doors = [
        space.at
        for space in rooms(table)
        if (space.holds(LABORATORY.id) or space.holds(CREW_QUARTERS.id)) and not is_solid(table, space)
    ]
    terror.at = min(doors, key=lambda spot: (spot.row, spot), default=terror.origin)
    table.change(terror, fighting=True, held=0, route=[], trail=[])
    text = f"{terror.name} steps out into {describe(table, terror.at)}."
    table.tell("emerged", text, entry=dark_avatar.id, at=terror.at, who=terror.id)


def sleeping_traits(terror: Enemy) -> list[str]:
    return [key.removeprefix(_ASLEEP) for key in terror.memory if key.startswith(_ASLEEP)]


def _wake(terror: Enemy) -> None:
    terror.traits = [trait for trait in terror.traits if trait != SANDBOX.id]
    for trait in sleeping_traits(terror):
        del terror.memory[_ASLEEP + trait]
        terror.traits.append(trait)


@hooks.SKIRMISH_ENDED.on(dark_avatar, order=hooks.STORMS)
def leave_cyberspace(table: Table) -> None:
    combat = fight(table)
    for terror in (*combat.fled, *combat.beaten):
        if terror.has(dark_avatar.id):
            _wake(terror)
            if terror in combat.fled:
                _step_out(table, terror)
                start_combat(table, terror)
            else:
                reward(table, [terror])


factory = add(
    "K",
    "factory",
    name="Factory",
    brief="Slow; it builds Drones",
    text="It is Slow, and builds a Drone of 20 STR in every round in which it does not move, up to ten at a "
    "time.",
)


@hooks.ENEMY_APPEARED.of(factory)
def make_factory_slow(table: Table, terror: Enemy) -> None:
    if SLOW not in terror.traits:
        terror.traits.append(SLOW)


@hooks.ENEMY_ARRIVED.of(factory)
def note_factory_moved(table: Table, terror: Enemy) -> None:
    fight(table).once_a_round(f"moved:{terror.id}")


@hooks.ENEMY_ROUND_ENDED.of(factory)
def build_a_drone(table: Table, terror: Enemy) -> None:
    combat, drones = fight(table), sum(enemy.kind == DRONE.id for enemy in fighting_enemies(table))
    if not terror.fighting or f"moved:{terror.id}" in combat.this_round or drones >= MOST_DRONES:
        return
    if not can_advance(table, terror):  # It waits while any Drone can advance, so the Drones must run out.
        combat.once(stranded := f"stranded:{terror.id}")
        if combat.tally[stranded] > MOST_DRONES:
            return
    join(table, make_enemy(table, DRONE, DRONE, _off_the_bridge(table, terror, terror.at), bonus=False))
