"""Shipboard A.I.s."""

import pytest

from tests.content.cyberspace.scenes import POWER, wired
from tests.rules.combat.scenes import ambush, move
from tests.rules.overrides.test_overrides import decree


def lure(*cards, game=None):
    """A Beacon at (3, 0) brings down a ship, whose card comes first."""
    game = (game or wired()).room("alien-beacons", 3, 0).to_orders()
    return game.play("end-turn", cards=cards, dice=[4])


def salvage(rank, game=None):
    """A Salvage Ship from (3, 0) to (5, 0), with the A.I. of that rank."""
    return lure("AH", "KS", f"{rank}H", game=game)


def minds(game):
    return [event.entry for event in game.told("entry") if event.entry.startswith("ship-ai.")]


def test_only_a_face_card_means_that_a_ship_has_an_ai():
    game = lure("AH", "10S", "3H")
    assert game.told("ship") and minds(game) == []


@pytest.mark.parametrize("ship", ["2H", "JH"])
def test_the_plague_ship_and_the_smuggler_have_none(ship):
    game = lure(ship, "KS", "3H")
    assert game.told("ship") and minds(game) == []


@pytest.mark.parametrize("ship", ["5H", "7H", "9H"], ids=["nomads", "yacht", "care ship"])
def test_a_ship_that_joins_without_a_fight_draws_at_once(ship):
    assert minds(lure(ship, "KS", "3H")) == ["ship-ai.coach"]


def test_a_ship_that_is_fought_for_draws_once_it_is_won():
    game = lure("8H", "KS", "3H", game=wired().champion())
    assert minds(game) == []
    assert minds(game.stand_fast()) == ["ship-ai.coach"]


@pytest.mark.entry("ship-ai.feral")
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_feral_ship_is_destroyed_or_leaves(answer):
    game = salvage("A").play(answer)
    assert ([game.space(x, 0)["room"] for x in (3, 4, 5)], game.table.state.ships) == ([None] * 3, [])


def test_a_room_built_where_a_lost_ship_stood_draws_power_like_any_other():
    assert salvage("A").play("no").room("medbay", 3, 0)["power"] == POWER - 8


def test_on_barren_rock_a_ship_that_leaves_uncovers_the_shaft_under_it():
    game = lure("9H", "2S", game=wired(planet="barren-rock")).tunnel((0, 1), (3, 1), (3, 0))
    assert game.count("marine") == 5
    assert decree(game, "trigger", "table:ship-ai", "ship-ai.feral", "no").count("marine") == 0


def test_a_hovering_frigate_leaves_nothing_in_the_sky():
    game = lure("KH", "KS", "AH", game=wired().champion()).play("yes", "at:0,0").stand_fast().play("no")
    assert ([space for space in game["spaces"] if space["row"] < 0], game.table.state.portals) == ([], [])


@pytest.mark.entry("ship-ai.wise-scholar")
@pytest.mark.parametrize(("x", "price"), [(4, 30), (6, 50)])
def test_research_aboard_costs_thirty(x, price):
    assert salvage(2).room("laboratory", x, 0).to_orders().prompt.option("research").cost.funding == price


@pytest.mark.entry("ship-ai.coach")
def test_units_aboard_gain_five_str_and_fast():
    game = ambush(salvage(3).robots(1, x=4, row=0), 5, 0, 5)
    robot = move(game, "robot", 3, 0).troop("robot")
    assert (robot["strength"], robot["acted"], game.troop("marine")["strength"]) == (15, False, 25)


@pytest.mark.entry("ship-ai.apathetic")
def test_nobody_can_be_housed_aboard():
    assert "bed" in salvage(4).room("barracks", 4, 0).to_orders().why_not("recruit:unit.marine")


@pytest.mark.entry("ship-ai.paranoid")
@pytest.mark.parametrize(("x", "saved"), [(2, False), (3, True), (5, True)])
def test_the_ship_defends_three_columns(x, saved):
    game = salvage(5).explore(0, 6, "AC", "AH", {2: "8H", 3: "9H", 5: "JH"}[x])
    assert game.space(x, 0)["damaged"] != saved


def test_a_paranoid_ship_is_reloaded_for_ten():
    game = salvage(5).explore(0, 6, "AC", "AH", "9H")
    assert game.copy().play("end-turn").explore(0, 7, "AC", "AH", "9H").space(3, 0)["damaged"]
    game.play("reload:ship", "at:4,0", "end-turn").explore(0, 7, "AC", "AH", "9H")
    assert (game["funding"], game.space(3, 0)["damaged"]) == (990, False)


@pytest.mark.entry("ship-ai.expansion-slot")
def test_the_ship_houses_four_systems_that_no_threat_can_reach():
    game = salvage(6, wired(hackers=2)).to_orders()
    for slug in ("marine-aim-assist", "meat-exe", "trap-master", "fix-it-felicia"):
        game.play(f"cyber:system.{slug}", "at:3,0")
    assert "at:3,0" not in game.copy().play("cyber:system.missile-cmd").legal
    game.play("end-turn").threat("2H")
    assert (game.intruders, game["power"], game.troop("marine")["strength"]) == ([], POWER - 13, 30)


@pytest.mark.entry("ship-ai.robotic-liaison")
def test_a_charging_bay_aboard_houses_four():
    game = salvage(7).room("fabrication-bay", 3, 0).robots(0, x=4, row=0).to_orders()
    game.play(*["recruit:unit.robot"] * 4)
    assert game.count("robot") == 4 and "free bed" in game.why_not("recruit:unit.robot")


@pytest.mark.entry("ship-ai.storied-traveller")
def test_units_aboard_gain_two_str():
    assert salvage(8).robots(1, x=4, row=0)["units"][-1]["strength"] == 12


@pytest.mark.entry("ship-ai.ancient")
@pytest.mark.parametrize(("trait", "strength"), [("whitelist", 180), ("vacuum", 230)])
def test_terrors_with_the_chosen_trait_lose_fifty(trait, strength):
    game = salvage(9).play(f"terror.{trait}").explore(0, 6, "BJ", "3H", "3S", "3D")
    assert game.play(*["book:cyberspace"] * 3).foes == [(strength, 0, 6)]


@pytest.mark.entry("ship-ai.never-surrender")
def test_the_ship_blows_up_the_rooms_and_units_next_to_it():
    game = salvage(10)
    assert (game.space(3, 0)["room"], game.space(2, 0)["damaged"], game.space(1, 0)["damaged"]) == (
        None,
        True,
        False,
    )
    assert (game.count("hacker"), game.count("marine")) == (0, 5)


def test_on_barren_rock_the_blast_can_let_the_air_out():
    game = wired(planet="barren-rock")
    with game.arranging() as table:
        next(
            space for space in table.state.spaces.values() if space.holds("room.crew-quarters")
        ).habitat = True
    assert salvage(10, game).count("marine") == 0


@pytest.mark.entry("ship-ai.doting-parent")
def test_all_food_rooms_give_a_quarter_more_food():
    assert salvage("J").room("hydroponics", 4, 0)["food"] == 6 + 12 + 12


@pytest.mark.entry("ship-ai.avatar")
def test_the_ai_becomes_an_avatar_at_the_mainframe():
    avatar = salvage("Q").trial("AH").squad("avatar")
    assert (avatar["strength"], avatar["x"], avatar["row"]) == (150, 2, 2)


@pytest.mark.entry("ship-ai.militaristic-protector")
def test_the_ship_fires_fifty_once_at_an_enemy_within_two_spaces():
    game = ambush(salvage("K").tunnel((5, 0), (8, 0)), 60, 8, 0)
    assert [game.foes[0][0]] + [game.stand_fast(1).foes[0][0] for _ in range(3)] == [60, 10, 10, 10]


def test_a_ship_has_only_the_powers_of_its_own_ai():
    game = salvage(8)
    assert game.copy().explore(0, 6, "AC", "AH", "9H").space(3, 0)["damaged"]
    assert "at:3,0" not in game.copy().to_orders().play("cyber:system.meat-exe").legal
    assert ambush(game.tunnel((5, 0), (7, 0)), 60, 7, 0).foes == [(60, 7, 0)]


def test_the_friendly_aliens_ship_heeds_its_ai_like_any_other():
    game = decree(wired().to_orders(), "trigger", "table:event", "event.friendly-alien", "at:3,0")
    assert game.copy().play("room.hydroponics", cards=["KS", "JH"])["food"] == 6 + 12 + 12
    assert game.play("room.laboratory", cards=["KS", "2H"]).prompt.option("research").cost.funding == 30
