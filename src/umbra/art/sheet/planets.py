"""Each planet's sky and ground, in the language of `umbra.art.notation`."""

from typing import NamedTuple


class Landscape(NamedTuple):
    sky: str  # A wash, and how strongly it is laid on.
    haze: float
    land: str
    hills: float  # The height of the far range, and how broken it is.
    crags: float
    stars: int
    slant: float  # Of the lines engraved in the sky.
    in_sky: str  # Drawn once, near the Bridge, and clear of the page's buttons at the top right.
    distance: str  # These two repeat with the horizon, from x=0 to 1800.
    ground: str


PARTS = {
    "ringed": """
        lamp M-92 0 Q-86 -17 0 -17 Q86 -17 92 0 H76 Q66 -10 0 -10 Q-66 -10 -76 0; clay O0 0 44
        fine M-31 -31 Q0 -22 31 -31 M-39 -20 Q0 -9 39 -20 M-42 -13 Q0 -2 42 -13 M-35 26 Q0 34 35 26
        lamp M-92 0 Q-86 17 0 18 Q86 17 92 0 H76 Q66 10 0 10 Q-66 10 -76 0
    """,
    "moon": "white O0 0 12; fine O-4 -3 3 O5 5 2 O4 -6 1",
    "giant": """
        sky O0 0 50; white~ M-44 -22 Q0 -8 44 -22 L48 -12 Q0 2 -48 -12 Z; plum O14 22 11 6
        fine M-34 -36 Q0 -26 34 -36 M-44 -22 Q0 -8 44 -22 M-48 -12 Q0 2 48 -12 M-49 8 Q0 20 49 8
        fine M-36 34 Q0 42 36 34; pen O0 0 50
    """,
    "comet": "fine M0 -3 L70 -24 M2 0 L84 -18 M1 3 L62 -8; white O0 0 4",
    "sun": """
        glow O0 0 44; lamp O0 0 27
        fine M0 -33 V-47 M0 33 V47 M33 0 H47 M-33 0 H-47 M23 23 L33 33 M-23 23 L-33 33
        fine M23 -23 L33 -33 M-23 -23 L-33 -33
    """,
    "cloud": """
        white M-44 0 Q-52 -14 -32 -16 Q-28 -34 -8 -27 Q8 -42 22 -22 Q46 -24 44 0 Z
        fine M-30 -5 H-8 M2 -8 H26
    """,
    "storm": """
        lamp P2 -2 -8 22 0 21 -7 46 13 15 4 16 12 -2; *5 7 0 fine M-42 6 L-50 26; *3 7 0 fine M26 6 L18 26
        steel M-58 0 Q-66 -16 -42 -18 Q-36 -40 -12 -30 Q8 -48 26 -25 Q60 -28 58 0 Z
        fine W-42 -18 -30 -18 -28 -9 W26 -25 14 -22 14 -12; *9 9 0 fine M-38 -2 L-34 -7
    """,
    "birds": "pen M0 0 Q4 -5 7 1 Q10 -5 14 0 M20 -10 Q23 -14 25 -9 Q28 -14 31 -10",
    "crag": "metal P-24 0 -14 -41 -18 -53 -2 -57 6 -31 14 -35 26 0; *4 3 8 fine M-4 -43 L-7 -29",
    "stone": "metal P-17 0 -9 -17 5 -21 17 0; *3 4 1 fine M2 -14 L-1 -3",
    "crater": """
        metal M-36 0 Q-24 -4 -20 -13 H20 Q24 -4 36 0 Z; steel O0 -13 20 3
        *4 9 0 fine M-14 -8 L-16 -2
    """,
    "volcano": """
        metal O8 -96 13 8; metal O24 -110 18 10; clay P-70 0 -14 -78 14 -78 76 0
        lava P-14 -78 14 -78 22 -62 10 -66 6 -44 -3 -66 -20 -60; *4 9 10 fine M22 -52 L18 -38
    """,
    "icicles": "glass P-16 0 -19 -28 -6 0; glass P6 0 20 -32 18 0; white P-8 0 2 -52 10 0; fine M2 -48 V-4",
    "spires": """
        plum P-30 0 -27 -44 -22 -62 -17 -44 -14 0; metal P-8 0 -4 -76 4 -76 8 0; glass O0 -80 14 6
        pen M0 -86 V-100 M-16 -34 Q-10 -42 -6 -36; clay M14 0 V-34 Q27 -58 40 -34 V0 Z; *3 7 0 ink O20 -32 1.3
    """,
    "frond": """
        pen M0 0 Q-4 -20 2 -34 M4 0 Q12 -10 14 -20; plum B-12 -30 -6 -46 12 -46 16 -30; rose O15 -23 5 4
    """,
    "tree": """
        wood P-4 0 -2 -30 2 -30 5 0; leaf B-26 -26 -28 -50 -10 -68 14 -68 30 -46 22 -24
        fine W-14 -40 -9 -35 -3 -40 W3 -52 9 -47 14 -53 W6 -36 11 -32 16 -37
    """,
    "fir": "wood R-2 -10 4 10; moss P-16 -9 -7 -26 -12 -26 0 -54 12 -26 7 -26 16 -9",
    "grass": "fine M0 0 L-4 -8 M2 0 V-11 M4 0 L8 -7",
}

LANDSCAPES = {
    "planet.barren-rock": Landscape(
        *("steel", 0.4, "metal", 16, 0.8, 210, 0),
        in_sky="@giant 250 -62 1 -12; @moon 390 -52; @moon 500 -24 .6; @comet -130 -84",
        distance="@crag 420 70 1.1; @crag 1330 72 -1.3; @crater 900 62 1.6",
        ground="""
            @crater 450 97; @stone 560 97 .7; @crag 730 97; @crater 1010 97 1.3; @stone 1270 97
            @crater 1460 97 .8; @stone 330 97 .4
        """,
    ),
    "planet.extreme-climate": Landscape(
        *("rose", 0.36, "clay", 24, 1, 0, 0.12),
        in_sky="@sun 270 -72 1.1; @storm 190 -46 1.1; @storm 440 -36 -.8; @storm 760 -30; @storm -640 -50",
        distance="@volcano 470 84; @volcano 1380 88 -.8; @crag 900 72 1.3",
        ground="""
            @icicles 380 97 .7; @crag 640 97 -1
            @icicles 920 97; @icicles 1450 97 -.8
        """,
    ),
    "planet.inhabited": Landscape(
        *("glass", 0.5, "stone", 14, 0.7, 110, 0),
        in_sky="@ringed 230 -62 1 -14; @moon 420 -48",
        distance="@spires 440 84; @spires 1400 84 -.8; @spires 930 84 1.1",
        ground="""
            @frond 470 97; @crag 600 97; @frond 800 97 -1.2; @stone 1310 97; @frond 1240 97 -.8
        """,
    ),
    "planet.goldilocks": Landscape(
        *("sky", 0.36, "leaf", 15, 0.12, 0, 0),
        in_sky="""
            @sun 260 -72; @cloud 202 -40; @cloud 480 -36 -.7; @birds 350 -40; @cloud 780 -20 1.2
            @cloud -960 -30; @birds -260 -26 .8
        """,
        distance="*3 22 2 @fir 330 70 .7; *4 20 -1 @fir 880 72 .7; *3 24 1 @fir 1440 72 .7",
        ground="""
            @tree 490 97; @fir 545 97; @tree 800 97 -1.2; @stone 1000 97 .7; @tree 1375 97 .9
            @fir 1250 97 1.2; *24 74 0 @grass 20 96
        """,
    ),
}
