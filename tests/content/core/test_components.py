"""Security systems and their eight components."""

import pytest

from tests.rules.combat.scenes import ambush, guardroom, hide, move, shots, told
from tests.support import colony
from umbra.model.forces import IMMOBILE, RANGED

STANDARD = {"ranged": 5, "damage": 5, "pinning": 10, "blinding": 10, "reloading": 10}
SPECIAL = {"confusing": 20, "gas": 30, "assistance": 50}


def workshop():
    return colony(funding=200).room("fabrication-bay", 2, 0).explore(0, 1, "2H")


def fit(game, slug, x=2):
    return game.play(f"fit:component.{slug}", f"at:{x},0")


@pytest.mark.parametrize(("slug", "price"), (STANDARD | SPECIAL).items())
def test_a_component_costs_its_funding_and_one_power(slug, price):
    game = fit(workshop(), slug)
    assert (game["funding"], game["power"]) == (200 - price, 25 - 8 - 1)
    assert game.space(2, 0)["security"] == [f"component.{slug}"]


def test_security_needs_a_fabrication_bay():
    assert "Fabrication Bay" in colony().explore(0, 1, "2H").why_not("fit:component.damage")


def test_a_system_takes_three_components_and_none_is_the_turns_build():
    game = fit(fit(fit(workshop(), "damage"), "damage"), "damage")
    assert "build:room.corridor" in game.legal
    assert "3 components" in game.play("fit:component.ranged").why_not("at:2,0")


def test_a_system_takes_one_special_component():
    assert "special" in fit(workshop(), "gas").play("fit:component.confusing").why_not("at:2,0")


@pytest.mark.entry("component.damage")
def test_damage_adds_ten_each_and_fires_once_at_an_enemy_in_the_room():
    game = ambush(guardroom(row=4, security=["damage", "damage"]), 50, 0, 6)
    assert [game.stand_fast(1).foes[0][0] for _ in range(3)] == [50, 30, 30]


def test_a_system_resets_after_combat():
    game = ambush(guardroom(security=["damage"]), 10, 0, 3).stand_fast()
    ambush(game, 10, 0, 3).stand_fast()
    assert (game.foes, game.count("marine")) == ([], 5)


def test_a_system_in_a_damaged_room_is_off():
    game = ambush(guardroom(security=["damage"], damaged=True), 20, 0, 3).stand_fast(1)
    assert game.foes == [(20, 0, 2)]


@pytest.mark.entry("component.ranged")
def test_ranged_adds_five_and_reaches_two_spaces():
    game = ambush(guardroom(security=["ranged", "damage"]), 50, 0, 6)
    assert [game.stand_fast(1).foes[0] for _ in range(2)] == [(50, 0, 5), (35, 0, 4)]


@pytest.mark.entry("component.reloading")
def test_each_reloading_gives_one_more_attack_but_only_one_a_round():
    game = ambush(guardroom(row=4, security=["ranged", "reloading", "reloading"]), 50, 0, 6, IMMOBILE)
    assert [game.foes[0][0]] + [game.stand_fast(1).foes[0][0] for _ in range(3)] == [45, 40, 35, 35]


def test_research_and_development_doubles_the_attacks_on_its_floor():
    game = guardroom(row=4, security=["ranged", "reloading"])
    game.room("research-and-development", 1, 4, linked_to=(0, 4))
    assert ambush(game, 50, 0, 6, IMMOBILE).stand_fast(6).foes == [(30, 0, 6)]


@pytest.mark.entry("component.pinning")
@pytest.mark.parametrize(("copies", "rows"), [(1, [4, 4, 3, 2]), (2, [4, 4, 4, 3])])
def test_pinning_holds_its_target_a_round_for_each_copy(copies, rows):
    game = ambush(guardroom(row=4, security=["pinning"] * copies), 50, 0, 5)
    assert [game.stand_fast(1).foes[0][2] for _ in rows] == rows


@pytest.mark.entry("component.blinding")
@pytest.mark.parametrize(
    ("row", "copies", "blind"), [(2, 1, True), (3, 1, False), (4, 2, True), (5, 2, False)]
)
def test_blinding_stops_shots_within_two_spaces_for_each_copy(row, copies, blind):
    game = ambush(guardroom(row=row, security=["blinding"] * copies), 50, 0, 1)
    assert bool(shots(game)) != blind


def test_blinding_binds_the_enemy_too():
    game = ambush(guardroom(row=4, security=["blinding"]), 10, 0, 2, RANGED).stand_fast(1)
    assert (game.foes, game.troop("marine")["strength"]) == ([(10, 0, 1)], 25)


@pytest.mark.entry("component.confusing")
@pytest.mark.parametrize(("roll", "rows"), [(1, [3, 4, 5, 4, 3, 2]), (2, [3, 2, 1])])
def test_confusing_sends_an_enemy_back_to_a_dead_end_on_a_one_and_works_once(roll, rows):
    game = ambush(guardroom(5, 3, security=["confusing"]), 10, 0, 4, dice=[roll, 1])
    assert [game.stand_fast(1).foes[0][2] for _ in rows] == rows


@pytest.mark.entry("component.gas")
def test_gas_does_fifty_once_to_each_enemy_that_it_touches_and_spares_units():
    game = guardroom(row=3, security=["gas"]).tunnel((0, 3), (3, 3))
    ambush(game, 60, 0, 4, also=[(70, 2, 3), (55, 3, 3), (55, 0, 6)]).stand_fast(1)
    assert [strength for strength, *_ in game.foes] == [10, 20, 5, 55]
    assert [strength for strength, *_ in game.stand_fast(2).foes] == [10, 20, 5, 5]
    assert game.count("marine") == 5


def test_a_cloud_spares_an_enemy_that_security_ignores():
    game = ambush(guardroom(row=3, security=["gas"]), 60, 0, 4, also=[(70, 0, 5)])
    with game.arranging() as table:
        table.state.enemies[1].traits.append("terror.whitelist")
    assert game.stand_fast(2).foes == [(10, 0, 2), (70, 0, 3)]


def test_gas_clears_after_combat():
    game = ambush(guardroom(security=["gas"]), 50, 0, 3).stand_fast()
    assert game.foes == []
    assert ambush(game, 20, 0, 1).foes == [(20, 0, 1)]
    assert not any(space["gas"] for space in game["spaces"])


def test_gas_in_an_airlock_fills_the_airlock():
    game = ambush(colony().shaft(4).room("airlock", 0, 3, security=["gas"]), 60, 0, 4).stand_fast(1)
    assert game.foes == [(10, 0, 3)]


@pytest.mark.entry("component.assistance")
def test_assistance_doubles_troops_in_its_range():
    game = ambush(guardroom(row=1, security=["assistance"]), 10, 0, 6, IMMOBILE)
    assert game.troop("marine")["strength"] == 25
    assert move(game, "marine", 0, 1).troop("marine")["strength"] == 50
    assert move(game, "marine", 0, 2).troop("marine")["strength"] == 25
    assert not told(game, "shot")


def test_with_ranged_assistance_reaches_two_spaces():
    game = ambush(guardroom(security=["assistance", "ranged"]), 10, 0, 6)
    assert game.troop("marine")["strength"] == 50


def test_the_forecast_of_an_attack_counts_the_assistance_where_it_is_fought():
    game = ambush(guardroom(row=1, security=["assistance"]), 30, 0, 1, IMMOBILE)
    (attack,) = (option for option in game.prompt.options if option.label.endswith("attack Foe"))
    assert attack.note == "Foe: 30 falls to 0. Your Troop: 50 falls to 20"
    assert (game.play(attack.id).foes, game.count("marine")) == ([], 2)


def test_a_confused_enemy_goes_back_its_own_way_and_not_by_a_secret_shortcut():
    game = colony().shaft(2).tunnel((0, 2), (3, 2), (3, 0)).room("corridor", 1, 2, security=["confusing"])
    ambush(hide(game, (0, 0), (0, 1)), 10, 0, 2, dice=[1])
    assert [game.stand_fast(1).foes[0][1:] for _ in range(3)] == [(1, 2), (0, 2), (0, 1)]
