"""One gesture does one thing, and a deliberate second one still counts."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import brood_mother, fifteen_troops, fresh
from tests.support import colony
from umbra.library import Library

pytestmark = pytest.mark.browser


def at_orders(**settings):
    game = colony(resources=500, funding=500, **settings).room("laboratory", 2, 0).room("hydroponics", -2, 0)
    return game.room("barracks", 3, 0).explore(0, 1, "2H")


def placing():
    return at_orders().play("build:room.barracks")


def saved(player):
    expect(player.page.locator("#play")).not_to_have_attribute("aria-busy", "true")
    with Library(player.server.data_dir) as library:
        return library.open(player.page.url.rpartition("/")[2])[0]


def commands_sent(player):
    sent = []
    player.page.on(
        "request", lambda it: it.url.endswith("/commands") and sent.append(it.post_data_json["command"])
    )
    return sent


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hand:
    """Input with its own timestamps, so that a slow machine cannot part the halves of a gesture."""

    def __init__(self, player):
        self.session, self.now = player.page.context.new_cdp_session(player.page), time.time()

    def click(self, x, y, count=1, after=1.0):
        self.now += after
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            self.session.send("Input.dispatchMouseEvent", {**event, "timestamp": self.now})

    def tap(self, x, y, count=1, after=1.0):
        self.now += after
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": self.now}
            self.session.send("Input.dispatchTouchEvent", event)


@pytest.mark.parametrize("gesture", [pytest.param("click", marks=pytest.mark.slow), "tap"])
def test_no_action_is_done_twice_or_presses_what_appears_beneath_it(new_player, gesture):
    player = new_player(has_touch=gesture == "tap")
    sent, hand = commands_sent(player), getattr(Hand(player), gesture)
    for scene in (placing, brood_mother):
        player.open(scene())
        controls = player.page.locator(".actions :is([data-answers], [data-do]):not([aria-disabled]):visible")
        for name in controls.evaluate_all("(all) => all.map(({ id }) => id)"):
            if sent:
                player.open(scene())
                sent.clear()
            spot = centre(player.page.locator(f"[id='{name}']"))
            player.move(lambda spot=spot: hand(*spot))
            hand(*spot, count=2, after=0.15)
            saved(player)
            assert len(sent) == 1, name


@pytest.mark.slow
def test_a_slow_double_click_buys_research_once_but_quick_clicks_each_recruit(player):
    player.open(at_orders().play(cards=["5H", "6H"]))
    sent, hand = commands_sent(player), Hand(player)
    research = centre(player.option("research"))
    player.move(lambda: hand.click(*research))
    hand.click(*research, count=2, after=0.45)
    player.page.keyboard.press("r")
    marine = centre(player.option("recruit:unit.marine"))
    for count in (1, 2, 3):
        hand.click(*marine, count=count, after=0.2)
    player.expect("#food", "for 8 mouths")
    assert [command["answers"] for command in sent] == [["research"], *[["recruit:unit.marine"]] * 3]


def test_keys_pressed_before_a_move_has_shown_count_unless_a_fight_began(player):
    player.open(fresh("2H", "3H", "5C"))
    for pressed, text in ((["Enter", "e", "Enter", "e"], "3"), (["Enter", "e"], "3")):
        held = []
        player.page.route("**/commands", lambda route, _, held=held: held.append(route), times=1)
        for key in pressed:
            player.page.keyboard.press(key)
        player.move(held[0].continue_)
        player.expect(".turn", text)
    assert saved(player).table.state.combat.round == 1


def test_a_held_key_acts_once(player):
    player.open(at_orders().play("recruit:unit.marine", "recruit:unit.marine"))
    keyboard, sent = player.page.keyboard, commands_sent(player)
    for key in ("u", "Enter"):
        player.move(lambda key=key: keyboard.down(key))
        keyboard.down(key)
        keyboard.up(key)
        player.page.locator("#undo").focus()
    saved(player)
    assert sent == [{"do": "undo"}] * 2


def test_a_double_click_forks_once(player):
    player.open(at_orders())
    player.page.goto(f"{player.page.url}/chronicle")
    forks = []
    player.page.route("**/fork", lambda route: (forks.append(route), route.fulfill(status=204)))
    player.page.locator("#replay-fork").dblclick(delay=60)
    player.page.keyboard.press("Enter")
    player.page.wait_for_timeout(200)
    assert len(forks) == 1


@pytest.mark.slow
def test_auto_fight_waits_behind_a_dialog(player):
    player.open(fifteen_troops())
    player.page.emulate_media(reduced_motion="reduce")
    player.press("a")
    player.page.keyboard.press("/")
    expect(player.page.locator("#rules")).to_be_visible()
    answers = saved(player).record.answers
    player.page.wait_for_timeout(600)  # Time for three more rounds.
    assert saved(player).record.answers == answers
    player.press("Escape")


def test_a_finished_colony_says_why_the_commander_cannot_play(player):
    game = at_orders()
    game.abandon()
    player.open(game)
    player.page.locator("#delegate").click(force=True)
    player.expect("#toast", "The game is over")
    expect(player.page.locator("#delegation")).to_be_hidden()


@pytest.mark.slow
def test_each_round_starts_with_the_first_troop_and_v_fires_a_lone_shooter(player):
    player.open(fifteen_troops())
    player.page.keyboard.press("x")
    player.press("e")
    expect(player.page.locator("[data-select]").first).to_have_attribute("aria-pressed", "true")
    player.open(brood_mother())
    player.press("v")
    player.expect("#foes", "STR 65")


def test_ctrl_z_in_the_card_box_undoes_typing_and_no_move(player):
    player.open(colony(real_deck=True))
    player.choose("explore:0,1")
    sent, box = commands_sent(player), player.page.locator("#came-up")
    expect(box).to_be_focused()
    player.page.keyboard.type("q")
    player.page.keyboard.press("Control+z")
    expect(box).to_have_value("")
    player.page.keyboard.press("Control+z")
    expect(box).to_be_focused()
    assert sent == []


@pytest.mark.slow
def test_redo_has_the_usual_keys(player):
    player.open(at_orders().play("recruit:unit.marine"))
    for redo in ("Control+y", "Control+Shift+Z", "Meta+Shift+z"):
        player.press("Control+Z")  # As with Caps Lock on.
        player.expect("#food", "for 5 mouths")
        player.press(redo)
        player.expect("#food", "for 6 mouths")


@pytest.mark.slow
def test_an_ironman_colony_says_why_it_cannot_undo_and_is_marked_but_its_fork_is_not(player):
    page = player.page
    page.goto(player.server.address)
    page.locator("#land summary", has_text="More settings").click()
    page.locator("#land").get_by_label("Ironman").check()
    page.locator("#land [name=seed]").fill("7")
    page.locator("#land").get_by_role("button", name="Land").click()
    player.press("Enter")
    page.keyboard.press("u")
    player.expect("#toast", "In Ironman")
    expect(page.locator("#rule-one, #take-back")).to_have_count(0)
    page.goto(f"{page.url}/chronicle")
    page.locator("#replay-fork").click()
    expect(page.locator("#rule-one")).to_be_visible()
    page.goto(player.server.address)
    expect(page.locator(".colony", has_text="Ironman")).to_have_count(1)


@pytest.mark.slow
def test_an_amount_is_the_number_however_it_is_spelt(player):
    player.open(at_orders().play("trade:resources"))
    for spelling in ("007", "0.7e1"):
        player.page.locator(".amount [type=number]").fill(spelling)
        player.press("Enter")
        player.expect("#funding", "493")
        player.press("Control+z")
        player.page.keyboard.press("t")
        player.choose("trade:resources")


@pytest.mark.slow
def test_an_export_arrives_on_whichever_page_comes_next(player):
    player.open(at_orders())
    page = player.page
    page.goto(f"{page.url}/chronicle#export")
    page.route("**/exports", lambda _: None, times=1)  # The player leaves before the server has heard.
    page.get_by_label("Drawing").check()
    page.get_by_role("button", name="Make it").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Play on").click()
    assert download.value.suggested_filename.endswith(".svg")
    page.reload()
    expect(page.locator("#exports")).to_be_empty()


@pytest.mark.slow
def test_a_rulings_link_goes_to_its_place_and_back_returns_to_the_game(player):
    player.open(at_orders())
    page, address = player.page, player.page.url
    page.keyboard.press("/")
    page.locator("#rules-query").fill("collector")
    excerpt = page.locator(".excerpt", has_text="Rulings").last
    words = excerpt.inner_text()[-30:]
    excerpt.get_by_role("link").first.click()
    expect(page.locator(".linked-to")).to_contain_text(words)
    expect(page.locator(".linked-to")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#rules-query")).to_have_value("collector")
    page.go_back()
    expect(page.locator("#rules")).to_be_hidden()
    assert page.url == address

    page.keyboard.press("/")
    page.locator("#rules").get_by_role("button", name="Close").click()
    page.wait_for_function("() => history.state === null")
    page.go_back()
    assert page.url != address


def test_a_refused_form_leaves_the_browser_at_the_home_page(player):
    player.page.goto(player.server.address)
    player.page.locator("#land summary", has_text="More settings").click()
    player.page.locator("#land [name=seed]").fill("soon")
    player.page.locator("#land").get_by_role("button", name="Land").click()
    player.expect("#land", "The seed must be")
    expect(player.page).to_have_url(player.server.address)
