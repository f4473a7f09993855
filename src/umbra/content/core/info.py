"""Info: what a successful hack turns up."""

from umbra.content.core.events import invasion
from umbra.content.core.remnants import defence_system, empty_room
from umbra.engine.agenda import step
from umbra.engine.choices import choose_entry
from umbra.engine.entries import Entry
from umbra.engine.hooks import HALF, Change
from umbra.engine.table import Table
from umbra.model.cards import BLACK_JOKER, DIAMONDS, JOKERS, RED_JOKER, SUIT_NAMES, Card
from umbra.model.forces import MECHANICAL, PATIENT, Enemy, Loss, Unit
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.supplies import gain
from umbra.rules.colony.units import (
    choose_unit,
    counted,
    defeat,
    is_living,
    lose,
    readmit,
    unit_strength,
    units_in,
)
from umbra.rules.combat.board import fight
from umbra.rules.combat.damage import take_off_board
from umbra.rules.combat.hostiles import can_be_turned, turn_hostile
from umbra.rules.combat.start import start_combat
from umbra.rules.combat.troops import can_turn_out, households
from umbra.rules.exploration.charts import INFO, TERRORS, discover, surface_event
from umbra.rules.hooks import Hack
from umbra.rules.kinds import unit_kind
from umbra.rules.map.paths import walking_distances
from umbra.rules.map.surface import free_ground, landing_site
from umbra.rules.map.terrain import dig
from umbra.rules.orders.quotes import choose_spot
from umbra.rules.orders.research import research

PURGE_REACH = 2
VIRUS_ROUNDS = 3
WEAKNESS = 25


@INFO.define(
    "A",
    "failsafe",
    name="Failsafe",
    text="The device fights back. On 1D2, a 1 wakes a Defence system there; a 2 burns every unit within two "
    "steps, the Hacker too.",
)
def failsafe(table: Table, hack: Hack) -> None:
    if table.roll(2, "the Failsafe") == 1:
        discover(table, defence_system, hack.device)
        return
    scorched = [
        spot for spot, steps in walking_distances(table, hack.device.at).items() if steps <= PURGE_REACH
    ]
    victims = {
        unit.id: unit for unit in (hack.hacker, *units_in(table, scorched)) if unit.id in table.state.units
    }
    defeat(table, victims.values(), "the fire-purge")


@INFO.define(
    "2", "alarm-call", name="Alarm Call", text="The hack was overheard. An Invasion comes as this turn ends."
)
def alarm_call(table: Table, hack: Hack) -> None:
    effects.begin(table, alarm_call, table.state.effects.get(alarm_call.id, 0) + 1)


@hooks.TURN_ENDED.during(alarm_call, order=hooks.ALARMS)
def queue_alarm_invasions(table: Table) -> None:
    for _ in range(table.state.effects[alarm_call.id]):
        table.later(answer_the_alarm)
    effects.end(table, alarm_call)


@step("info.alarm")
def answer_the_alarm(table: Table) -> None:
    surface_event(table, invasion)


@INFO.define(
    "3",
    "copyable",
    name="Copyable",
    text="Its hardware is worth stealing. One Mechanical unit of your choice gains 15 STR.",
)
def copyable(table: Table, hack: Hack) -> None:
    if machines := [unit for unit in table.state.units.values() if not is_living(unit)]:
        strengthen(table, choose_unit(table, "Which machine gains 15 STR?", machines), 15, copyable)
    else:
        table.tell("nothing", "You have no Mechanical unit to fit it to.", entry=copyable.id)


def strengthen(table: Table, unit: Unit, amount: int, cause: Entry) -> None:
    unit.strength += amount
    text = f"{unit_kind(table, unit).name} is now STR {unit.strength}."
    table.tell("stronger", text, entry=cause.id, at=unit.home, who=unit.id, amount=amount)


@INFO.define(
    "4", "snitch", name="Snitch", text="It gives away an Empty alien room on the surface. You say where."
)
def snitch(table: Table, hack: Hack) -> None:
    near = hack.device.at
    ground = free_ground(table, near.site) or landing_site(table, near)
    spot = choose_spot(table, "Where is the alien room?", ground, entry=empty_room.id)
    discover(table, empty_room, dig(table, spot))


@INFO.define(
    "5",
    "maintenance",
    name="Maintenance",
    text="Its help desk is all too helpful. From now on, Repair Bays charge a quarter of a unit's price.",
)
def maintenance(table: Table, hack: Hack) -> None:
    effects.begin(table, maintenance)


@hooks.REPAIR_PRICE.during(maintenance)
def maintenance_price(table: Table) -> Change:
    return HALF


@INFO.define(
    "6",
    "digitise",
    name="Digitise",
    text="The Hacker is drawn into the machine for good. From inside, they stop every later Failsafe.",
)
def digitise(table: Table, hack: Hack) -> None:
    lose(table, [hack.hacker], "the machine", "A Hacker is digitised.")
    effects.begin(table, digitise, table.state.effects.get(digitise.id, 0) + 1)


@hooks.CANCELLED.during(digitise, order=-1)
def digitise_cancels_failsafe(table: Table, entry: Entry, at: Spot | None) -> bool:
    return entry is failsafe


@INFO.define(
    "7",
    "clue",
    name="Clue",
    text="Half a map. Find this very card again, and your next exploration is one of the two Jokers, by the "
    "toss of a coin.",
)
def clue(table: Table, hack: Hack) -> None:
    halves = table.state.lists.setdefault(clue.id, [])
    if hack.card.suit in halves:
        halves.remove(hack.card.suit)
        effects.begin(table, clue)
        table.tell("detail", "The two halves fit. The next exploration finds a Joker.", entry=clue.id)
    else:
        halves.append(hack.card.suit)
        table.tell("detail", f"Noted: the half in {SUIT_NAMES[hack.card.suit]}.", entry=clue.id)


@hooks.FORCED_AMONG.during(clue)
def either_joker(table: Table) -> tuple[Card, ...]:
    return JOKERS


@hooks.FORCED_CARD.during(clue)
def follow_the_map(table: Table, at: Spot) -> Card:
    effects.end(table, clue)
    joker = BLACK_JOKER if table.roll(2, "where the map leads") == 1 else RED_JOKER
    table.tell("card", f"The map leads to the {joker.name}.", card=joker, name="exploration")
    return joker


@INFO.define(
    "8",
    "open-source",
    name="Open Source",
    text="Its code lies open to study. From now on every hack rolls twice, and keeps the better.",
)
def open_source(table: Table, hack: Hack) -> None:
    effects.begin(table, open_source)


@hooks.HACK_ROLLS.during(open_source)
def open_source_rolls(table: Table) -> Change:
    return Change(plus=1)


@INFO.define(
    "9",
    "virus-detected",
    name="Virus Detected",
    text="Your Mechanical units turn on you. Those still standing after three rounds come back to their "
    "senses.",
)
def virus_detected(table: Table, hack: Hack) -> None:
    spread_virus(table, hack.device.at)


def spread_virus(table: Table, source: Spot) -> None:
    awake = [
        unit
        for unit in table.state.units.values()
        if not is_living(unit) and unit.strength and can_turn_out(table, unit) and can_be_turned(table, unit)
    ]
    if not awake or not table.settings.combat:
        table.tell("nothing", "The virus finds no machine to turn against you.", entry=virus_detected.id)
        return
    infected = [turn_hostile(table, units, virus_detected, source) for units in households(awake)]
    for enemy in infected:
        enemy.traits.append(PATIENT)
    effects.begin(table, virus_detected)
    start_combat(table, *infected)


@hooks.SPAWNING_BARRED.during(virus_detected)
def virus_stops_spawning(table: Table, unit: Unit) -> bool:
    """Machines with no STR to turn against you are no help either."""
    return MECHANICAL in unit.traits and can_be_turned(table, unit)


@hooks.COMBAT_ENDED.during(virus_detected)
def virus_purged(table: Table) -> None:
    effects.end(table, virus_detected)


@hooks.ENEMY_ROUND_ENDED.of(virus_detected)
def reboot(table: Table, enemy: Enemy) -> None:
    enemy.memory["rounds"] = enemy.memory.get("rounds", 0) + 1
    if enemy.memory["rounds"] < VIRUS_ROUNDS:
        return
    take_off_board(table, enemy)
    damage, survivors = enemy.full - enemy.strength, enemy.units[:]
    while len(survivors) > 1 and damage >= (health := unit_strength(table, survivors[0])):
        damage -= health
        fight(table).losses.append(Loss(enemy.id, survivors.pop(0)))
    for unit in survivors:
        readmit(table, unit)
    text = f"Back under control: {counted(table, survivors)}."
    table.tell("restored", text, entry=virus_detected.id, at=enemy.at, who=enemy.id, units=survivors)


@hooks.ENEMY_DEFEATED.of(virus_detected)
def count_as_losses(table: Table, enemy: Enemy) -> None:
    fight(table).losses += [Loss(enemy.id, unit) for unit in enemy.units]


@INFO.define(
    "10",
    "malfunction",
    name="Malfunction",
    text="A device with weapons would get in one last blow. None that gives Info has any, so it only sparks.",
)
def malfunction(table: Table, hack: Hack) -> None:
    table.tell("nothing", "The device sparks, and does no harm.", entry=malfunction.id)


@INFO.define(
    "J",
    "weakness",
    name="Weakness",
    text="An old file on the things below. Name a Terror trait: every Terror that has it is 25 STR weaker.",
)
def weakness(table: Table, hack: Hack) -> None:
    known = table.state.lists.setdefault(weakness.id, [])
    traits = [trait for trait in TERRORS.rows_in(table) if trait.id not in known]
    if not traits:
        table.tell("nothing", "You know the weakness of every trait already.", entry=weakness.id)
        return
    trait = choose_entry(table, "Which trait does the file describe?", traits)
    known.append(trait.id)
    effects.begin(table, weakness)
    table.tell("detail", f"{trait.name} Terrors are {WEAKNESS} STR weaker.", entry=trait.id)
    for enemy in table.state.enemies:  # One that sits in a takeover is weakened too.
        if trait.id in enemy.traits:
            enemy.strength, enemy.full = max(enemy.strength - WEAKNESS, 1), max(enemy.full - WEAKNESS, 1)


@hooks.ENEMY_STRENGTH.during(weakness)
def known_weakness(table: Table, enemy: Enemy) -> Change:
    return Change(plus=-WEAKNESS * sum(trait in enemy.traits for trait in table.state.lists[weakness.id]))


@INFO.define(
    "Q",
    "breakthrough",
    name="Breakthrough",
    text="The data sets your scientists alight: one free draw for Research.",
)
def breakthrough(table: Table, hack: Hack) -> None:
    research(table)


@INFO.define(
    "K",
    "jackpot",
    name="Jackpot!",
    text="It knows of a hoard. The next three diamonds all pay their value in Funding.",
)
def jackpot(table: Table, hack: Hack) -> None:
    cards = table.draw_until("the Jackpot", 3, lambda card: card.suit == DIAMONDS)
    gain(table, "the Jackpot", funding=sum(card.value for card in cards), at=hack.device.at)
