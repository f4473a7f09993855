"""Firewall, Sandbox and Scan."""

import pytest

from tests.content.cyberspace.scenes import POWER, SITE, WEST, wired


@pytest.mark.parametrize(("slug", "price", "power"), [("firewall", 20, 5), ("sandbox", 30, 10)])
def test_a_defence_costs_its_funding_and_power(slug, price, power):
    game = wired().to_orders().play(f"cyber:defence.{slug}", f"at:1,2@{SITE}")
    assert (game["funding"], game["power"]) == (1000 - price, POWER - power)


@pytest.mark.entry("defence.firewall")
@pytest.mark.parametrize("roll", [1, 4])
def test_a_firewall_costs_an_enemy_1d4_rounds_once(roll):
    game = wired().having("defence.firewall", 1, 2).threat("AH", dice=[WEST, roll])
    assert game.footsteps == [(roll + 1, 1, 2), (roll + 2, 2, 2)]


def test_hack_passes_a_firewall_at_once():
    game = wired().having("defence.firewall", 1, 2).having("system.meat-exe", 0, 2).threat("3H")
    assert game.footsteps == [(1, 1, 2), (1, 2, 2)]


@pytest.mark.entry("defence.sandbox")
def test_a_sandbox_holds_even_a_fast_hacking_enemy_until_a_face_card():
    game = wired().having("defence.sandbox", 1, 2).having("system.meat-exe", 0, 2)
    assert game.threat("3H", "10H", "AH", "KS").footsteps == [(1, 1, 2), (4, 2, 2)]


def test_a_face_card_at_once_loses_the_enemy_no_round():
    game = wired().having("defence.sandbox", 1, 2).threat("AH", "JD", dice=[WEST])
    assert game.footsteps == [(1, 1, 2), (2, 2, 2)]


def test_a_long_stay_in_a_sandbox_is_no_stalemate_and_no_breach():
    game = wired().having("defence.sandbox", 2, 2).threat("AH", *["2H"] * 25, "JD", dice=[WEST])
    assert (game.told("stalemate"), game.told("breach")[0].round) == ([], 28)


@pytest.mark.entry("defence.scan")
def test_a_scan_is_a_security_system_for_ten_funding_and_two_power_more():
    game = wired().running("avatar").to_orders()
    game.play("cyber:defence.scan", "component.ranged", "component.damage", "done", f"at:1,1@{SITE}")
    assert (game["funding"], game["power"]) == (1000 - 20, POWER - 4)
    assert "acted" in game.why_not("cyber:program.defender")
    assert game.play("end-turn").threat("AH", dice=[WEST]).stand_fast(1).foes == [(35, 1, 2)]


def test_a_scan_takes_one_special_component():
    game = wired().to_orders().play("cyber:defence.scan", "component.gas")
    assert "special" in game.why_not("component.confusing")


def test_a_defence_with_no_power_does_nothing():
    game = wired().having("defence.firewall", 1, 2)
    for x in (-1, -3, -4, -5):
        game.room("generator", x, 0, damaged=True)
    assert game.threat("AH", dice=[WEST]).footsteps == [(1, 1, 2), (2, 2, 2)]


def test_breaking_out_of_a_sandbox_does_not_shake_off_a_pin():
    game = wired().running("avatar").having("defence.sandbox", 1, 2)
    game.having("defence.scan", 1, 4, "ranged", "pinning", "pinning").threat("AH", "JH", dice=[WEST])
    assert game.stand_fast(4).footsteps == [(1, 1, 2), (4, 2, 2)]


def test_a_sandbox_that_loses_its_power_lets_go():
    game = wired().running("avatar").having("defence.sandbox", 1, 2).threat("AH", "2H", "2H", dice=[WEST])
    game.stand_fast(1)
    for x in (-1, -3, -4, -5):
        game.room("generator", x, 0, damaged=True)
    assert game.stand_fast(2).footsteps == [(1, 1, 2), (3, 2, 2)]


def test_an_advert_is_a_wall_to_a_scans_gas():
    game = wired().running("avatar").adverts((1, 3)).having("defence.scan", 0, 3, "ranged", "gas")
    clouds = {hazard.at.x for hazard in game.trial("KH").table.state.combat.hazards}
    assert clouds == {0}
