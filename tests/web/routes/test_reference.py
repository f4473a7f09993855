import html
import re
import tomllib
from pathlib import Path

import pytest

from umbra.engine.entries import complete_catalogue
from umbra.model.cards import DECK, JOKERS
from umbra.rules.reference import Reference
from umbra.web.views.pages import manual

ROOT = Path(__file__).parents[3]


def reading(client, address, **query):
    response = client.get(address, params=query)
    assert response.status_code == 200
    return response.text.partition("<article")[2].partition("</article>")[0]


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup)).split())


def listed(markup):
    return re.findall(r'class="entry-name" href="([^"]+)"', markup)


def test_the_contents_lead_to_every_entry_once(client):
    contents = client.get("/reference").text.partition('id="rules-contents"')[2].partition("</nav>")[0]
    topics = re.findall(r'href="([^"]+)"', contents)
    entries = [entry for topic in topics for entry in listed(reading(client, f"/reference/{topic}"))]
    assert sorted(entries) == sorted(complete_catalogue())


def test_a_table_runs_from_ace_to_king(client):
    ranks = re.findall(r'class="rank">(\w+)', reading(client, "/reference/formation"))
    assert ranks == ["A", *map(str, range(2, 11)), "J", "Q", "K"]


@pytest.mark.parametrize("name", manual.TITLES)
def test_the_manual_is_the_docs_and_ships_in_the_wheel(client, name):
    shown = words(reading(client, f"/reference/{name}"))
    headings = re.findall(r"^## (.+)", (ROOT / "docs" / f"{name}.md").read_text("utf-8"), re.MULTILINE)
    assert headings
    assert all(heading in shown for heading in headings)
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]
    assert wheel["wheel"]["force-include"][f"docs/{name}.md"] == f"umbra/web/docs/{name}.md"


def test_the_manual_links_only_to_its_own_pages_and_headings():
    pages = {name: manual.page(name).html for name in manual.TITLES}
    links = {link for page in pages.values() for link in re.findall(r'<a href="([^"]*)"', page)}
    headings = {f"{name}#{id}" for name, page in pages.items() for id in re.findall(r' id="(.*?)"', page)}
    assert {"drawing", "rulings", "house-rules"} <= links <= {*pages, *headings}


def test_the_home_page_leads_to_the_page_on_writing_a_pack(client):
    (address,) = re.findall(r'href="([^"]+)">How to write a pack', client.get("/").text)
    assert "A first pack" in reading(client, address)


def test_a_search_finds_entries_and_rulings(client):
    found = reading(client, "/reference/", q="AIRLOCK")
    assert listed(found)[0] == "room.airlock"
    assert "hold either side for one round" in words(found)


@pytest.mark.parametrize("query", ["Q♣", "qc", "queen of clubs"])
def test_a_card_finds_what_it_brings(client, query):
    assert listed(reading(client, "/reference/", q=query)) == ["formation.lair"]


def test_every_card_finds_something(client):
    assert [card for card in DECK + JOKERS if not Reference().search(card)] == []
    for query, found in {"5 of hearts": "resources", "KD": "funding", "black joker": "terror"}.items():
        assert listed(reading(client, "/reference/", q=query)) == [f"find.{found}"]


def test_every_excerpt_has_a_place_on_its_page():
    for page in map(manual.page, manual.TITLES):
        ids = re.findall(r' id="(.*?)"', page.html)
        assert len(ids) == len(set(ids))
        assert {excerpt.anchor for excerpt in page.excerpts} <= set(ids)


def test_an_entry_comes_with_its_rulings(client):
    assert "saves its own column" in words(reading(client, "/reference/room.orbital-defence"))


def test_the_four_stations_entries_say_so(client):
    sections = reading(client, "/reference/", q="stations").split("<section")
    assert {listed(each)[0] for each in sections if "Needs the Stations book" in each} == {
        "system.swarm-rush",
        "system.house-always-wins",
        "system.character-creation-redo",
        "research.game-over-protocol",
    }


def test_a_colony_shows_its_own_numbers(client, land):
    tab = land(house_rules={"room.barracks": {"resources": 9}})
    own = words(reading(client, f"{tab.address}/reference/room.barracks"))
    assert "Costs 9 Resources" in own
    assert "As printed: Costs 15 Resources" in own
    assert listed(reading(client, f"{tab.address}/reference/changed")) == ["room.barracks"]
    assert "Costs 9" not in words(reading(client, "/reference/room.barracks"))


def test_a_query_stays_text(client):
    page = client.get("/reference/", params={"q": '"><script>alert(1)</script>'}).text
    assert "<script>alert" not in page
    assert "Nothing matches “&#34;&gt;&lt;script&gt;" in page


def test_an_unknown_topic_is_named(client):
    response = client.get("/reference/room.ballroom")
    assert (response.status_code, "room.ballroom" in response.text) == (404, True)


def test_cards_rooms_and_traits_link_to_their_entries(land):
    tab = land("5H", "QC")
    tab.answer("explore:0,1")
    assert 'data-rule="find.resources"' in tab.panel("drawn-cards")
    assert 'data-rule="room.barracks"' in tab.panel("prompt")
    assert 'data-about="room.bridge"' in tab.parts["space:0,0"]["slots"]["spaces"]
