"""How quickly the play page answers: from click to paint, and frame times while panning and inking.

    python benchmarks/page.py [--spaces 150 1500] [--turns 20] [--at-once] [--memory-turns 200]

It drives the real server, and then the static site, in headless Chromium with a profile on disk. A click is
timed from its event until the browser's main thread has painted the server's reply, the changed cells'
pixels included, and then until the compositor has put that frame on the screen. The pointer rests for 150
ms before it presses, as a hand does, and the server gets its reply ready meanwhile. With --at-once the
server has no such warning, as with a shortcut key.

For the site it also measures a first visit, a return visit beside the start of Pyodide as published, and
(on Linux) the resident memory of the tab's process over many turns.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice
from math import cos, isqrt, sin
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from msgspec.structs import replace
from playwright.sync_api import BrowserType, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.tab_memory import measure_memory
from scripts.site_build.build import cached_site, npm_packages
from tests.browser.site.tab import PLAY_A_TURN, FileHost, Tab
from umbra import Game, Settings
from umbra.engine.table import Table
from umbra.library import Library
from umbra.model.spaces import Find
from umbra.model.spots import BRIDGE
from umbra.rules.colony.rooms import place_room
from umbra.rules.colony.units import make_unit
from umbra.rules.kinds import RoomKind, UnitKind
from umbra.rules.map import terrain
from umbra.savefile.record import compress, encode_state

# Repeated along each row. An empty name is a cavern.
ROOMS = ("corridor", "barracks", "", "hydroponics", "corridor", "generator", "corridor", "", "", "medbay", "")

# Leaves in `window.shown` a promise of how long the next click takes to be painted, and to be on the screen.
# Chromium tells when it first shows some text, so a full stop goes into the same frame as the reply.
TIME_A_CLICK = """() => { window.shown = new Promise((resolve) => {
  let clicked, painted;
  const stop = Object.assign(document.createElement("p"), { textContent: ".", elementTiming: "reply" });
  Object.assign(stop.style, { position: "absolute", top: 0 });
  new PerformanceObserver((list, observer) => {
    observer.disconnect();
    stop.remove();
    painted.then((time) => resolve([time - clicked, list.getEntries()[0].renderTime - clicked]));
  }).observe({ type: "element" });
  addEventListener("click", (event) => { clicked = event.timeStamp; }, { capture: true, once: true });
  new MutationObserver((_, observer) => {
    observer.disconnect();
    document.body.append(stop);
    painted = new Promise((done) => requestAnimationFrame(() => {
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => done(performance.now());
      afterPaint.port2.postMessage(0);
    }));
  }).observe(document.getElementById("play"), { attributeFilter: ["data-revision"] });
}); }"""
NO_WARNING = """{
  const real = fetch;
  window.fetch = (url, options) => (url.endsWith("/rehearsal") ? Promise.resolve() : real(url, options));
}"""
TIME_FRAMES = """() => {
  const times = (window.frameTimes = []);
  const tick = (now) => { times.push(now); if (window.frameTimes === times) requestAnimationFrame(tick); };
  requestAnimationFrame(tick);
}"""
FRAME_TIMES = """() => {
  const times = window.frameTimes;
  window.frameTimes = null;
  return times.slice(1).map((time, index) => time - times[index]);
}"""
# The middle of the legal space that is nearest the middle of the map, and not under anything.
NEAREST_TARGET = """(prefix) => {
  const map = document.getElementById("map").getBoundingClientRect();
  const gap = ([x, y]) => Math.hypot(x - map.x - map.width / 2, y - map.y - map.height / 2);
  const isMeant = (target) => target?.dataset.answers.includes(prefix) && !target.dataset.warning;
  return [...document.querySelectorAll("#map .plot")]
    .map((target) => target.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])
    .sort((a, b) => gap(a) - gap(b))
    .find((point) => isMeant(document.elementFromPoint(...point)?.closest(".plot")));
}"""

WHEN_PLAYABLE = """() =>
  frames[0]?.document.querySelector("#play[data-revision]") && performance.now()"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
START_PYODIDE = """() => new Promise((resolve) => {
  const script = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
    postMessage((await loadPyodide()).runPython("1"));`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  new Worker(address, { type: "module" }).onmessage = () => resolve(performance.now());
})"""
VISITS = 5
CHROMIUM = os.environ.get("UMBRA_CHROMIUM") or shutil.which("chromium")


class Took(NamedTuple):
    """Milliseconds from a click."""

    paint: float
    screen: float


def colony(spaces: int) -> Game:
    """Galleries of rooms and caverns off a stairwell, with Marines in each Barracks.

    Its history is as long as if each space had taken a turn.
    """
    game = Game.new(Settings(seed=1, planet="goldilocks"), "Benchmark")
    record, table = game.record, Table(game.record.now.state())
    state, reach = table.state, isqrt(spaces) // 2
    columns = sorted(range(-reach, reach + 1), key=abs)
    places = ((x, row) for row in count(1) for x in columns if x == 0 or row % 4)
    for x, row in islice(places, spaces - len(state.spaces)):
        spot, name = BRIDGE.shifted(x, row), ROOMS[(x + 3 * row) % len(ROOMS)] if x else "stairs"
        if name:
            place_room(table, spot, table.catalogue.lookup(f"room.{name}", RoomKind))
        else:
            terrain.dig(table, spot).finds.append(Find("find.resources", spent=True))
        terrain.link(table, spot, spot.shifted(-1 if x > 0 else 1, 0) if x else spot.above)
        for _ in range(3 * (name == "barracks")):
            unit = make_unit(table, table.catalogue.lookup("unit.marine", UnitKind), spot)
            state.units[unit.id] = unit
    state.resources = state.funding = 2000
    state.turn = spaces + 1
    first, start = record.now, len(record.events)
    game.stack(cards=["9H"])
    for answer in ("explore:0,1", "build:room.barracks", "at:0,1", "end-turn"):
        game.answer(answer)
    log, past, a_turn = record.events[:start], [], record.events[start:]
    for turn in range(1, state.turn):
        past.append(replace(first, turn=turn, events=len(log)))
        log += (replace(event, turn=turn + event.turn - 1) for event in a_turn)
    now = replace(first, turn=state.turn, snapshot=compress(encode_state(state)), events=len(log))
    game = Game.from_record(replace(record, now=now, past=past, events=log))
    game.stack(cards=[f"{rank}{suit}" for rank in range(2, 11) for suit in "HD"] * 20)
    return game


@contextmanager
def served(game: Game) -> Iterator[str]:
    """The address of the game's page."""
    with tempfile.TemporaryDirectory() as folder:
        with Library(Path(folder)) as library:
            colony_id = library.create(game)
        command = [sys.executable, "-m", "umbra", "--no-browser", "--port=0", f"--data-dir={folder}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            try:
                yield f"{server.stdout.readline().split()[-1]}colonies/{colony_id}"
            finally:
                server.terminate()


def click(page: Page, what: str) -> Took:
    """Click a button, or the nearest legal space whose answer begins that way."""
    if what.endswith(":"):
        page.mouse.move(*page.evaluate(NEAREST_TARGET, what))
    else:
        page.locator(f'[id="{what}"]:visible').hover()
    page.evaluate(TIME_A_CLICK)
    page.wait_for_timeout(150)  # A hand takes a moment to press.
    page.mouse.down()
    page.mouse.up()
    took = Took(*page.evaluate("window.shown"))
    page.wait_for_timeout(350)  # The card turns over, and the camera settles.
    return took


def play(page: Page, turns: int) -> dict[str, list[Took]]:
    times = defaultdict(list)
    for turn in range(turns):
        room = ("corridor", "barracks", "hydroponics")[turn % 3]
        clicks = "explore:", f"row-build:room.{room}", "at:", "option-end-turn"
        for name, what in zip(("explore", "pick a room", "build it", "end the turn"), clicks, strict=True):
            times[name].append(click(page, what))
    return times


def drag(page: Page) -> list[float]:
    """The time between frames, while the mouse is dragged twice round a wide loop."""
    page.mouse.move(1000, 450)
    page.mouse.down()
    page.evaluate(TIME_FRAMES)
    for step in range(250):
        page.mouse.move(550 + 450 * cos(step / 20), 450 + 300 * sin(step / 20))
    times: list[float] = page.evaluate(FRAME_TIMES)
    page.mouse.up()
    return times


def report(name: str, times: list[float], note: str = "") -> None:
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(f"  {name:<18}{len(times):>6}{median(times):>9.1f}{slow:>9.1f}  {note}", flush=True)


@contextmanager
def new_page(chromium: BrowserType) -> Iterator[Page]:
    """With no profile, the site's library would be in memory."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        chromium.launch_persistent_context(
            profile, executable_path=CHROMIUM, viewport={"width": 1440, "height": 900}
        ) as context,
    ):
        yield context.pages[0]


def open_in_tab(page: Page, site: FileHost, game: Game) -> Tab:
    tab = Tab(page)
    page.goto(site.address)
    page.goto(f"{site.address}colonies/{tab.add(game)}")
    page.wait_for_selector("#play[data-revision]")
    return tab


def measure(page: Page, title: str, turns: int, at_once: bool) -> float:
    """Returns the median from click to paint."""
    print(f"{title:<20}{'count':>6}{'median':>9}{'p95 ms':>9}")
    page.wait_for_selector("#play[data-revision]")
    if at_once:
        page.evaluate(NO_WARNING)
    clicks = play(page, turns)
    for name, times in clicks.items():
        report(name, [took.paint for took in times])
    every = [took for times in clicks.values() for took in times]
    report("click to paint", [took.paint for took in every])
    report("click to screen", [took.screen for took in every])
    report("frame, panning", drag(page), "16.7 is 60 a second")
    page.get_by_role("button", name="Pen", exact=True).click()
    report("frame, inking", drag(page))
    return median(took.paint for took in every)


def measure_visits(page: Page, site: FileHost) -> None:
    site.asked.clear()
    tab = open_in_tab(page, site, colony(150))
    page.evaluate(PLAY_A_TURN)
    sizes = [file.stat().st_size for file in map(site.file_at, site.asked) if file.is_file()]
    print(f"Site: {sum(sizes) / 1e6:.2f} MB downloaded by the end of the first turn")
    bookmark, bare = page.url, FileHost(npm_packages() / "pyodide")
    times = defaultdict(list)
    for _ in range(1 + VISITS):  # The first of each fills the browser's caches.
        tab.shell.goto(f"{bare.site}package.json")
        times["bare Pyodide"].append(tab.shell.evaluate(START_PYODIDE))
        tab.shell.goto(bookmark, wait_until="commit")
        times["playable"].append(tab.shell.wait_for_function(WHEN_PLAYABLE, polling=20).json_value())
        times["first paint"].append(tab.shell.evaluate(FIRST_PAINT))
    bare.kill()
    print(f"{'A return visit':<20}{'count':>6}{'median':>9}{'p95 ms':>9}")
    for name, each in times.items():
        report(name, each[1:])
    print(f"  {median(times['playable'][1:]) / median(times['bare Pyodide'][1:]):.2f}× bare Pyodide")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--spaces", type=int, nargs="*", default=[150, 1500])
    parser.add_argument("--turns", type=int, default=20, help="turns to play, of four clicks each")
    parser.add_argument("--at-once", action="store_true", help="give the server no warning of a click")
    parser.add_argument("--memory-turns", type=int, default=200, help="turns over which to watch memory")
    asked = parser.parse_args()
    if asked.turns < 2 or min(asked.spaces, default=20) < 20:
        parser.error("it takes at least 2 turns and 20 spaces")
    site = FileHost(cached_site())
    with sync_playwright() as playwright:
        for spaces in asked.spaces:
            with new_page(playwright.chromium) as page, served(colony(spaces)) as address:
                page.goto(address)
                on_server = measure(page, f"Server, {spaces} spaces", asked.turns, asked.at_once)
            with new_page(playwright.chromium) as page:
                open_in_tab(page, site, colony(spaces))
                in_tab = measure(page, f"Site, {spaces} spaces", asked.turns, asked.at_once)
            print(f"  click to paint is {in_tab / on_server:.2f}× the server's")
        with new_page(playwright.chromium) as page:
            measure_visits(page, site)
        if asked.memory_turns and sys.platform == "linux":
            chromium = CHROMIUM or playwright.chromium.executable_path
            measure_memory(chromium, site.address, colony(150), asked.memory_turns)
    site.kill()


if __name__ == "__main__":
    main()
