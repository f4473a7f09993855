"""What docs/python.md promises. Add to these lists freely; to change a line breaks somebody's program."""

import json
import re
from importlib import import_module
from inspect import Parameter, signature
from pathlib import Path
from random import Random

import pytest
import typer
from typer.testing import CliRunner

from tests.support import colony
from umbra import Game, Pack, Prompt, Settings
from umbra.bots import Bot, Commander, RandomBot, view
from umbra.cli import app
from umbra.export import Options, export, write
from umbra.export.formats import FORMATS
from umbra.sim import generate, simulate

PAGE = (Path(__file__).parent.parent / "docs" / "python.md").read_text("utf-8")

NAMES = {
    "umbra": "Game Settings Pack Prompt Option IllegalAnswer BadSave RuleError",
    "umbra.bots": "Bot Commander RandomBot view",
    "umbra.sim": "simulate generate Report Result",
    "umbra.export": "export write Options File ExportError",
}
CALLS = {
    Game.new: lambda settings, *, name="": ...,
    Game.loads: lambda data: ...,
    Game.dumps: lambda self: ...,
    Game.answer: lambda self, answer, *, skip=False: ...,
    Game.stack: lambda self, *, cards=(), dice=(): ...,
    Game.undo: lambda self: ...,
    Game.redo: lambda self: ...,
    Game.copy: lambda self, *, seed=None: ...,
    Game.view: lambda self: ...,
    Game.abandon: lambda self: ...,
    Game.override: lambda self: ...,
    Game.switch_on: lambda self, mode: ...,
    Pack.loads: lambda data: ...,
    Prompt.pick: lambda self, rng: ...,
    Settings.short_campaign: lambda: ...,
    **dict.fromkeys((Bot, Commander, RandomBot), lambda rng: ...),
    **dict.fromkeys((Bot.decide, Commander.decide, RandomBot.decide), lambda self, table, prompt: ...),
    view: lambda table: ...,
    simulate: lambda settings, games, *, bot="commander", max_turns=2000, play_on=False, executor=None: ...,
    generate: lambda settings, turns, *, name="", state=None: ...,
    export: lambda game, format, *, options=None, stem="colony": ...,
    write: lambda files, folder, *, force=False: ...,
    Options: lambda *, layout="booklet", paper="a4", outlines=False, theme="paper", audience="gm": ...,
}
SETTINGS = {
    **{"planet": None, "terraformers": (), "cyberspace": "off", "house_rules": {}, "packs": ()},
    **{"combat": True, "upkeep": True, "ironman": False, "gambit_by": 0, "joker_by": 0, "grace_turns": 0},
    **dict.fromkeys(("layers", "slow_pace", "deep_jokers", "discard_pile", "real_deck", "swap_sides"), False),
}
ATTRIBUTES = {
    "game": "prompt can_undo can_redo",
    "settings": "seed",
    "pack": "id name version",
    "prompt": "kind text options unavailable",
    "option": "id label entry note warning cost reason",
    "cost": "resources funding",
    "bot": "rng",
    "report": "outcomes results summary",
    "result": "seed outcome planet terraformers turns depth decisions gambit_turn cause terrors",
    "file": "name data",
}
PLACE = "x depth row site"
KEYS = {
    "view": "turn phase round planet resources funding power food mouths outcome effects",
    "spaces": f"room damaged working finds links {PLACE}",
    "units": f"id kind strength {PLACE}",
    "troops": f"id kind strength {PLACE}",
    "enemies": f"id kind strength name traits {PLACE}",
    "artefacts": f"id name traits {PLACE}",
    "expeditions": f"damage resources funding discoveries {PLACE}",
    "rules": "id name book card resources funding power strength text",
    "simulate": "games decisions errors outcomes win_rate",
    "outcomes": "gambit collector fallen unfinished",
    "win_rate": "wins games rate low high",
    "csv": ATTRIBUTES["result"],
    "formats": "svg png pdf html md dd2vtt",
}
SETTINGS_FLAGS = """--preset --planet --terraformer --layers --cyberspace --slow-pace --combat --no-combat
    --upkeep --no-upkeep --swap-sides --gambit-by --joker-by --grace-turns --deep-jokers --no-deep-jokers
    --discard-pile
    --house-rules --pack"""
FLAGS = {
    "umbra": "--port --host --no-browser --data-dir --house-rules --pack",
    "rules": "--json --pack",
    "export": "--out --layout --paper --outlines --theme --audience --force",
    "generate": f"--out --seed --turns --state --name --force {SETTINGS_FLAGS}",
    "simulate": f"""--games --seed --bot --workers --max-turns --play-on --each-terraformer --json --csv
        --html --force {SETTINGS_FLAGS}""",
}


def missing(promised, found):
    """The promised words that are not among those found, for each thing that lacks any."""
    lacking = {thing: set(words.split()) - set(found[thing]) for thing, words in promised.items()}
    return {thing: words for thing, words in lacking.items() if words}


def printed(command):
    return json.loads(CliRunner().invoke(app, command.split()).stdout)


@pytest.mark.parametrize("name", NAMES)
def test_a_module_exports_what_is_promised_and_nothing_that_the_page_leaves_out(name):
    module = import_module(name)
    (row,) = re.findall(rf"^\| `{re.escape(name)}` \| (`\w.*) \|$", PAGE, re.MULTILINE)
    assert sorted(module.__all__) == sorted(re.findall(r"\w+", row))
    assert set(NAMES[name].split()) <= set(module.__all__) <= set(dir(module))


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__qualname__)
def test_a_promised_call_still_works(function):
    now, then = signature(function), signature(CALLS[function]).parameters.values()
    required = {each.name: each.name for each in then if each.default is Parameter.empty}
    optional = {each.name: each.default for each in then if each.default is not Parameter.empty}
    assert now.bind(*required).arguments == now.bind(**required).arguments == required
    now.bind(*required, **optional)
    assert {name: now.parameters[name].default for name in optional} == optional


def test_the_settings_keep_their_names_and_defaults():
    assert Settings(seed=1, **SETTINGS) == Settings(seed=1)


def test_things_keep_their_attributes():
    game = colony().explore(0, 1, "2H")
    option = next(option for option in game.prompt.options if option.id == "build:room.barracks")
    report = simulate(Settings(seed=1), 1, max_turns=1)
    things = {
        **{
            "game": game,
            "settings": Settings(),
            "prompt": game.prompt,
            "option": option,
            "cost": option.cost,
        },
        **{"bot": Commander(Random()), "report": report, "result": report.results[0]},
        "pack": Pack.loads('[pack]\nid = "a"\nname = "A"'),
        "file": export(game, "svg")[0],
    }
    assert missing(ATTRIBUTES, {name: dir(thing) for name, thing in things.items()}) == {}


def test_data_keeps_its_keys(tmp_path, monkeypatch):
    game = colony(upkeep=False).shaft(6).room("motor-pool", 2, 0)
    game.explore(1, 5, "RJ", "2H", "3H").play("expedition", "at:2,0")
    game.play("end-turn", cards=["2H"]).explore(0, 7, "BJ", "2H", "4H", "7H")
    monkeypatch.chdir(tmp_path)
    summary = printed("simulate --games 1 --max-turns 1 --preset short --bot random --json --csv games.csv")
    found = {
        **{key: items[0] for key, items in game.view().items() if key in KEYS},
        **{"view": game.view(), "rules": printed("rules --json")[0], "formats": FORMATS},
        **{"simulate": summary, "outcomes": summary["outcomes"], "win_rate": summary["win_rate"]},
        "csv": Path("games.csv").read_text().splitlines()[0].split(","),
    }
    assert missing(KEYS, found) == {}


def test_commands_keep_their_flags():
    root = typer.main.get_command(app)
    found = {
        name: [flag for each in command.params for flag in each.opts + each.secondary_opts]
        for name, command in {"umbra": root, **root.commands}.items()
    }
    assert missing(FLAGS, found) == {}


def test_the_page_names_all_that_is_promised():
    promised = " ".join([*ATTRIBUTES.values(), *KEYS.values(), *FLAGS.values(), *SETTINGS]).split()
    named = re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", PAGE)))
    assert set(promised) - set(named) == set()
