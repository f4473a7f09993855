"""Which place a spot belongs to, and what each place becomes."""

from umbra.annals import names
from umbra.annals.facts import Fact
from umbra.annals.history import Annals
from umbra.annals.subjects import District, Phase, Place
from umbra.engine.table import Table
from umbra.model.spaces import Find, Room, Space
from umbra.model.spots import BRIDGE, HOME, Spot, adjacent
from umbra.rules.kinds import RoomKind, Row

_SHIPS_ROOMS = "room.bridge", "room.ships-generator", "room.landing-pad"  # They have the first serials.


class Places:
    def __init__(self, annals: Annals, table: Table, given: dict[str, str]) -> None:
        self._annals, self.table, self._given = annals, table, given

    def at(self, spot: Spot, *, alone: bool = False) -> Place:
        """With `alone`, the one space, even within a large find."""
        if place := self._annals.places.get(f"place:{spot.code}"):
            return place
        large = self._annals.large_finds.get(spot) or self._large_find(spot)
        if large and not alone:
            return large
        return self._add(f"place:{spot.code}", (spot,), large.now if large else self._bare(spot, -1, None))

    def is_digital(self, spot: Spot | None) -> bool:
        site = self.table.state.sites.get(spot.site) if spot else None
        return site is not None and not site.planet

    def change(self, fact: Fact, serial: int = 0) -> None:
        """Begin a new phase, if the fact makes its place into something else."""
        if fact.at is None or fact.place is None:
            return
        place, entry = fact.place, self.table.catalogue.get(fact.entry)
        if fact.kind == "room" or (fact.kind == "installed" and serial):
            fact.place = self._build(fact, fact.at, fact.entry, serial)
        elif fact.kind == "room-removed":
            place.phases.append(self._bare(fact.at, fact.index, fact.turn))
        elif place.now.is_room:
            return
        elif len(place.spots) > 1:
            if fact.entry == place.now.entry and place.now.turn is None:
                place.phases.append(place.now._replace(since=fact.index, turn=fact.turn))
        elif fact.kind in ("entry", "haul", "artefact") and isinstance(entry, Row) and entry.footing:
            place.phases.append(Phase(fact.index, fact.turn, entry.id, entry.name))
        elif fact.kind == "explore" or (fact.kind == "cancelled" and fact.entry == place.now.entry):
            place.phases.append(self._bare(fact.at, fact.index, fact.turn))

    def land(self, fact: Fact) -> list[Place]:
        """The ship becomes the Bridge, and the room on each side."""
        sides = BRIDGE.sides[::-1] if self.table.settings.swap_sides else BRIDGE.sides
        rooms = enumerate(zip((BRIDGE, *sides), _SHIPS_ROOMS, strict=True), 1)
        return [self._build(fact, spot, entry, serial) for serial, (spot, entry) in rooms]

    def berth(self, fact: Fact) -> list[Place]:
        """A visiting ship's spaces are called after it, until something is built in them."""
        state, event = self.table.state, fact.event
        moored = [spot for ship in state.ships if ship.id == event.who for spot in ship.spots]
        berths = []
        for spot in event.spots or moored or filter(None, [event.at]):
            space = state.spaces.get(spot)
            room = space.room if space and space.ship == event.who else None
            is_its_own = room and not self.table.catalogue.lookup(room.kind, RoomKind).buildable
            berths.append(self._build(fact, spot, fact.entry, room.serial if room and is_its_own else 0))
        return berths

    def wipe(self, fact: Fact) -> None:
        """Nothing stands in a scrapped Cyberscape."""
        for place in fact.place.district.places if fact.place else ():
            if place.now.is_room:
                place.phases.append(self._bare(place.at, fact.index, fact.turn))

    def catch_up(self, space: Space, index: int) -> Place:
        """The space's place, as it is today. Some things come and go without an event."""
        place = self.at(space.at, alone=space.room is not None)
        now = place.now
        if space.room:
            given = self._given.get(f"room:{space.room.serial}", "")
            if given != now.given or not (now.entry == space.room.kind or now.entry.startswith("ship.")):
                place.phases.append(self._room(index, None, space.room))
        elif len(place.spots) == 1 and now.entry not in ([find.kind for find in space.finds] or [""]):
            kind = space.finds[-1].kind if space.finds else ""
            found = Phase(index, None, kind, self.table.catalogue.called(kind))
            place.phases.append(found if kind else self._bare(space.at, index, None))
        return place

    def drop(self, place: Place) -> None:
        """Forget a place, now that nothing has happened there."""
        del self._annals.places[place.key]
        for spot in place.spots:
            if self._annals.large_finds.get(spot) is place:
                del self._annals.large_finds[spot]
        place.district.places.remove(place)
        if not place.district.places:
            del self._annals.districts[place.district.key]

    def _build(self, fact: Fact, spot: Spot, entry: str, serial: int) -> Place:
        place = self.at(spot, alone=True)
        place.phases.append(self._room(fact.index, fact.turn, Room(entry, serial)))
        return place

    def _room(self, index: int, turn: int | None, room: Room) -> Phase:
        given = self._given.get(f"room:{room.serial}", "")
        name = self.table.catalogue.called(room.kind)
        what = names.vessel(name) if room.kind.startswith("ship.") else name
        return Phase(index, turn, room.kind, what, True, given)

    def _bare(self, spot: Spot, index: int, turn: int | None) -> Phase:
        what = "Open space" if self.is_digital(spot) else "Open ground" if spot.on_surface else "Cavern"
        return Phase(index, turn, "", what)

    def _finds(self, spot: Spot) -> list[Find]:
        space = self.table.state.spaces.get(spot)
        return [find for find in space.finds if find.origin] if space else []

    def _large_find(self, spot: Spot) -> Place | None:
        """No event gives a large find's shape, but the map keeps it."""
        for find in self._finds(spot)[:1]:
            spots = [spot]
            for here in spots:
                spots += [
                    there
                    for there in adjacent(here)
                    if there not in spots
                    and any((it.kind, it.origin) == (find.kind, find.origin) for it in self._finds(there))
                ]
            if len(spots) > 1:
                spots.sort(key=lambda part: (part != find.origin, part))
                phase = Phase(-1, None, find.kind, self.table.catalogue.called(find.kind))
                place = self._add(f"find:{spots[0].code}", tuple(spots), phase)
                self._annals.large_finds.update(dict.fromkeys(spots, place))
                return place
        return None

    def _add(self, key: str, spots: tuple[Spot, ...], phase: Phase) -> Place:
        place = Place(key=key, spots=spots, district=self._district(spots[0]), phases=[phase])
        self._annals.places[key] = place
        place.district.places.append(place)
        return place

    def _district(self, spot: Spot) -> District:
        is_digital = self.is_digital(spot)
        column, band = (0, 0) if is_digital else names.district_of(spot)
        key = f"district:{column},{band}" + ("" if spot.site == HOME else f"@{spot.site}")
        if key not in self._annals.districts:
            name = "Cyberscape" if is_digital else names.district_name(self.table.settings.seed, spot)
            district = District(key=key, site=spot.site, own_name=name, is_digital=is_digital)
            self._annals.districts[key] = district
        return self._annals.districts[key]
