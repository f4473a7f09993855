"""Playing cards, each a whole SVG image."""

from functools import cache

from umbra.art.icons import icon
from umbra.art.notation import Point, draw, svg, text
from umbra.art.palette import ENEMY, INK
from umbra.art.pictures.parts import PARTS

CARD_WIDTH, CARD_HEIGHT = 72, 100

_SUITS = {"H": ("heart", ENEMY), "D": ("diamond", ENEMY), "C": ("club", INK), "S": ("spade", INK)}
_BLANK = "white R2 2 68 96 5; bold R2 2 68 96 5"


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (25, 47)]


_PIPS: dict[str, list[Point]] = {
    "A": [(36, 50)],
    "2": [(36, 24), (36, 76)],
    "3": [(36, 24), (36, 50), (36, 76)],
    "4": _pairs(24, 76),
    "5": [*_pairs(24, 76), (36, 50)],
    "6": _pairs(24, 50, 76),
    "7": [*_pairs(24, 50, 76), (36, 37)],
    "8": [*_pairs(24, 50, 76), (36, 37), (36, 63)],
    "9": [*_pairs(24, 41, 59, 76), (36, 50)],
    "10": [*_pairs(24, 41, 59, 76), (36, 32.5), (36, 67.5)],
}

# A pilot, an alien queen and a robot king. Each wears the suit on its chest.
_COURTS = {
    "J": """
        paint M17 80 Q17 56 36 56 Q55 56 55 80 Z; pen M46 30 L52 18; lamp O52 17 2
        white O36 42 15; clay O36 43 10.5 9
        ink O32 42 1.1 O40 42 1.1; fine M32 47 Q37 50 41 46
        dark M27 39 Q34 30 45 38 Q36 36 27 39; steel R26 54 20 4 2
    """,
    "Q": """
        trim P36 64 15 40 24 44 36 40 48 44 57 40; paint M17 80 Q20 57 36 57 Q52 57 55 80 Z; @grey:leaf 36 101
        lamp P27 37 24 22 31 29 36 18 41 29 48 22 45 37; rose O36 31 2; fine M34 55 H38
    """,
    "K": """
        paint P16 80 19 56 53 56 56 80; *2 26 0 white O23 58 6 4; metal R24 33 24 22 3; dark R27 38 18 6
        lamp~ O32 41 1.8 O40 41 1.8; white R29 48 14 9; *3 3.5 0 fine M32.5 48 V57
        lamp P24 34 22 19 30 26 36 17 42 26 50 19 48 34
    """,
}

_JOKERS = {
    "RJ": """
        glow O36 52 27
        blood M24 44 Q20 30 11 38 Q16 20 31 34 Q30 22 37 16 Q43 24 41 34 Q56 20 61 38 Q52 30 48 44 Z
        lamp O11 40 2.6; lamp O37 15 2.6; lamp O61 40 2.6; glass P24 44 48 44 55 55 36 80 17 55
        fine M17 55 H55 M28 55 L36 80 44 55; ink O31 50 1.4 O41 50 1.4
        pen M30 59 Q36 66 42 59; @sparkle 16 74 .8
    """,
    "BJ": """
        *3 12 0 @tentacle:dark 24 58 .8 180
        dark M24 44 Q20 30 11 38 Q16 20 31 34 Q30 22 37 16 Q43 24 41 34 Q56 20 61 38 Q52 30 48 44 Z
        lamp O11 40 2.6; lamp O37 15 2.6; lamp O61 40 2.6; @skull 36 53 1.7; blood~ O30.5 53 1.4 O41.5 53 1.4
    """,
}


# The books roll only the D2, a coin, and the D4.


@cache
def card_face(code: str) -> str:
    """The face of a card such as "QC" or "10H", or of a Joker: "RJ" or "BJ"."""
    if code in _JOKERS:
        return _card(_ink(_JOKERS[code]) + text("JOKER", 36, 93, 9, ENEMY if code == "RJ" else INK))
    rank, suit = code[:-1], code[-1:]
    if suit not in _SUITS or rank not in _PIPS | _COURTS:
        raise ValueError(f"There is no card {code!r}")
    name, colour = _SUITS[suit]
    if rank in _COURTS:
        middle = _ink(_COURTS[rank], "rose" if colour == ENEMY else "sky") + icon(name, 29, 63, 14, colour)
    else:
        size = 36 if rank == "A" else 13
        middle = "".join(icon(name, x - size / 2, y - size / 2, size, colour) for x, y in _PIPS[rank])
    return _card(middle + text(rank, 12, 17, 13, colour) + text(rank, 60, 93, 13, colour))


def _ink(drawing: str, paint: str = "") -> str:
    return draw(f"@it:{paint}", parts=PARTS | {"it": drawing})


@cache
def _blank() -> str:
    return draw(_BLANK)


def _card(face: str) -> str:
    return svg(_blank() + face, CARD_WIDTH, CARD_HEIGHT, f"0 0 {CARD_WIDTH} {CARD_HEIGHT}")
