import random

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from tests.content.cyberspace.scenes import SITE, wired
from tests.savefile.playing import move, played_until, rich_game, tampered
from umbra import BadSave, Game, Settings
from umbra.content.core.looks import LOOKS
from umbra.engine.agenda import pack
from umbra.model.forces import Member
from umbra.model.spaces import Artefact, Barrier, Find, Passage, Portal, Room, Ship, Space
from umbra.model.spots import BRIDGE, Spot
from umbra.model.state import Expedition, Step
from umbra.rules.combat.start import begin
from umbra.rules.overrides import resume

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


def keep(entry_id, thing):
    return lambda state: state.lists.update({entry_id: [thing]})


def foe(state, **changes):
    return replace(state.enemies[0], **changes)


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
    "'enemy.swan' is not an enemy": lambda s: s.agenda.append(pack(begin, [foe(s, kind="enemy.swan")])),
    "paused step 'jig' cannot be read": lambda s: s.agenda.append(pack(resume, Step("jig", b""), [])),
    "more World Layers": lambda s: s.layers.extend(range(7)),
    "new room is at": lambda s: setattr(s.this_turn, "new_room", NOWHERE),
    "is not a Challenge": lambda s: s.challenges.update({"challenge.nap": 1}),
    "impossible number 1000000000": lambda s: s.effects.update({"info.alarm-call": 10**9}),
    "impossible number -1": lambda s: s.effects.update({"threat.malware-mite": -1}),
    "not of which trait": lambda s: s.effects.update({"info.weakness": 1}),
    "'X' is not a suit": keep("info.clue", "X"),
    "'room.medbay' is not a Terror's trait": keep("info.weakness", "room.medbay"),
    "'terror.shy' is not a Terror's trait": keep("ship-ai.ancient", "terror.shy"),
    "is not a Digital Threat": keep("research.bloodhound", "terror.virus"),
    "'here' is not a place": keep("threat.spyware", "here"),
    "'' is not a System or a Defence": keep("cyber.scrapped", ""),
    "'room.barracks' is not a System": keep("cyber.scrapped", "room.barracks"),
    "'system.meat-exe rare' is not a System": keep("cyber.scrapped", "system.meat-exe rare"),
    "'defence.firewall component.gas' is not a": keep("cyber.scrapped", "defence.firewall component.gas"),
    "'damaged' is not a security component": keep("cyber.scrapped", "defence.scan damaged"),
    "not the keeper of a list": keep("info.gossip", "x"),
    "'stations' is not an expansion": lambda s: s.books.append("stations"),
    "half switched on": lambda s: s.books.append("cyberspace"),
    "'home' has the wrong planet": lambda s: setattr(s.sites["home"], "planet", ""),
    "ship 9999, which is missing": lambda s: setattr(bridge(s), "ship", 9999),
    "a ship fills no space": lambda s: s.ships.append(Ship(1, "ship.smuggler", [])),
    "is not an artefact's trait": lambda s: s.artefacts.append(Artefact(1, BRIDGE, "", 0, ["unit.robot"])),
    "is not a Discovery": lambda s: s.expeditions.append(Expedition(1, BRIDGE, 1, discoveries=["gold"])),
    "an enemy or its route is at": lambda s: s.enemies[0].route.append(NOWHERE),
    "a Troop or its goal is at": lambda s: setattr(troop(s), "goal", NOWHERE),
    "has nobody in it": lambda s: troop(s).members.clear(),
    "has no look number 4": lambda s: s.enemies.append(foe(s, id=-1, kind=next(iter(LOOKS)), look=4)),
    "'terror.lazy' is not a Terror's trait": lambda s: s.enemies[0].memory.update({"asleep:terror.lazy": 1}),
    "'puppet' without 'until'": lambda s: setattr(s.enemies[0], "memory", {"puppet": 1}),
    "'descending' without 'floor'": lambda s: setattr(s.enemies[0], "memory", {"descending": 1}),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_well_typed_but_impossible_state_is_refused(fight, cause):
    game = fight.copy()
    game.record.now = tampered(game.record.now, FAULTS[cause])
    with pytest.raises(BadSave, match=cause):
        Game.loads(game.dumps())


def test_a_cyberscape_with_a_hole_in_it_is_refused():
    game = wired()
    game.record.now = tampered(game.record.now, lambda state: state.spaces.pop(Spot(SITE, 0, 0)))
    with pytest.raises(BadSave, match="part of the Cyberscape"):
        Game.loads(game.dumps())


def test_every_list_that_an_entry_keeps_loads_unchanged():
    game = wired().having("system.meat-exe").having("defence.scan", 0, 0, "ranged", "gas").champion()
    game.having("defence.firewall", 1, 1).to_orders().play("cyber:scrap")
    with game.arranging() as table:
        table.state.lists["cyber.scrapped"].append("system.trap-master damaged")
        table.state.lists |= {
            "info.clue": ["H"],
            "info.weakness": ["terror.virus"],
            "ship-ai.ancient": ["terror.factory"],
            "research.bloodhound": ["threat.worm"],
            "threat.spyware": ["-2,3", "1,0@wormhole-2"],
            "cyber.defeated-hive": ["0,6"],
        }
    assert Game.loads(game.dumps()).table.state.lists == game.table.state.lists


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
