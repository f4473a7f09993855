import pytest

from tests.support import colony
from umbra.rules import hooks

MAINTENANCE = "5H"


def with_hackers(count=2):
    return colony(upkeep=False).shaft(1).room("crew-quarters", 0, 1).house("hacker", count, 0, 1)


def test_a_two_succeeds_and_draws_on_the_info_table():
    game = with_hackers().explore(0, 2, "5S", MAINTENANCE, dice=[2]).play("yes")
    assert (game.count("hacker"), game["effects"]) == (2, ["info.maintenance"])


def test_a_one_costs_the_hacker_and_another_may_try():
    game = with_hackers().explore(0, 2, "5S", dice=[1]).play("yes")
    assert (game.count("hacker"), game["effects"]) == (1, [])
    assert "hack:0,2" in game.legal


def test_a_hack_turned_down_is_offered_in_later_turns_and_pays_once():
    game = with_hackers().explore(0, 2, "5S").play("no", "end-turn").explore(1, 1, "2H")
    game.play("hack:0,2", cards=[MAINTENANCE], dice=[2])
    assert game["effects"] == ["info.maintenance"]
    assert "hack:0,2" not in game.legal


def test_it_needs_a_hacker_in_a_working_room():
    game = colony().shaft(1).room("crew-quarters", 0, 1, damaged=True).house("hacker", 1, 0, 1)
    assert game.explore(0, 2, "5S").why_not("hack:0,2") == "Needs a Hacker in a working room"
    assert "hack:0,2" in game.play("repair", "at:0,1").legal


def test_it_needs_a_route_to_the_device():
    game = with_hackers().tunnel((0, 1), (0, 3), (3, 3)).explore(4, 3, "5S").play("no", "end-turn")
    assert game.explore(-1, 3, "6C").why_not("hack:4,3") == "No Hacker can get to it"


def test_the_player_chooses_which_hacker_tries():
    game = with_hackers(1).room("crew-quarters", 1, 1, linked_to=(0, 1)).house("hacker", 1, 1, 1)
    first, second = (unit["id"] for unit in game["units"] if unit["kind"] == "unit.hacker")
    game.explore(0, 2, "5S", dice=[1]).play("yes", f"unit:{second}")
    assert [unit["id"] for unit in game["units"] if unit["kind"] == "unit.hacker"] == [first]


@pytest.mark.parametrize(("card", "resolved"), [(MAINTENANCE, ["info.maintenance"]), ("AH", [])])
def test_a_cancelled_result_is_revealed_but_never_resolved(monkeypatch, card, resolved):
    game = with_hackers().knowing("info.digitise").explore(0, 2, "5S", card, dice=[2])
    shown, heard = [], []
    monkeypatch.setattr(hooks.REVEALED, "fire", lambda table, row, at: shown.append(row.kind))
    monkeypatch.setattr(hooks.INFO_RESOLVED, "fire", lambda table, row, hack: heard.append(row.id))
    game.play("yes")
    assert (shown, heard) == (["remnant", "info"], resolved)
