"""The form for a ready-made colony. A bad field raises ValueError, with words for the player."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from umbra import Pack, Settings
from umbra.web.views.pages import new_colony_form
from umbra.web.views.pages.new_colony_form import Form

if TYPE_CHECKING:
    from umbra.sim.fates import Fate

OLDEST = 500  # Turns.
STATES: "dict[Fate, str]" = {
    "thriving": "Alive, and at peace.",
    "besieged": "Survivors, and an enemy at large.",
    "derelict": "Fallen, with its killer inside.",
}
SIZES = {"small": 25, "medium": 50, "large": 100}  # In turns of growth.
PAPERS = {"a4": "A4", "letter": "Letter"}


class Wanted(NamedTuple):
    settings: Settings
    turns: int
    name: str
    state: "Fate | None"
    adventure_paper: str  # Empty if only the colony is wanted.


def read(form: Form, packs: Sequence[Pack] = ()) -> Wanted:
    """An age, if one is typed, overrides the size."""
    size = new_colony_form.one_of(form, "size", [*SIZES], "sizes")
    age = form.get("turns", "").strip()
    paper = new_colony_form.one_of(form, "paper", [*PAPERS], "papers") or "a4"
    return Wanted(
        new_colony_form.settings(form, packs),
        SIZES[size] if size and not age else new_colony_form.number(age, "The age", 1, OLDEST),
        new_colony_form.name(form, new_colony_form.fresh_name()),
        new_colony_form.one_of(form, "state", [*STATES], "states"),
        paper if "adventure" in form else "",
    )
