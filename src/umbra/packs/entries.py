"""Reading a pack's entries, and resolving the names by which they refer to each other and to the books."""

from dataclasses import replace
from functools import partial
from textwrap import shorten
from typing import Any

from umbra.engine.entries import CORE_BOOK, Entry, complete_catalogue
from umbra.model import forces
from umbra.model.cards import parse_card
from umbra.packs.fields import Field
from umbra.packs.scripts import ScriptReader
from umbra.rules.kinds import EnemyKind, Footing, RoomKind, UnitKind
from umbra.rules.packs.actions import PackRoom, PackRow
from umbra.rules.packs.performing import fits_table, resolve
from umbra.rules.packs.wording import CHARTS
from umbra.rules.setup import LARGEST_NUMBER
from umbra.savefile.written_toml import Fault, nearest, quoted
from umbra.text import printable

KINDS = ("room", "unit", "enemy", *CHARTS)

MOST_ENTRIES = 300
MOST_NAME = 60
MOST_TEXT = 1000
MOST_PHRASES = 20
MOST_BEDS = 50

_BRIEF = 60  # Characters of its first sentence that stand for an entry in a list.
_FINDS = ("formation", "remnant", "anomaly")  # The rows that stay on the map.
_COMMON = ("name", "text", "picture", "phrases")
_KEYS = {
    "room": ("plural", "resources", "funding", "power", "food", "beds", "each_turn", "needs"),
    "unit": ("plural", "resources", "funding", "strength", "traits", "lives_in", "needs"),
    "enemy": ("plural", "strength", "traits"),
    **{kind: ("card", "then", *["build_over"] * (kind in _FINDS)) for kind in CHARTS},
}
_UNIT_TRAITS = (forces.RANGED, forces.MECHANICAL)
_ENEMY_TRAITS = (*_UNIT_TRAITS, forces.CREATURE, forces.SLOW, forces.EYE, forces.IMMOBILE, forces.SWIMMER)
_CARDS = {"formation": "a club, such as 7C", "remnant": "a spade, such as 7S", "discovery": "an ace to a ten"}
_USUAL_QUARTERS = {False: "marine", True: "mechanical"}  # By whether the unit is Mechanical.


class EntryReader:
    """Reads all the entries of one file."""

    def __init__(self, pack_id: str, file: Field) -> None:
        self._pack_id = pack_id
        self._fields: dict[str, Field] = {}  # By id, in the file's order.
        self._read: dict[str, Entry] = {}
        for kind in filter(KINDS.__contains__, file.value):
            heading = f"written under a heading such as [{kind}.its-name]"
            for field in file[kind].members(heading):
                _check_heading(pack_id, field)
                field.table((*_COMMON, *_KEYS[kind]), heading)
                self._fields[f"{kind}.{pack_id}.{field.slug(str(field.path[-1]))}"] = field
                if len(self._fields) > MOST_ENTRIES:
                    field.refuse(f"a pack can have {MOST_ENTRIES} entries at most.")
        self._printed = {it.id: it for it in complete_catalogue().values() if it.book == CORE_BOOK}

    def entries(self) -> tuple[Entry, ...]:
        # In this order, since actions hold the units and enemies that they bring.
        readers = {"unit": self._unit, "enemy": self._enemy, "room": self._room}
        for kind in (*readers, *CHARTS):
            for entry_id, field in self._fields.items():
                if field.path[0] == kind:
                    self._read[entry_id] = readers.get(kind, self._row)(field, self._common(entry_id, field))
        self._check_needs()
        return tuple(self._read[entry_id] for entry_id in self._fields)

    def _common(self, entry_id: str, field: Field) -> dict[str, Any]:
        text = field["text"].text(MOST_TEXT)
        phrases = field["phrases"].items("a list of sentences, each in double quotes", MOST_PHRASES)
        return {
            "id": entry_id,
            "name": field["name"].text(MOST_NAME, needed=True),
            "plural": field["plural"].text(MOST_NAME),
            "text": text,
            "brief": shorten(text.partition(". ")[0], _BRIEF, placeholder="…").removesuffix("."),
            "book": self._pack_id,
            "from_pack": True,
            "picture": _picture(field["picture"]),
            "phrases": tuple(phrase.text(MOST_TEXT, needed=True) for phrase in phrases),
            "resources": field["resources"].number(0, LARGEST_NUMBER),
            "funding": field["funding"].number(0, LARGEST_NUMBER),
            "needs": self._id_in(field["needs"], ("room", "research", *CHARTS)) if field["needs"] else "",
        }

    def _unit(self, field: Field, common: dict[str, Any]) -> UnitKind:
        traits = _traits(field, _UNIT_TRAITS)
        quarters = _USUAL_QUARTERS[forces.MECHANICAL in traits]
        if field["lives_in"]:
            quarters = self._quarters_in(field["lives_in"])
        strength = field["strength"].number(0, LARGEST_NUMBER)
        return UnitKind(**common, strength=strength, traits=traits, quarters=quarters)

    def _quarters_in(self, field: Field) -> str:
        """A pack's room is a kind of quarters to itself."""
        room_id = self._id_in(field, ("room",))
        if isinstance(printed := self._printed.get(room_id), RoomKind):
            quarters = printed.houses
        else:
            quarters = room_id if self._fields[room_id]["beds"].number(0, MOST_BEDS) else None
        if quarters is None or quarters == "anywhere":
            field.refuse(f"no recruit can live in {field.value}. Give a room that has beds.")
        return quarters

    def _enemy(self, field: Field, common: dict[str, Any]) -> EnemyKind:
        strength = field["strength"].number(1, LARGEST_NUMBER, None)
        return EnemyKind(**common, strength=strength, traits=_traits(field, _ENEMY_TRAITS))

    def _room(self, field: Field, common: dict[str, Any]) -> PackRoom:
        room = PackRoom(
            **common,
            power=field["power"].number(-LARGEST_NUMBER, LARGEST_NUMBER),
            food=field["food"].number(0, LARGEST_NUMBER),
            beds=field["beds"].number(0, MOST_BEDS),
            actions=ScriptReader(self._find).actions(field["each_turn"]),
        )
        for unit in self._read.values():
            if isinstance(unit, UnitKind) and unit.quarters == room.id:
                return replace(room, houses=room.id, garrison=unit.id)
        return replace(room, houses=_USUAL_QUARTERS[False]) if room.beds else room

    def _row(self, field: Field, common: dict[str, Any]) -> PackRow:
        kind = str(field.path[0])
        return PackRow(
            **common,
            card=self._card(kind, field["card"]),
            footing=Footing(spent=field["build_over"].switch()) if kind in _FINDS else None,
            actions=ScriptReader(self._find).actions(field["then"]),
            effect=partial(resolve, common["id"]),
        )

    def _card(self, kind: str, field: Field) -> str:
        written = field.text(MOST_NAME, needed=True)
        try:
            card = parse_card(written)
        except ValueError:
            field.refuse(f"{quoted(written)} is not a card. Give one rank and suit, such as 7C or 10S.")
        if not fits_table(kind, card):
            wanted = _CARDS.get(kind, "any card but a Joker")
            field.refuse(f"the {card.name} never comes up on the {CHARTS[kind].title} table. Give {wanted}.")
        for other in self._read.values():
            if (other.kind, other.card) == (kind, card):
                field.refuse(f"{other.id} has the {card.name} already.")
        return str(card)

    def _id_in(self, field: Field, kinds: tuple[str, ...]) -> str:
        """KIND.SLUG is the pack's own entry if it has one, and else the core book's."""
        written = field.text(200, needed=True)
        kind, _, slug = written.partition(".")
        for entry_id in (f"{kind}.{self._pack_id}.{slug}", written) if kind in kinds else ():
            if entry_id in self._fields or entry_id in self._printed:
                return entry_id
        raise Fault(field.path, self._unknown(written, kinds))

    def _unknown(self, written: str, kinds: tuple[str, ...]) -> str:
        known = [each.replace(f".{self._pack_id}.", ".") for each in (*self._fields, *self._printed)]
        spellings = {
            spelling: each
            for each in reversed(known)
            if each.partition(".")[0] in kinds
            for spelling in (each, each.partition(".")[2])
        }
        what = kinds[0] if len(kinds) == 1 else "entry"
        meant = spellings[nearest(written, spellings)]
        return f"this pack and the core book have no {what} {quoted(written)}. Did you mean {meant}?"

    def _find(self, field: Field, kinds: tuple[str, ...]) -> Entry:
        entry_id = self._id_in(field, kinds)
        return self._read.get(entry_id) or self._printed[entry_id]

    def _check_needs(self) -> None:
        """Refuse what could never be unlocked."""
        lasting = {entry.needs for entry in self._printed.values()}
        for entry in self._read.values():
            field, needed = self._fields[entry.id]["needs"], self._printed.get(entry.needs)
            if needed and needed.kind in CHARTS and needed.id not in lasting:
                field.refuse(f"{needed.id} leaves nothing in force, so it cannot unlock anything.")
            chain = [entry.id]
            while (link := self._read.get(chain[-1])) and link.needs not in chain:
                chain.append(link.needs)
            if link and link.needs == entry.id:
                field.refuse("it needs itself, directly or through other rooms, so it could never be built.")


def _check_heading(pack_id: str, field: Field) -> None:
    """House rules name an entry by its whole id, so an author may well do so here."""
    kind, slug = field.path
    for inner in field.members("") if slug == pack_id and isinstance(field.value, dict) else ():
        if isinstance(inner.value, dict):
            inner.refuse(
                f"a heading leaves out the pack's id. Did you mean [{kind}.{printable(inner.name)}]?"
            )


def _traits(field: Field, allowed: tuple[str, ...]) -> tuple[str, ...]:
    items = field["traits"].items('a list, such as ["ranged"]', 2 * len(_ENEMY_TRAITS))
    return tuple(dict.fromkeys(item.one_of(allowed, f"a trait of {field.path[0]} entries") for item in items))


def _picture(field: Field) -> str:
    from umbra.art.picture_check import MOST_CHARACTERS, BadPicture, check_picture  # Slow to load.

    if picture := field.verbatim(MOST_CHARACTERS).strip():
        try:
            check_picture(picture)
        except BadPicture as error:
            field.refuse(f"its picture cannot be drawn. {error}")
    return picture
