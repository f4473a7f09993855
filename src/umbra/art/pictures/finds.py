"""What exploring turns up: plain finds, Natural Formations, Remnants, and the marks left on a space."""

FINDS = {
    "find.resources": """
        @shard:glass 46 82 .7 -35; @shard:plum 68 82 .95 25; @shard:trim 57 82 1.3 -4
        @shard:white 76 82 .5 55
        @boulder 44 82 .5; @boulder 64 82 -.45; @sparkle 40 38 .7; @sparkle 78 32 .5
    """,
    "find.funding": """
        glow O59 60 29 21
        # A strongbox
        ?0 steel P40 54 44 36 80 36 78 54; ?0 dark P45 52 48 40 76 40 74 52
        ?0 lamp M41 58 Q58 40 77 58 Z; ?0 @coin 53 51 .8; ?0 @coin 65 49 .8 20
        ?0 paint R38 57 42 25 2; ?0 *2 28 0 steel R43 57 4 25
        ?0 white R55 61 8 8; ?0 ink O59 65 1.3; ?0 *4 0 -3 lamp R81 79 10 3; ?0 @coin 32 77 .7
        # Ingots
        ?1 *3 21 0 lamp P28 82 31 71 46 71 49 82; ?1 *2 21 0 lamp P38 71 41 60 56 60 59 71
        ?1 lamp P49 60 52 49 67 49 70 60; ?1 *3 10.5 -11 chalk M34 74 H43; ?1 *3 21 0 fine M36 78 H41
        # A vein of gems
        ?2 steel P28 82 33 54 46 36 64 31 80 46 90 82
        ?2 lamp P32 62 48 52 60 56 77 43 81 51 61 64 48 60 31 70
        ?2 rose P50 37 56 44 50 51 44 44; ?2 glass P72 60 80 69 72 78 64 69; ?2 rose P49 65 55 72 49 79 43 72
        ?2 fine M44 44 H56 M64 69 H80 M43 72 H55 M64 31 L62 44
        # A crashed pod, spilling its pay
        ?3 clay P36 50 22 44 32 32 46 40; ?3 white M32 48 L48 34 Q82 48 82 82 H56 Q40 68 32 48 Z
        ?3 clay P37 58 56 39 62 43 41 64; ?3 dark O63 63 9; ?3 @coin 64 64 .8; ?3 @boulder 54 82 .6
        ?3 @coin 76 76 .8 20; ?3 @coin 88 77 .7; ?3 @puff:metal 40 22 .5
        @sparkle 34 42 .8; @sparkle 86 48 .6
    """,
    "find.tunnel": """
        ?02 *2 46 0 wood R33 24 5 58; ?02 wood R29 20 60 5; ?0 @pendant 58 25 .7
        @boulder 78 82 1.1; @boulder 64 82 -.6; white P38 82 41 75 48 74 52 82
        ?13 bold M44 82 L54 54; ?13 steel M42 54 Q56 46 67 62 Q55 54 42 54; ?3 @toadstool 31 82 .4
    """,
    "find.wreckage": """
        @puff:metal 68 30 .8; @puff:metal 77 18 .5; paint P36 58 27 38 37 38 52 54
        metal P34 82 32 58 56 50 60 58 55 62 63 67 60 82; dark O45 66 5; glass O45 66 3; fine M36 76 L58 72
        pen M58 54 L68 48 M62 66 L72 60 74 64; white P66 82 72 68 86 74 90 82
        @gear:steel 80 80 .4; @flame 66 62 .7
    """,
    "find.terror": """
        dark P40 82 40 34 70 38 68 82; metal P28 82 28 36 36 28 44 28 48 36 42 44 46 56 40 66 40 82
        metal P66 82 70 62 64 50 72 34 84 38 84 82; *4 0 10 dark R32 42 3 4; *3 0 10 dark R77 48 3 4
        blood M40 82 Q54 74 68 82 Z; *3 4 1 red M52 44 L48 62; steel P82 82 86 72 92 76 93 82
        fine O36 23 2 3 O38 18 2 3 O78 29 2 3 O81 24 2 3
    """,
    "find.gambit": """
        glow O59 44 32; fine M30 30 L24 26 M88 56 L94 58 M32 58 L26 62 M86 20 L90 15
        dark P60 72 66 18 70 18 64 72; white M68 18 Q40 8 28 42 Q44 24 67 31 Z
        lamp M62 22 Q46 18 36 31 Q48 23 62 27 Z
        plum P70 20 82 24 70 29; @skull 68 23 .75; *3 -1 8 lamp R61 42 8 2.5; metal P42 82 47 72 77 72 82 82
        *3 10 0 lamp P52 74 55 77 52 80 49 77; @sparkle 44 50; @sparkle 82 44 .7
    """,
    "find.wormhole": """
        plum O59 48 28 33; dark O59 48 23 28; sky O59 48 18 23
        leaf M42 54 Q52 46 60 53 Q68 48 76 54 Q72 71 59 71 Q46 71 42 54
        lamp O65 38 4; pen M52 52 V45; moss O52 42 4; chalk W38 40 42 24 58 22 M80 56 Q77 72 62 74
        @sparkle 31 20 .6; @sparkle 88 74 .6
    """,
}

FORMATIONS = {
    "formation.surface-event": """
        sky M28 62 Q28 18 59 18 Q90 18 90 62 Z; lamp P50 38 80 22 56 45
        lava O51 42 5; @star 40 36; @star 78 44
        stone P27 82 27 62 38 54 48 61 68 57 91 62 91 82; @hut 74 60 .6
        fine M34 70 L30 76 M44 70 L40 76 M76 70 L72 76
        white P59 63 68 73 63 73 63 82 55 82 55 73 50 73
    """,
    "formation.breach": """
        glow P50 12 70 12 82 82 38 82; stone P27 12 52 12 46 22 53 30 42 40 27 34
        stone P91 12 66 12 72 22 64 32 78 42 91 34
        fine M36 16 L40 26 34 32 M82 18 L78 28 84 34; @boulder 56 54 .5 40; @boulder 68 62 .35 -30
        fine M56 36 V42 M61 26 V40 M67 46 V52; @boulder 48 82; @boulder 72 82 -.8; @boulder 61 82 .5
    """,
    "formation.eggs": """
        fine M40 12 Q42 26 38 36 M76 12 Q74 22 78 32; @drop:gas 38 39 .7
        @drop:gas 78 35 .6; moss M26 82 Q58 68 92 82 Z
        gas M30 70 Q30 50 39 48 Q48 50 48 70 Q39 86 30 70; gas M70 70 Q70 52 79 50 Q88 52 88 70 Q79 86 70 70
        @tentacle:blood 59 54 .65; gas M46 70 Q45 54 50 46 L55 53 59 46 64 53 68 46 Q73 54 72 70 Q59 92 46 70
        moss~ O37 60 2 O42 68 2.5 O54 66 3 O64 72 2.5 O64 60 1.7 O80 60 2 O82 70 2.5
    """,
    "formation.waste-dump": """
        steel R72 22 20 10; dark O72 27 3 6; leaf M70 28 Q62 34 63 74 H70 Q68 44 73 31 Z
        @barrel 40 78 1.3 -14
        @barrel:steel 72 72 1 78; leaf B22 82 36 70 58 76 80 70 96 82 60 84; @bone 54 74 .7 -35
        fine W36 46 32 40 39 36 35 29 W48 50 44 44 51 40 47 33 O52 62 2 O84 54 1.5
    """,
    "formation.spores": """
        gas~ B26 50 34 14 70 12 94 30 84 56; trim M46 82 L50 68 Q38 52 54 48 H64 Q80 52 68 68 L72 82 Z
        dark O59 49 5 2
        white O52 58 2 O65 60 2.5; @toadstool 35 82 .7 -8; @toadstool 83 82 .6 8
        fine M56 44 L50 36 M59 43 V32 M62 44 L68 36
        leaf O44 30 2.5 O58 24 3 O73 29 2.5 O38 42 1.6 O82 40 2 O49 19 1.5 O69 18 1.5
    """,
    "formation.eruption": """
        glow O59 40 28 25; dark P27 82 48 52 70 52 91 82
        lava M50 54 Q52 38 38 30 Q52 28 55 40 Q54 20 62 14 Q68 26 64 40 Q70 28 82 32 Q68 40 68 54 \
        L72 68 65 63 62 80 56 62 47 70 Z
        lamp~ M57 54 Q58 36 61 28 Q63 42 62 54 Z; lava O36 20 2.5 O80 20 2 O86 44 2 O32 44 1.8
    """,
    "formation.worms": """
        dark O38 79 10 3; dark O74 79 11 3; dark O82 18 7 3; dark O34 30 4 6; dark O54 20 4 2.5
        rose M67 80 Q72 56 58 50 L64 36 Q88 48 81 80 Z; *3 0 7 fine M70 60 Q76 62 81 58
        rose O58 42 9 11; dark O56 42 6 8
        white P52 37 58 35 56 41; white P52 47 58 49 56 43; @tentacle:rose 38 80 .9
        @tentacle:rose 82 18 .5 180
    """,
    "formation.unstable-ground": """
        dark P34 72 86 72 80 88 42 88; stone P26 70 44 68 47 76 42 82 26 82; stone P49 72 64 76 60 86 51 84
        stone P68 74 78 68 92 70 92 82 70 82; fine M32 70 L36 76 33 80 M84 70 L81 76 85 80
        bold M74 70 L69 46; lamp P66 24 82 48 53 50; pen M66 32 L67 41; ink O67.5 45 1.2
        @boulder 40 44 .4 30; fine M40 24 V34 M44 28 V35 M30 62 L27 59 M88 62 L91 59
    """,
    "formation.extreme-river": """
        liquid M26 82 V58 Q36 60 44 48 Q56 34 68 44 Q56 44 58 54 Q66 66 78 56 Q86 52 92 60 V82 Z
        *2 4 8 fine W30 67 38 62 46 69 54 64; fine W62 72 70 67 78 74 88 68; white P68 62 73 50 82 49 87 62
        @puff:white 38 32 .8; @puff:white 76 28 .7; @drop:liquid 58 28 .6
    """,
    "formation.mining-scar": """
        stone P34 8 50 8 49 92 34 92 37 60 32 40; stone P84 8 68 8 69 92 84 92 81 64 86 36; glow R52 8 14 84
        dark P47 8 51 8 52 40 50 92 46 92 48 50; dark P71 8 67 8 66 50 68 92 72 92 70 40; dashed M59 10 V90
        *4 0 20 fine M38 16 L45 21 M80 20 L74 25; @drop:lava 53 34 .6; @drop:lava 65 62 .6
    """,
    "formation.wild-cavern": """
        fine W34 12 30 24 36 36 W86 12 90 22 85 32; *3 0 8 leaf O35 18 3 1.6; *2 0 9 leaf O85 18 3 1.6
        *5 8 0 fine M46 44 V54; *5 8 0 lamp O46 55 1.4; @toadstool:plum 61 82 1.9; @toadstool 36 82 .75
        @sprout 48 82; trim O80 74 8 6; pen M76 79 V82 M84 79 V82 M78 69 L76 62 M83 69 L85 62
        @eyeball 76 61 .6; @eyeball 85 61 .6
    """,
    "formation.lair": """
        steel M26 82 Q26 30 58 26 Q92 30 92 82 Z; dark M37 82 Q38 42 59 40 Q80 42 81 82 Z
        *4 8 0 white P44 46 50 43 47 55; lamp P47 62 56 66 49 69; lamp P71 62 62 66 69 69
        fine M34 50 L40 52 M78 40 L74 46 M52 30 L54 36
        @bone 46 79 .9 -12; @skull 80 76 .75 15; @sprout 44 32 .7
    """,
    "formation.anomaly": """
        glow O59 46 30; trim P59 16 66 34 86 28 74 45 88 60 68 59 60 78 51 59 30 62 44 46 32 28 52 34
        pen W59 46 64 46 63 54 50 52 52 38 69 38 70 52; @boulder 34 78 .4 25
        @boulder 84 76 .35 -30; @sparkle 76 17 .6
    """,
}

REMNANTS = {
    "remnant.surface-event": """
        sky M28 62 Q28 18 59 18 Q90 18 90 62 Z; glow P54 40 64 40 72 60 46 60; @saucer 59 37 .6
        stone P27 82 27 60 46 61 76 55 91 62 91 82; fine M34 70 L30 76 M84 70 L80 76 M76 70 L72 76
        white P59 63 68 73 63 73 63 82 55 82 55 73 50 73
    """,
    "remnant.defence-system": """
        steel P34 82 42 62 76 62 84 82; *3 11 0 lamp P44 70 52 70 48 77; dark R54 54 10 8
        *2 0 8 dark R26 37 22 4; metal P44 32 72 28 82 42 74 56 44 54; blood O58 43 5; lamp~ O57 42 1.5
        fine M70 29 L68 38 74 44 M78 34 L90 56 84 82 M82 42 L87 52 78 62; @sprout 38 82 .7
    """,
    "remnant.sealed-barrier": """
        steel P30 82 34 16 84 16 88 82; trim P38 82 41 24 77 24 80 82; bold M59 24 V38 L55 42 V60 L59 64 V82
        *2 0 32 dark R30 33 58 5; metal O59 51 11; blood O59 49 3.5; blood P57 51 61 51 62 57 56 57
        *2 24 0 fine M44 74 L47 79 50 74 M45 45 H49 L45 51 H49
    """,
    "remnant.monolith": """
        glow O59 48 26 28; dark P48 78 51 22 66 17 70 78; metal R42 77 34 5; lamp O59 33 4
        *3 0 10 lamp P55 44 63 44 59 50; fine M43 34 L37 31 M42 48 H35 M75 32 L81 28 M76 47 H83
        @colonist 32 82 .8 12; *2 6 0 white R81 76 3 6; *2 6 0 @drop:lamp 82.5 73 .45
    """,
    "remnant.probe": """
        pen M64 46 L78 24 M46 50 L32 36; sky P26 34 36 24 46 36 36 46; fine M31 29 L41 41 M31 40 L41 30
        paint O58 60 18; fine M41 54 Q58 48 74 68; dark O60 54 6; lamp O60 54 3; @dish 78 26 .7 35
        stone M28 82 L40 68 52 74 64 71 78 72 91 82 Z; fine M44 76 L42 80 M70 75 L68 80 M75 76 L73 80
    """,
    "remnant.outpost": """
        pen M50 42 V18; blood P50 18 66 22 50 28; trim M27 82 Q28 44 50 42 Q72 44 73 82 Z
        fine M38 82 Q38 50 50 42 Q62 50 62 82
        dark M43 82 Q50 52 57 82 Z; lamp O50 54 3; pen M74 82 L82 34 90 82 M77 64 H87 M79 50 H85
        @dish 82 33 .65 25; @crate 72 82 .6
    """,
    "remnant.in-the-walls": """
        metal R32 22 54 50; *2 46 0 *2 0 42 ink O36 26 1.1; dark R39 30 40 32
        lamp P46 42 55 46 47 48; lamp P70 42 61 46 69 48
        steel P44 66 80 58 84 76 48 82; *3 1 4.5 fine M49 68 L78 62; *3 5 0 blood M39 58 Q43 54 42 68 Z
        *3 3 0 red M74 24 L80 38; @drop:leaf 36 77 .6
    """,
    "remnant.war-machine": """
        @walker:steel 60 82 -.95 5; moss B44 32 58 26 76 32 68 38 60 34
        fine M70 36 Q74 48 70 58; *2 0 8 leaf O72 46 2.6 1.4
        @sprout 40 82 .8; @boulder 62 82 .7; fine M30 22 H36 L30 28 H36 M39 14 H43 L39 18 H43
    """,
    "remnant.clone-vats": """
        pen M42 26 V16 H76 V26; gas R30 30 24 44 4; @colonist:blood 42 70 1.2; fine O35 37 1.5 O49 42 1.2
        gas P64 74 64 52 69 60 73 54 79 64 83 56 88 62 88 74; white P64 30 88 30 88 42 82 36 76 44 70 36 64 41
        *2 34 0 steel R28 24 28 7 2; *2 34 0 steel R28 73 28 9; gas M54 82 Q66 74 80 82 Z
        white P58 66 61 60 62 69
    """,
    "remnant.empty-room": """
        trim M28 82 Q24 18 59 16 Q94 18 90 82 H82 Q86 26 59 24 Q32 26 36 82 Z; lamp P59 13 64 20 59 28 54 20
        *2 54 0 *3 0 12 lamp O32 48 1.5; glow P56 30 62 30 74 76 44 76; metal O59 78 17 4
        fine M50 44 L54 50 46 50 Z O68 48 3 M56 58 H62 L59 64
    """,
    "remnant.assassin": """
        steel R28 60 20 22; dark R31 64 14 9; chalk M32 69 L35 66 37 71 40 66 44 70
        pen M38 60 V44; @waves 38 46 .8; scarlet M30 30 L46 46
        dark M56 82 Q60 56 62 46 Q60 26 72 22 Q86 28 83 46 Q88 60 91 82 L82 77 74 82 65 77 Z
        blood~ P64 36 71 38 65 41; blood~ P80 36 73 38 79 41; white P60 62 48 48 63 57
    """,
    "remnant.cryo-pods": """
        pen M43 24 V14 H91 M75 24 V14; *2 32 0 metal R30 22 26 60 10; *2 32 0 glass R34 28 18 36 7
        *2 32 0 paint R37 46 12 17 3; *2 32 0 clay O43 39 5.5; *2 32 0 fine M39.5 39 H42 M44 39 H46.5
        *2 32 0 chalk M36 56 L50 46
        *2 32 0 *3 5 0 lamp O38 71 1.4; *2 32 0 *3 5 0 white P35 64 39 64 37 68; @puff:white 59 78 .6
    """,
    "remnant.teleporter": """
        glow R40 24 38 50; *4 0 11 dashed O59 33 19 3; *2 50 0 steel R31 22 6 54
        *2 50 0 *3 0 14 lamp O34 34 1.6
        paint P28 16 90 16 82 25 36 25; paint P27 82 34 73 84 73 91 82; glass O59 73 19 3
        plum~ O59 38 5 M52 46 H66 V52 H52 Z M53 55 H65 V59 H53 Z M54 62 H58 V68 H54 Z M61 62 H65 V66 H61 Z
        @sparkle 70 42 .6; @sparkle 47 58 .5
    """,
}

# Marks are laid over a room's own picture, so they keep to its edges.
MARKS = {
    "mark.damage": """
        dark P60 10 66 24 59 31 68 44 63 31 71 24 69 10; pen M94 34 L82 40 85 47 76 54 M6 30 L18 36 16 44
        dark P52 82 58 73 66 77 74 69 84 76 90 82; metal P26 82 30 74 40 72 46 82
        fine W38 11 36 22 42 26; ?02 @sparkle 43 29 .6
        ?13 @flame 66 78 .6; ?23 @puff:steel 80 56 .6
    """,
    "mark.graffiti": """
        ?0 scarlet O42 34 12 M36 37 Q42 45 48 37; ?0 blood~ O38 30 1.8 O46 30 1.8
        ?0 red M36 45 V54 M45 46 V51; ?0 say 72 34 11 BUY!
        ?1 scarlet P42 20 46 30 56 30 48 37 51 47 42 41 33 47 36 37 28 30 38 30
        ?1 red M33 48 V56; ?1 say 74 34 11 SALE
        ?2 @heart:blood 41 33 1.7 -10; ?2 red M42 45 V55; ?2 say 73 34 10 OBEY
        ?3 @burst 42 33 1.1; ?3 @coin 42 33 .8; ?3 say 74 34 10 NEW!
        scarlet W58 42 66 38 74 44 88 39; red M66 41 V50 M80 42 V47
    """,
    "mark.thorns": """
        thick W8 80 14 40 44 70 60 60 92 78 W10 18 40 34 60 12 90 30 84 60
        red W8 80 14 40 44 70 60 60 92 78 W10 18 40 34 60 12 90 30 84 60
        blood P12 60 4 52 14 54; blood P26 54 32 44 31 57; blood P44 64 46 76 50 65; blood P70 64 78 56 76 68
        ?13 @sparkle 58 40 .6; ?23 rose O38 58 3.5; blood P22 24 22 36 28 27; blood P46 24 46 12 52 21
        blood P68 20 66 31 74 23; blood P87 38 97 38 87 44
    """,
    "mark.mine": """
        pen M59 70 V62 M50 72 L45 66 M68 72 L73 66; ink O45 66 1.6 O73 66 1.6
        dark M45 82 Q47 68 59 68 Q71 68 73 82 Z
        paint R43 78 32 4; rose O59 61 2.6; fine M53 57 L50 54 M59 55 V51 M65 57 L68 54
    """,
    "mark.vines": """
        pen W8 14 28 22 50 10 72 22 92 13 W30 18 26 32 33 42 29 52 W86 16 90 34 83 48 88 64
        @sprout 20 18 .6 170; @sprout 44 14 .7 190; @sprout 66 18 .7 170
        @sprout 29 34 .6 100; @sprout 88 32 .6 -100
        @sprout 86 56 .7 -80; @sprout 29 50 .5 180; trim O56 20 2.6 O83 42 2.4 O24 28 2.2
    """,
    "mark.acid": """
        leaf M38 10 H80 Q72 14 71 22 Q68 28 66 18 Q62 16 61 32 Q57 40 55 22 Q52 14 48 20 Q44 22 38 10
        ?012 @drop:leaf 58 46; ?013 @drop:leaf 69 36 .7; ?023 @drop:leaf 59 62 .8; dark O59 81 14 3
        leaf B34 82 48 74 60 79 72 74 86 82 60 84
        fine W44 72 41 67 46 64 43 59 W76 72 73 67 78 64 75 59
    """,
    "mark.security": """
        steel R71 10 18 4; *2 0 4 dark R60 17.5 14 2.2; friend M72 14 H88 Q89 27 80 27 Q71 27 72 14
        trim O79 20 2.6
    """,
    "mark.colonist": """
        @colonist 50 82; ?1 @crate:wood 61 68 .45; ?2 @spanner 59 63 .35; ?3 @cat 64 82 .7
    """,
}

BARRIERS = {
    "barrier.defensive": """
        steel R74 12 16 70; metal R77 18 10 58; pen M77 44 H81 V50 H87; *2 0 62 lamp R72 12 20 8
        *2 0 62 *3 6 0 dark P73 20 76 12 79 12 76 20; *2 0 34 paint O82 30 2.6
    """,
    "barrier.offensive": """
        *5 0 12 white P80 18 66 23 80 27; *5 0 12 white P86 18 95 23 86 27
        dark R79 12 8 70; paint R74 77 18 5; paint R74 11 18 4
        @bolt 83 46 1.1; fine M66 24 L70 29 64 31 68 35 M66 60 L70 65 64 67 68 71
    """,
    "barrier.secret-passage": """
        dark R70 34 20 48; dashed M68 82 V32 H92 V82; wood P62 30 80 35 80 82 62 85; *3 0 15 pen M62 46 L80 47
        *3 0 15 *3 5 0 paint R64 37 3.5 9; @eye:glass 79 22 .9; lamp~ O84 52 1 O87.5 52 1
    """,
}
