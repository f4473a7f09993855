"""Reading a pack's file: what is accepted, what is refused, and how."""

import json
import pickle
import time
import zlib

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from tests.packs.samples import FILE, SALT, SOURCE, pack_of, row
from tests.support import colony
from umbra import BadSave, Game, Pack, Settings
from umbra.cli import app
from umbra.model.packs import StoredPack
from umbra.packs import BadPack
from umbra.savefile.record import encode_state

ACCENTED = SOURCE.replace("Brine Pans", "Salines de Guérande")


def test_a_pack_has_its_names_and_entries():
    assert (SALT.id, SALT.name, SALT.version, SALT.source) == ("salt-works", "Salt Works", 3, SOURCE)
    assert (len(SALT.entries), SALT.entries[0].id) == (12, "room.salt-works.brine-pans")
    assert pickle.loads(pickle.dumps(SALT)) == SALT


@pytest.mark.parametrize(
    "data",
    [
        ACCENTED.encode(),
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.encode("utf-16"),
        ACCENTED.encode("utf-16-le"),
        ACCENTED.replace("\n", "\r\n").encode(),
        ACCENTED.replace("\n", "\r"),
        ACCENTED.replace(' "', " “").replace('"\n', "”\n"),
    ],
    ids=range(7),
)
def test_however_it_was_saved_it_is_the_same_pack(data):
    assert Pack.loads(data).source == ACCENTED


@pytest.mark.parametrize(
    ("name", "encoding"), [("Crème", "cp1252"), ("Crčme", "cp1250"), ("Соль", "cp1251"), ("塩田", "cp932")]
)
def test_an_old_code_page_is_refused_unless_only_comments_depend_on_it(name, encoding):
    file = f'# {name}\r\n[pack]\r\nid = "salt"\r\nname = "No. #1: Salt"'
    assert Pack.loads(file.encode(encoding)).name == "No. #1: Salt"
    with pytest.raises(BadPack, match=r"^Line 4 .* not in UTF-8"):
        Pack.loads(file.replace("Salt", name).encode(encoding))


def test_the_manuals_first_pack_can_be_pasted():
    manual = (FILE.parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
    pack = Pack.loads(manual.partition("```toml")[2].partition("```")[0])
    assert [entry.id for entry in pack.entries] == ["enemy.kiln.clay-giant", "formation.kiln.warm-wall"]


def test_curly_quotes_within_a_text_are_kept():
    assert pack_of('[room.a]\nname = "The “Snug” – it’s ours"').entries[0].name == "The “Snug” – it’s ours"


@pytest.mark.parametrize(
    ("old", "new", "entry", "words"),
    [
        ("resources = 9", "resorces = 9", "room.brine-pans", "Did you mean resources?"),
        ("funding = 7", "price = 7", "unit.pansman", "Did you mean resources or funding?"),
        ("food = 4", "food = -4", "room.brine-pans", "from 0 to 10,000"),
        ("food = 4", "food = true", "room.brine-pans", "whole number"),
        ("food = 4", "food = 4.000", "room.brine-pans", "4000 or 4"),
        ("beds = 2", "beds = 51", "room.bunkhouse", "from 0 to 50"),
        ("@barrel 72", "@barel 72", "room.brine-pans", "'barrel'"),
        ('"room.bunkhouse"', '"room.bunkhose"', "unit.pansman", "Did you mean room.bunkhouse?"),
        ('"room.barracks"', '"room.medbay"', "unit.marine", "has beds"),
        ('"slow"]', '"sloow"]', "enemy.crust", "Did you mean 'slow'?"),
        ('"enemy.crust"', '"crust"', "formation.salt-dome", "Did you mean enemy.crust?"),
        ('"enemy.crust"', '"enemy.collector"', "formation.salt-dome", "only the books' own rules"),
        ("count = 3", "count = 21", "formation.salt-dome", "from 1 to 20"),
        ("{ gain = { resources = 7", "{ gian = { resources = 7", "formation.salt-dome", "Did you mean gain?"),
        ('"6C"', '"6H"', "formation.salt-dome", "Give a club"),
        ('"6C"', '"6"', "formation.salt-dome", "not a card"),
        ('"9H"', '"KH"', "discovery.salt-road", "an ace to a ten"),
        ('"5H"', '"RJ"', "event.salt-wind", "but a Joker"),
        (", []] }]", ", {}] }]", "remnant.pump-house", "square brackets of its own"),
        ("[info.ledger]", "[info.salt-works.ledger]", "info.salt-works", "Did you mean [info.ledger]?"),
        ("{ gain = { resources = 7", "{\ngain = { resources = 7", "", "braces must close on the line"),
        (", []] }]", "] }]", "remnant.pump-house", "this has 3"),
        ('fill = "liquid"', 'fill = "liqid"', "anomaly.sweet-spring", "Did you mean 'liquid'?"),
        ('{ label = "Wall it up", ', "{ ", "anomaly.sweet-spring", "label is missing"),
        ('draw = "event"', 'draw = "events"', "event.salt-wind", "Did you mean 'event'?"),
        ('room" }, { draw', 'room", draw', "event.salt-wind", "does one thing"),
        ('name = "Ledger"', 'name = "Led\\u0007ger"', "info.ledger", "control character"),
        ('"remnant.pump-house"', '"room.salt-cell"', "room.salt-cell", "needs itself"),
        ('"remnant.pump-house"', '"event.murder"', "room.salt-cell", "cannot unlock"),
        ("[info.ledger]", '[info."Old Ledger"]', "info.Old Ledger", "Did you mean old-ledger?"),
        ("[info.ledger]", "[inf.ledger]", "", "Did you mean info?"),
        ('id = "salt-works"', 'id = "cyberspace"', "", "id of a book"),
        ("food = 4", "food = four", "", "cannot read 'food = four'"),
    ],
)
def test_an_error_names_the_line_the_entry_and_the_nearest_name(old, new, entry, words):
    line = SOURCE.count("\n", 0, SOURCE.index(old)) + 1
    with pytest.raises(BadPack) as error:
        Pack.loads(SOURCE.replace(old, new, 1))
    assert str(error.value).startswith(f"Line {line}, in [{entry}]: " if entry else f"Line {line}: ")
    assert words in str(error.value)


def test_lines_are_counted_through_long_texts_and_repeated_headings():
    body = '''[event.a]
text = """
name = [ "# not a key"
"""
name = 'A' # ] {
card = "2S"
[[event.a.then]]
draw = "event"
[[event.a.then]]
gain.fundin = 3'''
    with pytest.raises(BadPack, match=r"Line 13, in \[event.a\].*mean funding"):
        pack_of(body)


def test_a_missing_key_is_blamed_on_its_entry():
    with pytest.raises(BadPack, match=r"Line 6, in \[enemy.b\]: strength must be"):
        pack_of('[room.a]\nname = "A"\n[enemy.b]\nname = "B"')


def test_a_choice_cannot_leave_a_poor_colony_without_an_answer():
    for options in ("", '{ label = "Pay", cost = { funding = 1 } }'):
        with pytest.raises(BadPack, match="an option with no cost"):
            row("event", "2S", f"{{ choose = [{options}] }}")


PAST_THE_LIMITS = {
    "256 KiB": "#" * 2**18,
    "nested over 32": "x = " + "[" * 100_000,
    "over 32 deep": "a." * 100_000 + "b = 1",
    "cannot read": "x = " + '"\\' * 100_000,
    "far too large": "version = " + "9" * 100_000,
    "from 0 to": "version = 0x" + "f" * 100_000,
    "300 entries": "".join(f'[room.r{n}]\nname = "R"\n' for n in range(10_000)),
    "5 deep": '[event.a]\nname = "A"\ncard = "2S"\nthen = [' + "{ roll = [[], [" * 6 + "]] }" * 6 + "]",
    "50 actions": '[room.a]\nname = "A"\neach_turn = [' + '{ roll = [[{ fill = "gas" }], []] },' * 26 + "]",
    "500 shapes": '[room.a]\nname = "A"\npicture = "*500 0 0 *500 0 0 pen O5 5 5"',
    "60 characters": f'[room.a]\nname = "{"A" * 61}"',
}


@pytest.mark.parametrize("words", PAST_THE_LIMITS)
def test_what_is_past_a_limit_is_refused_quickly(words):
    began = time.process_time()
    with pytest.raises(BadPack, match=words):
        pack_of(PAST_THE_LIMITS[words])
    assert time.process_time() - began < 3


@pytest.mark.parametrize(
    "data", [b"", b"\0\1\2\xff" * 9, "\ud800", "pack = 3", "[start]\nresources = 3", None]
)
def test_what_is_no_pack_is_refused(data):
    with pytest.raises(BadPack):
        Pack.loads(data)


def test_packs_that_clash_are_refused_with_both_named():
    later = Pack.loads(SOURCE.replace("version = 3", "version = 4"))
    with pytest.raises(ValueError, match=r"Salt Works.*version 3.*Salt Works.*version 4.*id salt-works"):
        Game.new(Settings(packs=(SALT, later)))
    with pytest.raises(ValueError, match=r"Salt Works.*The test pack.*5H.*salt-works.salt-wind.*test.thing"):
        Game.new(Settings(packs=(SALT, row("event", "5 of hearts", ""))))
    assert Game.new(Settings(packs=(SALT, row("anomaly", "5H", "")))).prompt


def test_a_save_carries_its_packs_even_in_the_middle_of_a_choice():
    game = Game.loads(colony(packs=(SALT,)).explore(0, 1, "KC", "4D").dumps())
    game.answer("choice:1")
    assert (game.view()["funding"], game.table.settings.packs) == (50, (SALT,))


@pytest.mark.parametrize(
    ("sources", "words"),
    [
        ([SOURCE.replace("beds = 2", "beds = 99")], r"\[room.bunkhouse\]: beds"),
        ([SOURCE.replace("@barrel 72", "<script> 72")], "picture cannot be drawn"),
        ([SOURCE, SOURCE], "share the id"),
        ([], "salt-works.sweet-spring"),
        ([SOURCE[: SOURCE.index("then = [\n  { choose")]], "an action that it does not have"),
    ],
)
def test_a_saves_packs_are_checked_as_their_files_are(sources, words):
    game = colony(packs=(SALT,)).explore(0, 1, "KC", "4D")
    state = game.record.now.state()
    state = replace(state, settings=replace(state.settings, packs=tuple(map(StoredPack, sources))))
    game.record.now = replace(game.record.now, snapshot=zlib.compress(encode_state(state)))
    with pytest.raises(BadSave, match=words):
        Game.loads(game.dumps())


def test_the_rules_command_checks_a_pack_and_lists_its_entries(tmp_path):
    def rules(*arguments):
        return CliRunner().invoke(app, ["rules", *map(str, arguments)])

    listed = {each["id"]: each for each in json.loads(rules("--json", "--pack", FILE).stdout)}
    assert listed["room.salt-works.brine-pans"]["resources"] == 9
    assert {each["book"] for each in listed.values()} == {"core", "cyberspace", "salt-works"}
    assert "Each turn, gain 2♦." in rules("brine pans", "--pack", FILE).stdout
    assert "The five of hearts gives Salt wind instead." in rules("solar flare", "--pack", FILE).stdout
    assert "salt-works" not in rules("--json").stdout
    (bad := tmp_path / "bad.toml").write_text(SOURCE.replace("food", "fod"), encoding="utf-8")
    refused = rules("--pack", FILE, "--pack", bad)
    assert (refused.exit_code, f"{bad}: Line 15" in refused.stderr) == (1, True)
