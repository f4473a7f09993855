"""Forgotten Terrors: four bodies, and a part for every trait.

Every body faces left, with the top of its head near 24,30, its jaw near 16,56 and its trunk round 58,42.
Each trait has a place of its own on that frame, so any of them can be worn together.
"""

BODIES = (
    # A hunter.
    """
        dark P52 52 42 64 46 82 47 66 58 58; dark P70 52 78 64 72 82 83 64 78 50
        blood M80 48 Q104 40 97 18 Q93 8 80 5 L86 12 79 15 Q92 18 90 28 Q88 36 78 36 Z
        dark P36 32 35 14 45 25 48 10 56 22 64 10 66 23 76 14 75 30; dark M38 42 L16 44 Q24 52 16 62 L40 56 Z
        blood M32 42 Q38 20 58 21 Q80 22 84 46 Q80 60 62 58 Q44 62 32 42; *4 8 1 pen M50 24 Q57 36 51 50
        *5 5.4 .6 white P6 43 9 54 11 44; *3 6 -1.5 white P12 64 14 55 18 63
        blood M44 32 Q22 20 3 44 L34 47 Q36 59 8 65 Q34 70 46 50; *3 7 -2 lamp P14 40 20 34.5 19.5 40
        blood M50 50 L33 68 24 82 39 71 57 56; blood M65 48 L57 66 62 82 64 67 74 52
        blood M77 46 L92 58 95 82 86 62 74 54
    """,
    # A thing from the deep.
    """
        *3 15 0 @tentacle:dark 46 50 -.95 180; @tentacle:blood 78 42 1 35
        *4 14 0 @tentacle:blood 38 50 .98 180
        blood M8 44 Q12 26 34 26 Q56 10 76 24 Q92 40 80 56 Q50 64 30 62 Q10 66 8 44
        *3 10 1 pen M54 24 Q62 30 60 38; dark O20 53 10 7; *3 6 0 white P12 48 17 47 15 54
        *2 6 0 white P16 59 21 60 18 54
        @eye:lamp 28 37 1.3
    """,
    # An engine.
    """
        *2 26 0 dark P48 54 58 66 52 82 60 82 65 65 56 52; *3 11 0 steel P46 24 50 10 55 24
        @gear:steel 84 36 1.2
        blood P36 30 46 21 74 21 86 38 80 58 40 58; dark O60 40 10; lava O60 40 6; *3 4 0 chalk M72 46 V54
        dark R14 44 24 14; *4 6 0 white P8 45 14 45 11 53; *4 6 0 white P10 59 16 59 13 52
        blood P4 45 10 30 36 27 42 36 42 62 8 65 8 59 34 57 34 45; lamp P13 35 30 33 28 39 12 40
        *2 28 0 blood P46 52 32 66 36 82 28 82 24 64 40 48; *2 28 0 steel O43 52 4.5
    """,
    # A serpent.
    """
        blood M50 82 Q98 86 94 56 Q92 40 98 26 Q82 36 82 56 Q80 70 50 68 Z; blood B26 84 30 62 76 62 80 84
        dark P40 28 42 10 52 20 62 8 66 22 80 16 78 30 88 32 78 42
        blood M34 30 Q56 12 76 28 Q90 50 66 72 H44 Q64 56 54 48 Q46 44 36 50 Z; *4 -3 7 chalk M66 42 L76 45
        dark P34 44 12 44 14 60 36 54; *2 9 0 white P8 44 10 57 14 44
        blood M42 32 Q20 20 4 42 V45 L32 46 Q30 58 10 61 Q34 70 44 48; lamp P15 38 26 32 25 39
        *4 8 0 pen M38 72 Q41 76 38 80
    """,
)

BEHIND = {
    "terror.vacuum": """
        plum O56 42 38; dark O56 42 31; chalk W24 30 40 6 70 10 M88 54 Q82 76 56 77
        white~ O32 18 1 O78 14 1.2 O26 66 1 O86 28 1
        fine M2 14 L16 20 M4 24 L14 27 M2 74 L18 68; @boulder 10 12 .35 30
    """,
    "terror.dark-avatar": """
        plum M54 28 V18 H62 V10 H72 V2 H98 V8 H92 V15 H86 V22 H80 V30 Z; *3 7 -7 dark R70 19 5 5
        plum M50 28 V16 H46 V8 H40 V2 H30 V9 H35 V18 H40 V28 Z
    """,
    "terror.blackout": """
        @puff:dark 16 15 1.3; @puff:dark 86 72; chalk M16 2 V9; steel R13 7 6 4
        white O16 17 6; pen M13 14 L19 20 M19 14 L13 20
    """,
    "terror.expanding": """
        rose B0 84 2 64 18 70 30 62 50 72 70 60 84 66 100 52 100 84 50 84
        @tentacle:rose 92 66 .7; @tentacle:rose 6 76 .5 -10
        blood O14 76 2.5; blood O90 72 3; blood O52 77 2
    """,
    "terror.noxious": """
        @puff:gas 44 12 .9; @puff:gas 88 50 .8; @puff:gas 12 72 .8; leaf O32 6 2 O58 4 1.6 O97 40 1.6
    """,
    "terror.factory": """
        steel P62 28 63 8 73 8 75 30; lamp R63 13 10.5 4; dark R61 6 14 3
        @puff:metal 84 6 .55; @quadcopter:steel 70 76 .4
    """,
    "terror.marketing": """
        pen M58 24 V10; lamp R44 0 30 14 2; @coin 52 7 .7; red M60 4.5 H70 M60 9.5 H67
    """,
}

IN_FRONT = {
    "terror.hologram": """
        *6 0 8 sky~ R26 24 58 1; *3 4 14 sky~ R78 27 12 3; dashed M50 79 L4 30 M50 79 L96 30
        steel R41 78 18 4; sky O50 78 5 2
    """,
    "terror.teleporting": """
        plum M70 14 Q92 16 90 46 Q88 72 70 74 Q84 66 84 44 Q84 22 70 14; dashed M70 14 Q58 44 70 74
        @sparkle 94 24 .7; @sparkle 92 62 .6
    """,
    "terror.hive-mind": """
        rose B34 30 34 14 48 10 62 16 60 30; fine W39 26 40 17 46 23 49 14 W50 26 53 18 58 23
        @mite:blood 32 76 .5
    """,
    "terror.collector": """
        @shard:sky 72 28 .45 -10; @coin 80 20 .7; wood M66 26 H84 Q94 46 76 46 Q60 46 66 26
        fine M66 30 H85 M74 36 H80 V41 H74 Z
    """,
    "terror.horrifying": """
        @eye:lamp 50 34 .8 -15; @eye:lamp 62 30 .6 20; @eye:lamp 68 50 .7; @skull 56 47 .75
    """,
    "terror.charging": """
        bold W72 56 78 72 88 62 92 72; lamp R88 70 9 7; pen M90.5 77 V81 M94.5 77 V81
        @bolt 76 40 1.2; @bolt 64 12 .9
    """,
    "terror.acidic": """
        leaf M8 58 H24 Q20 62 19 70 Q16 74 15 64 Q12 62 11 67 Q8 66 8 58
        @drop:leaf 11 74 .6; leaf O17 81 13 2.4
    """,
    "terror.prisoner": """
        steel P36 28 42 27 46 56 40 58; *3 1 9 ink O40 34 1; *3 2 5 metal O45 60 2 3
        dark O53 76 7; chalk M49 74 Q50 71 53 71
    """,
    "terror.virus": """
        @germ:leaf 68 68 .6; leaf R46 40 5 5; leaf R51 45 4 4; leaf R80 52 5 5
        leaf R85 47 3 3; leaf R27 21 4 4
    """,
    "terror.distress-call": "pen M30 29 L33 14; lamp O33 13 2.6; @waves 33 13 .8",
    "terror.leader": "lamp P13 33 7 18 15 23 18 13 23 21 29 15 28 28; rose O20 26 1.8",
    "terror.enslave": "bold M84 46 L98 42; fine M87 45 V62 M96 43 V62; @bot:sky 91 78 .33",
    "terror.whitelist": """
        chalk M34 48 L34 62 M42 48 L37 62; white R28 61 15 12 1; moss P31 67 34 71 41 64 39 63 34 67 33 65
    """,
}

TRAITS = (*BEHIND, *IN_FRONT)


def compose(trait_ids: frozenset[str], body: int) -> str:
    """The drawing of a Terror. Parts are layered in one order, whichever order the cards came in."""
    if unknown := trait_ids.difference(TRAITS):
        raise KeyError(f"Not a Terror's trait: {', '.join(sorted(unknown))}")
    behind = [part for trait, part in BEHIND.items() if trait in trait_ids]
    in_front = [part for trait, part in IN_FRONT.items() if trait in trait_ids]
    return "\n".join([*behind, BODIES[body], *in_front])
