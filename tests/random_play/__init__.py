"""Seeded games that check themselves. The tests play a few; scripts/soak.py plays thousands."""

from random import Random

from tests.random_play.playthrough import Habits, Playthrough
from tests.random_play.scenes import DEEP, PRINTED, RICH
from umbra import Settings


def start(seed, **settings):
    """A third of games start as printed, a third rich, and a third deep and well armed."""
    return (PRINTED, RICH, DEEP)[seed % 3].start(Settings(seed=seed, **settings), Random(seed))


def play(seed, most_answers=400, save_rate=0.05, **settings):
    """One random game, a prompt at a time. Returns it, with the ids of the entries that it reached."""
    habits = Habits(audit=1, reload=save_rate, undo=save_rate)
    played = Playthrough(start(seed, **settings), Random(f"play {seed}"), habits).play(most_answers)
    return played.game, played.reached()
