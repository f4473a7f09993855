"""The one protocol between the game and whoever plays it."""

from msgspec import Struct

from umbra.engine.entries import Cost
from umbra.model.spots import Spot


class IllegalAnswer(ValueError):
    """The answer was refused, and nothing has changed. The message names the cause."""


class Option(Struct, frozen=True, gc=False):
    id: str
    label: str
    entry: str = ""  # The catalogue entry that it is about.
    at: Spot | None = None  # The space to click for it.
    source: Spot | None = None  # Where the move, shot or dig starts.
    who: int = 0  # The Troop, unit or enemy that it is about.
    cost: Cost | None = None
    power: int = 0  # The change in spare Power.
    phase: str = ""  # For an order, the phase that it belongs to.
    note: str = ""
    warning: str = ""  # Harm that the player should hear of first.
    reason: str = ""  # Why it is unavailable. Empty for a legal option.


class Prompt(Struct, frozen=True):
    kind: str
    text: str
    options: list[Option]  # All legal, and never empty.
    unavailable: list[Option] = []
    entry: str = ""
    at: Spot | None = None

    def option(self, answer: str) -> Option:
        """The legal option with that id. Raises IllegalAnswer, with the cause, if there is none."""
        for option in self.options:
            if option.id == answer:
                return option
        for option in self.unavailable:
            if option.id == answer:
                raise IllegalAnswer(f"{option.label} is not possible. {option.reason}.")
        examples = ", ".join(option.id for option in self.options[:6])
        more = ", ..." if len(self.options) > 6 else ""
        raise IllegalAnswer(
            f"{str(answer)[:60]!r} does not answer the question “{self.text}” Legal now: {examples}{more}"
        )
