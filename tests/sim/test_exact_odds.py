"""The game, played by a bot over many seeds, against odds that can be worked out from the book."""

from collections import Counter
from math import sqrt

from tests.support import colony
from umbra.bots.base import decider
from umbra.bots.loading import make_bot


class Digger:
    """Explores one space, and otherwise takes the first answer, which at the orders ends the turn."""

    def decide(self, table, prompt):
        return "explore:0,6" if prompt.kind == "explore" else prompt.options[0].id


def trials(scene, count, until, cards=()):
    """The events of the same scene, played on that many seeds as the simulator plays a game."""
    for seed in range(count):
        game = scene.copy(seed=seed)
        game.stack(cards)
        game.run(decider(make_bot(Digger, seed), game), until, history=False)
        yield game.events[len(scene.events) :]


def assert_odds(hits, count, odds):
    """Within 3.3 standard deviations, which chance passes once in a thousand."""
    assert abs(hits - count * odds) < 3.3 * sqrt(count * odds * (1 - odds)), (hits, count * odds)


def after_one_step(state):
    return True


def test_a_red_joker_is_the_gambit_11_times_in_221():
    games = trials(colony().shaft(5), 3000, after_one_step, cards=["RJ"])
    assert_odds(sum(any(event.kind == "gambit" for event in events) for events in games), 3000, 11 / 221)


def test_a_deep_exploration_without_a_scanner_is_each_joker_1_time_in_54():
    games = trials(colony().shaft(5), 4000, after_one_step)
    kept = Counter(next(event.card for event in events if event.kind == "kept") for events in games)
    assert_odds(kept["RJ"], 4000, 1 / 54)
    assert_odds(kept["BJ"], 4000, 1 / 54)


def test_a_beacon_lures_a_ship_1_turn_in_4():
    scene = colony(combat=False).room("alien-beacons", 2, 0).explore(0, 1, "2H")
    games = trials(scene, 1000, lambda state: not state.agenda)
    assert_odds(sum(any(event.kind == "ship" for event in events) for events in games), 1000, 1 / 4)
