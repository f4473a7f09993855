from itertools import islice

import pytest

from tests.rules.combat.scenes import ambush
from tests.support import colony
from umbra import IllegalAnswer, Settings
from umbra.bots.advice import play_turn, suggest
from umbra.bots.odds import rollouts, summed
from umbra.sim import generate


def forecast(game, answer=None, times=1):
    return summed(list(islice(rollouts(game, answer), times)))


def test_a_suggestion_is_legal_has_a_one_line_reason_and_changes_nothing():
    game = generate(Settings.short_campaign(seed=2), 6)
    for _ in range(60):
        before = game.dumps()
        answer, reason = suggest(game)
        assert game.dumps() == before
        assert reason.endswith(".") and "\n" not in reason and len(reason) < 110
        game.answer(answer)


def test_one_undo_takes_back_a_turn_that_was_played_for_you():
    game = generate(Settings.short_campaign(seed=2), 6)
    before = game.view()
    play_turn(game)
    assert (game.view()["turn"], game.prompt.kind) == (8, "explore")
    game.undo()
    assert game.view() == before


def test_it_is_for_the_player_to_say_whether_to_play_on():
    game = colony().shaft(5)
    game.stack(["RJ", "KH", "QH"])
    play_turn(game)
    assert game.prompt.kind == "victory"
    play_turn(game)
    assert (game["turn"], game["outcome"]) == (2, "gambit")


def test_there_is_no_advice_once_the_game_is_over():
    game = colony()
    game.abandon()
    for ask in (suggest, forecast):
        with pytest.raises(IllegalAnswer, match="over"):
            ask(game)


@pytest.mark.parametrize(("strength", "win", "losses"), [(50, 1, 0), (60, 1, 2), (200, 0, 5)])
def test_the_forecast_of_a_fight_without_chance_is_exact(strength, win, losses):
    game = ambush(colony().shaft(5), strength, 0, 5)
    before = game.dumps()
    assert forecast(game) == (win, losses, 1)
    assert game.dumps() == before


def test_the_forecast_of_a_choice_cannot_see_the_stacked_roll():
    # Only a 4 on 1D4 claims the war machine. Woken, it is too strong for the guard.
    game = colony().shaft(2).room("crew-quarters", 1, 1, linked_to=(0, 1)).house("hacker", 1, 1, 1)
    game.explore(0, 3, "8S").stack(dice=[4])
    assert 0.13 < forecast(game, "yes", times=200).win < 0.35
    assert forecast(game, "no") == (1, 0, 1)


def test_an_illegal_choice_has_no_forecast():
    with pytest.raises(IllegalAnswer):
        forecast(colony(), "explore:9,9")
