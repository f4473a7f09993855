"""A Game with short ways to set a scene and to read the result. All play still goes through `answer`."""

from contextlib import contextmanager

from umbra import Game, Settings
from umbra.engine.table import Table
from umbra.model.spaces import Barrier
from umbra.model.spots import HOME, Spot
from umbra.rerun import moment_before
from umbra.rules.colony.rooms import place_room
from umbra.rules.colony.units import make_unit
from umbra.rules.map import terrain


def spot(x, row, site=HOME):
    return Spot(site, x, row)


def colony(resources=20, funding=20, **settings):
    """A new colony on a Goldilocks planet, unless the settings say otherwise."""
    game = Colony.new(Settings(**{"seed": 1, "planet": "goldilocks", **settings}))
    with game.arranging() as table:
        table.state.resources, table.state.funding = resources, funding
    return game


def cards_drawn(game):
    return [event.card for event in game.events if event.kind == "card"]


class Colony(Game):
    # Setting the scene. These work at an exploration, orders or combat prompt, and return the colony.

    @contextmanager
    def arranging(self):
        now = self.record.now
        assert not now.tape, "a scene cannot be changed in the middle of a step"
        table = Table(now.state())
        yield table
        self._resume(moment_before(table.state, now.events, now.answers))

    def tunnel(self, *corners):
        """Dig empty caverns along straight lines from corner to corner; the first must exist."""
        with self.arranging() as table:
            here = spot(*corners[0])
            for corner in corners[1:]:
                end = spot(*corner)
                while here != end:
                    dx, dy = (end.x > here.x) - (end.x < here.x), (end.row > here.row) - (end.row < here.row)
                    there = here.shifted(dx, 0 if dx else dy)
                    terrain.dig(table, there)
                    terrain.link(table, here, there)
                    here = there
        return self

    def shaft(self, depth):
        """Dig straight down from the Bridge."""
        return self.tunnel((0, 0), (0, depth))

    def room(self, slug, x, row, linked_to=None, security=(), barrier=None, level=1, damaged=False):
        """Put a room in a space that is dug already or on the ground; or in rock, linked to a neighbour."""
        with self.arranging() as table:
            space = place_room(table, spot(x, row), table.catalogue[f"room.{slug}"], damaged=damaged)
            space.security = [f"component.{component}" for component in security]
            space.barrier = Barrier(f"barrier.{barrier}", level) if barrier else None
            if linked_to:
                terrain.link(table, space.at, spot(*linked_to))
        return self

    def house(self, slug, count, x, row, strength=None):
        with self.arranging() as table:
            for _ in range(count):
                unit = make_unit(table, table.catalogue[f"unit.{slug}"], spot(x, row), strength)
                table.state.units[unit.id] = unit
        return self

    def knowing(self, *entry_ids):
        """Put research or other lasting effects in force."""
        with self.arranging() as table:
            table.state.effects.update(dict.fromkeys(entry_ids, 1))
        return self

    # Playing

    def play(self, *answers, cards=(), dice=()):
        self.stack(cards, dice)
        for answer in answers:
            self.answer(answer)
        return self

    def explore(self, x, row, *cards, dice=()):
        return self.play(f"explore:{x},{row}", cards=cards, dice=dice)

    def build(self, slug, x, row):
        return self.play(f"build:room.{slug}", f"at:{x},{row}")

    def stand_fast(self, rounds=1000):
        """Let rounds pass, with every Troop holding, until something else is asked."""
        for _ in range(rounds):
            if self.prompt is None or self.prompt.kind != "combat":
                break
            self.answer("end-round")
        return self

    # Reading

    def __getitem__(self, key):
        return self.view()[key]

    @property
    def legal(self):
        return [option.id for option in self.prompt.options]

    def why_not(self, answer):
        return next(option.reason for option in self.prompt.unavailable if option.id == answer)

    def space(self, x, row, site=HOME):
        """The view of an explored space, or None."""
        return next((s for s in self["spaces"] if (s["x"], s["row"], s["site"]) == (x, row, site)), None)

    def count(self, slug):
        return sum(unit["kind"] == f"unit.{slug}" for unit in self["units"])

    def troop(self, slug, x=None, row=None):
        """The view of the first Troop of that kind, in that space if one is given."""
        troops = [troop for troop in self["troops"] if troop["kind"] == f"unit.{slug}"]
        return next(troop for troop in troops if x is None or (troop["x"], troop["row"]) == (x, row))

    @property
    def foes(self):
        """Each enemy as (STR, x, row)."""
        return [(enemy["strength"], enemy["x"], enemy["row"]) for enemy in self["enemies"]]
