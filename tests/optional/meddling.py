"""Random play with an override at about one prompt in three."""

from random import Random

from tests import random_play
from tests.random_play.playthrough import Habits, Playthrough


def play(seed, most_answers=150, **settings):
    return carry_on(random_play.start(seed, **settings), seed, most_answers)


def carry_on(game, seed, most_answers):
    habits = Habits(audit=1, override=0.5, reload=0.02)
    return Playthrough(game, Random(f"meddle {seed}"), habits).play(most_answers).game
