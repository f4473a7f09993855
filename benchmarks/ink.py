"""How quick a colony stays with much ink, beside the same colony with none. Needs Linux or macOS.

    python benchmarks/ink.py [--strokes 20000] [booklet] [routes] [server] [frames] [site]

The colony is examples/last-lantern.umbra for the booklet, and otherwise one of 150 spaces that is still in
play. It fails if an aim is missed. Times that are not the processor's need a quiet machine.
"""

import argparse
import gc
import random
import sys
import tempfile
from cmath import rect
from collections.abc import Callable
from math import sin, tau
from pathlib import Path
from statistics import fmean, median
from time import process_time
from typing import get_args

from playwright.sync_api import Page, sync_playwright
from starlette.testclient import TestClient

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks import exports
from benchmarks import page as pages
from scripts.site_build.build import cached_site
from tests.browser.site.tab import FileHost
from umbra import Game
from umbra.library import Library
from umbra.model.ink import Ink, Kind, Layer, Stroke
from umbra.model.spots import HOME
from umbra.web.app import create_app

LAST_LANTERN = Path(__file__).parents[1] / "examples" / "last-lantern.umbra"
KINDS: dict[Kind, int] = {"pen": 85, "line": 5, "wash": 5, "fill": 5}
NOISE = 1.25  # Two runs of the same thing may differ by this much.
Figures = dict[str, float]

# In the page, so that it is the same on both hosts. Times are in milliseconds.
REQUESTS = """async (site) => {
  const { address } = await import("/static/js/play/api.js");
  const timed = async (path, body) => {
    const [start, headers] = [performance.now(), { "Content-Type": "application/json" }];
    const options = body && { method: "POST", headers, body: JSON.stringify(body) };
    const reply = await fetch(address + path, options);
    if (!reply.ok) throw new Error(await reply.text());
    await reply.arrayBuffer();
    return performance.now() - start;
  };
  const repeated = async (count, act) => {
    const times = [];
    for (let i = 0; i < count; i++) times.push(await act(i));
    return times;
  };
  let revision = Number(document.getElementById("play").dataset.revision);
  let [first, moves] = [{ do: "answer", answers: ["explore:0,FLOOR"] }, 0];
  const move = () => timed("/commands", {
    command: moves++ % 2 ? { do: "undo" } : first, revision: revision++, screen: { area: [-4, 0, 4, 5] },
  });
  const stroke = (id) => ({ id, site, colour: "ink", width: 2, points: [[0, 0, 0.5], [9, 9, 0.5]] });
  const times = {};
  times.move = await repeated(20, move);
  times.stroke = await repeated(9, (id) =>
    timed("/jottings", { jottings: [{ do: "redraw", id, draw: [stroke(id)] }] }));
  times.present = await repeated(6, () => timed(`/chronicle/map/${site}/99999`));
  times.step = await repeated(15, (turn) => timed(`/chronicle/map/${site}/${turn + 1}`));
  times.thumbnail = [await timed("/thumbnail")];
  await move();
  let drawing = true;
  const drawn = timed("/thumbnail").finally(() => { drawing = false; });
  times.meanwhile = [];
  do {
    await new Promise((resolve) => setTimeout(resolve, 100));
    times.meanwhile.push(await move());
  } while (drawing);
  await drawn;
  return times;
}"""
SELECTED = """async () => (await import("/static/js/pen/selection.js")).selected.length"""
PLAYABLE = "() => document.querySelector('#play[data-revision]') && performance.now()"
INKED = """(count) => !document.querySelector(".tiles[data-painting=true]")
  && document.getElementById("ink").dataset.strokes >= count && performance.now()"""


def inked(game: Game, count: int) -> Game:
    """A copy with strokes of 20 to 60 points all over its spaces: mostly by stylus, and on both layers."""
    game, chance = game.copy(), random.Random(1)
    game.record.journal.strokes.clear()
    spots = [spot for spot in game.table.state.spaces if spot.site == HOME]
    for number in range(count):
        spot, heading, points = chance.choice(spots), chance.uniform(0, tau), []
        at = complex(100 * spot.x + chance.uniform(10, 90), 100 * spot.row + chance.uniform(10, 90))
        for step in range(chance.randint(20, 60)):
            heading += chance.gauss(0, 0.3)
            at += rect(2.5, heading)
            points.append((round(at.real, 1), round(at.imag, 1), round(0.5 + 0.3 * sin(step / 5), 2)))
        (kind,) = chance.choices(list(KINDS), list(KINDS.values()))
        width = 12 if kind == "wash" else chance.choice((1.3, 2.8))
        layer: Layer = "under" if kind in ("wash", "fill") else "over"
        stroke = Stroke(
            10**9 + number, HOME, chance.choice(get_args(Ink)), width, points, kind, layer, number
        )
        game.record.journal.strokes.append(stroke)
    return game


def booklet(count: int) -> Figures:
    with tempfile.TemporaryDirectory() as folder:
        colony = Path(folder) / "colony.umbra"
        colony.write_bytes(inked(Game.loads(LAST_LANTERN.read_bytes()), count).dumps())
        seconds, _, megabytes, _ = exports.measure(colony, "pdf", Path(folder))
    return {"booklet, processor s": seconds, "booklet, MB": megabytes}


def routes(count: int) -> Figures:
    """The app's own work, with no socket and no browser."""
    gc.set_threshold(100_000)  # As both hosts do.
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        address = f"/colonies/{library.create(inked(pages.colony(150), count))}"
        with TestClient(create_app(library)) as client:

            def took(path: str, body: object = None) -> float:
                start = process_time()
                client.request("POST" if body else "GET", address + path, json=body).raise_for_status()
                return 1000 * (process_time() - start)

            def edit(number: int, **change: object) -> float:
                return took("/jottings", {"jottings": [{"do": "redraw", "id": number, **change}]})

            took("")
            present = [took("/chronicle/map/home/99999") for _ in range(6)]
            dot = {"site": HOME, "colour": "ink", "width": 2, "points": [[0, 0, 0.5]]}
            return {
                "a step, processor ms": median(took(f"/chronicle/map/home/{turn}") for turn in range(1, 40)),
                "the last, processor ms": present[0],
                "and again, processor ms": median(present[1:]),
                "a stroke, processor ms": median(edit(n, draw=[dot | {"id": n}]) for n in range(9)),
                "an erasure, processor ms": median(edit(9 + n, erase=[n]) for n in range(9)),
                "a thumbnail, processor ms": took("/thumbnail"),
            }


def requests(page: Page, game: Game) -> Figures:
    floor = 1 + max(spot.row for spot in game.table.state.spaces if not spot.x)
    times = page.evaluate(REQUESTS.replace("FLOOR", str(floor)), HOME)
    return {
        "a move, ms": median(times["move"]),
        "saving a stroke, ms": median(times["stroke"]),
        "a step of the replay, ms": median(times["step"]),
        "its last step at first, ms": times["present"][0],
        "its last step again, ms": median(times["present"][1:]),
        "a thumbnail, ms": times["thumbnail"][0],
        "a move meanwhile, ms": median(times["meanwhile"]),
        "the slowest of those, ms": max(times["meanwhile"]),
    }


def opened(page: Page, address: str, count: int) -> Figures:
    page.goto(address)
    return {
        "the page is playable, ms": page.wait_for_function(PLAYABLE, polling=20).json_value(),
        "its ink is painted, ms": settled(page, count),
    }


def settled(page: Page, count: int) -> float:
    when: float = page.wait_for_function(INKED, arg=count, polling=50, timeout=120_000).json_value()
    return when


def server(count: int) -> Figures:
    game = inked(pages.colony(150), count)
    with (
        sync_playwright() as playwright,
        pages.new_page(playwright.chromium) as page,
        pages.served(game) as at,
    ):
        return opened(page, at, count) | requests(page, game)


def site(count: int) -> Figures:
    game, host = inked(pages.colony(150), count), FileHost(cached_site())
    try:
        with sync_playwright() as playwright, pages.new_page(playwright.chromium) as page:
            page.set_default_timeout(180_000)
            pages.open_in_tab(page, host, game)
            settled(page, count)
            return requests(page, game)
    finally:
        host.kill()


def frames(count: int) -> Figures:
    game = inked(pages.colony(150), count)
    with (
        sync_playwright() as playwright,
        pages.new_page(playwright.chromium) as page,
        pages.served(game) as at,
    ):
        opened(page, at, count)
        figures = dragged(page, "a pan", count)
        page.keyboard.press("p")
        figures |= dragged(page, "inking", count)
        swipe(page, (980, 440), (1020, 460))  # So that even an empty map has something to select.
        page.keyboard.press("v")
        page.keyboard.down("Shift")
        swipe(page, (750, 350), (1050, 550))
        page.keyboard.up("Shift")
        print(f"  (a selection of {page.evaluate(SELECTED):,})")
        return figures | dragged(page, "a drag", count)


def swipe(page: Page, start: tuple[int, int], end: tuple[int, int]) -> None:
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def dragged(page: Page, what: str, count: int) -> Figures:
    assert page.context.browser
    devtools = page.context.browser.new_browser_cdp_session()

    def busy() -> float:
        return float(
            sum(each["cpuTime"] for each in devtools.send("SystemInfo.getProcessInfo")["processInfo"])
        )

    settled(page, count)
    start, times = busy(), pages.drag(page)
    return {f"a frame of {what}, ms": fmean(times), f"{what}, processor s": busy() - start}


PARTS = {"booklet": booklet, "routes": routes, "server": server, "frames": frames, "site": site}
# The most that each may be, given the figures with no ink.
AIMS: dict[str, Callable[[Figures], float]] = {
    "booklet, processor s": lambda bare: 8 * bare["booklet, processor s"],
    "booklet, MB": lambda _: 700,
    "a thumbnail, processor ms": lambda _: 2000,
    "a thumbnail, ms": lambda _: 2000,
    "a move meanwhile, ms": lambda bare: 50 + bare["a move, ms"],
    **{
        name: lambda bare, name=name: NOISE * bare[name]  # type: ignore[misc]
        for name in (
            "a step, processor ms",
            *(f"a frame of {it}, ms" for it in ("a pan", "a drag", "inking")),
        )
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of: {', '.join(PARTS)}")
    parser.add_argument("--strokes", type=int, default=20_000)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    missed = False
    for part in asked.parts or PARTS:
        print(f"{part:<30}{'no ink':>9}{asked.strokes:>9,}{'ratio':>7}{'aim':>9}", flush=True)
        bare, full = PARTS[part](0), PARTS[part](asked.strokes)
        for name, figure in full.items():
            aim = AIMS[name](bare) if name in AIMS else None
            verdict = "" if aim is None else f"{aim:>9.1f}{'  MISSED' * (figure > aim)}"
            missed |= aim is not None and figure > aim
            print(
                f"  {name:<28}{bare[name]:>9.1f}{figure:>9.1f}{figure / bare[name]:>7.1f}{verdict}",
                flush=True,
            )
    sys.exit(missed)


if __name__ == "__main__":
    main()
