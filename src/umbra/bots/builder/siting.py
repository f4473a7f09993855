"""Following a blueprint: where to dig, where a room goes, and what to pave."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from umbra.bots.builder.blueprints import Use
from umbra.bots.builder.characters import character_of
from umbra.bots.commander.purchases import Purchases, room
from umbra.content.core import rooms
from umbra.engine.chance import cosmetic
from umbra.engine.prompts import Option
from umbra.engine.table import Table
from umbra.model.spots import HOME, Spot, adjacent
from umbra.rules.kinds import RoomKind
from umbra.rules.map.connection import footholds
from umbra.rules.map.decompression import vents
from umbra.rules.map.terrain import is_unexplored, planet
from umbra.rules.orders.build import ways_in
from umbra.rules.orders.placement import barred, plots

_LOOKAHEAD = 8  # Spaces of the blueprint that it may dig towards, when something bars the next.
_DETOUR = 5  # It would sooner skip that many of them than dig one space off the blueprint.
_SPARE_HABITATS = 2


class Siting:
    """A seed's blueprint, drawn far enough for that many turns."""

    def __init__(self, seed: int, turns: int) -> None:
        self.seed, self.character = seed, character_of(seed)
        self.uses: dict[Spot, Use] = {}
        for spot, use in islice(self.character.blueprint(Random(seed)), 4 * turns + 100):
            if self.uses.get(spot) is not Use.WAY:
                self.uses[spot] = use

    def best_dig(self, table: Table, digs: list[Option]) -> Option:
        undug = (spot for spot in self.uses if spot.row >= 0 and is_unexplored(table, spot))
        targets = list(islice(undug, _LOOKAHEAD))

        def drawback(dig: Option) -> tuple[bool, int, bool]:
            spot = dig.at
            assert spot and dig.source
            misses = (rank + _DETOUR * _apart(spot, target) for rank, target in enumerate(targets))
            is_unwise = bool(dig.warning) or spot.site != HOME
            return is_unwise, min(misses, default=0), self.uses.get(dig.source) is not Use.WAY

        return min(digs, key=drawback)

    def best_plot(self, kind: RoomKind, places: list[Option]) -> Option:
        wanted = Use.WAY if kind.seals else Use.ROOM

        def drawback(place: Option) -> tuple[bool, int, int]:
            spot = place.at
            assert spot
            if (use := self.uses.get(spot)) is wanted:
                misfit = 0 if spot.on_surface else 1
            elif use is None:
                misfit = 2 if any(self.uses.get(near) is Use.ROOM for near in adjacent(spot)) else 4
            else:
                misfit = 3
            misfit += kind.open_to_sky and spot.above in self.uses  # No tower could rise over it.
            return bool(place.warning) or spot.site != HOME, misfit, self._luck(spot)

        return min(places, key=drawback)

    def posts(self, table: Table) -> list[Spot]:
        """The rooms on the way in, from the top down."""
        spaces, held = table.state.spaces, footholds(table)
        return [at for at, use in self.uses.items() if use is Use.WAY and at in held and spaces[at].room]

    def free_building(self, table: Table) -> Purchases:
        """The next Habitat, Corridor or Stairs."""
        for kind, spot in self._unbuilt(table):
            is_safe = not any(vents(table, spot, way) for way in ways_in(table, kind, spot))
            if is_safe and not barred(table, kind, spot):
                yield from room(table, kind, "The blueprint has one here.", spot)
                return

    def _unbuilt(self, table: Table) -> Iterator[tuple[RoomKind, Spot]]:
        spaces, free = table.state.spaces, set(plots(table))
        empty = sum(space.holds(rooms.HABITAT.id) for space in spaces.values())
        if empty < _SPARE_HABITATS and planet(table, HOME).needs_habitats:
            yield from ((rooms.HABITAT, spot) for spot in self.uses if spot.on_surface and spot in free)
        for spot, use in self.uses.items():
            if (
                use is Use.WAY
                and spot in free
                and spot in spaces
                and self._luck(spot) < self.character.paving
            ):
                climbs = any(way.x == spot.x for way in spaces[spot].links)
                yield rooms.STAIRS if climbs else rooms.CORRIDOR, spot

    def _luck(self, spot: Spot) -> int:
        return cosmetic(self.seed, spot.code, 100)


def _apart(a: Spot, b: Spot) -> int:
    return abs(a.x - b.x) + abs(a.row - b.row)
