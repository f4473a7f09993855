import pytest

from tests import random_play


@pytest.mark.parametrize("seed", range(60))
def test_random_play_keeps_the_invariants(seed):
    game, _ = random_play.play(seed, most_answers=250)
    assert game.record.answers


@pytest.mark.parametrize("seed", range(100, 109))
def test_saving_and_loading_at_every_prompt_changes_nothing(seed):
    checked, _ = random_play.play(seed, most_answers=120, save_rate=1)
    assert checked.record.answers
