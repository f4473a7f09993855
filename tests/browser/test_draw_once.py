"""Use my drawing for every Barracks, and the sketchbook page."""

from io import BytesIO

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_everyone import FAULTS
from tests.browser.test_tools import Illustrator
from umbra.library import Library

pytestmark = pytest.mark.browser

TEAL, RED = (0x24, 0x78, 0x8A), (0xAB, 0x1F, 0x2C)
USE = "Use my drawing for every Barracks"


def journal(artist):
    with Library(artist.player.server.data_dir) as library:
        return library.open(library.list()[0].id)[0].record.journal


def click(artist, name):
    """Waits for the frame that shows the change of picture."""
    with artist.page.expect_response("**/frame"):
        artist.page.get_by_role("button", name=name, exact=True).click()


def shows(artist, colour, x, y):
    """Whether that point of the map comes to have the colour."""
    ((left, top),) = artist.on_screen((x, y))
    for _ in range(20):
        pixel = artist.page.screenshot(clip={"x": left, "y": top, "width": 1, "height": 1})
        if Image.open(BytesIO(pixel)).convert("RGB").getpixel((0, 0)) == colour:
            return True
        artist.page.wait_for_timeout(200)
    return False


def test_ink_becomes_a_picture_is_changed_and_goes_back_step_by_step(new_player):
    artist = Illustrator(new_player(viewport={"width": 1000, "height": 640}, reduced_motion="reduce"))
    page = artist.page
    artist.frame_the_barracks()
    page.get_by_label("Hide the game's picture").check()
    artist.pick("Box")
    artist.set("Filled, with an outline")
    artist.set("Teal")
    artist.drag((40, 130), (70, 160))
    ink = artist.saved(2)

    click(artist, USE)
    artist.saved(0)
    assert shows(artist, TEAL, 55, 145)
    expect(page.get_by_label("Hide the game's picture")).not_to_be_checked()

    click(artist, "Change mine")
    artist.saved(2)
    artist.set("Red")
    artist.drag((50, 140), (60, 150))
    artist.saved(4)
    click(artist, USE)
    artist.saved(0)
    assert shows(artist, RED, 55, 145)

    click(artist, "Use the game's")
    assert journal(artist).drawings == {}
    click(artist, "Undo ink")
    assert shows(artist, RED, 55, 145)
    for count in 4, 2, 0, 2:
        artist.pick("Undo ink")
        artist.saved(count)
    assert (artist.saved(2), journal(artist).drawings, len(journal(artist).bare)) == (ink, {}, 1)

    artist.pick("Select")
    page.keyboard.press("Control+a")
    artist.set("Use as a picture")
    page.locator("#kind-dialog select").select_option("unit.marine")
    click(artist, "Use my drawing")
    artist.saved(0)
    assert list(journal(artist).drawings) == ["unit.marine"]

    page.goto(f"{page.url}/sketchbook")
    page.evaluate(AXE_SCRIPT)
    assert page.evaluate(FAULTS, "main") == []
    marine = page.locator(".sketch", has_text="Marine")
    marine.get_by_label("Name").fill("<b>Ode</b>")
    marine.get_by_role("button", name="Stop using").click()
    expect(marine.get_by_role("button", name="Use here")).to_be_visible()
    marine.get_by_role("button", name="Delete").click()
    expect(page.locator(".sketch")).to_have_count(2)
    page.get_by_role("button", name="Bring it back").click()
    expect(marine.get_by_label("Name")).to_have_value("<b>Ode</b>")
    page.get_by_role("button", name="Use all").click()
    expect(page.locator(".sketch.in-use")).to_have_count(2)
