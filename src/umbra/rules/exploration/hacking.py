"""Hacking a device, for a draw on the Info table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from umbra.engine.choices import Offer, Order, confirm
from umbra.engine.entries import Entry
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.english import with_article
from umbra.model.forces import Unit
from umbra.model.spaces import Space
from umbra.rules import hooks
from umbra.rules.colony.power import grid
from umbra.rules.colony.units import choose_unit, defeat
from umbra.rules.exploration.charts import INFO, finds_by_kind, reveal, spend
from umbra.rules.hooks import Hack
from umbra.rules.kinds import Row, unit_kind
from umbra.rules.map.connection import is_reachable, occupied
from umbra.rules.map.terrain import describe


class Device(NamedTuple):
    entry: Entry
    sides: int = 2  # Only the top face succeeds.
    gives_info: bool = True
    on_success: Callable[[Table, Space], object] | None = None
    on_failure: Callable[[Table, Space], object] | None = None  # In place of losing the Hacker.


DEVICES: dict[str, Device] = {}


def hackable(device: Device) -> None:
    DEVICES[device.entry.id] = device


def hackers(table: Table) -> list[Unit]:
    """The Hackers who are fit for work: those in a working room."""
    working = grid(table).working
    return [
        unit for unit in table.state.units.values() if unit_kind(table, unit).hacks and unit.home in working
    ]


def hack_roll(table: Table, sides: int) -> bool | None:
    """True for success and False for failure; None if the failure is thrown away."""
    if max(table.roll(sides, "the hack") for _ in range(hooks.HACK_ROLLS.total(table, 1))) == sides:
        return True
    return None if hooks.HACK_DISCARDED.ask(table) else False


def _discarded_key(space: Space) -> str:
    return f"hack-discarded:{space.at.code}"


def _cannot_hack(table: Table, space: Space) -> str:
    if not hackers(table):
        return "Needs a Hacker in a working room"
    if _discarded_key(space) in table.state.this_turn.tally:
        return "A discarded hack cannot be tried again this turn"
    in_reach = any(is_reachable(table, spot) for spot in (space.at, *space.links))
    held = space.takeover or space.at in occupied(table)
    return "" if in_reach and not held else "No Hacker can get to it"


def _odds(device: Device) -> str:
    risk = "wakes it" if device.on_failure else "costs the Hacker"
    return f"Needs {with_article(str(device.sides))} on 1D{device.sides}; failure {risk}"


def offer_hack(table: Table, space: Space, entry: Entry) -> None:
    """On discovery. If it is turned down, it stays on offer in every Build phase."""
    device = DEVICES[entry.id]
    text = f"Hack the {entry.name}? {_odds(device)}."
    if reason := _cannot_hack(table, space):
        table.tell("detail", f"The hack must wait. {reason}.", entry=entry.id, at=space.at)
    elif confirm(table, text, "Hack it", "Leave it for now", entry=entry.id, at=space.at):
        hack(table, space, device)


@hooks.BUILD_ORDERS.on()
def hack_orders(table: Table) -> list[Offer]:
    devices = {
        space.at: partial(_hack_order, space, DEVICES[kind])
        for kind, spaces in finds_by_kind(table).items()
        if kind in DEVICES
        for space in spaces
    }
    return list(devices.values())


def _hack_order(space: Space, device: Device, table: Table) -> Order:
    at, note, reason = space.at, _odds(device), _cannot_hack(table, space)
    label = f"Hack {describe(table, at)}"
    option = Option(f"hack:{at.code}", label, device.entry.id, at, phase="build", note=note, reason=reason)
    return Order(option, partial(hack, table, space, device))


def hack(table: Table, space: Space, device: Device) -> None:
    entry = device.entry
    hacker = choose_unit(table, "Which Hacker tries?", hackers(table))
    succeeded = hack_roll(table, device.sides)
    text = f"The hack on the {entry.name} {'succeeds' if succeeded else 'fails'}."
    table.tell("hack", text, entry=entry.id, at=space.at, who=hacker.id, amount=int(bool(succeeded)))
    if succeeded is None:
        table.state.this_turn.tally[_discarded_key(space)] = 1
        return
    if succeeded:
        spend(table, space.at, entry.id)
        if device.on_success:
            device.on_success(table, space)
        if device.gives_info:
            card = table.draw("the Info table")
            resolve_info(table, INFO.row(table, card), Hack(space, hacker, card))
    elif device.on_failure:
        device.on_failure(table, space)
    else:
        defeat(table, [hacker], "a failed hack")


def resolve_info(table: Table, row: Row, success: Hack) -> None:
    if reveal(table, row, success.device.at):
        INFO.apply(table, row, success)
        hooks.INFO_RESOLVED.fire(table, row, success)
