"""Ad Hoc, Real Time, switching on, and whole games."""

import pytest

from tests import random_play
from tests.content.cyberspace.scenes import SITE, WEST, wired
from tests.rules.combat.scenes import ambush
from umbra import Game, IllegalAnswer
from umbra.bots import tactics


def test_a_remnant_brings_a_threat_only_on_a_face_card():
    game = wired().explore(0, 6, "9S", "10H", dice=[1])
    assert (game.intruders, game.foes) == ([], [(50, 0, 6)])


def test_a_natural_formation_draws_for_no_threat():
    game = wired().explore(0, 6, "3C", "JH", dice=[1])
    assert [event.card for event in game.told("card")] == ["3C"]


def test_the_digital_fight_is_settled_before_the_one_in_the_colony():
    game = wired().running("avatar").threat("AH", dice=[WEST])
    assert [troop["kind"] for troop in game["troops"]] == ["program.avatar"]
    assert game.sit_out().foes == [(50, 0, 6)]
    assert {troop["kind"] for troop in game["troops"]} == {"unit.marine", "unit.hacker"}


def test_firewalls_research_rolls_against_an_enemy_that_opens_with_a_threat():
    assert wired().knowing("research.firewalls").threat("9H", dice=[2]).foes == [(30, 0, 6)]


def test_without_combat_no_threat_is_fought():
    game = wired(combat=False, cyberspace="real-time").to_orders().play("end-turn", cards=["JH", "AH"])
    assert (len(game.intruders), game.prompt.kind, game.told("round")) == (1, "orders", [])


def test_real_time_has_no_digital_phase_before_the_first_hacker():
    assert wired(hackers=0, cyberspace="real-time").to_orders().play("end-turn")["turn"] == 2


def test_once_begun_the_digital_phase_outlasts_the_last_hacker():
    game = wired(cyberspace="real-time").to_orders().play("end-turn", "end-turn", cards=["2H"])
    game.explore(0, 6, "AC", "4H")
    game.play(next(option.id for option in game.prompt.options if option.entry == "unit.hacker"))
    game.play("end-turn", cards=["JH", "AH"], dice=[WEST])
    assert (game.count("hacker"), game.intruders) == (0, [(50, 0, 2)])


def test_real_time_ends_each_turn_with_a_card_a_second_trade_and_the_actions():
    game = wired(cyberspace="real-time").to_orders().play("trade:funding", "amount:1")
    assert not game.offers("cyber")
    game.play("end-turn", cards=["2H"]).play("trade:funding", "cancel", "trade:funding", "amount:1")
    assert not game.offers("trade")
    game.play("cyber:program.defender", "end-turn")
    assert (game["turn"], game["funding"], game.programs) == (2, 992, ["defender"])


def test_in_real_time_a_threats_colony_effects_wait_for_the_next_combat():
    game = wired(cyberspace="real-time").to_orders().play("end-turn", "end-turn", cards=["JH", "QH", "JS"])
    assert "threat.request-flood" not in game["effects"]
    assert "eye" in ambush(game, 5, 0, 5)["enemies"][0]["traits"]
    assert "eye" not in ambush(game.stand_fast(), 5, 0, 5)["enemies"][0]["traits"]


def test_it_can_be_switched_on_in_a_colony_under_way_and_undone():
    game = wired(cyberspace="off").knowing("info.digitise").to_orders()
    game.switch_on("ad-hoc")
    assert ("cyber:program.defender" in game.legal, game.programs) == (True, ["user"])
    assert "build:room.3d-printer" in [option.id for option in Game.loads(game.dumps()).prompt.options]
    game.undo()
    assert game.cell(0, 0) is None


def test_switching_on_in_a_fight_leaves_the_fight_as_it_was():
    game = ambush(wired(cyberspace="off"), 5, 0, 5).stand_fast(1)
    game.switch_on("real-time")
    assert (game["round"], game.foes, game.cell(2, 2)["room"]) == (2, [(5, 0, 4)], "room.mainframe")


def test_rule_one_can_trigger_a_threat_and_win_its_fight():
    game = wired().running("defender")
    game.override()
    game.play("override:trigger", "table:threat", "threat.virus-flood", dice=[WEST])
    assert game.foes == [(50, 0, 2)]
    game.override()
    assert (game.play("override:win-fight").prompt.kind, game.foes) == ("explore", [])


def test_rule_one_can_give_a_ship_an_ai():
    game = wired().room("alien-beacons", 3, 0).to_orders().play("end-turn", cards=["9H", "2S"], dice=[4])
    game.override()
    assert game.play("override:trigger", "table:ship-ai", "ship-ai.avatar").programs == ["avatar"]


def test_changing_mode_keeps_the_cyberscape():
    game = wired().having("system.meat-exe")
    game.switch_on("real-time")
    assert (game.table.settings.cyberspace, game.cell(5, 5)["room"]) == ("real-time", "system.meat-exe")


@pytest.mark.parametrize("mode", ["off", "ad-hoc", "on", None])
def test_a_mode_that_is_unknown_or_in_use_is_refused(mode):
    with pytest.raises(IllegalAnswer):
        wired().switch_on(mode)


@pytest.mark.parametrize(("card", "dice"), [("AH", [WEST]), ("2H", []), ("3H", []), ("KH", []), ("10H", [])])
def test_auto_fight_can_defend_the_cyberscape(card, dice):
    game = (
        wired(hackers=4).having("system.meat-exe", 4, 4).running("avatar", "avatar", *["hunter-killer"] * 9)
    )
    game.threat(card, dice=dice)
    while game.in_cyberspace:
        game.answer(tactics.decide(game.table, game.prompt))
    assert len(game.told("enemy-defeated")) == len(game.intruders) > 0
    assert game.space(4, 4, SITE)["room"] == "system.meat-exe"


@pytest.mark.parametrize("mode", ["ad-hoc", "real-time"])
@pytest.mark.parametrize("seed", range(9))
def test_random_play_keeps_the_invariants(seed, mode):
    game, _ = random_play.play(seed, most_answers=250, cyberspace=mode)
    assert SITE in game.table.state.sites
