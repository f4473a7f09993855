"""The Red Joker's artefacts. Each is found at (0, 1), under the Bridge."""

import pytest

from tests.support import colony, spot

HOLY, RECRUITER = "9D", "2D"  # Second traits that keep out of the way.


def find(*cards, dice=(1, 1), game=None, **settings):
    game = game or colony(100, 100, **{"upkeep": False, **settings})
    return game.explore(0, 1, "RJ", *cards, dice=dice)


def mother_at(game, x, row):
    """End the turn, and dig into an 80 STR enemy."""
    return game.play("end-turn").explore(x, row, "3C", dice=[1])


def shots(game):
    return [option for option in game.legal if option.startswith("shoot:")]


def step(game, slug, code):
    return game.play(f"move:{game.troop(slug)['id']}:{code}")


@pytest.mark.parametrize(
    ("dice", "form"),
    [
        ((1, 1), "Plant"),
        ((1, 4), "Machine"),
        ((4, 1), "Obelisk"),
        ((2, 3), "Crystal"),
        ((3, 2), "Cybernetic"),
    ],
)
def test_two_cards_give_the_traits_and_two_dice_the_row_and_column_of_the_form(dice, form):
    assert find("2S", HOLY, dice=dice)["artefacts"][0]["name"] == f"Recruiter Holy {form}"


def test_a_repeated_trait_with_no_number_is_drawn_again():
    assert find("2S", "2C", "2H", HOLY)["artefacts"][0]["traits"] == ["artefact.recruiter", "artefact.holy"]


@pytest.mark.entry("artefact.holy")
@pytest.mark.parametrize(("other", "gift"), [(RECRUITER, 5), ("9C", 10)])
def test_holy_pays_as_each_turn_begins(other, gift):
    assert find("9S", other).play("end-turn")["funding"] == 100 + gift


def test_an_artefact_does_nothing_while_it_is_cut_off():
    game = find("9S", RECRUITER)
    with game.arranging() as table:
        table.state.spaces[spot(0, 1)].gas = True
    assert game.play("end-turn")["funding"] == 100


@pytest.mark.entry("artefact.wormhole")
def test_the_wormhole_opens_a_goldilocks_world_with_its_own_depth():
    game = find("AS", RECRUITER, planet="barren-rock").play("build:room.barracks", "at:1,0@wormhole")
    assert game.space(1, 0, "wormhole")["working"]
    game.play("end-turn", "explore:0,1@wormhole", cards=["5H"])
    assert (game["resources"], game.count("marine")) == (100 - 15 + 5 + 1, 5)


def test_enemies_and_troops_walk_through_the_wormhole_but_shots_do_not():
    game = find("AS", HOLY).house("mutant", 1, 0, 0, strength=200)
    game.play("end-turn", "explore:1,0@wormhole", cards=["3C"], dice=[1])
    step(game, "marine", "0,1").play("end-round")
    assert (game["enemies"][0]["site"], game.foes, shots(game)) == ("wormhole", [(85, 0, 0)], [])
    assert step(game, "marine", "0,0@wormhole").foes == [(60, 0, 0)]
    assert (game.play("end-round")["enemies"][0]["site"], game.foes) == ("home", [(60, 0, 1)])
    assert game.stand_fast()["enemies"] == []


def test_a_second_wormhole_opens_a_third_world():
    game = find("AS", HOLY).play("end-turn").explore(0, 2, "RJ", "AS", HOLY)
    assert len({space["site"] for space in game["spaces"] if space["connected"]}) == 3


@pytest.mark.entry("artefact.recruiter")
def test_the_recruiter_makes_marines_alone_cost_resources():
    game = find("2S", HOLY).room("barracks", 2, 0).room("crew-quarters", 3, 0)
    game.play("recruit:unit.marine", "recruit:unit.hacker")
    assert (game["resources"], game["funding"]) == (92, 90)


@pytest.mark.entry("artefact.aim-assist")
@pytest.mark.parametrize(
    ("other", "depth", "reaches"), [(HOLY, 3, True), (HOLY, 4, False), ("3C", 4, True), ("3C", 5, False)]
)
def test_aim_assist_adds_a_space_of_range_for_ranged_units(other, depth, reaches):
    game = mother_at(find("3S", other).shaft(depth - 1).house("mutant", 1, 0, 0), 0, depth)
    assert len(shots(game)) == reaches


@pytest.mark.entry("artefact.shield-generator")
@pytest.mark.parametrize(("other", "strength"), [(HOLY, 150), ("4C", 300)])
def test_the_shield_generator_raises_a_barrier_for_one_combat(other, strength):
    game = find("4S", other).house("robot", 1, 0, 0, strength=100)
    mother_at(game, 0, 2).play("at:1,0")
    assert game.space(1, 0)["barrier"] == {"kind": "barrier.defensive", "strength": strength}
    assert game.play(shots(game)[-1]).space(1, 0)["barrier"] is None


@pytest.mark.entry("artefact.quantum-linked")
def test_quantum_linked_spaces_are_neighbours_for_shots_and_steps():
    game = find("5S", HOLY, game=colony().tunnel((1, 0), (1, 6))).play("at:0,0", "at:1,6")
    mother_at(game, 1, 7)
    assert game.play(*shots(game)).foes == [(115 - 25, 1, 6)]
    assert step(game, "marine", "1,6").count("marine") == 0


@pytest.mark.entry("artefact.charged")
def test_charged_doubles_the_machines_that_enter_and_not_the_living():
    game = mother_at(find("6S", HOLY).shaft(5).house("robot", 2, 0, 0), 0, 6)
    step(step(game, "robot", "0,1"), "marine", "0,1")
    step(game, "robot", "0,0")
    assert (game.troop("robot")["strength"], game.troop("marine")["strength"]) == (40, 25)


def test_machines_housed_with_a_charged_artefact_start_charged():
    game = find("6S", HOLY).shaft(5).room("charging-bay", 0, 1).house("robot", 1, 0, 1)
    assert mother_at(game, 0, 6).troop("robot")["strength"] == 20


def test_a_sentient_charged_artefact_charges_the_machines_that_it_walks_in_on():
    game = mother_at(find("6S", "KS").shaft(5).house("robot", 1, 0, 0), 0, 6)
    assert step(game, "sentient-artefact", "0,0").troop("robot")["strength"] == 20


@pytest.mark.parametrize(("other", "damage"), [(HOLY, 30), ("6C", 60)])
def test_charged_guards_its_space_as_a_security_system(other, damage):
    assert mother_at(find("6S", other), 0, 2).play("end-round").foes == [(90 - damage, 0, 1)]


@pytest.mark.entry("artefact.plasma")
def test_plasma_shoots_through_walls_once_a_troop_has_entered_its_space():
    game = find("7S", HOLY).tunnel((1, 0), (2, 0), (2, 1)).play("end-turn")
    game.play("dig:1,1:right", cards=["3C"], dice=[1])
    step(game, "marine", "0,1")
    assert game.play(*shots(game)).foes == [(85 - 25, 2, 0)]


def plasma_under_open_ground(planet):
    """Marines with Plasma stand under (3, 0), where an enemy waits."""
    game = colony(planet=planet, upkeep=False).tunnel((0, 0), (0, 1), (2, 1)).tunnel((1, 0), (2, 0))
    game.explore(3, 1, "RJ", "7S", HOLY).room("barracks", 3, 1).house("marine", 1, 3, 1)
    return mother_at(game, 3, 0)


@pytest.mark.parametrize(("planet", "left"), [("barren-rock", 0), ("goldilocks", 6)])
def test_a_plasma_shot_through_the_ground_lets_the_air_out_where_there_is_none(planet, left):
    game = plasma_under_open_ground(planet)
    assert game.play(*shots(game)).count("marine") == left


def test_a_plasma_shot_that_would_let_the_air_out_carries_a_warning():
    game = plasma_under_open_ground("barren-rock")
    assert "6 Marines" in game.prompt.option(*shots(game)).warning


def test_a_plasma_shot_through_a_quantum_link_holes_nothing():
    game = colony(planet="barren-rock", upkeep=False).tunnel((0, 0), (0, 1), (2, 1)).tunnel((1, 0), (3, 0))
    game.explore(3, 1, "RJ", "7S", "5S").play("at:3,1", "at:3,0")
    game.room("barracks", 3, 1).house("marine", 1, 3, 1).play("end-turn").explore(4, 0, "3C", dice=[1])
    game.play("end-round")
    assert game.play(shots(game)[-1]).count("marine") == 6


def anomaly_orders(game):
    return [option for option in game.legal if option.startswith("make-anomaly")]


@pytest.mark.entry("artefact.anomalous")
@pytest.mark.parametrize(("other", "uses_left"), [(HOLY, 0), ("8C", 1)])
def test_anomalous_makes_one_anomaly_of_your_choice_where_you_choose(other, uses_left):
    game = find("8S", other).shaft(3)
    game.play(*anomaly_orders(game), "anomaly.gravity-shift", "at:0,3")
    assert (game.space(0, 3)["finds"], len(anomaly_orders(game))) == (["anomaly.gravity-shift"], uses_left)


def test_an_anomaly_made_before_exploring_does_not_use_up_the_exploration():
    game = find("8S", HOLY).shaft(3).play("end-turn")
    game.play(*anomaly_orders(game), "anomaly.gravity-shift", "at:0,3")
    assert (game["turn"], game.prompt.kind) == (2, "explore")


def test_anomalous_works_in_combat_and_backing_out_does_not_spend_it():
    game = mother_at(find("8S", HOLY).shaft(5), 0, 6)
    game.play(*anomaly_orders(game), "cancel")
    game.play(*anomaly_orders(game), "anomaly.miniature-sun", "at:0,3", "end-round")
    assert [enemy["fighting"] for enemy in game["enemies"]] == [False]


@pytest.mark.entry("artefact.assembler")
@pytest.mark.parametrize(("other", "builds"), [(HOLY, 2), ("10C", 3)])
def test_the_assembler_adds_a_build_each_turn(other, builds):
    game = find("10S", other)
    for x in range(2, 2 + builds):
        game.build("medbay", x, 0)
    assert "built all you can" in game.why_not("build:room.medbay")


@pytest.mark.entry("artefact.psychic")
@pytest.mark.parametrize(("answer", "known"), [("no", []), ("yes", ["research.cloning"])])
def test_psychic_may_discard_research_with_no_redraw(answer, known):
    game = find("JS", HOLY).room("laboratory", 2, 0).play("research", answer, cards=["4C"])
    assert (game["effects"], game["funding"], game.prompt.kind) == (known, 50, "orders")


def test_psychic_may_turn_a_ship_away_and_keep_the_beacon():
    game = find("JS", HOLY).room("alien-beacons", 2, 0).play("end-turn", "no", cards=["KC"], dice=[4])
    assert (game.space(2, 0)["room"], game.prompt.kind) == ("room.alien-beacons", "explore")


@pytest.mark.parametrize(("roll", "answer", "hackers"), [(1, "yes", 1), (1, "no", 0), (2, "no", 1)])
def test_psychic_may_discard_a_failed_hack_or_the_info_of_a_good_one(roll, answer, hackers):
    game = find("JS", HOLY).house("hacker", 1, 0, 0).play("end-turn")
    game.explore(0, 2, "5S", "6C", dice=[roll]).play("yes", answer)
    assert (game.count("hacker"), game.prompt.kind) == (hackers, "orders")


def test_a_discarded_hack_is_not_rolled_again_until_the_next_turn():
    game = find("JS", HOLY).house("hacker", 1, 0, 0).play("end-turn")
    game.explore(0, 2, "8S", dice=[1]).play("yes", "yes")
    assert game.why_not("hack:0,2") == "A discarded hack cannot be tried again this turn"
    assert "hack:0,2" in game.play("end-turn").explore(1, 1, "2H").legal


@pytest.mark.entry("artefact.reality-scrubber")
def test_the_scrubber_may_undo_an_anomaly_as_it_appears():
    game = find("QS", HOLY).play("end-turn").explore(0, 2, "KC", "QC").play("no")
    assert (game.prompt.kind, game.space(0, 2)["finds"]) == ("orders", [])


def test_the_scrubber_may_undo_an_anomaly_later():
    game = find("QS", HOLY).play("end-turn").explore(0, 2, "KC", "4C").play("yes")
    assert not game.space(0, 2)["connected"]
    assert game.play("scrub:0,2:miniature-sun").space(0, 2)["connected"]


def test_panels_underground_go_dark_when_their_sun_is_scrubbed():
    game = find("QS", HOLY).play("end-turn").explore(0, 2, "KC", "4C").play("yes").build("solar-panels", 0, 1)
    assert (game["power"], game.play("scrub:0,2:miniature-sun")["power"]) == (25 + 20, 25)


@pytest.mark.entry("artefact.sentient")
@pytest.mark.parametrize(("dice", "strength"), [((1, 4), 80), ((4, 1), 20)])
def test_a_sentient_artefact_fights_with_20_str_a_column(dice, strength):
    troop = mother_at(find("KS", HOLY, dice=dice).shaft(4), 0, 5).troop("sentient-artefact")
    assert (troop["strength"], troop["row"]) == (strength, 1)


def test_the_numbers_of_separate_artefacts_add_up():
    game = find(HOLY, RECRUITER).play("end-turn").explore(0, 2, "RJ", HOLY, "9S")
    before = game["funding"]
    assert game.play("end-turn")["funding"] == before + 5 + 10
