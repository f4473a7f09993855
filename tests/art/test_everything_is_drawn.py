"""Whatever the catalogue can put on the map, the map can show."""

import re

import pytest

from tests.support import colony, spot
from umbra.art import sheet
from umbra.art.icons import ICONS
from umbra.art.pictures import has_picture, picture
from umbra.art.sheet.fragments import themed
from umbra.art.sheet.rock import ROCKS
from umbra.content.core.layers import LAYERS
from umbra.content.core.looks import LOOKS
from umbra.engine.entries import complete_catalogue
from umbra.engine.table import Table
from umbra.model.forces import TERROR, Enemy, Hazard
from umbra.model.spaces import Find, Room
from umbra.model.spots import HOME

# Any other kind of entry, and so any new one, must have pictures.
NEVER_ON_THE_MAP = {
    *("info", "research", "discovery", "terraformer", "challenge", "species"),
    *("cyber", "ship-ai", "rule", "setup", "artefact"),  # An artefact is drawn by its form, not its traits.
}
DRAWN_OTHERWISE = {"component", "layer", "creature", "unit.puppet", "find.artefact"}
STANDING = [
    entry.id
    for entry in complete_catalogue().values()
    if not {entry.kind, entry.id} & (NEVER_ON_THE_MAP | DRAWN_OTHERWISE)
]


def of_kind(kind):
    return [entry.id for entry in complete_catalogue().values() if entry.kind == kind]


def drawing(table, at):
    return "".join(sheet.draw_cell(sheet.cells(Table(table.state), at.site)[at]).values())


def test_every_entry_that_can_stand_on_the_map_has_a_picture_of_its_own():
    assert [entry for entry in STANDING if not has_picture(entry)] == []
    assert len({picture(entry) for entry in STANDING}) == len(STANDING) > 200


def test_every_security_component_has_a_sign_of_its_own():
    assert len({ICONS[component] for component in of_kind("component")}) == 8


@pytest.mark.parametrize("kind", LOOKS)
def test_an_enemy_is_drawn_as_the_look_that_names_it(kind):
    table, at = colony().table, spot(0, 0)
    for look in range(4):
        assert sheet.portrait(table, Enemy(1, kind, "It", at, 5, 5, at, look=look)) == picture(kind, look)


def test_a_puppet_looks_like_the_enemy_that_it_was():
    table = colony().house("puppet", 1, 1, 0).table
    list(table.state.units.values())[-1].look = "enemy.brood-mother"
    assert picture("enemy.brood-mother") in sheet.tokens(table, HOME)["residents:1,0"]


def test_each_layer_has_its_own_rock_and_is_named_where_it_begins():
    table = colony(layers=True).shaft(8).table
    table.state.layers += range(2, 8)
    backdrop = sheet.backdrop(table, HOME, sheet.MapStyle(), sheet.bounds(table, HOME))
    assert len({ROCKS[layer.id].wash for layer in LAYERS[1:]}) == 6
    for row, layer in enumerate(LAYERS[1:], 2):
        assert ROCKS[layer.id].wash in sheet.draw_cell(sheet.cells(table, HOME)[spot(0, row)])["rock"]
        assert 100 * row < float(re.search(f'y="([0-9.]+)"[^>]*>{layer.name}<', backdrop)[1]) < 100 * row + 50


def test_under_a_gravity_shift_floors_hang_too_but_words_do_not():
    table = colony().shaft(2).room("barracks", 0, 2).table
    upright = sheet.draw_cell(sheet.cells(table, HOME)[spot(0, 2)])
    table.state.spaces[spot(0, 1)].finds.append(Find("anomaly.gravity-shift"))
    hanging = sheet.draw_cell(sheet.cells(table, HOME)[spot(0, 2)])
    turned_over = {layer for layer, markup in hanging.items() if "matrix(1 0 0 -1 0 500)" in markup}
    assert turned_over >= {"outlines", "fills", "contents"}
    assert "matrix" not in hanging["labels"]
    above, below = (float(re.search(' y="([0-9.]+)"', each["labels"])[1]) for each in (hanging, upright))
    assert above < 20 < 80 < below


@pytest.mark.parametrize(
    ("site", "mark", "shown"),
    [
        *(("cyberscape", defence, defence) for defence in of_kind("defence")),
        ("cyberscape", "threat.thorns", "mark.thorns"),
        (HOME, "graffiti", "mark.graffiti"),
        (HOME, "room.port", "room.port"),
        (HOME, "system.meat-exe", "system.meat-exe"),
    ],
)
def test_what_cyberspace_leaves_in_a_space_is_drawn(site, mark, shown):
    table, at = colony(cyberspace="ad-hoc").table, spot(1, 0, site)
    reference = f"-{shown.replace('.', '_')}-"
    assert reference not in drawing(table, at)
    table.state.spaces[at].marks.append(mark)
    assert reference in drawing(table, at)


def test_adverts_and_threats_are_drawn_in_the_cyberscape():
    table, at = colony(cyberspace="ad-hoc").table, spot(5, 0, "cyberscape")
    table.state.spaces[at].finds.append(Find("threat.pop-up"))
    assert "#dark-threat_pop-up-" in drawing(table, at)
    table.state.enemies.append(Enemy(99, "threat.worm", "Worm", at, 5, 5, at))
    token = sheet.tokens(table, "cyberscape")["enemy:99"]
    assert any(themed(picture("threat.worm", variant), "dark") in token for variant in range(4))


def test_a_cell_is_the_same_whichever_area_it_is_surveyed_in():
    game = colony().shaft(3).tunnel((0, 2), (6, 2)).tunnel((0, 3), (4, 3))
    for x in range(1, 7):
        game.room("corridor", x, 2)
    whole = sheet.cells(game.table, HOME)
    for area in (sheet.Area(3, 2, 5, 2), sheet.Area(-1, 0, 2, 3), sheet.Area(4, 3, 9, 9)):
        part = sheet.cells(game.table, HOME, area=area)
        assert part
        assert part == {at: cell for at, cell in whole.items() if area.holds(at)}


def test_a_system_shows_that_it_is_offline_and_a_defence_that_it_has_no_power():
    game = colony(cyberspace="ad-hoc")
    system, wall = spot(1, 1, "cyberscape"), spot(0, 0, "cyberscape")
    with game.arranging() as table:
        table.state.spaces[system].room = Room("system.missile-cmd", 99)
    assert "Offline" not in drawing(game.table, system)
    assert "Offline" in drawing(game.knowing("cyber.offline").table, system)
    with game.arranging() as table:
        table.state.spaces[wall].marks.append("defence.firewall")
        table.state.spaces[spot(-1, 0)].room.damaged = True  # The Ship's Generator.
    cells = sheet.cells(game.table, "cyberscape")
    assert (cells[system].condition, cells[wall].condition) == ("dark", "dark")
    assert not cells[wall].extras.offline


def test_a_large_creature_is_one_picture_and_only_a_terror_has_coils():
    table = colony().shaft(2).table
    enemy = Enemy(99, "enemy.large-creature", "Turtle", spot(0, 1), 60, 60, spot(0, 1), body=[spot(0, 2)])
    table.state.enemies.append(enemy)
    assert "stroke-dasharray" not in sheet.tokens(table, HOME)["enemy:99"]
    enemy.traits.append(TERROR)
    assert "stroke-dasharray" in sheet.tokens(table, HOME)["enemy:99"]


def test_a_mine_shows_over_the_troops_that_stand_on_it():
    table = colony().shaft(1).explore(0, 2, "3C", dice=[1]).table
    table.state.combat.hazards += [Hazard("mark.mine", spot(0, 0)), Hazard("mark.mine", spot(0, 1))]
    *_, troop, _, flag = sheet.tokens(table, HOME)
    assert (troop.partition(":")[0], flag) == ("troop", "flag:0")
