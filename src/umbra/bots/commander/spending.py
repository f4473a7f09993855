"""Turning wishes into orders: what this turn can pay for, the trade that takes, and what comes first."""

from umbra.bots.base import Move
from umbra.bots.commander import plan, survey, upkeep, ventures
from umbra.bots.commander.wishes import Wish
from umbra.engine.choices import END_TURN
from umbra.engine.prompts import Prompt
from umbra.engine.table import Table
from umbra.rules.colony.power import grid
from umbra.rules.orders.build import builds_spent
from umbra.rules.orders.trade import RATE


class _Basket:
    """The wishes that the colony's supplies, its Power and its one build will stretch to."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.wishes: list[Wish] = []
        self.saving_for: Wish | None = None
        self._means = survey.wealth(table)
        self._power = grid(table).balance
        self._may_build = not builds_spent(table)

    def fill(self) -> None:
        for wish in plan.wishes(self.table):
            if not self._add_with_power(wish):
                break
        self._means = 0
        for wish in plan.for_nothing(self.table):
            if not any(wish.cost) and not wish.draw:
                self._add(wish)

    def _add_with_power(self, wish: Wish) -> bool:
        """False if nothing after this wish should be paid for."""
        if wish.draw and wish.draw > self._power and self.table.settings.upkeep:
            supply = next(upkeep.more_power(self.table, "The next thing you need draws more Power."), None)
            if supply:
                self._add(supply)
            return supply is None
        return self._add(wish)

    def _add(self, wish: Wish) -> bool:
        price = wish.cost.resources + RATE * wish.cost.funding
        if price > self._means:
            self.saving_for = wish
            return False
        self._means -= price
        self._power -= wish.draw
        if wish.order and (self._may_build or not wish.is_build):
            self.wishes.append(wish)
            self._may_build &= not wish.is_build
        return True


def next_order(table: Table, prompt: Prompt) -> Move:
    basket = _Basket(table)
    basket.fill()
    legal = {option.id for option in prompt.options}
    # Recruiting closes the Build phase, and anything at all closes the Trade phase.
    building = [*_trade(table, basket.wishes), *(wish for wish in basket.wishes if not wish.is_recruit)]
    wish = next((wish for wish in building if wish.order in legal), None)
    if wish is None and (venture := ventures.choose(table, prompt)):
        return venture
    wish = wish or next((wish for wish in basket.wishes if wish.order in legal), None)
    if wish:
        return Move(wish.order, wish.reason)
    if goal := basket.saving_for:
        label = next((o.label for o in prompt.options + prompt.unavailable if o.id == goal.order), "")
        return Move(
            END_TURN.id, f"Save up for: {label} ({goal.cost})." if label else "Keep something in hand."
        )
    return Move(END_TURN.id, "Nothing more is worth doing this turn.")


def follow_up(table: Table, prompt: Prompt) -> Move | None:
    """Where, or how much, if the prompt follows from an order that the commander would have given too."""
    answers = [taped.value for taped in table.tape if taped.kind == "answer"]
    if len(answers) != 1 or table.state.combat or table.state.phase == "explore":
        return None
    basket = _Basket(table)
    basket.fill()
    legal = {option.id for option in prompt.options}
    for wish in (*_trade(table, basket.wishes), *basket.wishes):
        if wish.order == answers[0] and wish.then in legal:
            return Move(wish.then, wish.reason)
    return None


def _trade(table: Table, wishes: list[Wish]) -> list[Wish]:
    state = table.state
    spare = state.resources - sum(wish.cost.resources for wish in wishes)
    if spare < 0:
        amount = -(spare // RATE)
        return [
            Wish("trade:resources", "This turn's building needs more Resources.", then=f"amount:{amount}")
        ]
    if sum(wish.cost.funding for wish in wishes) > state.funding:
        return [
            Wish("trade:funding", "This turn's orders need more Funding.", then=f"amount:{spare // RATE}")
        ]
    return []
