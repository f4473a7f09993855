"""The screen and the exports each draw ink themselves. The pictures must be the same."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.export.scenes import illustrated
from umbra.art.sheet import Box
from umbra.export import Options, raster
from umbra.export.site_map import SiteMap

pytestmark = pytest.mark.browser

LOOK_AT = """async (box) => {
  const { frame, view } = await import("/static/js/play/camera.js");
  const helps = ".corner, [data-slot=marks], [data-slot=over-tokens], #danger-marks, #cursor";
  frame(box);
  for (const help of document.querySelectorAll(helps)) help.style.visibility = "hidden";
  const { left, top } = document.getElementById("world").getBoundingClientRect();
  return { zoom: view().zoom, left, top };
}"""
IN_PAGE = """async () => {
  const modules = ["store", "lift", "wet"].map((name) => import(`/static/js/ink/${name}.js`));
  window.ink = Object.assign({}, ...(await Promise.all(modules)));
}"""
SHARP = """(count) => ink.strokes.size === count && !document.querySelector(".tiles[data-painting=true]")"""


class Comparison:
    """The Barracks, filling the screen."""

    def __init__(self, player, game, theme="paper"):
        self.page, self.game, self.theme = player.page, game, theme
        player.open(game)
        self.page.evaluate(IN_PAGE)
        self.camera = self.page.evaluate(LOOK_AT, [90, 190, 210, 310])

    def screen(self, in_hand):
        self.page.wait_for_function(SHARP, arg=len(self.game.record.journal.strokes) - in_hand)
        zoom, left, top = self.camera.values()
        x, y, side = round(left + 100 * zoom), round(top + 200 * zoom), round(100 * zoom)
        self.box = Box((x - left) / zoom, (y - top) / zoom, side / zoom, side / zoom)
        return self.page.screenshot(clip={"x": x, "y": y, "width": side, "height": side})

    def pixels_amiss(self, in_hand=0):
        """The two smooth their edges differently, so both are blurred a little."""
        screen = self.screen(in_hand)
        site_map = SiteMap(self.game.table, "home", self.game.record.journal, Options(theme=self.theme))
        export = raster.png(site_map, self.box, "", self.camera["zoom"], lambda *_: None)
        soft = (
            Image.open(BytesIO(png)).convert("RGB").filter(ImageFilter.BoxBlur(2)) for png in (screen, export)
        )
        return max(sum(band.histogram()[40:]) for band in ImageChops.difference(*soft).split())


@pytest.mark.parametrize(("scheme", "theme"), [("light", "paper"), ("dark", "dark")])
def test_an_export_shows_what_the_screen_shows(new_player, scheme, theme):
    player = new_player(color_scheme=scheme, reduced_motion="reduce", viewport={"width": 1100, "height": 700})
    both = Comparison(player, illustrated(), theme)
    page, journal = player.page, both.game.record.journal
    assert both.camera["zoom"] > 4
    assert both.pixels_amiss() < 20
    if theme == "dark":
        return

    page.evaluate("ink.setLayer('under', { hidden: true })")
    assert both.pixels_amiss() > 1000
    journal.hidden_layers.append("under")
    assert both.pixels_amiss() < 20
    page.evaluate("ink.setLayer('under', { hidden: false })")
    journal.hidden_layers.clear()

    # Ink in hand is on its own layer too, and leaves nothing behind.
    page.evaluate("window.held = ink.lift(ink.within([0, 0, 999, 999], 'over'))")
    assert both.pixels_amiss() < 20
    page.evaluate("held.place(new DOMMatrix().translate(9, 0))")
    assert both.pixels_amiss() > 1000
    page.evaluate("held.drop(); window.wash = ink.strokes.get(2); ink.change([2], [])")
    for count in range(1, len(journal.strokes[1].points) + 1):
        page.evaluate("(count) => ink.showWet([{ ...wash, points: wash.points.slice(0, count) }])", count)
    assert both.pixels_amiss(in_hand=1) < 20
    page.evaluate("ink.showWet([])")
    wash = journal.strokes.pop(1)
    assert both.pixels_amiss() < 20
    page.evaluate("ink.change([], [wash])")
    journal.strokes.append(wash)
    assert both.pixels_amiss() < 20

    found = page.evaluate(
        "(all) => all.map(([x, y]) => ink.strokeAt(x, y, 0.5)?.id)", [[112, 212], [130, 228]]
    )
    assert found == [1, None]  # The fill, and its hole.
