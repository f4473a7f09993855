from pathlib import Path

import pytest

from tests.forecast.scenes import auto_fight, far_garrison, hoarder
from tests.support import colony
from umbra import Game
from umbra.bots import advice
from umbra.engine.table import Table
from umbra.forecast.hindsight import LastTurns
from umbra.forecast.last_fight import LastFight
from umbra.forecast.remedies import remedies
from umbra.forecast.work import finish
from umbra.model.spots import BRIDGE
from umbra.rules.combat.troops import troop_strength


def board(state):
    troops = sorted((troop.at, troop_strength(Table(state), troop)) for troop in state.combat.troops)
    return troops, sorted((enemy.at, enemy.strength) for enemy in state.enemies)


def lessons(game):
    return {remedy.sort: remedy for remedy in finish(remedies(game))}


def test_the_replay_passes_through_the_board_as_each_round_began():
    game, seen = far_garrison().explore(2, 8, "AC", "JH"), {}
    while game.prompt:
        seen.setdefault(game.table.state.combat.round, board(game.table.state))
        game.answer(advice.suggest(game).answer)
    replayed = iter([board(beat.state) for beat in LastFight.of(game).beats()])
    assert len(seen) > 1
    assert all(each in replayed for each in seen.values())


def test_the_tally_tells_who_fought_from_who_was_too_far_or_shut_in():
    game = far_garrison().room("barracks", 0, 7, damaged=True).house("marine", 2, 0, 7)
    assert LastFight.of(auto_fight(game.explore(2, 8, "AC", "JH"))).tally() == (25, 350, 10)


def test_a_fight_that_the_first_release_began_is_replayed_from_its_start():
    game = Game.loads((Path(__file__).parents[1] / "released/format-1/mid-fight.umbra").read_bytes())
    met = [event.at for event in game.events if event.kind == "enemy"]
    while game.prompt:
        game.answer(game.prompt.options[0].id)
    first, *_, last = LastFight.of(game).beats()
    assert [enemy.at for enemy in first.state.enemies] == met
    assert BRIDGE in [enemy.at for enemy in last.state.enemies]


@pytest.mark.parametrize("real_deck", [False, True])
def test_each_remedy_can_be_given_as_orders_and_holds(real_deck):
    game = colony(100, 100, real_deck=True) if real_deck else hoarder()
    if real_deck:
        game.play("explore:0,1", "2H", "end-turn", "explore:-1,1", "2H", "end-turn", "explore:1,1", "3C", "1")
    found = lessons(auto_fight(game))
    assert set(found) == {"troops", "defences", "secret passage"}
    for remedy in found.values():
        again = colony(100, 100).explore(0, 1, "2H")
        if remedy.turn == 2:
            again.play("end-turn").explore(-1, 1, "2H")
        again.play(*remedy.answers, cards=["2H", "3C"][remedy.turn - 1 :], dice=[1])
        assert any(event.name == "Brood mother" for event in again.events)
        assert remedy.chance == 1
        assert auto_fight(again)["outcome"] is None


def test_what_could_not_be_afforded_is_not_offered():
    assert set(lessons(auto_fight(hoarder(0, 0)))) == set()


def test_a_fight_thrown_away_is_the_lesson():
    game = colony().shaft(3).explore(0, 4, "5C")  # 40 STR: one volley and then a melee beat it.
    assert lessons(game.stand_fast())["fight"].chance == 1


def test_the_scanners_other_card_is_a_remedy():
    game = colony(0, 0).room("scanner", 2, 0, linked_to=(1, 0)).explore(0, 1, "3C", "9H", dice=[1])
    assert lessons(auto_fight(game.play("keep:3C")))["choice"].steps == [(1, "keep the nine of hearts")]


def test_an_order_that_began_the_fight_should_have_been_left_out():
    game = colony(100, 100).shaft(19).explore(0, 20, "QS").play("no")
    game.room("airlock", 0, 1).play("open:0,20", dice=[2])
    assert list(lessons(game.stand_fast())) == ["restraint"]


def test_turns_that_the_commander_played_are_gone_back_over():
    game = colony(100, 100)
    game.stack(["2H", "2H", "3C"], [1])
    answers = iter(["explore:0,1", "end-turn", "explore:-1,1", "end-turn", "explore:1,1"])
    game.run(lambda prompt: next(answers, "end-round"), lambda state: False)
    assert lessons(game)["troops"].turn == 1


def test_an_abandoned_colony_has_no_lesson_even_in_a_fight():
    game = hoarder()
    game.abandon()
    assert (LastFight.of(game), lessons(game)) == (None, {})


def test_nothing_from_before_an_override_is_offered():
    game = colony(100, 100).explore(0, 1, "2H")
    game.override()
    while game.is_overriding:
        game.answer(game.legal[0])
    game.play("end-turn").explore(1, 1, "3C", dice=[1])
    overridden = game.record.answers.index("override")
    recalled = LastTurns(auto_fight(game))
    list(recalled.recall())
    assert recalled.decisions
    assert all(each.moment.answers > overridden for each in recalled.decisions)
