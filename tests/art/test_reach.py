"""The page paints again only what a cell says that it reaches, so no cell may draw beyond that."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tests.art.test_everything_is_drawn import STANDING
from umbra.art import sheet
from umbra.art.notation import svg
from umbra.art.sheet.cell import Cell, Extras, Hull, Item, PortalEnd
from umbra.export import raster
from umbra.model.spots import HOME, Spot

ROOM = Cell(Spot(HOME, 0, 2), 1, "paper", "room", room="room.barracks", label="Barracks")
CAVERN = ROOM._replace(form="cavern", room="", label="")
HALL = CAVERN._replace(sides=("open", "wall", "open", "wall"), corners=(True, False, False, False))
OUTDOORS = ROOM._replace(at=Spot(HOME, 0, -1), form="outdoors", around=0b010_010_000)
LONG_NAME = "Wm " * 26 + "Wm"
ROOMS = [entry for entry in STANDING if entry.startswith(("room.", "system."))]
FINDS = [Item(entry) for entry in STANDING if entry.startswith(("find.", "formation.", "anomaly."))]
KINDS = {
    "rooms": [ROOM._replace(room=room) for room in ROOMS],
    "rooms outdoors": [OUTDOORS._replace(room=room) for room in ROOMS],
    "finds": [CAVERN._replace(extras=Extras(items=(find,))) for find in FINDS],
    "finds in halls": [HALL._replace(extras=Extras(items=(find,))) for find in FINDS],
    "hanging finds": [HALL._replace(inverted=True, extras=Extras(items=(find,))) for find in FINDS],
    "a ladder": [ROOM._replace(ladder=106, sides=("wall", "wall", "wall", "door"))],
    "a ship": [OUTDOORS._replace(form="hull", extras=Extras(hull=Hull("ship.x", (False,) * 4, True, False)))],
    **{
        f"a lift to {drop}": [OUTDOORS._replace(extras=Extras(portal_ends=(PortalEnd("lift", 1, drop),)))]
        for drop in ((-3, 4), (3, 1))
    },
    **{f"a label over {span}": [ROOM._replace(label="W" * 16, span=span)] for span in (1, 2, 3, 8)},
    "a long name": [ROOM._replace(label=LONG_NAME, ladder=106)],
    "a hanging name": [ROOM._replace(label=LONG_NAME, inverted=True, sides=("door",) * 4)],
    "a named artefact": [CAVERN._replace(extras=Extras(items=(Item("form.x", name=LONG_NAME),)))],
}


@pytest.mark.parametrize("cells", KINDS.values(), ids=KINDS)
def test_a_cell_keeps_within_its_reach(cells):
    ((x, y, width, height),) = {sheet.reach(cell) for cell in cells}
    layers = [layer for cell in cells for layer in sheet.draw_cell(cell).values()]
    body = f"{sheet.defs()}<defs>{''.join(sheet.symbols(layers).values())}</defs>{''.join(layers)}"
    image = svg(body, width + 200, height + 200, f"{x - 100} {y - 100} {width + 200} {height + 200}")
    png = raster.rasteriser.png(image, width + 200, height + 200)
    pixels = Image.open(BytesIO(png)).convert("RGB")
    blank = Image.new("RGB", pixels.size, pixels.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(pixels, blank).getbbox()
    assert min(left, top) >= 100
    assert right <= width + 100
    assert bottom <= height + 100
