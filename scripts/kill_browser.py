"""Kill the browser in mid-play, again and again, and check that the static site loses nothing.

    python scripts/kill_browser.py [--kills 100]

The page plays and draws without a pause, and announces each move and stroke once the app has answered it.
At a random moment every process of the browser gets SIGKILL. Then the library must open, pass SQLite's own
check, and hold all that was announced. It needs Linux or macOS, and takes a few seconds for each kill.
"""

import argparse
import os
import random
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from playwright.sync_api import BrowserType, Error, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.chromium import running
from scripts.site_build.build import cached_site
from tests.browser.site.tab import PLAY_A_TURN, FileHost, Tab
from umbra import Game, Settings
from umbra.library import Library

# Strokes go straight to the app: the pen's outbox would send a lost one again, and hide the loss.
PLAY_AND_DRAW = f"""async () => {{
  const {{ sendToJournal }} = await import("/static/js/pen/outbox.js");
  const {{ newId }} = await import("/static/js/pen/strokes.js");
  const forever = async (act) => {{ while (true) await act(); }};
  forever(() => ({PLAY_A_TURN})((revision) => console.log("move", revision)));
  forever(async () => {{
    const stroke = {{ id: newId(), site: "home", colour: "ink", width: 2, points: [[0, 0, 1], [90, 40, 1]] }};
    if (!(await sendToJournal([{{ do: "draw", stroke }}]))) console.log("stroke", stroke.id);
  }});
}}"""


@contextmanager
def doomed_tab(chromium: BrowserType, profile: Path) -> Iterator[Tab]:
    path = os.environ.get("UMBRA_CHROMIUM") or shutil.which("chromium") or chromium.executable_path
    with running(path, profile) as address:
        page = chromium.connect_over_cdp(address).contexts[0].new_page()
        yield Tab(page)
    with suppress(Error):
        page.wait_for_timeout(50)  # Hear what was announced just before the end.


def check(tab: Tab, colony: str, announced: dict[str, set[int]], scratch: Path) -> None:
    tab.copy_library(scratch)
    with Library(scratch) as library, closing(sqlite3.connect(library.path)) as database:
        strokes = {stroke.id for stroke in library.open(colony)[0].record.journal.strokes}
        verdict = database.execute("PRAGMA integrity_check").fetchone()[0]
    shown = int(tab.page.get_attribute("#play", "data-revision") or 0)
    lost_moves, lost_strokes = (
        {move for move in announced["move"] if move > shown},
        announced["stroke"] - strokes,
    )
    if verdict != "ok" or lost_moves or lost_strokes:
        sys.exit(f"FAILED. SQLite says {verdict!r}. Lost moves: {lost_moves}. Lost strokes: {lost_strokes}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=100)
    kills, site, colony = parser.parse_args().kills, FileHost(cached_site()), ""
    game = Game.new(Settings(seed=1, planet="goldilocks"))
    game.stack(cards=[f"{rank}{suit}" for rank in range(2, 11) for suit in "HD"] * 50)
    announced: dict[str, set[int]] = {"move": set(), "stroke": set()}

    def hear(words: list[str]) -> None:
        if words and words[0] in announced:
            announced[words[0]].add(int(words[1]))

    with sync_playwright() as playwright, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for killed in range(kills + 1):
            with doomed_tab(playwright.chromium, Path(scratch, "profile")) as tab:
                if not colony:
                    tab.page.goto(site.address)
                    colony = tab.add(game)
                tab.page.goto(f"{site.address}colonies/{colony}")
                tab.page.wait_for_selector("#play[data-revision]")
                check(tab, colony, announced, Path(scratch))
                moves, strokes = map(len, announced.values())
                print(f"{killed} kills: all {moves} moves and {strokes} strokes are there", flush=True)
                tab.page.on("console", lambda line: hear(line.text.split()))
                with tab.page.expect_console_message(lambda line: line.text.startswith("move")):
                    tab.page.evaluate(PLAY_AND_DRAW)
                tab.page.wait_for_timeout(random.uniform(0, 400))


if __name__ == "__main__":
    main()
