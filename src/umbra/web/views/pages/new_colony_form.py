"""The new-colony form. A bad field raises ValueError, with words for the player."""

import re
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from umbra import Settings
from umbra.engine.entries import Entry, complete_catalogue
from umbra.model.journal import NAME_LIMIT
from umbra.packs import Pack, check_together
from umbra.savefile.house_rules import BadHouseRules, parse_house_rules
from umbra.story.names import colony_name
from umbra.text import printable

Form = Mapping[str, str]
Word = TypeVar("Word", bound=str)

UNNAMED = "Unnamed colony"
SHORT = Settings.short_campaign()  # For the form to quote.
MOST_TURNS = 10_000


class Checkbox(NamedTuple):
    """A tick box."""

    label: str
    meaning: str
    ticked: bool = True  # The value that a tick gives its setting.


CHECKBOXES = {
    "ironman": Checkbox("Ironman", "No Undo past the latest draw or roll, and no Rule #1."),
    "layers": Checkbox("World Layers", "Each K♣ opens a deeper layer, with a rule of its own."),
    "real_deck": Checkbox("Play with a real deck", "Each draw and roll asks what came up."),
    "slow_pace": Checkbox("Slow pace", "A space that pays supplies stays unexplored."),
    "discard_pile": Checkbox("Discard pile", "Cards stay out until the deck is empty."),
    "combat": Checkbox("No combat", "Enemies are drawn, and count as defeated. Earns no Challenges.", False),
    "upkeep": Checkbox("No upkeep", "Power and Food are not enforced. Earns no Challenges.", False),
    "swap_sides": Checkbox("Swap sides", "The Landing Pad stands left of the Bridge."),
}
CYBERSPACE = {
    "off": ("Off", "The core book alone."),
    "ad-hoc": ("Ad Hoc", "Hackers build a second board, which Remnants may attack."),
    "real-time": ("Real Time", "As Ad Hoc, and a Digital Threat may come on any turn."),
}
COUNTS = {"gambit_by": "Gambit by artefact", "joker_by": "Red Joker by dig", "grace_turns": "Grace turns"}


def entries(kind: str) -> list[Entry]:
    return [entry for entry in complete_catalogue().values() if entry.kind == kind]


def fresh_name() -> str:
    return colony_name(secrets.randbelow(1_000_000))


def name(form: Form, otherwise: str = UNNAMED) -> str:
    typed = " ".join(printable(form.get("name", ""), " ").split())
    if len(typed) > NAME_LIMIT:
        raise ValueError(f"A colony's name can have at most {NAME_LIMIT} characters.")
    return typed or otherwise


def number(typed: str, label: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"[0-9]{1,9}", typed.strip()) and least <= int(typed) <= most):
        raise ValueError(f"{label} must be a whole number from {least} to {most:,}.")
    return int(typed)


def settings(form: Form, packs: Sequence[Pack] = ()) -> Settings:
    """The length sets the pace, unless the form has a word of its own on some part of it."""
    chosen: dict[str, Any] = {key: checkbox.ticked for key, checkbox in CHECKBOXES.items() if key in form}
    chosen["terraformers"] = tuple(entry.slug for entry in entries("terraformer") if entry.id in form)
    chosen["cyberspace"] = one_of(form, "cyberspace", [*CYBERSPACE], "kinds of Cyberspace") or "off"
    chosen["planet"] = one_of(form, "planet", [planet.slug for planet in entries("planet")], "planets")
    chosen["packs"] = tuple(packs)
    check_together(packs)
    chosen["house_rules"] = _house_rules(form.get("house_rules", ""), packs)
    if seed := form.get("seed", "").strip():
        if not re.fullmatch(r"-?[0-9]{1,18}", seed):
            raise ValueError("The seed must be a whole number of at most 18 digits, or left empty.")
        chosen["seed"] = int(seed)
    for key, label in COUNTS.items():
        if form.get(key, "").strip():
            chosen[key] = number(form[key], label, 0, MOST_TURNS)
    if deep_jokers := one_of(form, "deep_jokers", ["on", "off"], "choices for Deep Jokers"):
        chosen["deep_jokers"] = deep_jokers == "on"
    return Settings.short_campaign(**chosen) if form.get("length") == "short" else Settings(**chosen)


def one_of(form: Form, key: str, known: list[Word], what: str) -> Word | None:
    if form.get(key) and form[key] not in known:
        raise ValueError(f"Choose one of the {what} in the list.")
    return next((word for word in known if word == form.get(key)), None)


def _house_rules(text: str, packs: Sequence[Pack]) -> dict[str, dict[str, int]]:
    try:
        return parse_house_rules(text, packs) if text.strip() else {}
    except BadHouseRules as error:
        raise ValueError(f"House rules: {error}") from None
