import io
import json
from base64 import b64decode
from itertools import pairwise, permutations
from math import pi
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

from tests.export.scenes import outpost, with_further_sites
from tests.support import colony, spot
from umbra import Game
from umbra.art.palette import ENEMY, FRIEND
from umbra.export import Options, export, raster, walls
from umbra.model.forces import Enemy
from umbra.model.spaces import Passage

LANTERN = Path(__file__).parents[2] / "examples" / "last-lantern.umbra"


def image(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def scene(game, **options):
    return json.loads(export(game, "dd2vtt", options=Options(**options))[0].data)


def imported_walls(vtt, left=0, top=0):
    """As Foundry's importer does it: a wall for each leg, and two where a line ends on another's start."""
    lines = [[(p["x"] + left, p["y"] + top) for p in line] for line in vtt["line_of_sight"]]
    stubs = [(a[-1], b[0]) for a, b in permutations(lines, 2) if a[-1] == b[0]]
    return [leg for line in lines for leg in pairwise(line)] + 2 * stubs


def unit_edges(legs):
    """Each leg cut into sides of squares, sorted. An edge that is covered twice comes twice."""
    found = []
    for (x, y), (to_x, to_y) in map(sorted, legs):
        assert (x == to_x) != (y == to_y), "a wall has a length, and follows the grid"
        found += [((at, y), (at + 1, y)) for at in range(x, to_x)]
        found += [((x, at), (x, at + 1)) for at in range(y, to_y)]
    return sorted(found)


def haunted():
    game = outpost().house("hacker", 1, 1, 2)
    with game.arranging() as table:
        for serial, at in (900, spot(0, 1)), (901, spot(0, 2)):
            table.state.enemies.append(
                Enemy(serial, "enemy.native", "Stalker", at, 40, 40, at, fighting=False)
            )
    game.record.journal.names["enemy:901"] = "../Old Tom"
    return game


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
    walls = imported_walls(vtt, left=-5, top=-2)
    ground = {((-5, 1), (0, 1)), ((1, 1), (6, 1))}
    shaft = {((0, 1), (0, 3)), ((1, 1), (1, 2))}
    barracks = {((1, 2), (2, 2)), ((2, 2), (2, 3)), ((0, 3), (2, 3))}
    assert unit_edges(walls) == unit_edges(ground | shaft | barracks)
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


@settings(max_examples=60)
@given(st.sets(st.tuples(st.integers(0, 3), st.integers(0, 3), st.booleans())))
def test_any_walls_are_covered_once_by_lines_that_share_no_end(sides):
    edges = sorted(((x, y), (x + level, y + (not level))) for x, y, level in sides)
    lines = walls.joined(edges)
    assert unit_edges(leg for line in lines for leg in pairwise(line)) == edges
    ends = [end for line in lines for end in {line[0], line[-1]}]
    assert len(ends) == len(set(ends))


def test_the_importer_would_give_last_lantern_no_wall_without_length(monkeypatch):
    monkeypatch.setattr(raster.Rasteriser, "png", lambda *arguments, **options: b"")
    made = imported_walls(scene(Game.loads(LANTERN.read_bytes())))
    assert made and all(start != end for start, end in made)


def test_a_secret_passage_is_a_door_to_the_game_master_and_wall_to_the_players():
    game, way = outpost(), ((6, 4), (6, 5))
    with game.arranging() as table:
        table.state.passages.append(Passage(spot(0, 2), spot(1, 2)))
    for audience, doors in ("gm", 2), ("players", 1):
        vtt = scene(game, audience=audience)
        assert len(vtt["portals"]) == doors
        assert (way in unit_edges(imported_walls(vtt))) == (audience == "players")


def test_the_picture_has_nobody_in_it_and_comes_as_a_file_of_its_own():
    vtt, picture, *_ = export(haunted(), "dd2vtt", options=Options(audience="players"))
    assert picture.name == "colony-picture-11x7.png" and image(picture.data).size == (1100, 700)
    assert b64decode(json.loads(vtt.data)["image"]) == picture.data
    assert picture == export(outpost(), "dd2vtt", options=Options(audience="players"))[1]


def test_each_enemy_and_kind_of_unit_is_a_round_token():
    tokens = {file.name: Image.open(io.BytesIO(file.data)) for file in export(haunted(), "dd2vtt")[2:]}
    rings = {"enemy-stalker": ENEMY, "enemy-old-tom": ENEMY, "unit-marine": FRIEND, "unit-hacker": FRIEND}
    assert list(tokens) == [f"colony-token-{name}.png" for name in rings]
    for token, colour in zip(tokens.values(), rings.values(), strict=True):
        assert token.size == (200, 200) and token.getpixel((0, 0))[3] == 0
        assert token.getpixel((8, 100)) == (*ImageColor.getrgb(colour), 255)


def test_a_map_too_large_for_one_scene_is_split_and_keeps_its_scale(monkeypatch):
    monkeypatch.setattr(raster, "png", lambda site_map, box, overlay, zoom, _: b"%d" % (box.height * zoom))
    game = colony().shaft(196).room("medbay", 1, 190, linked_to=(0, 190))
    files = export(game, "dd2vtt")
    assert [file.name for file in files[:2]] == ["colony.dd2vtt", "colony-A2.dd2vtt"]
    upper, lower = (json.loads(file.data) for file in files[:2])
    for vtt in upper, lower:
        assert (vtt["resolution"]["map_size"]["y"], vtt["resolution"]["pixels_per_grid"]) == (100, 100)
        assert b64decode(vtt["image"]) == b"10000"
    both = unit_edges(imported_walls(upper, -5, -2) + imported_walls(lower, -5, 98))
    assert [edge for edge in both if edge[0][0] == edge[1][0] == 0] == unit_edges([((0, 1), (0, 197))])
    assert [light["position"] for light in lower["lights"]] == [{"x": 6.5, "y": 92.5}]
    assert [door["position"] for door in lower["portals"]] == [{"x": 6, "y": 92.5}]


def test_each_further_site_is_a_scene_and_the_scenes_come_first():
    names = [file.name for file in export(with_further_sites(), "dd2vtt", stem="deep")]
    assert names[:3] == ["deep.dd2vtt", "deep-cyberscape.dd2vtt", "deep-wormhole.dd2vtt"]
    assert sum("-picture-" in name for name in names) == 3
