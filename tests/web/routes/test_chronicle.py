import io
import time
import zipfile

import pytest
from markupsafe import escape
from msgspec import to_builtins

MARKUP = '<script>alert(1)</script> {{ 7*7 }} | $5 # שלום\n\n"two"'


@pytest.fixture
def tab(land):
    tab = land("5H", "7D", "9H")
    for answer in ("explore:0,1", "end-turn", "explore:1,1", "end-turn"):
        tab.answer(answer)
    return tab


@pytest.fixture
def write(client, tab, saved):
    def write(text, turn=1, id=9):
        was = next((writing for writing in saved(tab).record.journal.writings if writing.id == id), None)
        command = {"do": "entry", "id": id, "turn": turn, "text": text, "was": to_builtins(was)}
        return client.post(f"{tab.address}/jottings", json={"jottings": [command]})

    return write


def chronicle(client, tab):
    return client.get(f"{tab.address}/chronicle").text


def test_an_entry_is_added_moved_and_deleted(write, saved, tab):
    def entries():
        return [(writing.turn, writing.text) for writing in saved(tab).record.journal.writings]

    write("First")
    write("First")
    assert entries() == [(1, "First")]
    write("Second thoughts", turn=0)
    assert entries() == [(0, "Second thoughts")]
    assert write(" ", turn=0).status_code == 422
    assert entries() == [(0, "Second thoughts")]
    write("")
    assert entries() == []


def test_an_entry_keeps_its_indent_and_every_kind_of_line_break(write, saved, tab):
    write(" \n\n    One\r\n\ttwo\rthree\vfour \n")
    assert saved(tab).record.journal.writings[0].text == "    One\n\ttwo\nthree\nfour"


@pytest.mark.parametrize(("text", "turn"), [("x", 4), ("x", -1), ("x" * 10_001, 1)], ids=range(3))
def test_a_bad_entry_is_refused(write, saved, tab, text, turn):
    assert write(text, turn).status_code == 422
    assert saved(tab).record.journal.writings == []


def test_an_entry_outlives_an_undo_and_can_still_be_edited(client, write, tab):
    write("From the future", turn=3)
    tab.send("undo")
    assert write("Still here", turn=3).is_success
    assert "Still here" in chronicle(client, tab)


def test_what_the_player_wrote_stays_text(client, write, tab):
    write(MARKUP, turn=3)
    client.post(f"{tab.address}/rename", data={"name": "<script>name"})
    tab.send("abandon")
    pages = [client.get(f"{tab.address}/{page}").text for page in ("chronicle", "challenges", "reference/")]
    assert all("&lt;script&gt;name" in page and "<script>" not in page for page in pages)
    assert escape(MARKUP) in pages[0]
    assert escape(MARKUP) in tab.panel("log")


def test_the_log_has_the_cards_of_just_those_turns(client, tab):
    log = client.get(f"{tab.address}/chronicle/log/2/2").text
    assert "seven of diamonds" in log
    assert "five of hearts" not in log


def test_the_replay_grows_on_a_sheet_of_one_size(client, tab):
    maps = [client.get(f"{tab.address}/chronicle/map/home/{turn}").text for turn in range(3)]
    assert len(maps[0]) < len(maps[1]) < len(maps[2])
    assert len({drawing.partition(">")[0] for drawing in maps}) == 1
    assert client.get(f"{tab.address}/chronicle/map/moon/1").status_code == 404


def test_an_ending_leads_to_the_chronicle_which_opens_on_the_epitaph(client, tab):
    page = chronicle(client, tab)
    assert page.index('id="closing"') > page.index('id="turn-0"')
    tab.send("abandon")
    assert f'href="{tab.address}/chronicle"' in tab.panel("prompt")
    page = chronicle(client, tab)
    assert page.index('class="closing fallen"') < page.index('id="turn-0"')


def start(client, tab, **order):
    return client.post(f"{tab.address}/exports", json=order)


def finished(client, address):
    deadline = time.monotonic() + 120
    while not any((status := client.get(address).json())[key] for key in ("file", "problem")):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return status


def test_an_export_is_made_while_play_goes_on(client, write, tab):
    write("We are still here")
    address = start(client, tab, format="md").json()["address"]
    assert tab.answer("explore:2,1").is_success
    assert finished(client, address) == {
        "share": 1,
        "doing": "Done",
        "problem": "",
        "file": "tallow-deep.zip",
    }
    archive = zipfile.ZipFile(io.BytesIO(client.get(f"{address}/file").content))
    assert archive.namelist() == ["tallow-deep.md", "tallow-deep-map.png"]
    assert b"We are still here" in archive.read("tallow-deep.md")


def test_an_adventure_is_named_as_one(client, tab):
    address = start(client, tab, format="html", layout="adventure").json()["address"]
    assert finished(client, address)["file"] == "tallow-deep-adventure.html"
    assert start(client, tab, format="svg", layout="adventure").status_code == 422


def test_an_export_that_cannot_be_made_says_why(client, land):
    address = start(client, land(planet=None, real_deck=True), format="svg").json()["address"]
    assert "has not landed" in finished(client, address)["problem"]
    assert client.get(f"{address}/file").status_code == 409


def test_two_exports_run_at_once_and_cancelling_makes_room(client, tab, monkeypatch):
    monkeypatch.setattr("umbra.web.server.export_processes._watch", lambda job, order: None)
    first, _, third = (start(client, tab, format="svg") for _ in range(3))
    assert third.status_code == 429
    client.post(f"{first.json()['address']}/cancel")
    assert start(client, tab, format="svg").status_code == 202


@pytest.mark.parametrize(
    ("order", "cause"), [({"format": "doc"}, ".dd2vtt"), ({"format": "pdf", "paper": "a0"}, "a4, letter")]
)
def test_a_bad_order_lists_the_choices(client, tab, order, cause):
    response = start(client, tab, **order)
    assert (response.status_code, cause in response.json()["message"]) == (422, True)
