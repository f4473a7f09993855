"""Challenges: noticed as a colony plays, and added up across colonies."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from umbra.content.core import anomalies, formations, layers, research, rooms
from umbra.content.core.terraformers import TERRAFORMERS
from umbra.content.core.units import CYBER_ZOMBIE, MUTANT
from umbra.engine.entries import CORE_BOOK, Entry, complete_catalogue
from umbra.engine.table import Table
from umbra.model.forces import TERROR, Enemy, Troop, Unit
from umbra.model.settings import Settings
from umbra.model.spaces import Space
from umbra.model.spots import HOME, Spot
from umbra.model.state import Chance, Expedition, State
from umbra.rules import hooks
from umbra.rules.colony.power import is_working
from umbra.rules.colony.units import is_living
from umbra.rules.combat.board import fight
from umbra.rules.combat.troops import troop_units
from umbra.rules.exploration.charts import INFO, RESEARCH, SPACESHIPS, Chart
from umbra.rules.exploration.terrors import COLLECTOR
from umbra.rules.kinds import Planet, Row

TRUCKER_TURNS = 20
HUB_SHIPS = 10
_UNPLAYED = State(Settings(seed=0), Chance(0))


class Progress(Struct, frozen=True):
    """How far a colony has got with one Challenge; or, from `combine`, the best of many."""

    id: str
    have: int
    need: int
    barred: str = ""  # Why this colony cannot earn it.
    parts: tuple[str, ...] = ()  # For a Challenge that is a checklist, the entries ticked off.

    @property
    def earned(self) -> bool:
        return self.have >= self.need


class Tally(Struct, frozen=True, gc=False):
    have: int
    need: int = 1
    barred: str = ""
    parts: tuple[str, ...] = ()


Measure = Callable[[State], Tally]


@dataclass(frozen=True, kw_only=True, eq=False)
class Challenge(Entry):
    measure: Measure
    discoverable: bool = False
    shared: bool = False  # Its parts add up across colonies.
    needs_gambit: bool = False  # So there is no need to measure it until then.


def progress(state: State) -> list[Progress]:
    """Every Challenge, in the book's order, as it stands in one colony."""
    reason = disqualified(state)
    return [_progress(state, entry, reason) for entry in complete_catalogue().entries_of(Challenge)]


def combine(colonies: Iterable[Iterable[Progress]]) -> list[Progress]:
    """Every Challenge at its best, given the `progress` of any number of colonies."""
    results = [result for colony in colonies for result in colony]
    combined = []
    for entry in complete_catalogue().entries_of(Challenge):
        own = [result for result in results if result.id == entry.id]
        untried = Progress(entry.id, 0, entry.measure(_UNPLAYED).need)
        if entry.shared:
            parts = tuple(sorted({part for result in own for part in result.parts}))
            combined.append(replace(untried, have=len(parts), parts=parts))
        else:
            combined.append(max([untried, *own], key=lambda result: result.have))
    return combined


def disqualified(state: State) -> str:
    """Why the colony earns no Challenges at all. Empty if it can earn them."""
    if state.overrides:
        return "This colony has used an override"
    if state.settings.generated:
        return "This colony was generated"
    if not state.settings.combat:
        return "This colony plays without combat"
    return "" if state.settings.upkeep else "This colony plays without upkeep"


def _progress(state: State, entry: Challenge, reason: str) -> Progress:
    have, need, barred, parts = astuple(entry.measure(state))
    if entry.id in state.challenges and not reason:  # Nothing done afterwards takes it away.
        return Progress(entry.id, need, need, parts=parts)
    if reason or barred:
        return Progress(entry.id, 0, need, reason or barred)
    return Progress(entry.id, min(have, need), need, parts=parts)


@hooks.TURN_BEGAN.on(order=-2)
@hooks.GAMBIT_FOUND.on()
def review(table: Table) -> None:
    state = table.state
    if disqualified(state):
        return
    for entry in table.catalogue.entries_of(Challenge):
        if entry.id not in state.challenges and (state.gambit_turn or not entry.needs_gambit):
            tally = entry.measure(state)
            if tally.have >= tally.need and not tally.barred:
                state.challenges[entry.id] = state.turn
                table.tell("challenge", f"Challenge met: {entry.name}.", entry=entry.id, name=entry.name)


def _challenge(
    slug: str, name: str, text: str, *, shared: bool = False, needs_gambit: bool = False
) -> Callable[[Measure], Challenge]:
    return lambda measure: Challenge(
        id=f"challenge.{slug}",
        name=name,
        text=text,
        measure=measure,
        shared=shared,
        needs_gambit=needs_gambit,
    )


def _note(table: Table, entry: Entry, number: int = 1) -> None:
    table.state.deeds[entry.id] = max(number, table.state.deeds.get(entry.id, 0))


def _gambit_unless(state: State, entry: Challenge, lapse: str) -> Tally:
    """For the Challenges of self-denial, whose only deed is the one that loses them."""
    return Tally(int(state.gambit_turn > 0), barred=lapse if entry.id in state.deeds else "")


def _checklist(wanted: Sequence[str], held: Container[str]) -> Tally:
    parts = tuple(filter(held.__contains__, wanted))
    return Tally(len(parts), len(wanted), parts=parts)


@cache
def _core_results(chart: Chart[Any], but: Row | None = None) -> list[str]:
    return [row.id for row in chart.rows if row.book == CORE_BOOK and row is not but]


@_challenge(
    "ripley-knows-best",
    "Ripley Knows Best",
    "Win the Gambit with no enemy ever born of Spores or eggs.",
    needs_gambit=True,
)
def ripley(state: State) -> Tally:
    return _gambit_unless(state, ripley, "Spores or eggs have struck this colony")


@hooks.ENEMY_APPEARED.of(formations.eggs)
@hooks.ENEMY_APPEARED.of(formations.spores)
def infested(table: Table, enemy: Enemy) -> None:
    _note(table, ripley)


@_challenge("deviants", "Deviants", "In one colony, learn Cloning, Splicing and Cognitive Override.")
def deviants(state: State) -> Tally:
    return _checklist(
        (research.cloning.id, research.splicing.id, research.cognitive_override.id), state.effects
    )


@_challenge(
    "analogue-only",
    "Analogue Only",
    "Win the Gambit having recruited nothing Mechanical, and fitted no security component.",
    needs_gambit=True,
)
def analogue_only(state: State) -> Tally:
    return _gambit_unless(state, analogue_only, "This colony has built a machine or a security system")


@hooks.SECURITY_BUILT.on(analogue_only)
def note_security_built(table: Table, space: Space) -> None:
    _note(table, analogue_only)


@_challenge(
    "automation",
    "Automation",
    "Win the Gambit having recruited nobody living. Those who landed with you, or join for free, are fine.",
    needs_gambit=True,
)
def automation(state: State) -> Tally:
    return _gambit_unless(state, automation, "This colony has hired a living unit")


@hooks.RECRUITED.on()
def note_recruit(table: Table, unit: Unit) -> None:
    _note(table, automation if is_living(unit) else analogue_only)
    if unit.kind in (MUTANT.id, CYBER_ZOMBIE.id):
        _note(table, ethics)


@_challenge(
    "space-trucker", "Space Trucker", "Keep one Expedition in one piece through 20 turns on the road."
)
def space_trucker(state: State) -> Tally:
    return Tally(state.deeds.get(space_trucker.id, 0), TRUCKER_TURNS)


@hooks.EXPEDITION_SURVIVED.on(space_trucker)
def note_expedition_card(table: Table, trip: Expedition) -> None:
    _note(table, space_trucker, table.state.turn - trip.launched + 1)


@_challenge(
    "no-one-can-hear-you-scream",
    "In Space, No One Can Hear You Scream",
    "Win the Gambit under all nine Terraformers at once.",
    needs_gambit=True,
)
def scream(state: State) -> Tally:
    all_nine = all(entry.slug in state.settings.terraformers for entry in TERRAFORMERS)
    return Tally(int(state.gambit_turn > 0), barred="" if all_nine else "It needs all nine Terraformers")


@_challenge("hubworld", "Hubworld", "Gather ten ships at one colony, however they came to be there.")
def hubworld(state: State) -> Tally:
    return Tally(len(state.ships), HUB_SHIPS)


@_challenge(
    "kick-ass-and-chew-bubblegum",
    "Here to Kick Ass and Chew Bubblegum",
    "Finish off a Terror in a combat where none of your units falls, not even to be revived.",
)
def bubblegum(state: State) -> Tally:
    return Tally(state.deeds.get(bubblegum.id, 0))


@hooks.SKIRMISH_ENDED.on(bubblegum, order=hooks.CLONES)
@hooks.COMBAT_ENDED.on(bubblegum, order=hooks.CLONES)
def not_a_scratch(table: Table) -> None:
    combat = fight(table)
    if not combat.losses and any(TERROR in enemy.traits for enemy in combat.beaten):
        _note(table, bubblegum)
        review(table)


@_challenge(
    "delving-deep",
    "Delving Deep",
    "With World Layers, both open the Living Layer and win the Gambit.",
    needs_gambit=True,
)
def delving_deep(state: State) -> Tally:
    have = layers.has_reached(state, layers.LIVING) + (state.gambit_turn > 0)
    return Tally(have, 2, "" if state.settings.layers else "It needs World Layers")


@_challenge(
    "bloody-ethics-committee",
    "Bloody Ethics Committee",
    "Win the Gambit with no clone, Cyber Zombie, Mutant or mutation, no ship lured by a Beacon, and no "
    "second step taken by a spliced Troop. Knowing how is allowed.",
    needs_gambit=True,
)
def ethics(state: State) -> Tally:
    return _gambit_unless(state, ethics, "This colony has crossed the committee")


@hooks.TROOP_ENTERED.of(rooms.CLONING_BAYS, order=-1)
def note_cloning(table: Table, space: Space, troop: Troop) -> None:
    if space.room and not space.room.used and is_working(table, space.at):
        _note(table, ethics)


@hooks.TROOP_ENTERED.of(anomalies.mutating_light, order=1)
def note_mutation(table: Table, space: Space, troop: Troop) -> None:
    if any(unit.has(anomalies.mutating_light.id) for unit in troop_units(table, troop)):
        _note(table, ethics)


@hooks.TROOP_ENTERED.during(research.splicing)
def note_splicing(table: Table, space: Space, troop: Troop) -> None:
    bonuses = hooks.TROOP_SPEED.changes(table, troop)
    if troop.moved > 1 + sum(change.plus for owner, change in bonuses if owner != research.splicing.id):
        _note(table, ethics)


@_challenge(
    "hack-the-planet",
    "Hack the Planet",
    "Turn up all thirteen Info results in one colony. One that is then cancelled still counts.",
)
def hack_the_planet(state: State) -> Tally:
    return _checklist(_core_results(INFO), state.deeds)


@hooks.REVEALED.on()
def note_info_result(table: Table, row: Row, at: Spot | None) -> None:
    if row.kind == INFO.kind:
        _note(table, row)
    elif row.kind == SPACESHIPS.kind:  # Only a Beacon draws on that table.
        _note(table, ethics)


@_challenge("exterminator", "Exterminator", "Kill the Collector.")
def exterminator(state: State) -> Tally:
    return Tally(state.deeds.get(exterminator.id, 0))


@hooks.ENEMY_BEATEN.of(COLLECTOR, order=-1)
def collected(table: Table, enemy: Enemy) -> None:
    _note(table, exterminator)
    review(table)


@_challenge(
    "progress-cannot-be-stopped",
    "Progress Cannot Be Stopped",
    "In one colony, learn all twelve of the core book's Research results, 2 to K.",
)
def unstoppable(state: State) -> Tally:
    return _checklist(_core_results(RESEARCH, research.lab_accident), state.effects)


@_challenge(
    "master-of-the-universe",
    "Master of the Universe",
    "Win the Gambit on all four kinds of planet, with a colony on each.",
    shared=True,
    needs_gambit=True,
)
def master_of_the_universe(state: State) -> Tally:
    planets = [planet.id for planet in complete_catalogue().entries_of(Planet)]
    return _checklist(planets, [state.sites[HOME].planet] if state.gambit_turn else [])
