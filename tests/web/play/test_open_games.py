"""Two tabs or two servers on one library, and a damaged colony among sound ones."""

import sqlite3
from contextlib import closing
from functools import partial
from typing import get_args

import pytest
from starlette.testclient import TestClient

from tests.web.conftest import Tab
from tests.web.endpoints import endpoints
from tests.web.routes.test_pen import draw, label, name, note, to_journal
from umbra.library import Library
from umbra.web.app import create_app
from umbra.web.play.journal_commands import JournalCommand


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


def rewording(kind, unit, was, text):
    """The command that a page sends, having shown `was`. With no text, it deletes."""
    if kind == "label":
        new, old = (label(text=words)["label"] if words else None for words in (text, was))
        return {"do": "label", "label": new, "was": old}
    if kind == "entry":
        return entry(text) | {"was": {"id": 4, "turn": 1, "text": was} if was else None}
    return {"note": note(text), "name": name(unit, text)}[kind] | {"was": was}


# Any other command must be one of these: strokes never change, and a switch or a picture holds no words.
WORDLESS = {"draw", "erase", "redraw", "bare", "layer", "picture"}
WORDED = sorted({command.__struct_config__.tag for command in get_args(JournalCommand)} - WORDLESS)


@pytest.mark.parametrize("kind", WORDED)
def test_words_that_the_other_has_changed_are_not_written_over_or_deleted(tabs, saved, kind):
    first, second = tabs
    make = partial(rewording, kind, f"unit:{min(saved(first).table.state.units)}")
    assert to_journal(first, make("", "Old")).is_success
    for _ in range(2):  # A retry is no clash.
        assert to_journal(first, make("Old", "First")).is_success
    kept = saved(first).record.journal
    for was, text in (("Old", "Second"), ("Old", ""), ("", "Second")):
        assert to_journal(second, make(was, text)).json()["kind"] == "conflict"
    assert to_journal(second, make("Old", "Old")).is_success
    assert saved(first).record.journal == kept
    assert to_journal(second, make("First", "Second")).is_success
    assert "Second" in repr(saved(first).record.journal)
    assert to_journal(first, make("Second", "")).is_success
    assert "Second" not in repr(saved(first).record.journal)


def test_one_moves_an_entry_and_the_other_rewords_it_and_both_changes_stay(tabs, saved):
    first, second = tabs
    to_journal(first, entry("Old"))
    assert to_journal(first, rewording("entry", "", "Old", "Old") | {"turn": 0}).is_success
    assert to_journal(second, rewording("entry", "", "Old", "New")).is_success
    assert [(writing.turn, writing.text) for writing in saved(first).record.journal.writings] == [(0, "New")]


def test_neither_drawing_nor_erasing_a_stroke_takes_anything_else_with_its_id(tabs, saved):
    first, second = tabs
    to_journal(first, draw(), label(text="Here"))
    kept = saved(first).record.journal
    assert to_journal(second, draw(colour="blood")).json()["kind"] == "conflict"
    to_journal(second, {"do": "erase", "ids": [2]})
    assert saved(first).record.journal == kept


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
