"""Colonies to check the chronicle on."""

from random import Random

from msgspec.structs import replace

from tests.random_play import start
from tests.random_play.playthrough import Habits, Playthrough
from tests.story.ledger import FOUNDERS
from umbra import Settings
from umbra.model.events import Event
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
    housed = [unit for unit in game.table.state.units.values() if unit.id not in FOUNDERS]
    game = Playthrough(game, Random(f"story {seed}"), habits).play(answers).game
    # The scene put these in their beds, so the log has to be told of them.
    events = game.record.events
    landed = next(index for index, event in enumerate(events) if event.kind == "landing") + 1
    housed = [unit for unit in housed if not any(it.who == unit.id and it.kind == "program" for it in events)]
    events[landed:landed] = [Event("unit", "", 0, 0, unit.kind, unit.home, who=unit.id) for unit in housed]
    game.record.now = replace(game.record.now, events=len(events))
    return named(game)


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
