"""Each of the expansion's Terror traits beside every other trait, and against security and barriers."""

from functools import cache
from itertools import combinations, product

import pytest

from tests.content.cyberspace.scenes import SITE, WEST, wired
from tests.content.cyberspace.test_terrors import treasure
from tests.rules.combat.scenes import ambush
from tests.support import spot
from umbra.engine.entries import complete_catalogue
from umbra.model.forces import TERROR
from umbra.model.spaces import Artefact
from umbra.model.spots import BRIDGE
from umbra.rules.exploration.charts import TERRORS
from umbra.rules.map.terrain import passage_between

NEW = [row.slug for row in TERRORS.rows if row.book == "cyberspace"]
OLD = [row.slug for row in TERRORS.rows if row.book == "core"]


def terror(game, *traits, strength=200, at=(0, 5), dice=()):
    ids = [f"terror.{trait}" for trait in traits]
    return ambush(game, strength, *at, TERROR, *ids, kind="enemy.terror", dice=dice)


def deal(game, *traits, at, dice=()):
    """Find a Terror with those three traits."""
    rows = [complete_catalogue()[f"terror.{trait}"] for trait in traits]
    cards = [row.card.split(",")[0] + suit for row, suit in zip(rows, "SCH", strict=True)]
    return game.explore(*at, "BJ", *cards, dice=dice).play(*(f"book:{row.book}" for row in rows))


@cache
def gauntlet():
    """From (6, 1) to the Bridge: Robots with an artefact, a gun, two barriers, and a mighty garrison.

    Adverts ring the Mainframe, so that a Dark Avatar comes out without switching the machines off.
    """
    game = wired(0).tunnel((2, 0), (6, 0), (6, 1)).house("robot", 1, 0, 0, strength=5000)
    game.adverts((1, 2), (1, 3), (4, 2), (4, 3), (2, 1), (3, 1), (2, 4), (3, 4))
    game.room("charging-bay", 6, 0).house("robot", 2, 6, 0, strength=20).room("laboratory", 6, 1)
    game.room("corridor", 5, 0, security=["damage"]).room("corridor", 4, 0, barrier="offensive")
    game.room("corridor", 3, 0, barrier="defensive").room("corridor", 2, 0)
    with game.arranging() as table:
        table.state.artefacts.append(
            Artefact(table.state.next_id(), spot(6, 0), "Tool", 2, ["artefact.holy"])
        )
    return game


def shoot_or_stand(prompt):
    shots = (each for each in prompt.options if each.id.startswith("shoot:") and each.source == BRIDGE)
    return next(shots, prompt.options[0]).id


def fight_it_out(game):
    def is_over(state):
        assert state.combat is None or state.combat.round < 80
        return bool(state.ending) or state.agenda[0].id == "turn.orders"

    game.run(shoot_or_stand, until=is_over, history=False)
    return game


SIGNS = {
    "enslave": lambda game: any(event.name.startswith("Hostile Robot") for event in game.told("enemy")),
    "whitelist": lambda game: (
        not any(
            event.name == "a security system" and event.entry == "enemy.terror"
            for event in game.told("enemy-hurt")
        )
    ),
    "collector": lambda game: game["artefacts"] == [],
    "marketing": lambda game: len(game.told("advert")) == 2,
    "blackout": lambda game: not any("fire on" in event.text for event in game.told("shot")),
    "dark-avatar": lambda game: [event.at for event in game.told("emerged")] == [spot(6, 1)],
    "factory": lambda game: any(event.name == "Drone" for event in game.told("enemy")),
}


@pytest.mark.parametrize(("new", "other"), [*product(NEW, OLD), *combinations(NEW, 2)])
def test_every_such_fight_ends_and_no_new_trait_is_silenced(new, other):
    # On a 2 a Hologram is real, and no gunship comes.
    game = fight_it_out(deal(gauntlet().copy(), new, new, other, at=(7, 1), dice=[2] * 99))
    assert "enemy.terror" in [event.entry for event in game.told("enemy-defeated")]
    assert all(SIGNS[trait](game) for trait in (new, other) if trait in SIGNS)


# Whitelist and Blackout


@pytest.mark.parametrize(("barrier", "left"), [("offensive", 200 - 20), ("defensive", 200)])
def test_a_whitelist_opens_no_barrier(barrier, left):
    game = terror(wired().room("corridor", 0, 4, barrier=barrier), "whitelist").stand_fast(1)
    assert (game.foes, len(game.told("barrier"))) == ([(left, 0, 5)], 1)


def test_a_whitelist_does_not_cover_a_leaders_grunts():
    game = wired().room("corridor", 1, -1, linked_to=(1, 0), security=["damage"])
    assert terror(game, "whitelist", "leader").foes == [(200, 0, 5), (100 - 10, 1, -1)]


@pytest.mark.parametrize(("traits", "robots"), [(["virus"], 20 - 5), (["virus", "blackout"], 20)])
def test_turned_security_cannot_shoot_in_a_blackout_either(traits, robots):
    game = terror(wired().robots(row=3).room("corridor", 0, 2, security=["ranged"]), *traits)
    assert game.troop("robot")["strength"] == robots


def test_in_a_blackout_security_still_hits_its_own_space():
    game = terror(wired().room("corridor", 0, 4, security=["ranged", "damage"]), "blackout")
    assert (game.foes, game.stand_fast(1).foes) == ([(200, 0, 5)], [(200 - 15, 0, 4)])


# Enslave


def test_a_holograms_image_enslaves_nobody():
    game = terror(wired().robots(), "enslave", "hologram", dice=[1, 1]).stand_fast(1)
    assert (game.foes, game.count("robot")) == ([(200, 0, 4)], 2)


def test_slaves_that_auto_destruct_each_blast_their_master():
    game = terror(wired().robots().knowing("research.auto-destruct"), "enslave").stand_fast(1)
    assert game.foes == [(200 - 2 * 20 - 20, 0, 4)]


# Collector


def test_a_charging_collector_takes_the_artefact_before_it_looks_for_power():
    game = terror(treasure("holy"), "collector", "charging", at=(0, 4)).stand_fast(2)
    assert (game.foes, game["artefacts"]) == ([(200, 1, 5)], [])


def test_a_holograms_image_does_not_use_up_a_stolen_godmode():
    game = terror(treasure("godmode").robots(row=3), "collector", "hologram", at=(1, 5), dice=[1, 2])
    assert game.stand_fast(2).order("shoot").stand_fast(1).order("shoot").foes == [(200, 0, 4)]


def test_a_terror_in_godmode_still_strikes_its_blow():
    game = terror(treasure("godmode").robots(), "collector", at=(1, 5)).stand_fast(3)
    assert (game.foes, game.count("robot")) == ([(200, 0, 4)], 0)


# Dark Avatar


def test_a_dark_avatars_vacuum_sleeps_through_its_death_in_the_cyberscape():
    game = terror(wired().running("avatar"), "dark-avatar", "vacuum", strength=100, dice=[WEST]).sit_out()
    assert (game.foes, game.told("decompression"), game.count("marine")) == ([], [], 5)


def test_a_dark_avatars_whitelist_fools_a_scan():
    game = wired().running("avatar").having("defence.scan", 1, 2, "damage")
    assert terror(game.copy(), "dark-avatar", dice=[WEST]).stand_fast(1).foes == [(200 - 10, 1, 2)]
    assert terror(game, "dark-avatar", "whitelist", dice=[WEST]).stand_fast(1).foes == [(200, 1, 2)]


def test_a_dark_avatars_adverts_go_in_the_cyberscape_that_replaces_the_one_it_breached():
    game = terror(wired(), "dark-avatar", "marketing", dice=[WEST]).play(f"at:0,0@{SITE}", f"at:0,1@{SITE}")
    assert (len(game.told("scrapped")), game.cell(0, 0)["finds"]) == (1, ["threat.pop-up"])


# Factory


def test_an_expanding_factory_is_no_slower_than_either():
    game = terror(wired(), "factory", "expanding").stand_fast(2)
    assert game.foes == [(200, 0, 4), (20, 0, 4)]


def test_a_factory_builds_no_drone_in_a_round_in_which_it_teleports():
    game = terror(wired().robots(row=3), "factory", "teleporting", dice=[1]).order("shoot").stand_fast(1)
    assert game.foes == [(200 - 20, 0, 4)]


def test_a_factory_that_can_get_nowhere_does_not_keep_the_fight_going_for_ever():
    """Its Grunts can reach the Bridge, so it waits behind the passage, building Drones."""
    game = wired().tunnel((2, 0), (6, 0), (6, 2)).house("robot", 1, 0, 0, strength=5000)
    with game.arranging() as table:
        table.state.passages.append(passage_between(spot(6, 1), spot(6, 2)))
    fight_it_out(deal(game, "factory", "leader", "leader", at=(6, 3), dice=[2] * 99))
    assert len(game.told("takeover")) == 1


# Mines and blasts are attacks


@pytest.mark.parametrize(("roll", "left"), [(1, 200), (2, 200 - 20)])
def test_a_self_destruct_may_hit_only_a_hologram(roll, left):
    game = terror(wired().robots().having("system.self-destruct"), "hologram", dice=[roll])
    assert game.order("detonate").foes == [(left, 0, 5)]


@pytest.mark.parametrize(("roll", "left"), [(1, 200), (2, 200 - 20)])
def test_so_may_a_mine(roll, left):
    game = wired().having("system.player-has-joined").running("minesweeper").room("port", 0, 4)
    terror(game, "hologram", dice=[roll, 1, 1]).play("all", "at:0,4").order("mine").stand_fast(1)
    assert game.foes == [(left, 0, 4)]
