"""Systems: Cyberspace's rooms."""

from collections.abc import Iterator
from functools import partial

from umbra.content.core.info import maintenance
from umbra.content.core.rooms import HYDROPONICS
from umbra.content.core.security import DAMAGE, RANGED
from umbra.content.core.units import MARINE, SUPPORT_DROID
from umbra.content.cyberspace.kinds import NEEDS_STATIONS, STATIONS, System
from umbra.content.cyberspace.programs import HARMLESS
from umbra.content.cyberspace.status import is_online
from umbra.engine.choices import Order, choose
from umbra.engine.hooks import HALF, Change, Signal
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL, Enemy, Troop, Unit
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.units import choose_unit, defeat
from umbra.rules.combat.board import enemies_at, fight, troops_at
from umbra.rules.combat.damage import can_be_hit, hurt_enemy, hurt_troop
from umbra.rules.combat.movement import move_barred, open_steps
from umbra.rules.combat.troops import troop_name, troop_strength, troop_units
from umbra.rules.hooks import Turret
from umbra.rules.map.terrain import describe

BLAST = 20
OVERDRIVEN: Signal[[Troop]] = Signal()

AIM_ASSIST = System(
    id="system.marine-aim-assist",
    name="Marine.Aim_Assist",
    brief="Marines gain 1 STR",
    text="It steadies every rifle. Each Marine has 1 more STR.",
    funding=25,
    power=1,
)


@hooks.UNIT_STRENGTH.on(AIM_ASSIST)
def aim_assist_strength(table: Table, unit: Unit) -> Change | None:
    return Change(plus=1) if unit.kind == MARINE.id and is_online(table, AIM_ASSIST) else None


ANATOMICAL_DATABASE = System(
    id="system.anatomical-database",
    name="Anatomical Database",
    brief="Droids shield for 5 more",
    text="The droids learn what to cover. Each Support Droid shields for 5 more.",
    funding=20,
    power=2,
)


@hooks.TROOP_SHIELD.on(ANATOMICAL_DATABASE)
def anatomical_shield(table: Table, troop: Troop) -> Change | None:
    return Change(plus=5) if troop.has(SUPPORT_DROID.id) and is_online(table, ANATOMICAL_DATABASE) else None


OVERDRIVE = System(
    id="system.robotic-overdrive",
    name="Robotic_Overdrive",
    brief="Double a machine, then lose it",
    text="Once a combat, one Mechanical Troop, or one unit of it, fights at twice its STR. It burns out "
    "when the combat ends.",
    funding=10,
    power=1,
)


def _machines(table: Table, system: System) -> list[Troop]:
    """The Troops on which a System that works once a combat could now be used."""
    combat = fight(table)
    if not is_online(table, system) or system.id in combat.tally:
        return []
    return [troop for troop in combat.troops if MECHANICAL in troop.traits]


def _overdrive_orders(table: Table, only_at: Spot | None) -> Iterator[Order]:
    for troop in _machines(table, OVERDRIVE):
        if not troop_strength(table, troop) or only_at not in (None, troop.at):
            continue
        for share in ("all", "one") if troop.members[1:] else ("all",):
            label = f"{troop_name(table, troop)}: Overdrive{' one of them' if share == 'one' else ''}"
            note = "Twice the STR now, and burnt out after the combat"
            option = Option(f"overdrive:{troop.id}:{share}", label, OVERDRIVE.id, who=troop.id, note=note)
            yield Order(option, partial(_overdrive, table, troop, whole=share == "all"))


def _overdrive(table: Table, troop: Troop, *, whole: bool) -> None:
    combat, members = fight(table), troop.members
    if not whole:  # Of units that are alike, the last is the least hurt.
        chosen = choose_unit(table, "Which one goes into Overdrive?", reversed(troop_units(table, troop)))
        members = [member for member in members if member.unit == chosen.id]
    combat.once(OVERDRIVE.id)
    for member in members:
        member.strength, member.wounds = 2 * member.strength, 2 * member.wounds
        combat.once(f"overdriven:{member.unit}")
    text = f"{troop_name(table, troop)}: in Overdrive, at STR {troop_strength(table, troop)}."
    table.tell("overdrive", text, entry=OVERDRIVE.id, at=troop.at, who=troop.id)
    OVERDRIVEN.fire(table, troop)


@hooks.SKIRMISH_ENDED.on(OVERDRIVE, order=hooks.BURNOUT)
@hooks.COMBAT_ENDED.on(OVERDRIVE, order=hooks.BURNOUT)
def burn_out(table: Table) -> None:
    spent = [unit for unit in table.state.units.values() if f"overdriven:{unit.id}" in fight(table).tally]
    if not HARMLESS.ask(table):
        defeat(table, spent, "burnout")


SELF_DESTRUCT = System(
    id="system.self-destruct",
    name="Self.Destruct",
    brief="Blow up a machine for 20",
    text="Once a combat, a Mechanical unit blows itself up, where it stands or as it runs at an enemy next "
    "door. Every Troop and enemy in that space takes 20.",
    funding=50,
    power=5,
)


def _self_destruct_orders(table: Table, only_at: Spot | None) -> Iterator[Order]:
    for troop in _machines(table, SELF_DESTRUCT):
        steps = [] if troop.acted else open_steps(table, troop)
        for at in (troop.at, *(there for there in steps if not move_barred(table, troop, there))):
            if enemies_at(table, at) and only_at in (None, at):
                option = Option(
                    f"detonate:{troop.id}:{at.code}",
                    f"{troop_name(table, troop)}: blow one up in {describe(table, at)}",
                    SELF_DESTRUCT.id,
                    who=troop.id,
                    note=f"{BLAST} damage to everyone there",
                )
                yield Order(option, partial(_self_destruct, table, troop, at))


def _self_destruct(table: Table, troop: Troop, at: Spot) -> None:
    fight(table).once(SELF_DESTRUCT.id)
    defeat(table, [choose_unit(table, "Which one blows up?", troop_units(table, troop))], SELF_DESTRUCT.name)
    blast(table, at, SELF_DESTRUCT.name)


def blast(table: Table, at: Spot, cause: str) -> None:
    for troop in troops_at(table, at):
        hurt_troop(table, troop, BLAST, cause)
    for enemy in enemies_at(table, at):
        if enemy.fighting and can_be_hit(table, enemy):
            hurt_enemy(table, enemy, BLAST, cause)


def _sacrifices(table: Table, only_at: Spot | None = None) -> list[Order]:
    return [*_overdrive_orders(table, only_at), *_self_destruct_orders(table, only_at)]


@hooks.COMBAT_ORDERS.on(OVERDRIVE)
def sacrifice_orders(table: Table) -> list[Order]:
    return _sacrifices(table)


@hooks.MELEE_LOOMS.on(OVERDRIVE)
def last_resort(table: Table, enemy: Enemy, at: Spot) -> None:
    """The player gave no order for this melee, so has had no chance to use either System in it."""
    fight_on = Order(Option("none", "Fight as they are"), lambda: None)
    while enemy in enemies_at(table, at) and troops_at(table, at):
        orders = _sacrifices(table, at)
        text = f"A melee with {enemy.name}, STR {enemy.strength}, is about to begin. Use a System first?"
        order = choose(table, "last-resort", text, [fight_on, *orders], lambda each: each.option, at=at)
        if order is fight_on:
            return
        order.act()


MEAT = System(
    id="system.meat-exe",
    name="Meat.exe",
    brief="Cyber Zombies are Fast",
    text="A trail of holographic steaks. Cyber Zombies move two spaces a round.",
    funding=70,
    power=5,
)
MISSILE_CMD = System(
    id="system.missile-cmd",
    name="Missile.CMD",
    brief="Orbital Defence covers 3 columns",
    text="Each Orbital Defence System also guards the column to either side.",
    funding=100,
    power=10,
)


@hooks.DEFENCE_REACH.on(MISSILE_CMD)
def missile_reach(table: Table) -> Change | None:
    return Change(plus=1) if is_online(table, MISSILE_CMD) else None


GARDEN_OF_EDEN = System(
    id="system.garden-of-eden",
    name="Garden_of_Eden",
    brief="Hydroponics give 5 more Food",
    text="A gardener that never sleeps. Each Hydroponics gives 5 more Food.",
    funding=200,
    power=10,
)


@hooks.ROOM_FOOD.on(GARDEN_OF_EDEN)
def garden_food(table: Table, space: Space) -> Change | None:
    return Change(plus=5) if space.holds(HYDROPONICS.id) and is_online(table, GARDEN_OF_EDEN) else None


FIX_IT_FELICIA = System(
    id="system.fix-it-felicia",
    name="Fix It Felicia 3",
    brief="Cheaper Repair Bays",
    text="Everyone has played it, so everyone can mend a robot. Repair Bays charge a quarter of a unit's "
    "price.",
    funding=40,
    power=2,
)


@hooks.REPAIR_PRICE.on(FIX_IT_FELICIA)
def felicia_repair_price(table: Table) -> Change | None:
    # Maintenance also makes it a quarter, and the two together make it no less.
    return HALF if is_online(table, FIX_IT_FELICIA) and not effects.in_force(table, maintenance) else None


TRAP_MASTER = System(
    id="system.trap-master",
    name="Trap_Master.exe",
    brief="Security hits harder",
    text="It runs your security, and enjoys it. Each Damage or Ranged component adds 5 more STR.",
    funding=25,
    power=5,
)


@hooks.TURRET_STRENGTH.on(TRAP_MASTER)
def trap_master_strength(table: Table, turret: Turret) -> Change | None:
    weapons = sum(component in (DAMAGE.id, RANGED.id) for component in turret.components)
    is_built = turret.key == turret.at.code  # What only counts as a security system has no real components.
    return Change(plus=5 * weapons) if is_built and is_online(table, TRAP_MASTER) else None


SWARM_RUSH = System(
    id="system.swarm-rush",
    name="Swarm_Rush",
    text=f"It would give a Station's Swarm 10 more STR. {NEEDS_STATIONS}",
    funding=30,
    power=3,
    needs=STATIONS,
    playable=False,
)
HOUSE_ALWAYS_WINS = System(
    id="system.house-always-wins",
    name="House_Always_Wins",
    text=f"It would rig a Station's Casino. {NEEDS_STATIONS}",
    funding=50,
    power=3,
    needs=STATIONS,
    playable=False,
)
CHARACTER_CREATION_REDO = System(
    id="system.character-creation-redo",
    name="Character_Creation_Redo",
    text=f"It would give a Biohack's first black card a second chance. {NEEDS_STATIONS}",
    funding=100,
    power=5,
    needs=STATIONS,
    playable=False,
)
DIAMOND_HANDS = System(
    id="system.diamond-hands",
    name="DiamondHands.html",
    brief="2♦ more with every gain",
    text="Every gain of Funding, trades aside, comes with 2♦ more.",
    funding=50,
    power=10,
)


@hooks.GAIN.on(DIAMOND_HANDS)
def diamond_hands_bonus(table: Table, currency: hooks.Currency) -> Change | None:
    return Change(plus=2) if currency == "funding" and is_online(table, DIAMOND_HANDS) else None


PLAYER_HAS_JOINED = System(
    id="system.player-has-joined",
    name="Player_Has_Joined",
    brief="Units and Programs cross over",
    text="As a combat begins, any of your Programs may step out onto the Bridge or a Port. As a digital one "
    "begins, any of your Troops may log in at the Mainframe.",
    funding=500,
    power=50,
)
