"""The browser tests' fixtures, with the static site in place of the server.

Python is slow to start in a tab, so the tests share one. A test that needs a first visit takes `newcomer`.
"""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.site_build.build import cached_site
from tests.browser.conftest import DESKTOP, Player, note_faults
from tests.browser.site.tab import FileHost, Tab

STILL = {"reduced_motion": "reduce"}  # With no GPU, animation is costly.


def pytest_collection_modifyitems(items):
    """These are the longest, so they start first; and they stay together, for one worker to share its tab."""
    items.sort(key=lambda item: item.path.parent != Path(__file__).parent)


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
        if not self.shell.child_frames:
            self.page.goto(self.server.address)
        self.page.goto(f"{self.server.address}colonies/{self.tab.add(game)}")
        self.page.wait_for_selector("#play[data-revision]")


@pytest.fixture(scope="session")
def built_site():
    return cached_site()


@pytest.fixture(scope="session")
def host(built_site, tmp_path_factory):
    site = Site(built_site, tmp_path_factory.mktemp("library"))
    yield site
    site.kill()


@pytest.fixture
def server(host, built_site):
    """No test may ask the host for what it lacks."""
    host.asked.clear()
    host.tabs.clear()
    yield host
    missing = {path for path in host.asked if not host.file_at(path).exists()}
    host.kill()
    host.folder = built_site
    host.start()
    assert missing <= {"/favicon.ico"}


def note_other_hosts(context, host, faults):
    def note(request):
        if request.url.startswith("http") and f":{host.port}/" not in request.url:
            faults.append(request.url)

    context.on("request", note)


@pytest.fixture
def new_player(new_player, server):
    faults = []

    def new_tab_player(**options):
        page = new_player(**STILL | options).page
        note_other_hosts(page.context, server, faults)
        return TabPlayer(page, server)

    expect.set_options(timeout=60_000)
    yield new_tab_player
    assert faults == []


@pytest.fixture
def newcomer(new_player):
    return new_player()


@pytest.fixture(scope="session")
def shared(browser, host):
    """A browser context that outlasts the tests, and whatever has gone wrong in it."""
    context, faults = browser.new_context(viewport=DESKTOP, **STILL), []
    context.on("page", lambda page: note_faults(page, faults))
    note_other_hosts(context, host, faults)
    yield context, faults
    context.close()


@pytest.fixture
def player(shared, server, request):
    """In the shared tab, with no colonies. After a failure, the next test gets another tab."""
    (context, faults), failures = shared, request.session.testsfailed
    expect.set_options(timeout=60_000)
    faults.clear()
    player = TabPlayer(context.pages[0] if context.pages else context.new_page(), server)
    player.page.goto(server.address)
    player.tab.clear()
    yield player
    if request.session.testsfailed > failures:
        for page in context.pages:
            page.close()
    assert faults == []
