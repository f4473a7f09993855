"""Cyberspace with the core book's optional rules, the settings, and Rule #1."""

import pytest
from msgspec.structs import replace

from tests.content.cyberspace.scenes import POWER, SITE, WEST, wired
from tests.optional import meddling
from tests.optional.scenes import ALL_NINE, standing
from tests.rules.combat.scenes import ambush
from tests.rules.overrides.test_overrides import decree
from tests.support import spot
from umbra.content.cyberspace.threats import THREATS
from umbra.model.forces import TERROR
from umbra.model.spaces import Artefact, Find

HOUSE_RULES = {
    "program.defender": {"strength": 30, "resources": 4},
    "program.user": {"strength": 0},
    "system.robotic-overdrive": {"power": 0},
    "threat.virus-flood": {"strength": 7},
    "unit.robot": {"resources": 10},
}


def test_a_psychic_storm_neither_strengthens_programs_nor_follows_a_digital_fight():
    game = wired(terraformers=("psychic-storm",)).running("avatar").threat("AH", dice=[WEST])
    assert game.squad("avatar")["strength"] == 150
    assert not [card for card in game.sit_out().told("card") if "Storm" in card.name]
    assert game.troop("marine")["strength"] == 5 * (5 + 3)


def test_solar_interference_lets_programs_run_but_no_machine_log_in():
    game = wired(terraformers=("solar-interference",)).having("system.player-has-joined").robots()
    game.running("defender").threat("AH", dice=[WEST]).play("all")
    assert {troop["kind"] for troop in game["troops"]} == {"program.defender", "unit.marine", "unit.hacker"}


def test_on_a_machine_world_a_digitised_hacker_is_a_user_and_stops_the_failsafe():
    game = wired(terraformers=("machine-world",)).explore(0, 6, "5S").play("yes", cards=["6H"], dice=[2])
    assert (game.programs, game.foes, game.prompt.kind) == (["user"], [], "orders")


def test_the_wait_in_deep_space_does_not_hold_up_programs():
    game = wired(terraformers=("deep-space",)).to_orders().play("recruit:unit.hacker").next_turn()
    assert "turn 5" in game.why_not("recruit:unit.hacker")
    assert game.play("cyber:program.user").programs == ["user"]


def test_no_layer_reaches_the_cyberscape():
    game = wired(layers=True).explore(1, 1, "KC", "3H").play("end-turn").explore(2, 1, "KC", "3H")
    assert "layer.ruins" in game["effects"]
    game.play("cyber:system.meat-exe", f"at:5,5@{SITE}")
    assert (game["funding"], game["power"]) == (1000 - 70, POWER - 5)


def test_without_combat_a_real_time_threat_counts_as_defeated():
    game = wired(cyberspace="real-time", combat=False).to_orders().play("end-turn", cards=["JH", "AH"])
    assert [event.name for event in game.told("enemy-defeated")] == ["Virus flood"]
    assert (game.prompt.kind, game.told("breach")) == ("orders", [])


def test_without_upkeep_a_system_needs_no_power():
    game = wired(upkeep=False).having("system.player-has-joined").having("system.marine-aim-assist", 5, 4)
    for x in (-1, -3, -4, -5):
        game.room("generator", x, 0, damaged=True)
    assert game["units"][0]["strength"] == 5 + 1


def test_a_real_deck_is_asked_for_the_threat_and_for_where_it_appears():
    game = wired().running("avatar")
    with game.arranging() as table:
        table.state.settings = replace(table.settings, real_deck=True)
    assert game.play("explore:0,6", "9S", "1", "JH", "AH", str(WEST)).intruders == [(40 + 10, 0, 2)]


def test_house_rules_change_a_programs_price_and_load_and_a_threats_strength():
    game = wired(2, house_rules=HOUSE_RULES).running("defender", "defender").to_orders()
    game.play("cyber:program.defender")
    assert (game["resources"], game["funding"]) == (1003 - 4, 1000 - 10)
    assert "only 10 STR" in game.why_not("cyber:program.defender")
    assert game.play("end-turn").threat("AH", dice=[WEST]).intruders == [(7 + 10, 0, 2)]


def test_a_printer_takes_nothing_off_a_house_rules_price_in_resources():
    game = wired(house_rules=HOUSE_RULES).room("fabrication-bay", 3, 0).room("3d-printer", 4, 0).robots(0)
    game.to_orders().play("recruit:unit.robot")
    assert (game["resources"], game["funding"]) == (1003 - 10, 1000 - 15)


def test_bloodhound_has_a_quarry_even_if_house_rules_leave_no_threat_any_strength():
    game = wired(house_rules={row.id: {"strength": 0} for row in THREATS.rows})
    assert "threat.worm" in decree(game, "trigger", "table:research", "research.bloodhound").legal


# Challenges


def test_a_scan_is_a_security_system_for_analogue_only():
    game = wired(2).to_orders().play("cyber:defence.firewall", f"at:0,0@{SITE}")
    assert not standing(game, "analogue-only").barred
    game.play("cyber:defence.scan", "component.damage", "done", f"at:1,1@{SITE}")
    assert standing(game, "analogue-only").barred


def test_a_fast_program_owes_nothing_to_splicing():
    game = wired().knowing("research.splicing").running("anti-virus").threat("AH", dice=[WEST])
    game.step("anti-virus", 3, 2).step("anti-virus", 4, 2)
    assert not standing(game, "bloody-ethics-committee").barred


@pytest.mark.parametrize(("strength", "earned"), [(149, True), (150, False)])
def test_a_terror_killed_in_the_cyberscape_with_no_loss_is_kicking_ass(strength, earned):
    game = ambush(wired().running("avatar"), strength, 0, 5, TERROR, "terror.dark-avatar", dice=[WEST])
    assert (game.sit_out().foes, standing(game, "kick-ass-and-chew-bubblegum").earned) == ([], earned)


# Rule #1


def test_nothing_that_could_start_a_fight_at_home_is_allowed_during_a_digital_one():
    game = decree(ambush(wired(), 50, 0, 5), "stop-fight").running("avatar").trial("5H")
    game.override()
    for slug in ("place-room", "place-unit", "place-enemy", "trigger", "stop-fight"):
        assert game.why_not(f"override:{slug}") == "Not until this fight is over"
    game.play("override:remove-enemy")
    assert [option.label for option in game.prompt.options] == ["Test Virus, STR 50", "Cancel"]


def test_winning_the_digital_fight_by_override_leaves_the_one_at_home():
    game = decree(wired().running("defender").threat("AH", dice=[WEST]), "win-fight")
    assert (game.in_cyberspace, game.foes, game.programs) == (False, [(50, 0, 6)], ["defender"])


def test_a_hacker_removed_during_a_test_takes_their_programs_when_it_ends():
    game = wired().running("user").trial("AH")
    hacker = next(unit for unit in game["units"] if unit["kind"] == "unit.hacker")
    assert game.copy().sit_out().programs == ["user"]
    assert decree(game, "remove-unit", f"unit:{hacker['id']}").sit_out().programs == []


def test_an_override_repairs_a_system():
    game = wired().having("system.marine-aim-assist")
    with game.arranging() as table:
        table.state.spaces[spot(5, 5, SITE)].room.damaged = True
    assert decree(game, "repair", f"at:5,5@{SITE}")["units"][0]["strength"] == 5 + 1


def test_a_threat_triggered_after_a_scrap_wins_unfought_and_spares_what_was_kept():
    game = wired().having("system.meat-exe").running("defender").to_orders().play("cyber:scrap")
    decree(game, "trigger", "table:threat", "threat.virus-flood")
    assert (game.programs, game.intruders, len(game.told("breach"))) == (["defender"], [], 1)


def test_a_dark_avatar_that_is_on_the_map_already_stays_there():
    game = ambush(wired().running("avatar"), 50, 0, 5)
    decree(game, "trigger", "table:terror", "terror.dark-avatar", "at:0,6")
    decree(game, "stop-fight").to_orders().play(game.offers("attack")[-1])
    assert (game.prompt.kind, game.intruders, len(game.foes)) == ("combat", [], 2)


@pytest.mark.parametrize("seed", range(6))
def test_no_override_stalls_a_game_with_every_switch_on(seed):
    switches = dict.fromkeys(("layers", "slow_pace", "deep_jokers", "discard_pile"), True)
    game = meddling.play(
        3 * seed + 2,
        most_answers=50,
        cyberspace=("real-time", "ad-hoc")[seed % 2],
        terraformers=ALL_NINE,
        house_rules=HOUSE_RULES,
        real_deck=seed % 3 == 0,
        combat=seed != 4,
        upkeep=seed != 5,
        **switches,
    )
    assert game.table.state.overrides


@pytest.mark.parametrize("seed", range(6))
def test_no_override_stalls_a_digital_fight_or_a_test(seed):
    game = wired(3, terraformers=("psychic-storm", "machine-world")).robots().room("medbay", 3, 0)
    game.running("user", "mobile-backup", "minesweeper", "hunter-killer").having("defence.sandbox", 1, 2)
    for row, slug in enumerate(("player-has-joined", "robotic-overdrive", "self-destruct")):
        game.having(f"system.{slug}", 5, row)
    game.trial("KH") if seed % 2 else game.threat(("7H", "10H", "8H")[seed // 2 % 3])
    assert meddling.carry_on(game, seed, most_answers=25).table.state.overrides


# The core book's artefacts and events


def with_artefact(game, trait, x, row):
    with game.arranging() as table:
        found = Artefact(table.state.next_id(), spot(x, row), "Tool", 2, [f"artefact.{trait}"])
        table.state.artefacts.append(found)
    return game


def test_machines_positioned_at_a_charged_artefact_are_charged():
    game = with_artefact(wired().robots().knowing("research.predictive-positioning"), "charged", 0, 1)
    assert ambush(game, 500, 0, 5).play("at:0,4", "at:0,1").troop("robot")["strength"] == 2 * 20


def test_a_program_that_steps_out_at_a_plasma_artefact_is_armed_by_it():
    game = wired().having("system.player-has-joined").running("defender").room("port", 0, 1)
    ambush(with_artefact(game, "plasma", 0, 1), 500, 0, 5).play("all", "at:0,1")
    assert [event.entry for event in game.told("blessed")] == ["artefact.plasma"]


def test_trap_master_adds_nothing_to_a_charged_artefact_which_has_no_components():
    game = with_artefact(wired().having("system.trap-master"), "charged", 0, 5)
    assert ambush(game, 100, 0, 5).foes == [(100 - 30, 0, 5)]


def test_aim_assist_is_for_all_ranged_units_and_so_for_programs():
    game = wired().running("defender").having("defence.firewall", 1, 2).threat("AH", dice=[WEST, 4])
    game.step("defender", 3, 2)
    assert (game.offers("shoot"), len(with_artefact(game, "aim-assist", 0, 1).offers("shoot"))) == ([], 1)


def test_a_power_cut_and_a_solar_flare_pass_over_the_digital_fight_and_wait_for_the_colonys():
    game = wired().robots().running("avatar").having("defence.scan", 1, 2, "ranged")
    game.room("corridor", 0, 5, security=["ranged"]).knowing("event.power-cut", "event.solar-flare")
    assert game.threat("AH", dice=[WEST]).foes == [(50 - 5, 0, 2)]
    assert game.sit_out().foes == [(50, 0, 6)]
    assert "unit.robot" not in {troop["kind"] for troop in game["troops"]}


def test_a_virus_terror_at_large_does_not_turn_a_scan():
    game = decree(ambush(wired(), 50, 0, 5, TERROR, "terror.virus"), "stop-fight").running("avatar")
    assert game.having("defence.scan", 1, 2, "ranged").trial("5H").foes[-1] == (50 - 5, 0, 2)


def test_a_scans_gas_does_not_take_the_top_row_for_open_ground():
    game = wired().running("avatar").having("defence.scan", 1, 0, "ranged", "gas")
    assert game.trial("KH", 0, 0).foes == [(130 - 50 - 5, 0, 0)]


def test_a_mutating_light_passes_over_a_program():
    game = wired().having("system.player-has-joined").running("defender")
    with game.arranging() as table:
        table.state.spaces[spot(0, 1)].finds.append(Find("anomaly.mutating-light"))
    ambush(game, 50, 0, 5, dice=[1]).play("all")
    assert game.play(f"move:{game.squad('defender')['id']}:0,1").squad("defender")["strength"] == 8


def test_a_mite_returns_when_the_fight_with_a_dark_avatar_is_taken_up_again():
    game = ambush(wired().adverts((0, 1), (1, 0)), 50, 0, 5, TERROR, "terror.dark-avatar", dice=[1])
    decree(game, "stop-fight").having("system.meat-exe").running("avatar").knowing("threat.malware-mite")
    assert game.to_orders().order("attack").intruders[-1] == (1 + 10, 5, 5)
