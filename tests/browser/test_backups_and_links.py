"""Taking colonies, or just a planet, to another browser."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from umbra import Game, Settings

pytestmark = pytest.mark.browser


def test_a_backup_is_named_for_the_players_day_and_restores(new_player, tmp_path):
    player = new_player(timezone_id="Pacific/Auckland")
    page = player.page
    player.open(Game.new(Settings(seed=7), "Tycho"))
    page.goto(player.server.address)
    page.clock.set_fixed_time(datetime(2031, 3, 4, 23, tzinfo=UTC))
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up everything").dblclick()
    assert download.value.suggested_filename == "umbra-backup-2031-03-05.zip"
    download.value.save_as(file := tmp_path / "backup.zip")
    player.expect("#backup-status", "Last backup")
    page.get_by_text("Restore a backup").click()
    page.get_by_label("A backup file").set_input_files(file)
    page.get_by_role("button", name="Restore all").click()
    player.expect("#restored", "Already here, and left alone: Tycho.")
    expect(page.locator(".colony")).to_have_count(1)


def test_a_copied_link_fills_the_form_in_spite_of_a_draft(player):
    page = player.page
    player.open(Game.new(Settings(seed=7, planet="barren-rock", combat=False), "Tycho"))
    page.get_by_role("button", name="Colony", exact=True).click()
    page.get_by_text("share this planet").click()
    page.get_by_role("button", name="Copy the link").click()
    player.expect("#link-copied", "Copied.")
    page.goto(player.server.address)
    name = page.locator("#land [name=name]")
    name.clear()
    name.press("ControlOrMeta+v")
    expect(name).to_have_value(re.compile(r"^http.*/\?seed=7&"))
    page.goto(name.input_value())
    expect(name).to_have_value("Tycho")
    expect(page.locator("#land [name=combat]")).to_be_checked()
    page.locator("#land").get_by_role("button", name="Land").click()
    page.wait_for_selector("#play[data-revision]")
    page.get_by_role("button", name="Colony", exact=True).click()
    player.expect("#sheet", "Seed 7")
