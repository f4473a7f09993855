"""Terraformers: handicaps chosen before landing, each with a boon."""

from dataclasses import dataclass

from umbra.content.core import events, formations, info, remnants, rooms, ships
from umbra.content.core.units import HACKER, MARINE
from umbra.engine.agenda import step
from umbra.engine.choices import choose
from umbra.engine.entries import Entry, complete_catalogue
from umbra.engine.hooks import DOUBLE, HALF, Change
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.cards import HEARTS, Card
from umbra.model.forces import MECHANICAL, Unit
from umbra.model.spots import HOME, Spot
from umbra.model.state import State
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.units import colonists, counted, defeat, is_living
from umbra.rules.combat.troops import households
from umbra.rules.exploration.charts import surface_event
from umbra.rules.exploration.hacking import resolve_info
from umbra.rules.kinds import RoomKind, Row, UnitKind
from umbra.rules.map.terrain import describe
from umbra.rules.orders.research import research

FURY = 3
HIRING_WAIT = 4
PATROL_TURNS = 4
PATROLS = (events.blockade, events.strafing_run, events.attack, events.invasion)
OMENS = 6
LAST_TURN = 30
# Forbidden Space's number in `state.effects`: where its free Smuggler is.
AWAITED, HERE, GONE = range(3)


@dataclass(frozen=True, kw_only=True, eq=False)
class Terraformer(Entry):
    ignores: tuple[Row, ...] = ()


SOLAR_INTERFERENCE = Terraformer(
    id="terraformer.solar-interference",
    name="Solar Interference",
    brief="No Mechanical units",
    text="The star scrambles any machine that moves: Mechanical units can be neither made nor fielded. Boon: "
    "Solar Flare, Virus Detected, Copyable and Maintenance come to nothing.",
    ignores=(events.solar_flare, info.virus_detected, info.copyable, info.maintenance),
)
TIDAL_LOCK = Terraformer(
    id="terraformer.tidal-lock",
    name="Tidal Lock",
    brief="No sun for Solar Panels",
    text="You landed in endless night, so Solar Panels on this planet's surface make no Power. Boon: "
    "Eruptions come to nothing.",
    ignores=(formations.eruption,),
)
MACHINE_WORLD = Terraformer(
    id="terraformer.machine-world",
    name="Machine World",
    brief="Every hack trips a Failsafe",
    text="The planet is one great device, and a Failsafe follows every other Info result. Boon: hearts pay "
    "double when you explore.",
)
PSYCHIC_STORM = Terraformer(
    id="terraformer.psychic-storm",
    name="Psychic Storm",
    brief="Troops may turn on themselves",
    text="Each combat ends with a card. On a J, Q or K one of your Troops destroys itself, and you say "
    "which. Boon: living units gain 3 STR.",
)
STRIP_MINED = Terraformer(
    id="terraformer.strip-mined",
    name="Strip Mined",
    brief="Exploring pays half",
    text="Others got here first: hearts and diamonds pay half when you explore. Boon: an Alien outpost comes "
    "to nothing.",
    ignores=(remnants.outpost,),
)
DEEP_SPACE = Terraformer(
    id="terraformer.deep-space",
    name="Deep Space",
    brief="No Beacons, and slow hiring",
    text="No ship will hear a Beacon, and a turn in which you hire Marines or Hackers starts a four-turn "
    "wait for more. Boon: Attack!, Invasion! and Strafing Run come to nothing.",
    ignores=(events.attack, events.invasion, events.strafing_run),
)
FORBIDDEN_SPACE = Terraformer(
    id="terraformer.forbidden-space",
    name="Forbidden Space",
    brief="A patrol every fourth turn",
    text="You are trespassing. Every fourth turn ends with 1D4: a Blockade, a Strafing Run, an Attack! or an "
    "Invasion! Boon: your first Beacon brings a Smuggler, who works for nothing.",
)
UNDER_STRANGE_SKIES = Terraformer(
    id="terraformer.under-strange-skies",
    name="Under Strange Skies",
    brief="The sixth omen ends the game",
    text="Something vast is watching. Each Murder and each Monolith is an omen, and the sixth is the end of "
    "the colony. Boon: a Monolith brings a free draw for Research.",
)
DYING = Terraformer(
    id="terraformer.dying",
    name="Dying",
    brief="30 turns to find the Gambit",
    text="The planet falls apart as turn 30 ends, unless you have found the Gambit by then. Boon: you will "
    "not be kept waiting.",
)
TERRAFORMERS = tuple(complete_catalogue().entries_of(Terraformer))


def countdowns(state: State) -> dict[str, str]:
    """For each Terraformer whose clock is running, by id, how it stands."""
    clocks = {
        DEEP_SPACE: _hiring_wait(state),
        FORBIDDEN_SPACE: f"A patrol comes as turn {state.turn + -state.turn % PATROL_TURNS} ends",
        UNDER_STRANGE_SKIES: f"{state.effects.get(UNDER_STRANGE_SKIES.id)} of {OMENS} omens",
        DYING: "" if state.gambit_turn else f"The planet dies as turn {LAST_TURN} ends",
    }
    return {entry.id: words for entry, words in clocks.items() if words and entry.id in state.effects}


@hooks.LANDED.on()
def begin_terraformers(table: Table) -> None:
    for entry in TERRAFORMERS:
        if entry.slug in table.settings.terraformers:
            effects.begin(table, entry, 0)
            table.tell("terraformer", f"{entry.name}. {entry.text}", entry=entry.id, name=entry.name)


@hooks.IGNORED.on()
def ignored(table: Table, result: Entry) -> bool:
    return any(result in entry.ignores and effects.in_force(table, entry) for entry in TERRAFORMERS)


@hooks.RECRUITING_BARRED.during(SOLAR_INTERFERENCE)
def no_machines(table: Table, kind: UnitKind) -> str:
    return "Solar Interference rules out Mechanical units" if MECHANICAL in kind.traits else ""


@hooks.SPAWNING_BARRED.during(SOLAR_INTERFERENCE)
def machines_cannot_spawn(table: Table, unit: Unit) -> bool:
    return not is_living(unit)


@hooks.ROOM_OUTPUT.during(TIDAL_LOCK)
def tidal_lock_output(table: Table, kind: RoomKind, spot: Spot, lit: frozenset[Spot]) -> Change | None:
    in_the_dark = kind is rooms.SOLAR_PANELS and spot.site == HOME and spot.on_surface
    return Change(at_most=0) if in_the_dark else None


@hooks.INFO_RESOLVED.during(MACHINE_WORLD)
def extra_failsafe(table: Table, row: Row, hack: hooks.Hack) -> None:
    if row is not info.failsafe:
        resolve_info(table, info.failsafe, hack)


@hooks.HAUL.during(MACHINE_WORLD)
def machine_world_haul(table: Table, card: Card) -> Change | None:
    return DOUBLE if card.suit == HEARTS else None


@hooks.COMBAT_ENDED.during(PSYCHIC_STORM, order=hooks.STORMS)
def storm_breaks(table: Table) -> None:
    def option(units: list[Unit]) -> Option:
        first = units[0]
        note = describe(table, first.home)
        return Option(
            f"unit:{first.id}", counted(table, units), first.kind, first.home, who=first.id, note=note
        )

    troops = households(colonists(table))
    if table.draw("the Psychic Storm").is_face and troops:
        text = "The Psychic Storm breaks. Which Troop destroys itself?"
        victims = choose(table, "unit", text, troops, option, entry=PSYCHIC_STORM.id)
        defeat(table, victims, "the Psychic Storm")


@hooks.UNIT_STRENGTH.during(PSYCHIC_STORM)
def storm_strength(table: Table, unit: Unit) -> Change | None:
    return Change(plus=FURY) if is_living(unit) else None


@hooks.HAUL.during(STRIP_MINED)
def strip_mined_haul(table: Table, card: Card) -> Change:
    return HALF


@hooks.PLACEMENT_BARRED.during(DEEP_SPACE)
def beacons_barred(table: Table, kind: RoomKind, spot: Spot) -> str:
    return "In Deep Space no ship would hear it" if kind is rooms.ALIEN_BEACONS else ""


@hooks.RECRUITED.during(DEEP_SPACE)
def begin_hiring_wait(table: Table, unit: Unit) -> None:
    if unit.kind in (MARINE.id, HACKER.id):
        effects.begin(table, DEEP_SPACE, table.state.turn)


@hooks.RECRUITING_BARRED.during(DEEP_SPACE)
def hiring_barred(table: Table, kind: UnitKind) -> str:
    return _hiring_wait(table.state) if kind in (MARINE, HACKER) else ""


def _hiring_wait(state: State) -> str:
    hired = state.effects.get(DEEP_SPACE.id)
    if hired and hired < state.turn < hired + HIRING_WAIT:
        return f"No Marine or Hacker can get here before turn {hired + HIRING_WAIT}"
    return ""


@hooks.TURN_ENDED.during(FORBIDDEN_SPACE, order=hooks.RAIDS)
def patrol_is_due(table: Table) -> None:
    if table.state.turn % PATROL_TURNS == 0:
        table.later(patrol)


@step("terraformer.patrol")
def patrol(table: Table) -> None:
    surface_event(table, PATROLS[table.roll(len(PATROLS), "the Peacekeepers' patrol") - 1])


@hooks.SHIP_LURED.during(FORBIDDEN_SPACE)
def first_ship_is_smuggler(table: Table) -> Row | None:
    if table.state.effects[FORBIDDEN_SPACE.id] != AWAITED:
        return None
    effects.begin(table, FORBIDDEN_SPACE, HERE)
    return ships.smuggler


@hooks.SMUGGLER_UNPAID.during(FORBIDDEN_SPACE)
def smuggler_is_free(table: Table) -> bool:
    return table.state.effects[FORBIDDEN_SPACE.id] == HERE


@hooks.TURN_BEGAN.during(FORBIDDEN_SPACE)
def offer_lapses(table: Table) -> None:
    """If that Smuggler was turned away, any later one wants paying."""
    if smuggler_is_free(table) and not effects.in_force(table, ships.smuggler):
        effects.begin(table, FORBIDDEN_SPACE, GONE)


@hooks.REVEALED.during(UNDER_STRANGE_SKIES)
def omen(table: Table, row: Row, at: Spot | None) -> None:
    if row not in (events.murder, remnants.monolith):
        return
    omens = table.state.effects[UNDER_STRANGE_SKIES.id] + 1
    effects.begin(table, UNDER_STRANGE_SKIES, omens)
    table.tell("omen", f"An omen: {omens} of {OMENS}.", entry=UNDER_STRANGE_SKIES.id, amount=omens)
    if omens >= OMENS:
        table.end("fallen", "The sky split, and what had been watching came through.")
    if row is remnants.monolith:
        research(table)


@hooks.TURN_ENDED.during(DYING, order=hooks.CLOCKS)
def time_runs_out(table: Table) -> None:
    if table.state.turn >= LAST_TURN:
        table.later(crumble)


@step("terraformer.crumble")
def crumble(table: Table) -> None:
    if not table.state.gambit_turn:
        table.end("fallen", "The planet fell apart, and took the Gambit with it.")
