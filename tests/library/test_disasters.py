"""Real processes, real signals and real refusals from the disk."""

import multiprocessing
import os
import random
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.savefile.playing import move, played
from umbra.library import Library, NotSaved, database

KILLS = int(os.environ.get("UMBRA_KILLS", "10"))
NOBODY = 65534
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def in_a_process(function, *arguments):
    process = multiprocessing.get_context("spawn").Process(target=function, args=arguments, daemon=True)
    process.start()
    return process


def passes_in_a_process(function, *arguments):
    process = in_a_process(function, *arguments)
    process.join(60)
    return process.exitcode == 0


def scripted_move(game, revision):
    """The same in every process, so that the test knows what each revision must hold."""
    luck = random.Random(revision)
    if luck.random() < 0.3 and game.can_undo:
        game.undo()
    move(game, luck)


def play_for_ever(folder, colony, acknowledge):
    library = Library(folder)
    game, revision = library.open(colony)
    while True:
        scripted_move(game, revision)
        revision = library.save(colony, game, revision)
        acknowledge.send(revision)


def test_kill_9_loses_no_acknowledged_move(tmp_path):
    luck = random.Random(0)
    for kill in range(KILLS):
        if kill % 10 == 0:
            expected, at = played(0, seed=kill), 1
            with Library(tmp_path) as library:
                colony = library.create(expected)
        heard, said = multiprocessing.Pipe(duplex=False)
        player = in_a_process(play_for_ever, tmp_path, colony, said)
        said.close()
        acknowledged = heard.recv()
        time.sleep(luck.uniform(0, 0.05))
        assert player.is_alive()
        player.kill()
        player.join()
        with heard, pytest.raises((EOFError, BrokenPipeError)):
            while True:
                acknowledged = heard.recv()
        with Library(tmp_path) as library:
            game, revision = library.open(colony)
        assert revision in (acknowledged, acknowledged + 1)
        while at < revision:
            scripted_move(expected, at)
            at += 1
        assert game.record == expected.record


def refused_then_saved(folder, trouble):
    game, luck = played(10), random.Random(0)
    library = Library(folder)
    colony, saved = library.create(game), game.copy()
    with trouble(library):
        for _ in range(3):
            move(game, luck)
            with pytest.raises(NotSaved, match="Not saved"):
                library.save(colony, game, 1)
            assert [summary.damaged for summary in library.list()] == [False]
            assert library.open(colony)[0].record == saved.record
    assert library.save(colony, game, 1) == 2
    library.close()
    assert library.open(colony)[0].record == game.record
    library.close()


@contextmanager
def full_disk(library):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only_disk(library):
    library.close()
    folder, user = library.path.parent, os.geteuid()
    library.path.chmod(0o444)
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)  # Permissions do not bind root.
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)
        library.path.chmod(0o644)


@contextmanager
def another_writer(library):
    library.close()
    database.BUSY_SECONDS = 0.05
    with closing(sqlite3.connect(library.path)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(
    "trouble",
    [pytest.param(full_disk, marks=posix), pytest.param(read_only_disk, marks=posix), another_writer],
)
def test_a_refused_save_loses_nothing_and_play_resumes(trouble):
    with tempfile.TemporaryDirectory() as folder:  # Not tmp_path, which only its owner can reach.
        assert passes_in_a_process(refused_then_saved, Path(folder), trouble)


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(NotSaved, match="file"):
        Library(tmp_path / "file" / "folder").create(played(0))
