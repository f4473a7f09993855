"""The builder's characters: what each digs, and what each buys."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from umbra.bots.builder import blueprints
from umbra.content.core import rooms, units
from umbra.content.core.security import DAMAGE, DEFENSIVE_BARRIER
from umbra.engine.entries import Entry


class Character(NamedTuple):
    name: str
    blueprint: Callable[[Random], blueprints.Blueprint]
    paving: int  # The percentage of its ways that get a Corridor or Stairs.
    curiosity: int  # What it would pay, in Resources, to see a find.
    wants: tuple[
        tuple[int, Entry], ...
    ]  # In order. Guns and barriers are counted in the rooms that have them.


CHARACTERS = (
    Character(
        "deep shaft",
        blueprints.shaft,
        paving=100,
        curiosity=10,
        wants=(
            (1, rooms.FABRICATION_BAY),
            (1, rooms.GENERATOR),
            (2, DAMAGE),
            (2, units.ROBOT),
            (10, units.MARINE),
            (1, rooms.AIRLOCK),
            (1, rooms.REPAIR_BAY),
            (2, units.HACKER),
            (4, units.ROBOT),
            (1, rooms.MEDBAY),
        ),
    ),
    Character(
        "sprawling warren",
        blueprints.warren,
        paving=30,
        curiosity=15,
        wants=(
            (1, rooms.ZOO),
            (10, units.MARINE),
            (1, rooms.GENETICS_LAB),
            (3, units.MUTANT),
            (2, rooms.HYDROPONICS),
            (3, rooms.ZOO),
            (1, units.HACKER),
            (1, rooms.MEDBAY),
        ),
    ),
    Character(
        "surface town",
        blueprints.town,
        paving=60,
        curiosity=0,
        wants=(
            (1, rooms.HYDROPONICS),
            (2, rooms.SOLAR_PANELS),
            (2, units.HACKER),
            (8, units.MARINE),
            (1, rooms.MEDBAY),
            (2, rooms.CREW_QUARTERS),
            (1, rooms.ZOO),
            (2, rooms.LANDING_PAD),
            (1, rooms.MOTOR_POOL),
        ),
    ),
    Character(
        "research post",
        blueprints.research_post,
        paving=100,
        curiosity=25,
        wants=(
            (3, units.HACKER),
            (1, rooms.LABORATORY),
            (1, rooms.ZOO),
            (1, rooms.MEDBAY),
            (1, rooms.GENETICS_LAB),
            (2, units.MUTANT),
            (1, rooms.AIRLOCK),
            (1, rooms.RESEARCH_AND_DEVELOPMENT),
            (2, rooms.LABORATORY),
        ),
    ),
    Character(
        "fortress",
        blueprints.fortress,
        paving=100,
        curiosity=0,
        wants=(
            (1, rooms.FABRICATION_BAY),
            (2, DAMAGE),
            (10, units.MARINE),
            (1, DEFENSIVE_BARRIER),
            (1, rooms.MEDBAY),
            (3, DAMAGE),
            (15, units.MARINE),
            (2, units.ROBOT),
            (2, DEFENSIVE_BARRIER),
            (1, rooms.AIRLOCK),
        ),
    ),
)


def character_of(seed: int) -> Character:
    return CHARACTERS[seed % len(CHARACTERS)]
