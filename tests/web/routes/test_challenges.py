import pytest

from tests.support import colony


@pytest.fixture
def win(library, open_tab):
    """Finds the Gambit, with a Red Joker and two faces, and returns the tab."""

    def win(name="<b>Tallow</b>", **settings):
        game = colony(**settings).shaft(5)
        game.record.journal.name = name
        game.stack(cards=["RJ", "KH", "QS"])
        tab = open_tab(library.create(game))
        assert tab.answer("explore:0,6").is_success
        return tab

    return win


def card(client, slug, within=""):
    return client.get(f"{within}/challenges").text.partition(f'id="{slug}"')[2].partition("</li>")[0]


def test_a_new_library_has_met_none(client):
    assert "0 of 14 met" in client.get("/challenges").text


def test_a_challenge_is_announced_and_credited(client, win):
    assert "Challenge met: Ripley Knows Best." in win().panel("log")
    assert "<b>Met</b>" in card(client, "ripley-knows-best")
    assert "&lt;b&gt;Tallow&lt;/b&gt;" in card(client, "ripley-knows-best")


def test_a_challenge_outlives_an_undo_and_its_colony(client, win):
    tab = win()
    tab.send("undo")
    client.post(f"{tab.address}/delete")
    assert "<b>Met</b>" in card(client, "ripley-knows-best")
    assert "(deleted)" in card(client, "ripley-knows-best")


def test_planets_add_up_across_colonies(client, win):
    for planet in ("goldilocks", "goldilocks", "inhabited"):
        win(planet=planet)
    assert "2 of 4" in card(client, "master-of-the-universe")


def test_a_colony_without_combat_earns_none_and_is_told_why(client, win):
    tab = win(combat=False)
    assert "0 of 14 met" in client.get("/challenges").text
    assert "plays without combat" in card(client, "ripley-knows-best", tab.address)


def test_a_generated_colony_earns_none_and_is_told_why(client, win):
    win(generated=True)
    assert "0 of 14 met" in client.get("/challenges").text
    chronicle = client.post("/generate", data={"turns": "1", "seed": "5"}).url.path
    assert "was generated" in card(client, "hubworld", chronicle.removesuffix("/chronicle"))


def test_a_colony_that_met_a_challenge_is_not_told_that_it_has_not(client, win):
    tab = win()
    tab.send("override")
    tab.answer("override:add-funding", "amount:1")
    shown = card(client, "ripley-knows-best", tab.address)
    assert "Met on turn 1, which still counts. This colony has used an override since." in shown
    tab.send("undo")
    tab.send("undo")
    assert "still counts. It is now back at 0 of 1." in card(client, "ripley-knows-best", tab.address)
