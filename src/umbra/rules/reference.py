"""The rules reference: the catalogue as rows to search and show."""

import re
from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from umbra.engine.entries import CATALOGUE, CORE_BOOK, Cost, Entry
from umbra.engine.table import Numbers
from umbra.model.cards import BLACK_JOKER, DECK, DIAMONDS, HEARTS, RED_JOKER, Card, parse_card
from umbra.rules.setup import SUPPLIES

HouseRules = Mapping[str, Mapping[str, int]]

STATIONS = "stations"  # A third book, which this edition does not include.
_SUITS = {"formation": "♣", "remnant": "♠"}
_FINDS = {
    HEARTS: ("find.resources",),
    DIAMONDS: ("find.funding",),
    RED_JOKER: ("find.artefact", "find.gambit"),
    BLACK_JOKER: ("find.terror",),
}
_RANKS = {"A": 1, "J": 11, "Q": 12, "K": 13}


class Listing(Struct, frozen=True):
    """An entry, with its numbers as the house rules have them. `msgspec.to_builtins` makes it JSON-ready."""

    id: str
    name: str
    book: str
    card: str
    resources: int
    funding: int
    power: int
    strength: int
    text: str
    kind: str
    needs: str
    printed: bool
    changed: tuple[str, ...] = ()  # The numbers that a house rule has replaced.

    @property
    def figures(self) -> list[str]:
        """Its numbers in words, such as "Costs 15♥" and "Uses 2 Power"."""
        cost, needed = Cost(self.resources, self.funding), CATALOGUE.get(self.needs)
        phrases = (
            (any(cost), f"{'Gives' if self.id == SUPPLIES.id else 'Costs'} {cost}"),
            (self.power, f"{'Uses' if self.power > 0 else 'Makes'} {abs(self.power)} Power"),
            (self.strength, f"STR {self.strength}"),
            (self.needs == STATIONS, "Needs the Stations book, so it is never offered"),
            (self.needs not in ("", STATIONS), f"Needs {needed.name if needed else self.needs}"),
            (self.changed, "House rule"),
        )
        return [phrase for applies, phrase in phrases if applies]

    @property
    def as_printed(self) -> list[str]:
        return row(CATALOGUE[self.id]).figures

    @property
    def cards(self) -> str:
        """What gives it: "Q♣" in a table that belongs to a suit, and otherwise ranks or a roll."""
        if self.card in DECK:
            return Card(self.card).sign
        return ", ".join(rank + _SUITS.get(self.kind, "") for rank in self.card.split(",") if rank)


def row(entry: Entry, house_rules: HouseRules | None = None) -> Listing:
    printed = Listing(
        **{name: getattr(entry, name) for name in Listing.__struct_fields__ if name != "changed"}
    )
    wanted = (house_rules or {}).get(entry.id, {})
    changes = {
        name: wanted[name]
        for name in Numbers._fields
        if name in wanted and wanted[name] != getattr(entry, name)
    }
    return replace(printed, **changes, changed=tuple(changes))


def rows(house_rules: HouseRules | None = None) -> list[Listing]:
    """Every entry, with those of one kind together."""
    kinds = list(dict.fromkeys(entry.kind for entry in CATALOGUE.values()))
    entries = sorted(CATALOGUE.values(), key=lambda entry: kinds.index(entry.kind))
    return [row(entry, house_rules) for entry in entries]


def printed_order(listing: Listing) -> tuple[bool, bool, int]:
    """A sort key within one table: the core book first, then by card or roll."""
    rank = listing.card.partition(",")[0]
    return (
        listing.book != CORE_BOOK,
        not listing.printed,
        int(rank) if rank.isdigit() else _RANKS.get(rank, 0),
    )


def search(query: str = "", house_rules: HouseRules | None = None) -> list[Listing]:
    """The entries that hold every word of the query, best match first. An empty query finds them all."""
    with suppress(ValueError):
        if dealt := _dealt_by(parse_card(query), rows(house_rules)):
            return dealt
    words = _plain(query).split()
    if not words:
        return [] if query.strip() else rows(house_rules)

    def distance(listing: Listing) -> tuple[bool, ...]:
        exact = any(words == _plain(each).split() for each in (listing.name, listing.id))
        return not exact, not holds(query, listing.name), not holds(query, listing.id, listing.name)

    found = [
        each
        for each in rows(house_rules)
        if holds(query, each.id, each.name, each.book, each.text, each.needs)
    ]
    return sorted(found, key=distance)


def _dealt_by(card: Card, listings: list[Listing]) -> list[Listing]:
    """What exploring finds on that card, and any row of that card alone."""
    finds = _FINDS.get(card if card.is_joker else card.suit, ())
    return [each for each in listings if each.id in finds or card.sign in each.cards.split(", ")]


def holds(query: str, *texts: str) -> bool:
    """True if the query has words, and the texts have them all, whatever their case and punctuation."""
    words, within = _plain(query).split(), _plain(" ".join(texts))
    return bool(words) and all(word in within for word in words)


def _plain(text: str) -> str:
    return re.sub(r"[^\w♠♣♦♥]+", " ", re.sub("['’]", "", text.casefold()))
