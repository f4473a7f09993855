"""Building, doors and stairs, and repair."""

import random

import pytest

from tests.support import colony, spot
from umbra.rules.map.connection import chokepoints, footholds, reachable_without


def rich(**settings):
    return colony(100, 100, **settings)


def orders(game):
    """On to the orders, a Resource richer."""
    return game.explore(-2, 0, "AH")


def test_one_room_a_turn_and_a_corridor_counts():
    game = orders(rich()).build("corridor", 2, 0)
    assert not any(answer.startswith(("build:", "link")) for answer in game.legal)
    assert "build:room.barracks" in game.play("end-turn").explore(0, 1, "AH").legal


def test_a_room_must_be_paid_for_in_full():
    assert orders(colony(13, 0)).why_not("build:room.barracks") == "You are 1 Resource short"


def test_building_in_rock_draws_no_card_and_brings_its_own_stairs():
    game = orders(rich()).build("barracks", 0, 1)
    assert game.space(0, 1)["links"] == [[0, 0]]
    assert sum(event.kind == "card" for event in game.events) == 1


def test_rooms_go_only_in_vacant_spaces_next_to_the_colony():
    places = orders(rich()).play("build:room.medbay").legal
    assert {"at:0,1", "at:2,0", "at:-2,0", "at:0,-1"} <= set(places)
    assert not {"at:0,0", "at:1,0", "at:0,2", "at:3,0", "at:-2,-1"} & set(places)


def test_a_room_takes_side_doors_by_default_and_stairs_for_free_if_wanted():
    game = orders(rich().shaft(1)).build("barracks", 1, 1)
    assert game.space(1, 1)["links"] == [[0, 1]]
    assert "wall:left" not in game.legal
    assert game.play("join:above", "wall:left").space(1, 1)["links"] == [[1, 0]]
    assert "wall:above" not in game.legal


def test_a_new_room_cannot_be_walled_off_from_the_colony():
    game = orders(rich().shaft(2).room("corridor", 2, 2).tunnel((2, 2), (1, 2))).build("barracks", 1, 2)
    assert game.space(2, 2)["connected"]
    assert "wall:left" not in game.legal


def test_a_later_door_is_free_but_is_that_turns_build():
    game = orders(rich().room("hydroponics", 0, 1)).play("link", "at:0,0:below")
    assert (game["food"], game["resources"], game["funding"]) == (15, 101, 100)
    assert "build:room.corridor" not in game.legal


def test_with_no_wall_there_is_no_door_to_cut():
    assert "link" not in orders(rich()).legal


def test_rooms_stack_above_ground_at_depth_zero():
    space = orders(rich()).build("barracks", 0, -1).space(0, -1)
    assert (space["depth"], space["working"], space["links"]) == (0, True, [[0, 0]])


@pytest.mark.parametrize(
    ("slug", "resources", "funding"),
    [("barracks", 7, 0), ("repair-bay", 10, 2), ("laboratory", 5, 10), ("corridor", 0, 0)],
)
def test_repair_is_half_of_each_currency_rounded_down(slug, resources, funding):
    game = orders(rich().room(slug, 2, 0, damaged=True)).play("repair", "at:2,0")
    assert (101 - game["resources"], 100 - game["funding"]) == (resources, funding)
    assert game.space(2, 0)["working"]


def test_repairs_are_unlimited_and_use_no_build():
    game = orders(rich().room("barracks", 2, 0, damaged=True).room("medbay", 3, 0, damaged=True))
    game.play("repair", "at:2,0", "repair", "at:3,0")
    assert "build:room.barracks" in game.legal
    assert not any(space["damaged"] for space in game["spaces"])


def test_repair_reaches_next_door_but_no_further():
    game = orders(rich().room("medbay", 0, 1, damaged=True).room("medbay", 0, 2, damaged=True)).play("repair")
    assert "at:0,1" in game.legal
    assert "at:0,2" not in game.legal


def test_a_repair_needs_no_power_but_warns_of_a_shutdown():
    game = orders(rich().room("motor-pool", 2, 0, damaged=True)).play("repair")
    assert "5 short" in game.prompt.option("at:2,0").warning
    assert not game.play("at:2,0").space(2, 0)["damaged"]


@pytest.mark.parametrize(
    ("liquid", "room", "legal"),
    [
        ("", "stairs", True),
        ("liquid", "stairs", False),
        ("liquid", "corridor", True),
        ("lava", "corridor", False),
    ],
)
def test_a_flooded_scar_takes_only_a_corridor_and_lava_nothing(liquid, room, legal):
    game = colony().shaft(1).tunnel((1, 0), (1, 1)).explore(0, 2, "10C").tunnel((1, 1), (1, 2))
    with game.arranging() as table:
        table.state.spaces[spot(0, 2)].liquid = liquid
    assert ("at:0,2" in game.play(f"build:room.{room}").legal) == legal


@pytest.mark.parametrize(("fluid", "bridged"), [("lava", False), ("liquid", True)])
def test_no_corridor_bridges_a_river_of_lava(fluid, bridged):
    game = colony().shaft(2).explore(-1, 2, "9C")
    with game.arranging() as table:
        for space in table.state.spaces.values():
            space.liquid, space.gas = "", False
        table.state.spaces[spot(-1, 2)].liquid = fluid
    assert ("at:-1,2" in game.play("build:room.corridor").legal) == bridged


@pytest.mark.parametrize("seed", range(20))
def test_a_chokepoint_is_a_space_without_which_another_is_cut_off(seed):
    rng, game = random.Random(seed), colony().shaft(1)
    dug = [(0, 1)]
    for _ in range(25):
        x, row = rng.choice(dug)
        onward = rng.choice([(x - 1, row), (x + 1, row), (x, row + 1), (x, max(row - 1, 1))])
        game.tunnel((x, row), onward)
        dug.append(onward)
    table, held = game.table, set(footholds(game.table))
    cutting = {at for at in held - {spot(0, 0)} if held - {at} - set(reachable_without(table, at))}
    assert chokepoints(table) == cutting and spot(0, 1) in cutting
