import msgspec
import pytest

from umbra.art.notation import draw
from umbra.art.palette import WASHES
from umbra.art.pictures.furniture import FURNITURE
from umbra.art.stamps import stamps, strokes_of
from umbra.model.ink import Stroke


def test_a_washed_shape_is_a_fill_under_a_line_about_the_origin():
    fill, line = strokes_of(draw("sky R100 200 40 20"))
    assert (fill.kind, fill.colour, line.kind, line.colour) == ("fill", WASHES["sky"], "line", "ink")
    xs, ys, _ = zip(*line.points, strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((-20, -10, 20, 10), abs=0.7)


def test_curves_stay_round_and_separate_lines_stay_apart():
    (line,) = strokes_of(draw("pen O0 0 30 M-5 0 H5"))
    circle, _ = line.runs
    assert [abs(complex(x, y)) for x, y, _ in circle] == pytest.approx([30] * len(circle), abs=1.2)


def test_the_drawer_has_all_the_furniture_as_strokes_that_a_save_accepts():
    names = [stamp.name.lower().replace(" ", "-") for stamp in stamps()]
    assert len(set(names)) == len(names) and {*FURNITURE, "crate", "sprout", "cat"} <= set(names)
    for stamp in stamps():
        assert msgspec.json.decode(msgspec.json.encode(stamp.strokes), type=list[Stroke]) == stamp.strokes
