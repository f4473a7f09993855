"""The baseline."""

from umbra.bots.base import Bot
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table


class RandomBot(Bot):
    """Gives every legal answer the same chance."""

    def decide(self, table: Table, prompt: Prompt) -> str:
        return prompt.pick(self.rng).id
