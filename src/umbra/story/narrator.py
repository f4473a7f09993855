"""Choosing the chronicle's sentences from the phrasebook."""

import re
from collections import Counter

from umbra.engine.chance import cosmetic
from umbra.game import Game
from umbra.model.spots import HOME, Spot
from umbra.story import names
from umbra.story.phrasebook import phrases


class Narrator:
    """Deals each key's phrases like a deck, so none comes twice until all have come once."""

    def __init__(self, game: Game, volume: int = 0) -> None:
        self.game = game
        self._seed, self._volume = game.table.settings.seed, volume
        self._staff = names.staff(self._seed)
        self._given = tuple(filter(None, (game.record.journal.name, *game.record.journal.names.values())))
        self._dealt: Counter[str] = Counter()
        self._decks: dict[str, list[str]] = {}
        self._last_place = ""
        self.current_place: tuple[str, int] | None = None  # The place and depth last named.
        self.is_digital = False  # A combat in the Cyberscape is being told.

    def knows(self, key: str) -> bool:
        return key in phrases()

    def say(self, key: str, **slots: object) -> str:
        """A sentence. It opens with a capital, unless it opens with a name that the player typed."""
        sentence = self.phrase(key, **slots)
        return sentence if sentence.startswith(self._given) else sentence[:1].upper() + sentence[1:]

    def phrase(self, key: str, **slots: object) -> str:
        if self.is_digital and self.knows(f"digital.{key}"):
            key = f"digital.{key}"
        if key not in self._decks:
            self._decks[key] = sorted(
                phrases()[key], key=lambda way: cosmetic(self._seed, f"{self._volume} {way}", 2**32)
            )
        deck = self._decks[key]
        self._dealt[key] += 1
        way = deck[(self._dealt[key] - 1) % len(deck)]
        if slots.get("where") == "":
            way = re.sub(r",? \{where}", "", way)
        return way.format_map(self._staff | slots)

    def where_now(self, spot: Spot | None) -> str:
        """As `where`, but nothing if that place and depth were the last named."""
        if spot is None or self.current_place == (names.place_name(self.game, spot), spot.row):
            return ""
        return self.where(spot)

    def where(self, spot: Spot | None) -> str:
        """Such as "in the Cinder Galleries". For the district named last, it gives the depth."""
        if spot is None:
            return "in the colony"
        place = names.place_name(self.game, spot)
        self.current_place = place, spot.row
        again, self._last_place = place == self._last_place, place
        if names.room_name(self.game, spot) or names.is_digital(self.game, spot):
            return f"in {place}"
        if spot.row <= 0:
            where = "on the surface" if again and place != "the Bridge" else f"on {place}"
        else:
            where = f"at depth {spot.row}" if again else self.phrase("dig.where", place=place, depth=spot.row)
        return where if spot.site == HOME or again else f"{where} beyond the Wormhole"
