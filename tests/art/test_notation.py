import re
from xml.etree import ElementTree

import pytest

from umbra.art import palette
from umbra.art.notation import draw, path, svg, text, trace, wobble
from umbra.art.palette import DARK, INK, WASHES, recolour


def starts(fragment):
    """Where each path of a fragment begins, to the nearest 5 units, which hides the waver."""
    found = re.findall(r'd="M(-?[\d.]+) ?(-?[\d.]+)', fragment)
    return [(5 * round(float(x) / 5), 5 * round(float(y) / 5)) for x, y in found]


@pytest.mark.parametrize(
    ("outline", "data"),
    [
        ("M1 2 L3 5 6 4", "M1 2l2 3 3-1"),
        ("M1 2 H4 V6 Z", "M1 2l3 0 0 4-3-4"),
        ("R1 1 4 2", "M1 1l4 0 0 2-4 0 0-2"),
        ("P0 0 4 0 0 3", "M0 0l4 0-4 3 0-3"),
        ("M0 0 Q1 2 3 0", "M0 0q1 2 3 0"),
        ("W0 0 2 2 4 -2 6 0", "M0 0q2 2 3 0 1-2 3 0"),
        ("O0 0 1", "M1 0q0 1-1 1-1 0-1-1 0-1 1-1 1 0 1 1"),
        ("M0 0 H12", "M0 0l6 0 6 0"),
        ("M.5 -.5 H1", "M.5-.5l.5 0"),
    ],
)
def test_a_steady_hand_draws_the_outline_exactly(outline, data):
    assert wobble(outline, shake=0) == data


def test_the_hand_wavers_but_lines_that_met_still_meet():
    across, down = wobble("M30 40 H60"), wobble("M0 0 V30", dx=30, dy=40)
    assert across != wobble("M30 40 H60", shake=0)
    assert across.partition("l")[0] == down.partition("l")[0]


def test_a_trace_can_be_wobbled():
    assert wobble(trace([(1, -2), (3.26, 0.5)]), shake=0) == "M1-2l2.3 2.5"


def test_repeats_nest():
    assert starts(draw("*2 10 0 *2 0 20 clay R0 0 3 3", 5, 5)) == [(5, 5), (5, 25), (15, 5), (15, 25)]


@pytest.mark.parametrize(
    ("stamp", "start"),
    [("50 50", (60, 50)), ("50 50 2", (70, 50)), ("50 50 -1", (40, 50)), ("50 50 1 90", (50, 60))],
)
def test_a_part_is_moved_scaled_mirrored_and_turned(stamp, start):
    assert starts(draw(f"@tick {stamp}", parts={"tick": "pen M10 0 H12"})) == [start]


def test_a_part_turned_inside_a_mirrored_part_is_its_mirror_image():
    parts = {"tick": "pen M10 0 H12", "turned": "@tick 20 0 1 90"}
    assert starts(draw("@turned 50 50 -1", parts=parts)) == [(30, 60)]


def test_a_shape_may_belong_to_some_variants():
    assert [bool(draw("?13 pen M0 0 H5", variant=n)) for n in range(4)] == [False, True, False, True]


def test_paint_changes_with_the_variant_unless_it_is_chosen():
    parts = {"box": "paint R0 0 5 5"}
    assert len({draw("@box", variant=n, parts=parts) for n in range(4)}) == 4
    assert all(WASHES["lava"] in draw("@box:lava", variant=n, parts=parts) for n in range(4))


def test_comments_and_blank_lines_draw_nothing():
    assert draw("\n# a rail; with a semicolon\npen M0 0 H5;\n") == draw("pen M0 0 H5")


def test_words_in_a_mirrored_part_move_but_still_read_forwards():
    assert draw("@sign 100 0 -1", parts={"sign": "say 30 40 8 KEEP OUT"}) == text("KEEP OUT", 70, 40, 8)


@pytest.mark.parametrize(
    ("drawing", "named"),
    [("crayon M0 0 H5", "crayon"), ("@ghost 1 1", "ghost"), ("pen R1 2 3", "R1 2 3"), ("pen H5", "H5")],
)
def test_a_slip_in_a_drawing_is_named(drawing, named):
    with pytest.raises(ValueError, match=named):
        draw(drawing)


def test_a_players_words_stay_text():
    words = '</text><script>"A" & B</script>'
    (label,) = ElementTree.fromstring(svg(text(words + "\x00", 0, 0), 10, 10))
    assert label.text == words


def test_the_dark_theme_repaints_attributes_and_leaves_words_alone():
    label = text(f'fill="{INK}"', 0, 0)
    dark = ElementTree.fromstring(recolour(svg(path("M0 0H5") + label, 10, 10), "dark"))
    assert dark[0].get("stroke") == dark[1].get("fill") == DARK[INK]
    assert dark[1].text == f'fill="{INK}"'
    assert recolour(label, "paper") == label


def test_every_colour_has_a_dark_twin():
    named = {value for value in vars(palette).values() if isinstance(value, str) and value.startswith("#")}
    assert named | set(WASHES.values()) | set(palette.INKS.values()) == set(DARK)
