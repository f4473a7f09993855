"""Expeditions and their Discoveries."""

import pytest

from tests.support import colony


def launched(**settings):
    """An Expedition has just been paid for, and the colony has 100♥ and 100♦."""
    game = colony(98, 120, slow_pace=True, upkeep=False, **settings).room("motor-pool", 2, 0)
    return game.explore(0, 1, "AH").play("expedition", "at:2,0")


def travel(game, *cards):
    """End the turn on those cards, and explore for 2♥ in the next."""
    return game.play("end-turn", cards=cards).explore(0, 1, "AH")


def recall(game, *cards, dice=()):
    order = next(option for option in game.legal if option.startswith("expedition-home"))
    return game.play(order, "end-turn", cards=cards, dice=dice)


def bring_home(rank, *cards, dice=()):
    return recall(travel(launched(), "JH", f"{rank}S"), "AD", *cards, dice=dice)


def load(game):
    (trip,) = game["expeditions"]
    return trip["damage"], trip["resources"], trip["funding"]


def test_a_launch_costs_20_funding_and_takes_no_crew():
    game = launched()
    assert (game["funding"], game.count("marine"), load(game)) == (100, 5, (0, 0, 0))


def test_a_launch_needs_a_working_motor_pool_of_its_own():
    assert "still out" in launched().why_not("expedition")
    unpowered = colony().room("motor-pool", 2, 0).explore(0, 1, "AH")
    assert "working Motor Pool" in unpowered.why_not("expedition")


def test_it_cannot_be_recalled_in_the_turn_of_its_launch():
    assert not [option for option in launched().legal if option.startswith("expedition-home")]


@pytest.mark.parametrize(
    ("card", "expected"),
    [("AH", (0, 1, 0)), ("10H", (0, 10, 0)), ("7D", (0, 0, 7)), ("2C", (1, 0, 0)), ("KS", (1, 0, 0))],
)
def test_each_turn_draws_a_card_and_banks_nothing(card, expected):
    game = launched().play("end-turn", cards=[card])
    assert (load(game), game["resources"], game["funding"]) == (expected, 100, 100)


def test_a_joker_is_drawn_again():
    assert load(travel(launched(), "BJ", "RJ", "4D")) == (0, 0, 4)


def test_the_return_card_counts_and_the_load_is_banked():
    game = recall(travel(launched(), "9H"), "6D")
    assert (game["expeditions"], game["resources"], game["funding"]) == ([], 100 + 2 + 9, 106)


def test_a_third_damage_even_on_the_return_card_loses_everything():
    game = launched()
    for cards in (["9D"], ["QD", "4S"], ["2C"], ["3S"]):
        travel(game, *cards)
    recall(game, "4C")
    assert (game["expeditions"], game["funding"], game.count("alien-mercenary")) == ([], 100, 0)


def test_a_second_face_card_brings_two_discoveries():
    game = travel(launched(), "JH", "QS", "4S", "KC", "AC")
    assert game["expeditions"][0]["discoveries"] == ["discovery.stranded", "discovery.living"]


def test_a_discovery_on_the_return_card_comes_home_too():
    assert recall(travel(launched(), "2H"), "KD", "4S").count("alien-mercenary") == 1


def test_two_motor_pools_each_draw_a_card():
    game = launched().room("motor-pool", 3, 0).play("expedition", "at:3,0", "end-turn", cards=["3H", "5H"])
    assert [trip["resources"] for trip in game["expeditions"]] == [3, 5]


@pytest.mark.entry("discovery.living")
def test_a_living_find_has_20_str_a_pip_and_lives_in_a_zoo():
    game = travel(launched().room("zoological-division", 3, 0), "JH", "AS")
    beast = recall(game, "AD", dice=[3])["units"][-1]
    assert (beast["kind"], beast["strength"], beast["x"]) == ("unit.creature", 60, 3)


@pytest.mark.entry("discovery.relic")
def test_a_relic_is_an_artefact_with_one_trait_at_the_motor_pool():
    game = bring_home(2, "9C", dice=[4, 1])
    assert [(found["name"], found["x"]) for found in game["artefacts"]] == [("Holy Obelisk", 2)]
    assert game["funding"] == 100 + 1 + 5


@pytest.mark.entry("discovery.giant")
def test_a_giant_ends_the_expedition_and_gives_a_room():
    game = launched().play("end-turn", cards=["JH", "3S", "5D"])
    assert "room.cloning-bays" not in game.legal
    game.play("room.scanner", "at:0,1")
    assert (game.space(0, 1)["room"], game["expeditions"]) == ("room.scanner", [])
    assert (game["resources"], game["funding"]) == (100, 105)


def test_a_giant_can_still_be_lost_on_the_way_home():
    game = travel(travel(launched(), "2C"), "3C").play("end-turn", cards=["JH", "3S", "4C"])
    assert (game.prompt.kind, game["expeditions"]) == ("explore", [])


@pytest.mark.entry("discovery.stranded")
def test_a_stranded_mercenary_joins_on_return():
    game = travel(launched(), "JH", "4S")
    assert game.count("alien-mercenary") == 0
    assert (recall(game, "AH").count("alien-mercenary"), game["funding"]) == (1, 100)


@pytest.mark.entry("discovery.cargo")
def test_cargo_loads_three_cards_of_any_suit_as_resources():
    assert load(travel(launched(), "JH", "5S", "KS", "AD", "7C")) == (0, 21, 0)


@pytest.mark.entry("discovery.dynamo")
def test_a_dynamo_is_a_free_generator():
    game = bring_home(6).play("at:3,0")
    assert (game.space(3, 0)["room"], game["resources"]) == ("room.generator", 102)


def test_a_gift_needs_no_habitat_to_be_waiting_for_it():
    game = recall(travel(launched(planet="barren-rock"), "JH", "6S"), "AD").play("at:3,0")
    assert game.space(3, 0)["room"] == "room.generator"


@pytest.mark.entry("discovery.civilisation")
def test_a_civilisation_is_remembered_and_changes_no_number():
    game = bring_home(7)
    assert (game["effects"], len(game["units"]), game["resources"]) == (["discovery.civilisation"], 5, 102)


@pytest.mark.entry("discovery.experience")
def test_experience_gives_10_str_to_a_unit_of_your_choice():
    game = recall(travel(launched().house("hacker", 1, 0, 0), "JH", "8S"), "AD")
    game.play(f"unit:{game['units'][-1]['id']}")
    assert [unit["strength"] for unit in game["units"]] == [5, 5, 5, 5, 5, 12]


@pytest.mark.entry("discovery.epiphany")
def test_an_epiphany_is_research_without_a_laboratory():
    assert bring_home(9, "4C")["effects"] == ["research.cloning"]


@pytest.mark.entry("discovery.mechanic")
@pytest.mark.parametrize(("points", "left", "paid"), [(2, 0, 10), (1, 1, 5), (0, 2, 0)])
def test_the_mechanic_mends_at_once_for_5_resources_a_point(points, left, paid):
    game = travel(travel(launched(), "2C"), "3C").play("end-turn", f"mend:{points}", cards=["JH", "10S"])
    assert (load(game)[0], game["resources"]) == (left, 104 - paid)


def test_the_mechanic_mends_no_more_than_you_can_pay_for():
    game = travel(travel(launched(), "2C"), "3C")
    with game.arranging() as table:
        table.state.resources = 9
    assert game.play("end-turn", cards=["JH", "10S"]).legal == ["mend:1", "mend:0"]
