"""Power, Food and connection."""

import pytest

from tests.support import colony


def gallery(*slugs, **settings):
    """Rooms in a row at depth 1, from under the Bridge rightwards."""
    game = colony(200, 200, **settings).tunnel((0, 0), (0, 1), (len(slugs) - 1, 1))
    for x, slug in enumerate(slugs):
        game.room(slug, x, 1)
    return game


def dark(game):
    return [(space["x"], space["row"]) for space in game["spaces"] if space["room"] and not space["working"]]


def test_a_build_may_leave_no_power_but_not_less():
    game = gallery("laboratory", "repair-bay", "airlock").explore(2, 0, "AH")  # 25 - 19 leaves 6.
    assert game.why_not("build:room.medbay") == "You are 2 Power short"
    assert (game.build("scanner", 2, 0)["power"], dark(game)) == (0, [])


def test_rooms_shut_down_furthest_first_until_one_is_spare():
    game = gallery("laboratory", "laboratory", "hydroponics", "airlock", "barracks")  # 27 drawn
    assert (dark(game), game["power"]) == ([(3, 1), (4, 1)], 1)


def test_of_two_rooms_as_far_away_the_deeper_shuts_down():
    game = gallery("laboratory").room("medbay", 0, 2, linked_to=(0, 1)).room("medbay", 1, 1, linked_to=(0, 1))
    assert dark(game) == [(0, 2)]


def test_of_two_rooms_as_far_and_as_deep_the_newer_shuts_down():
    game = (
        gallery("laboratory").room("medbay", 1, 1, linked_to=(0, 1)).room("medbay", -1, 1, linked_to=(0, 1))
    )
    assert dark(game) == [(-1, 1)]


def test_producers_never_shut_down():
    game = gallery("motor-pool", "motor-pool", "generator")
    assert (dark(game), game["power"]) == ([(1, 1)], 20)


def test_damaged_rooms_neither_make_nor_draw_power():
    game = colony().room("generator", 2, 0, damaged=True).room("laboratory", 3, 0, damaged=True)
    assert game["power"] == 25


def test_losing_the_generator_darkens_the_colony_until_it_is_repaired_for_fifteen():
    game = gallery("hydroponics").explore(-1, 1, "2C")
    assert (game["power"], game["food"], game.space(1, 0)["working"]) == (0, 5, True)
    game.play("repair", "at:-1,0")
    assert (game["resources"], game["power"], game["food"]) == (185, 21, 15)


def test_security_and_barriers_go_dark_with_their_room():
    game = gallery("laboratory", "laboratory")
    game.room("hydroponics", 2, 1, linked_to=(1, 1), security=["damage"], barrier="defensive")
    assert (dark(game), game["power"]) == ([(2, 1)], 5)


def test_units_of_a_dark_room_eat_but_do_not_turn_out():
    game = gallery("hydroponics", "laboratory", "laboratory", "barracks").house("marine", 2, 3, 1)
    game.explore(2, 0, "3C", dice=[1])
    assert (game["mouths"], [troop["strength"] for troop in game["troops"]]) == (7, [25])


def test_a_room_with_no_way_to_it_does_nothing():
    game = colony().room("hydroponics", 0, 1).room("generator", 3, 3)
    assert (game["power"], game["food"], game.space(0, 1)["connected"]) == (25, 5, False)
    assert "explore:0,2" not in game.legal


def test_damaged_rooms_can_be_walked_through():
    assert gallery("corridor", "hydroponics").room("medbay", 0, 1, damaged=True)["food"] == 15


def test_open_ground_connects_surface_rooms_even_unexplored():
    assert colony().room("hydroponics", 5, 0)["food"] == 15


def test_units_may_equal_food_but_not_pass_it():
    game = gallery("hydroponics", "barracks", "barracks", "barracks").explore(2, 0, "AH")
    game.play(*["recruit:unit.marine"] * 10)
    assert game.why_not("recruit:unit.marine") == "There is no Food to spare"
    assert game.play("end-turn").count("marine") == 15


def test_machines_need_no_food():
    game = (
        gallery("fabrication-bay", "charging-bay").explore(2, 0, "AH").play("recruit:unit.robot", "end-turn")
    )
    assert (game["food"], game.count("marine"), game.count("robot")) == (5, 5, 1)


def hungry(**settings):
    game = gallery("crew-quarters", "corridor", **settings).room("hydroponics", 1, 1, damaged=True)
    return game.house("hacker", 2, 0, 1).explore(2, 0, "AH")


def test_the_player_picks_who_starves_at_the_end_of_the_turn():
    game = hungry()
    assert "2 of your units will starve" in game.prompt.option("end-turn").warning
    game.play("end-turn")
    for kind in ("unit.hacker", "unit.marine"):
        game.play(next(option.id for option in game.prompt.options if option.entry == kind))
    assert (game["turn"], game.count("marine"), game.count("hacker")) == (2, 4, 1)


@pytest.mark.parametrize(
    ("extra", "upkeep", "warned"), [(0, True, False), (1, True, True), (1, False, False)]
)
def test_ending_the_turn_warns_only_if_somebody_will_starve(extra, upkeep, warned):
    game = colony(upkeep=upkeep).house("marine", extra, 0, 0).explore(2, 0, "AH")
    assert bool(game.prompt.option("end-turn").warning) == warned


def test_a_repair_in_time_saves_the_hungry():
    game = hungry().play("repair", "at:1,1", "end-turn")
    assert (game["turn"], len(game["units"])) == (2, 7)


def test_with_no_upkeep_nobody_starves_and_food_limits_no_recruit():
    game = hungry(upkeep=False).play("recruit:unit.hacker", "end-turn")
    assert (game["turn"], len(game["units"])) == (2, 8)


def test_with_no_upkeep_power_is_not_enforced():
    game = gallery("laboratory", "laboratory", "laboratory", upkeep=False).explore(2, 0, "AH")
    game.build("medbay", 2, 0)
    assert game.space(2, 0)["working"] and dark(game) == []


def test_nobody_is_swapped_into_a_room_that_is_not_working():
    game = colony(upkeep=False).room("barracks", 2, 0, damaged=True).house("marine", 1, 2, 0, strength=15)
    assert game.explore(0, 1, "2H").why_not("rehouse") == "Nobody has another room to go to"
