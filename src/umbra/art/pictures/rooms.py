"""The rooms of a colony. Those indoors keep to x=26..92, clear of the ladder."""

ROOMS = {
    "room.corridor": """
        glow P54 30 62 30 80 82 36 82; @pipe; dark R52 27 12 3
        fine M58 22 V27 M66 22 Q78 36 91 26
        ?02 @vent; ?0 @crate 77 82; ?0 metal R73 57 10 9
        ?1 @barrel 82 82; ?1 @colonist:clay 52 82; ?13 @poster 36 44
        ?2 @pot 82 82 1.8; ?2 @cat 56 82; ?3 @table; ?3 @mug 74 69
    """,
    "room.barracks": """
        @bunks
        ?013 @locker
        ?03 moss M78 43 Q78 34 84 35 Q90 35 89 43 Z; ?0 trim P79 18 79 28 90 23; ?1 @cat 84 43 -.9
        ?2 @punchbag
        ?2 dark P79 82 79 73 84 73 84 78 89 82
        ?13 clay O40 49.5 3.5; ?3 @poster 83 23 .8
    """,
    "room.crew-quarters": """
        @bed
        @desk
        ?02 @poster 43 42 1.2; @bookshelf; ?03 @pot 80 31 .9; ?12 @mug 80 31
        ?1 @cat 48 65; ?13 @fairy-lights
        ?3 @colonist 62 82; ?13 white R34 39 8 9; ?13 paint R44 42 8 7
    """,
    "room.charging-bay": """
        *2 32 0 glow R29 27 28 55; *2 32 0 pen M29 82 V32 L34 27 H52 L57 32 V82; *2 32 0 fine M43 27 V40
        @bot:metal 43 82 .62; ?02 @bot 75 82 .62; fine M43 27 V19 H75 V27; @bolt 59 20 .9
        ?1 fine W75 40 70 52 80 56 74 64; ?1 dark R71 64 6 6; ?1 pen M72.5 70 V73 M75.5 70 V73
        ?3 fine M75 40 V60; ?3 paint M66 77 V68 Q75 52 84 68 V77 Z
        ?3 @eyeball 75 67 .8; ?3 *2 10 0 dark O70 79 3
    """,
    "room.specialised-quarters": """
        @hammock
        @aquarium
        wood M28 72 Q44 78 60 72 Q58 82 44 82 Q30 82 28 72; trim O44 66 10 9
        ink O41 64 1 O47 64 1; fine M41 68 Q44 71 47 68 M40 58 L37 52 M48 58 L51 52
        lamp O37 51 1.6 O51 51 1.6
    """,
    "room.fabrication-bay": """
        metal R28 14 62 4; @robot-arm; glow O45 56 9 7
        fine M40 54 L33 49 M50 54 L57 49 M39 58 H32 M51 57 L57 56; metal R39 58 12 8; metal R70 57 12 9
        dark R72 60 8 2; @conveyor
        ?13 @gear:steel 34 28 .6; ?23 @spanner 87 40 .6
    """,
    "room.genetics-lab": """
        glow O74 50 18 28; pen M74 22 V14; @vat; fine W74 28 70 34 75 39; pen W71 56 66 62 72 66 M77 56 L80 64
        trim B65 42 75 35 85 44 82 60 68 60; @eyeball 73 46; @eyeball 79 51 .55; fine O66 33 1.3 O83 34 1.8
        paint M33 20 Q33 28 41 32 Q49 36 49 44 Q49 52 41 56 Q33 60 33 68 H49 Q49 60 41 56 Q33 52 33 44 \
        Q33 36 41 32 Q49 28 49 20 Z
        chalk M37 24 H45 M37 39 H45 M35 44 H47 M37 49 H45 M37 64 H45
        metal P29 82 32 70 50 70 53 82; dark R36 74 10 3
    """,
    "room.generator": """
        glow O58 47 31 29; *2 0 22 metal R28 34 62 5; @reactor; *2 52 0 *2 0 22 dark R31 32 2.5 9
        white O84 47 4.5; fine M84 47 L86 44 M50 19 H66; ?1 @barrel 86 82 .8; ?2 @cat 82 34 .9
        ?3 @colonist 31 82 .8; ?23 @bolt 32 22 .7
    """,
    "room.eruption-engine": """
        lava M30 82 Q34 70 46 72 H72 Q86 70 89 82 Z; steel P27 82 33 73 40 82; steel P78 82 85 72 92 82
        metal P38 76 48 56 70 56 80 76; *4 6.5 0 lava R47.5 65 3.5 8; steel R76 24 7 22; dark R74 21 11 4
        @puff:white 72 15 .5; @bent-pipe; @turbine; @gauge
    """,
    "room.airlock": """
        metal P29 82 29 30 39 20 79 20 89 30 89 82; lamp R29 75 60 7; *6 10 0 dark P30 82 34 75 38 75 34 82
        @hatch
        *2 0 17 dark R32 37 8 5; *2 0 17 fine O85 40 1; rose M55 20 Q59 10 63 20 Z
    """,
    "room.hydroponics": """
        glow P33 17 85 17 91 80 27 80; dark R35 14 48 3; @shelves
        *4 14 0 @sprout 38 36; ?01 *4 14 0 @sprout 38 56; ?02 *4 14 0 @sprout 38 76
        ?23 *5 11 0 @toadstool:plum 37 56 .38; ?1 *4 14 0 *2 6 2 rose O35 30 2.2
        ?1 *3 19 0 lava O40 70.5 7.5 5.5; ?1 *3 19 0 fine O40 70.5 3 5.5 M40 65 L42 62
        ?3 *4 14 0 @sprout 38 71 .7; ?3 *4 14 0 lava P35 71 41 71 39 76 37 76
    """,
    "room.laboratory": """
        @workbench
        @flask:leaf 39 62; white R58 39 4 9; trim O60 53 7; pen M53 62 L55 58 M67 62 L65 58
        pen M60 39 Q61 32 68 34 Q75 35 74 46; *3 6 0 lamp R72 48 4 13; pen M70 53 H90 M52 28 H89
        fine O39 37 1.5 O42 32 2; *2 17 0 glass R56 19 6 9; *2 17 0 paint R65 22 5 6
        ?012 @stool
        ?3 @colonist:white 48 82; ?2 @puff:gas 38 26 .7
    """,
    "room.medbay": """
        white O42 28 10; @cross:rose 42 28 1.1; @heart-monitor; metal P28 56 41 64 80 64 80 68 40 68 26 60
        ?013 white O36 54 4
        ?013 paint M41 64 Q39 55 48 56 Q60 59 72 58 Q77 52 79 64 Z; ?2 white R42 60 37 4; ?2 @cat 60 60
        pen M44 68 L70 79 M70 68 L44 79 M88 82 V36 H83; *2 26 0 dark O44 80 2; lamp R81 40 5 9
        fine M83 49 Q80 58 60 50 Q54 50 53 57
    """,
    "room.repair-bay": """
        @tool-rack; metal R58 14 33 4
        fine M72 18 V27; pen M72 27 Q77 31 72 33; metal R64 33 16 11 2
        fine M67 36 L70 40 M70 36 L67 40; lamp O76 38 1.6
        red W69 44 67 49 71 54; fine W75 44 78 49 74 54; paint P59 54 85 54 82 70 62 70; dark R67 58 10 8
        @gear:lamp 72 62 .35; steel P59 55 52 64 56 67 61 61; metal R52 70 39 4; bold M57 74 V82 M86 74 V82
        @toolbox; ?02 @mug 38 67; ?13 @colonist:clay 40 71 .9
    """,
    "room.research-and-development": """
        @blueprint
        @target
        pen M42 58 L32 82 M42 58 L52 82 M42 58 V82; paint M28 52 Q28 44 40 45 L52 48 V55 L40 58 Q28 59 28 52
        dark R52 50 12 3; *3 4 0 lamp O54 51.5 1.3 5; fine O36 51 3; red M67 51 H71 M74 50.5 H78
        @burst 82 50 .4; ?13 @rocket 76 27 .55 50; ?02 @gear:steel 76 24 .6; ?23 @colonist:white 64 82 .8
    """,
    "room.scanner": """
        glow O59 66 17 15; dark R54 14 10 9; paint M36 40 Q59 4 82 40 Z; fine M48 40 Q52 26 59 22 Q66 26 70 40
        pen M45 40 L59 52 73 40; lamp O59 52 3
        pen M53 59 Q59 63 65 59 M50 65 Q59 72 68 65 M49 72 Q59 81 69 72
        @console; metal R76 66 15 16; white R77 54 13 12; fine M78 60 L81 57 83 64 86 56 89 61
    """,
    "room.zoological-division": """
        glass R28 30 42 44; @sprout 34 74; trim M38 74 Q34 54 48 54 Q60 52 62 74 H56 V69 H45 V74 Z
        trim M52 58 Q56 48 53 42 Q56 34 65 40 Q66 46 60 47 L61 62
        @eyeball 59 40 .65; white O44 60 2 O50 63 1.5
        *4 10.5 0 pen M33.5 30 V74; metal R27 74 44 8; metal R27 25 44 5; white R42 76 14 4
        @birdcage
        ?02 @colonist:white 82 82 -1; ?13 steel P76 72 89 72 87 82 78 82; ?13 @bone 83 69 .7 -40
    """,
    "room.anomalous-lab": """
        glow O59 47 24; dashed O59 47 21; trim P59 32 72 40 72 55 59 63 46 55 46 40
        pen M46 40 L59 47 72 40 M59 47 V63; @eye 59 39.5 .6; metal P44 14 74 14 66 23 52 23
        metal P42 82 50 71 68 71 76 82; lamp R50 75 18 3; *2 56 0 bold M31 82 V48
        *2 56 0 *3 0 6 metal O31 54 4.5 1.7
        *2 56 0 lamp O31 45 3.5; fine M34 43 L38 38 40 45 45 42 M84 43 L80 38 78 45 73 42; @mug 82 28 1 40
    """,
    "room.cloning-bays": """
        metal R27 16 65 4; *3 22 0 pen M37 20 V28; *3 22 0 liquid R28 32 18 41 3; *3 22 0 metal R27 27 20 6 2
        *3 22 0 metal R27 72 20 10; *3 22 0 lamp O37 77 1.7; *3 22 0 fine M37 33 V43 O42 38 1.2
        @colonist 37 58 .55; @colonist 59 66 .85; @colonist 80 71 1.1
    """,
    "room.necryogenics": """
        glass~ R27 14 65 68; *6 11 0 white P27 14 34 14 30 23; *2 0 18 metal R28 46 27 17
        *2 0 18 paint R36 52 11 3
        pen M41 24 V42 M33 28.5 L49 37.5 M49 28.5 L33 37.5 M38 25 L41 28 44 25 M38 41 L41 38 44 41
        steel P66 22 83 22 91 38 85 82 64 82 58 38; sky P68 27 81 27 86 39 81 77 68 77 63 39
        white R68 46 13 28 3; fine M68 50 L80 58 M81 50 L69 58 M69 64 L80 66 M69 70 L80 68
        @skull 74.5 38 .85; red O77.3 38 1.2; @puff:white 58 78 .6; ?2 @puff:white 34 78 .5
    """,
    "room.3d-printer": """
        glow R33 26 52 44; *2 52 0 metal R30 22 5 52; metal R30 18 57 6; steel R35 35 47 3
        paint R52 31 14 11; dark P56 42 62 42 59 48; red W59 31 62 22 72 10 80 22
        trim O81 22 7; dark O81 22 2
        trim P49 50 69 50 69 70 49 70; *4 0 4 fine M49 54 H69; lamp O54 57 2.5
        lamp O64 57 2.5; dark R54 63 10 3
        metal R27 70 64 12; glass R32 73 14 6; *3 6 0 lamp O72 76 1.6
    """,
    "room.influencer-quarters": """
        glow O40 37 14; @ring-light
        trim R56 54 34 20 6; @colonist 72 74 -1.3; trim R54 70 38 9 3; pen M59 79 V82 M87 79 V82
        @heart:rose 62 30 .8 -15; @heart:rose 75 22 .6 15; @heart:rose 85 33 .7 10; @sparkle 52 20 .7
    """,
    "room.synth-hive": """
        *2 30 0 *3 0 18 lamp P27 26 32 17 42 17 47 26 42 35 32 35
        *2 30 0 *2 0 18 lava P42 35 47 26 57 26 62 35 57 44 47 44
        dark O37 44 4.5; dark O67 26 4.5; white O52 53 4 3; @bee:lamp 78 50 -.55; @bee 42 25 .4
        metal R28 71 63 4; *4 15 0 lamp R33 76 8 6 1; bold M29 75 V82 M90 75 V82
    """,
    "room.port": """
        pen W56 62 56 78 78 80 86 72 83 62; paint R38 26 38 38 4; metal R42 30 30 26 2
        dark P47 34 67 34 67 47 63 47 63 52 51 52 51 47 47 47; *4 4.5 0 lamp~ R49 36 2.5 6
        leaf O45 60 1.8; lamp O69 60 1.8
        trim R78 50 11 13 2; steel R80 43 7 7; @waves 57 25 .7; @bolt 84 33 .6
    """,
    "room.hull": """
        *2 52 0 metal M30 82 Q24 48 30 14 H36 Q30 48 36 82 Z; *2 52 0 *4 0 16 ink O31.5 24 .8
        steel R35 17 47 3; lamp R52 20 12 3
        @porthole; metal R35 76 46 6; *8 5 0 fine M41 77 V81
        ?13 @crate 46 76 .7; ?2 pen M37 20 Q44 34 52 21; ?2 @barrel 72 76 .6
    """,
    "room.plague-ship": """
        gas~ B27 84 27 44 60 54 91 40 91 84; metal O72 32 11; dark O72 32 8
        chalk M67 27 L73 33 70 38 M73 33 L78 31
        @cobweb
        steel M30 82 Q30 62 40 62 Q48 64 50 76 L62 78 V82 Z; @grey:metal 32 98 .8 8; @skull 76 75 .8 15
        @bone 87 79 .5; @germ:leaf 58 54 .4; ?012 @germ:leaf 83 57 .3; ?23 @puff:gas 66 68 .5
    """,
    "room.pleasure-yacht": """
        lamp O72 38 15; sky O72 38 12; @star 68 34; @star 77 41; trim M84 14 H92 V58 Q84 44 84 14
        @chandelier
        @sofa
        pen M85 68 V82 M80 82 H90 M79 68 H91 M85 68 V63; rose P81 58 89 58 85 63
    """,
    "room.mainframe": """
        glow O59 46 32; @servers
        metal R44 18 30 64 2; dark O59 38 12; @eye 59 38 1.2
        *2 14 0 white O52 60 5; *2 14 0 ink O52 60 1.4
        *5 5 0 fine M49 71 V78; pen M44 24 H36 V32 M74 24 H82 V32
    """,
    "look.crystal-generator": """
        glow O59 50 31; @shard:lamp 50 78 .9 -28; @shard:lamp 68 78 1 25; @shard:trim 59 78 1.5
        steel M34 82 L40 72 50 76 60 71 72 76 80 72 86 82 Z; pen W42 60 28 62 30 82; dark R39 57 6 5
        @bolt 36 32 .8; @bolt 82 28 .7; ?02 @sparkle 74 18 .6; ?3 @sparkle 46 20 .6
    """,
    "look.alien-dynamo": """
        glow O59 42 28; trim M44 78 Q20 46 44 18 Q34 46 54 68 Z; trim M74 78 Q98 46 74 18 Q84 46 64 68 Z
        lamp O59 42 11; pen O59 42 19 5; @bolt 59 42 .7; fine M44 19 L52 25 55 20 59 30 63 20 67 25 74 19
        paint M36 82 Q42 66 59 64 Q76 66 82 82 Z; *3 10 0 lamp O49 75 2.3
    """,
}

# Stairs must meet the ladder, so they are never mirrored.
STAIRS = {
    "room.stairs": """
        metal M7 34 H34 V42 H42 V50 H50 V58 H58 V66 H66 V74 H74 V82 H62 L21 40 H7 Z; pen M30 18 L78 66 V82
        *5 8 8 fine M38 26 V42; @pendant 75 10 .9; ?1 @crate 36 82 .9; ?2 @cat 54 58 .9; ?2 @pot 86 82
        ?3 @colonist 62 66 -.9; ?3 @barrel 34 82 .8
    """,
}

# These stand in the open, and fill the width of their space.
SURFACE_ROOMS = {
    "room.bridge": """
        pen M68 16 V-41 M62 -14 H74 M64 -20 H72 M36 16 V4; paint P68 -40 88 -35 68 -29
        white M24 -6 Q26 10 43 4 Z
        fine M33 -1 L38 -9; metal P12 82 22 46 78 46 88 82; metal P26 22 32 13 72 13 78 22
        white P2 34 14 21 86 21 98 34 86 53 14 53; dark P10 33 17 26 83 26 90 33 84 42 16 42
        paint P11 47 89 47 86 53 14 53; *5 13.5 0 lamp R18 28 10.5 12
        *2 27 0 dark O37 34 2 M33 40 Q37 33 41 40
        dark M42 82 V66 Q50 58 58 66 V82 Z; *2 38 0 glass O31 65 3.5; *5 2.5 0 fine M66 72 V79
        bold M2 34 L14 21 H86 L98 34
    """,
    "room.ships-generator": """
        white O30 8 6 4; white O39 2 9 5; metal R25 17 9 22; dark R23 15 13 3; paint P58 38 72 14 82 14 80 38
        pen M28 68 L20 82 M74 68 L82 82 M28 68 L38 82 M74 68 L64 82
        dark P16 44 4 37 4 71 16 64; metal R88 58 12 6
        white M16 42 L23 35 H80 Q94 38 94 54 Q94 70 80 72 H23 L16 66 Z; *4 3.5 0 fine M24 36 V71
        metal O58 53 14; lamp O58 53 10; dark P60 46 53 55 58 55 56 61 63 52 58 52; pen M80 36 V72
    """,
    "room.habitat": """
        glass M3 82 Q1 14 50 13 Q99 14 97 82 Z; white M10 82 Q9 28 50 27 Q91 28 90 82 Z; paint R44 9 12 4
        fine M4 64 L12 62 10 44 20 42 22 24 33 30 40 14 50 27 60 14 67 30 78 24 80 42 90 44 88 62 96 64
        bold M3 82 Q1 14 50 13 Q99 14 97 82; ?1 pen M54 9 V0; ?2 @dish 50 6 .5 20
    """,
    "room.landing-pad": """
        *6 14 0 fine M8 82 L15 74 22 82; metal R4 70 92 4; *2 86 0 pen M7 70 V62; *2 86 0 lamp O7 60 2.3
        pen M36 56 L30 69 H25 M66 56 L72 69 H77; paint P21 40 16 20 25 20 40 37; dark R13 42 7 11
        white M19 38 H58 Q80 38 89 52 Q86 58 74 58 H24 L19 54 Z; glass M63 39 Q76 41 82 47 H65 Z
        metal P33 50 58 50 44 62 28 62; *3 7 0 dark O41 44 1.2; ?2 @crate 54 70 .5
    """,
    "room.solar-panels": """
        *2 46 0 bold M27 58 V82; *2 46 0 fine M19 82 L27 70 35 82; *2 46 0 glass P5 66 15 36 49 36 39 66
        ?13 sky~ P17 56 20 46 28.5 46 25 56; *2 46 0 *3 8.5 0 fine M13.5 66 L23.5 36
        *2 46 0 *2 3.3 -10 fine M8.3 56 H42.3; *2 46 0 bold M5 66 H39
        ?2 @sparkle 46 36; ?3 @colonist 50 82 .6
    """,
    "room.orbital-defence": """
        @dish 16 52 .8 -25; pen M18 56 V74; steel P46 44 74 8 79 12 52 49; steel P54 50 82 14 87 18 60 55
        dark P70 9 74 4 82 10 78 15; dark P79 16 83 11 91 17 87 22; *3 4 -5 fine M58 30 L71 40
        paint M28 68 Q28 38 52 38 Q74 40 74 68 Z; metal O52 54 8
        dark O52 54 3; metal P10 82 16 68 84 68 90 82
        lamp R22 73 56 5; *6 9 0 dark P24 78 27 73 31 73 28 78
    """,
    "room.alien-beacons": """
        glow O50 24 15; @waves 50 19 1.1; @waves 42 24 1.1 -90; @waves 58 24 1.1 90
        pen M47 32 L36 82 M53 32 L64 82 M45 42 L57 52 40 64 63 76 M55 42 L43 52 60 64 37 76
        trim P50 13 58 24 50 35 42 24; metal R30 78 40 4; *2 68 0 bold M16 82 V62
        *2 68 0 paint P16 48 21 56 16 64 11 56
        fine M16 68 Q26 78 39 68 M84 68 Q74 78 61 68
    """,
    "room.motor-pool": """
        metal M5 82 V42 Q50 6 95 42 V82 Z; dark R12 42 76 40; steel R12 42 76 7
        fine M12 45.5 H88; glow R14 50 72 32
        @gear:lamp 50 33 .55; @rover
    """,
}
