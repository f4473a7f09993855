"""Redo, Ironman, interruptions, and the names of things that undo has taken away."""

import pytest
from msgspec import msgpack

from tests.random_play.checks import check_same, picture
from tests.support import cards_drawn, colony, spot
from umbra import Game, IllegalAnswer, Settings
from umbra.engine import agenda
from umbra.engine.choices import confirm
from umbra.engine.entries import complete_catalogue
from umbra.library import Library
from umbra.library.forks import fork, retry
from umbra.model.state import Step
from umbra.rules.colony.units import make_unit
from umbra.rules.kinds import UnitKind
from umbra.web.play.commands import Answer


def explored(**settings):
    return colony(200, 200, **settings).explore(0, 1, "2H")


def built(**settings):
    return explored(**settings).play("build:room.hydroponics", "at:0,1")


def undone():
    """Back at the orders prompt, with the end of the turn to redo."""
    game = explored().play("end-turn")
    game.undo()
    return game


def room_key(game, x, row):
    return f"room:{game.table.state.spaces[spot(x, row)].room.serial}"


def test_redo_brings_back_each_prompt_even_after_a_restart(tmp_path):
    game = Game.new(Settings(seed=3, combat=False, upkeep=False))
    game.run(lambda prompt: prompt.options[0].id, lambda state: state.turn > 30)
    game.answer(game.prompt.options[0].id)
    pictures = []
    while game.can_undo:
        pictures.append(picture(game))
        game.undo()
    with Library(tmp_path) as library:
        game, _ = library.open(library.create(Game.loads(game.copy().dumps())))
    for expected in reversed(pictures):
        game.redo()
        check_same(game, expected, "redo did not restore the game")
    with pytest.raises(IllegalAnswer, match="nothing to redo"):
        game.redo()


@pytest.mark.parametrize(
    "move",
    [
        lambda game: game.answer("end-turn"),
        lambda game: game.answer("build:room.corridor"),
        lambda game: game.stack(["2H"]),
        lambda game: game.switch_on("ad-hoc"),
        lambda game: game.run(lambda prompt: "end-turn", lambda state: True),
        Game.abandon,
    ],
)
def test_any_move_ends_the_redo(move):
    game = undone()
    assert game.can_redo and not game.copy(seed=1).can_redo
    move(game)
    assert not game.can_redo


@pytest.mark.parametrize("join", [True, False])
@pytest.mark.parametrize("begin", [Game.override, lambda game: game.answer("build:room.corridor")])
def test_cancelling_leaves_the_redo_as_it_was(begin, join):
    game = undone()
    begin(game)
    game = Game.loads(game.dumps())
    game.answer("cancel", join=join)
    game.redo()
    assert (game.view(), game.can_redo) == (explored().play("end-turn").view(), False)
    assert Game.loads(game.dumps()).record == game.record


def test_a_cancelled_order_is_nothing_to_undo_or_redo():
    game = explored()
    before = game.dumps()
    game.answer("build:room.corridor")
    game.answer("cancel", join=True)
    assert game.dumps() == before


def test_ironman_undoes_a_slip_but_not_a_draw():
    game = built(ironman=True)
    game.undo()
    game.undo()
    assert (game.prompt.kind, game.can_undo) == ("orders", False)
    for refused in (game.undo, game.override, Game.loads(game.dumps()).undo, game.copy().undo):
        with pytest.raises(IllegalAnswer, match="Ironman"):
            refused()


def test_ironman_undoes_a_choice_made_after_the_card_in_the_same_step():
    game = colony(ironman=True).explore(0, 1, "QC")
    assert not game.can_undo
    for slip in (lambda: game.answer("at:0,2", join=True), lambda: game.switch_on("ad-hoc")):
        slip()
        game.undo()
        assert (game.prompt.kind, game.can_undo) == ("place", False)


def test_ironman_holds_for_a_real_deck_and_for_a_bot():
    game = colony(ironman=True, real_deck=True).play("explore:0,1")
    assert game.can_undo
    assert not game.play("2H").can_undo
    game = colony(ironman=True)
    game.run(lambda prompt: prompt.options[0].id, lambda state: True)
    assert not game.can_undo


def test_the_library_marks_ironman_but_not_its_forks_or_retries(tmp_path):
    game = built(ironman=True).play("end-turn").explore(0, 2, "3H").knowing("research.cloning")
    game.abandon()
    with Library(tmp_path) as library:
        library.create(game)
        assert {feat.ironman for feat in library.feats()} == {True}
        for forked in (fork(game, 2), fork(game, 9), retry(game, 9, fresh_cards=True)):
            library.create(forked)
            while forked.can_undo:
                forked.undo()
            assert (forked.view()["turn"], forked.table.settings.ironman) == (1, False)
        assert [summary.ironman for summary in library.list()] == [False, False, False, True]


def test_a_retry_has_the_same_cards_or_fresh_ones():
    game = colony().play("explore:0,1")
    game.abandon()

    def first_card(again):
        again.answer("explore:0,1")
        return cards_drawn(again)[0]

    assert first_card(retry(game, 1)) == cards_drawn(game)[0]
    assert len({first_card(retry(game, 1, fresh_cards=True)) for _ in range(8)}) > 1
    assert game.prompt is None


def test_switching_on_keeps_a_real_decks_exploration_and_fixes_no_later_draw():
    game = colony(real_deck=True).play("explore:0,1")
    game.switch_on("ad-hoc")
    game.play("QC").switch_on("real-time")
    assert (game.prompt.kind, cards_drawn(game), game.record.now.chance.cards) == ("place", ["QC"], [])


def test_an_interruption_in_the_middle_of_an_order_is_undone_apart_from_it():
    game = explored().play("build:room.corridor")
    game.switch_on("ad-hoc")
    game.answer("at:1,1", join=True)
    game.undo()
    assert (game.prompt.kind, game.table.settings.cyberspace) == ("place", "ad-hoc")


def test_an_answer_sent_with_the_cancelling_of_an_override_is_undone_apart_from_the_room_before():
    game = built()
    game.override()
    Answer(["cancel", "end-turn"])(game)
    game.undo()
    assert game.view() == built().view()


def test_a_name_returns_with_its_room_and_never_passes_to_another():
    game = built()
    key = room_key(game, 0, 1)
    game.record.journal.names |= {key: "The Garden", room_key(game, 0, 0): "Home"}
    assert list(fork(game, 1).record.journal.names.values()) == ["Home"]
    game.undo()
    game.undo()
    game.override()
    game.play("cancel")
    redone = Game.loads(game.dumps())
    redone.redo()
    redone.redo()
    assert redone.record.journal.names[room_key(redone, 0, 1)] == "The Garden"
    inline, answers = game.copy(), iter(["build:room.barracks", "at:1,1"])
    inline.run(lambda prompt: next(answers), lambda state: True)
    for other in (game.play("build:room.barracks", "at:1,1"), inline):
        assert list(other.record.journal.names.values()) == ["Home"]


def test_what_a_paused_step_has_made_keeps_its_id_and_name_through_an_interruption(monkeypatch):
    def make_and_ask(table):
        unit = make_unit(table, complete_catalogue().lookup("unit.marine", UnitKind), spot(0, 0))
        table.state.units[unit.id] = unit
        confirm(table, "Well?", "Yes", "No")

    monkeypatch.setitem(agenda._FUNCTIONS, "test.make", make_and_ask)
    game = colony()
    with game.arranging() as table:
        table.state.agenda.insert(0, Step("test.make", msgpack.encode(())))
    unit = max(game.table.state.units)
    game.record.journal.names[f"unit:{unit}"] = "Ripley"
    game.switch_on("ad-hoc")  # This numbers the Mainframe's rooms.
    game.switch_on("real-time")
    game = Game.loads(game.dumps())
    game.answer("yes")
    assert (max(game.table.state.units), game.record.journal.names) == (unit, {f"unit:{unit}": "Ripley"})
    assert unit not in [space.room.serial for space in game.table.state.spaces.values() if space.room]


@pytest.mark.parametrize(
    "call",
    [
        *(lambda game, seed=seed: game.copy(seed=seed) for seed in ("x", True, 1.5, 2**64, -(2**63) - 1)),
        *(lambda game, dice=dice: game.stack(["2H"], dice) for dice in ([True], [1.0], ["1"], 3, None)),
        *(lambda game, cards=cards: game.stack(cards) for cards in ([5], [None], "QC", ["2H"] * 100_001)),
        *(lambda _, seed=seed: Game.new(Settings(seed=seed)) for seed in (True, "1", 2**63)),
        lambda _: Game.new(Settings(ironman=1)),
        lambda _: Game.new(Settings(gambit_by=True)),
        lambda _: Game.new(Settings(house_rules={"room.barracks": {"power": True}})),
        lambda game: game.switch_on(None),
    ],
)
def test_what_could_not_be_saved_is_refused_and_changes_nothing(call):
    game = undone()
    before = game.dumps()
    with pytest.raises(ValueError, match=r"\w"):
        call(game)
    assert game.dumps() == before
