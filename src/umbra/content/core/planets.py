"""The four kinds of planet."""

from umbra.engine.hooks import DOUBLE, Change
from umbra.engine.table import Table
from umbra.model.spots import Spot
from umbra.rules import hooks
from umbra.rules.colony.supplies import gain
from umbra.rules.combat.start import make_enemy, start_combat
from umbra.rules.kinds import EnemyKind, Planet, RoomKind
from umbra.rules.map.terrain import planet, stretch_ground

BARREN_ROCK = Planet(
    id="planet.barren-rock",
    card="1",
    name="Barren Rock",
    text="There is no air. Opening the underground to bare ground, or damage to a room in a Habitat, causes "
    "decompression, which kills everyone housed this side of an Airlock.",
    brief="No air: a breach kills",
    airless=True,
)
EXTREME_CLIMATE = Planet(
    id="planet.extreme-climate",
    card="2",
    name="Extreme Climate",
    text="The weather is lethal. Whatever you build inside a Habitat costs twice as much.",
    brief="Surface rooms cost double",
)
INHABITED = Planet(
    id="planet.inhabited",
    card="3",
    name="Inhabited",
    text="The surface teems with life. Exploring up there adds a roll of 1D4: a 1 brings a hostile beast, "
    "and a 4 pays 5♥.",
    brief="Wildlife roams the surface",
    strength=10,
)
GOLDILOCKS = Planet(
    id="planet.goldilocks",
    card="4",
    name="Goldilocks",
    text="The air is sweet and the weather mild, so surface rooms stand without Habitats.",
    brief="No Habitats needed",
    needs_habitats=False,
)
NATIVE = EnemyKind(
    id="enemy.native", name="Native beast", text="A hunter from the surface of an Inhabited planet."
)


@hooks.ROOM_PRICE.during(EXTREME_CLIMATE)
def climate_price(table: Table, kind: RoomKind, spot: Spot, currency: hooks.Currency) -> Change | None:
    space = table.state.spaces.get(spot)
    return DOUBLE if space and space.habitat and planet(table, spot.site) is EXTREME_CLIMATE else None


@hooks.EXPLORED.during(INHABITED)
def wildlife(table: Table, spot: Spot) -> None:
    if spot.on_surface:
        surface_encounter(table, spot)


def surface_encounter(table: Table, spot: Spot) -> None:
    if planet(table, spot.site) is not INHABITED:
        return
    roll = table.roll(4, "the wildlife")
    if roll == 1:
        if spot.on_surface:
            stretch_ground(table, spot)  # At a slow pace, nothing else has put the space on the map.
        start_combat(table, make_enemy(table, NATIVE, INHABITED, spot))
    elif roll == 4:
        gain(table, "foraging", resources=5, at=spot)
