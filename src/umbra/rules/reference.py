"""The rules reference: the catalogue as rows to search and show."""

import re
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from umbra.engine.entries import CATALOGUE, Cost, Entry
from umbra.engine.table import Numbers

HouseRules = Mapping[str, Mapping[str, int]]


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
            (any(cost), f"Costs {cost}"),
            (self.power, f"{'Uses' if self.power > 0 else 'Makes'} {abs(self.power)} Power"),
            (self.strength, f"STR {self.strength}"),
            (self.needs, f"Needs {needed.name if needed else self.needs}"),
            (self.changed, "House rule"),
        )
        return [phrase for applies, phrase in phrases if applies]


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


def search(query: str = "", house_rules: HouseRules | None = None) -> list[Listing]:
    """The entries that hold every word of the query, best match first. An empty query finds them all."""
    words = _plain(query).split()
    if not words:
        return [] if query.strip() else rows(house_rules)

    def holds(*texts: str) -> bool:
        within = _plain(" ".join(texts))
        return all(word in within for word in words)

    def distance(listing: Listing) -> tuple[bool, ...]:
        exact = words in (_plain(listing.name).split(), _plain(listing.id).split())
        return not exact, not holds(listing.name), not holds(listing.id, listing.name)

    found = [each for each in rows(house_rules) if holds(each.id, each.name, each.book, each.text)]
    return sorted(found, key=distance)


def _plain(text: str) -> str:
    return re.sub(r"[^\w♠♣♦♥]+", " ", re.sub("['’]", "", text.casefold()))
