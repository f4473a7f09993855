"""The server's main journeys, unchanged. Here their fixtures are the site's."""

# ruff: noqa: F401
import pytest

from tests.browser.test_commander import (
    test_the_odds_of_a_fight_arrive_by_themselves,
)
from tests.browser.test_pages import (
    test_an_export_arrives_while_play_goes_on,
    test_the_chronicle_is_written_in_replayed_and_forked,
    test_the_rules_open_over_the_map_and_leave_it_as_it_was,
)
from tests.browser.test_pen import (
    artist,
    test_a_mouse_draws_in_the_chosen_colour_and_width_and_it_survives_a_restart,
)
from tests.browser.test_playing import test_a_finger_previews_and_then_confirms

pytestmark = pytest.mark.browser
