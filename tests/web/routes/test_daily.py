import re
from datetime import date, timedelta
from html import unescape

import pytest
from starlette.testclient import TestClient

from umbra import Game, Settings
from umbra.daily import PLANETS, TWISTS, landing_on
from umbra.library import Library
from umbra.web.server.app import create_server_app

DAY, NEXT_DAY = "2031-03-09", "2031-03-10"


def land(client, day=DAY):
    return client.post("/daily", data={"day": day}).url.path.rpartition("/")[2]


def change(library, colony, act):
    game, revision = library.open(colony)
    act(game)
    library.save(colony, game, revision)


def win(game):
    """Six digs straight down, the last of which brings a Red Joker and two face cards."""
    game.stack(["2H"] * 5 + ["RJ", "KH", "QH"])
    for depth in range(1, 7):
        game.answer(f"explore:0,{depth}")
        if depth < 6:
            game.answer("end-turn")
    game.answer("retire")


def results(library):
    return [(str(result.day), result.outcome) for result, *_ in library.daily_landings()]


def pasted(client, colony):
    return unescape(
        "".join(re.findall("<pre.*?>(.*?)</pre>", client.get(f"/colonies/{colony}/daily").text, re.S))
    )


def restore(client, backup):
    assert client.post("/restore", files={"file": ("backup.zip", backup)}).status_code == 200


@pytest.fixture
def elsewhere(tmp_path):
    with Library(tmp_path / "elsewhere") as library:
        yield TestClient(create_server_app(library), base_url="http://127.0.0.1:8627"), library


def test_every_week_has_each_twist_and_no_two_days_share_a_seed():
    landings = [landing_on(date(2029, 1, 1) + timedelta(days)) for days in range(364)]  # From a Monday.
    assert all({it.twist for it in landings[at : at + 7]} == set(TWISTS) for at in range(0, 364, 7))
    assert {it.planet for it in landings} == set(PLANETS)
    assert len({it.seed for it in landings}) == 364


def test_a_day_is_the_same_short_ironman_landing_for_everyone_whatever_their_house_rules(library, elsewhere):
    ruled = TestClient(
        create_server_app(library, "[start]\nresources = 99"), base_url="http://127.0.0.1:8627"
    )
    here, there = library.open(land(ruled))[0], elsewhere[1].open(land(elsewhere[0]))[0]
    seed, planet, twist = landing_on(date.fromisoformat(DAY))
    assert here.table.settings == Settings.short_campaign(
        seed=seed, planet=planet, terraformers=(twist,), ironman=True
    )
    assert here.view() == there.view()


def test_there_is_one_landing_a_day_even_after_deleting_it(client, library):
    colony = land(client)
    assert land(client) == colony
    client.post(f"/colonies/{colony}/delete")
    assert land(client) == colony
    assert land(client, NEXT_DAY) != colony
    assert results(library) == [(NEXT_DAY, None), (DAY, None)]


@pytest.mark.parametrize("day", ["", "today", "2031-02-30", "20310309", "2031-W10-7", "0000-01-01"])
def test_a_day_that_is_no_date_lands_nothing(client, library, day):
    assert (client.post("/daily", data={"day": day}).status_code, library.list()) == (422, [])


def test_the_ending_has_the_date_the_rules_and_a_link_and_nothing_that_was_found(client, library):
    colony = land(client)
    assert pasted(client, colony) == ""
    change(library, colony, win)
    assert pasted(client, colony).splitlines() == [
        f"UMBRA daily planet, {DAY} (rules v1)",
        "Found the Gambit on turn 6",
        "Depth 6, 3 rooms, 5 units left",
        f"http://127.0.0.1:8627/?daily={DAY}",
    ]
    linked = client.get(f"/?daily={DAY}").text
    assert "There is no setting" not in linked and f"That link was for {DAY}" in linked


def test_the_first_ending_stands(client, library):
    colony = land(client)
    change(library, colony, Game.abandon)
    change(library, colony, Game.undo)
    change(library, colony, win)
    assert "Fell on turn 1" in pasted(client, colony)
    assert "first ending" in client.get(f"/colonies/{colony}/daily").text


@pytest.mark.parametrize("how", ["fork", "retry"])
def test_a_fork_must_wait_for_the_ending_and_never_counts(client, library, how):
    colony = land(client)
    refusal = client.post(f"/colonies/{colony}/{how}", data={"turn": "1"})
    assert "once it is won or lost" in refusal.text and len(library.list()) == 1
    change(library, colony, Game.abandon)
    fork = client.post(f"/colonies/{colony}/{how}", data={"turn": "1"}).url.path.rpartition("/")[2]
    change(library, fork, win)
    assert (results(library), pasted(client, fork)) == ([(DAY, "fallen")], "")


def test_an_imported_copy_never_counts(client, library):
    colony = land(client)
    client.post("/import", files={"file": ("copy.umbra", client.get(f"/colonies/{colony}/save").content)})
    (copy,) = (each.id for each in library.list() if each.id != colony)
    change(library, copy, win)
    assert results(library) == [(DAY, None)]


def test_results_outlast_their_colonies_and_restoring_twice_doubles_nothing(client, library, elsewhere):
    colony, (other_client, other) = land(client), elsewhere
    early = client.post("/backup").content
    change(library, colony, win)
    client.post(f"/colonies/{colony}/delete")
    land(client, NEXT_DAY)
    backup = client.post("/backup").content
    for each in (backup, backup, early):
        restore(other_client, each)
    assert results(other) == results(library) == [(NEXT_DAY, None), (DAY, "gambit")]
    assert "Found the Gambit on turn 6" in other_client.get(f"/daily/today?day={NEXT_DAY}").text
    change(other, land(other_client, NEXT_DAY), Game.abandon)
    assert results(other)[0] == (NEXT_DAY, "fallen")


def test_a_backup_does_not_replace_a_result(client, library, elsewhere):
    change(library, land(client), Game.abandon)
    change(elsewhere[1], land(elsewhere[0]), win)
    restore(client, elsewhere[0].post("/backup").content)
    assert results(library) == [(DAY, "fallen")]


def test_it_is_folded_away_until_there_is_a_colony(client, library):
    def is_open(address):
        return "open" in re.search('<details id="daily"[^>]*>', client.get(address).text)[0]

    assert not is_open("/") and is_open(f"/?daily={DAY}")
    library.create(Game.new())
    assert is_open("/")
