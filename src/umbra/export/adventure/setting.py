"""The colony as an adventure sees it: its areas, who is in each, and what everything is called."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Literal

from umbra import annals
from umbra.annals import Fact, Person
from umbra.annals.names import district_name, mid_sentence, the
from umbra.annals.ranks import merit
from umbra.english import listed
from umbra.export.adventure.areas import Area, areas, notable_finds
from umbra.export.adventure.document import Line, referring
from umbra.export.adventure.wording import Wording
from umbra.export.site_map import SiteMap
from umbra.game import Game
from umbra.model.forces import IMMOBILE, Enemy, Unit
from umbra.model.spaces import Artefact, Find, Space
from umbra.model.spots import HOME, Spot
from umbra.rules.colony.artefacts import GAMBIT
from umbra.rules.colony.power import grid
from umbra.rules.kinds import Row
from umbra.story.wording import in_words
from umbra.text import printable

Mood = Literal["thriving", "besieged", "derelict"]


class Setting:
    def __init__(self, game: Game, site_maps: list[SiteMap]) -> None:
        self.game, self.table, self.journal = game, game.table, game.record.journal
        self.state = state = game.table.state
        self.maps = {site_map.site: site_map for site_map in site_maps}
        self.annals = annals.read_annals(game)
        self.words = Wording(state.settings.seed, (self.journal.name, *self.journal.names.values()))
        self.say = self.words.say
        troops = state.combat.troops if state.combat else ()
        self._afield = {member.unit: troop.at for troop in troops for member in troop.members}

        wanted = {enemy.at for enemy in state.enemies} | set(map(self.unit_spot, state.units.values()))
        wanted |= {end for portal in state.portals for end in (portal.a, portal.b)}
        self.areas = areas(self.table, self.journal.names, wanted | {it.at for it in state.artefacts})
        self.area_at = {space.at: area for area in self.areas for space in area.spaces}

        # Each by the number of an area.
        self.enemies_in: defaultdict[int, list[Enemy]] = defaultdict(list)
        self.units_in: defaultdict[int, list[Unit]] = defaultdict(list)
        self.artefacts_in: defaultdict[int, list[Artefact]] = defaultdict(list)
        for enemy in state.enemies:
            self.enemies_in[self._number(enemy.at)].append(enemy)
        for unit in state.units.values():
            self.units_in[self._number(self.unit_spot(unit))].append(unit)
        for artefact in state.artefacts:
            self.artefacts_in[self._number(artefact.at)].append(artefact)

    def _number(self, spot: Spot) -> int:
        return self.area_at[spot].number if spot in self.area_at else 0

    # How things stand

    @cached_property
    def foes(self) -> list[Enemy]:
        """The enemies on the map, the most dangerous first."""
        return sorted(self.state.enemies, key=lambda enemy: (IMMOBILE in enemy.traits, -enemy.full))

    @cached_property
    def bands(self) -> list[list[Enemy]]:
        """The same, with those that are alike together."""
        alike: defaultdict[object, list[Enemy]] = defaultdict(list)
        for enemy in self.foes:
            alike[enemy.kind, self.history_of(enemy).name, tuple(enemy.traits)].append(enemy)
        return list(alike.values())

    @cached_property
    def mood(self) -> Mood:
        if self.state.outcome == "fallen":
            return "derelict"
        return "besieged" if any(IMMOBILE not in enemy.traits for enemy in self.foes) else "thriving"

    @cached_property
    def survivors(self) -> list[Person]:
        """Those whom the player has named come first, and then the most deserving. Programs are none."""
        on_the_roll = (who for who in self.annals.living if who.id in self.state.units)
        return by_note(who for who in on_the_roll if who.nature != "program")

    @cached_property
    def people(self) -> list[Person]:
        """The survivors who are neither machines nor beasts."""
        return [who for who in self.survivors if who.nature in ("human", "alien")]

    @cached_property
    def live_finds(self) -> dict[str, Area]:
        """The first area of each kind of find that is not yet spent. Caves come before rooms."""
        found: dict[str, Area] = {}
        for area in sorted(self.areas, key=lambda area: area.is_room):
            for find in (find for space in area.spaces for find in notable_finds(space)):
                if not find.spent and self.is_active(find):
                    found.setdefault(find.kind, area)
        return found

    @property
    def gambit(self) -> Area | None:
        """Where it lies, if it has been found and not yet sent home."""
        return self.live_finds.get(GAMBIT.id)

    @property
    def deepest(self) -> Spot:
        return max((spot for spot in self.area_at if spot.site == HOME), key=lambda spot: spot.row)

    def is_active(self, find: Find) -> bool:
        """Scenery is spent from the start, and stays as it was found."""
        if find.kind == GAMBIT.id:
            return not (self.state.outcome == "gambit" and self.state.ending)
        footing = self.table.catalogue.lookup(find.kind, Row).footing
        return not find.spent or bool(footing and footing.spent)

    def is_world(self, spot: Spot) -> bool:
        return self.maps[spot.site].is_world

    def is_working(self, space: Space) -> bool:
        if not self.is_world(space.at):
            return not (space.room and space.room.damaged)
        return space.at in grid(self.table).working

    def unit_spot(self, unit: Unit) -> Spot:
        return self._afield.get(unit.id, unit.home)

    def spot_of(self, who: Person) -> Spot:
        return self.unit_spot(self.state.units[who.id])

    def planet(self, site: str = HOME) -> str:
        """The key of its words."""
        planet = self.state.sites[site].planet
        return planet if self.words.has(f"{planet}.about") else "planet.any"

    # Names

    @property
    def colony(self) -> str:
        return self.journal.name or self.say("name.colony")

    def called(self, entry_id: str) -> str:
        return self.table.catalogue.called(entry_id)

    def text_of(self, entry_id: str) -> str:
        entry = self.table.catalogue.get(entry_id)
        return printable(entry.text) if entry else ""

    def given_name(self, kind: str, serial: int) -> str:
        return printable(self.journal.names.get(f"{kind}:{serial}", ""))

    def history_of(self, enemy: Enemy) -> annals.Enemy:
        return self.annals.enemies[f"enemy:{enemy.id}"]

    def foe(self, enemy: Enemy) -> str:
        """As it reads in the middle of a sentence."""
        return self.history_of(enemy).called

    def unit_name(self, unit: Unit) -> str:
        who = self.annals.people.get(f"unit:{unit.id}")  # One that is lent for a fight has no record.
        return who.title if who else self.called(unit.kind)

    def kind_of(self, unit: Unit) -> str:
        """A tame creature is known by what it was."""
        if unit.look.startswith("enemy."):
            return self.say("name.tamed", kind=mid_sentence(self.called(unit.look)))
        return self.called(unit.kind)

    def artefact_called(self, artefact: Artefact) -> str:
        found = self.annals.artefacts.get(f"artefact:{artefact.id}")
        return found.called if found else self.given_name("artefact", artefact.id) or the(artefact.form)

    def labelled(self, facts: Mapping[str, str], warnings: Container[str] = ()) -> list[Line]:
        """A line for each fact that is not empty, by the key of its label."""
        return [
            Line(self.say(f"label.{key}"), told, warns=key in warnings) for key, told in facts.items() if told
        ]

    def roll_call(self, people: Sequence[Person], most: int = 3) -> str:
        names = [who.name for who in by_note(people)]
        if len(names) > most:
            names[most - 1 :] = [in_words(len(names) - most + 1, "other")]
        return listed(names)

    # Places

    def title(self, area: Area) -> str:
        if room := area.spaces[0].room:
            return self.given_name("room", room.serial) or self.called(room.kind)
        return self.say(f"{area.kind}.title") or self.called(area.kind)

    def signpost(self, spot: Spot) -> str:
        """Such as "Barracks (4)"."""
        area = self.area_at.get(spot)
        return referring(self.title(area), area.number) if area else self.say("name.outside")

    def place(self, spot: Spot) -> str:
        """Such as "the Barracks (4)". A cave goes by its district: "the Cinder Galleries (20)"."""
        if not (area := self.area_at.get(spot)):
            return self.say("name.outside")
        if room := area.spaces[0].room:
            return referring(self.given_name("room", room.serial) or the(self.title(area)), area.number)
        return referring(self.district(area.at), area.number)

    def district(self, spot: Spot) -> str:
        if not self.is_world(spot):
            return the(self.maps[spot.site].name)
        return the(district_name(self.state.settings.seed, spot))

    def at(self, spot: Spot | None, *, is_later: bool = False) -> str:
        """Such as "on the Bridge (2)". `is_later` is for a room that was built after what is being told."""
        if spot is None:
            return self.say("name.somewhere")
        area = self.area_at.get(spot)
        if not area or (not area.is_room and area.at.row <= 0 and self.is_world(spot)):
            preposition = "on"
        elif is_later:  # It was a cave, or open ground.
            preposition = "on" if spot.row <= 0 and self.is_world(spot) else "in"
        elif self.title(area) != self.called(area.kind):  # The player has named it.
            preposition = "in"
        else:
            preposition = self.say(f"{area.kind}.on") or "in"
        return self.say(
            "name.at-later" if is_later else "name.at", preposition=preposition, place=self.place(spot)
        )

    def scene(self, fact: Fact) -> str:
        """Where it happened."""
        place = self.annals.place_at(fact.at) if fact.at else None
        return self.at(fact.at, is_later=bool(place and place.now.is_room and place.now.since > fact.index))

    def places(self, spots: Iterable[Spot], most: int = 3) -> str:
        names = list({self._number(spot): self.at(spot) for spot in spots}.values())
        return listed(names if len(names) <= most else [*names[: most - 1], self.say("name.elsewhere")])


def by_note(people: Iterable[Person]) -> list[Person]:
    return sorted(people, key=lambda who: (not who.given, -merit(who)))
