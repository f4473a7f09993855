"""The drawing tools, in a Barracks at (0, 1) with a ladder above it and a door to a Medbay on its right."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.test_pen import Artist
from tests.support import colony
from umbra.model.ink import stacked

pytestmark = pytest.mark.browser

ON_SCREEN = """(points) => points.map(([x, y]) => {
  const { left, top } = map.getBoundingClientRect();
  const at = new DOMMatrix(world.style.transform).transformPoint({ x, y });
  return [left + at.x, top + at.y];
})"""
ROUND_THE_MIDDLE = [(26, 116), (76, 116), (76, 166), (26, 166), (26, 120)]


class Illustrator(Artist):
    """Takes its points in map units."""

    def __init__(self, player):
        super().__init__(player, colony().room("barracks", 0, 1, (0, 0)).room("medbay", 1, 1, (0, 1)))
        self.keys = self.page.keyboard

    def on_screen(self, *points):
        return self.page.evaluate(ON_SCREEN, [list(point) for point in points])

    def drag(self, *points):
        self.mouse(self.on_screen(*points))

    def set(self, name):
        self.page.get_by_label(name, exact=True).locator("visible=true").click()

    def frame_the_barracks(self):
        self.pick("Draw this room")
        before = self.camera()
        self.drag((50, 150))
        expect(self.page.locator("#room-title")).to_contain_text("Barracks")
        expect(self.page.locator("#world")).not_to_have_attribute("style", before)


def edges(*strokes):
    xs, ys, _ = zip(*(point for stroke in strokes for point in stroke.points), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def near(*numbers, within=1):
    return pytest.approx(numbers, abs=within)


def holds(fill, x, y):
    steps = (step for run in fill.runs for step in pairwise([*run, run[0]]))
    return (
        sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b) for (a, b, _), (c, d, _) in steps) % 2
    )


@pytest.fixture
def artist(new_player):
    return Illustrator(new_player(viewport={"width": 1100, "height": 700}, reduced_motion="reduce"))


def test_a_fill_keeps_to_ink_walls_and_doors_and_the_same_again_changes_nothing(artist):
    artist.pick("Box")
    artist.drag((40, 130), (70, 160))
    artist.pick("Fill")
    artist.set("Green")
    artist.drag((30, 125))
    room, box = stacked(artist.saved(2))
    assert edges(room) == near(6, 100, 100, 182, within=2)
    assert holds(room, 80, 170) and not holds(room, 55, 145)

    artist.drag((80, 170))
    artist.drag((-150, 250))
    artist.player.expect("#toast", "Close the gap")
    assert stacked(artist.saved(2)) == [room, box]

    artist.set("More colours")
    artist.page.get_by_label("Any colour").fill("#123456")
    artist.drag((30, 125))
    artist.drag((55, 145))
    inner, again, _ = stacked(artist.saved(3))
    assert (again.colour, again.points) == ("#123456", room.points)
    assert edges(inner) == near(41.4, 131.4, 68.6, 158.6, within=1.5)

    # Ink can enclose a piece of the rock.
    artist.pick("Ellipse")
    artist.drag((-190, 220), (-110, 280))
    artist.pick("Fill")
    artist.drag((-150, 250))
    assert edges(artist.saved(5)[-1]) == near(-188.6, 221.4, -111.4, 278.6, within=1.5)


def test_shapes_snap_and_a_selection_is_changed_one_step_at_a_time(artist):
    artist.pick("Box")
    artist.set("Snap to the grid")
    artist.set("Filled, with an outline")
    artist.set("Red")
    artist.drag((43, 123), (57, 157))
    artist.set("Snap to the grid")
    first = inside, outline = artist.saved(2)
    assert [(one.kind, one.colour) for one in first] == [("fill", "blood"), ("line", "ink")]
    assert edges(outline) == near(40, 120, 60, 160) and len({x for x, _, _ in outline.points}) > 10

    artist.pick("Select")
    artist.drag(*ROUND_THE_MIDDLE)
    artist.drag((50, 140), (100, 140), (150, 240))
    assert edges(*artist.saved(2)) == near(140, 220, 160, 260, within=1.5)
    corner = artist.page.locator("#pen-frame rect").last.bounding_box()
    x, y = corner["x"] + corner["width"] / 2, corner["y"] + corner["height"] / 2
    (_, top), (_, bottom) = artist.on_screen((0, 0), (0, 44))
    artist.mouse([(x, y), (x + 20, y + bottom - top)])
    large = artist.saved(2)
    assert edges(*large) == near(141.4, 221.4, 181.4, 301.4, within=2.5)  # Twice the size, rim and all.
    artist.set("Flip left to right")
    left, _, right, _ = edges(large[1])
    assert artist.saved(2)[1].points[0][0] == pytest.approx(left + right - large[1].points[0][0], abs=0.02)
    artist.set("Teal")
    assert [one.colour for one in stacked(artist.saved(2))] == ["glass", "ink"]
    for key, count in (("Control+d", 4), ("Control+c", 4), ("Control+v", 6), ("Delete", 4)):
        artist.keys.press(key)
        last = artist.saved(count)
    assert len({one.group for one in last}) == 2

    for _ in range(7):
        artist.keys.press("Control+z")
    assert stacked(artist.saved(2)) == [inside, outline]
    for _ in range(7):
        artist.keys.press("Control+y")
    assert stacked(artist.saved(4)) == stacked(last)


@pytest.mark.slow
def test_the_eraser_takes_a_part_and_a_closed_layer_takes_nothing(artist):
    artist.page.locator("#pen-layers summary").click()
    artist.set("Under the pictures")
    artist.pick("Line")
    artist.drag((-200, 220), (-100, 220))
    artist.pick("Box")
    artist.set("Solid")
    artist.drag((-200, 240), (-100, 280))
    whole = artist.saved(2)
    artist.pick("Erase")
    artist.set("What it touches")
    artist.drag((-150, 200), (-150, 300))
    left, right, block = pieces = sorted(artist.saved(3), key=lambda one: (one.kind == "fill", edges(one)))
    assert {one.layer for one in pieces} == {"under"}
    assert -201 < edges(left)[0] < edges(left)[2] < -150 < edges(right)[0] < edges(right)[2] < -99
    assert [holds(block, x, 260) for x in (-190, -150, -110)] == [True, False, True]

    for closing in ("Lock the under layer", "Hide the under layer"):
        artist.page.locator("#pen-layers summary").click()
        artist.set(closing)
        for tool, then in (("Pen", ""), ("Erase", ""), ("Select", "Delete")):
            artist.pick(tool)
            artist.drag((-220, 210), (-80, 290))
            artist.keys.press(then or "Shift")
        artist.keys.press("Control+z")
        artist.player.expect("#toast", "locked" if "Lock" in closing else "hidden")
        assert {one.id for one in artist.saved(3)} == {one.id for one in pieces}
        artist.page.locator("#pen-layers summary").click()
        artist.set(closing)
        artist.pick("Pen")
    artist.keys.press("Control+z")
    assert stacked(artist.saved(2)) == whole


@pytest.mark.slow
def test_a_finger_frames_a_room_furnishes_it_and_keeps_a_stamp_on_a_phone(new_player):
    artist = Illustrator(
        new_player(viewport={"width": 360, "height": 740}, has_touch=True, reduced_motion="reduce")
    )
    page, camera = artist.page, artist.camera()
    artist.frame_the_barracks()
    artist.player.expect("#room-ideas p:visible", "Marines")
    expect(page.locator("#pen-guides :is(.doors, .ladder)")).to_have_count(2)
    (left, top), (right, bottom) = artist.on_screen((0, 100), (100, 200))
    bar = page.locator("#pen-bar").bounding_box()
    assert 0 <= left < 40 and 320 < right <= 360 and page.locator("#map").bounding_box()["y"] < top
    assert bottom < bar["y"]
    for tool in ("Box", "Erase", "Select"):
        artist.pick(tool)
        assert page.locator("#pen-bar").evaluate("(bar) => bar.scrollWidth <= 348 && bar.offsetHeight < 120")

    artist.pick("Stamp")
    page.get_by_label("Search the stamps").fill("cargo boxes")
    expect(page.locator("[data-stamp]:visible")).to_have_text(["Crate"])
    page.locator("[data-stamp]:visible").tap()
    artist.swipe(artist.on_screen((40, 140), (50, 172)))
    crate = artist.saved(3)
    assert edges(*crate) == near(42, 166, 58, 182)  # It stands on the floor.

    artist.set("Make a stamp")
    page.get_by_role("textbox", name="Name this stamp").fill("<b>Rations</b>")
    artist.keys.press("Enter")
    page.get_by_role("button", name="<b>Rations</b>").tap()
    artist.swipe(artist.on_screen((70, 140)))
    assert edges(*artist.saved(6)[3:]) == near(62, 132, 78, 148)
    artist.pick("Play")
    expect(page.locator("#world")).to_have_attribute("style", camera)


def test_edits_outlive_a_dead_connection_in_order_and_another_tabs_work_stands(artist):
    page = artist.page
    page.route("**/jottings", lambda route: route.abort())
    artist.pick("Wash")
    artist.drag((-200, 220), (-150, 220), (-100, 220))
    artist.pick("Select")
    artist.drag((-150, 220), (-150, 260))
    artist.player.expect("#unsaved", "2 strokes are not saved")
    page.route("**/drawing", lambda route: route.abort())
    artist.pick("Draw this room")
    artist.drag((-150, 250))
    artist.player.expect("#room-title", "This space")
    page.reload()
    artist.player.expect("#unsaved", "not saved")
    page.unroute("**/jottings")
    (wash,) = artist.saved(1)
    assert (wash.kind, edges(wash)) == ("wash", near(-200, 260, -100, 260))

    elsewhere = {"jottings": [{"do": "erase", "ids": [wash.id]}]}
    assert page.request.post(f"{page.url}/jottings", data=elsewhere).ok
    artist.pick("Pen")
    artist.pick("Select")
    artist.drag((-150, 260), (-150, 220))
    artist.player.expect("#toast", "Another window")
    artist.saved(0)
    expect(page.locator("#pen-undo")).to_have_attribute("aria-disabled", "true")


@pytest.mark.slow
def test_a_label_is_written_and_moved_with_the_ink_round_it_with_no_connection(artist):
    page = artist.page
    page.route("**/jottings", lambda route: route.abort())
    artist.drag((30, 130), (70, 130))
    artist.pick("Label")
    artist.drag((50, 150))
    artist.keys.type("<Hi>")
    artist.keys.press("Enter")
    expect(page.locator("#label-dialog")).to_be_hidden()
    page.reload()
    expect(page.locator("#map").get_by_text("<Hi>", exact=True)).to_be_visible()
    artist.pick("Pen")
    artist.pick("Select")
    artist.drag(*ROUND_THE_MIDDLE)
    artist.drag((50, 150), (-150, 250))
    artist.player.expect("#unsaved", "3 edits are not saved")
    page.unroute("**/jottings")
    page.locator("#unsaved-retry").dispatch_event("click")
    label = page.locator("#map [data-label]")
    expect(label).to_have_attribute("data-label", re.compile(r'"x":-1(49|5[01])\.\d,"y":2(49|5[01])'))
    assert edges(*artist.saved(1)) == near(-170, 230, -130, 230)
    artist.keys.press("Control+z")
    expect(label).to_have_attribute("data-label", re.compile('"x":50.0,"y":150.0'))
    assert edges(*artist.saved(1)) == near(30, 130, 70, 130)
    expect(page.locator("[data-stand-in]")).to_have_count(0)


def test_undoing_a_refused_edit_leaves_nothing_to_send(artist):
    refusal = {"kind": "illegal", "message": "The save is full."}
    artist.page.route("**/jottings", lambda route: route.fulfill(status=422, json=refusal), times=1)
    artist.drag((-200, 220), (-100, 220))
    artist.player.expect("#unsaved", "The save is full.")
    artist.keys.press("Control+z")
    artist.saved(0)
    expect(artist.page.locator("#unsaved")).to_be_hidden()
