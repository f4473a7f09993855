"""World Layers. Only the newest acts, from the depth at which it was opened downwards."""

from umbra.engine.entries import Entry
from umbra.engine.hooks import DOUBLE, HALF, Change
from umbra.engine.table import Table
from umbra.model.cards import Card
from umbra.model.forces import CREATURE, Enemy, Unit
from umbra.model.spaces import LAVA, LIQUID
from umbra.model.spots import HOME, Spot
from umbra.model.state import State
from umbra.rules import hooks
from umbra.rules.colony import effects
from umbra.rules.kinds import RoomKind
from umbra.rules.map.fluids import flood

BREAKTHROUGH_CARD = Card("KC")
CLIMATE_POWER = 2

ALL_NORMAL = Entry(
    id="layer.all-normal",
    name="All Normal",
    brief="Only the planet's own rules",
    text="Where every colony starts. Each K♣ that you keep when exploring opens the next layer, from "
    "that depth down, and ends the effect of the last.",
)
CAVERNS = Entry(
    id="layer.caverns",
    name="Caverns",
    brief="No Gambit yet",
    text="Vast hollows of strange stone. They change no rule, and the Gambit lies deeper still.",
)
RUINS = Entry(
    id="layer.ruins",
    name="Ruins",
    brief="Rooms cost half",
    text="Someone built here first, so rooms in this layer are half price. From now on the Gambit can be "
    "found.",
)
FROZEN = Entry(
    id="layer.frozen",
    name="Frozen Layer",
    brief="Rooms draw 2 more Power",
    text="Ice as hard as iron. Every room in this layer needs 2 more Power, for its heaters.",
)
LIVING = Entry(
    id="layer.living",
    name="Living Layer",
    brief="Free Food; creatures doubled",
    text="Everything grows here. Units who live in this layer need no Food, but the creatures found in it "
    "are twice as strong before the depth bonus.",
)
MANTLE = Entry(
    id="layer.mantle",
    name="Mantle",
    brief="Liquid is lava; rooms draw 2 more Power",
    text="The rock runs red. Any liquid in this layer is lava, and every room needs 2 more Power, for "
    "its coolers.",
)
CORE = Entry(
    id="layer.core",
    name="Core",
    brief="Double anomalies; the Collector",
    text="Physics gives up. An anomaly in this layer takes two cards, and a Terror four traits. The next "
    "Black Joker, wherever you draw it, is the Collector.",
)
LAYERS = (ALL_NORMAL, CAVERNS, RUINS, FROZEN, LIVING, MANTLE, CORE)


def layer_at(state: State, spot: Spot) -> str:
    """The id of the layer that a space lies in, whether or not that layer still acts."""
    if spot.site == HOME:
        for index in range(len(state.layers), 0, -1):
            if spot.row >= state.layers[index - 1]:
                return LAYERS[index].id
    return ALL_NORMAL.id


def newest_layer(state: State) -> Entry:
    return LAYERS[len(state.layers)]


def has_reached(state: State, layer: Entry) -> bool:
    return len(state.layers) >= LAYERS.index(layer)


def _in_newest(table: Table, spot: Spot) -> bool:
    depths = table.state.layers
    return bool(depths) and spot.site == HOME and spot.row >= depths[-1]


@hooks.CARD_KEPT.on(ALL_NORMAL)
def break_through(table: Table, card: Card, at: Spot) -> None:
    state = table.state
    if not (state.settings.layers and card == BREAKTHROUGH_CARD and at.site == HOME):
        return
    if has_reached(state, CORE):
        return
    effects.end(table, newest_layer(state))
    table.add(state.layers, at.row)
    layer = newest_layer(state)
    effects.begin(table, layer)
    text = f"You break through: {layer.name}, from depth {at.row} down. {layer.text}"
    table.tell("layer", text, entry=layer.id, at=at, name=layer.name, amount=at.row)
    if layer is MANTLE:
        wet = [spot for spot, space in state.spaces.items() if space.liquid == LIQUID]
        flood(table, [spot for spot in wet if _in_newest(table, spot)], LAVA)


@hooks.PRICE_ZONE.during(RUINS)
@hooks.PRICE_ZONE.during(FROZEN)
@hooks.PRICE_ZONE.during(MANTLE)
def own_prices(table: Table, spot: Spot) -> str:
    return newest_layer(table.state).id if _in_newest(table, spot) else ""


@hooks.GAMBIT_BARRED.on(RUINS)
def above_the_ruins(table: Table) -> str:
    if not table.settings.layers or has_reached(table.state, RUINS):
        return ""
    kings = LAYERS.index(RUINS) - len(table.state.layers)
    return f"World Layers withholds the Gambit until you reach the Ruins: find {kings} more K♣."


@hooks.ROOM_PRICE.during(RUINS)
def ruins_price(table: Table, kind: RoomKind, spot: Spot, currency: hooks.Currency) -> Change | None:
    return HALF if _in_newest(table, spot) else None


@hooks.ROOM_DRAW.during(FROZEN)
@hooks.ROOM_DRAW.during(MANTLE)
def climate_control(table: Table, kind: RoomKind, spot: Spot) -> Change | None:
    return Change(plus=CLIMATE_POWER) if _in_newest(table, spot) else None


@hooks.ROOM_OUTPUT.during(FROZEN)
@hooks.ROOM_OUTPUT.during(MANTLE)
def own_climate_control(table: Table, kind: RoomKind, spot: Spot, lit: frozenset[Spot]) -> Change | None:
    return Change(plus=-CLIMATE_POWER) if _in_newest(table, spot) else None


@hooks.FED.during(LIVING)
def living_layer_feeds(table: Table, unit: Unit) -> bool:
    return _in_newest(table, unit.home)


@hooks.ENEMY_STRENGTH.during(LIVING)
def living_layer_strength(table: Table, enemy: Enemy) -> Change | None:
    return DOUBLE if CREATURE in enemy.traits and _in_newest(table, enemy.origin) else None


@hooks.LIQUID_KIND.during(MANTLE)
def mantle_liquid(table: Table, spot: Spot) -> str:
    return LAVA if _in_newest(table, spot) else ""


@hooks.ANOMALY_DRAWS.during(CORE)
@hooks.TERROR_TRAITS.during(CORE)
def one_more_card(table: Table, spot: Spot) -> Change | None:
    return Change(plus=1) if _in_newest(table, spot) else None


@hooks.COLLECTOR_WAKES.during(CORE)
def collector_wakes_in_core(table: Table) -> bool:
    return True


@hooks.COLLECTOR_BARRED.on(CORE)
def above_the_core(table: Table) -> str:
    is_barred = table.settings.layers and not has_reached(table.state, CORE)
    return "Reach the Core, to wake the Collector" if is_barred else ""
