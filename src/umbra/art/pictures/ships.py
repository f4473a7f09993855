"""Spaceships from the side, noses to the right."""

SHIPS = {
    "ship.salvage": """
        @strut 26 82; @strut 70 82 -1; pen M36 38 L52 14 82 20 V30
        steel M77 36 Q82 24 87 36 Z; @thruster 14 56 .8
        wood P16 42 30 36 66 38 70 46 88 50 90 68 18 70; metal R26 44 16 13; paint R46 54 18 12
        fine M28 46 H29 M39 46 H40 M48 57 L62 63
        glass P72 50 84 53 85 59 72 59; @gear:steel 56 36 .6; @barrel:steel 25 38 .6 -12; dark O54 47 3
    """,
    "ship.plague": """
        @puff:gas 24 28; @puff:gas 72 24 .8; dark P22 54 12 34 26 36 40 50
        steel M8 62 L20 48 60 42 Q86 44 94 70 L84 82 H22 Z
        *3 10 -1 dark O28 60 3; dark P70 52 80 54 87 66 72 64; @skull 58 66 .9
        dark P34 82 38 72 44 76 48 70 52 82
        leaf M25 62 H31 L29 76 Q26 78 25 62; @germ:leaf 50 30 .45
    """,
    "ship.war-drone": """
        @thruster 20 48; dark P30 44 18 18 52 40; dark P30 52 18 76 52 56; *2 0 18 dark R54 37 36 3
        steel P22 42 50 34 76 44 80 48 76 52 50 62 22 54; blood O60 48 6; lamp~ O62 48 2
        *3 5 0 fine M32 44 V52; fine O50 81 20 1.5
    """,
    "ship.mining-vessel": """
        *2 56 0 steel P16 82 22 62 28 62 24 82; steel P38 60 62 60 50 84; fine M41 66 L57 70 M45 74 L53 77
        @shard:plum 28 36 .45 -15; @boulder 42 34; dark R4 42 8 14
        lamp P10 34 58 34 62 24 80 24 92 42 92 62 10 62
        glass P66 28 78 28 86 41 66 41; *7 11 0 dark P13 62 18 54 23 54 18 62
        fine M10 54 H92; @gear:steel 36 44 .7
    """,
    "ship.temple-nomads": """
        glow O50 36 32; trim M6 56 Q50 66 94 56 Q80 76 50 76 Q20 76 6 56
        white R32 38 36 22; *4 9 0 fine M36.5 44 V60
        paint M22 38 Q42 34 50 16 Q58 34 78 38 Q50 46 22 38; pen M50 16 V8; lamp O50 7 3; @eye:sky 50 33 .7
        *2 68 0 pen M16 58 V42; *2 68 0 lamp O16 41 3 4; dashed M34 81 H66; *3 14 0 lamp O36 68 2
    """,
    "ship.peacekeepers": """
        @strut 26 82; @strut 72 82 -1; dark R54 30 30 3; steel R42 26 16 12 3
        rose R24 31 6 7 2; sky R30 31 6 7 2; dark R3 46 9 16
        white P10 38 72 38 94 54 90 70 10 70; friend P10 58 93 58 90 70 10 70; dark P68 42 72 42 87 53 68 53
        lamp P48 44 56 47 55 58 48 64 41 58 40 47; dark R17 44 16 9; *3 4 0 chalk M21 44 V53
        fine M22 28 L19 25 M30 27 V23
    """,
    "ship.pleasure-yacht": """
        pen M34 36 V20; rose P34 20 20 24 34 28; glass M28 44 Q34 32 56 34 L68 44 Z
        white M16 54 L22 43 H70 L80 54 Z
        *5 10 0 sky R26 46 7 5; white M4 54 H98 Q82 74 50 74 H14 Z; trim M7 60 H92 L88 64 H9 Z
        *5 11 0 lamp O24 69 1.6
        lamp P14 70 4 80 30 74; @sparkle 84 38; @sparkle 62 24 .6; dashed M38 80 H72
    """,
    "ship.fighter": """
        @strut 34 82; @strut 70 82 -1; @thruster 15 58; paint P20 52 12 26 22 26 42 50
        glass M50 50 Q62 38 74 54 Z
        white P18 50 54 49 98 62 70 68 18 68; paint P84 58 98 62 82 65; paint P30 60 58 60 34 76 20 76
        dark R40 69 24 2.5; lamp O40 55 2.6
    """,
    "ship.care-ship": """
        @strut 30 82; @strut 70 82 -1; glass P16 46 6 32 26 38; rose R45 26 10 8 3; white R10 33 80 37 17
        glass M70 39 Q84 40 86 52 H70 Z; @cross:rose 46 50 1.9; fine M14 60 H24 L27 54 30 64 33 60 M60 60 H85
        dark R5 47 6 10
    """,
    "ship.science-ship": """
        @strut 26 82; @strut 74 82 -1; @dish 24 34 .9 -20; pen M26 38 V52
        metal R10 52 62 16 4; @thruster 11 60 .7
        glass O74 52 19; @flask:leaf 74 62 .95; trim M44 28 Q58 56 44 80 Q34 56 44 28
        white M44 38 Q50 56 44 70 Q40 56 44 38
        *3 7 0 lamp O19 60 1.8; pen M84 36 L92 24; lamp O92 23 2
    """,
    "ship.smuggler": """
        @strut 28 82; @strut 66 82 -1; @crate:wood 30 44 .8; @crate 44 44 .6; fine M20 44 L24 30 38 30 52 44
        @thruster 12 52 .7; @thruster 12 63 .7
        metal M14 46 Q50 38 72 48 L96 52 V57 H80 V62 H94 V66 Q50 74 14 68 Z; glass M58 45 Q68 30 78 49 Z
        paint M16 56 Q30 48 40 54 L36 57 52 58 38 62 42 66 16 64 Z; white R58 54 10 10; ink O61 57 1 O65 61 1
    """,
    "ship.pirates": """
        pen M48 54 V6 M80 52 L98 42; blood P48 5 62 9 48 13
        dark M30 16 H68 Q74 32 68 46 L60 42 54 47 30 46 Q36 32 30 16; @skull 52 29 1.1
        @thruster 13 62 .8; wood M10 42 H28 V53 H88 Q82 76 58 76 H22 Q12 66 10 42; fine M14 58 H85 M19 69 H76
        *4 13 0 dark O32 63.5 3; lamp R15 46 8 6; white P76 66 94 70 72 72
    """,
    "ship.imperial-frigate": """
        *3 0 10 @thruster 10 47 .6; pen M28 20 V8; lamp P28 8 40 11 28 14; metal R22 24 14 16
        white R16 19 28 7; *5 5 0 ink O20 22.5 .9
        *3 14 4 dark R46 36 13 2; *3 14 4 steel R42 34 8 9 2; white P10 38 40 38 99 60 60 74 10 74
        steel P10 62 99 60 60 74 10 74
        plum P10 54 82 54 97 60 10 60; lamp P24 42 30 46 34 41 38 46 44 42 41 51 27 51
        *7 8 0 lamp~ R16 66 4 2; @sparkle 88 34
    """,
}
