"""The new-colony form. A bad field raises ValueError, with words for the player."""

import re
from typing import Any

from umbra import Settings
from umbra.engine.entries import entries_of
from umbra.model.journal import NAME_LIMIT
from umbra.rules.kinds import Planet

UNNAMED = "Unnamed colony"

# A tick box for each of these settings: its label, its explanation, and the value that a tick gives it.
SWITCHES = {
    "real_deck": ("Play with a real deck", "Each draw and roll asks what came up.", True),
    "slow_pace": ("Slow pace", "A space that pays supplies stays unexplored.", True),
    "combat": ("No combat", "Enemies are recorded, and count as defeated.", False),
    "upkeep": ("No upkeep", "Power and Food are not enforced.", False),
    "discard_pile": ("Discard pile", "Cards stay out until the deck is empty.", True),
    "swap_sides": ("Swap sides", "The Landing Pad stands left of the Bridge.", True),
}


def planets() -> list[Planet]:
    return list(entries_of(Planet))


def name(form: dict[str, str]) -> str:
    typed = " ".join(form.get("name", "").split())
    if len(typed) > NAME_LIMIT:
        raise ValueError(f"A colony's name can have at most {NAME_LIMIT} characters.")
    return typed or UNNAMED


def settings(form: dict[str, str]) -> Settings:
    chosen: dict[str, Any] = {key: ticked for key, (_, _, ticked) in SWITCHES.items() if key in form}
    if seed := form.get("seed", "").strip():
        if not re.fullmatch(r"-?[0-9]{1,18}", seed):
            raise ValueError("The seed must be a whole number of at most 18 digits, or left empty.")
        chosen["seed"] = int(seed)
    if planet := form.get("planet"):
        if planet not in (known.slug for known in planets()):
            raise ValueError("Choose one of the planets in the list.")
        chosen["planet"] = planet
    return Settings.short_campaign(**chosen) if form.get("length") == "short" else Settings(**chosen)
