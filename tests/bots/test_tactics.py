import pytest

from tests.bots.fights import POLICIES, generated_fight, play_out
from tests.rules.combat.scenes import ambush, hide, told
from tests.support import colony
from umbra.bots import tactics
from umbra.model.forces import IMMOBILE, RANGED, SLOW, TERROR


def auto_fight(game):
    while game.prompt and game.table.state.combat:
        game.answer(tactics.decide(game.table, game.prompt))
    return game


def barracked(row):
    game = colony().shaft(8).room("hydroponics", -1, 1, linked_to=(0, 1))
    return game.room("barracks", 1, row, linked_to=(0, row)).house("marine", 5, 1, row)


def test_two_shots_kill_what_would_have_won_a_melee():
    game = auto_fight(ambush(colony().shaft(5), 50, 0, 5))
    assert (game.foes, game.count("marine")) == ([], 5)


def test_troops_gather_and_fire_together():
    game = auto_fight(ambush(barracked(2), 100, 0, 8))
    assert (game.foes, game.count("marine")) == ([], 10)


def test_troops_stand_where_a_barrier_holds_the_enemy_in_their_sights():
    # From the Bridge: two shots and the barrier, 70 in all. From just behind the barrier, one shot more.
    game = colony().shaft(9).room("corridor", 0, 4, barrier="offensive")
    auto_fight(ambush(game, 95, 0, 9))
    assert (game.foes, game.count("marine")) == ([], 5)


def test_troops_let_the_guns_fire_first():
    game = colony().shaft(8).room("corridor", 0, 3, security=["damage"] * 3)
    auto_fight(ambush(game, 80, 0, 8))
    assert (game.foes, game.count("marine")) == ([], 5)


def test_what_cannot_move_or_shoot_is_killed_from_a_distance():
    game = auto_fight(ambush(colony().shaft(6), 200, 0, 6, IMMOBILE))
    assert (game.foes, game.count("marine")) == ([], 5)
    assert not told(game, "melee")


def test_a_gun_too_strong_to_rush_is_left_alone():
    game = auto_fight(ambush(colony().shaft(6), 80, 0, 6, IMMOBILE, RANGED))
    assert (game.foes, game.count("marine")) == ([(80, 0, 6)], 5)


def test_nobody_walks_through_the_worms_to_a_fight_that_can_wait():
    game = colony().shaft(1).explore(0, 2, "7C").play("end-turn").tunnel((0, 2), (0, 6))
    auto_fight(ambush(game, 60, 0, 6, IMMOBILE))
    assert (game.foes, game.count("marine")) == ([(60, 0, 6)], 5)


def test_hackers_stay_at_home_when_they_are_not_needed():
    game = colony().shaft(6).room("crew-quarters", 1, 2, linked_to=(0, 2)).house("hacker", 2, 1, 2)
    ambush(game, 8, 0, 6)
    hackers = game.troop("hacker")["id"]
    auto_fight(game)
    assert game.foes == []
    assert not [event for event in told(game, "move") if event.who == hackers]


def test_troops_hold_and_fire_sooner_than_walk_into_a_ranged_enemys_sights():
    game = colony(planet="barren-rock").shaft(3).room("airlock", 0, 1).room("hydroponics", 0, 2)
    game.room("barracks", 1, 2, linked_to=(0, 2)).house("marine", 5, 1, 2)
    auto_fight(ambush(game, 35, 0, 3, RANGED))
    # It steps into the Barracks' sights, takes 25, and kills two with the 10 that it has left.
    assert (game.foes, game.count("marine")) == ([], 8)


def test_troops_keep_out_of_a_noxious_terrors_gas():
    game = colony().shaft(6).room("airlock", 0, 1).room("barracks", 1, 1, linked_to=(0, 1))
    game.room("hydroponics", -1, 1, linked_to=(0, 1)).house("marine", 10, 1, 1)
    auto_fight(ambush(game, 60, 0, 6, TERROR, "terror.noxious", kind="enemy.terror"))
    assert game.foes == []
    assert not [event for event in game.events if "to gas" in event.text]


def test_auto_fight_halts_a_troop_that_the_player_sent_to_its_death():
    game = ambush(colony().shaft(7), 50, 0, 7, RANGED, SLOW)
    game.play(f"send:{game.troop('marine')['id']}", "at:0,7")
    game.answer(tactics.decide(game.table, game.prompt))
    assert game.table.state.combat.troops[0].goal is None


@pytest.mark.parametrize("trait", ["", "terror.horrifying", "terror.virus"])
def test_no_simple_policy_wins_a_fight_that_the_tactics_lose(trait):
    lost = [
        game
        for seed in range(20 if trait else 80)
        if not play_out(game := generated_fight(seed, trait), tactics.decide)[0]
    ]
    assert lost, "the fights are too easy to tell policies apart"
    assert not [name for game in lost for name, policy in POLICIES.items() if play_out(game, policy)[0]]


def test_a_takeover_too_strong_to_storm_is_drawn_out_on_to_the_guns():
    game = colony(upkeep=False).shaft(8)
    for row in (1, 2, 3):
        game.room("corridor", 0, row, security=["damage"] * 3)
    hide(game, (0, 3), (0, 4))
    ambush(game, 90, 0, 8).explore(-2, 0, "AH")
    game.answer(next(answer for answer in game.legal if answer.startswith("attack:")))
    assert (auto_fight(game).foes, game.count("marine")) == ([], 5)
