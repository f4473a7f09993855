"""An adventure's three formats."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.export.adventure_checks import adventure_of, our_words
from tests.export.scenes import NAME, NOTE, ROOM, outpost, with_further_sites
from tests.export.test_books import MARKDOWN, Page, pages, printed, squeezed
from tests.support import colony, spot
from umbra import Game
from umbra.export import ExportError, Options, export
from umbra.model.forces import Enemy

ADVENTURE = Options(layout="adventure")
FOE, MARINE = "<b>alert(1)</b> *x*", "[a](b) | #panic()"
EXAMPLE = Path(__file__).parents[2] / "examples/last-lantern.umbra"


@pytest.fixture(scope="module")
def game():
    game = with_further_sites()
    with game.arranging() as table:
        table.state.enemies.append(
            Enemy(90, "enemy.pirates", "Pirates", spot(0, 2), 30, 30, spot(0, 2), fighting=False)
        )
    game.record.journal.names |= {"enemy:90": FOE, "unit:4": MARINE}
    return game


def assert_says_it_all(game, text):
    for words in (NAME, ROOM, NOTE, FOE, MARINE, *our_words(adventure_of(game))):
        assert squeezed(words) in squeezed(text)


def test_the_pdf_says_it_all(game):
    assert_says_it_all(
        game, re.sub(rf"{re.escape(squeezed(NAME))}\d+", "", printed(pages(game, layout="adventure")))
    )


def test_the_web_page_says_it_all_stands_alone_and_links_its_areas(game):
    [file] = export(game, "html", options=ADVENTURE)
    page = Page(file.data.decode())
    assert_says_it_all(game, page.text)
    assert not page.tags & {"script", "link", "img"}
    ids = [value for name, value in page.attributes if name == "id"]
    links = {value for name, value in page.attributes if name == "href"}
    assert len(ids) == len(set(ids))
    assert "#area-2" in links and links <= {f"#{each}" for each in ids}
    assert "alert(1)" in file.data.decode()


def test_markdown_says_it_all_and_brings_its_pictures(game):
    text, *pictures = export(game, "md", options=ADVENTURE, stem="my site")
    page = Page(MARKDOWN.render(text.data.decode()))
    assert_says_it_all(game, page.text)
    assert not page.tags & {"script", "b", "a"}
    shown = [unquote(value) for name, value in page.attributes if name == "src"]
    assert shown[0] == "my site-map.png"
    assert sorted(shown) == sorted(file.name for file in pictures)
    assert all(file.data.startswith(b"\x89PNG") for file in pictures)


def long_names():
    game = Game.loads(EXAMPLE.read_bytes())
    keys = (f"{kind}:{serial}" for kind in ("room", "unit", "enemy", "artefact") for serial in range(70))
    game.record.journal.names = {key: f"{key} {'WIDE ' * 14}"[:80] for key in keys}
    game.record.journal.name = "WIDE " * 16
    return game


@pytest.mark.parametrize(
    ("scene", "paper"), [(colony, "a4"), (lambda: colony().shaft(30), "letter"), (long_names, "letter")]
)
def test_the_first_page_is_one_page(scene, paper):
    game = scene()
    first, second, *_ = pages(game, layout="adventure", paper=paper)
    heights = []
    words = squeezed(
        first.extract_text(visitor_text=lambda text, cm, *_: heights.extend([cm[5]] * bool(text.strip())))
    )
    for part in adventure_of(game).first_page:
        assert all(
            squeezed(each) in words for each in (*part.paragraphs, *(line.text for line in part.lines))
        )
    assert min(heights) > 0, "some of it has run off the page"
    assert second.extract_text().startswith("Running it")


@pytest.mark.parametrize("ending", ["svg", "png", "dd2vtt"])
def test_a_map_format_is_refused(ending):
    with pytest.raises(ExportError, match=r"Choose from \.pdf, \.html and \.md"):
        export(outpost(), ending, options=ADVENTURE)
