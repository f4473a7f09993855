"""`--host`, from a browser that takes the server on loopback for one across a network."""

import os
import shutil
import subprocess
import sys
import threading

import pytest
import uvicorn
from playwright.sync_api import expect

from tests.browser.conftest import Player
from tests.browser.test_pen import ACROSS, Artist
from umbra.library import Library
from umbra.web.server import network
from umbra.web.server.access_token import AccessToken
from umbra.web.server.app import create_server_app

pytestmark = pytest.mark.browser

NAME = "umbra.test"


class HomeServer:
    def __init__(self, data_dir, port):
        self.data_dir, self.address, self.access = data_dir, f"http://{NAME}:{port}/", AccessToken(port)


@pytest.fixture
def home(tmp_path):
    with Library(tmp_path) as library, network.listen(0) as listener:
        home = HomeServer(tmp_path, listener.getsockname()[1])
        app = create_server_app(library, hosts=[NAME], token=home.access)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield home
        server.should_exit = True
        thread.join()


@pytest.fixture
def page(browser, home):
    """In a Chromium of its own, for which the name leads to loopback."""
    on_path = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    with browser.browser_type.launch(
        executable_path=os.environ.get("UMBRA_CHROMIUM") or next(on_path, None),
        args=[f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server"],
    ) as own:
        page, faults = own.new_page(has_touch=True, viewport={"width": 1180, "height": 820}), []
        page.on("pageerror", lambda error: faults.append(str(error)))
        yield page
        assert faults == []


def test_a_tablet_lands_plays_draws_and_exports_with_no_secure_context(page, home):
    assert page.goto(home.address).status == 403
    # Like a camera's, this link is followed from somewhere else.
    page.goto(f"data:text/html,<a href='{home.access.link(NAME)}'>Open</a>")
    page.get_by_text("Open").click()
    page.wait_for_url(home.address)
    assert page.evaluate("[isSecureContext, document.cookie]") == [False, ""]
    page.get_by_role("button", name="Start the guided colony").click()
    player = Player(page, home)
    player.expect("#guide", "Welcome")

    artist = Artist(player)
    artist.stylus("Pressed", ACROSS[0], 0.1)
    for point in ACROSS[1:]:
        artist.stylus("Moved", point, 0.9)
    artist.stylus("Released", ACROSS[-1], 0)
    assert artist.saved(1)[0].points[-1][2] == 0.9
    artist.pick("Play")
    player.choose("explore:0,1")
    player.expect("#resources", "30")

    page.goto(f"{page.url}/chronicle#export")
    page.get_by_label("Drawing").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Make it").click()
    assert b"<svg" in download.value.path().read_bytes()


def test_the_command_on_loopback_wants_the_link_that_it_prints(browser, tmp_path):
    command = [sys.executable, "-m", "umbra", "--host=127.0.0.1", "--port=0", "--no-browser"]
    with (
        subprocess.Popen([*command, f"--data-dir={tmp_path}"], stdout=subprocess.PIPE) as process,
        browser.new_page() as page,
    ):
        try:
            link = process.stdout.readline().split()[-1].decode()
            bare = link.partition("?")[0]
            assert page.goto(bare).status == 403
            assert page.goto(link).url == bare
            expect(page.get_by_role("button", name="Start the guided colony")).to_be_visible()
        finally:
            process.kill()
