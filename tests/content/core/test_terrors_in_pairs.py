"""Every Terror trait still shows itself beside every other, in a fight played to its end.

Along the surface from the Bridge lie a Barracks, two barriers and an Airlock. Under that is the lure, and
then a second Airlock. The Terror is found beside the lower one, and a Distress Call lands beside the upper.

From above or below, the Terror's second step is the lure: a room that suits the trait being watched.
"""

from functools import cache
from itertools import permutations

import pytest

from tests.support import colony
from umbra.model.spots import BRIDGE
from umbra.rules.exploration.charts import TERRORS

RANKS = {row.slug: row.card for row in TERRORS.rows if row.book == "core"}
LURES = {
    "charging": ("generator", None, ()),
    "horrifying": ("barracks", "marine", ()),
    "hive-mind": ("barracks", None, ()),
    "virus": ("charging-bay", "robot", ("damage",)),
    "prisoner": ("airlock", None, ()),
}
SPARRING_PARTNER = ("charging-bay", "robot", ())
SIGNS = {
    "vacuum": lambda event: event.kind == "decompression",
    "noxious": lambda event: event.kind == "fluid",
    "charging": lambda event: event.kind == "fed",
    "horrifying": lambda event: event.kind == "rout",
    "teleporting": lambda event: event.kind == "roll" and "jumps" in event.name,
    "acidic": lambda event: event.kind == "acid",
    "hive-mind": lambda event: event.kind == "enemy" and event.name == "Hostile Marines",
    "distress-call": lambda event: event.kind == "move" and (event.at.x, event.at.row) == (9, 0),
    "hologram": lambda event: event.kind == "roll" and "really there" in event.name,
    "prisoner": lambda event: event.kind == "laser",
    "virus": lambda event: event.kind == "troop-hurt" and event.name == "a security system",
    "leader": lambda event: event.kind == "enemy" and event.name == "Grunts",
}


@cache
def defended(room, resident, security):
    game = colony().tunnel((1, 0), (8, 0), (8, 2)).house("robot", 1, 0, 0, strength=5000)
    game.room("barracks", 2, 0).house("marine", 2, 2, 0)
    game.room("corridor", 6, 0, security=["damage", "ranged"], barrier="defensive", level=3)
    game.room("corridor", 7, 0, barrier="offensive").room("airlock", 8, 0).room("airlock", 8, 2)
    game.room(room, 8, 1, security=security)
    return game.house(resident, 1, 8, 1) if resident else game


def shoot_or_stand(prompt):
    """Only the garrison on the Bridge shoots, so that the Terror lives long enough to show what it does."""
    shots = (
        option for option in prompt.options if option.id.startswith("shoot:") and option.source == BRIDGE
    )
    return next(shots, prompt.options[0]).id


@pytest.mark.parametrize(("watched", "other"), list(permutations(RANKS, 2)))
def test_a_trait_is_not_silenced_by_another(watched, other):
    game = defended(*LURES.get(watched, SPARRING_PARTNER)).copy()
    # On a 2 a Hologram is real, and no gunship comes.
    game.explore(9, 2, "BJ", f"{RANKS[watched]}S", f"{RANKS[watched]}C", f"{RANKS[other]}S", dice=[2] * 99)
    sizes = set()

    def is_over(state):
        sizes.update(len(enemy.spots) for enemy in state.enemies)
        assert state.combat is None or state.combat.round < 60
        return state.combat is None

    game.run(shoot_or_stand, until=is_over, history=False)
    assert not any(enemy["kind"] == "enemy.terror" for enemy in game["enemies"])
    assert max(sizes) > 1 if watched == "expanding" else any(map(SIGNS[watched], game.events))


@pytest.mark.parametrize("trait", RANKS)
def test_a_trait_that_acts_says_so_in_the_log(trait):
    game = defended(*LURES.get(trait, SPARRING_PARTNER)).copy()
    game.explore(9, 2, "BJ", *(RANKS[trait] + suit for suit in "SCH"), dice=[1, 2] * 50)
    game.run(shoot_or_stand, until=lambda state: state.combat is None, history=False)
    assert any(event.entry == f"terror.{trait}" for event in game.events)
