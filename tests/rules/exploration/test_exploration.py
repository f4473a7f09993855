import pytest

from tests.support import cards_drawn, colony, spot
from umbra.rules.map.terrain import describe


def test_only_rock_and_ground_next_to_the_colony_can_be_explored():
    assert sorted(colony().legal) == [f"explore:{code}" for code in ("-1,1", "-2,0", "0,1", "1,1", "2,0")]


@pytest.mark.parametrize(("rank", "value"), [("A", 1), ("7", 7), ("10", 10), ("J", 11), ("Q", 12), ("K", 13)])
def test_a_red_card_pays_its_value_plus_the_depth(rank, value):
    hearts, diamonds = (colony(0, 0).shaft(2).explore(0, 3, rank + suit) for suit in "HD")
    assert (hearts["resources"], hearts["funding"]) == (value + 3, 0)
    assert (diamonds["resources"], diamonds["funding"]) == (0, value + 3)


def test_the_surface_is_depth_zero_however_far_out():
    assert colony(0, 0).explore(2, 0, "9H")["resources"] == 9


def test_a_red_card_leaves_a_cavern_linked_only_to_where_it_was_dug_from():
    game = colony().shaft(1).explore(1, 1, "2H")
    assert (game.space(1, 1)["links"], game.space(1, 1)["finds"]) == ([[0, 1]], [])
    assert game.build("barracks", 1, 1).space(1, 1)["room"] == "room.barracks"


def test_the_player_chooses_the_side_to_dig_from():
    assert colony().shaft(1).play("dig:1,1:above", cards=["2H"]).space(1, 1)["links"] == [[1, 0]]


def test_one_can_explore_upwards():
    game = colony().tunnel((0, 0), (0, 2), (3, 2)).explore(3, 1, "2H")
    assert game.space(3, 1)["links"] == [[3, 2]]


@pytest.mark.parametrize(("x", "row"), [(2, 0), (0, 1)])
def test_spades_are_redrawn_on_the_surface_and_at_depth_one(x, row):
    assert colony(0, 0).explore(x, row, "9S", "KS", "5H")["resources"] == 5 + row


def test_a_spade_counts_from_depth_two():
    assert colony().shaft(1).explore(0, 2, "5S").space(0, 2)["finds"] == ["remnant.probe"]


def test_at_a_slow_pace_a_red_space_stays_unexplored():
    game = colony(0, 0, slow_pace=True).explore(0, 1, "5H").play("end-turn")
    assert game.space(0, 1) is None
    game.explore(0, 1, "5D").play("end-turn").explore(0, 1, "7C")
    assert (game["resources"], game["funding"], game.space(0, 1)["finds"]) == (6, 6, ["formation.worms"])


def test_grace_turns_redraw_every_black_card_and_then_end():
    game = colony(0, 0, grace_turns=1).shaft(5).explore(0, 6, "7C", "9S", "BJ", "2H")
    assert game["resources"] == 8
    assert game.play("end-turn").explore(0, 7, "7C").space(0, 7)["finds"] == ["formation.worms"]


def test_grace_turns_keep_the_red_joker():
    assert len(colony(grace_turns=1).shaft(5).explore(0, 6, "RJ", "2H", "3H")["artefacts"]) == 1


def test_jokers_appear_at_any_depth_once_they_are_in():
    assert len(colony().shaft(5).explore(2, 0, "RJ", "2H", "3H")["artefacts"]) == 1


@pytest.mark.parametrize("joker", ["RJ", "BJ"])
def test_deep_jokers_are_redrawn_above_depth_five(joker):
    game = colony(0, 0, deep_jokers=True).shaft(5).explore(1, 4, joker, "2H")
    assert (game["resources"], game["artefacts"], game["enemies"]) == (6, [], [])


def test_deep_jokers_count_at_depth_five():
    assert len(colony(deep_jokers=True).shaft(5).explore(1, 5, "RJ", "2H", "3H")["artefacts"]) == 1


def test_a_joker_is_redrawn_outside_exploration():
    game = colony().shaft(5).explore(0, 6, "KC", "BJ", "RJ", "7H")
    assert ("anomaly.travellers" in game["effects"], game["enemies"], game["artefacts"]) == (True, [], [])


def jokers_in(game):
    """How many of the two come up in 400 shuffles."""
    earlier = len(cards_drawn(game))
    firsts = {cards_drawn(game.copy(seed=seed).explore(2, 0))[earlier] for seed in range(400)}
    return len(firsts & {"RJ", "BJ"})


def test_jokers_go_in_at_depth_five():
    assert (jokers_in(colony().shaft(4)), jokers_in(colony().shaft(5))) == (0, 2)


def test_only_explored_spaces_count_towards_depth():
    built = colony().shaft(4).room("stairs", 0, 5, linked_to=(0, 4))
    assert jokers_in(built) == 0
    assert jokers_in(built.explore(1, 5, "2H").play("end-turn")) == 2
    assert jokers_in(colony().shaft(5).room("stairs", 0, 5)) == 2


def test_a_scar_counts_only_where_it_was_found():
    assert jokers_in(colony().explore(0, 1, "10C").play("end-turn").room("stairs", 0, 5)) == 0
    assert jokers_in(colony().shaft(4).explore(0, 5, "10C").play("end-turn")) == 2


def test_with_a_discard_pile_no_card_returns_until_the_deck_is_empty():
    # Endless grace at a slow pace draws for nothing but exploration.
    game = colony(discard_pile=True, slow_pace=True, grace_turns=100)
    while len(cards_drawn(game)) < 60:
        game.explore(0, 1).play("end-turn")
    assert len(set(cards_drawn(game)[:52])) == 52


def test_without_one_every_card_is_shuffled_back():
    game = colony(slow_pace=True, grace_turns=100)
    while len(cards_drawn(game)) < 52:
        game.explore(0, 1).play("end-turn")
    assert len(set(cards_drawn(game)[:52])) < 52


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ((0, 0), "Bridge (0, surface)"),
        ((0, 1), "Cavern (0, depth 1)"),
        ((1, 1), "Rock (1, depth 1)"),
        ((9, 0), "Open ground (9, surface)"),
        ((0, -1), "Sky (0, height 1)"),
    ],
)
def test_a_space_is_named_by_what_is_there_and_its_depth(place, words):
    assert describe(colony().shaft(1).table, spot(*place)) == words
