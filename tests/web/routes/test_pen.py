from html import unescape

import pytest
from msgspec.structs import replace
from starlette.testclient import TestClient

from umbra import Game
from umbra.library import Library, NotSaved
from umbra.model.journal import Journal
from umbra.model.spaces import Artefact
from umbra.model.spots import BRIDGE
from umbra.savefile.names import identities
from umbra.savefile.record import compress, encode_state
from umbra.web.app import create_app

HERE = ["home", 0, 0]
NASTY = '<img src=x> "ünï" שלום'


def draw(**changes):
    stroke = {"id": 1, "site": "home", "colour": "ink", "width": 2, "points": [[0, 0, 0.5], [9, 9, 1]]}
    return {"do": "draw", "stroke": stroke | changes}


def label(**changes):
    return {"do": "label", "label": {"id": 2, "site": "home", "colour": "ink", "x": 5, "y": 5} | changes}


def note(text, at=HERE):
    return {"do": "note", "id": 3, "at": at, "text": text}


def name(key, words):
    return {"do": "name", "key": key, "name": words}


def to_journal(tab, *commands):
    return tab.client.post(f"{tab.address}/jottings", json={"jottings": commands})


def everything(tab):
    tab.look()
    return "".join(markup for part in tab.parts.values() for markup in part["slots"].values())


def test_all_that_the_page_stores_survives_undo_and_a_file(land, saved):
    tab = land("KH")
    tab.answer("explore:0,1", "build:room.hydroponics", "at:0,1")
    room = saved(tab).table.state.spaces[BRIDGE.below].room.serial
    at_the_limits = (
        draw(id=2**53 - 1, width=40, points=[[500_000, -500_000, 1]] * 5000),
        label(text="é" * 200),
        note("n" * 10_000, ["home", 5000, -5000]),
        name(f"room:{room}", "𝔘" * 80),
        {"do": "bare", "on": True, "at": ["home", 0, 1]},
        {"do": "bare", "on": True},
    )
    assert to_journal(tab, *at_the_limits).is_success
    journal = saved(tab).record.journal
    assert all(
        (journal.strokes, journal.labels, journal.writings, journal.names, journal.bare, journal.all_bare)
    )
    assert tab.send("undo").is_success
    assert Game.loads(saved(tab).dumps()).record.journal == journal


def test_drawing_in_one_server_leaves_a_move_in_another_fresh(land, saved, tmp_path):
    tab = land("9H")
    with Library(tmp_path) as library:
        other = TestClient(create_app(library), base_url="http://127.0.0.1:8627")
        assert other.post(f"{tab.address}/jottings", json={"jottings": [draw()]}).is_success
    before = tab.revision
    assert tab.answer("explore:0,1").is_success
    assert len(saved(tab).record.journal.strokes) == 1
    tab.revision = before
    assert tab.answer("end-turn").json()["kind"] == "stale"


def test_sending_twice_stores_once(land, saved):
    tab = land()
    for _ in range(2):
        to_journal(
            tab, draw(), label(text="Here"), note("Mind\x00 the gap"), {"do": "bare", "on": True, "at": HERE}
        )
    journal = saved(tab).record.journal
    assert (len(journal.strokes), len(journal.labels), journal.bare) == (1, 1, [BRIDGE])
    assert [writing.text for writing in journal.writings] == ["Mind the gap"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (draw(colour="puce"), "puce"),
        (draw(points=[]), "length >= 1"),
        (draw(points=[[0, 0, 0]] * 5001), "length <= 5000"),
        (draw(points=[[0, 0, 2]]), "<= 1"),
        (draw(points=[[600_000, 0, 1]]), "map ends"),
        (draw(id=2**70), "out of range"),
        (draw(site="narnia"), "no map called"),
        (label(text="x" * 201), "at most 200"),
        (label(text=" "), "needs some words"),
        (note("x" * 10_001), "at most 10,000"),
        (note("Far", ["home", 5001, 0]), "map ends"),
        (name("unit:999", "Nobody"), "no longer"),
        (name("planet:1", "Bob"), "is not a room"),
        (name("unit:1", "x" * 81), "at most 80"),
    ],
)
def test_nonsense_is_refused_with_its_cause_and_nothing_sent_with_it_is_kept(land, saved, command, cause):
    tab = land()
    response = to_journal(tab, draw(id=7), command)
    assert response.is_client_error
    assert cause in response.json()["message"]
    assert saved(tab).record.journal == Journal("Tallow Deep")
    assert tab.client.get(f"{tab.address}/sites/home/strokes").json() == []


def test_a_full_journal_takes_no_more_but_still_loads_and_can_be_erased(land, saved, monkeypatch):
    tab = land()
    monkeypatch.setattr("umbra.savefile.limits.JOURNAL_BYTES", 2000)
    replies = [to_journal(tab, draw(id=2**52 + number, points=[[0.1, 0.2, 0.3]] * 20)) for number in range(4)]
    assert replies[0].is_success
    assert "Erase some" in replies[-1].json()["message"]
    assert Game.loads(saved(tab).dumps()).record.journal.strokes
    monkeypatch.setattr("umbra.savefile.limits.JOURNAL_BYTES", 10)
    assert to_journal(tab, {"do": "erase", "ids": [2**52]}).is_success


def test_a_stroke_that_the_disk_refuses_is_not_shown_as_saved(land, library, monkeypatch):
    def full(*_, **__):
        raise NotSaved("The disk is full.")

    tab = land()
    monkeypatch.setattr(library, "save", full)
    assert to_journal(tab, draw()).status_code == 507
    assert tab.client.get(f"{tab.address}/sites/home/strokes").json() == []


def test_names_reach_the_map_the_panels_the_tips_and_the_colony_sheet(land, saved):
    tab = land("5C")
    tab.answer("explore:0,1")
    game = saved(tab)
    state = game.table.state
    to_journal(
        tab,
        name(f"room:{state.spaces[BRIDGE].room.serial}", "Nest"),
        name(f"enemy:{state.enemies[0].id}", "Gnasher"),
        name(f"unit:{min(state.units)}", "Ash"),
    )
    tab.look()
    assert "Gnasher" in tab.panel("enemies")
    assert "5 Marines (Ash)" in tab.panel("prompt")
    assert "Nest (0, surface)" in tab.panel("prompt")
    assert "Gnasher" in str(tab.parts[f"name:{state.enemies[0].id}"])
    assert "Gnasher, STR" in everything(tab)
    sheet = tab.client.get(f"{tab.address}/sheets/colony").text
    assert all(word in sheet for word in ("Nest", "Gnasher", "Ash"))
    to_journal(tab, name(f"enemy:{state.enemies[0].id}", "") | {"was": "Gnasher"})
    assert "Gnasher" not in everything(tab)


def test_an_artefact_is_renamed(land, saved, library, open_tab):
    game = saved(land())
    state = game.record.now.state()
    state.artefacts.append(Artefact(99, BRIDGE, "Crystal", 0, []))
    game.record.now = replace(game.record.now, snapshot=compress(encode_state(state)))
    tab = open_tab(library.create(Game.from_record(game.record)))
    assert 'name="artefact:99 ' in tab.client.get(f"{tab.address}/sites/home/spaces/0,0").text
    to_journal(tab, name("artefact:99", "Shiny"))
    assert "Shiny" in str(tab.look().json()["changed"])
    assert "Shiny" in tab.panel("prompt")
    assert "Shiny" in tab.client.get(f"{tab.address}/sheets/colony").text


def test_what_players_type_stays_text(land, saved):
    tab = land()
    room = saved(tab).table.state.spaces[BRIDGE].room.serial
    assert to_journal(tab, label(text=NASTY), note(NASTY), name(f"room:{room}", NASTY)).is_success
    form = tab.client.get(f"{tab.address}/sites/home/spaces/0,0").text
    for markup in (everything(tab), form, tab.client.get(f"{tab.address}/sheets/colony").text):
        assert "<img src=x" not in markup
        assert NASTY in unescape(markup)


@pytest.mark.parametrize("path", ["home/spaces/a,b", "home/spaces/9999,0", "narnia/spaces/0,0"])
def test_there_is_no_form_for_a_space_off_the_map(land, path):
    tab = land()
    assert tab.client.get(f"{tab.address}/sites/{path}").status_code == 404


def test_a_dark_frame_draws_the_map_and_the_ghost_without_dark_ink(land):
    tab = land("KH")
    tab.answer("explore:0,1", "build:room.hydroponics")
    screen = {"area": tab.area, "theme": "dark"}
    parts = tab.client.post(f"{tab.address}/frame", json={"screen": screen}).json()["changed"]
    assert 'id="ghost"' in parts["panel:marks"]["slots"]["marks"]
    drawings = [part["slots"] for name, part in parts.items() if name not in ("panel:drawn-cards", "legend")]
    assert '="#2a231e"' not in str(drawings)


def test_a_stale_form_cannot_name_the_room_that_has_taken_a_number(land, saved):
    tab = land("10H")
    tab.answer("explore:0,1")
    tab.answer("build:room.hydroponics", "at:0,1")
    farm = identities(saved(tab).table.state)[f"room:{saved(tab).table.state.serial}"]
    assert to_journal(tab, name(farm, "Eden")).is_success
    tab.send("undo")
    tab.answer("build:room.barracks", "at:1,1")
    assert "no longer in the colony" in to_journal(tab, name(farm, "Arcadia")).json()["message"]
    assert saved(tab).record.journal.names == {}
