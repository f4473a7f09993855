import html
import re

import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from umbra import Settings, sim
from umbra.cli import app
from umbra.web.app import create_app

RULES = "[start]\r\nresources = 40\r\n"


@pytest.fixture
def landed(library):
    return lambda: library.open(library.list()[0].id)[0]


def test_as_printed_with_nothing_else_touched_is_the_printed_game(client, landed):
    client.post("/colonies", data={"length": "printed", "seed": "7", "cyberspace": "off", "gambit_by": ""})
    assert landed().table.settings == Settings(seed=7)


def test_every_setting_is_on_the_form_and_reaches_the_save(client, landed):
    page = client.get("/").text.partition('id="land"')[2].partition("</form>")[0]
    form = dict.fromkeys(re.findall(r'type="checkbox" name="([^"]+)"', page), "on")
    typed = {"seed": "7", "planet": "inhabited", "cyberspace": "real-time", "house_rules": RULES}
    typed |= {"gambit_by": "2", "joker_by": "11", "grace_turns": "9", "deep_jokers": "on"}
    assert all(f'name="{name}"' in page for name in typed)
    client.post("/colonies", data=form | typed)
    chosen, printed = landed().table.settings, Settings(seed=0)
    assert [
        name for name in Settings.__struct_fields__ if getattr(chosen, name) == getattr(printed, name)
    ] == ["generated"]
    assert (len(chosen.terraformers), chosen.gambit_by, chosen.grace_turns) == (9, 2, 9)


def test_a_short_campaign_can_be_altered_in_part(client, landed):
    client.post("/colonies", data={"length": "short", "grace_turns": "0", "deep_jokers": "off"})
    settings = landed().table.settings
    assert (settings.gambit_by, settings.grace_turns, settings.deep_jokers) == (5, 0, False)


@pytest.mark.parametrize("field", ["name", "seed", "gambit_by", "joker_by", "grace_turns", "house_rules"])
def test_markup_in_a_refused_form_stays_text(client, field):
    response = client.post("/colonies", data={field: '"></textarea><script>x', "planet": "mars"})
    assert response.status_code == 422
    assert "<script>x" not in response.text
    assert "&lt;script&gt;x" in response.text


def test_an_uploaded_file_sets_the_house_rules(client, landed):
    client.post("/colonies", files={"house_rules_file": ("mine.toml", RULES.encode("utf-16"))})
    assert landed().view()["resources"] == 40


def test_a_mistake_in_the_file_is_shown_and_the_form_is_kept(client, library):
    form = {"name": "Kept", "length": "short", "terraformer.dying": "on", "cyberspace": "ad-hoc"}
    file = ("mine.toml", b"# Mine\n[room.baracks]\nresources = 1\n")
    response = client.post("/colonies", data=form, files={"house_rules_file": file})
    page = html.unescape(response.text)
    assert (response.status_code, library.list()) == (422, [])
    assert "Line 2: 'room.baracks' is not an entry. Did you mean [room.barracks]?" in page
    assert "\n# Mine\n[room.baracks]\nresources = 1\n</textarea>" in page
    for kept in ('value="Kept"', '"short" checked', 'dying" value="on" checked', '"ad-hoc" checked'):
        assert kept in page


@pytest.mark.parametrize(("data", "cause"), [(b"", "is empty"), (b"\x89PNG\0\0", "not a text file")])
def test_a_file_that_holds_no_rules_is_refused(client, data, cause):
    assert cause in client.post("/colonies", files={"house_rules_file": ("mine.toml", data)}).text


def test_rules_from_the_command_line_are_shown_and_can_be_cleared(library, landed):
    client = TestClient(create_app(library, RULES), base_url="http://127.0.0.1")
    assert f"\n{RULES}</textarea>" in client.get("/").text
    client.post("/colonies", data={"name": "With"})
    assert landed().view()["resources"] == 40
    client.post("/colonies", data={"name": "Without", "house_rules": ""})
    assert landed().view()["resources"] == 20


def test_the_command_checks_its_file_before_serving(tmp_path, monkeypatch):
    served, file = [], tmp_path / "mine.toml"
    monkeypatch.setattr("umbra.web.server.serve.serve", lambda *arguments: served.append(arguments[4]))

    def run():
        return CliRunner().invoke(app, ["--house-rules", str(file)])

    assert "Cannot read" in run().output
    file.write_text("[start]\nresourses = 40\n")
    assert "Line 2" in run().output
    assert served == []
    file.write_bytes(RULES.encode("utf-8-sig"))
    assert run().exit_code == 0
    assert served == ["[start]\nresources = 40\n"]


def test_the_button_generates_what_the_command_would(client, landed):
    response = client.post("/generate", data={"planet": "inhabited", "turns": "4", "seed": "5"})
    assert response.url.path.endswith("/chronicle")
    assert landed().view() == sim.generate(Settings(seed=5, planet="inhabited"), 4).view()


@pytest.mark.parametrize("turns", ["", "0", "501", "<b>many"])
def test_a_bad_age_is_refused_and_the_form_kept(client, library, turns):
    response = client.post("/generate", data={"turns": turns, "name": "Kept"})
    assert (response.status_code, library.list()) == (422, [])
    assert "from 1 to 500" in response.text
    assert 'value="Kept"' in response.text
    assert "<b>many" not in response.text


def test_the_adventure_button_makes_a_colony_of_that_state_and_size_and_asks_for_the_pdf(client, landed):
    form = {
        "state": "derelict",
        "size": "small",
        "turns": "",
        "seed": "2",
        "paper": "letter",
        "adventure": "on",
    }
    response = client.post("/generate", data=form, follow_redirects=False)
    assert response.headers["location"].endswith("/chronicle#adventure-letter")
    assert landed().view()["outcome"] == "fallen"
    assert 25 < landed().view()["turn"] < 50


def test_a_state_that_cannot_be_reached_is_explained_on_the_form(client, library):
    response = client.post("/generate", data={"state": "besieged", "size": "small", "combat": "on"})
    assert (response.status_code, library.list()) == (422, [])
    assert "cannot be besieged" in response.text
