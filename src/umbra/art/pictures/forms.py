"""The sixteen forms an artefact can take. Each is shown in a halo, on a plinth."""

_SETTING = "glow O56 43 31; metal P36 82 40 75 72 75 76 82; *3 10 0 lamp O46 78.5 1.4; @sparkle 84 20 .6\n"

_ARTEFACTS = {
    "form.plant": """
        pen W56 64 48 48 58 34; @sprout 54 58 1.7; *2 0 14 trim O57 19 5 7
        *2 18 0 trim O48 26 7 5; @eye:leaf 57 26 .8
        paint M44 60 H68 Q68 74 62 75 H50 Q44 74 44 60; fine M46 66 L51 70 56 66 61 70 66 66
    """,
    "form.software": """
        paint P36 24 70 24 77 31 77 66 36 66; metal R45 24 22 13; dark R59 27 5 8; white R42 44 29 22
        fine M47 50 L51 54 47 58 M54 58 H62; *2 52 8 trim R28 36 4 4; *2 -50 8 trim R82 50 3 3
    """,
    "form.drone": """
        trim M44 40 L26 24 30 46 Z; trim M68 40 L86 24 82 46 Z; pen M56 28 V18
        lamp O56 17 2.4; paint O56 42 15
        dark O56 42 8; sky O56 42 4.5; @waves 56 56 .8 180
    """,
    "form.machine": """
        steel R62 20 7 18; @puff:white 62 14 .45; @gear:trim 44 36 1.3; paint R35 38 42 37 3
        white O47 50 7; pen M47 50 L51 46
        *3 0 5 dark R60 45 12 2; @gear:lamp 66 66 .6; *2 7 0 lamp O43 66 2; bold M77 56 L85 44; rose O85 43 3
    """,
    "form.hologram": """
        glass~ P56 70 30 30 82 30; dashed M56 70 L32 34 M56 70 L80 34
        sky O56 34 17; fine O56 34 8 17 O56 34 17 6
        *4 0 8 chalk M38 22 H74; paint P44 75 48 68 64 68 68 75
    """,
    "form.biotech": """
        *3 11 0 @tentacle:leaf 45 52 .65 180; steel R48 16 6 14; steel R60 19 5 12
        rose B34 44 38 24 56 30 76 22 78 48 56 66
        red W46 32 48 44 42 48 W68 32 64 46 68 52; metal O56 46 7
        paint O56 46 3.6; pen W76 40 88 44 80 60 70 74
    """,
    "form.crystal": """
        trim P44 22 68 22 80 38 56 70 32 38; white~ P45 24 54 24 46 37 35 37
        fine M32 38 H80 M44 22 L46 38 56 22 66 38 68 22 M46 38 L56 70 66 38; @sparkle 32 58 .7
    """,
    "form.suit": """
        *2 27 0 paint R39 36 7 22 3; @body 56 75 .95; *2 24 0 trim O44 36 7 5; lamp P56 38 61 44 56 50 51 44
        trim P48 20 44 10 54 16; trim P64 20 68 10 58 16; paint O56 25 9; dark P49 23 63 23 59 30 53 30
    """,
    "form.gadget": """
        pen M48 32 L42 18; lamp O42 17 2.4; @waves 66 27 .7 20; paint R42 30 28 40 5
        moss O56 44 9; chalk M56 44 L62 38 O56 44 4
        *3 8 0 trim O48 60 2.4; dark R49 65 14 2; steel R70 38 4 10
    """,
    "form.cybernetic": """
        *4 6.5 0 metal R45 17 5 22 2; *4 6.5 0 fine M45 24 H50 M45 31 H50; metal P46 48 34 38 37 33 48 40
        paint R44 36 27 19 4; lamp O57 45 4.5; *2 9 0 steel R50 55 5 12
        paint R47 65 20 10; red W57 55 59 60 56 65
    """,
    "form.cryptid": """
        trim M46 44 Q24 16 26 52 L34 48 38 56 Z; trim M66 44 Q88 16 86 52 L78 48 74 56 Z
        pen M50 66 V75 H46 M62 66 V75 H66
        pen M51 28 L46 16 M48 21 L42 20 M61 28 L66 16 M64 21 L70 20; dark B42 70 42 26 70 26 70 70 56 66
        *2 12 0 lamp O50 41 4.6; ink O51 41 1.5 O61 41 1.5
    """,
    "form.firearm": """
        dark P38 46 49 46 45 66 34 64; pen M48 54 Q56 56 54 46; trim P34 36 28 24 46 32; steel R58 38 22 5
        paint M30 41 Q32 30 48 31 L62 36 V45 L48 50 Q32 52 30 41; *3 5 0 trim O66 40.5 1.6 7
        lamp O83 40.5 3.4; @bolt 44 40 .6
    """,
    "form.obelisk": """
        paint P46 75 49 24 56 11 63 24 66 75; lamp P49 24 56 11 63 24; @eye:sky 56 33 .6
        fine M53 42 H59 L53 48 H59 O56 55 3 M52 68 L56 62 60 68 Z; dashed O56 48 22 5
    """,
    "form.tool": """
        @spanner 56 44 2 35; paint P42 56 51 62 43 73 34 67; lamp O62 36 3
        @bolt 76 20 .6 35; trim P50 44 44 34 40 37 46 49
    """,
    "form.sword": """
        glass P51 32 61 32 61 66 56 76 51 66; fine M56 34 V68; dark R53.5 16 5 13; lamp O56 14 3.6
        paint M38 24 Q56 32 74 24 L70 33 H42 Z; trim O56 31 3.2; @sparkle 64 52 .7
    """,
    "form.land-vehicle": """
        pen M36 52 L32 30; trim P32 30 42 32 34 37; glass M48 50 Q58 30 72 52 Z
        paint M28 62 L30 46 46 50 H72 Q86 52 86 64 Z
        lamp O82 57 2.2; @wheel 41 65 1.2; @wheel 73 67
    """,
}

FORMS = {form: _SETTING + drawing for form, drawing in _ARTEFACTS.items()}
