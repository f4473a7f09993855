"""Suggestions, odds, overrides and clocks, as the server gives them."""

import html
import json
import re
import threading

from msgspec.structs import replace

from tests.browser.scenes import beyond_reach
from tests.support import colony, spot
from umbra.bots import odds
from umbra.model.forces import Enemy


def ask(tab, what):
    return tab.client.get(f"{tab.address}/{what}", params={"revision": tab.revision, "site": tab.site})


def test_a_suggestion_is_a_whole_order_and_changes_nothing(library, open_tab, saved):
    tab = open_tab(library.create(colony(resources=100).explore(0, 1, "2H")))
    before = saved(tab).dumps()
    answers = json.loads(html.unescape(re.search('data-answers="(.*?)"', ask(tab, "suggestion").text)[1]))
    assert saved(tab).dumps() == before
    assert [answer.partition(":")[0] for answer in answers] == ["build", "at"]
    assert tab.answer(*answers).is_success


def test_a_suggestion_does_not_depend_on_the_next_card(land):
    assert ask(land("KH"), "suggestion").text == ask(land("QC"), "suggestion").text


def test_advice_on_an_earlier_move_or_a_finished_game_is_refused(land):
    tab = land()
    tab.send("abandon")
    assert ask(tab, "suggestion").status_code == 422
    assert tab.send("play-turn").status_code == 422
    tab.revision -= 1
    assert ask(tab, "odds").status_code == 409


def test_only_the_choice_that_risks_a_fight_gets_odds(library, open_tab, monkeypatch):
    monkeypatch.setattr("umbra.web.routes.advice._SECONDS", 0)
    monkeypatch.setattr("umbra.engine.chance.next_roll", lambda *_: 2)  # The pods hold Spores.
    tab = open_tab(library.create(colony().shaft(1).explore(0, 2, "QS")))
    assert 'id="odds"' in tab.panel("odds")
    text = ask(tab, "odds").text
    assert "Open them" in text
    assert "Leave them" not in text


def test_a_move_can_be_made_while_the_odds_are_being_worked_out(library, open_tab, monkeypatch):
    tab = open_tab(library.create(colony().shaft(7).explore(0, 8, "3C", dice=[1])))
    begun, moved, waits = threading.Event(), threading.Event(), []

    def slow(*_):
        begun.set()
        waits.append(moved.wait(10))
        return odds.Rollout(won=True, losses=0, fought=True)

    monkeypatch.setattr(odds, "_roll_out", slow)
    asking = threading.Thread(target=ask, args=(tab, "odds"))
    asking.start()
    assert begun.wait(10)
    assert tab.answer("end-round").is_success
    moved.set()
    asking.join()
    assert all(waits)


def test_cancelling_an_override_takes_back_no_move_of_the_players(library, open_tab, saved):
    game = colony().shaft(7).room("barracks", 0, 1).house("marine", 1, 0, 1).explore(0, 8, "3C", dice=[1])
    tab = open_tab(library.create(game))
    tab.answer(next(answer for answer in game.legal if answer.startswith("hold:")))  # Which logs nothing.
    before = saved(tab).view()
    tab.send("override")
    assert tab.send("auto-fight").status_code == 422
    tab.answer("cancel")
    assert saved(tab).view() == before
    assert len(saved(tab).record.past) == len(game.record.past) + 1


def test_the_terraformers_clocks_and_the_layer_are_on_show(library, open_tab):
    game = colony(layers=True, terraformers=("dying", "under-strange-skies"))
    game.shaft(1).explore(0, 2, "4S", dice=[1]).play("end-turn")  # A Monolith is an omen.
    in_force = open_tab(library.create(game)).panel("in-force")
    assert "29 turns left" in in_force
    assert "World Layer 1 of 7" in in_force
    assert (in_force.count("<i "), in_force.count("ticked")) == (6, 1)


def test_attacks_are_folded_away_and_one_that_cannot_land_ends_in_a_withdrawal(library, open_tab):
    tab = open_tab(library.create(beyond_reach()))
    before, _, fold = tab.panel("prompt").partition('<details id="at-large">')
    assert "Build one room" in before and "attack:" not in before and "attack:" in fold
    assert 'id="odds"' not in tab.panel("odds")
    text = tab.client.get(f"{tab.address}/odds?revision={tab.revision}&at-large").text
    assert "would end in <b>a withdrawal" in text
    assert "to win" not in text


def test_a_poor_colony_is_shown_three_rooms_to_save_for(library, open_tab):
    def greyed(resources):
        tab = open_tab(library.create(colony(resources=resources).explore(0, 1, "2D")))
        in_view = tab.panel("prompt").partition("Build one room")[2].partition("<details")[0]
        return re.findall(r"You are (\d+)\sResources short", in_view)

    assert greyed(1) == ["9", "14", "17"]  # Crew Quarters cost 10, Solar Panels 15 and Hydroponics 18.
    assert greyed(100) == []


def test_every_enemy_at_large_gets_odds_and_a_band_shows_each_token(library, open_tab, monkeypatch):
    monkeypatch.setattr("umbra.web.routes.advice._SECONDS", 0)
    game = colony(resources=100).shaft(2).explore(1, 1, "2H")
    with game.arranging() as table:
        at = spot(0, 2)
        for strength, band in [*((n, 0) for n in range(1, 10)), (155, 900), (100, 900)]:
            enemy = Enemy(table.state.next_id(), "enemy.grunts", "Grunts", at, strength, strength, at)
            table.state.enemies.append(replace(enemy, fighting=False, takeover=band))
    tab = open_tab(library.create(game))
    assert "STR 155 + 100;" in tab.panel("prompt")
    tab.answer("build:room.barracks")  # The list stays up while a room is placed.
    assert tab.client.get(f"{tab.address}/odds?revision={tab.revision}&at-large").text.count("<p ") == 10
