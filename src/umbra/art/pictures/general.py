"""Pictures for the entries that have none, chosen by what each is and does."""

from umbra.engine.chance import cosmetic
from umbra.engine.entries import Entry
from umbra.model.forces import MECHANICAL, RANGED
from umbra.rules.kinds import EnemyKind, RoomKind, UnitKind

_DESK = "metal R30 60 58 4; pen M34 64 V82 M84 64 V82"
_GENERAL = {
    "room": (
        f"""{_DESK}; pen M50 60 V54; @screen 50 46 1.2; @gear:trim 75 52 .75; @pendant 60 12 .6
            @crate 72 82; ?02 @mug 36 60; ?13 @pot 37 60""",
        """*2 50 0 steel R30 24 3 58; *3 0 19 metal R30 36 53 3; *3 15 0 @crate 42 36 .7
            *2 15 0 @barrel:trim 42 55 .7; @flask 72 55 .7; @crate:trim 70 74 .8; ?12 @cat 46 74 .9""",
        """steel R40 14 6 20; paint R32 34 40 48 4; white O52 50 8; pen M52 50 L57 45; *3 9 0 trim O43 68 2.5
            metal R72 56 16 5; steel R84 56 5 26; @poster 80 32; ?03 @puff:white 54 22 .5""",
    ),
    "room for food": (
        """*2 30 0 @pendant 44 12 .8; *2 0 24 wood R30 52 58 6; *4 14 0 @sprout 38 52 1.1
            *4 14 0 @toadstool 38 76 .45""",
    ),
    "room for beds": (
        """*2 44 0 wood R30 34 3 48; *2 0 24 white R33 48 41 5; *2 0 24 white O39 45 4.5 2.5
            *2 0 24 paint M45 48 Q46 41 54 42 Q66 40 73 44 V48 Z; @crate:trim 85 82 .7; @poster 84 36 .8""",
    ),
    "room for power": (
        """glow O59 48 30; *2 22 0 steel R45 14 6 18; paint R38 30 42 46 6; metal P34 82 38 72 80 72 84 82
            dark O59 50 13; @bolt 59 50 1.2; *2 48 0 *3 0 9 dark R33 39 4 4""",
    ),
    "unit": (
        """@body 46 82 1.1; @face 46 82 1.1; trim M37 24 Q46 10 55 24 Z; @reach 46 82 1.1
            @spanner 72 42 .7 20""",
    ),
    "ranged unit": ("@body 44 82 1.1; @face 44 82 1.1; trim M35 24 Q44 10 53 24 Z; @rifle 44 82 1.1",),
    "mechanical unit": ("@bot 50 82 1.1; @gear:trim 50 47 .5",),
    "enemy": (
        """*3 16 0 @tentacle:blood 32 42 .8 -20; *3 18 0 dark P28 64 36 64 34 82 24 82
            blood B12 74 16 32 60 26 92 44 84 74; @eye:lamp 68 46 1.2; dark M54 60 Q70 72 85 58 Z
            *4 6 0 white P58 60 61 66 64 60; *3 11 4 trim O28 46 3""",
        """*4 11 -1 dark P18 46 22 24 32 42; *3 20 0 dark P24 62 32 62 26 72 32 82 22 82 18 72
            blood B6 66 14 34 62 32 74 66; blood M58 36 Q80 22 94 44 L76 50 90 60 Q62 68 58 36
            *3 5 -1 white P76 49 79 55 81 48; @eye:lamp 74 40 .6; *3 12 0 trim O26 52 3.5""",
    ),
    "mechanical enemy": ("@walker:blood 46 82 1.1",),
    "find": (
        """glow O58 54 28; @shard 50 82 1.3 -12; @shard:trim 68 82 1 16; @boulder 36 82; @boulder 82 82 -.7
            @sparkle 80 32 .7""",
        """dark M40 82 V48 Q58 22 76 48 V82 Z; stone M30 82 V44 Q58 4 86 44 V82 H76 V48 Q58 22 40 48 V82 Z
            glow O58 66 13; @shard 58 82 .6; fine M30 58 H40 M76 62 H86 M42 27 L47 38 M72 27 L68 38""",
        """stone P34 82 38 60 80 60 84 82; fine M42 68 H60 M54 75 H76; glow O59 40 22; paint O59 44 14
            trim O59 44 6; dashed O59 44 24 7; @sparkle 82 22 .7""",
    ),
    "event": (
        """pen M6 82 H96 M30 82 V58; @dish 31 56 1.4 30; @waves 48 34 1.2 40; @hut 72 82 1.2
            paint O78 22 10; fine O78 22 16 3.5; @star 16 20; @star 44 10""",
    ),
}
_FAMILIES = {"room": "room", "unit": "unit", "enemy": "enemy", "event": "event", "info": "event"}


def general_picture(entry_id: str, entry: Entry | None) -> str:
    """In the drawing language. The same entry always gets the same one."""
    choices = _GENERAL[_family(entry_id, entry)]
    return choices[cosmetic(0, entry_id, len(choices))]


def _family(entry_id: str, entry: Entry | None) -> str:
    match entry:
        case RoomKind() if entry.food or entry.beds or entry.power < 0:
            return "room for food" if entry.food else "room for beds" if entry.beds else "room for power"
        case UnitKind() | EnemyKind() if MECHANICAL in entry.traits:
            return f"mechanical {entry.kind}"
        case UnitKind() if RANGED in entry.traits:
            return "ranged unit"
    return _FAMILIES.get(entry_id.partition(".")[0], "find")
