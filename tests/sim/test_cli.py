import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

from umbra import Game
from umbra.cli import app

QUICK = ("simulate", "--bot", "random", "--games", "4", "--workers", "1", "--max-turns", "5")


def umbra(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_the_json_has_the_promised_keys_whatever_the_number_of_workers():
    alone, shared = (json.loads(umbra(*QUICK, "--json", "--workers", n).stdout) for n in (1, 2))
    assert alone == shared
    assert (alone["games"], alone["errors"]) == (4, 0) and alone["decisions"] > 4
    assert list(alone["outcomes"]) == ["gambit", "collector", "fallen", "unfinished"]


def test_flags_override_the_preset(tmp_path):
    (tmp_path / "rules.toml").write_text("[start]\nfunding = 99\n")
    flags = "--preset short --grace-turns 0 --planet inhabited --terraformer dying --no-combat --layers"
    result = umbra(
        *QUICK, "--json", *flags.split(), "--cyberspace", "ad-hoc", "--house-rules", tmp_path / "rules.toml"
    )
    assert json.loads(result.stdout)["settings"] == [
        {
            "seed": 1,
            "planet": "inhabited",
            "layers": True,
            "terraformers": ["dying"],
            "cyberspace": "ad-hoc",
            "combat": False,
            "gambit_by": 5,
            "joker_by": 17,
            "deep_jokers": True,
            "house_rules": {"setup.supplies": {"funding": 99}},
        }
    ]


def test_errors_are_shown_with_their_seeds_and_fail_the_command(tmp_path):
    pytest.importorskip("matplotlib")
    page, rows = tmp_path / "report.html", tmp_path / "games.csv"
    result = umbra(
        *QUICK,
        "--games",
        20,
        "--bot",
        "tests.sim.bots:Unlucky",
        "--each-terraformer",
        "--html",
        page,
        "--csv",
        rows,
    )
    games = list(csv.DictReader(rows.read_text("utf-8").splitlines()))
    failed = [game["seed"] for game in games if game["outcome"] == "error"]
    assert result.exit_code == 1 and len(games) == 20
    assert failed and all(f"Seed {seed} " in result.stdout for seed in failed)
    html = page.read_text("utf-8")
    assert html.count("data:image/svg+xml") == 3 and "By Terraformer" in html
    assert "&lt;b&gt;no air" in html


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--bot genius", "no bot called"),
        ("--bot nowhere:Bot", "Cannot import nowhere"),
        ("--bot json:JSONDecoder", "decide"),
        ("--planet mars", "goldilocks"),
        ("--gambit-by -1", "gambit_by"),
        (f"--seed {2**63 - 2}", "seed"),
        ("--house-rules missing.toml", "Cannot read"),
        ("--house-rules pyproject.toml", "Line"),
        ("--csv no/such/folder.csv", "no folder"),
    ],
)
def test_bad_input_is_explained(flags, complaint):
    result = umbra(*QUICK, *flags.split())
    assert result.exit_code == 1 and complaint in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group, as a terminal does")
def test_ctrl_c_stops_the_workers_and_prints_what_is_done(tmp_path):
    (tmp_path / "stalling.py").write_text(
        "import pathlib, time\n"
        "class Bot:\n"
        "    made = 0\n"
        "    def __init__(self):\n"
        "        Bot.made += 1\n"
        "        if Bot.made == 5:\n"
        "            time.sleep(1)\n"
        "            pathlib.Path('stalled').touch()\n"
        "            time.sleep(600)\n"
        "    def decide(self, table, prompt):\n"
        "        return prompt.options[0].id\n"
    )
    command = [
        sys.executable,
        "-m",
        "umbra",
        *QUICK,
        "--games=50",
        "--workers=2",
        "--bot=stalling:Bot",
        "--json",
    ]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # A background job inherits it ignored.
    ) as process:
        while not (tmp_path / "stalled").exists() and process.poll() is None:
            time.sleep(0.1)
        os.killpg(process.pid, signal.SIGINT)
        output, complaints = process.communicate(timeout=60)
    summary = json.loads(output)
    assert process.returncode == 130 and b"Traceback" not in complaints, complaints.decode()
    assert summary["interrupted"] and 4 <= summary["games"] <= 8 and summary["errors"] == 0


def test_generate_writes_a_colony_of_that_planet_and_age(tmp_path):
    out = tmp_path / "ready.umbra"
    result = umbra(
        "generate", "--seed", 7, "--turns", 8, "--planet", "inhabited", "--name", "Hope", "--out", out
    )
    game = Game.loads(out.read_bytes())
    assert result.exit_code == 0
    assert (game.view()["turn"], game.table.settings.planet, game.record.journal.name) == (
        9,
        "inhabited",
        "Hope",
    )


@pytest.mark.parametrize("command", [("generate", "--turns", 1, "--out"), (*QUICK, "--csv")])
def test_a_file_is_replaced_only_by_force(tmp_path, command):
    out = tmp_path / "precious"
    out.write_bytes(b"mine")
    refused = umbra(*command, out)
    assert (refused.exit_code, out.read_bytes()) == (1, b"mine")
    assert "--force" in refused.stderr
    assert umbra(*command, out, "--force").exit_code == 0
    assert out.read_bytes() != b"mine"
    assert list(tmp_path.iterdir()) == [out]
