"""The builder, who plays a generated colony. It plays for the map, and leaves the rest to the commander."""

from functools import partial
from random import Random

from umbra.bots.base import Bot
from umbra.bots.builder import drill, wants
from umbra.bots.builder.siting import Siting
from umbra.bots.commander import advise, cards, priorities, spending
from umbra.bots.commander.purchases import Purchases
from umbra.engine.prompts import Option, Prompt
from umbra.engine.table import Table
from umbra.model.cards import Card
from umbra.model.forces import TERROR
from umbra.rules.colony.rooms import room_kinds
from umbra.rules.combat.board import fight, fighting_enemies

_SMALL_COLONY = 100  # Spaces.


class Builder(Bot):
    def __init__(self, siting: Siting) -> None:
        super().__init__(Random(siting.seed))
        self.siting, self.rally = siting, drill.Rally()
        self._shopping = spending.Shopping(self.shopping_list, self.free_building)

    def shopping_list(self, table: Table) -> Purchases:
        yield from priorities.necessities(table)
        yield from wants.ambitions(table, self.siting)

    def free_building(self, table: Table) -> Purchases:
        return self.siting.free_building(table)

    def decide(self, table: Table, prompt: Prompt) -> str:
        if prompt.kind == "explore":
            return self.siting.best_dig(table, digs(prompt)).id
        if prompt.kind == "keep":
            return max(prompt.options, key=partial(self._appeal, table, prompt)).id
        if prompt.kind == "orders":
            return spending.next_order(table, prompt, self._shopping).answer
        if prompt.kind == "combat" and _is_slow_to_plan(table):
            return self.rally(table, prompt)
        if prompt.kind == "place" and (spot := drill.rallying_point(table, prompt)):
            return spot
        kind = next((kind for kind in room_kinds(table) if kind.id == prompt.entry), None)
        if prompt.kind == "place" and kind and not (kind.way or kind.shell):
            return self.siting.best_plot(kind, [option for option in prompt.options if option.at]).id
        return (spending.follow_up(table, prompt, self._shopping) or advise(table, prompt)).answer

    def _appeal(self, table: Table, prompt: Prompt, option: Option) -> int:
        assert prompt.at
        card = card_of(option)
        worth = cards.value(table, card, prompt.at, cards.origin_of_dig(table, prompt.at))
        return worth if card.is_red else worth + self.siting.character.curiosity


def _is_slow_to_plan(table: Table) -> bool:
    """The commander's tactics take seconds over a Terror or a long march. A retake is quicker."""
    is_terror = any(TERROR in enemy.traits for enemy in fighting_enemies(table))
    return not fight(table).voluntary and (is_terror or len(table.state.spaces) > _SMALL_COLONY)


def digs(prompt: Prompt) -> list[Option]:
    return [option for option in prompt.options if option.id.startswith(("explore:", "dig:"))]


def card_of(option: Option) -> Card:
    return Card(option.id.removeprefix("keep:"))
