"""New Research."""

import pytest

from tests.content.cyberspace.scenes import SITE, WEST, wired
from tests.rules.combat.scenes import ambush, move
from tests.support import spot
from umbra.engine.entries import complete_catalogue
from umbra.model.forces import IMMOBILE, MECHANICAL, RANGED
from umbra.rules.exploration.charts import RESEARCH


def study(game, *cards):
    return game.room("laboratory", 3, 0).to_orders().play("research", "book:cyberspace", cards=cards)


def learned(rank, game=None):
    """At the start of the turn after that rank was drawn."""
    return study(game or wired(), f"{rank}H").play("end-turn")


def test_the_player_picks_the_book_before_the_card():
    game = wired().room("laboratory", 3, 0).to_orders().play("research", cards=["4H"])
    assert game.legal == ["book:core", "book:cyberspace"]
    assert game.play("book:core")["effects"] == ["research.cloning"]


def test_a_book_with_nothing_left_in_it_is_not_offered():
    game = wired().knowing(*(row.id for row in RESEARCH.rows[1:13])).room("laboratory", 3, 0).to_orders()
    assert "research.ad-block" in game.play("research", cards=["7H"])["effects"]


@pytest.mark.entry("research.loose-virus")
def test_the_ace_damages_a_system_of_the_players_choice():
    game = study(wired().having("system.meat-exe").having("system.trap-master", 0, 0), "AH")
    game.play(f"at:0,0@{SITE}")
    assert (game.cell(0, 0)["damaged"], game.cell(5, 5)["damaged"], game["effects"]) == (True, False, [])


def test_with_no_system_the_ace_does_nothing():
    game = study(wired(), "AH")
    assert "research.loose-virus" in [event.entry for event in game.events]
    assert (game.prompt.kind, game.told("damage"), game["effects"]) == ("orders", [], [])


@pytest.mark.entry("research.bloodhound")
@pytest.mark.parametrize(
    ("slug", "card", "strength"), [("virus-flood", "AH", 30), ("worm", "8H", 1), ("worm", "AH", 40)]
)
def test_bloodhound_takes_ten_off_one_threat_down_to_one(slug, card, strength):
    game = study(wired(), "2H")
    assert len(game.legal) == 7
    assert game.play(f"threat.{slug}", "end-turn").threat(card, dice=[WEST]).intruders == [
        (strength + 10, 0, 2)
    ]


@pytest.mark.entry("research.wasteland-protocol")
def test_enemies_in_the_cyberscape_and_only_there_take_two_a_round():
    game = learned(3).running("avatar").threat("AH", dice=[WEST])
    assert game.stand_fast(1).foes == [(48, 1, 2)]
    assert game.sit_out().stand_fast(1).foes == [(50, 0, 5)]


@pytest.mark.entry("research.manual-override")
def test_a_hacker_next_to_a_system_that_has_fired_resets_it():
    game = learned(4).room("landing-pad", 1, 0, security=["ranged"]).tunnel((1, 0), (1, 2))
    ambush(game, 50, 1, 2, IMMOBILE).order("restart")
    assert game.stand_fast(3).foes == [(40, 1, 2)]


def test_a_hacker_switches_on_a_system_that_is_off_but_not_from_afar():
    game = learned(4).knowing("event.power-cut").room("corridor", 0, 1, security=["ranged"])
    assert not ambush(game, 50, 0, 3, IMMOBILE).offers("restart")
    move(move(game, "hacker", 1, 0).stand_fast(1), "hacker", 0, 0).stand_fast(1)
    assert game.order("restart").foes == [(45, 0, 3)]


@pytest.mark.entry("research.game-over-protocol")
def test_game_over_protocol_needs_stations_and_is_redrawn():
    assert study(wired(), "5H", "7H")["effects"] == ["research.ad-block"]
    assert "Stations" in complete_catalogue()["research.game-over-protocol"].text


@pytest.mark.entry("research.anti-malware")
def test_a_mite_stays_five_rounds():
    assert learned(6).having("system.meat-exe").threat("2H").told("damage")[0].round == 5


@pytest.mark.entry("research.ad-block")
def test_ad_block_stops_new_adverts_and_leaves_the_old():
    game = learned(7, wired().adverts((0, 0))).threat("4H")
    assert (game.prompt.kind, game.cell(0, 0)["finds"]) == ("combat", ["threat.pop-up"])


@pytest.mark.entry("research.self-healing-vehicles")
def test_self_healing_stacks_a_point_of_damage_each_time():
    game = study(wired().room("motor-pool", 4, 0), "8H").play("research", "book:cyberspace", cards=["8S"])
    game.play("expedition", "at:4,0")
    survived = []
    for _ in range(5):
        survived.append(len(game.play("end-turn", cards=["2S"]).to_orders()["expeditions"]))
    assert survived == [1, 1, 1, 1, 0]


@pytest.mark.entry("research.predictive-positioning")
def test_one_unit_rooms_troops_may_start_anywhere():
    game = ambush(learned(9), 5, 0, 5)
    assert game.copy().play("none").troop("hacker")["x"] == 2
    assert game.play("at:2,0", "at:0,4").troop("hacker")["row"] == 4


def test_no_troop_starts_where_it_could_not_stand():
    game = learned(9).tunnel((0, 4), (1, 4))
    with game.arranging() as table:
        table.state.spaces[spot(1, 4)].liquid = "liquid"
    places = ambush(game, 5, 0, 5).play("at:2,0").legal
    assert ("at:0,4" in places, "at:1,4" in places) == (True, False)


@pytest.mark.entry("research.disruptive-patterning")
@pytest.mark.parametrize(
    ("traits", "left"), [((RANGED, MECHANICAL), 18), ((RANGED,), 10), ((MECHANICAL,), 10)]
)
def test_mechanical_enemies_do_half_damage_at_range(traits, left):
    game = ambush(learned(10), 15, 0, 1, *traits, also=[(1, 0, 5)]).stand_fast(1)
    assert game.troop("marine")["strength"] == left


@pytest.mark.entry("research.twisted-metal")
def test_overdrive_makes_the_troop_fast():
    game = ambush(learned("J").having("system.robotic-overdrive").robots(row=1), 5, 0, 5).order("overdrive")
    assert not move(game, "robot", 0, 2).troop("robot")["acted"]


@pytest.mark.entry("research.hidden-potential")
def test_after_two_core_traits_the_third_must_be_from_cyberspace():
    game = learned("Q").explore(0, 6, "RJ", "9H", "JH", "QH").play("book:core", "book:core")
    assert len(game.copy().play("no")["artefacts"][0]["traits"]) == 2
    game.play("yes")
    assert game["artefacts"][0]["traits"] == ["artefact.holy", "artefact.psychic", "artefact.single-slot"]
    assert game["outcome"] is None


def test_after_a_cyberspace_trait_the_third_may_be_from_either():
    game = learned("Q").explore(0, 6, "RJ", "9H", "10H", "2H")
    assert (
        game.play("book:cyberspace", "book:core", "yes", "book:core")["artefacts"][0]["traits"][2]
        == "artefact.recruiter"
    )


@pytest.mark.entry("research.auto-destruct")
def test_a_machine_that_is_turned_blows_up_for_twenty_in_its_space():
    game = learned("K").robots(1).house("cyber-zombie", 1, 0, 4, strength=50)
    game.explore(0, 6, "5S", "9H", dice=[2]).play("yes")
    assert [(event.amount, event.name) for event in game.told("enemy-hurt")] == [(20, "Auto-Destruct")]
    assert (game.count("robot"), game.foes, game.told("round")) == (0, [], [])
