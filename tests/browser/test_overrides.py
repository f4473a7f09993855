import pytest
from playwright.sync_api import expect

from tests.support import colony

pytestmark = pytest.mark.browser


@pytest.mark.slow
def test_overrides_are_typed_searched_and_undone_one_at_a_time(player):
    page = player.page
    player.open(colony().explore(0, 1, "2H"))
    player.move(page.locator("#rule-one").click)
    player.expect("#override", "earns no Challenges")
    player.choose("override:add-funding")
    page.keyboard.type("250")
    player.press("Enter")
    player.expect("#funding", "270")

    player.move(page.locator("#rule-one").click)
    player.choose("override:place-room")
    page.get_by_role("searchbox").fill("no such room")
    expect(page.get_by_text("Nothing matches")).to_be_visible()
    page.get_by_role("searchbox").fill("hydro")
    expect(page.locator("#choices .row:visible")).to_have_count(1)
    player.press("Enter")
    player.choose("at:0,1")
    player.expect("#food", "15 Food")
    player.expect("#resources", "23")

    player.move(page.locator("#undo").click)
    expect(page.locator("#food b")).to_have_text("5")
    player.expect("#funding", "270")
    player.move(page.locator("#undo").click)
    expect(page.locator("#funding b")).to_have_text("20")
    expect(player.option("end-turn")).to_be_visible()


def test_a_table_entry_is_triggered_and_its_fight_is_called_off(player):
    page = player.page
    player.open(colony().shaft(3))
    player.move(page.locator("#rule-one").click)
    player.choose("override:trigger", "table:formation")
    page.get_by_role("searchbox").fill("waste dump")
    player.press("Enter")
    player.choose("at:0,4")
    player.expect("#foes", "STR 40")
    player.move(page.locator("#rule-one").click)
    expect(page.locator("#auto-fight")).to_have_count(0)
    player.choose("override:win-fight")
    player.expect(".aftermath", "Units lost: 0")
