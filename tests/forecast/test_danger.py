from math import sqrt

import pytest
from pytest import approx

from tests.forecast.scenes import auto_fight, far_garrison, forecast
from tests.support import colony, spot
from umbra.bots import advice
from umbra.forecast import danger
from umbra.forecast.work import Jobs, advance, finish
from umbra.model.spots import BRIDGE


def threat(found, cause):
    return next(each for each in found.threats if each.cause == cause)


def outlook(game, jobs=None):
    return finish(danger.outlook(danger.Situation.of(game), danger.latest_dig(game), jobs or Jobs()))


def test_the_chance_of_a_fight_at_depth_1_is_the_books():
    # Of 39 cards: the eggs, the waste dump, spores and the lair always fight, and the wild cavern on 1D2.
    # The Ace brings Attack! or Invasion!. The King brings the hive on 1D2, or the evil dimension.
    expected = (4 + 1 / 2 + 2 / 13 + 1.5 / 13) / 39
    assert forecast(colony(), "explore:0,1").fight == approx(expected)


def test_a_rare_killer_from_the_sky_is_not_missed():
    invasion = threat(forecast(far_garrison(), "explore:2,8"), "event.invasion")
    assert invasion.chance == invasion.fall == approx(2 / 54 / 13)
    assert sorted(invasion.cards) == ["AC", "AS"]
    assert invasion.example.attacker == ("Alien invaders", 105, [spot(-1, 0), BRIDGE])


def test_neither_the_seed_nor_stacked_cards_change_it():
    stacked = colony(seed=2)
    stacked.stack(cards=["3C", "JH"], dice=[1, 1])
    plain = colony(seed=3)
    assert danger.Situation.of(stacked) == danger.Situation.of(plain)
    assert forecast(stacked, "explore:0,1") == forecast(plain, "explore:0,1")


def test_it_leaves_the_game_as_it_was():
    game = colony()
    before = game.dumps(), game.view()
    outlook(game)
    assert (game.dumps(), game.view()) == before


def test_a_real_deck_has_the_same_odds():
    assert forecast(colony(real_deck=True), "explore:0,1") == forecast(colony(), "explore:0,1")


def test_grace_turns_are_safe_until_the_orders_of_the_last():
    game = colony(grace_turns=1)
    assert outlook(game).danger[:3] == (0, 0, [])
    assert outlook(game.explore(0, 1, "2H")).danger.fall > 0


def test_a_card_that_lies_face_up_is_certain():
    game = colony()
    with game.arranging() as table:
        table.state.scanned[spot(0, 1)] = "QC"
    assert forecast(game, "explore:0,1")[:2] == (1, 0)


def test_a_scanner_lessens_the_danger():
    game = colony().room("scanner", 2, 0, linked_to=(1, 0))
    assert forecast(game, "explore:0,1").fall < forecast(colony(), "explore:0,1").fall / 4


def test_floods_and_decompression_are_threats():
    game = colony().shaft(1).room("barracks", 0, 1).house("marine", 5, 0, 1)
    lava = threat(forecast(game, "explore:1,1"), "formation.eruption")
    assert (lava.units_lost, lava.example.hazard.kind) == (5, "fluid")
    breach = threat(forecast(colony(planet="barren-rock"), "explore:0,1"), "formation.breach")
    assert (breach.units_lost, breach.example.hazard.kind) == (5, "decompression")


def test_a_patrol_is_seen_turns_ahead():
    due = {each.threat.cause: each for each in outlook(colony(terraformers=("forbidden-space",))).due}
    assert due["event.invasion"].turn == 4
    assert due["event.invasion"].threat.fall == approx(1 / 4)


def test_a_beacon_may_bring_any_ship():
    game = colony(upkeep=False).room("alien-beacons", 2, 0, linked_to=(1, 0))
    frigate = next(each.threat for each in outlook(game).due if each.threat.cause == "ship.imperial-frigate")
    assert frigate.fall == approx(1 / 4 / 13)


def test_a_dying_planet_is_certain():
    game = colony(terraformers=("dying",))
    with game.arranging() as table:
        table.state.turn = 28
    ((turn, end),) = outlook(game).due
    assert (turn, end.fall) == (30, 1)


def test_work_is_taken_up_where_it_was_left_and_kept():
    jobs, steps = Jobs(), []

    def count():
        for step in range(3):
            steps.append(step)
            yield
        return "done"

    next(jobs.shared("key", count))
    assert advance(jobs.shared("key", count), 0) is None
    assert [finish(jobs.shared("key", count)) for _ in range(2)] == ["done", "done"]
    assert steps == [0, 1, 2]


def test_work_that_fails_is_begun_afresh():
    def broken():
        yield
        raise KeyError

    jobs = Jobs()
    for _ in range(2):
        with pytest.raises(KeyError):
            finish(jobs.shared("key", broken))


def test_the_forecast_made_during_the_orders_serves_the_next_dig():
    game, jobs = colony().explore(0, 1, "2H"), Jobs()
    early = outlook(game, jobs)
    assert outlook(game.play("end-turn"), jobs).danger.threats[0].example is early.danger.threats[0].example


def test_what_is_stated_is_what_then_happens():
    game, digs = colony().shaft(2), 500
    stated, fights, falls = forecast(game, "explore:0,3"), 0, 0
    for seed in range(digs):
        real = game.copy(seed=seed).explore(0, 3)
        while auto_fight(real).prompt and real.prompt.kind != "orders":
            real.answer(advice.suggest(real).answer)
        fights += any(event.kind == "combat" for event in real.events)
        falls += real.prompt is None
    assert stated.fall > 0.02
    for chance, count in ((stated.fight, fights), (stated.fall, falls)):
        assert abs(count - digs * chance) < 3 * sqrt(digs * chance * (1 - chance))


def test_a_rough_forecast_differs_only_in_its_terrors():
    game, jobs = colony().shaft(5), Jobs()
    situation, dig = danger.Situation.of(game), game.prompt.option("explore:0,6")
    rough, full = (finish(danger.of_dig(situation, dig, jobs, rough=each)) for each in (True, False))
    assert (rough.is_rough, full.is_rough) == (True, False)
    assert full.trials - rough.trials == danger.TRIALS_A_CARD - danger.ROUGH_TERRORS
    assert threat(rough, "find.terror").chance == approx(threat(full, "find.terror").chance) == approx(1 / 54)
