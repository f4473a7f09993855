"""The phases of a turn, and trade."""

import pytest

from tests.support import colony
from umbra import IllegalAnswer


def at_orders(resources=20, funding=20):
    """The Ace of hearts on the surface pays 1."""
    return colony(resources - 1, funding).explore(2, 0, "AH")


def test_exploration_cannot_be_skipped():
    with pytest.raises(IllegalAnswer):
        colony().answer("end-turn")


def test_a_turn_goes_explore_trade_build_recruit():
    game = colony(50, 50).room("hydroponics", -2, 0)
    phases = [game["phase"], game.explore(2, 0, "AH")["phase"], game.build("barracks", 0, 1)["phase"]]
    assert [*phases, game.play("recruit:unit.marine")["phase"]] == ["explore", "trade", "build", "recruit"]
    assert game.play("end-turn")["turn"] == 2
    assert game.prompt.kind == "explore"


def test_combat_comes_before_trade():
    game = colony().explore(0, 1, "5C")
    assert game["phase"] == "combat"
    assert game.stand_fast()["phase"] == "trade"


def test_building_closes_trade_and_recruiting_closes_building():
    game = colony(50, 50).room("hydroponics", -2, 0).room("barracks", 2, 0).explore(0, 1, "AH")
    assert "trade:funding" not in game.copy().build("corridor", 1, 1).legal
    assert not any(
        answer.startswith(("build:", "trade:")) for answer in game.play("recruit:unit.marine").legal
    )


def test_a_cancelled_order_costs_nothing_and_closes_no_phase():
    game = at_orders().play("build:room.barracks", "cancel")
    assert game["resources"] == 20
    assert {"trade:funding", "build:room.barracks"} <= set(game.legal)


@pytest.mark.parametrize("order", ["build:room.barracks", "trade:funding"])
def test_the_turn_can_be_ended_from_inside_an_order(order):
    game = at_orders().play(order, "end-turn")
    assert (game["turn"], game["resources"]) == (2, 20)


def test_a_colony_with_nowhere_to_explore_goes_on_to_its_orders():
    game = (
        at_orders().shaft(1).room("necryogenics", 0, 1).room("necryogenics", -1, 0).room("necryogenics", 1, 0)
    )
    assert "abandon" not in game.legal
    assert (game.play("end-turn")["turn"], game.prompt.kind) == (2, "orders")
    assert game.play("abandon")["outcome"] == "fallen"


@pytest.mark.parametrize(("order", "supplies"), [("resources", (34, 13)), ("funding", (6, 27))])
def test_one_funding_trades_for_two_resources_either_way(order, supplies):
    game = at_orders().play(f"trade:{order}", "amount:7")
    assert (game["resources"], game["funding"]) == supplies


def test_trade_is_once_a_turn():
    game = at_orders().play("trade:funding", "amount:1")
    assert not any(answer.startswith("trade:") for answer in game.legal)
    assert "trade:funding" in game.play("end-turn").explore(0, 1, "AH").legal


def test_trade_is_in_whole_numbers_that_the_colony_has():
    assert at_orders(5).play("trade:funding").legal == ["amount:1", "amount:2", "cancel", "end-turn"]
    assert not any(answer.startswith("trade:") for answer in at_orders(1, 0).legal)


def test_the_log_accounts_for_every_gain_and_payment():
    game = colony(50, 50).explore(0, 1, "2H").build("laboratory", 0, 1)
    ledger = [(event.kind, event.amount) for event in game.events if event.kind in ("resources", "funding")]
    assert ledger[-3:] == [("resources", 3), ("resources", -10), ("funding", -20)]
