"""Two tabs or two servers on one library, and a damaged colony among sound ones."""

import sqlite3
from contextlib import closing

import pytest
from starlette.testclient import TestClient

from tests.web.conftest import Tab
from tests.web.endpoints import endpoints
from tests.web.routes.test_pen import draw, label, name, note, to_journal
from umbra.library import Library
from umbra.web.app import create_app


@pytest.fixture(params=["two tabs", "two servers"])
def tabs(request, land, client, tmp_path):
    first = land("9H")
    with Library(tmp_path) as library:
        other = TestClient(create_app(library), base_url="http://127.0.0.1:8628")
        yield first, Tab(other if request.param == "two servers" else client, first.colony)


def entry(text):
    return {"do": "entry", "id": 4, "turn": 1, "text": text}


def test_what_each_adds_is_kept_by_the_other(tabs, saved):
    first, second = tabs
    one, two, *_ = (f"unit:{unit}" for unit in saved(first).table.state.units)
    assert to_journal(first, draw(id=1), note("Damp"), name(one, "Ode")).is_success
    assert second.answer("explore:0,1").is_success
    assert to_journal(first, entry("Landed")).is_success
    assert to_journal(second, draw(id=5), note("Dry") | {"id": 6}, name(two, "Ash")).is_success
    assert first.client.post(f"{first.address}/rename", data={"name": "Hope"}).is_success
    assert first.answer("explore:1,1").json()["kind"] == "stale"
    assert second.answer("end-turn").is_success
    game = saved(first)
    journal = game.record.journal
    assert (game.view()["turn"], game.view()["resources"], journal.name) == (2, 30, "Hope")
    assert [stroke.id for stroke in journal.strokes] == [1, 5]
    assert [writing.text for writing in journal.writings] == ["Damp", "Landed", "Dry"]
    assert journal.names == {one: "Ode", two: "Ash"}


@pytest.mark.parametrize("kind", ["note", "entry", "label", "name"])
def test_words_that_the_other_has_changed_are_not_written_over(tabs, saved, kind):
    first, second = tabs
    unit = f"unit:{min(saved(first).table.state.units)}"
    makers = {"note": note, "entry": entry, "label": lambda text: label(text=text)}
    make = makers.get(kind, lambda text: name(unit, text))
    assert to_journal(first, make("Old") | {"was": ""}).is_success
    for _ in range(2):  # A retry is no clash.
        assert to_journal(first, make("First") | {"was": "Old"}).is_success
    kept = saved(first).record.journal
    assert "Another window" in to_journal(second, make("Second") | {"was": "Old"}).json()["message"]
    assert saved(first).record.journal == kept
    assert to_journal(second, make("Second") | {"was": "First"}).is_success
    assert "Second" in repr(saved(first).record.journal)


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE pieces SET body = x'00' WHERE colony = ?",
        "DELETE FROM pieces WHERE colony = ?",
        "UPDATE colonies SET format = 'x', turn = 'x', name = CAST(x'ff' AS TEXT) WHERE id = ?",
        "UPDATE colonies SET format = 99, planet = x'ff', outcome = x'ff' WHERE id = ?",
    ],
    ids=["garbled", "lost", "bad summary", "bad header"],
)
def test_a_damaged_colony_is_marked_and_hides_no_other(client, library, land, saved, harm):
    sound = land("9H", name="Sound")
    broken = library.create(saved(sound))
    with closing(sqlite3.connect(library.path)) as db, db:
        db.execute(harm, (broken,))
    assert client.get(f"/colonies/{broken}").status_code == 422
    for endpoint in endpoints(client.app):
        if endpoint.method == "GET":
            assert client.get(endpoint.address(colony=broken)).status_code < 500
    home = client.get("/").text
    assert (home.count(">Damaged<"), home.count("Still digging")) == (1, 1)
    assert sound.address in home
    assert sound.answer("explore:0,1").is_success
    assert client.post(f"/colonies/{broken}/delete").is_success
    assert [summary.id for summary in library.list()] == [sound.colony]
