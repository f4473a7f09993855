"""Lasting effects: research, boons and curses that are in force for the whole colony."""

from umbra.engine.entries import Entry
from umbra.engine.table import Table


def begin(table: Table, entry: Entry, number: int = 1) -> None:
    table.state.effects[entry.id] = number
    table.rules_changed()


def end(table: Table, entry: Entry) -> None:
    table.state.effects.pop(entry.id, None)
    table.rules_changed()


def in_force(table: Table, entry: Entry) -> bool:
    return entry.id in table.state.effects
