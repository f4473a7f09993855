"""The colony across the top of the home page, drawn as any other is."""

from functools import cache

from markupsafe import Markup

from umbra import Game, Settings
from umbra.art import sheet
from umbra.art.palette import Theme
from umbra.model.spaces import Find
from umbra.model.spots import HOME, Spot
from umbra.rules.colony.rooms import place_room
from umbra.rules.kinds import RoomKind
from umbra.rules.map import terrain

_BOX = sheet.Box(-1250, -140, 2300, 465)

# Each floor's row, its leftmost column, and what stands along it.
_FLOORS = (
    (0, -2, "room.solar-panels"),
    (0, 2, "room.solar-panels room.orbital-defence"),
    (1, -2, "room.laboratory room.medbay room.airlock room.barracks room.hydroponics room.charging-bay"),
    (2, -5, "formation.wild-cavern - room.corridor room.generator room.fabrication-bay room.stairs"),
    (2, 3, "- remnant.monolith"),
)
_LADDERS = ((0, 0), (0, 1), (3, 1))  # The top of each.


@cache
def banner(theme: Theme) -> Markup:
    table = Game.new(Settings(seed=3, planet="goldilocks")).table
    for row, left, things in _FLOORS:
        for x, thing in enumerate(things.split(), left):
            space = terrain.dig(table, Spot(HOME, x, row))
            if thing.startswith("room."):
                place_room(table, space.at, table.catalogue.lookup(thing, RoomKind))
            elif thing != "-":
                table.add(space.finds, Find(thing))
            if x > left:
                terrain.link(table, space.at, space.at.sides[0])
    for x, row in _LADDERS:
        terrain.link(table, Spot(HOME, x, row), Spot(HOME, x, row + 1))
    drawing = sheet.whole_sheet(table, HOME, sheet.MapStyle(theme), legend=False, box=_BOX)
    opening = f'<svg class="sheet in-{theme}" preserveAspectRatio="xMidYMax slice" '
    return Markup(drawing.replace("<svg ", opening, 1))
