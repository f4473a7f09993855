import pytest
from starlette.testclient import TestClient

from umbra import Game, Settings
from umbra.library import Library
from umbra.web.server.app import create_server_app


class Tab:
    """One browser tab on one colony, doing what the page's scripts do."""

    def __init__(self, client, colony):
        self.client, self.colony, self.address = client, colony, f"/colonies/{colony}"
        self.parts, self.area, self.site, self.revision = {}, [-10, -5, 10, 12], "", 0
        self.look()

    def look(self):
        return self._post("frame", {})

    def send(self, do, **fields):
        return self._post("commands", {"command": {"do": do, **fields}, "revision": self.revision})

    def answer(self, *answers, **fields):
        return self.send("answer", answers=answers, **fields)

    def rehearse(self, *answers):
        command = {"do": "answer", "answers": answers}
        return self._post("rehearsal", {"command": command, "revision": self.revision})

    def panel(self, name):
        return "".join(self.parts[f"panel:{name}"]["slots"].values())

    def _post(self, path, body):
        have = {name: part["digest"] for name, part in self.parts.items()}
        screen = {"area": self.area, "site": self.site, "have": have}
        response = self.client.post(f"{self.address}/{path}", json={**body, "screen": screen})
        if response.status_code == 200:
            frame = response.json()
            self.revision, self.site = frame["revision"], frame["site"]
            self.parts = {name: part for name, part in self.parts.items() if name not in frame["gone"]}
            self.parts |= frame["changed"]
        return response


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path) as library:
        yield library


@pytest.fixture
def client(library):
    return TestClient(create_server_app(library), base_url="http://127.0.0.1:8627")


@pytest.fixture
def open_tab(client):
    return lambda colony: Tab(client, colony)


@pytest.fixture
def land(library, open_tab):
    """Opens a tab on a new colony whose next cards and rolls are fixed."""

    def land(*cards, dice=(), name="Tallow Deep", **settings):
        game = Game.new(Settings(**{"seed": 7, "planet": "goldilocks", **settings}), name)
        game.stack(cards=cards, dice=dice)
        return open_tab(library.create(game))

    return land


@pytest.fixture
def saved(library):
    """The game of a tab, as the disk has it."""
    return lambda tab: library.open(tab.colony)[0]
