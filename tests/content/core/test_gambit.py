"""The Reaper's Gambit, playing on, and the Collector."""

import pytest

from tests.support import colony, spot
from umbra.rules.map.terrain import unlink

SIX_TRAITS = ("AS", "4S", "6S", "7S", "JS", "QS")


def played_on(depth=1):
    """The Gambit is found, and a shaft runs down to that depth."""
    return colony().explore(0, 1, "RJ", "JS", "KH").play("play-on", "end-turn").shaft(depth)


def test_two_face_cards_are_the_gambit_and_you_may_end_there():
    game = colony().explore(0, 1, "RJ", "QS", "QH")
    assert (game.legal, game["artefacts"]) == (["retire", "play-on"], [])
    assert (game.play("retire").prompt, game["outcome"]) == (None, "gambit")


def test_one_face_card_is_an_ordinary_artefact():
    game = colony().explore(0, 1, "RJ", "QS", "10H")
    assert (game["outcome"], len(game["artefacts"])) == (None, 1)


def test_only_the_first_two_cards_can_be_the_gambit():
    assert colony().explore(0, 1, "RJ", "2S", "2H", "QH")["outcome"] is None


def test_after_the_gambit_food_no_longer_matters():
    game = played_on().room("barracks", 2, 0).explore(0, 2, "AH").play("recruit:unit.marine", "end-turn")
    assert (game.count("marine"), game["outcome"]) == (6, "gambit")


def test_after_the_gambit_two_faces_are_ordinary_traits_and_sentient_can_double():
    game = played_on().explore(0, 2, "RJ", "KS", "KH", dice=[1, 4])
    assert (game.prompt.kind, game["units"][-1]["strength"]) == ("orders", 160)


def test_gambit_by_makes_the_nth_red_joker_the_gambit():
    game = colony(gambit_by=3)
    for depth in (1, 2):
        assert game.explore(0, depth, "RJ", "2S", "9S").play("end-turn")["outcome"] is None
    assert game.explore(0, 3, "RJ", "2S", "9S")["outcome"] == "gambit"


def test_gambit_by_still_lets_two_faces_come_sooner():
    assert colony(gambit_by=3).explore(0, 1, "RJ", "JS", "QS")["outcome"] == "gambit"


@pytest.mark.entry("enemy.collector")
def test_the_collector_has_six_traits_and_300_str_at_depth_30():
    (collector,) = played_on(29).explore(0, 30, "BJ", *SIX_TRAITS)["enemies"]
    traits = [trait for trait in collector["traits"] if trait.startswith("terror.")]
    assert (collector["name"], collector["strength"], len(traits)) == ("The Collector", 300 + 150, 6)


def test_once_depth_30_is_reached_the_collector_wakes_at_any_depth():
    assert played_on(30).explore(1, 9, "BJ", "AS", "AH", *SIX_TRAITS[2:]).foes == [(300 + 50 + 45, 1, 9)]


def test_the_collector_needs_both_the_gambit_and_depth_30():
    assert played_on(28).explore(0, 29, "BJ", *SIX_TRAITS[:3]).foes == [(100 + 145, 0, 29)]
    assert colony().shaft(29).explore(0, 30, "BJ", *SIX_TRAITS[:3]).foes == [(100 + 150, 0, 30)]


def test_there_is_only_one_collector():
    game = played_on(29).explore(0, 30, "BJ", *SIX_TRAITS)
    with game.arranging() as table:
        unlink(table, spot(0, 20), spot(0, 21))
    game.stand_fast().play("end-turn").explore(1, 9, "BJ", *SIX_TRAITS[:3])
    assert [enemy["kind"] for enemy in game["enemies"]] == ["enemy.collector", "enemy.terror"]


def test_killing_the_collector_is_the_last_victory():
    game = played_on(29).explore(0, 30, "BJ", *SIX_TRAITS).stand_fast()  # Its jailers' laser does it.
    assert (game.prompt, game["outcome"]) == (None, "collector")


def test_a_room_built_at_depth_30_does_not_wake_the_collector():
    game = played_on(29).room("stairs", 0, 30, linked_to=(0, 29))
    assert game.explore(1, 9, "BJ", *SIX_TRAITS[:3]).foes == [(100 + 45, 1, 9)]
