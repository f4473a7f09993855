"""The ids and references within a state. Each check yields what is wrong, in words.

For a new field that names an entry, a space or a unit, add a line to the check for its part of the state.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from umbra.engine.entries import CATALOGUE, Entry
from umbra.engine.table import Numbers
from umbra.model.forces import Enemy, Unit
from umbra.model.spaces import LAVA, LIQUID
from umbra.model.spots import BRIDGE, HOME, Spot, adjacent
from umbra.model.state import State
from umbra.rules.kinds import BarrierKind, Component, EnemyKind, Planet, RoomKind, Row, UnitKind

Faults = Iterator[str]
Check = Callable[[State], Faults]
CHECKS: list[Check] = []


def check(function: Check) -> Check:
    CHECKS.append(function)
    return function


def known(what: str, ids: Iterable[str], kind: type[Entry] = Entry) -> Faults:
    for entry_id in ids:
        if not isinstance(CATALOGUE.get(entry_id), kind):
            yield f"{entry_id!r} is not {what} that this release knows"


def known_traits(traits: Iterable[str]) -> Faults:
    """Plain words such as "ranged" are only ever tested for. Ids are looked up."""
    return known("a trait", (trait for trait in traits if "." in trait))


def on_map(state: State, what: str, spots: Iterable[Spot]) -> Faults:
    return (
        f"{what} is at {spot.code}, where there is no space" for spot in spots if spot not in state.spaces
    )


def on_a_site(state: State, what: str, spots: Iterable[Spot]) -> Faults:
    """For what can be in rock, in the sky or on untrodden ground, none of which has a Space."""
    return (f"{what} is on the unknown site {spot.site!r}" for spot in spots if spot.site not in state.sites)


@check
def _colony(state: State) -> Faults:
    if state.turn and HOME not in state.sites:  # Before the first turn, the ship may not have landed.
        yield "it has no home site"
    for name in ("turn", "resources", "funding", "serial"):
        if getattr(state, name) < 0:
            yield f"its {name} is negative"
    if state.ending and not state.outcome:
        yield "the game is over, but has no outcome"
    yield from known("a planet", (site.planet for site in state.sites.values() if site.planet), Planet)
    yield from known_traits(state.effects)
    yield from known("an entry", state.settings.house_rules)
    for changes in state.settings.house_rules.values():
        yield from (f"a house rule changes {name!r}" for name in changes if name not in Numbers._fields)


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
        yield from known("a room", [space.room.kind] if space.room else (), RoomKind)
        yield from known("a barrier", [space.barrier.kind] if space.barrier else (), BarrierKind)
        yield from known("a find", (find.kind for find in space.finds), Row)
        yield from known("a security component", space.security, Component)
        yield from known_traits(space.marks)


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
        yield from known("a ship", [ship.kind])
        yield from known_traits(ship.traits)
        yield from on_a_site(state, "a ship", ship.spots)
    for artefact in state.artefacts:
        yield from known("an artefact's trait", artefact.traits)
        yield from on_map(state, "an artefact", [artefact.at])
    for expedition in state.expeditions:
        yield from known_traits(expedition.discoveries)
        yield from on_map(state, "an Expedition's Motor Pool", [expedition.pool])


@check
def _forces(state: State) -> Faults:
    for number, unit in state.units.items():
        if unit.id != number or number > state.serial:
            yield f"unit {number} has the wrong id"
        yield from _unit(state, unit)
    for enemy in state.enemies:
        yield from _enemy(state, enemy)
    yield from _repeated("enemy", (enemy.id for enemy in state.enemies))


@check
def _combat(state: State) -> Faults:
    if (combat := state.combat) is None:
        return
    yield from on_map(state, "the enemy's goal", [combat.goal, *combat.further_goals])
    yield from known_traits([combat.skirmish])
    yield from on_a_site(state, "a hazard", (hazard.at for hazard in combat.hazards))
    for troop in combat.troops:
        yield from known("a Troop", [troop.kind])
        yield from known_traits(troop.traits)
        yield from on_a_site(state, "a Troop", (troop.at, troop.home))
    fielded = [member.unit for troop in combat.troops for member in troop.members]
    yield from (f"a Troop holds unit {unit}, which is missing" for unit in fielded if unit not in state.units)
    yield from _repeated("a Troop's unit", fielded)
    yield from _repeated("Troop", (troop.id for troop in combat.troops))
    for loss in combat.losses:
        yield from known("a unit", [loss.unit.kind], UnitKind)
    for enemy in (*combat.absent, *combat.beaten, *combat.fled):
        yield from _enemy(state, enemy)


def _unit(state: State, unit: Unit) -> Faults:
    yield from known("a unit", [unit.kind], UnitKind)
    yield from known_traits(unit.traits)
    yield from on_map(state, f"the home of unit {unit.id}", [unit.home])


def _enemy(state: State, enemy: Enemy) -> Faults:
    yield from known("an enemy", [enemy.kind], EnemyKind)
    yield from known_traits([enemy.cause, *enemy.traits])
    yield from on_a_site(state, "an enemy", enemy.spots)
    yield from known("a unit", (unit.kind for unit in enemy.units), UnitKind)


def _repeated(what: str, ids: Iterable[int]) -> Faults:
    return (f"{what} {number} appears twice" for number, times in Counter(ids).items() if times > 1)
