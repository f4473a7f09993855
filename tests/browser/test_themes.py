import pytest
from playwright.sync_api import expect

from umbra import Game, Settings
from umbra.model.journal import Stroke

pytestmark = pytest.mark.browser

PAPER, DARK = "rgb(242, 232, 207)", "rgb(27, 30, 38)"
INK_IS = """(red) => {
  const canvas = document.querySelector("#ink canvas");
  const data = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  return data?.some((value, index) => index % 4 === 0 && value === red && data[index + 3] === 255);
}"""


def test_the_theme_follows_the_system_until_one_is_chosen(new_player, server):
    page = new_player(color_scheme="dark").page
    page.goto(server.address)
    body, toggle = page.locator("body"), page.get_by_role("button", name="Dark theme")
    expect(body).to_have_css("background-color", DARK)
    expect(page.locator('svg [stroke="#2a231e"]').first).to_have_css("stroke", "rgb(236, 228, 207)")
    page.emulate_media(color_scheme="light")
    expect(body).to_have_css("background-color", PAPER)
    toggle.press("Enter")
    expect(body).to_have_css("background-color", DARK)
    page.goto(f"{server.address}no-such-page")
    expect(body).to_have_css("background-color", DARK)
    expect(toggle).to_have_attribute("aria-pressed", "true")


def test_the_map_and_the_ink_change_with_the_theme(player):
    game = Game.new(Settings(seed=7, planet="goldilocks"))
    game.record.journal.strokes.append(Stroke(1, "home", "ink", 7, [(0, 150, 1), (90, 150, 1)]))
    player.open(game)
    page = player.page
    for theme, other, red in (("paper", "dark", 0x2A), ("dark", "paper", 0xEC)):
        expect(page.locator(f'#map use[href^="#{theme}-room_bridge"]')).to_be_attached()
        expect(page.locator(f'#map use[href^="#{other}-"]')).to_have_count(0)
        expect(page.locator("#ink[data-strokes='1'][data-painting=false] canvas")).to_be_attached()
        assert page.evaluate(INK_IS, red)
        page.get_by_role("button", name="Dark theme").click()
