import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.server import Server
from umbra.library import Library

DESKTOP = {"width": 1440, "height": 900}


class Player:
    """Plays through the page, and waits for each move to show."""

    def __init__(self, page, server):
        self.page, self.server = page, server

    def open(self, game):
        with Library(self.server.data_dir) as library:
            colony = library.create(game)
        self.page.goto(f"{self.server.address}colonies/{colony}")
        self.page.wait_for_selector("#play[data-revision]")

    def move(self, act):
        play = self.page.locator("#play[data-revision]")
        before = play.get_attribute("data-revision")
        act()
        expect(play).not_to_have_attribute("data-revision", before)

    def option(self, answer):
        return self.page.locator(f"[data-answers$='\"{answer}\"]']:visible")

    def choose(self, *answers):
        for answer in answers:
            self.move(self.option(answer).click)

    def press(self, *keys):
        for key in keys:
            self.move(lambda key=key: self.page.keyboard.press(key))

    def expect(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)


def note_faults(page, faults):
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))


@pytest.fixture(scope="session")
def browser():
    on_path = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=os.environ.get("UMBRA_CHROMIUM") or next(on_path, None),
            args=["--font-render-hinting=none"],  # Or the headless shell sets text unlike Chromium.
        )


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


@pytest.fixture
def new_player(browser, server):
    """Takes Playwright's context options. A script error or a breach of policy fails the test."""
    contexts, faults = [], []

    def new_player(**options):
        contexts.append(browser.new_context(**{"viewport": DESKTOP, **options}))
        page = contexts[-1].new_page()
        note_faults(page, faults)
        return Player(page, server)

    expect.set_options(timeout=20_000)
    yield new_player
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def player(new_player):
    return new_player()
