"""Colonies to check the chronicle on."""

from random import Random

from msgspec.structs import replace

from tests.random_play import start
from tests.random_play.playthrough import Habits, Playthrough
from umbra import Settings
from umbra.sim.generation import generate

MODES = ("off", "real-time", "off", "ad-hoc")


def generated(seed, turns=60):
    """The planet is rolled. Every other one has Cyberspace, and every third has fallen."""
    settings = Settings(seed=seed, cyberspace=MODES[seed % 4])
    return named(generate(settings, turns, state="derelict" if seed % 3 == 2 else None))


def reckless(seed, answers=400):
    """Random play, with rare cards stacked and Rule #1 called on. It meets far more ways to die."""
    game = start(seed, cyberspace=MODES[seed % 4])
    habits = Habits(stretch=20, inline=1, stack=0.3, override=0.05)
    return named(Playthrough(game, Random(f"story {seed}"), habits).play(answers).game)


def named(game):
    """The player has named a third of all that can be named."""
    kinds = {"room": "room", "recruit": "unit", "unit": "unit", "enemy": "enemy", "artefact": "artefact"}
    for event in game.events:
        if event.kind in kinds and event.who % 3 == 0:
            game.record.journal.names[f"{kinds[event.kind]}:{event.who}"] = (
                f"No{event.who}{kinds[event.kind]}"
            )
    return game


def as_released(game):
    """A copy whose events say no more than those of format 1."""
    old = game.copy()
    unsigned = ("room", "installed", "hack", "takeover")
    for events in old.record.events, old.table.events:
        for index, event in enumerate(events):
            who = 0 if event.kind in unsigned or event.name == "the portal" else event.who
            events[index] = replace(event, units=(), spots=(), who=who)
    return old
