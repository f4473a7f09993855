"""Every entry has its test, marked with `@pytest.mark.entry`, and a table has room for new rows."""

import ast
from pathlib import Path

import pytest

from umbra.engine import entries
from umbra.engine.entries import complete_catalogue
from umbra.model.cards import DECK, Card
from umbra.rules import reference
from umbra.rules.exploration.charts import Chart


def claimed_entries():
    for path in Path(__file__).parent.rglob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.entry":
                yield from (arg.value for arg in node.args if isinstance(arg, ast.Constant))


def test_every_printed_entry_and_every_new_row_has_a_test():
    wanted = {entry.id for entry in complete_catalogue().values() if entry.printed or entry.card in DECK}
    assert sorted(wanted - set(claimed_entries())) == []


def test_no_test_names_an_entry_that_does_not_exist():
    assert sorted(set(claimed_entries()) - set(complete_catalogue())) == []


@pytest.fixture
def weather(monkeypatch):
    """A table with one printed row, in a catalogue of its own."""
    monkeypatch.setattr(entries, "_PRINTED", {})
    chart = Chart("weather", "Weather")
    chart.add("6,7", "rain", name="Rain", text="")
    yield chart
    entries._catalogue.cache_clear()


def test_a_new_row_takes_one_card_and_leaves_the_rest_of_its_rank(weather):
    hail = weather.add("7S", "hail", name="Hail", text="")
    assert [weather.printed_row(Card(card)).name for card in ("7S", "7H", "6S")] == ["Hail", "Rain", "Rain"]
    assert (hail.printed, reference.Reference().row(hail).cards) == (False, "7♠")


def test_a_row_cannot_take_the_rank_of_another(weather):
    with pytest.raises(ValueError, match=r"weather\.rain has 6,7 already"):
        weather.add("7", "hail", name="Hail", text="")
    assert list(complete_catalogue()) == ["weather.rain"]
