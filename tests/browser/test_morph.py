"""Slots that are changed in place."""

import pytest

pytestmark = pytest.mark.browser

FOCUS_AFTER = """async ([before, after]) => {
  const { refill } = await import("/static/js/play/morph.js");
  const slot = document.body.appendChild(document.createElement("div"));
  refill(slot, before);
  slot.querySelector("button").focus();
  refill(slot, after);
  return [slot.innerHTML, slot.querySelector(":focus")?.textContent];
}"""


def test_the_focus_stays_with_its_button_and_never_passes_to_another(player, server):
    player.page.goto(server.address)
    undo, end = '<button id="undo">Undo</button>', '<button id="end">End turn</button>'
    for before, after, focused in (
        (undo, end + undo, "Undo"),
        (undo, end, None),
        ("<button>Build</button>", end, None),
    ):
        assert player.page.evaluate(FOCUS_AFTER, [before, after]) == [after, focused]
