"""Remnants: the spades."""

from collections.abc import Iterator
from functools import partial

from umbra.content.core.formations import something_overhead, spores
from umbra.engine.agenda import step
from umbra.engine.choices import Order, choose_entry, confirm
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import BURROWER, EYE, IMMOBILE, MECHANICAL, PATIENT, RANGED, Enemy, Troop, Unit
from umbra.model.spaces import Space
from umbra.model.spots import BRIDGE, Spot
from umbra.rules import hooks
from umbra.rules.colony.power import locked
from umbra.rules.colony.rooms import gifts, give_room
from umbra.rules.colony.units import gain_unit
from umbra.rules.combat.board import RANGE, enemy_gait, fighting_enemies, has_route
from umbra.rules.combat.damage import strike
from umbra.rules.combat.hostiles import can_be_turned, turn_hostile
from umbra.rules.combat.movement import advance
from umbra.rules.combat.start import make_enemy, place_at_large, restart, start_combat
from umbra.rules.combat.troops import households, ready_households
from umbra.rules.exploration.charts import REMNANTS, active_finds, discover, spend
from umbra.rules.exploration.explore import exploration_card
from umbra.rules.exploration.hacking import Device, hackable, offer_hack
from umbra.rules.kinds import BarrierKind, EnemyKind, Footing, UnitKind, room_kind
from umbra.rules.map.connection import is_reachable
from umbra.rules.map.paths import can_step, distance, neighbours, sight, straight_lines
from umbra.rules.map.terrain import describe, is_solid, is_unexplored, rooms
from umbra.rules.orders.recruit import unit_kinds

ASSASSIN_NOTICED = 2

DEFENCE_SYSTEM = EnemyKind(
    id="enemy.defence-system",
    name="Defence system",
    text="An old gun that cannot move.",
    traits=(MECHANICAL, RANGED, IMMOBILE),
)
MINING_MACHINE = EnemyKind(
    id="enemy.mining-machine",
    name="Mining machine",
    text="It burrows straight up, damaging rooms, then turns at the surface and burrows down and away.",
    traits=(MECHANICAL, BURROWER),
)
EXPLORERS = EnemyKind(
    id="enemy.explorers",
    name="Alien explorers",
    text="They follow their machine, then make for the Bridge.",
    strength=10,
)
WALL_THING = EnemyKind(id="enemy.wall-thing", name="Thing in the walls", text="It could come out anywhere.")
WAR_MACHINE = EnemyKind(
    id="enemy.war-machine", name="War machine", text="Ancient, and still loaded.", traits=(MECHANICAL, RANGED)
)
CLONE_HORDE = EnemyKind(id="enemy.clone-horde", name="Clone horde", text="One face, many times over.")
ASSASSIN = EnemyKind(
    id="enemy.assassin", name="Assassin", text="It has the eye, and security cannot see it.", traits=(EYE,)
)
ARMED_EXPEDITION = EnemyKind(
    id="enemy.armed-expedition", name="Armed expedition", text="Visitors from the far side of a teleporter."
)
CLAIMED_WAR_MACHINE = UnitKind(
    id="unit.war-machine",
    name="War machine",
    text="Mechanical and Ranged. For repairs it is priced like its STR in Robots.",
    funding=200,
    quarters="mechanical",
    traits=(MECHANICAL, RANGED),
    recruitable=False,
    printed=False,
)


REMNANTS.add(
    "A",
    "surface-event",
    name=something_overhead.name,
    text=something_overhead.text,
    effect=something_overhead.effect,
    footing=None,
    leads_on=True,
)


@REMNANTS.define(
    "2",
    "defence-system",
    name="Defence system",
    strength=50,
    text="A Ranged gun wakes, but cannot move. Until you choose to destroy it, whatever it can see is "
    "disconnected, and it shoots any Troop that strays there.",
)
def defence_system(table: Table, space: Space) -> None:
    gun = make_enemy(table, DEFENCE_SYSTEM, defence_system, space.at)
    place_at_large(table, gun)
    if not table.settings.combat or not ready_households(table):
        return
    question = f"Attack the {gun.name} (STR {gun.strength}) now?"
    if confirm(table, question, "Attack it", "Leave it for now", entry=gun.kind, at=gun.at):
        table.later(restart, gun.id, True)


def _idle_guns(table: Table) -> list[Enemy]:
    return [enemy for enemy in table.state.enemies if enemy.kind == DEFENCE_SYSTEM.id and not enemy.fighting]


@hooks.BLOCKED.on(defence_system)
def line_of_fire(table: Table) -> Iterator[Spot]:
    # Connection comes before Power, so here a door counts as shut if it is merely whole.
    def blocks(space: Space) -> bool:
        if space.barrier and table.catalogue.lookup(space.barrier.kind, BarrierKind).seals:
            return True
        return is_solid(table, space) or (
            space.room is not None and room_kind(table, space.room).seals and not space.room.damaged
        )

    for gun in _idle_guns(table):
        yield from straight_lines(table, gun.at, RANGE, blocks)


@hooks.TROOP_ENTERED.on(defence_system)
def overwatch(table: Table, space: Space, troop: Troop) -> None:
    for gun in _idle_guns(table):
        in_sight = space.at in sight(table, gun.at, RANGE) and not hooks.FIRE_BARRED.ask(table, gun.at)
        if troop.members and in_sight:
            text = f"{gun.name} fires on {describe(table, space.at)}."
            table.tell("shot", text, at=gun.at, to=space.at, who=gun.id)
            strike(table, gun, [troop], hooks.ENEMY_SHOT.total(table, gun.strength, gun))


@REMNANTS.define(
    "3",
    "sealed-barrier",
    name="Sealed barrier",
    footing=Footing(solid=True),
    text="Nobody passes until a Hacker opens it, which also earns a draw on the Info table.",
)
def sealed_barrier(table: Table, space: Space) -> None:
    offer_hack(table, space, sealed_barrier)


hackable(Device(sealed_barrier))


@REMNANTS.define(
    "4",
    "monolith",
    name="Monolith",
    footing=Footing(spent=True),
    text="The diggers kneel to it. On 1D2, a 1 shows you the card for the space below, and a 2 turns the "
    "nearest Troop against you.",
)
def monolith(table: Table, space: Space) -> None:
    if table.roll(2, "the Monolith") == 1:
        _scan(table, space.at.below)
    elif troops := [units for units in _corruptible(table) if any(unit.strength for unit in units)]:
        faithful = min(troops, key=lambda units: (distance(table, space.at, units[0].home), units[0].home))
        start_combat(table, turn_hostile(table, faithful, monolith, space.at))
    else:
        table.tell("nothing", "You have no Troop for it to turn.", entry=monolith.id)


def _corruptible(table: Table) -> list[list[Unit]]:
    return households(
        unit for units in ready_households(table) for unit in units if can_be_turned(table, unit)
    )


def _scan(table: Table, spot: Spot) -> None:
    if not is_unexplored(table, spot) or spot in table.state.scanned:
        table.tell("nothing", "You already know what lies below.", entry=monolith.id)
        return
    card = exploration_card(table, spot, [])
    table.state.scanned[spot] = str(card)
    table.tell("scanned", f"The space below holds the {card.name}.", entry=monolith.id, at=spot, card=card)


@REMNANTS.define(
    "5",
    "probe",
    name="Alien probe",
    text="It is still listening. A Hacker who gets in earns a draw on the Info table.",
)
def probe(table: Table, space: Space) -> None:
    offer_hack(table, space, probe)


hackable(Device(probe))


@REMNANTS.define(
    "6",
    "outpost",
    name="Alien outpost",
    strength=50,
    text="Rival explorers set loose a mining machine. It burrows to the surface and back down through all "
    "in its way, with them a step behind.",
)
def outpost(table: Table, space: Space) -> None:
    machine = make_enemy(table, MINING_MACHINE, outpost, space.at)
    explorers = make_enemy(
        table, EXPLORERS, outpost, space.at, strength=table.strength(EXPLORERS), traits=[PATIENT]
    )
    explorers.memory["leader"] = machine.id
    start_combat(table, machine, explorers)


def _leader(table: Table, explorers: Enemy) -> Enemy | None:
    return next(
        (enemy for enemy in fighting_enemies(table) if enemy.id == explorers.memory.get("leader")), None
    )


@hooks.ENEMY_TARGET.of(EXPLORERS)
def explorers_target(table: Table, explorers: Enemy) -> Spot | None:
    machine = _leader(table, explorers)
    if machine is None:
        return None
    # Never the Bridge, which they mean to take only once the machine is gone.
    wanted = machine.trail[-1] if machine.at == BRIDGE else machine.at
    return wanted if has_route(table, explorers, wanted) else explorers.at


@hooks.ENEMY_ACTS.of(EXPLORERS)
def follow(table: Table, explorers: Enemy) -> bool:
    machine = _leader(table, explorers)
    if machine is None:
        return False
    tracks = machine.trail
    ahead = tracks[tracks.index(explorers.at) + 1 :] if explorers.at in tracks else []
    gait, here = enemy_gait(explorers), explorers.at
    if ahead and ahead[0] in neighbours(table, here) and can_step(table, here, ahead[0], gait):
        advance(table, explorers, ahead[0])
    return True


@hooks.ENEMY_ROUND_ENDED.of(EXPLORERS)
def lose_patience(table: Table, explorers: Enemy) -> None:
    if PATIENT in explorers.traits and _leader(table, explorers) is None:
        explorers.traits.remove(PATIENT)


@REMNANTS.define(
    "7",
    "in-the-walls",
    name="In the walls",
    strength=30,
    footing=Footing(spent=True),
    text="Something is loose in the ducts. Each room rolls 1D2, deepest first, and it bursts out at the "
    "first 1. With no 1, it slips away.",
)
def in_the_walls(table: Table, space: Space) -> None:
    for room in sorted(rooms(table), key=lambda room: (-room.at.row, room.at)):
        if room.at != BRIDGE and table.roll(2, describe(table, room.at)) == 1:
            start_combat(table, make_enemy(table, WALL_THING, in_the_walls, space.at, at=room.at))
            return
    table.tell("detail", "The scratching fades, and is gone.", entry=in_the_walls.id)


@REMNANTS.define(
    "8",
    "war-machine",
    name="Dormant war machine",
    strength=100,
    text="Let it sleep, or send a Hacker: a 4 on 1D4 makes it yours. Anything less wakes it, Ranged and "
    "angry.",
)
def war_machine(table: Table, space: Space) -> None:
    offer_hack(table, space, war_machine)


def _claim(table: Table, space: Space) -> None:
    table.change(space, finds=[find for find in space.finds if find.kind != war_machine.id])
    gain_unit(table, CLAIMED_WAR_MACHINE, strength=table.strength(war_machine))


def _wake(table: Table, space: Space) -> None:
    spend(table, space.at, war_machine.id)
    start_combat(table, make_enemy(table, WAR_MACHINE, war_machine, space.at))


hackable(Device(war_machine, sides=4, gives_info=False, on_success=_claim, on_failure=_wake))


@REMNANTS.define(
    "9",
    "clone-vats",
    name="Clone vats",
    text="With their last gasp the vats pour out a hostile horde, whose STR is 20 times a 1D4.",
)
def clone_vats(table: Table, space: Space) -> None:
    strength = table.roll(4, "the horde's size") * 20
    start_combat(table, make_enemy(table, CLONE_HORDE, clone_vats, space.at, strength=strength))


@REMNANTS.define(
    "10",
    "empty-room",
    name="Empty alien room",
    footing=Footing(spent=True),
    text="Sound walls, and nobody home. It becomes whichever room you like, short of an Advanced one.",
)
def empty_room(table: Table, space: Space) -> None:
    give_room(table, space.at, [kind for kind in gifts(table, space.at) if not kind.advanced])


@REMNANTS.define(
    "J",
    "assassin",
    name="Assassin",
    strength=30,
    text="It jams your radios, slips past security and sees Secret Passages. A Troop cannot leave its room "
    "until the Assassin is within two steps.",
)
def assassin(table: Table, space: Space) -> None:
    start_combat(table, make_enemy(table, ASSASSIN, assassin, space.at))


@hooks.IGNORES_SECURITY.of(ASSASSIN)
def unseen(table: Table, enemy: Enemy) -> bool:
    return True


@hooks.MOVE_BARRED.on(assassin)
def radio_silence(table: Table, troop: Troop, there: Spot) -> str:
    assassins = [enemy for enemy in fighting_enemies(table) if enemy.kind == ASSASSIN.id]
    if not assassins or troop.at != troop.home:
        return ""
    near = any(distance(table, troop.at, enemy.at) <= ASSASSIN_NOTICED for enemy in assassins)
    return "" if near else "The radios are jammed, and it has not noticed the Assassin"


@REMNANTS.define(
    "Q",
    "cryo-pods",
    name="Cryo pods",
    text="They look like ours, but far older. Open them if you dare: on 1D2, a 1 gives you a living unit of "
    "your choice, and a 2 lets out Spores.",
)
def cryo_pods(table: Table, space: Space) -> None:
    question = "Open the Cryo pods? They hold a free unit, or Spores."
    if confirm(table, question, "Open them", "Leave them for now", entry=cryo_pods.id, at=space.at):
        _open_pods(table, space)


@hooks.BUILD_ORDERS.on(cryo_pods)
def pod_orders(table: Table) -> Iterator[Order]:
    for space in active_finds(table, cryo_pods):
        reason = "" if is_reachable(table, space.at) else "Your crew cannot get to them"
        label, note = f"Open {describe(table, space.at)}", "A free unit, or Spores"
        option = Option(
            f"open:{space.at.code}", label, cryo_pods.id, space.at, phase="build", note=note, reason=reason
        )
        yield Order(option, partial(_open_pods, table, space))


def _open_pods(table: Table, space: Space) -> None:
    spend(table, space.at, cryo_pods.id)
    if table.roll(2, "the Cryo pods") == 1:
        sleepers = [
            kind for kind in unit_kinds(table) if MECHANICAL not in kind.traits and not locked(table, kind)
        ]
        gain_unit(table, choose_entry(table, "Who was sleeping there?", sleepers, at=space.at))
    else:
        discover(table, spores, space)


@REMNANTS.define(
    "K",
    "teleporter",
    name="Teleporter",
    strength=30,
    footing=Footing(lasting=True),
    text="As each turn ends, a 1 on 1D4 brings an armed expedition through. A Hacker can shut it, and earn "
    "a draw on the Info table.",
)
def teleporter(table: Table, space: Space) -> None:
    offer_hack(table, space, teleporter)


hackable(Device(teleporter))


@hooks.TURN_ENDED.on(teleporter, order=hooks.TELEPORTERS)
def queue_teleporters(table: Table) -> None:
    for space in active_finds(table, teleporter):
        table.later(teleport_in, space.at)


@step("remnant.teleporter")
def teleport_in(table: Table, at: Spot) -> None:
    if table.roll(4, "the Teleporter") == 1:
        start_combat(table, make_enemy(table, ARMED_EXPEDITION, teleporter, at))
