import pytest
from playwright.sync_api import expect

from umbra import Game, Settings
from umbra.library import Library

pytestmark = pytest.mark.browser

ACROSS = [(200 + 20 * step, 500) for step in range(11)]
LOWER = [(x, y + 80) for x, y in ACROSS]
# How many pixels of ink lie in one column of the screen, within 20 of a point.
THICKNESS = """([x, y]) => {
  let sum = 0;
  for (const canvas of document.querySelectorAll("#ink canvas")) {
    const box = canvas.getBoundingClientRect();
    const column = [Math.floor(x - box.left), Math.floor(y - box.top) - 20, 1, 40];
    const { data } = canvas.getContext("2d").getImageData(...column);
    for (let alpha = 3; alpha < data.length; alpha += 4) sum += data[alpha] / 255;
  }
  return sum;
}"""


class Artist:
    def __init__(self, player, game=None):
        self.player, self.page = player, player.page
        if not game:
            game = Game.new(Settings(seed=7, planet="goldilocks"), "Tallow Deep")
            game.stack(cards=["9H"])
        player.open(game)
        self.devices = self.page.context.new_cdp_session(self.page)
        self.pick("Pen")

    def pick(self, tool):
        self.page.locator("#pen-bar").get_by_role("button", name=tool, exact=True).click()

    def mouse(self, points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def stylus(self, kind, point, force=0.5):
        event = {"type": f"mouse{kind}", "x": point[0], "y": point[1], "force": force, "pointerType": "pen"}
        self.devices.send("Input.dispatchMouseEvent", {**event, "button": "left", "clickCount": 1})

    def touch(self, kind, *points, radius=8):
        fingers = [{"x": x, "y": y, "radiusX": radius, "radiusY": radius} for x, y in points]
        self.devices.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def swipe(self, points, radius=8):
        self.touch("Start", points[0], radius=radius)
        for point in points[1:]:
            self.touch("Move", point, radius=radius)
        self.touch("End")

    def shows(self, count):
        expect(self.page.locator(f"#ink[data-strokes='{count}'][data-painting=false]")).to_be_attached()

    def saved(self, count):
        """The strokes on disk, once the page shows that many and has nothing left to send."""
        self.shows(count)
        expect(self.page.locator("#ink")).to_have_attribute("data-waiting", "0")
        with Library(self.player.server.data_dir) as library:
            strokes = library.open(library.list()[0].id)[0].record.journal.strokes
        assert len(strokes) == count
        return strokes

    def thickness(self, point):
        return self.page.evaluate(THICKNESS, point)

    def camera(self):
        return self.page.locator("#world").get_attribute("style")


@pytest.fixture
def artist(player):
    return Artist(player)


@pytest.fixture
def tablet(new_player):
    return Artist(new_player(has_touch=True))


def test_a_mouse_draws_in_the_chosen_colour_and_width_and_it_survives_a_restart(artist, server):
    camera = artist.camera()
    artist.mouse(ACROSS)
    artist.page.locator("#pen-bar").get_by_label("Green").check()
    artist.page.get_by_label("Broad").check()
    artist.mouse(LOWER)
    plain, green = artist.saved(2)
    assert (plain.colour, green.colour) == ("ink", "leaf")
    assert artist.thickness(LOWER[5]) > 2 * artist.thickness(ACROSS[5]) > 0
    assert artist.camera() == camera

    server.kill()
    server.start()
    artist.page.reload()
    assert artist.saved(2) == [plain, green]
    assert artist.thickness(ACROSS[5]) > 0


@pytest.mark.slow
def test_a_stylus_swells_with_pressure(artist):
    artist.page.get_by_label("Broad").check()
    artist.stylus("Pressed", ACROSS[0], 0.1)
    for step, point in enumerate(ACROSS[1:], 1):
        artist.stylus("Moved", point, step / 10)
    artist.stylus("Released", ACROSS[-1], 0)
    pressures = [pressure for _, _, pressure in artist.saved(1)[0].points]
    assert (pressures[0], pressures[-1]) == (0.1, 1)
    assert artist.thickness(ACROSS[9]) > 2 * artist.thickness(ACROSS[1]) > 0


@pytest.mark.slow
def test_one_finger_draws_and_two_move_the_map(tablet):
    camera = tablet.camera()
    tablet.swipe(ACROSS)
    tablet.saved(1)
    assert tablet.camera() == camera
    tablet.touch("Start", (300, 300), (400, 300))
    tablet.touch("Move", (280, 320), (450, 320))
    tablet.touch("Move", (260, 340), (500, 340))
    tablet.touch("End")
    expect(tablet.page.locator("#world")).not_to_have_attribute("style", camera)
    tablet.saved(1)


@pytest.mark.slow
def test_a_palm_neither_draws_nor_moves_the_map(tablet):
    camera = tablet.camera()
    tablet.swipe(LOWER, radius=60)
    # The side of the hand lands first, no larger than a finger, and slides along as the stylus writes.
    tablet.touch("Start", LOWER[0])
    tablet.touch("Move", LOWER[1])
    tablet.stylus("Pressed", ACROSS[0])
    for nib, hand in zip(ACROSS[2:], LOWER[2:], strict=True):
        tablet.stylus("Moved", nib)
        tablet.touch("Move", hand)
    tablet.stylus("Released", ACROSS[-1])
    tablet.touch("End")
    tablet.saved(1)
    assert tablet.thickness(ACROSS[5]) > 0 == tablet.thickness(LOWER[1])
    assert tablet.camera() == camera


@pytest.mark.slow
def test_the_eraser_takes_only_what_it_crosses_and_the_pen_has_its_own_undo(artist):
    artist.mouse(ACROSS)
    artist.mouse(LOWER)
    upper, lower = artist.saved(2)
    artist.pick("Erase")
    artist.mouse([(310, 460), (310, 540)])
    assert artist.saved(1) == [lower]
    assert artist.thickness(ACROSS[2]) == 0
    artist.page.keyboard.press("Control+z")
    assert upper in artist.saved(2)
    artist.pick("Undo ink")
    assert artist.saved(1) == [upper]
    artist.pick("Redo ink")
    assert lower in artist.saved(2)


def test_ink_and_moves_leave_each_other_alone(artist, player):
    artist.mouse(ACROSS)
    artist.saved(1)
    artist.page.keyboard.press("Escape")
    player.choose("explore:0,1")
    player.expect("#resources", "30")
    artist.pick("Pen")
    artist.mouse(LOWER)
    strokes = artist.saved(2)
    artist.pick("Play")
    player.press("u")
    player.expect("#resources", "20")
    assert artist.saved(2) == strokes


def test_a_stroke_that_cannot_be_saved_is_marked_and_sent_when_the_server_returns(artist, server):
    server.kill()
    artist.mouse(ACROSS)
    artist.player.expect("#unsaved", "1 stroke is not saved")
    expect(artist.page.locator("#unsaved-ink path")).to_have_count(1)
    server.start()
    artist.saved(1)
    expect(artist.page.locator("#unsaved")).to_be_hidden()
    expect(artist.page.locator("#unsaved-ink path")).to_have_count(0)


@pytest.mark.slow
def test_a_refused_stroke_outlives_a_reload(artist):
    refusal = {"kind": "illegal", "message": "The save is full."}
    artist.page.route("**/jottings", lambda route: route.fulfill(status=422, json=refusal))
    artist.mouse(ACROSS)
    artist.player.expect("#unsaved", "The save is full.")
    artist.page.reload()
    artist.player.expect("#unsaved", "The save is full.")
    artist.shows(1)
    artist.page.unroute("**/jottings")
    artist.page.get_by_role("button", name="Try again").click()
    artist.saved(1)


@pytest.mark.slow
def test_labels_are_written_changed_and_erased_by_keyboard_alone(artist):
    keys, label = artist.page.keyboard, artist.page.locator("#map [data-label]")
    for words in ("<b>Worms</b>", "No worms"):
        keys.press("w")
        keys.press("Enter")
        keys.type(words)
        keys.press("Enter")
        expect(label).to_have_text([words])
        expect(artist.page.locator("#label-dialog")).to_be_hidden()
    keys.press("k")
    keys.press("Enter")
    expect(label).to_have_count(0)
    keys.press("Control+z")
    expect(label).to_have_text(["No worms"])


def test_with_the_pen_out_scrolling_pans_and_a_pinch_zooms(artist):
    matrix = "() => { const { a, e, f } = new DOMMatrix(world.style.transform); return [a, e, f]; }"
    zoom, x, y = artist.page.evaluate(matrix)
    artist.page.mouse.move(*ACROSS[0])
    for pinching in (False, True):
        before = artist.camera()
        if pinching:
            artist.page.keyboard.down("Control")
        artist.page.mouse.wheel(30, 50)
        expect(artist.page.locator("#world")).not_to_have_attribute("style", before)
        if not pinching:
            assert artist.page.evaluate(matrix) == [zoom, x - 30, y - 50]
    assert artist.page.evaluate(matrix)[0] < zoom


@pytest.mark.slow
def test_a_stroke_claims_its_touches_but_a_label_leaves_them_to_click(tablet):
    tablet.page.evaluate("addEventListener('touchstart', (event) => { claimed = event.defaultPrevented })")
    tablet.swipe(ACROSS)
    assert tablet.page.evaluate("claimed")
    tablet.pick("Label")
    tablet.page.touchscreen.tap(*LOWER[0])
    expect(tablet.page.locator("#label-dialog")).to_be_visible()


@pytest.mark.slow
def test_a_canvas_that_leaves_the_page_gives_up_its_pixels(artist):
    artist.mouse(ACROSS)
    artist.saved(1)
    page = artist.page
    canvases = page.evaluate_handle("[...document.querySelectorAll('#world canvas')]")
    page.keyboard.press("+")
    page.wait_for_function("(canvases) => canvases.every((one) => !one.isConnected)", arg=canvases)
    assert set(canvases.evaluate("(canvases) => canvases.map((one) => one.width * one.height)")) == {0}
