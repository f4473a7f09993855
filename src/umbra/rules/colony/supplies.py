"""Resources and Funding."""

from umbra.engine.entries import Cost
from umbra.engine.table import Table
from umbra.english import counted
from umbra.model.cards import HEARTS, Card
from umbra.model.spots import Spot
from umbra.rules import hooks


def gain(table: Table, why: str, *, resources: int = 0, funding: int = 0, at: Spot | None = None) -> None:
    if resources:
        resources = hooks.GAIN.total(table, resources, "resources")
        table.state.resources += resources
        table.tell("resources", f"+{resources}♥: {why}.", amount=resources, name=why, at=at)
    if funding:
        funding = hooks.GAIN.total(table, funding, "funding")
        table.state.funding += funding
        table.tell("funding", f"+{funding}♦: {why}.", amount=funding, name=why, at=at)


def gain_by_suit(table: Table, why: str, card: Card, amount: int, at: Spot | None = None) -> None:
    """Hearts pay Resources, and diamonds Funding."""
    if card.suit == HEARTS:
        gain(table, why, resources=amount, at=at)
    else:
        gain(table, why, funding=amount, at=at)


def shortfall(table: Table, cost: Cost) -> str:
    """Why the colony cannot pay. Empty if it can."""
    resources, funding = cost.resources - table.state.resources, cost.funding - table.state.funding
    if resources > 0 and funding > 0:
        return f"You are {counted(resources, 'Resource')} and {funding} Funding short"
    if resources > 0:
        return f"You are {counted(resources, 'Resource')} short"
    return f"You are {funding} Funding short" if funding > 0 else ""


def pay(table: Table, cost: Cost, why: str) -> None:
    if short := shortfall(table, cost):
        raise ValueError(f"cannot pay {cost} for {why}: {short}")
    table.state.resources -= cost.resources
    table.state.funding -= cost.funding
    if cost.resources:
        table.tell("resources", f"−{cost.resources}♥: {why}.", amount=-cost.resources, name=why)
    if cost.funding:
        table.tell("funding", f"−{cost.funding}♦: {why}.", amount=-cost.funding, name=why)
