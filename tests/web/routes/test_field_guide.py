import re
import shutil
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from tests.packs.samples import SALT
from tests.support import colony
from umbra import Settings, sim
from umbra.library import Library
from umbra.web.server.app import create_server_app

RELEASED = Path(__file__).parents[2] / "released" / "format-1"
SPORES = ["5C"]  # Infected workers, whom five Marines shoot down.


@pytest.fixture
def dig(library, open_tab):
    def dig(*cards, name="<b>Tallow</b>"):
        game = colony().shaft(5)
        game.record.journal.name = name
        game.stack(cards=cards)
        tab = open_tab(library.create(game))
        tab.rehearse("explore:0,6")
        assert tab.answer("explore:0,6").is_success
        return tab

    return dig


def card(client, entry):
    html = client.get("/field-guide").text.partition(f'id="{entry}"')[2].partition("</li>")[0]
    return " ".join(re.sub(r"<svg.*?</svg>|<[^>]*>", "", html, flags=re.DOTALL).split())


def test_a_new_library_has_only_silhouettes_and_names_none(client):
    text = client.get("/field-guide").text
    assert re.search(r"Natural Formations <small>0 of 13</small>", text)
    assert 'aria-label="13 not yet met"' in text
    assert "spores" not in text.lower()
    assert "Spores" in client.get("/reference/formation").text


def test_only_the_first_colony_to_meet_an_entry_is_marked_and_credited(client, dig):
    first, second = dig(*SPORES), dig(*SPORES, name="Second")
    assert "First discovery" in first.panel("drawn-cards")
    assert "Spores, Infected workers" in first.panel("log")
    assert "First discovery" not in second.panel("drawn-cards") + second.panel("enemies")
    assert "field guide" not in second.panel("log")
    assert "First met by &lt;b&gt;Tallow&lt;/b&gt;, on turn 1." in card(client, "formation.spores")


def test_how_it_went_follows_the_fight(client, dig, saved, library):
    tab = dig(*SPORES)
    assert card(client, "enemy.infected-workers").endswith("The fight is not over.")
    while saved(tab).table.state.combat:
        assert tab.send("auto-fight").is_success
    lost = 5 - len(saved(tab).table.state.units)
    toll = f"The colony lost {lost} unit" if lost else "Nobody was lost"
    assert f"Defeated: Infected workers. {toll}" in card(client, "enemy.infected-workers")


def test_a_discovery_outlasts_an_undo_and_its_colony_and_says_so(client, dig):
    tab = dig(*SPORES)
    tab.send("undo")
    assert card(client, "formation.spores").endswith("That move was undone.")
    tab.send("redo")
    assert "undone" not in card(client, "formation.spores")
    assert "First discovery" in tab.panel("drawn-cards")
    client.post(f"{tab.address}/delete")
    assert "(deleted), on turn 1." in card(client, "formation.spores")


def test_a_fork_takes_no_credit(client, dig, library):
    tab = dig(*SPORES)
    client.post(f"{tab.address}/fork", data={"turn": "1"})
    assert len(library.list()) == 2
    assert {first.colony for first in library.discoveries().values()} == {tab.colony}


def test_a_terrors_traits_are_met_and_the_ending_lists_what_was_added(client, dig, saved, library):
    tab = dig("BJ", "JH", "6S", "AH")
    traits = {trait for trait in saved(tab).table.state.enemies[0].traits if "." in trait}
    assert len(traits) == 3
    assert {library.discoveries()[trait].turn for trait in traits} == {1}
    while saved(tab).prompt:
        assert tab.send("auto-fight").is_success
    assert "The colony fell that turn." in card(client, "enemy.terror")
    assert f"{len(library.discoveries())} entries added to your field guide" in tab.panel("prompt")
    assert "#enemy.terror" in tab.panel("prompt")


def test_how_it_went_has_a_packs_choice_and_its_price_but_not_what_a_room_then_earns(library):
    game = colony(packs=(SALT,)).shaft(1).room("salt-works.brine-pans", 0, 1).explore(0, 2, "KC", "4D")
    library.create(game.play("choice:2", "end-turn"))
    assert library.discoveries()["anomaly.salt-works.sweet-spring"].outcome == (
        "You chose “Wall it up”. −20♥: Sweet spring. −1♦: Sweet spring. Nobody was lost that turn."
    )
    game = colony(packs=(SALT,)).shaft(1).room("salt-works.brine-pans", 0, 1).explore(0, 2, "3H")
    library.create(game.play("end-turn"))
    assert library.discoveries()["find.resources"].outcome == "+5♥: Crystal seam. Nobody was lost that turn."


def test_to_learn_a_terrors_weakness_is_not_to_meet_it(library):
    game = colony()
    game.override()
    library.create(game.play("override:trigger", "table:info", "info.weakness", "at:0,1", "terror.acidic"))
    assert "Terrors are" in game.events[-1].text
    assert [entry for entry in library.discoveries() if entry.startswith(("info.", "terror."))] == [
        "info.weakness"
    ]


def test_a_fault_in_the_story_costs_no_move(library, monkeypatch):
    game = colony().shaft(5)
    saved = library.create(game)
    monkeypatch.setattr("umbra.library.meetings.annals_so_far", None)
    library.save(saved, game.explore(0, 6, *SPORES), 1)
    assert library.open(saved)[0].view() == game.view()
    assert library.discoveries()["formation.spores"].turn == 1


def test_a_generated_colony_adds_nothing(library):
    library.create(sim.generate(Settings(seed=1), 3))
    assert library.discoveries() == {}


def test_it_fills_from_the_colonies_of_an_older_release(tmp_path):
    shutil.copy(RELEASED / "library.sqlite3", tmp_path)
    with Library(tmp_path) as library:
        games = [library.peek(each.id) for each in library.list() + library.list(deleted=True)]
        played = [game for game in games if not game.table.settings.generated]
        drawn = {event.entry for game in played for event in game.events if event.kind == "entry"}
        newest = library.create(colony())
        assert drawn
        assert drawn <= library.discoveries().keys()
        assert library.discoveries()["room.bridge"].colony != newest


def test_the_oldest_colony_of_an_older_release_was_first_though_it_was_played_last(tmp_path):
    shutil.copy(RELEASED / "library.sqlite3", tmp_path)
    with Library(tmp_path) as library:
        with library.database.writing() as db:
            query = "UPDATE colonies SET updated = updated + 1000 WHERE rowid = 1 RETURNING id"
            [(oldest,)] = db.execute(query).fetchall()
        assert library.discoveries()["room.bridge"].colony == oldest


def test_a_backup_keeps_who_was_first_and_restoring_twice_changes_nothing(client, dig, library, tmp_path):
    dig(*SPORES).send("undo")
    dig(*SPORES, name="Second")
    backup = client.post("/backup").content
    with Library(tmp_path / "other") as other:
        elsewhere = TestClient(create_server_app(other), base_url=client.base_url)
        for _ in range(2):
            elsewhere.post("/restore", files={"file": ("backup.zip", backup)})
            assert other.discoveries() == library.discoveries()
