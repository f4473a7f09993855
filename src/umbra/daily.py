"""The daily planet: the landing that a calendar date gives, the same for everyone."""

from datetime import date
from typing import NamedTuple

from umbra.engine.chance import cosmetic
from umbra.model.settings import Settings

# Results compare only within one version. Raise it with any change to how a day's landing plays.
RULES_VERSION = 1

PLANETS = ("barren-rock", "extreme-climate", "inhabited", "goldilocks")
# Terraformers. benchmarks/daily.py shows that each can be won on each planet.
TWISTS = (
    "solar-interference",
    "tidal-lock",
    "machine-world",
    "psychic-storm",
    "strip-mined",
    "deep-space",
    "under-strange-skies",
)


class Landing(NamedTuple):
    seed: int
    planet: str
    twist: str

    def settings(self) -> Settings:
        return Settings.short_campaign(
            seed=self.seed, planet=self.planet, terraformers=(self.twist,), ironman=True
        )


def landing_on(day: date) -> Landing:
    """Each week, from Monday to Sunday, has every twist once."""
    monday = day.toordinal() - day.weekday()
    twists = sorted(TWISTS, key=lambda twist: cosmetic(monday, twist, 2**32))
    planet = PLANETS[cosmetic(day.toordinal(), "daily planet", len(PLANETS))]
    return Landing(cosmetic(day.toordinal(), "daily seed", 10**9), planet, twists[day.weekday()])
