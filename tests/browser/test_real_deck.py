import pytest
from playwright.sync_api import expect

from umbra import Game, Settings

pytestmark = pytest.mark.browser


def type_in(player, words):
    expect(player.page.locator("#came-up")).to_be_focused()
    player.page.keyboard.type(f"{words}\n")


def tell(player, *cards):
    for card in cards:
        player.move(lambda card=card: type_in(player, card))


def test_turns_are_played_from_a_real_deck(player):
    player.open(Game.new(Settings(seed=1, real_deck=True)))
    player.expect("#orbit", "4: Goldilocks")
    type_in(player, "5")
    player.expect("#refusal", "1D4 cannot come up 5")
    tell(player, "queen of hearts")
    player.expect("#drawn", "Goldilocks")
    expect(player.page.locator("#orbit")).to_have_count(0)

    player.choose("explore:0,1")
    type_in(player, "red joker")
    player.expect("#refusal", "depth 5")
    tell(player, "2S", "3 spades")  # Spades are redrawn at depth 1.
    type_in(player, "2♠")
    player.expect("#refusal", "already out")
    player.expect(".log", "Landed")  # The plain log: the chronicle cannot tell yet what was found.
    tell(player, "10 h")
    player.expect("#resources", "31")

    player.choose("end-turn", "explore:0,2")
    player.move(player.page.get_by_role("button", name="king of diamonds").click)
    player.expect("#funding", "35")
    player.choose("end-turn", "explore:0,3", "for-me")
    player.expect("#drawn", "Just drawn")


@pytest.mark.slow
def test_every_spelling_of_a_card_is_that_card(player):
    game = Game.new(Settings(seed=1, planet="goldilocks", real_deck=True))
    game.answer("explore:0,1")
    player.open(game)
    for spelling in ("QC", "q♣", "queen of clubs"):
        tell(player, spelling)
        player.expect("#drawn", "queen of clubs")
        player.move(player.page.locator("#undo").click)
