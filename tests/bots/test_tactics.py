from tests.rules.combat.scenes import ambush, told
from tests.support import colony
from umbra.bots import tactics
from umbra.model.forces import IMMOBILE, RANGED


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
