"""Whatever a release stored opens whole in this one. Never edit the files: write a migration."""

import json
import random
import shutil
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from tests.released import contents
from umbra import Game, Pack, Settings
from umbra.house_rules_file import read_house_rules
from umbra.library import Library
from umbra.library.forks import fork
from umbra.savefile import migrations, sketches
from umbra.web.app import create_app

HERE = Path(__file__).parent
FORMATS = sorted(HERE.glob("format-*"))
SAVES = sorted(HERE.glob("format-*/*.umbra"))
SINCE_FORMAT_2 = [folder for folder in FORMATS if folder.name != "format-1"]


def named(path):
    return path.relative_to(HERE).as_posix()


def expected(path):
    return json.loads(path.with_suffix(".json").read_text("utf-8"))


def as_far_as(now, then):
    """What there is now, less any keys that a later release has added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


def check_whole(game, then):
    assert as_far_as(contents.colony(game), then) == then


def test_the_present_format_has_its_files():
    kept = {path.name for path in (HERE / f"format-{migrations.VERSION}").iterdir()}
    assert {"mid-card.umbra", "mid-fight.umbra", "cyberspace.umbra", "library.sqlite3"} <= kept


@pytest.mark.parametrize("folder", FORMATS, ids=named)
def test_no_name_that_a_format_stores_has_gone(folder):
    then, now = expected(folder / "names"), contents.names()
    assert {kind: sorted(set(then[kind]) - set(now[kind])) for kind in then} == {kind: [] for kind in then}


@pytest.mark.parametrize("path", SAVES, ids=named)
def test_a_save_opens_whole_and_survives_being_saved_again(path):
    game = Game.loads(path.read_bytes())
    check_whole(game, expected(path))
    check_whole(Game.loads(game.dumps()), expected(path))


@pytest.mark.parametrize("path", SAVES, ids=named)
def test_a_save_plays_on_and_undoes_to_its_first_moment(path):
    game, rng = fork(Game.loads(path.read_bytes()), 10**6), random.Random(1)  # A fork is never Ironman.
    for _ in range(30):
        if game.prompt:
            game.answer(game.prompt.pick(rng).id)
    while game.can_undo:
        game.undo()
    assert game.view()["turn"] == expected(path)["undo"][0]


@pytest.mark.parametrize("folder", FORMATS, ids=named)
def test_a_library_opens_whole_and_takes_new_moves(folder, tmp_path):
    shutil.copy(folder / "library.sqlite3", tmp_path)
    then = expected(folder / "library")
    with Library(tmp_path) as library:
        assert {summary.id for summary in library.list(deleted=True)} == set(then["deleted"])
        assert {feat.progress.id for feat in library.feats()} >= set(then["challenges"])
        for colony in then["deleted"]:
            library.restore(colony)
        assert {summary.id for summary in library.list() if not summary.damaged} == set(then["colonies"])
        for colony, save in then["colonies"].items():
            game, revision = library.open(colony)
            check_whole(game, expected(folder / save))
            game.undo()
            library.save(colony, game, revision)
            assert library.open(colony)[0].view() == game.view()


@pytest.mark.parametrize("folder", SINCE_FORMAT_2, ids=named)
@pytest.mark.parametrize("source", ["library.sqlite3", "backup.zip"])
def test_a_library_or_its_backup_keeps_all_else_too(folder, source, tmp_path):
    if source == "library.sqlite3":
        shutil.copy(folder / source, tmp_path)
    with Library(tmp_path) as library:
        if source == "backup.zip":
            TestClient(create_app(library)).post("/restore", files={"file": (folder / source).read_bytes()})
        then = expected(folder / "backup")
        assert all(then.values())
        assert as_far_as(contents.besides_colonies(library), then) == then
        for colony, save in expected(folder / "library")["colonies"].items():
            check_whole(library.peek(colony), expected(folder / save))


@pytest.mark.parametrize("folder", SINCE_FORMAT_2, ids=named)
def test_a_pack_and_a_sketchbook_still_read(folder):
    then = expected(folder / "pack")
    assert as_far_as(contents.pack(Pack.loads((folder / "pack.toml").read_bytes())), then) == then
    drawn = {sketch.name: sketch for sketch in sketches.loads((folder / "sketchbook.json").read_bytes())}
    then = expected(folder / "backup")["sketchbook"]
    assert as_far_as(contents.plain(drawn), then) == then


def test_a_format_1_colony_shrinks_when_it_is_saved(tmp_path):
    old = HERE / "format-1"
    data = (old / "long-played.umbra").read_bytes()
    game = Game.loads(data)
    states = [moment.state() for moment in game.record.past]
    assert len(game.dumps()) < len(data) * 0.7
    assert [game.history.whole(index).state() for index in range(len(states))] == states
    shutil.copy(old / "library.sqlite3", tmp_path)
    with Library(tmp_path) as library:
        for summary in library.list():
            library.save(summary.id, *library.open(summary.id))
    assert library.path.stat().st_size < (old / "library.sqlite3").stat().st_size


@pytest.mark.parametrize("folder", FORMATS, ids=named)
def test_house_rules_still_read_and_play(folder):
    rules = read_house_rules((folder / "house-rules.toml").read_bytes())
    assert rules == expected(folder / "house-rules")
    assert Game.new(Settings(house_rules=rules)).view()["resources"] == rules["setup.supplies"]["resources"]
