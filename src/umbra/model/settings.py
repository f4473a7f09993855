"""What the player chooses before landing."""

import secrets
from typing import Any, Literal, Self

from msgspec import Struct, field

from umbra.model.packs import StoredPack

SEED_LIMIT = 2**63


class Settings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """With every switch at its default, the game is as printed."""

    seed: int = field(default_factory=lambda: secrets.randbelow(1_000_000))
    planet: str | None = None  # None rolls for it.
    swap_sides: bool = False
    layers: bool = False
    terraformers: tuple[str, ...] = ()
    cyberspace: Literal["off", "ad-hoc", "real-time"] = "off"
    slow_pace: bool = False
    combat: bool = True
    upkeep: bool = True
    gambit_by: int = 0
    joker_by: int = 0
    grace_turns: int = 0
    deep_jokers: bool = False
    discard_pile: bool = False
    real_deck: bool = False
    ironman: bool = False  # No overrides, and no undo past a draw or roll.
    generated: bool = False  # A bot founded it, so it adds nothing to the Challenges or the field guide.
    house_rules: dict[str, dict[str, int]] = {}  # Entry id, then the name of the number it replaces.
    packs: tuple[StoredPack, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.seed, int) or abs(self.seed) >= SEED_LIMIT:
            raise ValueError("The seed must be a whole number of at most 18 digits.")
        for name in ("gambit_by", "joker_by", "grace_turns"):
            number = getattr(self, name)
            if not isinstance(number, int) or not 0 <= number <= 10_000:
                raise ValueError(f"{name} must be a whole number from 0 to 10,000.")

    @classmethod
    def short_campaign(cls, **others: Any) -> Self:
        return cls(**{"gambit_by": 5, "joker_by": 17, "grace_turns": 5, "deep_jokers": True, **others})
