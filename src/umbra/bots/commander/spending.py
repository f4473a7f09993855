"""Turning the shopping list into orders: what this turn can pay for, and the trade that takes."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from umbra.bots.base import Move, is_legal
from umbra.bots.commander import expeditions, priorities, risks, survey, upkeep
from umbra.bots.commander.purchases import Purchase, Purchases, is_within_means
from umbra.engine.choices import END_TURN
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.rules.colony.power import grid
from umbra.rules.orders.build import builds_spent
from umbra.rules.orders.trade import RATE


class Shopping(NamedTuple):
    wanted: Callable[[Table], Purchases]  # Most pressing first.
    for_nothing: Callable[[Table], Purchases]  # What to do with the turn's build while saving up.


_OWN_LISTS = Shopping(priorities.shopping_list, priorities.for_nothing)


class _Budget:
    """The colony's supplies, its Power and its one build."""

    def __init__(self, table: Table, shopping: Shopping) -> None:
        self.table, self._shopping = table, shopping
        self.saving_for: Purchase | None = None
        self._means, self._power = survey.wealth(table), grid(table).balance
        self._may_build = not builds_spent(table)

    def purchases(self) -> Purchases:
        """Those that it stretches to, worked out only as far as they are read."""
        table = self.table
        for purchase in self._shopping.wanted(table):
            if not is_within_means(table, purchase):
                continue
            if table.settings.upkeep and purchase.draw > max(self._power, 0):
                if supply := next(
                    upkeep.more_power(table, "The next thing you need draws more Power."), None
                ):
                    yield from self._take(supply)
                    break
                continue
            yield from self._take(purchase)
            if self.saving_for:
                break
        for purchase in self._shopping.for_nothing(table) if self._may_build else ():
            if not (purchase.price or purchase.draw):
                yield from self._take(purchase)

    def _take(self, purchase: Purchase) -> Purchases:
        if purchase.price > self._means:
            self.saving_for = purchase
            return
        self._means -= purchase.price
        self._power -= purchase.draw
        if purchase.order and (self._may_build or not purchase.is_build):
            self._may_build &= not purchase.is_build
            yield purchase


def next_order(table: Table, prompt: Prompt, shopping: Shopping = _OWN_LISTS) -> Move:
    """Any order closes the Trade phase, and recruiting closes the Build phase."""
    budget, phase = _Budget(table, shopping), table.state.phase
    purchases: Iterable[Purchase] = budget.purchases()
    if phase == "trade":
        purchases = list(purchases)
        purchases[:0] = _trade(table, purchases)
    recruits, tried = [], set()
    for purchase in purchases:
        if purchase.order in tried:
            continue
        tried.add(purchase.order)
        if purchase.is_recruit and phase != "recruit":
            recruits.append(purchase)
        elif is_legal(prompt, purchase.order):
            return Move(purchase.order, purchase.reason)
    if phase != "recruit" and (move := expeditions.recall(table, prompt) or risks.choose(table, prompt)):
        return move
    moves = (Move(recruit.order, recruit.reason) for recruit in recruits if is_legal(prompt, recruit.order))
    return next(moves, Move(END_TURN.id, _why_wait(table, budget.saving_for)))


def _why_wait(table: Table, goal: Purchase | None) -> str:
    if goal is None:
        return "Nothing more is worth doing this turn."
    if not goal.order:
        return "Keep something in hand."
    return f"Save up for: {table.catalogue.called(goal.order.rpartition(':')[2])} ({goal.cost})."


def follow_up(table: Table, prompt: Prompt, shopping: Shopping = _OWN_LISTS) -> Move | None:
    """Where, or how much, if the prompt follows from an order that the commander would have given too."""
    answers = [taped.value for taped in table.tape if taped.kind == "answer"]
    if len(answers) != 1 or table.state.combat or table.state.phase == "explore":
        return None
    purchases = _Budget(table, shopping).purchases()
    for purchase in _trade(table, list(purchases)) if answers[0].startswith("trade:") else purchases:
        if purchase.order == answers[0] and is_legal(prompt, purchase.then):
            return Move(purchase.then, purchase.reason)
    return None


def _trade(table: Table, purchases: list[Purchase]) -> list[Purchase]:
    state = table.state
    spare = state.resources - sum(purchase.cost.resources for purchase in purchases)
    if spare < 0:
        amount = -(spare // RATE)
        return [
            Purchase("trade:resources", "This turn's building needs more Resources.", then=f"amount:{amount}")
        ]
    if sum(purchase.cost.funding for purchase in purchases) > state.funding:
        return [
            Purchase("trade:funding", "This turn's orders need more Funding.", then=f"amount:{spare // RATE}")
        ]
    return []
