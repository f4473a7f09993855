import io
import json
import time
import zipfile

import pytest
from starlette.testclient import TestClient

from umbra.library import Library
from umbra.model.ink import Stroke
from umbra.model.sketches import Sketch
from umbra.savefile import sketches
from umbra.savefile.sketches import BadSketchbook
from umbra.web.server.app import create_server_app


def line(*points, **more):
    points = [[x, y, 0.5] for x, y in points]
    return {"id": 1, "site": "home", "colour": "ink", "width": 2, "kind": "line", "points": points} | more


def add_stamp(client, name, *strokes):
    return client.post("/sketchbook/stamps", json={"name": name, "strokes": strokes})


def names(client):
    return [stamp["name"] for stamp in client.get("/sketchbook/stamps").json()]


def drawing(name="Bunks", entry="room.barracks", x=30.0):
    return Sketch(name, [Stroke(0, "", "plum", 2.0, [(x, 40.0, 0.5), (70.0, 60.0, 0.5)])], entry)


def file_of(**changes):
    sketch = {"name": "Bunks", "entry": "room.barracks", "strokes": [line((30, 40), (70, 60))]} | changes
    return json.dumps({"version": 1, "sketchbook": [sketch]}).encode()


def test_a_stamp_is_centred_and_stacked_as_it_was_on_the_map(client):
    over, under = line((310, 120), (330, 160)), line((310, 120), colour="plum", layer="under", order=9)
    stamp = add_stamp(client, " Old  boot ", over, under).json()
    assert stamp["name"] == "Old boot"
    assert [stroke["colour"] for stroke in stamp["strokes"]] == ["plum", "ink"]
    assert stamp["strokes"][1]["points"] == [[-10, -20, 0.5], [10, 20, 0.5]]
    assert client.get("/sketchbook/stamps").json() == [stamp]


def test_the_same_ink_makes_one_stamp_wherever_it_lay(client):
    add_stamp(client, "Boot", line((0, 0), (20, 40)))
    add_stamp(client, "Hat", line((0, 0), (40, 20)))
    add_stamp(client, "Boot again", line((500, 100), (520, 140), id=7))
    assert names(client) == ["Boot", "Hat"]


def test_a_stamp_is_renamed_deleted_and_brought_back(client):
    address = f"/sketchbook/{add_stamp(client, 'Boot', line((0, 0))).json()['id']}"
    assert client.post(f"{address}/name", json={"name": " "}).status_code == 422
    client.post(f"{address}/name", json={"name": "Wellington"})
    for _ in range(2):
        assert client.post(f"{address}/delete", json={}).status_code == 200
    assert names(client) == []
    client.post(f"{address}/restore", json={})
    assert names(client) == ["Wellington"]
    assert client.post("/sketchbook/unknown/delete", json={}).status_code == 404


def test_a_full_sketchbook_takes_none_of_a_file(library, monkeypatch):
    monkeypatch.setattr("umbra.library.sketchbook.MOST_SKETCHES", 2)
    library.sketchbook.keep(drawing())
    with pytest.raises(BadSketchbook, match="no room"):
        library.sketchbook.merge([drawing(x=31.0), drawing(x=32.0)])
    assert library.sketchbook.all() == [drawing()]


def test_a_damaged_sketch_costs_only_itself(library):
    library.sketchbook.merge([drawing("One"), drawing("Two", x=31.0)])
    with library.database.writing() as db:
        db.execute("UPDATE sketches SET strokes = replace(strokes, '70.0', '71.0') WHERE name = 'One'")
    assert [sketch.name for sketch in library.sketchbook.all()] == ["Two"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_reads_the_same_however_an_editor_saved_it(encoding):
    book = [drawing("Café")]
    text = json.dumps(json.loads(sketches.dumps(book)), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert sketches.loads(text.encode(encoding)) == book


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "empty"),
        (b"UMBRA\r\n\x1a\0\2", "not an UMBRA sketchbook, or it is damaged"),
        (file_of()[:-9], "not an UMBRA sketchbook, or it is damaged"),
        (b"[" * 100_000, "not an UMBRA sketchbook, or it is damaged"),
        (b'{"version": 1}', "not an UMBRA sketchbook"),
        (b'{"version": 2, "sketchbook": {}}', "newer UMBRA"),
        (b" " * (sketches.MOST_BYTES + 1), "32 MiB"),
        (b'{"version": 1, "sketchbook": [%s1]}' % (b"1," * 10**7), "list of sketches makes no sense"),
        (json.dumps({"version": 1, "sketchbook": [{"strokes": 1}] * 2001}).encode(), "2,000 sketches"),
        (file_of(name="x" * 81), "80 characters"),
        (file_of(entry='room."><script>'), "not the id of an entry"),
        (file_of(strokes=[]), "from 1 to 2,000 strokes"),
        (file_of(strokes=[line((1, 1))] * 2001), "from 1 to 2,000 strokes"),
        (file_of(strokes=[line(*[(1, 1)] * 5000)] * 11), "50,000 points"),
        (file_of(strokes=[line((1, 1), colour='red"/><script>')]), "neither one of the inks"),
        (file_of(strokes=[line((1, 1), width=300)]), "between -15 and 115"),
        (file_of(strokes=[line((1, 1), (1e300, 1))]), "Sketch 1 makes no sense"),
        (file_of(entry="", strokes=[line((1, 1), (9000, 1))]), "40 spaces across"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_quickly_with_the_cause(data, complaint):
    start = time.process_time()
    with pytest.raises(BadSketchbook, match=complaint):
        sketches.loads(data)
    assert time.process_time() - start < 1


def test_a_backup_holds_the_sketchbook_and_restoring_twice_doubles_nothing(client, library, tmp_path):
    library.sketchbook.merge([drawing("Theirs"), drawing("Boot", entry="")])
    backup = client.post("/backup").content
    with Library(tmp_path / "other") as other:
        other.sketchbook.keep(drawing("Mine"))
        elsewhere = TestClient(create_server_app(other), base_url=client.base_url)
        for report in "1 added, and 1 already here", "0 added, and 2 already here":
            assert report in elsewhere.post("/restore", files={"file": ("b.zip", backup)}).text
        assert [sketch.name for sketch in other.sketchbook.all()] == ["Mine", "Boot"]


def test_a_backup_with_a_bad_sketchbook_restores_nothing(client, library, land):
    tab = land()
    backup = io.BytesIO(client.post("/backup").content)
    with zipfile.ZipFile(backup, "a") as archive:
        archive.writestr("sketchbook.json", file_of(strokes=[]))
    response = client.post("/restore", files={"file": ("b.zip", backup.getvalue())})
    assert "Nothing was restored. sketchbook.json cannot be opened" in response.text
    assert [each.id for each in library.list()] == [tab.colony]
