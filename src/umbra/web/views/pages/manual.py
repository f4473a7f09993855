"""The pages of docs/ that players read, as HTML and as excerpts to search."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from umbra.web.http.templating import signs

TITLES = {
    "playing": "How to play",
    "drawing": "Drawing",
    "rulings": "Rulings",
    "house-rules": "House rules",
    "packs": "Content packs",
}
_ANCHOR = "manual-"  # These pages open within the play page, whose ids they must not repeat.


class Excerpt(NamedTuple):
    """A paragraph, a list item or a table row."""

    page: str
    anchor: str  # Its id on that page.
    heading: str
    text: str
    html: Markup


class Page(NamedTuple):
    html: Markup  # Without its title.
    excerpts: list[Excerpt]


@cache
def page(name: str) -> Page:
    tokens = _markdown.parse(_source(name))[3:]  # The first three are the title.
    for token in tokens:
        if token.tag in ("h2", "h3"):  # A page is shown beneath a title of the reference's own.
            token.tag = f"h{int(token.tag[1]) + 1}"
        token.children = token.children and list(_relinked(name, token.children))
    excerpts = list(_excerpts(name, SyntaxTreeNode(tokens)))
    return Page(_html(tokens), excerpts)


def _source(name: str) -> str:
    """The wheel carries these pages within the package. A checkout has them only in docs/."""
    shipped = files("umbra.web") / "docs" / f"{name}.md"
    checked_out = Path(__file__).parents[5] / "docs" / f"{name}.md"
    return (shipped if shipped.is_file() else checked_out).read_text(encoding="utf-8")


def _relinked(name: str, inline: list[Token]) -> Iterator[Token]:
    """Links between these pages stay within the reference. Any other is left as its words."""
    kept = False
    for token in inline:
        if token.type == "link_open":
            path, mark, fragment = str(token.attrs["href"]).partition("#")
            target = path.removesuffix(".md") or name
            kept, token.attrs["href"] = target in TITLES, target + (mark and f"#{_ANCHOR}{fragment}")
        if kept or token.tag != "a":
            yield token


def _excerpts(name: str, tree: SyntaxTreeNode) -> Iterator[Excerpt]:
    """It also gives each heading and excerpt an id, for links to lead to."""
    heading, anchors = "", (f"{_ANCHOR}{number}" for number in count(1))
    for node in tree.walk():
        is_row = node.type == "tr" and node.parent is not None and node.parent.type == "tbody"
        if node.type == "heading":
            heading = node.children[0].content
            node.attrs["id"] = _ANCHOR + re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-"))
        elif is_row or node.type == "paragraph":
            cells = [each for each in node.walk() if each.type == "inline"]
            first, *others = (_html(cell.to_tokens()) for cell in cells)
            html = Markup("<b>{}.</b> {}").format(first, Markup(" · ").join(others)) if others else first
            # In a tight list, the paragraph has no tag of its own.
            tagged = node.parent if node.parent and node.hidden else node
            anchor = str(tagged.attrs.setdefault("id", next(anchors)))
            yield Excerpt(name, anchor, heading, " ".join(cell.content for cell in cells), html)


def _html(tokens: Sequence[Token]) -> Markup:
    return Markup(_markdown.renderer.render(tokens, _markdown.options, {}))


def _with_signs(_: object, tokens: Sequence[Token], index: int, *__: Any) -> str:
    return str(signs(tokens[index].content))


_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
_markdown.add_render_rule("text", _with_signs)
