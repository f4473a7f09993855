import pytest
from playwright.sync_api import expect

from tests.browser.scenes import beyond_reach
from tests.support import colony

pytestmark = pytest.mark.browser


def test_a_suggestion_is_shown_on_the_map_and_can_be_taken(player):
    page = player.page
    player.open(colony().play(cards=["9H"]))
    page.locator("#suggest").click()
    player.expect("#advice", "Explore")
    expect(page.locator("#map .pointed")).to_have_count(1)
    page.get_by_role("button", name="No thanks").click()
    expect(page.locator("#arrow")).to_be_hidden()
    page.keyboard.press("g")
    player.move(page.get_by_role("button", name="Do it").click)
    player.expect("#drawn", "nine of hearts")
    expect(page.locator("#advice")).to_be_empty()


@pytest.mark.slow
def test_the_commander_plays_so_many_turns_or_until_stopped_and_is_undone(player):
    page = player.page
    player.open(colony(combat=False, grace_turns=500))
    page.locator("#delegate").click()
    page.get_by_label("Turns").fill("3")
    page.keyboard.press("Enter")
    player.expect("#delegation", "Played 3 turns")
    expect(page.locator(".turn b")).to_have_text("4")
    player.move(page.locator("#undo").click)
    expect(page.locator(".turn b")).to_have_text("3")

    page.locator("#delegate").click()
    page.get_by_label("Turns").fill("400")
    player.press("Enter")
    page.locator("#stop-playing").click()
    player.move(page.get_by_role("button", name="Undo them all").click)
    expect(page.locator(".turn b")).to_have_text("3")


def test_the_odds_of_a_fight_arrive_by_themselves(player):
    player.open(colony().shaft(7).explore(0, 8, "3C", dice=[1]))  # STR 120 against 25.
    expect(player.page.locator("#odds b")).to_have_text("0% to win")
    player.expect("#odds", "about 5 units")


def test_the_odds_follow_a_move_within_the_round_and_its_undo(player):
    game = colony().shaft(1).room("barracks", 0, 1).house("marine", 1, 0, 1, strength=65)
    player.open(game.explore(0, 2, "3C", dice=[1]))  # 90 falls to his shot and the Bridge's 25.
    player.expect("#odds", "with no losses")
    player.page.locator(f"#troop-{game.troop('marine', 0, 1)['id']}").click()
    player.press("h")  # Now 65 meets 65 in melee.
    assert "no losses" not in player.page.inner_text("#odds")
    player.expect("#odds", "losing about 1 unit")
    player.press("u")
    player.expect("#odds", "with no losses")


def test_the_odds_against_enemies_at_large_wait_until_their_fold_is_opened(player):
    player.open(beyond_reach())
    expect(player.page.locator("#attack-odds")).to_be_empty()
    player.page.locator("#at-large summary").click()
    player.expect("#attack-odds", "would end in a withdrawal")
    expect(player.page.locator("#attack-odds")).to_be_in_viewport()


def test_a_suggestion_does_not_hide_the_space_that_it_is_about(player):
    page = player.page
    player.open(colony())
    page.keyboard.press("g")
    player.expect("#advice", "Explore")
    card, arrow = page.locator("#advice .advice-card"), page.locator("#arrow rect")
    covered, space = card.bounding_box(), arrow.bounding_box()
    page.keyboard.press("Escape")
    page.mouse.move(200, 200)
    page.mouse.down()
    page.mouse.move(220 + covered["x"] - space["x"], 200 + covered["y"] - space["y"], steps=3)
    page.mouse.up()
    page.emulate_media(reduced_motion="reduce")
    page.keyboard.press("g")
    player.expect("#advice", "Explore")
    space = arrow.bounding_box()
    assert space["x"] + space["width"] < covered["x"]
