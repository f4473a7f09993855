"""Drawing on the Research table."""

from umbra.engine.table import Table
from umbra.model.cards import Card
from umbra.rules.colony import effects
from umbra.rules.exploration.charts import RESEARCH, reveal
from umbra.rules.kinds import Row


def is_known(table: Table, row: Row) -> bool:
    return effects.in_force(table, row) and not row.repeats


def unknown(table: Table) -> list[Row]:
    """What there is still to learn. The Ace is a mishap, and never learned."""
    return [row for row in RESEARCH.rows_in(table) if row.card != "A" and not is_known(table, row)]


def research(table: Table) -> None:
    if not unknown(table):
        table.tell("nothing", "There is nothing left to research.")
        return
    book = RESEARCH.book(table)
    out: list[Card] = []
    while True:
        out.append(table.draw("the Research table", out=out))
        row = RESEARCH.row(table, out[-1], book)
        if table.uses(row) and not is_known(table, row):
            learn(table, row)
            return
        why = "is known already" if table.uses(row) else "is no part of this game"
        table.tell("redraw", f"{row.name} {why}, so the card is drawn again.", card=out[-1])


def learn(table: Table, row: Row) -> None:
    if reveal(table, row):
        if row.card != "A":
            effects.begin(table, row, table.state.effects.get(row.id, 0) + 1)
        RESEARCH.apply(table, row)
