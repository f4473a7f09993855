"""What every text box and script must do, if typed words are never to be lost."""

import re
from importlib.resources import files
from pathlib import Path

WEB = Path(str(files("umbra.web")))
FORM_OR_BOX = re.compile(r"</?form\b[^>]*>|<textarea\b[^>]*>|<input\b[^>]*>")
# A search and the answer to a prompt are not the player's own words.
WORDLESS = re.compile(r'type="(?!text")|name="answer"')


def text_boxes():
    for template in (WEB / "templates").rglob("*.html"):
        form = ""
        for tag in FORM_OR_BOX.findall(template.read_text(encoding="utf-8")):
            if tag.startswith(("<form", "</form")):
                form = tag
            elif not WORDLESS.search(tag):
                yield form, tag


def test_every_text_box_keeps_a_draft_and_cuts_nothing_short():
    boxes = list(text_boxes())
    assert len(boxes) > 10
    assert [tag for form, tag in boxes if "data-draft" not in form or " name=" not in tag] == []
    assert [tag for _, tag in boxes if "maxlength" in tag] == []


def test_one_script_touches_the_storage_that_a_browser_may_block():
    scripts = (WEB / "static/js").rglob("*.js")
    users = [path.name for path in scripts if re.search("(local|session)Storage", path.read_text("utf-8"))]
    assert users == ["storage.js"]
