"""Reading the state into cells. This runs after every move, so it draws nothing and must be fast."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TypeVar

from umbra.art.pictures import has_picture
from umbra.art.sheet.cell import (
    ABOVE,
    BELOW,
    LEFT,
    NO_EXTRAS,
    PLAIN,
    RIGHT,
    Cell,
    Condition,
    Extras,
    Form,
    Hull,
    Item,
    MapStyle,
    PortalEnd,
    Side,
)
from umbra.art.sheet.extent import EVERYWHERE, Area
from umbra.content.core.layers import layer_at
from umbra.engine.table import Table
from umbra.model.spaces import Space
from umbra.model.spots import Spot, adjacent
from umbra.rules.colony.power import grid
from umbra.rules.kinds import footing
from umbra.rules.map.connection import connection
from umbra.rules.map.terrain import is_shaft

GRAVITY_SHIFT, CHEM_VINES, LIFT = "anomaly.gravity-shift", "research.chem-vines", "ship.imperial-frigate"
OFFLINE = "cyber.offline"
TUNNEL, STAIRS, HABITAT = "find.tunnel", "room.stairs", "room.habitat"
OUTDOORS = frozenset(
    f"room.{slug}"
    for slug in (
        *("bridge", "ships-generator", "landing-pad", "solar-panels"),
        *("orbital-defence", "alien-beacons", "motor-pool"),
    )
)
# For names that a floor is too short for.
_SHORT_NAMES = {
    "room.research-and-development": "Research",
    "room.zoological-division": "Zoo",
    "room.specialised-quarters": "Special Quarters",
    "room.orbital-defence": "Orbital Defence",
    "room.anomalous-lab": "Anomalous Lab",
    "room.influencer-quarters": "Influencer",
    "system.character-creation-redo": "Creation_Redo",
    "system.anatomical-database": "Anatomy DB",
    "system.house-always-wins": "House_Wins",
    "system.diamond-hands": "DiamondHands",
}
_WALLED = ("room", "building", "hull")
_NO_CORNERS = (False,) * 4
_TO_THE_FLOOR, _TO_THE_LANDING = 106, 58
T = TypeVar("T")


def cells(table: Table, site: str, style: MapStyle = PLAIN, area: Area = EVERYWHERE) -> dict[Spot, Cell]:
    """Every space in an area that has something to draw. A cell is the same whichever area it is in."""
    return dict(_CellReader(table, site, style, area).cells())


class _LazyDict(dict[Spot, T]):
    def __init__(self, compute: Callable[[Spot], T]) -> None:
        self.compute = compute

    def __missing__(self, spot: Spot) -> T:
        found = self[spot] = self.compute(spot)
        return found


class _CellReader:
    def __init__(self, table: Table, site: str, style: MapStyle, area: Area) -> None:
        state = table.state
        self.table, self.site, self.style, self.area = table, site, style, area
        self.is_world = bool(state.sites[site].planet)
        self.spaces = {spot: space for spot, space in state.spaces.items() if spot.site == site}
        self.shown = {spot: space for spot, space in self.spaces.items() if area.holds(spot)}
        self.connected = self.spaces if style.for_players else connection(table).connected
        self.dark = () if style.for_players else grid(table).dark
        self.vines = self.is_world and CHEM_VINES in state.effects
        self.offline = OFFLINE in state.effects
        self.secrets = {pair for way in state.passages for pair in ((way.a, way.b), (way.b, way.a))}
        self.hulls = self._hulls()
        self.portal_ends = self._portal_ends()
        self.artefacts = self._artefacts()
        self.visited = {*self.hulls, *self.portal_ends, *self.artefacts, *state.scanned}
        self.forms = _LazyDict(self._form)
        self.sides = _LazyDict(self._sides)
        self.labels = self._room_labels() | self._find_labels()

    def cells(self) -> Iterator[tuple[Spot, Cell]]:
        table, style, spaces = self.table, self.style, self.spaces
        seed, theme = table.settings.seed, style.theme if self.is_world else "dark"
        inverted = {
            spot.row + 1 for spot, space in spaces.items() if space.finds and space.find(GRAVITY_SHIFT)
        }
        # Each row as the bits of a number, so that three shifts find a space's eight neighbours.
        edge = min((spot.x for spot in spaces), default=0) - 1
        rows: defaultdict[int, int] = defaultdict(int)
        for _, x, row in spaces:
            rows[row] |= 1 << x - edge
        layers = {row: layer_at(table.state, Spot(self.site, 0, row)) for row in rows}
        for spot, space in self.shown.items():
            _, x, row = spot
            sides, room, shift = self.sides[spot], space.room, x - edge - 1
            label, span = self.labels.get(spot, ("", 1))
            drawn = self._drawn(space) if style.drawings else ()
            cell = Cell(
                spot,
                seed,
                theme,
                self.forms[spot],
                sides,
                self._corners(spot) if sides.count("open") > 1 else _NO_CORNERS,
                rows[row - 1] >> shift & 7
                | (rows[row] >> shift & 7) << 3
                | (rows[row + 1] >> shift & 7) << 6,
                0 if sides[BELOW] == "wall" else self._ladder(space),
                (room.kind if room.kind in drawn else room.look or room.kind) if room else "",
                label,
                span,
                self._condition(space),
                space.explored,
                row in inverted,
                style.all_bare or spot in style.bare,
                layers[row],
                self._extras(space),
                drawn,
            )
            yield spot, cell
        for spot, card in table.state.scanned.items():
            if spot.site == self.site and spot not in spaces and self.area.holds(spot):
                yield spot, Cell(spot, seed, theme, "rock", extras=Extras(card=str(card)))

    # Forms and sides

    def _form(self, spot: Spot) -> Form:
        space = self.spaces[spot]
        room = space.room
        if not self.is_world:
            return "circuit"
        if space.at.row > 0:
            return "room" if room else "shaft" if space.finds and is_shaft(self.table, space) else "cavern"
        if hull := self.hulls.get(space.at):
            return "hull" if any(hull.joined) else "ship"
        if space.habitat or space.holds(HABITAT):
            return "dome"
        if room is None:
            return "ground"
        return "outdoors" if room.kind in OUTDOORS else "building"

    def _sides(self, spot: Spot) -> tuple[Side, ...]:
        spaces, here = self.spaces, self.spaces[spot]
        left, right, above, below = adjacent(spot)
        return (
            self._side(spaces[left], here, RIGHT) if left in here.links else "wall",
            self._side(here, spaces[right], RIGHT) if right in here.links else "wall",
            self._side(spaces[above], here, BELOW) if above in here.links else "wall",
            self._side(here, spaces[below], BELOW) if below in here.links else "wall",
        )

    def _side(self, first: Space, second: Space, way: int) -> Side:
        """How two linked spaces meet. The first is the left or the upper one."""
        one, other = self.forms[first.at], self.forms[second.at]
        if self.secrets and (first.at, second.at) in self.secrets:
            return "secret"
        if first.room and second.room:
            alike = first.room.kind == second.room.kind and first.ship == second.ship
            return "open" if alike and one == other and one in _WALLED else "door"
        if way == BELOW and "shaft" in (one, other):
            return "bore"
        if one == other == "cavern":
            return "open" if way == RIGHT or self._needs_no_floor(first, second) else "gap"
        return "door" if first.room or second.room else "gap"

    def _needs_no_floor(self, upper: Space, lower: Space) -> bool:
        if upper.at in self.artefacts:
            return False
        shared = {find.origin for find in lower.finds if find.origin}
        if any(find.origin in shared for find in upper.finds):
            return True
        return all(find.kind == TUNNEL for find in (*upper.finds, *lower.finds)) and not lower.liquid

    def _corners(self, spot: Spot) -> tuple[bool, ...]:
        sides = self.sides
        here, near = sides[spot], adjacent(spot)
        return tuple(
            here[across] == here[down] == "open" == sides[near[across]][down] == sides[near[down]][across]
            for across, down in ((0, 2), (1, 2), (1, 3), (0, 3))
        )

    def _ladder(self, space: Space) -> int:
        sides, below = self.sides[space.at], self.spaces[space.at.below]
        if sides[BELOW] == "bore" or not self.is_world or (not below.room and (below.liquid or below.gas)):
            return 0
        # One ladder serves a whole hall, but any that comes in through its roof must reach its floor.
        is_in_hall = sides[BELOW] == sides[LEFT] == "open" and self._corners(space.at)[3]
        if is_in_hall and (sides[ABOVE] == "wall" or not self._ladder(self.spaces[space.at.above])):
            return 0
        has_landing = below.holds(STAIRS) and self.forms[below.at] in _WALLED
        return _TO_THE_LANDING if has_landing else _TO_THE_FLOOR

    # Labels

    def _room_labels(self) -> dict[Spot, tuple[str, int]]:
        """One label for each floor of a large room, unless the player has named its parts."""
        names = self.style.names
        labels: dict[Spot, tuple[str, int]] = {}
        for spot in {self._left_end(spot) for spot, space in self.shown.items() if space.room}:
            start, given = spot, ""
            while room := self.spaces[spot].room:
                if start not in labels:
                    labels[start] = _SHORT_NAMES.get(room.kind) or self.table.catalogue.called(room.kind), 0
                name = names.get(f"room:{room.serial}", "") if names else ""
                if name and given and name != given:
                    start, labels[spot] = spot, (name, 0)
                given = name or given
                labels[start] = given or labels[start][0], labels[start][1] + 1
                if self.sides[spot][RIGHT] != "open":
                    break
                spot = adjacent(spot)[RIGHT]
        for spot, hull in self.hulls.items():
            if spot in self.spaces and not self.spaces[spot].room and not hull.joined[LEFT]:
                labels[spot] = self.table.catalogue.called(hull.kind), 1
        return labels

    def _left_end(self, spot: Spot) -> Spot:
        while self.sides[spot][LEFT] == "open":
            spot = adjacent(spot)[LEFT]
        return spot

    def _find_labels(self) -> dict[Spot, tuple[str, int]]:
        """A large find is named once, under the lowest of its spaces."""
        places: defaultdict[tuple[str, Spot], list[Spot]] = defaultdict(list)
        for spot, space in self.spaces.items():
            if space.finds and not space.room and spot not in self.hulls:
                find = next((find for find in reversed(space.finds) if not find.spent), space.finds[-1])
                if not (find.spent and find.kind.startswith("find.")) and find.kind != TUNNEL:
                    places[find.kind, find.origin or spot].append(spot)
        labels = {}
        for (kind, _), spots in places.items():
            if self.forms[spots[0]] == "shaft":
                spots = [spot for spot in spots if self.sides[spot][BELOW] != "bore"]
            if spots:
                start = min(spots, key=lambda spot: (-spot.row, spot.x))
                span = next(n for n in range(1, len(spots) + 1) if start.shifted(n, 0) not in spots)
                labels[start] = self.table.catalogue.called(kind), span
        return labels

    # What stands in a space

    def _drawn(self, space: Space) -> tuple[str, ...]:
        """The player's drawings show where all of our pictures are hidden, but not in a space left bare."""
        kinds = [thing.kind for thing in (space.room, *space.finds) if thing]
        return () if space.at in self.style.bare else tuple(k for k in kinds if k in self.style.drawings)

    def _condition(self, space: Space) -> Condition:
        if space.room and space.room.damaged:
            return "damaged"
        if space.room is None or not self.is_world or space.at in self.connected:
            return "dark" if space.at in self.dark else ""
        # Where the cause is drawn, or the room was never the colony's, there is no more to say.
        hull = self.hulls.get(space.at)
        is_plain = space.liquid or space.gas or space.takeover or (hull and not hull.taken)
        return "" if is_plain else "disconnected"

    def _extras(self, space: Space) -> Extras:
        spot, barrier = space.at, space.barrier
        vines = self.vines and space.room and spot in self.connected
        offline = self.offline and _holds_a_system(space)
        fitted = barrier or space.security or space.marks or vines or offline
        if not (fitted or space.finds or space.liquid or space.gas or space.takeover or spot in self.visited):
            return NO_EXTRAS
        marks = [picture for mark in space.marks if (picture := _mark_picture(mark))]
        finds = [
            Item(find.kind, find.spent, is_scenery=footing(self.table, find.kind).spent)
            for find in space.finds
        ]
        return Extras(
            (*finds, *self.artefacts.get(spot, ())),
            (*marks, "mark.vines") if vines else tuple(marks),
            space.liquid,
            bool(space.liquid) and spot.above in space.links and bool(self.spaces[spot.above].liquid),
            self._banks(spot) if space.liquid else (),
            space.gas,
            tuple(space.security),
            (barrier.kind, barrier.level, barrier.damage) if barrier else None,
            bool(space.takeover),
            tuple(self.portal_ends.get(spot, ())),
            self.hulls.get(spot),
            str(self.table.state.scanned.get(spot, "")),
            offline,
        )

    def _banks(self, spot: Spot) -> tuple[bool, ...]:
        beside = zip(self.sides[spot], spot.sides, strict=False)
        return tuple(side == "open" and not self.spaces[other].liquid for side, other in beside)

    def _hulls(self) -> dict[Spot, Hull]:
        return {
            spot: Hull(ship.kind, tuple(n in ship.spots for n in adjacent(spot)), ship.hovering, ship.taken)
            for ship in self.table.state.ships
            for spot in ship.spots
        }

    def _portal_ends(self) -> dict[Spot, list[PortalEnd]]:
        portal_ends = defaultdict(list)
        for number, portal in enumerate(self.table.state.portals, 1):
            top, foot = sorted((portal.a, portal.b), key=lambda spot: spot.row)
            drop = (foot.x - top.x, foot.row - top.row) if portal.kind == LIFT else None
            portal_ends[top].append(PortalEnd(portal.kind, number, drop))
            if drop is None:
                portal_ends[foot].append(PortalEnd(portal.kind, number))
        return portal_ends

    def _artefacts(self) -> dict[Spot, list[Item]]:
        items = defaultdict(list)
        for artefact in self.table.state.artefacts:
            picture = "form." + artefact.form.lower().replace(" ", "-")
            items[artefact.at].append(Item(picture, name=self.style.names.get(f"artefact:{artefact.id}", "")))
        return items


def _holds_a_system(space: Space) -> bool:
    return any(kind.startswith("system.") for kind in (*space.marks, space.room.kind if space.room else ""))


def _mark_picture(mark: str) -> str:
    """Marks that are only bookkeeping have none."""
    picture = f"mark.{mark.rpartition('.')[2]}"
    if has_picture(picture):
        return picture
    return mark if has_picture(mark) else ""
