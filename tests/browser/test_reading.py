"""What the page shows before a choice is made, and how few clicks a choice takes."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import brood_mother, fifteen_troops, fresh, terror

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in (("x", "width"), ("y", "height"))
    )


def test_fifteen_troops_beat_an_enemy_twenty_spaces_away_in_under_ten_clicks(new_player):
    player = new_player(reduced_motion="reduce")
    player.open(fifteen_troops())
    page = player.page
    page.evaluate("() => { window.clicks = 0; addEventListener('click', () => clicks++, true); }")
    player.expect("#troops", "15 to act")
    player.choose("send-all", "at:0,19", "skip-to-contact")
    page.locator("#auto-fight").click()
    expect(page.locator(".aftermath")).to_contain_text("Defeated: Brood mother", timeout=60_000)
    assert page.evaluate("clicks") < 10


def test_a_shot_is_drawn_and_forecast(player):
    player.open(terror())
    page = player.page
    player.expect("#foes", "Hit it and acid drips below")
    expect(page.locator(".line-of-fire:visible")).to_have_text("Fire 25")
    forecast = page.locator(".exchange:visible")
    expect(forecast).to_contain_text("125 falls to 100")
    expect(forecast).to_contain_text("25, no return fire")
    before, after, ours = (bar.bounding_box()["width"] for bar in forecast.locator(".meter rect").all())
    assert (after / before, ours / before) == pytest.approx((100 / 125, 25 / 125), abs=0.02)


def test_the_forecast_follows_the_pointer_from_a_shot_to_an_attack(player):
    player.open(brood_mother().play("end-round"))
    forecast = player.page.locator(".exchange:visible")
    expect(forecast).to_contain_text("if they fire")
    player.page.locator(".attack .arrow").hover()
    expect(forecast).to_contain_text("if they attack")
    expect(forecast).to_contain_text("25 falls to 0")


def test_a_tip_hides_neither_side_of_a_fight(player):
    player.open(terror())
    page = player.page
    for target in page.locator(".target:visible").all():
        target.locator(".area, .arrow").hover()
        expect(page.locator("#tip")).to_be_visible()
        for token in page.locator('[data-part^="enemy:"], [data-part^="troop:"], .forecast:visible').all():
            assert not overlap(page.locator("#tip"), token)


def test_a_ghost_stands_where_the_room_would_with_its_price(player):
    player.open(fresh("9H").explore(0, 1).play("build:room.hydroponics"))
    plot, ghost = player.option("at:0,1"), player.page.locator("#ghost")
    plot.hover()
    expect(ghost).to_have_text("Hydroponics")
    assert ghost.bounding_box() == pytest.approx(plot.bounding_box(), abs=12)
    assert not overlap(player.page.locator("#tip strong"), ghost)
    for figure in ("−18", "−4", "+10 Food"):
        player.expect("#tip", figure)


def test_a_card_turns_over_and_supplies_say_where_they_came_from(player):
    player.open(fresh("9H"))
    player.page.evaluate("""() => addEventListener("animationstart", ({ animationName, target }) => {
      document.body.dataset[animationName.replace("-", "")] = target.textContent;
    })""")
    player.choose("explore:0,1")
    expect(player.page.locator("body[data-turnover]")).to_have_attribute("data-fade", "+10 Crystal seam")


def test_focus_explains_how_power_and_strength_add_up(player):
    player.open(brood_mother())
    player.page.keyboard.press("Tab")
    player.page.locator("#power").focus()
    player.expect("#tip", "+25 Ship's Generator")
    player.page.locator("[data-select]").focus()
    player.expect("#tip", "5 × STR 5")


def test_ending_a_turn_that_would_starve_someone_must_be_confirmed(player):
    player.open(fresh("9H").room("barracks", 2, 0).house("marine", 2, 2, 0).explore(0, 1))
    player.page.keyboard.press("e")
    player.expect("#confirm", "2 of your units will starve")


def test_the_rooms_come_first_whatever_else_is_on_offer(player):
    player.open(fresh("9H").room("laboratory", 2, 0).room("medbay", -2, 0, damaged=True).explore(0, 1))
    first = player.page.locator("#orders .row:visible").first
    expect(first).to_contain_text("Hydroponics")
    expect(player.page.locator("#orders .quick-orders:visible")).to_contain_text("Repair")
    assert first.bounding_box()["y"] < 900 / 2


def test_pointing_at_a_space_restyles_little_of_the_page(player, browser):
    """One careless `:has()` in any stylesheet makes every hover and click restyle the whole map."""
    player.open(fresh().shaft(4))
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.option("explore:1,2").hover()
    player.expect("#tip", "Explore")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    assert 0 < max(event.get("args", {}).get("elementCount", 0) for event in events) < 100
