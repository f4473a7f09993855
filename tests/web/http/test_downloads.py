import pytest

from umbra.web.http.downloads import file_stem


@pytest.mark.parametrize(
    "name", ["हिन्दी", "น้ำลึก", "தமிழ்", "שָׁלוֹם", "می\u200cروم", "ශ්\u200dරී", "深い", "é" * 80]
)
def test_a_name_stays_whole_in_any_script(name):
    assert file_stem(name) == name


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../Cafe\u0301: <2>", "café-2"), ("❤\ufe0f Home", "home"), ("\u202e?", "colony")],
)
def test_what_a_file_system_might_refuse_is_left_out(name, stem):
    assert file_stem(name) == stem


def test_a_name_too_long_for_a_file_is_cut_between_letters():
    assert file_stem("कि" * 40) == "कि" * 33
