import html
from urllib.parse import urlsplit

import pytest
from starlette.testclient import TestClient

from umbra import Pack
from umbra.library import Library
from umbra.packs import MOST_BYTES
from umbra.web.server.app import create_server_app

MOSS = """
[pack]
id = "moss"
name = "<i>Moss</i>"
version = 1

[formation.carpet]
name = "<b>Carpet</b>"
text = "Soft underfoot."
card = "7C"
then = [{ gain = { funding = 13 } }]
"""


def add(client, source):
    return client.post("/packs", files={"file": ("pack.toml", source)})


def land(client, library, **form):
    response = client.post("/colonies", data={"packs": "ticked", **form})
    return library.open(response.url.path.rpartition("/")[2])[0] if response.is_success else response


def test_an_added_pack_is_previewed_listed_and_stays_text(client):
    preview, home = add(client, MOSS.encode("utf-16")).text, client.get("/").text
    assert "&lt;b&gt;Carpet&lt;/b&gt;" in preview
    assert 'name="pack.moss"' in home
    assert "<i>Moss" not in preview + home
    assert Pack.loads(client.get("/packs/moss/file").content) == Pack.loads(MOSS)


def test_only_a_ticked_pack_is_played_and_the_colony_keeps_its_own_copy(client, library):
    add(client, MOSS)
    assert land(client, library).table.settings.packs == ()
    assert land(client, library, **{"pack.moss": "on"}).table.settings.packs == (Pack.loads(MOSS),)
    add(client, MOSS.replace("13", "99"))
    client.post("/packs/moss/remove")
    assert client.get("/packs/moss").status_code == 404
    assert library.open(library.list()[0].id)[0].table.settings.packs == (Pack.loads(MOSS),)
    assert "no longer in the library" in land(client, library, **{"pack.moss": "on"}).text


def test_try_this_card_puts_it_on_top_of_the_deck_and_the_field_guide_keeps_it(client, open_tab, saved):
    add(client, MOSS)
    tab = open_tab(client.post("/packs/moss/try/formation.moss.carpet").url.path.rpartition("/")[2])
    tab.answer("explore:0,1")
    assert saved(tab).table.state.funding == 20 + 13
    client.post("/packs/moss/remove")
    assert "&lt;b&gt;Carpet&lt;/b&gt;</h3>" in client.get("/field-guide").text
    assert client.post("/packs/last-train/try/room.barracks").status_code == 404


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (MOSS.replace("funding", "fundng"), "Line 11, in [formation.carpet]"),
        (MOSS.replace("<i>Moss</i>", "Lichen"), "“<i>Moss</i>”, which is here already, and “Lichen” share"),
        ("#" * (MOST_BYTES + 1), "256 KiB at most"),
        ("#" * (20 * MOST_BYTES), "256 KiB at most"),
    ],
    ids=["a mistake", "another's id", "just too large", "far too large"],
)
def test_a_refused_pack_changes_nothing(client, library, source, words):
    add(client, MOSS)
    assert words in html.unescape(add(client, source).text)
    assert library.packs.get("moss") == Pack.loads(MOSS)


def test_two_packs_that_want_one_card_are_refused_at_landing(client, library):
    add(client, MOSS)
    add(client, MOSS.replace('"moss"', '"lichen"').replace("<i>Moss</i>", "Lichen"))
    refusal = html.unescape(land(client, library, **{"pack.moss": "on", "pack.lichen": "on"}).text)
    assert "“<i>Moss</i>” (version 1) and “Lichen” (version 1) both want 7C" in refusal


def test_the_flags_packs_are_ticked_and_can_be_unticked(library):
    app = create_server_app(library, packs=[Pack.loads(MOSS)])
    client = TestClient(app, base_url="http://127.0.0.1:8627")
    assert 'name="pack.moss" value="on" checked' in client.get("/").text
    assert land(client, library).table.settings.packs == ()


def test_a_link_carries_the_games_own_pack(client, library):
    land(client, library, **{"pack.last-train": "on"})
    sheet = client.get(f"/colonies/{library.list()[0].id}/sheets/colony").text
    link = html.unescape(sheet.partition('id="landing-link" type="url" value="')[2].partition('"')[0])
    assert 'name="pack.last-train" value="on" checked' in client.get(f"/?{urlsplit(link).query}").text
    assert "For packs, choose from: last-train" in client.get("/?packs=moss").text


def test_a_backup_holds_the_packs_and_replaces_no_later_version(client, tmp_path):
    add(client, MOSS)
    backup, later = client.post("/backup").content, MOSS.replace("version = 1", "version = 2")
    with Library(tmp_path / "other") as other:
        elsewhere = TestClient(create_server_app(other), base_url=client.base_url)
        elsewhere.post("/restore", files={"file": ("backup.zip", backup)})
        assert other.packs.get("moss") == Pack.loads(MOSS)
        add(elsewhere, later)
        elsewhere.post("/restore", files={"file": ("backup.zip", backup)})
        assert other.packs.get("moss") == Pack.loads(later)
