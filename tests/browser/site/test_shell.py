"""What only a tab must do: keep its history, share its library, work offline, update, and explain itself."""

import base64
import gzip
import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.site.tab import PATH
from tests.browser.test_playing import stacked
from umbra.library import Library

pytestmark = pytest.mark.browser


def test_a_first_visit_is_under_ten_megabytes_and_then_history_and_a_reload_work_offline(newcomer, server):
    player, page = newcomer, newcomer.page
    player.shell.goto(server.site, wait_until="commit")
    expect(player.shell.locator("#loading")).to_contain_text(
        re.compile(r"Downloading the game: [\d.]+ of|Starting")
    )
    player.tab.wait()
    player.open(stacked("9H"))
    sizes = [file.stat().st_size for file in map(server.file_at, server.asked) if file.is_file()]
    assert 5e6 < sum(sizes) <= 10e6

    bookmark = page.url
    server.kill()
    page.context.set_offline(True)
    player.choose("explore:0,1")
    page.add_init_script("StorageManager.prototype.persisted = async () => true")
    page.get_by_role("button", name="Rules", exact=True).click()
    expect(page.locator("#rules")).to_be_visible()
    page.go_back()
    expect(page.locator("#rules")).to_be_hidden()
    page.click("#whole-chronicle")
    expect(page).to_have_url(f"{bookmark}/chronicle#latest")
    page.get_by_role("link", name="Rules", exact=True).click()
    page.get_by_label("Search the rules").fill("airlock")
    expect(page).to_have_url(f"{bookmark}/reference/?q=airlock")
    page.reload()
    expect(page.get_by_label("Search the rules")).to_have_value("airlock")
    page.go_back()
    page.wait_for_selector("#chronicle")
    page.go_back()
    player.expect("#resources", "30")
    page.go_forward()
    page.wait_for_selector("#chronicle")
    page.get_by_role("link", name="UMBRA").click()
    expect(page).to_have_url(server.site)
    expect(page.locator(".colony img")).to_have_js_property("naturalWidth", 360)
    player.expect("#library", "has promised to keep")


def test_it_can_be_installed_and_says_that_storage_may_not_last(player):
    player.open(stacked())
    player.page.get_by_role("link", name="UMBRA").click()
    player.expect("#library", "has not promised to keep")
    devtools = player.page.context.new_cdp_session(player.page)
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in obstacles} <= {"in-incognito"}


def test_a_second_tab_shares_the_library_and_takes_over_when_the_first_closes(player):
    player.open(stacked("9H", "8H"))
    player.page.click("#whole-chronicle")
    with player.page.context.expect_page() as opened:
        player.page.get_by_role("link", name="Play", exact=True).click(modifiers=["ControlOrMeta"])
    second = type(player)(opened.value, player.server)
    second.choose("explore:0,1")
    assert (len(player.tab.app_workers), len(second.page.workers)) == (1, 0)
    player.page.get_by_role("link", name="Play", exact=True).click()
    player.choose("end-turn")
    with second.page.expect_worker():
        player.page.close()
    second.page.reload()  # While it is still taking over.
    second.choose("explore:0,2")
    second.expect("#drawn", "eight of hearts")


WATCH_STORAGE = """() => {
  self.calls = [];
  const handle = FileSystemSyncAccessHandle.prototype;
  for (const [owner, name] of [[handle, "write"], [handle, "flush"], [self, "postMessage"]]) {
    const real = owner[name];
    owner[name] = function (...given) { calls.push(name); return real.apply(this, given); };
  }
}"""


def test_a_move_is_flushed_before_it_is_shown_and_refused_while_storage_is_full(player, server):
    player.open(stacked("9H"))
    devtools = player.page.context.new_cdp_session(player.page)
    origin = {"origin": f"http://127.0.0.1:{server.port}"}
    devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    player.option("explore:0,1").click()
    player.expect("#toast", "Not saved")
    expect(player.shell.get_by_text("Free some space on this device, and make")).to_be_visible()
    player.expect("#resources", "20")
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    (worker,) = player.tab.app_workers
    worker.evaluate(WATCH_STORAGE)
    player.choose("explore:0,1")
    calls = " ".join(worker.evaluate("calls"))
    assert "write flush postMessage" in calls and "write postMessage" not in calls
    with Library(server.data_dir) as library:
        assert library.open(library.list()[0].id)[0].view()["resources"] == 30


def listing(site):
    return json.loads(re.search("const FILES = (.*);", (site / "service-worker.js").read_text("utf-8"))[1])


@pytest.mark.slow
def test_a_new_build_waits_until_it_is_whole_and_the_game_is_left(newcomer, server, tmp_path):
    player, page = newcomer, newcomer.page
    player.open(stacked("9H"))
    server.folder = newer = shutil.copytree(server.folder, tmp_path / "newer")
    old, script = listing(newer)["static/css/base.css"]["hash"], newer / "service-worker.js"
    style = gzip.decompress((newer / "files" / f"{old}.bin").read_bytes()) + b":root { --build: newer }"
    script.write_text(script.read_text("utf-8").replace(old, "newer"), "utf-8")
    install = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => { installing.onstatechange = done; });
      return installing.state;
    }"""
    (newer / "files" / "newer.bin").write_bytes(gzip.compress(style)[:-20])  # Still being uploaded.
    assert player.shell.evaluate(install) == "redundant"
    (newer / "files" / "newer.bin").write_bytes(gzip.compress(style))
    server.asked.clear()
    assert player.shell.evaluate(install) == "installed"
    assert [path.rpartition("/")[2] for path in server.asked if "/files/" in path] == ["newer.bin"]
    expect(player.shell.get_by_role("button", name="Update now")).to_be_visible()
    player.choose("explore:0,1")
    expect(page.locator("html")).to_have_css("--build", "")
    page.get_by_role("link", name="UMBRA").click()
    expect(page.locator("html")).to_have_css("--build", "newer")
    page.get_by_role("link", name="Tallow Deep").click()
    player.expect("#resources", "30")


def test_an_older_library_is_copied_before_it_is_upgraded(newcomer, server, tmp_path):
    released = next((Path(__file__).parents[2] / "released" / "format-1").rglob("library.sqlite3"))
    newcomer.shell.goto(f"{server.site}licences.txt")
    newcomer.shell.evaluate(
        """async ([name, bytes]) => {
          const root = await navigator.storage.getDirectory();
          const folder = await root.getDirectoryHandle(name, { create: true });
          const handle = await folder.getFileHandle("library.sqlite3", { create: true });
          const file = await handle.createWritable();
          await file.write(await (await fetch(`data:;base64,${bytes}`)).blob());
          await file.close();
        }""",
        ["umbra" + quote(PATH, safe="'"), base64.b64encode(released.read_bytes()).decode()],
    )
    newcomer.page.goto(server.address)
    newcomer.page.locator(".colony h3 a").first.click()
    newcomer.page.wait_for_selector("#play[data-revision]")
    (copy,) = server.data_dir.glob("library-before-*.sqlite3")
    original = shutil.copy(released, tmp_path / "original")
    with closing(sqlite3.connect(copy)) as kept, closing(sqlite3.connect(original)) as before:
        assert list(kept.iterdump()) == list(before.iterdump())


NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"
REFUSED = (
    "ServiceWorkerContainer.prototype.register = () => Promise.reject(new DOMException('', 'SecurityError'))"
)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (NO_SERVICE_WORKER, "blocks service workers"),
        (REFUSED, "blocks service workers"),
        ("delete self.WebAssembly", "cannot run UMBRA"),
        ("LockManager.prototype.request = () => Promise.reject(new Error())", "cannot save colonies"),
    ],
)
def test_a_window_that_cannot_play_says_why(newcomer, server, script, message):
    newcomer.page.add_init_script(script)
    newcomer.shell.goto(server.site, wait_until="commit")
    expect(newcomer.shell.get_by_role("heading", name=message)).to_be_visible()


def test_opened_as_a_file_or_in_a_frame_it_says_what_to_do(newcomer, server):
    newcomer.shell.goto((server.folder / "index.html").as_uri())
    expect(newcomer.shell.get_by_role("heading", name="needs an https address")).to_be_visible()
    newcomer.shell.goto(f"http://localhost:{server.port}{PATH}licences.txt")
    newcomer.shell.evaluate(
        "(src) => document.body.append(Object.assign(document.createElement('iframe'), { src }))", server.site
    )
    expect(newcomer.page.get_by_role("link", name="Open UMBRA in a new tab")).to_have_attribute(
        "href", server.site
    )
