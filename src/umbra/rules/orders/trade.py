"""Trading: once a turn, one way, two Resources to one Funding."""

from functools import partial

from umbra.engine.choices import Offer, Order, choose_amount
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.rules import hooks

RATE = 2


@hooks.TRADE_ORDERS.on()
def trade_orders(table: Table) -> list[Offer]:
    return [_resources_order, _funding_order]


def _resources_order(table: Table) -> Order:
    poor = "" if table.state.funding else "You have no Funding"
    option = Option("trade:resources", "Buy Resources", phase="trade", note=f"1♦ buys {RATE}♥", reason=poor)
    return Order(option, partial(_buy_resources, table))


def _funding_order(table: Table) -> Order:
    poor = "" if table.state.resources >= RATE else f"You have fewer than {RATE} Resources"
    option = Option("trade:funding", "Buy Funding", phase="trade", note=f"{RATE}♥ buy 1♦", reason=poor)
    return Order(option, partial(_buy_funding, table))


def _buy_resources(table: Table) -> None:
    funding = choose_amount(
        table,
        "How much Funding will you sell?",
        table.state.funding,
        lambda n: f"{n}♦ for {n * RATE}♥",
        cancel=True,
    )
    _exchange(table, funding * RATE, -funding)


def _buy_funding(table: Table) -> None:
    most = table.state.resources // RATE
    funding = choose_amount(
        table, "How much Funding will you buy?", most, lambda n: f"{n * RATE}♥ for {n}♦", cancel=True
    )
    _exchange(table, -funding * RATE, funding)


def _exchange(table: Table, resources: int, funding: int) -> None:
    state = table.state
    state.resources += resources
    state.funding += funding
    state.phase = "build"
    table.tell("resources", f"{resources:+}♥: trade.".replace("-", "−"), amount=resources, name="trade")
    table.tell("funding", f"{funding:+}♦: trade.".replace("-", "−"), amount=funding, name="trade")
