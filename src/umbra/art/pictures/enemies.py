"""Enemies, in red. They are drawn facing right, like the limbs they share, and shown facing left."""

ENEMIES = {
    "enemy.native": """
        blood M36 60 Q18 74 6 56 Q8 82 40 70 Z; *2 14 0 blood P34 62 44 62 40 72 48 82 36 82 33 72
        dark R74 22 2.5 60; pen M68 12 Q68 24 75 24 Q82 24 82 12; trim P75 4 79 13 75 21 71 13
        *3 -2 9 dark P38 24 26 22 35 33
        blood B28 70 32 28 60 28 64 70; lamp B46 66 48 40 60 40 60 66; *3 0 6 fine M49 47 H59
        steel P33 36 46 33 48 42 32 48
        blood P42 44 58 52 74 46 76 52 57 58 40 50; pen M46 18 L42 8 M54 18 L56 8
        blood B34 34 36 12 62 16 74 32 54 38
        lamp O42 8 3; lamp O56 8 3; ink O43 8 1 O57 8 1; pen M52 29 H67; *2 6 0 white P56 29 58 34 60 29
    """,
    "enemy.brood-mother": """
        *3 13 0 dark P40 54 28 62 24 82 32 66 44 60; blood B2 56 8 24 42 26 54 52 28 70
        gas O18 44 5 6; gas O31 38 5 6; gas O29 54 5 6; gas O41 49 4 5; blood B44 60 50 30 72 28 68 62
        dark P62 24 46 6 64 14 64 3 74 14 80 6 80 22; blood M58 22 Q82 10 94 34 L76 36 88 44 Q64 48 58 22
        *3 5 0 white P77 35 79 40 81 35; *2 7 2 lamp P72 24 78 27 72 29; blood P66 48 82 52 90 70 78 58 64 56
    """,
    "enemy.parasite": """
        ?0 @wasp-larva; ?1 @tiny-people; ?2 @chest-breaker; ?3 @brain-bug
    """,
    "enemy.mutated-creatures": """
        ?0 @tentacled-orbs; ?1 @cave-human; ?2 @blue-rat; ?3 @glowing-insects
    """,
    "enemy.infected-workers": """
        @body:blood 26 82 .85 6; @reach:blood 28 82 .85; @toadstool:gas 30 56 .85 8
        @body:blood 58 82 1.05 5; @reach:blood 60 82 1.05; white O63 29 9
        dark R62 26 9 6; lamp~ O66 29 1.3 O69.5 29 1.3
        @toadstool:gas 59 22 .5 -20; @toadstool:gas 51 41 .35 -50; gas O60 49 2.5 O65 55 1.8
        leaf O78 18 1.6 O44 16 2
    """,
    "enemy.fauna": """
        blood M24 48 Q4 46 8 22 Q14 38 28 40 Z; *4 9 -1 dark P26 42 28 26 36 40
        *2 28 0 dark P30 58 38 58 34 70 40 82 32 82 27 70
        blood M20 48 Q30 32 62 38 L68 58 62 70 66 82 H58 L54 62 H34 L22 72 24 82 H17 L14 68 Z
        white M66 34 Q58 22 64 12 Q66 24 74 32 Z; blood M58 40 Q70 24 94 44 L76 49 90 57 Q64 64 58 40
        *3 5 -1 white P77 48 80 53 81 47; lamp P72 38 80 41 73 43; *3 8 0 chalk M32 44 L35 52
    """,
    "enemy.large-creature": """
        ?0 @asteroid-worm; ?1 @arcade-octopus; ?2 @world-turtle; ?3 @living-stone
    """,
    "enemy.defence-system": """
        ?0 @tesla-coil; ?1 @laser-turret; ?2 @spiderbot-hive; ?3 @bone-teleporter
    """,
    "enemy.mining-machine": """
        dark R16 20 6 18; @puff:steel 14 13 .6; steel P62 38 98 56 62 72
        *3 9 0 pen M66 46 L63 66; pen M88 52 L86 60
        blood P10 68 10 36 28 36 32 24 52 24 58 38 64 38 64 68; lamp P35 28 49 28 53 38 32 38
        lamp R14 54 44 6
        *5 9 0 dark P15 60 18 54 22 54 19 60; dark R6 66 58 16 8; *5 10.5 0 metal O14 74 4
    """,
    "enemy.explorers": """
        wood R10 46 11 20 2; @body:blood 27 82 .85; glass O27 36 12; @grey:leaf 27 75 .72
        bold M34 52 L44 40; steel P36 34 52 42 44 40
        glow P78 46 98 34 98 60; @body:blood 60 82; glass O60 28 13; @grey:leaf 60 73 .82
        blood R60 44 14 5; dark R72 43 7 7
    """,
    "enemy.wall-thing": """
        ?0 @gremlins; ?1 @carnivorous-plants; ?2 @six-legged-tiger; ?3 @technician
    """,
    "enemy.war-machine": "@walker:blood 42 82 1.15; @burst 86 38 .7",
    "enemy.clone-horde": """
        *3 25 0 @clone 16 66 .8; *3 25 0 @clone 26 82 .8
    """,
    "enemy.assassin": """
        blood M44 34 Q24 24 6 34 Q20 34 14 44 Q28 36 44 40 Z; dark P40 56 52 60 34 74 18 82 14 78 28 68
        dark P44 56 66 58 70 82 62 82 59 67 42 65; blood P44 34 62 38 54 62 38 60
        dark P56 40 72 46 70 51 54 47
        white M70 48 Q88 42 95 24 Q92 48 71 52 Z; blood M44 34 Q42 14 58 14 Q70 20 66 34 Q56 42 44 34
        dark B52 22 69 22 67 33 52 32
        lamp~ P55 25 59 27 55 28 P65 25 61 27 65 28
    """,
    "enemy.armed-expedition": """
        plum O18 46 12 34; dark O18 46 7 28; @soldier:blood 30 78 .8; wood R44 36 12 24 3; clay O50 33 6 4
        @body:blood 62 82; @grey:leaf 62 82; wood M46 24 H52 Q62 8 72 24 H78 V26 H46 Z; @rifle:blood 62 82
    """,
    "enemy.invaders": """
        glow P34 16 62 16 80 82 16 82; @saucer:blood 48 14 .75; @body:blood 48 82 .85; @grey:blood 48 84 .95
        blood R50 50 14 5; metal B60 46 76 47 76 55 60 56; *2 4 0 lamp O76 51 1.3 5; red M84 51 H88 M91 51 H95
    """,
    "enemy.hive": """
        fine M34 4 V14; *2 0 27 blood O34 21 14 7; blood O34 40 20 8; blood O34 30 19 7
        dark O36 42 5; @drop:lamp 32 62
        @bee:blood 74 30 .8; @bee:blood 68 66 .95; @bee:blood 24 74 .5
    """,
    "enemy.evil-army": """
        pen M14 82 V10; dark P14 10 38 10 32 18 38 26 14 26; @skull 23 18 .6; @twin 30 82 .8; @twin 60 82 1.1
    """,
    "enemy.war-drone": """
        @quadcopter:blood 50 38 1.35; *2 19 0 red M40.5 63 V68 M40.5 72 V77; *2 19 0 @sparkle 40.5 61 .6
    """,
    "enemy.enforcers": """
        thick M24 44 L16 20; blood P36 38 26 48 21 44 32 36; @body:blood 44 82 1.15
        @helmet:dark 44 82 1.15; sky R40 7 8 6 2
        fine M36 8 L32 6 M52 8 L56 6; steel R54 30 28 50 5; glass R59 35 18 7
        blood P68 48 76 52 75 64 68 71 61 64 60 52; @sparkle 68 58
    """,
    "enemy.pilot": """
        white M42 34 Q26 24 12 32 L18 36 12 42 Q28 34 42 39 Z; @body:blood 48 82 1.1; @face 48 82 1.1
        blood M37 32 Q34 12 49 14 Q58 15 58 22 H44 V32 Z; *2 7 0 glass O48 24 3.6; white R40 33 17 5 2
        blood P50 39 72 40 72 46 50 47; dark P70 37 86 37 86 41 76 41 75 49 70 49; lamp P40 44 48 44 44 48
    """,
    "enemy.pirates": """
        blood P36 58 45 58 43 78 35 78; dark R34 77 11 5 1.5; wood P49 66 55 66 53 82 51 82
        blood P47 58 56 58 57 67 48 67; @torso:blood 46 82 1.1
        white P42 36 50 36 46 52; @face 46 82 1.1
        dark O51 26 2.8; dark M38 30 Q46 36 55 31 Q52 42 44 39 Z
        dark M28 22 Q36 20 38 10 Q46 4 54 10 Q56 20 64 22 Z; @skull 46 15 .5
        blood P54 38 70 46 68 52 52 46; white M70 46 Q84 34 82 14 Q94 34 73 49 Z; lamp O70 48 4
        leaf B26 38 26 24 35 24 34 38; lamp P26 27 21 30 27 31; ink O29 28 .8
    """,
    "enemy.imperial-marines": """
        plum M34 34 Q20 56 16 80 H44 Z; lamp M34 22 Q26 2 50 4 L52 14 Z
        @body:blood 46 82 1.2; @helmet:white 46 82 1.15
        blood P47 20 57 20 57 24 53 24 53 32 50 32 50 24 47 24; @rifle:blood 46 82 1.2
        lamp O38 35 9 6; *4 4 0 fine M32 40 V45
        white P83 42 97 45 83 47
    """,
    "enemy.grunts": """
        @grunt 28 74 .85; @grunt 62 82 1.1
    """,
    "enemy.turned": """
        @body:sky 46 82 1.1; blood P46 35 58 36 58 56 44 56 49 48 43 43
        @helmet:blood 46 82 1.1; @rifle:blood 46 82 1.1
        red M46 15 V3 M66 42 V3 M30 3 L38 34; red W72 18 75 18 74 23 68 21 70 13 79 14 79 22
    """,
    "enemy.drone": """
        pen M50 30 V20; glass O50 19 22 2.5; *2 18 0 pen M41 54 L36 64 42 72 M36 64 L31 71
        @gear:steel 50 44 1.9
        blood O50 44 14; dark O54 43 7; lamp O55 43 3.5
    """,
    "enemy.test-virus": """
        glass M38 12 H62 V34 L82 74 Q84 82 74 82 H26 Q16 82 18 74 L38 34 Z
        wood R40 5 20 10; @germ:blood 50 60 1.4
        *3 0 6 fine M38 22 H45
    """,
    "enemy.collector": """
        dark O50 40 38; *4 19 0 @tentacle:blood 21 52 .9 180; *2 0 16 blood P36 36 14 28 8 14 4 16 9 33 34 44
        *2 0 16 blood P64 36 86 28 92 14 96 16 91 33 66 44
        blood M26 60 Q26 16 50 14 Q74 16 74 60 Q50 70 26 60
        lamp P34 20 30 2 42 12 50 0 58 12 70 2 66 20; @skull 50 33 1.5; blood~ O45 33 1.4 O55 33 1.4
        *3 14 0 @eye:lamp 36 54 .75; @coin 9 11 .8; @shard:sky 92 18 .4
        @gear:lamp 9 42 .5; @heart:plum 92 42 .7
    """,
}

# Creatures that come in numbers, and their pieces.
ENEMY_PARTS = {
    "wing": "glass M0 0 Q-24 -34 -4 -26 Q4 -16 0 0; glass M2 0 Q4 -32 14 -20 Q14 -10 2 0",
    "tiny": """
        pen M-2 -8 L-4 0 M2 -8 L4 0 M-4 -15 L-9 -21 M4 -15 L9 -19 M9 -10 V-28 M7 -29 V-25 H11 V-29
        blood R-4.5 -17 9 10 2; blood O0 -22 5; lamp~ O-1 -23 1.1 O2.7 -23 1.1
    """,
    "orb": """
        @tentacle:blood 0 0 .9; @tentacle:blood 0 0 .9 60; @tentacle:blood 0 0 .9 120
        @tentacle:blood 0 0 .9 180
        @tentacle:blood 0 0 .9 240; @tentacle:blood 0 0 .9 300; blood O0 0 14; @eye:lamp 1 0 1.2
    """,
    "gremlin": """
        *2 8 0 blood R-7 -8 6 8; blood O0 -13 8; pen M7 -16 L14 -12 M-7 -16 L-14 -12
        blood P-6 -29 -21 -35 -8 -21
        blood P6 -29 21 -35 8 -21; blood O0 -26 10 8; lamp P-6 -30 -1 -27 -5 -26
        lamp P6 -30 1 -27 5 -26; white M-6 -23 H6 Q0 -17 -6 -23
    """,
    "trap": """
        blood M-12 0 Q-10 -20 20 -12 L-4 0 20 9 Q-8 18 -12 0; *3 6 -3 white P1 -2.5 5 0 6 -5
        *2 7 2.6 white P5 3.4 10 1 10 5
        lamp~ O-3 -8 1.6 O5 -10 1.3 O-5 6 1.4
    """,
    "clone": "@body:blood; @reach:blood; rose O0 -50 9; white O0 -52 2.2 O6 -52 2.2; dark O3 -46 2 1.4",
    "twin": """
        @body:blood; @face; dark M-8 -50 Q-10 -62 2 -60 L9 -55 3 -54 -4 -56 Z; dark P-1 -47 7 -47 4 -37
        pen M-1 -54 L2.5 -52 M8 -54 L4.5 -52; @rifle:blood 0 3
    """,
    "grunt": """
        *2 12 0 dark R-12 -12 11 12 2; blood B-20 -8 -22 -42 16 -44 18 -8
        dark R-16 -17 31 4; white P-6 -44 -12 -58 0 -48
        blood O5 -42 11 9; lamp R3 -46 11 3.5; *2 7 0 white P4 -35 5 -41 8 -35
        dark R-4 -29 24 9 2; steel R20 -27 9 5; lamp R6 -27 8 3; blood O-8 -27 8 6
    """,
}
