"""Typed words are never lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_pen import ACROSS, Artist
from umbra import Game, Settings

pytestmark = pytest.mark.browser

WORDS = "<b>Mind</b> the gap"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Site data is blocked", "SecurityError"); },
})"""


@pytest.fixture
def page(player):
    game = Game.new(Settings(seed=7, planet="goldilocks"), "Tallow Deep")
    game.stack(cards=["5H", "7D"])
    for answer in ("explore:0,1", "end-turn", "explore:1,1", "end-turn"):
        game.answer(answer)
    player.open(game)
    return player.page


def open_space(page, at="0,0"):
    page.locator(f'#map [data-code="{at}"]').click(button="right")
    expect(page.locator("#space-dialog")).to_be_visible()


def open_label(page):
    page.wait_for_selector("#play[data-revision]")
    page.keyboard.press("w")
    page.keyboard.press("Enter")


def save(page):
    page.get_by_role("button", name="Save", exact=True).click()


def write_entry(page, text):
    page.get_by_role("button", name="Write an entry").click()
    page.fill("#writing-text", text)
    save(page)


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def test_a_note_and_a_name_wait_in_their_own_space_until_saved(page):
    note, name = page.locator("#new-note"), page.get_by_label("Room", exact=True)
    open_space(page)
    note.fill(WORDS)
    name.fill("Nest")
    page.keyboard.press("Escape")
    open_space(page, "0,1")
    expect(note).to_have_value("")
    page.reload()
    open_space(page)
    expect(note).to_have_value(WORDS)
    expect(name).to_have_value("Nest")
    save(page)
    expect(page.locator("#space-dialog")).to_be_hidden()
    open_space(page)
    expect(note).to_have_value("")
    expect(page.locator(".draft-notice")).to_have_count(0)


@pytest.mark.slow
def test_two_tabs_drafts_for_one_box_are_both_kept_until_discarded(page):
    other = second_tab(page)
    for tab in (page, other):
        open_space(tab)
    page.fill("#new-note", "First")
    other.wait_for_function("() => localStorage.length")
    other.fill("#new-note", "Second")
    other.reload()
    open_space(other)
    expect(other.locator("#new-note")).to_have_value("Second")
    expect(other.locator(".draft-notice")).to_contain_text("First")
    other.get_by_role("button", name="Discard the draft").click()
    expect(other.locator("#new-note")).to_have_value("")
    assert other.evaluate("localStorage.length") == 0


def test_a_label_outlives_a_reload_and_undo_spares_another_tabs_rewording(page):
    open_label(page)
    page.keyboard.type("Worms")
    page.reload()
    open_label(page)
    page.keyboard.press("Enter")
    expect(page.locator("#label-dialog")).to_be_hidden()
    other = second_tab(page)
    open_label(other)
    expect(other.locator("#label-words")).to_have_value("Worms")
    other.keyboard.type("No worms")
    other.keyboard.press("Enter")
    expect(other.locator("#label-dialog")).to_be_hidden()
    page.keyboard.press("Control+z")
    expect(page.locator("#toast")).to_contain_text("Another window")
    expect(page.locator("#map [data-label]")).to_have_text(["No worms"])
    expect(page.locator("#pen-undo")).to_have_attribute("aria-disabled", "true")


@pytest.mark.slow
def test_an_entry_waits_with_its_turn_and_is_never_cut_short(page):
    page.goto(f"{page.url}/chronicle")
    text, long = page.locator("#writing-text"), "x" * 10_050
    page.locator("#turn-0").get_by_text("Write here").click()
    page.keyboard.insert_text(long)
    save(page)
    expect(page.locator("#writing-problem")).to_contain_text("10,000 characters, and this has 10,050")
    page.reload()
    page.get_by_role("button", name="Write an entry").click()
    expect(text).to_have_value("")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="your draft for turn 0").click()
    expect(text).to_have_value(long)
    text.fill("  Shorter")
    save(page)
    expect(page.locator("#writing")).to_be_hidden()
    assert page.locator("#turn-0 .player-text p").text_content() == "  Shorter"
    expect(page.locator("#drafts button")).to_have_count(0)


@pytest.mark.slow
def test_a_blank_entry_asks_first_and_a_clash_shows_both_versions(page):
    page.goto(f"{page.url}/chronicle")
    write_entry(page, "Old")
    expect(page.locator("#writing")).to_be_hidden()
    other, questions = second_tab(page), []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    for tab, words in ((page, " "), (other, "Theirs")):
        tab.get_by_role("button", name="Edit").click()
        tab.fill("#writing-text", words)
        save(tab)
    expect(other.locator(".player-text p")).to_have_text("Theirs")
    assert questions == ["Delete this entry for good?"]
    page.fill("#writing-text", "Mine")
    save(page)
    expect(page.locator(".draft-notice")).to_contain_text("Theirs")
    expect(page.locator("#writing-text")).to_have_value("Mine")
    save(page)
    expect(page.locator(".player-text p")).to_have_text("Mine")


@pytest.mark.slow
def test_the_home_pages_forms_keep_their_words_until_they_are_accepted(player, server):
    page = player.page
    page.goto(server.address)
    name, rules = page.locator("#land [name=name]"), page.locator("#land [name=house_rules]")
    name.fill("Hope")
    page.locator("#land summary", has_text="House rules").click()
    rules.fill("[start]\nresources = x")
    page.reload()
    expect(rules).to_be_visible()
    name.press("Enter")
    expect(page.locator("#land .problem")).to_be_visible()
    page.goto(server.address)
    expect(rules).to_have_value("[start]\nresources = x")
    rules.fill("[start]\nresources = 40")
    name.press("Enter")
    player.expect("#resources", "40")
    page.goto(server.address)
    expect(name).not_to_have_value("Hope")
    page.get_by_text("Manage").click()
    page.get_by_label("New name").fill(" New  Hope")
    page.reload()
    page.get_by_role("button", name="Rename").click()
    expect(page.locator(".colony h3")).to_have_text("New Hope")
    page.wait_for_function("() => !localStorage.length")


def test_with_storage_blocked_the_game_plays_draws_and_keeps_a_draft_for_the_visit(player):
    page = player.page
    page.add_init_script(BLOCK_STORAGE)
    artist = Artist(player)
    artist.mouse(ACROSS)
    artist.saved(1)
    artist.pick("Play")
    player.choose("explore:0,1")
    open_space(page)
    page.fill("#new-note", WORDS)
    page.keyboard.press("Escape")
    open_space(page)
    expect(page.locator("#new-note")).to_have_value(WORDS)


def test_ink_that_the_first_release_left_unsent_is_delivered(player):
    artist = Artist(player)
    artist.mouse(ACROSS)
    (drawn,) = artist.saved(1)
    colony = artist.page.locator("#play").get_attribute("data-address")
    for number, erased in ((drawn.id, True), (5, False)):
        stroke = {"id": number, "site": "home", "colour": "ink", "width": 2.8, "points": [[0, 0, 0.5]]}
        left = json.dumps({"stroke": stroke, "erased": erased, "made": 1})
        artist.page.evaluate("(pair) => localStorage.setItem(...pair)", [f"ink:{colony}:{number}", left])
    artist.page.reload()
    artist.page.wait_for_function("() => !localStorage.length")
    assert [stroke.id for stroke in artist.saved(1)] == [5]
