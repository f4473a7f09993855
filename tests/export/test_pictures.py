import io
import json
from base64 import b64decode
from math import pi
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageColor

from tests.export.scenes import LABEL, LONG, NAME, NOTE, ROOM, outpost, scribbled, with_further_sites
from tests.support import colony, spot
from umbra.art import ink, sheet
from umbra.export import Options, export, raster
from umbra.export.site_map import SiteMap
from umbra.model.journal import Stroke, Writing


def drawing(game, **options):
    return ElementTree.fromstring(export(game, "svg", options=Options(**options))[0].data)


def lettering(root):
    return [element.text for element in root.findall(".//{*}text")]


def image(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def scene(game):
    return json.loads(export(game, "dd2vtt")[0].data)


def test_the_svg_has_a_title_a_legend_and_the_players_words_as_text():
    root = drawing(scribbled())
    assert {NAME, LABEL, ROOM, NOTE, "Built room"} <= set(lettering(root))
    assert root.find("{*}title").text == NAME and root.find(".//{*}script") is None


def test_a_long_note_is_wrapped_whole_inside_the_sheet():
    game = outpost()
    game.record.journal.writings.append(Writing(1, 1, LONG, spot(0, 1)))
    root = drawing(game)
    lines = [line for line in lettering(root) if line and line.startswith("word")]
    assert " ".join(lines) == LONG and max(map(len, lines)) < 130
    assert float(root.get("height")) - float(drawing(outpost()).get("height")) > 14 * len(lines)


def test_a_whole_plate_is_what_the_renderer_draws():
    game = scribbled()
    journal = game.record.journal
    site_map = SiteMap(game.table, "home", journal, Options())
    style, overlay = ink.style_of(journal), ink.ink(journal, "home")
    whole = sheet.whole_sheet(game.table, "home", style, legend=False, box=site_map.bounds, overlay=overlay)
    assert site_map.draw(site_map.bounds) == whole


def test_the_sheet_stretches_to_nearby_ink_but_not_to_a_stray_mark():
    game = outpost()
    game.record.journal.strokes += [Stroke(x, "home", "ink", 2, [(x, 0, 0.5)]) for x in (1500, 9_000_000)]
    left, _, width, _ = map(float, drawing(game).get("viewBox").split())
    assert 1500 < left + width < 1600


def test_outlines_leave_the_rooms_empty():
    def pictures(**options):
        return {use.get("href") for use in drawing(outpost(), **options).findall(".//{*}use")}

    assert any("barracks" in href for href in pictures())
    assert not any("barracks" in href for href in pictures(outlines=True))


def test_the_png_shows_a_stroke_where_it_was_drawn():
    game = scribbled()
    left, top, width, height = map(float, drawing(game).get("viewBox").split())
    picture = image(export(game, "png")[0].data)
    zoom = picture.width / width
    assert picture.height == pytest.approx(height * zoom, abs=1)
    leaf = ImageColor.getrgb(ink.COLOURS["paper"]["leaf"])
    column = [
        picture.getpixel(((-300 - left) * zoom, (y - top) * zoom)) == leaf for y in (238, 242, 258, 262)
    ]
    assert column == [False, True, True, False]


def test_a_png_made_in_bands_is_the_same_picture(monkeypatch):
    game = scribbled().shaft(9)  # Tall enough that a unit is no whole number of pixels.
    whole = image(export(game, "png")[0].data)
    monkeypatch.setattr(raster, "BAND_PIXELS", whole.width * 367)
    data = export(game, "png")[0].data
    banded = image(data)
    assert Image.open(io.BytesIO(data)).convert("RGBA").getchannel("A").getextrema() == (255, 255)
    assert (255, 255, 255) not in {banded.getpixel((banded.width - 5, y)) for y in range(banded.height)}
    differences = ImageChops.difference(whole, banded).convert("L").histogram()
    assert banded.size == whole.size and sum(differences[40:]) < whole.width * whole.height / 1000


def test_the_vtt_has_the_fields_that_importers_read():
    vtt = scene(colony())
    size = vtt["resolution"]["map_size"]
    assert vtt["format"] == 0.3 and vtt["portals"] == [] and "ambient_light" in vtt["environment"]
    assert vtt["resolution"] == {"map_origin": {"x": 0, "y": 0}, "map_size": size, "pixels_per_grid": 100}
    assert image(b64decode(vtt["image"], validate=True)).size == (100 * size["x"], 100 * size["y"])
    assert vtt["lights"]
    for light in vtt["lights"]:
        assert light.keys() == {"position", "range", "intensity", "color", "shadows"}
        assert len(bytes.fromhex(light["color"])) == 4 and light["color"].startswith("ff")


def test_the_vtt_walls_and_doors_match_the_map():
    vtt = scene(outpost())
    # The sheet starts five columns left of the Bridge and two rows above it.
    walls = {tuple((p["x"] - 5, p["y"] - 2) for p in wall) for wall in vtt["line_of_sight"]}
    ground = {((-5, 1), (0, 1)), ((1, 1), (6, 1))}
    shaft = {((0, 1), (0, 3)), ((1, 1), (1, 2))}
    barracks = {((1, 2), (2, 2)), ((2, 2), (2, 3)), ((0, 3), (2, 3))}
    assert walls == ground | shaft | barracks
    hatch, door = vtt["portals"]
    assert (hatch["position"], hatch["rotation"]) == ({"x": 5.5, "y": 3}, 0)
    assert door == {
        "position": {"x": 6, "y": 4.5},
        "bounds": [{"x": 6, "y": 4}, {"x": 6, "y": 5}],
        "rotation": pi / 2,
        "closed": True,
        "freestanding": False,
    }


def test_the_vtt_image_lines_up_with_its_walls():
    picture = image(b64decode(scene(outpost())["image"])).convert("L")
    darkest = min(range(690, 720), key=lambda x: sum(picture.getpixel((x, y)) for y in range(425, 475)))
    assert 692 <= darkest <= 700  # The Barracks' far wall, just inside the grid line at 7.


def test_a_damaged_room_has_no_light():
    lit = [light["position"] for light in scene(colony().shaft(1).room("generator", 0, 1))["lights"]]
    dark = [
        light["position"]
        for light in scene(colony().shaft(1).room("generator", 0, 1, damaged=True))["lights"]
    ]
    assert [place for place in lit if place not in dark] == [{"x": 5.5, "y": 3.5}]


def test_a_very_deep_vtt_has_fewer_pixels_to_a_square():
    vtt = scene(colony().shaft(196))
    assert (vtt["resolution"]["map_size"]["y"], vtt["resolution"]["pixels_per_grid"]) == (200, 80)
    assert image(b64decode(vtt["image"])).height == 16_000


@pytest.mark.parametrize("ending", ["svg", "png", "dd2vtt"])
def test_each_further_site_gets_a_file(ending):
    files = export(with_further_sites(), ending, stem="deep")
    assert [file.name for file in files] == [
        f"deep{site}.{ending}" for site in ("", "-cyberscape", "-wormhole")
    ]
    assert len({file.data for file in files}) == 3
