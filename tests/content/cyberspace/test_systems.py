"""Systems, and the expansion's rooms."""

import pytest

from tests.content.cyberspace.scenes import POWER, SITE, WEST, wired
from tests.rules.combat.scenes import ambush, move
from tests.support import colony
from umbra import Game
from umbra.engine.entries import complete_catalogue
from umbra.model.forces import IMMOBILE

PRICES = [
    ("marine-aim-assist", 25, 1),
    ("anatomical-database", 20, 2),
    ("robotic-overdrive", 10, 1),
    ("self-destruct", 50, 5),
    ("meat-exe", 70, 5),
    ("missile-cmd", 100, 10),
    ("garden-of-eden", 200, 10),
    ("fix-it-felicia", 40, 2),
    ("trap-master", 25, 5),
    ("diamond-hands", 50, 10),
    ("player-has-joined", 500, 50),
]


@pytest.mark.parametrize(("slug", "price", "power"), PRICES)
def test_a_system_costs_its_funding_and_the_colonys_power(slug, price, power):
    game = wired().to_orders().play(f"cyber:system.{slug}", f"at:1,1@{SITE}")
    assert (game["funding"], game["power"]) == (1000 - price, POWER - power)
    assert game.cell(1, 1)["room"] == f"system.{slug}"


@pytest.mark.entry("system.swarm-rush", "system.house-always-wins", "system.character-creation-redo")
@pytest.mark.parametrize(
    ("slug", "price", "power"),
    [("swarm-rush", 30, 3), ("house-always-wins", 50, 3), ("character-creation-redo", 100, 5)],
)
def test_a_system_that_needs_stations_says_so_and_is_never_offered(slug, price, power):
    prompt, entry = wired().to_orders().prompt, complete_catalogue()[f"system.{slug}"]
    assert entry.id not in [option.entry for option in prompt.options + prompt.unavailable]
    assert (entry.needs, "Stations" in entry.text) == ("stations", True)
    assert (entry.funding, entry.power) == (price, power)


@pytest.mark.entry("system.marine-aim-assist")
def test_aim_assist_gives_each_marine_one_str():
    game = wired().having("system.marine-aim-assist")
    assert [unit["strength"] for unit in game["units"]] == [6, 6, 6, 6, 6, 2]


@pytest.mark.entry("system.anatomical-database")
def test_the_anatomical_database_makes_each_droids_shield_ten():
    game = wired().having("system.anatomical-database").robots(2, "support-droid", row=1)
    assert ambush(game, 5, 0, 5).order("shield").troop("marine")["shield"] == 20


@pytest.mark.entry("system.robotic-overdrive")
@pytest.mark.parametrize(("share", "strength", "left"), [("all", 40, 0), ("one", 30, 1)])
def test_overdrive_doubles_a_troop_or_a_unit_once_and_burns_it_out(share, strength, left):
    game = ambush(wired().having("system.robotic-overdrive").robots(), 5, 0, 5)
    game.play(f"overdrive:{game.troop('robot')['id']}:{share}")
    assert (game.troop("robot")["strength"], game.offers("overdrive")) == (strength, [])
    assert game.order("shoot").count("robot") == left


def test_overdrive_is_not_offered_to_droids_with_no_str_to_double():
    game = ambush(wired().having("system.robotic-overdrive").robots(2, "support-droid"), 5, 0, 5)
    assert (game.prompt.kind, game.offers("overdrive")) == ("combat", [])


@pytest.mark.entry("system.self-destruct")
def test_a_droid_runs_at_an_enemy_and_blows_up_for_twenty_once_a_combat():
    game = ambush(wired().having("system.self-destruct").robots(2, "support-droid"), 50, 0, 5)
    game.order("detonate")
    assert (game.foes, game.count("support-droid"), game.offers("detonate")) == ([(30, 0, 5)], 1, [])


def test_a_blast_in_a_melee_hurts_your_own_troops_too():
    game = ambush(wired().having("system.self-destruct").robots(), 100, 0, 5, IMMOBILE)
    with game.arranging() as table:
        table.state.combat.troops[-1].shield = 105
    move(game, "robot", 0, 5).order("detonate")
    assert (game.foes, game.count("robot")) == ([(60, 0, 5)], 0)


@pytest.mark.parametrize("row", [5, 4], ids=["it walks in", "it starts there"])
def test_overdrive_is_offered_before_a_melee_that_nobody_ordered(row):
    game = ambush(wired().having("system.robotic-overdrive").robots(), 35, 0, row).stand_fast()
    assert (game.legal[0], game.foes) == ("none", [(35, 0, 4)])
    game.order("overdrive")
    assert (game.foes, game.count("robot"), game.count("marine")) == ([], 0, 5)


def test_a_lone_machine_can_blow_up_before_a_melee_or_decline():
    game = ambush(wired().having("system.self-destruct").robots(1), 35, 0, 4)
    assert game.copy().play("none").view()["enemies"][0]["strength"] == 35 - 10
    assert game.order("detonate").foes == [(35 - 20, 0, 4)]


@pytest.mark.parametrize(
    ("system", "order"), [("self-destruct", "detonate"), ("robotic-overdrive", "overdrive")]
)
@pytest.mark.parametrize(("given", "kept"), [(10, 25), (25, 10)])
def test_the_player_says_which_of_two_unlike_machines_is_spent(system, order, given, kept):
    game = wired().having(f"system.{system}").robots(1).house("robot", 1, 0, 4, strength=25)
    ambush(game, 5, 0, 5).play(game.offers(order)[-1])
    game.play(next(option.id for option in game.prompt.options if option.label == f"Robot, STR {given}"))
    if game.foes:
        game.order("shoot")
    assert [unit["strength"] for unit in game["units"] if unit["kind"] == "unit.robot"] == [kept]


def test_nothing_burns_out_in_a_test():
    game = wired().having("system.robotic-overdrive").having("system.player-has-joined", 5, 4).robots()
    game.trial("2H").play("all").order("overdrive").order("shoot")
    while game.in_cyberspace:
        game.order("shoot")
    assert (game.prompt.kind, game.count("robot")) == ("orders", 2)


@pytest.mark.entry("system.meat-exe")
def test_meat_exe_lets_zombies_move_two_spaces():
    game = ambush(wired().having("system.meat-exe").robots(1, "cyber-zombie", row=1), 5, 0, 5, IMMOBILE)
    assert not move(game, "cyber-zombie", 0, 2).troop("cyber-zombie")["acted"]
    assert move(game, "cyber-zombie", 0, 3).troop("cyber-zombie")["acted"]


@pytest.mark.entry("system.missile-cmd")
@pytest.mark.parametrize(("column", "saved"), [(2, True), (1, False)])
def test_missile_cmd_lets_orbital_defence_save_the_next_column(column, saved):
    game = wired().having("system.missile-cmd").room("orbital-defence", 3, 0)
    game.explore(0, 6, "AC", "AH", f"{column + 6}H")
    assert game.space(column, 0)["damaged"] != saved


@pytest.mark.entry("system.garden-of-eden")
def test_the_garden_adds_five_food_to_each_hydroponics():
    assert wired().having("system.garden-of-eden").room("hydroponics", 3, 0)["food"] == 5 + 15 + 15


@pytest.mark.entry("system.fix-it-felicia")
@pytest.mark.parametrize("known", [(), ("info.maintenance",)])
def test_felicia_makes_repairs_a_quarter_and_never_less(known):
    game = wired().having("system.fix-it-felicia").knowing(*known).room("repair-bay", 3, 0).robots()
    ambush(game, 20, 0, 5).stand_fast().order("revive")
    assert (game.count("robot"), game["funding"]) == (2, 990)


@pytest.mark.entry("system.trap-master")
def test_trap_master_adds_five_to_each_damage_and_ranged_component():
    game = (
        wired().having("system.trap-master").room("corridor", 0, 3, security=["ranged", "damage", "pinning"])
    )
    assert ambush(game, 50, 0, 5).foes == [(25, 0, 5)]


@pytest.mark.entry("system.diamond-hands")
def test_diamond_hands_adds_two_to_each_gain_of_funding_but_not_to_trades():
    game = wired().having("system.diamond-hands").explore(1, 1, "5D")
    assert game["funding"] == 1000 + 6 + 2
    game.play("trade:funding", "amount:1", "end-turn").to_orders()
    assert (game["funding"], game["resources"]) == (1009, 1001)


@pytest.mark.entry("system.player-has-joined")
def test_programs_step_out_onto_the_bridge_and_go_home_afterwards():
    game = ambush(wired().having("system.player-has-joined").running("defender", "user"), 5, 0, 2)
    game.order("unit").play("none")
    fielded = [troop for troop in game["troops"] if troop["kind"].startswith("program.")]
    assert [(troop["kind"], troop["site"], troop["x"], troop["row"]) for troop in fielded] == [
        ("program.defender", "home", 0, 0)
    ]
    assert game.order("shoot")["units"][-1]["site"] == SITE


def test_units_log_in_at_the_mainframe_and_what_dies_there_is_dead():
    game = wired().having("system.player-has-joined").champion().threat("AH", dice=[WEST]).order("unit")
    assert [(troop["site"], troop["x"], troop["row"]) for troop in game.play("none")["troops"]] == [
        (SITE, 2, 2)
    ]
    assert (game.sit_out().count("marine"), game.troop("marine")["site"]) == (1, "home")


def test_a_medbay_cannot_save_a_program():
    game = wired().having("system.player-has-joined").running("defender").room("medbay", 3, 0)
    ambush(game, 33, 0, 1).play("all").stand_fast()
    assert (game.programs, game.count("marine")) == ([], 5)


@pytest.mark.entry("room.3d-printer")
def test_a_printer_takes_five_off_robots():
    game = wired().room("fabrication-bay", 3, 0).robots(0).to_orders().build("3d-printer", 0, 6)
    assert (game["funding"], game["power"]) == (940, POWER - 14 - 10)
    assert game.play("recruit:unit.robot", "recruit:unit.support-droid")["funding"] == 940 - 15 - 5


@pytest.mark.entry("room.influencer-quarters")
def test_influencers_take_three_off_marines():
    game = wired().room("barracks", 3, 0).to_orders().build("influencer-quarters", 0, 6)
    assert (game["resources"], game["funding"], game["power"]) == (903, 900, POWER - 4)
    assert game.play("recruit:unit.marine")["funding"] == 895


@pytest.mark.entry("room.synth-hive")
def test_a_synth_hive_needs_a_defeated_hive_and_gives_food_and_drones():
    game = wired().champion().room("specialised-quarters", 3, 0).explore(0, 6, "KC", "AH", dice=[1])
    game.stand_fast()
    assert "recruit:unit.hive-drone" not in game.legal
    game.build("synth-hive", 1, 5).play("recruit:unit.hive-drone")
    assert (game["resources"], game["food"], game.count("hive-drone")) == (840, 20, 1)


def test_a_colony_that_beat_a_hive_without_the_expansion_opens_again():
    game = colony().shaft(1)
    with game.arranging() as table:
        for unit in table.state.units.values():
            unit.strength = 100
    game.explore(0, 2, "KC", "AH", dice=[1]).stand_fast()
    assert game.table.state.lists and Game.loads(game.dumps()).view() == game.view()


def test_a_friendly_hive_does_not_unlock_the_synth_hive():
    assert "defeated hive" in wired().explore(0, 6, "KC", "AH", dice=[2]).why_not("build:room.synth-hive")


@pytest.mark.entry("room.port")
@pytest.mark.parametrize(
    ("order", "x", "room"), [("room.port", 3, "port"), ("port-in-a-room", 2, "crew-quarters")]
)
def test_programs_can_start_at_a_port_alone_or_in_another_room(order, x, room):
    game = wired().having("system.player-has-joined").running("defender").to_orders()
    game.play(f"build:{order}", f"at:{x},0")
    assert (game["resources"], game.space(x, 0)["room"], game.offers("build")) == (983, f"room.{room}", [])
    assert ambush(game, 5, 0, 5).play("all", f"at:{x},0").squad("defender")["x"] == x
