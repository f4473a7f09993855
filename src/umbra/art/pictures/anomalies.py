"""The Anomalies."""

ANOMALIES = {
    "anomaly.hive": """
        wood M44 12 H74 L66 22 H52 Z; lamp O59 63 13 7; lamp O59 54 21 8
        lamp O59 43 24 8; lamp O59 33 20 7; lamp O59 24 13 6
        dark O59 50 6; @drop:lava 57 76; @bee 33 66 .45; @bee 84 22 -.4; @bee 84 70 -.35
    """,
    "anomaly.abandoned-room": """
        fine M91 14 L72 34 M91 28 Q82 24 78 14 M91 40 Q72 34 66 14 M91 14 L82 38 M91 14 L67 24
        fine M74 33 V44; @mite:dark 74 47 .3
        @poster 42 36 1.2 -16; steel P28 68 58 74 58 79 28 73; pen M28 58 V82; paint P38 69 42 63 57 69 57 74
        wood R64 62 26 3; pen M67 65 V82 M87 65 L84 82; dark R68 50 16 12
        chalk M72 52 L77 57 75 61 M77 57 L82 54; @toadstool 76 82 .35; @sprout 60 82 .7
    """,
    "anomaly.gravity-shift": """
        @colonist 46 14 1.2 180; @crate 78 20 .8 160; @boulder 36 60 .6 40
        @mug 78 48 1.4 130; @drop:liquid 84 58 .7 180
        trim P60 42 72 58 65 58 65 78 55 78 55 58 48 58; fine M34 68 V78 M39 66 V74 M78 64 V76
    """,
    "anomaly.miniature-sun": """
        glow O59 46 33; @burst 59 46 2.3; @burst 59 46 2.1 25; lamp O59 46 17
        lava~ O53 41 3 O65 52 2.2 O64 38 1.4
        dashed M30 52 Q30 66 62 60 Q90 54 88 40; paint O34 59 3.4
    """,
    "anomaly.mutating-light": """
        glow O59 38 28; dashed O59 38 23; trim B42 38 48 18 66 22 78 34 68 56 50 54
        white O59 37 8; @sparkle 59 37
        @tentacle:leaf 36 82 .65; @eyeball 34 60 .8; @sprout 82 82 1.2; @eyeball 77 70 .6
        @eyeball 87 68 .7; @sparkle 84 18 .6
    """,
    "anomaly.spectral-static": """
        glass M36 70 Q36 18 56 18 Q74 20 70 44 L76 72 66 64 62 76 54 66 46 76 43 64 Z
        dark O50 34 3 4.5; dark O62 34 3 4.5
        dark O56 48 4 7; *3 0 8 fine M28 44 H40 M68 26 H78; @bolt 30 26; @bolt 84 60
        pen M78 20 L84 14 84 24 91 18; @bolt 32 74 .6
    """,
    "anomaly.travellers": """
        plum M30 82 Q28 20 59 18 Q90 20 88 82 Z; glow M37 82 Q36 28 59 26 Q82 28 81 82 Z
        @dwarf 46 82; @dwarf:sky 73 82 -.85
    """,
    "anomaly.toxic-pool": """
        steel B24 84 28 66 60 64 92 66 94 84; leaf O59 73 28 6; @skull 48 67 .8 -15
        leaf M62 72 Q69 58 76 72 Z; gas O74 52 4; gas O66 44 2.4
        lamp O46 32 13; dark P46 32 41 23 51 23; dark P46 32 56 32 51 41; dark P46 32 36 32 41 41
        lamp O46 32 2.2; fine W82 60 78 52 86 46 82 38
    """,
    "anomaly.beckoning-portal": """
        trim O66 47 22 34; dark O66 47 16 28; chalk W66 47 70 44 70 58 58 56 58 30 76 28 77 56
        white M62 50 Q54 54 46 48 Q40 44 42 36 Q45 35 46 42 L50 42 Q48 36 53 39 L56 43 64 43 Z
        @colonist 34 82 .9 8; @sparkle 38 22 .6
    """,
    "anomaly.psychic-screams": """
        trim M59 78 Q48 74 48 58 Q36 44 42 28 Q59 8 76 28 Q82 44 70 58 Q70 74 59 78
        white O51 38 4.5 6; white O67 38 4.5 6
        ink O51 39 1.3 O67 39 1.3; dark O59 60 5 11; fine W48 27 54 21 58 27 64 21 70 27
        @waves 42 50 1 -100; @waves 76 50 1 100
    """,
    "anomaly.keep-clear": """
        stone~ B24 30 36 8 84 10 96 34 84 56 32 56; say 59 31 15 KEEP; say 59 46 15 CLEAR!
        fine M34 50 L82 49 M40 53 L74 52 M32 18 L36 26 31 32
        lamp O59 75 29 7; white O59 75 21 4; red M48 72 L70 78 M70 72 L48 78; @bolt 36 63 .6; @bolt 82 62 .6
    """,
    "anomaly.evil-dimension": """
        blood P60 10 70 24 82 26 78 42 88 54 74 62 70 76 58 84 50 70 36 64 40 50 30 38 46 30
        dark P60 20 66 30 75 32 72 43 79 53 69 58 59 75 53 64 44 60 46 49 40 40 51 35
        clay O59 45 9 10; dark P54 50 64 50 59 64; chalk M56 52 Q60 54 63 51; pen M53 40 L57 43 M65 40 L61 43
        ink O55 45 1 O63 45 1; @bolt 32 22 .7; @bolt 86 72 .7
    """,
    "anomaly.blue-box": """
        glow O59 15 9; lamp R56 12 6 7; friend R44 18 30 5; friend R41 23 36 56
        friend R38 78 42 4; white R46 27 26 5
        sky R46 36 26 37; bold M52 44 Q59 38 66 44; dark R50 43 5 4; dark R63 43 5 4
        dark P55 48 63 48 67 58 51 58; white O59 53 2.6
        lamp P62 62 78 60 79 73 63 75; fine M66 66 L75 65 M66 70 L73 69; @waves 82 40 .6 80
    """,
}

ANOMALY_PARTS = {
    "dwarf": """
        wood R11 -34 2 34; steel M3 -32 Q12 -40 22 -30 Q12 -34 3 -32
        *2 8 0 dark R-8 -5 7 5; paint R-9 -22 18 18 4
        clay O0 -25 6.5; lava M-7 -24 Q0 -19 7 -24 Q8 -12 0 -7 Q-8 -12 -7 -24
        steel M-7 -28 Q0 -40 7 -28 Z; ink O-2 -25.5 .8 O3 -25.5 .8
    """,
}
