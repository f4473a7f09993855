"""New Terrors."""

import pytest

from tests.content.cyberspace.scenes import SITE, WEST, wired
from tests.support import spot
from umbra.model.spaces import Artefact


def wake(rank, game=None, dice=()):
    """A Terror at (0, 6) with that trait three times over: 100 STR, 100 for the repeats and 30 for depth."""
    game = (game or wired()).explore(0, 6, "BJ", *(f"{rank}{suit}" for suit in "HSD"), dice=dice)
    return game.play(*["book:cyberspace"] * 3)


def treasure(*traits):
    game = wired()
    with game.arranging() as table:
        ids = [f"artefact.{trait}" for trait in traits]
        table.state.artefacts.append(Artefact(table.state.next_id(), spot(1, 5), "Tool", 2, ids))
    return game.tunnel((0, 5), (1, 5))


def test_the_book_is_picked_for_each_card_and_two_ranks_of_one_row_are_a_duplicate():
    game = (
        wired().explore(0, 6, "BJ", "3H", "4H", "JH").play("book:cyberspace", "book:cyberspace", "book:core")
    )
    assert (game.foes, game["enemies"][0]["traits"][1:]) == (
        [(180, 0, 6)],
        ["terror.whitelist", "terror.prisoner"],
    )


@pytest.mark.entry("terror.enslave")
@pytest.mark.parametrize("rank", ["A", "2"])
def test_machines_that_it_kills_rise_against_you_at_half_str(rank):
    game = wake(rank, wired().robots(row=5)).stand_fast(1)
    assert (game.foes, game.count("robot")) == ([(210, 0, 5), (10, 0, 5)], 0)


def test_enslaving_is_a_hack_for_firewalls_and_the_living_stay_dead():
    game = wake("A", wired().robots(row=5).knowing("research.firewalls"), dice=[2]).stand_fast(1)
    assert game.foes[0] == (190, 0, 5)
    game = wake("A", wired().room("barracks", 0, 5).house("marine", 2, 0, 5)).stand_fast(1)
    assert game.foes == [(220, 0, 5)]


@pytest.mark.entry("terror.whitelist")
@pytest.mark.parametrize("rank", ["3", "4"])
def test_security_does_not_target_it(rank):
    assert wake(rank, wired().room("corridor", 0, 5, security=["damage"])).stand_fast(1).foes == [(230, 0, 5)]


@pytest.mark.entry("terror.collector")
@pytest.mark.parametrize("rank", ["5", "6"])
def test_it_goes_for_the_nearest_artefact_destroys_a_useless_one_and_turns_for_the_bridge(rank):
    game = wake(rank, treasure("holy")).stand_fast(2)
    assert (game.foes, game["artefacts"]) == ([(230, 1, 5)], [])
    assert game.stand_fast(2).foes == [(230, 0, 4)]


def test_the_rules_of_a_destroyed_artefact_go_out_of_force():
    game = wake("5", treasure("holy"))
    assert "artefact.holy" in game.table.ruleset.in_force
    assert "artefact.holy" not in game.stand_fast(2).table.ruleset.in_force


def test_it_steals_what_would_help_a_unit():
    terror = wake("5", treasure("aim-assist", "aim-bot")).stand_fast(2)["enemies"][0]
    assert (terror["strength"], "ranged" in terror["traits"]) == (460, True)


def test_a_stolen_shield_generator_takes_the_first_150():
    game = wake("5", treasure("shield-generator").house("marine", 1, 0, 0, strength=135))
    assert game.play("at:2,0").stand_fast(6).order("shoot").foes == [(230 - (160 - 150), 0, 2)]


def test_a_sentient_artefact_adds_its_str_to_the_thief_and_is_gone():
    game = wired().room("airlock", 0, 5).explore(1, 5, "RJ", "KH", "9H", dice=[1, 2])
    game.play("book:core", "book:core", "end-turn").knowing("event.solar-flare")
    with game.arranging() as table:
        table.state.spaces[spot(1, 5)].gas = True
    assert wake("5", game).stand_fast(3).foes == [(230 + 40, 1, 5)]
    assert (game["artefacts"], len(game["units"])) == ([], 6)


def test_a_system_is_lost_with_the_artefact_that_held_it():
    game = treasure("single-slot").to_orders().play("cyber:system.marine-aim-assist", "at:1,5", "end-turn")
    assert game["units"][0]["strength"] == 6
    assert wake("5", game).stand_fast(2)["units"][0]["strength"] == 5
    assert game.table.state.spaces[spot(1, 5)].marks == []


def test_stolen_godmode_stops_one_attack():
    game = wake("5", treasure("godmode")).stand_fast(6)
    assert game.order("shoot").stand_fast(1).foes == [(230, 0, 1)]
    assert game.order("shoot").foes == [(205, 0, 1)]


@pytest.mark.entry("terror.marketing")
@pytest.mark.parametrize("rank", ["7", "8"])
def test_it_brings_two_adverts_and_daubs_the_rooms_that_it_leaves(rank):
    game = wake(rank, wired().room("corridor", 0, 5)).play(f"at:0,0@{SITE}", f"at:0,1@{SITE}").stand_fast(2)
    assert game.cell(0, 0)["finds"] == game.cell(0, 1)["finds"] == ["threat.pop-up"]
    assert game.table.state.spaces[spot(0, 5)].marks == ["graffiti"]


@pytest.mark.entry("terror.blackout")
@pytest.mark.parametrize("rank", ["9", "10"])
def test_nothing_shoots_in_the_dark(rank):
    game = wake(rank, wired().robots().room("corridor", 0, 5, security=["ranged"]))
    assert (game.foes, game.offers("shoot")) == ([(230, 0, 6)], [])


@pytest.mark.entry("terror.dark-avatar")
@pytest.mark.parametrize("rank", ["J", "Q"])
def test_it_breaches_the_mainframe_then_steps_out_of_the_highest_lab_or_quarters(rank):
    game = wake(rank, wired().running("user").room("laboratory", 2, -1, linked_to=(2, 0)), dice=[WEST])
    assert (game.in_cyberspace, game.foes) == (True, [(230, 0, 2)])
    assert (game.sit_out().foes, "cyber.breach" in game["effects"]) == ([(205, 2, -1)], True)


def test_in_a_scrapped_cyberscape_it_wins_unfought_and_steps_straight_out():
    game = wake("J", wired().adverts((0, 0)).to_orders().play("cyber:scrap", "end-turn"))
    assert (game.intruders, [enemy["site"] for enemy in game["enemies"]]) == ([], ["home"])
    assert (game.foes[0][1:], "cyber.breach" in game["effects"]) == ((2, 0), True)


def test_killed_in_cyberspace_it_never_reaches_the_colony():
    game = wake("J", wired().running("avatar", "avatar"), dice=[WEST]).sit_out()
    assert (game.prompt.kind, game.foes, game.space(0, 6)["finds"]) == ("orders", [], [])


def test_walled_in_it_steps_out_all_the_same_and_only_then_do_its_other_traits_wake():
    game = wired().adverts((0, 1), (1, 0)).explore(0, 6, "BJ", "JH", "JS", "KH", dice=[1])
    game.play("book:cyberspace", "book:cyberspace", "book:core")
    assert game.intruders == [(180, 0, 0)]
    assert ([enemy["name"] for enemy in game["enemies"]][1:], game["effects"]) == (["Grunts"], [])


@pytest.mark.entry("terror.factory")
def test_it_is_slow_and_builds_a_drone_in_each_round_that_it_stands_still():
    game = wake("K")
    assert game.stand_fast(1).foes == [(230, 0, 6), (20, 0, 6)]
    assert game.stand_fast(1).foes == [(230, 0, 5), (20, 0, 5)]


def test_a_factory_keeps_at_most_ten_drones():
    game = wake("K", wired().room("corridor", 0, 5, barrier="defensive", level=1000))
    assert len(game.stand_fast(15).foes) == 11
