from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import fresh
from umbra.library import Library

pytestmark = pytest.mark.browser


# They are 25 hours apart, so at any moment one of them is on another day than the server.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_colony_is_dated_in_the_players_day(new_player, server, zone):
    with Library(server.data_dir) as library:
        library.create(fresh())
        saved = library.list()[0].updated.astimezone(ZoneInfo(zone))
    page = new_player(timezone_id=zone, locale="de-DE").page
    page.goto(server.address)
    expect(page.locator(".colony time")).to_have_text(f"{saved:%d.%m.%Y}")
