import re

import pytest
from playwright.sync_api import expect

from umbra import Game, Settings

pytestmark = [pytest.mark.browser, pytest.mark.slow]

NOTE_LETTERING = """CanvasRenderingContext2D.prototype.fillText = (words) => {
  document.documentElement.dataset.lettered += words;
}"""


@pytest.fixture
def page(player):
    player.open(Game.new(Settings(seed=7, planet="goldilocks"), "Tallow Deep"))
    return player.page


def bridge(page):
    return page.locator('#map [data-code="0,0"]')


def save(page):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#space-dialog")).to_be_hidden()


def test_a_room_and_a_unit_are_renamed(page, player):
    bridge(page).click(button="right")
    page.get_by_label("Room", exact=True).fill("x" * 81)
    page.get_by_label("Marine", exact=True).first.fill("Vasquez")
    page.get_by_role("button", name="Save", exact=True).click()
    player.expect("#space-problem", "at most 80 characters")
    page.get_by_label("Room", exact=True).fill("<i>Nest")
    save(page)
    page.add_init_script(NOTE_LETTERING)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-lettered", re.compile("<i>Nest"))
    player.expect("#map", "Vasquez")
    expect(bridge(page)).to_have_attribute("data-title", "<i>Nest (0, surface)")
    page.keyboard.press("c")
    player.expect("#sheet-body", "5 Marines (Vasquez)")
    player.expect("#sheet-body", "<i>Nest (0, surface)")


def test_a_note_is_pinned_by_keyboard_then_edited_and_removed(page):
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    expect(page.locator("#new-note")).to_be_focused()
    page.keyboard.type("Dig here")
    page.keyboard.press("Control+Enter")
    pin = page.locator("#map .pin")
    expect(pin).to_have_attribute("data-tip", "Dig here")
    expect(page.locator("#space-dialog")).to_be_hidden()
    page.keyboard.press("Escape")

    pin.click()
    page.get_by_label("Note 1, turn 1").fill("Do not dig here")
    save(page)
    expect(pin).to_have_attribute("data-tip", "Do not dig here")
    pin.click()
    page.get_by_label("Remove note 1").click()
    save(page)
    expect(pin).to_have_count(0)


def test_draw_it_myself_hides_one_picture_or_all(page):
    bridges, pads = (page.locator(f'#map [id*="room_{room}"]') for room in ("bridge", "landing-pad"))
    expect(bridges).to_have_count(1)
    bridge(page).click(button="right")
    page.get_by_role("checkbox", name="Draw it myself").check()
    save(page)
    expect(bridges).to_have_count(0)
    expect(pads).to_have_count(1)
    page.keyboard.press("p")
    page.locator("#pen-layers summary").click()
    for count in (0, 1):
        page.get_by_role("button", name="Draw it myself").click()
        expect(pads).to_have_count(count)
