import struct

import pytest

from umbra.model.journal import Stroke, Writing


@pytest.fixture
def aged(land, library, saved, open_tab):
    """On turn 3, with ink and two entries. Each card paid its value and 1 for the depth."""
    tab = land("5H", "7H", "9H")
    for answer in ("explore:0,1", "end-turn", "explore:1,1", "end-turn"):
        tab.answer(answer)
    game = saved(tab)
    game.record.journal.strokes.append(Stroke(1, "home", "plum", 3, [(0, 0, 0.5), (90, 40, 0.5)]))
    game.record.journal.writings += [Writing(2, 1, "Early"), Writing(3, 3, "Late")]
    library.save(tab.colony, game, library.revision(tab.colony))
    return open_tab(tab.colony)


def newest(library):
    return library.open(library.list()[0].id)[0]


def test_the_list_opens_no_colony_and_a_thumbnail_is_drawn_once_a_save(client, library, aged, monkeypatch):
    first = client.get(f"{aged.address}/thumbnail").content
    assert struct.unpack(">II", first[16:24]) == (360, 240)
    with monkeypatch.context() as patched:
        patched.setattr(client.app.state.open_games, "using", None)
        patched.setattr(library, "open", None)
        assert "Turn 3" in client.get("/").text
        assert client.get(f"{aged.address}/thumbnail").content == first
    aged.answer("explore:2,1")
    assert client.get(f"{aged.address}/thumbnail").content != first


def test_a_colony_still_in_orbit_has_every_page(client, land):
    tab = land(planet=None, real_deck=True)
    for page in ("thumbnail", "chronicle", "challenges", "reference/"):
        assert client.get(f"{tab.address}/{page}").status_code == 200
    assert client.post(f"{tab.address}/fork", data={"turn": "1"}).status_code == 200


def test_the_list_gives_the_fate(client, aged):
    assert "Still digging" in client.get("/").text
    aged.send("abandon")
    assert ">Fallen<" in client.get("/").text


@pytest.mark.parametrize(("turn", "resources", "writings"), [(1, 20, 1), (2, 26, 1), (3, 34, 2)])
def test_a_fork_starts_as_that_turn_began(client, library, aged, saved, turn, resources, writings):
    before = saved(aged).dumps()
    client.post(f"{aged.address}/fork", data={"turn": turn})
    fork = newest(library)
    assert (fork.view()["turn"], fork.view()["resources"], fork.prompt.kind) == (turn, resources, "explore")
    assert fork.record.journal.name == f"Tallow Deep (from turn {turn})"
    assert (len(fork.record.journal.strokes), len(fork.record.journal.writings)) == (1, writings)
    assert max(event.turn for event in fork.events) == turn
    assert saved(aged).dumps() == before


def test_a_fork_meets_the_same_cards_unless_reshuffled(client, library, aged):
    client.post(f"{aged.address}/fork", data={"turn": 2})
    assert newest(library).record.now.chance.cards == ["7H", "9H"]
    client.post(f"{aged.address}/fork", data={"turn": 2, "reshuffle": "on"})
    assert newest(library).record.now.chance.cards == []


@pytest.mark.parametrize("turn", ["", "0", "-1", "9", "two"])
def test_a_fork_from_no_turn_is_refused(client, library, aged, turn):
    response = client.post(f"{aged.address}/fork", data={"turn": turn})
    assert (response.status_code, len(library.list())) == (422, 1)
    assert "The turn must be a whole number" in response.text


def test_the_longest_name_can_be_forked(client, library, land):
    client.post(f"{land(name='x' * 80).address}/fork", data={"turn": 1})
    assert newest(library).record.journal.name.endswith("x (from turn 1)")


def test_deleting_offers_the_way_back(client, aged):
    notice = client.post(f"{aged.address}/delete").text.partition('role="status"')[2].partition("</form>")[0]
    assert f"{aged.address}/restore" in notice


def test_renaming_does_not_put_an_open_window_out_of_date(client, aged, saved):
    client.post(f"{aged.address}/rename", data={"name": "Ærø / <Deep>"})
    assert aged.answer("explore:2,1").is_success
    assert saved(aged).record.journal.name == "Ærø / <Deep>"
    disposition = client.get(f"{aged.address}/save").headers["content-disposition"]
    assert disposition == "attachment; filename*=UTF-8''%C3%A6r%C3%B8-deep.umbra"


def test_an_import_keeps_the_chronicle_and_the_ink(client, library, aged, saved):
    client.post("/import", files={"file": ("a.umbra", client.get(f"{aged.address}/save").content)})
    assert len(library.list()) == 2
    assert newest(library).record.journal == saved(aged).record.journal
    assert newest(library).events == saved(aged).events


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "This file is empty"),
        (lambda data: b"<html>", "not an UMBRA save"),
        (lambda data: data[:-40], "cut short"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(client, library, aged, saved, spoil, cause):
    response = client.post("/import", files={"file": ("a.umbra", spoil(saved(aged).dumps()))})
    assert (response.status_code, len(library.list())) == (422, 1)
    assert cause in response.text


def test_an_import_without_a_file_is_refused(client):
    assert "Choose a .umbra file" in client.post("/import", data={"file": "words"}).text
    broken = client.post(
        "/import", content=b"junk", headers={"content-type": "multipart/form-data; boundary=x"}
    )
    assert broken.status_code == 400


def test_a_rename_from_a_stale_page_leaves_the_newer_name(client, aged, saved):
    was = saved(aged).record.journal.name
    client.post(f"{aged.address}/rename", data={"name": "First", "was": was})
    refused = client.post(f"{aged.address}/rename", data={"name": "Second", "was": was})
    assert "another window" in refused.text and "Second" in refused.text
    assert saved(aged).record.journal.name == "First"
