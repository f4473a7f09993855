"""Every Terror trait against every security component and kind of barrier.

A Terror of one trait, found at depth 6, has STR 230: 100, two duplicates and the depth bonus.
"""

from functools import cache
from itertools import product

import pytest

from tests.content.core.test_components import SPECIAL, STANDARD
from tests.content.core.test_terrors import deep, shoot, sniper, wake
from tests.content.core.test_terrors_in_pairs import RANKS, shoot_or_stand
from tests.rules.combat.scenes import guardroom, hide, move, shots, told
from tests.support import colony, spot

DEFENCES = [*STANDARD, *SPECIAL, "defensive", "offensive", "airlock", "secret-passage"]


@cache
def defended_by(defence):
    """The defence stands at depth 3, with Marines behind it and a garrison that no Terror can beat."""
    game = colony().shaft(3).house("robot", 1, 0, 0, strength=5000)
    game.room("barracks", 0, 2).house("marine", 2, 0, 2)
    if defence == "secret-passage":
        return hide(game, (0, 2), (0, 3))
    if defence == "airlock":
        return game.room("airlock", 0, 3)
    if defence in ("defensive", "offensive"):
        return game.room("corridor", 0, 3, barrier=defence, level=3)
    return game.room("corridor", 0, 3, security=[defence, "ranged"])


@pytest.mark.parametrize(("trait", "defence"), list(product(RANKS, DEFENCES)))
def test_the_fight_is_won_unless_a_secret_passage_leaves_no_route(trait, defence):
    game = defended_by(defence).copy().shaft(5)
    wake(game, 0, 6, RANKS[trait], dice=[1, 2] * 40)

    def is_over(state):
        assert state.combat is None or state.combat.round < 40
        return state.combat is None

    game.run(shoot_or_stand, until=is_over, history=False)
    assert (game["outcome"], told(game, "stalemate")) == (None, [])
    survives = any(enemy["kind"] == "enemy.terror" for enemy in game["enemies"])
    # A Distress Call starts on our side of the passage, and with no way to its caller goes for the Troops.
    assert survives == (defence == "secret-passage" and trait != "distress-call")


def standing(game, row):
    barrier = game.space(0, row)["barrier"]
    return barrier and barrier["strength"]


@pytest.mark.parametrize(("barrier", "marines"), [("defensive", 5), ("offensive", 0)])
def test_only_a_defensive_barrier_stops_a_vacuum_terrors_decompression(barrier, marines):
    game = sniper(guardroom(5, barrier=barrier), 5, 500)
    assert shoot(wake(game, 0, 6, "A").stand_fast(1)).count("marine") == marines


def test_a_vacuum_terror_that_security_kills_in_an_airlock_vents_nothing():
    game = deep().room("airlock", 0, 5, security=["gas", "damage", "damage"])
    wake(game, 0, 6, "A")
    with game.arranging() as table:
        table.state.enemies[0].strength = 70
    assert (game.stand_fast(1).foes, game.count("marine")) == ([], 5)


@pytest.mark.parametrize(("barrier", "marines", "row"), [("defensive", 5, 5), ("offensive", 0, 4)])
def test_noxious_gas_stops_at_a_defensive_barrier_but_shuts_an_offensive_one_down(barrier, marines, row):
    game = wake(guardroom(5, 4, barrier=barrier).house("robot", 1, 0, 0), 0, 6, 2).stand_fast(1)
    assert (game.count("marine"), game.stand_fast(1).foes) == (marines, [(230, 0, row)])


def test_noxious_gas_shuts_security_down():
    game = wake(guardroom(5, 4, security=["damage"]).house("robot", 1, 0, 0), 0, 6, 2)
    assert game.stand_fast(2).foes == [(230, 0, 4)]


def test_a_charging_terror_must_break_the_barrier_round_a_generator():
    game = wake(deep().room("generator", 1, 5, linked_to=(0, 5), barrier="offensive"), 0, 6, 3)
    assert [game.stand_fast(1).foes for _ in range(3)] == [[(230, 0, 5)], [(210, 0, 5)], [(260, 1, 5)]]


def test_a_charging_terror_passes_a_generator_behind_a_secret_passage():
    game = hide(deep().room("generator", 1, 5, linked_to=(0, 5)), (0, 5), (1, 5))
    assert wake(game, 0, 6, 3).stand_fast(2).foes == [(230, 0, 4)]


def test_a_confused_charging_terror_turns_back_from_its_generator():
    game = deep().tunnel((0, 5), (2, 5)).room("generator", 3, 5, linked_to=(2, 5))
    wake(game.room("corridor", 1, 5, security=["confusing"]), 0, 6, 3, dice=[1]).stand_fast(2)
    assert [game.stand_fast(1).foes for _ in range(2)] == [[(230, 0, 5)], [(230, 0, 6)]]


def test_a_confused_distress_call_goes_back_to_the_surface():
    game = colony().tunnel((1, 0), (3, 0), (3, 3)).room("corridor", 3, 2, security=["confusing"])
    wake(game, 3, 4, 8, dice=[1]).stand_fast(2)
    assert [game.stand_fast(1).foes for _ in range(2)] == [[(220, 3, 1)], [(220, 3, 0)]]


def test_a_confused_expanding_terror_grows_no_nearer():
    game = wake(guardroom(5, 5, security=["confusing"]), 0, 6, 9, dice=[1]).stand_fast(4)
    assert game.table.state.enemies[0].spots == [spot(0, 6), spot(0, 5)]


def test_an_expanding_terror_must_break_the_barrier_of_a_side_room():
    game = wake(deep().room("corridor", 1, 5, linked_to=(0, 5), barrier="offensive"), 0, 6, 9)
    assert game.stand_fast(4).foes == [(210, 0, 4)]
    assert spot(1, 5) not in game.table.state.enemies[0].spots


@pytest.mark.parametrize(("component", "row"), [("reloading", 2), ("pinning", 5)])
def test_security_makes_a_teleporting_terror_jump_unless_it_pins_it(component, row):
    game = wake(guardroom(5, 5, security=["damage", component]), 0, 6, 5, dice=[3])
    assert game.play("end-round").foes[0][1:] == (0, row)


def test_a_teleporting_terror_jumps_over_an_airlock_but_not_out_of_one():
    over = sniper(deep().room("airlock", 0, 4), 5)
    assert shoot(wake(over, 0, 6, 5).stand_fast(1), dice=[2]).foes == [(220, 0, 3)]
    inside = deep().room("airlock", 0, 5, security=["damage"])
    assert wake(inside, 0, 6, 5, dice=[2]).stand_fast(2).foes == [(220, 0, 5)]


def test_a_teleporting_terror_jumps_through_the_offensive_barrier_that_it_broke():
    game = wake(guardroom(5, 5, barrier="offensive"), 0, 6, 5, dice=[2])
    assert game.stand_fast(1).foes == [(210, 0, 4)]


def test_the_wound_from_an_offensive_barrier_spills_acid():
    game = deep().tunnel((0, 5), (2, 5)).room("medbay", 2, 6, linked_to=(2, 5))
    game.room("corridor", 1, 5, barrier="offensive")
    assert wake(game, 3, 5, 6).stand_fast(2).space(2, 6)["damaged"]


@pytest.mark.parametrize(("security", "broods"), [(["damage"], 1), (["damage", "reloading"], 0)])
def test_security_stops_a_hive_mind_breeding_only_by_firing_in_the_round_that_it_waits(security, broods):
    game = wake(deep().room("barracks", 0, 5, security=security), 0, 6, 7)
    assert len(game.stand_fast(2).foes) == 1 + broods


def test_a_brood_that_hatches_in_a_gas_cloud_chokes():
    game = wake(deep().room("barracks", 0, 5, security=["gas"]), 0, 6, 7)
    assert game.stand_fast(2).foes == [(180, 0, 5)]
    assert told(game, "enemy-defeated")[-1].name == "Hostile Marines"


def test_a_hive_mind_that_gas_kills_on_the_threshold_does_not_settle():
    game = wake(deep().room("barracks", 0, 5, security=["gas", "ranged"]), 0, 6, 7)
    with game.arranging() as table:
        table.state.enemies[0].strength = 50
    assert game.stand_fast(1).foes == []
    assert not any(event.entry == "terror.hive-mind" for event in game.events)


@pytest.mark.parametrize(("roll", "foe"), [(1, (230, 0, 4)), (2, (170, 0, 5))])
def test_a_system_spends_its_attack_on_a_hologram(roll, foe):
    game = wake(guardroom(5, 5, security=["damage", "pinning", "gas"]), 0, 6, 10, dice=[roll])
    assert game.stand_fast(2).foes == [foe]


@pytest.mark.parametrize(("roll", "barrier", "strength"), [(1, 20, 230), (2, None, 210)])
def test_a_hologram_neither_breaks_a_barrier_nor_is_hurt_by_it(roll, barrier, strength):
    game = wake(guardroom(5, 5, barrier="offensive"), 0, 6, 10, dice=[roll]).stand_fast(1)
    assert (standing(game, 5), game.foes) == (barrier, [(strength, 0, 6)])


def test_rounds_spent_held_count_towards_a_prisoners_laser():
    game = deep().room("airlock", 0, 5).room("airlock", 0, 4).room("corridor", 0, 3, security=["pinning"] * 3)
    assert wake(game, 0, 6, "J").stand_fast(9).foes == [(230, 0, 2)]
    assert (game.stand_fast(1).foes, game.count("marine")) == ([], 5)


def test_a_virus_terror_pins_a_troop_for_one_round():
    game = wake(deep().room("barracks", 0, 2, security=["pinning"]).house("marine", 1, 0, 2), 0, 6, "Q")
    assert game.troop("marine", 0, 2)["acted"]
    assert not game.stand_fast(1).troop("marine", 0, 2)["acted"]


@pytest.mark.parametrize("component", ["gas", "confusing", "assistance"])
def test_special_components_do_nothing_to_either_side_under_a_virus(component):
    game = wake(guardroom(5, 1, security=[component]), 0, 6, "Q", dice=[1])
    assert move(game, "marine", 0, 1).troop("marine")["strength"] == 25
    assert game.stand_fast(5).foes == [(205, 0, 0)]


def test_a_virus_terror_leaves_blinding_and_barriers_at_work():
    game = sniper(guardroom(5, 4, security=["blinding"], barrier="offensive"), 5)
    assert not shots(wake(game, 0, 6, "Q").stand_fast(1))
    assert game.stand_fast(1).foes == [(210, 0, 5)]


def test_a_leaders_strafing_run_opens_the_barrier_in_front_of_its_grunts():
    game = deep().room("corridor", 2, 0, barrier="defensive", level=3).room("corridor", 3, 0)
    game.room("corridor", 3, -1, linked_to=(3, 0))
    assert wake(game, 0, 6, "K", dice=[1, 2]).stand_fast(2).foes[1] == (100, 2, 0)
