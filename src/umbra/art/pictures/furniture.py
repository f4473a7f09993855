"""What rooms are furnished with. Each piece is drawn where it stands in its room, in that room's space."""

FURNITURE = {
    "pipe": "metal R27 17 65 5; *3 24 0 metal R32 15.5 3 8",
    "vent": "white R29 38 14 11; *3 0 2.7 fine M31 41 H41",
    "table": "clay R66 69 24 3; pen M69 72 V82 M87 72 V82",
    "bunks": """
        *2 40 0 metal R29 23 3 59; *3 0 19 white R32 35 37 4; *3 0 19 white O38 32.5 4.5 2.5
        *3 0 19 paint M44 35 Q44 29 51 30 Q60 27 68 31 V35 Z; *3 0 19 *3 5 0 fine M52 31 L50 35
    """,
    "locker": "metal R77 43 13 39; *3 0 3 fine M80 48 H87; pen M87 61 V67",
    "punchbag": "fine M83 14 V32; wood R77 32 12 28 4; fine M77 39 H89 M77 53 H89",
    "bed": "metal R28 70 30 5; pen M28 60 V82 M58 66 V82; white O34 67 4 2.5; trim M39 70 Q40 63 57 65 V70 Z",
    "desk": "wood R63 61 27 3; pen M66 64 V82 M87 64 V82 M77 61 V56; @screen 77 49; steel R72 68 10 14",
    "bookshelf": "pen M56 31 H86; *4 4 0 paint R59 23 3 8",
    "fairy-lights": "fine M27 22 Q40 34 53 18; lamp O32 27 1.6 O40 29 1.6 O48 25 1.6",
    "hammock": """
        fine M28 20 L34 30 M66 18 L61 30; clay O41 28 4.5; ink O40 27 .8 O43 27 .8
        paint M33 28 Q48 36 62 28 Q50 48 33 28; fine M40 31 L44 37 M48 32 L51 38
    """,
    "aquarium": """
        glass R68 32 22 44 5; @tentacle:plum 77 76 .9; @eyeball 84 48 .8; fine O73 42 1.5 O76 37 1
        metal R66 75 26 7; metal R66 28 26 5; pen M79 28 V14
    """,
    "robot-arm": """
        dark R68 18 14 4; paint P71 22 80 24 68 41 62 37; metal O76 24 4; paint P65 35 65 42 46 44 46 39
        metal O65 39 4.5; dark P42 38 48 38 48 47 45 53 42 47
    """,
    "conveyor": "metal R28 66 62 8; *7 8.5 0 white O33.5 70 2.4; *2 48 0 bold M35 74 V82",
    "vat": "gas R62 27 25 46 3; metal R60 21 29 7 2; metal R60 72 29 10; *3 7 0 lamp O67.5 77 1.5",
    "reactor": """
        lamp R46 24 24 48; white O58 48 6 13; *5 0 8 pen M44 31 Q58 37 72 31; metal P40 25 46 14 70 14 76 25
        metal P37 82 42 70 74 70 79 82; *4 7 0 dark R46 75 3 4
    """,
    "gauge": "white O32 32 4.5; red M32 32 L34 29",
    "bent-pipe": "steel P29 76 29 38 42 38 42 44 35 44 35 76",
    "turbine": """
        paint O59 41 19; white O59 41 14
        dark M59 41 Q52 32 60 28 Z M59 41 Q68 34 72 42 Z M59 41 Q66 50 58 54 Z M59 41 Q50 48 46 40 Z
        lava O59 41 3.5
    """,
    "hatch": """
        white O59 48 23; ?0 metal O59 48 18; ?123 paint O59 48 18
        pen M59 36 V60 M47 48 H71 M50 39 L68 57 M68 39 L50 57; bold O59 48 9; dark O59 48 2
    """,
    "shelves": "*2 60 0 pen M29 26 V82; *3 0 20 clay R29 36 60 5",
    "workbench": """
        metal R28 62 62 4; white R68 66 19 16; fine M68 74 H87 M75 70 H80 M75 78 H80; pen M32 66 V82
    """,
    "stool": "dark R43 71 14 2; pen M46 73 L44 82 M54 73 L56 82",
    "heart-monitor": "metal R57 21 22 17; glass R59 23 18 13; fine M59 31 H63 L65 25 68 35 70 30 H77",
    "tool-rack": "wood R28 20 28 24; @spanner 35 32 .65; steel R42 24 10 4; pen M47 28 V41",
    "toolbox": "rose R28 71 19 11; pen M33 71 V68 H42 V71 M28 75 H47",
    "blueprint": "sky R28 17 34 24; chalk M32 26 H52 V31 H41 L39 37 H34 L35 31 H32 Z M52 28 H58 M32 21 H46",
    "target": "pen M84 62 V82 M79 82 H89; white O84 49 7 14; rose O84 49 4.5 9; white O84 49 2 4",
    "console": """
        metal P27 82 27 54 44 54 44 82; moss O35.5 63 6.5; chalk M35.5 63 L40 59; lamp~ O33 65 1.2
        *3 4 0 dark R30 74 2.5 3
    """,
    "birdcage": """
        fine M82 14 V26; white M74 46 V34 Q82 18 90 34 V46 Z; paint O82 40 4; ink O83 39 .8
        fine M78 29 V46 M86 29 V46
    """,
    "ring-light": "pen M40 48 V72 L33 82 M40 72 L47 82; lamp O40 37 11; white O40 37 7; dark R37.5 32 5 10 1",
    "porthole": "metal O58 44 15; sky O58 44 11; @star 54 40; paint O62 48 3",
    "cobweb": "fine M27 14 L45 32 M27 26 Q34 24 39 14 M27 36 Q42 32 49 14 M27 14 L36 38 M27 14 L50 24",
    "chandelier": """
        pen M42 14 V24 M32 24 Q42 36 52 24; *3 10 0 @drop:lamp 32 21 .6; *2 10 0 @drop:glass 37 35 .5
    """,
    "sofa": """
        paint M28 76 V54 Q38 46 42 64 H70 Q76 60 76 76 Z; white O45 62 6 3.5; fine M30 70 H75
        pen M32 76 L30 82 M72 76 L74 82
    """,
    "servers": """
        *2 46 0 steel R28 32 16 50; *2 46 0 *5 0 9 dark R30 36 12 5; *2 46 0 *5 0 9 lamp~ O39 38.5 1.1
    """,
    "rover": """
        pen M26 60 V51; paint M20 73 V60 H48 L52 53 H68 L80 64 V73 Z; glass P55 56 66 56 73 63 53 63
        lamp O79 67 2; @crate:wood 38 60 .45; *3 20 0 @wheel 30 75 .85
    """,
}
