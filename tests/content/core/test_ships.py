"""Spaceships. Each is lured by a Beacon at x = 2, and so lands there, with a depth bonus of 10."""

import pytest

from tests.support import colony, spot
from umbra.rules.map.surface import landing_site


def beacon(funding=100, **settings):
    """At the orders of turn 1, with 100♥ and Food to spare."""
    game = colony(98, funding, slow_pace=True, **settings).room("alien-beacons", 2, 0)
    return game.room("hydroponics", -2, 0).explore(0, 1, "AH")


def guarded(**settings):
    """A champion on the Bridge wins any fight that comes to it."""
    return beacon(**settings).house("mutant", 1, 0, 0, strength=1000)


def lure(game, rank, *cards, dice=()):
    return game.play("end-turn", cards=[f"{rank}C", *cards], dice=[4, *dice])


def win(game):
    while game.stand_fast().prompt.kind == "damage":
        game.play(next(option.id for option in game.prompt.options if option.entry == "unit.mutant"))
    assert game["enemies"] == []
    return game


def next_orders(game):
    return game.explore(0, 1, "AH")


def columns(game, room):
    return sorted(space["x"] for space in game["spaces"] if space["room"] == f"room.{room}")


@pytest.mark.entry("ship.salvage")
def test_the_salvage_ship_brings_three_spaces_and_three_hackers():
    game = lure(beacon(), "A")
    assert (columns(game, "hull"), game.count("hacker"), game.prompt.kind) == ([2, 3, 4], 3, "explore")


def test_a_room_in_a_ship_needs_no_habitat_and_no_power():
    game = next_orders(lure(beacon(planet="barren-rock"), "A"))
    spare = game["power"]
    game.build("medbay", 3, 0)
    assert (game.space(3, 0)["working"], game["power"]) == (True, spare)


def test_a_used_beacon_aboard_leaves_a_bare_hold_even_under_a_tower():
    game = next_orders(lure(beacon(planet="extreme-climate"), "A")).room("alien-beacons", 3, 0)
    next_orders(lure(game.room("corridor", 3, -1, linked_to=(3, 0)), 9))
    assert (game.space(3, 0)["room"], game.table.state.spaces[spot(3, 0)].habitat) == ("room.hull", False)


@pytest.mark.entry("ship.plague")
def test_the_plague_ship_cannot_be_entered_or_built_in():
    game = next_orders(lure(beacon().room("corridor", 3, 0), 2))
    assert not game.space(3, 0)["connected"]
    assert "at:2,0" not in game.play("build:room.corridor").legal


def test_a_beacon_that_an_earlier_ship_cuts_off_lures_nothing():
    game = beacon(upkeep=False).room("alien-beacons", 3, 0)
    assert (columns(lure(game, 2, "9C", dice=[4]), "alien-beacons"), columns(game, "medbay")) == ([3], [])


def test_a_ship_lands_beyond_the_edge_if_all_the_ground_is_taken():
    with (game := colony()).arranging() as table:
        for x in (-2, 2):
            table.state.spaces[spot(x, 0)].liquid = "liquid"
    assert landing_site(game.table, spot(1, 0)) == [spot(3, 0)]


@pytest.mark.entry("ship.war-drone")
def test_the_war_drone_is_mechanical_and_moves_two_spaces():
    game = lure(guarded(), 3)
    assert (game.foes, game["enemies"][0]["traits"]) == ([(60, 2, 0)], ["mechanical"])
    assert game.play("end-round").prompt.kind == "damage"


def test_a_beaten_war_drone_can_be_repaired_once_and_keeps_its_speed():
    game = next_orders(win(lure(guarded(), 3))).play("repair-drone")
    assert (game["units"][-1]["strength"], game["resources"]) == (50, 102 - 20)
    assert "repair-drone" not in game.legal
    game.play("end-turn").explore(3, 0, "3C", dice=[1])
    drone = game.troop("war-drone")["id"]
    assert game.play(f"move:{drone}:-1,0", f"move:{drone}:-2,0").troop("war-drone")["x"] == -2


@pytest.mark.entry("ship.mining-vessel")
def test_the_mining_vessel_digs_at_6_funding_a_space_and_every_card_pays():
    game = lure(beacon(), 4).play("yes", "at:0,1", "amount:4", cards=["2H", "KC", "5D", "QS"])
    assert (game["resources"], game["funding"]) == (100 + 2 + 13, 100 - 24 + 5 + 12)
    assert (game.space(0, 4)["connected"], game.space(0, 5)) == (True, None)


@pytest.mark.parametrize(("funding", "deepest"), [(100, 8), (17, 2)])
def test_the_shaft_goes_no_deeper_than_the_page_or_your_purse(funding, deepest):
    assert lure(beacon(funding), 4).play("yes", "at:-5,1").legal[-1] == f"amount:{deepest}"


def test_the_shaft_stops_above_a_space_that_is_there_already():
    game = lure(beacon().tunnel((-1, 0), (-1, 3), (-2, 3)), 4)
    assert game.play("yes", "at:-2,1").legal == ["amount:1", "amount:2"]


def test_the_mining_vessel_can_be_turned_down_and_asks_nothing_of_the_poor():
    assert lure(beacon(), 4).play("no")["funding"] == 100
    assert lure(beacon(5), 4).prompt.kind == "explore"


@pytest.mark.entry("ship.temple-nomads")
def test_the_temple_nomads_are_a_scanner():
    assert lure(beacon(), 5).explore(0, 1, "2H", "9D").legal == ["keep:2H", "keep:9D"]


@pytest.mark.entry("ship.peacekeepers")
def test_the_peacekeepers_ground_your_machines_and_leave_two_prisoners():
    game = lure(guarded().house("robot", 1, 0, 0), 6)
    assert (game.foes, game.count("alien-mercenary")) == ([(160, 2, 0)], 0)
    assert {troop["kind"] for troop in game["troops"]} == {"unit.marine", "unit.mutant"}
    win(game)
    assert (game.count("alien-mercenary"), columns(game, "hull"), game["effects"]) == (2, [2, 3], [])


@pytest.mark.entry("ship.pleasure-yacht")
def test_the_yacht_houses_any_unit_at_double_str():
    game = next_orders(lure(beacon(), 7)).play("recruit:unit.marine", "recruit:unit.hacker")
    assert columns(game, "pleasure-yacht") == [2, 3, 4, 5, 6]
    assert [(unit["strength"], unit["x"]) for unit in game["units"][4:]] == [(5, 0), (10, 2), (4, 2)]


@pytest.mark.entry("ship.fighter")
def test_the_fighter_defends_its_column_once_its_pilot_is_beaten():
    game = lure(guarded(), 8)
    assert (game.foes, columns(game, "orbital-defence")) == ([(60, 2, 0)], [])
    win(game).explore(0, 1, "AC", "QC")
    assert (game.space(1, 0)["damaged"], game.space(2, 0)["damaged"]) == (True, False)


@pytest.mark.entry("ship.care-ship")
def test_the_care_ship_is_a_medbay_that_powers_itself():
    game = lure(beacon(), 9)
    assert (columns(game, "medbay"), game.space(2, 0)["working"], game["power"]) == ([2], True, 25 - 4)


@pytest.mark.entry("ship.science-ship")
def test_the_science_ship_has_a_lab_and_two_advanced_rooms_with_no_research():
    game = lure(beacon(), 10)
    advanced = {"alien-beacons", "anomalous-lab", "cloning-bays", "necryogenics"}
    assert set(game.legal) == {f"room.{slug}" for slug in advanced}
    game.play("room.cloning-bays", "room.necryogenics", cards=["3S"])
    aboard = [game.space(x, 0)["room"] for x in (2, 3, 4)]
    assert aboard == ["room.cloning-bays", "room.anomalous-lab", "room.necryogenics"]
    assert game.space(3, 0)["finds"] == ["anomaly.gravity-shift"]


def test_the_lab_is_the_middle_space_even_when_the_ship_lands_astride_its_beacon():
    game = colony().room("alien-beacons", 3, 0).explore(0, 1, "AH")
    lure(game, 10).play("room.cloning-bays", "room.cloning-bays", cards=["3S"])
    assert (columns(game, "cloning-bays"), columns(game, "anomalous-lab")) == ([2, 4], [3])


def test_the_science_ship_turns_your_machines_for_three_rounds():
    game = beacon(upkeep=False).tunnel((-2, 0), (-2, 6)).room("charging-bay", -2, 6).house("robot", 2, -2, 6)
    assert lure(game, 10).foes == [(20, -2, 6)]
    assert (game.stand_fast(3).count("robot"), game.prompt.kind) == (2, "entry")


@pytest.mark.entry("ship.smuggler")
def test_the_smuggler_halves_only_resources_for_2_funding_a_turn():
    game = next_orders(lure(beacon(), "J")).build("laboratory", 0, 1)
    assert (game["resources"], game["funding"]) == (102 - 5, 100 - 2 - 20)
    assert game.play("end-turn")["funding"] == 76


def test_the_smuggler_leaves_when_unpaid():
    game = next_orders(lure(beacon(3), "J"))
    next_orders(game.play("end-turn")).build("barracks", 0, 1)
    assert (game["resources"], game["funding"], columns(game, "hull")) == (104 - 15, 1, [])


def test_you_may_stop_paying_the_smuggler():
    game = next_orders(lure(beacon(), "J")).play("dismiss-smuggler", "end-turn")
    assert (game["funding"], game["effects"]) == (98, [])


@pytest.mark.entry("ship.pirates")
def test_pirates_strike_as_an_attack_and_then_pay_5_funding_a_turn():
    game = lure(guarded(), "Q")
    assert (game.foes, game["enemies"][0]["traits"]) == ([(110, 2, 0)], ["ranged"])
    assert game.space(1, 0)["damaged"]
    game.play(f"send:{game.troop('mutant')['id']}", "at:2,0")
    assert win(game)["funding"] == 105
    assert next_orders(game).play("end-turn")["funding"] == 110


def test_each_haul_of_pirates_drones_pays():
    game = lure(guarded().knowing("ship.pirates"), "Q")
    game.play(f"send:{game.troop('mutant')['id']}", "at:2,0")
    before = win(game)["funding"]
    assert next_orders(game).play("end-turn")["funding"] == before + 10


@pytest.mark.entry("ship.imperial-frigate")
def test_the_frigate_has_twelve_spaces_whose_security_wakes_once_it_is_taken():
    game = lure(guarded(), "K").play("no")
    assert (game.foes, columns(game, "hull")) == ([(210, 2, 0)], list(range(2, 14)))
    assert game.space(2, 0)["security"] == []
    win(game)
    assert [game.space(x, 0)["security"] for x in range(2, 14)] == [["component.damage"]] * 12
    assert game["power"] == 25 - 4


def test_a_hovering_frigate_is_joined_to_the_highest_room_that_you_choose():
    game = lure(guarded(), "K").play("yes")
    assert game.legal == ["at:-2,0", "at:-1,0", "at:0,0", "at:1,0"]
    assert game.play("at:-2,0", "end-round").foes == [(210, -2, 0)]
    aboard = [space for space in win(game)["spaces"] if space["room"] == "room.hull"]
    assert [(space["row"] < 0, space["connected"]) for space in aboard] == [(True, True)] * 12
