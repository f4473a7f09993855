import re
from importlib.resources import files
from pathlib import Path

STYLES = Path(str(files("umbra.web"))) / "static/css"
HAS_ON_A_CONTAINER = re.compile(r"(?:#play|#map|#world|\.side|\.map-area|:root|body)[^\s,{]*:has\(.*")


def test_no_rule_searches_a_whole_container_at_every_move():
    """The browser tests such a `:has()` again whenever anything inside changes. Have a script set a class."""
    styles = "\n".join(path.read_text("utf-8") for path in STYLES.glob("*.css"))
    assert "#play" in styles
    assert HAS_ON_A_CONTAINER.findall(styles) == []
