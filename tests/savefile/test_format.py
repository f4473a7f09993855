import tracemalloc
import zlib

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from tests.savefile.playing import played, tampered
from umbra import BadSave, Game
from umbra.engine.table import Taped
from umbra.model.events import Event
from umbra.model.spaces import Space
from umbra.model.spots import Spot
from umbra.savefile import format as savefile
from umbra.savefile import limits, migrations
from umbra.savefile.record import compress

HEADER = b"UMBRA\r\n\x1a\x00\x02"


@pytest.fixture
def game():
    return played(25)


def refusal(data):
    with pytest.raises(BadSave) as caught:
        Game.loads(data)
    return str(caught.value)


def zeros(mebibytes):
    packer = zlib.compressobj(1)
    return b"".join(packer.compress(bytes(limits.MIB)) for _ in range(mebibytes)) + packer.flush()


def peak_while_refusing(data):
    tracemalloc.start()
    try:
        assert "too large" in refusal(data)
        return tracemalloc.get_traced_memory()[1] / limits.MIB
    finally:
        tracemalloc.stop()


def test_a_file_holds_the_whole_game(game):
    loaded = Game.loads(game.dumps())
    assert (loaded.record, loaded.prompt, loaded.view()) == (game.record, game.prompt, game.view())


def test_a_file_cut_anywhere_is_cut_short(game):
    data = game.dumps()
    for length in (*range(1, 30), *range(30, len(data), 97), len(data) - 1):
        assert "cut short" in refusal(data[:length])


def test_a_changed_byte_is_noticed_anywhere(game):
    data = game.dumps()
    for index in (*range(12), *range(12, len(data), 61), len(data) - 1):
        refusal(data[:index] + bytes([data[index] ^ 0xFF]) + data[index + 1 :])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: b"\x89PNG\r\n\x1a\n" + data, "not an UMBRA save"),
        (lambda data: data.decode("latin-1"), "as bytes"),
        (lambda data: data.replace(b"\r\n", b"\n"), "line endings"),
        (lambda data: data + b"!", "extra data"),
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), "checksum"),
        (lambda data: data[:8] + b"\x00\x63packed some new way", "format 99, from a newer UMBRA"),
        (lambda data: data[:8] + b"\x00\x00" + data[10:], "no format 0"),
        (lambda data: HEADER + zlib.compress(msgpack.encode([1])), "Expected `object`"),
        (lambda data: HEADER + zlib.compress(b"\x81\xa1x" + b"\x91" * 200_000), "damaged"),
    ],
)
def test_the_cause_is_named(game, change, cause):
    assert cause in refusal(change(game.dumps()))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda record: record.events.pop(), "log is not as long"),
        (lambda record: record.answers.append("x"), "log is not as long"),
        (lambda record: record.past.reverse(), "out of order"),
        (lambda record: record.now.tape.append(Taped("card", "11X")), "'11X' is not a card"),
        (lambda record: record.now.tape.append(Taped("roll", "six")), "'six' is not a roll"),
        (lambda record: record.now.tape.append(Taped("wish", "1")), "'wish' is not a draw"),
        (lambda record: record.now.chance.dice.append(0), "'0' is not a roll"),
        (lambda record: setattr(record.journal, "name", "x" * 81), "at most 80"),
        (lambda record: record.events.__setitem__(0, Event("a", "x" * 10_001, 1)), "10,000 characters"),
        (lambda record: record.events.__setitem__(0, Event("a", "b", 1, entry="room.spa")), "'room.spa'"),
        (lambda record: record.events.__setitem__(0, Event("a", "b", 1, card="1")), "'1' is not a card"),
    ],
)
def test_the_record_must_agree_with_itself(game, change, cause):
    change(game.record)
    assert cause in refusal(game.dumps())


def test_a_file_too_large_is_refused_unread():
    assert peak_while_refusing(HEADER + bytes(limits.PACKED_BYTES)) < 1


def test_unpacking_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 8 * limits.MIB)
    assert peak_while_refusing(HEADER + zeros(100)) < 20


def test_unpacking_a_snapshot_stops_at_the_limit(game):
    game.record.now = replace(game.record.now, snapshot=zeros(100))
    assert peak_while_refusing(game.dumps()) < 20


def test_millions_of_tiny_items_are_refused_before_they_become_objects(game):
    game.record.now = replace(game.record.now, tape=[Taped("", "")] * 3_000_000)
    assert peak_while_refusing(game.dumps()) < 25


def test_the_map_has_a_limit(game):
    def sprawl(state):
        spots = [Spot("home", x, row) for x in range(200) for row in range(101)]
        state.spaces.update({spot: Space(spot) for spot in spots})

    game.record.now = tampered(game.record.now, sprawl)
    assert "more than 20,000 spaces" in refusal(game.dumps())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda moment: replace(moment, snapshot=moment.snapshot[:-9]),
        lambda moment: replace(moment, snapshot=compress(b"\x01")),
        lambda moment: replace(moment, snapshot=zeros(10)),
        lambda moment: tampered(moment, lambda state: state.sites.clear()),
    ],
)
def test_a_damaged_past_stops_undo_and_nothing_else(game, spoil):
    game.record.past[-1] = spoil(game.history.whole(-1))
    data = game.dumps()
    loaded = Game.loads(data)
    with pytest.raises(BadSave):
        loaded.undo()
    assert loaded.dumps() == data
    loaded.answer(loaded.prompt.options[0].id)


@pytest.mark.parametrize("name", ["x" * 81, "\ud83d", None])
def test_a_name_that_could_not_be_loaded_is_refused_at_the_start(name):
    with pytest.raises(ValueError, match="name"):
        Game.new(name=name)


def test_migrations_run_in_order_on_the_record_and_every_snapshot(game, monkeypatch):
    data, funding = game.dumps(), game.record.past[0].state().funding
    first = migrations.Migration(state=lambda state: state.update(funding=state["funding"] + 1))
    second = migrations.Migration(
        record=lambda record: record["journal"].update(name="Upgraded"),
        state=lambda state: state.update(funding=state["funding"] * 2),
    )
    monkeypatch.setattr(migrations, "VERSION", 4)
    monkeypatch.setattr(migrations, "MIGRATIONS", {2: first, 3: second})
    record = savefile.read(data)
    assert record.journal.name == "Upgraded"
    assert record.past[0].state().funding == (funding + 1) * 2
    assert record.now.state().funding == (game.record.now.state().funding + 1) * 2
    assert savefile.write(record)[8:10] == b"\x00\x04"
    monkeypatch.setitem(migrations.MIGRATIONS, 3, migrations.Migration(record=lambda record: record["gone"]))
    assert "cannot be upgraded" in refusal(data)


def test_every_older_format_has_a_migration():
    assert sorted(migrations.MIGRATIONS) == list(range(1, migrations.VERSION))
