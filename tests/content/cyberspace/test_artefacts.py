"""New Artefacts."""

import pytest

from tests.content.cyberspace.scenes import POWER, SITE, WEST, wired


def find(rank, game=None, second=None):
    """An artefact at (1, 5): that rank on the new table, and Assembler unless a second rank is given."""
    game = (game or wired()).explore(1, 5, "RJ", f"{rank}H", f"{second or 10}S")
    return game.play("book:cyberspace", "book:cyberspace" if second else "book:core")


def fight_a_test(game, card, x=0, row=2):
    return game.play("cyber:test", f"at:{x},{row}@{SITE}", cards=[card])


def test_two_faces_are_the_gambit_from_either_book():
    assert find("J", second="K")["outcome"] == "gambit"


@pytest.mark.entry("artefact.given-form")
@pytest.mark.parametrize("rank", ["A", "2"])
def test_given_form_projects_an_avatar(rank):
    assert fight_a_test(find(rank), "AH").squad("avatar")["strength"] == 150


@pytest.mark.entry("artefact.wall-hack")
@pytest.mark.parametrize("rank", ["3", "4"])
def test_one_program_shoots_through_adverts(rank):
    game = fight_a_test(find(rank, wired().running("defender", "defender").adverts((1, 2), (1, 3))), "5H")
    assert len(game.offers("shoot")) == 1
    assert game.order("shoot").foes == [(42, 0, 2)]


@pytest.mark.entry("artefact.aim-bot")
@pytest.mark.parametrize(("rank", "second", "left"), [("5", None, 80), ("6", "5", 30)])
def test_aim_bot_gives_ranged_and_doubles_the_damage_but_not_the_health(rank, second, left):
    game = fight_a_test(find(rank, wired().running("user"), second), "KH")
    assert game.squad("user")["strength"] == 25
    assert game.order("shoot").foes == [(left, 1, 2)]


def test_a_gift_works_only_while_the_artefact_is_connected():
    game = find("5", wired().running("user"))
    assert fight_a_test(game.copy(), "KH").offers("shoot")
    with game.arranging() as table:
        table.state.spaces[table.state.artefacts[0].at].liquid = "liquid"
    assert not fight_a_test(game, "KH").offers("shoot")


def test_a_second_artefact_does_not_give_one_program_the_same_gift_twice():
    game = find("5", wired().running("user")).play("end-turn")
    game.explore(-1, 5, "RJ", "5H", "10S").play("book:cyberspace", "book:core")
    assert game["units"][-1]["traits"].count("artefact.aim-bot") == 1


def test_a_gift_with_nobody_to_take_it_can_be_bestowed_later_once():
    game = find("5", wired(hackers=2)).play("cyber:program.user", "cyber:program.defender")
    game.play("cyber:artefact.aim-bot").order("unit")
    assert ("artefact.aim-bot" in game["units"][-2]["traits"], game.offers("cyber:artefact")) == (True, [])
    assert "cyber:artefact.aim-bot" not in game.legal


@pytest.mark.entry("artefact.godmode")
@pytest.mark.parametrize("rank", ["7", "8"])
def test_the_first_attack_on_the_program_does_no_damage(rank):
    game = find(rank, wired().running("user")).play("end-turn").threat("AH", dice=[WEST]).sit_out()
    assert [(event.round, event.amount) for event in game.told("troop-hurt")] == [(3, 25)]


@pytest.mark.entry("artefact.gone-viral")
@pytest.mark.parametrize("rank", ["9", "10"])
def test_each_terror_killed_brings_fifty_str_of_free_recruits(rank):
    game = find(rank, wired().champion().room("specialised-quarters", 3, 0).knowing("event.mercenaries"))
    game.play("end-turn").explore(0, 6, "BJ", "3H", "3S", "3D").play(*["book:cyberspace"] * 3).stand_fast()
    game.play("recruit:unit.alien-mercenary", "recruit:unit.hacker")
    assert "too strong" in game.why_not("recruit:unit.alien-mercenary")
    game.play("none")
    assert (game.count("alien-mercenary"), game.count("hacker"), game["funding"]) == (1, 2, 1000)


@pytest.mark.entry("artefact.single-slot")
@pytest.mark.parametrize("rank", ["J", "Q"])
def test_the_artefact_houses_one_system_which_outlives_a_breach(rank):
    game = find(rank, wired(hackers=2).champion()).play("cyber:system.garden-of-eden", "at:1,5")
    assert (game["food"], game["power"]) == (20, POWER - 10)
    assert "at:1,5" not in game.copy().play("cyber:system.meat-exe").legal
    game.play("end-turn").threat("AH", dice=[WEST])
    assert (bool(game.told("breach")), game["food"]) == (True, 20)


@pytest.mark.entry("artefact.incorruptible")
def test_the_chosen_troop_stays_loyal_and_fights_a_virus():
    game = find("K", wired().robots(2, row=1).robots(1, row=4)).order("unit").play("end-turn")
    game.explore(0, 6, "5S", "9H", dice=[2]).play("yes")
    assert (game.foes, game.troop("robot")["strength"]) == ([(10, 0, 4)], 20)


def test_a_monolith_turns_the_nearest_troop_that_can_be_turned():
    game = find("K", wired().robots()).play("end-turn").explore(0, 6, "4S", "2H", dice=[2])
    assert (game.count("robot"), game.foes) == (2, [(25, 0, 6)])
