import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageColor

from tests.export.scenes import LABEL, LONG, NAME, NOTE, ROOM, outpost, scribbled, with_further_sites
from tests.support import spot
from umbra.art import ink, sheet, strokes
from umbra.export import Options, export, raster
from umbra.export.site_map import SiteMap
from umbra.model.journal import Stroke, Writing


def drawing(game, **options):
    return ElementTree.fromstring(export(game, "svg", options=Options(**options))[0].data)


def lettering(root):
    return [element.text for element in root.findall(".//{*}text")]


def image(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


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
    journal = game.record.journal.for_the_past()
    site_map = SiteMap(game.table, "home", journal, Options())
    style = ink.style_of(journal)
    whole = sheet.whole_sheet(game.table, "home", style, legend=False, box=site_map.bounds)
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
    leaf = ImageColor.getrgb(strokes.COLOURS["paper"]["leaf"])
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


PIN = re.compile(r'translate\((\S+) (\S+)\)" ><g transform="rotate\(5\)"')


@pytest.mark.parametrize(("x", "row"), [(9, 2), (-30, 1), (0, 12), (2, -6)])
def test_the_sheet_stretches_to_a_pin_beyond_the_colony(x, row):
    game = outpost()
    game.record.journal.writings.append(Writing(1, 1, "Dig here", spot(x, row)))
    site_map, pinned = SiteMap(game.table, "home", game.record.journal, Options()), (100 * x, 100 * row)
    box = site_map.bounds
    assert box.x < pinned[0] < box.right - 100 and box.y < pinned[1] < box.bottom - 100
    assert not site_map.is_blank(sheet.Box(*pinned, 100, 100))


def test_a_pin_far_off_is_shown_at_the_edge_and_its_note_says_where_it_is():
    game = outpost()
    game.record.journal.writings.append(Writing(1, 1, "Dig here", spot(4000, 2)))
    root, (x, y) = drawing(game), PIN.search(export(game, "svg")[0].data.decode()).groups()
    left, _, width, _ = map(float, root.get("viewBox").split())
    assert 400 < float(x) < left + width < 800 and 200 < float(y) < 300
    assert "(Pinned off the sheet, at column 4000, row 2.) Dig here" in lettering(root)


@pytest.mark.parametrize("ending", ["svg", "png"])
def test_each_further_site_gets_a_file(ending):
    files = export(with_further_sites(), ending, stem="deep")
    assert [file.name for file in files] == [
        f"deep{site}.{ending}" for site in ("", "-cyberscape", "-wormhole")
    ]
    assert len({file.data for file in files}) == 3
