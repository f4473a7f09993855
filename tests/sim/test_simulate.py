import csv
import io
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from tests.support import colony
from umbra import Game, Settings
from umbra.sim import Report, Result, generate, simulate
from umbra.sim.report import Rate

BOTS = "tests.sim.bots"


def processes():
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


def test_the_report_is_the_same_on_any_executor():
    def play(executor):
        return simulate(Settings.short_campaign(seed=40), 12, bot="random", executor=executor)

    with ThreadPoolExecutor(3) as threads, processes() as workers:
        assert play(None) == play(threads) == play(workers)


def test_any_game_of_a_batch_can_be_played_again_by_its_seed():
    batch = simulate(Settings(seed=10), 5, bot="random")
    assert [result.seed for result in batch.results] == [10, 11, 12, 13, 14]
    assert simulate(Settings(seed=13), 1, bot="random").results == [batch.results[3]]


def test_a_game_is_cut_short_at_the_last_turn():
    report = simulate(Settings(seed=1, grace_turns=9), 3, bot=f"{BOTS}:Plain", max_turns=4)
    assert report.outcomes == {"gambit": 0, "collector": 0, "fallen": 0, "unfinished": 3}
    assert {result.turns for result in report.results} == {4}


def test_playing_on_goes_past_the_gambit():
    settings = Settings(seed=1, gambit_by=1, combat=False, grace_turns=400)
    (retired,) = simulate(settings, 1, max_turns=400).results
    (played_on,) = simulate(settings, 1, max_turns=retired.turns + 3, play_on=True).results
    assert retired.turns == retired.gambit_turn == played_on.gambit_turn == played_on.turns - 3


def test_a_game_that_raises_is_counted_with_its_seed_and_the_rest_go_on():
    barren = [seed for seed in range(1, 13) if "Barren" in Game.new(Settings(seed=seed)).events[1].text]
    summary = simulate(Settings(seed=1), 12, bot=f"{BOTS}:Unlucky", max_turns=5).summary()
    assert barren and [failure["seed"] for failure in summary["failures"]] == barren
    assert summary["errors"] + sum(summary["outcomes"].values()) == summary["games"] == 12


@pytest.mark.parametrize(("bot", "cause"), [("Cheat", "IllegalAnswer"), ("Ditherer", "did not end")])
def test_a_bot_that_cheats_or_never_ends_its_turn_is_an_error(bot, cause, monkeypatch):
    monkeypatch.setattr("umbra.sim.runner.MOST_DECISIONS_A_TURN", 50)
    (error,) = simulate(Settings(seed=1, grace_turns=5), 1, bot=f"{BOTS}:{bot}").errors
    assert cause in error.cause


def test_games_lost_with_their_worker_are_errors():
    with processes() as workers:
        report = simulate(Settings(seed=1), 3, bot=f"{BOTS}:Crasher", executor=workers)
    assert [error.seed for error in report.errors] == [1, 2, 3]


@pytest.mark.parametrize("threads", [0, 1])
def test_ctrl_c_reports_what_is_done(threads):
    def progress(result):
        done.append(result)
        if len(done) == 3:
            raise KeyboardInterrupt

    done = []
    with ThreadPoolExecutor(1) as pool:
        report = simulate(
            Settings(seed=1), 400, bot="random", executor=pool if threads else None, progress=progress
        )
    assert report.interrupted and len(report.results) == 3


def test_several_settings_take_turns():
    variants = [Settings(seed=1), Settings(seed=1, terraformers=("dying",))]
    report = simulate(variants, 5, bot="random", max_turns=2)
    assert {name: rate.games for name, rate in report.by_terraformer.items()} == {"none": 3, "dying": 2}


def test_the_interval_is_wilsons():
    # Worked by hand, with z = 1.96.
    assert Rate.of(50, 100)[3:] == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Rate.of(0, 10)[3:] == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_win_leaves_the_survival_curve_without_lowering_it():
    results = [
        Result(1, "fallen", turns=10, cause="Terror"),
        Result(2, "gambit", turns=20, gambit_turn=20),
        Result(3, "fallen", turns=30, gambit_turn=25, cause="Terror"),
        Result(4, "unfinished", turns=40),
        Result(5, "error", cause="KeyError"),
    ]
    report = Report("commander", [], 5, results)
    assert report.survival() == [(0, 1), (10, 0.75), (20, 0.75), (30, 0.375), (40, 0.375)]
    assert report.win_rate[:3] == (2, 4, 0.5)
    assert report.causes == {"Terror": 2}
    assert [row["outcome"] for row in csv.DictReader(io.StringIO(report.csv()))] == [
        r.outcome for r in results
    ]


@pytest.mark.parametrize("planet", ["barren-rock", "goldilocks"])
def test_a_generated_colony_looks_lived_in(planet):
    game = generate(Settings(seed=7, planet=planet), 60)
    spaces = game.table.state.spaces.values()
    rooms = [space for space in spaces if space.room]
    assert game.view()["turn"] == 61
    assert len({space.room.kind for space in rooms}) >= 12
    assert len({space.at.row for space in rooms}) >= 4
    assert sum(len(space.links) > 2 for space in spaces) >= 8


def test_a_generated_colony_can_be_undone_turn_by_turn():
    game = Game.loads(generate(Settings.short_campaign(seed=7), 5).dumps())
    turns = []
    while game.can_undo:
        game.undo()
        turns.append(game.view()["turn"])
    assert turns == [5, 4, 3, 2, 1]


def test_a_colony_that_falls_is_played_again_and_always_the_same_way():
    settings = Settings(seed=1, house_rules={"unit.marine": {"strength": 1}})
    doomed = next(
        result for result in simulate(settings, 10, max_turns=8).results if result.outcome == "fallen"
    )
    first, second = (generate(replace(settings, seed=doomed.seed), 8) for _ in range(2))
    assert (first.view()["turn"], first.view()["outcome"]) == (9, None)
    assert first.events == second.events
    assert [event.amount for event in first.events if event.kind == "turn"] == list(range(1, 10))


def test_a_result_counts_each_terror_once(monkeypatch):
    game = colony().shaft(5)
    game.stack(["BJ", "AH", "4H", "6H"])
    monkeypatch.setattr(Game, "new", lambda settings: game)
    assert simulate(Settings(seed=1), 1, bot="random", max_turns=1).results[0].terrors == 1
