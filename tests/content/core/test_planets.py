import pytest

from tests.support import colony
from umbra import Game, Settings


@pytest.mark.parametrize(
    ("roll", "slug"), list(enumerate(["barren-rock", "extreme-climate", "inhabited", "goldilocks"], 1))
)
def test_the_planet_is_rolled_on_1d4(roll, slug):
    game = Game.new(Settings(real_deck=True))
    game.answer(str(roll))
    assert game.view()["planet"] == f"planet.{slug}"


def with_a_habitat(planet):
    """A Habitat at (2, 0), 98 Resources and 100 Funding, and a new turn's orders to give."""
    game = colony(94, 100, planet=planet).explore(0, 1, "AH").build("habitat", 2, 0)
    return game.play("end-turn").explore(-1, 1, "AH")


@pytest.mark.entry("planet.barren-rock")
@pytest.mark.parametrize(
    ("planet", "marines"), [("barren-rock", 0), ("extreme-climate", 5), ("goldilocks", 5)]
)
def test_damage_to_a_room_in_a_habitat_decompresses_only_barren_rock(planet, marines):
    game = with_a_habitat(planet).build("barracks", 2, 0).play("end-turn")
    # An asteroid: the eighth column of the page is x = 2.
    game.explore(0, 2, "AC", "AH", "8H")
    assert (game.space(2, 0)["damaged"], game.count("marine")) == (True, marines)


@pytest.mark.entry("planet.barren-rock")
def test_damage_to_a_room_with_no_habitat_lets_no_air_out():
    game = colony(planet="barren-rock").explore(0, 1, "AC", "AH", "7H")
    assert (game.space(1, 0)["damaged"], game.count("marine")) == (True, 5)


@pytest.mark.entry("planet.extreme-climate")
def test_in_an_extreme_climate_a_room_in_a_habitat_costs_double():
    game = with_a_habitat("extreme-climate").build("laboratory", 2, 0)
    assert (game["resources"], game["funding"], game["power"]) == (98 - 20, 100 - 40, 15)


@pytest.mark.entry("planet.extreme-climate")
@pytest.mark.parametrize(("slug", "x", "row"), [("barracks", 0, 1), ("solar-panels", -2, 0)])
def test_in_an_extreme_climate_other_rooms_cost_as_printed(slug, x, row):
    assert with_a_habitat("extreme-climate").build(slug, x, row)["resources"] == 98 - 15


@pytest.mark.entry("planet.inhabited")
def test_on_an_inhabited_surface_a_one_brings_a_creature_of_ten_plus_five_a_space():
    assert colony(planet="inhabited").explore(2, 0, "AD", dice=[1]).foes == [(20, 2, 0)]


@pytest.mark.entry("planet.inhabited")
@pytest.mark.parametrize(("roll", "resources"), [(2, 20), (3, 20), (4, 25)])
def test_on_an_inhabited_surface_a_four_pays_five_resources(roll, resources):
    game = colony(planet="inhabited").explore(2, 0, "AD", dice=[roll])
    assert (game["resources"], game["funding"], game.foes) == (resources, 21, [])


@pytest.mark.parametrize(("planet", "x", "row"), [("inhabited", 0, 1), ("goldilocks", 2, 0)])
def test_there_is_no_wildlife_underground_or_on_other_planets(planet, x, row):
    assert colony(planet=planet).explore(x, row, "AD", dice=[1]).foes == []


def test_at_a_slow_pace_wildlife_can_come_from_ground_that_stays_unexplored():
    game = colony(planet="inhabited", slow_pace=True).tunnel((0, 0), (0, 1), (5, 1))
    assert game.explore(5, 0, "AD", dice=[1]).foes == [(35, 5, 0)]
    assert game.space(5, 0) is None


@pytest.mark.entry("planet.goldilocks")
@pytest.mark.parametrize("planet", ["barren-rock", "extreme-climate", "inhabited", "goldilocks"])
def test_only_goldilocks_needs_no_habitat(planet):
    places = with_a_habitat(planet).play("build:room.barracks").legal
    assert ("at:2,0" in places, "at:-2,0" in places) == (True, planet == "goldilocks")
