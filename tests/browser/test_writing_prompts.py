"""A writing prompt can be answered, and switched off for good."""

import pytest
from playwright.sync_api import expect

from tests.support import colony

pytestmark = pytest.mark.browser


def test_a_prompt_is_answered_from_the_play_page_and_the_rest_are_switched_off(player):
    game = colony(seed=11)
    game.record.journal.names["unit:6"] = "<b>Vasquez"
    player.open(game.play("explore:0,1"))
    page = player.page
    play_page, prompts = page.url, page.locator(".writing-prompt:visible")
    expect(prompts).to_contain_text("<b>Vasquez")
    prompts.get_by_role("link").click()
    expect(page.locator("#writing-question")).to_contain_text("<b>Vasquez")
    page.locator("#writing-text").fill("A harmonica.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#turn-1 .player-text")).to_contain_text("A harmonica.")
    expect(prompts).to_have_count(1)  # The landing's.
    prompts.get_by_role("button", name="No more prompts").press("Enter")
    expect(prompts).to_have_count(0)
    page.goto(play_page)
    expect(page.locator(".lines")).to_contain_text("A harmonica.")
    expect(prompts).to_have_count(0)
    page.locator("#whole-chronicle").click()
    page.get_by_role("button", name="Writing prompts", pressed=False).click()
    expect(prompts).to_have_count(1)
