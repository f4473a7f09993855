"""New Research."""

from collections.abc import Iterator
from functools import partial

from umbra.content.cyberspace import scape
from umbra.content.cyberspace.kinds import BOOK, FAST, STATIONS
from umbra.content.cyberspace.systems import OVERDRIVEN, blast
from umbra.content.cyberspace.threats import ADVERTS_BLOCKED, MITE_STAY, THREAT_STRENGTH, THREATS, is_locked
from umbra.engine.choices import Order, choose, choose_entry, confirm
from umbra.engine.hooks import HALF, Change
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL, Enemy, Troop
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.rooms import damage_room
from umbra.rules.combat.board import fight, in_skirmish, troop_gait
from umbra.rules.combat.damage import defeat_enemy, hurt_enemy
from umbra.rules.combat.troops import troop_name
from umbra.rules.combat.turrets import fire_turrets, is_out_of_attacks, powered_turrets, rearm, turrets
from umbra.rules.exploration.charts import ARTEFACTS, RESEARCH
from umbra.rules.hooks import Turret
from umbra.rules.kinds import Row, UnitKind, room_kind
from umbra.rules.map.paths import closed_to_troops, neighbours
from umbra.rules.map.terrain import can_stand, describe
from umbra.rules.orders.quotes import choose_spot

BLOODHOUND, WASTELAND = 10, 2
add, define = partial(RESEARCH.add, book=BOOK), partial(RESEARCH.define, book=BOOK)


@define(
    "A",
    "loose-virus",
    name="Loose virus",
    text="Something gets out of the test rig, and is never seen again. A System of your choice is damaged.",
)
def loose_virus(table: Table) -> None:
    if spots := scape.intact_systems(table):
        damage_room(table, choose_spot(table, "Which System does it damage?", spots), "a loose virus")


@define(
    "2",
    "bloodhound",
    name="Bloodhound.exe",
    text="You track one Digital Threat to its source. From now on it has 10 less STR, but never less than 1.",
)
def bloodhound(table: Table) -> None:
    quarry = choose_entry(
        table, "Which Threat do you track?", [row for row in THREATS.rows_in(table) if row.strength]
    )
    table.state.lists[bloodhound.id] = [quarry.id]
    table.tell("detail", f"{quarry.name}: {BLOODHOUND} STR weaker from now on.", entry=quarry.id)


@THREAT_STRENGTH.during(bloodhound)
def bloodhound_weakens(table: Table, threat: Row) -> Change | None:
    return Change(plus=-BLOODHOUND) if threat.id in table.state.lists.get(bloodhound.id, ()) else None


wasteland_protocol = add(
    "3",
    "wasteland-protocol",
    name="Wasteland Protocol",
    text="The Cyberscape itself is poison. Every enemy in it takes 2 damage as each round ends.",
)


@hooks.ENEMY_ROUND_ENDED.during(wasteland_protocol)
def wasteland_damage(table: Table, enemy: Enemy) -> None:
    if in_skirmish(table):
        hurt_enemy(table, enemy, WASTELAND, wasteland_protocol.name)


manual_override = add(
    "4",
    "manual-override",
    name="Manual Override",
    text="As their action, Hackers in or next to a security system's space can switch it back on, or reset "
    "it once it has fired.",
)


@hooks.TROOP_ORDERS.during(manual_override)
def override_orders(table: Table, troop: Troop) -> Iterator[Order]:
    if not table.catalogue.lookup(troop.kind, UnitKind).hacks:
        return
    near, on = (troop.at, *neighbours(table, troop.at)), turrets(table)
    for turret in {turret.key: turret for turret in powered_turrets(table) if turret.at in near}.values():
        if turret not in on or is_out_of_attacks(table, turret):
            label = f"{troop_name(table, troop)}: restart the security in {describe(table, turret.at)}"
            note = "It is switched on, with all its attacks"
            option = Option(
                f"restart:{troop.id}:{turret.key}", label, manual_override.id, who=troop.id, note=note
            )
            yield Order(option, partial(_restart, table, troop, turret))


def _restart(table: Table, hackers: Troop, turret: Turret) -> None:
    hackers.acted = True
    fight(table).once(f"restarted:{turret.key}")
    rearm(table, turret)
    text = f"The security in {describe(table, turret.at)} is restarted by hand."
    table.tell("restarted", text, entry=manual_override.id, at=turret.at)
    fire_turrets(table)


@hooks.TURRET_FORCED_ON.during(manual_override)
def running_by_hand(table: Table, turret: Turret) -> bool:
    return table.state.combat is not None and f"restarted:{turret.key}" in table.state.combat.tally


game_over_protocol = add(
    "5",
    "game-over-protocol",
    name="Game Over Protocol",
    needs=STATIONS,
    playable=False,
    text="It would drop a Station on the colony. It needs the Stations book, so the card is drawn again.",
)
anti_malware = add(
    "6", "anti-malware", name="Anti-Malware", text="You have five rounds, not three, to kill a Malware Mite."
)


@MITE_STAY.during(anti_malware)
def anti_malware_rounds(table: Table) -> Change:
    return Change(plus=2)


ad_block = add(
    "7", "ad-block", name="Ad-Block", text="No more adverts pop up. Those you have are yours to keep."
)


@ADVERTS_BLOCKED.during(ad_block)
def block_pop_up(table: Table) -> bool:
    return True


self_healing_vehicles = add(
    "8",
    "self-healing-vehicles",
    name="Self-Healing Vehicles",
    repeats=True,
    text="Every Expedition survives one more point of damage. You can learn this again and again.",
)


@hooks.EXPEDITION_TOUGHNESS.during(self_healing_vehicles)
def patch_up(table: Table) -> Change:
    return Change(plus=table.state.effects[self_healing_vehicles.id])


predictive_positioning = add(
    "9",
    "predictive-positioning",
    name="Predictive Positioning",
    text="As each combat in the colony begins, the Troops of one unit room may start wherever you like.",
)


@hooks.COMBAT_BEGAN.during(predictive_positioning, order=-1)  # Before whatever greets a Troop as it spawns.
def choose_spawn(table: Table) -> None:
    state, troops = table.state, fight(table).troops

    def option(home: Spot | None) -> Option:
        return Option(f"at:{home.code}", describe(table, home), at=home) if home else Option("none", "None")

    homes = [
        troop.home
        for troop in troops
        if (room := state.spaces[troop.home].room)
        and room_kind(table, room).houses
        and not is_locked(table, troop.home)
    ]
    question = "Which room's Troops start somewhere else?"
    if not (
        home := choose(table, "place", question, [None, *homes], option, entry=predictive_positioning.id)
    ):
        return
    moving = [troop for troop in troops if troop.home == home]
    spots = [
        spot
        for spot, space in state.spaces.items()
        if spot.site != scape.SITE and space.explored and spot not in closed_to_troops(table)
        if all(can_stand(table, space, troop_gait(troop)) for troop in moving)
    ]
    at = choose_spot(table, "Where do they start?", spots, entry=predictive_positioning.id)
    for troop in moving:
        troop.at = at
        text = f"{troop_name(table, troop)}: waiting in {describe(table, at)}."
        table.tell("move", text, entry=predictive_positioning.id, at=home, to=at, who=troop.id)


disruptive_patterning = add(
    "10",
    "disruptive-patterning",
    name="Disruptive Patterning",
    text="Dazzle paint fools a machine's sights. Shots from Mechanical enemies do half damage.",
)


@hooks.ENEMY_SHOT.during(disruptive_patterning)
def dazzle(table: Table, enemy: Enemy) -> Change | None:
    return HALF if MECHANICAL in enemy.traits else None


twisted_metal = add(
    "J", "twisted-metal", name="Twisted Metal", text="A Troop in Robotic_Overdrive is also Fast."
)


@OVERDRIVEN.during(twisted_metal)
def twisted_metal_speed(table: Table, troop: Troop) -> None:
    troop.traits.append(FAST)


hidden_potential = add(
    "Q",
    "hidden-potential",
    name="Hidden Potential",
    text="An artefact may have a third trait, so long as one of the three is from Cyberspace's table.",
)


@hooks.THIRD_TRAIT.during(hidden_potential)
def third_trait_book(table: Table, traits: list[Row]) -> str | None:
    question = f"The artefact is {' and '.join(trait.name for trait in traits)}. Draw a third trait?"
    if not confirm(table, question, "Draw it", "Two will do", entry=hidden_potential.id):
        return None
    return ARTEFACTS.book(table) if any(trait.book == BOOK for trait in traits) else BOOK


auto_destruct = add(
    "K",
    "auto-destruct",
    name="Auto-Destruct",
    text="A Mechanical unit that is turned against you blows up at once. Every Troop and enemy in its space "
    "takes 20.",
)


@hooks.ENEMY_APPEARED.during(auto_destruct)
def auto_destruct_turned(table: Table, enemy: Enemy) -> None:
    if enemy.units and MECHANICAL in enemy.traits:
        defeat_enemy(table, enemy)
        for _ in enemy.units:
            blast(table, enemy.at, auto_destruct.name)
