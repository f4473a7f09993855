"""The planets, and the Surface Events that befall them."""

PLANETS = {
    "planet.barren-rock": """
        metal O50 46 34; steel~ M70 19 Q96 50 68 74 Q56 82 42 79 Q82 62 70 19; pen O50 46 34
        steel O38 34 8 7; fine M33 36 Q38 30 44 34; steel O56 56 6 5; steel O32 58 4
        steel O60 26 3.4; fine O46 70 2 O66 42 2 O24 44 1.5
        @star 10 16; @star 90 74; @star 86 14
    """,
    "planet.extreme-climate": """
        lava O50 46 34; glass M50 12 Q17 14 16 46 Q17 78 50 80 L44 66 54 56 45 44 55 30 Z
        pen M32 34 V54 M23 39 L41 49 M41 39 L23 49; @flame 67 58 1; @puff:steel 74 18 .9
        @bolt 82 30 .8; white O28 66 8 2.4
    """,
    "planet.inhabited": """
        *2 18 2 metal R36 7 7 14; metal R45 2 8 16; plum O50 48 33; clay B22 42 34 20 58 24 50 44 36 56
        clay B52 66 60 44 82 44 72 72
        fine M34 42 L42 32 50 32 M42 32 L66 54 64 64
        lamp O34 42 2 O42 32 2.6 O50 32 1.6 O66 54 2.6 O64 64 1.6; @saucer 84 20 .4 15
    """,
    "planet.goldilocks": """
        glow O50 46 39; sky O50 46 34; leaf B22 36 36 16 54 24 42 38 48 52 34 60
        leaf B54 50 66 34 82 42 74 66 58 74
        @puff:white 62 26 .7; @puff:white 34 66 .7; @puff:white 20 44 .5; metal O90 16 5
    """,
}

EVENTS = {
    "event.asteroid": """
        lava M46 44 L88 6 78 28 94 20 66 66 Z; lamp~ P52 46 78 22 64 58
        steel P30 52 40 40 56 40 68 52 66 68 52 76 36 72
        dark O44 54 4; fine O56 62 4 O54 48 2 O42 66 2; pen M8 82 H92; @boulder 24 82 .5; @boulder 78 82 .4
    """,
    "event.glowing-asteroid": """
        glow O50 50 33; @shard:leaf 40 64 .8 -40; @shard:lamp 50 60 1.1; @shard:leaf 60 64 .9 35
        dark P26 82 28 64 42 54 62 55 74 66 74 82; chalk M42 58 L48 68 42 78 M48 68 L62 66 66 76
        stone P10 82 22 72 32 82; stone P68 82 80 73 90 82; @bolt 20 30 .7; @sparkle 78 22
    """,
    "event.crash-landing": """
        @puff:steel 26 20; @puff:metal 44 10 .6; paint P24 44 24 24 32 26 42 46
        white P18 52 32 38 74 62 80 82 54 80
        glass P62 60 72 64 74 72; metal P34 56 54 66 26 74; *3 6 4 dark O40 51 1.4; @flame 48 48 .9
        stone P46 82 60 74 70 78 82 70 94 82; pen M6 82 H50
    """,
    "event.murder": """
        @pendant 50 6 1.1; blood O48 80 24 3; paint R32 68 24 11 3
        bold M56 71 H70 V66 M56 77 H76 V72 M38 69 L44 60; white O24 73 8; dark R20 67 8 4
        lamp P4 50 96 40 96 47 4 57; *8 11 -1.2 dark P8 56.5 12 49 16 48.7 12 56; lamp P80 82 85 70 90 82
    """,
    "event.solar-flare": """
        @burst 30 34 2.1; lamp O30 34 16; lava M42 24 Q78 4 76 32 Q72 48 44 42 Q66 40 68 30 Q68 16 44 29 Z
        @bot:steel 72 82 .55 14; @bolt 52 60 .8 -30; @bolt 90 46 .6; pen M44 82 H94
    """,
    "event.power-cut": """
        dark R10 10 80 72 8; chalk M50 10 V22; steel R44 20 12 9
        metal M44 29 Q28 44 42 56 Q50 61 58 56 Q72 44 56 29 Z
        fine M46 30 L44 44 48 41 M54 30 L56 44 53 47; *2 7 0 white O22 68 2.6 3.4
        *2 7 0 lamp P68 64 74 66 69 69; ink O23 68 1 O30 68 1
    """,
    "event.mercenaries": """
        @body:moss 62 82 1.05; @toadstool:plum 62 54 1.2; ink O61 37 1 O65 37 1; @rifle:moss 62 88
        @body:steel 28 82 .95; @grey:leaf 28 82 .95; @rifle:steel 28 82 .95; @coin 84 14; @coin 42 12 .7
    """,
    "event.attack": """
        @strut 22 82 2; @strut 58 82 -2; @saucer:blood 40 50 1.25; steel P34 60 46 60 56 82 42 82
        scarlet M66 54 L80 68
        @hut 84 82 .9; @burst 82 68 .8; pen M6 82 H96
    """,
    "event.supply-drop": """
        fine M20 32 L42 60 M40 32 L47 60 M60 32 L53 60 M80 32 L58 60
        white M20 32 Q22 6 50 6 Q78 6 80 32 Q70 26 60 32 Q50 26 40 32 Q30 26 20 32
        rose M40 32 Q40 12 50 6 Q60 12 60 32 Q50 26 40 32
        @crate 50 82 1.4; @heart:white 50 71 .8
    """,
    "event.blockade": """
        sky M12 82 Q50 46 88 82 Z; @hut 50 65 .6; red M18 46 L50 34 82 46
        @saucer:blood 18 46 .55 -20; @saucer:blood 50 34 .55
        @saucer:blood 82 46 .55 20; @rocket 78 16 .55 60; dashed W40 4 50 26 66 22
    """,
    "event.invasion": """
        *3 26 0 glow P20 28 28 28 35 82 13 82; @saucer:blood 50 24 1.35
        *3 26 0 @soldier:blood 22 78 .45; pen M6 82 H94
    """,
    "event.strafing-run": """
        fine M6 16 H26 M12 23 H30; blood P34 16 30 4 48 14 76 16 92 24 56 26 40 36 44 25 32 24
        lamp P64 17 74 17 80 21 66 21
        *3 22 0 red M38 38 L34 48 M31 55 L28 63; @hut 50 82; *2 52 0 @burst 24 73 .8
        @flame 54 70 .6; pen M6 82 H94
    """,
    "event.friendly-alien": """
        @puff:metal 24 32 .6; @saucer 34 68 1 -18; pen M6 82 H94 M74 54 L70 42 M80 54 L84 42
        bold M86 66 L93 56; lamp O70 41 2.2 O84 41 2.2
        *2 9 0 leaf R69 76 7 6; leaf O77 65 12 13; @eyeball 73 62 .8; @eyeball 81 62 .8
        pen M72 69 Q77 74 82 69; @heart:rose 76 26 .8
    """,
}
