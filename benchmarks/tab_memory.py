"""The memory of the site's tab, for page.py. It needs Linux.

Chromium is driven by its own protocol here. Playwright has a tab keep every response for inspection, which
adds about 80 MB that no player pays.
"""

import base64
import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import websocket

from scripts.chromium import running
from tests.browser.site.tab import IMPORT, PLAY_A_TURN
from umbra import Game

PATIENCE_SECONDS = 90


class DevTools:
    """One tab of a browser."""

    def __init__(self, socket: websocket.WebSocket) -> None:
        self._socket, self._frame = socket, 0
        target = self._ask("Target.createTarget", url="about:blank", width=1440, height=900)
        self._tab = self._ask("Target.attachToTarget", **target, flatten=True)
        self._ask("Runtime.enable", self._tab)

    def visit(self, address: str) -> None:
        self._ask("Page.navigate", self._tab, url=address)

    def evaluate(self, script: str, *, in_frame: bool = False) -> Any:
        where = {"contextId": self._frame} if in_frame else {}
        reply = self._ask("Runtime.evaluate", self._tab, expression=script, awaitPromise=True, **where)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def wait_for(self, selector: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.evaluate(f"!!frames[0]?.document.querySelector({json.dumps(selector)})"):
            assert time.monotonic() < deadline, f"{selector} never appeared"
            time.sleep(0.1)

    def megabytes(self) -> float:
        """Of the largest renderer, which holds the page and its workers. Shared pages count in part."""
        processes = self._ask("SystemInfo.getProcessInfo")["processInfo"]
        files = [Path(f"/proc/{each['id']}/smaps_rollup") for each in processes if each["type"] == "renderer"]
        return max(int(file.read_text().partition("Pss:")[2].split()[0]) for file in files) * 1024 / 1e6

    def _ask(self, method: str, session: dict[str, str] | None = None, **params: object) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params} | (session or {})))
        while "id" not in (message := json.loads(self._socket.recv())):
            if message["method"] == "Runtime.executionContextCreated":  # The newest is the game's frame.
                self._frame = message["params"]["context"]["id"]
        return message["result"]


@contextmanager
def bare_tab(chromium: str) -> Iterator[DevTools]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        running(chromium, Path(profile)) as address,
        closing(websocket.create_connection(address, PATIENCE_SECONDS, suppress_origin=True)) as socket,
    ):
        yield DevTools(socket)


def measure_memory(chromium: str, site: str, game: Game, turns: int) -> None:
    """On a first visit, with no pause between moves."""
    with bare_tab(chromium) as tab:
        tab.visit(site)
        tab.wait_for("#generate")
        colony = tab.evaluate(f"({IMPORT})('{base64.b64encode(game.dumps()).decode()}')")
        tab.evaluate(f"shell.go({{ address: '/colonies/{colony}' }})")
        tab.wait_for("#play[data-revision]")
        print("Memory of the site's tab")
        for turn in range(1, turns + 1):
            tab.evaluate(f"({PLAY_A_TURN})()", in_frame=True)
            if turn % max(1, turns // 8) == 0:
                print(f"  after {turn:>4} turns {tab.megabytes():>6.0f} MB", flush=True)
