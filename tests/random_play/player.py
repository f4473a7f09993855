"""The players."""

import re

from umbra.bots import tactics
from umbra.bots.base import Bot
from umbra.bots.commander import Commander


class Wanderer(Bot):
    """Gives any legal answer, but leans towards those that get somewhere, and those that it `likes`."""

    def __init__(self, rng, likes=""):
        super().__init__(rng)
        self.likes = likes  # A regular expression for their ids.

    def decide(self, table, prompt):
        rng = self.rng
        if prompt.kind == "combat" and rng.random() < 0.6:
            return tactics.decide(table, prompt)
        if self.likes and rng.random() < 0.85:
            liked = [option for option in prompt.options if re.match(self.likes, option.id)]
            if liked:
                return rng.choice(liked).id
        if prompt.kind == "orders" and rng.random() < 0.25:
            return "end-turn"
        if prompt.kind == "explore" and rng.random() < 0.6:
            return max((prompt.pick(rng) for _ in range(6)), key=_depth).id
        return prompt.pick(rng).id


class Veteran(Commander):
    """The commander, who always plays on after the Gambit; but this one mostly retires, which is quicker."""

    def decide(self, table, prompt):
        if prompt.kind == "victory" and self.rng.random() < 0.75:
            return "retire"
        return super().decide(table, prompt)


def _depth(option):
    return option.at.row if option.at else 0
