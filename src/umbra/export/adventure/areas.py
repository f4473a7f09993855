"""Grouping the map's spaces into the numbered areas of the key."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from umbra.engine.table import Table
from umbra.model.spaces import Find, Space
from umbra.model.spots import HOME, Spot
from umbra.rules.map.terrain import is_secret

# These are all over the diggings, so they do not make an area of their own.
COMMON_FINDS = ("find.resources", "find.funding", "find.tunnel")
_LARGEST_WORKINGS = 9  # Spaces. Runs of cavern on different levels are joined up to this.


class Area(NamedTuple):
    number: int
    kind: str  # The catalogue id of its room or its find; for bare ground, "cave." and its shape.
    spaces: list[Space]  # In reading order.

    @property
    def at(self) -> Spot:
        return self.spaces[0].at

    @property
    def is_room(self) -> bool:
        return self.spaces[0].room is not None

    @property
    def is_bare(self) -> bool:
        return self.kind.startswith("cave.")


def areas(table: Table, names: Mapping[str, str], wanted: set[Spot]) -> list[Area]:
    """Site by site: the rooms and then the caves, each in reading order.

    So no secret changes the number of a room at home, and the players' map can show the same ones. Ground
    that nobody has explored is left out, unless it leads somewhere or is `wanted`.
    """
    spaces = table.state.spaces

    def likeness(space: Space) -> object:
        """Linked spaces that are alike in this are one area."""
        if room := space.room:
            name = names.get(f"room:{room.serial}")
            return room.kind, name, room.damaged, space.ship, space.liquid, space.gas
        if finds := notable_finds(space):
            return finds[-1].kind, finds[-1].origin or space.at
        level = space.at.row if table.state.sites[space.at.site].planet else None
        return level, space.liquid, space.gas, bool(space.takeover)

    alike = {spot: likeness(space) for spot, space in spaces.items()}
    links = [(a, b) for a, space in sorted(spaces.items()) for b in space.links if a < b]
    links = [(a, b) for a, b in links if not is_secret(table, a, b)]
    groups = {spot: [spot] for spot in spaces}
    _join(groups, (link for link in links if alike[link[0]] == alike[link[1]]), lambda size: True)
    ladders = [(a, b) for a, b in links if a.row > 0 and _are_like_caves(spaces[a], spaces[b])]
    ladders.sort(key=lambda link: len(groups[link[0]]) + len(groups[link[1]]))
    _join(groups, ladders, lambda size: size <= _LARGEST_WORKINGS)

    found = [
        [spaces[spot] for spot in sorted(group, key=_reading_order)]
        for first, group in groups.items()
        if first == group[0] and any(spot in wanted or _is_worth_a_visit(spaces[spot]) for spot in group)
    ]
    found.sort(key=lambda group: _place_in_key(table, group[0]))
    return [Area(number, _kind(table, group), group) for number, group in enumerate(found, 1)]


def notable_finds(space: Space) -> list[Find]:
    """The one that matters most comes last."""
    return sorted((find for find in space.finds if find.kind not in COMMON_FINDS), key=lambda f: not f.spent)


def _join(
    groups: dict[Spot, list[Spot]], links: Iterable[tuple[Spot, Spot]], allows: Callable[[int], bool]
) -> None:
    for a, b in links:
        small, large = sorted((groups[a], groups[b]), key=len)
        if small is not large and allows(len(small) + len(large)):
            large += small
            groups.update(dict.fromkeys(small, large))


def _are_like_caves(a: Space, b: Space) -> bool:
    is_bare = not (a.room or b.room or notable_finds(a) or notable_finds(b))
    return is_bare and (a.liquid, a.gas, bool(a.takeover)) == (b.liquid, b.gas, bool(b.takeover))


def _is_worth_a_visit(space: Space) -> bool:
    return bool(space.explored or space.room or space.finds or space.at.below in space.links)


def _reading_order(spot: Spot) -> tuple[int, int]:
    return spot.row, spot.x


def _place_in_key(table: Table, space: Space) -> tuple[object, ...]:
    site = space.at.site
    return site != HOME, not table.state.sites[site].planet, site, not space.room, _reading_order(space.at)


def _kind(table: Table, group: list[Space]) -> str:
    first, last = group[0], group[-1]
    if first.room:
        return first.room.kind
    if finds := notable_finds(first):
        return finds[-1].kind
    if not table.state.sites[first.at.site].planet:
        return "cave.grid"
    if first.at.on_surface:
        return "cave.ground"
    if first.at.row == last.at.row:
        return "cave.gallery" if len(group) > 2 else "cave.pocket"
    return "cave.shaft" if all(space.at.x == first.at.x for space in group) else "cave.warren"
