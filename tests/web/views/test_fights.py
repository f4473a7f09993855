"""What the page says of a fight, against what the rules then do."""

import re

import pytest

from tests.support import colony


@pytest.fixture
def show(library, open_tab):
    return lambda game: open_tab(library.create(game))


def words(markup):
    return " ".join(re.sub("<[^>]+>", "", markup).split())


def brood_mother():
    """STR 90, next to Marines of STR 50 and two spaces from the Bridge's 25."""
    game = colony().shaft(1).room("barracks", 0, 1).house("marine", 5, 0, 1, strength=10)
    return game.explore(0, 2, "3C", dice=[1])


@pytest.mark.parametrize(("verb", "ours"), [("shoot", "50, no return fire"), ("move", "50 falls to 20")])
def test_the_forecast_counts_shields_and_comes_true(show, saved, verb, ours):
    game = brood_mother()
    with game.arranging() as table:
        table.state.enemies[0].shield = 10
        troop = next(troop for troop in table.state.combat.troops if troop.at.row == 1)
        troop.shield = 60
    option = next(o for o in game.prompt.options if o.id.startswith(f"{verb}:{troop.id}:") and o.at.row == 2)
    tab = show(game)
    forecast = words(tab.panel("prompt").partition(f'data-exchange="{option.id}">')[2].partition("</div>")[0])
    assert forecast.endswith(f"90 falls to 50 5 Marines {ours}")
    tab.answer(option.id)
    after = saved(tab).view()
    assert after["enemies"][0]["strength"] == 50
    assert next(t["strength"] for t in after["troops"] if t["id"] == troop.id) == (
        50 if verb == "shoot" else 20
    )


def test_a_volley_fires_every_troop_once_and_is_one_thing_to_undo(show, saved):
    game = colony().shaft(1).room("barracks", 0, 1).house("marine", 5, 0, 1).room("barracks", 5, 0)
    tab = show(game.house("marine", 1, 5, 0).explore(0, 2, "3C", dice=[1]))
    assert "All 2 fire" in tab.panel("actions")
    tab.send("volley")
    assert saved(tab).view()["enemies"][0]["strength"] == 90 - 25 - 25
    refused = tab.send("volley")
    assert refused.is_client_error
    assert "clear shot" in refused.text
    tab.send("undo")
    assert saved(tab).view()["enemies"][0]["strength"] == 90


@pytest.mark.parametrize(("traits", "due"), [([], "in round 6"), (["ranged"], "in round 6 at the earliest")])
def test_an_enemy_that_stops_to_shoot_may_be_late(show, traits, due):
    game = colony().shaft(5).explore(0, 6, "3C", dice=[1])
    with game.arranging() as table:
        table.state.enemies[0].traits = traits
    assert words(show(game).panel("enemies")).endswith(f"Reaches Bridge {due}")


def test_the_legend_holds_only_what_is_on_show(show):
    def legend(game):
        return re.findall(">([^<]+)</text>", show(game).parts["legend"]["slots"]["legend"])

    assert legend(colony()) == ["Legal space"]
    assert legend(colony().explore(0, 1, "9H")) == []
    assert legend(colony().room("medbay", 2, 0, damaged=True).explore(0, 1, "9H")) == ["Damaged"]
    assert legend(brood_mother()) == ["Troop, ready", "Troop, done", "Route, by round"]


def test_only_the_legal_spaces_near_the_screen_are_sent(show):
    tab = show(colony().shaft(40))
    assert "explore:1,12&" in tab.panel("marks")
    assert "explore:1,13&" not in tab.panel("marks")
    tab.area = [-5, 100, 5, 110]
    tab.look()
    assert "explore:0,41&" in tab.panel("marks")


def test_a_thumbnail_is_served_in_each_theme_and_nothing_else_is(client):
    addresses = re.findall(
        r"picture-room-barracks\{background-image:url\((.*?)\)", client.get("/thumbnails.css").text
    )
    paper, dark = (client.get(address) for address in addresses)
    assert paper.headers["content-type"] == "image/svg+xml"
    assert paper.text != dark.text
    assert client.get("/thumbnails/paper/room.ballroom.svg").status_code == 404
    assert client.get("/thumbnails/pink/room.barracks.svg").status_code == 404
