"""Bots for the simulator's tests. They have a module of their own so that a worker can import them."""

import os

from umbra.bots import RandomBot


class Plain:
    def decide(self, table, prompt):
        return prompt.options[0].id


class Unlucky(RandomBot):
    def decide(self, table, prompt):
        if table.state.sites["home"].planet == "planet.barren-rock":
            raise KeyError("<b>no air</b>")
        return super().decide(table, prompt)


class Cheat:
    def decide(self, table, prompt):
        return "win"


class Ditherer:
    def decide(self, table, prompt):
        ids = [option.id for option in prompt.options]
        return next((answer for answer in ("cancel", "trade:resources") if answer in ids), ids[0])


class Crasher:
    def decide(self, table, prompt):
        os._exit(1)
