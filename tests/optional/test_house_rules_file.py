import codecs
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from umbra import Game, Settings
from umbra.engine.entries import complete_catalogue
from umbra.house_rules_file import read_house_rules
from umbra.savefile.house_rules import BadHouseRules, changeable

EXAMPLE = (Path(__file__).parents[2] / "examples" / "house-rules.toml").read_text("utf-8")
ITS_RULES = {
    "setup.supplies": {"resources": 40, "funding": 30},
    "room.scanner": {"resources": 50},
    "room.solar-panels": {"power": -12},
    "unit.marine": {"funding": 6, "strength": 6},
    "formation.lair": {"strength": 45},
}
COMMENTED = "# Zoë’s rules\n" + EXAMPLE
WINDOWS = COMMENTED.replace("\n", "\r\n")
SAVED_AS = {
    "plain": COMMENTED.encode(),
    "bom-and-crlf": WINDOWS.encode("utf-8-sig"),
    "utf-16": WINDOWS.encode("utf-16"),
    "utf-16-big-endian": codecs.BOM_UTF16_BE + WINDOWS.encode("utf-16-be"),
    "utf-16-unmarked": WINDOWS.encode("utf-16-le"),
    "utf-32": WINDOWS.encode("utf-32"),
    "ansi": WINDOWS.encode("cp1252"),
    "capitals": COMMENTED.upper().encode(),
    "typeset": COMMENTED.replace("-12", "−12").replace(" = ", "\u00a0= ").encode(),
    "fenced": f"```toml\n{COMMENTED}```\n".encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_example_loads_however_it_was_saved(form):
    assert read_house_rules(SAVED_AS[form]) == ITS_RULES


@pytest.mark.parametrize(
    ("encoding", "comment"),
    [
        *(
            (unicode, words)
            for unicode in ("utf-8", "utf-16", "utf-16-le", "utf-16-be")
            for words in ("", "♥🎲")
        ),
        ("utf-8", "coding: cp1251 ===================="),
        ("cp1252", "é"),
        ("cp1252", "½ price — £5 ©"),
        ("cp1250", "Zażółć gęślą ťŤ"),
        ("cp1251", "Правила дома"),
        ("cp1253", "Κανόνες του σπιτιού"),
        ("cp932", "日本語のルールです。"),
        ("gbk", "這是我們的規則"),
        ("cp949", "우리 집 규칙입니다"),
        ("mac-roman", "Größe ändern"),
    ],
)
@pytest.mark.parametrize("end", ["", "\n"])  # An even number of bytes can pass for UTF-16.
def test_a_short_file_loads_in_any_encoding(encoding, comment, end):
    data = f"# {comment}\r\n[unit.marine]\r\nSTR = 6{end}".encode(encoding)
    assert read_house_rules(data) == {"unit.marine": {"strength": 6}}


def refusal(text):
    with pytest.raises(BadHouseRules) as refused:
        read_house_rules(text.encode())
    return str(refused.value)


@pytest.mark.parametrize(
    "written", ["2.000", "2,000", '"2.000"', '"2,000"', "2 000", "2\u00a0000", "2’000", "+2.000"]
)
def test_a_number_that_may_be_thousands_is_refused(written):
    message = refusal(f"[start]\nfunding = {written}  # plenty")
    assert message.startswith("Line 2: ") and "thousands" in message and "2000" in message


@pytest.mark.parametrize("line", ["power = -1.000", "resources = 1.500", "resources = 1.000.000"])
def test_any_number_may_be_thousands(line):
    assert "thousands" in refusal(f"[room.generator]\n{line}")


@pytest.mark.parametrize(
    ("written", "number"), [("2.0", 2), ("2.00", 2), ("0.000", 0), ("2_000", 2000), ("2e3", 2000)]
)
def test_a_number_with_one_meaning_is_taken(written, number):
    assert read_house_rules(f"start.funding = {written}".encode()) == {"setup.supplies": {"funding": number}}


@pytest.mark.parametrize(
    ("entry", "word", "meant"),
    [
        *(
            ("room.barracks", word, "resources or funding")
            for word in ("cost", "Price", "costs", "build_cost")
        ),
        *(("start", word, "funding") for word in ("money", "credits", "funds", '"♦"')),
        *(("start", word, "resources") for word in ("materials", "hearts", "resource")),
        *(("room.barracks", word, "power") for word in ("energy", "power_cost", "powr")),
        *(("unit.marine", word, "strength") for word in ("attack", "hp", "power", "strenght")),
        ("room.barracks", "colour", None),
        ("room.barracks", "health", None),
    ],
)
def test_another_word_for_a_number_suggests_that_number(entry, word, meant):
    message = refusal(f"[{entry}]\n{word} = 5")
    assert f"Did you mean {meant}?" in message if meant else "Did you mean" not in message


def test_the_example_is_played_and_kept_inside_the_colony():
    game = Game.new(Settings(seed=1, house_rules=read_house_rules(EXAMPLE.encode())))
    view = Game.loads(game.dumps()).view()
    assert (view["resources"], view["funding"], view["units"][0]["strength"]) == (40, 30, 6)


@pytest.mark.parametrize(
    "text",
    [
        '["unit.hive-drone"]\nstrength = 7',
        "[Unit.Hive_Drone]\nSTR = 7.0",
        '[unit]\nhive-drone = { strength = "7" }',
        "unit.hive-drone.strength = +7",
        "[unit]\n[unit.hive-drone]\nstrength = 7\n[room.barracks]",
    ],
)
def test_every_way_to_write_the_same_rule(text):
    assert read_house_rules(text.encode()) == {"unit.hive-drone": {"strength": 7}}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("[room.baracks]\nresources = 1", 4, "[room.barracks]"),
        ("[room.baracks]", 4, "[room.barracks]"),
        ("[barracks]\nresources = 1", 4, "[room.barracks]"),
        ("[strat]\nresources = 1", 4, "[start]"),
        ("[research.cloning]\nfunding = 1", 4, "no cost, Power or STR"),
        ("[room.barracks]\n\nresorces = 1", 6, "Did you mean resources?"),
        ("[room.barracks]\nstrength = 1", 5, "It has: resources, funding, power."),
        ("[room.barracks]\npower = 1\nresources = -1", 6, "resources = 15"),
        ("[room.barracks]\nresources = 10001", 5, "0 to 10,000"),
        ("[room.barracks]\nresources = 1.5", 5, "whole number"),
        ("[room.barracks]\nresources = inf", 5, "whole number"),
        ("[room.barracks]\nresources = true", 5, "whole number"),
        ("[room.barracks]\nresources = [\n1,\n]", 5, "whole number"),
        ("[room.barracks]\nresources = ten", 5, "'resources = ten'"),
        ("[room.barracks]\nresources =", 5, "'resources ='"),
        ("[room]\nbarracks = 5", 5, "one of its numbers"),
        ("[room.generator]\npower = 30", 5, "makes is negative"),
        ("[component.gas]\npower = -1", 5, "from 0 to"),
        ("[START]\nFunding = 2", 5, "twice"),
        ("[start]", 4, "twice"),
    ],
)
def test_a_fault_is_given_with_its_line_and_the_nearest_name(text, line, words):
    with pytest.raises(BadHouseRules) as refused:
        read_house_rules(f"# Mine\r\n[start]\r\nfunding = 1\r\n{text}".encode("utf-16"))
    assert str(refused.value).startswith(f"Line {line}: ") and words in str(refused.value)


UNUSABLE = {
    "changes no number": b"",
    "plain text": b"PK\x03\x04\0\0",
    "64 KiB": b"#" * 70_000,
    "too large": b"a = " + b"9" * 5000,
    "far too large": b"a = " + b"[" * 5000,
}


@pytest.mark.parametrize("words", UNUSABLE)
def test_a_file_that_is_no_house_rules_file_is_refused(words):
    with pytest.raises(BadHouseRules, match=words):
        read_house_rules(UNUSABLE[words])


def loads_or_is_refused(data):
    try:
        rules = read_house_rules(data)
    except BadHouseRules as error:
        assert 0 < len(str(error)) < 1000
    else:
        assert Game.new(Settings(seed=1, house_rules=rules)).prompt.kind == "explore"


NAMES = st.sampled_from(["start", "room", "barracks", "unit.marine", "power", "STR", "funding", '""', "x"])
KEYS = st.lists(NAMES, min_size=1, max_size=5).map(".".join)
VALUES = st.integers(-20_000, 20_000) | st.sampled_from(["{}", "{a=1}", "[", "]", '"""', "nan", "1979-05-27"])
LINES = KEYS.map("[{}]".format) | KEYS.map("[[{}]]".format) | st.builds("{} = {}".format, KEYS, VALUES)


@settings(max_examples=150, deadline=None)
@given(st.binary() | st.lists(LINES, max_size=5).map(lambda lines: "\n".join(lines).encode()))
def test_any_bytes_load_or_are_refused(data):
    loads_or_is_refused(data)


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from(list(SAVED_AS.values())), st.integers(0, 800), st.integers(0, 9), st.binary(max_size=4)
)
def test_a_damaged_example_loads_or_is_refused(data, start, length, junk):
    loads_or_is_refused(data[:start] + junk + data[start + length :])


def test_every_number_in_the_catalogue_can_be_set():
    rules = {
        entry.id: numbers
        for entry in complete_catalogue().values()
        if (numbers := {n: 0 for n in ("resources", "funding", "power", "strength") if getattr(entry, n)})
    }
    text = "".join(f"{entry_id}.{name} = 0\n" for entry_id in rules for name in rules[entry_id])
    assert read_house_rules(text.encode()) == rules
    assert changeable(complete_catalogue()["room.corridor"]) == ["resources", "funding", "power"]
