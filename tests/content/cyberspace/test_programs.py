"""Programs, and the Hackers who keep them up."""

import pytest

from tests.content.cyberspace.scenes import CORNER, POWER, SITE, WEST, wired


@pytest.mark.parametrize(
    ("slug", "price", "strength"),
    [
        ("anti-virus", 5, 5),
        ("mobile-backup", 30, 0),
        ("hunter-killer", 15, 10),
        ("user", 15, 25),
        ("minesweeper", 50, 5),
        ("defender", 10, 8),
    ],
)
def test_a_program_costs_its_funding_and_needs_no_food_or_power(slug, price, strength):
    game = wired().to_orders().play(f"cyber:program.{slug}")
    assert (game["funding"], game["units"][-1]["strength"]) == (1000 - price, strength)
    assert (game["power"], game["mouths"]) == (POWER, 6)


def test_each_hacker_keeps_up_fifty_str_with_a_backup_as_five_and_an_avatar_as_nothing():
    game = wired().running("avatar", "mobile-backup", *["hunter-killer"] * 4).to_orders()
    assert "only 5 STR" in game.why_not("cyber:program.defender")
    assert "cyber:program.anti-virus" in game.legal


def _murder_a_hacker(game):
    game.explore(0, 6, "AC", "4H")
    assert {option.entry for option in game.prompt.options} == {"unit.marine", "unit.hacker"}
    return game.play(next(option.id for option in game.prompt.options if option.entry == "unit.hacker"))


def test_a_lost_hacker_takes_at_least_twenty_str_of_whole_programs():
    game = _murder_a_hacker(wired(hackers=2).running("avatar", *["defender"] * 4))
    assert game.programs == ["avatar", "defender"]


def test_then_more_go_down_to_capacity_and_the_player_picks():
    game = _murder_a_hacker(wired(hackers=2).running("user", *["hunter-killer"] * 7))
    assert "45 STR of Programs must go" in game.prompt.text  # 95 in all, and room for 50.
    game.play(next(option.id for option in game.prompt.options if option.entry == "program.user"))
    assert (game.programs, game.count("hacker")) == (["hunter-killer"] * 5, 1)


def test_programs_are_no_part_of_the_evil_army_and_gain_nothing_meant_for_people():
    game = wired(terraformers=("psychic-storm",)).running("avatar").explore(0, 6, "KC", "QH")
    assert (sum(strength for strength, *_ in game.foes), game["units"][-1]["strength"]) == (27, 150)


@pytest.mark.entry("program.anti-virus")
def test_an_anti_virus_is_fast_and_splicing_makes_it_no_faster():
    game = wired().knowing("research.splicing").running("anti-virus").trial("AH", 0, 0)
    assert game.step("anti-virus", 3, 2)["round"] == 1
    assert game.step("anti-virus", 4, 2)["round"] == 2


@pytest.mark.entry("program.hunter-killer")
def test_a_hunter_killer_is_fast_and_ranged():
    game = wired().running("hunter-killer").trial("5H")
    assert game.copy().step("hunter-killer", 3, 2)["round"] == 1
    assert game.order("shoot").foes == [(40, 1, 2)]


@pytest.mark.entry("program.defender")
def test_a_defender_is_ranged_and_moves_one_space():
    game = wired().running("defender").trial("5H")
    assert game.copy().step("defender", 3, 2)["round"] == 2
    assert game.order("shoot").foes == [(42, 1, 2)]


def test_programs_start_on_the_side_of_the_mainframe_that_faces_the_enemy():
    defender = wired().running("defender").trial("5H", 5, 5).squad("defender")
    assert (defender["x"], defender["row"], defender["site"]) == (3, 3, SITE)


@pytest.mark.entry("program.user")
def test_a_user_takes_its_hacker_with_it():
    game = wired(hackers=3).running("user", "user").threat("AH", dice=[WEST]).sit_out()
    assert (game.programs, game.count("hacker")) == ([], 1)


def test_there_is_one_user_to_a_hacker():
    assert "User already" in wired().running("user").to_orders().why_not("cyber:program.user")


def test_a_digitised_hacker_becomes_a_user_that_needs_nobody():
    game = wired(hackers=2).explore(0, 6, "5S", "6H", dice=[2]).play("yes")
    assert (game.programs, game.count("hacker"), "cyber:program.user" in game.legal) == (["user"], 1, True)
    game.play("cyber:test", f"at:0,0@{SITE}", cards=["AH"])
    assert game.squad("user")["strength"] == 25


@pytest.mark.entry("program.avatar")
def test_an_avatar_never_heals_and_cannot_be_created():
    game = wired().running("avatar").champion().threat("AH", dice=[WEST]).stand_fast()
    assert [unit["strength"] for unit in game["units"] if unit["kind"] == "program.avatar"] == [100]
    assert "program.avatar" not in [option.entry for option in game.prompt.options + game.prompt.unavailable]


@pytest.mark.entry("program.mobile-backup")
def test_a_backup_revives_a_program_that_falls_next_to_it_and_is_spent():
    game = wired().running("user", "mobile-backup").threat("AH", dice=[WEST]).step("user", 1, 2).stand_fast(1)
    user = game.squad("user")
    assert (game.programs, user["x"], user["strength"], game.count("hacker")) == (["user"], 2, 25, 1)


def test_a_backup_two_spaces_away_does_nothing():
    game = wired().running("defender", "mobile-backup").threat("AH", dice=[WEST])
    assert game.step("defender", 1, 2).step("mobile-backup", 3, 2).programs == ["mobile-backup"]


def test_a_backup_never_revives_a_backup():
    game = wired().running("mobile-backup", "mobile-backup").threat("AH", dice=[WEST]).sit_out()
    assert (game.programs, game.told("revived")) == ([], [])


@pytest.mark.entry("program.minesweeper")
def test_a_minesweeper_lays_one_mine_to_a_space_which_does_twenty_once():
    game = wired().running("minesweeper", "avatar").threat("AH", dice=[CORNER]).order("mine").stand_fast(1)
    assert not game.offers("mine")
    game.step("minesweeper", 3, 2).stand_fast(3)
    assert next((event.amount, event.name) for event in game.told("enemy-hurt")) == (20, "a mine")
    assert (game["funding"], game.table.state.combat.hazards) == (1000, [])


def test_a_minesweeper_moves_every_second_round():
    game = wired().running("minesweeper").trial("AH", 0, 0)
    assert [bool(game.offers("move")), bool(game.stand_fast(1).offers("move"))] == [False, True]
