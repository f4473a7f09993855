"""Spaces and links: digging them, and who can stand in them."""

from msgspec import Struct

from umbra.engine.table import Table, derived
from umbra.model.spaces import LAVA, Passage, Space
from umbra.model.spots import HOME, Spot
from umbra.rules.kinds import Planet, footing, room_kind


class Gait(Struct, frozen=True, gc=False, cache_hash=True):
    """How something gets about."""

    wades: bool = False  # Through liquid and gas.
    swims_lava: bool = False
    sees_passages: bool = True
    friendly: bool = True
    known: tuple[Passage, ...] = ()  # Secret Passages that it can break through, if it does not see them all.


ON_FOOT = Gait()


def planet(table: Table, site: str = HOME) -> Planet:
    return table.catalogue.lookup(table.state.sites[site].planet, Planet)


def is_unexplored(table: Table, spot: Spot) -> bool:
    """True for rock, and for open ground that nobody has looked over. The sky cannot be explored."""
    space = table.state.spaces.get(spot)
    return not space.explored if space else spot.row >= 0 and bool(table.state.sites[spot.site].planet)


def dig(table: Table, spot: Spot, *, excavated: bool = False) -> Space:
    """Make the space exist. It is linked to nothing new, except along the surface."""
    spaces = table.state.spaces
    if spot.row == 0:
        stretch_ground(table, spot)
    if spot in spaces:
        table.change(spaces[spot], explored=True)
    else:
        table.store(spaces, spot, Space(spot, excavated=excavated))
    return spaces[spot]


def stretch_ground(table: Table, spot: Spot) -> None:
    """Keep the surface row whole, from column 0 to one space beyond `spot`."""
    spaces = table.state.spaces
    row = [Spot(spot.site, x, 0) for x in range(min(spot.x, 0) - 1, max(spot.x, 0) + 2)]
    for ground in row:
        if ground not in spaces:
            table.store(spaces, ground, Space(ground, explored=False))
    for ground in row[:-1]:
        link(table, ground, ground.sides[1])


def link(table: Table, a: Spot, b: Spot) -> None:
    """Join two adjacent spaces. Where that might let the air out, use `decompression.open_link`."""
    spaces = table.state.spaces
    if b not in spaces[a].links:
        table.change(spaces[a], links=sorted([*spaces[a].links, b]))
        table.change(spaces[b], links=sorted([*spaces[b].links, a]))


def unlink(table: Table, a: Spot, b: Spot) -> None:
    table.remove(table.state.spaces[a].links, b)
    table.remove(table.state.spaces[b].links, a)


def passage_between(a: Spot, b: Spot) -> Passage:
    return Passage(min(a, b), max(a, b))


def is_secret(table: Table, a: Spot, b: Spot) -> bool:
    return bool(table.state.passages) and passage_between(a, b) in table.state.passages


def is_hidden(table: Table, a: Spot, b: Spot, gait: Gait) -> bool:
    """True for a Secret Passage that such a walker takes for a wall."""
    return not gait.sees_passages and is_secret(table, a, b) and passage_between(a, b) not in gait.known


def is_solid(table: Table, space: Space) -> bool:
    if space.room and room_kind(table, space.room).impassable:
        return True
    for find in space.finds:
        if find.spent or not (ground := footing(table, find.kind)).solid:
            continue
        if not (space.room and space.room.kind in (ground.takes or ())):
            return True
    return False


def is_source(table: Table, space: Space) -> bool:
    return any(footing(table, find.kind).source and not find.spent for find in space.finds)


def is_shaft(table: Table, space: Space) -> bool:
    return any(footing(table, find.kind).shaft for find in space.finds)


def can_stand(table: Table, space: Space, gait: Gait = ON_FOOT) -> bool:
    if space.liquid == LAVA:
        if not gait.swims_lava:
            return False
    elif (space.liquid or space.gas) and not gait.wades:
        forded = space.room is not None and room_kind(table, space.room).way == "sideways"
        if not forded or (space.gas and not is_source(table, space)):
            return False
    return not is_solid(table, space)


@derived
def solids(table: Table) -> frozenset[Spot]:
    return frozenset(
        [
            spot
            for spot, space in table.state.spaces.items()
            if (space.finds or space.room) and is_solid(table, space)
        ]
    )


@derived
def no_footing(table: Table, gait: Gait) -> frozenset[Spot]:
    """The spaces in which such a walker cannot stand."""
    flooded = [space for space in table.state.spaces.values() if space.liquid or space.gas]
    return solids(table).union([space.at for space in flooded if not can_stand(table, space, gait)])


@derived
def deepest(table: Table) -> int:
    """The depth of the deepest explored space, on any world."""
    sites, depth = table.state.sites, 0
    for spot, space in table.state.spaces.items():
        if spot.row > depth and sites[spot.site].planet and _was_explored(table, space):
            depth = spot.row
    return depth


def _was_explored(table: Table, space: Space) -> bool:
    """Of a shaft, only the space where it was found."""
    return not space.excavated and all(
        find.origin in (None, space.at) for find in space.finds if footing(table, find.kind).shaft
    )


def column(table: Table, site: str, x: int) -> list[Space]:
    """The spaces of a column, from the top down."""
    return [space for spot, space in sorted(table.state.spaces.items()) if spot.site == site and spot.x == x]


def rooms(table: Table) -> list[Space]:
    """Every space with a room on any world, left first, then up."""
    state = table.state
    return [
        space for spot, space in sorted(state.spaces.items()) if space.room and state.sites[spot.site].planet
    ]


def describe(table: Table, spot: Spot) -> str:
    """A space as a log line or a button names it: "Barracks (2, depth 3)"."""
    space, site = table.state.spaces.get(spot), table.state.sites.get(spot.site)
    if space and site and not site.planet:
        thing = space.room or next(iter(space.finds), None)
        what = table.catalogue.name_of(thing.kind) if thing else "Open space"
        return f"{what} ({spot.x}, row {spot.row}, {spot.site})"
    if space is None:
        what = "Rock" if spot.row > 0 else "Sky" if spot.row < 0 else "Open ground"
    elif space.room:
        what = table.catalogue.name_of(space.room.kind)
    elif space.finds:
        what = table.catalogue.name_of(space.finds[-1].kind)
    else:
        what = "Cavern" if spot.row > 0 else "Roof" if spot.row < 0 else "Open ground"
    level = f"depth {spot.row}" if spot.row > 0 else f"height {-spot.row}" if spot.row else "surface"
    return f"{what} ({spot.x}, {level}{'' if spot.site == HOME else ', ' + spot.site})"
