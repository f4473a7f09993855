import pytest

from umbra import Game
from umbra.model.ink import stacked


def stroke(id, **changes):
    return {"id": id, "site": "home", "colour": "ink", "width": 2, "points": [[id, 0, 0.5]] * 6} | changes


def redraw(id, erase=(), draw=()):
    return {"do": "redraw", "id": id, "erase": erase, "draw": draw}


def send(tab, *commands):
    return tab.client.post(f"{tab.address}/jottings", json={"jottings": commands})


def changes(tab, *have):
    return tab.client.post(f"{tab.address}/sites/home/ink", json={"have": have}).json()


def ids(tab):
    return [line["id"] for line in changes(tab)["drawn"]]


def test_every_field_of_a_stroke_and_a_layer_survives_a_file(land, saved):
    tab = land()
    fill = stroke(1, colour="#12ab9f", width=0, kind="fill", layer="under", order=-0.5, group=7, breaks=[3])
    assert send(tab, redraw(1, draw=[fill]), {"do": "layer", "layer": "under", "hidden": True}).is_success
    assert changes(tab) == {"erased": [], "drawn": [fill], "hidden": ["under"], "locked": []}
    assert Game.loads(saved(tab).dumps()).record.journal == saved(tab).record.journal


def test_edits_sent_again_change_nothing_whatever_has_happened_since(land):
    tab = land()
    edits = redraw(1, draw=[stroke(1)]), redraw(2, [1], [stroke(2)]), redraw(3, [2], [stroke(3)])
    for sent in (edits, edits, edits[:1]):
        assert send(tab, *sent).is_success
        assert ids(tab) == [3]


def test_a_stroke_that_two_windows_move_is_neither_doubled_nor_lost(land):
    tab = land()
    send(tab, redraw(1, draw=[stroke(1), stroke(2)]), redraw(2, [1], [stroke(3)]))
    assert send(tab, redraw(3, [1, 2], [stroke(4), stroke(5)])).json()["kind"] == "conflict"
    assert ids(tab) == [2, 3]
    # To erase it would do no harm, but to undo that would.
    assert send(tab, redraw(4, [1, 2])).json()["kind"] == "conflict"
    assert send(tab, redraw(5, [2])).is_success
    reply = changes(tab, 1, 2, 3)
    assert (sorted(reply["erased"]), reply["drawn"]) == ([1, 2], [])


def test_ink_and_its_labels_change_together_or_not_at_all(land, saved):
    tab, label = land(), {"id": 7, "site": "home", "colour": "ink", "x": 0, "y": 0, "text": "Worms"}
    send(tab, redraw(1, draw=[stroke(1)]) | {"also": [{"do": "label", "label": label}]})
    stale = {"do": "label", "label": label | {"x": 9}, "was": label | {"x": 5}}
    assert send(tab, redraw(2, [1], [stroke(2)]) | {"also": [stale]}).json()["kind"] == "conflict"
    assert (ids(tab), [(each.text, each.x) for each in saved(tab).record.journal.labels]) == (
        [1],
        [("Worms", 0)],
    )


def test_ink_that_was_stored_with_no_order_keeps_its_place_when_it_is_replaced(land, saved):
    tab = land()
    send(tab, *({"do": "draw", "stroke": stroke(id)} for id in (9, 5, 7, 6)))
    third = changes(tab)["drawn"][2]
    send(tab, redraw(1, [9, 5]), redraw(2, [7], [third | {"id": 8, "colour": "leaf"}]))
    assert [line.id for line in stacked(saved(tab).record.journal.strokes)] == [8, 6]


@pytest.mark.parametrize("state", ["hidden", "locked"])
def test_a_hidden_or_locked_layer_takes_no_ink_and_loses_none(land, state):
    tab = land()
    send(tab, redraw(1, draw=[stroke(1)]), {"do": "layer", "layer": "over", state: True})
    for edit in (redraw(2, [1]), redraw(3, draw=[stroke(2)])):
        assert state in send(tab, edit).json()["message"]
    assert send(tab, redraw(4, draw=[stroke(3, layer="under")])).is_success
    assert send(tab, {"do": "layer", "layer": "over", state: False}, redraw(2, [1])).is_success
    assert ids(tab) == [3]


def test_nonsense_is_refused_with_its_cause(land):
    tab = land()
    for drawn, cause in (
        ([stroke(1, colour='#000000"/><script>')], "neither one of the inks"),
        ([stroke(1, colour="#000000\n")], "neither one of the inks"),
        ([stroke(1, width=0)], "Only a fill"),
        ([stroke(1, breaks=[6])], "breaks"),
        ([stroke(1, breaks=[3, 3])], "breaks"),
        ([stroke(1), stroke(1)], "id of its own"),
    ):
        assert cause in send(tab, redraw(1, draw=drawn)).json()["message"]
    assert ids(tab) == []


def test_much_ink_has_the_same_thumbnail_without_the_colony_being_held(land, monkeypatch):
    tab = land()
    send(tab, redraw(1, draw=[stroke(id, width=30) for id in range(0, 250, 50)]))
    quick = tab.client.get(f"{tab.address}/thumbnail").content
    send(tab, {"do": "layer", "layer": "under", "locked": True})
    monkeypatch.setattr("umbra.web.views.pages.thumbnail._QUICK_STROKES", 4)
    monkeypatch.setattr("umbra.library.colonies._STROKES_AT_ONCE", 2)
    monkeypatch.setattr(tab.client.app.state.open_games, "using", None)
    assert tab.client.get(f"{tab.address}/thumbnail").content == quick


def test_a_crowded_thumbnail_leaves_out_the_smallest_strokes(land, monkeypatch):
    tab = land()
    send(tab, redraw(1, draw=[stroke(50, width=60), stroke(100, width=40, colour="blood")]))
    of_the_largest = tab.client.get(f"{tab.address}/thumbnail").content
    send(tab, redraw(2, draw=[stroke(75, width=20, colour="leaf")]))
    monkeypatch.setattr("umbra.web.views.pages.thumbnail._QUICK_STROKES", 1)
    assert tab.client.get(f"{tab.address}/thumbnail").content != of_the_largest
    send(tab, {"do": "layer", "layer": "under", "locked": True})
    monkeypatch.setattr("umbra.web.views.pages.thumbnail._MOST_STROKES", 2)
    assert tab.client.get(f"{tab.address}/thumbnail").content == of_the_largest
