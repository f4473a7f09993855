"""The pictures in a space: its room, finds, artefacts and marks. Coordinates are the space's own."""

from umbra.art.notation import draw
from umbra.art.sheet.cell import ABOVE, BELOW, LEFT, RIGHT, Cell, Item
from umbra.art.sheet.fragments import draw_cached, placed, scaled_on_floor, use

_FADED = 'opacity=".55"'
_PLAIN_FINDS = "find.resources", "find.funding"
_BESIDE_A_ROOM = (80, 34, 57)
_ROOM_PLACEMENTS: dict[str, tuple[float, float, float]] = {
    "dome": (10.4, 26.2, 0.68),
    "circuit": (3, 9, 0.85),
}
_ON_THE_GROUND = 14
_FUMES = (
    "pen M30 52 Q20 52 22 42 Q26 34 34 38 Q40 26 52 32 Q62 38 56 46 Q50 50 48 43; fine M34 58 H66",
    "pen M72 56 Q82 54 78 44 Q74 38 66 42 Q60 28 46 34 Q36 40 42 48 Q48 52 50 45; fine M34 62 H66",
)
_FLOATING = {
    "liquid": (
        "white P34 50 42 38 56 36 66 43 70 50; fine M56 36 L52 49",
        "fine W30 41 37 34 45 41 54 35 W58 30 64 25 70 30 77 26",
        "white P52 50 58 42 69 43 73 50; fine W24 40 30 35 37 40 44 36",
    ),
    "lava": (
        "lava M34 49 Q41 36 48 49; lamp O60 36 1.8 O52 29 1.3",
        "dark P44 50 53 39 62 41 70 50; fine W56 34 52 28 58 23 55 18",
        "lava M58 49 Q63 40 68 49; lava M28 49 Q32 43 36 49; lamp O46 34 1.6",
    ),
}
_SCREE = (
    "metal P68 83 72 74 81 71 87 77 88 83; *3 3 0 fine M78 76 L76 82",
    "stone P58 83 63 66 67 83; stone P69 83 72 73 76 83",
    "white P40 83 43 77 50 76 54 83; metal P57 83 59 79 64 83",
)
_CORNERS = "ink P5 9 10 9 10 13 5 18", "ink P95 9 86 9 95 18"  # Of the walls, where a background hides them.
_WALL_LAMP = "metal R12 28 9 13; *2 0 4 fine M14 33 H19; fine M16 28 V12 M16 41 V47 H8; lamp O16 22 2"


def contents(cell: Cell) -> str:
    if cell.bare:
        return (_room(cell) if cell.room in cell.drawn else "") + _items(cell)
    marks = "".join(_mark(cell, mark) for mark in cell.extras.marks)
    if cell.at.row <= 0 and cell.form in ("dome", "outdoors", "ship"):
        marks = scaled_on_floor(marks, 54, 0.7)
    return _scenery(cell) + _room(cell) + _items(cell) + marks


def placement(cell: Cell, is_room: bool) -> tuple[float, float, float]:
    """How far across and down a room's picture, or a lone find's, is moved in a space, and its scale."""
    if is_room:
        return _ROOM_PLACEMENTS.get(cell.form, (0, 0, 1))
    return 0, _ON_THE_GROUND * (cell.form == "ground"), 1


def _mark(cell: Cell, mark: str) -> str:
    picture = use(mark, cell.vary(mark, 4))
    if mark.startswith(("room.", "system.")):  # A Port or a System that has been fitted into something else.
        return scaled_on_floor(picture, 34, 0.42)
    # A Defence stands in front of the System that it guards, and must not hide it.
    return scaled_on_floor(picture, 78, 0.45) if cell.room and mark.startswith("defence.") else picture


def _room(cell: Cell) -> str:
    hull = cell.extras.hull
    if hull and cell.form == "ship":
        return use(hull.kind, cell.vary("ship", 4))
    if not cell.room:
        return use("room.hull", cell.vary("room", 4)) if hull else ""
    if cell.room == "room.habitat":
        return ""
    # Counting along from a choice made for the row means that neighbours always differ.
    first = cell._replace(at=cell.at.shifted(-cell.at.x, 0)).vary(cell.room, 4)
    room = _drawn_room(cell) if cell.room in cell.drawn else use(cell.room, first + cell.at.x)
    if cell.form in _ROOM_PLACEMENTS:
        return placed(room, *_ROOM_PLACEMENTS[cell.form])
    has_free_wall = cell.form != "outdoors" and cell.sides[ABOVE] == "wall" and cell.room != "room.stairs"
    return room + _by_the_wall(cell) if has_free_wall and cell.room not in cell.drawn else room


def _drawn_room(cell: Cell) -> str:
    """Its variants differ only in where its background ends: see `umbra.art.backgrounds`."""
    is_open = [side == "open" for side in cell.sides]
    has_corners = cell.form in ("room", "building", "hull") and not is_open[ABOVE]
    corners = (draw_cached(_CORNERS[way]) for way in (LEFT, RIGHT) if has_corners and not is_open[way])
    return use(cell.room, is_open[LEFT] + 2 * is_open[RIGHT]) + "".join(corners)


def _by_the_wall(cell: Cell) -> str:
    """Something for the strip that is kept free for a ladder, when none comes down there."""
    choice = cell.vary("wall", 5)
    if choice == 0 and not (cell.ladder or cell.condition or cell.extras.liquid or cell.extras.gas):
        return placed(use("mark.colonist"), -32, 0)
    return draw_cached(_WALL_LAMP) if choice > 2 and cell.sides[LEFT] != "open" else ""


def _scenery(cell: Cell) -> str:
    extras = cell.extras
    if cell.form == "shaft":
        return draw("dashed M50 2 V80" + ("V99" if cell.sides[BELOW] == "bore" else "; lava O50 81 4 2.5"))
    if cell.form != "cavern":
        return ""
    if extras.liquid:
        return "" if extras.liquid_above else draw_cached(_FLOATING[extras.liquid][cell.vary("afloat", 3)])
    if extras.gas:
        return draw_cached(_FUMES[cell.vary("fumes", 2)])
    is_empty = not any(_is_shown(cell, item) for item in extras.items)
    return "" if not is_empty or cell.sides[BELOW] == "open" else draw_cached(_SCREE[cell.vary("scree", 3)])


def _items(cell: Cell) -> str:
    items = [item for item in cell.extras.items if _is_shown(cell, item)]
    places: list[tuple[float, float]]
    if cell.room or cell.extras.hull:
        places = [(_BESIDE_A_ROOM[i % 3], 0.45) for i in range(len(items))]
    elif len(items) == 1 and items[0].picture in _PLAIN_FINDS and not cell.drawn:
        # Half of all caverns hold one of these, so they keep to the background and never stand alike.
        places = [(44 + cell.vary("place", 24), 0.55 + cell.vary("size", 35) / 100)]
    elif len(items) == 1:
        places = [(22 if _is_centrepiece(cell) else 56, _size_alone(cell))]
    else:
        places = [(24 + 68 * (i + 0.5) / len(items), 1.25 / len(items)) for i in range(len(items))]
    body = "".join(
        scaled_on_floor(
            use(item.picture, 0 if item.picture in cell.drawn else cell.vary(item.picture, 4)),
            x,
            size,
            _FADED if _is_faded(item) else "",
        )
        for item, (x, size) in zip(items, places, strict=True)
    )
    if cell.form == "ground":
        return placed(body, 0, _ON_THE_GROUND)
    # Lifted clear of the liquid that it would be lost in.
    is_afloat = cell.form == "cavern" and cell.extras.liquid and not cell.extras.liquid_above
    return placed(scaled_on_floor(body, 56, 0.62), 0, -27) if is_afloat else body


def _size_alone(cell: Cell) -> float:
    """A find grows to suit a tall cavern, and in a hall one picture towers over the rest."""
    if cell.sides[ABOVE] != "open" or cell.form != "cavern":
        return 1
    if cell.sides[LEFT] != "open" and cell.sides[RIGHT] != "open":
        return 1.1
    return 1.9 if _is_centrepiece(cell) else 0.8 if cell.corners[1] else 1.1


def _is_centrepiece(cell: Cell) -> bool:
    return cell.form == "cavern" and cell.corners[0] and not cell.corners[1]


def _is_shown(cell: Cell, item: Item) -> bool:
    is_drawn = item.picture in cell.drawn
    if cell.bare and not is_drawn:
        return False
    is_river = item.picture == "formation.extreme-river" and cell.extras.liquid
    if (is_river or item.picture == "formation.mining-scar") and not is_drawn:
        return False  # The shaft or the liquid is the picture.
    if item.is_scenery and item.picture == "find.artefact":
        return False  # The artefact is an item of its own.
    if item.picture == "find.tunnel" and (cell.room or len(cell.extras.items) > 1 or cell.extras.liquid):
        return False
    if cell.room:
        return not item.spent
    return cell.sides[BELOW] != "open"


def _is_faded(item: Item) -> bool:
    return item.spent and not item.is_scenery
