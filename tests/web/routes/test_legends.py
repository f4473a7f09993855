import re
from html import unescape

import pytest

from tests.story.test_chronicle import with_events
from tests.support import colony, spot
from umbra.annals import read_annals
from umbra.model.events import Event
from umbra.model.journal import Writing
from umbra.web.views.legends.article import article

SCRIPT = "<script>Zoë</script>"


def veteran():
    """A brood mother attacks the five Marines. The first of them, unit 4, has a name."""
    game = colony().shaft(1).room("barracks", 0, 1).explore(0, 2, "3C", dice=[1])
    game.record.journal.names["unit:4"] = SCRIPT
    return game


def links(html):
    return {unescape(address) for address in re.findall(r'href="(/colonies/[^"#]*/legends[^"]*)"', html)}


def names(html):
    return [unescape(name) for name in re.findall(r"<b><bdi>(.*?)</bdi>", html)]


@pytest.fixture
def visit(library, open_tab):
    return lambda game: open_tab(library.create(game))


def test_every_link_leads_to_a_page_and_each_kind_has_one(client, visit):
    game = veteran().stand_fast()
    game.undo()
    tab = visit(game)
    seen, waiting = set(), {f"{tab.address}/legends"}
    while waiting:
        seen.add(address := waiting.pop())
        response = client.get(address)
        assert response.status_code == 200 and SCRIPT not in response.text, address
        waiting |= links(response.text) - seen
    kinds = {address.rpartition("/")[2].partition(":")[0] for address in seen}
    assert {"unit", "enemy", "place", "district", "fight"} <= kinds


def test_an_artefact_has_a_page_with_its_traits_and_its_place(client, visit):
    game = colony().shaft(6).explore(1, 5, "RJ", "2H", "3H")
    (artefact,) = game.table.state.artefacts
    tab = visit(game)
    html = client.get(f"{tab.address}/legends/artefact:{artefact.id}").text
    assert f"{tab.address}/legends/place:1,5" in links(html) and "The diggers found" in html
    assert all(f"/reference/{trait}" in html for trait in artefact.traits)
    assert f">{artefact.form} · Found on turn 1" in html


def test_an_artefact_sees_what_is_built_round_it(client, visit):
    game = colony().shaft(6).explore(1, 5, "RJ", "2H", "3H").build("corridor", 1, 5)
    address = f"{visit(game).address}/legends/artefact:{game.table.state.artefacts[0].id}"
    assert "The colony added a Corridor" in re.sub("<.*?>", "", client.get(address).text)


def test_a_fork_has_its_own_pages_and_none_of_what_came_later(client, land):
    tab = land("9H", "3C", dice=[1])
    tab.answer("explore:0,1", "end-turn")
    tab.answer("explore:0,2")
    fork = client.post(f"{tab.address}/fork", data={"turn": 2}).url.path
    found = links(client.get(f"{fork}/legends").text)
    assert f"{fork}/legends/place:0,1" in found and all(link.startswith(fork) for link in found)
    assert not any("enemy:" in link for link in found)
    assert any("enemy:" in link for link in links(client.get(f"{tab.address}/legends").text))


def test_a_name_in_the_chronicle_leads_to_its_page(client, visit):
    game = veteran()
    (enemy,) = game.table.state.enemies
    game.record.journal.names[f"enemy:{enemy.id}"] = "Old <Meg>"
    tab = visit(game.stand_fast())
    link = f'href="{tab.address}/legends/enemy:{enemy.id}"'
    assert f"{link}>Old &lt;Meg&gt;</a>" in client.get(f"{tab.address}/chronicle").text
    assert "<h1><bdi>Old &lt;Meg&gt;" in client.get(f"{tab.address}/legends/enemy:{enemy.id}").text


def test_a_timeline_links_the_others_whom_it_names_and_the_chronicle(client, visit):
    tab = visit(veteran())
    html = client.get(f"{tab.address}/legends/unit:5").text
    timeline = html[html.index('id="timeline"') :].partition("</section>")[0]
    assert f'/legends/unit:4">{SCRIPT}</a>' in unescape(timeline) and "unit:5" not in timeline
    assert f"{tab.address}/chronicle#turn-0" in timeline


@pytest.mark.parametrize(
    ("query", "found"), [("ZOE", [SCRIPT]), ("marine zoë", [SCRIPT]), ("barracks", ["Barracks"]), ("(.*", [])]
)
def test_search_takes_every_word_whatever_its_case_or_accents(client, visit, query, found):
    assert names(client.get(f"{visit(veteran()).address}/legends", params={"q": query}).text) == found


def test_a_long_list_comes_in_pages_that_miss_nobody(client, visit):
    address = f"{visit(colony().house('marine', 55, 0, 0)).address}/legends?kind=people&page="
    first, second, beyond, nonsense = (
        names(client.get(address + page).text) for page in ("1", "2", "9" * 5000, "x")
    )
    assert (len(first), len({*first, *second})) == (48, 60) and (beyond, nonsense) == (second, first)


def test_a_space_lists_who_is_there_and_its_page_has_its_notes(client, visit):
    game = veteran()
    game.record.journal.writings.append(Writing(1, 1, "Mind the <step>", spot(0, 0)))
    tab, enemy = visit(game), game["enemies"][0]["name"]
    assert {"Bridge", SCRIPT} < set(names(client.get(f"{tab.address}/sites/home/spaces/0,0/legends").text))
    assert enemy in names(client.get(f"{tab.address}/sites/home/spaces/0,2/legends").text)
    assert "Nothing has happened" in client.get(f"{tab.address}/sites/home/spaces/40,40/legends").text
    assert "Mind the &lt;step&gt;" in client.get(f"{tab.address}/legends/place:0,0").text


def test_undo_takes_a_page_away_and_says_so(client, land):
    tab = land("3C", dice=[1])
    tab.answer("explore:0,1")
    (enemy,) = (link for link in links(client.get(f"{tab.address}/legends").text) if "enemy:" in link)
    tab.send("undo")
    gone = client.get(enemy)
    assert gone.status_code == 404 and "An Undo may have taken it back" in gone.text
    assert enemy not in links(gone.text) and f"{tab.address}/legends/unit:4" in links(gone.text)


def test_a_colony_in_orbit_has_nothing_to_tell(client, land):
    assert "nothing to tell" in client.get(f"{land(planet=None, real_deck=True).address}/legends").text


def test_districts_are_sent_only_on_request_and_are_named_as_in_legends(client, visit):
    tab = visit(colony().shaft(4))

    def parts(**screen):
        return client.post(f"{tab.address}/frame", json={"screen": {"area": tab.area, **screen}}).json()[
            "changed"
        ]

    assert "districts" not in parts()
    drawing = parts(districts=True)["districts"]["slots"]["districts"]
    listed = names(client.get(f"{tab.address}/legends?kind=districts").text)
    assert len(listed) == 3 and sorted(
        f"The {name}" for name in re.findall(r">([^<]+)</text>", drawing)
    ) == sorted(listed)
    assert "M-197 103H297V397H-197Z" in drawing  # Columns −2 to 2 and depths 1 to 3, just inside the lines.


def test_a_page_names_its_own_person_in_a_crowd_and_says_where_an_enemy_ended():
    at, who = spot(0, 2), tuple(range(90, 99))
    poison = Event("detail", "It breathes out poison.", 1, 1, at=at, who=70)
    game = with_events(
        *(Event("recruit", "", 1, entry="unit.marine", who=serial) for serial in who),
        Event("combat", "", 1, at=at),
        Event("enemy", "", 1, 1, "enemy.native", at, who=70, name="Stalker"),
        poison,
        Event("loss", "", 1, 1, "unit.marine", units=who, name="gas"),
        poison,
        Event("enemy-defeated", "", 1, 1, "enemy.native", at, who=70),
        Event("melee", "", 1, 2, at=spot(0, 0)),
        Event("combat-over", "", 1),
    )
    annals = read_annals(game)
    last, foe = (article(game, annals, annals.get(key)) for key in ("unit:98", "enemy:70"))
    assert re.search(f"{last.subject.name}, [^.]* and 5 others fell", words_of(last))
    assert [place.at for place in foe.related["Last seen"]] == [at]
    assert words_of(foe).count("poison") == 1


def words_of(page):
    return "".join(words for _, lines in page.timeline for runs in lines for words, _ in runs)
