"""A few of the soak's games; and proof that its checks notice what they are there to notice."""

import runpy
from pathlib import Path
from random import Random

import pytest

from tests import random_play
from tests.optional.scenes import ALL_NINE, told
from tests.random_play import mixture, reach, scenes
from tests.random_play.player import Wanderer
from tests.random_play.playthrough import Habits, Playthrough
from tests.support import colony
from umbra import Game, Settings
from umbra.engine.choices import Shortlist
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.rerun import RuleError
from umbra.rules import turn
from umbra.rules.combat import rounds
from umbra.rules.orders.quotes import PriceList

SOAK = Path(__file__).parent.parent / "scripts" / "soak.py"


@pytest.mark.parametrize(
    ("bot", "seed"), [*(("random", seed) for seed in range(30)), ("commander", 0), ("commander", 1)]
)
def test_a_game_of_the_soak_passes_its_checks(bot, seed):
    assert mixture.play(bot, seed, most_answers=200).answers


@pytest.mark.parametrize("scene", mixture.SCENES["random"], ids=lambda scene: scene.name)
def test_every_scene_passes_every_check_at_every_prompt(scene):
    rng, settings = Random(1), Settings(seed=1, cyberspace="real-time")
    habits = Habits(inline=0.5, shadow=1, audit=1, undo=0.3, reload=0.5, deal=scene.deal)
    assert Playthrough(scene.start(settings, rng), rng, habits).play(15).answers


@pytest.mark.parametrize("slug", ALL_NINE)
def test_random_play_under_each_terraformer(slug):
    _, reached = random_play.play(3 * ALL_NINE.index(slug) + 1, most_answers=100, terraformers=(slug,))
    assert f"terraformer.{slug}" in reached


def test_random_play_with_a_real_deck():
    game, _ = random_play.play(1, most_answers=200, real_deck=True)
    assert told(game, "card") and not game.table.state.chance.cards


def test_a_seed_gives_the_same_game_again():
    first, second = (mixture.play("random", 5).game.events for _ in range(2))
    assert first == second


def test_only_what_comes_up_in_play_is_reached():
    game = scenes.DEEP.start(Settings(seed=1, planet="goldilocks"), Random(1))
    played = Playthrough(game, Random(1), Habits(), given=reach.held(game.table.state))
    game.play(game.legal[0], "build:room.corridor", cards=["2H"]).play(game.legal[0])
    assert played.reached() == {"planet.goldilocks", "room.corridor"}
    assert len(reach.PLAYABLE) == 285


def test_the_script_reports_endings_and_entries(capsys):
    soak = runpy.run_path(str(SOAK))
    results = [soak["play"](task) for task in soak["schedule"]({"random": 3}, 7)]
    soak["report_games"](results)
    assert "challenge.hubworld" in soak["report_reach"](results)
    assert [result.seed for result in results] == [7, 8, 9]
    assert "random: 3 games" in capsys.readouterr().out


# Each of these breaks the game on purpose.


def fails(complaint, game=None, bot=None, **habits):
    game = game or colony(500, 500, combat=False, upkeep=False)
    with pytest.raises((AssertionError, RuleError), match=complaint):
        Playthrough(game, Random(1), Habits(stretch=20, stack=0, **habits), bot).play(300)


def test_a_stale_figure_is_noticed(monkeypatch):
    monkeypatch.setattr(Table, "_invalidate", lambda table: None)
    fails("stale figure", audit=1)
    fails("a fresh table", inline=1, shadow=1)


def test_a_stale_list_of_subscribers_is_noticed(monkeypatch):
    monkeypatch.setattr(Table, "_invalidate", lambda table: table._derived.clear())
    game = scenes.SCHOLARS.start(Settings(seed=1, combat=False), Random(1))
    fails("stale figure", game, Wanderer(Random(1), "research"), audit=1, inline=1)


def test_a_legal_order_left_off_a_shortlist_is_noticed(monkeypatch):
    monkeypatch.setattr(PriceList, "shortlist", lambda prices, table: Shortlist(prices.offers))
    fails("left off a shortlist", audit=1)


def test_a_turn_that_cannot_be_ended_is_noticed(monkeypatch):
    monkeypatch.setattr(turn, "END_TURN", Option("end-turn", "End turn", reason="Never"))
    fails("cannot be ended")


def test_a_walled_in_colony_that_is_offered_no_end_is_noticed(monkeypatch):
    game = colony(combat=False, upkeep=False)
    monkeypatch.setattr(turn, "frontier", lambda table: {})
    monkeypatch.setattr(turn, "_giving_up", lambda table: None)
    fails("nothing to explore", game)


def test_an_endless_fight_is_noticed(monkeypatch):
    monkeypatch.setattr(rounds, "fighting_enemies", lambda table: [])
    monkeypatch.setattr(rounds, "break_deadlock", lambda table: None)
    game = colony().shaft(3)
    with game.arranging() as table:
        table.state.units.clear()
    game.stack(["9S"], [4])
    fails("endless fight", game, Wanderer(Random(1), "explore:0,4"), inline=1)


def test_an_undo_that_does_nothing_is_noticed(monkeypatch):
    monkeypatch.setattr(Game, "undo", lambda game: None)
    fails("undo did not restore", undo=1)


def test_a_load_that_changes_the_seed_is_noticed(monkeypatch):
    monkeypatch.setattr(Game, "from_record", classmethod(lambda cls, record: cls(record).copy(seed=2)))
    fails("loading changed the game", reload=1)
