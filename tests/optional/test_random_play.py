import pytest

from tests import random_play
from tests.optional.scenes import ALL_NINE, told


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("slug", ALL_NINE)
def test_random_play_under_each_terraformer(slug, seed):
    _, entries = random_play.play(3 * ALL_NINE.index(slug) + 1 + seed, most_answers=150, terraformers=(slug,))
    assert f"terraformer.{slug}" in entries


@pytest.mark.parametrize("seed", range(6))
def test_random_play_under_all_nine_with_layers(seed):
    game, _ = random_play.play(seed, most_answers=200, terraformers=ALL_NINE, layers=True)
    assert len(told(game, "terraformer")) == 9


def test_random_play_through_the_layers():
    games = [
        random_play.play(seed, most_answers=200, save_rate=0.01, layers=True)[0] for seed in (1, 2, 4, 5)
    ]
    assert any(len(told(game, "layer")) > 1 for game in games)


@pytest.mark.parametrize("seed", range(3))
def test_random_play_with_a_real_deck(seed):
    game, _ = random_play.play(seed, most_answers=200, real_deck=True)
    assert told(game, "card") and not game.table.state.chance.cards
