"""Playing cards. A card is its code: "QC", "10H", or "RJ" and "BJ" for the Jokers."""

import re

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SPADES, CLUBS, DIAMONDS, HEARTS = SUITS = ("S", "C", "D", "H")
SUIT_SIGNS = dict(zip(SUITS, "♠♣♦♥", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("spades", "clubs", "diamonds", "hearts"), strict=True))
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))


class Card(str):
    __slots__ = ()

    @property
    def is_joker(self) -> bool:
        return self in JOKERS

    @property
    def rank(self) -> str:
        return self[:-1]

    @property
    def suit(self) -> str:
        return self[-1]

    @property
    def value(self) -> int:
        return RANKS.index(self.rank) + 1

    @property
    def is_face(self) -> bool:
        return self.rank in ("J", "Q", "K")

    @property
    def is_red(self) -> bool:
        return self.suit in (HEARTS, DIAMONDS) or self == RED_JOKER

    @property
    def name(self) -> str:
        if self.is_joker:
            return "Red Joker" if self.is_red else "Black Joker"
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    @property
    def sign(self) -> str:
        return self.name if self.is_joker else self.rank + SUIT_SIGNS[self.suit]

    def as_roll(self, sides: int) -> int:
        """The card read as a die: by colour for 1D2, by suit for 1D4."""
        return 1 + self.is_red if sides == 2 else SUITS.index(self.suit) + 1


RED_JOKER, BLACK_JOKER = JOKERS = (Card("RJ"), Card("BJ"))
DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)


def _spellings() -> dict[str, Card]:
    known = {"rj": RED_JOKER, "redjoker": RED_JOKER, "bj": BLACK_JOKER, "blackjoker": BLACK_JOKER}
    outlined = dict(zip(SUITS, "♤♧♢♡", strict=True))
    for card in DECK:
        suit = SUIT_NAMES[card.suit]
        for rank in (card.rank.lower(), RANK_NAMES[card.rank], str(card.value)):
            for mark in (suit[0], suit, suit[:-1], SUIT_SIGNS[card.suit], outlined[card.suit]):
                known[rank + mark] = known[f"{rank}of{mark}"] = card
            known[SUIT_SIGNS[card.suit] + rank] = card
    return known


_SPELLINGS = _spellings()


def parse_card(words: str) -> Card:
    """Read a card as a person might type it: "QC", "q♣", "10 h", "queen of clubs", "red joker"."""
    # Phone keyboards add a variation selector after a suit sign.
    card = _SPELLINGS.get(re.sub(r"^the|[\s\-_.\ufe0e\ufe0f]", "", words.strip().casefold()))
    if card is None:
        raise ValueError(f"{words[:40]!r} is not a card. Write it like QC, 10 h, ace of spades or red joker.")
    return card
