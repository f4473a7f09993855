import re
from xml.etree import ElementTree

import pytest

from umbra.art import sheet
from umbra.art.notation import draw, svg
from umbra.art.picture_set import OURS, PictureSet
from umbra.art.pictures import ALL_PARTS, picture
from umbra.art.sheet.fragments import use
from umbra.engine.entries import Entry

FARM = "room.deep-roots.fungus-farm"


def with_picture(text, entry_id=FARM):
    return PictureSet({entry_id: Entry(id=entry_id, name="It", text="", picture=text, from_pack=True)})


def test_an_entry_is_drawn_as_it_says_and_ours_are_left_alone():
    pictures = with_picture("@toadstool 40 82; @toadstool 70 82 .6")
    assert pictures.draw(FARM) == draw("@toadstool 40 82; @toadstool 70 82 .6", parts=ALL_PARTS)
    assert pictures.draw("room.barracks", 2) == picture("room.barracks", 2)
    assert pictures.custom == [FARM]


def test_two_versions_of_a_pack_share_no_picture():
    for part in "crate", "barrel", "crate":
        pictures, expected = with_picture(f"@{part} 50 82"), draw(f"@{part} 50 82", parts=ALL_PARTS)
        assert expected in "".join(sheet.symbols([use(FARM)], pictures).values())
        assert expected in sheet.thumbnail(FARM, pictures=pictures)


def test_each_kind_has_a_general_picture_of_its_own():
    kinds = "room", "unit", "enemy", "formation", "event"
    drawn = {OURS.draw(f"{kind}.deep-roots.thing") for kind in kinds}
    assert len(drawn) == len(kinds)
    assert all(each.count("<path") > 5 for each in drawn)


@pytest.mark.parametrize("text", ["@it", "*999999999 0 0 @crate", 'clay R1 2 3 4"/><script>'])
def test_a_picture_that_was_never_checked_gives_way_to_the_general_one(text):
    assert with_picture(text).draw(FARM) == OURS.draw(FARM)


def test_lettering_stays_text():
    drawn = ElementTree.fromstring(svg(with_picture('say 50 40 4 <script>"&').draw(FARM), 1, 1))
    assert [element.text for element in drawn] == ['<script>"&']


def test_a_picture_too_large_for_its_space_is_shrunk_into_it():
    drawn = with_picture("pen M-300 -200 L1 1; pen M400 300 L1 1").draw(FARM)
    ends = [float(number) for pair in re.findall(r'd="M(-?[\d.]+) ?(-?[\d.]+)', drawn) for number in pair]
    assert len(ends) == 4
    assert all(-11 <= number <= 111 for number in ends)
