"""Back up everything, and restore it."""

import io
import json
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from starlette.testclient import TestClient

from umbra import Game, Settings
from umbra.content.core.challenges import combine
from umbra.library import Library, NotSaved, backup_file, restoring
from umbra.library.backup_file import MANIFEST
from umbra.model.journal import Writing
from umbra.web.app import create_app
from umbra.web.http.host import Host

DAY = 24 * 60 * 60


class Device:
    def __init__(self, library):
        self.library, self.client = library, TestClient(create_app(library))

    def land(self, name="Tycho"):
        game = Game.new(Settings(seed=7, planet="goldilocks"), name)
        game.stack(cards=["10H", "9H"])
        return self.library.create(game)

    def change(self, colony, act):
        game, revision = self.library.open(colony)
        act(game)
        self.library.save(colony, game, revision)

    def dig(self, colony, which=0):
        self.change(colony, lambda game: game.answer(game.prompt.options[which].id))

    def write(self, colony, text):
        self.change(colony, lambda game: game.record.journal.writings.append(Writing(1, 1, text)))

    def back_up(self):
        return self.client.post("/backup").content

    def restore(self, data):
        return self.client.post("/restore", files={"file": ("backup.zip", data)})

    def records(self):
        return {each.id: self.library.open(each.id)[0].record for each in self.library.list()}

    def names(self):
        return sorted(each.name for each in self.library.list())

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.library.path)) as db, db:
            db.execute(statement, values)

    def dump(self):
        with self.library.database.reading() as db:
            return list(db.iterdump())


@pytest.fixture
def desk(library):
    return Device(library)


@pytest.fixture
def tablet(tmp_path):
    with Library(tmp_path / "tablet") as library:
        yield Device(library)


def rezipped(data, change=lambda name, body: (name, body)):
    with ZipFile(io.BytesIO(data)) as old, ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            if changed := change(name, old.read(name)):
                new.writestr(*changed)
    return out.getvalue()


def with_manifest(data, change):
    def edit(name, body):
        if name == MANIFEST:
            change(manifest := json.loads(body))
            body = json.dumps(manifest)
        return name, body

    return rezipped(data, edit)


def earn(device, colony):
    """A best that the colony's state no longer shows, as after an undo."""
    best = combine([])[0]
    device.sql("REPLACE INTO challenges VALUES (?, ?, ?, ?, '', 9)", colony, best.id, best.need, best.need)
    assert any(feat.progress.earned for feat in device.library.feats())


def test_everything_comes_back_and_a_second_restore_changes_nothing(desk, tablet):
    gone, kept = desk.land("Gone"), desk.land("Тихо <b>")
    desk.dig(gone)
    desk.write(kept, "We landed.")
    earn(desk, gone)
    desk.library.delete(gone)
    data = desk.back_up()
    assert "Тихо &lt;b&gt;" in tablet.restore(data).text
    assert tablet.records() == desk.records()
    assert tablet.library.list() == desk.library.list()
    assert tablet.library.list(deleted=True) == desk.library.list(deleted=True)
    assert set(tablet.library.feats()) == set(desk.library.feats())
    for device in (desk, tablet):
        before = device.dump()
        assert "Already here" in device.restore(data).text
        assert device.dump() == before
    saved = ZipFile(io.BytesIO(data)).read(f"deleted/gone-{gone}.umbra")
    assert Game.loads(saved).view()["resources"] == 31


def test_newer_play_stays_and_older_play_catches_up(desk, tablet):
    colony = desk.land()
    tablet.restore(old := desk.back_up())
    tablet.dig(colony)
    tablet.write(colony, "Deeper.")
    newer = tablet.records()
    tablet.restore(old)
    assert tablet.records() == newer
    assert "Brought up to date" in desk.restore(tablet.back_up()).text
    assert desk.records() == newer


def test_an_undo_since_the_backup_is_not_overwritten(desk):
    desk.dig(colony := desk.land())
    data = desk.back_up()
    desk.change(colony, Game.undo)
    desk.restore(data)
    assert sorted(len(record.answers) for record in desk.records().values()) == [0, 1]
    assert desk.records()[colony].answers == []


@pytest.mark.parametrize(("act", "ours", "theirs"), [(Device.dig, 0, 1), (Device.write, "Ours", "Theirs")])
def test_a_colony_that_has_diverged_is_kept_beside_the_other_once(desk, tablet, act, ours, theirs):
    colony = desk.land()
    tablet.restore(desk.back_up())
    act(desk, colony, ours)
    act(tablet, colony, theirs)
    own = desk.records()[colony]
    for _ in range(2):
        desk.restore(tablet.back_up())
        tablet.restore(desk.back_up())
        tablet.dig(colony)
    desk.restore(tablet.back_up())
    assert desk.names() == tablet.names() == ["Tycho", "Tycho (from a backup)"]
    assert desk.records()[colony] == own
    assert desk.records()[f"{colony}-2"].answers == tablet.records()[colony].answers
    assert desk.client.get(f"/colonies/{colony}-2").status_code == 200


def test_a_damaged_colony_is_named_and_keeps_its_challenges(desk, tablet):
    desk.dig(broken := desk.land("Broken"))
    desk.land("Sound")
    earn(desk, broken)
    older = desk.back_up()
    desk.sql("UPDATE pieces SET body = x'00' WHERE colony = ? AND part = 'now'", broken)
    response = desk.client.post("/backup")
    assert response.headers["content-disposition"].endswith("-1-damaged.zip")
    assert "<bdi>Broken</bdi>" in desk.client.get("/backup/status").text
    assert f"damaged/broken-{broken}.msgpack" in ZipFile(io.BytesIO(response.content)).namelist()
    for _ in range(2):
        assert "Damaged before the backup" in tablet.restore(response.content).text
    assert tablet.names() == ["Sound"]
    assert set(desk.library.feats()) == {feat._replace(deleted=False) for feat in tablet.library.feats()}
    desk.restore(older)
    desk.restore(older)
    assert desk.names() == ["Broken", "Broken (from a backup)", "Sound"]


def test_a_backup_that_was_unzipped_and_zipped_again_restores(desk, tablet):
    desk.land()
    later = with_manifest(desk.back_up(), lambda manifest: manifest.update(portraits=[]))
    tablet.restore(rezipped(later, lambda name, body: (f"umbra-backup/{name}", body)))
    assert tablet.records() == desk.records()


def flipped(data):
    at = data.rindex(b"UMBRA\r\n") + 40
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


BAD_FILES = {
    "is empty": lambda data: b"",
    "not an UMBRA backup": lambda data: b"Dear diary",
    "Import a colony.": lambda data: Game.new().dumps(),
    "cut short": lambda data: data[:-30],
    "cannot be unpacked": flipped,
    f"has no {MANIFEST}": lambda data: rezipped(data, lambda *file: file[0] != MANIFEST and file),
    "is missing": lambda data: rezipped(data, lambda *file: "last" not in file[0] and file),
    "cannot be opened": lambda data: rezipped(data, lambda n, body: (n, body[:-9] if "last" in n else body)),
    "newer UMBRA": lambda data: with_manifest(data, lambda it: it.update(version=2, colonies=None)),
    "makes no sense": lambda data: with_manifest(data, lambda it: it["colonies"][1].update(id="../x")),
    "a colony twice": lambda data: with_manifest(data, lambda it: it["colonies"].append(it["colonies"][0])),
    "is over 32 MiB": lambda data: rezipped(
        data, lambda name, _: name == MANIFEST and (name, bytes(2**25 + 1))
    ),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(desk, tablet, cause):
    desk.land("First")
    desk.land("Last")
    before = tablet.dump()
    response = tablet.restore(BAD_FILES[cause](desk.back_up()))
    assert response.status_code == 422
    assert cause in response.text
    assert tablet.dump() == before


@pytest.mark.parametrize("size", [200, 2_000_000])
def test_an_oversized_file_is_refused(desk, monkeypatch, size):
    monkeypatch.setattr(backup_file, "MOST_BYTES", 100)
    assert f"Nothing was restored. {backup_file.TOO_LARGE}" in desk.restore(bytes(size)).text


def test_a_restore_that_fills_the_disk_can_be_finished(desk, tablet, monkeypatch):
    desk.land("First")
    desk.land("Last")
    data, write = desk.back_up(), restoring.write_game

    def write_until_full(db, colony, game, *rest):
        if game.record.journal.name == "Last":
            raise NotSaved("The disk is full.")
        return write(db, colony, game, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(restoring, "write_game", write_until_full)
        assert "stopped early" in tablet.restore(data).text
    assert tablet.names() == ["First"]
    tablet.restore(data)
    assert tablet.records() == desk.records()


@pytest.mark.parametrize(
    ("persistent", "days", "promise"),
    [(None, 7, None), (True, 7, "has promised"), (False, 1, "not promised")],
)
def test_a_backup_is_due_when_play_has_waited_too_long(desk, monkeypatch, persistent, days, promise):
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(time, "time", lambda: clock.now)
    monkeypatch.setattr(Host, "storage_is_persistent", persistent)

    def is_due_after(wait):
        clock.now += wait * DAY
        return "A backup is due" in desk.client.get("/").text

    assert "Back up everything" not in desk.client.get("/").text
    colony = desk.land()
    home = desk.client.get("/").text
    assert promise in home if promise else "promised" not in home
    assert not is_due_after(days - 0.1)
    desk.dig(colony)
    assert is_due_after(0.2)
    desk.back_up()
    assert not is_due_after(30)
    desk.dig(colony)
    assert not is_due_after(0)
    assert is_due_after(days + 0.1)

    desk.back_up()
    dot = {"id": 1, "site": "home", "colour": "ink", "width": 2, "points": [[0, 0, 0.5]]}
    stamp = desk.client.post("/sketchbook/stamps", json={"name": "Dot", "strokes": [dot]}).json()
    assert not is_due_after(days - 0.1)
    assert is_due_after(0.2)
    desk.back_up()
    assert not is_due_after(30)
    desk.client.post(f"/sketchbook/{stamp['id']}/name", json={"name": "Spot"})
    assert is_due_after(days + 0.1)
