import pytest
from playwright.sync_api import expect

from tests.browser.scenes import fresh

pytestmark = pytest.mark.browser


def test_legends_are_reached_from_a_token_and_from_a_district_and_can_be_searched(player):
    game = fresh("9H").explore(0, 1)
    game.record.journal.names["unit:5"] = "Ash"
    player.open(game)
    page = player.page
    sheet, drawn = page.locator("#sheet[open]"), page.locator("[data-part=districts] text")

    page.locator('[data-part="residents:0,0"] path').first.click(force=True)
    expect(sheet).to_contain_text("Ash")
    page.keyboard.press("Escape")

    expect(drawn).to_have_count(0)
    expect(page.locator("#districts")).to_be_hidden()
    page.get_by_role("button", name="Colony", exact=True).click()
    sheet.get_by_role("button", name="Show or hide the districts").click()
    page.reload()
    expect(page.locator("#districts")).to_be_visible()
    expect(drawn).to_have_count(2)
    name = drawn.last.text_content()
    page.click('[data-code="0,1"]')
    sheet.get_by_role("link", name=f"The {name} District").click()
    player.expect("h1", name)

    page.get_by_role("searchbox").fill("marine")
    page.keyboard.press("Enter")
    expect(page.locator(".subjects li")).to_have_count(5)
    page.get_by_role("searchbox").fill("marine ash")
    expect(page.locator(".subjects b")).to_have_text(["Ash"])
    page.reload()
    page.click(".subjects a")
    page.get_by_role("link", name="Arrival").click()
    expect(page.locator("#turn-0")).to_be_in_viewport()
