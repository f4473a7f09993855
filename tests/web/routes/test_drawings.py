"""Use my drawing for every Barracks."""

import re
from io import BytesIO

import pytest
from msgspec import convert
from msgspec.structs import replace
from PIL import Image, ImageColor

from tests.support import colony, spot
from umbra import BadSave, Game, Pack
from umbra.art import sheet
from umbra.art.backgrounds import widened
from umbra.art.ink import style_of
from umbra.art.palette import recolour
from umbra.art.picture_set import OURS, sketch_picture
from umbra.export import Options, export
from umbra.library.forks import fork
from umbra.model.forces import Enemy
from umbra.model.ink import Stroke
from umbra.model.sketches import Sketch, edges
from umbra.rules.colony.rooms import place_room
from umbra.savefile import sketches

TEAL, PINK = "#12ab9f", "#ff00aa"  # Nothing of ours has either.
BARRACKS = "room.barracks"


def line(*points, colour=TEAL, id=1):
    points = [[x, y, 0.5] for x, y in points]
    return {"id": id, "site": "home", "colour": colour, "width": 2, "kind": "line", "points": points}


def drawing(entry=BARRACKS, colour=TEAL, name="Bunks"):
    return sketches.checked(Sketch(name, [convert(line((30, 40), (70, 60), colour=colour), Stroke)], entry))


def barracks(*drawings):
    game = colony().shaft(2).room("barracks", 0, 1).room("barracks", 0, 2, damaged=True)
    game.record.journal.drawings = {each.entry: each for each in drawings}
    return game


@pytest.fixture
def tab(library, open_tab):
    return open_tab(library.create(barracks()))


def prepare(tab, entry=BARRACKS, **asked):
    return tab.client.post(f"{tab.address}/drawings", json={"entry": entry, **asked})


def jot(tab, *commands):
    return tab.client.post(f"{tab.address}/jottings", json={"jottings": commands})


def use(tab, *strokes, entry=BARRACKS, was=""):
    made = prepare(tab, entry, strokes=strokes).json()["drawing"]
    return made, jot(tab, {"do": "picture", "entry": entry, "drawing": made, "was": was})


def on_screen(tab):
    tab.look()
    return "".join(markup for part in tab.parts.values() for markup in part["slots"].values())


def whole(game, theme="paper"):
    return sheet.whole_sheet(game.table, "home", style_of(game.record.journal, theme))


def test_a_room_keeps_its_place_in_the_space_and_goes_in_the_sketchbook(tab, library):
    made, _ = use(tab, line((30, 140), (70, 160)))
    assert made["strokes"][0]["points"] == [[30, 40, 0.5], [70, 60, 0.5]]
    assert [(each.name, each.entry) for each in library.sketchbook.all()] == [("Barracks", BARRACKS)]


@pytest.mark.parametrize("entry", ["unit.marine", "enemy.fauna", BARRACKS])
def test_a_figure_or_a_large_drawing_is_stood_on_the_floor(tab, entry):
    made, _ = use(tab, line((900, 300), (1100, 700)), entry=entry)
    left, top, right, bottom = edges(convert(made, Sketch).strokes)
    assert (top, bottom, left + right) == pytest.approx((12, 82, 104), abs=0.1)


def test_a_background_keeps_within_any_room_and_runs_on_along_a_hall(tab):
    along_the_hall = line(
        (-94, 110), (10, 110), (10, 100), (24, 100), (24, 110), (194, 110), (194, 182), (-94, 182)
    )
    made, _ = use(tab, along_the_hall | {"kind": "fill", "width": 0}, line((30, 140), id=2))
    fill = convert(made, Sketch).strokes[0]
    assert edges([fill]) == (6, 10, 94, 82)
    game = barracks(convert(made, Sketch)).room("barracks", 1, 1, (0, 1))
    cells = sheet.cells(game.table, "home", style_of(game.record.journal))
    (used,) = sheet.references([sheet.draw_cell(cells[spot(1, 1)])["contents"]])
    assert edges([widened(fill, used.variant)]) == (-0.5, 10, 94, 82)


def test_a_drawing_comes_back_as_the_ink_that_it_was_even_under_a_dome(library, open_tab):
    game = colony().room("barracks", 2, 0)
    with game.arranging() as table:
        table.state.spaces[spot(2, 0)].habitat = True
    tab = open_tab(library.create(game))
    made, _ = use(tab, line((230, 50), (264, 82)))
    assert made["strokes"][0]["points"][1][0] - made["strokes"][0]["points"][0][0] == pytest.approx(34 / 0.68)
    (ink,) = prepare(tab, lay_at=["home", 2, 0]).json()["ink"]
    assert ink["points"] == [pytest.approx(point, abs=0.02) for point in ([230, 50, 0.5], [264, 82, 0.5])]


def test_the_page_follows_each_change_of_picture(tab):
    ours = on_screen(tab)
    first, _ = use(tab, line((30, 140)))
    assert TEAL in on_screen(tab)
    second, _ = use(tab, line((30, 140), colour=PINK), was=first["id"])
    assert PINK in on_screen(tab)
    assert TEAL not in on_screen(tab)
    jot(tab, {"do": "picture", "entry": BARRACKS, "was": second["id"]})
    assert sorted(on_screen(tab)) == sorted(ours)


def test_a_retry_does_nothing_and_a_stale_tab_loses_no_ink(tab, saved):
    first, _ = use(tab, line((30, 140)))
    assert use(tab, line((30, 140)))[1].status_code == 200
    jot(tab, {"do": "draw", "stroke": line((30, 240), colour=PINK, id=2)})
    other = prepare(tab, strokes=[line((30, 240), colour=PINK)]).json()["drawing"]
    stale = jot(tab, {"do": "erase", "ids": [2]}, {"do": "picture", "entry": BARRACKS, "drawing": other})
    journal = saved(tab).record.journal
    assert (stale.status_code, journal.drawings[BARRACKS].id, len(journal.strokes)) == (409, first["id"], 1)


@pytest.mark.parametrize("entry", ["research.chem-vines", "room.ballroom", "mark.damage", ""])
def test_only_a_room_find_unit_or_enemy_can_be_drawn(tab, entry):
    assert "no room, find, unit or enemy" in prepare(tab, entry, strokes=[line((1, 1))]).json()["message"]


def test_damage_is_drawn_over_it():
    game = barracks(drawing())
    cell = sheet.cells(game.table, "home", style_of(game.record.journal))[spot(0, 2)]
    contents = sheet.draw_cell(cell)["contents"]
    assert contents.index("room_barracks") < contents.index("paper-damaged") < contents.index("mark_damage")


def test_it_shows_where_ours_are_all_hidden_but_not_in_a_space_left_bare():
    game = barracks(drawing())
    game.record.journal.all_bare, game.record.journal.bare = True, [spot(0, 2)]
    assert re.findall(r'href="#paper-([a-z_]+)', whole(game)) == ["room_barracks"]


def test_units_and_enemies_show_on_the_map():
    game = barracks(drawing("unit.marine"), drawing("enemy.terror", PINK)).house("marine", 2, 0, 1)
    with game.arranging() as table:
        table.state.enemies.append(Enemy(900, "enemy.terror", "It", spot(0, 2), 5, 5, spot(0, 2)))
    assert TEAL in whole(game)
    assert PINK in whole(game)


@pytest.mark.parametrize(("colour", "in_the_dark"), [("plum", "#cda0dc"), ("blood", "#f0666b"), (TEAL, TEAL)])
def test_it_takes_the_dark_theme_as_ink_does(colour, in_the_dark):
    assert in_the_dark in recolour(sketch_picture(drawing(colour=colour)), "dark")


def test_two_colonies_in_one_process_keep_their_own():
    pictures = [whole(barracks(*each)) for each in ([drawing()], [drawing(colour=PINK)], [], [drawing()])]
    assert [(TEAL in each, PINK in each) for each in pictures] == [(1, 0), (0, 1), (0, 0), (1, 0)]
    assert OURS.draw(BARRACKS, 0) not in pictures[0]


def test_it_shows_in_the_menus_the_reference_and_the_replay(library, open_tab, client):
    game = barracks(drawing()).explore(1, 1, "2H", "2H").play("end-turn")
    tab = open_tab(library.create(game))
    rules = client.get(re.search(r'href="(.*?)"', tab.panel("thumbnails"))[1]).text
    in_the_menu = re.search(r"picture-room-barracks\{background-image:url\((.*?)\)", rules)[1]
    for address in in_the_menu, f"{tab.address}/reference/{BARRACKS}", f"{tab.address}/chronicle/map/home/1":
        assert TEAL in client.get(address).text, address
    assert TEAL not in client.get(f"/reference/{BARRACKS}").text


@pytest.mark.parametrize(("kind", "layout"), [("svg", "poster"), ("html", "booklet"), ("html", "adventure")])
def test_it_shows_in_exports(kind, layout):
    assert TEAL.encode() in export(barracks(drawing()), kind, options=Options(layout=layout))[0].data


def test_it_shows_in_a_tabletops_scene_and_tokens():
    game = barracks(drawing(), drawing("unit.marine", PINK), drawing("enemy.terror")).house("marine", 2, 0, 1)
    with game.arranging() as table:
        table.state.enemies.append(Enemy(900, "enemy.terror", "It", spot(0, 2), 5, 5, spot(0, 2)))
    files = export(game, "dd2vtt")
    for part, colour in ("-picture-", TEAL), ("-token-unit-marine", PINK), ("-token-enemy-it", TEAL):
        (image,) = (Image.open(BytesIO(file.data)).convert("RGB") for file in files if part in file.name)
        assert ImageColor.getrgb(colour) in {each for _, each in image.getcolors(2**24)}, part


def test_it_outranks_a_packs_picture_which_two_versions_of_the_pack_do_not_share(library, open_tab, client):
    cellar = "room.wine.cellar"
    for words, drawings in ("RED", {}), ("WHITE", {}), ("RED", {cellar: drawing(cellar)}):
        text = f"""pack = {{id = "wine", name = "Wine", version = 1}}
            room.cellar = {{name = "Cellar", text = "Cool.", picture = "say 50 40 8 {words}"}}"""
        game = colony(packs=(Pack.loads(text.encode()),)).shaft(1)
        with game.arranging() as table:
            place_room(table, spot(0, 1), table.catalogue[cellar])
        game.record.journal.drawings = drawings
        tab = open_tab(library.create(game))
        for shown in (
            on_screen(tab),
            whole(game),
            client.get(f"{tab.address}/thumbnails/dark/{cellar}.svg").text,
        ):
            assert re.findall(f">(RED|WHITE)<|{TEAL}", shown) == ["" if drawings else words]


def test_the_file_and_a_fork_carry_it():
    game = barracks(drawing())
    for other in Game.loads(game.dumps()), fork(game, 1):
        assert other.record.journal.drawings == {BARRACKS: drawing()}


@pytest.mark.parametrize("spoilt", [{"entry": 'room."><b'}, {"strokes": []}, {"name": "x" * 81}])
def test_a_file_with_a_bad_drawing_is_refused(spoilt):
    with pytest.raises(BadSave):
        Game.loads(barracks(replace(drawing(), **spoilt)).dumps())


def test_a_new_colony_takes_the_latest_of_each_if_asked(client, library):
    library.sketchbook.keep(drawing(colour=PINK))
    library.sketchbook.keep(drawing())
    library.sketchbook.merge([drawing(colour="ink"), drawing("room.some-pack.cellar")])
    assert re.search(r'name="drawings" value="on" checked', client.get("/").text)
    for form, expected in ({"drawings": "on"}, {BARRACKS: drawing()}), ({}, {}):
        landed = client.post("/colonies", data=form | {"seed": "1"}, follow_redirects=False)
        game, _ = library.open(landed.headers["location"].rpartition("/")[2])
        assert game.record.journal.drawings == expected


def test_a_drawing_that_came_with_a_colony_is_kept_when_it_is_given_up(library, open_tab):
    tab = open_tab(library.create(barracks(drawing())))
    assert prepare(tab).json()["replaces"]["id"] == drawing().id
    assert library.sketchbook.all() == [drawing()]


def test_a_shared_file_is_opened_twice_and_its_words_stay_text(client, library, tab):
    library.sketchbook.keep(drawing(name="Mine"))
    shared = sketches.dumps(
        [drawing(name="Theirs"), drawing(colour=PINK, name='"><script>alert(1)</script>')]
    )
    for news in "1 added, and 1 already here", "0 added, and 2 already here":
        page = client.post(f"{tab.address}/sketchbook", files={"file": ("s.json", shared)}).text
        assert news in page
        assert "<script>alert" not in page
    saved = sketches.loads(client.get("/sketchbook/file").content)
    assert [each.name for each in saved] == ["Mine", '"><script>alert(1)</script>']
    assert PINK in client.get(f"/sketchbook/{saved[1].id}/dark.svg").text
    refused = client.post("/sketchbook", files={"file": ("s.json", b"{}")})
    assert (refused.status_code, "Nothing was added" in refused.text) == (422, True)
