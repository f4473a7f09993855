"""Combat in the Cyberscape: how its enemies behave, a breach, and a Test."""

from umbra.content.core import recovery
from umbra.content.core.units import zombies_rise
from umbra.content.cyberspace import scape
from umbra.content.cyberspace.defences import SANDBOX
from umbra.content.cyberspace.kinds import BOOK, Rule
from umbra.content.cyberspace.programs import HARMLESS, pay_the_toll
from umbra.content.cyberspace.scrapping import scrap
from umbra.content.cyberspace.status import knock_offline
from umbra.engine.agenda import step
from umbra.engine.table import Table
from umbra.model.forces import IMMOBILE, MECHANICAL, TERROR, Combat, Enemy, Unit
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.rooms import damage_room
from umbra.rules.colony.units import readmit
from umbra.rules.combat.board import (
    add_enemies,
    fight,
    fighting_enemies,
    goal,
    has_route,
    in_skirmish,
    troops_at,
    uses_up_effects,
)
from umbra.rules.combat.damage import take_off_board
from umbra.rules.combat.start import make_enemy, open_combat, start_combat
from umbra.rules.hooks import Turret
from umbra.rules.kinds import EnemyKind
from umbra.rules.map.paths import distance

WRECKER = "wrecker"  # It makes for Systems, and never the Mainframe.
HUNTER = "hunter"  # It makes for Programs, and never the Mainframe.
GHOST = "ghost"  # No advert stands in its way.
THREATENED = "threatened"  # In the tally of a combat that began with a Digital Threat.
OFFLINE_TURNS = 2
TEST_STRENGTH = 10

INTRUSION = Rule(
    id="cyber.intrusion",
    name="Digital combat",
    text="It is fought like any other, and before the one in the colony. Enemies gain 5 STR in the inner "
    "ring and 10 in the outer. One with no way to the Mainframe breaks what it can, then self-destructs.",
)
BREACH = Rule(
    id="cyber.breach",
    name="Mainframe breached",
    text="Your security systems and Mechanical units are off for one combat in the colony. The Cyberscape "
    "is scrapped, and nothing in it is kept.",
)
TEST = Rule(
    id="cyber.test",
    name="Test",
    text="A Hacker lets a virus loose, in a space of your choice, with ten times a card's value in STR. All "
    "its damage is undone, but if it reaches the Mainframe your Systems are offline for 1D4 turns.",
)
TEST_VIRUS = EnemyKind(id="enemy.test-virus", name="Test Virus", text="One of your own.", book=BOOK)


@step("cyber.fight")
def open_fight(table: Table, enemies: list[Enemy], rules: str) -> None:
    if not table.settings.combat:
        start_combat(table, *enemies)
    elif enemies:
        add_enemies(table, *enemies)
        first, *others = scape.MAINFRAME_SPOTS
        open_combat(table, enemies, Combat(first, others, skirmish=rules))


@HARMLESS.on(TEST)
def is_test(table: Table) -> bool:
    return table.state.combat is not None and table.state.combat.skirmish == TEST.id


def start_test(table: Table, spot: Spot) -> None:
    strength = TEST_STRENGTH * table.draw("the Test Virus").value
    table.later(
        open_fight, [make_enemy(table, TEST_VIRUS, TEST, spot, strength=strength, bonus=False)], TEST.id
    )


# Enemies that cannot, or will not, make for the Mainframe


def _is_digital(enemy: Enemy) -> bool:
    return enemy.at.site == scape.SITE


def _is_rampaging(table: Table, enemy: Enemy) -> bool:
    if not _is_digital(enemy) or IMMOBILE in enemy.traits or GHOST in enemy.traits:
        return False
    return WRECKER in enemy.traits or HUNTER in enemy.traits or not has_route(table, enemy, goal(table))


@hooks.ENEMY_TARGET.on(INTRUSION)
def prey(table: Table, enemy: Enemy) -> Spot | None:
    if not _is_rampaging(table, enemy):
        return None
    spots = [] if HUNTER in enemy.traits else scape.intact_systems(table)
    if WRECKER not in enemy.traits:
        spots += [troop.at for troop in fight(table).troops]
    spots.sort(key=lambda spot: (distance(table, enemy.at, spot), spot))
    return next((spot for spot in spots if has_route(table, enemy, spot)), None)


@hooks.ENEMY_ACTS.on(INTRUSION)
def give_up(table: Table, enemy: Enemy) -> bool:
    spent = _is_rampaging(table, enemy) and prey(table, enemy) is None
    if spent:
        _self_destruct(table, enemy)
    return spent


@hooks.ENEMY_ACTED.on(INTRUSION)
def wreck(table: Table, enemy: Enemy) -> None:
    breaks_things = _is_rampaging(table, enemy) and HUNTER not in enemy.traits
    if breaks_things and enemy.at in scape.intact_systems(table) and not troops_at(table, enemy.at):
        fight(table).once(f"broke:{enemy.at.code}")
        fight(table).lows.clear()  # It turns to its next target, which is no stalemate.
        damage_room(table, enemy.at, enemy.name)


@hooks.STALEMATE.on(INTRUSION)
def time_out(table: Table) -> None:
    for enemy in fighting_enemies(table):
        _self_destruct(table, enemy)


def _self_destruct(table: Table, enemy: Enemy) -> None:
    flee(table, enemy, "has nothing left to break" if TERROR in enemy.traits else "self-destructs")
    if not is_test(table) and TERROR not in enemy.traits:
        knock_offline(table, OFFLINE_TURNS)


def flee(table: Table, enemy: Enemy, how: str) -> None:
    """The enemy leaves the Cyberscape undefeated."""
    take_off_board(table, enemy)
    fight(table).fled.append(enemy)
    table.tell(
        "enemy-left", f"{enemy.name} {how}.", entry=enemy.kind, at=enemy.at, who=enemy.id, name=enemy.name
    )


# The end of the fight


@hooks.GOAL_TAKEN.on(INTRUSION)
def take_the_mainframe(table: Table, enemy: Enemy) -> None:
    if _is_rampaging(table, enemy) or enemy.has(SANDBOX.id):
        return
    combat = fight(table)
    combat.once(BREACH.id)
    flee(table, enemy, "is into the Mainframe")
    for other in fighting_enemies(table):
        flee(table, other, "follows it in")
    combat.absent.clear()


@hooks.SKIRMISH_ENDED.on(TEST, order=hooks.BURNOUT)
def undo_the_test(table: Table) -> None:
    if not is_test(table):
        return
    combat = fight(table)
    while combat.losses:
        readmit(table, combat.losses.pop(0).unit)
    for space in scape.spaces(table):
        if space.room and f"broke:{space.at.code}" in combat.tally:
            table.change(space.room, damaged=False)
    table.later(pay_the_toll)  # An override may have taken a Hacker for good.
    failed = BREACH.id in combat.tally
    table.tell("test", f"The Test is {'failed' if failed else 'passed'}. All is as it was.", entry=TEST.id)
    if failed:
        knock_offline(table, table.roll(4, "how long the Systems are offline"))


@hooks.SKIRMISH_ENDED.on(INTRUSION, order=hooks.RECOVERY)
def after_digital_fight(table: Table) -> None:
    if is_test(table):
        return
    # Hackers, and any units who logged in, have the colony's care like any others.
    zombies_rise(table)
    recovery.heal(table)
    recovery.rebuild(table)
    if BREACH.id in fight(table).tally:
        shut_down(table)
        scrap(table, breached=True)


def shut_down(table: Table) -> None:
    effects.begin(table, BREACH)
    text = "Your security systems and Mechanical units are off for the next combat in the colony."
    table.tell("breach", text, entry=BREACH.id, at=scape.MAINFRAME_SPOTS[0])


@hooks.SPAWNING_BARRED.during(BREACH)
def machines_off(table: Table, unit: Unit) -> bool:
    return MECHANICAL in unit.traits and not in_skirmish(table)


@hooks.TURRET_OFF.during(BREACH)
def security_off(table: Table, turret: Turret) -> bool:
    return not in_skirmish(table)


def ends_threats(table: Table) -> bool:
    """A Threat lasts for the combat that brought it. One that came by itself waits for the next."""
    return THREATENED in fight(table).tally or uses_up_effects(table)


@hooks.COMBAT_ENDED.during(BREACH)
def restart_the_machines(table: Table) -> None:
    if ends_threats(table):
        effects.end(table, BREACH)
