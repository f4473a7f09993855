import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from umbra.art.cards import card_face
from umbra.art.icons import ICONS
from umbra.art.notation import svg
from umbra.art.palette import DARK, ENEMY, WASHES
from umbra.art.pictures import PICTURE_IDS, VARIANTS, has_picture, picture, terror_picture
from umbra.art.pictures.rooms import ROOMS

MARGIN = 4
BRIDGE_MAST = 42  # the flag flies above the Bridge's space


def table(name):
    return [entry_id for entry_id in PICTURE_IDS if entry_id.startswith(f"{name}.")]


def variants(entry_id):
    return [picture(entry_id, n) for n in range(VARIANTS)]


def elements(fragment):
    return list(ElementTree.fromstring(svg(fragment, 100, 100)))


def points(fragment):
    """The ends of every line and curve, and the middle of every curve."""
    at = 0j
    for data in re.findall(r' d="([^"]*)"', fragment):
        for command, arguments in re.findall(r"([Mlq])([^Mlq]*)", data):
            numbers = [float(number) for number in re.findall(r"-?[\d.]+", arguments)]
            steps = iter(complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True))
            for step in steps:
                if command == "q":
                    control, step = step, next(steps)
                    yield at + control / 2 + step / 4
                at = step if command == "M" else at + step
                yield at


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        *((name, 13) for name in ("formation", "remnant", "event", "anomaly", "ship", "threat")),
        ("planet", 4),
        ("form", 16),
        ("terror", 13 + 7),
        ("system", 14),
        ("program", 7),
        ("defence", 3),
        ("barrier", 3),
    ],
)
def test_a_table_has_a_picture_for_each_printed_row(name, rows):
    assert len(table(name)) >= rows


def test_no_two_entries_share_a_picture():
    own = [it for it in PICTURE_IDS if not it.startswith("creature.")]  # Those are the looks of an enemy.
    drawn = Counter(fragment for entry_id in own for fragment in variants(entry_id))
    assert [entry_id for entry_id in own if any(drawn[f] > 1 for f in variants(entry_id))] == []


@pytest.mark.parametrize("entry_id", PICTURE_IDS)
def test_a_picture_is_well_formed_themeable_and_inside_its_space(entry_id):
    top = -BRIDGE_MAST if entry_id == "room.bridge" else -MARGIN
    for fragment in variants(entry_id):
        assert {element.tag.partition("}")[2] for element in elements(fragment)} - {"text"} == {"path"}
        assert set(re.findall("#[0-9a-f]{6}", fragment)) <= set(DARK)
        outside = [
            p for p in points(fragment) if not (abs(p.real - 50) <= 50 + MARGIN and top <= p.imag <= 96)
        ]
        assert outside == []


@pytest.mark.parametrize("entry_id", table("room"))
def test_two_rooms_of_a_kind_differ_in_more_than_their_pose(entry_id):
    furnishings = {tuple(element.get("fill") for element in elements(f)) for f in variants(entry_id)}
    assert len(furnishings) >= 3


@pytest.mark.parametrize("entry_id", ROOMS)
def test_an_indoor_room_leaves_the_ladder_free(entry_id):
    assert min(p.real for fragment in variants(entry_id) for p in points(fragment)) >= 24


@pytest.mark.parametrize("entry_id", table("enemy"))
def test_an_enemy_wears_red(entry_id):
    assert all(WASHES["blood"] in fragment for fragment in variants(entry_id))


def test_any_seed_picks_a_variant():
    assert picture("room.barracks", 10 * VARIANTS + 1) == picture("room.barracks", 1)


def test_an_unknown_entry_has_no_picture():
    assert all(map(has_picture, PICTURE_IDS))
    assert not has_picture("room.ballroom")
    with pytest.raises(KeyError, match="ballroom"):
        picture("room.ballroom")
    with pytest.raises(KeyError, match="shy"):
        terror_picture(["terror.shy"])


def test_a_terror_wears_every_trait_in_whatever_order_they_were_drawn():
    traits = ["terror.vacuum", "terror.leader", "terror.acidic"]
    whole = terror_picture(traits)
    assert whole == terror_picture([*reversed(traits), "terror.leader"])
    for trait in traits:
        assert all(f'd="{part.get("d")}"' in whole for part in elements(terror_picture([trait])))


def test_every_troop_has_an_icon():
    assert set(table("unit") + table("program")) <= set(ICONS)


@pytest.mark.parametrize(("suit", "name"), [("H", "heart"), ("D", "diamond"), ("C", "club"), ("S", "spade")])
def test_a_card_shows_as_many_pips_as_its_rank(suit, name):
    for count, rank in enumerate(["A", *range(2, 11)], 1):
        face = card_face(f"{rank}{suit}")
        assert face.count(ICONS[name]) == count
        assert (ENEMY in face) == (suit in "HD")


def test_the_cards_all_differ_and_are_well_formed():
    codes = [f"{rank}{suit}" for suit in "HDCS" for rank in [*"AJQK", *range(2, 11)]] + ["RJ", "BJ"]
    faces = map(card_face, codes)
    assert len({ElementTree.canonicalize(face) for face in faces}) == 54


@pytest.mark.parametrize("code", ["", "1H", "QX", "<b>H"])
def test_there_is_no_face_for_a_card_that_is_not_in_the_deck(code):
    with pytest.raises(ValueError, match="no card"):
        card_face(code)


def test_the_contact_sheet_is_drawn(tmp_path):
    script = Path(__file__).parents[2] / "scripts" / "contact_sheet.py"
    subprocess.run([sys.executable, script, tmp_path, "barrier"], check=True)
    assert [sheet.read_bytes()[:4] for sheet in tmp_path.iterdir()] == [b"\x89PNG"]
