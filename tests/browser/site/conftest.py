"""The browser tests' fixtures, with the static site in place of the server."""

import pytest
from playwright.sync_api import expect

from scripts.site_build.build import cached_site
from tests.browser.conftest import Player
from tests.browser.site.tab import FileHost, Tab


class Site(FileHost):
    def __init__(self, folder, scratch):
        super().__init__(folder)
        self._scratch, self.tabs = scratch, []

    @property
    def data_dir(self):
        """A copy, to read."""
        next(tab for tab in self.tabs if not tab.page.is_closed()).copy_library(self._scratch)
        return self._scratch


class TabPlayer(Player):
    def __init__(self, page, server):
        super().__init__(page, server)
        self.tab, self.shell = Tab(page), page.main_frame
        server.tabs.append(self.tab)

    def open(self, game):
        self.page.goto(self.server.address)
        self.page.goto(f"{self.server.address}colonies/{self.tab.add(game)}")
        self.page.wait_for_selector("#play[data-revision]")

    def in_another_tab(self):
        return TabPlayer(self.page.context.new_page(), self.server)


@pytest.fixture(scope="session")
def built_site():
    return cached_site()


@pytest.fixture
def server(built_site, tmp_path):
    site = Site(built_site, tmp_path)
    yield site
    site.kill()


@pytest.fixture
def new_player(new_player, server):
    """No test may ask the host for what it lacks, or ask anything of another."""
    elsewhere = []

    def note(request):
        if request.url.startswith("http") and f":{server.port}/" not in request.url:
            elsewhere.append(request.url)

    def new_tab_player(**options):
        page = new_player(**options).page
        page.context.on("request", note)
        return TabPlayer(page, server)

    expect.set_options(timeout=60_000)
    yield new_tab_player
    assert elsewhere == []
    assert {path for path in server.asked if not server.file_at(path).exists()} <= {"/favicon.ico"}
