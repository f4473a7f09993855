"""What the page does when a save cannot, or must not, go through."""

import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.test_pen import ACROSS, Artist

pytestmark = pytest.mark.browser


@contextmanager
def full_disk(server):
    """The server's process may not write one more byte to any file."""
    import resource

    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit on another process")
def test_a_full_disk_shows_not_saved_and_play_resumes_when_it_clears(player, server):
    artist = Artist(player)
    with full_disk(server):
        artist.mouse(ACROSS)
        player.expect("#unsaved", "1 stroke is not saved")
        expect(player.page.locator("#unsaved")).to_be_in_viewport()
        artist.pick("Play")
        player.option("explore:0,1").click()
        player.expect("#toast", "Not saved")
        expect(player.page.locator("#toast")).to_be_in_viewport()
        player.expect("#resources", "20")
    player.choose("explore:0,1")
    player.expect("#resources", "30")
    expect(player.page.locator("#toast")).to_be_empty()
    artist.saved(1)
    expect(player.page.locator("#unsaved")).to_be_hidden()


@pytest.mark.slow
def test_a_name_changed_in_another_tab_is_not_written_over(player):
    first = Artist(player).page
    second = first.context.new_page()
    second.goto(first.url)
    for page, words in ((first, "The Helm"), (second, "The Wheel")):
        page.wait_for_selector("#play[data-revision]")
        page.keyboard.press("ArrowUp")
        page.keyboard.press("j")
        page.keyboard.press("Enter")
        page.locator("#space-dialog input").first.fill(words)
    first.keyboard.press("Enter")
    expect(first.locator("#space-dialog")).to_be_hidden()
    second.keyboard.press("Enter")
    expect(second.locator("#space-problem")).to_contain_text("Another window")
    expect(second.locator("#space-dialog input").first).to_have_value("The Wheel")
