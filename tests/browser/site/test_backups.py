"""In a tab, a backup and a restore show their progress, and can be cancelled."""

import pytest
from playwright.sync_api import expect

from umbra import Game, Settings

pytestmark = [pytest.mark.browser, pytest.mark.slow]

# Playwright would be too slow: it is over in a moment.
CANCEL_AT = """(words) => {
  self.isCancelled = false;
  new MutationObserver((_, observer) => {
    if (!busy.textContent.includes(words)) return;
    observer.disconnect();
    cancel.click();
    self.isCancelled = true;
  }).observe(busy, { subtree: true, childList: true });
}"""


def test_a_backup_and_a_restore_can_be_cancelled_and_then_made(player, tmp_path):
    page, downloads = player.page, []
    player.tab.add(Game.new(Settings(seed=7), "Tycho"))
    page.goto(player.server.address)
    page.on("download", lambda download: downloads.append(download))

    def cancelled(button, words):
        player.shell.evaluate(CANCEL_AT, words)
        button.click()
        player.shell.wait_for_function("isCancelled")
        expect(player.shell.locator("#busy")).to_be_hidden()
        expect(page.locator("[aria-busy=true], .problem, #restored")).to_have_count(0)

    cancelled(back_up := page.get_by_role("button", name="Back up everything"), "Backing up")
    with page.expect_download() as download:
        back_up.click()
    download.value.save_as(file := tmp_path / "backup.zip")
    player.expect("#backup-status", "Last backup")
    assert len(downloads) == 1

    page.get_by_text("Restore a backup").click()
    page.get_by_label("A backup file").set_input_files(file)
    cancelled(restore := page.get_by_role("button", name="Restore all"), "Checking the backup")
    restore.click()
    player.expect("#restored", "Already here, and left alone: Tycho.")
    expect(page.locator(".colony")).to_have_count(1)
