"""The map renderer, on colonies laid out by hand."""

import random
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from umbra import Game, Settings
from umbra.art import sheet
from umbra.art.cards import card_face
from umbra.art.palette import DARK, INK, PAPER
from umbra.art.sheet import Box, MapStyle
from umbra.art.sheet.rock import ROCKS
from umbra.engine.entries import complete_catalogue
from umbra.engine.table import Table
from umbra.model.forces import Combat, Enemy, Member, Troop
from umbra.model.spaces import Artefact, Barrier, Find, Passage, Portal, Room, Ship, Space
from umbra.model.spots import BRIDGE, HOME, Spot
from umbra.model.state import Site
from umbra.rules.map.terrain import dig, link

SVG = "{http://www.w3.org/2000/svg}"
PLANETS = ["barren-rock", "extreme-climate", "inhabited", "goldilocks"]


def at(x, row):
    return Spot(HOME, x, row)


def landed(planet="goldilocks"):
    return Game.new(Settings(seed=3, planet=planet)).table


def put(table, x, row, kind="", joined=None):
    """Dig a space, with a room or a find in it, linked to the spot given."""
    space = dig(table, at(x, row))
    if kind.startswith("room."):
        table.change(space, room=Room(kind, table.state.next_id()))
    elif kind:
        table.add(space.finds, Find(kind))
    if joined:
        link(table, space.at, at(*joined))
    return space


def cell(table, x, row, style=None):
    return sheet.cells(Table(table.state), HOME, style or MapStyle())[at(x, row)]


def drawing(table, x, row, style=None):
    return "".join(sheet.draw_cell(cell(table, x, row, style)).values())


def words(svg):
    root = ElementTree.fromstring(f'<svg xmlns="http://www.w3.org/2000/svg">{svg}</svg>')
    return [element.text for element in root.iter(f"{SVG}text") if element.text]


@pytest.fixture
def table():
    """Stairs under the Bridge, and a Barracks beside them."""
    table = landed()
    put(table, 0, 1, "room.stairs", (0, 0))
    put(table, 1, 1, "room.barracks", (0, 1))
    return table


@pytest.mark.parametrize("theme", ["paper", "dark"])
def test_a_whole_sheet_stands_alone(table, theme):
    put(table, 2, 1, "formation.spores", (1, 1)).gas = True
    svg = sheet.whole_sheet(table, HOME, MapStyle(theme), title="Tallow Deep")
    root = ElementTree.fromstring(svg)
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    wanted = set(re.findall(r'(?:href="|url\()#([\w-]+)', svg))
    assert f"{theme}-gas" in wanted
    assert wanted <= set(ids)
    assert len(ids) == len(set(ids))
    assert float(root.get("width")) == sheet.sheet_box(table, HOME).width
    assert "var(" not in svg
    assert {"Tallow Deep", "Bridge", "Barracks", "Lava"} <= set(words(svg))


def test_the_dark_theme_leaves_no_paper_colour(table):
    svg = sheet.whole_sheet(table, HOME, MapStyle("dark"), title="Night")
    assert DARK[PAPER] in svg
    assert PAPER not in svg
    assert INK not in svg.partition(">")[2]


def test_a_new_room_changes_only_the_cells_round_it(table):
    for x in range(2, 9):
        put(table, x, 1, ("room.medbay", "room.corridor")[x % 2], (x - 1, 1))
    table.change(table.state, settings=Settings(seed=3, upkeep=False))
    before = sheet.cells(table, HOME, MapStyle())
    put(table, 5, 2, "room.corridor", (5, 1))
    after = sheet.cells(table, HOME, MapStyle())
    changed = {spot for spot in after if spot not in before or before[spot].key != after[spot].key}
    assert changed == {at(5, 2), at(4, 1), at(5, 1), at(6, 1)}


def test_keys_and_drawings_are_the_same_in_every_process():
    script = (
        "from umbra import *; from umbra.art import sheet; from umbra.rules.map.terrain import dig;"
        "from umbra.model.spots import BRIDGE;"
        "table = Game.new(Settings(seed=3)).table; dig(table, BRIDGE.below);"
        "print([c.key for c in sheet.cells(table, 'home').values()], sheet.whole_sheet(table, 'home'))"
    )
    first, second = (subprocess.check_output([sys.executable, "-c", script]) for _ in range(2))
    assert first == second


def test_linked_rooms_of_a_kind_merge_under_one_label(table):
    put(table, 2, 1, "room.barracks", (1, 1))
    put(table, 3, 1, "room.barracks")
    assert cell(table, 1, 1).sides[:2] == ("door", "open")
    assert cell(table, 2, 1).sides[:2] == ("open", "wall")
    assert [words(drawing(table, x, 1)) for x in (1, 2, 3)] == [["Barracks"], [], ["Barracks"]]


def test_neighbouring_rooms_of_a_kind_use_different_pictures(table):
    put(table, 2, 1, "room.barracks", (1, 1))
    left, right = ({s for s in sheet.symbols([drawing(table, x, 1)]) if "barracks" in s} for x in (1, 2))
    assert len(left | right) == 2


def test_each_named_part_of_a_large_room_keeps_its_name(table):
    rooms = table.state.spaces[at(1, 1)].room, put(table, 2, 1, "room.barracks", (1, 1)).room
    style = MapStyle(names={f"room:{rooms[0].serial}": "Port", f"room:{rooms[1].serial}": "Starboard"})
    assert [words(drawing(table, x, 1, style)) for x in (1, 2)] == [["Port"], ["Starboard"]]


def test_a_large_find_is_one_hall_with_one_name_and_one_ladder(table):
    square = [(2, 1), (3, 1), (2, 2), (3, 2)]
    for x, row in square:
        put(table, x, row, "formation.wild-cavern").finds[0].origin = at(2, 1)
    for a, b in ((0, 1), (0, 2), (1, 3), (2, 3)):
        link(table, at(*square[a]), at(*square[b]))
    assert [cell(table, *spot).corners.index(True) for spot in square] == [2, 3, 1, 0]
    assert sum(bool(cell(table, *spot).ladder) for spot in square) == 1
    assert sum(len(words(drawing(table, *spot))) for spot in square) == 1


def test_a_mining_scar_has_no_ladder(table):
    put(table, 2, 1, "formation.mining-scar", (1, 1))
    put(table, 2, 2, "formation.mining-scar", (2, 1))
    assert (cell(table, 2, 1).form, cell(table, 2, 1).ladder) == ("shaft", 0)
    assert cell(table, 0, 0).ladder


def test_each_state_of_a_room_has_a_pattern_of_its_own(table):
    def patterns(x=1, row=1):
        return set(re.findall(r"url\(#paper-(\w+)\)", drawing(table, x, row)))

    space = table.state.spaces[at(1, 1)]
    assert patterns() == set()
    space.room.damaged = True
    assert patterns() == {"damaged"}
    space.room.damaged, space.liquid = False, "liquid"
    assert patterns() == {"liquid"}
    space.liquid, space.takeover = "", 76
    assert patterns() == {"takeover"}
    assert words(drawing(table, 1, 1)) == ["Barracks"]
    put(table, 5, 5, "room.medbay")
    assert patterns(5, 5) == {"disconnected"}
    for row in range(2, 22):
        put(table, 0, row, "room.medbay", (0, row - 1))
    assert patterns(0, 21) == {"dark"}


CHANGES = {
    "security": lambda state, space: space.security.append("component.ranged"),
    "barrier": lambda state, space: setattr(space, "barrier", Barrier("barrier.defensive")),
    "passage": lambda state, space: state.passages.append(Passage(at(0, 1), space.at)),
    "graffiti": lambda state, space: space.marks.append("graffiti"),
    "vines": lambda state, space: state.effects.update({"research.chem-vines": 1}),
    "artefact": lambda state, space: state.artefacts.append(Artefact(99, space.at, "Land vehicle", 1, [])),
    "portal": lambda state, space: state.portals.append(
        Portal("remnant.teleporter", BRIDGE, space.at, BRIDGE)
    ),
    "find": lambda state, space: space.finds.append(Find("remnant.monolith")),
    "look": lambda state, space: setattr(space.room, "look", "look.alien-dynamo"),
    "gas": lambda state, space: setattr(space, "gas", True),
}


@pytest.mark.parametrize("change", CHANGES)
def test_what_is_added_to_a_room_shows(table, change):
    before = drawing(table, 1, 1)
    CHANGES[change](table.state, table.state.spaces[at(1, 1)])
    assert drawing(table, 1, 1) != before
    assert words(drawing(table, 1, 1))[0] == "Barracks"


def test_only_the_row_under_an_unspent_gravity_shift_hangs(table):
    shift = put(table, 2, 1, "anomaly.gravity-shift", (1, 1))
    put(table, 0, 2, "room.medbay", (0, 1))
    put(table, 0, 3, "room.corridor", (0, 2))
    assert [cell(table, 0, row).inverted for row in (1, 2, 3)] == [False, True, False]
    shift.finds[0].spent = True
    assert not cell(table, 0, 2).inverted


def test_a_bare_space_keeps_its_outline_and_loses_its_picture(table):
    style = MapStyle(bare=frozenset({at(1, 1)}))
    plain, bare = (sheet.draw_cell(cell(table, 1, 1, each)) for each in (MapStyle(), style))
    assert bare["outlines"] == plain["outlines"]
    assert not sheet.symbols(bare.values())
    assert sheet.symbols([drawing(table, 0, 1, style)])
    assert not sheet.symbols([drawing(table, 0, 1, MapStyle(all_bare=True))])


def test_no_tuft_of_hatching_is_drawn_twice(table):
    for x, row in ((-1, 2), (0, 2), (2, 2), (1, 3)):
        put(table, x, row)
    strokes = [
        (round(100 * spot.x + float(x), 1), round(100 * spot.row + float(y), 1), span)
        for spot, each in sheet.cells(table, HOME).items()
        if spot.row > 0
        for x, y, span in re.findall(r"M(-?[\d.]+) ?(-?[\d.]+)l([-\d. ]+)", sheet.draw_cell(each)["hatching"])
    ]
    assert len(strokes) > 500
    assert len(strokes) == len(set(strokes))


def test_each_layer_has_its_own_rock(table):
    layers = {entry for entry in complete_catalogue() if entry.startswith("layer.")} - {"layer.all-normal"}
    assert layers <= set(ROCKS)
    rocks = {sheet.draw_cell(cell(table, 1, 1)._replace(layer=layer))["hatching"] for layer in ("", *ROCKS)}
    assert len(rocks) == 7


def test_each_planet_has_its_own_sky():
    skies = {sheet.backdrop(landed(planet), HOME, MapStyle(), Box(0, -100, 500, 300)) for planet in PLANETS}
    assert len({re.sub(r"horizon-[\w-]+", "", sky) for sky in skies}) == 4


def test_a_scanned_card_lies_face_up_within_the_bounds(table):
    table.state.scanned[at(12, 9)] = "QH"
    box = sheet.bounds(table, HOME)
    assert card_face("QH") in drawing(table, 12, 9)
    assert box.right >= 1300 and box.bottom >= 1000


def test_a_small_ship_is_its_picture_and_a_large_one_a_hull(table):
    spots = [put(table, x, 0).at for x in (3, 5, 6)]
    table.state.ships += [Ship(90, "ship.fighter", spots[:1]), Ship(91, "ship.pleasure-yacht", spots[1:])]
    assert [cell(table, x, 0).form for x in (3, 5, 6)] == ["ship", "hull", "hull"]
    assert "ship_fighter" in drawing(table, 3, 0)


def fight(table, troops):
    members = [Member(1, 5), Member(2, 5, wounds=2)]
    table.state.combat = Combat(
        troops=[Troop(i, "unit.marine", BRIDGE, at(1, 1), members) for i in range(troops)]
    )
    traits = ["terror", "ranged", "terror.acidic"]
    table.state.enemies.append(Enemy(77, "enemy.terror", "Zocha", at(0, 1), 85, 125, at(0, 1), traits=traits))


@pytest.mark.parametrize("count", [1, 2, 5, 15])
def test_troops_that_share_a_space_fan_out_inside_it(table, count):
    fight(table, count)
    tokens = sheet.tokens(table, HOME, MapStyle())
    places = {
        re.match(r'<g transform="translate\((\d+) (\d+)\)"', tokens[f"troop:{i}"]).groups()
        for i in range(count)
    }
    assert len(places) == count
    assert all(100 < int(x) < 200 and 100 < int(y) < 200 for x, y in places)
    assert words(tokens["troop:0"]) == ["8"]
    assert words(tokens["enemy:77"]) == ["85"]


def test_a_route_shows_each_round_of_arrival():
    assert words(sheet.route_marks([(at(0, 2), 0), (at(0, 1), 4), (at(0, 1), 5), (BRIDGE, 6)])) == [
        "4",
        "5",
        "6",
    ]


@pytest.mark.parametrize(
    "name", ["<script>\"&'</script>", 'href="#paper-x-1" fill="#2a231e"', "שלום", "é " * 40]
)
def test_a_players_words_stay_words(table, name):
    fight(table, 1)
    room = table.state.spaces[at(1, 1)].room
    for names, heading in (
        ({f"room:{room.serial}": name}, ""),
        ({"enemy:77": name}, ""),
        ({"unit:1": name}, ""),
        ({}, name),
    ):
        svg = sheet.whole_sheet(table, HOME, MapStyle("dark", names=names), title=heading)
        assert "<script" not in svg
        assert name.replace(" ", "") in "".join(words(svg)).replace(" ", "")


def test_the_cyberscape_is_dark_on_paper_and_has_no_rock():
    table = Game.new(Settings(seed=3, planet="goldilocks", cyberspace="ad-hoc")).table
    table.state.sites["net"] = Site()
    spot = Spot("net", 2, 2)
    table.state.spaces[spot] = Space(spot, room=Room("room.mainframe", 99))
    layers = sheet.draw_cell(sheet.cells(table, "net", MapStyle())[spot])
    assert "hatching" not in layers
    assert all(name.startswith("dark-room_mainframe") for name in sheet.symbols(layers.values()))
    assert words(sheet.whole_sheet(table, "net")) == ["Mainframe"]


def test_a_room_being_placed_is_labelled():
    assert words(sheet.ghost(at(2, 2), "Medbay", "")) == ["Medbay"]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_played_game_keeps_every_space_and_enemy_on_the_map(seed):
    game, chance = Game.new(Settings(seed=seed, grace_turns=8)), random.Random(seed)
    for _ in range(120):
        if game.prompt is None:
            break
        game.answer(chance.choice(game.prompt.options).id)
        state = game.table.state
        assert set(sheet.cells(game.table, HOME)) >= {spot for spot in state.spaces if spot.site == HOME}
        fighting = {f"enemy:{enemy.id}" for enemy in state.enemies if enemy.at.site == HOME}
        assert fighting <= set(sheet.tokens(game.table, HOME))
    assert "Bridge" in words(sheet.whole_sheet(game.table, HOME))
