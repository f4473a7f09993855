"""The daily planet, a pack's trial and ready-made colonies."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.packs import samples
from umbra.library import Library

pytestmark = pytest.mark.browser


def test_the_daily_planet_follows_the_players_calendar_and_ends_with_lines_to_paste(new_player, server):
    player = new_player(timezone_id="Pacific/Kiritimati", permissions=["clipboard-read"])
    page = player.page
    page.clock.set_fixed_time(datetime(2031, 3, 9, 9, 59, tzinfo=UTC))  # A minute to midnight there.
    page.goto(server.address)
    page.locator("#daily > summary").click()
    player.expect("#daily", "2031-03-09")
    page.clock.set_fixed_time(datetime(2031, 3, 9, 10, 1, tzinfo=UTC))
    page.get_by_role("button", name="Land on today's planet").dblclick()
    page.wait_for_selector("#play[data-revision]")

    with Library(server.data_dir) as library:
        assert len(library.list()) == 1
    page.get_by_role("button", name="Colony", exact=True).click()
    page.get_by_role("button", name="Abandon").click()
    player.move(page.get_by_role("button", name="Go ahead").click)
    page.get_by_role("button", name="Copy the result").click()
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert copied[:2] == ["UMBRA daily planet, 2031-03-10 (rules v1)", "Fell on turn 1"]
    page.clock.set_fixed_time(datetime(2031, 3, 11, tzinfo=UTC))
    page.goto(copied[-1])
    expect(page.get_by_text("That link was for 2031-03-10.")).to_be_visible()


def test_a_pack_is_added_previewed_and_tried(player, server):
    page = player.page
    page.goto(server.address)
    page.locator("#packs summary").click()
    page.get_by_label("A pack's .toml file").set_input_files(samples.FILE)
    page.get_by_role("button", name="Add a pack").click()
    card = page.locator(".specimens [id^='formation.']").first
    name = card.locator("h3").inner_text()
    card.get_by_role("button", name="Try this card").dblclick()
    page.wait_for_selector("#play[data-revision]")
    player.move(page.locator(".plot[data-answers]").first.click)
    with Library(server.data_dir) as library:
        (colony,) = library.list()
        game, _ = library.open(colony.id)
    assert colony.name == f"Trying {name}"
    assert any(event.entry.startswith("formation.salt-works.") for event in game.events)


def test_generating_shows_its_progress_and_can_be_cancelled(player, server):
    page, form = player.page, player.page.locator("#generate")
    page.goto(server.address)
    form.get_by_text("More settings").click()
    form.get_by_label("Age in turns").fill("500")
    # Playwright cannot look at a page that is waiting for the next, so the page watches itself.
    page.evaluate("""() => new MutationObserver(() => {
        const notices = document.getElementById("exports");
        if (notices.textContent.includes("of 500")) notices.querySelector("button").click();
    }).observe(document.body, {subtree: true, childList: true})""")
    form.get_by_role("button", name="Generate a colony").click()
    expect(form).not_to_have_attribute("aria-busy", "true")
    form.get_by_label("Age in turns").fill("2")
    form.get_by_role("button", name="Generate a colony").click()
    page.wait_for_selector("#chronicle")
    with Library(server.data_dir) as library:
        assert [colony.turn for colony in library.list()] == [3]
