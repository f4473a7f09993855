import pytest

from tests.optional import meddling
from tests.optional.scenes import ALL_NINE, champions, shoot_it_out, told
from tests.support import Colony, colony
from umbra import IllegalAnswer, Settings
from umbra.rules.overrides.triggers import TRIGGERS


def decree(game, slug, *answers, cards=(), dice=()):
    game.override()
    return game.play(f"override:{slug}", *answers, cards=cards, dice=dice)


def in_a_fight():
    return colony().shaft(3).explore(1, 3, "9S", dice=[2])


def snapshot(game):
    return game.prompt, game.table.state, game.events, len(game.record.past), game.record.answers[:]


def test_supplies_change_the_log_says_so_and_one_undo_takes_it_all_back():
    game = colony().explore(0, 1, "2H")
    before = snapshot(game)
    decree(game, "add-funding", "amount:100")
    assert (game.prompt.kind, game["funding"]) == ("orders", 120)
    assert [event.text for event in game.events[-2:]] == ["Rule #1: add to the Funding.", "+100♦: Rule #1."]
    game.undo()
    assert snapshot(game) == before
    assert decree(game, "take-resources").legal[-2:] == ["amount:23", "cancel"]
    assert game.play("amount:23")["resources"] == 0


@pytest.mark.parametrize("answers", [[], ["override:place-room"], ["override:place-room", "room.medbay"]])
def test_cancelling_at_any_question_changes_nothing(answers):
    game = colony().shaft(2).explore(1, 2, "QC")
    before = snapshot(game)
    game.override()
    assert game.prompt.kind == "override"
    game = Colony.loads(game.play(*answers).dumps())
    assert snapshot(game.play("cancel")) == before


def test_an_override_loses_none_of_the_turn_that_is_still_to_come():
    game = decree(colony(), "add-funding", "amount:1").explore(0, 1, "2H")
    assert (game["turn"], game.prompt.kind) == (1, "orders")


def test_an_override_is_refused_before_landing_within_another_and_after_the_end():
    with pytest.raises(IllegalAnswer, match="landed"):
        Colony.new(Settings(real_deck=True)).override()
    game = decree(colony(), "place-room")
    with pytest.raises(IllegalAnswer, match="already"):
        game.override()
    game.abandon()
    with pytest.raises(IllegalAnswer, match="over"):
        game.override()


def test_a_room_is_placed_for_nothing_with_no_research_and_uses_no_build():
    game = decree(colony().explore(0, 1, "2D"), "place-room", "room.cloning-bays", "at:1,1")
    assert (game.space(1, 1)["room"], game.space(1, 1)["working"]) == ("room.cloning-bays", True)
    assert game["resources"] == 20 and "build:room.corridor" in game.legal


def test_a_removed_rooms_people_move_out_and_the_bridge_stays():
    game = decree(colony().room("crew-quarters", 2, 0).house("hacker", 1, 2, 0), "remove-room")
    assert "at:0,0" not in game.legal
    assert (game.play("at:2,0").space(2, 0)["room"], game["units"][-1]["x"]) == (None, 0)


def test_a_room_that_holds_up_another_leaves_a_habitat():
    game = colony().room("medbay", 2, 0).room("medbay", 2, -1, linked_to=(2, 0))
    assert decree(game, "remove-room", "at:2,0").space(2, 0)["room"] == "room.habitat"


def test_links_are_cut_and_made_and_let_no_air_out():
    game = decree(colony(planet="barren-rock").tunnel((0, 0), (0, 1), (2, 1)), "remove-link", "at:0,1:right")
    assert not game.space(1, 1)["connected"]
    decree(game, "place-link", "at:0,1:right").room("corridor", 2, 1).explore(2, 0, "2H")
    decree(game, "place-link", "at:2,0:below")
    assert [2, 0] in game.space(2, 1)["links"] and game.count("marine") == 5


def test_repairs_and_draining_are_free():
    game = colony().shaft(2).room("medbay", 0, 2, damaged=True).explore(1, 2, "6C")
    decree(decree(game, "drain", "at:0,2"), "repair", "at:0,2")
    assert (game.space(0, 2)["working"], game["resources"], game["funding"]) == (True, 20, 20)


def test_a_unit_placed_in_a_fight_joins_it_and_one_removed_leaves_it():
    game = decree(in_a_fight(), "place-unit", "unit.robot", "at:0,0")
    assert game.troop("robot")["strength"] == 10
    decree(game, "remove-unit").answer(game.legal[0])
    assert (game.prompt.kind, game.troop("marine")["strength"]) == ("combat", 20)


def test_a_placed_enemy_starts_a_fight_after_which_the_turn_goes_on():
    game = decree(champions(colony().shaft(3)), "place-enemy", "enemy.assassin", "amount:12", "at:0,3")
    assert (game.prompt.kind, game.foes) == ("combat", [(12, 0, 3)])
    assert (shoot_it_out(game).prompt.kind, game["turn"]) == ("explore", 1)


def test_removing_an_enemy_frees_what_it_held():
    game = decree(colony().shaft(3).explore(1, 3, "2S").play("no"), "remove-enemy")
    game.answer(game.legal[0])
    assert (game.foes, game.space(1, 3)["finds"], game.space(0, 3)["connected"]) == ([], [], True)


def test_a_fight_can_be_won_or_broken_off():
    won, stopped = decree(in_a_fight(), "win-fight"), decree(in_a_fight(), "stop-fight")
    assert (won.prompt.kind, won.foes, won.space(1, 3)["finds"]) == ("orders", [], [])
    assert (stopped.prompt.kind, stopped.foes) == ("orders", [(55, 1, 3)])
    assert any(order.startswith("attack:") for order in stopped.legal)


def test_an_enemy_placed_while_a_fight_is_being_wound_up_is_fought():
    game = colony().shaft(3).room("repair-bay", 2, 0).room("charging-bay", 0, 2).house("robot", 1, 0, 2)
    shoot_it_out(champions(game, 1).house("marine", 1, 0, 0, 999).explore(1, 2, "9S", dice=[4]))
    assert game.prompt.kind == "revive"
    decree(game, "place-enemy", "enemy.assassin", "amount:12", "at:0,3")
    assert game.prompt.kind == "combat"
    assert shoot_it_out(game).prompt.kind == "revive"


def test_every_entry_of_every_table_can_be_triggered():
    start = champions(colony(seed=5).shaft(3))
    for chart in TRIGGERS.collect(start.table):
        for row in filter(start.table.uses, chart.rows):
            game = decree(start.copy(), "trigger", f"table:{chart.slug}", row.id)
            while game.is_overriding:
                game.answer("at:1,3" if "at:1,3" in game.legal else game.legal[0])
            assert game.table.state.overrides == 1
            assert row.id in [event.entry for event in game.events] + [
                trait for enemy in game["enemies"] for trait in enemy["traits"]
            ]


def test_a_triggered_discovery_arrives_at_the_bridge_at_once():
    game = decree(colony(), "trigger", "table:discovery", "discovery.stranded")
    assert [(unit["kind"], unit["x"]) for unit in game["units"][5:]] == [("unit.alien-mercenary", 0)]


def test_a_half_played_step_keeps_its_card_and_its_answers():
    game = colony().shaft(2).explore(1, 2, "JC").play("at:2,2")
    asked = game.prompt
    decree(game, "trigger", "table:event", "event.supply-drop", cards=["2H", "3H", "4H"])
    assert (game.prompt, game["resources"]) == (asked, 20 + 2 + 3 + 4 + 3 * 2)
    decree(game, "add-funding", "amount:1")
    assert Colony.loads(game.dumps()).prompt == asked
    assert [event.card for event in told(game, "kept")] == ["JC"]


def test_if_its_answers_no_longer_fit_the_step_starts_again_on_the_same_card():
    game = decree(colony().shaft(2).explore(1, 2, "QC"), "place-room", "room.corridor", "at:1,2")
    game = Colony.loads(game.dumps())
    assert (game.prompt.kind, game.table.state.chance.cards) == ("explore", ["QC"])


def test_with_a_real_deck_the_card_already_drawn_is_not_asked_for_again():
    game = colony(real_deck=True).shaft(2).play("explore:1,2", "9S")
    assert decree(game, "add-funding", "amount:1").play("4").foes == [(90, 1, 2)]


@pytest.mark.parametrize("seed", range(12))
def test_no_override_leaves_a_game_that_cannot_go_on(seed):
    settings = {"layers": True, "terraformers": ALL_NINE} if seed % 4 == 3 else {}
    assert told(meddling.play(seed, most_answers=80, **settings), "rule-one")
