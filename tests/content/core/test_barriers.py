"""Barriers and Secret Passages."""

import pytest

from tests.rules.combat.scenes import ambush, guardroom, move, shots
from tests.support import colony, spot
from umbra.model.forces import EYE, IMMOBILE


def workshop(funding=200):
    return colony(funding=funding).room("fabrication-bay", 2, 0).explore(0, 1, "2H")


def standing(game, x=0, row=2):
    barrier = game.space(x, row)["barrier"]
    return barrier and barrier["strength"]


@pytest.mark.parametrize(
    ("slug", "price", "power", "strength"), [("defensive", 10, 3, 50), ("offensive", 20, 5, 20)]
)
def test_a_barrier_rises_to_level_three_for_no_more_power(slug, price, power, strength):
    game = workshop().play(f"fit:barrier.{slug}", "at:2,0")
    assert (game["funding"], game["power"], standing(game, 2, 0)) == (200 - price, 17 - power, strength)
    game.play("upgrade-barrier", "at:2,0", "upgrade-barrier", "at:2,0")
    assert (game["funding"], game["power"]) == (200 - 3 * price, 17 - power)
    assert standing(game, 2, 0) == 3 * strength
    assert "upgrade-barrier" not in game.legal


@pytest.mark.parametrize("slug", ["defensive", "offensive", "secret-passage"])
def test_barriers_need_a_fabrication_bay(slug):
    assert "Fabrication Bay" in colony(funding=99).explore(0, 1, "2H").why_not(f"fit:barrier.{slug}")


def test_a_room_takes_one_barrier():
    game = workshop().play("fit:barrier.defensive", "at:2,0", "fit:barrier.offensive")
    assert "already" in game.why_not("at:2,0")


@pytest.mark.entry("barrier.defensive")
def test_an_enemy_must_destroy_a_defensive_barrier_to_pass_and_is_not_hurt():
    game = ambush(guardroom(barrier="defensive"), 30, 0, 3)
    assert [(standing(game.stand_fast(1)), *game.foes) for _ in range(3)] == [
        (20, (30, 0, 3)),
        (None, (30, 0, 3)),
        (None, (30, 0, 2)),
    ]


@pytest.mark.entry("barrier.offensive")
def test_an_offensive_barrier_deals_its_current_strength_each_time_it_is_hit():
    game = ambush(guardroom(barrier="offensive", level=3), 200, 0, 3).stand_fast(1)
    assert (standing(game), game.foes) == (None, [(140, 0, 3)])
    game = guardroom(barrier="offensive", level=3)
    ambush(game, 25, 0, 3, also=[(36, 0, 4)]).stand_fast(2)
    assert (standing(game), game.foes) == (None, [(1, 0, 3)])


@pytest.mark.parametrize(("slug", "seen"), [("defensive", False), ("offensive", True)])
def test_only_a_defensive_barrier_blocks_shots(slug, seen):
    assert bool(shots(ambush(guardroom(row=1, barrier=slug), 30, 0, 2))) == seen


def test_units_pass_a_barrier_freely():
    game = ambush(guardroom(row=1, barrier="defensive"), 30, 0, 6, IMMOBILE)
    assert move(move(game, "marine", 0, 1), "marine", 0, 2)["round"] == 3


def test_an_unpowered_barrier_stands_open():
    game = guardroom(barrier="defensive").room("ships-generator", -1, 0, damaged=True)
    assert ambush(game, 30, 0, 3).stand_fast(1).foes == [(30, 0, 2)]
    assert standing(game) == 50


@pytest.mark.parametrize(
    ("damage", "funding", "paid", "left"), [(20, 99, 10, 50), (21, 99, 20, 50), (45, 15, 10, 25)]
)
def test_repairs_cost_ten_for_each_twenty_or_part_of_it(damage, funding, paid, left):
    game = guardroom(barrier="defensive")
    with game.arranging() as table:
        table.state.spaces[spot(0, 2)].barrier.damage = damage
        table.state.funding = funding
    game.explore(1, 1, "2H").play("repair-barrier", "at:0,2")
    assert (game["funding"], standing(game)) == (funding - paid, left)


def _hidden():
    game = workshop().shaft(3).play("fit:barrier.secret-passage")
    while game.prompt.kind != "orders":
        wanted = {spot(0, 0), spot(0, 1)}
        game.answer(next(option.id for option in game.prompt.options if option.at in wanted))
    return game


@pytest.mark.entry("barrier.secret-passage")
def test_a_secret_passage_costs_fifty_lets_units_by_and_leaves_enemies_no_route():
    game = _hidden()
    assert (game["funding"], game["power"], game.space(0, 3)["connected"]) == (150, 17, True)
    ambush(game, 30, 0, 3)
    assert (game.prompt.kind, game.foes) == ("orders", [(30, 0, 3)])


def test_an_enemy_with_the_eye_comes_through_a_secret_passage():
    assert ambush(_hidden(), 30, 0, 3, EYE).stand_fast()["outcome"] == "fallen"
