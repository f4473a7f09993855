"""Digital Threats. The Clone horde that brings each one is STR 50, at (0, 6)."""

import pytest

from tests.content.cyberspace.scenes import CORNER, SITE, WEST, wired
from tests.rules.combat.scenes import ambush
from tests.support import spot
from umbra.model.forces import EYE
from umbra.rules.map.terrain import passage_between


def two_systems(**settings):
    """Meat.exe in the outer ring at (0, 2), and Aim Assist in the inner at (2, 1)."""
    return wired(**settings).having("system.meat-exe", 0, 2).having("system.marine-aim-assist", 2, 1)


@pytest.mark.entry("threat.virus-flood")
@pytest.mark.parametrize(("roll", "place"), [(1, (0, 0)), (20, (5, 5))])
def test_viruses_appear_at_random_in_the_outer_ring_and_make_for_the_mainframe(roll, place):
    game = wired().threat("AH", dice=[roll])
    assert game.intruders == [(40 + 10, *place)]
    assert game.told("breach")[0].round == 4


@pytest.mark.entry("threat.malware-mite")
@pytest.mark.parametrize(("cards", "mite"), [(["JS"], (11, 0, 2)), (["2S", "3S"], (6, 2, 1))])
def test_the_mite_takes_the_first_system_with_a_face_card_or_else_the_last(cards, mite):
    assert two_systems().threat("2H", *cards).intruders == [mite]


def test_after_three_rounds_the_mite_damages_its_system_and_returns_in_the_next_combat():
    game = two_systems().champion().threat("2H", "JS").stand_fast()
    assert (game.told("damage")[0].round, game.cell(0, 2)["damaged"]) == (3, True)
    assert ambush(game, 5, 0, 5).intruders == [(11, 0, 2), (6, 2, 1)]


def test_the_mite_can_be_fought_from_next_door_and_then_stays_dead():
    game = two_systems().running("user").champion().threat("2H", "2S", "3S").order("strike")
    assert (game.in_cyberspace, game.cell(2, 1)["damaged"]) == (False, False)
    assert len(ambush(game.stand_fast(), 5, 0, 5).intruders) == 1


def test_a_mite_that_returns_and_is_killed_stays_dead():
    game = two_systems().champion().threat("2H", "JS").stand_fast().running("user")
    ambush(game, 5, 0, 5).order("strike").stand_fast()
    assert len(ambush(game, 5, 0, 5).intruders) == 2


def test_scrapping_kills_a_mite_that_lies_in_wait():
    game = two_systems().champion().threat("2H", "JS").stand_fast().play("cyber:scrap").next_turn(10)
    assert len(ambush(game.having("system.meat-exe"), 5, 0, 5).intruders) == 1


def test_with_no_system_there_is_no_mite():
    game = wired().threat("2H")
    assert "threat.malware-mite" in [event.entry for event in game.events]
    assert (game.intruders, [enemy["kind"] for enemy in game["enemies"]]) == ([], ["enemy.clone-horde"])


@pytest.mark.entry("threat.trojan-horse")
def test_the_trojan_starts_in_the_furthest_system_shielded_and_fast():
    game = two_systems().running("hunter-killer").threat("3H")
    assert game.foes == [(60, 0, 2)]
    game.order("shoot")
    assert game.told("enemy-hurt")[0].text.endswith("STR 60.")
    assert game.footsteps == [(1, 1, 2), (1, 2, 2)]


def test_with_no_system_the_trojan_starts_in_the_outer_ring():
    assert wired().threat("3H", dice=[CORNER]).intruders == [(60, 0, 0)]


@pytest.mark.entry("threat.pop-up")
def test_an_advert_fills_an_empty_space_of_the_players_choice_for_good():
    game = two_systems().running("defender").champion().threat("4H")
    assert len(game.legal) == 36 - 4 - 2
    game.play(f"at:1,2@{SITE}").stand_fast()
    assert f"at:1,2@{SITE}" not in game.copy().play("cyber:defence.firewall").legal
    game.play("cyber:test", f"at:0,2@{SITE}", cards=["AH"])
    assert not game.offers("shoot")
    assert not [answer for answer in game.offers("move") if answer.endswith(f"1,2@{SITE}")]


def test_with_adverts_everywhere_a_threat_has_nowhere_to_start():
    outside = [(x, row) for x in range(6) for row in range(6) if not {x, row} <= {2, 3}]
    game = wired().adverts(*outside).threat("AH")
    assert (game.intruders, game.told("breach"), game.foes) == ([], [], [(50, 0, 6)])


@pytest.mark.entry("threat.spyware")
def test_spyware_locks_each_unit_room_that_draws_a_spade_for_four_rounds():
    game = wired().champion().robots(x=3, row=0).threat("5H", "2S", "2C")

    def can_move(slug):
        return bool(game.offers(f"move:{game.troop(slug)['id']}"))

    assert can_move("robot")
    assert [can_move("hacker")] + [game.stand_fast(1) and can_move("hacker") for _ in range(4)] == [
        *[False] * 4,
        True,
    ]
    ambush(game.stand_fast(), 5, 0, 5)
    assert can_move("hacker")


@pytest.mark.entry("threat.thorns")
def test_thorns_keep_programs_out_of_a_system_that_still_works_until_it_is_repaired():
    game = two_systems().having("system.trap-master", 1, 2).running("avatar").champion()
    game.threat("6H", "10S", "KH", "QC").stand_fast()
    assert game["units"][-1]["strength"] == 1001
    fight = game.copy().play("cyber:test", f"at:2,0@{SITE}", cards=["AH"])
    assert [answer.split(":")[2][:3] for answer in fight.offers("move")] == ["1,2", "2,3", "3,2"]
    assert fight.stand_fast(1).foes == [(10, 2, 1)]
    assert "cyber:repair" not in game.play("cyber:repair", f"at:2,1@{SITE}").next_turn().legal


@pytest.mark.entry("threat.juggernaut")
def test_the_juggernaut_slowly_breaks_each_system_nearest_first_then_self_destructs():
    game = two_systems().having("defence.firewall", 0, 1).threat("7H", dice=[CORNER])
    assert game.intruders == [(110, 0, 0)]
    assert [(event.round, event.at[1:]) for event in game.told("damage")] == [(4, (0, 2)), (10, (2, 1))]
    assert game["effects"] == ["cyber.offline"]


def test_the_juggernaut_passes_over_a_nearer_system_that_adverts_wall_in():
    game = wired().having("system.meat-exe", 0, 2).having("system.trap-master", 5, 0)
    game.adverts((0, 1), (1, 2), (0, 3)).threat("7H", dice=[CORNER])
    assert [event.at[1:] for event in game.told("damage")] == [(5, 0)]
    assert game.told("stalemate") == []


@pytest.mark.entry("threat.worm")
def test_the_worm_bores_along_the_longer_axis_through_adverts_and_doubles_in_each_system():
    game = wired().having("system.meat-exe", 2, 1).adverts((1, 1)).running("avatar").threat("8H", dice=[2])
    assert [game.foes[0]] + [game.stand_fast(1).foes[0] for _ in range(2)] == [
        (15, 0, 1),
        (15, 1, 1),
        (30, 2, 1),
    ]
    assert game.stand_fast(1).footsteps[-1] == (3, 2, 2)


@pytest.mark.entry("threat.turncoat-security")
def test_security_fires_on_your_own_troops_for_that_combat():
    game = wired().champion().room("corridor", 0, 1, security=["ranged"]).threat("9H")
    assert game.count("marine") == 5
    assert ambush(game.stand_fast(), 50, 0, 3).foes == [(45, 0, 3)]


@pytest.mark.entry("threat.executors")
def test_four_executors_start_in_the_furthest_systems_each_way_and_shoot_programs():
    game = two_systems().having("system.trap-master", 3, 5).having("system.missile-cmd", 4, 3)
    game.running("avatar").threat("10H")
    assert game.foes == [(45, 2, 1), (50, 3, 5), (50, 0, 2), (45, 4, 3)]
    assert game.stand_fast(1).squad("avatar")["strength"] == 150 - 45 - 50


def test_executors_leave_the_mainframe_alone_and_self_destruct_when_no_program_is_left():
    game = wired().having("system.meat-exe", 0, 0).running("defender").threat("10H").sit_out()
    assert (game.programs, game["effects"], game.cell(0, 0)["damaged"]) == ([], ["cyber.offline"], False)


@pytest.mark.entry("threat.cloaking")
def test_cloaking_gives_the_enemy_the_eye_and_hides_it_from_security():
    game = wired().room("corridor", 0, 5, security=["damage"])
    with game.arranging() as table:
        table.state.passages.append(passage_between(spot(0, 4), spot(0, 5)))
    game.threat("JS").stand_fast(2)
    assert (game.foes, EYE in game["enemies"][0]["traits"]) == ([(50, 0, 4)], True)


@pytest.mark.entry("threat.request-flood")
def test_the_queen_slows_programs_cancels_fast_and_brings_a_threat_that_is_no_queen():
    game = wired().running("defender", "anti-virus").threat("QH", "QS", "AH", dice=[WEST])
    assert game.foes == [(50, 0, 2)]
    assert not game.offers(f"move:{game.squad('defender')['id']}")
    assert game.step("anti-virus", 3, 2).squad("anti-virus")["acted"]


@pytest.mark.entry("threat.infiltrator")
@pytest.mark.parametrize(("yours", "start"), [("4H", (85, 2, 1)), ("5H", (90, 0, 2)), ("6H", (90, 0, 2))])
def test_the_infiltrator_starts_closest_only_if_its_cards_are_higher(yours, start):
    game = two_systems().running("avatar").threat("KH", "5S", "5C", "5D", yours)
    assert game.foes == [start]
    assert game.stand_fast(1).squad("avatar")["strength"] == 150 - start[0]
