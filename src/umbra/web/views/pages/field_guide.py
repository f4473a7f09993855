"""The field guide's page: each table, with what has been met and what has not."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from umbra import BadSave
from umbra.art.picture_set import PictureSet
from umbra.engine.entries import Entry, complete_catalogue
from umbra.library import Library
from umbra.library.field_guide import Discovery
from umbra.packs import BadPack
from umbra.web.http.templating import thumbnail
from umbra.web.views.pages.topics import grouped, title_of


class Specimen(NamedTuple):
    entry: Entry
    picture: Markup  # Empty for what is never drawn, such as research.
    first: Discovery | None


class GuideTable(NamedTuple):
    kind: str
    title: str
    met: list[Specimen]
    unmet: list[Specimen]


def guide_tables(library: Library) -> dict[str, list[GuideTable]]:
    """In the reference's groups."""
    discoveries = library.discoveries()
    entries = _entries(library, discoveries)
    pictures = PictureSet(entries)
    tables: dict[str, GuideTable] = {}
    for entry in entries.values():
        if entry.discoverable and entry.playable:
            table = tables.setdefault(entry.kind, GuideTable(entry.kind, title_of(entry.kind), [], []))
            picture, first = thumbnail(entry.id, "paper", pictures), discoveries.get(entry.id)
            (table.met if first else table.unmet).append(Specimen(entry, picture, first))
    return {group: [tables[kind] for kind in kinds] for group, kinds in grouped(tables).items()}


def _entries(library: Library, discoveries: Mapping[str, Discovery]) -> dict[str, Entry]:
    """The books, the library's packs, and any other pack in which a colony has met something."""
    entries = dict(complete_catalogue())
    for listed in library.packs.list():
        with suppress(BadPack):
            if pack := library.packs.get(listed.id):
                entries |= {entry.id: entry for entry in pack.entries}
    for colony in dict.fromkeys(it.colony for it in discoveries.values() if it.entry not in entries):
        with suppress(BadSave):
            own = library.peek(colony).table.catalogue
            entries |= {id: entry for id, entry in own.items() if id not in entries}
    return entries
