"""What each room costs, and where it may stand."""

import pytest

from tests.support import colony

RESEARCH = {
    "orbital-defence": "research.orbital-defences",
    "alien-beacons": "research.false-beacon",
    "anomalous-lab": "research.anomalous-materials",
    "cloning-bays": "research.cloning",
    "necryogenics": "research.cybernetic-revival",
}
# Resources, Funding, and the change in spare Power.
PRINTED = {
    "corridor": (0, 0, 0),
    "habitat": (0, 0, 0),
    "landing-pad": (20, 0, -5),
    "orbital-defence": (30, 0, -20),
    "barracks": (15, 0, -2),
    "crew-quarters": (10, 0, -2),
    "charging-bay": (20, 0, -6),
    "specialised-quarters": (20, 10, -4),
    "fabrication-bay": (18, 0, -8),
    "genetics-lab": (25, 0, -4),
    "generator": (30, 0, 25),
    "solar-panels": (15, 0, 10),
    "airlock": (5, 0, -1),
    "hydroponics": (18, 0, -4),
    "laboratory": (10, 20, -10),
    "medbay": (20, 0, -8),
    "repair-bay": (20, 5, -8),
    "research-and-development": (50, 0, -12),
    "scanner": (80, 0, -6),
    "zoological-division": (10, 0, -2),
    "alien-beacons": (40, 0, -20),
    "anomalous-lab": (12, 0, -10),
    "cloning-bays": (20, 20, -18),
    "necryogenics": (30, 0, -8),
    "motor-pool": (40, 0, -30),
}


def builders(**settings):
    """100 of each supply, 50 Power, all the research, and orders to give."""
    game = colony(98, 100, **settings).room("generator", -2, 0).knowing(*RESEARCH.values())
    return game.explore(0, 1, "AH")


def places(game, slug):
    return {answer[3:] for answer in game.copy().play(f"build:room.{slug}").legal if answer.startswith("at:")}


@pytest.mark.parametrize("slug", PRINTED)
def test_a_room_costs_what_is_printed(slug):
    game = builders().play(cards=["7H"]).build(slug, 2, 0)
    assert (100 - game["resources"], 100 - game["funding"], game["power"] - 50) == PRINTED[slug]
    assert game.space(2, 0)["working"]


@pytest.mark.parametrize("slug", RESEARCH)
def test_a_room_that_needs_research_waits_for_it(slug):
    game = colony(100, 100).explore(0, 1, "AH")
    assert "research" in game.why_not(f"build:room.{slug}")
    assert f"build:room.{slug}" in game.knowing(RESEARCH[slug]).legal


@pytest.mark.parametrize(
    "slug", ["habitat", "landing-pad", "orbital-defence", "solar-panels", "alien-beacons", "motor-pool"]
)
def test_a_surface_room_cannot_go_underground(slug):
    assert {place.split(",")[1] for place in places(builders(), slug)} == {"0", "-1"}


@pytest.mark.parametrize("slug", ["landing-pad", "orbital-defence", "solar-panels"])
def test_a_room_open_to_the_sky_takes_no_habitat_and_nothing_on_top(slug):
    game = builders(planet="barren-rock").room("habitat", -3, 0)
    assert "-3,0" not in places(game, slug)
    game.build(slug, 2, 0).play("end-turn").explore(0, 2, "AH")
    assert "2,-1" not in places(game, "habitat")
    assert "0,-1" in places(game, "habitat")


@pytest.mark.entry("room.corridor")
def test_a_corridor_leads_sideways():
    game = builders()
    assert {"1,1", "-1,1"} <= places(game, "corridor")
    assert "0,2" not in places(game, "corridor")
    assert game.build("corridor", 1, 1).space(1, 1)["links"] == [[0, 1]]


@pytest.mark.entry("room.stairs")
def test_stairs_lead_up_and_down_for_nothing():
    game = builders().shaft(2)
    assert "1,2" not in places(game, "stairs")
    assert game.build("stairs", 0, 3).space(0, 3)["links"] == [[0, 2]]
    assert (game["resources"], game["funding"], game["power"]) == (100, 100, 50)


@pytest.mark.entry("room.habitat")
def test_a_habitat_is_a_turns_build_and_holds_one_room():
    game = builders(planet="barren-rock").build("habitat", 2, 0)
    assert "build:room.medbay" not in game.legal
    game.play("end-turn").explore(0, 2, "AH")
    assert "2,0" not in places(game, "habitat")
    game.build("medbay", 2, 0).play("end-turn").explore(0, 3, "AH")
    assert game.space(2, 0)["working"]
    assert "2,0" not in places(game, "barracks")


@pytest.mark.entry("room.generator")
@pytest.mark.parametrize("slug", ["barracks", "crew-quarters", "charging-bay", "zoological-division"])
def test_radiation_keeps_generators_and_unit_rooms_apart(slug):
    game = builders().tunnel((0, 1), (0, 3))
    beside = {"0,3", "0,1", "1,2", "-1,2"}
    assert not beside & places(game.room("generator", 0, 2), slug)
    assert "1,3" in places(game, slug)
    assert beside <= places(game, "medbay")
    assert not beside & places(game.room(slug, 0, 2), "generator")


def test_the_ships_generator_does_not_irradiate_but_the_bridge_counts_as_a_unit_room():
    assert "-1,1" in places(builders(), "barracks")
    assert "0,1" not in places(builders(), "generator")


@pytest.mark.entry("room.generator")
@pytest.mark.parametrize(("slug", "allowed"), [("mutant", True), ("dwarf-soldier", False)])
def test_a_generator_may_go_beside_quarters_that_hold_only_mutants(slug, allowed):
    game = builders().room("specialised-quarters", 0, 1).house(slug, 1, 0, 1)
    assert ("0,2" in places(game, "generator")) == allowed


@pytest.mark.entry("room.solar-panels")
def test_one_two_and_three_panels_in_a_row_make_10_25_and_40():
    game, made = builders(), []
    for x in (2, 3, 4):
        made.append(game.build("solar-panels", x, 0)["power"] - 50)
        game.play("end-turn").explore(0, x, "AH")
    assert made == [10, 25, 40]


@pytest.mark.entry("room.solar-panels")
def test_a_damaged_panel_breaks_the_row():
    game = (
        colony()
        .room("solar-panels", 2, 0)
        .room("solar-panels", 3, 0, damaged=True)
        .room("solar-panels", 4, 0)
    )
    assert game["power"] == 25 + 20


def capped():
    game = colony(100, 100).shaft(1).explore(0, 2, "6C")
    assert places(game, "eruption-engine") == {"0,2"}
    return game.build("eruption-engine", 0, 2)


@pytest.mark.entry("room.eruption-engine")
def test_an_eruption_engine_makes_fifteen_on_an_eruption_and_nowhere_else():
    assert "build:room.eruption-engine" not in builders().legal
    game = capped()
    assert (game["resources"], game["power"], game.space(0, 2)["liquid"]) == (75, 40, None)


@pytest.mark.entry("room.eruption-engine")
def test_a_capped_eruption_floods_no_more():
    game = capped().play("end-turn").explore(1, 1, "AH").play("end-turn").explore(1, 2, "AH").play("end-turn")
    game.explore(1, 3, "6C")
    assert [(space["x"], space["row"]) for space in game["spaces"] if space["liquid"]] == [(1, 3)]


@pytest.mark.entry("room.eruption-engine")
def test_an_engine_flooded_by_another_eruption_can_be_drained_and_repaired():
    game = capped().play("end-turn").explore(1, 2, "6C")
    assert game["power"] == 25
    assert game.play("drain", "at:0,2", "repair", "at:0,2")["power"] == 40


@pytest.mark.entry("room.necryogenics")
def test_necryogenics_works_but_cannot_be_passed_through():
    game = builders().room("hydroponics", 0, 2, linked_to=(0, 1)).play("build:room.necryogenics")
    assert "cut off" in game.prompt.option("at:0,1").warning
    assert game.prompt.option("at:1,1").warning == ""
    game.play("at:0,1")
    assert (game.space(0, 1)["working"], game.space(0, 2)["connected"]) == (True, False)
