import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def begin(player):
    player.page.goto(player.server.address)
    player.page.get_by_role("button", name="Start the guided colony").click()
    player.expect("#guide", "Welcome")


def follow(player):
    """Click whatever is pointed at: first the tab or the Troop that hides it, if one does."""
    pointed = player.page.locator(".pointed:visible").first
    expect(pointed).to_be_visible()
    if pointed.get_attribute("data-answers") is None:
        pointed.click()
    player.move(player.page.locator(".pointed[data-answers]:visible").last.click)


def test_a_newcomer_who_clicks_what_is_pointed_at_wins_a_fight_and_plays_on(player):
    begin(player)
    page, taught = player.page, []
    while (title := page.locator("#guide h2").inner_text()) != "The colony is yours":
        taught.append(title)
        assert len(taught) < 40
        follow(player)
    assert {"Build a farm", "Hire Marines", "Keep the lights on", "In range"} <= set(taught)
    player.expect(".aftermath", "Units lost: 0")
    player.expect("#food", "15 Food for 9 mouths")
    player.move(page.get_by_role("button", name="Play on").click)
    expect(page.locator("#guide, .pointed")).to_have_count(0)
    player.choose("end-turn", "explore:0,6")


@pytest.mark.slow
def test_the_guide_keeps_its_place_through_straying_undo_and_reloading(player):
    begin(player)
    page = player.page
    player.choose("explore:1,1", "build:room.airlock")
    player.expect("#guide", "Your call")
    player.move(page.locator("#undo").click)
    page.reload()
    expect(page.locator(".pointed")).to_contain_text("Hydroponics")
    player.move(page.get_by_role("button", name="Leave the guide").click)
    player.move(page.locator("#undo").click)
    page.reload()
    expect(player.option("explore:0,1")).to_be_visible()
    expect(page.locator("#guide")).to_have_count(0)
