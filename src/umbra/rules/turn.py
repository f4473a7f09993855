"""The turn: explore, fight, trade, build, recruit."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

# These are imported for the orders and hooks that they subscribe.
import umbra.rules.combat.burrowing
import umbra.rules.exploration.hacking
import umbra.rules.map.doors
import umbra.rules.map.falling
import umbra.rules.orders.recruit
import umbra.rules.orders.repair
import umbra.rules.orders.security
import umbra.rules.orders.trade  # noqa: F401
from umbra.engine.agenda import pack, step
from umbra.engine.choices import END_TURN, Cancelled, Offer, Order, Shortlist, choose_order
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.state import Phase, State, ThisTurn
from umbra.rules import hooks
from umbra.rules.colony.units import food, food_matters, mouths, starve
from umbra.rules.combat.start import restart_if_reconnected
from umbra.rules.exploration.explore import exploration_orders, frontier

_ORDERS = {"trade": hooks.TRADE_ORDERS, "build": hooks.BUILD_ORDERS, "recruit": hooks.RECRUIT_ORDERS}
_WALLED_IN = "turn.walled-in"
_ORDER_PHASES: tuple[Phase, ...] = ("trade", "build", "recruit")


def queue_turn_if_idle(state: State) -> None:
    """When nothing waits on the agenda, a new turn does."""
    if not state.agenda:
        state.agenda.append(pack(begin_turn))


@step("turn.begin")
def begin_turn(table: Table) -> None:
    state = table.state
    state.turn += 1
    state.phase, state.this_turn = "explore", ThisTurn()
    table.tell("turn", f"Turn {state.turn}.", amount=state.turn)
    hooks.TURN_BEGAN.fire(table)
    table.later(explore)
    table.later(give_orders)
    table.later(end_turn)


@step("turn.explore")
def explore(table: Table) -> None:
    if not frontier(table):
        table.tell("nothing", "There is nowhere left to explore from.")
        table.state.this_turn.tally[_WALLED_IN] = 1
        return
    others = hooks.ANY_TIME_ORDERS.collect(table)
    order = choose_order(table, "explore", "Choose a space to explore.", exploration_orders(table) + others)
    with suppress(Cancelled):
        order.act()
    if order in others:
        table.later(explore)


@step("turn.orders")
def give_orders(table: Table) -> None:
    """One prompt serves Trade, Build and Recruit: an order from a later phase closes the earlier ones."""
    state = table.state
    before = state.phase = "trade" if state.phase == "explore" else state.phase
    if not restart_if_reconnected(table):
        open_phases = _ORDER_PHASES[_ORDER_PHASES.index(before) :]
        offers: list[Offer | Shortlist] = [_ending_the_turn]
        for phase in open_phases:
            offers += _ORDERS[phase].collect(table)
        offers += hooks.ANY_TIME_ORDERS.collect(table)
        if _WALLED_IN in state.this_turn.tally:
            offers.append(_giving_up)
        order = choose_order(table, "orders", "Give your orders, or end the turn.", offers)
        if order.option.id == END_TURN.id:
            return
        state.phase = next((phase for phase in open_phases if phase == order.option.phase), before)
        try:
            order.act()
        except Cancelled as cancelled:
            state.phase = before
            if cancelled.ends_turn:
                return
    table.later(give_orders)


def _ending_the_turn(table: Table) -> Order:
    return Order(replace(END_TURN, warning=_starvation_warning(table)), lambda: None)


def _giving_up(table: Table) -> Order:
    """With no card to draw, a colony may have no way to earn, and none to fall."""
    note, warning = "There is nowhere left to explore from", "This ends the game"
    return Order(Option("abandon", "Abandon the colony", note=note, warning=warning), partial(abandon, table))


def _starvation_warning(table: Table) -> str:
    short = len(mouths(table)) - food(table) if food_matters(table) else 0
    return f"Food is {short} short, so {short} of your units will starve" if short > 0 else ""


@step("turn.end")
def end_turn(table: Table) -> None:
    table.state.phase = "end"
    starve(table)
    hooks.TURN_ENDED.fire(table)


@step("turn.abandon")
def abandon(table: Table) -> None:
    table.end("fallen", "The colony was abandoned.")
