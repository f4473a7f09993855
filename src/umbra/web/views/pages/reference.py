"""The rules reference: the catalogue's tables and the manual, by topic or by search."""

import re
from dataclasses import dataclass, field

from markupsafe import Markup

from umbra.rules import reference
from umbra.rules.reference import Listing, Reference
from umbra.web.views.pages import manual
from umbra.web.views.pages.manual import Excerpt
from umbra.web.views.pages.topics import grouped, title_of

CHANGED = "changed"
_MOST_FOUND = 40


@dataclass
class Article:
    """What the reference shows: a topic, an entry or a search's results."""

    title: str
    topic: str = ""  # Its line in the contents.
    prose: Markup | None = None
    listings: list[Listing] = field(default_factory=list)
    excerpts: list[Excerpt] = field(default_factory=list)
    is_one_entry: bool = False
    left_out: int = 0


def contents(rules: Reference) -> dict[str, dict[str, str]]:
    """Every topic and its title, in groups."""
    kinds = dict.fromkeys(entry.kind for entry in rules.catalogue.values())
    tables = {name: {kind: title_of(kind) for kind in group} for name, group in grouped(kinds).items()}
    return {
        "Manual": manual.TITLES | ({CHANGED: "This colony's numbers"} if rules.house_rules else {})
    } | tables


def read(topic: str, rules: Reference) -> Article | None:
    """A topic is a page of the manual, a kind of entry, or an entry's id."""
    if topic in manual.TITLES:
        return Article(manual.TITLES[topic], topic, manual.page(topic).html)
    if entry := rules.catalogue.get(topic):
        listing = rules.row(entry)
        return Article(entry.name, entry.kind, None, [listing], _rulings_on(listing), is_one_entry=True)
    rows = rules.rows()
    if topic == CHANGED:
        return Article("This colony's numbers", topic, None, [row for row in rows if row.changed])
    table = sorted((row for row in rows if row.kind == topic), key=reference.printed_order)
    return Article(title_of(topic), topic, None, table) if table else None


def search(query: str, rules: Reference) -> Article:
    listings = rules.search(query)
    excerpts = [
        excerpt
        for name in manual.TITLES
        for excerpt in manual.page(name).excerpts
        if reference.holds(query, excerpt.heading, excerpt.text)
    ]
    return Article(
        f"“{query}”" if listings or excerpts else f"Nothing matches “{query}”",
        listings=listings[:_MOST_FOUND],
        excerpts=excerpts[:_MOST_FOUND],
        left_out=len(listings[_MOST_FOUND:]) + len(excerpts[_MOST_FOUND:]),
    )


def _rulings_on(listing: Listing) -> list[Excerpt]:
    """A ruling may call an entry by its name, by the shorter name in its id, or by its card."""
    names, short = [listing.name], listing.id.partition(".")[2].replace("-", " ")
    names += [short] if " " in short else []
    names += [listing.cards] if listing.cards.endswith(("♣", "♠")) else []
    spellings = "|".join(re.escape(name.rstrip("!").removesuffix("s")) for name in names)
    named = re.compile(rf"(?<!\w)({spellings})s?(?!\w)", re.IGNORECASE)
    return [excerpt for excerpt in manual.page("rulings").excerpts if named.search(excerpt.text)]
