import json
import os
import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from umbra import Game
from umbra.cli import app
from umbra.engine.entries import complete_catalogue
from umbra.library import Unreadable
from umbra.rules import reference


def umbra(*arguments):
    return CliRunner().invoke(app, arguments)


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr("umbra.web.server.serve.serve", lambda *arguments: calls.append(arguments))
    return calls


def test_with_no_command_it_serves(served, tmp_path):
    assert (
        umbra().exit_code == umbra("--port", "0", "--no-browser", "--data-dir", str(tmp_path)).exit_code == 0
    )
    assert umbra("rules", "barracks").exit_code == 0
    assert served == [(None, None, True, None, "", ()), (0, tmp_path, False, None, "", ())]


@pytest.mark.parametrize(
    "arguments", [("--port", "70000"), ("--port", "x"), ("--data-dir", __file__), ("x",)]
)
def test_bad_arguments_serve_nothing(served, arguments):
    assert (umbra(*arguments).exit_code, served) == (2, [])


def test_a_library_that_cannot_be_read_is_a_message(monkeypatch):
    def refuse(*_):
        raise Unreadable("It is from a newer UMBRA.")

    monkeypatch.setattr("umbra.web.server.serve.serve", refuse)
    result = umbra()
    assert (result.exit_code, result.stderr) == (1, "It is from a newer UMBRA.\n")


def test_json_lists_every_entry_with_its_printed_numbers():
    entries = {entry["id"]: entry for entry in json.loads(umbra("rules", "--json").stdout)}
    assert entries.keys() == complete_catalogue().keys()
    expected = {"name": "Barracks", "book": "core", "card": "", "resources": 15, "funding": 0, "power": 2}
    assert entries["room.barracks"].items() >= expected.items()
    assert (entries["formation.eggs"]["card"], entries["formation.eggs"]["strength"]) == ("3", 80)


@pytest.mark.parametrize("words", [("solar", "PANELS"), ("room.solar-panels",)])
def test_the_entry_of_that_name_comes_first(words):
    lines = umbra("rules", *words).stdout.splitlines()
    assert "room.solar-panels" in lines[0]
    assert lines[1].strip() == "Costs 15♥ · Makes 10 Power"


@pytest.mark.parametrize("word", ["[/xyzzy]", "(*"])
def test_no_match_says_so(word):
    result = umbra("rules", word)
    assert (result.exit_code, result.stderr) == (1, f"Nothing in the rules matches {word!r}.\n")
    assert json.loads(umbra("rules", word, "--json").stdout) == []


def test_house_rules_replace_numbers_and_are_marked():
    rules = reference.Reference({"room.barracks": {"resources": 5, "power": 2}})
    barracks = rules.search("barracks")[0]
    assert (barracks.resources, barracks.power, barracks.changed) == (5, 2, ("resources",))
    assert rules.figures(barracks) == ["Costs 5♥", "Uses 2 Power", "House rule"]


@pytest.mark.parametrize(("encoding", "cost"), [("utf-8", "15♥"), ("cp1252", "15H"), ("ascii", "15H")])
def test_suit_signs_survive_any_pipe(encoding, cost):
    variables = {**os.environ, "PYTHONIOENCODING": encoding}
    done = subprocess.run([sys.executable, "-m", "umbra", "rules"], env=variables, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert f"Costs {cost}" in done.stdout.decode(encoding)


def test_starting_up_does_not_load_the_server():
    code = "import sys, umbra.cli; print([name for name in ('starlette', 'jinja2') if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize(("flags", "name"), [([], r"\w+ \w+"), (["--name", "Hope"], "Hope")])
def test_a_generated_site_has_a_name(tmp_path, flags, name):
    out = tmp_path / "site.umbra"
    command = ["generate", "--seed", "7", "--turns", "1", "--state", "thriving", "--out", str(out), *flags]
    assert CliRunner().invoke(app, command).exit_code == 0
    assert re.fullmatch(name, Game.loads(out.read_bytes()).record.journal.name)
