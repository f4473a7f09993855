"""Choosing the chronicle's sentences from the phrasebook, and remembering what has been said."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence

from umbra.annals import Annals, Fact
from umbra.annals.names import countable, the
from umbra.engine.chance import cosmetic
from umbra.game import Game
from umbra.model.spots import HOME
from umbra.story.mentions import marked, plain
from umbra.story.phrasebook import phrases
from umbra.text import printable

PASSAGES = ("room.corridor", "room.stairs")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) ")


class Narrator:
    """Deals each key's phrases like a deck, and passes over any that would repeat a sentence."""

    def __init__(self, game: Game, annals: Annals) -> None:
        self.annals, self.catalogue = annals, game.table.catalogue
        self._seed = game.table.settings.seed
        self._given = tuple(filter(None, (game.record.journal.name, *game.record.journal.names.values())))
        self._decks: dict[str, list[str]] = {}
        self._memory: Counter[Hashable] = Counter()
        self._remembered: list[Hashable] = []
        self._last_place = self._last_district = ""
        self.is_digital = False  # A combat in the Cyberscape is being told.

    # Memory

    def begin_chapter(self) -> int:
        """Returns a mark that `forget` can go back to."""
        self._last_place = self._last_district = ""
        return len(self._remembered)

    def forget(self, mark: int) -> None:
        self._memory.subtract(self._remembered[mark:])
        del self._remembered[mark:]

    def remember(self, thing: Hashable) -> int:
        """Returns how often it was remembered before."""
        self._remembered.append(thing)
        self._memory[thing] += 1
        return self._memory[thing] - 1

    def is_new(self, *thing: Hashable) -> bool:
        """True only the first time."""
        return not self.remember(thing)

    # Sentences

    def knows(self, key: str) -> bool:
        return bool(self._ways(key))

    def ways(self, key: str) -> int:
        return len(self._ways(key))

    def noun(self, key: str) -> str:
        """The phrasebook's noun for an entry or a form whose name cannot be counted, if it has one."""
        return next(iter(phrases().get(f"noun.{key}", ())), "")

    def say(self, key: str, **slots: object) -> str:
        """A sentence. It opens with a capital, unless it opens with a name that the player typed.

        An empty `where` is left out, and a slot that is None rules out the phrases that need it.
        """
        return self._deal(key, slots, must=True)

    def say_afresh(self, key: str, **slots: object) -> str:
        """As `say`, but nothing once every way has been said. It is for what the story can do without."""
        return self._deal(key, slots, must=False)

    def _deal(self, key: str, slots: dict[str, object], *, must: bool) -> str:
        if self.is_digital and f"digital.{key}" in phrases():
            key = f"digital.{key}"
        if key not in self._decks:
            self._decks[key] = sorted(self._ways(key), key=lambda way: cosmetic(self._seed, way, 2**32))
        deck, dealt = self._decks[key], self.remember(("dealt", key))
        if lacking := [f"{{{name}}}" for name, value in slots.items() if value is None]:
            deck = [way for way in deck if not any(slot in way for slot in lacking)]
        if not deck or (not must and not slots and dealt >= len(deck)):
            return ""
        best, fewest = "", None
        for turn in range(len(deck)):
            text = self._fill(deck[(dealt + turn) % len(deck)], slots)
            repeats = sum(self._memory[part] for part in _BETWEEN_SENTENCES.split(plain(text)))
            if fewest is None or repeats < fewest:
                best, fewest = text, repeats
            if not repeats:
                break
        if fewest and not must:
            return ""
        for part in _BETWEEN_SENTENCES.split(plain(best)):
            self.remember(part)
        return best

    def _ways(self, key: str) -> Sequence[str]:
        """An entry's own phrases are a stranger's text, in which only the officers are slots."""
        if (entry := self.catalogue.get(key)) and entry.phrases:
            escaped = (printable(way).replace("{", "{{").replace("}", "}}") for way in entry.phrases)
            officer = re.compile(rf"\{{(\{{(?:{'|'.join(self.annals.staff)})\}})\}}")
            return [officer.sub(r"\1", way) for way in escaped]
        return phrases().get(key, ())

    def _fill(self, way: str, slots: dict[str, object]) -> str:
        if slots.get("where") == "":
            way = re.sub(r",? \{where}", "", way)
        text = way.format_map(self.annals.staff | slots)
        words = plain(text)
        if not words or words.startswith(self._given):
            return text
        first = text.index("\x02") + 1 if text.startswith("\x01") else 0
        return text[:first] + text[first].upper() + text[first + 1 :]

    # Places

    def where_now(self, fact: Fact) -> str:
        """As `where`, but nothing if that place was the last named."""
        return "" if fact.place is None or fact.place.key == self._last_place else self.where(fact)

    def around(self, fact: Fact) -> str:
        """Such as "around the Cinder Galleries", or nothing if that district was the last named."""
        if fact.place is None or fact.place.district.key == self._last_district:
            return ""
        self._last_district = fact.place.district.key
        return f"around {marked(fact.place.district)}"

    def where(self, fact: Fact) -> str:
        """Such as "in the Medbay" or "at depth 4 in the Cinder Galleries", as things were then."""
        place, spot = fact.place, fact.at
        if place is None or spot is None:
            return ""
        phase, district = place.during(fact), place.district
        self._last_place = place.key
        if phase.given or (phase.is_room and phase.entry not in PASSAGES):
            return f"{phase.preposition} {room_at(fact)}"
        if district.is_digital:
            return f"in {marked(district)}"
        again, self._last_district = district.key == self._last_district, district.key
        level = marked(place, f"depth {spot.row}" if spot.row > 0 else "the surface")
        if again:
            return f"at {level}" if spot.row > 0 else f"on {level}"
        where = f"at {level} in {marked(district)}" if spot.row > 0 else f"on {marked(district)}"
        return where if spot.site == HOME else f"{where} beyond the Wormhole"


def room_at(fact: Fact) -> str:
    """Such as "the Medbay at depth 4", or the player's name for it then."""
    assert fact.place
    phase, row = fact.place.during(fact), fact.place.at.row
    if phase.given:
        return marked(fact.place, phase.given)
    name = marked(fact.place, the(countable(phase.what)) if phase.is_room else phase.called)
    return f"{name} at depth {row}" if row > 0 and not fact.place.district.is_digital else name
