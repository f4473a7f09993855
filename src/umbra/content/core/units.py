"""The units."""

from collections.abc import Iterator
from functools import partial

from umbra.engine.choices import Order
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL, RANGED, Troop
from umbra.rules import hooks
from umbra.rules.colony.units import revive
from umbra.rules.combat.board import fight
from umbra.rules.combat.troops import troop_name
from umbra.rules.kinds import UnitKind
from umbra.rules.map.paths import neighbours

MARINE = UnitKind(
    id="unit.marine",
    name="Marine",
    brief="Ranged",
    text="A soldier who can shoot two spaces along a line. Lives in Barracks.",
    funding=8,
    strength=5,
    quarters="marine",
    traits=(RANGED,),
)
HACKER = UnitKind(
    id="unit.hacker",
    name="Hacker",
    brief="Hacks alien devices",
    text="Breaks into alien devices for a draw on the Info table, and dies if it goes wrong. Lives in Crew "
    "Quarters.",
    funding=10,
    strength=2,
    quarters="hacker",
    hacks=True,
)
SUPPORT_DROID = UnitKind(
    id="unit.support-droid",
    name="Support Droid",
    brief="Mechanical; shields a Troop",
    text="Mechanical. Once a combat it shields a Troop in its own or a linked space from 5 damage. Any hit "
    "destroys it.",
    funding=5,
    needs="room.fabrication-bay",
    quarters="mechanical",
    traits=(MECHANICAL,),
    shield=5,
)
ROBOT = UnitKind(
    id="unit.robot",
    name="Robot",
    brief="Mechanical; Ranged",
    text="Mechanical and Ranged. It eats nothing, and wades through liquid and gas.",
    funding=20,
    strength=10,
    needs="room.fabrication-bay",
    quarters="mechanical",
    traits=(MECHANICAL, RANGED),
)
MUTANT = UnitKind(
    id="unit.mutant",
    name="Mutant",
    brief="Strong; ignores radiation",
    text="A brawler who lives in Specialised Quarters, even beside a Generator.",
    funding=20,
    strength=15,
    needs="room.genetics-lab",
    quarters="special",
    bears_radiation=True,
)
ALIEN_MERCENARY = UnitKind(
    id="unit.alien-mercenary",
    name="Alien Mercenary",
    brief="Strong; Ranged",
    text="A Ranged gun for hire, once the Mercenaries have called. Lives in Specialised Quarters.",
    funding=30,
    strength=25,
    needs="event.mercenaries",
    quarters="special",
    traits=(RANGED,),
)
CYBER_ZOMBIE = UnitKind(
    id="unit.cyber-zombie",
    name="Cyber Zombie",
    brief="Mechanical; rises again",
    text="Mechanical. If it falls in a combat it gets up afterwards at half its STR, for as long as that "
    "leaves it any.",
    funding=15,
    strength=8,
    needs="room.necryogenics",
    quarters="mechanical",
    traits=(MECHANICAL,),
)
DWARF_SOLDIER = UnitKind(
    id="unit.dwarf-soldier",
    name="Dwarf Soldier",
    brief="Cheap; melee only",
    text="A stout axe from another dimension, once the Travellers have come. Lives in Specialised Quarters.",
    funding=6,
    strength=5,
    needs="anomaly.travellers",
    quarters="special",
)
HIVE_DRONE = UnitKind(
    id="unit.hive-drone",
    name="Hive Drone",
    brief="Paid in Resources",
    text="An alien worker from a friendly hive, paid for in Resources. Lives in Specialised Quarters.",
    resources=10,
    strength=5,
    needs="anomaly.hive",
    quarters="special",
)
TAME_CREATURE = UnitKind(
    id="unit.creature",
    name="Creature",
    text="A beast that now fights for you. Lives in a Zoological Research Division.",
    quarters="creature",
    recruitable=False,
    printed=False,
)


@hooks.TROOP_ORDERS.of(SUPPORT_DROID)
def shield_orders(table: Table, droids: Troop) -> Iterator[Order]:
    if f"shielded:{droids.id}" in fight(table).tally:
        return
    shield = len(droids.members) * hooks.TROOP_SHIELD.total(
        table, table.catalogue.lookup(droids.kind, UnitKind).shield, droids
    )
    for troop in fight(table).troops:
        if troop is not droids and (troop.at == droids.at or troop.at in neighbours(table, droids.at)):
            label = f"{troop_name(table, droids)}: shield {troop_name(table, troop)} for {shield}"
            option = Option(
                f"shield:{droids.id}:{troop.id}", label, droids.kind, troop.at, droids.at, droids.id
            )
            yield Order(option, partial(_shield, table, droids, troop, shield))


def _shield(table: Table, droids: Troop, troop: Troop, shield: int) -> None:
    fight(table).once(f"shielded:{droids.id}")
    droids.acted = True
    troop.shield += shield
    table.tell(
        "shield",
        f"{troop_name(table, troop)}: shielded for {shield}.",
        at=droids.at,
        to=troop.at,
        who=troop.id,
        amount=shield,
    )


@hooks.COMBAT_ENDED.on(CYBER_ZOMBIE, order=hooks.ZOMBIES)
def zombies_rise(table: Table) -> None:
    for loss in fight(table).losses[:]:
        if loss.unit.kind == CYBER_ZOMBIE.id and loss.unit.strength >= 2:
            loss.unit.strength //= 2
            revive(table, loss.unit, f"rises again, at STR {loss.unit.strength}")
