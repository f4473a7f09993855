import pytest
from playwright.sync_api import expect

from tests.support import colony, spot

pytestmark = pytest.mark.browser


def with_hackers(**settings):
    """Five Hackers, at the orders of turn 1."""
    game = colony(funding=200, **settings).shaft(4).room("crew-quarters", 0, 1).room("hydroponics", 0, 2)
    return game.house("hacker", 5, 0, 1).explore(1, 1, "2H")


def at(x, row):
    return f"at:{spot(x, row, 'cyberscape').code}"


def shows(player, site):
    expect(player.page.locator(f"#site-{site}")).to_have_attribute("aria-current", "true")


def test_a_cyberscape_is_built_and_fights_a_threat_before_the_physical_enemy(player):
    page, game = player.page, with_hackers()
    # Clone vats at their weakest; a face card, so a Threat comes first; and it is a Virus Flood.
    game.stack(cards=["9S", "KH", "AH"], dice=[1])
    player.open(game)
    page.keyboard.press("c")
    player.move(page.get_by_role("button", name="Switch on Ad Hoc").click)
    page.locator("#tab-cyberspace").click()
    shows(player, "cyberscape")
    player.expect("#console", "5 Hacker actions left")
    player.choose("cyber:system.marine-aim-assist", at(1, 1), "cyber:defence.firewall", at(1, 2))
    player.choose(*["cyber:program.user"] * 3)
    player.expect("#console", "no Hacker actions left")
    player.expect("#funding", "110")
    page.keyboard.press("c")
    player.expect("#sheet", "3 Users")
    player.expect("#sheet", "Online")
    page.keyboard.press("Escape")

    player.choose("end-turn")
    shows(player, "home")
    player.choose("explore:0,5")
    shows(player, "cyberscape")
    player.expect("#foes", "Virus flood")
    page.wait_for_function("() => document.querySelector('#inset img').naturalWidth > 0")
    page.locator("#auto-fight").click()
    shows(player, "home")
    player.expect("#foes", "Clone horde")
    page.locator("#auto-fight").click()
    player.expect(".aftermath", "Clone horde")
    expect(player.option("end-turn")).to_be_visible()


def test_real_time_ends_each_turn_with_a_digital_phase(player):
    player.open(with_hackers(cyberspace="real-time").play(cards=["3H"]))
    expect(player.page.locator("#tab-cyberspace")).to_have_count(0)
    player.choose("end-turn")
    player.expect(".phases [aria-current]", "Digital")
    shows(player, "cyberscape")
    player.choose("cyber:program.anti-virus")
    player.expect("#console", "4 Hacker actions left")
    player.choose("end-turn")
    player.expect(".phases [aria-current]", "Explore")
    shows(player, "home")
