import pytest

from tests.support import Colony, colony
from umbra import Game, IllegalAnswer, Settings
from umbra.model.cards import parse_card


def drawing(depth=2, **settings):
    """At the question of what came up, for the space beside the foot of a shaft."""
    return colony(real_deck=True, **settings).shaft(depth).play(f"explore:1,{depth}")


def refusal(game, answer):
    before = game.dumps()
    with pytest.raises(IllegalAnswer) as refused:
        game.answer(answer)
    assert game.dumps() == before
    return str(refused.value)


@pytest.mark.parametrize(
    ("words", "code"),
    [
        *((words, "QC") for words in ("QC", "q♣", "♣Q", "queen of clubs", "The Queen of Clubs", "q♣\ufe0f")),
        ("10 h", "10H"),
        ("three of hearts", "3H"),
        ("1d", "AD"),
        ("red joker", "RJ"),
        (" Black-Joker ", "BJ"),
    ],
)
def test_a_card_is_read_as_people_type_it(words, code):
    assert parse_card(words) == code


def test_the_card_that_came_up_is_the_one_that_counts():
    game = drawing()
    assert (game.prompt.kind, len(game.legal)) == ("card", 1 + 52)
    assert game.play("10 h")["resources"] == 20 + 10 + 2
    assert game.table.state.chance.counters == {}


@pytest.mark.parametrize("words", ["for-me", "Draw for me"])
def test_draw_for_me_gives_the_card_that_the_seed_would(words):
    def kept(game):
        return [event.card for event in game.events if event.kind == "kept"]

    assert kept(drawing().play(words)) == kept(colony().shaft(2).play("explore:1,2")) != []


@pytest.mark.parametrize("words", ["", "joker", "14h", "queen", "QC QH"])
def test_what_is_no_card_is_refused_with_examples(words):
    assert "Write it like" in refusal(drawing(), words)


def test_a_joker_is_refused_until_depth_five_and_outside_exploration():
    assert "depth 5" in refusal(drawing(4), "red joker")
    game = drawing(5).play("red joker")
    assert "traits" in game.prompt.text and "only when exploring" in refusal(game, "BJ")


def test_the_same_card_is_refused_within_one_draw_but_not_in_the_next():
    game = drawing(5).play("RJ", "9H")
    assert "already out" in refusal(game, "nine of hearts")
    assert drawing().play("9H", "end-turn", "explore:2,2", "9H")["resources"] == 20 + 11 + 11


def test_a_discarded_card_is_refused():
    assert "discard pile" in refusal(drawing(discard_pile=True).play("9H", "end-turn", "explore:2,2"), "9H")


def test_a_spade_near_the_surface_asks_for_another_card():
    game = drawing(1).play("5S")
    assert game.prompt.kind == "card" and "already out" in refusal(game, "5S")
    assert game.play("5D")["funding"] == 20 + 5 + 1


@pytest.mark.parametrize(
    ("words", "roll"),
    [
        ("3", 3),
        (" 04 ", 4),
        ("KS", 1),
        ("2 clubs", 2),
        ("ace of diamonds", 3),
        ("7♥", 4),
        ("Hearts", 4),
        ("♠", 1),
    ],
)
def test_a_d4_is_a_number_or_a_suit(words, roll):
    assert drawing().play("9S", words).foes == [(20 * roll + 10, 1, 2)]


@pytest.mark.parametrize(
    ("words", "strength"), [("1", 80), ("KC", 80), ("black", 80), ("2D", 40), ("Red", 40)]
)
def test_a_d2_is_a_number_or_a_colour(words, strength):
    assert drawing().play("3C", words).foes[0][0] == strength + 10


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("5", "cannot come up 5"),
        ("0", "from 1 to 4"),
        ("RJ", "Joker"),
        ("red", "1D2 only"),
        ("x", "not a roll"),
    ],
)
def test_an_impossible_roll_is_refused_with_the_reason(words, reason):
    assert reason in refusal(drawing().play("9S"), words)


def test_the_planet_is_rolled_for_at_the_table_too():
    game = Colony.new(Settings(seed=1, real_deck=True))
    assert game.legal == ["for-me", "1", "2", "3", "4"]
    assert game.play("6 of clubs")["planet"] == "planet.extreme-climate"


def test_a_mistyped_card_can_be_undone_even_after_a_save():
    game = Game.loads(drawing().play("9S").dumps())
    assert game.prompt.kind == "roll"
    game.undo()
    game.answer("9H")
    assert game.view()["resources"] == 20 + 9 + 2
