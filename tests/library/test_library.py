import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta

import pytest

from tests.savefile.playing import move, peaceful, played
from umbra import BadSave, Game
from umbra.library import Library, NoSuchColony, Stale, Unreadable, rows, schema
from umbra.model.journal import Stroke
from umbra.savefile import migrations


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


@pytest.fixture
def written(monkeypatch):
    """The part and size of each row written."""
    noted, put = [], rows.Rows._put

    def noting(self, part, position, body):
        noted.append((part, len(body)))
        put(self, part, position, body)

    monkeypatch.setattr(rows.Rows, "_put", noting)
    return noted


def test_the_list_describes_each_colony_last_played_first(library):
    game = played(10)
    first, second = library.create(game), library.create(played(0))
    assert [summary.id for summary in library.list()] == [second, first]
    game.abandon()
    library.save(first, game, library.revision(first))
    top, bottom = library.list()
    assert top[:6] == (first, "Tycho", "planet.goldilocks", game.view()["turn"], "fallen", True)
    assert abs(datetime.now(UTC) - top.updated) < timedelta(minutes=1)
    assert (bottom.outcome, bottom.over, bottom.damaged) == (None, False, False)


def test_undo_survives_a_restart(library, other):
    game = played(20)
    reopened, _ = other.open(library.create(game))
    while game.can_undo:
        game.undo()
        reopened.undo()
        assert reopened.record == game.record
    assert not reopened.can_undo


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_between_saves_the_library_holds_the_game(library, other, monkeypatch, seed):
    monkeypatch.setattr("umbra.savefile.history.FULL_UNDO_TURNS", 2)
    game, luck = played(0, seed), random.Random(seed)
    colony, revision, earlier = library.create(game), 1, game.copy()
    for _ in range(100):
        for _ in range(luck.choice([0, 0, 0, 1, 3])):
            if game.can_undo:
                game.undo()
        for _ in range(luck.choice([0, 1, 1, 5])):
            move(game, luck)
        match luck.randrange(15):
            case 0:
                game, earlier = earlier, game.copy()
            case 1 if game.prompt:
                game.answer(game.prompt.options[0].id, join=True)
            case 2:
                game.run(lambda prompt: luck.choice(prompt.options).id, lambda state: luck.random() < 0.1)
            case 3:
                game.record.journal.name = f"Colony {revision}"
            case 4:
                game, revision = library.open(colony)
        revision = library.save(colony, game, revision)
        assert other.open(colony)[0].record == game.record


def test_a_move_writes_a_few_rows_however_long_the_history(library, written):
    colony = library.create(peaceful(40))
    assert len(written) > 50
    game, revision = library.open(colony)
    for change in (lambda: game.answer(game.prompt.options[0].id), game.undo, game.undo):
        written.clear()
        change()
        revision = library.save(colony, game, revision)
        assert 1 <= len(written) <= 6
        assert not any(part.startswith("journal") for part, _ in written)


def test_adding_to_the_journal_writes_only_its_end(library, other, written, monkeypatch):
    monkeypatch.setattr(rows, "SLICE", 8)
    game = played(0)
    game.record.journal.name = "x" * 70
    colony = library.create(game)
    written.clear()
    game.record.journal.name += "y"
    library.save(colony, game, 1)
    assert [part for part, _ in written].count("journal.name") == 2  # Its length, and its end.
    game.record.journal.name = "x" * 40
    library.save(colony, game, 2)
    assert other.open(colony)[0].record.journal.name == "x" * 40


def test_ink_is_kept_and_a_move_does_not_write_it_again(library, other, written):
    game = played(0)
    strokes, points = game.record.journal.strokes, [(1.0, 2.0, 0.5)] * 100
    strokes += [Stroke(number, "home", "ink", 2.0, points) for number in range(200)]
    colony = library.create(game)
    written.clear()
    move(game, random.Random(0))
    library.save(colony, game, 1)
    assert not any(part.startswith(("journal", "strokes")) for part, _ in written)
    del strokes[3]
    strokes.append(Stroke(200, "home", "ink", 2.0, points))
    library.save(colony, game, 2)
    assert [part for part, _ in written].count("strokes") == 1
    assert other.open(colony)[0].record.journal == game.record.journal


def test_a_colony_too_large_for_a_file_still_opens_from_the_library(library, monkeypatch):
    monkeypatch.setattr("umbra.savefile.limits.JOURNAL_BYTES", 4)
    game = played(3)
    with pytest.raises(BadSave, match="notes and ink"):
        Game.loads(game.dumps())
    assert library.open(library.create(game))[0].record == game.record


def test_a_stale_save_changes_nothing(library, other):
    mine = played(5)
    colony = library.create(mine)
    theirs, revision = other.open(colony)
    move(theirs, random.Random(0))
    assert other.save(colony, theirs, revision) == library.revision(colony) == revision + 1
    mine.undo()
    with pytest.raises(Stale):
        library.save(colony, mine, revision)
    assert library.open(colony)[0].record == theirs.record


def test_racing_threads_and_servers_lose_no_update(library, other):
    colony = library.create(played(0))

    def add_letters(server):
        added = 0
        while added < 10:
            game, revision = server.open(colony)
            game.record.journal.name += "+"
            with suppress(Stale):
                server.save(colony, game, revision)
                added += 1

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_letters, [library, library, other, other]))
    assert library.list()[0].name == "Tycho" + "+" * 40


def test_servers_can_start_together_on_a_new_folder(tmp_path):
    def start(game):
        with Library(tmp_path / "new") as library:
            return library.create(game)

    with ThreadPoolExecutor(6) as pool:
        colonies = list(pool.map(start, [played(0)] * 6))
    with Library(tmp_path / "new") as library:
        assert sorted(summary.id for summary in library.list()) == sorted(colonies)


def test_a_name_stays_text_and_one_too_long_is_not_saved(library):
    game, name = played(3), "'); DROP TABLE colonies; -- <b>♥"
    colony = library.create(game)
    game.record.journal.name = name
    revision = library.save(colony, game, 1)
    game.record.journal.name = "x" * 81
    with pytest.raises(ValueError, match="at most 80"):
        library.save(colony, game, revision)
    assert library.list()[0].name == library.open(colony)[0].record.journal.name == name


def test_a_deleted_colony_can_be_restored(library, other):
    game = played(5)
    colony = library.create(game)
    library.delete(colony)
    assert library.list() == []
    assert [summary.id for summary in library.list(deleted=True)] == [colony]
    with pytest.raises(NoSuchColony):
        library.save(colony, game, 1)
    other.restore(colony)
    assert library.open(colony)[0].record == game.record


@pytest.mark.parametrize("method", ["open", "revision", "delete", "restore"])
@pytest.mark.parametrize("colony", ["nope", "\ud800", "\0"])
def test_an_unknown_id(library, method, colony):
    with pytest.raises(NoSuchColony):
        getattr(library, method)(colony)


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE pieces SET body = x'00' WHERE part = 'now' AND colony = ?",
        "UPDATE pieces SET body = 'text' WHERE part = 'events' AND colony = ?",
        "DELETE FROM pieces WHERE part = 'events' AND colony = ?",
        "DELETE FROM pieces WHERE colony = ?",
        "UPDATE colonies SET format = 99 WHERE id = ?",
        "UPDATE colonies SET format = 'x', turn = 'x', name = CAST(x'ff' AS TEXT) WHERE id = ?",
    ],
)
def test_one_damaged_colony_does_not_hide_the_others(library, harm):
    game = played(10)
    sound, broken = library.create(game), library.create(game)
    sql(library.path, harm, broken)
    with pytest.raises(BadSave):
        library.open(broken)
    assert {summary.id: summary.damaged for summary in library.list()} == {sound: False, broken: True}
    assert library.open(sound)[0].record == game.record
    library.delete(broken)
    assert len(library.list()) == 1


def test_a_damaged_latest_move_shows_in_the_list_before_it_is_opened(library):
    library.create(played(3))
    sql(library.path, "UPDATE pieces SET checksum = checksum + 1 WHERE part = 'now'")
    assert library.list()[0].damaged


@pytest.mark.parametrize("cause", ["not a database", "not an UMBRA library", "newer UMBRA"])
def test_a_file_that_is_not_ours_to_change_is_left_alone(library, cause):
    if cause == "not a database":
        library.path.write_bytes(b"a shopping list" * 100)
    elif cause == "newer UMBRA":
        library.create(played(0))
        library.close()
        sql(library.path, "PRAGMA user_version = 99")
    else:
        sql(library.path, "CREATE TABLE recipes (name)")
    before = library.path.read_bytes()
    with pytest.raises(Unreadable, match=cause):
        library.list()
    assert library.path.read_bytes() == before


def test_a_schema_upgrade_backs_the_library_up_first(library, other, monkeypatch):
    game = played(5)
    colony = library.create(game)
    monkeypatch.setattr(schema, "UPGRADES", [*schema.UPGRADES, ("UPDATE colonies SET name = 'Upgraded'",)])
    assert other.list()[0].name == "Upgraded"
    assert other.open(colony)[0].record == game.record
    (backup,) = library.path.parent.glob("library-before-*.sqlite3")
    assert sql(backup, "SELECT name FROM colonies") == [("Tycho",)]


def test_a_failed_upgrade_changes_nothing(library, other, monkeypatch):
    library.create(played(0))
    with monkeypatch.context() as patch:
        patch.setattr(schema, "UPGRADES", [*schema.UPGRADES, ("DELETE FROM colonies", "NONSENSE")])
        with pytest.raises(Unreadable):
            other.list()
    assert len(other.list()) == 1


def test_a_colony_in_an_older_format_is_upgraded_once_after_a_backup(library, other, monkeypatch):
    game, old = played(5), migrations.VERSION
    colony = library.create(game)
    richer = migrations.Migration(state=lambda state: state.update(funding=state["funding"] + 1))
    monkeypatch.setattr(migrations, "VERSION", old + 1)
    monkeypatch.setitem(migrations.MIGRATIONS, old, richer)
    other.save(colony, *other.open(colony))
    assert other.open(colony)[0].record.past[0].state().funding == game.record.past[0].state().funding + 1
    (backup,) = library.path.parent.glob("library-before-*.sqlite3")
    assert sql(backup, "SELECT format FROM colonies") == [(old,)]


def test_a_move_encodes_nothing_of_the_journal(library, monkeypatch):
    game = played(0)
    game.record.journal.strokes.append(Stroke(1, "home", "ink", 2.0, [(1.0, 2.0, 0.5)]))
    game.record.journal.names["room:1"] = "Nest"
    colony = library.create(game)
    game, revision = library.open(colony)
    encoded, encode = [], rows.msgpack.encode
    monkeypatch.setattr(rows.msgpack, "encode", lambda value: encoded.append(value) or encode(value))
    library.save(colony, game, revision)
    assert encoded == [game.record.now]


def test_a_change_to_the_journal_raises_the_revision_but_is_not_a_move(library, other):
    game = played(0)
    colony = library.create(game)
    library.save(colony, game, 1, journal_only=True)
    assert other.revisions(colony) == (2, 1)
    library.save(colony, game, 2)
    assert other.revisions(colony) == (3, 2)
