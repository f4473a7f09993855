import pytest

from umbra import Game

MARKUP = '<img src=x onerror="alert(1)"> & {{ 7*7 }}'


def test_the_form_lands_a_colony_with_its_settings(client, library):
    form = {"name": " Tallow  Deep ", "planet": "goldilocks", "seed": "7", "length": "short", "upkeep": "on"}
    response = client.post("/colonies", data=form)
    [summary] = library.list()
    settings = library.open(summary.id)[0].table.settings
    assert response.url.path == f"/colonies/{summary.id}"
    assert summary.name == "Tallow Deep"
    assert (settings.seed, settings.planet, settings.gambit_by) == (7, "goldilocks", 5)
    assert (settings.upkeep, settings.combat) == (False, True)


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ({"seed": "seven"}, "whole number"),
        ({"seed": "9" * 30}, "whole number"),
        ({"planet": "mars"}, "one of the planets"),
        ({"name": "Kept" * 30}, "at most 80"),
    ],
)
def test_a_bad_field_is_named_and_the_form_is_kept(client, library, field, cause):
    response = client.post("/colonies", data={"name": "Kept", **field})
    assert response.status_code == 422
    assert cause in response.text
    assert 'value="Kept' in response.text
    assert library.list() == []


def test_a_name_stays_text(client, land):
    tab = land(name=MARKUP)
    pages = [client.get(address).text for address in ("/", tab.address, f"{tab.address}/sheets/colony")]
    for markup in [*pages, tab.parts["title"]["slots"]["title"]]:
        assert "<img src=x" not in markup.lower()
        assert "&lt;img" in markup.lower()
        assert "7*7" in markup


def test_rename_delete_and_restore(client, library, land):
    tab = land()
    client.post(f"{tab.address}/rename", data={"name": "Second Chance"})
    client.post(f"{tab.address}/delete")
    assert client.get(tab.address).status_code == 404
    client.post(f"{tab.address}/restore")
    assert [summary.name for summary in library.list()] == ["Second Chance"]


def test_the_download_is_the_colony(client, land, saved):
    tab = land("5H")
    tab.answer("explore:0,1")
    assert Game.loads(client.get(f"{tab.address}/save").content).view() == saved(tab).view()


@pytest.mark.parametrize("address", ["/colonies", "/generate", "/import", "/colonies/any/fork"])
def test_a_forms_address_leads_home(client, address):
    assert client.get(address).url.path == "/"
