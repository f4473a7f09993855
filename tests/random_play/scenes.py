"""Where games start. Most of the books lies beyond a random colony's short life, so many get a head start."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tests.random_play.playthrough import rarities
from tests.support import Colony, spot
from umbra.content.cyberspace.rooms import DEFEATED_HIVE
from umbra.model.cards import DECK
from umbra.rules.colony.rooms import place_room
from umbra.rules.colony.units import make_unit
from umbra.rules.exploration.charts import INFO, RESEARCH
from umbra.rules.map import terrain

QUARTERS = "hydroponics barracks crew-quarters hydroponics charging-bay specialised-quarters hydroponics"
WORKS = "fabrication-bay laboratory medbay repair-bay zoological-division genetics-lab"
HARMLESS = [str(card) for card in DECK if card.is_red and not card.is_face]


class Scene(NamedTuple):
    name: str
    arrange: Callable | None = None  # Takes the table, and a Random.
    likes: str = ""  # A regular expression for the answers that the random player leans towards.
    deal: Callable = rarities

    def start(self, settings, rng):
        game = Colony.new(settings)
        while game.prompt.kind != "explore":
            game.answer(rng.choice(game.legal))
        if self.arrange:
            with game.arranging() as table:
                self.arrange(table, rng)
        return game


def _rich(table, rng):
    _endow(table, rng, rng.choice((5, 60, 400)))
    _teach(table, rng, share=0.5)


def _deep(table, rng):
    _rich(table, rng)
    _outpost(table, rng.choice((5, 8, 12, 30)), rng.choice((5, 200)))
    _surface(table, "motor-pool", "alien-beacons", "alien-beacons")


def _champions(table, rng):
    _endow(table, rng, 400)
    _outpost(table, rng.choice((5, 30)), 400)


def _harbour(table, rng):
    _champions(table, rng)
    _surface(table, *["alien-beacons"] * 14)


def _garage(table, rng):
    _champions(table, rng)
    _surface(table, *["motor-pool"] * rng.randint(1, 3))


def _workshop(table, rng):
    """Every room is unlocked, and none of the rare ones is built."""
    _champions(table, rng)
    _teach(table, rng, share=1)
    table.state.lists[DEFEATED_HIVE.id] = [spot(0, 1).code]


def _teach(table, rng, share):
    for row in RESEARCH.rows:
        if table.uses(row) and row.card != "A" and rng.random() < share:
            table.state.effects[row.id] = 1


def _endow(table, rng, strength):
    table.state.resources, table.state.funding = rng.randrange(200, 3000), rng.randrange(200, 3000)
    for unit in table.state.units.values():
        unit.strength = strength


def _outpost(table, depth, strength):
    """A shaft, with Generators and homes off it, and a garrison."""
    for row in range(1, depth + 1):
        terrain.dig(table, spot(0, row))
        terrain.link(table, spot(0, row - 1), spot(0, row))
    _gallery(table, ["generator"] * 9, -1, 3)
    _gallery(table, QUARTERS.split() + WORKS.split(), 1, 2)
    for slug, count, x, own in (("marine", 5, 2, strength), ("hacker", 5, 3, None), ("robot", 2, 5, None)):
        for _ in range(count):
            unit = make_unit(table, table.catalogue[f"unit.{slug}"], spot(x, 2), own)
            table.state.units[unit.id] = unit


def _gallery(table, slugs, step, row):
    for count, slug in enumerate(slugs, 1):
        place_room(table, spot(count * step, row), table.catalogue[f"room.{slug}"])
        terrain.link(table, spot(count * step, row), spot((count - 1) * step, row))


def _surface(table, *slugs):
    for index, slug in enumerate(slugs):
        place_room(table, spot((2 + index // 2) * (-1) ** index, 0), table.catalogue[f"room.{slug}"])


def _harmless(state, rng, count=1):
    return rng.choices(HARMLESS, k=count), []


def _probe(state, rng):
    """A probe, a hack that gets in, and an Info result that has not come up yet."""
    rows = [row for row in INFO.rows if row.id not in state.deeds] or INFO.rows
    return ["5S", f"{rng.choice(rows).card}H"], [2]


def _legends(state, rng):
    return rng.choice(("RJ KH QS", "RJ", "BJ", "KC", "KC")).split(), []


PRINTED = Scene("as printed")
RICH = Scene("rich", _rich)
DEEP = Scene("deep", _deep)
SCHOLARS = Scene("scholars", _champions, "research$", _harmless)
HARBOUR = Scene("harbour", _harbour, "end-turn", _harmless)
GARAGE = Scene("garage", _garage, "expedition$|end-turn", _harmless)
LONG_HAUL = GARAGE._replace(name="long haul", deal=partial(_harmless, count=100))
HACKERS = Scene("hackers", _champions, "yes|end-turn", _probe)
BUILDERS = Scene("builders", _workshop, "build:.*(beacons|hive|necryogenics)|recruit:.*(zombie|drone)|at:")
CODERS = Scene("coders", _champions, "cyber:")
HUNTERS = Scene("hunters", _champions, "end-turn|play-on", _legends)
