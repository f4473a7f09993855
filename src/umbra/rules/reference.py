"""The rules reference: the catalogue as rows to search and show."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from umbra.engine.entries import CORE_BOOK, Cost, Entry, complete_catalogue
from umbra.engine.table import Numbers
from umbra.english import capitalised, counted, with_article
from umbra.model.cards import BLACK_JOKER, DECK, DIAMONDS, HEARTS, RED_JOKER, Card, parse_card
from umbra.model.packs import StoredPack
from umbra.rules.kinds import EnemyKind, RoomKind, UnitKind
from umbra.rules.packs.actions import Scripted
from umbra.rules.packs.wording import in_words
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
    def cards(self) -> str:
        """What gives it: "Q♣" in a table that belongs to a suit, and otherwise ranks or a roll."""
        if self.card in DECK:
            return Card(self.card).sign
        return ", ".join(rank + _SUITS.get(self.kind, "") for rank in self.card.split(",") if rank)


class Reference:
    """Every book's entries and those of some packs, with their numbers as the house rules have them."""

    def __init__(self, house_rules: HouseRules | None = None, packs: Iterable[StoredPack] = ()) -> None:
        self.house_rules, self.packs = house_rules or {}, tuple(packs)
        self.catalogue = complete_catalogue(self.packs)

    def row(self, entry: Entry) -> Listing:
        wanted = self.house_rules.get(entry.id, {})
        changes = {
            name: wanted[name]
            for name in Numbers._fields
            if name in wanted and wanted[name] != getattr(entry, name)
        }
        return replace(_printed(entry), **changes, changed=tuple(changes))

    def rows(self) -> list[Listing]:
        """Every entry, with those of one kind together."""
        kinds = list(dict.fromkeys(entry.kind for entry in self.catalogue.values()))
        return [*map(self.row, sorted(self.catalogue.values(), key=lambda entry: kinds.index(entry.kind)))]

    def figures(self, listing: Listing) -> list[str]:
        """Its numbers in words, such as "Costs 15♥" and "Uses 2 Power"."""
        cost, power, needs = Cost(listing.resources, listing.funding), listing.power, listing.needs
        phrases = (
            (any(cost), f"{'Gives' if listing.id == SUPPLIES.id else 'Costs'} {cost}"),
            (power, f"{'Uses' if power > 0 else 'Makes'} {abs(power)} Power"),
            (listing.strength, f"STR {listing.strength}"),
            (needs == STATIONS, "Needs the Stations book, so it is never offered"),
            (needs not in ("", STATIONS), f"Needs {self.catalogue.called(needs)}"),
            *self._pack_figures(self.catalogue[listing.id]),
            (listing.changed, "House rule"),
        )
        return [phrase for applies, phrase in phrases if applies]

    def _pack_figures(self, entry: Entry) -> Iterator[tuple[object, str]]:
        """What the books' entries tell in their text. A pack's text need not."""
        if not entry.from_pack:
            return
        if isinstance(entry, RoomKind):
            yield entry.food, f"Feeds {entry.food}"
            yield entry.beds, counted(entry.beds, "bed")
        if isinstance(entry, UnitKind | EnemyKind):
            yield entry.traits, ", ".join(map(str.capitalize, entry.traits))
        if isinstance(entry, UnitKind):
            home = next(it for it in self.catalogue.entries_of(RoomKind) if it.houses == entry.quarters)
            yield True, f"Lives in {with_article(home.name)}"

    def effect(self, listing: Listing) -> str:
        """What a pack's entry really does, or what a pack has done to a printed row. It may be empty."""
        entry = self.catalogue[listing.id]
        if isinstance(entry, Scripted) and entry.actions:
            words = in_words(entry.actions, lambda enemy: self.row(enemy).strength)
            return f"Each turn, {words}." if isinstance(entry, RoomKind) else f"{capitalised(words)}."
        return " ".join(
            f"The {Card(card).name} gives {row.name} instead."
            for (kind, card), row in self.catalogue.added_rows.items()
            if kind == entry.kind and row is not entry and {card, Card(card).rank} & {*entry.card.split(",")}
        )

    def as_printed(self, listing: Listing) -> list[str]:
        return self.figures(_printed(self.catalogue[listing.id]))

    def search(self, query: str = "") -> list[Listing]:
        """The entries that hold every word of the query, best match first. An empty query finds them all."""
        with suppress(ValueError):
            if dealt := _dealt_by(parse_card(query), self.rows()):
                return dealt
        words = _plain(query).split()
        if not words:
            return [] if query.strip() else self.rows()

        def distance(listing: Listing) -> tuple[bool, ...]:
            exact = any(words == _plain(each).split() for each in (listing.name, listing.id))
            return not exact, not holds(query, listing.name), not holds(query, listing.id, listing.name)

        found = [
            each for each in self.rows() if holds(query, each.id, each.name, each.book, each.text, each.needs)
        ]
        return sorted(found, key=distance)


def _printed(entry: Entry) -> Listing:
    return Listing(**{name: getattr(entry, name) for name in Listing.__struct_fields__ if name != "changed"})


def printed_order(listing: Listing) -> tuple[bool, bool, int]:
    """A sort key within one table: the core book first, then by card or roll."""
    rank = Card(listing.card).rank if listing.card in DECK else listing.card.partition(",")[0]
    return (
        listing.book != CORE_BOOK,
        not listing.printed,
        int(rank) if rank.isdigit() else _RANKS.get(rank, 0),
    )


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
