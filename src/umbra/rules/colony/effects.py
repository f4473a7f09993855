"""Lasting effects: research, boons and curses that are in force for the whole colony."""

from umbra.engine.entries import Entry
from umbra.engine.table import Table


def begin(table: Table, entry: Entry, number: int = 1) -> None:
    table.store(table.state.effects, entry.id, number)


def end(table: Table, entry: Entry) -> None:
    table.drop(table.state.effects, entry.id)


def in_force(table: Table, entry: Entry) -> bool:
    return entry.id in table.state.effects
