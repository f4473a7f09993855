"""The grid, Hacker actions, Power, Tests and scrapping."""

import pytest

from tests.content.cyberspace.scenes import CORNER, POWER, SITE, WEST, wired
from tests.support import colony


def test_the_cyberscape_is_six_by_six_around_a_mainframe_of_four():
    cells = [space for space in wired()["spaces"] if space["site"] == SITE]
    assert sorted((cell["x"], cell["row"]) for cell in cells) == [(x, y) for x in range(6) for y in range(6)]
    rooms = [(cell["room"], cell["x"], cell["row"]) for cell in cells if cell["room"]]
    assert rooms == [("room.mainframe", x, row) for x in (2, 3) for row in (2, 3)]


def test_without_the_expansion_none_of_it_is_offered():
    game = colony().explore(0, 1, "2H")
    offered = [option.id for option in game.prompt.options + game.prompt.unavailable]
    assert not [answer for answer in offered if answer.startswith(("cyber:", "build:port"))]
    assert "build:room.port" not in offered
    assert {space["site"] for space in game["spaces"]} == {"home"}


def test_each_hacker_has_one_action_a_turn_and_none_is_the_turns_build():
    game = wired(hackers=2).to_orders().play("cyber:program.defender")
    game.play("cyber:defence.firewall", f"at:0,0@{SITE}")
    assert "acted" in game.why_not("cyber:program.defender")
    assert "build:room.barracks" in game.legal
    assert "cyber:program.defender" in game.next_turn().legal


def test_a_hacker_whose_room_is_not_working_has_no_action():
    game = wired().room("crew-quarters", 2, 0, damaged=True).to_orders()
    assert "working room" in game.why_not("cyber:program.defender")


@pytest.mark.parametrize(("funding", "offered"), [(14, False), (15, True)])
def test_a_scan_is_offered_if_you_can_pay_for_it_with_its_cheapest_component(funding, offered):
    with (game := wired()).arranging() as table:
        table.state.funding = funding
    assert ("cyber:defence.scan" in game.to_orders().legal) == offered


def test_cancelling_spends_no_action():
    game = wired().to_orders().play("cyber:defence.scan", "component.damage", "done", "cancel")
    assert ("cyber:test" in game.legal, game["funding"]) == (True, 1000)


def test_a_space_holds_one_system_and_one_defence_and_there_is_one_of_each_system():
    game = wired().having("system.meat-exe", 0, 0).having("defence.firewall", 0, 1).to_orders()
    assert "already" in game.why_not("cyber:system.meat-exe")
    places = game.play("cyber:system.trap-master").legal
    assert [f"at:{at}@{SITE}" in places for at in ("0,0", "0,1", "2,2")] == [False, True, False]
    places = game.play("cancel", "cyber:defence.sandbox").legal
    assert [f"at:{at}@{SITE}" in places for at in ("0,0", "0,1")] == [True, False]


def test_the_colony_must_have_the_power():
    game = wired().room("generator", -3, 0, damaged=True).room("generator", -4, 0, damaged=True)
    assert "6 Power short" in game.to_orders().why_not("cyber:system.player-has-joined")


def test_when_power_is_short_the_cyberscape_shuts_down_before_any_room():
    game = wired().having("system.player-has-joined").having("system.marine-aim-assist", 2, 1)
    game.room("generator", -3, 0, damaged=True).room("generator", -4, 0, damaged=True)
    assert (game["power"], game["food"], game["units"][0]["strength"]) == (POWER - 50 - 1, 15, 6)


def test_a_test_virus_has_ten_times_the_card_and_no_ring_bonus():
    assert wired().running("defender").trial("QH").foes == [(120, 0, 2)]


def test_a_test_gives_back_all_that_fell_and_costs_no_hacker():
    game = wired(hackers=2).running("user", "defender", "avatar").trial("KH")
    game.stand_fast(2)
    game.play(f"damage:{game.squad('user')['id']}:25", f"damage:{game.squad('defender')['id']}:8")
    assert (sorted(game.programs), game.count("hacker")) == (["avatar", "defender", "user"], 2)
    assert [unit["strength"] for unit in game["units"] if unit["kind"] == "program.avatar"] == [150]
    assert "cyber.offline" not in game["effects"]


def test_a_failed_test_takes_the_systems_offline_for_1d4_turns_and_scraps_nothing():
    game = wired().having("system.marine-aim-assist")
    game.stack(dice=[2])
    game.trial("AH")
    assert game.cell(5, 5)["room"] == "system.marine-aim-assist"
    strengths = [game["units"][0]["strength"]] + [game.next_turn()["units"][0]["strength"] for _ in range(3)]
    assert strengths == [5, 5, 5, 6]


def test_a_test_is_no_combat_for_other_rules():
    game = wired().knowing("event.power-cut").running("defender").trial("AH")
    assert game.offers("shoot")
    assert "event.power-cut" in game.sit_out()["effects"]


def test_a_test_undoes_its_damage_to_systems():
    game = wired().having("system.meat-exe", 0, 1).adverts((1, 0), (1, 1), (0, 2)).trial("AH", 0, 0)
    assert game.told("damage")
    assert (game.cell(0, 1)["damaged"], game["effects"]) == (False, [])


def _scrapped():
    game = wired(hackers=0).having("system.meat-exe").having("system.trap-master", 4, 4)
    game.having("defence.firewall").having("defence.scan", 0, 0, "damage").running("avatar").adverts((1, 1))
    return game.champion().to_orders().play("cyber:scrap")


def test_scrapping_takes_no_action_and_leaves_a_blank_sheet():
    game = _scrapped()
    assert (game.cell(5, 5)["room"], game.cell(1, 1)["finds"], game["power"]) == (None, [], POWER)


def test_after_ten_turns_things_transfer_for_free_but_only_one_system_a_turn():
    game = _scrapped().next_turn(9)
    assert not game.offers("cyber:transfer")
    game.next_turn().play("cyber:transfer:system.meat-exe", f"at:1,1@{SITE}")
    game.play("cyber:transfer:defence.firewall", f"at:1,1@{SITE}")
    game.play("cyber:transfer:defence.scan+component.damage", f"at:1,2@{SITE}")
    assert "one System" in game.why_not("cyber:transfer:system.trap-master")
    assert (game["funding"], game["power"], game.programs) == (1000, POWER - 5 - 5 - 3, ["avatar"])
    assert game.next_turn().offers("cyber:transfer") == ["cyber:transfer:system.trap-master"]


def test_meanwhile_threats_win_unfought_without_restarting_the_count():
    game = _scrapped().robots().play("end-turn").threat()
    assert (game.intruders, [troop["kind"] for troop in game["troops"]]) == ([], ["unit.marine"])
    assert game.stand_fast().next_turn(9).offers("cyber:transfer")


def test_a_breach_shuts_down_security_and_machines_for_that_combat_and_nothing_is_kept():
    game = wired().having("system.meat-exe").running("defender").champion().robots()
    game.room("corridor", 0, 5, security=["damage"]).threat("AH", dice=[WEST]).sit_out()
    assert "unit.robot" not in [troop["kind"] for troop in game["troops"]]
    assert game.stand_fast(1).foes == [(50, 0, 5)]
    game.stand_fast().next_turn(10)
    assert (game.cell(5, 5)["room"], game.programs, game.offers("cyber:transfer")) == (None, [], [])
    assert game["effects"] == []


def test_a_breach_ends_the_fight_for_every_intruder_and_takes_even_the_programs_that_lived():
    game = wired().having("system.meat-exe", 0, 1).champion().threat("2H", "JS").stand_fast()
    game.having("system.trap-master", 5, 5).running("avatar").play("end-turn")
    game.explore(1, 5, "9S", "JH", "JS", "AH", dice=[1, WEST]).sit_out()
    leaving = [event.text for event in game.told("enemy-left")[-2:]]
    assert leaving == ["Virus flood is into the Mainframe.", "Malware Mite follows it in."]
    assert game.programs == []


def test_a_stalemate_ends_with_every_enemy_self_destructing():
    game = wired().running("defender").champion().threat("AH", dice=[CORNER])
    with game.arranging() as table:
        table.state.enemies[0].held = 100
    game.sit_out()
    assert (game["effects"], game.programs, game.foes) == (["cyber.offline"], ["defender"], [(50, 0, 6)])


def test_an_enemy_walled_off_by_adverts_breaks_what_it_can_and_self_destructs():
    game = wired().having("system.meat-exe", 0, 1).having("system.marine-aim-assist").champion()
    game.adverts((1, 0), (1, 1), (0, 2)).threat("AH", dice=[1]).stand_fast()
    assert (game.cell(0, 1)["damaged"], game.cell(5, 5)["damaged"]) == (True, False)
    assert ["cyber.offline" in game.next_turn()["effects"] for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("slug", ["meat-exe", "trap-master"])
def test_a_damaged_system_draws_nothing_until_a_hacker_repairs_it_for_half(slug):
    game = wired().having(f"system.{slug}").room("laboratory", 3, 0).to_orders()
    game.play("research", "book:cyberspace", cards=["AH"])
    assert (game["power"], "repair" in game.legal) == (POWER - 10, False)
    game.play("cyber:repair", f"at:5,5@{SITE}")
    assert (game["funding"], game["power"]) == (950 - {"meat-exe": 35, "trap-master": 12}[slug], POWER - 15)
    assert "cyber:test" not in game.legal
