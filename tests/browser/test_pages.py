import pytest
from playwright.sync_api import expect

from umbra import Game, Settings

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>"


def young_colony(**settings):
    game = Game.new(Settings(seed=7, planet="goldilocks", **settings), "Tallow Deep")
    game.stack(cards=["5H", "7D", "9H"])
    for answer in ("explore:0,1", "end-turn", "explore:1,1", "end-turn"):
        game.answer(answer)
    return game


def test_the_rules_open_over_the_map_and_leave_it_as_it_was(player):
    player.open(young_colony(house_rules={"room.barracks": {"resources": 9}}))
    page = player.page
    player.choose("explore:2,1")
    page.hover('[id="row-build:room.barracks"]')
    page.get_by_label("About Barracks").click()
    player.expect("#rules-reading", "Costs 9")
    page.get_by_label("Search the rules").fill("airlock")
    page.locator("#rules .excerpt a", has_text="Rulings: Combat").first.click()
    player.expect("#rules-title", "Rulings")
    page.keyboard.press("Escape")
    page.click('#map [data-about="room.landing-pad"]')
    player.expect("#rules .listing", "Landing Pad")
    page.keyboard.press("Escape")
    page.hover('#map [data-about="room.bridge"]')
    page.keyboard.press("i")
    player.expect("#rules .listing h3", "Bridge")
    page.keyboard.press("Escape")
    player.choose("end-turn")


def test_a_house_rules_file_is_mended_in_the_form(player):
    page, form = player.page, player.page.locator("#land")
    page.goto(player.server.address)
    form.get_by_label("Name").fill(MARKUP)
    form.locator("summary", has_text="House rules").click()
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": b"[start]\r\nresourses = 77\r\n"}
    form.get_by_label("House rules file").set_input_files(file)
    form.get_by_role("button", name="Land", exact=True).click()
    player.expect("#land .problem", "Line 2")
    expect(form.get_by_label("Name")).to_have_value(MARKUP)
    expect(form.locator("textarea")).to_have_value("[start]\nresourses = 77\n")
    form.locator("textarea").fill("[start]\nresources = 77")
    form.get_by_role("button", name="Land", exact=True).click()
    player.expect("#resources", "77")
    page.goto(player.server.address)
    expect(page.locator(".colony h3")).to_have_text(MARKUP)


def test_the_chronicle_is_written_in_replayed_and_forked(player):
    player.open(young_colony())
    page = player.page
    page.click("#whole-chronicle")
    page.locator("#turn-0").get_by_text("Write here").click()
    page.fill("#writing-text", MARKUP)
    page.keyboard.press("Escape")
    page.locator("#turn-0").get_by_text("Write here").click()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#turn-0 .player-text p")).to_have_text(MARKUP)
    page.get_by_role("button", name="Edit").click()
    expect(page.locator("#writing-text")).to_have_value(MARKUP)
    page.fill("#writing-turn", "2")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#turn-2 .player-text p")).to_have_text(MARKUP)
    page.locator("#turn-2 summary").click()
    player.expect("#turn-2 .chapter-log", "seven of diamonds")
    page.fill("#replay-turn", "1")
    expect(page.locator("#replay-map")).to_have_attribute("data-shown", "home/1")
    page.click("#replay-fork")
    expect(page).to_have_title("Tallow Deep (from turn 2) · UMBRA")


def test_an_export_arrives_while_play_goes_on(player):
    player.open(young_colony())
    page = player.page
    page.click("#export-now")
    page.get_by_label("Poster").check()
    page.locator("#export [name=paper]").select_option("letter")
    with page.expect_download(timeout=120_000) as arrival:
        page.get_by_role("button", name="Make it").click()
        player.choose("explore:2,1")
    assert arrival.value.suggested_filename == "tallow-deep-poster.pdf"
    assert arrival.value.path().read_bytes().startswith(b"%PDF")
    player.expect("#exports", "Ready")


def test_no_page_is_wider_than_a_phone(new_player):
    player = new_player(viewport={"width": 390, "height": 800})
    player.open(young_colony())
    colony = player.page.url
    for address in (
        player.server.address,
        *(f"{colony}/{page}" for page in ("chronicle", "challenges", "reference/")),
    ):
        player.page.goto(address)
        player.page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true })")
        assert player.page.evaluate("document.documentElement.scrollWidth") == 390, address


def test_a_finger_opens_a_room_at_the_second_tap(new_player):
    player = new_player(viewport={"width": 820, "height": 1100}, has_touch=True)
    player.open(young_colony())
    bridge = player.page.locator('#map [data-about="room.bridge"]')
    bridge.tap()
    player.expect("#tip", "Bridge")
    bridge.tap()
    player.expect("#rules[open] .listing h3", "Bridge")


def test_a_newcomer_can_land_without_scrolling(player):
    player.page.goto(player.server.address)
    expect(player.page.get_by_role("button", name="Land", exact=True)).to_be_in_viewport(ratio=1)
