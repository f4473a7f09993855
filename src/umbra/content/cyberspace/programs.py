"""Programs: Cyberspace's units, and the Hackers who keep them running."""

from collections.abc import Iterator
from functools import partial

from umbra.content.core.info import digitise
from umbra.content.cyberspace import scape
from umbra.content.cyberspace.kinds import FAST, Program, Rule
from umbra.engine.agenda import step
from umbra.engine.choices import Order
from umbra.engine.hooks import Change, First
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.forces import RANGED, SLOW, TEMPORARY, Enemy, Hazard, Troop, Unit
from umbra.model.spaces import Space
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.units import choose_unit, counted, defeat, lose, make_unit, revive
from umbra.rules.combat.board import fight
from umbra.rules.combat.damage import can_be_hit, hurt_enemy
from umbra.rules.combat.troops import form_troop, troop_name, troop_units
from umbra.rules.hooks import Hack
from umbra.rules.kinds import Row, unit_kind
from umbra.rules.map.paths import neighbours

CAPACITY = 50
TOLL = 20
MINE, MINE_STRENGTH = "mark.mine", 20
DIGITISED = "digitised"  # A User with no Hacker behind it.
HARMLESS: First[[], bool] = First()  # True while a fight can do no lasting harm.

ANTI_VIRUS = Program(
    id="program.anti-virus",
    name="Anti-Virus",
    brief="Fast",
    text="Cheap and Fast: it moves two spaces a round.",
    funding=5,
    strength=5,
    traits=(FAST,),
)
MOBILE_BACKUP = Program(
    id="program.mobile-backup",
    name="Mobile Backup",
    brief="Revives one Program",
    text="When another kind of Program falls in its space or the next, that Program comes back here and "
    "the Backup is spent. It takes up 5 STR of capacity.",
    funding=30,
    load=5,
)
HUNTER_KILLER = Program(
    id="program.hunter-killer",
    name="Hunter Killer",
    brief="Fast; Ranged",
    text="Fast and Ranged.",
    funding=15,
    strength=10,
    traits=(FAST, RANGED),
)
USER = Program(
    id="program.user",
    name="User",
    brief="Strong; its Hacker dies with it",
    text="A Hacker's own mind, one to each Hacker. If it falls, so does the Hacker. A digitised Hacker is a "
    "User too, and needs nobody.",
    funding=15,
    strength=25,
)
AVATAR = Program(
    id="program.avatar",
    name="Avatar",
    text="The gift of a ship or an artefact. It takes up no capacity, and never heals.",
    strength=150,
    creatable=False,
    load=0,
)
MINESWEEPER = Program(
    id="program.minesweeper",
    name="Minesweeper",
    brief="Slow; lays mines",
    text="Slow: it moves every second round. As its action it lays a free mine, which does 20 to the first "
    "enemy to enter. Mines vanish when the combat ends.",
    funding=50,
    strength=5,
    traits=(SLOW,),
)
DEFENDER = Program(
    id="program.defender",
    name="Defender",
    brief="Ranged",
    text="A plain Ranged guard.",
    funding=10,
    strength=8,
    traits=(RANGED,),
)
UPKEEP = Rule(
    id="cyber.lost-hacker",
    name="A Hacker is lost",
    text="Each Hacker keeps up 50 STR of Programs. A lost one takes at least 20 STR of them along, and then "
    "any that the rest cannot keep up.",
)


def is_program(who: Unit | Troop) -> bool:
    return who.kind.startswith("program.")


def programs(table: Table) -> list[Unit]:
    return [unit for unit in table.state.units.values() if is_program(unit) and TEMPORARY not in unit.traits]


def add_program(table: Table, kind: Program, *traits: str) -> None:
    program = make_unit(table, kind, scape.MAINFRAME_SPOTS[0])
    program.traits += traits
    table.state.units[program.id] = program
    text = f"{kind.name} starts running in the Mainframe."
    table.tell("program", text, entry=kind.id, at=program.home, who=program.id, name=kind.name)


@hooks.FED.on(USER)
def needs_no_food(table: Table, unit: Unit) -> bool:
    return is_program(unit)


@hooks.UNIT_STRENGTH.on(USER)
def has_no_body(table: Table, unit: Unit) -> Change | None:
    """Nothing that strengthens the colony's people does a Program any good."""
    return Change(at_most=unit.strength) if is_program(unit) else None


@hooks.SKIRMISH_ENDED.on(USER, order=hooks.RECOVERY - 1)
@hooks.COMBAT_ENDED.on(USER, order=hooks.RECOVERY - 1)
def past_saving(table: Table) -> None:
    combat = fight(table)
    combat.losses = [loss for loss in combat.losses if not is_program(loss.unit)]


# Capacity


def keepers(table: Table) -> list[Unit]:
    """Every Hacker, at work or not."""
    units = table.state.units.values()
    return [unit for unit in units if unit_kind(table, unit).hacks and TEMPORARY not in unit.traits]


def kind_load(table: Table, kind: Program) -> int:
    return table.strength(kind) if kind.load is None else kind.load


def _load(table: Table, program: Unit) -> int:
    return (
        0 if DIGITISED in program.traits else kind_load(table, table.catalogue.lookup(program.kind, Program))
    )


def spare_capacity(table: Table) -> int:
    return CAPACITY * len(keepers(table)) - sum(_load(table, program) for program in programs(table))


def users(table: Table) -> list[Unit]:
    return [unit for unit in programs(table) if unit.kind == USER.id and DIGITISED not in unit.traits]


@hooks.UNIT_REMOVED.on(UPKEEP)
def queue_toll(table: Table, unit: Unit) -> None:
    lost_a_keeper = unit_kind(table, unit).hacks and TEMPORARY not in unit.traits
    if lost_a_keeper and programs(table) and not HARMLESS.ask(table):
        effects.begin(table, UPKEEP, table.state.effects.get(UPKEEP.id, 0) + TOLL)
        table.later(pay_the_toll)


@step("cyber.toll")
def pay_the_toll(table: Table) -> None:
    owed = table.state.effects.get(UPKEEP.id, 0)
    effects.end(table, UPKEEP)
    while doomed := _at_risk(table, owed):
        short = max(owed, -spare_capacity(table))
        question = f"With a Hacker gone, {short} STR of Programs must go. Which next?"
        program = choose_unit(table, question if short > 0 else "Which User was the lost Hacker?", doomed)
        owed -= _load(table, program)
        lose(table, [program], "a lost Hacker", f"Lost {counted(table, [program])} with the Hacker.")


def _at_risk(table: Table, owed: int) -> list[Unit]:
    if len(users(table)) > len(keepers(table)):
        return users(table)
    if owed > 0 or spare_capacity(table) < 0:
        return [program for program in programs(table) if _load(table, program)]
    return []


# What the Programs do


@hooks.UNIT_DEFEATED.on(USER)
def crash(table: Table, unit: Unit) -> None:
    if not is_program(unit) or TEMPORARY in unit.traits or _restore(table, unit):
        return
    if unit.kind == USER.id and DIGITISED not in unit.traits and keepers(table) and not HARMLESS.ask(table):
        hacker = choose_unit(table, "Which Hacker was that User?", keepers(table))
        defeat(table, [hacker], "the death of their User")


def _restore(table: Table, program: Unit) -> bool:
    """Spend a Mobile Backup on the Program, if one is near enough."""
    combat = table.state.combat
    fell = next((loss.at for loss in combat.losses if loss.unit is program), None) if combat else None
    if combat is None or fell is None or program.kind == MOBILE_BACKUP.id:
        return False
    for backups in combat.troops:
        if backups.kind == MOBILE_BACKUP.id and backups.at in (fell, *neighbours(table, fell)):
            defeat(table, troop_units(table, backups)[:1], "a restore")
            revive(table, program, "is restored from a Backup")
            form_troop(table, [program], backups.at).acted = True
            return True
    return False


@hooks.INFO_RESOLVED.on(USER)
def upload(table: Table, row: Row, success: Hack) -> None:
    if row is digitise and scape.is_on(table):
        add_program(table, USER, DIGITISED)


@hooks.SKIRMISH_ENDED.on(AVATAR)
@hooks.COMBAT_ENDED.on(AVATAR)
def keep_avatar_wounds(table: Table) -> None:
    for troop in fight(table).troops:
        if troop.kind == AVATAR.id and not HARMLESS.ask(table):
            for member, avatar in zip(troop.members, troop_units(table, troop), strict=True):
                avatar.strength = max(avatar.strength - member.wounds, 1)


@hooks.TROOP_ORDERS.of(MINESWEEPER)
def mine_orders(table: Table, troop: Troop) -> Iterator[Order]:
    option = Option(
        f"mine:{troop.id}",
        f"{troop_name(table, troop)}: lay a mine",
        MINESWEEPER.id,
        who=troop.id,
        note=f"{MINE_STRENGTH} damage to the first enemy to enter",
        reason="There is one here already" if Hazard(MINE, troop.at) in fight(table).hazards else "",
    )
    yield Order(option, partial(_lay_mine, table, troop))


def _lay_mine(table: Table, troop: Troop) -> None:
    troop.acted = True
    fight(table).hazards.append(Hazard(MINE, troop.at))
    table.tell("mine", f"{troop_name(table, troop)}: a mine is laid.", entry=MINESWEEPER.id, at=troop.at)


@hooks.ENEMY_ENTERED.on(MINESWEEPER)
def tread_on_a_mine(table: Table, space: Space, enemy: Enemy) -> None:
    mine, hazards = Hazard(MINE, space.at), fight(table).hazards
    if mine in hazards and not hooks.IGNORES_SECURITY.ask(table, enemy):
        hazards.remove(mine)
        if can_be_hit(table, enemy):
            hurt_enemy(table, enemy, MINE_STRENGTH, "a mine")
