"""The first drawings."""

FIRST = {
    "room.barracks": """
        *2 40 0 metal R29 23 3 59
        *3 0 19 white R32 35 37 4
        *3 0 19 white O38 32.5 4.5 2.5
        *3 0 19 clay M44 35 Q44 29 51 30 Q60 27 68 31 V35 Z
        *3 0 19 *3 5 0 fine M52 31 L50 35
        metal R77 43 13 39
        *3 0 3 fine M80 48 H87
        pen M87 61 V67
        leaf M78 43 Q78 34 84 35 Q90 35 89 43 Z
        fine M79 20 V30 L90 24 Z
    """,
    "room.hydroponics": """
        glow M33 17 H85 L91 80 H27 Z
        dark R35 14 48 3
        *2 60 0 pen M29 26 V82
        *3 0 20 clay R29 36 60 5
        *3 0 20 *4 14 0 leaf M38 36 Q30 34 31 27 Q38 28 38 36 Q38 26 45 24 Q46 33 38 36
    """,
    "room.laboratory": """
        metal R28 62 62 4
        white R68 66 19 16
        fine M68 74 H87 M75 70 H80 M75 78 H80
        pen M32 66 V82
        white M36 42 H42 V49 L48 62 H30 L36 49 Z
        leaf M33.5 55 H44.5 L48 62 H30 Z
        white R58 39 4 9
        plum O60 53 7 7
        pen M53 62 L55 58 M67 62 L65 58 M60 39 Q61 32 68 34 Q75 35 74 46
        *3 6 0 lamp R72 48 4 13
        pen M70 53 H90
        fine O39 37 1.5 1.5 O42 32 2 2
        pen M52 28 H89
        *2 17 0 glass R56 19 6 9
        *2 17 0 clay R65 22 5 6
        dark R43 71 14 2
        pen M46 73 L44 82 M54 73 L56 82
    """,
    "room.medbay": """
        white O42 28 10 10
        dark M40 22 H44 V26 H48 V30 H44 V34 H40 V30 H36 V26 H40 Z
        metal R57 21 22 17
        glass R59 23 18 13
        fine M59 31 H63 L65 25 L68 35 L70 30 H77
        metal M28 56 L41 64 H80 V68 H40 L26 60 Z
        white O36 55 4 4
        glass M41 64 Q39 55 48 56 Q60 59 72 58 Q77 52 79 64 Z
        pen M44 68 L70 79 M70 68 L44 79
        *2 26 0 dark O44 80 2 2
        pen M88 82 V36 H83
        lamp R81 40 5 9
        fine M83 49 Q80 58 60 50 Q54 50 53 57
    """,
    "room.airlock": """
        metal M29 82 V30 L39 20 H79 L89 30 V82 Z
        lamp R29 75 60 7
        *6 10 0 dark M30 82 L34 75 H38 L34 82 Z
        white O59 48 23 23
        metal O59 48 18 18
        pen M59 36 V60 M47 48 H71 M50 39 L68 57 M68 39 L50 57
        bold O59 48 9 9
        dark O59 48 2 2
        *2 0 17 dark R32 37 8 5
        *2 0 17 fine O85 40 1 1
        clay M55 20 Q59 10 63 20 Z
    """,
    "room.stairs": """
        metal M7 34 H34 V42 H42 V50 H50 V58 H58 V66 H66 V74 H74 V82 H62 L21 40 H7 Z
        pen M30 18 L78 66 V82
        *5 8 8 fine M38 26 V42
        glow M72 20 H78 L91 46 H61 Z
        fine M75 10 V16
        dark M70 21 Q75 12 80 21 Z
    """,
    "room.corridor": """
        glow M54 30 H62 L80 82 H36 Z
        metal R27 17 66 5
        *3 24 0 metal R32 15.5 3 8
        dark R52 27 12 3
        fine M58 22 V27 M66 22 Q78 36 92 26
        clay R69 66 16 16
        fine M69 66 L85 82 M85 66 L69 82
        metal R73 57 10 9
        white R29 38 14 11
        *3 0 2.7 fine M31 41 H41
    """,
    "room.charging-bay": """
        *2 32 0 glow R29 27 28 55
        *2 32 0 pen M29 82 V32 L34 27 H52 L57 32 V82
        *2 32 0 fine M43 27 V38
        *2 32 0 metal R38 38 10 8
        *2 32 0 dark R40 41 6 1.5
        *2 32 0 metal M35 48 H51 L48 65 H38 Z
        fine M43 27 V19 H75 V27
        *2 32 0 *2 7 0 dark R38 66 3 15
        *2 32 0 pen M35 49 L32 58 L34 66 M51 49 L54 58 L52 66
        *2 32 0 lamp O43 54 2.5 2.5
        lamp M61 12 L54 21 H58 L56 28 L64 18 H60 Z
    """,
    "room.fabrication-bay": """
        metal R28 14 62 4
        dark R68 18 14 4
        clay M71 22 L80 24 L68 41 L62 37 Z
        metal O76 24 4 4
        clay M65 35 V42 L46 44 V39 Z
        metal O65 39 4.5 4.5
        dark M42 38 H48 V47 L45 53 L42 47 Z
        glow O45 56 9 7
        fine M40 54 L33 49 M50 54 L57 49 M39 58 L32 58 M51 57 L57 56
        metal R39 58 12 8
        metal R70 57 12 9
        dark R72 60 8 2
        metal R28 66 62 8
        *7 8.5 0 white O33.5 70 2.4 2.4
        *2 48 0 bold M35 74 V82
    """,
    "room.generator": """
        glow O58 47 31 29
        *2 0 22 metal R28 34 62 5
        lamp R46 24 24 48
        white O58 48 6 13
        *5 0 8 pen M44 31 Q58 37 72 31
        metal M40 25 L46 14 H70 L76 25 Z
        metal M37 82 L42 70 H74 L79 82 Z
        *4 7 0 dark R46 75 3 4
        *2 52 0 *2 0 22 dark R31 32 2.5 9
        white O84 47 4.5 4.5
        fine M84 47 L86 44 M50 19 H66
    """,
    "room.crew-quarters": """
        metal R28 70 30 5
        pen M28 60 V82 M58 66 V82
        white O34 67 4 2.5
        plum M39 70 Q40 63 57 65 V70 Z
        metal R63 61 27 3
        pen M66 64 V82 M87 64 V82 M77 61 V56
        dark R67 42 20 14
        glass R69 44 16 10
        white R36 34 17 19
        clay O44 42 4 4
        fine M38 45 L51 39 M71 48 H80 M71 51 H76
        pen M58 33 H80
        *4 4 0 leaf R61 25 3 8
    """,
    "room.scanner": """
        dark R54 14 10 9
        metal M34 44 Q59 4 84 44 Z
        pen M44 44 L59 56 L74 44
        lamp O59 56 3 3
        pen M51 63 Q59 68 67 63 M45 68 Q59 77 73 68 M39 73 Q59 86 79 73
    """,
    "room.bridge": """
        pen M68 16 V-26 M62 -14 H74 M64 -20 H72 M36 16 V4
        clay M68 -40 L88 -35 L68 -29 Z
        pen M68 -26 V-41
        white M24 -6 Q26 10 43 4 Z
        fine M33 -1 L38 -9
        metal M12 82 L22 46 H78 L88 82 Z
        metal M26 22 L32 13 H72 L78 22 Z
        white M2 34 L14 21 H86 L98 34 L86 53 H14 Z
        dark M10 33 L17 26 H83 L90 33 L84 42 H16 Z
        clay M11 47 H89 L86 53 H14 Z
        *5 13.5 0 lamp R18 28 10.5 12
        *2 27 0 dark O37 34 2 2 M33 40 Q37 33 41 40
        dark M42 82 V66 Q50 58 58 66 V82 Z
        *2 38 0 glass O31 65 3.5 3.5
        *5 2.5 0 fine M66 72 V79
        bold M2 34 L14 21 H86 L98 34
    """,
    "room.ships-generator": """
        white O30 8 6 4 O39 -2 9 5
        metal R25 17 9 22
        dark R23 15 13 3
        clay M58 38 L72 14 H82 L80 38 Z
        pen M28 68 L20 82 M74 68 L82 82 M28 68 L38 82 M74 68 L64 82
        dark M16 44 L4 37 V71 L16 64 Z
        metal R88 58 26 6
        white M16 42 L23 35 H80 Q94 38 94 54 Q94 70 80 72 H23 L16 66 Z
        *4 3.5 0 fine M24 36 V71
        metal O58 53 14 14
        lamp O58 53 10 10
        dark M60 46 L53 55 H58 L56 61 L63 52 H58 Z
        pen M80 36 V72
    """,
    "room.landing-pad": """
        *6 14 0 fine M8 82 L15 74 L22 82
        metal R4 70 92 4
        *2 86 0 pen M7 70 V62
        *2 86 0 lamp O7 60 2.3 2.3
        pen M36 56 L30 69 H25 M66 56 L72 69 H77
        clay M21 40 L16 20 H25 L40 37 Z
        dark R13 42 7 11
        white M19 38 H58 Q80 38 89 52 Q86 58 74 58 H24 L19 54 Z
        glass M63 39 Q76 41 82 47 H65 Z
        metal M33 50 H58 L44 62 H28 Z
        *3 7 0 dark O41 44 1.2 1.2
    """,
    "room.solar-panels": """
        *2 46 0 bold M27 58 V82
        *2 46 0 fine M19 82 L27 70 L35 82
        *2 46 0 glass M5 66 L15 36 H49 L39 66 Z
        *2 46 0 *3 8.5 0 fine M13.5 66 L23.5 36
        *2 46 0 *2 3.3 -10 fine M8.3 56 H42.3
        *2 46 0 bold M5 66 H39
    """,
    "room.habitat": """
        glass M3 82 Q1 14 50 13 Q99 14 97 82 Z
        white M10 82 Q9 28 50 27 Q91 28 90 82 Z
        metal R44 9 12 4
        fine M4 64 L12 62 L10 44 L20 42 L22 24 L33 30 L40 14 L50 27 L60 14 L67 30 L78 24 L80 42 L90 44 \
        L88 62 L96 64
        bold M3 82 Q1 14 50 13 Q99 14 97 82
    """,
    "find.resources": """
        plum M46 82 L42 52 L49 40 L56 51 L55 82 Z
        plum M55 82 L61 60 L71 54 L72 65 L64 82 Z
        white M44 82 L31 68 L30 59 L39 62 L50 82 Z
        fine M49 40 L50 80 M71 54 L60 80
    """,
    "find.tunnel": """
        metal M78 82 L82 71 L92 68 L99 74 L101 82 Z
        white M34 82 L37 75 L44 74 L48 82 Z
        *3 3 0 fine M91 75 L89 81
    """,
    "find.terror": """
        metal M28 82 V36 L36 28 H44 L48 36 L42 44 L46 56 L40 66 V82 Z
        metal M62 82 L66 62 L60 50 L68 38 L76 42 V82 Z
        *4 0 10 dark R32 42 3 4
        *3 0 10 dark R70 52 3 4
        blood M40 82 Q54 74 68 82 Z
        metal M12 82 L16 72 L24 76 L25 82 Z
    """,
    "remnant.monolith": """
        glow O56 50 24 26
        dark M45 78 L48 25 L63 20 L67 78 Z
        metal R39 77 34 5
        lamp O56 36 4 4
        *3 0 10 lamp M52 46 H60 L56 52 Z
        fine M40 36 L34 33 M39 50 H32 M72 34 L78 30 M73 49 H80
    """,
    "enemy.terror": """
        dark M52 52 L42 64 L46 82 L47 66 L58 58 Z M70 52 L78 64 L72 82 L83 64 L78 50 Z
        blood M80 48 Q104 40 97 18 Q93 8 80 5 L86 12 L79 15 Q92 18 90 28 Q88 36 78 36 Z
        dark M36 32 L35 14 L45 25 L48 6 L56 22 L64 6 L66 23 L76 14 L75 30 Z
        dark M38 42 L16 44 Q24 52 16 62 L40 56 Z
        blood M32 42 Q38 20 58 21 Q80 22 84 46 Q80 60 62 58 Q44 62 32 42
        *4 8 1 pen M50 24 Q57 36 51 50
        *5 5.4 .6 white M6 43 L9 54 L11 44 Z
        *3 6 -1.5 white M12 64 L14 55 L18 63 Z
        blood M44 32 Q22 20 3 44 L34 47 Q36 59 8 65 Q34 70 46 50
        *3 7 -2 lamp M14 40 L20 34.5 L19.5 40 Z
        blood M50 50 L33 68 L24 82 L39 71 L57 56
        blood M65 48 L57 66 L62 82 L64 67 L74 52
        blood M77 46 L92 58 L95 82 L86 62 L74 54
    """,
    "mark.damage": """
        dark M60 10 L66 24 L59 31 L68 44 L63 31 L71 24 L69 10 Z
        pen M94 34 L82 40 L85 47 L76 54 M6 30 L18 36 L16 44
        dark M52 82 L58 73 L66 77 L74 69 L84 76 L90 82 Z
        metal M26 82 L30 74 L40 72 L46 82 Z
    """,
}
