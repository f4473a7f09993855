"""Natural Formations: the clubs."""

from umbra.content.core import rooms
from umbra.content.core.events import WRECKAGE
from umbra.content.core.planets import surface_encounter
from umbra.engine.table import Table
from umbra.model.cards import DIAMONDS
from umbra.model.forces import CREATURE, IMMOBILE, MECHANICAL, RANGED, SWIMMER, TERROR, Enemy, Troop
from umbra.model.spaces import LAVA, Space
from umbra.model.spots import BRIDGE, Spot, page_bottom, page_columns
from umbra.rules import hooks
from umbra.rules.colony.rooms import damage_room
from umbra.rules.colony.supplies import gain
from umbra.rules.combat.board import fight
from umbra.rules.combat.damage import hurt_enemy, hurt_troop
from umbra.rules.combat.start import make_enemy, start_combat
from umbra.rules.exploration.charts import (
    FORMATIONS,
    active_finds,
    anomaly_in,
    place_find,
    spend,
    surface_event,
)
from umbra.rules.exploration.large_finds import spread_find
from umbra.rules.kinds import EnemyKind, Footing, RoomKind, Row, room_kind
from umbra.rules.map.decompression import breach as open_to_outside
from umbra.rules.map.decompression import open_link
from umbra.rules.map.falling import fall
from umbra.rules.map.fluids import fill_with_gas, flood, gas_reach, liquid_reach
from umbra.rules.map.paths import nearest
from umbra.rules.map.terrain import column, dig, is_shaft, is_solid, is_unexplored, link
from umbra.rules.map.terrain import rooms as all_rooms

WORM_DAMAGE = 40

BROOD_MOTHER = EnemyKind(
    id="enemy.brood-mother",
    name="Brood mother",
    text="She laid the eggs, and means to keep them.",
    traits=(CREATURE,),
)
PARASITE = EnemyKind(
    id="enemy.parasite", name="Parasite", text="It hatched inside someone.", strength=40, traits=(CREATURE,)
)
MUTATED_CREATURES = EnemyKind(
    id="enemy.mutated-creatures",
    name="Mutated creatures",
    text="Ranged, and at home in liquid.",
    traits=(CREATURE, RANGED, SWIMMER),
)
INFECTED_WORKERS = EnemyKind(
    id="enemy.infected-workers",
    name="Infected workers",
    text="The spores have remade them.",
    traits=(CREATURE,),
)
FAUNA = EnemyKind(
    id="enemy.fauna", name="Hostile fauna", text="The wildlife of a living cavern.", traits=(CREATURE,)
)
LARGE_CREATURE = EnemyKind(
    id="enemy.large-creature",
    name="Large creature",
    text="It never leaves its lair.",
    traits=(CREATURE, IMMOBILE),
)


def _nearest_room(table: Table, space: Space, *choices: list[Space]) -> Spot:
    """The nearest room from the first list that has any, never the Bridge; else the space itself."""
    for candidates in choices:
        if found := nearest(table, space.at, (room for room in candidates if room.at != BRIDGE)):
            return found.at
    return space.at


def _rooms_of(table: Table, kind: RoomKind) -> list[Space]:
    return [space for space in all_rooms(table) if space.holds(kind.id)]


def _living_quarters(table: Table) -> list[Space]:
    return [
        space
        for space in all_rooms(table)
        if space.room and room_kind(table, space.room).houses not in (None, "mechanical")
    ]


@FORMATIONS.define(
    "A",
    "surface-event",
    name="Surface Event",
    footing=None,
    leads_on=True,
    text="The space is empty, but something is happening overhead: draw a Surface Event.",
)
def something_overhead(table: Table, space: Space) -> None:
    surface_event(table)


@FORMATIONS.define(
    "2",
    "breach",
    name="Breach",
    footing=Footing(spent=True),
    text="Underground, the rock splits to the surface: every room above is damaged, and the planet gets in. "
    "On the surface it is a wreck, worth the next diamond.",
)
def breach(table: Table, space: Space) -> None:
    if space.at.on_surface:
        table.change(space, finds=space.finds[:-1])
        place_find(table, space, WRECKAGE)
        (card,) = table.draw_until("the wreckage", 1, lambda card: card.suit == DIAMONDS)
        gain(table, WRECKAGE.name, funding=hooks.HAUL.total(table, card.value, card), at=space.at)
        return
    for above in column(table, space.at.site, space.at.x):
        if above.at.row < space.at.row:
            damage_room(table, above.at, "the breach")
    open_to_outside(table, space.at)
    surface_encounter(table, space.at)


@FORMATIONS.define(
    "3",
    "eggs",
    name="Egg chamber",
    strength=80,
    text="On 1D2, a 1 means that the mother is home. On a 2 a parasite hatches instead, in the nearest "
    "Medbay or room that houses the living.",
)
def eggs(table: Table, space: Space) -> None:
    if table.roll(2, "the eggs") == 1:
        start_combat(table, make_enemy(table, BROOD_MOTHER, eggs, space.at))
    else:
        host = _nearest_room(table, space, _rooms_of(table, rooms.MEDBAY) + _living_quarters(table))
        parasite = make_enemy(table, PARASITE, eggs, space.at, at=host, strength=table.strength(PARASITE))
        start_combat(table, parasite)


@FORMATIONS.define(
    "4",
    "waste-dump",
    name="Waste dump",
    strength=20,
    text="Liquid filth floods out, and then Ranged creatures crawl from it. Drain the space before you can "
    "pass.",
)
def waste_dump(table: Table, space: Space) -> None:
    flood(table, liquid_reach(table, space.at))
    start_combat(table, make_enemy(table, MUTATED_CREATURES, waste_dump, space.at))


@FORMATIONS.define(
    "5",
    "spores",
    name="Spores",
    strength=20,
    text="The diggers carry an infection home, and turn in the nearest Medbay; failing that, an Airlock; "
    "failing that, a room that houses the living.",
)
def spores(table: Table, space: Space) -> None:
    ward = _nearest_room(
        table, space, _rooms_of(table, rooms.MEDBAY), _rooms_of(table, rooms.AIRLOCK), _living_quarters(table)
    )
    start_combat(table, make_enemy(table, INFECTED_WORKERS, spores, space.at, at=ward))


@FORMATIONS.define(
    "6",
    "eruption",
    name="Eruption",
    footing=Footing(takes=(rooms.ERUPTION_ENGINE.id,), source=True),
    text="Lava pours from here, and from every other Eruption that has no Engine on it. The source cannot "
    "be drained, only capped.",
)
def eruption(table: Table, space: Space) -> None:
    reached = (spot for vent in active_finds(table, eruption) for spot in liquid_reach(table, vent.at))
    flood(table, list(dict.fromkeys(reached)), LAVA)


@hooks.PLACEMENT_BARRED.of(rooms.ERUPTION_ENGINE)
def needs_a_vent(table: Table, kind: RoomKind, spot: Spot) -> str:
    space = table.state.spaces.get(spot)
    return "" if space and space.find(eruption.id) else "It must be built on an Eruption"


@hooks.ROOM_PLACED.of(rooms.ERUPTION_ENGINE)
def cap(table: Table, space: Space) -> None:
    # Capped, it is no source: lava that later runs in from elsewhere can be drained.
    table.change(space, liquid="", gas=False)
    spend(table, space.at, eruption.id)


worms = FORMATIONS.add(
    "7",
    "worms",
    name="Worms",
    text="The walls are riddled with biting things. In each combat, the first living Troop or enemy to "
    "enter takes 40 damage.",
)


def _worms_strike(table: Table, space: Space, victim: Troop | Enemy) -> bool:
    return MECHANICAL not in victim.traits and fight(table).once(f"worms:{space.at.code}")


@hooks.TROOP_ENTERED.of(worms)
def bite_troop(table: Table, space: Space, troop: Troop) -> None:
    if _worms_strike(table, space, troop):
        hurt_troop(table, troop, WORM_DAMAGE, "the Worms")


@hooks.ENEMY_ENTERED.of(worms)
def bite_enemy(table: Table, space: Space, enemy: Enemy) -> None:
    if _worms_strike(table, space, enemy):
        hurt_enemy(table, enemy, WORM_DAMAGE, "the Worms")


unstable_ground = FORMATIONS.add(
    "8",
    "unstable-ground",
    name="Unstable ground",
    text="You can walk here but never build. Under a Terror the floor gives way: 50 damage for each "
    "explored space that it drops through.",
)


@hooks.ENEMY_ENTERED.of(unstable_ground)
def collapse(table: Table, space: Space, enemy: Enemy) -> None:
    if TERROR not in enemy.traits or not fight(table).once(f"collapsed:{space.at.code}"):
        return
    drop, here = [], space.at
    while (below := table.state.spaces.get(here.below)) and (
        is_shaft(table, below) or not is_solid(table, below)
    ):
        here = below.at
        drop.append(here)
    text = "The floor gives way." if drop else "The floor sags, but there is nothing below to fall into."
    table.tell("collapse", text, entry=unstable_ground.id, at=space.at, amount=len(drop))
    for spot in reversed(drop):  # From the foot up, so that any air lost is lost from the whole hole.
        open_link(table, spot.above, spot)
    fall(table, space.at, drop)


@FORMATIONS.define(
    "9",
    "extreme-river",
    name="Extreme river",
    footing=Footing(takes=(rooms.CORRIDOR.id,), source=True),
    text="It runs to the nearer edge of the page, and gives off both liquid and gas, which damage every "
    "room they reach. Only a Corridor crosses it.",
)
def extreme_river(table: Table, space: Space) -> None:
    source, page = space.at, page_columns(space.at.x)
    edge = min(page[0], page[-1], key=lambda x: abs(x - source.x))
    wet, fumes = liquid_reach(table, source), gas_reach(table, source)
    bed = _cut(table, space, extreme_river, (-1 if edge < source.x else 1, 0), abs(edge - source.x))
    flood(table, list(dict.fromkeys(wet + bed)))
    fill_with_gas(table, list(dict.fromkeys(fumes + [spot for spot in bed if not spot.on_surface])))
    for spot in wet + fumes:
        damage_room(table, spot, "the river")


def _cut(table: Table, space: Space, row: Row, heading: tuple[int, int], length: int) -> list[Spot]:
    """Carry the find just made on in a straight line, stopping short of any explored space."""
    space.finds[-1].origin = space.at
    line = [space.at]
    while len(line) <= length and is_unexplored(table, there := line[-1].shifted(*heading)):
        table.state.scanned.pop(there, None)
        place_find(table, dig(table, there), row, origin=space.at)
        link(table, line[-1], there)
        line.append(there)
    return line


@FORMATIONS.define(
    "10",
    "mining-scar",
    name="Mining scar",
    footing=Footing(solid=True, takes=(rooms.CORRIDOR.id, rooms.STAIRS.id), shaft=True),
    text="A laser-cut shaft drops to the foot of the page. It carries liquid and gas, but nobody can use it "
    "until you build a Corridor or Stairs in it.",
)
def mining_scar(table: Table, space: Space) -> None:
    shaft = _cut(table, space, mining_scar, (0, 1), page_bottom(space.at.row) - space.at.row)
    if space.at.on_surface and len(shaft) > 1:
        open_to_outside(table, shaft[1])


def _dweller(table: Table, kind: EnemyKind, row: Row, explored: Space, shape: list[Spot]) -> Enemy:
    """Its depth bonus is that of the explored space, even if the find had to move to fit."""
    enemy = make_enemy(table, kind, row, explored.at, at=shape[0])
    enemy.origin = shape[0]
    return enemy


@FORMATIONS.define(
    "J",
    "wild-cavern",
    name="Wild cavern",
    strength=50,
    text="Four spaces of strange growth. On 1D2, a 1 means that its animals attack.",
)
def wild_cavern(table: Table, space: Space) -> None:
    if not (shape := spread_find(table, space, wild_cavern, 4)):
        return
    if table.roll(2, "the fauna's temper") == 1:
        start_combat(table, _dweller(table, FAUNA, wild_cavern, space, shape))
    else:
        spend(table, shape[0], wild_cavern.id)
        table.tell("detail", "The animals pay you no mind.", entry=wild_cavern.id, at=shape[0])


@FORMATIONS.define(
    "Q",
    "lair",
    name="Lair",
    strength=60,
    text="A large creature fills two spaces, and never leaves them. Kill it, or withdraw and dig round.",
)
def lair(table: Table, space: Space) -> None:
    if shape := spread_find(table, space, lair, 2):
        creature = _dweller(table, LARGE_CREATURE, lair, space, shape)
        creature.body = shape[1:]
        start_combat(table, creature)


@FORMATIONS.define(
    "K",
    "anomaly",
    name="Anomaly",
    footing=None,
    leads_on=True,
    text="Physics has come loose here: draw on the Anomalies table.",
)
def something_strange(table: Table, space: Space) -> None:
    anomaly_in(table, space)
