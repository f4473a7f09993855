import json
import os
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.support import cards_drawn, colony
from umbra import Game, IllegalAnswer, Option, Prompt, RuleError, Settings
from umbra.engine.table import Taped
from umbra.rules.exploration import explore


def peaceful_turns(game, turns):
    until = game.view()["turn"] + turns
    while game.prompt and game.view()["turn"] < until:
        game.answer(game.prompt.options[0].id)
    return game


def peaceful(seed=3):
    return Game.new(Settings(seed=seed, planet="goldilocks", combat=False, upkeep=False))


def paused_mid_card():
    """The lair is drawn, and its second space is still to be chosen."""
    game = colony().explore(0, 1, "QC")
    assert game.prompt.kind == "place"
    return game


def test_a_new_game_opens_on_exploration_with_a_json_ready_view():
    game = Game.new(Settings(seed=7, planet="goldilocks"))
    assert game.prompt.kind == "explore"
    assert "explore:0,1" in [option.id for option in game.prompt.options]
    view = json.loads(json.dumps(game.view()))
    figures = [view[key] for key in ("turn", "resources", "funding", "power", "food", "outcome")]
    assert figures == [1, 20, 20, 25, 5, None]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"planet": "mars"}, "goldilocks"),
        ({"cyberspace": "sometimes"}, "cyberspace"),
        ({"combat": "no"}, "combat"),
    ],
)
def test_bad_settings_name_the_cause(settings, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(Settings(**settings))


@pytest.mark.parametrize("answer", ["explore:9,9", "end-turn", "", None, 3])
def test_an_illegal_answer_changes_nothing(answer):
    game = colony()
    before = game.dumps()
    with pytest.raises(IllegalAnswer, match="Choose a space to explore"):
        game.answer(answer)
    assert game.dumps() == before


def test_an_unavailable_order_is_refused_with_its_reason():
    game = colony().explore(0, 1, "AD")
    with pytest.raises(IllegalAnswer, match="60 Resources short"):
        game.answer("build:room.scanner")


def test_a_seed_gives_the_same_game_whatever_pythons_hash_seed():
    code = "from tests.engine.test_game import *; print(cards_drawn(peaceful_turns(peaceful(), 25)))"
    runs = {
        subprocess.check_output([sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(runs) == 1
    assert cards_drawn(peaceful_turns(peaceful(3), 9)) != cards_drawn(peaceful_turns(peaceful(4), 9))


def test_undo_restores_the_prompt_and_never_rerolls():
    game = peaceful()
    before = game.view()
    game.answer("explore:0,1")
    first = cards_drawn(game)
    game.undo()
    assert (game.view(), cards_drawn(game)) == (before, [])
    game.answer("explore:1,1")
    assert cards_drawn(game) == first


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IllegalAnswer, match="nothing to undo"):
        peaceful().undo()


def test_joined_answers_are_undone_together():
    game = colony().explore(0, 1, "AD")
    game.answer("build:room.corridor")
    game.answer("at:1,1", join=True)
    game.undo()
    assert game.prompt.kind == "orders"
    assert game.space(1, 1) is None


def test_undo_goes_by_prompts_for_twenty_turns_and_then_by_turns():
    game = colony(slow_pace=True)
    for _ in range(25):
        game.explore(0, 1, "AD").play("end-turn")
    stops = []
    while game.can_undo:
        game.undo()
        stops.append((game["turn"], game.prompt.kind))
    recent = [(turn, kind) for turn in range(25, 5, -1) for kind in ("orders", "explore")]
    assert stops == recent + [(turn, "explore") for turn in range(5, 0, -1)]


def test_a_paused_step_shows_its_state_and_pending_events():
    game = paused_mid_card()
    assert game.space(0, 1)["finds"] == ["formation.lair"]
    assert cards_drawn(game) == ["QC"]
    assert "QC" not in [event.card for event in game.record.events]


def test_stacking_and_reseeding_mid_step_change_later_draws_only():
    game = paused_mid_card()
    game.stack(["5H"])
    reseeded = game.copy(seed=99)
    for copy in (game, reseeded):
        copy.answer("at:0,2")
        assert cards_drawn(copy) == ["QC"]
    assert game.record.now.chance.cards == ["5H"]
    assert reseeded.record.now.chance.cards == []


def test_a_copy_is_independent():
    game = peaceful()
    before = game.dumps()
    peaceful_turns(game.copy(), 3)
    assert game.dumps() == before


def test_a_bad_stack_is_refused_whole():
    game = peaceful()
    for cards, dice in ((["QC", "ZZ"], []), (["QC"], [0])):
        with pytest.raises(ValueError, match=r"not a card|whole number"):
            game.stack(cards, dice)
    assert game.record.now.chance.cards == []


def test_a_save_taken_mid_card_carries_on_and_can_be_undone():
    loaded = Game.loads(paused_mid_card().dumps())
    loaded.answer("at:0,2")
    assert [enemy["strength"] for enemy in loaded.view()["enemies"]] == [65]
    loaded.undo()
    loaded.undo()
    assert loaded.prompt.kind == "explore"


def test_a_step_whose_questions_have_changed_restarts_on_the_same_card():
    game = paused_mid_card()
    now = game.record.now
    game.record.now = replace(now, tape=[*now.tape, Taped("answer", "an option of another release")])
    loaded = Game.loads(game.dumps())
    assert loaded.prompt.kind == "explore"
    assert [event.kind for event in loaded.events].count("restart") == 1
    loaded.answer("explore:0,1")
    assert cards_drawn(loaded) == ["QC"]


def test_a_rule_that_raises_rolls_back_and_can_be_skipped(monkeypatch):
    game = colony()
    game.stack(["5H", "7D"])
    before = game.dumps()
    with monkeypatch.context() as patch:
        patch.setattr(explore, "gain_by_suit", lambda *args: 1 / 0)
        with pytest.raises(RuleError, match=r"turn\.explore.*ZeroDivisionError"):
            game.answer("explore:0,1")
        assert game.dumps() == before
        game.answer("explore:0,1", skip=True)
    assert (game.prompt.kind, game.space(0, 1), game.events[-1].kind) == ("orders", None, "skip")
    game.play("end-turn", "explore:0,1")
    assert (game["resources"], game["funding"]) == (20, 28)


def test_a_bot_answering_inline_plays_the_same_game():
    inline = peaceful()
    inline.run(lambda prompt: prompt.options[0].id, until=lambda state: state.turn == 16)
    by_hand = peaceful_turns(peaceful(), 15)
    assert inline.view() == by_hand.view()
    assert inline.events == by_hand.events
    assert inline.record.answers == by_hand.record.answers
    inline.undo()
    assert inline.view()["turn"] == 15


def test_a_bots_illegal_answer_rolls_its_whole_run_back():
    game = peaceful()
    before = game.dumps()
    answers = iter(["explore:0,1", "nonsense"])
    with pytest.raises(IllegalAnswer):
        game.run(lambda prompt: next(answers), until=lambda state: False)
    assert game.dumps() == before


def test_an_abandoned_colony_has_fallen_and_takes_no_more_answers():
    game = paused_mid_card()
    game.abandon()
    assert (game.prompt, game["outcome"]) == (None, "fallen")
    with pytest.raises(IllegalAnswer, match="over"):
        game.answer("end-turn")
    game.undo()
    assert game.prompt.kind == "place"


def test_a_picked_option_is_legal_and_each_is_as_likely_as_another():
    options = [Option("a", "A"), Option("b", "B", reason="No"), None, Option("c", "C"), Option("d", "D")]
    rng = random.Random(1)
    picks = Counter(Prompt("any", "Well?", options).pick(rng).id for _ in range(3000))
    assert set(picks) == {"a", "c", "d"} and all(900 < count < 1100 for count in picks.values())


def test_a_prompt_keeps_its_options_after_the_game_has_moved_on():
    game = Game.new(Settings(seed=1, planet="goldilocks"))
    game.stack(["10H"])
    game.answer("explore:0,1")
    held, twin = game.prompt, pickle.loads(pickle.dumps(game.copy().prompt))
    for answer in ("build:room.barracks", "at:0,1"):
        game.answer(answer)
    assert held == twin != game.prompt
    assert held.option("build:room.barracks").cost == (15, 0)


def test_a_prompt_keeps_its_reasons_after_the_game_has_moved_on():
    game = colony(resources=0).explore(0, 1, "2H")
    held = game.prompt
    game.play("end-turn").explore(0, 2, "10H").play("end-turn").explore(0, 3, "10H")
    assert "build:room.barracks" in game.legal
    assert "build:room.barracks" in [option.id for option in held.unavailable]
