import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from umbra import Game, Settings
from umbra.model.journal import Ink, Stroke

pytestmark = [pytest.mark.browser, pytest.mark.slow]

PAPER, DARK = "rgb(242, 232, 207)", "rgb(27, 30, 38)"
INK_IS = """(red) => [...document.querySelectorAll("#ink canvas")].some((canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.some((value, index) => index % 4 === 0 && value === red && data[index + 3] === 255);
})"""


def test_the_theme_follows_the_system_until_one_is_chosen(new_player, server):
    page = new_player(color_scheme="dark").page
    page.goto(server.address)
    body, toggle = page.locator("body"), page.get_by_role("button", name="Dark theme")
    expect(body).to_have_css("background-color", DARK)
    page.emulate_media(color_scheme="light")
    expect(body).to_have_css("background-color", PAPER)
    toggle.press("Enter")
    expect(body).to_have_css("background-color", DARK)
    page.goto(f"{server.address}no-such-page")
    expect(body).to_have_css("background-color", DARK)
    expect(toggle).to_have_attribute("aria-pressed", "true")


def test_the_map_and_the_ink_change_with_the_theme(player):
    game = Game.new(Settings(seed=7, planet="goldilocks"))
    game.stack(cards=["9H"])
    game.answer("explore:0,1")
    game.record.journal.strokes.append(Stroke(1, "home", "ink", 7, [(0, 150, 1), (90, 150, 1)]))
    player.open(game)
    page = player.page
    for theme, other, red in (("paper", "dark", 0x2A), ("dark", "paper", 0xEC)):
        expect(page.locator(f'[data-slot=pictures] [id^="{theme}-room_bridge"]')).to_be_attached()
        expect(page.locator(f'[data-slot=pictures] [id^="{other}-"]')).to_have_count(0)
        expect(page.locator("#ink[data-strokes='1'][data-painting=false] canvas").first).to_be_attached()
        card = page.locator('#drawn [stroke="#2a231e"]').first
        expect(card).to_have_css("stroke", re.compile(rf"rgb\({red},"))
        assert page.evaluate(INK_IS, red)
        page.get_by_role("button", name="Dark theme").click()


def luminance(colour):
    """As WCAG 2 defines it."""
    channels = (int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5))
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_and_ink_stand_out_from_every_ground(new_player, server, scheme):
    page = new_player(color_scheme=scheme).page
    page.goto(server.address)

    def contrast(*names):
        script = "(name) => getComputedStyle(document.body).getPropertyValue('--' + name).trim()"
        darker, paler = sorted(luminance(page.evaluate(script, name)) for name in names)
        return (paler + 0.05) / (darker + 0.05)

    for ground in ("paper", "white", "chosen"):
        for text in ("ink", "soft", "friend", "enemy"):
            assert contrast(text, ground) >= 4.5, (text, ground)
    for ink in get_args(Ink):
        assert contrast(f"pen-{ink}", "paper") >= 3, ink
