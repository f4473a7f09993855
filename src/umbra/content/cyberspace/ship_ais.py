"""Shipboard A.I.s. A ship's own is kept among its traits."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from umbra.content.core.events import WRECKAGE
from umbra.content.core.room_effects import REFILLS
from umbra.content.core.rooms import CHARGING_BAY, ORBITAL_DEFENCE
from umbra.content.core.security import RANGED
from umbra.content.cyberspace import scape
from umbra.content.cyberspace.kinds import BOOK, FAST
from umbra.content.cyberspace.programs import AVATAR, add_program
from umbra.content.cyberspace.status import SLOTS
from umbra.engine.choices import Order, choose_entry, confirm
from umbra.engine.entries import Entry
from umbra.engine.hooks import Change
from umbra.engine.table import Table
from umbra.model.forces import Enemy, Unit
from umbra.model.spaces import Ship, Space
from umbra.model.spots import HOME, Spot, adjacent
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.colony.power import is_working
from umbra.rules.colony.rooms import damage_room, remove_room
from umbra.rules.colony.units import defeat, evict, units_in
from umbra.rules.combat.board import fight
from umbra.rules.exploration.charts import TERRORS, Chart, place_find, reveal
from umbra.rules.hooks import Turret
from umbra.rules.kinds import Row, UnitKind
from umbra.rules.map.decompression import breach, vents
from umbra.rules.map.terrain import describe, unlink
from umbra.rules.orders.quotes import Quote, choose_spot, placed_order
from umbra.rules.overrides.triggers import TRIGGERS, Trigger

SCHOLAR_FUNDING = 30
EXPANSION_SLOTS = 4
ANCIENT_LORE = 50
FIRED = "fired"  # Among a Paranoid ship's traits until it is reloaded.

SHIP_AIS: Chart[[Ship]] = Chart("ship-ai", "Shipboard A.I.")
add, define = partial(SHIP_AIS.add, book=BOOK), partial(SHIP_AIS.define, book=BOOK)


@hooks.SHIP_TAKEN.on()
def draw_for_ship_ai(table: Table, ship: Ship) -> None:
    if scape.is_on(table) and table.draw("whether an A.I. runs the ship").is_face:
        _awaken(table, SHIP_AIS.row(table, table.draw(f"the {SHIP_AIS.title} table"), BOOK), ship)


def _awaken(table: Table, row: Row, ship: Ship) -> None:
    if reveal(table, row, ship.spots[0]):
        table.add(ship.traits, row.id)
        SHIP_AIS.apply(table, row, ship)


@TRIGGERS.on()
def ship_trigger(table: Table) -> Iterator[Trigger]:
    ships = {ship.spots[0]: ship for ship in table.state.ships if ship.taken}

    def trigger(table: Table, row: Row) -> None:
        _awaken(table, row, ships[choose_spot(table, f"{row.name}: in which ship?", ships, entry=row.id)])

    if scape.is_on(table) and ships and table.state.combat is None:
        yield Trigger(SHIP_AIS.kind, SHIP_AIS.title, SHIP_AIS.rows, at_large=trigger)


def _aboard(table: Table, spot: Spot, mind: Row) -> bool:
    """True if that space is part of a ship with that A.I."""
    # Not by the space's own mark, which the Friendly Alien's ship gives up so as to draw Power.
    return any(mind.id in ship.traits and spot in ship.spots for ship in table.state.ships)


def _ships(table: Table, mind: Row) -> list[Ship]:
    return [ship for ship in table.state.ships if ship.has(mind.id)]


def _lose(table: Table, ship: Ship, *, wrecked: bool) -> None:
    state = table.state
    table.remove(state.ships, ship)
    table.change(
        state,
        portals=[
            way
            for way in state.portals
            if not (ship.hovering and way.kind == ship.kind and way.b in ship.spots)
        ],
    )
    for spot in ship.spots:
        table.change(state.spaces[spot], ship=0)
        remove_room(table, state.spaces[spot])
    for spot in ship.spots:
        space = state.spaces[spot]
        if spot.row == 0 and wrecked:
            place_find(table, space, WRECKAGE)
        if spot.below in space.links and vents(table, spot, spot.below):
            breach(table, spot.below)
        if spot.row < 0 and not _is_in_use(table, spot):
            for other in space.links[:]:
                unlink(table, spot, other)
            table.drop(state.spaces, spot)


def _is_in_use(table: Table, spot: Spot) -> bool:
    state = table.state
    return spot in (
        *(end for way in state.portals for end in (way.a, way.b)),
        *(at for enemy in state.enemies for at in enemy.spots),
        *(found.at for found in state.artefacts),
        *(trip.pool for trip in state.expeditions),
        state.this_turn.new_room,
    )


@define(
    "A",
    "feral",
    name="Feral",
    text="It bolts every hatch. You can wreck the ship or let it go, but you cannot keep it.",
)
def feral(table: Table, ship: Ship) -> None:
    at = ship.spots[0]
    wrecked = confirm(
        table, "The ship will not have you aboard.", "Destroy it", "Let it go", entry=feral.id, at=at
    )
    _lose(table, ship, wrecked=wrecked)
    table.tell("ship-left", f"The ship is {'destroyed' if wrecked else 'gone'}.", entry=feral.id, at=at)


wise_scholar = add(
    "2", "wise-scholar", name="Wise Scholar", text="Research costs 30♦ in a Laboratory aboard."
)


@hooks.RESEARCH_PRICE.on(wise_scholar)
def scholar_price(table: Table, laboratory: Space) -> Change | None:
    return Change(at_most=SCHOLAR_FUNDING) if _aboard(table, laboratory.at, wise_scholar) else None


coach = add("3", "coach", name="Coach", text="Units who live aboard have 5 more STR, and are Fast.")


@hooks.UNIT_STRENGTH.on(coach)
def coach_strength(table: Table, unit: Unit) -> Change | None:
    return Change(plus=5) if _aboard(table, unit.home, coach) else None


@hooks.SKIRMISH_BEGAN.on(coach, order=2)
@hooks.COMBAT_BEGAN.on(coach)
def coach_speed(table: Table) -> None:
    for troop in fight(table).troops:
        if _aboard(table, troop.home, coach):
            troop.traits.append(FAST)


@define("4", "apathetic", name="Apathetic", text="Its gloom is catching. Nobody can live aboard.")
def apathetic(table: Table, ship: Ship) -> None:
    for spot in ship.spots:
        evict(table, spot)


@hooks.HOUSING_BARRED.on(apathetic)
def apathetic_housing(table: Table, space: Space, kind: UnitKind) -> str:
    return "The ship is too depressing" if _aboard(table, space.at, apathetic) else ""


paranoid = add(
    "5",
    "paranoid",
    name="Paranoid",
    text="It watches the sky, as an Orbital Defence System for its middle column and one to either side. It "
    "must be reloaded like any other.",
)


def _middle(ship: Ship) -> Spot:
    return sorted(ship.spots)[len(ship.spots) // 2]


@hooks.SKY_DEFENDED.on(paranoid, order=1)
def paranoid_defence(table: Table, threat: Entry, x: int) -> bool:
    for ship in _ships(table, paranoid):
        gun = _middle(ship)
        covers = gun.site == HOME and abs(gun.x - x) <= hooks.DEFENCE_REACH.total(table, 1)
        if covers and is_working(table, gun) and FIRED not in ship.traits:
            table.add(ship.traits, FIRED)
            table.tell(
                "defended", f"{describe(table, gun)} fires, and saves column {x}.", entry=threat.id, at=gun
            )
            return True
    return False


@hooks.BUILD_ORDERS.on(paranoid)
def reload_orders(table: Table) -> Iterator[Order]:
    empty = {_middle(ship): ship for ship in _ships(table, paranoid) if FIRED in ship.traits}

    def reload(table: Table, spot: Spot) -> None:
        table.remove(empty[spot].traits, FIRED)
        table.tell("refill", f"{describe(table, spot)} is ready again.", entry=paranoid.id, at=spot)

    if empty:
        quotes = [Quote(spot, REFILLS[ORBITAL_DEFENCE][1]) for spot in empty]
        yield placed_order(table, "reload:ship", "Reload a Paranoid ship", quotes, reload, entry=paranoid.id)


expansion_slot = add(
    "6",
    "expansion-slot",
    name="Expansion Slot",
    text="Four Systems can be built aboard, where no Threat can reach.",
)


@SLOTS.on(expansion_slot)
def expansion_slots(table: Table) -> Iterator[Spot]:
    for ship in _ships(table, expansion_slot):
        yield from [ship.spots[0]] * EXPANSION_SLOTS


robotic_liaison = add(
    "7", "robotic-liaison", name="Robotic Liaison", text="A Charging Bay aboard holds four machines."
)


@hooks.BEDS.on(robotic_liaison)
def liaison_beds(table: Table, space: Space) -> Change | None:
    return (
        Change(plus=2) if space.holds(CHARGING_BAY.id) and _aboard(table, space.at, robotic_liaison) else None
    )


storied_traveller = add(
    "8",
    "storied-traveller",
    name="Storied Traveller",
    text="Its tales give units who live aboard 2 more STR. What Guests would pay to hear them needs the "
    "Stations book.",
)


@hooks.UNIT_STRENGTH.on(storied_traveller)
def traveller_strength(table: Table, unit: Unit) -> Change | None:
    return Change(plus=2) if _aboard(table, unit.home, storied_traveller) else None


@define(
    "9",
    "ancient",
    name="Ancient",
    text="It remembers the Terrors. Name a trait: every Terror that has it is 50 STR weaker.",
)
def ancient(table: Table, ship: Ship) -> None:
    known = table.state.lists.setdefault(ancient.id, [])
    if traits := [trait for trait in TERRORS.rows_in(table) if trait.id not in known]:
        trait = choose_entry(table, "Which trait does it remember?", traits)
        known.append(trait.id)
        effects.begin(table, ancient)
        table.tell("detail", f"{trait.name} Terrors are {ANCIENT_LORE} STR weaker.", entry=trait.id)


@hooks.ENEMY_STRENGTH.during(ancient)
def ancient_weakness(table: Table, enemy: Enemy) -> Change | None:
    matches = sum(trait in enemy.traits for trait in table.state.lists.get(ancient.id, ()))
    return Change(plus=-ANCIENT_LORE * matches) if matches else None


@define(
    "10",
    "never-surrender",
    name="Never Surrender",
    text="It blows itself up sooner than serve you. Each room next to it is damaged, and whoever lives there "
    "or aboard is killed.",
)
def never_surrender(table: Table, ship: Ship) -> None:
    around = list(dict.fromkeys(near for spot in ship.spots for near in adjacent(spot)))
    table.tell("ship-left", "The ship blows itself up.", entry=never_surrender.id, at=ship.spots[0])
    defeat(table, units_in(table, [*ship.spots, *around]), "the blast")
    _lose(table, ship, wrecked=True)
    for spot in around:
        damage_room(table, spot, "the blast")


doting_parent = add(
    "J",
    "doting-parent",
    name="Doting Parent",
    text="All your Food rooms give a quarter more.",
)


@hooks.ROOM_FOOD.on(doting_parent)
def doting_parent_food(table: Table, space: Space) -> Change | None:
    return Change(times=Fraction(5, 4)) if _ships(table, doting_parent) else None


@define("Q", "avatar", name="Avatar", text="It moves into your Cyberscape, to fight there as an Avatar.")
def avatar(table: Table, ship: Ship) -> None:
    add_program(table, AVATAR)


militaristic_protector = add(
    "K",
    "militaristic-protector",
    name="Militaristic Protector",
    strength=50,
    text="The whole ship is a Ranged security system, which fires once a combat.",
)


@hooks.TURRETS.on(militaristic_protector)
def protector_turrets(table: Table) -> Iterator[Turret]:
    for ship in _ships(table, militaristic_protector):
        key = f"{militaristic_protector.id}-{ship.id}"  # One key, so that its spaces share one attack.
        yield from (Turret(key, spot, (RANGED.id,)) for spot in ship.spots if is_working(table, spot))


@hooks.TURRET_STRENGTH.on(militaristic_protector)
def protector_strength(table: Table, turret: Turret) -> Change | None:
    strength = table.strength(militaristic_protector)
    return (
        Change(plus=strength, at_most=strength) if turret.key.startswith(militaristic_protector.id) else None
    )
