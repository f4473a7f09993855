"""The commander. docs/bots.md tells its plan.

It keeps no memory: every answer comes from the table alone, so it can take over any colony at any prompt.
"""

from umbra.bots import tactics
from umbra.bots.base import Bot, Move
from umbra.bots.commander import cards, digging, replies, spending
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table

_CONCERNS = {
    "explore": digging.choose_site,
    "keep": cards.choose_card,
    "orders": spending.next_order,
    "combat": tactics.advise,
    "damage": tactics.advise,
}


class Commander(Bot):
    def decide(self, table: Table, prompt: Prompt) -> str:
        return advise(table, prompt).answer


def advise(table: Table, prompt: Prompt) -> Move:
    """An answer to any prompt at all, with its reason."""
    if concern := _CONCERNS.get(prompt.kind):
        return concern(table, prompt)
    return spending.follow_up(table, prompt) or replies.reply(table, prompt)
