import pytest

from umbra import Game
from umbra.library import Library
from umbra.library.errors import NotSaved

A_TURN = ("explore:0,1", "build:room.barracks", "at:0,1", "end-turn")


def test_a_rehearsal_shows_nothing_and_saves_nothing(land, saved):
    tab = land("10H")
    assert tab.rehearse("explore:0,1").content == b""
    assert tab.look().json()["changed"] == {}
    assert saved(tab).view()["resources"] == 20


def test_a_rehearsed_turn_is_shown_and_saved_just_as_any_other(land, saved):
    rehearsed, plain = land("10H"), land("10H")
    for answer in A_TURN:
        rehearsed.rehearse(answer)
        ours, theirs = rehearsed.answer(answer).json(), plain.answer(answer).json()
        assert ours.pop("changed").keys() == theirs.pop("changed").keys() and ours == theirs
        assert rehearsed.look().json()["changed"] == {}
    assert saved(rehearsed).dumps() == saved(plain).dumps()


def test_a_rehearsed_command_is_not_played_twice(land, monkeypatch, saved):
    tab = land("10H")
    tab.rehearse("explore:0,1")
    with monkeypatch.context() as patch:
        patch.delattr(Game, "answer")
        assert tab.answer("explore:0,1").is_success
    assert saved(tab).view()["resources"] == 31


def test_another_command_than_the_rehearsed_one_is_the_one_played(land, saved):
    tab = land("10H")
    tab.rehearse("explore:0,1")
    tab.answer("explore:1,1")
    assert [space["x"] for space in saved(tab).view()["spaces"] if space["depth"] == 1] == [1]


def test_what_is_written_after_a_rehearsal_is_kept(land, client, saved):
    tab = land("10H")
    tab.rehearse("explore:0,1")
    client.post(f"{tab.address}/rename", data={"name": "Later"})
    tab.answer("explore:0,1")
    assert (saved(tab).record.journal.name, saved(tab).view()["resources"]) == ("Later", 31)


def test_a_rehearsal_cannot_undo_another_windows_move(land, open_tab, saved):
    tab = land("10H")
    other = open_tab(tab.colony)
    tab.rehearse("explore:0,1")
    other.answer("explore:1,1")
    assert not tab.answer("explore:0,1").is_success
    assert saved(tab).record.answers == ["explore:1,1"]


def test_a_rehearsed_move_that_cannot_be_saved_does_not_happen(land, monkeypatch):
    def refuse(*_, **__):
        raise NotSaved("The disk is full.")

    tab = land("10H")
    tab.rehearse("explore:0,1")
    with monkeypatch.context() as patch:
        patch.setattr(Library, "save", refuse)
        assert not tab.answer("explore:0,1").is_success
    assert tab.look().json()["changed"] == {}


@pytest.mark.parametrize("answer", ["nonsense", "end-turn"])
def test_an_illegal_answer_is_refused_when_it_comes_and_not_before(land, answer):
    tab = land()
    assert tab.rehearse(answer).status_code == 204
    assert "does not answer" in tab.answer(answer).json()["message"]
