"""The bound on the Red Joker, a seed's run of cards, and what the page is told of the goal and the odds."""

from fractions import Fraction

from tests.support import colony, spot
from umbra.model.cards import DECK
from umbra.rules.exploration.goal import goal_state
from umbra.rules.exploration.odds import card_odds

ORDINARY = ("2S", "9S")  # An artefact's traits.


def kept(game):
    return [event.card for event in game.events if event.kind == "kept"]


def dig(game, x, row, *cards):
    return game.explore(x, row, *cards).play("end-turn")


def odds(game, x, row):
    return card_odds(game.table, spot(x, row))


def discarding(game, cards):
    with game.arranging() as table:
        table.state.discards = list(map(str, cards))
    return game


def test_a_seed_gives_the_first_releases_run_of_cards_with_or_without_the_jokers():
    for jokers in (False, True):
        table = colony(seed=2).table
        drawn = [table.draw("exploration", exploring=True, jokers=jokers) for _ in range(200)]
        run = [card for card in drawn if not card.is_joker]
        assert " ".join(run[:8]) == "KH JH 2C 2S AH 2H 5D AS"
        assert (len(run) < 200) == jokers


def test_the_jokers_do_not_shift_a_long_run():
    shallow, deep = colony().table, colony().table
    drawn = [deep.draw("exploration", exploring=True, jokers=True) for _ in range(500)]
    run = [card for card in drawn if not card.is_joker]
    assert run == [shallow.draw("exploration", exploring=True) for _ in run]


class TestOdds:
    def test_they_follow_the_redraws_and_the_jokers(self):
        assert set(odds(colony(), 0, 1).values()) == {Fraction(1, 39)}
        assert set(odds(colony(grace_turns=5), 0, 1).values()) == {Fraction(1, 26)}
        assert set(odds(colony().shaft(4), 0, 5).values()) == {Fraction(1, 52)}
        assert set(odds(colony().shaft(5), 0, 6).values()) == {Fraction(1, 54)}
        assert set(odds(colony(deep_jokers=True).shaft(5), 1, 3).values()) == {Fraction(1, 52)}

    def test_they_ignore_the_next_card(self):
        assert odds(colony().play(cards=["QC"]), 0, 1) == odds(colony(), 0, 1)

    def test_a_scanner_cannot_discard_the_black_joker(self):
        chances = odds(colony().shaft(5).room("scanner", 2, 0), 0, 6)
        assert (chances["BJ"], chances["RJ"]) == (Fraction(2, 54), Fraction(2, 54) * Fraction(52, 53))
        black = sum(chances.get(card, 0) for card in DECK if not card.is_red)
        assert (black, sum(chances.values())) == (Fraction(26 * 25, 54 * 53), 1)

    def test_a_scanner_draws_the_last_of_the_deck_and_then_from_the_pile(self):
        game = colony(discard_pile=True).shaft(2).room("scanner", 2, 0)
        chances = odds(discarding(game, [card for card in DECK if card != "2C"]), 0, 3)
        assert (chances["KH"], sum(chances.values())) == (Fraction(1, 51), 1)

    def test_discarded_cards_cannot_come(self):
        game = discarding(colony(discard_pile=True).shaft(2), DECK[2:])
        assert odds(game, 0, 3) == {"AS": Fraction(1, 2), "2S": Fraction(1, 2)}

    def test_a_clue_and_a_scanned_card_settle_it(self):
        assert odds(colony().knowing("info.clue"), 0, 1) == {"RJ": Fraction(1, 2), "BJ": Fraction(1, 2)}
        game = colony().shaft(1).explore(0, 2, "4S", "7H", dice=[1])
        assert odds(game, 0, 3) == {"7H": 1}


class TestGoal:
    def test_it_begins_with_depth_five(self):
        goal = goal_state(colony().table)
        assert (goal.task, goal.joker_odds, goal.digs_to_joker) == ("Reach depth 5", 0, None)

    def test_the_hunt_has_the_printed_odds(self):
        goal = goal_state(dig(colony().shaft(5), 0, 6, "RJ", *ORDINARY).table)
        assert (goal.stage, goal.red_jokers) == ("gambit", 1)
        assert (goal.joker_odds, goal.gambit_odds) == (Fraction(1, 54), Fraction(11, 221))

    def test_the_last_red_joker_is_sure_to_be_the_gambit(self):
        goal = goal_state(dig(colony(gambit_by=2).shaft(5), 0, 6, "RJ", *ORDINARY).table)
        assert (goal.jokers_to_gambit, goal.gambit_odds) == (1, 1)

    def test_world_layers_is_named_when_it_withholds_the_gambit(self):
        goal = goal_state(colony(layers=True, gambit_by=1).shaft(5).table)
        assert (goal.stage, goal.gambit_odds) == ("unlock", 0)
        assert "World Layers" in goal.withheld
        assert "2 more K♣" in goal.withheld

    def test_after_the_gambit_comes_the_collector(self):
        game = colony().explore(0, 1, "RJ", "JS", "QS").play("play-on")
        assert goal_state(game.table).task == "Reach depth 30, to wake the Collector"
        assert goal_state(game.shaft(30).table).stage == "collector"


class TestJokerBy:
    def hunt(self, **settings):
        """The next deep exploration but one is due."""
        return colony(joker_by=2, **settings).shaft(5)

    def test_only_deep_explorations_count(self):
        game = dig(dig(self.hunt(), 0, 6, "2H"), 1, 4, "2H")
        assert (goal_state(game.table).digs_to_joker, odds(game, 0, 7)) == (1, {"RJ": 1})
        assert kept(dig(game, 0, 7, *ORDINARY)) == ["2H", "2H", "RJ"]
        assert goal_state(game.table).digs_to_joker == 2

    def test_one_that_comes_sooner_starts_the_count_again(self):
        game = dig(dig(self.hunt(), 0, 6, "2H"), 1, 4, "RJ", *ORDINARY)
        assert kept(dig(game, 0, 7, "3H"))[-1] == "3H"

    def test_one_that_a_scanner_discards_does_not(self):
        game = self.hunt().room("scanner", 2, 0).explore(0, 6, "RJ", "2H").play("keep:2H", "end-turn")
        assert kept(dig(game, 0, 7, *ORDINARY)) == ["2H", "RJ"]

    def test_it_comes_ahead_of_a_scanned_card_a_clue_and_the_discard_pile(self):
        game = self.hunt(discard_pile=True).explore(0, 6, "4S", "7H", dice=[1]).play("end-turn")
        discarding(game.knowing("info.clue"), ["RJ"])
        assert kept(dig(game, 0, 7, *ORDINARY))[-1] == "RJ"
        assert game["effects"] == ["info.clue"]

    def test_a_real_deck_is_asked_only_for_its_traits(self):
        game = self.hunt(real_deck=True).play("explore:0,6", "2H", "end-turn", "explore:0,7")
        assert (kept(game)[-1], "artefact" in game.prompt.text) == ("RJ", True)
