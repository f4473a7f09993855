import io
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from pypdf import PdfReader
from pypdf.generic import ContentStream

from tests.export.scenes import (
    ENTRY,
    HEBREW,
    LABEL,
    LONG,
    NAME,
    NOTE,
    ROOM,
    outpost,
    scribbled,
    with_further_sites,
)
from tests.support import spot
from umbra import story
from umbra.art.palette import SOFT
from umbra.export import Options, export
from umbra.export.markdown import as_markdown
from umbra.model.journal import Writing

MM = 25.4 / 72
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.attributes = "", set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def pages(game, **options):
    return PdfReader(io.BytesIO(export(game, "pdf", options=Options(**options))[0].data)).pages


def squeezed(words):
    return "".join(words.split())


def printed(pages):
    return squeezed("".join(page.extract_text() for page in pages))


def grid_lines(page):
    """Where the map's own graph paper has its upright and its level lines, in millimetres on the page."""
    soft = [pytest.approx(int(SOFT[i : i + 2], 16) / 255, abs=0.01) for i in (1, 3, 5)]
    paths = []

    def walk(stream, resources, scale):
        saved, starts, colour = [], [], None
        for operands, operator in ContentStream(stream, page.pdf).operations:
            if operator == b"q":
                saved.append(scale)
            elif operator == b"Q":
                scale = saved.pop()
            elif operator == b"cm":
                scale = scale[0] * abs(operands[0]), scale[1] * abs(operands[3])
            elif operator in (b"RG", b"SCN"):
                colour = list(operands)
            elif operator == b"m":
                starts.append((operands[0] * scale[0] * MM, operands[1] * scale[1] * MM))
            elif operator in (b"S", b"f", b"B", b"n"):
                paths.append(starts if operator == b"S" and colour == soft else [])
                starts = []
            elif operator == b"Do":
                form = resources["/XObject"][operands[0]]
                walk(form, form.get("/Resources", resources), scale)

    walk(page.get_contents(), page["/Resources"], (1, 1))
    starts = next(filter(None, paths))
    return sorted({x for x, _ in starts}), sorted({y for _, y in starts})[1:]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_tiles_are_exactly_one_inch_a_space(paper, size):
    page = pages(outpost(), layout="tiles", paper=paper)[0]
    assert (page.mediabox.width * MM, page.mediabox.height * MM) == pytest.approx(size, abs=0.01)
    for lines in grid_lines(page):
        assert len(lines) >= 5
        assert [at - lines[0] for at in lines] == pytest.approx(
            [25.4 * i for i in range(len(lines))], abs=0.01
        )


def test_tiles_name_their_neighbours_and_leave_out_bare_rock():
    *tiles, key = pages(outpost().tunnel((0, 2), (-4, 2), (-4, 12)), layout="tiles")
    joins = [set(re.findall(r"joins([A-Z]\d)", printed([tile]))) for tile in tiles]
    assert joins == [{"B1", "A2"}, {"A1"}, {"A1"}]
    assert "A2" in printed([key]) and "B2" not in printed([key])


@pytest.mark.parametrize("layout", ["poster", "tiles", "booklet"])
def test_every_pdf_has_the_players_map_words_and_every_site(layout):
    made = pages(with_further_sites(), layout=layout)
    text = printed(made)
    for words in NAME, LABEL, ROOM, NOTE, "Beyond the Wormhole", "The Cyberscape":
        assert squeezed(words) in text
    assert (len(made) == 1) == (layout == "poster")


def test_long_notes_go_overleaf_and_leave_the_posters_map_as_large_as_ever():
    def title_size(page):
        sizes = []
        page.extract_text(visitor_text=lambda words, cm, tm, font, size: sizes.append(size * cm[0] * tm[0]))
        return max(sizes)

    game = outpost()
    (plain,) = pages(game, layout="poster")
    game.record.journal.writings += [Writing(i, 1, f"{LONG[:900]} end{i}", spot(0, 1)) for i in range(15)]
    poster, *overleaf = pages(game, layout="poster")
    assert title_size(poster) == pytest.approx(title_size(plain))
    assert re.findall(r"end(\d+)", " ".join(page.extract_text() for page in overleaf)) == list(
        map(str, range(15))
    )


def test_the_booklet_has_the_whole_chronicle():
    game = scribbled()
    text, chronicle = printed(pages(game)), story.chronicle(game)
    for words in ENTRY, chronicle.chapters[0].paragraphs[0].text, chronicle.closing.text, "Greatest depth":
        assert squeezed(words) in text
    assert re.findall(r"word\d+", text.replace(squeezed(NAME), "|")) == LONG.split()
    assert set(squeezed(HEBREW)) <= set(text)


def test_the_web_page_stands_alone_and_keeps_text_as_text():
    page = Page(export(with_further_sites(), "html")[0].data.decode())
    for words in NAME, LABEL, ROOM, NOTE, ENTRY, HEBREW, LONG, "The Cyberscape", "Turn 1.":
        assert words in page.text
    assert not page.tags & {"script", "link", "img", "iframe"}
    ids = [value for name, value in page.attributes if name == "id"]
    links = {value for name, value in page.attributes if name in ("href", "src")}
    assert len(ids) == len(set(ids)) and links and links <= {f"#{each}" for each in ids}
    assert set(re.findall(r"url\((\w+)", page.text)) == {"data"}


def test_markdown_links_to_its_maps_and_keeps_text_as_text():
    text, *maps = export(with_further_sites(), "md", stem="my (1)")
    page = Page(MARKDOWN.render(text.data.decode()))
    assert [file.name for file in maps] == [
        f"my (1)-map{site}.png" for site in ("", "-cyberscape", "-wormhole")
    ]
    assert ("src", "my%20%281%29-map.png") in page.attributes and maps[0].data.startswith(b"\x89PNG")
    for words in NAME, ROOM, NOTE, HEBREW, LONG, *ENTRY.splitlines():
        assert words in page.text
    assert not page.tags & {"script", "i", "a", "code", "ol", "s"}


@given(st.text("ab1 .)#*_-+=`<>&;[]()!|~$\\:\n", max_size=30))
def test_no_entry_can_become_markdown(words):
    game = outpost()
    game.record.journal.writings.append(Writing(1, 1, words))
    quoted = (
        MARKDOWN.render(as_markdown(game, {}, Options()).decode())
        .split("</strong></p>")[1]
        .split("</blockquote>")[0]
    )
    page = Page(quoted)
    assert page.tags <= {"p", "br"}
    assert list(filter(None, page.text.split("\n"))) == list(filter(None, words.split("\n")))
