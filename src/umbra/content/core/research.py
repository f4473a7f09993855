"""Research."""

from collections.abc import Iterator
from functools import partial

from umbra.content.core import rooms
from umbra.content.core.formations import spores
from umbra.content.core.units import HACKER, TAME_CREATURE
from umbra.engine.choices import Order, choose
from umbra.engine.entries import Cost, Entry
from umbra.engine.hooks import Change
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import IMMOBILE, MECHANICAL, RANGED, TEMPORARY, TERROR, Enemy, Troop, Unit
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.power import is_powered
from umbra.rules.colony.rooms import damage_room
from umbra.rules.colony.supplies import gain, pay, shortfall
from umbra.rules.colony.units import choose_unit, defeat, gain_unit, make_unit, remove, vacancies
from umbra.rules.combat.board import fight
from umbra.rules.combat.damage import defeat_enemy, hurt_enemy, take_off_board
from umbra.rules.combat.troop_orders import targets
from umbra.rules.combat.troops import form_troop, troop_name, troop_units
from umbra.rules.combat.turrets import turrets
from umbra.rules.exploration.charts import RESEARCH
from umbra.rules.exploration.hacking import hack_roll
from umbra.rules.kinds import UnitKind
from umbra.rules.orders.quotes import choose_spot

FIREWALL_DAMAGE = 20
BREEDING = Cost(funding=20)
OVERRIDE_ROUNDS = 2

PUPPET = UnitKind(
    id="unit.puppet",
    name="Overridden enemy",
    text="An enemy that fights for you while a Cognitive Override lasts.",
    quarters="nowhere",
    traits=(TEMPORARY,),
    recruitable=False,
    printed=False,
)


@RESEARCH.define(
    "A",
    "lab-accident",
    name="Lab accident",
    text="Screams, a fire, and no witnesses. A Laboratory is damaged, and nothing is learned.",
)
def lab_accident(table: Table) -> None:
    sound = [space for space in table.state.spaces.values() if space.room and not space.room.damaged]
    if labs := [space.at for space in sound if space.holds(rooms.LABORATORY.id)]:
        damage_room(table, choose_spot(table, "Which Laboratory was it?", labs), "an accident")
    else:
        table.tell("nothing", "There is no Laboratory to burn.", entry=lab_accident.id)


deep_clean = RESEARCH.add(
    "2",
    "deep-clean",
    name="Deep Clean Protocols",
    text="Diggers are hosed down on their way in. Spores come to nothing on a 2 on 1D2.",
)


@hooks.CANCELLED.during(deep_clean)
def deep_clean_cancels(table: Table, entry: Entry, at: Spot | None) -> bool:
    return entry is spores and table.roll(2, deep_clean.name) == 2


firewalls = RESEARCH.add(
    "3",
    "firewalls",
    name="Firewalls",
    text="An enemy that breaks into your machines or rooms rolls 1D2, and takes 20 damage on a 2.",
)


@hooks.ENEMY_HACKS.during(firewalls)
def burn_the_intruder(table: Table, enemy: Enemy) -> None:
    if table.roll(2, firewalls.name) == 2:
        hurt_enemy(table, enemy, FIREWALL_DAMAGE, firewalls.name)


cloning = RESEARCH.add(
    "4", "cloning", name="Cloning", text="Short-lived copies come cheap. Unlocks Cloning Bays."
)
splicing = RESEARCH.add(
    "5",
    "splicing",
    name="Splicing",
    text="A little alien DNA goes a long way: living Troops move two spaces a round.",
)


@hooks.TROOP_SPEED.during(splicing)
def splicing_speed(table: Table, troop: Troop) -> Change | None:
    return None if MECHANICAL in troop.traits or troop.kind == PUPPET.id else Change(plus=1)


orbital_defences = RESEARCH.add(
    "6",
    "orbital-defences",
    name="Orbital Defences",
    text="Borrowed military plans. Unlocks the Orbital Defence System.",
)
chem_vines = RESEARCH.add(
    "7",
    "chem-vines",
    name="Chem Vines",
    text="Harmless creepers fill the halls, and their sap is worth 5♥ as each turn begins.",
)


@hooks.TURN_BEGAN.during(chem_vines)
def harvest(table: Table) -> None:
    gain(table, chem_vines.name, resources=5)


extractor_fans = RESEARCH.add(
    "8", "extractor-fans", name="Extractor Fans", text="A room with a working security system keeps gas out."
)


@hooks.GAS_STOPPED.during(extractor_fans)
def extract(table: Table, space: Space) -> bool:
    if not (space.security and is_powered(table, space.at)):
        return False
    # A Power Cut, or the like, switches systems off for a combat and no longer.
    return table.state.combat is None or any(turret.at == space.at for turret in turrets(table))


zoological_marvel = RESEARCH.add(
    "9",
    "zoological-marvel",
    name="Zoological Marvel",
    text="Your beasts breed. Each new Zoological Research Division can start with a copy of one, for 20♦.",
)


@hooks.ROOM_PLACED.during(zoological_marvel)
def breed(table: Table, space: Space) -> None:
    if not space.holds(rooms.ZOO.id) or space.at not in vacancies(table, TAME_CREATURE):
        return

    def option(parent: Unit | None) -> Option:
        if parent is None:
            return Option("none", "Leave it empty")
        label, reason = f"Copy a Creature of STR {parent.strength}", shortfall(table, BREEDING)
        return Option(f"unit:{parent.id}", label, parent.look, who=parent.id, cost=BREEDING, reason=reason)

    parents = [unit for unit in table.state.units.values() if unit.kind == TAME_CREATURE.id]
    question = "Breed a creature for the new room?"
    if parent := choose(table, "unit", question, [*parents, None], option, at=space.at):
        pay(table, BREEDING, zoological_marvel.name)
        young = gain_unit(table, TAME_CREATURE, strength=parent.strength, look=parent.look, home=space.at)
        young.traits = parent.traits[:]


anomalous_materials = RESEARCH.add(
    "10",
    "anomalous-materials",
    name="Anomalous Materials",
    text="The impossible, in a jar. Unlocks the Anomalous Research Lab.",
)
cognitive_override = RESEARCH.add(
    "J",
    "cognitive-override",
    name="Cognitive Override",
    text="Hackers can try for the mind of a living enemy in shooting range, Terrors aside. A 4 on 1D4 makes "
    "it yours for two rounds; less kills a Hacker.",
)


@hooks.TROOP_ORDERS.during(cognitive_override)
def override_orders(table: Table, troop: Troop) -> Iterator[Order]:
    if troop.kind != HACKER.id or troop.moved:
        return
    offer = partial(Option, entry=cognitive_override.id, source=troop.at, who=troop.id)
    for enemy, at in targets(table, troop):
        if MECHANICAL not in enemy.traits and TERROR not in enemy.traits:
            label = f"{troop_name(table, troop)}: override {enemy.name}"
            note = "Needs a 4 on 1D4; failure costs a Hacker"
            option = offer(f"override:{troop.id}:{enemy.id}", label, at=at, note=note)
            yield Order(option, partial(_override, table, troop, enemy))


def _override(table: Table, hackers: Troop, enemy: Enemy) -> None:
    hackers.acted = True
    succeeded = hack_roll(table, 4)
    if succeeded is False:
        hacker = choose_unit(table, "The hack fails. Which Hacker tried it?", troop_units(table, hackers))
        defeat(table, [hacker], "a failed hack")
    if not succeeded:
        return
    take_off_board(table, enemy)
    fight(table).absent.append(enemy)
    puppet = make_unit(table, PUPPET, enemy.at, enemy.strength, look=enemy.kind)
    puppet.traits += [trait for trait in enemy.traits if trait in (RANGED, IMMOBILE)]
    table.state.units[puppet.id] = puppet
    form_troop(table, [puppet], enemy.at).members[0].strength = enemy.strength
    enemy.memory.update(puppet=puppet.id, until=fight(table).round + OVERRIDE_ROUNDS - 1)
    text = f"Yours for {OVERRIDE_ROUNDS} rounds: {enemy.name}."
    table.tell("override", text, entry=cognitive_override.id, at=enemy.at, who=enemy.id)


@hooks.TROOP_SPEED.of(PUPPET)
def immobile_puppet_speed(table: Table, troop: Troop) -> Change | None:
    return Change(at_most=0) if IMMOBILE in troop.traits else None


def _release(table: Table, enemy: Enemy) -> None:
    fight(table).absent.remove(enemy)
    table.change(enemy, fighting=True)
    table.add(table.state.enemies, enemy)


@hooks.UNIT_DEFEATED.of(PUPPET)
def puppet_falls(table: Table, puppet: Unit) -> None:
    for enemy in fight(table).absent[:]:
        if enemy.memory.get("puppet") == puppet.id:
            _release(table, enemy)
            defeat_enemy(table, enemy)


@hooks.ROUND_ENDED.during(cognitive_override)
def end_cognitive_overrides(table: Table) -> None:
    combat = fight(table)
    for enemy in combat.absent[:]:
        if "puppet" not in enemy.memory or combat.round < enemy.memory["until"]:
            continue
        _release(table, enemy)
        troop = next(
            (troop for troop in combat.troops if troop.members[0].unit == enemy.memory["puppet"]), None
        )
        if troop is None:  # It went the way of any unit, through a portal or the like.
            defeat_enemy(table, enemy)
            continue
        enemy.at, enemy.route = troop.at, []
        enemy.strength = max(troop.members[0].strength - troop.members[0].wounds, 1)
        remove(table, troop_units(table, troop)[0])
        text = f"{enemy.name} broke free."
        table.tell("override-over", text, entry=enemy.kind, at=enemy.at, who=enemy.id)


cybernetic_revival = RESEARCH.add(
    "Q",
    "cybernetic-revival",
    name="Cybernetic Revival",
    text="The dead can be rewired. Unlocks Necryogenics, and with it Cyber Zombies.",
)
false_beacon = RESEARCH.add(
    "K",
    "false-beacon",
    name="False Beacon",
    text="A cry for help that no ship can resist. Unlocks Alien Beacons.",
)
