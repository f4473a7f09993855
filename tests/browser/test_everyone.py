"""Keyboard, touch, small screens, reduced motion and assistive technology."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.scenes import brood_mother, fresh, terror
from tests.browser.test_cyberspace import at, shows, with_hackers
from umbra.model.journal import Writing
from umbra.model.spots import BRIDGE
from umbra.web.play.guide import first_colony

pytestmark = pytest.mark.browser

FAULTS = """async (part) => (await axe.run(part, { preload: false, resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`))"""
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True}


def tab_to(player, selector):
    for _ in range(12):
        if player.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        player.page.keyboard.press("Tab")
    pytest.fail(f"{selector} is more than a dozen Tabs away")


def test_a_whole_turn_by_keyboard(player):
    player.open(fresh("9H", "2H").room("hydroponics", 2, 0))
    keys = player.page.keyboard
    for key in ("n", "Shift+N", "ArrowUp", "ArrowDown"):
        keys.press(key)
    player.expect("#announcer", "Explore Rock (0, depth 1)")
    player.press("Enter")
    player.expect("#announcer", "Drew the nine of hearts")
    player.expect("#resources", "30")

    keys.press("t")
    tab_to(player, '[id="row-trade:resources"]')
    player.press("Enter")
    keys.press("ArrowUp")
    player.press("Enter")
    player.expect("#resources", "34")

    keys.press("b")
    tab_to(player, '[id="row-build:room.barracks"]')
    player.press("Enter")
    expect(player.page.locator("#ghost")).to_be_visible()
    player.press("Enter")
    player.expect("#resources", "19")

    keys.press("r")
    tab_to(player, '[id="row-recruit:unit.marine"]')
    player.press("Enter")
    player.expect("#food", "for 6 mouths")
    player.press("u")
    player.expect("#food", "for 5 mouths")
    player.press("e")
    player.expect(".turn", "2")
    keys.press("?")
    player.expect("#sheet", "Walk the map")


def test_a_fight_by_keyboard(player):
    player.open(terror())
    keys = player.page.keyboard
    keys.press("ArrowLeft")
    keys.press("x")
    player.expect("#announcer", "In Bridge")
    keys.press("n")
    player.expect("#announcer", "5 Marines: move to")
    player.press("Enter")
    player.expect("#troops", "1 to act")
    player.press("f")
    player.expect("#foes", "STR 100")
    player.expect("#troops", "Round 2")
    player.press("h")
    player.press("a")
    expect(player.page.locator("#troops")).to_have_count(0)


def test_no_two_controls_claim_one_key(player):
    for game in (fresh("9H", cyberspace="ad-hoc").explore(0, 1), terror()):
        player.open(game)
        claims = player.page.locator("[data-key]:visible").evaluate_all(
            "all => all.map((it) => it.dataset.key)"
        )
        keys = [*" ".join(claims).split(), *"nxi"]  # These three have no button.
        assert sorted(keys) == sorted(set(keys))


def test_arrow_keys_announce_each_space(player):
    player.open(fresh("9H").explore(0, 1))
    keys = player.page.keyboard
    keys.press("ArrowUp")
    player.expect("#announcer", "Bridge (0, surface). Home to 5 Marines")
    keys.press("ArrowLeft")
    player.expect("#announcer", "+25 Power")
    keys.press("ArrowDown")
    player.expect("#announcer", "Unexplored")


def test_a_finger_sees_the_forecast_before_it_fires(new_player):
    player = new_player(**PHONE)
    player.open(brood_mother())
    target = player.page.locator(".fire .area")
    target.tap()
    player.expect("#tip", "90 falls to 65")
    player.expect("#foes", "STR 90")
    target.tap()
    player.expect("#foes", "STR 65")


@pytest.mark.slow
def test_a_pinch_zooms_the_map_and_chooses_nothing(new_player):
    player = new_player(**PHONE)
    player.open(fresh("9H"))
    bridge = player.page.locator('[data-code="0,0"]')
    before = bridge.bounding_box()["width"]
    screen = player.page.context.new_cdp_session(player.page)
    for phase, gap in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
        fingers = [{"x": 195 + side * gap, "y": 220, "id": side + 1} for side in (-1, 1) if gap]
        screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})
    assert bridge.bounding_box()["width"] == pytest.approx(2 * before, rel=0.05)
    player.expect(".phases [aria-current]", "Explore")


@pytest.mark.parametrize(("width", "height"), [(390, 800), (820, 1100), (1440, 900)])
@pytest.mark.slow
def test_the_game_can_be_played_at_every_width(new_player, width, height):
    player = new_player(viewport={"width": width, "height": height})
    player.open(fresh("9H", "3C").play(dice=[1]))
    for answer in ("explore:0,1", "build:room.barracks", "at:0,1", "end-turn", "explore:0,2", "end-round"):
        assert player.page.evaluate("document.documentElement.scrollWidth") == width
        for part in ("#resources", "#food", "#undo", "#map"):
            expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)
        player.choose(answer)
    player.expect("#troops", "Round 2")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_moves_and_hits_are_animated_unless_motion_is_reduced(new_player, motion):
    player = new_player(reduced_motion=motion)
    player.open(terror())
    player.page.evaluate("""() => {
      window.moving = new Set();
      new MutationObserver(() => {
        for (const { effect: { target } } of document.getAnimations())
          moving.add(target.dataset.part?.split(":")[0] ?? target.classList[0]);
      }).observe(document.getElementById("play"), { attributeFilter: ["data-revision"] });
    }""")
    player.press("f", "e")
    moving = set(player.page.evaluate("[...moving]"))
    assert moving == set() if motion == "reduce" else moving >= {"tracer", "hit", "figure", "enemy"}


@pytest.fixture
def faults(player):
    """What axe-core finds seriously wrong with the page, or a part of it, as it stands."""

    def faults(part="html"):
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(AXE_SCRIPT)
        return player.page.evaluate(FAULTS, part)

    player.page.emulate_media(reduced_motion="reduce")
    return faults


def test_axe_notices_a_fault(player, faults):
    player.open(fresh())
    player.page.evaluate("document.querySelector('.side').append(document.createElement('button'))")
    assert [fault.partition(":")[0] for fault in faults()] == ["button-name"]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_serious_fault_in_a_turn(player, faults, theme):
    player.page.emulate_media(color_scheme=theme)
    player.open(fresh("9H", "3C").play(dice=[1]))
    found = faults()
    for answer in ("explore:0,1", "build:room.barracks", "at:0,1"):
        player.choose(answer)
        found += faults()
    player.page.keyboard.press("r")
    found += faults()
    player.choose("end-turn", "explore:0,2")
    assert found + faults() == []


def test_axe_finds_no_serious_fault_in_other_prompts(player, faults):
    abandoned = fresh()
    abandoned.abandon()
    overriding = fresh()
    overriding.override()
    trading = fresh("9H").explore(0, 1).play("trade:resources")
    wired = fresh("9H", cyberspace="ad-hoc").explore(0, 1)
    found = []
    for game in (terror(), trading, fresh(real_deck=True).explore(0, 1), wired, overriding, abandoned):
        player.open(game)
        found += faults()
    assert found == []


def test_axe_finds_no_serious_fault_in_the_dialogs(player, faults):
    player.open(fresh("9H").explore(0, 1))
    found = []
    for key in ("c", "l", "?", "/"):
        player.page.keyboard.press(key)
        expect(player.page.locator("dialog[open]")).to_be_visible()
        found += faults()
        player.page.locator("dialog[open]").evaluate("dialog => dialog.close()")
    assert found == []


@pytest.fixture
def faults_in_both_themes(player, faults):
    def look(part="html"):
        found = []
        for theme, selector in (("dark", "html.dark"), ("light", "html:not(.dark)")):
            with player.page.expect_response("**/frame"):  # The map is drawn again.
                player.page.emulate_media(color_scheme=theme)
            player.page.wait_for_selector(selector)
            found += [f"{theme}: {fault}" for fault in faults(part)]
        return found

    return look


def test_axe_finds_no_serious_fault_in_the_pen_or_the_export_dialog(player, faults_in_both_themes):
    game = fresh()
    game.record.journal.writings.append(Writing(1, 1, "Mind the gap", BRIDGE))
    player.open(game)
    page = player.page
    page.keyboard.press("ArrowUp")
    page.keyboard.press("p")
    for key in ("d", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#room-panel")).to_be_visible()
    page.keyboard.press("s")
    page.get_by_label("Search the stamps").fill("crate")
    page.get_by_role("button", name="Crate", exact=True).click()
    page.keyboard.press("Enter")
    page.locator("#pen-layers summary").click()
    found = faults_in_both_themes("#pen-bar, #selection-bar, #pen-side")
    for dialog, keys in (("#label-dialog", ("w", "Enter")), ("#space-dialog", ("j", "Enter"))):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator(dialog)).to_be_visible()
        found += faults_in_both_themes(dialog)
        page.locator(dialog).get_by_role("button", name="Close").click()
    page.keyboard.press("q")
    page.locator("#export-now").click()
    assert found + faults_in_both_themes("#export[open]") == []


def test_axe_finds_no_serious_fault_in_the_guide_or_the_cyberscape(player, faults_in_both_themes):
    player.open(first_colony())
    player.expect("#guide", "Welcome")
    found = faults_in_both_themes()
    # Clone vats; a face card, so a Threat comes first; and it is a Virus Flood.
    player.open(with_hackers(cyberspace="ad-hoc").play(cards=["9S", "KH", "AH"], dice=[1]))
    player.page.locator("#tab-cyberspace").click()
    shows(player, "cyberscape")
    player.choose("cyber:defence.firewall", at(1, 2), "cyber:program.user")
    found += faults_in_both_themes()
    player.choose("end-turn", "explore:0,5")
    player.expect("#foes", "Virus flood")
    assert found + faults_in_both_themes() == []


def test_axe_finds_no_serious_fault_in_the_other_pages(player, server, faults):
    player.open(fresh("9H").explore(0, 1).play("end-turn"))
    colony, found = player.page.url, []
    for address in (
        server.address,
        f"{server.address}challenges",
        f"{server.address}reference/",
        f"{server.address}packs/last-train",
        f"{colony}/field-guide",
        f"{colony}/chronicle",
        f"{colony}/legends/unit:4",
    ):
        assert player.page.goto(address).ok
        found += faults()
    player.page.goto(f"{server.address}colonies/none")
    assert found + faults() == []
