"""The four looks that the book suggests for each of five enemies, facing right."""

LOOKS = {
    "wasp-larva": """
        *5 10 -3 blood O22 70 10 12; *5 10 -3 lamp O22 70 1.8; @wing 52 50; rose O72 52 12
        dark O76 48 3.4 4.4; white M78 57 Q92 54 90 66 Q86 60 76 62 Z; dark P13 66 3 72 13 75
    """,
    "tiny-people": "*3 25 0 @tiny 24 82; *2 25 0 @tiny 36 53; @tiny 49 27 .8",
    "chest-breaker": """
        *3 0 6 white M26 66 Q30 58 42 68 Q32 64 26 66 M74 66 Q70 58 58 68 Q68 64 74 66; blood O50 80 24 3
        blood M42 80 Q50 60 38 44 Q30 16 60 16 Q78 18 80 32 L58 34 76 42 Q60 48 54 42 Q64 62 58 80 Z
        *4 5 0 white P60 33 62 38 64 33; *4 1 7 chalk M47 50 H54; lamp P60 23 68 26 60 28
    """,
    "brain-bug": """
        *4 13 0 @tentacle:blood 31 50 .95 180; rose B18 46 24 20 50 14 78 20 84 48 50 60
        fine W30 40 34 26 42 36 48 22 W52 38 58 24 64 32 72 28 W28 48 38 42 46 50; @eye:blood 66 45 1.2
    """,
    "tentacled-orbs": "@orb 38 40 1.1; @orb 76 62 .6",
    "cave-human": """
        @legs:blood 48 82; *2 0 13 blood P40 36 22 30 18 20 14 22 18 35 40 43; wood P78 26 80 6 90 9 82 27
        *2 0 13 blood P56 36 74 30 78 22 82 24 78 35 56 43; blood R35 32 26 28 6
        wood P35 34 61 54 62 68 48 64 34 68; blood O50 24 10; dark P39 26 38 12 46 15 52 10 60 18 46 20
        lamp O50 23 2 O57 23 1.8; white R49 28 8 3
    """,
    "blue-rat": """
        scarlet W22 70 4 66 16 46 6 36; sky M18 78 Q14 42 46 42 Q62 42 68 50 L92 64 Q78 74 64 70 L60 78 Z
        blood O62 44 7 8; blood O76 59 2.6; blood O92 64 2.4; white P83 69 87 68 85 76
        *2 30 0 blood R24 77 14 5 2
        fine M86 64 L96 56 M86 65 L97 71 M28 52 L32 56 M36 48 L40 53 M46 48 L49 52
    """,
    "glowing-insects": """
        glow O34 40 22; glow O64 67 15; @bee:blood 48 36 1.3; lamp O29 41 8 7; @bee:blood 72 66 .8
        lamp O61 69 5
    """,
    "asteroid-worm": """
        steel B4 84 10 60 44 62 54 84; dark O28 68 14 4
        blood M16 68 Q8 14 56 12 Q80 12 92 26 L66 36 88 50 Q64 58 52 44 Q38 44 40 68 Z
        *4 6 -2.3 white P68 35 72 40 73 33; *3 6 3.6 white P69 38 74 36 73 41; lamp O64 23 2.6
        chalk M18 56 Q28 60 38 56 M20 42 Q30 50 40 46 M28 26 Q34 38 45 42 M44 16 Q44 30 51 40
    """,
    "arcade-octopus": """
        *4 18 0 @tentacle:blood 23 50 .95 180; blood M14 54 V30 H22 V20 H36 V12 H64 V20 H78 V30 H86 V54 Z
        *2 26 0 white R30 30 14 11; *2 26 0 dark R37 34 7 7; dark R43 46 14 4
    """,
    "world-turtle": """
        *2 36 0 blood R20 62 13 20 4; blood M66 54 Q72 36 86 40 Q100 50 88 58 L70 66 Z; @eyeball 86 47 .7
        sky M10 64 Q12 28 42 28 Q72 28 74 64 Z; leaf B20 54 24 36 42 34 38 50; leaf B46 60 50 42 68 48 64 60
        steel P34 30 42 14 47 23 51 19 56 31; blood R7 62 70 6 3; @puff:white 22 22 .6
        white P78 41 80 33 92 37 93 44 87 40 84 43
    """,
    "living-stone": """
        *2 22 0 blood P30 82 32 60 46 60 48 82; blood P24 30 46 20 76 28 68 64 32 64
        *2 60 0 blood P12 34 26 28 28 50 14 52; *2 60 0 steel P8 54 28 52 30 68 12 71
        steel P42 12 62 10 66 30 44 32; *2 9 0 lamp R49 19 5 4; chalk M38 34 L48 44 44 54 M48 44 L62 42 64 54
        @sprout 32 27 .7
    """,
    "tesla-coil": """
        steel R45 30 10 42; *4 0 10 blood O50 36 13 3.5; glow O50 19 16; blood O50 19 10; white~ O47 16 2.5
        dark P28 82 36 71 64 71 72 82; pen M60 18 L70 12 72 24 82 18 90 32 M40 18 L30 24 26 14 14 28
        @bolt 78 44
    """,
    "laser-turret": """
        dark P24 82 36 58 48 58 60 82 53 82 42 66 31 82; steel R56 38 22 8; *3 6 0 blood O62 42 1.8 7
        blood R20 28 38 30 9; dark O42 42 8; lamp O43 42 4; scarlet M82 42 H97; @sparkle 81 42
    """,
    "spiderbot-hive": """
        blood P26 70 20 40 36 14 56 14 72 40 66 70; *2 0 20 dark P40 24 52 24 56 31 52 38 40 38 36 31
        *2 0 20 lamp~ O43 31 1.5 O49 31 1.5; chalk M22 41 H34 M58 41 H70; *2 48 0 @mite:blood 24 73 .9
        @mite:blood 80 30 .6; fine M80 8 V26
    """,
    "bone-teleporter": """
        glow R28 22 44 52; *2 48 0 blood R22 16 8 60; blood R18 10 64 10 3; blood P16 82 22 73 78 73 84 82
        @bone 50 54 1.3 30; @bone 50 54 1.3 -30; @skull 50 36 1.2; dashed O50 67 18 3
    """,
    "gremlins": "@gremlin 50 48 .9; @gremlin 27 82; @gremlin 72 82 1.1",
    "carnivorous-plants": """
        thick W44 80 26 56 48 34 W48 80 56 62 70 62; @sprout 46 82 1.8; @trap 54 28 1.2 -10
        @trap 74 60 .75 10
    """,
    "six-legged-tiger": """
        scarlet W18 46 4 42 10 24; *3 19 0 dark P24 54 33 54 33 76 37 82 29 82
        *3 19 0 blood P16 54 26 54 21 76 25 82 15 82; blood R14 38 56 24 10; *5 9 0 dark P22 38 28 38 24 54
        *2 15 0 blood O67 27 4.5; blood O75 40 15 13; white O79 46 8 5; *2 11 0 lamp P68 35 75 37 70 40
        *2 7 0 white P74 49 77 49 76 58; ink O80 44 2 1.4
    """,
    "technician": """
        @body:blood 44 82 1.1; @face 44 82 1.1; lamp M34 23 Q35 13 44 13 Q53 13 54 21 H59 V23 Z
        dark M43 33 Q47 28 52 33 Z; blood P50 38 66 38 70 32 74 35 69 44 50 46; @spanner 76 24 1.1 20
        @mug 30 58 1.4; @bolt 24 20 .7
    """,
}

_SLUGS = {  # Where a part has a shorter name than its entry.
    "cave-human": "four-armed-cave-folk",
    "blue-rat": "giant-blue-rats",
    "arcade-octopus": "space-invader-octopus",
    "world-turtle": "world-turtle-hatchling",
    "gremlins": "gremlin-mob",
    "technician": "disgruntled-technician",
}
CREATURES = {f"creature.{_SLUGS.get(part, part)}": f"@{part}" for part in LOOKS}
