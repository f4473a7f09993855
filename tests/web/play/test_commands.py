"""Each command is one thing to undo, and each button that the page offers works."""

import re

import pytest


def ordering(land, **settings):
    tab = land("9H", **settings)
    tab.answer("explore:0,1")
    return tab


def test_taking_back_many_turns_keeps_the_players_own_moves(land, saved):
    tab = ordering(land, combat=False, grace_turns=500)
    tab.answer("build:room.hydroponics", "at:0,1")
    before = saved(tab)
    for _ in range(25):
        tab.send("play-turn")
    assert tab.send("take-back", turns=25).is_success
    assert (saved(tab).view(), saved(tab).record.past) == (before.view(), before.record.past)


@pytest.mark.parametrize("during", [False, True], ids=["after the room", "while placing it"])
def test_an_override_and_a_room_are_two_things_to_undo(land, saved, during):
    tab = ordering(land)
    views = []
    override, place = (lambda: (tab.send("override"), finish_override(tab))), lambda: tab.answer("at:0,1")

    def finish_override(tab):
        while (game := saved(tab)).is_overriding:
            tab.answer(game.prompt.options[0].id)

    tab.answer("build:room.hydroponics")
    for act in (override, place) if during else (place, override):
        act()
        views.append(saved(tab).view())
    tab.send("undo")
    assert saved(tab).view() == views[0] != views[1]


def test_switching_cyberspace_on_keeps_a_real_decks_draw(land, saved):
    tab = land(real_deck=True)
    tab.answer("explore:0,1")
    tab.send("switch-on", mode="ad-hoc")
    assert tab.answer("9H").is_success
    assert saved(tab).view()["resources"] == 30
    tab.answer("end-turn", "explore:0,2")
    assert saved(tab).prompt.kind == "card"


def test_redo_brings_a_move_back_even_after_a_cancelled_order(land, saved):
    tab = ordering(land)
    tab.answer("build:room.hydroponics", "at:0,1")
    built = saved(tab).view()
    tab.send("undo")
    tab.answer("build:room.barracks")
    tab.answer("cancel")
    assert tab.send("redo").is_success
    assert saved(tab).view() == built


@pytest.mark.parametrize("ironman", [False, True])
@pytest.mark.parametrize("real_deck", [False, True])
def test_a_button_is_enabled_just_when_its_command_is_accepted(
    land, library, open_tab, saved, ironman, real_deck
):
    tab = land(ironman=ironman, real_deck=real_deck, planet=None if real_deck else "goldilocks")
    for move in ("play-turn", "override", "undo", "abandon", None):
        buttons = re.findall(r"<button[^>]*>", tab.panel("tools") + tab.panel("actions"))
        for button in buttons:
            if named := re.search('data-do="(.*?)"', button.replace('id="delegate"', 'data-do="play-turn"')):
                accepted = open_tab(library.create(saved(tab))).send(named[1]).is_success
                assert accepted == ("aria-disabled" not in button), button
        if move:
            tab.send(move)


def test_no_command_takes_back_an_ironman_draw(land, saved):
    tab = ordering(land, ironman=True)
    assert "In Ironman" in tab.panel("actions")
    assert "Rule #1" not in tab.panel("tools")
    drawn = saved(tab).view()
    tab.answer("build:room.hydroponics", "at:0,1")
    assert tab.send("undo").is_success
    tab.answer("build:room.barracks")
    tab.answer("cancel")
    for refused in (tab.send("undo"), tab.send("override"), tab.send("take-back", turns=1)):
        assert "Ironman" in refused.json()["message"]
    assert saved(tab).view() == drawn

    for _ in range(3):
        tab.send("play-turn")
    played = saved(tab).view()
    assert tab.send("take-back", turns=3).status_code == 422
    assert saved(tab).view() == played
