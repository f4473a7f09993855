"""The goal, the danger of a dig, and a defeat's lesson, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.forecast.scenes import auto_fight, hoarder
from tests.support import colony
from umbra.library import Library

pytestmark = pytest.mark.browser

ODDS = re.compile(r"Fight \d+% · Colony falls \d")


def test_the_pointer_and_the_keys_get_each_digs_odds(player):
    page = player.page
    player.open(colony().shaft(1))
    player.expect("#danger summary", "would take the Bridge")
    expect(page.locator("#danger-marks .way")).to_have_count(1)
    player.option("explore:0,2").hover()
    player.expect("#tip", ODDS)
    player.expect("#dig-odds summary", "(0, depth 2)")
    expect(page.locator('#danger-marks .strike[data-at="0,2"]')).to_be_visible()
    page.mouse.move(0, 0)
    page.keyboard.press("n")
    player.expect("#announcer", ODDS)


def test_a_phone_has_the_goal_in_full_and_a_tap_has_the_odds(new_player):
    player = new_player(viewport={"width": 390, "height": 760}, has_touch=True)
    player.open(colony(gambit_by=3, deep_jokers=True, joker_by=20).shaft(5))
    player.expect("#goal summary", "next within 20 deep digs")
    for part in ("#goal summary", "#goal .progress"):
        assert player.page.locator(part).evaluate("line => line.scrollWidth <= line.clientWidth")
    player.option("explore:1,1").tap()
    player.expect("#tip", ODDS)
    player.expect(".turn", "Turn 1")


def test_the_last_fight_waits_to_be_stepped_through_if_motion_is_unwelcome(new_player):
    player = new_player(reduced_motion="reduce")
    page = player.page
    player.open(auto_fight(hoarder()))
    player.expect("#remedies", "Sure to hold")
    player.expect("#replay-text", "took the Bridge")
    page.press("#replay-play", "Enter")
    page.press("#replay-play", "Enter")
    player.expect("#replay-play", "Play")
    page.locator("#replay-at").fill("0")
    expect(page.locator('#replay-tokens [data-token^="troop:"]')).to_contain_text("25")
    page.click("#replay-on")
    player.expect("#replay-text", "Round 1.")
    player.press("u")
    expect(page.locator("#replay-tokens *")).to_have_count(0)
    expect(page.locator('[data-part^="enemy:"]')).to_be_visible()


@pytest.mark.slow
def test_a_double_click_retries_once(player):
    player.open(auto_fight(hoarder()))
    player.page.get_by_role("button", name="On the same cards").dblclick()
    player.expect("#question", "Choose a space to explore")
    with Library(player.server.data_dir) as library:
        assert sorted(each.outcome or "" for each in library.list()) == ["", "fallen"]


@pytest.mark.slow
def test_a_remedy_retries_from_its_own_turn(player):
    player.open(auto_fight(hoarder()))
    player.page.get_by_role("button", name="Retry from turn 1").click()
    player.expect(".turn", "Turn 1")
