"""Liquid, lava, gas and decompression."""

import pytest

from tests.support import colony

LIQUID, LAVA, RIVER, BREACH = "4C", "6C", "9C", "2C"


def gallery(**settings):
    """A tunnel at depth 2 from x = 0 to 4. No combat, so that a Waste dump is only its flood."""
    return colony(100, 100, combat=False, **settings).tunnel((0, 0), (0, 2), (4, 2))


def holding(game, fluid):
    return sorted((space["x"], space["row"]) for space in game["spaces"] if space[fluid])


def test_liquid_runs_two_spaces_sideways_and_all_the_way_down():
    game = gallery().tunnel((3, 2), (3, 5), (2, 5)).tunnel((4, 2), (4, 1)).explore(5, 2, LIQUID)
    assert holding(game, "liquid") == [(3, 2), (3, 3), (3, 4), (3, 5), (4, 2), (5, 2)]


def test_digging_down_into_liquid_spills_nothing():
    game = gallery().tunnel((2, 2), (2, 3)).play("dig:3,3:above", cards=[LIQUID])
    assert holding(game, "liquid") == [(3, 3)]


def test_digging_up_into_liquid_brings_it_down():
    assert holding(gallery().explore(3, 1, LIQUID), "liquid") == [(3, 1), (3, 2)]


def manned(game):
    game.room("barracks", 4, 2).house("marine", 2, 4, 2).room("hydroponics", -2, 0)
    return game.room("charging-bay", 3, 2).house("robot", 1, 3, 2)


def test_liquid_kills_the_living_spares_machines_and_damages_nothing():
    game = manned(gallery()).explore(5, 2, LIQUID)
    assert (game.count("marine"), game.count("robot"), holding(game, "damaged")) == (5, 1, [])
    assert not game.space(3, 2)["working"]


def test_lava_kills_machines_too_and_damages_rooms():
    game = manned(gallery()).explore(5, 2, LAVA)
    assert (game.count("marine"), game.count("robot"), holding(game, "damaged")) == (5, 0, [(3, 2), (4, 2)])


def test_a_flood_disconnects_what_lies_behind_until_it_is_drained_for_five():
    game = gallery().room("hydroponics", 4, 2).explore(2, 1, LIQUID)
    assert game["food"] == 5
    game.play("drain", "at:2,2")
    assert (game["food"], game["funding"], holding(game, "liquid")) == (15, 95, [(2, 1)])


def test_draining_goes_space_by_space_from_the_dry_side():
    game = gallery().explore(5, 2, LIQUID).play("drain")
    assert game.legal == ["at:3,2", "cancel", "end-turn"]
    assert "at:4,2" in game.play("at:3,2", "drain").legal


def test_lava_costs_twenty_to_drain_and_leaves_the_room_damaged():
    game = gallery().room("medbay", 3, 2).explore(5, 2, LAVA)
    assert "repair" not in game.legal
    game.play("drain", "at:3,2")
    assert (game["funding"], game.space(3, 2)["damaged"], "repair" in game.legal) == (80, True, True)


@pytest.mark.parametrize("card", [LAVA, RIVER])
def test_a_source_cannot_be_drained(card):
    game = gallery().explore(4, 3, card)
    assert "drain" not in game.legal or "at:4,3" not in game.play("drain").legal


def test_the_bridge_takes_its_toll_and_clears():
    game = colony().explore(2, 0, LAVA)
    assert (game.count("marine"), holding(game, "liquid"), holding(game, "damaged")) == (
        0,
        [(1, 0), (2, 0)],
        [(1, 0)],
    )


@pytest.mark.parametrize("card", [LIQUID, LAVA, RIVER])
@pytest.mark.parametrize(("slug", "barrier"), [("airlock", None), ("corridor", "defensive")])
def test_an_airlock_or_a_defensive_barrier_stops_it_all_and_stays_dry(card, slug, barrier):
    game = gallery().room(slug, 4, 2, barrier=barrier).explore(5, 2, card)
    assert {*holding(game, "liquid"), *holding(game, "gas")} == {(5, 2)}


@pytest.mark.parametrize(
    "room", [{"slug": "airlock", "damaged": True}, {"slug": "corridor", "barrier": "offensive"}]
)
def test_a_damaged_airlock_or_an_offensive_barrier_stops_nothing(room):
    assert (3, 2) in holding(gallery().room(x=4, row=2, **room).explore(5, 2, LIQUID), "liquid")


def test_gas_runs_two_spaces_sideways_and_all_the_way_up_to_the_open_air():
    game = gallery().tunnel((3, 2), (3, 0)).tunnel((4, 2), (4, 3)).explore(5, 2, RIVER)
    assert holding(game, "gas") == [(3, 1), (3, 2), (4, 2), (5, 2)]


def test_gas_rises_even_when_dug_down_into_and_kills_only_the_living():
    game = manned(gallery()).tunnel((4, 2), (4, 1)).room("charging-bay", 4, 1).house("robot", 1, 4, 1)
    game.explore(4, 3, RIVER)
    assert (game.count("marine"), game.count("robot")) == (5, 2)
    assert game.play("drain", "at:4,2")["funding"] == 95
    assert not game.space(4, 2)["gas"]


def test_only_a_corridor_can_be_built_on_liquid_and_it_makes_a_bridge():
    game = gallery().room("hydroponics", 4, 2).explore(2, 1, LIQUID)
    assert "at:2,2" not in game.play("build:room.medbay").legal
    assert game.play("cancel").build("corridor", 2, 2)["food"] == 15


def test_no_corridor_crosses_lava():
    assert "at:3,2" not in gallery().explore(5, 2, LAVA).play("build:room.corridor").legal


def test_a_river_that_was_dug_down_into_can_be_bridged_from_above():
    game = gallery().room("airlock", 2, 2).explore(2, 3, RIVER).build("corridor", 2, 3)
    assert game.space(2, 3)["connected"]


@pytest.mark.parametrize(
    ("card", "slug"), [(RIVER, "corridor"), (LAVA, "eruption-engine"), ("10C", "corridor")]
)
def test_the_room_that_a_surface_find_calls_for_needs_no_habitat(card, slug):
    game = colony(100, planet="extreme-climate").room("airlock", 2, 0).explore(3, 0, card)
    assert game.build(slug, 3, 0).space(3, 0)["connected"]


def test_a_capped_vent_is_no_source_even_once_its_engine_is_gone():
    game = gallery().tunnel((0, 2), (0, 3)).explore(0, 4, LAVA).build("eruption-engine", 0, 4)
    game.override()
    game.play("override:remove-room", "at:0,4", "end-turn").explore(1, 4, LAVA)
    assert game.space(0, 4)["liquid"] == "lava"
    assert game.play("drain", "at:0,4").space(0, 4)["liquid"] is None


def airless():
    """Hackers at (1, 2), and a way down from the Bridge. The ground at x = 3 is explored."""
    game = gallery(planet="barren-rock").room("crew-quarters", 1, 2).house("hacker", 1, 1, 2)
    return game.room("hydroponics", -1, 2, linked_to=(0, 2)).tunnel((1, 0), (3, 0))


def test_decompression_kills_every_housed_unit_it_reaches_machines_and_the_bridge_too():
    game = airless().room("charging-bay", 2, 2).house("robot", 1, 2, 2).explore(5, 2, BREACH)
    assert (game["units"], game["outcome"]) == ([], None)


@pytest.mark.parametrize(("slug", "barrier"), [("airlock", None), ("corridor", "defensive")])
def test_decompression_stops_at_an_airlock_or_a_defensive_barrier(slug, barrier):
    game = airless().room(slug, 0, 1, barrier=barrier).explore(5, 2, BREACH)
    assert (game.count("hacker"), game.count("marine")) == (0, 5)


def test_decompression_stops_at_open_ground():
    game = airless().room("corridor", 4, 0).explore(4, 1, BREACH)
    assert any(event.kind == "decompression" for event in game.events)
    assert len(game["units"]) == 6


def test_the_breach_is_sealed_afterwards():
    game = airless().tunnel((3, 2), (3, 0)).explore(5, 2, "AH").play("end-turn")
    assert len(game["units"]) == 6


def test_a_door_from_open_ground_to_the_underground_warns_and_then_kills():
    game = airless().tunnel((3, 2), (3, 1)).explore(5, 2, "AH").play("link")
    warned = [option for option in game.prompt.options if option.warning]
    assert [("5 Marines, 1 Hacker" in option.warning) for option in warned] == [True]
    assert game.play(warned[0].id)["units"] == []


def test_digging_up_to_open_ground_warns_and_then_kills():
    game = airless().tunnel((4, 2), (5, 2), (5, 1))
    assert "5 Marines" in game.prompt.option("explore:5,0").warning
    assert game.explore(5, 0, "AH")["units"] == []


def test_a_new_opening_empties_the_underground_and_not_the_surface_rooms_beside_it():
    game = colony(planet="barren-rock", upkeep=False).tunnel((0, 0), (0, 1), (2, 1)).room("airlock", 0, 1)
    game.room("crew-quarters", 1, 1).house("hacker", 1, 1, 1).play("dig:2,0:below", cards=["AH"])
    assert (game.count("hacker"), game.count("marine")) == (0, 5)


def test_digging_down_from_a_surface_room_is_safe():
    game = colony(planet="barren-rock")
    assert game.prompt.option("explore:1,1").warning == ""
    assert game.explore(1, 1, "AH").count("marine") == 5


def test_stairs_that_would_vent_the_colony_are_not_built_unasked():
    game = airless().explore(5, 2, "AH").build("stairs", 3, 1)
    assert (game.space(3, 1)["links"], len(game["units"])) == ([[3, 2]], 6)
    assert "5 Marines" in game.prompt.option("join:above").warning


def test_a_room_whose_only_way_in_is_from_open_ground_warns_before_it_is_built():
    game = colony(planet="barren-rock").tunnel((1, 0), (3, 0)).explore(0, 1, "AH").play("build:room.medbay")
    assert "vacuum" in game.prompt.option("at:3,1").warning
    assert game.prompt.option("at:1,1").warning == ""
