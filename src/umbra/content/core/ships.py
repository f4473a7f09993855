"""Spaceships, lured down by Alien Beacons."""

from collections.abc import Iterator
from functools import partial

from umbra.content.core import rooms
from umbra.content.core.events import raid, solar_flare, take_their_ship
from umbra.content.core.info import spread_virus
from umbra.content.core.security import DAMAGE
from umbra.content.core.units import ALIEN_MERCENARY, HACKER
from umbra.engine.agenda import step
from umbra.engine.choices import Order, choose_amount, confirm
from umbra.engine.entries import Cost, Entry
from umbra.engine.hooks import DOUBLE, HALF, Change
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.cards import CLUBS, HEARTS
from umbra.model.forces import MECHANICAL, RANGED, Enemy, Troop, Unit
from umbra.model.spaces import Ship
from umbra.model.spots import Spot, page_bottom, page_columns
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.rooms import fitting_gifts, give_room, remove_room
from umbra.rules.colony.ships import hover, set_down, ship_at, take_ship
from umbra.rules.colony.supplies import gain, pay, shortfall
from umbra.rules.colony.units import gain_unit
from umbra.rules.combat.burrowing import TUNNEL
from umbra.rules.combat.start import make_enemy, start_combat
from umbra.rules.exploration.charts import SPACESHIPS, place_find, surface_event
from umbra.rules.kinds import EnemyKind, RoomKind, UnitKind
from umbra.rules.map.connection import footholds
from umbra.rules.map.decompression import link_warning, open_link
from umbra.rules.map.terrain import dig
from umbra.rules.orders.quotes import Quote, choose_quote, choose_spot

DIG_FUNDING = 6
RETAINER = Cost(funding=2)
FRIGATE_SIZE = 12

PLAGUE_HOLD = RoomKind(
    id="room.plague-ship",
    name="Plague Ship",
    text="Sealed for good.",
    impassable=True,
    buildable=False,
    printed=False,
)
CABIN = RoomKind(
    id="room.pleasure-yacht",
    name="Yacht cabin",
    text="Home to five units of any kind, at twice their STR.",
    beds=5,
    houses="anywhere",
    buildable=False,
    printed=False,
)
WAR_DRONE = EnemyKind(
    id="enemy.war-drone",
    name="War Drone",
    text="Mechanical, and moves two spaces a round.",
    traits=(MECHANICAL,),
    speed=2,
)
ENFORCERS = EnemyKind(id="enemy.enforcers", name="Armed Enforcers", text="The law, or so they say.")
PILOT = EnemyKind(id="enemy.pilot", name="Fighter pilot", text="In no mood to hand over the keys.")
PIRATES = EnemyKind(id="enemy.pirates", name="Pirates", text="Ranged raiders.", traits=(RANGED,))
IMPERIAL_MARINES = EnemyKind(
    id="enemy.imperial-marines", name="Imperial Marines", text="A frigate's whole company."
)
REPAIRED_DRONE = UnitKind(
    id="unit.war-drone",
    name="War Drone",
    text="Mechanical, and moves two spaces a round.",
    resources=20,
    quarters="mechanical",
    traits=(MECHANICAL,),
    recruitable=False,
    printed=False,
)


def _fight_for(table: Table, ship: Ship, cause: Entry, crew: EnemyKind) -> None:
    start_combat(table, make_enemy(table, crew, cause, ship.spots[0]))


@SPACESHIPS.define(
    "A",
    "salvage",
    name="Salvage Ship",
    text="A friendly heap of rust, with three spaces to build in and three Hackers who join you.",
)
def salvage(table: Table, ship: Ship) -> None:
    set_down(table, ship, rooms.HULL, 3)
    for _ in range(3):
        gain_unit(table, HACKER)
    take_ship(table, ship)


@SPACESHIPS.define(
    "2",
    "plague",
    name="Plague Ship",
    text="Everyone aboard is dead. Nobody will set foot in it, so it blocks the ground where it lands.",
)
def plague(table: Table, ship: Ship) -> None:
    set_down(table, ship, PLAGUE_HOLD)


@SPACESHIPS.define(
    "3",
    "war-drone",
    name="War Drone",
    strength=50,
    text="A Mechanical killer that moves two spaces a round. Beat it, and 20♥ of repairs makes it yours.",
)
def war_drone(table: Table, ship: Ship) -> None:
    set_down(table, ship, rooms.HULL)
    _fight_for(table, ship, war_drone, WAR_DRONE)


@hooks.FIGHT_WON.of(war_drone)
def wreck_to_repair(table: Table, enemy: Enemy) -> None:
    effects.begin(table, war_drone, table.state.effects.get(war_drone.id, 0) + 1)
    take_their_ship(table, enemy)


@hooks.BUILD_ORDERS.during(war_drone)
def drone_order(table: Table) -> Iterator[Order]:
    cost = table.cost(REPAIRED_DRONE)
    option = Option(
        "repair-drone",
        "Repair the War Drone",
        REPAIRED_DRONE.id,
        cost=cost,
        phase="build",
        note="It joins you",
        reason=hooks.RECRUITING_BARRED.ask(table, REPAIRED_DRONE) or shortfall(table, cost),
    )
    yield Order(option, partial(_repair_drone, table, cost))


def _repair_drone(table: Table, cost: Cost) -> None:
    pay(table, cost, REPAIRED_DRONE.name)
    gain_unit(table, REPAIRED_DRONE, strength=table.strength(war_drone))
    effects.begin(table, war_drone, table.state.effects[war_drone.id] - 1)
    if not table.state.effects[war_drone.id]:
        effects.end(table, war_drone)


@hooks.TROOP_SPEED.of(REPAIRED_DRONE)
def drone_speed(table: Table, troop: Troop) -> Change:
    return Change(plus=WAR_DRONE.speed - 1)


@SPACESHIPS.define(
    "4",
    "mining-vessel",
    name="Mining Vessel",
    text="On landing it will sink one shaft, at 6♦ a space. Each space draws a card: hearts and clubs pay "
    "Resources, diamonds and spades Funding.",
)
def mining_vessel(table: Table, ship: Ship) -> None:
    set_down(table, ship, rooms.HULL)
    question = f"Hire the Mining Vessel, at {DIG_FUNDING}♦ a space?"
    affordable = table.state.funding // DIG_FUNDING
    if affordable and confirm(table, question, "Sink a shaft", "No", entry=mining_vessel.id):
        shaft = _choose_shaft(table, ship.spots[0])[:affordable]
        depth = choose_amount(table, "How deep?", len(shaft), lambda n: f"{n} down, for {n * DIG_FUNDING}♦")
        _sink(table, shaft[:depth])
    take_ship(table, ship)


def _choose_shaft(table: Table, vessel: Spot) -> list[Spot]:
    """A column's first run of rock, down to the foot of that page at most."""
    spaces, starts = table.state.spaces, []
    for x in sorted({*page_columns(vessel.x), *(spot.x for spot in spaces if spot.site == vessel.site)}):
        start = Spot(vessel.site, x, 1)
        while start in spaces:
            start = start.below
        starts.append(Quote(start, warning=link_warning(table, start.above, start)))
    shaft = [choose_quote(table, "Where does the shaft start?", starts).at]
    while shaft[-1].row < page_bottom(shaft[0].row) and shaft[-1].below not in spaces:
        shaft.append(shaft[-1].below)
    return shaft


def _sink(table: Table, shaft: list[Spot]) -> None:
    pay(table, Cost(funding=DIG_FUNDING * len(shaft)), mining_vessel.name)
    dig(table, shaft[0].above)
    for spot in shaft:
        table.state.scanned.pop(spot, None)
        place_find(table, dig(table, spot, excavated=True), TUNNEL)
        open_link(table, spot.above, spot)
    for spot, card in zip(shaft, table.draw_until("the Mining Vessel", len(shaft)), strict=True):
        ore = card.suit in (HEARTS, CLUBS)
        gain(table, mining_vessel.name, resources=card.value * ore, funding=card.value * (not ore), at=spot)


@SPACESHIPS.define(
    "5",
    "temple-nomads",
    name="Temple Nomads",
    text="Quiet psychics who see through stone. Their ship works as a Scanner.",
)
def temple_nomads(table: Table, ship: Ship) -> None:
    set_down(table, ship, rooms.SCANNER)
    take_ship(table, ship)


@SPACESHIPS.define(
    "6",
    "peacekeepers",
    name="Peacekeepers",
    strength=150,
    text="They set off a Solar Flare, and their Enforcers attack. Win, and you keep their two spaces and "
    "two Alien Mercenaries from the cells.",
)
def peacekeepers(table: Table, ship: Ship) -> None:
    set_down(table, ship, rooms.HULL, 2)
    surface_event(table, solar_flare)
    _fight_for(table, ship, peacekeepers, ENFORCERS)


@hooks.FIGHT_WON.of(peacekeepers)
def free_the_prisoners(table: Table, enemy: Enemy) -> None:
    for _ in range(2):
        gain_unit(table, ALIEN_MERCENARY)
    take_their_ship(table, enemy)


@SPACESHIPS.define(
    "7",
    "pleasure-yacht",
    name="Pleasure Yacht",
    text="Five spaces of luxury, each with five beds for units of any kind. Those who live aboard have "
    "twice their STR.",
)
def pleasure_yacht(table: Table, ship: Ship) -> None:
    set_down(table, ship, CABIN, 5)
    take_ship(table, ship)


@hooks.UNIT_STRENGTH.on(pleasure_yacht)
def yacht_strength(table: Table, unit: Unit) -> Change | None:
    return DOUBLE if table.state.spaces[unit.home].holds(CABIN.id) else None


@SPACESHIPS.define(
    "8",
    "fighter",
    name="Fighter",
    strength=50,
    text="Beat its pilot, and the ship works as an Orbital Defence System.",
)
def fighter(table: Table, ship: Ship) -> None:
    set_down(table, ship, rooms.HULL)
    _fight_for(table, ship, fighter, PILOT)


@hooks.FIGHT_WON.of(fighter)
def take_fighter(table: Table, enemy: Enemy) -> None:
    give_room(table, enemy.origin, [rooms.ORBITAL_DEFENCE])
    take_their_ship(table, enemy)


@SPACESHIPS.define(
    "9", "care-ship", name="Care Ship", text="A hospital with no crew and no questions. It works as a Medbay."
)
def care_ship(table: Table, ship: Ship) -> None:
    set_down(table, ship, rooms.MEDBAY)
    take_ship(table, ship)


@SPACESHIPS.define(
    "10",
    "science-ship",
    name="Science Ship",
    text="It infects your machines, as Virus Detected does. Aboard are an Anomalous Research Lab and two "
    "more Advanced Rooms, which you pick.",
)
def science_ship(table: Table, ship: Ship) -> None:
    set_down(table, ship, rooms.HULL, 3)
    spread_virus(table, ship.spots[0])
    table.later(fit_out, ship.spots)


@step("ship.fit-out")
def fit_out(table: Table, spots: list[Spot]) -> None:
    """The Lab comes last, since its anomaly may start a fight."""
    first, lab, last = sorted(spots)
    for at in (first, last):
        give_room(table, at, [kind for kind in fitting_gifts(table, at) if kind.advanced])
    give_room(table, lab, [rooms.ANOMALOUS_LAB])
    if ship := ship_at(table, lab):
        take_ship(table, ship)


@SPACESHIPS.define(
    "J",
    "smuggler",
    name="Smuggler",
    text="Rooms cost half their Resources for as long as you pay the Smuggler 2♦ as each turn begins.",
)
def smuggler(table: Table, ship: Ship) -> None:
    set_down(table, ship, rooms.HULL)
    table.change(ship, taken=True)
    effects.begin(table, smuggler)


@hooks.ROOM_PRICE.during(smuggler)
def smuggler_price(table: Table, kind: RoomKind, spot: Spot, currency: hooks.Currency) -> Change | None:
    return HALF if currency == "resources" else None


@hooks.TURN_BEGAN.during(smuggler, order=1)
def pay_the_smuggler(table: Table) -> None:
    if hooks.SMUGGLER_UNPAID.ask(table):
        return
    if shortfall(table, RETAINER):
        _smuggler_leaves(table)
    else:
        pay(table, RETAINER, "the Smuggler")


@hooks.BUILD_ORDERS.during(smuggler)
def dismissal(table: Table) -> Iterator[Order]:
    if hooks.SMUGGLER_UNPAID.ask(table):
        return
    option = Option(
        "dismiss-smuggler",
        "Stop paying the Smuggler",
        smuggler.id,
        phase="build",
        warning="The Smuggler leaves, and rooms cost their full price again",
    )
    yield Order(option, partial(_smuggler_leaves, table))


def _smuggler_leaves(table: Table) -> None:
    effects.end(table, smuggler)
    for ship in [ship for ship in table.state.ships if ship.kind == smuggler.id]:
        space = table.state.spaces[ship.spots[0]]
        # A hold that you have built in or on is yours to keep.
        if space.holds(rooms.HULL.id) and space.at.above not in table.state.spaces and not space.takeover:
            table.remove(table.state.ships, ship)
            table.change(space, ship=0)
            remove_room(table, space)
    table.tell("ship-left", "The Smuggler leaves, and rooms cost their full price again.", entry=smuggler.id)


@SPACESHIPS.define(
    "Q",
    "pirates",
    name="Pirates",
    strength=100,
    text="They land and strike as in an Attack! Beat them, and their drones steal you 5♦ as each turn "
    "begins.",
)
def pirates(table: Table, ship: Ship) -> None:
    raid(table, pirates, PIRATES)


@hooks.FIGHT_WON.of(pirates)
def keep_the_drones(table: Table, enemy: Enemy) -> None:
    effects.begin(table, pirates, table.state.effects.get(pirates.id, 0) + 1)
    take_their_ship(table, enemy)


@hooks.TURN_BEGAN.during(pirates)
def plunder(table: Table) -> None:
    gain(table, "the Pirates' drones", funding=5 * table.state.effects[pirates.id])


@SPACESHIPS.define(
    "K",
    "imperial-frigate",
    name="Imperial Frigate",
    strength=200,
    text="Twelve spaces, on the ground or hovering over you, and full of Imperial Marines. Once it is "
    "yours, each space has a 10 STR security system.",
)
def imperial_frigate(table: Table, ship: Ship) -> None:
    site, spaces = ship.spots[0].site, table.state.spaces
    roofs = [at for at in footholds(table) if at.site == site and at.on_surface and spaces[at].room]
    question = "Does the Frigate hover over the colony, joined to its highest room by a lift?"
    if roofs and confirm(table, question, "It hovers", "It lands", entry=imperial_frigate.id):
        top = min(at.row for at in roofs)
        highest = sorted(at for at in roofs if at.row == top)
        roof = choose_spot(table, "Which room does its lift come down to?", highest)
        hover(table, ship, rooms.HULL, FRIGATE_SIZE, roof)
    else:
        set_down(table, ship, rooms.HULL, FRIGATE_SIZE)
    _fight_for(table, ship, imperial_frigate, IMPERIAL_MARINES)


@hooks.FIGHT_WON.of(imperial_frigate)
def take_frigate(table: Table, enemy: Enemy) -> None:
    if ship := ship_at(table, enemy.origin):
        for spot in ship.spots:
            table.change(table.state.spaces[spot], security=[DAMAGE.id])
        take_ship(table, ship)
