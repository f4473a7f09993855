"""Surface Events."""

from umbra.content.core import rooms
from umbra.engine.entries import Entry
from umbra.engine.hooks import Change
from umbra.engine.table import Table
from umbra.model.forces import MECHANICAL, RANGED, Enemy, Troop, Unit
from umbra.model.spots import BRIDGE, HOME, Spot, page_columns
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.rooms import damage_room, gifts, give_room, place_room, room_arrived
from umbra.rules.colony.ships import land, new_ship, ship_at, take_ship
from umbra.rules.colony.supplies import gain, gain_by_suit
from umbra.rules.colony.units import choose_unit, colonists, defeat
from umbra.rules.combat.board import enemy_gait, in_skirmish, uses_up_effects
from umbra.rules.combat.start import make_enemy, split, start_combat
from umbra.rules.exploration.charts import SURFACE_EVENTS, place_find
from umbra.rules.hooks import Turret
from umbra.rules.kinds import EnemyKind, Footing, Row, UnitKind, room_kind
from umbra.rules.map.decompression import breach
from umbra.rules.map.paths import nearest, next_steps
from umbra.rules.map.surface import (
    free_ground,
    highest_central_room,
    is_free_ground,
    landing_site,
    surface_rooms,
)
from umbra.rules.map.terrain import column, deepest, dig
from umbra.rules.map.terrain import rooms as all_rooms
from umbra.rules.orders.quotes import choose_spot

MOST_INVASION_GROUPS = 4

INVADERS = EnemyKind(
    id="enemy.invaders", name="Alien invaders", text="Armed raiders from orbit.", traits=(RANGED,)
)
WRECKAGE = Row(
    id="find.wreckage",
    name="Wreckage",
    text="What is left of a ship.",
    footing=Footing(spent=True),
    printed=False,
)


def impact(table: Table, cause: Entry) -> Spot | None:
    """Something falls on a column, and damages its surface rooms. Returns the spot if it is empty."""
    lefts = sorted({page_columns(spot.x).start for spot in (BRIDGE, *(s.at for s in surface_rooms(table)))})
    page = page_columns(lefts[table.roll(len(lefts), "the page that is hit") - 1 if len(lefts) > 1 else 0])
    x = page[(table.draw("the column that is hit").value - 1) % len(page)]
    ground = Spot(HOME, x, 0)
    if hooks.SKY_DEFENDED.ask(table, cause, x):
        return None
    table.tell("impact", f"It comes down in column {x}.", entry=cause.id, at=ground)
    for space in column(table, HOME, x):
        if space.at.on_surface:
            damage_room(table, space.at, cause.name)
    return ground if is_free_ground(table, ground) else None


@SURFACE_EVENTS.define(
    "A",
    "asteroid",
    name="Asteroid",
    text="A card counts off the columns from the left of the page. Surface rooms in the one it reaches are "
    "damaged.",
)
def asteroid(table: Table) -> None:
    impact(table, asteroid)


@SURFACE_EVENTS.define(
    "2",
    "glowing-asteroid",
    name="Glowing Asteroid",
    text="It falls like any asteroid, but on empty ground it serves as a Generator.",
)
def glowing_asteroid(table: Table) -> None:
    if spot := impact(table, glowing_asteroid):
        room_arrived(table, place_room(table, spot, rooms.GENERATOR, look="look.crystal-generator"), "Gained")


@SURFACE_EVENTS.define(
    "3",
    "crash-landing",
    name="Crash Landing",
    text="One of our ships falls like an asteroid. On empty ground, the wreck yields 30♦.",
)
def crash_landing(table: Table) -> None:
    if spot := impact(table, crash_landing):
        place_find(table, dig(table, spot), WRECKAGE)
        gain(table, "salvage", funding=30, at=spot)


@SURFACE_EVENTS.define(
    "4",
    "murder",
    name="Murder",
    text="One of your units has been killed, by someone it trusted. You say which.",
)
def murder(table: Table) -> None:
    if units := colonists(table):
        defeat(table, [choose_unit(table, "Who was murdered?", units)], "murder")
    else:
        table.tell("nothing", "There is nobody left to murder.", entry=murder.id)


@SURFACE_EVENTS.define(
    "5",
    "solar-flare",
    name="Solar Flare",
    text="The star fries your machines: Mechanical units sit out the next combat.",
)
def solar_flare(table: Table) -> None:
    effects.begin(table, solar_flare)


@hooks.SPAWNING_BARRED.during(solar_flare)
def flare_stops_spawning(table: Table, unit: Unit) -> bool:
    return MECHANICAL in unit.traits


@SURFACE_EVENTS.define(
    "6",
    "power-cut",
    name="Power Cut",
    text="The lights fail. In the next combat your units shoot only one space, and security systems stay "
    "off.",
)
def power_cut(table: Table) -> None:
    effects.begin(table, power_cut)


@hooks.TROOP_RANGE.during(power_cut)
def power_cut_range(table: Table, troop: Troop) -> Change | None:
    return None if in_skirmish(table) else Change(at_most=1)


@hooks.TURRET_OFF.during(power_cut)
def power_cut_turrets(table: Table, turret: Turret) -> bool:
    return not in_skirmish(table)


@hooks.COMBAT_ENDED.on()
def end_next_combat_events(table: Table) -> None:
    if uses_up_effects(table):
        effects.end(table, solar_flare)
        effects.end(table, power_cut)


@SURFACE_EVENTS.define(
    "7",
    "mercenaries",
    name="Mercenaries",
    text="A free company calls from orbit. From now on you can recruit Alien Mercenaries.",
)
def mercenaries(table: Table) -> None:
    effects.begin(table, mercenaries)


@SURFACE_EVENTS.define(
    "8",
    "attack",
    name="Attack!",
    strength=50,
    text="A small warship sets down on the nearest free ground, damages the closest surface room, and lets "
    "out Ranged invaders.",
)
def attack(table: Table) -> None:
    raid(table, attack, INVADERS)


def raid(table: Table, cause: Entry, raiders: EnemyKind) -> None:
    spots = landing_site(table, BRIDGE)
    targets = surface_rooms(table)
    land(table, new_ship(table, cause, BRIDGE), spots, rooms.HULL)
    if struck := nearest(table, spots[0], targets):
        assert struck.room
        kind = room_kind(table, struck.room)
        # Damage vents a room in a Habitat by itself, and one that is open to the sky has no air to lose.
        holed = not ((struck.habitat and not kind.shell) or struck.room.damaged or kind.open_to_sky)
        damage_room(table, struck.at, cause.name)
        if holed:
            breach(table, struck.at)
    start_combat(table, make_enemy(table, raiders, cause, spots[0]))


@hooks.FIGHT_WON.of(attack)
def take_their_ship(table: Table, enemy: Enemy) -> None:
    if ship := ship_at(table, enemy.origin):
        take_ship(table, ship)


@SURFACE_EVENTS.define(
    "9",
    "supply-drop",
    name="Supply Drop",
    text="Home sends a crate. Three red cards each pay in their own suit: their value, plus the greatest "
    "depth you have explored.",
)
def supply_drop(table: Table) -> None:
    for card in table.draw_until("the Supply Drop", 3, lambda card: card.is_red):
        gain_by_suit(table, supply_drop.name, card, card.value + deepest(table))


@SURFACE_EVENTS.define(
    "10",
    "blockade",
    name="Blockade",
    text="The space lanes are shut. Until the end of next turn, only Mechanical units can be recruited.",
)
def blockade(table: Table) -> None:
    effects.begin(table, blockade, table.state.turn + 1)


@hooks.RECRUITING_BARRED.during(blockade)
def blockade_bars_recruits(table: Table, kind: UnitKind) -> str:
    if MECHANICAL in kind.traits:
        return ""
    return f"The Blockade holds until the end of turn {table.state.effects[blockade.id]}"


@hooks.TURN_BEGAN.during(blockade)
def blockade_lifts(table: Table) -> None:
    if table.state.turn > table.state.effects[blockade.id]:
        effects.end(table, blockade)


@SURFACE_EVENTS.define(
    "J",
    "invasion",
    name="Invasion!",
    strength=100,
    text="Ranged invaders appear in your topmost, most central surface room, and divide between the "
    "shortest ways to the Bridge.",
)
def invasion(table: Table) -> None:
    army = make_enemy(table, INVADERS, invasion, highest_central_room(table))
    routes = _shortest_routes(table, army)
    groups = split(table, army, len(routes))
    for group, route in zip(groups, routes, strict=False):
        group.route = route if len(routes) > 1 else []
    start_combat(table, *groups)


def _shortest_routes(table: Table, enemy: Enemy) -> list[list[Spot]]:
    routes = [[enemy.at]]
    while longer := [
        [*route, step] for route in routes for step in next_steps(table, route[-1], BRIDGE, enemy_gait(enemy))
    ]:
        routes = longer[:MOST_INVASION_GROUPS]
    return [route[1:] for route in routes]


@SURFACE_EVENTS.define(
    "Q",
    "strafing-run",
    name="Strafing Run",
    text="A gunship rakes the colony, and damages the highest room in every column.",
)
def strafing_run(table: Table) -> None:
    tops: dict[int, Spot] = {}
    for space in all_rooms(table):
        if space.at.site == HOME:
            tops.setdefault(space.at.x, space.at)
    # The guns all fire before any room is hit, so a hit on the Power cannot silence them.
    hit = [spot for x, spot in tops.items() if not hooks.SKY_DEFENDED.ask(table, strafing_run, x)]
    for spot in hit:
        damage_room(table, spot, strafing_run.name)


@SURFACE_EVENTS.define(
    "K",
    "friendly-alien",
    name="Friendly Alien",
    text="A stranger in a limping ship asks to stay. Say where it lands, and which room the ship becomes. "
    "It is free, but draws Power as usual.",
)
def friendly_alien(table: Table) -> None:
    ground = free_ground(table) or landing_site(table, BRIDGE)
    spot = choose_spot(table, "Where does the ship land?", ground, entry=friendly_alien.id)
    ship = new_ship(table, friendly_alien, spot)
    land(table, ship, [spot], rooms.HULL)
    give_room(table, spot, gifts(table, spot))
    table.change(table.state.spaces[spot], ship=0)  # It is a gift room now, and draws Power like any other.
    take_ship(table, ship)
