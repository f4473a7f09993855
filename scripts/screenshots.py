"""Redraws the README's pictures in docs/images, from the real page and the example adventure.

Needs the test dependencies, and Poppler's pdftoppm.
"""

# ruff: noqa: E402
import io
import math
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.conftest import Player
from tests.browser.server import Server
from tests.support import colony, spot
from umbra.model.journal import Label, Stroke
from umbra.model.spaces import Find
from umbra.model.spots import HOME
from umbra.rules.map import terrain

IMAGES = ROOT / "docs" / "images"
FORECAST_MS = 120_000

# Each stretch of floor: its row, its leftmost column, and what stands along it. A dash is bare cavern.
FLOORS = (
    (0, -3, "solar-panels solar-panels"),
    (0, 2, "orbital-defence solar-panels"),
    (1, -2, "laboratory medbay airlock crew-quarters hydroponics"),
    (2, -1, "barracks stairs charging-bay hydroponics formation.wild-cavern formation.wild-cavern"),
    (2, -4, "- -"),
    (3, -4, "- - airlock barracks stairs corridor"),
    (3, 3, "formation.wild-cavern formation.wild-cavern"),
    (4, -1, "hydroponics corridor stairs fabrication-bay generator"),
    (4, -5, "formation.extreme-river formation.extreme-river formation.extreme-river"),
    (5, -2, "find.funding find.resources"),
    (5, 2, "generator - remnant.monolith"),
    (6, 2, "- - -"),
)
# The ways down from each row.
LADDERS = {0: (0,), 1: (0,), 2: (-4, -3, 0, 3, 4), 3: (-3, -1, 1), 4: (-1, 2), 5: (3,)}
WOOD = (3, 3)
GAS = ((-4, 2), (-3, 2), (-4, 3), (-3, 3))
POOLS = {"liquid": ((-5, 4), (-4, 4), (-3, 4)), "lava": ((2, 6), (3, 6), (4, 6))}


def excavate(table):
    for row, left, things in FLOORS:
        for x, thing in enumerate(things.split(), left):
            space = terrain.dig(table, spot(x, row))
            if "." in thing:
                # Finds that share an origin make one cavern.
                origin = spot(*WOOD) if thing == "formation.wild-cavern" else spot(left, row)
                space.finds.append(Find(thing, origin=origin, spent=thing.startswith("find.")))
            if x > left:
                terrain.link(table, space.at, spot(x - 1, row))
    for row, columns in LADDERS.items():
        for x in columns:
            terrain.link(table, spot(x, row), spot(x, row + 1))
    for place in GAS:
        table.state.spaces[spot(*place)].gas = True
    for liquid, places in POOLS.items():
        for place in places:
            table.state.spaces[spot(*place)].liquid = liquid


def tallow_deep():
    game = colony(resources=46, funding=31, planet="inhabited")
    with game.arranging() as table:
        table.state.turn = 42
        excavate(table)
    for row, left, things in FLOORS:
        for x, thing in enumerate(things.split(), left):
            if thing != "-" and "." not in thing:
                game.room(thing, x, row)
    game.house("marine", 5, -1, 2).house("marine", 5, -1, 3).house("robot", 2, 1, 2).house("hacker", 3, 1, 1)
    annotate(game.record.journal)
    return game


def annotate(journal):
    """A name, and a ring round the Monolith with a warning beside it."""
    turns = [step / 6 for step in range(42)]
    ring = [(456 + (40 + turn) * math.cos(turn), 546 + (33 + turn) * math.sin(turn), 0.5) for turn in turns]
    arrow = [(560 - step * step / 3, 478 + 4.5 * step, 0.5) for step in range(13)]
    barbs = [(516, 517, 0.5), (512, 532, 0.6), (528, 531, 0.5)]
    journal.name = "Tallow Deep"
    journal.strokes += [Stroke(n, HOME, "plum", 4, line) for n, line in enumerate((ring, arrow, barbs), 1)]
    journal.labels.append(Label(4, HOME, "plum", 545, 466, "It hums at night"))


def building(player):
    player.open(tallow_deep().explore(0, 5, "9H"))
    player.choose("build:room.hydroponics")
    player.page.wait_for_selector("#danger:not(.stale) .more", state="attached", timeout=FORECAST_MS)
    player.page.locator('#map .target[data-at="-1,6"]').hover()


def fighting(player):
    """A Prisoner, Acidic and a Vacuum, with the Marines on their way down to meet it."""
    game = tallow_deep().explore(1, 5, "BJ", "JH", "6S", "AH")
    marines, robots = game.troop("marine", -1, 3)["id"], game.troop("robot")["id"]
    game.play(f"move:{marines}:-1,4", f"move:{robots}:0,2", "end-round")
    game.play(f"move:{marines}:0,4", f"move:{robots}:0,3", "end-round", f"move:{robots}:1,3")
    player.open(game)
    player.page.locator("#troops .row:has(.hostile)").first.click()
    player.page.mouse.move(700, 20)
    player.page.wait_for_selector("#odds.known", timeout=FORECAST_MS)


def save(page, name):
    page.wait_for_timeout(1500)  # For the camera and the tip to settle.
    shot = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    # Six bits a channel look the same, and make a smaller file.
    ImageOps.posterize(shot, 6).save(IMAGES / name, optimize=True)


def adventure_pages(numbers: tuple[int, ...], gap: int = 12) -> Image.Image:
    """Side by side."""
    pdf, pages = ROOT / "examples" / "last-lantern-adventure.pdf", []
    for number in map(str, numbers):
        png = subprocess.check_output(
            ["pdftoppm", "-png", "-scale-to", "905", "-f", number, "-l", number, pdf]
        )
        pages.append(ImageOps.expand(Image.open(io.BytesIO(png)), 1, "#2b2420"))
    width, height = (side + gap for side in pages[0].size)
    spread = Image.new("RGB", (gap + width * len(pages), gap + height), "#f2e8d0")
    for index, page in enumerate(pages):
        spread.paste(page, (gap + width * index, gap))
    return spread.quantize(method=Image.Quantize.FASTOCTREE)


def main():
    IMAGES.mkdir(exist_ok=True)
    adventure_pages((1, 3, 5)).save(IMAGES / "adventure.png", optimize=True)
    with tempfile.TemporaryDirectory() as data_dir, sync_playwright() as playwright:
        server = Server(data_dir)
        try:
            chromium = os.environ.get("UMBRA_CHROMIUM") or shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=chromium)
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            for name, scene in (("build.png", building), ("combat.png", fighting)):
                scene(Player(page, server))
                save(page, name)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
