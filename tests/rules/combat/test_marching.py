"""Enemy routes, Airlocks, standing orders and the forecast."""

import pytest

from tests.rules.combat.scenes import ambush, guardroom, move, shoot, told
from tests.support import colony, spot
from umbra.model.forces import IMMOBILE, MECHANICAL, SLOW, SWIMMER
from umbra.rules.combat.forecast import enemy_path, enemy_route


def _loop():
    return colony().tunnel((0, 0), (0, 1), (-1, 1), (-1, 3), (1, 3), (1, 1), (0, 1))


def test_an_enemy_takes_the_shortest_route_a_space_a_round():
    game = ambush(_loop(), 10, 1, 3)
    assert [game.stand_fast(1).foes[0][1:] for _ in range(3)] == [(1, 2), (1, 1), (0, 1)]


def test_between_equal_routes_an_enemy_goes_left():
    assert ambush(_loop(), 10, 0, 3).stand_fast(1).foes == [(10, -1, 3)]


@pytest.mark.parametrize(
    ("liquid", "traits", "step"),
    [
        ("liquid", (), (0, 3)),
        ("liquid", (MECHANICAL,), (1, 2)),
        ("lava", (MECHANICAL,), (0, 3)),
        ("lava", (SWIMMER,), (1, 2)),
    ],
)
def test_an_enemy_goes_round_what_it_cannot_cross(liquid, traits, step):
    game = _loop()
    with game.arranging() as table:
        table.state.spaces[spot(1, 2)].liquid = liquid
    assert ambush(game, 10, 1, 3, *traits).stand_fast(1).foes == [(10, *step)]


def test_an_airlock_holds_an_enemy_for_one_round():
    game = ambush(colony().shaft(4).room("airlock", 0, 3), 10, 0, 4)
    assert [game.stand_fast(1).foes[0][2] for _ in range(3)] == [3, 3, 2]


def test_an_airlock_holds_a_troop_for_one_round():
    game = ambush(colony().shaft(6).room("airlock", 0, 1), 10, 0, 6, IMMOBILE)
    assert move(game, "marine", 0, 1)["round"] == 3


def _sent(x, row, enemy_row=9, strength=10):
    game = ambush(colony().shaft(9), strength, 0, enemy_row, IMMOBILE)
    return game.play(f"send:{game.troop('marine')['id']}", f"at:{x},{row}")


def test_a_troop_that_is_sent_keeps_going_until_it_arrives():
    game = _sent(0, 3)
    assert game.troop("marine")["row"] == 1
    assert [game.stand_fast(1).troop("marine")["row"] for _ in range(3)] == [2, 3, 3]


def test_backing_out_of_a_standing_order_costs_nothing():
    game = ambush(colony().shaft(9), 10, 0, 9)
    marines = game.play(f"send:{game.troop('marine')['id']}", "cancel").troop("marine")
    assert (game["round"], marines["row"], marines["acted"]) == (1, 0, False)


def test_holding_cancels_a_standing_order():
    game = _sent(0, 5)
    game.play(f"hold:{game.troop('marine')['id']}").stand_fast(2)
    assert game.troop("marine")["row"] == 1


def test_a_step_by_hand_cancels_a_standing_order():
    assert move(_sent(0, 5), "marine", 0, 2).stand_fast(2).troop("marine")["row"] == 2


def test_a_marching_troop_that_shoots_does_not_also_move():
    game = shoot(_sent(0, 2, enemy_row=3, strength=100))
    assert (game["round"], game.troop("marine")["row"]) == (3, 1)


def test_a_marching_troop_stops_short_of_an_enemy_that_it_was_not_sent_at():
    game = _sent(0, 5, enemy_row=3).stand_fast(4)
    assert (game.troop("marine")["row"], game.foes) == (2, [(10, 0, 3)])


def test_every_troop_can_be_sent_at_once():
    game = ambush(colony().shaft(9).room("barracks", 2, 0).house("marine", 1, 2, 0), 10, 0, 9, IMMOBILE)
    game.play("send-all", "at:0,1").stand_fast(2)
    assert [(troop["x"], troop["row"]) for troop in game["troops"]] == [(0, 1), (0, 1)]


def test_skipping_to_contact_hands_back_command_before_anyone_can_shoot():
    game = ambush(colony().shaft(12), 10, 0, 12).play("skip-to-contact")
    assert game.foes == [(10, 0, 3)]
    assert "skip-to-contact" not in game.legal


def test_skipping_is_not_offered_while_nobody_is_on_their_way():
    assert "skip-to-contact" not in ambush(colony().shaft(12), 10, 0, 12, IMMOBILE).legal


@pytest.mark.parametrize(
    ("scene", "foe"),
    [
        (lambda: colony().shaft(6), {}),
        (lambda: colony().shaft(6), {"kind": "enemy.war-drone"}),
        (lambda: colony().shaft(6).room("airlock", 0, 3), {}),
        (lambda: colony().shaft(6).room("airlock", 0, 3), {"kind": "enemy.war-drone"}),
        (lambda: guardroom(barrier="defensive"), {}),
        (lambda: guardroom(row=4, barrier="defensive"), {"kind": "enemy.war-drone"}),
        (lambda: guardroom(barrier="offensive", level=1), {}),
        (lambda: guardroom(barrier="offensive", level=2), {"strength": 70}),
        (lambda: guardroom(barrier="defensive"), {"strength": 49}),
        (lambda: guardroom(barrier="defensive"), {"strength": 1}),
    ],
)
@pytest.mark.parametrize("traits", [(), (SLOW,)])
def test_the_forecast_names_the_round_in_which_each_space_is_reached(scene, foe, traits):
    game = ambush(scene(), foe.get("strength", 24), 0, 6, *traits, kind=foe.get("kind", "enemy.clone-horde"))
    forecast = enemy_route(game.table, game.table.state.enemies[0])
    assert forecast == [(event.to, event.round) for event in told(game.stand_fast(), "move")]


def test_the_forecast_ends_where_a_barrier_would_kill_the_enemy():
    game = ambush(guardroom(barrier="offensive", level=3), 30, 0, 4)
    assert enemy_route(game.table, game.table.state.enemies[0]) == [(spot(0, 3), 1)]


def test_an_enemy_that_cannot_move_has_no_path():
    game = ambush(colony().shaft(4), 30, 0, 4, IMMOBILE)
    assert enemy_path(game.table, game.table.state.enemies[0]) == []
