import re
from fractions import Fraction
from html import unescape

import pytest

from tests.forecast.scenes import auto_fight, far_garrison, hoarder
from tests.support import colony, spot
from umbra.web.routes import forecasts
from umbra.web.views.danger import percent


def text(markup):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", markup)).split())


def ask(tab, path, **query):
    params = {"revision": tab.revision, "site": "home", **query}
    while (response := tab.client.get(f"{tab.address}/{path}", params=params)).status_code == 202:
        pass
    return response


@pytest.fixture
def tab_on(library, open_tab, monkeypatch):
    monkeypatch.setattr(forecasts, "SLICE_SECONDS", 1)
    return lambda game: open_tab(library.create(game))


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (1e-4, "under 0.1%"), (1 / 54, "1.9%"), (0.25, "25%"), (0.999, "over 99%"), (1, "100%")],
)
def test_no_chance_is_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_the_goal_says_what_to_do_next_and_how_soon_a_joker_comes(tab_on):
    assert "Reach depth 5 deepest 2 · Red Jokers 0" in text(tab_on(colony().shaft(2)).panel("outlook"))
    assert "Red Jokers 0 · 1 in 54 a dig" in text(tab_on(colony().shaft(5)).panel("outlook"))
    bounded = tab_on(colony(gambit_by=3, joker_by=20).shaft(5))
    assert "Red Jokers 0 of 3 · next within 20 deep digs" in text(bounded.panel("outlook"))


def test_world_layers_say_that_they_withhold_the_gambit(tab_on):
    summary = tab_on(colony(layers=True).shaft(5)).panel("outlook").partition("</summary>")[0]
    assert "Layer" in summary


def test_the_readout_names_what_comes_from_the_sky_and_draws_its_route(tab_on):
    game = far_garrison(house_rules={"event.attack": {"strength": 1}}, deep_jokers=True)
    game.room("barracks", 0, 1).house("marine", 1, 0, 1, strength=1)
    readout = ask(tab_on(game), "danger").json()
    assert "Invasion! (A of clubs, 1 in 510) would take the Bridge, with 105 STR from" in text(
        readout["panel"]
    )
    assert "Auto-fight" in readout["panel"]
    assert re.search(r'<path d="M[^"]+L50 62"', readout["map"])


def test_an_enemy_that_is_shut_out_is_named_with_the_way_it_would_come(tab_on):
    game = colony(100, 100, grace_turns=0).shaft(1).room("fabrication-bay", 0, 1).explore(0, 2, "2H")
    game.play("fit:barrier.secret-passage", "at:0,0:below", "end-turn").explore(
        0, 3, "3C", dice=[1]
    ).stand_fast()
    assert "Brood mother (at large in" in text(ask(tab_on(game), "danger").json()["panel"])


def test_a_dig_has_its_odds_and_its_worst_cards_on_the_map(tab_on):
    readout = ask(tab_on(colony()), "danger/dig", answer="explore:0,1").json()
    assert readout["tip"].startswith(f"Fight {percent(float(Fraction(62, 13 * 39)))} · Colony falls")
    assert 'class="strike" data-at="0,1"' in readout["map"]
    assert 'class="strike" data-at="-1,0"' in readout["map"]  # The Invasion's room.


def test_each_request_does_one_slice(tab_on, monkeypatch):
    tab = tab_on(colony())
    monkeypatch.setattr(forecasts, "SLICE_SECONDS", 0.0001)
    assert tab.client.get(f"{tab.address}/danger?revision={tab.revision}").status_code == 202


def test_a_move_or_a_fight_refuses_the_forecast(tab_on):
    tab = tab_on(colony())
    assert ask(tab, "danger", revision=tab.revision + 1).is_client_error
    assert ask(tab, "danger/dig", answer="explore:9,9").is_client_error
    assert ask(tab_on(hoarder()), "danger").is_client_error


def test_the_ending_says_why_the_bridge_fell(tab_on):
    ending = text(tab_on(auto_fight(far_garrison().explore(2, 8, "AC", "JH"))).panel("prompt"))
    assert "105 STR from Ship's Generator (-1, surface), beside the Bridge, and took the Bridge" in ending
    assert "only 25 of your 375 STR got into the fight" in ending


def test_the_replay_and_the_remedies_come_afterwards(tab_on):
    tab = tab_on(auto_fight(hoarder()))
    first, *_, last = ask(tab, "last-fight").json()["scenes"]
    assert "Brood mother, STR 85" in first["text"]
    assert last["text"].endswith("Brood mother took the Bridge.")
    assert "recruit" in text(ask(tab, "remedies").json()["panel"])


def test_it_says_so_if_nothing_would_have_held(tab_on):
    assert "Nothing that was tried" in ask(tab_on(auto_fight(hoarder(0, 0))), "remedies").json()["panel"]


def test_an_abandoned_colony_and_a_victory_get_no_lesson(tab_on):
    abandoned = hoarder()
    abandoned.abandon()
    won = colony().shaft(5).explore(0, 6, "RJ", "KH", "KS")
    won.answer(next(answer for answer in won.legal if answer != "play-on"))
    for game in (abandoned, won):
        ending = tab_on(game).panel("prompt")
        assert "Read the chronicle" in ending
        assert "Retry" not in ending


def retry(tab, **form):
    return tab.client.post(f"{tab.address}/retry", data={"turn": "3", **form}, follow_redirects=False)


def test_a_double_click_makes_one_retry_and_keeps_the_fallen_colony(tab_on, library, open_tab, saved):
    tab = tab_on(auto_fight(hoarder(ironman=True)))
    first, second = (retry(tab, cards="same").headers["location"] for _ in range(2))
    assert first == second
    assert len(library.list()) == 2
    again = open_tab(first.rpartition("/")[2])
    game = saved(again)
    assert (game.view()["turn"], game.prompt.kind, game.table.settings.ironman) == (3, "explore", False)
    assert saved(tab).view()["outcome"] == "fallen"
    again.answer("explore:1,1")
    assert saved(again).view()["enemies"][0]["strength"] == 85
    assert retry(tab, cards="same").headers["location"] != first  # That one has been played.


def test_fresh_cards_are_not_the_same_ones(tab_on, library):
    tab = tab_on(auto_fight(hoarder()))
    game, _ = library.open(retry(tab, cards="fresh").headers["location"].rpartition("/")[2])
    assert not game.record.now.chance.cards
    assert game.record.now.chance.seed != 1
    assert retry(tab, turn="4").is_client_error


def test_a_hazard_is_blamed_only_for_those_that_it_killed(tab_on):
    def waste_dump(game):
        with game.arranging() as table:
            table.state.scanned[spot(1, 5)] = "4C"
        return text(ask(tab_on(game), "danger/dig", answer="explore:1,5").json()["panel"])

    assert "killed" not in waste_dump(colony().shaft(5))
    assert "once liquid had killed 2 units" in waste_dump(
        colony().shaft(5).room("barracks", 0, 5).house("marine", 2, 0, 5)
    )
