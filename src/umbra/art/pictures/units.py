"""The colony's units, facing right."""

UNITS = {
    "unit.marine": """
        @soldier:sky 46 82 1.15; ?1 pen M28 34 V16; ?2 trim P40 14 44 6 52 9 52 14; ?3 @sprout 45 14 .5
    """,
    "unit.hacker": """
        @body:moss 44 82 1.1; @face 44 82 1.1; dark M35 27 Q33 14 46 16 Q54 17 53 22 Q44 20 39 27 Z
        bold M37 26 Q38 14 47 15
        trim O37 28 3 4.5; glass R42 23 5.5 5; glass R49 23 5.5 5; moss P36 38 42 37 45 48 56 48 56 53 40 54
        dark P52 52 70 52 77 34 80 35 73 56 52 56; glow P76 34 69 50 57 36
        clay O57 50 2.6; @waves 80 30 .6 30
    """,
    "unit.support-droid": """
        pen M42 36 L38 24; lamp O38 23 2.2; steel P68 56 80 50 82 54 68 62; @spanner 82 42 .7 15
        paint M30 70 V52 Q30 34 50 34 Q70 34 70 52 V70 Z; pen M30 54 H70; dark O55 45 6.5; sky O56 45 3.5
        @cross:white 48 62; dark R26 69 48 13 6; *4 11.3 0 metal O33 75.5 3.6
    """,
    "unit.robot": "@bot 50 82 1.2",
    "unit.mutant": """
        @legs:wood 48 82 1.1; @tentacle:leaf 34 40 .9 -140; leaf B28 52 28 26 50 20 70 28 64 64 36 64
        leaf M60 30 Q80 30 80 54 Q90 66 76 70 Q64 70 68 56 L60 44; fine M73 64 V69 M78 63 V69
        leaf O52 22 11 10; @eyeball 49 19; @eyeball 58 21 .6; @eyeball 56 12 .5
        white P47 27 59 27 56 30 50 30
        trim O38 38 3; trim O43 45 2; trim O72 42 2.4; fine M46 54 H58 M49 52 V56 M54 52 V56
    """,
    "unit.alien-mercenary": """
        wood M36 36 Q24 56 20 76 L30 72 38 76 Z; @body:steel 46 82 1.1
        bold M36 37 L55 55; @grey:leaf 46 82 1.1
        dark O51 24 4.5; pen M35 18 L57 27; @rifle:steel 46 82 1.1; trim O74 46 2 6; trim O79 46 2 4.5
    """,
    "unit.cyber-zombie": """
        @body:steel 44 82 1.1 4; @reach:leaf 46 80 1.1; @reach:metal 44 86 1.1 4; red W40 24 26 26 28 44 36 44
        leaf O49 26 9; metal M40 26 Q40 16 50 17 V27 Z; rose O46 23 2.6; white O54 25 2.6; dark R49 30 7 3
        paint P36 48 46 50 44 58 40 54 36 59; pen M45 17 L43 10; lamp O43 9 1.6
    """,
    "unit.dwarf-soldier": """
        wood R70 28 3 54; steel M72 30 L84 24 Q90 36 84 48 L72 40 Z; *2 14 0 dark R35 74 13 8 2
        paint R32 48 32 28 6; dark R32 67 32 4; paint P60 52 72 56 71 62 58 60
        clay O72 59 3.4; clay O48 41 10
        lava M37 42 Q48 50 59 42 Q62 58 48 70 Q34 58 37 42; fine M44 52 L46 62 M52 52 L50 62; rose O49 44 3
        ink O44 40 1 O54 40 1; white M39 34 Q28 32 30 20 Q34 28 42 29 Z
        white M57 34 Q68 32 66 20 Q62 28 54 29 Z
        steel M36 37 Q37 25 48 25 Q59 25 60 37 Z
    """,
    "unit.hive-drone": "@bee:lamp 56 52 1.7; dashed W14 76 22 68 30 78 40 74",
    "unit.creature": """
        paint M28 56 Q10 56 12 36 Q20 48 30 48 Z; *3 9 -1 trim P30 46 34 34 40 44
        paint M26 82 Q18 42 50 42 Q70 42 68 82 H59 L56 70 H38 L35 82 Z; pen M66 30 L62 18 M74 30 L78 19
        paint O71 41 15 12; @eyeball 62 17; @eyeball 78 18; pen M68 44 Q76 50 83 42; white P75 47 79 46 78 51
        friend P56 45 66 54 63 58 53 50; lamp O64 59 2.4; white O36 56 3 O45 52 2.2 O45 61 2
    """,
    "unit.war-machine": "@walker:sky 46 82 1.15; friend P60 4 72 8 60 12",
    "unit.war-drone": "@quadcopter:sky 50 44 1.35; dashed M20 38 V54 M80 38 V54; fine O50 80 18 2",
    "unit.cyborg-commando": """
        @body:dark 44 82 1.2; @face 44 82 1.2; metal M44 12 Q54 12 54 22 Q54 32 44 32 L47 26 43 21 46 17 Z
        blood O50 21 2.3; dark R37 19 7 4; dark P34 18 35 10 50 9 50 13 40 14; @rifle:metal 44 82 1.3
        *4 4 0 lamp R32 55 2.5 5; @bolt 18 32 .8; @bolt 76 20 .6
    """,
    "unit.sentient-artefact": """
        glow O50 42 30; paint P50 12 70 40 50 68 30 40; fine M50 12 L43 40 50 68 57 40 Z; @eye:sky 50 40 1.5
        trim P20 40 26 48 20 56 14 48; trim P80 30 86 38 80 46 74 38; fine O50 80 14 2; @sparkle 72 16 .7
    """,
}
