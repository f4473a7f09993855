"""Props and limbs that many pictures share.

Whatever stands has its origin between its feet and faces right. Whatever floats has it at the centre.
"""

from umbra.art.pictures.furniture import FURNITURE

PROPS = {
    "colonist": """
        pen M-2 -10 L-4 0 H-2 M2 -10 L4 0 H6; metal R-7 -20 3 8; paint P-4 -20 4 -20 3.5 -9 -3.5 -9
        white O0 -24 4.2; dark R0 -25 3.5 2; pen M2 -18 L6 -14 9 -17
    """,
    "cat": """
        pen W-4 -1 -10 -1 -9 -8; lava B-6 0 -5 -9 3 -9 4 0 4 0 -6 0
        lava M-1 -9 V-15 L1.5 -13 H3.5 L6 -15 V-9 Q2.5 -6 -1 -9; ink O1.2 -10.5 .6 O4 -10.5 .6
    """,
    "crate": "paint R-8 -16 16 16; fine R-6 -14 12 12 M-6 -14 L6 -2 M6 -14 L-6 -2",
    "barrel": "paint R-7 -19 14 19 2; fine M-7 -14 H7 M-7 -5 H7; lamp P0 -13 3.5 -6.5 -3.5 -6.5",
    "sprout": "leaf M0 0 Q-8 -2 -7 -9 Q0 -8 0 0 Q0 -10 7 -12 Q8 -3 0 0",
    "pot": "@sprout 0 -6 .8; clay P-4 -6 4 -6 3 0 -3 0",
    "mug": "pen M2 -4 Q6 -3 2 -1; white R-2.5 -5 5 5; fine W0 -7 -1.5 -9 1.5 -10 0 -12",
    "flask": "white P-3 -20 3 -20 3 -13 9 0 -9 0 -3 -13; paint P-5.7 -7 5.7 -7 9 0 -9 0",
    "toadstool": """
        white M-3 0 Q0 -10 -2 -20 H3 L4 0 Z; paint M-13 -18 Q-10 -32 0 -32 Q11 -32 14 -19 Q0 -15 -13 -18
        white O-5 -24 2.2 1.6; white O5 -26 2.2 1.6
    """,
    "boulder": "steel P-11 0 -8 -10 1 -14 9 -9 12 0; fine M1 -14 L0 -7 -4 -4 M5 -6 L4 -2 M8 -6 L7 -2",
    "shard": "paint P-4 0 -7 -28 0 -40 7 -29 4 0; white~ P-1 -35 -5 -28 -2.5 -6; fine M0 -40 L1 -1",
    "flame": """
        lava M0 0 Q-11 -2 -7 -13 L-4 -9 Q-6 -18 2 -25 Q1 -17 6 -13 L8 -16 Q12 -1 0 0
        lamp~ M0 -1 Q-6 -4 0 -13 Q6 -4 0 -1
    """,
    "tentacle": """
        paint M-5 0 Q-9 -12 -2 -20 Q4 -28 -5 -33 Q9 -31 5 -18 Q1 -9 5 0 Z
        white~ O1 -6 1.1 O0 -12 1 O2 -18 .9
    """,
    "pendant": "glow P-3 10 3 10 15 38 -15 38; fine M0 0 V6; dark M-5 11 Q0 2 5 11 Z",
    "poster": "white R-7 -8 14 16; trim O0 -1 3.5; fine M-5 2 L5 -4 M-4 5.5 H4",
    "screen": "dark R-10 -7 20 14 1; glass R-8 -5 16 10; fine M-6 -2 H4 M-6 1 H0 M2 1 H6",
    "sparkle": "lamp M0 -6 Q1 -1 6 0 Q1 1 0 6 Q-1 1 -6 0 Q-1 -1 0 -6",
    "star": "fine M-2 0 H2 M0 -2 V2",
    "bolt": "lamp P3 -9 -5 2 -1 2 -3 9 5 -2 1 -2",
    "burst": """
        lava P0 -13 3 -6 11 -10 7 -2 14 2 6 4 8 12 1 7 -5 13 -5 5 -13 4 -7 -1 -11 -9 -3 -6
        lamp~ O0 0 4.5
    """,
    "drop": "paint M0 -5 Q6 3 0 3.5 Q-6 3 0 -5",
    "puff": "paint M-9 5 Q-16 2 -10 -3 Q-9 -10 -2 -7 Q4 -12 8 -4 Q16 -2 11 4 Q2 8 -9 5",
    "cross": "paint P-2 -6 2 -6 2 -2 6 -2 6 2 2 2 2 6 -2 6 -2 2 -6 2 -6 -2 -2 -2",
    "heart": "paint M0 7 Q-11 -1 -6 -6 Q-2 -8 0 -3 Q2 -8 6 -6 Q11 -1 0 7",
    "eye": "white M-8 0 Q0 -9 8 0 Q0 9 -8 0; paint O0 0 3.2; ink O0 0 1.4",
    "eyeball": "white O0 0 4; ink O1 0 1.7",
    "skull": """
        white M-4 8 V5 Q-8 4 -8 -1 Q-7 -8 0 -8 Q7 -8 8 -1 Q8 4 4 5 V8 Z
        ink O-3.2 0 2 O3.2 0 2; fine M-1.4 5 V8 M1.4 5 V8
    """,
    "bone": """
        white M-6 -1 Q-7 -4.5 -9.5 -3 Q-11 -1.5 -9 0 Q-11 1.5 -9.5 3 Q-7 4.5 -6 1 H6 Q7 4.5 9.5 3 \
        Q11 1.5 9 0 Q11 -1.5 9.5 -3 Q7 -4.5 6 -1 Z
    """,
    "gear": """
        paint P-2 -10 2 -10 3 -6 8 -7 10 -3 7 0 10 3 8 7 3 6 2 10 -2 10 -3 6 -8 7 -10 3 -7 0 -10 \
        -3 -8 -7 -3 -6
        white O0 0 3
    """,
    "spanner": "steel M-2 14 V-4 Q-9 -8 -3 -15 V-9 H3 V-15 Q9 -8 2 -4 V14 Z",
    "wheel": "dark O0 0 8; metal O0 0 4.2; ink O0 0 1.2",
    "coin": "lamp O0 0 7; white P0 -4.5 3.2 0 0 4.5 -3.2 0",
    "rocket": """
        lava P-3 12 0 23 3 12; paint P-4 3 -9 14 9 14 4 3; white M-4 12 V-8 Q-3 -14 0 -18 Q3 -14 4 -8 V12 Z
        paint M-4 -8 Q-3 -14 0 -18 Q3 -14 4 -8 Z
    """,
    "dish": "white M-12 -5 Q0 12 12 -5 Z; fine M-7 -5 L0 -13 7 -5; lamp O0 -13 1.6",
    "waves": "fine M-4 -3 Q0 -6 4 -3 M-8 -7 Q0 -13 8 -7 M-12 -11 Q0 -20 12 -11",
    "saucer": """
        glass M-11 -4 Q-10 -17 0 -17 Q10 -17 11 -4 Z; metal M-12 5 Q0 14 12 5 Z
        paint M-28 2 Q0 -13 28 2 Q0 12 -28 2; *3 11 0 lamp O-11 1.5 1.9
    """,
    "hut": "glass M-14 0 Q-14 -17 0 -17 Q14 -17 14 0 Z; fine M-5 0 Q-6 -12 0 -17 Q6 -12 5 0 M-13 -7 H13",
    "thruster": "lava M0 -4 Q-8 -5 -15 0 Q-8 5 0 4 Z; lamp~ P0 -2 -8 0 0 2; dark P-1 -5 6 -3 6 3 -1 5",
    "strut": "pen M0 -14 L-3 -7 0 -1; bold M-4 -.5 H4",
}

# A figure is about 60 tall: legs, a torso, a head centred at 0,-50, and a pair of arms.
LIMBS = {
    "legs": """
        paint P-9 -22 -1 -22 -3 -4 -10 -4; paint P1 -22 9 -22 10 -4 3 -4
        dark R-11 -5 10 5 1.5; dark R2 -5 12 5 1.5
    """,
    "body": "@legs; @torso",
    "torso": "paint R-11 -43 22 23 4; dark R-10 -24 20 3.5; lamp R0 -24 4 3.5",
    "helmet": "paint R-9.5 -60 19 18 7; lamp M-2 -54 H9.5 V-48 H1 Z; fine O-5.5 -50 1.6",
    "face": "clay O0 -50 8; ink O1 -51 1 O5.5 -51 1; fine M1 -46.5 Q3 -45 5 -46.5",
    "rifle": """
        dark P-6 -35 22 -35 22 -29 13 -29 12 -24 8 -24 8 -29 -6 -27; steel R22 -34 9 3; steel R8 -38 9 3
        paint M-9 -39 L-3 -40 -1 -32 7 -31 6 -26 -7 -27 Z; paint O-6 -39 5.5 4.5; metal O7 -28.5 2.6
    """,
    "reach": "paint P-3 -40 20 -39 20 -34 -3 -33; pen M20 -38 L25 -38 M20 -36 L25 -35 M20 -34 L23 -31",
    "soldier": "steel R-17 -42 8 16 2; @body; @helmet; @rifle",
    "grey": """
        paint M0 -41 Q-12 -50 -11 -58 Q0 -70 11 -58 Q12 -50 0 -41
        lamp M-8 -56 Q-2 -56 -1 -49 Q-8 -50 -8 -56; lamp M9 -56 Q3 -56 2 -49 Q9 -50 9 -56
    """,
    "bot": """
        *2 10 0 steel R-8 -19 6 16; *2 11 0 dark R-11 -4 11 4; steel R-3 -45 6 5
        paint P-14 -42 14 -42 10 -18 -10 -18; lamp O0 -33 3.6; fine M-6 -25 H6 M-6 -22 H6
        steel R-20 -38 5 16 2; steel R15 -38 5 16 2; paint O-16 -39 4.5; paint O16 -39 4.5
        pen M-20 -17 L-18 -22 -15 -17 M15 -17 L18 -22 20 -17 M0 -57 V-62; lamp O0 -63 1.8
        paint R-9 -57 18 13 2; dark R-6.5 -53.5 13 5; lamp~ O-3 -51 1.5 O3 -51 1.5
    """,
    "bee": """
        glass M-1 -5 Q-22 -24 -16 -8 Q-10 -3 -1 -5; glass M1 -5 Q-4 -30 -9 -18 Q-8 -9 1 -5
        pen M-2 4 L-5 12 M2 4 L2 12 M5 3 L9 11 M11 -6 Q12 -14 17 -14; dark P-19 3 -26 8 -17 8
        paint O-10 3 10 7; bold M-13 -3 Q-16 3 -12 9 M-7 -3 Q-10 3 -6 9; dark O1 0 5.5
        paint O10 -1 5.5; white O12 -2 2.4; ink O12.7 -2 1.1
    """,
    "mite": """
        pen M-5 0 L-13 -4 -17 4 M-5 2 L-11 3 -12 10 M5 0 L13 -4 17 4 M5 2 L11 3 12 10
        paint O0 0 8 6; lamp O-3 -1 1.9; lamp O3 -1 1.9; white P-3 5 -2 9 0 5 2 9 3 5
    """,
    "germ": """
        pen M-12 0 H12 M0 -12 V12 M-8.5 -8.5 L8.5 8.5 M8.5 -8.5 L-8.5 8.5
        ink O-12 0 1.6 O12 0 1.6 O0 -12 1.6 O0 12 1.6 O-9 -9 1.6 O9 9 1.6 O9 -9 1.6 O-9 9 1.6
        paint O0 0 8; lamp P-6 -3 -1 0 -5 2; lamp P6 -3 1 0 5 2; chalk M-3 5 L-1 3.5 1 5 3 3.5
    """,
    "quadcopter": """
        pen M-22 -8 V-3 H22 V-8; glass O-22 -9 11 1.8; glass O22 -9 11 1.8
        *2 14 0 dark R-9 5 4 11; paint P-14 -5 -8 -10 8 -10 14 -5 11 8 -11 8
        dark O0 -1 5.5; lamp O0 -1 3
    """,
    "walker": """
        steel P6 -32 22 -22 17 -4 12 -4 15 -20 2 -25; dark R8 -5 17 5 1.5
        steel P-6 -32 -22 -22 -17 -4 -12 -4 -15 -20 -2 -25; dark R-25 -5 17 5 1.5
        paint O19 -21 4; paint O-19 -21 4; dark R-9 -32 18 8; pen M12 -54 V-68
        *2 0 5 lamp P0 -65 7 -63 0 -60.5; steel R-20 -66 20 12 2; fine M-16 -62 H-5 M-16 -59 H-5
        paint P-22 -48 -15 -55 14 -55 24 -44 18 -31 -18 -31; lamp P8 -50 16 -50 20 -45 8 -45
        *2 0 5 dark R2 -41 32 3; steel R24 -42.5 4 11; steel O-4 -38 8; dark O-4 -38 3
    """,
}

PARTS = PROPS | LIMBS | FURNITURE
