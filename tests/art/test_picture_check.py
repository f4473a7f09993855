import re
import time
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from umbra.art.notation import draw, svg
from umbra.art.picture_check import MOST_SHAPES, BadPicture, check_picture
from umbra.art.pictures import ALL_PARTS, VARIANTS
from umbra.art.pictures.enemies import ENEMIES
from umbra.art.pictures.rooms import ROOMS


def test_our_own_pictures_would_pass():
    for drawing in (*ROOMS.values(), *ENEMIES.values(), *(f"@{part}" for part in ALL_PARTS)):
        assert 0 < check_picture(drawing).shapes <= MOST_SHAPES


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("@toadstol 40 82", "no part called 'toadstol'. The nearest is 'toadstool'"),
        ("@it", "no part called 'it'"),
        ("cley R1 2 3 4", "The nearest is 'clay'"),
        ('@crate:"><script> 1 2', "no paint called"),
        ('clay R1 2 3 4"/><script>', "an outline"),
        ("clay", "an outline"),
        ("clay L1 2", "cannot be drawn"),
        ("clay R1 2 3", "cannot be drawn"),
        ("clay M0 0 L99999999999 0", "no number from -500 to 500"),
        ("@crate nan 1", "no number"),
        ("@crate 1e308 1", "no number"),
        ("@crate 1 1 400", "scale"),
        ("@crate 1", "takes x and y"),
        ("*999999999 0 0 @crate", "count from 1 to 500"),
        ("*500 0 0 " * 4 + "@crate", "500 shapes"),
        ("?0 " * 1000 + "@crate", "4 repeats and variants"),
        ("?7 @crate", "from 0 to 3"),
        ("*400 0 0 pen M-500 0" + " H500 H-500" * 300, "10,000 points"),
        ("say 1 2", "lettering takes"),
        ("say 1 2 -3 Hello", "at least 1 high"),
        ("# Only a comment", "draws nothing"),
        ("@crate;" * 1_000_000, "4,000 characters"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_picture_is_refused_at_once_with_the_reason(text, complaint):
    start = time.process_time()
    with pytest.raises(BadPicture, match=re.escape(complaint)):
        check_picture(text)
    assert time.process_time() - start < 0.5


NUMBERS = st.lists(st.sampled_from(["0", "-3", ".5", "40", "82", "500", "1-2", "inf", "2."]), max_size=6)
WORDS = ["*2", "?1", "@crate", "@bot:blood", "@crate:", "say", "clay", "paint~", "<b>", "&", "#", ";", "\r\n"]
CHUNKS = st.tuples(
    st.sampled_from(WORDS), st.sampled_from(["", "", *"MROPBWLZ"]), NUMBERS, st.sampled_from(" \t;\xa0")
)


@settings(max_examples=200)
@given(st.lists(CHUNKS, min_size=1, max_size=3))
def test_whatever_passes_is_drawn_as_paths_and_lettering_alone(chunks):
    text = "".join(f"{word} {letter}{' '.join(numbers)}{gap}" for word, letter, numbers, gap in chunks)
    try:
        check_picture(text)
    except BadPicture:
        return
    for variant in range(VARIANTS):
        drawn = ElementTree.fromstring(svg(draw(text, variant=variant, parts=ALL_PARTS), 1, 1))
        assert {element.tag.rpartition("}")[2] for element in drawn} <= {"path", "text"}
