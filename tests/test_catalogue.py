"""Every printed entry has a test that names it with `@pytest.mark.entry`."""

import ast
from pathlib import Path

from umbra.engine.entries import CATALOGUE


def claimed_entries():
    for path in Path(__file__).parent.rglob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.entry":
                yield from (arg.value for arg in node.args if isinstance(arg, ast.Constant))


def test_every_printed_entry_has_a_test():
    printed = {entry.id for entry in CATALOGUE.values() if entry.printed}
    assert sorted(printed - set(claimed_entries())) == []


def test_no_test_names_an_entry_that_does_not_exist():
    assert sorted(set(claimed_entries()) - set(CATALOGUE)) == []
