import pytest
from playwright.sync_api import expect

from umbra import Game, Settings
from umbra.library import Library

pytestmark = pytest.mark.browser


def stacked(*cards, dice=(), answers=(), **settings):
    game = Game.new(Settings(**{"seed": 7, "planet": "goldilocks", **settings}), "Tallow Deep")
    game.stack(cards=cards, dice=dice)
    for answer in answers:
        game.answer(answer)
    return game


def far_fight():
    """The Brood Mother at the bottom of a shaft eight spaces deep."""
    digging = [answer for depth in range(1, 9) for answer in (f"explore:0,{depth}", "end-turn")]
    return stacked(*["2H"] * 7, "3C", dice=[1], answers=digging[:-1])


def test_a_colony_is_played_from_landing_through_a_killed_server(player, server):
    page = player.page
    page.goto(server.address)
    page.locator("#land").get_by_label("Name", exact=True).fill("<b>Tallow</b> Deep")
    page.locator('#land [value="printed"]').check()
    page.locator("#land summary", has_text="Planet").click()
    page.locator("#land").get_by_label("Goldilocks").check()
    page.locator("#land").get_by_role("button", name="Land").click()
    player.expect('[data-slot="title"]', "<B>TALLOW</B> DEEP")
    with Library(server.data_dir) as library:
        colony = library.list()[0].id
        game, revision = library.open(colony)
        game.stack(cards=["KH", "QH", "5C", "4D"])
        library.save(colony, game, revision)
    page.reload()

    player.choose("explore:0,1")
    player.expect("#drawn", "king of hearts")
    player.expect("#resources", "34")
    player.choose("build:room.hydroponics", "at:0,1", "end-turn")
    player.choose("explore:0,2", "build:room.barracks", "at:0,2")
    player.expect("#resources", "15")
    player.expect("#power", "19")
    page.locator("#tab-recruit").click()
    player.choose("recruit:unit.marine")
    player.expect("#food", "15 Food for 6 mouths")
    player.choose("end-turn", "explore:1,1")
    player.expect("#foes", "Infected workers")
    player.choose("end-round")
    fight = page.locator(".side").inner_text()

    server.kill()
    player.option("end-round").click()
    player.expect("#toast", "not running")
    server.start()
    page.reload()
    expect(page.locator(".side")).to_have_text(fight, use_inner_text=True)
    player.move(page.locator("#undo").click)
    player.expect("#troops", "Round 1")
    page.locator("#auto-fight").click()
    player.choose("end-turn", "explore:-1,1")
    player.expect("#drawn", "four of diamonds")


def test_a_quiet_turn_is_two_keys(player):
    player.open(stacked("2H", "3H", "4H"))
    player.press("Enter", "e", "Enter", "e")
    player.expect(".turn", "3")
    player.page.keyboard.press("n")
    player.expect("#announcer", "Explore")


def test_a_finger_previews_and_then_confirms(new_player):
    player = new_player(viewport={"width": 390, "height": 800}, has_touch=True)
    player.open(stacked("9H", answers=["explore:0,1", "build:room.barracks"]))
    player.option("at:0,1").tap()
    expect(player.page.locator("#ghost")).to_be_visible()
    player.expect("#tip", "−15")
    player.expect("#resources", "30")
    player.option("at:0,1").tap()
    player.expect("#resources", "15")


def test_dragging_pans_the_map_and_chooses_nothing(player):
    player.open(stacked("9H"))
    target, mouse = player.option("explore:0,1"), player.page.mouse
    before = target.bounding_box()
    target.hover()
    mouse.down()
    mouse.move(before["x"] + 250, before["y"] + 50, steps=4)
    mouse.up()
    assert target.bounding_box()["x"] > before["x"] + 150
    player.choose("explore:0,1")
    player.expect("#resources", "30")


def test_a_trade_by_slider(player):
    player.open(stacked("9H", answers=["explore:0,1"]))
    player.page.keyboard.press("t")
    player.choose("trade:resources")
    player.page.get_by_role("slider").fill("5")
    player.move(player.page.get_by_role("button", name="5 Funding for 10 Resources").click)
    player.expect("#resources", "40")
    player.expect("#funding", "15")


@pytest.mark.slow
def test_a_warning_must_be_confirmed(player):
    player.open(stacked("2H", "3H", planet="barren-rock", answers=["explore:2,0", "end-turn"]))
    player.option("explore:2,1").click()
    player.page.get_by_role("button", name="Think again").click()
    player.option("explore:2,1").click()
    player.page.get_by_role("button", name="Go ahead").click()
    player.expect("#drawn", "three of hearts")


@pytest.mark.slow
def test_one_click_sends_a_troop_far(player):
    player.open(far_fight())
    player.page.get_by_role("button", name="Fit").click()
    player.move(player.page.locator('[data-code="0,4"]').click)
    player.expect("#troops", "Marching to")
    player.choose("skip-to-contact")
    player.expect("#troops", "Round 4")


def test_a_stale_tab_is_told_so_and_catches_up(player, new_player):
    player.open(stacked("9H"))
    other = new_player()
    other.page.goto(player.page.url)
    expect(other.option("explore:1,1")).to_be_visible()
    player.choose("explore:0,1")
    other.option("explore:1,1").click()
    other.expect("#toast", "already moved on")
    other.expect("#drawn", "nine of hearts")


def test_a_failed_rule_offers_the_save_and_a_skip(player):
    def fail_unless_skipped(route):
        if route.request.post_data_json["command"].get("skip"):
            route.continue_()
        else:
            route.fulfill(status=409, json={"kind": "rule", "message": "the step failed"})

    player.open(stacked("9H"))
    player.page.route("**/commands", fail_unless_skipped)
    player.option("explore:0,1").click()
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download the save").click()
    assert Game.loads(download.value.path().read_bytes()).prompt.kind == "explore"
    player.move(player.page.get_by_role("button", name="Skip this step").click)


def test_a_double_click_does_not_press_what_appears_beneath_it(player):
    player.open(stacked("9H", answers=["explore:0,1", "build:room.barracks"]))
    player.move(player.page.locator("#option-cancel").click)
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    player.choose("build:room.barracks")
    player.expect(".turn", "1")


def test_a_fight_by_hand_shows_each_exchange_first(player):
    digging = ["explore:0,1", "end-turn", "explore:0,2"]
    player.open(stacked("2H", "3C", dice=[1], answers=digging))
    player.expect(".forecast", "90 falls to 65")
    player.expect("#foes", "Bridge in round 2")
    player.move(player.page.locator(".fire .area").click)
    player.expect("#foes", "STR 65")


@pytest.mark.slow
def test_auto_fight_can_be_stopped(player):
    player.open(far_fight())
    player.press("a")
    player.page.get_by_role("button", name="Stop").click()
    expect(player.page.locator("#play")).to_have_attribute("aria-busy", "false")
    stopped_at = player.page.locator("#troops").inner_text()
    player.page.wait_for_timeout(1500)  # Time for three more rounds.
    assert player.page.locator("#troops").inner_text() == stopped_at


@pytest.mark.slow
def test_each_turn_the_list_of_orders_starts_afresh_and_is_gone_between_turns(player):
    player.open(stacked("9H", "8H"))
    orders, fold = player.page.locator("#orders"), player.page.locator("#fold-build-all-rooms")
    player.choose("explore:0,1")
    fold.locator("summary").click()
    orders.evaluate("(list) => list.scrollTo(0, 200)")
    player.choose("end-turn")
    expect(player.option("build:room.corridor")).to_have_count(0)
    player.choose("explore:0,2")
    expect(player.option("build:room.corridor")).to_be_visible()
    expect(fold).not_to_have_attribute("open", "")
    assert orders.evaluate("(list) => list.scrollTop") == 0


def test_resting_on_a_choice_rehearses_the_very_command_that_a_click_sends(player):
    player.open(Game.new(Settings(seed=7, planet="goldilocks")))
    with player.page.expect_response("**/rehearsal") as rehearsal:
        player.option("explore:0,1").hover()
    with player.page.expect_request("**/commands") as command:
        player.choose("explore:0,1")
    assert command.value.post_data_json == rehearsal.value.request.post_data_json
