"""The printed tables. They are called charts here, to keep them apart from the Table that is played on."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec

from umbra.engine.entries import CORE_BOOK, Entry
from umbra.engine.table import Table, derived
from umbra.english import sentence
from umbra.model.cards import DECK, Card
from umbra.model.spaces import Find, Ship, Space
from umbra.model.spots import Spot
from umbra.model.state import Expedition
from umbra.rules import hooks
from umbra.rules.hooks import Hack
from umbra.rules.kinds import Footing, Row, footing

P = ParamSpec("P")


class Chart(Generic[P]):
    def __init__(
        self, kind: str, title: str, footing: Footing | None = None, row_type: type[Row] = Row
    ) -> None:
        self.kind, self.title, self._row_type = kind, title, row_type
        self.rows: list[Row] = []  # Those of the books, enabled or not.
        self._footing = footing
        self._by_card: dict[tuple[str, str], Row] = {}

    def add(self, card: str, slug: str, **fields: Any) -> Row:
        """Add a row whose whole effect is through hooks.

        A printed row has whole ranks: "Q", or "A,2". The books leave none free, so a new row names one card,
        such as "7S", and the printed row keeps the rest of that rank.
        """
        keys = [(fields.get("book", CORE_BOOK), each) for each in card.split(",")]
        if taken := next((self._by_card[key] for key in keys if key in self._by_card), None):
            raise ValueError(f"{taken.id} has {taken.card} already. Give {slug} one free card, such as '7S'.")
        fields = {"footing": self._footing, **({"printed": False} if card in DECK else {}), **fields}
        row = self._row_type(id=f"{self.kind}.{slug}", card=card, **fields)
        self.rows.append(row)
        self._by_card.update(dict.fromkeys(keys, row))
        return row

    def define(
        self, card: str, slug: str, **fields: Any
    ) -> Callable[[Callable[Concatenate[Table, P], None]], Row]:
        """Add a row, by decorating what it does when it is drawn."""
        return lambda effect: self.add(card, slug, effect=effect, **fields)

    def rows_in(self, table: Table) -> list[Row]:
        """The rows that can come up in that game."""
        added = (row for row in table.catalogue.added_rows.values() if row.kind == self.kind)
        return [*filter(table.uses, self.rows), *(table.catalogue.lookup(row.id, Row) for row in added)]

    def row(self, table: Table, card: Card, book: str = CORE_BOOK) -> Row:
        added = table.catalogue.added_rows.get((self.kind, card))
        return added if isinstance(added, Row) else self.printed_row(card, book)

    def printed_row(self, card: Card, book: str = CORE_BOOK) -> Row:
        return self._by_card.get((book, card)) or self._by_card[book, card.rank]

    def book(self, table: Table) -> str:
        return hooks.BOOK_CHOICE.ask(table, self.kind) or CORE_BOOK

    def draw(self, table: Table) -> Row:
        return self.row(table, table.draw(f"the {self.title} table"))

    def apply(self, table: Table, row: Row, *args: P.args, **kwargs: P.kwargs) -> None:
        if row.effect:
            row.effect(table, *args, **kwargs)


FORMATIONS: Chart[[Space]] = Chart("formation", "Natural Formations", Footing())
REMNANTS: Chart[[Space]] = Chart("remnant", "Remnants", Footing())
ANOMALIES: Chart[[Space]] = Chart("anomaly", "Anomalies", Footing())
SURFACE_EVENTS: Chart[[]] = Chart("event", "Surface Events")
INFO: Chart[[Hack]] = Chart("info", "Info")
RESEARCH: Chart[[]] = Chart("research", "Research")
SPACESHIPS: Chart[[Ship]] = Chart("ship", "Spaceships")
DISCOVERIES: Chart[[Expedition]] = Chart("discovery", "Discoveries")
ARTEFACTS: Chart[[]] = Chart("artefact", "Artefacts")
TERRORS: Chart[[]] = Chart("terror", "Forgotten Terrors")


def reveal(table: Table, row: Row, at: Spot | None = None) -> bool:
    """Show a result. Returns False if something cancels it before it resolves."""
    table.tell("entry", f"{sentence(row.name)} {row.text}", entry=row.id, at=at, name=row.name)
    hooks.REVEALED.fire(table, row, at)
    if row.leads_on or not (hooks.IGNORED.ask(table, row) or hooks.CANCELLED.ask(table, row, at)):
        return True
    table.tell("cancelled", f"{row.name} comes to nothing.", entry=row.id, at=at, name=row.name)
    return False


def discover(table: Table, row: Row, space: Space) -> None:
    """Resolve a Natural Formation, a Remnant or an anomaly in a space."""
    if not reveal(table, row, space.at):
        return
    if row.footing:
        place_find(table, space, row)
    if row.effect:
        row.effect(table, space)


def anomaly_in(table: Table, space: Space) -> None:
    drawn: list[Card] = []
    for _ in range(hooks.ANOMALY_DRAWS.total(table, 1, space.at)):
        drawn.append(table.draw("the Anomalies table", out=drawn))
    for row in dict.fromkeys(ANOMALIES.row(table, card) for card in drawn):
        discover(table, row, space)


def surface_event(table: Table, row: Row | None = None) -> None:
    """Resolve that Surface Event, or draw for one."""
    row = row or SURFACE_EVENTS.draw(table)
    if reveal(table, row):
        SURFACE_EVENTS.apply(table, row)


def place_find(table: Table, space: Space, row: Row, origin: Spot | None = None) -> Find:
    find = Find(row.id, spent=footing(table, row.id).spent, origin=origin)
    table.add(space.finds, find)
    return find


@derived
def finds_by_kind(table: Table) -> dict[str, list[Space]]:
    found: dict[str, list[Space]] = {}
    for space in table.state.spaces.values():
        for find in space.finds:
            if not find.spent:
                found.setdefault(find.kind, []).append(space)
    return found


def active_finds(table: Table, entry: Entry) -> list[Space]:
    """The spaces where that find is not yet spent."""
    return finds_by_kind(table).get(entry.id, [])


def spend(table: Table, at: Spot, kind: str) -> None:
    """The find has done all that it will, in every space that it covers, and can be built over."""
    for space in table.state.spaces.values():
        for find in space.finds:
            if find.kind == kind and at in (space.at, find.origin):
                table.change(find, spent=True)
