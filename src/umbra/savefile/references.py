"""The ids and references within a state. Each check yields what is wrong, in words.

For a new field that names an entry, a space or a unit, add a line to the check for its part of the state. An
entry that keeps something in `state.lists` needs a line in `_lists`. An expansion registers its own checks.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec import DecodeError

from umbra.content.core import info, layers, ships
from umbra.content.core.looks import LOOKS
from umbra.engine import agenda
from umbra.engine.entries import CORE_BOOK, complete_catalogue
from umbra.engine.table import Numbers, Table
from umbra.model.cards import SUITS
from umbra.model.forces import Enemy, Unit
from umbra.model.spaces import LAVA, LIQUID
from umbra.model.spots import BRIDGE, HOME, Spot, adjacent
from umbra.model.state import Expedition, State, Step
from umbra.rules.exploration.charts import ARTEFACTS, DISCOVERIES
from umbra.rules.kinds import BarrierKind, Component, EnemyKind, Planet, RoomKind, Row, UnitKind
from umbra.rules.packs import performing
from umbra.rules.packs.actions import Scripted
from umbra.rules.packs.wording import CHARTS
from umbra.rules.save_checks import (
    CHECKS,
    ENEMY_CHECKS,
    MOST_OWED,
    Faults,
    check,
    known,
    known_traits,
    on_a_site,
    on_map,
    rows_of,
    terror_traits,
)

# Effects whose number is how often something is still to happen.
_COUNTS = (info.alarm_call.id, info.digitise.id, ships.war_drone.id)


def faults(state: State) -> Faults:
    """Whatever the checks here, and those of every expansion, find."""
    for each in CHECKS:
        yield from each(state)


@check
def _books(state: State) -> Faults:
    expansions = {entry.book for entry in complete_catalogue().values()} - {CORE_BOOK}
    return (f"{book!r} is not an expansion" for book in state.books if book not in expansions)


@check
def _colony(state: State) -> Faults:
    if state.turn and HOME not in state.sites:  # Before the first turn, the ship may not have landed.
        yield "it has no home site"
    for name in ("turn", "resources", "funding", "serial"):
        if getattr(state, name) < 0:
            yield f"its {name} is negative"
    if state.ending and not state.outcome:
        yield "the game is over, but has no outcome"
    yield from known(state, "a planet", (site.planet for site in state.sites.values() if site.planet), Planet)
    if len(state.layers) >= len(layers.LAYERS):
        yield "it has more World Layers than there are"
    this_turn = state.this_turn
    yield from on_map(state, "this turn's new room", filter(None, [this_turn.new_room]))
    yield from known(state, "a Challenge", state.challenges)
    everything = complete_catalogue(state.settings.packs)  # A house rule may be for a book that joins later.
    yield from (
        f"{it!r} is not an entry that this release knows"
        for it in state.settings.house_rules
        if it not in everything
    )
    for changes in state.settings.house_rules.values():
        yield from (f"a house rule changes {name!r}" for name in changes if name not in Numbers._fields)


@check
def _effects(state: State) -> Faults:
    for entry_id, number in state.effects.items():
        if number < 0 or (number > MOST_OWED and entry_id in _COUNTS):
            yield f"the effect {entry_id} has the impossible number {number}"
    yield from known(state, "a lasting effect", state.effects)
    if info.weakness.id in state.effects and info.weakness.id not in state.lists:
        yield "it knows a Weakness, but not of which trait"


def _suits(suits: list[str]) -> Faults:
    return (f"{suit!r} is not a suit" for suit in suits if suit not in SUITS)


@check
def _lists(state: State) -> Faults:
    every_book = complete_catalogue(
        state.settings.packs
    )  # An expansion keeps notes before it is switched on.
    for keeper in state.lists.keys() - every_book.keys():
        yield f"{keeper!r} is not the keeper of a list that this release knows"
    yield from _suits(state.lists.get(info.clue.id, []))
    yield from terror_traits(state.lists.get(info.weakness.id, []))


@check
def _spaces(state: State) -> Faults:
    if state.turn:
        yield from on_map(state, "the Bridge", [BRIDGE])
    yield from on_a_site(state, "a space", [*state.spaces, *state.scanned])
    for spot, space in state.spaces.items():
        if space.at != spot:
            yield f"the space at {spot.code} says that it is at {space.at.code}"
        if space.liquid not in ("", LIQUID, LAVA):
            yield f"{space.liquid!r} is not a liquid"
        yield from known(state, "a room", [space.room.kind] if space.room else (), RoomKind)
        yield from known(state, "a barrier", [space.barrier.kind] if space.barrier else (), BarrierKind)
        yield from known(state, "a find", (find.kind for find in space.finds), Row)
        yield from known(state, "a security component", space.security, Component)
        yield from known_traits(state, space.marks)
        if space.ship and not any(ship.id == space.ship for ship in state.ships):
            yield f"{spot.code} is part of ship {space.ship}, which is missing"


@check
def _links(state: State) -> Faults:
    for spot, space in state.spaces.items():
        for link in space.links:
            if link not in adjacent(spot):
                yield f"{spot.code} is linked to {link.code}, which is not beside it"
            elif link not in state.spaces or spot not in state.spaces[link].links:
                yield f"the link from {spot.code} to {link.code} has no other end"
    for passage in state.passages:
        yield from on_map(state, "a Secret Passage", (passage.a, passage.b))
    for portal in state.portals:
        yield from on_map(state, "a portal", (portal.a, portal.b, portal.anchor))


@check
def _things(state: State) -> Faults:
    for ship in state.ships:
        yield from known(state, "a ship", [ship.kind])
        yield from known_traits(state, ship.traits)
        yield from on_map(state, "a ship", ship.spots)
        if not ship.spots:
            yield "a ship fills no space"
    for artefact in state.artefacts:
        yield from rows_of("an artefact's trait", artefact.traits, ARTEFACTS.rows)
        yield from on_map(state, "an artefact", [artefact.at])
    for expedition in state.expeditions:
        yield from _expedition(state, expedition)


@check
def _forces(state: State) -> Faults:
    for number, unit in state.units.items():
        if unit.id != number or number > state.serial:
            yield f"unit {number} has the wrong id"
        yield from _unit(state, unit)
    for enemy in state.enemies:
        yield from _enemy(state, enemy)
        yield from on_map(state, "an enemy or its route", (*enemy.spots, *enemy.route))
    yield from _repeated("enemy", (enemy.id for enemy in state.enemies))


@check
def _combat(state: State) -> Faults:
    if (combat := state.combat) is None:
        return
    yield from on_map(state, "the enemy's goal", [combat.goal, *combat.further_goals])
    yield from known_traits(state, [combat.skirmish])
    yield from on_a_site(state, "a hazard", (hazard.at for hazard in combat.hazards))
    for troop in combat.troops:
        yield from known(state, "a Troop", [troop.kind], UnitKind)
        yield from known_traits(state, troop.traits)
        yield from on_map(state, "a Troop or its goal", filter(None, (troop.at, troop.home, troop.goal)))
        if not troop.members:
            yield f"Troop {troop.id} has nobody in it"
    fielded = [member.unit for troop in combat.troops for member in troop.members]
    yield from (f"a Troop holds unit {unit}, which is missing" for unit in fielded if unit not in state.units)
    yield from _repeated("a Troop's unit", fielded)
    yield from _repeated("Troop", (troop.id for troop in combat.troops))
    for loss in combat.losses:
        yield from _unit(state, loss.unit)
    for enemy in (*combat.absent, *combat.beaten, *combat.fled):
        yield from _enemy(state, enemy)


@check
def _agenda(state: State) -> Faults:
    """What waiting steps carry. That their arguments have the right types is known by now."""
    waiting: list[object] = [*state.agenda]
    while waiting:
        match waiting.pop():
            case Step() as step:
                try:
                    function, arguments = agenda.unpack(step)
                    waiting += arguments
                    if function in (performing.perform, performing.work, performing.draw_on):
                        yield from _pack_step(state, *arguments)
                except (KeyError, DecodeError, UnicodeError, RecursionError):  # One that an override holds.
                    yield f"the paused step {step.id!r} cannot be read"
            case Enemy() as enemy:
                yield from _enemy(state, enemy)
            case Expedition() as expedition:
                yield from _expedition(state, expedition)
            case Spot() as spot:
                yield from on_a_site(state, "a waiting step", [spot])
            case str(word):
                yield from known_traits(state, [word])
            case list(items):
                waiting += items


def _pack_step(state: State, subject: str, *rest: Any) -> Faults:
    """Its subject is a table or a pack's entry. Then may come an action's address, and last is its space."""
    *address, at = rest
    yield from on_map(state, "a pack's waiting action", [at] if at else ())
    if subject not in CHARTS:
        try:
            entry = complete_catalogue(state.settings.packs).lookup(subject, Scripted)
            if address:
                entry.action_at(*address)
        except (LookupError, TypeError):
            yield f"{subject!r} waits on an action that it does not have"


def _expedition(state: State, expedition: Expedition) -> Faults:
    yield from rows_of("a Discovery", expedition.discoveries, DISCOVERIES.rows_in(Table(state)))
    yield from on_map(state, "an Expedition's Motor Pool", [expedition.pool])


def _unit(state: State, unit: Unit) -> Faults:
    yield from known(state, "a unit", [unit.kind], UnitKind)
    yield from known_traits(state, unit.traits)
    yield from on_map(state, f"the home of unit {unit.id}", [unit.home])


def _enemy(state: State, enemy: Enemy) -> Faults:
    yield from known(state, "an enemy", [enemy.kind], EnemyKind)
    yield from known_traits(state, [enemy.cause, *enemy.traits])
    yield from on_a_site(state, "an enemy", (*enemy.spots, enemy.origin, *enemy.trail, *enemy.route))
    for unit in enemy.units:
        yield from known(state, "a unit", [unit.kind], UnitKind)
        yield from known_traits(state, unit.traits)
    if enemy.kind in LOOKS and enemy.look not in range(len(LOOKS[enemy.kind])):
        yield f"{enemy.name} has no look number {enemy.look}"
    for each in ENEMY_CHECKS:
        yield from each(enemy)
    for key, needed in (("puppet", "until"), ("descending", "floor")):
        if key in enemy.memory and needed not in enemy.memory:
            yield f"{enemy.name} remembers {key!r} without {needed!r}"


def _repeated(what: str, ids: Iterable[int]) -> Faults:
    return (f"{what} {number} appears twice" for number, times in Counter(ids).items() if times > 1)
