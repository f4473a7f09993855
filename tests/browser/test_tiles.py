"""The page paints cells on canvases itself. They must look as the browser would draw their SVG."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.browser.scenes import fresh
from umbra import Game
from umbra.art import sheet
from umbra.art.ink import style_of
from umbra.model.spots import HOME

pytestmark = pytest.mark.browser

LAST_LANTERN = Path(__file__).parents[2] / "examples" / "last-lantern.umbra"
# The danger's marks come late. And at a density of 1.5, a top edge between two pixels would shift the SVG.
STEADY = """() => {
  document.getElementById("danger-marks").style.display = "none";
  const { top } = document.getElementById("map").getBoundingClientRect();
  document.getElementById("play").style.paddingTop = `${2 * Math.ceil(top / 2) - top}px`;
}"""
AS_SVG = """(markup) => {
  const drawing = document.querySelector("#world .sheet").cloneNode();
  drawing.innerHTML = markup;
  document.getElementById("tiles").replaceChildren(drawing);
}"""


def picture(page):
    page.wait_for_selector("#tiles[data-painting=false]", state="attached")
    return Image.open(BytesIO(page.locator("#map").screenshot(animations="disabled"))).convert("RGB")


def pixels_amiss(page, game, theme="paper"):
    """The two smooth their edges differently, so both are blurred a little."""
    page.evaluate(STEADY)
    painted, style = picture(page), style_of(game.record.journal, theme)
    cells = [sheet.draw_cell(cell) for cell in sheet.cells(game.table, HOME, style).values()]
    page.evaluate(AS_SVG, "".join(cell.get(layer, "") for layer in sheet.DRAW_ORDER for cell in cells))
    soft = (each.filter(ImageFilter.BoxBlur(2)) for each in (painted, picture(page)))
    return sum(ImageChops.difference(*soft).convert("L").histogram()[20:])


@pytest.mark.parametrize(("scheme", "theme", "density"), [("light", "paper", 1), ("dark", "dark", 1.5)])
def test_a_finished_colony_is_painted_as_its_svg(new_player, scheme, theme, density):
    player = new_player(color_scheme=scheme, device_scale_factor=density)
    game = Game.loads(LAST_LANTERN.read_bytes())
    game.record.journal.strokes.clear()  # Ink under the pictures would put those on tiles of their own.
    game.record.journal.strokes.clear()  # With ink, copies of the tiles are shown instead.
    player.open(game)
    assert pixels_amiss(player.page, game, theme) < 20


def test_moves_undoing_zooming_and_panning_leave_nothing_stale(new_player):
    player, game = new_player(reduced_motion="reduce"), fresh("9H", "5D").shaft(3)
    player.open(game)
    page, answers = player.page, ["explore:1,2", "build:room.barracks", "at:1,2", "end-turn"]
    page.keyboard.press("+")
    page.mouse.move(200, 600)
    page.mouse.down()
    page.mouse.move(290, 500, steps=3)
    page.mouse.up()
    picture(page)
    player.choose(*answers, "explore:2,2")
    player.press("u")
    for answer in answers:
        game.answer(answer)
    assert pixels_amiss(page, game) < 20


def test_after_a_zoom_no_sheet_is_left_for_the_browser_to_stretch(player):
    player.open(fresh())
    player.page.keyboard.press("+")
    player.page.keyboard.press("+")
    player.page.wait_for_function("""() => {
      const zoom = new DOMMatrix(world.style.transform).a;
      return zoom > 1.3 && [...world.querySelectorAll(":scope > .sheet")].every((sheet) =>
        Math.abs(sheet.getBoundingClientRect().width - 1) < 0.01 &&
        Math.abs(sheet.getScreenCTM().a - zoom) < 0.01);
    }""")
    player.choose("explore:0,1")
