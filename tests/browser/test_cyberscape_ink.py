import pytest
from playwright.sync_api import expect

from tests.browser.test_cyberspace import shows, with_hackers
from tests.browser.test_pen import ACROSS, LOWER, Artist

pytestmark = [pytest.mark.browser, pytest.mark.slow]

# The mean of red, green and blue in the ink at one point of the screen.
BRIGHTNESS = """([x, y]) => {
  const canvas = [...document.querySelectorAll("#ink > div > canvas")].find((tile) => {
    const { left, top, right, bottom } = tile.getBoundingClientRect();
    return left <= x && x < right && top <= y && y < bottom;
  });
  const box = canvas.getBoundingClientRect();
  const [red, green, blue] = canvas.getContext("2d").getImageData(x - box.left, y - box.top, 1, 1).data;
  return (red + green + blue) / 3;
}"""


def test_each_board_keeps_its_own_ink_and_the_cyberscapes_is_pale(player):
    artist, page = Artist(player), player.page
    player.open(with_hackers(cyberspace="ad-hoc"))

    def turn_to(site, strokes):
        page.locator(f"#site-{site}").click()
        shows(player, site)
        artist.shows(strokes)

    artist.pick("Pen")
    artist.mouse(ACROSS)
    artist.saved(1)
    assert artist.thickness(ACROSS[5]) > 0
    assert page.evaluate(BRIGHTNESS, ACROSS[5]) < 100

    turn_to("cyberscape", 0)
    assert artist.thickness(ACROSS[5]) == 0
    artist.mouse(LOWER)
    artist.shows(1)
    assert page.evaluate(BRIGHTNESS, LOWER[5]) > 155
    expect(page.locator("#ink")).to_have_attribute("data-waiting", "0")

    page.reload()
    artist.shows(1)
    turn_to("cyberscape", 1)
    assert artist.thickness(LOWER[5]) > 0 == artist.thickness(ACROSS[5])
    artist.pick("Erase")
    artist.mouse([(310, 460), (310, 620)])
    artist.shows(0)
    turn_to("home", 1)
    assert [stroke.site for stroke in artist.saved(1)] == ["home"]
