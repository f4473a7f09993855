"""As test_journeys.py, for what lies off the main path."""

# ruff: noqa: F401
import pytest

from tests.browser.test_backups_and_links import test_a_copied_link_fills_the_form_in_spite_of_a_draft
from tests.browser.test_home_landings import (
    test_a_pack_is_added_previewed_and_tried,
    test_the_daily_planet_follows_the_players_calendar_and_ends_with_lines_to_paste,
)

pytestmark = [pytest.mark.browser, pytest.mark.slow]
