"""The site in the engines that Playwright's tests leave out."""

from contextlib import suppress

import pytest
from selenium.common.exceptions import WebDriverException

from tests.browser.journey import Hand, journey
from tests.browser.test_journey import driver, firefox, webkit  # noqa: F401

pytestmark = [pytest.mark.browser, pytest.mark.webdriver]


class HandInFrame(Hand):
    def until(self, condition, what):
        """Each page has a new frame, so whatever is not found is looked for in the newest."""

        def in_newest_frame():
            with suppress(WebDriverException):
                if found := condition():
                    return found
            with suppress(WebDriverException):
                self.driver.switch_to.default_content()
                self.driver.switch_to.frame(0)
            return None

        return super().until(in_newest_frame, what)


@pytest.mark.parametrize("driver", [firefox], indirect=True)
def test_a_short_journey(driver, server):  # noqa: F811
    hand = HandInFrame(driver, "mouse")
    journey(hand, server.site)
    hand.press("a.wordmark")
    hand.until(
        lambda: hand.all(".colony img") and hand.all(".colony img")[0].get_property("naturalWidth"),
        "a thumbnail",
    )


@pytest.mark.parametrize("driver", [webkit], indirect=True)
def test_a_private_window_says_that_it_cannot_save(driver, server):  # noqa: F811
    """WebKit can be driven only in a private window, which has no private file system."""
    driver.get(server.site)
    Hand(driver, "mouse").find("#no-storage")
