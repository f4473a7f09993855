"""From Python 3.14 an annotation is read late, by when a field may have hidden the name that it uses."""

import ast
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src"


def hidden_names(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ClassDef):
            fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
            used = {
                name.id
                for field in fields
                for name in ast.walk(field.annotation)
                if isinstance(name, ast.Name)
            }
            yield from (f"{node.name}.{field.target.id}" for field in fields if field.target.id in used)


def test_no_field_hides_a_name_that_its_class_is_annotated_with():
    assert list(hidden_names("class Request:\n    ink: list[ink.Stroke]")) == ["Request.ink"]
    assert [name for path in SOURCE.rglob("*.py") for name in hidden_names(path.read_text("utf-8"))] == []
