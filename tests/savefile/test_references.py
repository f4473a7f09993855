import random

import pytest
from msgspec import msgpack

from tests.savefile.playing import move, played_until, rich_game, tampered
from umbra import BadSave, Game, Settings
from umbra.model.forces import Member
from umbra.model.spaces import Artefact, Barrier, Find, Passage, Portal, Room, Ship, Space
from umbra.model.spots import BRIDGE, Spot
from umbra.model.state import Expedition, Step

NOWHERE = Spot("home", 900, 900)


@pytest.fixture(scope="module")
def fight():
    return played_until(lambda state: state.combat and state.combat.troops and state.enemies)


def bridge(state):
    return state.spaces[BRIDGE]


def unit(state):
    return next(iter(state.units.values()))


def troop(state):
    return state.combat.troops[0]


def lay(spot):
    return lambda state: state.spaces.update({spot: Space(spot)})


FAULTS = {
    "'room.spa' is not a room": lambda s: setattr(bridge(s), "room", Room("room.spa", 1)),
    "'unit.marine' is not a room": lambda s: setattr(bridge(s), "room", Room("unit.marine", 1)),
    "is not a find": lambda s: bridge(s).finds.append(Find("room.barracks")),
    "is not a barrier": lambda s: setattr(bridge(s), "barrier", Barrier("barrier.moat")),
    "is not a security component": lambda s: bridge(s).security.append("security.dog"),
    "'tea' is not a liquid": lambda s: setattr(bridge(s), "liquid", "tea"),
    "is not a planet": lambda s: setattr(s.sites["home"], "planet", "pluto"),
    "the Bridge is at 0,0, where there is no space": lambda s: s.spaces.pop(BRIDGE),
    "says that it is at 900,900": lambda s: setattr(bridge(s), "at", NOWHERE),
    "not beside it": lambda s: bridge(s).links.append(NOWHERE),
    "has no other end": lambda s: bridge(s).links.clear(),
    "unknown site 'moon'": lay(Spot("moon", 0, 0)),
    "reaches past 5,000": lay(Spot("home", 0, 10**9)),
    "a Secret Passage is at": lambda s: s.passages.append(Passage(BRIDGE, NOWHERE)),
    "a portal is at": lambda s: s.portals.append(Portal("", BRIDGE, NOWHERE, BRIDGE)),
    "is not a ship": lambda s: s.ships.append(Ship(1, "ship.yacht", [BRIDGE])),
    "an artefact is at": lambda s: s.artefacts.append(Artefact(1, NOWHERE, "", 0, [])),
    "Motor Pool is at": lambda s: s.expeditions.append(Expedition(1, NOWHERE, 1)),
    "is not a unit": lambda s: setattr(unit(s), "kind", "unit.cook"),
    "the home of unit": lambda s: setattr(unit(s), "home", NOWHERE),
    "has the wrong id": lambda s: setattr(unit(s), "id", -1),
    "holds unit 9999, which is missing": lambda s: troop(s).members.append(Member(9999, 1)),
    "a Troop's unit .* appears twice": lambda s: troop(s).members.append(troop(s).members[0]),
    "is not an enemy": lambda s: setattr(s.enemies[0], "kind", "enemy.goose"),
    "enemy .* appears twice": lambda s: s.enemies.append(s.enemies[0]),
    "'terror.polite' is not a trait": lambda s: s.enemies[0].traits.append("terror.polite"),
    "'research.magic'": lambda s: s.effects.update({"research.magic": 1}),
    "house rule changes 'colour'": lambda s: s.settings.house_rules.update({"room.barracks": {"colour": 1}}),
    "resources is negative": lambda s: setattr(s, "resources", -1),
    "out of range": lambda s: setattr(s, "funding", 2**62),
    "10,000 characters": lambda s: setattr(s.enemies[0], "name", "x" * 10_001),
    "'ZZ' is not a card": lambda s: s.scanned.update({NOWHERE: "ZZ"}),
    "the step 'dance'": lambda s: s.agenda.append(Step("dance", msgpack.encode([]))),
    "wrong arguments": lambda s: s.agenda.append(Step(s.agenda[0].id, msgpack.encode([0] * 20))),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_well_typed_but_impossible_state_is_refused(fight, cause):
    game = fight.copy()
    game.record.now = tampered(game.record.now, FAULTS[cause])
    with pytest.raises(BadSave, match=cause):
        Game.loads(game.dumps())


def test_a_save_from_before_the_landing():
    game = Game.new(Settings(seed=1, real_deck=True))
    assert Game.loads(game.dumps()).prompt == game.prompt


@pytest.mark.parametrize("seed", range(6))
def test_whatever_play_reaches_loads_unchanged(seed):
    game, luck = rich_game(seed), random.Random(seed)
    for _ in range(120):
        move(game, luck)
        loaded = Game.loads(game.dumps())
        assert (loaded.prompt, loaded.record) == (game.prompt, game.record)
