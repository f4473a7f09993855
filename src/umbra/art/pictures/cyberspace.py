"""The Cyberscape: Systems, Defences, Programs and Digital Threats."""

# Every System is an emblem on a microchip.
_CHIP = """
    *6 10 0 steel R23 8 4 76; *6 0 10 steel R12 19 76 4; paint R17 13 66 66 4; white R21 17 58 58 2
"""

_EMBLEMS = {
    "system.marine-aim-assist": """
        @helmet:sky 50 118 1.4; red O50 46 21 M50 20 V30 M50 62 V72 M24 46 H34 M66 46 H76
    """,
    "system.anatomical-database": """
        sky R26 21 30 50; @skull 41 31 .9; chalk M41 39 V60 L35 69 M41 60 L47 69
        *3 0 5 chalk M33 46 Q41 40 49 46
        *3 0 8 metal R59 46 16 8 3; @heart:rose 67 32 .9
    """,
    "system.robotic-overdrive": """
        @flame 38 44 .9 -25; @flame 62 44 .9 25; steel R33 38 34 28 4
        *2 16 0 lamp O42 49 5; *2 16 0 @bolt 42 49 .4
        white R40 58 20 5; *3 5 0 fine M45 58 V63; @bolt 50 28
    """,
    "system.self-destruct": """
        pen W54 36 58 24 68 28; dark O46 53 17; steel P50 33 59 38 56 43 47 38; @skull 46 54; @burst 69 28 .6
    """,
    "system.meat-exe": """
        @bone 52 48 2.9 -40; wood B26 54 34 28 62 30 66 52 44 70; rose O44 50 12 15
        pen M38 50 H44 V42 H49 M42 57 H50 V51
        lamp O38 50 1.8; lamp O49 42 1.8; lamp O50 50 1.8
    """,
    "system.missile-cmd": """
        dashed M28 70 Q28 36 40 28 M72 70 Q74 50 68 40; @rocket:rose 52 44 1.15 15
        @burst 36 27 .55; *2 38 0 @hut 31 74 .55
    """,
    "system.garden-of-eden": """
        wood M44 72 Q49 58 46 44 H54 Q52 60 57 72 Z; @puff:leaf 50 38 1.9
        rose O38 39 3; rose O52 30 3; rose O62 41 3
        bold W44 66 58 62 42 56 60 52; leaf O62 53 3.4 2.4; *2 36 0 @sprout 32 73 .8
    """,
    "system.fix-it-felicia": """
        wood O33 46 5 9; wood O46 40 15; clay O47 44 11; lamp M33 37 Q34 24 47 24 Q59 24 60 35 H64 V38 H33 Z
        ink O44 43 1.2 O52 43 1.2; pen M43 49 Q48 53 53 48; sky M32 75 Q32 56 47 56 Q62 56 62 75 Z
        @spanner 69 52 1.1 12
    """,
    "system.trap-master": """
        fine M38 30 L30 44 M62 30 L70 44; @eye:rose 50 28 1.3; @jaw 38 68 -1 62
        @jaw 62 68 1 -62; dark R34 66 32 5 2
        lamp P41 65 58 65 58 54; fine O54 61 1.3
    """,
    "system.swarm-rush": """
        @mite:steel 60 30 .7; @mite:steel 38 44 .7; @mite:steel 62 52 .8; @mite:steel 40 65 .6
        fine M26 26 H42 M30 31 H42 M56 68 H72
    """,
    "system.house-always-wins": """
        dark P26 38 50 21 74 38; rose R29 38 40 32; *3 12 0 white R32 44 10 14
        *3 12 0 lamp P37 46 40.5 51 37 56 33.5 51
        dark R40 63 18 4; pen M69 58 H74 V46; lamp O74 45 2.6
    """,
    "system.character-creation-redo": """
        @colonist 49 63 1.25; bold M29 46 Q30 22 52 23 Q62 23 68 31 M71 46 Q70 70 48 69 Q38 69 32 61
        leaf P73 26 73 38 62 34; leaf P27 66 27 54 38 58
    """,
    "system.diamond-hands": """
        sky P41 24 59 24 66 33 50 52 34 33; fine M34 33 H66 M44 33 L50 52 56 33 50 24 Z
        clay M38 74 L26 56 V44 Q31 42 32 54 L38 56 Q48 60 47 74 Z
        clay M62 74 L74 56 V44 Q69 42 68 54 L62 56 Q52 60 53 74 Z
    """,
    "system.player-has-joined": """
        clay O50 36 14; dark R34 29 32 11 4; sky R38 32 24 4; pen M45 44 Q50 48 55 44
        steel M28 70 Q28 52 40 54 H60 Q72 52 72 70 Q64 72 60 65 H40 Q36 72 28 70
        @cross:dark 38 60 .6; rose O61 59 1.8; lamp O66 62 1.8
    """,
}

SYSTEMS = {system: _CHIP + emblem for system, emblem in _EMBLEMS.items()}

DEFENCES = {
    "defence.firewall": """
        @flame 26 48 1.3; @flame 74 48 -1.3; @flame 50 48 1.7; rose R12 44 76 38; *3 0 9.5 pen M12 53.5 H88
        *2 0 19 *3 19 0 pen M31 44 V53.5; *2 0 19 *4 19 0 pen M21.5 53.5 V63
    """,
    "defence.sandbox": """
        dashed M12 68 V18 H88 V68; lamp M14 70 Q40 54 86 68 Z
        lamp M24 66 V40 H29 V44 H33 V40 H38 V50 H46 V40 H51 V44 H55 V40 H60 V66 Z
        dark M38 66 Q42 50 46 66 Z; pen M53 40 V28; trim P53 28 63 31 53 34; paint P66 52 82 52 79 67 69 67
        pen M66 52 Q74 40 82 52; wood R10 68 80 14; fine M10 75 H90
    """,
    "defence.scan": """
        moss O46 42 28; chalk O46 42 18 O46 42 8 M46 14 V70 M18 42 H74; leaf M46 42 L66 22 Q74 30 74 42 Z
        @germ:blood 34 52 .45
        bold O46 42 28; paint P64 66 69 61 90 78 85 84
    """,
}

PROGRAMS = {
    "program.anti-virus": """
        fine M6 36 H20 M10 46 H22 M6 56 H24; bold M44 66 L34 76 28 72 M56 66 L62 81 H69
        sky M52 14 Q62 22 76 22 Q78 58 52 72 Q26 58 28 22 Q42 22 52 14
        @cross:white 52 50 1.6; *2 14 0 @eyeball 46 31 .9
    """,
    "program.mobile-backup": """
        *2 28 0 @wheel 36 75 .9; sky P26 22 66 22 76 32 76 70 26 70; metal R36 22 26 14
        dark R53 25 5 8; white R33 44 36 26
        ink O44 53 1.8 O58 53 1.8; pen M44 60 Q51 66 58 60; ?13 @heart:rose 84 20 .7
    """,
    "program.hunter-killer": """
        fine M4 40 H16 M2 56 H14; friend P38 40 40 16 60 38; friend P26 48 12 28 18 48 12 68
        sky M22 48 Q52 24 94 46 L66 52 84 58 Q50 72 22 48; *3 6 -1 white P68 52 71 56 73 51
        lamp P68 41 77 44 69 46
        friend P44 56 38 74 58 58; *3 4 0 fine M52 43 V52; dark R56 30 22 3
    """,
    "program.user": """
        @body:sky 46 82 1.1; @face 46 82 1.1; dark R38 22 20 7 2; lamp R46 24 10 3
        chalk M40 38 V48 H46 V54 M52 38 V46
        sky P54 38 70 44 68 50 53 45; white P70 22 70 44 75 39 79 47 83 45 79 37 86 37
    """,
    "program.avatar": """
        glow O50 40 36; glass M40 36 H30 V28 H20 V18 H8 V36 H14 V46 H24 V54 H40 Z
        glass M60 36 H70 V28 H80 V18 H92 V36 H86 V46 H76 V54 H60 Z
        friend P38 32 62 32 58 54 64 72 50 82 36 72 42 54; lamp P50 38 55 45 50 52 45 45; chalk M50 56 V74
        sky O50 23 9; white~ R44 22 4 2 R52 22 4 2; lamp P41 16 39 5 46 10 50 2 54 10 61 5 59 16
    """,
    "program.minesweeper": """
        dark R18 68 40 14 7; *3 13 0 metal O25 75 3.6; sky R22 44 32 24 3; lamp O38 32 13
        ink O34 29 1.5 O43 29 1.5; pen M32 36 Q38 42 45 36
        bold M52 52 L64 56; pen M66 66 V34; rose P66 34 82 40 66 46
        pen M70 73 H92 M81 62 V82 M73 65 L89 81 M89 65 L73 81; dark O81 73 7.5; white~ R77 69 3 3
    """,
    "program.defender": """
        dark R58 40 26 6; steel R80 38 6 10
        sky M28 82 L34 70 V34 L28 28 V14 H37 V20 H44 V14 H52 V20 H59 V14 H68 V28 L62 34 V70 L68 82 Z
        dark R40 36 20 8 3; lamp~ O48 40 1.8 O55 40 1.8
        fine M34 52 H62 M34 61 H62 M34 70 H62 M46 52 V61 M54 61 V70; lamp R90 41 4 4
    """,
}

THREATS = {
    "threat.virus-flood": """
        rose M6 82 V62 Q20 50 34 62 Q50 50 64 62 Q80 50 94 62 V82 Z; @germ:blood 28 50 1.2
        @germ:blood 62 34 1.4; @germ:blood 78 66 .9
        @germ:blood 48 70 .7; @germ:blood 26 20 .7
    """,
    "threat.malware-mite": """
        leaf M22 82 V62 H58 Q58 70 66 68 Q66 76 78 74 V82 Z; fine M28 68 H40 V76 H54
        lamp O28 68 1.6 O54 76 1.6
        pen M46 38 L40 24 M58 38 L64 24; @mite:blood 52 46 1.8; leaf R74 62 3 3; leaf R82 68 3 3
    """,
    "threat.trojan-horse": """
        dark M74 40 Q92 40 88 62 L78 48 Z; dark P36 10 48 14 56 38 44 38
        blood P12 28 28 12 32 4 38 12 48 36 78 36 78 70 68 70 66 56 44 56 42 70 32 70 30 32 18 36
        lamp O28 21 2; dark R50 41 16 10; lamp~ O55 46 1.4 O61 46 1.4; chalk M34 42 H46 M34 50 H46 M70 44 H76
        wood R22 68 64 6; *2 42 0 @wheel 33 76 .8
    """,
    "threat.pop-up": """
        metal R16 6 76 62; white R6 13 82 69; blood R6 13 82 8; white R79 14.5 6 5
        fine M80 15.5 L84 18.5 M84 15.5 L80 18.5
        ?0 say 47 30 7.5 YOU WON A MOON; ?0 @burst 30 49; ?0 @coin 30 49 .8; ?0 metal O60 49 13
        ?0 steel O56 45 3.5; ?0 steel O65 54 2.5
        ?0 rose P64 38 58 33 58 40 71 42 72 35
        ?1 say 47 31 7.5 BLOBS NEAR YOU!; ?1 leaf O32 50 14 12; ?1 *3 8 0 @eyeball 24 46 .8
        ?1 rose O32 56 4 2
        ?1 @heart:blood 60 46 1.2 15; ?1 @heart:rose 74 55 .7
        ?2 say 47 31 8 ADOPT A CATATO; ?2 *2 30 0 @catato 32 53; ?2 @sparkle 47 41 .7
        ?3 say 47 31 7.5 LONGER TENTACLES!; ?3 @tentacle:plum 24 63 .45
        ?3 bold M36 54 H50 L46 50 M50 54 L46 58
        ?3 @tentacle:plum 64 64 .9; ?3 @sparkle 76 42
        trim R20 67 52 11 5; ?0 say 46 75 7 CLAIM IT; ?1 say 46 75 7 SAY HELLO
        ?2 say 46 75 7 BUY TWO; ?3 say 46 75 7 TRY NOW
        white P70 72 70 88 74 84 77 90 80 88 77 82 82 82
    """,
    "threat.spyware": """
        blood P22 82 28 54 20 44 50 54 80 44 72 54 78 82; pen M36 52 L50 68 64 52 M50 68 V82
        @eye:blood 50 41 2.4
        dark M16 32 Q50 20 84 32 Q50 36 16 32; dark P32 28 36 10 50 14 64 10 68 28; red M34 24 H66
    """,
    "threat.thorns": """
        @barb 34 68 1 -35; @barb 66 68 1 35; @barb 50 66 1.4; steel R28 66 44 16 2; *5 8 0 lamp R32 72 4 4
    """,
    "threat.juggernaut": """
        *2 26 0 dark R28 64 18 18 2; blood P18 24 82 24 72 66 28 66; *2 68 0 white P10 24 14 8 22 22
        *2 66 0 blood R6 22 22 22 6
        *2 68 0 dark R9 44 14 10; *2 68 0 blood R5 52 22 20 4; steel M36 38 Q34 12 50 12 Q66 12 64 38 Z
        lamp R41 24 18 4
        *3 0 6 chalk M38 46 H62; *2 68 0 *3 5 0 chalk M11 64 V70
    """,
    "threat.worm": """
        *4 11 0 blood R42 68 11 12; *3 0 -12 blood R75 56 11 12; *3 -11 0 blood R64 32 11 12
        blood R14 24 28 26 3
        *2 10 0 white R18 29 7 8; *2 10 0 dark R18 32 4 5; *3 7 0 white P17 44 23 44 20 54
        rose R32 71 7 7; rose R24 73 4 4; pen M22 24 L18 14 M34 24 L38 14
    """,
    "threat.turncoat-security": """
        steel R30 10 40 7; *2 0 9 dark P12 50 36 32 38 36 14 54; friend M32 17 H68 Q72 52 50 52 Q28 52 32 17
        blood P50 17 68 17 68 36 62 49 50 52 54 38 46 30
        @eye:blood 50 33 1.3; @colonist 60 82 .9 15; @burst 12 64 .6; @bolt 80 36; fine M44 66 H50 M42 72 H50
    """,
    "threat.executors": """
        *2 46 0 *2 0 40 @executor 25 42
    """,
    "threat.cloaking": """
        blood M50 12 Q34 14 34 34 Q24 56 20 82 L32 76 42 82 50 77 Z
        dashed M50 12 Q66 14 66 34 Q76 56 80 82 L68 76 58 82 50 77
        dark O50 31 11 9; *2 10 0 lamp O45 31 2.4 1.6; *3 4 12 blood~ R53 46 5 5; *3 5 13 rose~ R61 42 4 4
    """,
    "threat.request-flood": """
        @letter 26 72 1 -8; @letter 52 73 1 6; @letter 77 71 1 -12; @letter 38 54 1 14
        @letter 66 52 1 -10; @letter 52 34 1 20
        @letter 22 28 .7 -30; @letter 78 20 .7 30; fine M18 10 V18 M50 10 V20 M86 32 V40
    """,
    "threat.infiltrator": """
        fine M54 2 V36; @body:blood 54 82 -1; dark O54 31 9; *3 5 0 leaf O47 30 2.4; @rifle:blood 54 82 -1
        white P72 26 86 30 81 50 67 46; @heart:blood 76.5 38 .5 15; steel R40 2 28 4
    """,
}

CYBER_PARTS = {
    "jaw": """
        *3 6 0 white P7 -1 10 -10 13 -1; steel R2 -2 24 4 2
    """,
    "barb": """
        blood P-4 0 -4 -12 -12 -18 -3 -18 -2 -28 -8 -34 -1 -33 1 -44 3 -28 10 -29 4 -21 4 -10 11 -11 4 -3 4 0
    """,
    "executor": """
        wood R13 -34 2 34; white M14 -33 L22 -37 Q26 -28 22 -20 L14 -25 Z
        blood P-13 0 -9 -20 0 -37 9 -20 13 0
        dark R-6 -23 12 6 2; lamp~ O-2.5 -20 1.3 O2.5 -20 1.3; chalk M-6 -10 L-2 -7 -6 -4 M0 -4 H5
    """,
    "catato": """
        wood P-9 -4 -8 -14 -2 -8; wood P9 -4 8 -14 2 -8; wood O0 0 12 9; ink O-4 -1 1.1 O4 -1 1.1
        fine M-3 3 Q-1 5 0 2 Q1 5 3 3 M-8 2 H-15 M8 2 H15
    """,
    "letter": "white R-13 -9 26 18; pen M-13 -9 L0 2 13 -9; blood O0 2 3",
}
